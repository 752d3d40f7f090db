package io.seckill.stock.ledger;

import io.seckill.common.plumbing.sql.Literal;
import io.seckill.common.wire.ledger.NumberedRelease;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Update;

@Mapper
interface ReleaseMapper {
    @Insert("INSERT INTO releases (sale_id, number, order_id, buyer_id, state) VALUES ${rows}")
    void insertRows(@Param("rows") Literal rows);

    default void insert(String saleId, List<NumberedRelease> releases) {
        insertRows(Literal.rows(
                releases, one -> List.of(saleId, one.number(), one.orderId(), one.buyerId(), one.state())));
    }

    @Update("""
            UPDATE releases r STRAIGHT_JOIN holds h FORCE INDEX (holds_order) ON h.order_id = r.order_id
            SET h.state = r.state, h.release_number = r.number
            WHERE r.sale_id = #{saleId} AND r.number > #{after} AND h.state = 'HELD'""")
    void markReservations(String saleId, long after);

    @Update("UPDATE sales SET releases = releases + #{more} WHERE id = #{saleId}")
    void count(String saleId, int more);

    @Update("""
            UPDATE sale_items SET taken = taken - #{units}, returned = returned + #{toProduct}
            WHERE sale_id = #{saleId} AND sku = #{sku}""")
    void giveBack(String saleId, String sku, int units, int toProduct);
}
