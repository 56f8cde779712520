package linli.order.life;

import linli.common.api.Caller;

/** Who takes a step. */
public sealed interface Actor {
    /** Each order's own buyer. */
    Actor BUYER = new Buyer();

    Actor LINLI = new Linli();

    record Buyer() implements Actor {}

    record Linli() implements Actor {}

    record User(long id) implements Actor {}

    static Actor of(Caller caller) {
        return new User(caller.id());
    }
}
