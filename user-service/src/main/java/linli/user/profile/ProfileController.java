package linli.user.profile;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import jakarta.validation.Valid;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import linli.common.api.Call;
import linli.common.api.Caller;
import linli.common.api.Reply;
import linli.common.cache.CacheSpec;
import linli.common.cache.Caches;
import linli.common.cache.LayeredCache;
import linli.common.web.Bundles;
import linli.common.web.Replies;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ProfileController {
    private final ProfileMapper profiles;
    private final LayeredCache<Profile> cache;
    private final TransactionTemplate transactions;
    private final Clock clock;
    private final Bundles bundles;

    ProfileController(
            ProfileMapper profiles, Caches caches, TransactionTemplate transactions, Clock clock, Bundles bundles) {
        this.profiles = profiles;
        this.cache = caches.create(CacheSpec.of(
                "profile",
                Profile.class,
                ids -> profiles.of(ids).stream().collect(toMap(Profile::userId, identity()))));
        this.transactions = transactions;
        this.clock = clock;
        this.bundles = bundles;
    }

    /** {@code GET /user/info/{id}} */
    @PostMapping("/bundles/profiles")
    List<Call.Part> get(@RequestBody List<Call> calls) {
        return bundles.read(
                calls,
                call -> call.id("id"),
                ids -> cache.getEach(ids, Call.freshnessOf(calls)),
                (_, profile, _) -> Replies.sharedIfPresent(profile));
    }

    @PutMapping("/user/info")
    Reply<Void> edit(Caller caller, @Valid @RequestBody ProfileChange change) {
        change.checkBirthday(LocalDate.now(clock));
        transactions.executeWithoutResult(_ -> {
            profiles.createOrEdit(caller.id(), change);
            cache.invalidate(caller.id());
        });
        return Reply.done();
    }
}
