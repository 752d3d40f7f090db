package io.seckill.engine.line;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.sale.SaleDefinition;
import io.seckill.engine.redis.TestRedis;
import io.seckill.fixture.fuzz.Cap;
import io.seckill.fixture.fuzz.Damage;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TokenFuzzTest {
    private static final Cap CAP = new Cap(16 << 20, Duration.ofSeconds(5));
    private static final SaleDefinition SALE = TestRedis.definition(TestRedis.PAST, null, 1, 1, 1);
    private static final Token TOKEN = new Token("shoe-42", 2, "c".repeat(24));
    private static final String SIGNED = TOKEN.text(SALE, "ann");

    @Provide
    Arbitrary<String> texts() {
        return Damage.to(List.of(SIGNED.getBytes(UTF_8)), "~", "0", "9", "f", "\n", "２")
                .map(bytes -> new String(bytes, UTF_8));
    }

    @Property(tries = 2_000, seed = "26")
    void onlyTheTextThatWasSignedIsAToken(@ForAll("texts") String text) {
        CAP.check(() -> assertThat(Token.read(SALE, "ann", text))
                .isEqualTo(text.equals(SIGNED) ? Optional.of(TOKEN) : Optional.empty()));
    }
}
