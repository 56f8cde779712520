package linli.user.account;

import java.util.List;
import java.util.Optional;
import linli.common.api.Freshness;
import linli.common.user.UserApi;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ExistenceController implements UserApi {
    private final Cards cards;

    ExistenceController(Cards cards) {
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
}
