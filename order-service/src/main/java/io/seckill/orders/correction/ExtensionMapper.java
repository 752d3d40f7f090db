package io.seckill.orders.correction;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.correction.Extension;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface ExtensionMapper {
    /** Only once it is finished, since a restore gives the orders other numbers. */
    Table TABLE = Table.of("extensions", "sale_id", "idempotency_key");

    record Row(
            int seconds,
            String operator,
            @Nullable String reason,
            long afterSeq,
            long lastSeq,
            long orders,
            boolean finished) {}

    record Key(String saleId, String idempotencyKey) {}

    String THIS = " WHERE sale_id = #{key.saleId} AND idempotency_key = #{key.idempotencyKey}";

    @Select("SELECT COALESCE(MAX(seq), 0) FROM orders")
    long lastSeq();

    @Insert("""
            INSERT INTO extensions (sale_id, idempotency_key, seconds, operator, reason, last_seq)
            VALUES (#{saleId}, #{e.key}, #{e.seconds}, #{e.by}, #{e.reason}, #{lastSeq})
            ON DUPLICATE KEY UPDATE sale_id = sale_id""")
    void insertUnlessKnown(String saleId, Extension e, long lastSeq);

    @Select("SELECT seconds, operator, reason, after_seq, last_seq, orders, finished FROM extensions" + THIS
            + " FOR UPDATE")
    Row lock(@Param("key") Key key);

    @Select("SELECT sale_id, idempotency_key FROM extensions WHERE sale_id = #{saleId} AND finished = FALSE")
    List<Key> unfinished(String saleId);

    @Select("""
            SELECT seq FROM orders FORCE INDEX (orders_sale)
            WHERE sale_id = #{saleId} AND seq > #{after} AND seq <= #{last} AND status = 'AWAITING_PAYMENT'
            ORDER BY seq LIMIT #{rows}""")
    List<Long> unpaid(String saleId, long after, long last, int rows);

    @Select(
            "SELECT seq FROM orders FORCE INDEX (PRIMARY) WHERE seq IN ${seqs} AND status = 'AWAITING_PAYMENT' ORDER BY seq FOR UPDATE")
    List<Long> lockUnpaid(@Param("seqs") Literal seqs);

    @Update("UPDATE extensions SET after_seq = #{after}, orders = orders + #{more}" + THIS)
    void advance(Key key, long after, int more);

    @Update("UPDATE extensions SET finished = TRUE, reason = NULL" + THIS)
    void finish(@Param("key") Key key);
}
