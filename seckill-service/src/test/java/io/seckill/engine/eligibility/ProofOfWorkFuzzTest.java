package io.seckill.engine.eligibility;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.Json;
import io.seckill.engine.redis.LoadedSale;
import io.seckill.engine.redis.TestRedis;
import io.seckill.fixture.fuzz.Cap;
import io.seckill.fixture.fuzz.Damage;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.altcha.altcha.Altcha;

class ProofOfWorkFuzzTest {
    private static final Cap CAP = new Cap(64 << 20, Duration.ofSeconds(5));
    private static final LoadedSale SALE = LoadedSale.of(TestRedis.definition(TestRedis.PAST, null, 1, 1, 1), 1);
    private static final ProofOfWork WORK =
            new ProofOfWork(10, Duration.ofHours(1), Clock.fixed(TestRedis.PAST, ZoneOffset.UTC));
    private static final Map<String, Object> CHALLENGE = WORK.terms(SALE).create("ann", TestRedis.PAST);

    @Provide
    Arbitrary<byte[]> solutions() throws Exception {
        Map<String, Object> solved = new HashMap<>(CHALLENGE);
        solved.put(
                "number",
                Altcha.solveChallenge(
                                (String) CHALLENGE.get("challenge"),
                                (String) CHALLENGE.get("salt"),
                                Altcha.DEFAULT_ALGORITHM,
                                10,
                                0)
                        .number);
        return Damage.to(List.of(Json.bytes(solved)), "[", "{", "\"", "9", "e9", "?", "&", "=", "%", " ", "null");
    }

    /** Another id would let one piece of work serve twice. */
    @Property(tries = 2_000, seed = "26")
    void aDamagedSolutionIsRefusedOrIsStillTheSameProof(@ForAll("solutions") byte[] solution) {
        CAP.check(() -> {
            EligibilityResult verdict = WORK.verify(
                            SALE, "ann", Base64.getEncoder().encodeToString(solution))
                    .block();
            assertThat(
                            verdict.refusal() == null
                                    ? verdict.proofId()
                                    : verdict.refusal().code().name())
                    .isIn("CHALLENGE_REQUIRED", ((String) CHALLENGE.get("challenge")).substring(0, 16));
        });
    }
}
