package io.seckill.orders.payment;

import io.seckill.common.plumbing.journal.Table;
import io.seckill.common.plumbing.sql.Literal;
import java.util.List;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

/** Disputes and movements. */
@Mapper
interface BooksMapper {
    Table DISPUTES = Table.of("disputes", "order_id", "payment_reference", "reference");
    Table MOVEMENTS =
            Table.of("movements", "order_id", "payment_reference", "number").without("seq");

    String MOVEMENT =
            "order_id, payment_reference, number, sale_id, kind, subject, provider, reference, amount, moved_at";

    @Select("""
            SELECT order_id, payment_reference, reference, amount, status, opened_at, version FROM disputes
            WHERE order_id IN ${ids} ORDER BY reference""")
    List<Dispute> disputesOf(@Param("ids") Literal orderIds);

    /** Assignments run from left to right, which is why the version comes last. */
    @Insert("""
            INSERT INTO disputes (order_id, payment_reference, reference, amount, status, opened_at, version)
            VALUES (#{orderId}, #{paymentReference}, #{reference}, #{amount}, #{status}, #{openedAt}, #{version})
            ON DUPLICATE KEY UPDATE amount = IF(version < VALUES(version), VALUES(amount), amount),
              status = IF(version < VALUES(version), VALUES(status), status), version = GREATEST(version, VALUES(version))""")
    void storeIfNewer(Dispute dispute);

    @Select("SELECT " + MOVEMENT
            + " FROM movements FORCE INDEX (movements_number) WHERE order_id IN ${ids} ORDER BY number")
    List<Movement> movementsOf(@Param("ids") Literal orderIds);

    @Insert("INSERT INTO movements (" + MOVEMENT + ") VALUES ${rows} ON DUPLICATE KEY UPDATE seq = seq")
    void insertUnlessKnown(@Param("rows") Literal movements);
}
