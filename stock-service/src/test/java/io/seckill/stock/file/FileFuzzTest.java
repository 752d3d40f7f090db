package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.fixture.fuzz.Cap;
import io.seckill.fixture.fuzz.Damage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

/** Whatever is uploaded, it is read or refused, within a cap on memory and time. */
class FileFuzzTest {
    private static final Cap CAP = new Cap(150_000_000, Duration.ofSeconds(5));
    private static final String PRODUCTS = """
            Spring
            buyerId;sku;name;Price (EUR);currency;stock
            7;hat;"Hat; ""red\""";1.599,00 €;EUR;1.200
            ="008";cap;帽子;12,5;;3
            Total;;;;;2
            """;
    private static final List<String> TEXTS =
            List.of(PRODUCTS, "sep=,\r\nsku,name,price,uid\r\na,A,$1.50,1\r\n", "会员名单\n\n手机号\n138\n139\n140\n合计 3\n");

    private Path file;

    @BeforeProperty
    void createFile() throws IOException {
        file = Files.createTempFile("fuzz", null);
    }

    @AfterProperty
    void deleteFile() throws IOException {
        Files.delete(file);
    }

    @Example
    void theSamplesAreGoodBeforeTheyAreDamaged() throws IOException {
        for (Readers reader : Readers.values()) {
            assertThat(reader.status(new RawWorkbook().save(file))).isEqualTo(200);
            assertThat(reader.status(Files.writeString(file, PRODUCTS))).isEqualTo(200);
        }
    }

    @Property(seed = "26", tries = 1_500, shrinking = ShrinkingMode.OFF)
    void damagedText(@ForAll("texts") byte[] text) throws IOException {
        Files.write(file, text);
        assertReadOrRefused();
    }

    @Property(seed = "26", tries = 1_500, shrinking = ShrinkingMode.OFF)
    void aDamagedPartOfAWorkbook(@ForAll("parts") Map.Entry<String, byte[]> part) {
        new RawWorkbook().replace(part.getKey(), part.getValue()).save(file);
        assertReadOrRefused();
    }

    @Property(seed = "26", tries = 1_000, shrinking = ShrinkingMode.OFF)
    void aDamagedArchive(@ForAll("archives") byte[] archive) throws IOException {
        Files.write(file, archive);
        assertReadOrRefused();
    }

    @Provide
    Arbitrary<byte[]> texts() {
        List<byte[]> samples = TEXTS.stream()
                .flatMap(text -> List.of(UTF_8, UTF_8, UTF_16, Charset.forName("GB18030")).stream()
                        .map(text::getBytes))
                .toList();
        return Damage.to(
                samples, "\"", ",", ";", "\t", "|", "\n", "\r", " ", "0", "9", ".", "-", "E+", "(", "=", "€", "XXX",
                "XAU", "\u0301", "\uFEFF", "😀", "Total", "sku", "buyerId", "```", "# ", "٣");
    }

    @Provide
    Arbitrary<Map.Entry<String, byte[]>> parts() {
        return Arbitraries.oneOf(Arbitraries.of(RawWorkbook.PARTS.keySet()), Arbitraries.just(RawWorkbook.SHEET))
                .flatMap(name -> Damage.to(
                                List.of(RawWorkbook.PARTS.get(name).getBytes(UTF_8)),
                                "9",
                                "0",
                                "-",
                                "E9",
                                "E-9",
                                ".",
                                "Z",
                                "[",
                                " ",
                                "&amp;",
                                "&#0;",
                                "&x;",
                                "<a>",
                                "<row/>",
                                "<c/>",
                                "<si/>",
                                "<xf/>",
                                "<![CDATA[",
                                "<!DOCTYPE a>",
                                "<?a?>",
                                " s=\"2\"",
                                "<c s=\"2\"><v>1</v></c>",
                                "<row><c><v>1</v></c></row>",
                                "<v>1E400</v>")
                        .map(content -> Map.entry(name, content)));
    }

    @Provide
    Arbitrary<byte[]> archives() throws IOException {
        Path sample = new RawWorkbook().save(Files.createTempFile("fuzz", null));
        byte[] bytes = Files.readAllBytes(sample);
        Files.delete(sample);
        return Damage.to(List.of(bytes), "PK\1\2", "PK\3\4", "PK\5\6", "PK\6\7", "\0", "\177");
    }

    private void assertReadOrRefused() {
        for (Readers reader : Readers.values()) {
            CAP.check(() -> assertThat(reader.status(file)).isIn(200, 400, 413));
        }
    }
}
