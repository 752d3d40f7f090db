package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.stock.file.ProductFile.Reason;
import io.seckill.stock.file.ProductFile.Skipped;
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
import org.junit.jupiter.params.provider.ValueSource;

class ProductFileTest {
    @TempDir
    Path folder;

    static Stream<Arguments> savedFiles() {
        return Stream.of(
                        "sku,name,listPrice,currency,stock\n007,台灯,1299.50,EUR,1200\nb-2,\"Bulb, warm\",9800,JPY,0\n",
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
                        ""))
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
            b:2;Bulb;5;EUR;1       | one must be 1 to 64
            b;Bulb;5;EUR;-1        | not a number of units
            b;Bulb;5;EUR;100.000   | before decimals or between thousands
            b;Bulb;5元;;1          | nothing tells its currency
            a;Other;5;EUR;1        | of line 2 again
            b;Bulb;5;EUR;1;more    | more columns than the header
            b;Bulb;5.0001;EUR;1    | EUR has 2 decimals
            b;Bulb;5;EUR;          | Say ?stock=0
            """)
    void aBadRowIsNamedByItsLine(String row, String cause) {
        byte[] file = ("sku;name;listPrice;currency;stock\na;Lamp;5;EUR;1\n" + row + "\n").getBytes(UTF_8);

        assertThatThrownBy(() -> read(file, "")).hasMessageContainingAll("Line 3 ", cause, "Nothing was changed");
    }

    @Test
    void theUploaderSettlesADoubtfulSeparator() throws IOException {
        byte[] file = "sku;name;listPrice;currency\na;Lamp;1,800;EUR\n".getBytes(UTF_8);

        assertThat(read(file, "decimal=point&stock=0")).containsExactly("a|Lamp|180000|EUR|0");
        assertThat(read(file, "decimal=comma&stock=0")).containsExactly("a|Lamp|180|EUR|0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Handle,Title,Body (HTML),Option1 Value,Option2 Value,Variant SKU,Variant Inventory Qty,Variant Price,Variant Compare At Price,Image Src,Name (product.metafields.custom.name)",
                "URL handle,Title,Description,Option1 value,Option2 value,SKU,Inventory quantity,Price,Compare-at price,Product image URL,Price / International"
            })
    void shopifysExportLoadsAsItIs(String header) throws IOException {
        ProductFile file = open((header + "\n" + """
                tee,Tee,"<p>Soft,
                and light</p>",S/M,Red,TEE S/M,5,20.00,25.00,a.jpg,
                tee,,,L,Red,'4160,-2,21.00,,,
                tee,,,XL,Red,,1,21.00,,,
                tee,,,,,,,,,b.jpg,
                cap,Cap,,Default Title,,cap,,9.50,,,
                bag,Bag,,Small,,bag,1,30.00,,,
                bag,,,Large,,bag,2,35.00,,,
                pin,Pin,,Default Title,,Pin #1,3,2.00,,,
                """).getBytes(UTF_8), null, "currency=USD&stock=0");

        assertThat(products(file))
                .containsExactly(
                        "TEE S/M|Tee - S/M / Red|2000|USD|5", "4160|Tee - L / Red|2100|USD|0", "cap|Cap|950|USD|0");
        assertThat(file.skipped())
                .containsExactly(
                        new Skipped(5, "Tee - XL / Red", Reason.NO_SKU),
                        new Skipped(6, "Tee", Reason.NO_SKU),
                        new Skipped(8, "bag", Reason.REPEATED_SKU),
                        new Skipped(9, "bag", Reason.REPEATED_SKU),
                        new Skipped(10, "Pin #1", Reason.INVALID_SKU));
    }

    @Test
    void wooCommercesExportLoadsAsItIs() throws IOException {
        ProductFile file = open("""
                ID,Type,SKU,Name,"In stock?",Stock,"Weight (kg)","Sale price","Regular price",Parent
                1,variable,tee,Tee,1,,.5,,,
                2,variation,tee-s,"Tee - S",1,5,,18,20,tee
                3,variation,tee-m,"Tee - M",1,parent,,,20.5,tee
                4,simple,cap,Cap,backorder,'-3,,,9,
                5,simple,,Pin,1,,,,2,
                """.getBytes(UTF_8), null, "currency=EUR&stock=7");

        assertThat(products(file))
                .containsExactly("tee-s|Tee - S|2000|EUR|5", "tee-m|Tee - M|2050|EUR|7", "cap|Cap|900|EUR|0");
        assertThat(file.skipped())
                .containsExactly(new Skipped(2, "tee", Reason.NO_PRICE), new Skipped(6, "Pin", Reason.NO_SKU));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Handle,Variant SKU,Title,Variant Price,Variant Inventory Qty", "ID,SKU,Name,Regular price,Stock"
            })
    void aShopsExportLosesOnlyTheRowsWithAValueThatWeCannotTake(String header) throws IOException {
        String longest = "😀".repeat(200);
        ProductFile file = open((header + "\n" + """
                1,cap,Cap,9.50,1
                2,exact,Exact,16.6667,1
                3,doubtful,Doubtful,19.999,1
                4,zeros,Zeros,20.5000,1
                5,free,Free,on request,1
                6,nameless,,5,1
                7,longest,%1$s,5,1
                8,wordy,%1$s😀,5,1
                9,cloth,Cloth,5,2.5
                """.formatted(longest)).getBytes(UTF_8), null, "currency=USD");

        assertThat(products(file))
                .containsExactly("cap|Cap|950|USD|1", "zeros|Zeros|2050|USD|1", "longest|" + longest + "|500|USD|1");
        assertThat(file.skipped())
                .containsExactly(
                        new Skipped(3, "exact", Reason.INVALID_PRICE),
                        new Skipped(4, "doubtful", Reason.INVALID_PRICE),
                        new Skipped(6, "free", Reason.INVALID_PRICE),
                        new Skipped(7, "nameless", Reason.NO_NAME),
                        new Skipped(9, "wordy", Reason.INVALID_NAME),
                        new Skipped(10, "cloth", Reason.INVALID_STOCK));
        assertThat(file.skippedCount()).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a,Hut,5,1     | b,Cap,5,      | Say ?stock=
            a,Hut,5,1     | b,Cap,1.800,1 | Say ?decimal=
            a,Hut,0.001,1 | b,Cap,0.002,1 | USD has 2 decimals
            """)
    void aShopsExportIsStillRefusedForADoubtOrIfNoRowIsLeft(String one, String other, String cause) {
        byte[] file = ("SKU,Name,Regular price,Stock\n" + one + "\n" + other).getBytes(UTF_8);

        assertThatThrownBy(() -> read(file, "currency=USD")).hasMessageContainingAll("Line 3 ", cause);
    }

    @Test
    void aTranslatedExportLoadsOnceItIsMapped() throws IOException {
        ProductFile file = open(
                "Artikelnummer,Name,Lager,Regulärer Preis\ntee,Tee,,\ntee-s,Tee - S,5,20\n".getBytes(UTF_8),
                null,
                "currency=EUR&skuColumn=1&stockColumn=3&listPriceColumn=4");

        assertThat(products(file)).containsExactly("tee-s|Tee - S|2000|EUR|5");
        assertThat(file.skipped()).containsExactly(new Skipped(2, "tee", Reason.NO_PRICE));
    }

    @Test
    void aFileWhoseRowsAreAllLeftOutIsRefused() {
        byte[] file = "Handle,Title,Variant SKU,Variant Price\nring,Ring,,5\n".getBytes(UTF_8);

        assertThatThrownBy(() -> open(file, null, "currency=USD"))
                .hasMessageContainingAll("no row with a valid sku", "?skuColumn=");
    }

    @Test
    void rowsWithoutASkuAreAllCountedAndTheFirstAreNamed() throws IOException {
        ProductFile file = open(("sku,name\n" + ",Lamp\n".repeat(1_500) + "a,Hut").getBytes(UTF_8), null, "");

        assertThat(file.skippedCount()).isEqualTo(1_500);
        assertThat(file.skipped()).hasSize(1_000).startsWith(new Skipped(2, "Lamp", Reason.NO_SKU));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Nr;Ware;Preis;Lager          | a;Hut;9,50;4    | skuColumn       | skuColumn=nr&nameColumn=Ware&listPriceColumn=Preis&stockColumn=Lager | 950 EUR 4
            Nr;Ware;Preis;Lager          | a;Hut;9,50;4    | skuColumn       | skuColumn=1&nameColumn=2&listPriceColumn=3&stockColumn=4 | 950 EUR 4
            sku;name;Preis;stock         | a;Hut;9;4       | listPriceColumn | listPriceColumn=3 | 900 EUR 4
            sku;name;price;Price;stock   | a;Hut;9;8;4     | listPriceColumn | listPriceColumn=Price | 800 EUR 4
            sku;name;price               | a;Hut;9         | stock           | stock=12          | 900 EUR 12
            sku;name;price;stock         | a;Hut;9;        | stock           | stock=0           | 900 EUR 0
            sku;name;Regular price;stock | a;Hut;9;parent  | stock           | stock=3           | 900 EUR 3
            sku;name;price;stock         | a;Hut;9;100.000 | decimal         | decimal=point     | 900 EUR 100
            sku;name;price;stock         | a;Hut;9;100.000 | decimal         | decimal=comma     | 900 EUR 100000
            sku;name;Price (cents);stock | a;Hut;1999;4    | priceUnit       | priceUnit=minor   | 1999 EUR 4
            sku;name;Price (net);stock   | a;Hut;19;4      | priceUnit       | priceUnit=major   | 1900 EUR 4
            """)
    void aRefusalNamesTheOptionThatSettlesIt(String header, String row, String option, String query, String values)
            throws IOException {
        byte[] file = (header + "\n" + row).getBytes(UTF_8);

        assertThatThrownBy(() -> read(file, "currency=EUR")).hasMessageContaining("Say ?" + option + "=");
        assertThat(read(file, "currency=EUR&" + query)).containsExactly("a|Hut|" + values.replace(' ', '|'));
    }

    @Test
    void aMappedColumnGetsNoBenefitOfTheDoubt() {
        String mapped = "currency=EUR&stock=1&skuColumn=1&nameColumn=2&listPriceColumn=";

        assertThatThrownBy(() -> read("a,b,price_cents\na,Hut,1999".getBytes(UTF_8), mapped + 3))
                .hasMessageContaining("?priceUnit=");
        assertThatThrownBy(() -> read("a,Hut,19.99\nb,Cap,5".getBytes(UTF_8), mapped + 3))
                .hasMessageContaining("Line 1 is no header");
        assertThatThrownBy(() -> read("sku,name,price\na,Hut,5".getBytes(UTF_8), mapped + 4))
                .hasMessageContaining("has no column for the listPrice");
    }

    @ParameterizedTest
    @CsvSource({
        "price,1200元,TWD,TWD",
        "价格（元）,1200,CNY,CNY",
        "price,$1200,CAD,CAD",
        "price,€1200,USD,EUR",
        "Price (GBP),1200,USD,GBP"
    })
    void theUploadersCurrencyHoldsUnlessTheFileNamesAnother(String heading, String price, String said, String currency)
            throws IOException {
        assertThat(read(("sku,name,stock," + heading + "\na,Hut,1," + price).getBytes(UTF_8), "currency=" + said))
                .containsExactly("a|Hut|120000|" + currency + "|1");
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

        assertThat(read(file.toByteArray(), "")).containsExactly("4711|Lamp|30|USD|5");
    }

    private List<String> read(byte[] content, String query) throws IOException {
        return read(content, null, query);
    }

    private List<String> read(byte[] content, Charset charset, String query) throws IOException {
        return products(open(content, charset, query));
    }

    private ProductFile open(byte[] content, Charset charset, String query) throws IOException {
        return new ProductFile(Files.write(folder.resolve("products"), content), Readers.options(charset, query));
    }

    private static List<String> products(ProductFile file) {
        return file.convert(row -> "%s|%s|%d|%s|%d"
                .formatted(
                        row.sku(),
                        row.name(null),
                        row.listPrice(row.currency(null), null),
                        row.currency(null),
                        row.stock()));
    }
}
