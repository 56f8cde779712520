package linli.user.sms;

import java.time.Instant;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;

/** The orders whose buyers have been told. */
@Mapper
interface NoticeMapper {

    /** False if the order is there already. */
    @Insert("INSERT IGNORE INTO turn_notice (order_id, pay_before) VALUES (#{orderId}, #{payBefore})")
    boolean claim(long orderId, Instant payBefore);

    @Delete("DELETE FROM turn_notice WHERE order_id = #{orderId}")
    void release(long orderId);

    @Delete("DELETE FROM turn_notice WHERE pay_before < #{time} LIMIT 10000")
    void forgetDueBefore(Instant time);
}
