package io.seckill.common.wire.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.seckill.common.wire.problem.ProblemException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FieldsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "-1",
                "0",
                "1.5",
                "1.0",
                "1e0",
                "10001",
                "2147483648",
                "4294967297",
                "18446744073709551617",
                "'1'",
                "true",
                "[1]"
            })
    void aNumberIsNeverCoercedOrWrapped(String quantity) {
        assertThatThrownBy(() -> parse("{'quantity': " + quantity + "}").integer("quantity", 1, 10_000, 1))
                .hasMessage("'quantity' must be a whole number from 1 to 10000.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'a': 1, 'a': 2} | Duplicate Object property \"a\"",
                "{'a': 1} {} | Trailing token",
                "{'a': | line 1",
                "[] | must be a JSON object",
                "null | must be a JSON object"
            })
    void aBodyThatIsNotOneObjectIsRefusedWithTheCause(String body, String cause) {
        assertThatThrownBy(() -> parse(body))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void bytesThatAreNotUtf8AndEndlessNestingAreRefused() {
        assertThatThrownBy(() -> Fields.parse("{\"a\": \"鞋子尺码\"}".getBytes(Charset.forName("GBK"))))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("UTF-8");
        assertThatThrownBy(() -> parse("[".repeat(100_000))).isInstanceOf(ProblemException.class);
        assertThatThrownBy(() -> parse("{'a': '\\ud800'}").text("a", 10)).hasMessageContaining("not valid Unicode");
    }

    @Test
    void aBodyPastALimitOfTheParserIsToldWhich() {
        assertThatThrownBy(() -> parse("{'quantity': " + "9".repeat(9_000) + "}"))
                .hasMessage(
                        "The body passes a limit for JSON: Number value length (9000) exceeds the maximum allowed (1000).");
        assertThatThrownBy(() -> parse("[".repeat(100_000)))
                .hasMessageContaining("nesting depth")
                .hasMessageNotContaining("UTF-8");
    }

    @Test
    void aFileSavedOnWindowsReadsLikeACleanOne() {
        String json = "\uFEFF{\r\n  \"name\": \"鞋\"\r\n}\r\n";

        assertThat(Fields.parse(json.getBytes(UTF_8)).text("name", 10)).isEqualTo("鞋");
        assertThat(Fields.parse(json.getBytes(StandardCharsets.UTF_16LE)).text("name", 10))
                .isEqualTo("鞋");
    }

    @Test
    void anUnknownFieldIsNamedWithItsPlace() {
        Fields item = parse("{'items': [{'sku': 'a'}, {'skew': 'b'}]}")
                .objects("items", 5)
                .get(1);

        assertThatThrownBy(() -> item.only("sku")).hasMessageStartingWith("'items[1].skew' is not a known field");
    }

    @Test
    void aTimeNeedsAnOffsetAndMustExist() {
        assertThat(parse("{'t': '2027-03-01T10:00:00.1239+08:00'}").time("t")).isEqualTo("2027-03-01T02:00:00.123Z");
        assertThatThrownBy(() -> parse("{'t': '2027-03-01T10:00:00'}").time("t"))
                .hasMessageContaining("has no offset");
        assertThatThrownBy(() -> parse("{'t': '2027-02-30T10:00:00Z'}").time("t"))
                .hasMessageContaining("not a time that exists");
        assertThatThrownBy(() -> parse("{'t': '0001-01-01T00:00:00Z'}").time("t"))
                .hasMessageContaining("1970 to 9999");
    }

    @Test
    void stringsAreMeasuredInBytes() {
        assertThat(parse("{'m': {'k': '鞋鞋'}}").strings("m", 7)).containsExactly(entry("k", "鞋鞋"));
        assertThatThrownBy(() -> parse("{'m': {'k': '鞋鞋'}}").strings("m", 6)).hasMessageContaining("7 bytes");
        assertThatThrownBy(() -> parse("{'m': {'k': 1}}").strings("m", 6)).hasMessage("'m.k' must be a string.");
    }

    private static Fields parse(String json) {
        return Fields.parse(json.replace('\'', '"').getBytes(UTF_8));
    }
}
