package linli.cli.bench;

import java.util.List;
import java.util.SplittableRandom;

/** The crowd looks up members of the crowd at random, whose ids must be consecutive. None has edited a profile. */
record UserLookUp(String name, String path, String fragment) implements Scenario {

    @Override
    public String title() {
        return path + "{id}";
    }

    @Override
    public Trial prepare(Backend backend, Wrk wrk) {
        long first = backend.idOf(backend.crowd().getFirst());
        long last = backend.idOf(backend.crowd().getLast());
        var random = new SplittableRandom(name.hashCode());
        var right = List.of(Answer.of(200, "\"success\":true", fragment));
        return length -> {
            var targets = random.longs(backend.crowd().size(), Math.min(first, last), Math.max(first, last) + 1)
                    .mapToObj(id -> backend.earlyBird().uri(path + id))
                    .toList();
            return wrk.run(Load.get(targets, right).oneBuyerATarget(), length);
        };
    }
}
