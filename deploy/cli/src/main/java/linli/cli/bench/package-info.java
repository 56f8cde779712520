/** Measures the cluster, and any hmdp-shaped backend under the same load. {@link linli.cli.bench.Benchmark} states the method. */
@NullMarked
package linli.cli.bench;

import org.jspecify.annotations.NullMarked;
