package io.seckill.stock.code;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface CodeMapper {
    Table CODES = Table.of("codes", "list", "plain");
    Table REQUESTS = Table.of("code_requests", "seq");

    String SELECT = "SELECT seq, code, uses, used FROM codes ";

    record Row(@JsonIgnore long seq, String code, int uses, int used) {}

    record Request(long seq, String body) {}

    @Insert("INSERT INTO code_requests (list, idempotency_key, body) VALUES (#{list}, #{key}, #{body})")
    void insertRequest(String list, String key, String body);

    @Select("SELECT seq, body FROM code_requests WHERE list = #{list} AND idempotency_key = #{key}")
    Request request(String list, String key);

    @Insert("INSERT INTO codes (list, plain, code, uses, request) VALUES ${rows}")
    void insert(@Param("rows") Literal rows);

    record Counts(long codes, long uses, long used) {}

    @Select(
            "SELECT COUNT(*) AS codes, COALESCE(SUM(uses), 0) AS uses, COALESCE(SUM(used), 0) AS used FROM codes WHERE list = #{list}")
    Counts counts(String list);

    @Select("SELECT COUNT(*) FROM codes WHERE list = #{list}")
    long count(String list);

    @Select(SELECT + "WHERE list = #{list} AND request = #{request} ORDER BY seq")
    List<Row> ofRequest(String list, long request);

    @Select(SELECT + "FORCE INDEX (codes_list) WHERE list = #{list} AND seq > #{after} ORDER BY seq LIMIT #{rows}")
    List<Row> page(String list, long after, int rows);

    @Select(SELECT + "WHERE list = #{list} AND plain = #{plain}")
    Optional<Row> find(String list, String plain);

    record Uses(String plain, int unused) {}

    String USES = "SELECT plain, uses - used AS unused FROM codes WHERE list = ${list} AND plain IN ${codes}";

    @Select(USES)
    List<Uses> uses(Literal list, Literal codes);

    @Select(USES + " FOR UPDATE")
    List<Uses> lock(Literal list, Literal codes);

    @Update("UPDATE codes SET used = used + CASE plain ${times} END WHERE list = ${list} AND plain IN ${codes}")
    void use(Literal list, Literal codes, Literal times);

    @Delete("DELETE FROM codes WHERE list = #{list} AND plain = #{plain}")
    boolean delete(String list, String plain);
}
