package io.seckill.stock.sale;

import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleDefinition;
import java.time.Instant;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface SaleRestoreMapper {
    @Insert("""
            INSERT INTO sales (id, terms, starts_at, shards, test, order_key, created_at, draw_seed, last_generation, version, recounting)
            VALUES (#{sale.id}, #{sale.terms}, #{sale.terms.startsAt}, #{sale.terms.shards}, #{sale.terms.test}, #{sale.orderKey},
                    #{createdAt}, #{sale.drawSeed}, #{lastGeneration}, 0, TRUE)""")
    void insertFixedFields(SaleDefinition sale, Instant createdAt, long lastGeneration);

    @Update("""
            UPDATE sales SET terms = #{terms}, starts_at = #{terms.startsAt}, ends_at = #{terms.endsAt}, audience = #{terms.audience},
                campaign_id = #{terms.campaignId}, unsold_to = #{terms.unsoldTo}, person_key = #{personKey}, raffle = #{raffle},
                campaign_limit = #{campaignLimit}, campaign_by_person = #{campaignByPerson}, receives_unsold = #{receivesUnsold}
            WHERE id = #{id}""")
    void setTerms(SaleDefinition sale);

    @Delete("DELETE FROM sale_items WHERE sale_id = #{saleId} AND sku = #{sku}")
    void deleteItem(String saleId, String sku);

    @Update("UPDATE sales SET version = #{version}, phase = #{phase} WHERE id = #{id}")
    void setVersion(String id, long version, Phase phase);

    @Insert("""
            INSERT INTO sale_items (sale_id, sku, position, price, stock, list_price, limit_per_buyer, description, image_url, label, passed_on)
            VALUES (#{saleId}, #{item.sku}, #{position}, #{item.price}, #{item.stock}, #{item.ownListPrice}, #{item.limitPerBuyer},
                    #{item.description}, #{item.imageUrl}, #{item.label}, #{passedOn})
            ON DUPLICATE KEY UPDATE position = VALUES(position), price = VALUES(price), stock = VALUES(stock),
                list_price = VALUES(list_price), limit_per_buyer = VALUES(limit_per_buyer), description = VALUES(description),
                image_url = VALUES(image_url), label = VALUES(label), passed_on = VALUES(passed_on)""")
    void setItem(String saleId, SaleDefinition.Item item, int position, int passedOn);

    @Select("SELECT COALESCE(MAX(last_generation), 0) FROM removed_sales WHERE id = #{id}")
    long removedGeneration(String id);

    @Insert("""
            INSERT INTO removed_sales (id, last_generation) VALUES (#{id}, #{generation})
            ON DUPLICATE KEY UPDATE last_generation = GREATEST(last_generation, VALUES(last_generation))""")
    void rememberRemoved(String id, long generation);

    @Update("""
            UPDATE sales SET last_generation = GREATEST(last_generation, #{number}), generation = GREATEST(generation, #{number})
            WHERE id = #{id}""")
    void sawGeneration(String id, long number);

    @Update("UPDATE sales SET recounting = #{on} WHERE id = #{id} AND recounting <> #{on}")
    boolean setRecounting(String id, boolean on);

    @Update("UPDATE sale_items SET taken = 0, returned = 0 WHERE sale_id = #{id}")
    void clearCounts(String id);

    @Select("SELECT id FROM sales WHERE recounting ORDER BY id")
    List<String> recounting();

    @Update(
            "UPDATE sale_items SET stock = #{stock}, taken = #{taken}, returned = #{returned} WHERE sale_id = #{id} AND sku = #{sku}")
    void setCounts(String id, String sku, int stock, int taken, int returned);

    @Select("SELECT id FROM sales WHERE phase <> 'CLOSED' AND created_at <= #{createdBy} ORDER BY id")
    List<String> unclosed(Instant createdBy);

    /** Redis may have had any of the next numbers, so a rebuild is also asked for. Assignments run from left to right. */
    @Update("""
            UPDATE sales SET last_generation = last_generation + 1, generation = last_generation,
              requested_generation = last_generation + 1 WHERE id = #{id}""")
    void outdateRedis(String id);

    @Select("SELECT id FROM sales WHERE audience = #{list} AND phase IN ('RUNNING', 'PAUSED')")
    List<String> withAudience(String list);

    @Select(
            "SELECT EXISTS (SELECT 1 FROM lists WHERE name = #{list} AND (version, changes) >= (#{version}, #{changes}))")
    boolean has(AudienceRecord audience);
}
