package linli.user.account;

import java.util.List;
import java.util.Optional;
import linli.common.api.Freshness;
import linli.common.sql.Numbers;
import linli.common.user.Face;
import linli.common.user.UserApi;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ExistenceController implements UserApi {
    private final Cards cards;
    private final UserMapper users;

    ExistenceController(Cards cards, UserMapper users) {
        this.users = users;
        this.cards = cards;
    }

    @Override
    public List<Long> existing(List<Long> userIds) {
        return cards.findEach(userIds, Freshness.LATEST).stream()
                .flatMap(Optional::stream)
                .map(Card::id)
                .distinct()
                .toList();
    }

    /** Not from the cache, whose eviction may come after the fact that makes the caller ask. */
    @Override
    public List<Face> faces(List<Long> userIds) {
        return users.cardsOf(Numbers.of(userIds)).stream().map(Card::face).toList();
    }
}
