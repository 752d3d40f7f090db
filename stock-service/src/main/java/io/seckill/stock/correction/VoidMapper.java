package io.seckill.stock.correction;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.wire.Json;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface VoidMapper {
    Table TABLE = Table.of("voids", "sale_id", "idempotency_key").without("seq", "after_seq", "again");

    String SELECT = "SELECT seq, body, list_version, after_seq, finished FROM voids ";

    record Row(long seq, String body, long listVersion, long afterSeq, boolean finished) {
        VoidRecord read() {
            return Json.read(body, VoidRecord.class);
        }
    }

    /** A reservation that a void matches. */
    record Match(long seq, String orderId, String buyerId, int quantity) {}

    /** What a void matches in its sale. */
    record Criteria(String saleId, VoidRequest request, Instant upTo, long listVersion) {}

    @Insert("""
            INSERT INTO voids (sale_id, idempotency_key, body, up_to, list_version)
            VALUES (#{v.saleId}, #{v.key}, #{body}, #{v.upTo}, #{listVersion})""")
    void insert(VoidRecord v, String body, long listVersion);

    @Select(SELECT + "WHERE sale_id = #{saleId} AND idempotency_key = #{key}")
    Optional<Row> find(String saleId, String key);

    @Select(SELECT + "WHERE seq = #{seq} AND finished = FALSE")
    Optional<Row> unfinished(long seq);

    @Select(SELECT + "WHERE sale_id = #{saleId} AND seq > #{after} ORDER BY seq LIMIT #{rows}")
    List<Row> page(String saleId, long after, int rows);

    @Update("UPDATE voids SET after_seq = #{after}, again = again OR #{waited} WHERE seq = #{seq}")
    void advance(long seq, long after, boolean waited);

    /** Assignments run from left to right. */
    @Update("UPDATE voids SET finished = NOT (again OR #{waited}), again = FALSE, after_seq = 0 WHERE seq = #{seq}")
    void endPass(long seq, boolean waited);

    @Select("SELECT COALESCE(MAX(buyer_id), '') FROM holds WHERE seq = #{seq}")
    String buyerAt(long seq);

    /** Those that still hold their units, buyer by buyer. */
    @Select("""
            <script>
            SELECT seq, order_id, buyer_id, quantity FROM holds h
            <choose>
                <when test="c.request.orderIds != null">FORCE INDEX (holds_order) WHERE order_id IN
                    <foreach collection="c.request.orderIds" item="id" open="(" separator="," close=")">#{id}</foreach>
                </when>
                <otherwise>FORCE INDEX (holds_buyer) WHERE sale_id = #{c.saleId}</otherwise>
            </choose>
            AND (buyer_id > #{buyerId} OR (buyer_id = #{buyerId} AND seq > #{after}))
            AND state = 'HELD' AND #{c.upTo} >= purchased_at
            <if test="c.request.unitPrice != null">
                AND (unit_price = #{c.request.unitPrice} OR LOCATE(CONCAT('=', #{c.request.unitPrice}, ','), CONCAT(rate_lines, ',')) > 0)</if>
            <if test="c.request.from != null">AND purchased_at >= #{c.request.from}</if>
            <if test="c.request.to != null">AND #{c.request.to} > purchased_at</if>
            <if test="c.request.list != null">
                AND (SELECT 1 FROM list_members m WHERE m.version = #{c.listVersion} AND m.buyer_id = h.buyer_id) IS NOT NULL</if>
            ORDER BY buyer_id, seq LIMIT #{rows}
            </script>""")
    List<Match> matches(Criteria c, String buyerId, long after, int rows);
}
