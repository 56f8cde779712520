package linli.user.checkin;

import java.time.LocalDate;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface CheckInMapper {

    record CheckIn(long userId, LocalDate day) {}

    /** Skips those who have checked in already. */
    @Insert("""
            <script>INSERT INTO check_in (user_id, day) VALUES
            <foreach collection="users" item="user" separator=",">(#{user}, #{day})</foreach>
            ON DUPLICATE KEY UPDATE day = day</script>""")
    void insertAll(List<Long> users, LocalDate day);

    @Select("""
            <script>SELECT user_id, day FROM check_in WHERE day BETWEEN #{first} AND #{last} AND user_id IN
            <foreach collection="users" item="user" open="(" separator="," close=")">#{user}</foreach></script>""")
    List<CheckIn> between(List<Long> users, LocalDate first, LocalDate last);
}
