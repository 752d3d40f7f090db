package io.seckill.orders.change;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface ChangeMapper {
    Table TABLE = Table.of("pending_changes", "id").without("seq");

    @Insert("INSERT INTO pending_changes (id, body) VALUES (#{id}, #{body})")
    void insert(String id, String body);

    @Select("SELECT body FROM pending_changes ORDER BY seq LIMIT #{rows}")
    List<String> oldest(int rows);

    /** The index is forced because a scan of this short table would wait for rows that are not committed yet. */
    @Delete("DELETE p FROM pending_changes p FORCE INDEX (pending_changes_id) WHERE id IN ${ids}")
    void delete(@Param("ids") Literal ids);
}
