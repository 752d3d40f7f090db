package io.seckill.stock.buyer;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.correction.Erasure;
import io.seckill.common.wire.event.TicketChange;
import io.seckill.common.wire.request.Ids;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

/** These tables are indexed by sale first, so a buyer is looked for in each sale. */
@Mapper
interface BuyerMapper {
    String ERASED_ID = "CONCAT('" + Erasure.PREFIX + "', RIGHT(h.order_id, " + Ids.ORDER_HASH_CHARS + "))";
    /** Also in sales that are unknown, whose purchases were rejected. */
    String HOLDS =
            "(SELECT DISTINCT sale_id FROM holds) k STRAIGHT_JOIN holds h FORCE INDEX (holds_buyer) ON h.sale_id = k.sale_id AND h.buyer_id = #{buyerId} ";

    String TICKETS = "sales s STRAIGHT_JOIN tickets t ON t.sale_id = s.id AND t.buyer_id = #{buyerId} ";

    /** The buyers of the sale {@code s} are counted by one that is not closed. Test sales and real ones count apart. */
    String STILL_COUNTS = """
            (s.campaign_limit IS NOT NULL AND EXISTS (
                SELECT 1 FROM sales o WHERE o.campaign_id = s.campaign_id AND o.test = s.test AND o.phase <> 'CLOSED'))""";

    String WITH_CAMPAIGN_LIMIT = """
            FROM holds h FORCE INDEX (PRIMARY) STRAIGHT_JOIN sales s ON s.id = h.sale_id
            WHERE h.seq IN ${seqs} AND h.state = 'HELD' AND s.campaign_limit IS NOT NULL""";

    record Ticket(
            String saleId,
            TicketChange.State state,
            String sku,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String choices,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String rates,

            int quantity,
            @Nullable Instant joinedAt,
            @Nullable String entryId,
            @JsonRawValue @Nullable String metadata,
            @JsonIgnore boolean open) {}

    @Select(
            "SELECT t.sale_id, t.state, t.sku, t.choices, t.rates, t.quantity, t.joined_at, t.entry_id, t.metadata, s.phase <> 'CLOSED' AS open FROM "
                    + TICKETS + "ORDER BY s.id")
    List<Ticket> tickets(String buyerId);

    record Redemption(
            String list,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String code) {}

    @Select(
            "SELECT r.list, r.code FROM lists l STRAIGHT_JOIN redeemers r ON r.list = l.name AND r.buyer_id = #{buyerId} ORDER BY l.name")
    List<Redemption> redemptions(String buyerId);

    @Select("SELECT DISTINCT s.id FROM " + HOLDS
            + "STRAIGHT_JOIN sales s ON s.id = h.sale_id WHERE s.phase <> 'CLOSED' ORDER BY s.id")
    List<String> openSalesWithPurchases(String buyerId);

    @Select("SELECT DISTINCT s.id FROM " + HOLDS
            + "STRAIGHT_JOIN sales s ON s.id = h.sale_id WHERE s.phase = 'CLOSED' AND h.state = 'HELD' AND "
            + STILL_COUNTS + " ORDER BY s.id")
    List<String> closedSalesThatStillCount(String buyerId);

    @Select(
            "SELECT h.seq FROM " + HOLDS
                    + "LEFT JOIN sales s ON s.id = h.sale_id WHERE COALESCE(s.phase, 'CLOSED') = 'CLOSED' AND h.purchased_at <= #{upTo}")
    List<Long> reservations(String buyerId, Instant upTo);

    @Select("SELECT DISTINCT s.campaign_id " + WITH_CAMPAIGN_LIMIT + " ORDER BY s.campaign_id")
    List<String> campaignsThatLimit(@Param("seqs") Literal seqs);

    @Select("SELECT id FROM campaigns WHERE id = #{id} FOR UPDATE")
    List<String> lockCampaign(String id);

    @Select("SELECT EXISTS (SELECT 1 " + WITH_CAMPAIGN_LIMIT + " AND " + STILL_COUNTS + ")")
    boolean anyStillCounts(@Param("seqs") Literal seqs);

    /** Each gets an id of its own, the same as its order does. */
    @Update(
            "UPDATE holds h FORCE INDEX (PRIMARY) LEFT JOIN releases r ON r.sale_id = h.sale_id AND r.number = h.release_number"
                    + " SET h.person = NULL, h.buyer_id = " + ERASED_ID + ", r.buyer_id = " + ERASED_ID
                    + " WHERE h.seq IN ${seqs}")
    void eraseReservations(@Param("seqs") Literal seqs);

    @Select("SELECT s.id FROM " + TICKETS + "WHERE s.phase = 'CLOSED' AND s.created_at <= #{upTo}")
    List<String> closedSalesWithTicket(String buyerId, Instant upTo);

    @Update("UPDATE tickets SET person = NULL, metadata = NULL, buyer_id = CONCAT('" + Erasure.PREFIX
            + "', order_hash) WHERE sale_id = #{saleId} AND buyer_id = #{buyerId}")
    void eraseTicket(String saleId, String buyerId);

    String RATE_LIMITED = "sales s STRAIGHT_JOIN rate_limited r ON r.sale_id = s.id AND r.buyer_id = #{buyerId} ";

    @Select("SELECT s.id FROM " + RATE_LIMITED + "ORDER BY s.id")
    List<String> rateLimitedIn(String buyerId);

    @Delete("DELETE r FROM " + RATE_LIMITED + "WHERE s.created_at <= #{upTo}")
    void forgetRateLimits(String buyerId, Instant upTo);

    @Update("UPDATE voids SET again = TRUE WHERE finished = FALSE")
    void repeatUnfinishedVoids();
}
