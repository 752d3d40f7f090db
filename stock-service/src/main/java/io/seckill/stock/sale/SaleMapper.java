package io.seckill.stock.sale;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface SaleMapper {
    String SELECT = """
            SELECT id, title, mode, currency, starts_at, ends_at, limit_per_buyer, abandon_limit, payment_seconds,
                   grace_seconds, token_seconds, queue_factor, shards, challenge, test, order_key, generation, created_at
            FROM sales
            """;

    @Insert("""
            INSERT INTO sales (id, title, mode, currency, starts_at, ends_at, limit_per_buyer, abandon_limit,
                payment_seconds, grace_seconds, token_seconds, queue_factor, shards, challenge, test, order_key, created_at)
            VALUES (#{sale.id}, #{sale.title}, #{sale.mode}, #{sale.currency}, #{startsAt}, #{sale.endsAt},
                #{sale.limitPerBuyer}, #{sale.abandonLimit}, #{sale.paymentSeconds}, #{sale.graceSeconds},
                #{sale.tokenSeconds}, #{sale.queueFactor}, #{sale.shards}, #{sale.challenge}, #{sale.test},
                #{orderKey}, #{now})""")
    void insert(NewSale sale, Instant startsAt, String orderKey, Instant now);

    @Insert("INSERT INTO sale_requests (sale_id, body) VALUES (#{saleId}, #{body})")
    void insertRequest(String saleId, byte[] body);

    @Insert("""
            INSERT INTO sale_items (sale_id, sku, position, price, stock)
            VALUES (#{saleId}, #{sku}, #{position}, #{price}, #{stock})""")
    void insertItem(String saleId, String sku, int position, long price, long stock);

    /** Typed as Object because MyBatis would take a byte array for a list of rows. */
    @Select("SELECT body FROM sale_requests WHERE sale_id = #{saleId}")
    Optional<Object> requestBody(String saleId);

    @Select(SELECT + "WHERE id = #{id}")
    Optional<Sale> find(String id);

    @Select(SELECT + "WHERE id > #{after} ORDER BY id LIMIT #{rows}")
    List<Sale> page(String after, int rows);

    @Select("SELECT id FROM sales WHERE id > #{after} ORDER BY id LIMIT #{rows}")
    List<String> ids(String after, int rows);

    @Select("""
            <script>
            SELECT i.sale_id, i.sku, p.name, i.price, p.list_price, i.stock, i.stock - i.taken AS remaining
            FROM sale_items i JOIN products p ON p.sku = i.sku
            WHERE i.sale_id IN <foreach collection="saleIds" item="id" open="(" separator="," close=")">#{id}</foreach>
            ORDER BY i.position
            </script>""")
    List<SaleItem> items(@Param("saleIds") List<String> saleIds);

    @Update("UPDATE sales SET last_generation = last_generation + 1 WHERE id = #{id}")
    void advanceGeneration(String id);

    @Select("SELECT last_generation FROM sales WHERE id = #{id}")
    long lastGeneration(String id);

    @Update("UPDATE sales SET generation = #{number} WHERE id = #{id} AND last_generation = #{number}")
    boolean openGeneration(String id, long number);
}
