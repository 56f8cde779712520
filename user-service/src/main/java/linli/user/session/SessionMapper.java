package linli.user.session;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

@Mapper
interface SessionMapper {

    record Session(long userId, String tokenHash) {}

    @Insert("""
            <script>INSERT INTO user_session (user_id, token_hash) VALUES
            <foreach collection="sessions" item="s" separator=",">(#{s.userId}, #{s.tokenHash})</foreach></script>""")
    void insertAll(List<Session> sessions);

    @Select("SELECT token_hash FROM user_session WHERE user_id = #{userId}")
    List<String> tokenHashesOf(long userId);

    @Delete("DELETE FROM user_session WHERE user_id = #{userId} AND token_hash = #{tokenHash}")
    void delete(long userId, String tokenHash);
}
