package io.seckill.stock.list;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.sale.ListChange;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;

@Mapper
interface ListMapper {
    String SELECT = "SELECT name, size, version, changes, loaded_version = version AS active FROM lists ";

    @Select(SELECT + "WHERE name = #{name}")
    Optional<BuyerList> find(String name);

    @Select(SELECT + "WHERE name = #{name} FOR UPDATE")
    BuyerList lock(String name);

    @Select(SELECT + "WHERE name > #{after} ORDER BY name LIMIT #{rows}")
    List<BuyerList> page(String after, int rows);

    @Insert("INSERT INTO list_versions (keep_until) VALUES (#{keepUntil})")
    void insertVersion(Instant keepUntil);

    @Select("SELECT LAST_INSERT_ID()")
    long insertedVersion();

    @Insert(
            "INSERT INTO lists (name, version, size) VALUES (#{name}, #{version}, #{size}) ON DUPLICATE KEY UPDATE name = name")
    void insertUnlessKnown(String name, long version, long size);

    @Update("UPDATE lists SET version = #{version}, size = #{size}, changes = 0 WHERE name = #{name}")
    void replace(String name, long version, long size);

    @Update("UPDATE lists SET loaded_version = version WHERE name = #{name} AND version = #{version}")
    void loaded(String name, long version);

    @Select("SELECT COUNT(*) FROM list_members WHERE version = #{version}")
    long count(long version);

    @Select(
            "SELECT buyer_id FROM list_members WHERE version = #{version} AND buyer_id > #{after} ORDER BY buyer_id LIMIT #{rows}")
    List<String> members(long version, String after, int rows);

    @Select("""
            SELECT EXISTS (SELECT 1 FROM lists l JOIN list_members m ON m.version = l.version
                           WHERE l.name = #{name} AND m.buyer_id = #{buyerId})""")
    boolean has(String name, String buyerId);

    @Insert("INSERT INTO list_members (version, buyer_id) VALUES (#{version}, #{buyerId})")
    void add(long version, String buyerId);

    @Insert("INSERT INTO list_members (version, buyer_id) VALUES ${rows} ON DUPLICATE KEY UPDATE version = version")
    @Options(statementType = StatementType.STATEMENT)
    void addAll(@Param("rows") Literal rows);

    @Delete("DELETE FROM list_members WHERE version = #{version} AND buyer_id = #{buyerId}")
    void remove(long version, String buyerId);

    @Insert(
            "INSERT INTO list_changes (version, number, buyer_id, added) VALUES (#{version}, #{c.number}, #{c.buyerId}, #{c.added})")
    void insertChange(long version, ListChange c);

    @Update("UPDATE lists SET size = size + #{delta}, changes = changes + 1 WHERE name = #{name}")
    void countChange(String name, int delta);

    @Select(
            "SELECT number, buyer_id, added FROM list_changes WHERE version = #{version} AND number > #{after} ORDER BY number LIMIT 2000")
    List<ListChange> changes(long version, long after);

    @Update("UPDATE list_versions SET keep_until = '2000-01-01' WHERE version = #{version}")
    void retire(long version);

    @Select(
            "SELECT version FROM list_versions WHERE keep_until < #{now} AND version NOT IN (SELECT version FROM lists) LIMIT 1")
    Optional<Long> anyUnused(Instant now);

    @Delete("DELETE FROM list_members WHERE version = #{version} LIMIT 10000")
    int deleteSomeMembers(long version);

    @Delete("DELETE FROM list_changes WHERE version = #{version} LIMIT 10000")
    int deleteSomeChanges(long version);

    @Delete("DELETE FROM list_versions WHERE version = #{version}")
    void deleteVersion(long version);
}
