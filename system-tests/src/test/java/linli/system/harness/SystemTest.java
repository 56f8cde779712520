package linli.system.harness;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs a test class against the run's private cluster, which its constructor and methods can take as a
 * {@link linli.cli.cluster.Cluster} or a {@link Town} parameter.
 *
 * <p>Every test finds all processes ready, whatever the one before it stopped or killed. The data is shared and has
 * no demo content, so a test creates the users, shops and sales that it needs. Tag a long drill {@code slow} to keep
 * it for {@code ./linli test --all}.
 *
 * <p>While writing a test, borrow a running cluster instead. {@code linli.test.home} is its home, absolute or relative
 * to the checkout. It is left running, but drills flush its Redis and kill its processes, so keep nothing dear in it.
 *
 * <pre>
 * ./linli up --empty
 * mvn -q test -pl system-tests -am -Dsurefire.failIfNoSpecifiedTests=false -Dlinli.test.home=.linli -Dtest=RushIT
 * </pre>
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@ExtendWith(ClusterExtension.class)
@Timeout(value = 5, unit = TimeUnit.MINUTES)
public @interface SystemTest {}
