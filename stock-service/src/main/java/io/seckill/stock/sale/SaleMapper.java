package io.seckill.stock.sale;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.SaleDefinition;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Options;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.mapping.StatementType;
import org.jspecify.annotations.Nullable;

@Mapper
public interface SaleMapper {
    String SELECT = """
            SELECT id, title, image_url, mode, currency, starts_at, ends_at, limit_per_buyer, abandon_limit, payment_seconds,
                   grace_seconds, token_seconds, queue_factor, shards, challenge, test, order_key, generation, created_at,
                   version, phase, audience, draw_seed, admit_per_second, description, notice, campaign_id, campaign_limit,
                   campaign_by_person, person_claim, person_key, unsold_to, receives_unsold, entries_open_at, raffle AS raffle_json,
                   shipping_fee, needs_address, countries AS country_codes
            FROM sales
            """;

    @Insert("""
            INSERT INTO sales (id, title, image_url, mode, currency, starts_at, ends_at, limit_per_buyer, abandon_limit,
                payment_seconds, grace_seconds, token_seconds, queue_factor, shards, challenge, test, order_key, created_at, audience, draw_seed,
                admit_per_second, description, notice, unsold_to, entries_open_at,
                               shipping_fee, needs_address, countries, last_generation)
            VALUES (#{sale.id}, #{sale.title}, #{sale.imageUrl}, #{sale.mode}, #{sale.currency}, #{startsAt}, #{sale.endsAt},
                    #{sale.rules.limitPerBuyer}, #{sale.rules.abandonLimit}, #{sale.rules.paymentSeconds},
                    #{sale.rules.graceSeconds}, #{sale.rules.tokenSeconds}, #{sale.rules.queueFactor}, #{shards},
                    #{sale.challenge}, #{sale.test}, #{orderKey}, #{now}, #{sale.audience}, #{drawSeed}, #{sale.admitPerSecond}, #{sale.description}, #{sale.notice},
                    #{sale.unsoldTo}, #{entriesOpenAt},
                    #{sale.rules.shippingFee}, #{sale.rules.needsAddress}, #{sale.rules.countryCodes},
                COALESCE((SELECT last_generation FROM removed_sales WHERE id = #{sale.id}), 0))""")
    void insert(
            NewSale sale,
            int shards,
            Instant startsAt,
            @Nullable Instant entriesOpenAt,
            String orderKey,
            @Nullable String drawSeed,
            Instant now);

    @Update("""
            UPDATE sales
            SET person_claim = #{person.claim}, person_key = #{person.key}, campaign_id = #{campaign.id},
                campaign_limit = #{campaign.limitPerBuyer}, campaign_by_person = COALESCE(#{campaign.byPerson}, FALSE)
            WHERE id = #{id}""")
    void setPersonAndCampaign(
            String id, SaleDefinition.@Nullable PersonRule person, SaleDefinition.@Nullable CampaignRule campaign);

    @Update("UPDATE sales SET raffle = #{json} WHERE id = #{id}")
    void setRaffle(String id, String json);

    @Update("UPDATE sales SET receives_unsold = TRUE WHERE id = #{id}")
    void markReceivesUnsold(String id);

    @Insert("INSERT INTO sale_requests (sale_id, body) VALUES (#{saleId}, #{body})")
    void insertRequest(String saleId, byte[] body);

    @Insert("""
            INSERT INTO sale_items (sale_id, sku, position, price, stock, list_price, limit_per_buyer, description, image_url, label)
            SELECT #{saleId}, #{sku}, COALESCE(MAX(position) + 1, 0), #{t.price}, #{stock}, #{t.listPrice}, #{t.limitPerBuyer},
                   #{t.description}, #{t.imageUrl}, #{t.label}
            FROM sale_items WHERE sale_id = #{saleId}""")
    void appendItem(String saleId, String sku, ItemTerms t, long stock);

    @Delete("DELETE FROM sale_items WHERE sale_id = #{saleId} AND sku = #{sku}")
    void deleteItem(String saleId, String sku);

    /** Typed as Object because MyBatis would take a byte array for a list of rows. */
    @Select("SELECT body FROM sale_requests WHERE sale_id = #{saleId}")
    Optional<Object> requestBody(String saleId);

    @Select(SELECT + "WHERE id = #{id}")
    Optional<Sale> find(String id);

    @Select(SELECT + "WHERE id > #{after} ORDER BY id LIMIT #{rows}")
    List<Sale> page(String after, int rows);

    @Select(SELECT + "WHERE campaign_id IN ${ids} ORDER BY starts_at, id")
    @Options(statementType = StatementType.STATEMENT)
    List<Sale> ofCampaigns(@Param("ids") Literal ids);

    @Select(SELECT + "WHERE unsold_to = #{id} AND phase <> 'CLOSED'")
    List<Sale> unclosedSourcesOf(String id);

    @Select(SELECT + "WHERE id = #{id} FOR UPDATE")
    Optional<Sale> lock(String id);

    @Select("""
            <script>
            SELECT i.sale_id, i.sku, p.name, i.price,
                COALESCE(i.list_price, IF(COALESCE(p.currency, s.currency) = s.currency, p.list_price, 0)) AS list_price, i.stock,
                i.stock - i.taken - i.returned AS remaining,
                   i.taken, i.returned,
                   i.limit_per_buyer, i.description, i.image_url, i.list_price AS own_list_price, i.label, i.passed_on
            FROM sale_items i JOIN products p ON p.sku = i.sku JOIN sales s ON s.id = i.sale_id
            WHERE i.sale_id IN <foreach collection="saleIds" item="id" open="(" separator="," close=")">#{id}</foreach>
            ORDER BY i.position
            </script>""")
    List<SaleItem> items(@Param("saleIds") List<String> saleIds);

    @Select("SELECT snapshot_generation FROM sales WHERE id = #{id}")
    long snapshotGeneration(String id);

    @Update("UPDATE sales SET version = version + 1 WHERE id = #{id} AND version = #{current}")
    void advanceVersion(String id, long current);

    @Update("UPDATE sales SET phase = #{phase} WHERE id = #{id}")
    void setPhase(String id, Phase phase);

    @Update("""
            UPDATE sales
            SET title = #{t.title}, image_url = #{t.imageUrl}, starts_at = #{t.startsAt}, ends_at = #{t.endsAt}, challenge = #{t.challenge},
                audience = #{t.audience},
                limit_per_buyer = #{t.rules.limitPerBuyer}, abandon_limit = #{t.rules.abandonLimit},
                payment_seconds = #{t.rules.paymentSeconds}, grace_seconds = #{t.rules.graceSeconds},
                token_seconds = #{t.rules.tokenSeconds}, queue_factor = #{t.rules.queueFactor}, admit_per_second = #{t.admitPerSecond},
                description = #{t.description}, notice = #{t.notice}, unsold_to = #{t.unsoldTo}, entries_open_at = #{t.entriesOpenAt},
                shipping_fee = #{t.rules.shippingFee}, needs_address = #{t.rules.needsAddress}, countries = #{t.rules.countryCodes}
            WHERE id = #{id}""")
    void setEditableFields(String id, EditableFields t);

    @Update("""
            UPDATE sale_items
            SET price = #{t.price}, list_price = #{t.listPrice}, limit_per_buyer = #{t.limitPerBuyer},
                description = #{t.description}, image_url = #{t.imageUrl}, label = #{t.label}
            WHERE sale_id = #{saleId} AND sku = #{sku}""")
    void setItemTerms(String saleId, String sku, ItemTerms t);

    @Update("UPDATE sale_items SET stock = stock + #{delta} WHERE sale_id = #{saleId} AND sku = #{sku}")
    void addStock(String saleId, String sku, int delta);

    @Update("UPDATE sale_items SET returned = stock - taken WHERE sale_id = #{saleId}")
    void returnUnsold(String saleId);

    @Select(
            "SELECT DISTINCT s.id FROM sale_items i JOIN sales s ON s.id = i.sale_id WHERE i.sku IN ${skus} AND s.phase <> 'CLOSED' ORDER BY s.id")
    @Options(statementType = StatementType.STATEMENT)
    List<String> unclosedWith(@Param("skus") Literal skus);
}
