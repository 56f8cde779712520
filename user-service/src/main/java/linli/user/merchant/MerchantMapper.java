package linli.user.merchant;

import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface MerchantMapper {

    @Select("""
            SELECT id, nick_name, phone,
                   (SELECT name FROM merchant_application a FORCE INDEX (by_user)
                    WHERE a.user_id = user.id AND a.status = 'APPROVED' ORDER BY a.id DESC LIMIT 1) AS name
            FROM user FORCE INDEX (by_role)
            WHERE role = 'MERCHANT' AND id < #{below} ORDER BY id DESC LIMIT #{offset}, #{limit}""")
    List<MerchantView> newestFirst(long below, int offset, int limit);
}
