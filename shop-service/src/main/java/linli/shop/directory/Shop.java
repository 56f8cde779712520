package linli.shop.directory;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A row, and but for its owner what clients see. */
@TableName("shop")
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.ANY)
class Shop {
    @TableId(type = IdType.AUTO)
    Long id;

    @JsonIgnore
    Long ownerId;

    String name;
    Long typeId;
    String images;

    @Nullable
    String area;

    String address;
    Double x;
    Double y;

    @Nullable
    Integer avgPrice;

    Integer sold;
    Integer comments;
    Integer score;

    @Nullable
    String openHours;

    Instant createTime;
    Instant updateTime;
}
