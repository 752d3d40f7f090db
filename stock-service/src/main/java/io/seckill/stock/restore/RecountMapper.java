package io.seckill.stock.restore;

import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface RecountMapper {
    String IN_SALES = "(SELECT COALESCE(SUM(i.stock - i.returned), 0) FROM sale_items i WHERE i.sku = p.sku)";

    record Shortage(String sku, long units) {}

    @Select("SELECT COALESCE(MAX(last_generation), 0) FROM removed_sales WHERE id = #{id}")
    long removedGeneration(String id);

    /** So that no generation's number is given twice. */
    @Update("""
            UPDATE sales SET last_generation = GREATEST(last_generation, #{number}), generation = GREATEST(generation, #{number})
            WHERE id = #{id}""")
    void sawGeneration(String id, long number);

    @Update("UPDATE sales SET recounting = #{on} WHERE id = #{id}")
    void setRecounting(String id, boolean on);

    @Select("SELECT id FROM sales WHERE recounting ORDER BY id")
    List<String> recounting();

    @Update(
            "UPDATE sale_items SET stock = #{stock}, taken = #{taken}, returned = #{returned} WHERE sale_id = #{id} AND sku = #{sku}")
    void setCounts(String id, String sku, int stock, int taken, int returned);

    @Select("SELECT sku, " + IN_SALES + " - p.stock AS units FROM products p WHERE " + IN_SALES + " > p.stock")
    List<Shortage> shortages();

    @Update("UPDATE products SET stock = stock + #{units} WHERE sku = #{sku}")
    void makeUp(Shortage shortage);

    @Update("UPDATE products p SET available = p.stock - " + IN_SALES)
    void countProducts();

    @Select("SELECT id FROM sales WHERE phase <> 'CLOSED' ORDER BY id")
    List<String> unclosed();

    /** Redis may have had any of the next numbers, so a rebuild is also asked for. Assignments run from left to right. */
    @Update("""
            UPDATE sales SET last_generation = last_generation + 1, generation = last_generation,
                requested_generation = last_generation + 1 WHERE id = #{id}""")
    void outdateRedis(String id);

    /** Such a sale has ended as it should, so there is nothing left to decide. */
    @Delete("DELETE FROM losses WHERE sale_id = #{id} AND kind IN ('CREATED_AFTER_BACKUP', 'AUDIENCE_CHANGED')")
    void forgiveClosed(String id);

    @Select("SELECT name FROM lists WHERE upload_lost")
    List<String> lostUploads();

    @Select("SELECT id FROM sales WHERE (#{all} OR audience = #{list}) AND phase IN ('RUNNING', 'PAUSED')")
    List<String> openSales(String list, boolean all);

    @Update("UPDATE lists SET upload_lost = FALSE WHERE upload_lost")
    void clearLostUploads();
}
