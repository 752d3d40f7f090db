package io.seckill.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Installation;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Raffle;
import java.util.List;
import java.util.stream.Stream;

/** What a shop has stored before an upgrade: orders, a void, a line, a raffle, a removal and an erasure. */
public final class EarlierSales {
    static final String ERASED = "somebody-to-be-erased";

    private final String sale;
    private final String removed;
    private final String line;
    private final String raffle;
    private final String over;
    private List<String> orders;
    private List<String> drawn;

    public EarlierSales(Installation old) {
        Api api = old.api();
        sale = api.sale("'paymentSeconds': 86400", 4);
        removed = api.sale("'test': true", 1);
        line = api.sale("'mode': 'QUEUE', 'tokenSeconds': 3600", 1);
        raffle = api.sale(Raffle.RULES + ", 'paymentSeconds': 86400", 1);
        over = api.sale("", 1);
        api.pay(api.buyWhenOffered(over, ERASED, "k"), "of-the-erased", 100);
    }

    public void goOn(Installation old) {
        Api api = old.api();
        orders = Stream.of("ann", "bob", "cy")
                .map(buyer -> api.buyWhenOffered(sale, buyer, "k"))
                .toList();
        orders.forEach(order -> api.awaitOrder(order, "AWAITING_PAYMENT"));
        api.pay(orders.get(0), "of-ann", 100);
        api.voidOrders(sale, "{'orderIds': ['" + orders.get(1) + "']}");
        api.awaitOrder(orders.get(1), "CANCELLED");
        api.edit(sale, "{'title': '秒杀'}");

        List.of("first", "second", "third").forEach(new Line(api, line)::join);
        new Line(api, line).awaitStatus("first", "ADMITTED");
        Raffle lots = new Raffle(api, raffle);
        lots.enterAll(List.of("ann", "bob", "cy"));
        lots.closeEntries();
        drawn = lots.order();
        old.settledOrders(raffle, 1);

        api.close(removed);
        assertThat(api.delete("/sales/" + removed).status()).isEqualTo(204);
        api.close(over);
        assertThat(api.delete("/buyers/" + ERASED).status()).isEqualTo(202);
    }

    public void assertNothingIsLost(Api api) {
        for (String id : List.of(sale, line, raffle)) {
            assertThat(api.settledAudit(id).get("differences")).as(id).isEmpty();
        }
        assertThat(orders)
                .map(order -> api.asOperator("/orders/" + order).word())
                .containsExactly("PAID", "CANCELLED", "AWAITING_PAYMENT");
        assertThat(api.asOperator("/sales/" + sale).text("title")).isEqualTo("秒杀");
        assertThat(api.asOperator("/sales/" + sale + "/voids").json().get("items"))
                .hasSize(1);
        api.awaitRemaining(sale, 2);
        assertThat(Stream.of("first", "second", "third")
                        .map(new Line(api, line)::ticket)
                        .map(ticket ->
                                ticket.word() + ticket.json().path("position").asInt(0)))
                .containsExactly("ADMITTED0", "WAITING1", "WAITING2");
        assertThat(new Raffle(api, raffle).order()).isEqualTo(drawn);
        assertThat(api.asOperator("/orders?status=AWAITING_PAYMENT&saleId=" + raffle)
                        .json()
                        .get("items"))
                .hasSize(1);
        assertThat(api.asOperator("/sales/" + removed).status()).isEqualTo(404);
        assertThat(api.asOperator("/losses").json().get("items")).isEmpty();
    }

    public void assertTheySellOn(Api api) {
        assertThat(new Line(api, line).checkOut("first", "").word()).isEqualTo("ACCEPTED");
        api.buyWhenOffered(sale, "dee", "k");
        api.buyWhenOffered(sale, "eve", "k");
        assertThat(api.buyPatiently(sale, "fay", "k", "").word()).isEqualTo("SOLD_OUT");
    }
}
