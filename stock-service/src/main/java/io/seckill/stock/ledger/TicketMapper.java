package io.seckill.stock.ledger;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.event.TicketChange;
import java.util.List;
import java.util.Set;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface TicketMapper {
    String COLUMNS = """
            sale_id, buyer_id, version, state, sku, quantity, place, order_hash, abandoned_tokens, expiry, price_at_join,
            joined_at, generation, person, entry_id, weight, metadata, shipping_fee_at_join, choices, rates, prices""";

    @Select("SELECT " + COLUMNS
            + " FROM tickets FORCE INDEX (PRIMARY) WHERE sale_id = ${saleId} AND buyer_id IN ${buyerIds}")
    List<TicketChange> find(Literal saleId, Literal buyerIds);

    @Select(
            "SELECT " + COLUMNS
                    + " FROM tickets FORCE INDEX (PRIMARY) WHERE sale_id = #{saleId} AND buyer_id > #{after} ORDER BY buyer_id LIMIT #{rows}")
    List<TicketChange> page(String saleId, String after, int rows);

    @Select("SELECT " + COLUMNS + """
             FROM tickets t FORCE INDEX (PRIMARY) WHERE sale_id = ${saleId} AND buyer_id > ${after}
            AND (state, sku IN ${allPaid} AND (choices IS NULL OR NOT EXISTS (
                SELECT 1 FROM sale_items i WHERE i.sale_id = ${saleId} AND i.sku NOT IN ${allPaid} AND FIND_IN_SET(i.sku, t.choices)
            ))) IN (${kinds}) ORDER BY buyer_id LIMIT ${rows}""")
    List<TicketChange> pageOf(Literal saleId, Literal kinds, Literal allPaid, Literal after, int rows);

    @Select("SELECT tickets FROM sales WHERE id = #{saleId}")
    long size(String saleId);

    @Insert("REPLACE INTO tickets (" + COLUMNS + ") VALUES ${rows}")
    void replace(@Param("rows") Literal rows);

    @Update(
            "UPDATE sales SET tickets = tickets + #{more}, ticket_changes = ticket_changes + #{changes}, stale_generation = GREATEST(stale_generation, #{stale}) WHERE id = #{saleId}")
    void count(String saleId, int more, long changes, long stale);

    @Select("SELECT EXISTS (SELECT 1 FROM sales WHERE id = #{saleId} AND buyers_erased)")
    boolean arePruned(String saleId);

    /** Those of the hashes whose buyers were erased after a closed sale's creation. */
    @Select("""
        SELECT e.buyer_hash FROM sales s STRAIGHT_JOIN erasures e ON e.erased_at >= s.created_at
        WHERE s.id = ${saleId} AND s.phase = 'CLOSED' AND e.buyer_hash IN ${hashes}""")
    Set<String> erased(Literal saleId, Literal hashes);
}
