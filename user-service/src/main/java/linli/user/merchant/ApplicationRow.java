package linli.user.merchant;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import org.jspecify.annotations.Nullable;

/** An application to insert. */
@TableName("merchant_application")
class ApplicationRow {
    @TableId(type = IdType.AUTO)
    @Nullable
    Long id;

    long userId;
    String name;
    String contactPhone;
    String licenceNo;
    String licenceImage;

    ApplicationRow(long userId, String name, String contactPhone, String licenceNo, String licenceImage) {
        this.userId = userId;
        this.name = name;
        this.contactPhone = contactPhone;
        this.licenceNo = licenceNo;
        this.licenceImage = licenceImage;
    }
}
