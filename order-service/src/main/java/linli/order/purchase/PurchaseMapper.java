package linli.order.purchase;

import java.time.LocalDate;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface PurchaseMapper {

    /** Imported orders never expire, so they do not count. */
    @Select("""
            SELECT COUNT(*) FROM voucher_order FORCE INDEX (by_buyer)
            WHERE user_id = #{buyer} AND status = 'UNPAID' AND NOT flash AND NOT imported""")
    int unpaid(long buyer);

    /** The buyer's orders of the voucher that are neither cancelled nor refunded, counted up to {@code limit}. */
    @Select("""
            SELECT COUNT(*) FROM (
              SELECT 1 FROM voucher_order FORCE INDEX (by_buyer)
              WHERE user_id = #{buyer} AND status IN ('UNPAID', 'PAID', 'REDEEMED', 'REFUNDING') AND voucher_id = #{voucherId}
              LIMIT #{limit}) held""")
    int held(long buyer, long voucherId, int limit);

    @Select("SELECT COALESCE((SELECT orders FROM buyer_day WHERE user_id = #{buyer} AND day = #{day}), 0)")
    int placedOn(long buyer, LocalDate day);

    /** Locks the buyer's row, and starts its count afresh on a new day. */
    @Insert("""
            INSERT INTO buyer_day (user_id, day, orders) VALUES (#{buyer}, #{day}, 1)
            ON DUPLICATE KEY UPDATE orders = IF(day < #{day}, 1, orders + 1), day = GREATEST(day, #{day})""")
    void countOrder(long buyer, LocalDate day);
}
