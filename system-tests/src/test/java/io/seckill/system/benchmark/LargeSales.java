package io.seckill.system.benchmark;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Stack;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sales with more orders than a benchmark has time to buy. */
final class LargeSales {
    private LargeSales() {}

    /** The rows are written straight into MySQL, and a rebuild brings them into Redis. */
    static String withOrders(Stack stack, int orders, int free) {
        Api api = stack.api;
        String sale = api.sale("", orders + free);
        String digits = IntStream.range(0, 1_000)
                .mapToObj(n -> "SELECT " + n + " n")
                .collect(Collectors.joining(" UNION ALL ", "(", ")"));
        String rows =
                "SELECT CONCAT('%1$s_', LEFT(SHA2(a.n * 1000 + b.n, 256), 24)), '%1$s', CONCAT('buyer-', a.n * 1000 + b.n), '%1$s-0', 1, 100, %%s FROM %2$s a, %2$s b WHERE a.n DIV 50 = ?"
                        .formatted(sale, digits);
        for (int part = 0; part < orders / 50_000; part++) {
            stack.stockDb.update(
                    "INSERT INTO holds (order_id, sale_id, buyer_id, sku, quantity, unit_price, generation, state, purchased_at) "
                            + rows.formatted("1, 'HELD', UTC_TIMESTAMP()"),
                    part);
            stack.orderDb.update(
                    "INSERT INTO orders (id, sale_id, buyer_id, sku, quantity, unit_price, currency, status, created_at, pay_by, expires_at, metadata, test, version) "
                            + rows.formatted(
                                    "'CNY', 'AWAITING_PAYMENT', UTC_TIMESTAMP(), '2999-01-01', '2999-01-01', '{}', FALSE, 1"),
                    part);
        }
        seconds("rebuild with %,d orders".formatted(orders), () -> {
            stack.stockDb.update(
                    "UPDATE sales s JOIN sale_items i ON i.sale_id = s.id SET s.decided = ?, i.taken = ? WHERE s.id = ?",
                    orders,
                    orders,
                    sale);
            api.awaitRemaining(sale, free);
        });
        return sale;
    }

    static double seconds(String what, Runnable work) {
        long started = System.nanoTime();
        work.run();
        double seconds = (System.nanoTime() - started) / 1e9;
        System.out.printf("%s: %.1f s%n", what, seconds);
        return seconds;
    }
}
