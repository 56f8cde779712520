package linli.user.account;

import java.util.List;
import linli.common.user.UserApi;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ExistenceController implements UserApi {
    private final UserMapper users;

    ExistenceController(UserMapper users) {
        this.users = users;
    }

    @Override
    public List<Long> existing(List<Long> userIds) {
        return users.selectByIds(userIds).stream().map(user -> user.id).toList();
    }
}
