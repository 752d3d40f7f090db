package io.seckill.stock.product;

import io.seckill.common.plumbing.sql.Literal;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ProductMapper {
    String SELECT = "SELECT sku, name, list_price, currency, stock, available FROM products ";

    @Insert("INSERT INTO products (sku, name, list_price, currency, initial_stock, stock, available) VALUES ${rows}")
    void insert(@Param("rows") Literal rows);

    String AS_POSTED =
            "COALESCE(first_posted, JSON_OBJECT('sku', CONVERT(sku USING utf8mb4), 'name', name, 'listPrice', list_price, 'currency', currency, 'stock', initial_stock))";

    @Select("SELECT " + AS_POSTED + " FROM products WHERE sku = #{sku}")
    String asFirstPosted(String sku);

    /** Every row exists, so this is one statement that updates each in its own way. Assignments run from left to right. */
    @Insert(
            "INSERT INTO products (sku, name, list_price, currency, initial_stock, stock, available) VALUES ${rows} ON DUPLICATE KEY UPDATE first_posted = "
                    + AS_POSTED + ", name = VALUES(name), list_price = VALUES(list_price), currency = VALUES(currency)")
    void update(@Param("rows") Literal rows);

    @Select("SELECT sale_id FROM sale_items WHERE sku = #{sku} LIMIT 1")
    Optional<String> anySale(String sku);

    @Delete(
            "DELETE p, a FROM products p LEFT JOIN adjustments a ON a.sale_id = '' AND a.sku = p.sku WHERE p.sku = #{sku}")
    void delete(String sku);

    @Select(SELECT + "WHERE sku = #{sku}")
    Optional<Product> find(String sku);

    @Select(SELECT + "WHERE sku > #{after} ORDER BY sku LIMIT #{rows}")
    List<Product> page(String after, int rows);

    @Select("<script>" + SELECT + """
            WHERE sku IN <foreach collection="skus" item="sku" open="(" separator="," close=")">#{sku}</foreach>
            ORDER BY sku FOR UPDATE</script>""")
    List<Product> lock(@Param("skus") Collection<String> skus);

    @Update("UPDATE products SET available = available - #{units} WHERE sku = #{sku} AND available >= #{units}")
    boolean take(String sku, long units);

    @Update("UPDATE products SET available = available + #{units} WHERE sku = #{sku}")
    void giveBack(String sku, long units);

    @Update("""
            UPDATE products SET stock = stock + #{delta}, available = available + #{delta}
            WHERE sku = #{sku} AND available + #{delta} >= 0""")
    boolean adjust(String sku, long delta);
}
