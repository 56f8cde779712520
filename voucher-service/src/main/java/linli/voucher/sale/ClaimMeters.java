package linli.voucher.sale;

import java.util.List;
import java.util.stream.Stream;
import linli.common.api.Code;
import linli.common.monitor.Counters;
import linli.voucher.stock.Outcome;

/** Counts what buyers are told. The refusals that the gateway repeats from memory are counted there. */
final class ClaimMeters {
    private final Counters<String> outcomes = new Counters<>(
            "linli.claims",
            "outcome",
            Stream.concat(
                            Stream.of("ORDERED"),
                            Stream.of(
                                            Code.ORDER_PENDING,
                                            Code.ALREADY_ORDERED,
                                            Code.SOLD_OUT,
                                            Code.NOT_STARTED,
                                            Code.ENDED,
                                            Code.UNAVAILABLE,
                                            Code.OUTCOME_UNKNOWN)
                                    .map(Code::name))
                    .toList());

    /** Returns its argument. */
    List<Outcome> count(List<Outcome> told) {
        told.forEach(outcome -> outcomes.add(nameOf(outcome), 1));
        return told;
    }

    private static String nameOf(Outcome outcome) {
        return switch (outcome) {
            case Outcome.Ordered _ -> "ORDERED";
            case Outcome.Granted _, Outcome.Pending _ -> Code.ORDER_PENDING.name();
            case Outcome.AlreadyOrdered _ -> Code.ALREADY_ORDERED.name();
            case Outcome.Refused(Code reason) -> reason.name();
        };
    }
}
