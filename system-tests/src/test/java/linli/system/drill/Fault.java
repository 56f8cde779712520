package linli.system.drill;

/** What a {@link Drill} does in mid-sale. */
@FunctionalInterface
public interface Fault {
    /** Returns once all that it broke is ready again. */
    void strike(Drill drill) throws Exception;
}
