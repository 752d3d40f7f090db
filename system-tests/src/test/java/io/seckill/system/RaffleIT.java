package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.DrandStandIn;
import io.seckill.system.stack.Launcher;
import io.seckill.system.stack.Raffle;
import io.seckill.system.stack.SearchPath;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class RaffleIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void winnersGetTheirOrdersUnaskedAndWhatIsNotPaidForGoesOnInTheDrawnOrder() {
        String sale = api.sale(
                Raffle.RULES
                        + ", 'limitPerBuyer': 2, 'weightClaim': 'chances', 'entriesOpenAt': '2998-01-01T00:00:00Z'",
                3);
        Raffle raffle = new Raffle(api, sale);
        assertThat(raffle.enter("early", "").word()).isEqualTo("NOT_STARTED");
        api.edit(sale, "{'entriesOpenAt': '2020-01-01T00:00:00Z'}");
        await().atMost(Stack.PATIENCE).until(() -> raffle.enter("gone", "").status() == 200);
        assertThat(Stream.of(0, 1.5, 101, "many")
                        .map(weight -> api.patiently(() -> api.post(
                                        "/api/v1/sales/" + sale + "/queue",
                                        api.tokenWith("odd", Map.of("chances", weight)),
                                        ""))
                                .text("claim")))
                .containsOnly("chances");
        assertThat(raffle.enter("thrifty", "{'expectedPrice': 99}").word()).isEqualTo("PRICE_CHANGED");
        Map<String, String> buyers = new HashMap<>();
        for (String buyer : List.of("张三 @|", "bob", "cat", "dan", "bot-" + sale)) {
            buyers.put(
                    raffle.enter(buyer, "{'quantity': 2, 'expectedPrice': 100, 'metadata': {'city': '北京|'}}")
                            .text("entryId"),
                    buyer);
        }
        raffle.line().leave("gone");
        api.patiently(() -> api.post("/admin/v1/lists/blocked/buyers/bot-" + sale, api.operatorKey, "")
                .PUT(HttpRequest.BodyPublishers.noBody()));
        api.edit(sale, "{'items': [{'sku': '" + sale + "-0', 'price': 150}]}");
        assertThat(raffle.entries().statusCode()).isEqualTo(409);
        assertThat(raffle.draw().json().has("drawSeed")).isFalse();

        raffle.closeEntries();
        List<String> order = raffle.order().stream().map(buyers::get).toList();
        api.delete("/lists/blocked/buyers/bot-" + sale);

        assertThat(order).containsExactlyInAnyOrder("张三 @|", "bob", "cat", "dan");
        assertThat(raffle.enter("late", "").word()).isEqualTo("ENDED");
        api.upload(sale, "buyerId\nfriend\n");
        assertThat(api.edit(sale, "{'audience': '" + sale + "'}").word()).isEqualTo("CONFLICT");
        assertThat(api.buyPatiently(sale, order.get(3), "k", "").word()).isEqualTo("TOKEN_REQUIRED");
        raffle.line().awaitStatus("bot-" + sale, "SKIPPED");
        for (int turn = 0; turn < order.size(); turn++) {
            String winner = order.get(turn);
            String orderId = raffle.line().awaitStatus(winner, "USED").orderId();
            JsonNode stored = api.awaitOrder(orderId, "AWAITING_PAYMENT").json();
            assertThat(Stream.of("/buyerId", "/total", "/metadata/city")
                            .map(field -> stored.at(field).asText()))
                    .containsExactly(winner, "200", "北京|");
            raffle.line().leave(winner);
            assertThat(raffle.enter(winner, "{'quantity': 2}").orderId()).isEqualTo(orderId);
            assertThat(order.subList(turn + 1, order.size()))
                    .as("those who do not fit the last unit")
                    .map(buyer -> raffle.line().ticket(buyer).text("position"))
                    .containsExactlyElementsOf(List.of("1", "2", "3").subList(0, 3 - turn));
            api.cancel(winner, orderId);
        }
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();
        stack.stockDb.update("UPDATE tickets SET price_at_join = 99 WHERE sale_id = ? AND buyer_id = 'bob'", sale);
        assertThat(api.settledAudit(sale).get("differences").findValuesAsText("kind"))
                .containsExactly("NOT_AS_ENTERED");
    }

    @Test
    void noWinnerOwesMoreThanAtTheirEntryThoughRedisIsWiped() {
        String sale = api.sale(Raffle.RULES + ", 'countries': ['DE']", 3);
        Raffle raffle = new Raffle(api, sale);
        raffle.enter("at-0", "");
        for (int fee : List.of(10, 40)) {
            setFee(sale, fee);
            assertThat(raffle.enter("at-" + fee, "").text("shippingFeeAtJoin")).isEqualTo(Integer.toString(fee));
        }
        setFee(sale, 25);
        api.edit(sale, "{'countries': ['XK', 'AT']}");
        assertThat(api.settledAudit(sale).get("differences")).isEmpty();

        stack.nodes.wipe();
        api.awaitRemaining(sale, 3);
        raffle.closeEntries();

        assertThat(Stream.of("at-0", "at-10", "at-40")
                        .map(buyer -> raffle.line().awaitStatus(buyer, "USED").orderId())
                        .map(order -> api.awaitOrder(order, "AWAITING_PAYMENT").text("amountDue")))
                .containsExactly("100", "110", "125");
        api.close(sale);
        Answer page = await().atMost(Stack.PATIENCE)
                .until(
                        () -> api.asAnyone("/api/v1/sales/" + sale),
                        shown -> shown.text("state").equals("CLOSED"));
        assertThat(page.json().get("countries")).hasToString("[\"AT\",\"XK\"]");
    }

    private void setFee(String sale, int fee) {
        api.edit(sale, "{'shippingFee': " + fee + "}");
        await().atMost(Stack.PATIENCE)
                .until(
                        () -> api.asAnyone("/api/v1/sales/" + sale),
                        page -> page.text("shippingFee").equals(Integer.toString(fee)));
    }

    @Test
    void theLauncherAndTheLinesInTheDocsFindTheWinnersAndNoticeAChange() throws IOException {
        Raffle raffle = new Raffle(
                api,
                api.sale(
                        Raffle.TAKES_ENTRIES
                                + ", 'weightClaim': 'chances', 'beacon': {'source': 'MANUAL', 'description': 'Lotto'}",
                        4));
        String draw = "/sales/" + raffle.sale() + "/draw";
        Crowd.of(
                30,
                6,
                n -> api.patiently(() -> api.post(
                        "/api/v1/sales/" + raffle.sale() + "/queue",
                        api.tokenWith("b" + n, Map.of("chances", 1 + n % 4)),
                        "")));
        assertThat(api.change(draw, "{'value': '七 7'}").word()).isEqualTo("CONFLICT");
        raffle.closeEntries();
        raffle.awaitDraw("waitingFor", "OPERATOR");
        assertThat(verify(raffle).exit()).isEqualTo(2);
        api.edit(raffle.sale(), "{'endsAt': '" + Instant.now() + "'}");
        assertThat(api.change(draw, "{'value': '8'}").text("detail")).contains("endsAt");
        api.edit(raffle.sale(), "{'endsAt': null}");
        assertThat(Stream.of("七 7", "七 7", "8")
                        .map(value ->
                                api.change(draw, "{'value': '" + value + "'}").status()))
                .containsExactly(200, 200, 409);

        stack.settledOrders(raffle.sale(), 4);
        List<String> served = await().atMost(Stack.PATIENCE)
                .until(
                        () -> stack.stockDb.queryForList(
                                "SELECT entry_id FROM tickets WHERE sale_id = ? AND state = 'USED' ORDER BY place",
                                String.class,
                                raffle.sale()),
                        ids -> ids.size() == 4);
        assertThat(raffle.order()).startsWith(served.toArray(String[]::new));
        assertThat(verify(raffle)
                        .output()
                        .lines()
                        .filter(line -> line.endsWith(",true"))
                        .map(line -> line.split(",", -1)[1]))
                .isEqualTo(served);
        assertThat(asInTheDocs(raffle).output().lines()).isEqualTo(served);

        stack.stockDb.update(
                "UPDATE entry_pages SET body = REPLACE(body, ',1,2', ',1,9') WHERE sale_id = ?", raffle.sale());
        assertThat(verify(raffle)).isEqualTo(new Launcher.Result(1, "FAILED: The entries do not match entriesHash.\n"));
        assertThat(asInTheDocs(raffle).output()).contains("AssertionError: the entries");
    }

    @Test
    void aDrawWaitsForDrandAndTakesOnlyTheRoundsOwnSignature() throws IOException {
        Raffle raffle = new Raffle(api, api.sale(Raffle.TAKES_ENTRIES, 1));
        assertThat(beaconCheck(raffle)).as("with the relay away").containsExactly("FAILED");
        raffle.enterAll(List.of("ann", "bob"));
        raffle.closeEntries();
        Answer sealed = raffle.awaitDraw("waitingFor", "ROUND");
        assertThat(Instant.ofEpochSecond(
                        1_692_803_367 + 3 * (sealed.json().at("/beacon/round").asLong() - 1)))
                .isEqualTo(sealed.text("roundAt"))
                .isAfter(Instant.parse(sealed.text("sealedAt")).plusSeconds(30));

        // Only past rounds have a signature that a test can know.
        stack.stockDb.update(
                "UPDATE sales SET raffle = JSON_SET(raffle, '$.beacon.round', 123) WHERE id = ?", raffle.sale());
        raffle.awaitDraw("waitingFor", "BEACON");
        String ofRound1000 =
                "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39";
        try (DrandStandIn drand = new DrandStandIn(ofRound1000)) {
            await().atMost(Stack.PATIENCE).until(() -> drand.asked.size() >= 3);
            assertThat(drand.asked)
                    .containsOnly("/52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971/public/123");
            assertThat(raffle.draw().text("status")).isEqualTo("SEALED");
            assertThat(api.asAnyone("/api/v1/sales/" + raffle.sale()).json().has("drawSeed"))
                    .isFalse();

            assertThat(beaconCheck(raffle)).as("with another round's signature").containsExactly("FAILED");
            drand.latestRound = 1_000;
            assertThat(beaconCheck(raffle)).containsExactly("PASSED");

            drand.signature =
                    "b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92";
            assertThat(raffle.awaitDraw("status", "DRAWN").text("beaconValue"))
                    .isEqualTo("fb8f7bc29bf24db51871ec8c79f3a1e4bd0557bc0dfcee9ed1d924e69d1c60dc");
        }
        assertThat(stack.settledOrders(raffle.sale(), 1)).hasSize(1);
        assertThat(beaconCheck(raffle)).isEmpty();
    }

    private List<String> beaconCheck(Raffle raffle) {
        return api.asOperator("/sales/" + raffle.sale() + "/checks")
                .json()
                .get("checks")
                .valueStream()
                .filter(check -> check.get("name").asText().equals("BEACON"))
                .map(check -> check.get("status").asText())
                .toList();
    }

    private Launcher.Result verify(Raffle raffle) {
        return stack.launcher.attempt("verify-draw", api.url(""), raffle.sale());
    }

    static Launcher.Result asInTheDocs(Raffle raffle) throws IOException {
        String lines = Files.readString(Launcher.ROOT.resolve("docs/raffles.md"))
                .split("```python\n", 2)[1]
                .split("```", 2)[0];
        return Launcher.finish(new ProcessBuilder(
                SearchPath.find("deployment.required", "python3").toString(),
                "-c",
                lines,
                raffle.api().url("/api/v1/sales/" + raffle.sale())));
    }
}
