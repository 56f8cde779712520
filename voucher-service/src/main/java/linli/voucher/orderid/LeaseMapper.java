package linli.voucher.orderid;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.time.Instant;
import org.apache.ibatis.annotations.Mapper;

@Mapper
interface LeaseMapper extends BaseMapper<LeaseMapper.Lease> {

    @TableName("order_id_lease")
    class Lease {
        @TableId(type = IdType.AUTO)
        Long id;

        Instant leasedAt;
    }
}
