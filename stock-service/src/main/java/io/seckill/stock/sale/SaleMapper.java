package io.seckill.stock.sale;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.sale.Phase;
import io.seckill.common.wire.sale.Raffle;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface SaleMapper {
    String SELECT = """
            SELECT id, version, phase, generation, terms, created_at, order_key, draw_seed, person_key, campaign_limit,
                   campaign_by_person, receives_unsold, raffle AS draw_so_far
            FROM sales
            """;

    @Update("UPDATE sales SET raffle = #{raffle} WHERE id = #{id}")
    void setRaffle(String id, Raffle raffle);

    @Select(SELECT + "WHERE id = #{id}")
    Optional<Sale> find(String id);

    @Select(SELECT + "WHERE id > #{after} ORDER BY id LIMIT #{rows}")
    List<Sale> page(String after, int rows);

    @Select(SELECT + "WHERE campaign_id IN ${ids} ORDER BY starts_at, id")
    List<Sale> ofCampaigns(@Param("ids") Literal ids);

    @Select(SELECT + "WHERE unsold_to = #{id} AND phase <> 'CLOSED'")
    List<Sale> unclosedSourcesOf(String id);

    @Select(SELECT + "WHERE id = #{id} FOR UPDATE")
    Optional<Sale> lock(String id);

    @Select("""
            <script>
            SELECT i.sale_id, i.sku, p.name, i.price,
                COALESCE(i.list_price, IF(p.currency IS NULL OR JSON_CONTAINS(s.terms, JSON_QUOTE(p.currency), '$.currency'), p.list_price, 0)) AS list_price, i.stock,
                i.stock - i.taken - i.returned AS remaining,
                   i.taken, i.returned,
                   i.limit_per_buyer, i.description, i.image_url, i.list_price AS own_list_price, i.label, i.rates, i.passed_on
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

    @Update("UPDATE sale_items SET stock = stock + #{delta} WHERE sale_id = #{saleId} AND sku = #{sku}")
    void addStock(String saleId, String sku, int delta);

    @Update("UPDATE sale_items SET returned = stock - taken WHERE sale_id = #{saleId}")
    void returnUnsold(String saleId);

    @Select(
            "SELECT DISTINCT s.id FROM sale_items i JOIN sales s ON s.id = i.sale_id WHERE i.sku IN ${skus} AND s.phase <> 'CLOSED' ORDER BY s.id")
    List<String> unclosedWith(@Param("skus") Literal skus);
}
