package io.seckill.stock.audit;

import java.util.List;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;

/** Each query names an order of every holder, or every order, that breaks a rule. Erased buyers are no longer known. */
@Mapper
interface RuleMapper {
    String LIMIT = " LIMIT " + (Comparison.MOST_DIFFERENCES + 1);
    String HOLDER = "IF(#{byPerson}, h.person, h.buyer_id)";
    String HELD = "SELECT MAX(h.order_id), " + HOLDER
            + " AS holder FROM sales s STRAIGHT_JOIN holds h FORCE INDEX (holds_buyer) ON h.sale_id = s.id AND h.state = 'HELD' ";

    @Select(HELD
            + "WHERE s.id = #{saleId} GROUP BY holder HAVING holder IS NOT NULL AND SUM(h.quantity) > #{limit}"
            + LIMIT)
    List<String> overSaleLimit(String saleId, int limit, boolean byPerson);

    @Select(HELD
            + "STRAIGHT_JOIN sale_items i ON i.sale_id = s.id AND i.sku = h.sku AND i.limit_per_buyer IS NOT NULL WHERE s.id = #{saleId}"
            + " GROUP BY holder, h.sku HAVING holder IS NOT NULL AND SUM(h.quantity) > MAX(i.limit_per_buyer)" + LIMIT)
    List<String> overItemLimit(String saleId, boolean byPerson);

    @Select(HELD
            + "WHERE s.campaign_id = #{campaignId} GROUP BY s.test, holder HAVING holder IS NOT NULL AND SUM(h.quantity) > MAX(s.campaign_limit)"
            + LIMIT)
    List<String> overCampaignLimit(String campaignId, boolean byPerson);

    @Select("""
            SELECT h.order_id FROM holds h FORCE INDEX (holds_buyer) LEFT JOIN tickets t ON t.sale_id = h.sale_id AND t.buyer_id = h.buyer_id
            WHERE h.sale_id = #{saleId} AND h.buyer_id NOT LIKE 'erased:%' AND (t.entry_id IS NULL OR t.sku <> h.sku
              OR t.quantity <> h.quantity OR t.price_at_join < h.unit_price OR RIGHT(h.order_id, 24) <> CAST(t.order_hash AS BINARY))""" + LIMIT)
    List<String> notAsEntered(String saleId);
}
