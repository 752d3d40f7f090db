package io.seckill.stock.product;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ProductMapper {
    String SELECT = "SELECT sku, name, list_price, stock, available FROM products ";

    @Insert("""
            INSERT INTO products (sku, name, list_price, initial_stock, stock, available)
            VALUES (#{sku}, #{name}, #{listPrice}, #{stock}, #{stock}, #{stock})""")
    void insert(NewProduct product);

    @Select("SELECT sku, name, list_price, initial_stock AS stock FROM products WHERE sku = #{sku}")
    NewProduct asFirstPosted(String sku);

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
