package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ProductFileTest {
    @TempDir
    Path folder;

    static Stream<Arguments> savedFiles() {
        return Stream.of(
                        "sku,name,listPrice,currency,stock\n007,台灯,1299.50,EUR,1200\nb-2,\"Bulb, warm\",9800,JPY,\n",
                        "sku;name;listPrice;currency;stock\r\n007;台灯;1.299,50 €;EUR;1.200\r\n;;;;\r\nb-2;Bulb, warm;¥9.800;JPY;0\r\n",
                        "Spring 2027\n\nStock\tSKU\tProduct name\tList price\tCurrency\n1,200\t007\t 台灯 \t€1,299.50\t\n0\tb-2\tBulb, warm\t9,800\tjpy\n",
                        "货号,名称,原价,库存\n=\"007\",台灯,\"EUR 1 299,5\",1200\nb-2,\"Bulb, warm\",9800円,0\n合计,,,1200\n")
                .flatMap(text -> Stream.of(
                        Arguments.of("UTF-8", text),
                        Arguments.of("UTF-16LE", "\uFEFF" + text),
                        Arguments.of("GB18030", text)));
    }

    @ParameterizedTest
    @MethodSource("savedFiles")
    void eachWayOfSavingGivesTheSameProducts(String charset, String text) throws IOException {
        assertThat(read(
                        text.getBytes(Charset.forName(charset)),
                        charset.startsWith("UTF") ? null : Charset.forName(charset),
                        null))
                .containsExactly("007|台灯|129950|EUR|1200", "b-2|Bulb, warm|9800|JPY|0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b;Bulb;cheap;EUR;1     | which is not an amount in EUR
            b;Bulb;-5;EUR;1        | which is not an amount in EUR
            b;Bulb;$5;EUR;1        | which is not an amount in EUR
            b;Bulb;1,800;EUR;1     | before decimals or between thousands
            b;Bulb;98,50;JPY;1     | JPY has 0 decimals
            b;Bulb;5;EURO;1        | no ISO 4217 code
            b;Bulb;5;;1            | nothing tells its currency
            b;Bulb;5;EUR;1,5       | stock is a whole number
            b;;5;EUR;1             | has no name
            ;Bulb;5;EUR;1          | has no sku
            a;Other;5;EUR;1        | of line 2 again
            b;Bulb;5;EUR;1;more    | more columns than the header
            """)
    void aBadRowIsNamedByItsLine(String row, String cause) {
        byte[] file = ("sku;name;listPrice;currency;stock\na;Lamp;5;EUR;1\n" + row + "\n").getBytes(UTF_8);

        assertThatThrownBy(() -> read(file, null)).hasMessageContainingAll("Line 3 ", cause, "Nothing was changed");
    }

    @Test
    void theUploaderSettlesADoubtfulSeparator() throws IOException {
        byte[] file = "sku;name;listPrice;currency\na;Lamp;1,800;EUR\n".getBytes(UTF_8);

        assertThat(read(file, '.')).containsExactly("a|Lamp|180000|EUR|0");
        assertThat(read(file, ',')).containsExactly("a|Lamp|180|EUR|0");
    }

    @Test
    void aWorkbooksNumbersAreReadAsItShowsThem() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(file, "Test", null)) {
            Worksheet sheet = book.newWorksheet("Products");
            List<String> header = List.of("sku", "name", "List price (USD)", "stock");
            IntStream.range(0, 4).forEach(column -> sheet.value(0, column, header.get(column)));
            sheet.value(1, 0, 4711);
            sheet.value(1, 1, "Lamp");
            sheet.value(1, 2, 0.1 + 0.2);
            sheet.value(1, 3, 5);
        }

        assertThat(read(file.toByteArray(), null)).containsExactly("4711|Lamp|30|USD|5");
    }

    private List<String> read(byte[] content, Character decimalMark) throws IOException {
        return read(content, null, decimalMark);
    }

    private List<String> read(byte[] content, Charset charset, Character decimalMark) throws IOException {
        Path file = Files.write(folder.resolve("products"), content);
        return new ProductFile(file, new ProductFile.Options(charset, null, decimalMark))
                .rows().stream()
                        .map(row -> "%s|%s|%d|%s|%d"
                                .formatted(
                                        row.sku(),
                                        row.name(null),
                                        row.listPrice(row.currency(null), null),
                                        row.currency(null),
                                        row.stock()))
                        .toList();
    }
}
