package io.seckill.stock.change;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface ChangeMapper {
    @Insert("""
            INSERT INTO changes (changed_at, operator, action, subject, reason, detail)
            VALUES (#{at}, #{author.name}, #{action}, #{subject}, #{author.reason}, #{detail})""")
    void insert(Instant at, Author author, String action, String subject, @Nullable String detail);

    @Select("""
            SELECT seq, changed_at AS at, operator AS `by`, action, reason, detail FROM changes
            WHERE subject = #{subject} AND action LIKE CONCAT(#{kind}, '.%') AND seq > #{after}
            ORDER BY seq LIMIT #{rows}""")
    List<Change> page(String kind, String subject, long after, int rows);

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
