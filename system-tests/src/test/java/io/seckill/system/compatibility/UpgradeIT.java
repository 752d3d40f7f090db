package io.seckill.system.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.seckill.system.stack.Api;
import io.seckill.system.stack.Dumps;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.Releases;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The last release is built from git and sells. Today's launcher takes over its folder, and then restores its backup. */
@Tag("slow")
@Tag("release")
class UpgradeIT {
    private static final String RELEASE_0_2_0 = "87d2dcf";
    private static final String ERASED = "somebody-to-be-erased";

    private Stack stack;
    private Api api;
    private String sale;
    private String removed;
    private String line;
    private String raffle;
    private List<String> orders;
    private List<String> drawn;

    @Test
    void allThatTheLastReleaseStoredOpensAndItsBackupCatchesUp() throws IOException {
        stack = Stack.of(Releases.build(RELEASE_0_2_0), "upgrade", Map.of());
        try {
            api = stack.api;
            String backup = stack.launcher.home().resolve("backup.sql.gz").toString();
            String over = sellUntilTheBackup();
            stack.launcher.run("backup", backup);
            goOnAfterTheBackup(over);

            Launcher today = new Launcher(stack.launcher.home(), Map.of());
            assertThat(today.run("up", "--detach")).contains("Stopping gateway-1");
            api = new Api(
                    List.of(URI.create(stack.publicUrl).getPort()), api.operatorKey, today.value("SECKILL_JWT_SECRET"));
            assertNothingIsLost();

            // Only now does the newer Kafka open the older one's files.
            today.run("down");
            today.run("up", "--detach");
            today.run("restore", backup);
            assertNothingIsLost();

            assertThat(new Line(api, line).checkOut("first", "").word()).isEqualTo("ACCEPTED");
            api.buyWhenOffered(sale, "dee", "k");
            api.buyWhenOffered(sale, "eve", "k");
            assertThat(api.buyPatiently(sale, "fay", "k", "").word()).isEqualTo("SOLD_OUT");
        } finally {
            stack.close();
        }
    }

    private String sellUntilTheBackup() {
        sale = api.sale("'paymentSeconds': 86400", 4);
        removed = api.sale("'test': true", 1);
        line = api.sale("'mode': 'QUEUE', 'tokenSeconds': 3600", 1);
        raffle = api.sale(Raffle.RULES + ", 'paymentSeconds': 86400", 1);
        String over = api.sale("", 1);
        api.pay(api.buyWhenOffered(over, ERASED, "k"), "of-the-erased", 100);
        return over;
    }

    private void goOnAfterTheBackup(String over) {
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
        stack.settledOrders(raffle, 1);

        api.close(removed);
        assertThat(api.delete("/sales/" + removed).status()).isEqualTo(204);
        api.close(over);
        assertThat(api.delete("/buyers/" + ERASED).status()).isEqualTo(202);
        awaitErasure();
    }

    private void assertNothingIsLost() {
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
        assertThat(stack.orderCount(raffle, "AWAITING_PAYMENT")).isOne();
        assertThat(api.asOperator("/sales/" + removed).status()).isEqualTo(404);
        assertThat(api.asOperator("/losses").json().get("items")).isEmpty();
        awaitErasure();
    }

    private void awaitErasure() {
        await().atMost(Stack.PATIENCE)
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(Dumps.placesOf(stack, ERASED)).isEmpty());
    }
}
