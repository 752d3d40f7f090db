package io.seckill.stock.change;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ChangeMapper {
    Table TABLE = Table.of("changes", "source_id");

    /** The changes of earlier releases have no other key. */
    Table BY_SEQ = Table.of("changes", "seq");

    String SELECT =
            "SELECT seq, changed_at AS at, operator AS `by`, action, subject, reason, detail, data FROM changes ";
    /** The actions whose detail is a buyer's id. */
    String OF_A_BUYER = "action IN ('list.buyer_added', 'list.buyer_removed', 'block.lifted')";

    /** {@code kind} is an action's first word. */
    record Filter(
            @Nullable String kind,
            @Nullable String subject,
            @Nullable String by,
            boolean newestFirst) {}

    @Insert("""
        INSERT INTO changes (changed_at, operator, action, subject, reason, detail, data, source_id) VALUES ${rows}
        ON DUPLICATE KEY UPDATE source_id = source_id""")
    void insert(@Param("rows") Literal rows);

    @Select("<script>" + SELECT + """
        WHERE <choose><when test="f.newestFirst and after > 0">#{after} > seq</when><otherwise>seq > #{after}</otherwise></choose>
        <if test="f.subject != null">AND subject = #{f.subject}</if>
        <if test="f.kind != null">AND SUBSTRING_INDEX(action, '.', 1) = #{f.kind}</if>
        <if test="f.by != null">AND LOCATE(#{f.by}, operator) > 0</if>
        ORDER BY seq <if test="f.newestFirst">DESC</if> LIMIT #{rows}</script>""")
    List<Change> page(Filter f, long after, int rows);

    @Select(SELECT + "WHERE " + OF_A_BUYER + " AND CAST(detail AS BINARY) = CAST(#{buyerId} AS BINARY) ORDER BY seq")
    List<Change> aboutBuyer(String buyerId);

    /** Whatever its capitals. */
    @Select(SELECT + "WHERE LOCATE(CAST(LOWER(#{text}) AS BINARY), CAST(LOWER(reason) AS BINARY)) > 0 ORDER BY seq")
    List<Change> withInReason(String text);

    @Update("UPDATE changes SET reason = #{reason}, detail = #{detail} WHERE seq = #{seq}")
    void rewrite(long seq, @Nullable String reason, @Nullable String detail);

    /** A key is scoped to its sale, or else to its product. */
    @Select("""
            SELECT sku = #{a.sku} AND delta = #{a.delta} FROM adjustments
            WHERE sale_id = #{saleId} AND idempotency_key = #{a.key} AND (sale_id <> '' OR sku = #{a.sku})""")
    Optional<Boolean> isSameAsBefore(String saleId, Adjustment a);

    @Insert("""
            INSERT INTO adjustments (sale_id, sku, idempotency_key, delta)
            VALUES (#{saleId}, #{a.sku}, #{a.key}, #{a.delta})""")
    void insertAdjustment(String saleId, Adjustment a);
}
