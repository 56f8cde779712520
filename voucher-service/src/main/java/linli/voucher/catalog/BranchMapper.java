package linli.voucher.catalog;

import java.util.List;
import linli.common.sql.SqlIdList;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

/** The shops that each listed voucher names beside its own. */
@Mapper
interface BranchMapper {

    record Branch(long shopId, long voucherId) {}

    /** Each row is a shop id and a voucher id. */
    @Insert("INSERT INTO voucher_branch (shop_id, voucher_id) VALUES ${rows}")
    void insertAll(@Param("rows") SqlIdList rows);

    @Delete("DELETE FROM voucher_branch WHERE voucher_id = #{voucherId}")
    void deleteOf(long voucherId);

    @Select("SELECT shop_id, voucher_id FROM voucher_branch WHERE shop_id IN (${ids})")
    List<Branch> at(@Param("ids") SqlIdList shopIds);

    @Select("SELECT shop_id AS id, COUNT(*) AS vouchers FROM voucher_branch WHERE shop_id IN (${ids}) GROUP BY shop_id")
    List<VoucherMapper.Count> countAt(@Param("ids") SqlIdList shopIds);
}
