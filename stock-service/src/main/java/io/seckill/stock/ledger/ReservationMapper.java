package io.seckill.stock.ledger;

import io.seckill.common.wire.ledger.NumberedRelease;
import io.seckill.common.wire.ledger.Reservation;
import io.seckill.common.wire.ledger.ReservationState;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface ReservationMapper {
    String COLUMNS = "SELECT seq, order_id, buyer_id, sku, quantity, unit_price, purchased_at, person, rate_lines, ";

    record Row(
            long seq,
            String orderId,
            String buyerId,
            String sku,
            int quantity,
            long unitPrice,
            Instant purchasedAt,
            @Nullable String person,
            @Nullable String rateLines,
            ReservationState state) {
        Reservation reservation() {
            return new Reservation(orderId, buyerId, sku, quantity, unitPrice, state, purchasedAt, person, rateLines);
        }
    }

    record ItemCount(long generation, long version, long releases, long decided, String sku, long units) {}

    /** One statement, so that the counts are those of one instant. */
    @Select("""
            SELECT s.generation, s.version, s.releases, s.decided, i.sku, i.stock - i.taken - i.returned AS units
            FROM sales s JOIN sale_items i ON i.sale_id = s.id WHERE s.id = #{saleId}""")
    List<ItemCount> counts(String saleId);

    @Select("SELECT buyer_id FROM holds WHERE seq = #{seq}")
    Optional<String> buyerAt(long seq);

    @Select(COLUMNS + """
            IF(release_number > #{asOfRelease}, 'HELD', state) AS state FROM holds FORCE INDEX (holds_buyer)
            WHERE sale_id = #{saleId} AND (buyer_id > #{buyerId} OR (buyer_id = #{buyerId} AND seq > #{after}))
            ORDER BY buyer_id, seq LIMIT #{rows}""")
    List<Row> page(String saleId, String buyerId, long after, long asOfRelease, int rows);

    @Select(COLUMNS + """
            state FROM holds FORCE INDEX (holds_buyer) WHERE sale_id = #{saleId} AND buyer_id = #{buyerId}
            ORDER BY seq LIMIT #{skip}, #{rows}""")
    List<Row> ofBuyer(String saleId, String buyerId, long skip, int rows);

    @Select("""
            SELECT number, order_id, buyer_id, state FROM releases
            WHERE sale_id = #{saleId} AND number > #{after} ORDER BY number LIMIT #{rows}""")
    List<NumberedRelease> releases(String saleId, long after, int rows);

    @Select(COLUMNS + """
            state FROM holds FORCE INDEX (holds_order)
            WHERE order_id IN (SELECT r.order_id FROM releases r WHERE r.sale_id = #{saleId} AND r.number > #{after} AND r.number <= #{upTo})""")
    List<Row> released(String saleId, long after, long upTo);

    /** A semicolon follows the prefix's colon in ASCII. */
    @Select(
            "SELECT COUNT(*) FROM holds FORCE INDEX (holds_buyer) WHERE sale_id = #{saleId} AND buyer_id >= 'erased:' AND buyer_id < 'erased;'")
    long erased(String saleId);
}
