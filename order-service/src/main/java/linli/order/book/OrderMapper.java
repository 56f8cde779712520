package linli.order.book;

import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface OrderMapper {
    String ORDERS = """
            SELECT id, voucher_id, user_id, shop_id, title, pay_value, status, created_at AS create_time, pay_before
            FROM voucher_order
            """;

    @Select(ORDERS + "WHERE id = #{id} AND user_id = #{buyer}")
    Optional<Order> ofBuyer(long id, long buyer);

    @Select(ORDERS
            + "WHERE voucher_id = #{voucherId} AND status != 'FAILED' ORDER BY id LIMIT #{limit} OFFSET #{offset}")
    List<Order> ofVoucher(long voucherId, int offset, int limit);
}
