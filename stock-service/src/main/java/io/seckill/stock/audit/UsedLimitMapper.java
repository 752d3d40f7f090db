package io.seckill.stock.audit;

import io.seckill.stock.sale.Sale;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** One buyer's reservations in a sale, and in those of its campaign. Test sales and real ones count apart. */
@Mapper
interface UsedLimitMapper {
    String SALES = "(s.id = #{sale.id} OR (s.campaign_id = #{sale.terms.campaignId} AND s.test = #{sale.terms.test}))";
    String USE = """
            SELECT h.sale_id, h.sku, h.buyer_id = #{buyerId} AS own, SUM(IF(h.state = 'HELD', h.quantity, 0)) AS units,
                SUM(h.state = 'ABANDONED') AS abandoned FROM sales s STRAIGHT_JOIN holds h\s""";
    String GROUPED = " WHERE " + SALES + " GROUP BY h.sale_id, h.sku, own";

    /** {@code own} is false for the same person's other accounts. */
    record Use(String saleId, String sku, boolean own, int units, int abandoned) {}

    @Select(USE + "FORCE INDEX (holds_buyer) ON h.sale_id = s.id AND h.buyer_id = #{buyerId}" + GROUPED)
    List<Use> ofBuyer(Sale sale, String buyerId);

    @Select(USE + "FORCE INDEX (holds_person) ON h.sale_id = s.id AND h.person = #{person}" + GROUPED)
    List<Use> ofPerson(Sale sale, String buyerId, String person);

    /** As their last purchase named them. The sales of a campaign share a person's hash only if that has the claim. */
    @Select("SELECT h.person FROM sales s STRAIGHT_JOIN holds h FORCE INDEX (holds_buyer)"
            + " ON h.sale_id = s.id AND h.buyer_id = #{buyerId} WHERE " + SALES
            + " AND (s.id = #{sale.id} OR s.campaign_by_person) AND h.person IS NOT NULL ORDER BY h.seq DESC LIMIT 1")
    Optional<String> personOf(Sale sale, String buyerId);
}
