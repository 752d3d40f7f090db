package io.seckill.stock.ledger;

import io.seckill.common.plumbing.sql.Literal;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface LedgerMapper {
    String HOLD =
            "order_id, sale_id, buyer_id, sku, quantity, unit_price, generation, state, reason, purchased_at, person, rate_lines";

    /** Units, counted for a SKU. */
    record Units(String id, long units) {}

    record Item(String sku, long unitsLeft, @Nullable Integer limitPerBuyer) {}

    /** What a buyer or a person holds of one item. */
    record Held(String holder, String saleId, String sku, long units) {}

    @Select("""
            SELECT terms, phase, releases, snapshot_generation, campaign_limit, campaign_by_person, older_entries_fee
            FROM sales WHERE id = #{saleId} FOR UPDATE""")
    Optional<LockedSale> lockSale(String saleId);

    @Select(
            "SELECT sku, stock - taken - returned AS units_left, limit_per_buyer FROM sale_items WHERE sale_id = #{saleId}")
    List<Item> items(String saleId);

    @Select("SELECT id FROM campaigns WHERE id = #{id} FOR UPDATE")
    List<String> lockCampaign(String id);

    /** Those of its campaign that have purchases. Test sales and real ones count apart. */
    @Select("""
            SELECT o.id FROM sales s STRAIGHT_JOIN sales o ON o.campaign_id = s.campaign_id AND o.test = s.test
            WHERE s.id = #{saleId} AND o.decided > 0""")
    List<String> salesThatCountWith(String saleId);

    /** The index is forced because a sale's statistics are stalest just when it grows fastest. */
    @Select("""
            SELECT buyer_id AS holder, sale_id, sku, SUM(quantity) AS units FROM holds FORCE INDEX (holds_buyer)
            WHERE sale_id IN ${saleIds} AND state = 'HELD' AND buyer_id IN ${holders} GROUP BY buyer_id, sale_id, sku""")
    List<Held> heldByBuyers(Literal saleIds, Literal holders);

    @Select("""
            SELECT person AS holder, sale_id, sku, SUM(quantity) AS units FROM holds FORCE INDEX (holds_person)
            WHERE sale_id IN ${saleIds} AND state = 'HELD' AND person IN ${holders} GROUP BY person, sale_id, sku""")
    List<Held> heldByPersons(Literal saleIds, Literal holders);

    default List<Held> held(Collection<String> saleIds, boolean byPerson, Collection<String> holders) {
        if (holders.isEmpty()) {
            return List.of();
        }
        return byPerson
                ? heldByPersons(Literal.list(saleIds), Literal.list(holders))
                : heldByBuyers(Literal.list(saleIds), Literal.list(holders));
    }

    @Select("SELECT " + HOLD + " FROM holds FORCE INDEX (holds_order) WHERE order_id IN ${orderIds}")
    List<ReservationRow> findAll(@Param("orderIds") Literal orderIds);

    default List<ReservationRow> find(Collection<String> orderIds) {
        return findAll(Literal.list(orderIds));
    }

    @Insert("INSERT INTO holds (" + HOLD + ") VALUES ${rows}")
    void insertRows(@Param("rows") Literal rows);

    default void insert(List<ReservationRow> reservations) {
        insertRows(Literal.records(reservations, HOLD));
    }

    /** Counts the items that had enough. */
    @Update("""
            UPDATE sale_items SET taken = taken + CASE sku ${units} END
            WHERE sale_id = ${saleId} AND sku IN ${skus} AND taken + returned + CASE sku ${units} END <= stock""")
    int take(Literal saleId, Literal skus, Literal units);

    @Update("""
            UPDATE sales SET decided = decided + #{more}, stale_generation = GREATEST(stale_generation, #{stale})
            WHERE id = #{saleId}""")
    void count(String saleId, int more, long stale);

    /** A purchase that was still on its way when a void was made gets a pass of its own. Both hold the sale's lock. */
    @Update(
            "UPDATE voids FORCE INDEX (voids_up_to) SET again = NOT finished, finished = FALSE WHERE sale_id = #{saleId} AND up_to >= #{purchasedAt}")
    void repeatVoids(String saleId, Instant purchasedAt);

    @Select(
            "SELECT sku AS id, SUM(quantity) AS units FROM holds WHERE sale_id = #{saleId} AND state = 'HELD' GROUP BY sku")
    List<Units> unitsHeldBySku(String saleId);

    @Select("SELECT starts_at FROM sales WHERE starts_at > #{now} AND phase <> 'CLOSED' ORDER BY starts_at LIMIT 1")
    @Nullable
    Instant nextStart(Instant now);
}
