package linli.common.broker;

import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.RestController;

@RestController
class BacklogController implements BacklogApi {
    private final Inbox inbox;
    private final JdbcTemplate jdbc;

    BacklogController(Inbox inbox, JdbcTemplate jdbc) {
        this.inbox = inbox;
        this.jdbc = jdbc;
    }

    @Override
    public Share backlog() {
        return jdbc.queryForObject(
                "SELECT COUNT(*), COALESCE(TIMESTAMPDIFF(SECOND, MIN(created_at), NOW(3)), 0) FROM outbox",
                (row, _) -> new Share(inbox.queues(), row.getLong(1), row.getLong(2)));
    }
}
