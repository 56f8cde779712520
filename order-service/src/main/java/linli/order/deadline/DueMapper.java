package linli.order.deadline;

import java.util.Set;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface DueMapper {

    /** By MySQL's clock, which is the one that makes an order due. */
    @Select("""
            SELECT id FROM voucher_order
            WHERE id IN (${ids}) AND NOW(3) >= CASE status WHEN 'UNPAID' THEN pay_before WHEN 'PAID' THEN use_by END""")
    Set<Long> pastDeadline(@Param("ids") SqlIdList ids);

    @Update("UPDATE voucher_order SET retry_at = NOW(3) WHERE id = #{id} AND status IN ('UNPAID', 'PAID')")
    void makeDue(long id);

    /** The orders are next due at their deadlines. */
    @Update("UPDATE voucher_order SET retry_at = NULL WHERE id IN (${ids}) AND retry_at IS NOT NULL")
    void leaveUntilDeadline(@Param("ids") SqlIdList ids);
}
