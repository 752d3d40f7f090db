package io.seckill.gateway.request;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.Limits;
import io.seckill.fixture.fuzz.Cap;
import io.seckill.fixture.fuzz.Damage;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tools.jackson.databind.JsonNode;

/** It is here because the module of {@link Fields} cannot use the fixture. */
class FieldsFuzzTest {
    private static final Cap CAP = new Cap(64_000_000, Duration.ofSeconds(2));
    private static final String BODY = """
            {"id": "drop", "currency": "EUR", "units": 5, "test": true, "at": "2027-03-01T10:00:00.5+08:00",
             "reason": "名 \\ud83d\\ude00", "tags": ["a"], "items": [{"price": 100}], "metadata": {"a": "b"}}""";
    private static final List<String> FIELDS =
            List.of("id", "currency", "units", "test", "at", "reason", "tags", "items", "metadata");

    @Provide
    Arbitrary<byte[]> bodies() {
        return Damage.to(
                        List.of(BODY.getBytes(UTF_8), BODY.getBytes(UTF_8), BODY.getBytes(UTF_16)),
                        "[",
                        "{\"a\":",
                        "\"",
                        "\\",
                        "\\ud800",
                        "9",
                        "e999",
                        "-",
                        ".",
                        "null",
                        "{},",
                        "\"a\":1,",
                        "\0")
                .filter(body -> body.length <= Limits.OPERATOR_BODY_BYTES);
    }

    @Property(tries = 3_000, seed = "26")
    void aBodyIsReadOrRefusedWithA400WithinTheCap(@ForAll("bodies") byte[] body) {
        CAP.check(() -> readOrRefused(() -> {
            Fields fields = Fields.parse(body);
            readOrRefused(() -> fields.only(FIELDS.toArray(String[]::new)));
            for (Consumer<String> reading : readings(fields)) {
                FIELDS.forEach(field -> readOrRefused(() -> reading.accept(field)));
            }
        }));
    }

    private static List<Consumer<String>> readings(Fields fields) {
        return List.of(
                fields::isBlank,
                fields::key,
                fields::name,
                fields::currency,
                fields::currencyInEitherCase,
                fields::flag,
                fields::time,
                field -> fields.text(field, 200),
                field -> fields.choice(field, "drop", "drop"),
                field -> assertThat(fields.number(field, 1, 100)).isBetween(1L, 100L),
                field -> fields.texts(field, 10),
                field -> fields.object(field).only("a"),
                field -> fields.objects(field, 10).forEach(item -> item.integer("price", 0, 100, 0)),
                field -> fields.strings(field, 100));
    }

    private static void readOrRefused(Runnable reading) {
        try {
            reading.run();
        } catch (ProblemException refused) {
            assertThat(refused.problem().code()).isEqualTo(Code.INVALID_REQUEST);
            assertThat(Json.read(refused.problem().body(), JsonNode.class)
                            .path("detail")
                            .asString())
                    .isNotBlank();
        }
    }
}
