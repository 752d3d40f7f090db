package io.seckill.stock.file;

import static io.seckill.stock.file.RawWorkbook.BOOK;
import static io.seckill.stock.file.RawWorkbook.SHEET;
import static io.seckill.stock.file.RawWorkbook.STYLES;
import static io.seckill.stock.file.RawWorkbook.TEXTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.seckill.common.wire.request.Limits;
import io.seckill.fixture.fuzz.Cap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FileLimitsTest {
    private static final Cap CAP = new Cap(100_000_000, Duration.ofSeconds(20));

    /** Rows are read and dropped one by one, so what they allocate says nothing of the memory held. */
    private static final Cap TIME_ONLY = new Cap(Long.MAX_VALUE, CAP.cpuTime());

    private static final String TEXT_CELL = "<row><c t=\"inlineStr\"><is><t>";
    private static final String TEXT_CELL_END = "</t></is></c></row>";
    private static final String CSV = "buyerId,sku,name,price\n7,hat,Hat,1\n";

    @TempDir
    Path folder;

    static Stream<Arguments> workbooks() {
        RawWorkbook manyParts = new RawWorkbook();
        for (int n = 0; n < 40_000; n++) {
            manyParts.replace("xl/media/" + n, new byte[0]);
        }
        return Stream.of(
                arguments("a row of 4,000,000 cells", 413, with(SHEET, "<row>", "<c><v>1</v></c>", 4_000, "</row>")),
                arguments("one cell again and again", 413, with(SHEET, "<row>", "<c r=\"A3\"/>", 100, "</row>")),
                arguments("a far-away cell", 413, with(SHEET, "<row><c r=\"ZZZZZZ3\"><v>1</v></c></row>")),
                arguments("a long text", 413, with(SHEET, TEXT_CELL, "a".repeat(60), 1_000, TEXT_CELL_END)),
                arguments("a text of many pieces", 413, with(SHEET, TEXT_CELL, "a<!---->", 200, TEXT_CELL_END)),
                arguments("a long shared text", 413, with(TEXTS, "<si><t>", "a", 20_000, "</t></si>")),
                arguments("a long attribute", 413, with(SHEET, "<row x=\"", "a".repeat(60), 1_000, "\"/>")),
                arguments("a long name", 413, with(SHEET, "<", "a", 20_000, "/>")),
                arguments("a long comment", 413, with(BOOK, "<!--", "a", 20_000, "-->")),
                arguments("huge styles", 413, with(STYLES, "", "<xf numFmtId=\"1\"/>", 2_000, "")),
                arguments("many sheets", 413, with(BOOK, "", "<sheet name=\"x\" r:id=\"a\"/>", 100, "")),
                arguments("many parts", 413, manyParts),
                arguments("deep nesting", 400, with(SHEET, "", "<a>", 5_000, "")),
                arguments("many names", 400, new RawWorkbook().with(SHEET, "", n -> "<a" + n + "/>", 100_000, "")),
                arguments("a text that is not there", 400, with(SHEET, "<row><c t=\"s\"><v>2000000000</v></c></row>")),
                arguments("a huge exponent", 400, with(SHEET, "<row><c><v>1E+2147483647</v></c></row>")),
                arguments("a long number", 400, with(SHEET, "<row><c><v>1", "0", 90, "</v></c></row>")),
                arguments("a row above the header", 400, with(SHEET, "<row r=\"1\"><c><v>7</v></c></row>")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("workbooks")
    void aWorkbookThatWouldFillTheHeapIsRefused(String what, int status, RawWorkbook workbook) {
        assertAnswer(workbook.save(folder.resolve("file")), status, CAP);
    }

    @Test
    void emptyRowsHaveALimit() throws IOException {
        assertAnswer(with(SHEET, "", "<row/>", 5_001, "").save(folder.resolve("file")), 413, TIME_ONLY);
        assertAnswer(csv(CSV + "\n".repeat(5_000_000)), 413, TIME_ONLY);
    }

    @Test
    void aSharedTextCountsEachTimeThatItIsUsed() {
        String row = "<row><c><v>7</v></c><c/><c t=\"s\"><v>5</v></c></row>";
        Path file = with(SHEET, "", row, 100, "")
                .with(TEXTS, "<si><t>", "a", 90, "</t></si>")
                .save(folder.resolve("file"));

        assertAnswer(file, 413, TIME_ONLY);
    }

    @Test
    void aPartThatIsLargerThanItSaysIsNotUnpacked() throws IOException {
        Path file = with(STYLES, "", "<xf/>", 8_000, "").save(folder.resolve("file"));
        byte[] bytes = Files.readAllBytes(file);
        int nameInDirectory = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf(STYLES);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(nameInDirectory - 22, 1_000);

        assertAnswer(Files.write(file, bytes), 400, CAP);
    }

    @Test
    void aRowOfTextHasTheSameLimits() throws IOException {
        for (String row : List.of(
                "a,".repeat(4_000_000),
                ",".repeat(4_000_000),
                "a,".repeat(1_001),
                "a".repeat(8_000_000),
                "8,cap," + "a".repeat(100_000),
                "8,cap," + "a".repeat(60_000) + "," + "a".repeat(60_000))) {
            assertAnswer(csv(CSV + row), 413, CAP);
        }
        assertAnswer(csv(CSV + "8,cap,Cap,1" + ",".repeat(16_380)), 200, CAP);
    }

    @Test
    void longCellsTakeNoQuadraticTime() throws IOException {
        String title = "\"a" + " ".repeat(99_000) + "\n\n\na\"\n";
        String accents = "a" + "\u0301".repeat(49_000) + "\u0316".repeat(49_000) + "\n";

        assertAnswer(csv(title.repeat(20)), 400, TIME_ONLY);
        assertAnswer(csv(accents.repeat(20)), 400, TIME_ONLY);
    }

    @Test
    void formulasAndFormattedEmptyCellsAreNoObstacle() {
        Path file = new RawWorkbook()
                .with(
                        SHEET,
                        "",
                        n -> "<row><c><f t=\"array\" ref=\"A" + (n + 3) + "\">B1</f><v>" + n
                                + "</v></c><c r=\"XFD1\" s=\"1\"/></row>",
                        100_000,
                        "")
                .save(folder.resolve("file"));

        TIME_ONLY.check(() -> assertThat(Readers.LIST.status(file)).isEqualTo(200));
    }

    @Test
    void aWorkbookWithTheLongestListLoads() throws IOException {
        int more = Limits.LIST_ROWS - 1;
        Path file = new RawWorkbook()
                .with(TEXTS, "", n -> "<si><t>member-" + n + "</t></si>", more, "")
                .with(SHEET, "", n -> "<row><c t=\"s\"><v>" + (n + 5) + "</v></c></row>", more, "")
                .save(folder.resolve("file"));
        AtomicInteger count = new AtomicInteger();
        List<String> some = new ArrayList<>();

        new ListFile(file, new ReadOptions(null, null, null)).read(id -> {
            if (count.getAndIncrement() % more == 0) {
                some.add(id);
            }
        });

        assertThat(count).hasValue(Limits.LIST_ROWS);
        assertThat(some).containsExactly("00042", "member-" + (more - 1));
    }

    @Test
    void aWorkbookWithTheMostProductsLoadsWhateverItsOtherColumnsHold() throws IOException {
        String description = "<c t=\"inlineStr\"><is><t>" + "a".repeat(2_000) + "</t></is></c>";
        Path file = new RawWorkbook()
                .with(
                        SHEET,
                        "",
                        n -> "<row>" + description + "<c><v>" + n + "</v></c><c t=\"s\"><v>4</v></c></row>",
                        Limits.PRODUCT_ROWS - 1,
                        "")
                .save(folder.resolve("file"));

        assertThat(new ProductFile(file, Readers.options(null, "")).rows())
                .hasSize(Limits.PRODUCT_ROWS)
                .allMatch(row -> row.name(null).equals("帽子"));
    }

    private static RawWorkbook with(String part, String xml) {
        return new RawWorkbook().with(part, xml);
    }

    private static RawWorkbook with(String part, String before, String repeated, int thousands, String after) {
        return new RawWorkbook().with(part, before, repeated, thousands, after);
    }

    private Path csv(String text) throws IOException {
        return Files.writeString(folder.resolve("file"), text);
    }

    private static void assertAnswer(Path file, int status, Cap cap) {
        for (Readers reader : Readers.values()) {
            cap.check(() -> assertThat(reader.status(file)).as("%s", reader).isEqualTo(status));
        }
    }
}
