package linli.user.account;

import java.util.List;
import linli.common.sql.SqlIdList;
import linli.common.user.UserApi;
import linli.common.user.UserContact;
import linli.common.user.UserSummary;
import org.springframework.web.bind.annotation.RestController;

/** Answers the other services' queries about users. */
@RestController
class UserQueryController implements UserApi {
    private final UserMapper users;

    UserQueryController(UserMapper users) {
        this.users = users;
    }

    @Override
    public List<Long> existing(List<Long> userIds) {
        return summaries(userIds).stream().map(UserSummary::id).toList();
    }

    /** Reads MySQL, because the event that makes the caller ask may arrive before the cache is evicted. */
    @Override
    public List<UserSummary> summaries(List<Long> userIds) {
        return users.viewsOf(SqlIdList.of(userIds)).stream()
                .map(UserView::summary)
                .toList();
    }

    @Override
    public List<Long> merchants(List<Long> userIds) {
        return users.merchantsAmong(SqlIdList.of(userIds));
    }

    @Override
    public List<UserContact> contacts(List<Long> userIds) {
        return users.rowsOf(SqlIdList.of(userIds)).stream()
                .map(UserRow::contact)
                .toList();
    }

    @Override
    public PhoneMatch withPhone(PhoneQuery query) {
        var phone = Phone.tryParse(query.phone());
        var user = phone.flatMap(it -> users.rowWithPhone(it.digits())).map(UserRow::contact);
        return new PhoneMatch(phone.isPresent(), user.orElse(null));
    }
}
