package io.seckill.system.fault;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.compatibility.SqlDump;
import io.seckill.system.drill.FeedFollower;
import io.seckill.system.provider.StandIns;
import io.seckill.system.provider.Trade;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Dumps;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** P12, step by step. Nothing but the restore is done by hand, unless a test says so. */
@Tag("slow")
class RestoreIT {
    private final Stack stack = Stack.forFaults(false);
    private final Api api = stack.api;
    private final FeedFollower shop = new FeedFollower(stack);

    @ParameterizedTest
    @EnumSource(names = {"DATA_FOLDER", "STOCK", "ORDER"})
    void sixUnitsThatWereSoldAfterTheBackupAreNotSoldAgain(Backups backup) {
        sixAreNotSoldAgain(between -> backup.goBackAcross(stack, between));
    }

    /** A dump from the second before has the newest checkpoint's number, so these get one that gives nothing away. */
    @Test
    @Tag("release")
    void norWhenDumpsAreLoadedUnderTheRunningServices() {
        sixAreNotSoldAgain(between -> {
            Map<JdbcTemplate, String> dumps =
                    Map.of(stack.stockDb, SqlDump.of(stack.stockDb), stack.orderDb, SqlDump.of(stack.orderDb));
            between.run();
            dumps.forEach((database, dump) -> {
                long number = database.queryForObject("SELECT number + 5 FROM write_checkpoint", Long.class);
                String young = dump.replaceFirst("(INTO write_checkpoint VALUES \\('1', ')\\d+", "$1" + number);
                assertThat(young).isNotEqualTo(dump);
                SqlDump.load(
                        database,
                        "SET FOREIGN_KEY_CHECKS = 0;\nDROP TABLE "
                                + String.join(", ", database.queryForList("SHOW TABLES", String.class)) + ";\n"
                                + young);
            });
        });
    }

    @Test
    @Tag("release")
    void aDatabaseIsNotReadWhileADumpHasYetToBringItsCheckpoint() {
        String sale = api.sale("", 1);
        String order = buy(sale, 0, 1).get(0);
        stack.orderDb.execute("RENAME TABLE write_checkpoint TO yet_to_come");
        try {
            await().atMost(Stack.PATIENCE)
                    .until(() -> api.send(api.request("/admin/v1/orders/" + order, api.operatorKey))
                                    .status()
                            == 503);
        } finally {
            stack.orderDb.execute("RENAME TABLE yet_to_come TO write_checkpoint");
        }

        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
    }

    private void sixAreNotSoldAgain(Consumer<Runnable> goBackAcross) {
        String sale = api.sale("", 10);
        List<String> orders = new ArrayList<>(buy(sale, 0, 4));
        goBackAcross.accept(() -> {
            orders.addAll(buy(sale, 4, 10));
            assertThat(api.pay(orders.get(9), "paid-" + sale, 100).text("outcome"))
                    .isEqualTo("APPLIED");
            await().atMost(Stack.PATIENCE)
                    .until(() -> shop.readOn() && shop.of(sale).size() == 11);
        });

        assertThat(Crowd.of(6, 6, n -> api.buyPatiently(sale, "late" + n, "k", "")))
                .map(Answer::word)
                .containsOnly("SOLD_OUT");
        // Until a running service has noticed the restore, the audit is right to name what the database lacks.
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() ->
                        assertThat(api.settledAudit(sale).get("differences")).isEmpty());
        assertThat(stack.settledOrders(sale, 10)).containsOnlyKeys(orders).containsEntry(orders.get(9), "PAID");
        assertThat(api.asOperator("/orders/" + orders.get(9))
                        .json()
                        .at("/payments/0/outcome")
                        .asText())
                .isEqualTo("APPLIED");
        api.cancel("b5", orders.get(5));
        api.buyWhenOffered(sale, "next", "k");
        await().atMost(Stack.PATIENCE)
                .until(() -> shop.readOn() && shop.of(sale).size() == 13);
        shop.check(sale);
        assertThat(api.asOperator("/losses").json().get("items")).isEmpty();
    }

    @Test
    void whatWasChangedAfterTheBackupComesBackAndALostUploadWaitsForAnOperator() {
        String changed = api.sale("", 3);
        String closed = api.sale("", 5);
        String removed = api.sale("'test': true", 2);
        Line line = new Line(api, api.sale("'mode': 'QUEUE', 'tokenSeconds': 3600", 1));
        api.upload(changed, "buyerId\nalice\n");
        String members = api.sale("'audience': '" + changed + "'", 1);
        List<String> orders = buy(changed, 0, 3);
        AtomicReference<String> created = new AtomicReference<>();
        Backups.BOTH.goBackAcross(stack, () -> {
            api.adjust("/products/" + changed + "-0", "{'delta': 2, 'reason': 'found'}");
            api.adjust("/sales/" + changed, "{'sku': '" + changed + "-0', 'delta': 2, 'reason': 'found'}");
            api.edit(changed, "{'items': [{'sku': '" + changed + "-0', 'price': 70, 'label': 'EU 42'}]}");
            api.upload(changed, "buyerId\nalice\nbob\n");
            api.cancel("b0", orders.get(0));
            for (String reference : List.of("first-" + changed, "second-" + changed)) {
                api.pay(orders.get(1), reference, 100);
            }
            for (String reference : List.of("first-" + changed, "second-" + changed)) {
                api.change(
                        "/orders/" + orders.get(1) + "/refunds",
                        "{'paymentReference': '" + reference + "', 'restock': true}");
            }
            for (String sale : List.of(closed, removed)) {
                buy(sale, 0, 2);
                api.close(sale);
            }
            assertThat(api.patiently(() -> api.request("/admin/v1/sales/" + removed, api.operatorKey)
                                    .DELETE())
                            .status())
                    .isEqualTo(204);
            List.of("first", "second", "third").forEach(line::join);
            line.awaitStatus("first", "ADMITTED");
            created.set(api.sale("", 3));
            buy(created.get(), 0, 2);
            api.patiently(() -> api.request("/admin/v1/lists/blocked/buyers/mallory", api.operatorKey)
                    .PUT(HttpRequest.BodyPublishers.noBody()));
            await().atMost(Stack.PATIENCE)
                    .until(() -> api.buy(changed, "mallory", "k", "{'expectedPrice': 1}")
                            .word()
                            .equals("BLOCKED"));
        });
        String late = created.get();

        for (String sale : List.of(changed, closed, line.sale())) {
            assertThat(api.settledAudit(sale).get("differences")).isEmpty();
        }
        assertThat(api.asOperator("/sales/" + changed).json().at("/items/0").toString())
                .contains("\"price\":70", "\"label\":\"EU 42\"", "\"stock\":5", "\"remaining\":4");
        assertThat(api.asOperator("/payments?saleId=" + changed).json().findValuesAsText("outcome"))
                .containsExactly("REFUNDED", "REFUNDED");
        assertThat(api.asOperator("/sales/" + closed).text("state")).isEqualTo("CLOSED");
        assertThat(api.asOperator("/sales/" + removed).status()).isEqualTo(404);
        assertThat(stack.orderCount(removed, "AWAITING_PAYMENT")).isZero();
        assertThat(Stream.of(changed, closed, removed, late)
                        .map(sale -> api.asOperator("/products/" + sale + "-0").text("available")))
                .containsExactly("0", "3", "2", "0");
        assertThat(api.asOperator("/sales/" + line.sale() + "/tickets").json().findValuesAsText("status"))
                .containsExactly("ADMITTED", "WAITING", "WAITING");
        api.awaitAnswer(changed, "mallory", "", "BLOCKED");
        api.delete("/lists/blocked/buyers/mallory");
        api.buyWhenOffered(changed, "mallory", "k");

        api.buyWhenOffered(late, "b2", "k");
        assertThat(api.buyPatiently(late, "b3", "k", "").word()).isEqualTo("SOLD_OUT");
        assertThat(api.settledAudit(late).get("differences")).isEmpty();

        JsonNode differences = api.settledAudit(members).get("differences");
        assertThat(differences.toString()).contains("audience has changed");
        assertThat(differences.findValuesAsText("kind")).containsExactly("NOT_RECOVERED");
        assertThat(api.buyPatiently(members, "alice", "k", "").word()).isEqualTo("PAUSED");
        await().atMost(Stack.PATIENCE).until(() -> stack.counter("STOCK", "seckill_unrecovered_sales") == 2);
        api.change("/sales/" + members + "/resume", "{'reason': 'checked'}");
        // The list is as the backup has it, also in Redis.
        api.awaitAnswer(members, "bob", "", "NOT_ELIGIBLE");
        api.buyWhenOffered(members, "alice", "k");
        assertThat(api.settledAudit(members).get("differences")).isEmpty();
    }

    @Test
    @Tag("release")
    void aVoidItsBlockACodeAnExtensionAndAnErasureFromAfterTheBackupHold() {
        String sale = api.sale("", 3);
        String over = api.sale("", 1);
        String buyer = "person-" + UUID.randomUUID();
        List<String> orders = buy(sale, 0, 2);
        api.pay(orders.get(0), "voided-" + sale, 100);
        String theirs = api.buyWhenOffered(over, buyer, "k");
        api.pay(theirs, "erased-" + over, 100);
        api.changeOnce("/lists/" + sale + "/codes", "k", "{'code': 'ONCE'}");
        String invited = api.sale("'audience': '" + sale + "'", 2);
        api.upload(over, "buyerId\n" + buyer + "\n");
        AtomicReference<String> payBy = new AtomicReference<>();
        Backups.BOTH.goBackAcross(stack, () -> {
            api.voidOrders(sale, "{'orderIds': ['" + orders.get(0) + "'], 'block': true}");
            api.awaitOrder(orders.get(0), "CANCELLED");
            assertThat(api.redeem(invited, "ann", "ONCE").status()).isEqualTo(204);
            api.changeOnce("/sales/" + sale + "/extensions", "key", "{'seconds': 600}");
            payBy.set(api.asOperator("/orders/" + orders.get(1)).text("payBy"));
            api.close(over);
            assertThat(api.delete("/buyers/" + buyer).status()).isEqualTo(202);
            await().atMost(Stack.PATIENCE)
                    .untilAsserted(
                            () -> assertThat(Dumps.placesOf(stack, buyer)).isEmpty());
        });

        for (String id : List.of(sale, over)) {
            assertThat(api.settledAudit(id).get("differences")).isEmpty();
        }
        assertThat(api.asOperator("/orders/" + orders.get(0)).json().toString())
                .contains("\"voided\":true", "REFUND_DUE", "VOIDED");
        assertThat(api.asOperator("/orders/" + orders.get(1)).text("payBy")).isEqualTo(payBy.get());
        api.awaitRemaining(sale, 2);
        api.awaitAnswer(sale, "b0", "{'expectedPrice': 1}", "BLOCKED");
        api.delete("/lists/blocked/buyers/b0");
        api.awaitAnswer(sale, "b0", "{'expectedPrice': 1}", "PRICE_CHANGED");
        assertThat(api.redeem(invited, "bob", "ONCE").word()).isEqualTo("CODE_USED_UP");
        api.buyWhenOffered(invited, "ann", "k");
        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(Dumps.placesOf(stack, buyer)).isEmpty());
    }

    @Test
    void checkoutsAddressesAndRefundsFromAfterTheBackupComeBackAndNoMoneyMovesTwice() {
        String sale = api.sale("'shippingFee': 20", 4);
        List<String> orders = buy(sale, 0, 4);
        AtomicReference<Trade> disputed = new AtomicReference<>();
        AtomicReference<JsonNode> books = new AtomicReference<>();
        AtomicReference<List<String>> statement = new AtomicReference<>();
        List<Trade> trades = new ArrayList<>();
        AtomicReference<String> unpaid = new AtomicReference<>();
        Backups.ORDER.goBackAcross(stack, () -> {
            api.setAddress("b0", orders.get(0), "Ann");
            trades.add(StandIns.STRIPE.pay(StandIns.link(api, "b0", orders.get(0), StandIns.STRIPE)));
            api.awaitOrder(orders.get(0), "PAID");
            api.refund(orders.get(0), trades.get(0).reference, "'amount': 50, 'reference': 'part'");
            api.awaitInOrder(orders.get(0), "/refunded", "50");
            disputed.set(StandIns.STRIPE.pay(StandIns.link(api, "b3", orders.get(3), StandIns.STRIPE)));
            api.awaitOrder(orders.get(3), "PAID");
            StandIns.STRIPE.refundInDashboard(disputed.get(), 120, Trade.RefundState.SUCCEEDED);
            api.awaitOrder(orders.get(3), "REFUNDED");
            StandIns.STRIPE.bounceRefund(disputed.get());
            api.awaitInOrder(orders.get(3), "/payments/0/owed", "120");
            StandIns.STRIPE.dispute(disputed.get(), 120, Trade.DisputeState.LOST);
            books.set(api.awaitInOrder(orders.get(3), "/payments/0/dispute/status", "LOST"));
            unpaid.set(StandIns.link(api, "b1", orders.get(1), StandIns.WECHAT));
            api.change(
                    "/orders/" + orders.get(2) + "/payments",
                    "{'reference': '" + sale + "', 'amount': 130, 'extras': 10, 'currency': 'cny'}");
            api.refund(orders.get(2), sale, "");
            api.refund(orders.get(2), sale, "'restock': true");
            statement.set(statementOf(sale));
        });

        StandIns.WECHAT.pay(unpaid.get());
        api.awaitOrder(orders.get(1), "PAID");
        Answer repeated = api.refund(orders.get(0), trades.get(0).reference, "'amount': 50, 'reference': 'part'");
        assertThat(Stream.of("/refunded", "/refunds/0/status", "/address/name", "/payments/0/provider"))
                .map(field -> repeated.json().at(field).asText())
                .containsExactly("50", "SUCCEEDED", "Ann", "stripe");
        assertThat(trades.get(0).held()).isEqualTo(70);
        assertThat(api.asOperator("/orders/" + orders.get(2)).json().toString())
                .contains("\"refunded\":130", "\"extras\":10", "\"restocked\":true");
        assertThat(api.asOperator("/orders/" + orders.get(3)).json()).isEqualTo(books.get());
        assertThat(statementOf(sale))
                .containsAll(statement.get())
                .hasSize(statement.get().size() + 1);
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
    }

    @Test
    @Tag("release")
    void recordsPastTheirRetentionPauseTheSalesAndNoEventIdComesAgain() {
        String sale = api.sale("", 5);
        String closed = api.sale("", 5);
        String order = buy(sale, 0, 1).get(0);
        Backups.BOTH.goBackAcross(stack, () -> {
            buy(closed, 0, 1);
            api.close(closed);
            api.pay(order, "lost-" + sale, 100);
            buy(sale, 1, 2);
            await().atMost(Stack.PATIENCE)
                    .until(() -> shop.readOn() && shop.of(sale).size() == 3);
            List.of("seckill.order-events.v1", "seckill.verdicts.v1").forEach(stack.broker::expire);
        });
        try {
            await().atMost(Stack.PATIENCE)
                    .untilAsserted(
                            () -> assertThat(api.asOperator("/losses").json().findValuesAsText("kind"))
                                    .contains("LEDGER_RECORDS_GONE", "ORDER_RECORDS_GONE"));
            for (String id : List.of(sale, closed)) {
                assertThat(api.settledAudit(id).get("differences").findValuesAsText("kind"))
                        .contains("NOT_RECOVERED");
            }
            assertThat(api.buyPatiently(sale, "late", "k", "").word()).isEqualTo("PAUSED");

            // The shop reports the payment again.
            api.pay(order, "lost-" + sale, 100);
            await().atMost(Stack.PATIENCE)
                    .until(() -> shop.readOn() && shop.of(sale).size() == 4);
        } finally {
            api.asOperator("/losses")
                    .json()
                    .findValuesAsText("saleId")
                    .forEach(id -> api.change("/losses/" + id + "/accept", ""));
        }
        assertThat(api.asOperator("/losses").json().get("items")).isEmpty();
        assertThat(api.asOperator("/sales/" + sale).text("state")).isEqualTo("PAUSED");
    }

    /** With Kafka frozen, a recovery that has begun cannot end. */
    @Test
    @Tag("release")
    void salesStopWhileEitherDatabaseIsBeingRecovered() {
        String sale = api.sale("", 5);
        for (JdbcTemplate database : List.of(stack.stockDb, stack.orderDb)) {
            stack.frozen("kafka", () -> {
                database.update("UPDATE write_checkpoint SET state = 'RECOVERING', number = number + 1");
                await().atMost(Stack.PATIENCE)
                        .until(() -> "1".equals(stack.redis.hget(stack.redisKey(sale, "sale"), "outdated")));
                assertThat(api.buy(sale, "alice", "k", "{'expectedPrice': 1}").word())
                        .isEqualTo("UNAVAILABLE");
            });
            assertThat(api.buyPatiently(sale, "alice", "k", "{'expectedPrice': 1}")
                            .word())
                    .isEqualTo("PRICE_CHANGED");
            api.settledAudit(sale);
        }
    }

    @Test
    @Tag("release")
    void aRecoveryOwesBackThePaymentOfAVoidThatKafkaHadOnlyHalfOf() {
        String sale = api.sale("", 1);
        String order = buy(sale, 0, 1).get(0);
        api.pay(order, "half-" + sale, 100);
        stack.orderDb.update("UPDATE orders SET status = 'CANCELLED', voided = TRUE WHERE id = ?", order);

        stack.orderDb.update("UPDATE write_checkpoint SET state = 'RECOVERING', number = number + 1");

        await().atMost(Stack.PATIENCE)
                .untilAsserted(() -> assertThat(
                                api.asOperator("/orders/" + order).json().toString())
                        .contains("REFUND_DUE", "VOIDED"));
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
    }

    @Test
    void aFileThatIsNoWholeBackupChangesNothing(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("backup.sql.gz");
        stack.launcher.run("backup", file.toString());
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        String sale = api.sale("", 1);
        byte[] whole = Files.readAllBytes(file);
        long process = stack.launcher.process("stock-1").pid();

        for (byte[] content :
                List.of(Arrays.copyOf(whole, whole.length - 9), "SELECT 1;".getBytes(UTF_8), new byte[0])) {
            Files.write(file, content);
            Launcher.Result result = stack.launcher.attempt("restore", file.toString());
            assertThat(result.exit()).isEqualTo(1);
            assertThat(result.output()).contains("is not a whole backup", "Nothing was changed");
        }

        assertThat(stack.launcher.process("stock-1").pid()).isEqualTo(process);
        assertThat(api.asOperator("/sales/" + sale + "/timeline").json().findValuesAsText("action"))
                .containsExactly("sale.created");
    }

    private List<String> buy(String sale, int from, int to) {
        List<String> orders = IntStream.range(from, to)
                .mapToObj(n -> api.buyPatiently(sale, "b" + n, "k", "").orderId())
                .toList();
        stack.settledOrders(sale, to);
        return orders;
    }

    private List<String> statementOf(String sale) {
        return Api.exchange(api.request("/admin/v1/payments.csv?saleId=" + sale, api.operatorKey))
                .body()
                .lines()
                .toList();
    }
}
