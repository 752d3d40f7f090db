package io.seckill.stock.code;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.batch.Call;
import io.seckill.common.wire.batch.CallAnswer;
import io.seckill.common.wire.purchase.BuyerRisk;
import io.seckill.common.wire.purchase.VerifiedBuyer;
import io.seckill.stock.StockTest;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RedemptionsTest extends StockTest {
    private final String list = "codes-" + UUID.randomUUID();

    @BeforeEach
    void twoCodes() {
        for (String code : List.of("{'code': 'FOR-TWO', 'uses': 2}", "{'code': 'FOR-ONE'}")) {
            operator(code)
                    .header("Idempotency-Key", UUID.randomUUID())
                    .post("/admin/v1/lists/" + list + "/codes")
                    .then()
                    .statusCode(201);
        }
        operator("{'audience': '" + list + "'}")
                .patch("/admin/v1/sales/spring-drop")
                .then()
                .statusCode(200);
    }

    @Test
    void aBatchUsesACodeNoMoreOftenThanItCanAndOnceForEachBuyer() {
        assertThat(redeem(
                        by("ann", "for two"),
                        by("ann", "FOR-TWO"),
                        by("ann", "FOR-ONE"),
                        by("bob", "WRONG"),
                        Call.ofBuyer("unknown", buyer("bob"), Json.bytes(Map.of("code", "FOR-TWO"))),
                        Call.ofBuyer("spring-drop", buyer("bob"), new byte[0]),
                        by("bob", "FOR-TWO"),
                        by("张三", "FOR-TWO"),
                        by("张三", "FOR-ONE")))
                .containsExactly("", "", "", "CODE_INVALID", "NOT_FOUND", "INVALID_REQUEST", "", "CODE_USED_UP", "");

        assertThat(sql.queryForList("SELECT used FROM codes WHERE list = ? ORDER BY seq", Integer.class, list))
                .containsExactly(2, 1);
        assertThat(sql.queryForObject("SELECT size FROM lists WHERE name = ?", Integer.class, list))
                .isEqualTo(3);
        assertThat(redeem(by("bob", "FOR-TWO"), by("late", "FOR-ONE"))).containsExactly("", "CODE_USED_UP");
    }

    @Test
    void guessesThatComeTogetherCountOneByOne() {
        Call[] guesses = Stream.concat(
                        Collections.nCopies(5, by("guesser", "WRONG")).stream(), Stream.of(by("guesser", "FOR-ONE")))
                .toArray(Call[]::new);

        assertThat(redeem(guesses)).endsWith("CODE_INVALID", "RATE_LIMITED");
    }

    private static VerifiedBuyer buyer(String id) {
        return new VerifiedBuyer(id, BuyerRisk.GOOD, false, null);
    }

    private static Call by(String buyer, String code) {
        return Call.ofBuyer("spring-drop", buyer(buyer), Json.bytes(Map.of("code", code)));
    }

    /** The code of each refusal, or the empty text. */
    private static List<String> redeem(Call... calls) {
        byte[] answers = operator("{}")
                .body(Json.bytes(calls))
                .post("/internal/v1/redemptions")
                .asByteArray();
        return Stream.of(Json.read(answers, CallAnswer[].class))
                .map(answer -> answer.status() == 204
                        ? ""
                        : (String) Json.read(answer.body(), Map.class).get("code"))
                .toList();
    }
}
