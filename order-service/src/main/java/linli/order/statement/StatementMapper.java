package linli.order.statement;

import java.time.LocalDate;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface StatementMapper {
    record Row(LocalDate day, Statements.Kind kind, long orders, long amount) {}

    @Insert("""
            INSERT INTO shop_day (shop_id, day, kind, orders, amount) VALUES (#{shopId}, #{day}, #{kind}, #{orders}, #{amount})
            ON DUPLICATE KEY UPDATE orders = orders + #{orders}, amount = amount + #{amount}""")
    void add(long shopId, LocalDate day, Statements.Kind kind, long orders, long amount);

    @Select(
            "SELECT day, kind, orders, amount FROM shop_day WHERE shop_id = #{shopId} AND day BETWEEN #{first} AND #{last}")
    List<Row> between(long shopId, LocalDate first, LocalDate last);
}
