package io.seckill.stock.raffle;

import io.seckill.common.plumbing.journal.Table;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface DrawMapper {
    /** Only the sealed pages, since tickets change afterwards and a restore could not seal the same again. */
    Table PAGES = Table.of("entry_pages", "sale_id", "name", "number");

    record Entrant(
            String buyerId,
            @Nullable String person,
            String entryId,
            String sku,
            @Nullable String choices,
            int quantity,
            int weight) {}

    /** Those who have not left, and are not blocked. */
    @Select("""
            SELECT buyer_id, person, entry_id, sku, choices, quantity, weight FROM tickets t FORCE INDEX (PRIMARY)
            WHERE sale_id = #{saleId} AND buyer_id > #{after} AND state = 'WAITING' AND entry_id IS NOT NULL
              AND (SELECT 1 FROM list_members m
                   WHERE m.version = (SELECT version FROM lists WHERE name = 'blocked') AND m.buyer_id = t.buyer_id) IS NULL
            ORDER BY buyer_id LIMIT #{rows}""")
    List<Entrant> entrants(String saleId, String after, int rows);

    @Insert("INSERT INTO pending_draws (sale_id) VALUES (#{saleId}) ON DUPLICATE KEY UPDATE sale_id = sale_id")
    void addPending(String saleId);

    @Select("SELECT COUNT(*) FROM pending_draws WHERE sale_id = #{saleId}")
    boolean isPending(String saleId);

    @Delete("DELETE FROM pending_draws WHERE sale_id = #{saleId}")
    void deletePending(String saleId);

    @Select("SELECT id FROM sales WHERE raffle IS NOT NULL AND phase <> 'CLOSED'")
    List<String> unclosedRaffles();

    @Insert(
            "INSERT INTO entry_pages (sale_id, name, number, body) VALUES (#{saleId}, #{name}, #{number}, #{body}) ON DUPLICATE KEY UPDATE number = number")
    void insertPage(String saleId, String name, int number, String body);

    @Select("SELECT body FROM entry_pages WHERE sale_id = #{saleId} AND name = #{name} AND number = #{number}")
    Optional<String> page(String saleId, String name, int number);

    @Delete("DELETE FROM entry_pages WHERE sale_id = #{saleId} AND name NOT IN (#{entriesHash}, #{key})")
    void deleteOtherPages(String saleId, String entriesHash, String key);
}
