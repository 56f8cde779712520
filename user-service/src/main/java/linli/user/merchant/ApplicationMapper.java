package linli.user.merchant;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ApplicationMapper extends BaseMapper<ApplicationRow> {

    String VIEWS = """
            SELECT id, user_id, (SELECT nick_name FROM user WHERE user.id = user_id) AS nick_name, name, contact_phone,
                   licence_no, licence_image, status, reason, created_at AS create_time, decided_at AS decide_time
            FROM merchant_application
            """;

    String PAGE = " id < #{below} ORDER BY id DESC LIMIT #{offset}, #{limit}";

    @Select(VIEWS + "WHERE id = #{id}")
    Optional<ApplicationView> withId(long id);

    @Select(VIEWS + "WHERE pending_user_id = #{userId}")
    Optional<ApplicationView> pendingOf(long userId);

    @Select(VIEWS + "WHERE" + PAGE)
    List<ApplicationView> all(long below, int offset, int limit);

    @Select(VIEWS + "FORCE INDEX (by_status) WHERE status = #{status} AND" + PAGE)
    List<ApplicationView> inStatus(ApplicationStatus status, long below, int offset, int limit);

    @Select(VIEWS + "FORCE INDEX (by_user) WHERE user_id = #{userId} AND" + PAGE)
    List<ApplicationView> ofUser(long userId, long below, int offset, int limit);

    /** False if it has been decided, so that of two admins only one wins. */
    @Update("""
            UPDATE merchant_application SET status = #{status}, reason = #{reason}, decided_by = #{adminId}, decided_at = NOW(3)
            WHERE id = #{id} AND status = 'PENDING'""")
    boolean decide(long id, ApplicationStatus status, long adminId, @Nullable String reason);
}
