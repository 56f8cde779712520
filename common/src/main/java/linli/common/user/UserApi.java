package linli.common.user;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;

/** Served by user-service. */
public interface UserApi {

    record PhoneQuery(String phone) {}

    /**
     * What a look-up by phone found.
     *
     * @param wellFormed whether the text is a mobile number at all
     * @param user null unless somebody has that number
     */
    record PhoneMatch(boolean wellFormed, @Nullable UserContact user) {}

    /** Returns those of the ids that are users. */
    @GetMapping("/internal/users/existing")
    List<Long> existing(@RequestParam("ids") List<Long> userIds);

    /** Reads the committed rows, and leaves out unknown ids. It is a POST because hundreds of ids would not fit into a URL. */
    @PostMapping("/internal/users/faces")
    List<UserSummary> summaries(@RequestBody List<Long> userIds);

    /** Leaves out unknown ids. */
    @PostMapping("/internal/users/contacts")
    List<UserContact> contacts(@RequestBody List<Long> userIds);

    /** Returns those of the ids whose committed role is merchant or admin. */
    @PostMapping("/internal/users/merchants")
    List<Long> merchants(@RequestBody List<Long> userIds);

    /** Takes the number as it was typed. It is a POST so that the number is in no URL, and so in no log. */
    @PostMapping("/internal/users/with-phone")
    PhoneMatch withPhone(@RequestBody PhoneQuery query);
}
