package io.seckill.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.system.stack.Answer;
import io.seckill.system.stack.Api;
import io.seckill.system.stack.Crowd;
import io.seckill.system.stack.Stack;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class CodesIT {
    private final Stack stack = Stack.get();
    private final Api api = stack.api;

    private final String list = "l" + UUID.randomUUID().toString().substring(0, 8);
    private final String codes = "/lists/" + list + "/codes";

    @Test
    void aCrowdUsesACodeExactlyAsOftenAsItMayAndItsRedeemersOutlastAnUpload() {
        assertThat(api.changeOnce(codes, "k", "{'code': 'Early-Bird', 'uses': 5}")
                        .status())
                .isEqualTo(201);
        String sale = api.sale("'audience': '" + list + "'", 10);

        List<Answer> answers =
                Crowd.of(60, 20, n -> api.redeem(sale, list + n / 2, n % 2 == 0 ? " early bird " : "ＥＡＲＬＹ－ＢＩＲＤ"));

        assertThat(Crowd.tally(answers)).isEqualTo(Map.of("", 10L, "CODE_USED_UP", 50L));
        assertThat(api.asOperator(codes).json().get("items").toString())
                .isEqualTo("[{\"code\":\"Early-Bird\",\"uses\":5,\"used\":5}]");
        List<String> redeemers =
                api.asOperator("/lists/" + list + "/buyers").json().findValuesAsText("buyerId");
        api.delete("/lists/" + list + "/buyers/" + redeemers.get(0));
        assertThat(api.delete(codes + "/early%20bird").status()).isEqualTo(204);
        assertThat(api.upload(list, "buyerId\nann\n" + redeemers.get(1) + "\n").text("size"))
                .isEqualTo("5");
        api.buyWhenOffered(sale, "ann", "k");
        assertThat(redeemers)
                .map(buyer -> api.buyPatiently(sale, buyer, "k", "").word())
                .containsExactly("NOT_ELIGIBLE", "ACCEPTED", "ACCEPTED", "ACCEPTED", "ACCEPTED");
        assertThat(redeemers.subList(0, 2))
                .map(buyer -> api.redeem(sale, buyer, "EARLYBIRD").status())
                .containsExactly(403, 204);
    }

    @Test
    void randomCodesAreMadeOnceAndGuessingIsSlowed() {
        List<String> made = api.changeOnce(codes, "k", "{'count': 6000}").json().findValuesAsText("code");

        assertThat(Set.copyOf(made)).hasSize(6_000);
        assertThat(api.changeOnce(codes, "k", "{'count': 6000}").json().findValuesAsText("code"))
                .isEqualTo(made);
        assertThat(api.changeOnce(codes, "k", "{'count': 1}").word()).isEqualTo("KEY_REUSED");
        assertThat(api.changeOnce(codes, "again", "{'code': '" + made.get(0).toLowerCase(Locale.ROOT) + "'}")
                        .word())
                .isEqualTo("CONFLICT");
        assertThat(Stream.of(
                                "{}",
                                "{'count': 100001}",
                                "{'count': 1, 'code': 'both'}",
                                "{'code': '=1+1+1'}",
                                "{'count': 1, 'uses': 0}")
                        .map(json -> api.changeOnce(codes, "bad", json).status()))
                .containsOnly(400);
        assertThat(Api.exchange(api.request("/admin/v1" + codes + ".csv", Stack.SHOP_KEY))
                        .body()
                        .lines())
                .hasSize(6_001)
                .contains(made.get(5_999) + ",1,0");

        String sale = api.sale("'audience': '" + list + "'", 1);
        Map<String, Long> guesses = Crowd.tally(Crowd.of(14, 1, n -> api.redeem(sale, list, "guess" + n)));
        assertThat(guesses).containsOnlyKeys("CODE_INVALID", "RATE_LIMITED");
        assertThat(guesses.get("CODE_INVALID")).as("five at each of two copies").isLessThanOrEqualTo(10);
        assertThat(api.redeem(sale, "honest", made.get(1)).status()).isEqualTo(204);
    }

    @Test
    void aTestSaleUsesUpNoCodeAndLetsNobodyIntoTheRealOne() {
        api.changeOnce(codes, "k", "{'code': 'ONLY-ONCE'}");
        String test = api.sale("'test': true, 'audience': '" + list + "'", 5);
        String real = api.sale("'audience': '" + list + "'", 5);

        for (String tester : List.of("ann", "bob")) {
            assertThat(api.redeem(test, list + tester, "onlyonce").status()).isEqualTo(204);
            api.awaitAnswer(test, list + tester, "", "ACCEPTED");
            assertThat(api.buyPatiently(real, list + tester, "k", "").word()).isEqualTo("NOT_ELIGIBLE");
        }

        assertThat(api.buyPatiently(test, list + "cy", "k", "").word()).isEqualTo("NOT_ELIGIBLE");
        assertThat(api.asOperator("/lists/" + list).text("size")).isEqualTo("0");
        assertThat(api.redeem(real, list + "ann", "onlyonce").status()).isEqualTo(204);
        api.awaitAnswer(real, list + "ann", "", "ACCEPTED");
        assertThat(api.redeem(test, list + "cy", "onlyonce").word()).isEqualTo("CODE_USED_UP");
    }

    @Test
    void aViewerReadsTheCountsAndNoCode() {
        api.changeOnce(codes, "k", "{'code': 'HUSH-HUSH', 'uses': 9, 'reason': 'Hush hush is for the press'}");
        api.redeem(api.sale("'audience': '" + list + "'", 1), list, "hushhush");
        api.put("/lists/blocked/buyers/" + list, "");

        assertThat(asViewer("/lists/" + list + "/code-counts").json().toString())
                .isEqualTo("{\"codes\":1,\"uses\":9,\"used\":1}");
        assertThat(List.of(codes, codes + "?code=hushhush", codes + ".csv"))
                .map(path -> asViewer(path).status())
                .containsOnly(403);
        assertThat(List.of("/buyers/" + list, "/changes?subject=" + list))
                .map(path -> asViewer(path).json().toString())
                .allSatisfy(answer -> assertThat(answer).contains(list).doesNotContainIgnoringCase("hush"));
        assertThat(Api.exchange(api.request("/admin/v1/buyers/" + list + "?withCodes=true", Stack.VIEWER_KEY))
                        .body())
                .doesNotContainIgnoringCase("hush");
        assertThat(api.asOperator("/buyers/" + list).json().toString()).contains("HUSHHUSH", "BLOCKED");
        api.delete("/lists/blocked/buyers/" + list);
    }

    private Answer asViewer(String path) {
        return api.send(api.request("/admin/v1" + path, Stack.VIEWER_KEY));
    }
}
