package io.seckill.stock.buyer;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.wire.correction.Erasure;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ErasureMapper {
    /** The buyer's id never goes to Kafka. A recovery's end finds it again by its hash. */
    Table TABLE =
            Table.of("erasures", "buyer_hash", "erased_at").without("buyer_id").resetting(Map.of("recovered", "1"));

    String THIS = " WHERE buyer_hash = #{buyerHash} AND erased_at = #{erasedAt}";

    record Unfinished(
            String buyerHash,
            Instant erasedAt,
            String buyerId,
            @Nullable Instant finishedAt) {}

    @Insert("""
            INSERT INTO erasures (buyer_hash, erased_at, buyer_id)
            VALUES (#{e.buyerHash}, #{e.erasedAt}, #{buyerId}) ON DUPLICATE KEY UPDATE recovered = recovered""")
    void insertUnlessKnown(Erasure e, String buyerId);

    @Select("SELECT MAX(erased_at) FROM erasures WHERE buyer_hash = #{buyerHash}")
    Optional<Instant> latest(String buyerHash);

    @Select(
            "SELECT buyer_hash, erased_at, buyer_id, finished_at FROM erasures WHERE buyer_hash = #{hash} AND buyer_id IS NOT NULL")
    List<Unfinished> unfinished(String hash);

    @Update("UPDATE erasures SET buyer_id = NULL, finished_at = #{finishedAt}" + THIS)
    void finish(String buyerHash, Instant erasedAt, Instant finishedAt);

    @Select("SELECT EXISTS (SELECT 1 FROM erasures WHERE recovered)")
    boolean hasRecovered();

    /** It reads every buyer's id, since only their hashes are known. */
    @Select("""
            SELECT e.buyer_hash, e.erased_at, b.buyer_id, e.finished_at FROM (
                SELECT buyer_id FROM holds UNION ALL SELECT buyer_id FROM tickets UNION ALL SELECT buyer_id FROM list_members
                UNION ALL SELECT buyer_id FROM list_changes UNION ALL SELECT buyer_id FROM rate_limited
                UNION ALL SELECT CAST(detail AS BINARY) FROM changes WHERE action LIKE 'list.buyer%' OR action = 'block.lifted') b
            STRAIGHT_JOIN erasures e ON e.buyer_hash = CAST(SHA2(b.buyer_id, 256) AS BINARY) WHERE e.recovered""")
    Set<Unfinished> findRecovered();

    @Update("UPDATE erasures SET buyer_id = #{buyerId}" + THIS)
    void resume(Unfinished found);

    @Update("UPDATE erasures SET recovered = FALSE WHERE recovered")
    void endRecovery();
}
