package io.seckill.stock.list;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.sale.ListChange;
import io.seckill.common.wire.sale.ListProgress;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ListMapper {
    Table REDEEMERS = Table.of("redeemers", "list", "buyer_id");

    String SELECT = "SELECT name, size, version, changes, loaded_version = version AS active FROM lists ";

    @Select(SELECT + "WHERE name = #{name}")
    Optional<BuyerList> find(String name);

    @Select(SELECT + "WHERE name = #{name} FOR UPDATE")
    BuyerList lock(String name);

    @Select(SELECT + "WHERE name > #{after} ORDER BY name LIMIT #{rows}")
    List<BuyerList> page(String after, int rows);

    @Insert("INSERT INTO list_versions (keep_until) VALUES (#{keepUntil})")
    void insertVersion(Instant keepUntil);

    @Insert("""
            INSERT INTO list_versions (version, keep_until) VALUES (#{version}, '2000-01-01')
            ON DUPLICATE KEY UPDATE version = version""")
    void insertVersionAgain(long version);

    @Update("UPDATE lists SET upload_lost = TRUE WHERE name = #{name}")
    void markUploadLost(String name);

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

    @Select("""
            SELECT EXISTS (SELECT 1 FROM lists l JOIN list_members m ON m.version = l.version
                           WHERE l.name = #{name} AND m.buyer_id = #{buyerId})""")
    boolean has(String name, String buyerId);

    @Insert("INSERT INTO list_members (version, buyer_id) VALUES ${rows} ON DUPLICATE KEY UPDATE version = version")
    void addAll(@Param("rows") Literal rows);

    @Delete("DELETE FROM list_members WHERE version = #{version} AND buyer_id = #{buyerId}")
    void remove(long version, String buyerId);

    @Update("UPDATE lists SET size = size + #{delta}, changes = changes + ABS(#{delta}) WHERE name = #{name}")
    void countChanges(String name, int delta);

    @Select(
            "SELECT number, buyer_id, added FROM list_changes WHERE version = #{version} AND number > #{after} ORDER BY number LIMIT 2000")
    List<ListChange> changes(long version, long after);

    @Update("UPDATE list_versions SET keep_until = '2000-01-01' WHERE version = #{version}")
    void retire(long version);

    String ONE_UNUSED = """
            SELECT version AS subject FROM list_versions WHERE keep_until < :now AND version NOT IN (SELECT version FROM lists)
              AND version NOT IN (SELECT list_version FROM voids WHERE finished = FALSE) LIMIT 1""";

    @Delete("DELETE FROM list_members WHERE version = #{version} LIMIT 10000")
    int deleteSomeMembers(long version);

    @Delete("DELETE FROM list_changes WHERE version = #{version} LIMIT 10000")
    int deleteSomeChanges(long version);

    @Delete("DELETE FROM list_versions WHERE version = #{version}")
    void deleteVersion(long version);

    @Select("""
        SELECT buyer_id FROM list_members WHERE version = #{version} AND buyer_id > #{after}
            AND LOCATE(CAST(#{part} AS BINARY), buyer_id) > 0 ORDER BY buyer_id LIMIT #{rows}""")
    List<String> search(long version, String part, String after, int rows);

    @Select("SELECT buyer_id FROM list_members WHERE version = ${version} AND buyer_id IN ${buyerIds}")
    Set<String> among(long version, Literal buyerIds);

    @Insert("INSERT INTO list_changes (version, number, buyer_id, added) VALUES ${rows}")
    void insertChanges(@Param("rows") Literal rows);

    @Select("""
        SELECT l.name FROM lists l STRAIGHT_JOIN list_members m ON m.version = l.version AND m.buyer_id = #{buyerId}
        ORDER BY l.name""")
    List<String> listsWith(String buyerId);

    @Select("SELECT name FROM lists WHERE upload_lost")
    List<String> withLostUpload();

    /** Those of replaced versions, which are being deleted. A version that is being uploaded keeps its members. */
    @Delete("""
        DELETE m FROM list_versions v STRAIGHT_JOIN list_members m ON m.version = v.version AND m.buyer_id = #{buyerId}
        WHERE v.keep_until < #{now} AND v.version NOT IN (SELECT version FROM lists)""")
    void removeFromReplaced(String buyerId, Instant now);

    /** For each list, its last change that names the buyer. */
    @Select("""
        SELECT l.name, l.version, MAX(c.number) AS changes, TRUE AS active, l.size
            FROM lists l JOIN list_changes c ON c.version = l.version WHERE c.buyer_id = #{buyerId} GROUP BY l.name, l.version, l.size""")
    List<ListProgress> lastChangesOf(String buyerId);

    /** Every list in Redis has the empty text already, so such a change does nothing. */
    @Update("UPDATE list_changes SET buyer_id = '', added = TRUE WHERE buyer_id = #{buyerId}")
    void blankChanges(String buyerId);

    record Redeemer(String buyerId, String code) {}

    @Insert("INSERT INTO redeemers (list, buyer_id, code) VALUES ${rows}")
    void insertRedeemers(@Param("rows") Literal rows);

    @Select("SELECT buyer_id, code FROM redeemers WHERE list = ${name} AND buyer_id IN ${buyerIds}")
    List<Redeemer> redeemersAmong(Literal name, Literal buyerIds);

    @Delete("DELETE FROM redeemers WHERE list = #{name} AND buyer_id = #{buyerId}")
    void deleteRedeemer(String name, String buyerId);

    @Select("SELECT buyer_id FROM redeemers WHERE list = #{name} AND buyer_id > #{after} ORDER BY buyer_id LIMIT 10000")
    List<String> redeemers(String name, String after);

    @Delete("""
            DELETE r FROM redeemers r LEFT JOIN list_members m ON m.version = #{version} AND m.buyer_id = r.buyer_id
            WHERE r.list = #{name} AND m.buyer_id IS NULL""")
    int deleteRedeemersOutside(String name, long version);

    /** Returns how many the version lacked. */
    @Insert("""
            INSERT INTO list_members (version, buyer_id)
            SELECT #{version}, r.buyer_id FROM redeemers r
            LEFT JOIN list_members m ON m.version = #{version} AND m.buyer_id = r.buyer_id
            WHERE r.list = #{name} AND m.buyer_id IS NULL""")
    int addRedeemers(String name, long version);
}
