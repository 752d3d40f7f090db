package io.seckill.orders.reconciliation;

import java.time.Instant;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ReconciliationMapper {
    record Row(
            Instant startedAt,
            long checked,
            long corrected,
            long skipped,
            @Nullable String error) {}

    /** It also takes the row's lock. */
    @Insert(
            "INSERT INTO reconciliations (sale_id, started_at) VALUES (#{saleId}, #{now}) ON DUPLICATE KEY UPDATE started_at = #{now}")
    void begin(String saleId, Instant now);

    @Update("""
            UPDATE reconciliations SET checked = 0, skipped = #{skipped}, corrected = IF(#{wasRunning}, corrected, 0), error = NULL
            WHERE sale_id = #{saleId}""")
    void resetCounts(String saleId, boolean wasRunning, int skipped);

    @Select("SELECT started_at, checked, corrected, skipped, error FROM reconciliations WHERE sale_id = #{saleId}")
    Optional<Row> find(String saleId);

    @Select("SELECT sale_id FROM reconciliations WHERE sale_id = #{saleId} FOR UPDATE")
    Optional<String> lock(String saleId);

    @Update("""
            UPDATE reconciliations SET checked = checked + #{checked}, corrected = corrected + #{corrected},
                                       skipped = skipped + #{skipped}, error = COALESCE(#{gap}, IF(skipped > 0, error, NULL))
            WHERE sale_id = #{saleId}""")
    void count(String saleId, int checked, int corrected, int skipped, @Nullable String gap);

    @Update("UPDATE reconciliations SET error = #{error} WHERE sale_id = #{saleId}")
    void setError(String saleId, @Nullable String error);
}
