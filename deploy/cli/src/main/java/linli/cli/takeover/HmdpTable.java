package linli.cli.takeover;

import static linli.cli.takeover.Column.count;
import static linli.cli.takeover.Column.createTime;
import static linli.cli.takeover.Column.date;
import static linli.cli.takeover.Column.key;
import static linli.cli.takeover.Column.real;
import static linli.cli.takeover.Column.reference;
import static linli.cli.takeover.Column.text;
import static linli.cli.takeover.Column.time;
import static linli.cli.takeover.Column.whole;

import java.util.List;
import java.util.Set;

/**
 * A table of hmdp's. The lengths and bounds are Linli's.
 *
 * @param columns those that are read
 * @param unused the rest of hmdp's own, which Linli has no use for
 */
record HmdpTable(String name, List<Column> columns, Set<String> unused) {
    /** A database without these is not hmdp's. Any other table may be missing. */
    static final Set<String> REQUIRED = Set.of("tb_user", "tb_shop_type", "tb_shop");

    /** What fits into a column of type TEXT. */
    private static final int LONG_TEXT = 16_000;

    static final List<HmdpTable> ALL = List.of(
            new HmdpTable(
                    "tb_user",
                    List.of(
                            key("id"),
                            text("phone", 32).required(),
                            text("password", 255),
                            text("nick_name", 32),
                            text("icon", 255),
                            createTime()),
                    Set.of("update_time")),
            new HmdpTable(
                    "tb_user_info",
                    List.of(
                            key("user_id"),
                            text("city", 64),
                            text("introduce", 128),
                            count("fans"),
                            count("followee"),
                            count("gender", 1),
                            date("birthday"),
                            count("credits"),
                            count("level")),
                    Set.of("create_time", "update_time")),
            new HmdpTable(
                    "tb_sign",
                    List.of(key("user_id"), date("date").asKey()),
                    Set.of("id", "year", "month", "is_backup")),
            new HmdpTable("tb_follow", List.of(key("user_id"), key("follow_user_id"), createTime()), Set.of("id")),
            new HmdpTable(
                    "tb_shop_type",
                    List.of(key("id"), text("name", 32).required(), text("icon", 255), count("sort")),
                    Set.of("create_time", "update_time")),
            new HmdpTable(
                    "tb_shop",
                    List.of(
                            key("id"),
                            text("name", 128).required(),
                            reference("type_id"),
                            text("images", 1024),
                            text("area", 128),
                            text("address", 255),
                            real("x").required(),
                            real("y").required(),
                            count("avg_price", 1_000_000),
                            count("sold"),
                            count("comments"),
                            count("score", 50),
                            text("open_hours", 32),
                            createTime(),
                            time("update_time")),
                    Set.of()),
            new HmdpTable(
                    "tb_voucher",
                    List.of(
                            key("id"),
                            reference("shop_id"),
                            text("title", 255).required(),
                            text("sub_title", 255),
                            text("rules", 1024),
                            whole("pay_value").required(),
                            whole("actual_value").required(),
                            whole("type"),
                            whole("status").required(),
                            createTime()),
                    Set.of("update_time")),
            new HmdpTable(
                    "tb_seckill_voucher",
                    List.of(
                            key("voucher_id"),
                            count("stock", 10_000_000).required(),
                            time("begin_time").required(),
                            time("end_time").required()),
                    Set.of("create_time", "update_time")),
            new HmdpTable(
                    "tb_voucher_order",
                    List.of(
                            key("id"),
                            reference("user_id"),
                            reference("voucher_id"),
                            whole("pay_type"),
                            whole("status").required(),
                            createTime(),
                            time("pay_time"),
                            time("use_time"),
                            time("refund_time"),
                            time("update_time")),
                    Set.of()),
            new HmdpTable(
                    "tb_blog",
                    List.of(
                            key("id"),
                            reference("shop_id"),
                            reference("user_id"),
                            text("title", 255).required(),
                            text("images", 2048),
                            text("content", LONG_TEXT).required(),
                            count("liked"),
                            count("comments"),
                            createTime(),
                            time("update_time")),
                    Set.of()),
            new HmdpTable(
                    "tb_blog_comments",
                    List.of(
                            key("id"),
                            reference("user_id"),
                            reference("blog_id"),
                            whole("parent_id"),
                            whole("answer_id"),
                            text("content", LONG_TEXT).required(),
                            whole("status"),
                            createTime()),
                    Set.of("liked", "update_time")));

    List<String> keys() {
        return columns.stream().filter(Column::isKey).map(Column::name).toList();
    }

    List<String> columnNames() {
        return columns.stream().map(Column::name).toList();
    }
}
