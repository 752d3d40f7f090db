package io.seckill.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Line;
import io.seckill.system.stack.Stack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EligibilityIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    @Test
    void aMemberListSavedByExcelIsTheAudienceAndABadOneChangesNothing() throws IOException {
        assertThat(api.upload("members", "\uFEFFuser_id,name\r\n007,James\r\n张三,Zhang\r\n007,Again\r\n")
                        .text("size"))
                .isEqualTo("2");
        String sale = api.sale("'audience': 'members'", 5);

        assertThat(api.upload("members", "\uFEFFuser_id\r\n7\r\n1.2E+17\r\n"))
                .extracting(Answer::word, answer -> answer.text("line"))
                .containsExactly("INVALID_REQUEST", "3");
        assertThat(api.send(api.post("/admin/v1/lists/members", api.operatorKey, "")
                                .PUT(HttpRequest.BodyPublishers.ofString("7")))
                        .word())
                .isEqualTo("UNSUPPORTED_MEDIA_TYPE");
        try (Socket cutOff = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(api.url("/")).getPort())) {
            cutOff.getOutputStream()
                    .write(("PUT /admin/v1/lists/members HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer "
                                    + api.operatorKey + "\r\nContent-Type: text/csv\r\nContent-Length: 99999\r\n\r\n"
                                    + "7\n".repeat(9_999))
                            .getBytes(UTF_8));
            api.buyWhenOffered(sale, "007", "k");
        }

        assertThat(api.buyPatiently(sale, "7", "k", "").word()).isEqualTo("NOT_ELIGIBLE");
        assertThat(api.asOperator("/sales/" + sale + "/buyers/7")
                        .json()
                        .at("/blocks/0/kind")
                        .asText())
                .isEqualTo("NOT_IN_AUDIENCE");
        assertThat(api.settledAudit(sale).get("consistent").asBoolean()).isTrue();
        JsonNode first = api.asOperator("/lists/members/buyers?limit=1").json();
        assertThat(Stream.of(
                                first,
                                api.asOperator("/lists/members/buyers?cursor="
                                                + first.get("next").asText())
                                        .json())
                        .flatMap(page -> page.findValuesAsText("buyerId").stream()))
                .containsExactly("007", "张三");

        api.upload("members", "7");
        await().atMost(Stack.PATIENCE)
                .until(() -> api.asOperator("/lists/members").text("state").equals("ACTIVE"));
        assertThat(Stream.of("7", "张三", "007")
                        .map(buyer -> api.buyPatiently(sale, buyer, "k", "").word()))
                .containsExactly("ACCEPTED", "NOT_ELIGIBLE", "ACCEPTED");
        stack.redis.del("seckill:{list:members}:members");
        assertThat(api.buyPatiently(sale, "张三", "k", "").word()).isEqualTo("NOT_ELIGIBLE");
        api.edit(sale, "{'audience': null}");
        api.buyWhenOffered(sale, "张三", "k");
    }

    @Test
    void theBlockedListAndTheShopsRiskClaimBarNewPurchasesInEverySale() {
        String sale = api.sale("'limitPerBuyer': 5", 5);
        String order = api.buyPatiently(sale, "bot/1", "k", "").orderId();
        HttpRequest.Builder member = api.request("/admin/v1/lists/blocked/buyers/bot%2F1", api.operatorKey);

        assertThat(api.send(member.copy().PUT(HttpRequest.BodyPublishers.noBody()))
                        .text("size"))
                .isEqualTo("1");
        try {
            awaitEverywhere(sale, "bot/1", "BLOCKED");
            assertThat(new Line(api, api.sale("'mode': 'QUEUE'", 1))
                            .join("bot/1")
                            .word())
                    .isEqualTo("BLOCKED");
            assertThat(api.buyPatiently(sale, "bot/1", "k", "").orderId()).isEqualTo(order);
        } finally {
            assertThat(api.send(member.DELETE()).status()).isEqualTo(204);
        }
        awaitEverywhere(sale, "bot/1", "PRICE_CHANGED");
        assertThat(api.send(api.purchase(sale, "denied", "k", "")
                                .setHeader("Authorization", "Bearer " + api.token("denied", "deny"))
                                .header("Seckill-Standing", "GOOD"))
                        .word())
                .isEqualTo("BLOCKED");
    }

    @Test
    void aBuyerWhoHitsTheRateLimitIsChallengedAndOneWhoKeepsAtItIsBlockedUntilThatIsLifted() {
        String sale = api.sale("'challenge': 'RISKY'", 5);
        awaitEverywhere(sale, "hammer", "PRICE_CHANGED");
        assertThat(api.send(api.purchase(sale, "odd", "k", "")
                                .setHeader("Authorization", "Bearer " + api.token("odd", "challenge")))
                        .word())
                .isEqualTo("CHALLENGE_REQUIRED");

        await().atMost(Stack.PATIENCE)
                .until(() -> api.asBuyer("hammer", "/api/v1/orders").status() == 429
                        || Crowd.tally(Crowd.of(50, 4, n -> api.asBuyer("hammer", "/api/v1/orders")))
                                .containsKey("RATE_LIMITED"));
        awaitEverywhere(sale, "hammer", "CHALLENGE_REQUIRED");
        await().atMost(Stack.PATIENCE)
                .until(() -> !Crowd.of(600, 4, n -> api.asBuyer("hammer", "/api/v1/orders"))
                                .isEmpty()
                        && api.asOperator("/blocks")
                                .json()
                                .findValuesAsText("buyerId")
                                .contains("hammer"));
        awaitEverywhere(sale, "hammer", "BLOCKED");
        assertThat(api.asOperator("/sales/" + sale + "/buyers/hammer")
                        .json()
                        .at("/blocks/0/kind")
                        .asText())
                .isEqualTo("RATE_LIMIT");

        assertThat(api.send(api.request("/admin/v1/blocks/hammer", Stack.SHOP_KEY)
                                .DELETE())
                        .word())
                .isEqualTo("FORBIDDEN");
        assertThat(api.send(api.request("/admin/v1/blocks/hammer", api.operatorKey)
                                .DELETE())
                        .status())
                .isEqualTo(204);
        awaitEverywhere(sale, "hammer", "CHALLENGE_REQUIRED");
    }

    @Test
    void aSolvedChallengeServesOneTicketAndTheTokenNeedsNoOther() throws Exception {
        Line line = new Line(
                api, api.sale("'mode': 'QUEUE', 'challenge': 'ALWAYS', 'limitPerBuyer': 2, 'tokenSeconds': 3600", 5));
        ObjectNode challenge = (ObjectNode) api.asBuyer("solver", "/api/v1/sales/" + line.sale() + "/challenge")
                .json();
        byte[] wanted = HexFormat.of().parseHex(challenge.get("challenge").asText());
        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        challenge.put(
                "number",
                IntStream.rangeClosed(0, challenge.get("maxnumber").asInt())
                        .filter(n -> Arrays.equals(
                                wanted, sha.digest((challenge.get("salt").asText() + n).getBytes(UTF_8))))
                        .findFirst()
                        .orElseThrow());
        String solution =
                Base64.getEncoder().encodeToString(challenge.toString().getBytes(UTF_8));
        Function<String, Answer> join =
                buyer -> api.patiently(() -> line.joining(buyer, "").header("Seckill-Challenge", solution));

        assertThat(List.of(line.join("solver"), join.apply("thief")))
                .extracting(Answer::word)
                .containsOnly("CHALLENGE_REQUIRED");
        assertThat(List.of(join.apply("solver"), join.apply("solver")))
                .extracting(Answer::status)
                .containsOnly(200);
        assertThat(line.checkOut("solver", "").word()).isEqualTo("ACCEPTED");
        assertThat(join.apply("solver").text("detail")).contains("has been used");
    }

    /** A wrong price makes a request that buys nothing. Four in a row reach every gateway, and slowly enough for the limit. */
    private void awaitEverywhere(String sale, String buyer, String word) {
        await().atMost(Stack.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .untilAsserted(() -> assertThat(
                                Crowd.of(4, 1, n -> api.buy(sale, buyer, "probe", "{'expectedPrice': 1}")))
                        .extracting(Answer::word)
                        .containsOnly(word));
    }
}
