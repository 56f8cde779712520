package linli.order.statement;

import java.time.LocalDate;
import java.util.List;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface StatementMapper {
    record Row(LocalDate day, Statements.Kind kind, long orders, long amount) {}

    @Insert("""
            INSERT INTO shop_day (shop_id, day, kind, orders, amount)
            SELECT shop, DATE'1970-01-01' + INTERVAL epoch_day DAY, #{kind}, more_orders, more_amount
            FROM (VALUES ${rows}) added (shop, epoch_day, more_orders, more_amount)
            ON DUPLICATE KEY UPDATE orders = orders + more_orders, amount = amount + more_amount""")
    void add(Statements.Kind kind, SqlIdList rows);

    @Select("""
            SELECT shop_id FROM shop_day WHERE shop_id IN (${shopIds}) AND day = #{day} AND kind = #{kind}
            FOR UPDATE SKIP LOCKED""")
    List<Long> tryLock(SqlIdList shopIds, LocalDate day, Statements.Kind kind);

    @Select(
            "SELECT day, kind, orders, amount FROM shop_day WHERE shop_id = #{shopId} AND day BETWEEN #{first} AND #{last}")
    List<Row> between(long shopId, LocalDate first, LocalDate last);
}
