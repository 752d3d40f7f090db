package io.seckill.stock.setup;

import io.seckill.common.wire.sale.SaleTerms;
import io.seckill.stock.sale.Sale;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface SetupMapper {
    /** The terms, and the copies of those that SQL searches by. */
    String TERMS = """
            terms = #{terms}, starts_at = #{terms.startsAt}, ends_at = #{terms.endsAt}, audience = #{terms.audience},
            campaign_id = #{terms.campaignId}, unsold_to = #{terms.unsoldTo}, shards = #{terms.shards}, test = #{terms.test}
            """;

    @Insert("INSERT INTO sales SET " + TERMS + """
            , id = #{id}, created_at = #{createdAt}, order_key = #{orderKey}, draw_seed = #{drawSeed}, person_key = #{personKey},
            campaign_limit = #{campaignLimit}, campaign_by_person = #{campaignByPerson}, raffle = #{drawSoFar},
            last_generation = COALESCE((SELECT r.last_generation FROM removed_sales r WHERE r.id = #{id}), 0)""")
    void insert(Sale sale);

    @Update("UPDATE sales SET " + TERMS + "WHERE id = #{id}")
    void setTerms(String id, SaleTerms terms);

    @Insert("INSERT INTO sale_requests (sale_id, body) VALUES (#{saleId}, #{body})")
    void insertRequest(String saleId, byte[] body);

    /** Typed as Object because MyBatis would take a byte array for a list of rows. */
    @Select("SELECT body FROM sale_requests WHERE sale_id = #{saleId}")
    Optional<Object> requestBody(String saleId);

    @Insert("""
            INSERT INTO sale_items (sale_id, sku, position, price, stock, list_price, limit_per_buyer, description, image_url, label, rates)
            SELECT #{saleId}, #{sku}, COALESCE(MAX(position) + 1, 0), #{t.price}, #{stock}, #{t.listPrice}, #{t.limitPerBuyer},
                   #{t.description}, #{t.imageUrl}, #{t.label}, #{t.rates}
            FROM sale_items WHERE sale_id = #{saleId}""")
    void appendItem(String saleId, String sku, ItemTerms t, long stock);

    @Update("""
            UPDATE sale_items
            SET price = #{t.price}, list_price = #{t.listPrice}, limit_per_buyer = #{t.limitPerBuyer},
                description = #{t.description}, image_url = #{t.imageUrl}, label = #{t.label}, rates = #{t.rates}
            WHERE sale_id = #{saleId} AND sku = #{sku}""")
    void setItemTerms(String saleId, String sku, ItemTerms t);

    @Delete("DELETE FROM sale_items WHERE sale_id = #{saleId} AND sku = #{sku}")
    void deleteItem(String saleId, String sku);
}
