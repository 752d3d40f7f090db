package io.seckill.stock.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.wire.problem.ProblemException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListFileTest {
    private static final List<String> IDS = List.of("007", "张三", "a,b", "123456789012345678");
    private static final ReadOptions NONE = new ReadOptions(null, null, null);

    @TempDir
    Path folder;

    static Stream<Arguments> savedFiles() {
        List<String> texts = List.of(
                "007\n张三\n\"a,b\"\n123456789012345678",
                "buyerId\r\n007\r\n\r\n 张三\u00A0\r\n\"a,b\"\r\n007\r\n123456789012345678\r\n",
                "id\r=\"007\"\r张三\r\"a,b\"\r123456789012345678\r",
                "007;;\n;;\n张三;;\na,b;;\n123456789012345678;;\n",
                "Members, spring 2027\n\nName;User_ID;Note\nAnn;007;\"two\nlines\"\n;张三\nCy;a,b;5\" tall\nName;User_ID;Note\nDi;123456789012345678;\n;;\n",
                "会员名单\t\n姓名\t用户ID\n安\t007\n三\t张三\n西\ta,b\n迪\t\"123456789012345678\"\n",
                "sep=,\n\"user_id\",\"buyer id\"\n1,007\n2,张三\n3,\"a,b\"\n4,123456789012345678\n");
        return texts.stream()
                .flatMap(text -> Stream.of("UTF-8", "UTF-16LE", "UTF-16BE", "GB18030")
                        .flatMap(charset -> (charset.startsWith("UTF") ? Stream.of("", "\uFEFF") : Stream.of(""))
                                .map(bom -> Arguments.of(charset, bom + text))));
    }

    @ParameterizedTest
    @MethodSource("savedFiles")
    void eachWayOfSavingGivesTheSameList(String charset, String text) throws IOException {
        byte[] file = text.getBytes(Charset.forName(charset));
        if (charset.equals("UTF-8") || text.startsWith("\uFEFF")) {
            assertThat(read(file)).containsExactlyElementsOf(IDS);
        } else {
            assertThatThrownBy(() -> read(file)).hasMessageContaining("charset=");
        }
        assertThat(read(file, new ReadOptions(Charset.forName(charset), null, null)))
                .containsExactlyElementsOf(IDS);
    }

    static Stream<Arguments> badFiles() {
        return Stream.of(
                Arguments.of("name,email\nAnn,a@example.com\n", "Line 1 has several columns"),
                Arguments.of("1\n2\n3;4\n", "Line 3 has several columns"),
                Arguments.of("buyerId,Buyer ID\n1,2\n", "Line 1 has several columns headed"),
                Arguments.of("buyerId\n1\n\n1.2E+17\n", "Line 4 has '1.2E+17'"),
                Arguments.of("buyerId;name\n1,23457E+17;Ann\n", "Line 2 has '1,23457E+17'"),
                Arguments.of("buyerId\n#N/A\n", "Line 2 has '#N/A'"),
                Arguments.of("name,buyerId\nAnn,1\nBo,\n", "Line 3 has no buyer id"),
                Arguments.of("name,buyerId\nLi, Ann,1\n", "Line 2 has more columns"),
                Arguments.of("buyerId,name\n1,Ann\n2,\"Bo\n3,Cy\n", "Line 3 starts a row that is not valid CSV"),
                Arguments.of("1\n" + "x".repeat(129), "Line 2 has an id that is longer"),
                Arguments.of("1\n2\n\u00FF\u00FF\n", "Line 3 has bytes"),
                Arguments.of("PK\u0003\u0004rest", "workbook"),
                Arguments.of("name,buyerId\nAnn,1\nTotal,12\n", "Line 3 looks like a row of totals"),
                Arguments.of("\u00D0\u00CF\u0011\u00E0rest", "XLS"),
                Arguments.of("\n,\n", "empty"),
                Arguments.of("1\n".repeat(2_000_001), "2000000 rows"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badFiles")
    void anAmbiguousOrDamagedFileIsRefusedWithItsLineAndCause(String text, String cause) {
        assertThatThrownBy(() -> read(text.getBytes(StandardCharsets.ISO_8859_1)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1001.0", "1001,00", "1,001", "13,800,138,000.00", "1\u00A0001", "1'001", "１００１"})
    void aFormattedNumberIsRefusedWithItsLine(String cell) {
        assertThatThrownBy(() -> read(("buyerId\n7\n\"" + cell + "\"\n").getBytes(UTF_8)))
                .hasMessageContainingAll("Line 3 has '" + cell + "'", "plain digits");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "—", "n/a", "NaN", "NULL", "\\N"})
    void aSignOfAMissingValueIsRefusedWithItsLine(String cell) {
        assertThatThrownBy(() -> read(("buyerId\n" + cell + "\n7\n").getBytes(UTF_8)))
                .hasMessageContainingAll("Line 2 has '" + cell + "'", "missing value");
    }

    @Test
    void aHeaderAloneIsAnEmptyListAndOurOwnExportReadsBack() throws IOException {
        assertThat(read("buyerId\n".getBytes(UTF_8))).isEmpty();
        assertThat(read("\uFEFFid,saleId,buyerId\r\ns_1,s,'+86\r\ns_2,s,'x\r\n".getBytes(UTF_8)))
                .containsExactly("+86", "'x");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Member No\n%s",
                "email\n%s",
                "E-mail address\n%s",
                "username\n%s",
                "会员号\n%s",
                "手机号\n%s",
                "Kundennummer\n%s",
                "Spring members\nID\n%s",
                "VIP\nID\n%s",
                "Members\nID\n%s",
                "Members, spring 2027\n\nID\n%s",
                "春季会员名单\n会员号\n%s",
                "Spring drop\n\nuser\n%s",
                "sep=;\n%s",
                "sep=,\nemail\n%s",
                "# Exported: 2027-01-05\n# Source: CRM\n%s",
                "%sTotal,12\n",
                "%sTotal\n",
                "email\n%sTotal;12\n",
                "会员号\n%s合计：3\n",
                "会员号\n%s共3人\n",
                "buyerId,points\n%sTotal,12\n",
                "buyerId,name\n%sTotal members,12\n",
                "buyerId,name\n%sSum,12\n",
                "%sCount:,12\n",
                "```\n%s```\n",
                "```csv\nbuyerId\n%sTotal: 3\n```\n"
            })
    void whatStandsAroundTheIdsNamesNoBuyer(String file) throws IOException {
        assertThat(read(file.formatted("007\nalice\n张三\n").getBytes(UTF_8))).containsExactly("007", "alice", "张三");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "alice,bob,user,carol",
                "Müller,1001",
                "Ann Lee,Bo Li",
                "bob,Total,total recall,carol",
                "bob,sum,count",
                "#1001,#1002",
                "nan,Nan,-1,10.5,10.100.200.250,123 456 789",
                "auth0|1,auth0|2",
                "+86 138 0000 0001,13800000002"
            })
    void idsThatResembleHeadingsOrTotalsStayIds(String ids) throws IOException {
        assertThat(read(ids.replace(',', '\n').getBytes(UTF_8))).containsExactly(ids.split(",", -1));
    }

    @Test
    void aDeclaredCharsetIsObeyedAndARefusalNamesThatOption() throws IOException {
        Charset western = Charset.forName("windows-1252");
        byte[] inTheIds = "buyerId\nMüller\n".getBytes(western);
        byte[] inTheNames = "name,buyerId\nAndré,7\n".getBytes(western);
        ReadOptions declared = new ReadOptions(western, null, null);

        assertThat(read(inTheIds, declared)).containsExactly("Müller");
        assertThat(read(inTheNames, declared)).containsExactly("7");
        assertThat(read("\uFEFFbuyerId\nMüller\n".getBytes(UTF_8), declared)).containsExactly("Müller");
        assertThatThrownBy(() -> read(inTheIds)).hasMessageContainingAll("Line 2", "charset=");
        assertThatThrownBy(() -> read(inTheNames)).hasMessageContainingAll("Line 2", "charset=");
        assertThatThrownBy(() -> read(inTheIds, new ReadOptions(UTF_8, null, null)))
                .hasMessageContaining("Line 2 has bytes that are not text in UTF-8.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '/',
            value = {
                "Member No,Name/Member No",
                "Member No;Name/member_no",
                "email,name/email",
                "会员号,姓名/会员号",
                "Kunde|Ort/Kunde",
                "Member No,Name/1",
                "会员号\t姓名/1"
            })
    void amongSeveralColumnsTheUploaderChooses(String header, String column) throws IOException {
        String separator = header.replaceAll("[^,;|\t]", "");
        byte[] file = ("Members\n\n" + header + "\n007" + separator + "Ann\n8" + separator + "Bo\n").getBytes(UTF_8);

        assertThat(read(file, new ReadOptions(null, column, null))).containsExactly("007", "8");
        if (!separator.equals("|")) {
            assertThatThrownBy(() -> read(file)).hasMessageContainingAll("Line 3", "?column=");
        }
    }

    @Test
    void aColumnIsChosenByNumberWithoutAHeaderAndOverAKnownOne() throws IOException {
        assertThat(read("Ann,7\nBo,8\n".getBytes(UTF_8), new ReadOptions(null, "2", null)))
                .containsExactly("7", "8");
        assertThat(read("buyerId,email\n7,a@example.com\n".getBytes(UTF_8), new ReadOptions(null, "email", null)))
                .containsExactly("a@example.com");
        for (String missing : List.of("3", "0", "phone")) {
            assertThatThrownBy(() -> read("id,name\n7,Ann\n".getBytes(UTF_8), new ReadOptions(null, missing, null)))
                    .hasMessageContainingAll("has no column", missing, "'id', 'name'");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Tessera\n", "Spring report\n\n", "Numéro de client\n", "1\n2\nID\n"})
    void aFirstRowThatMayBeEitherIsRefusedUntilTheUploaderSays(String top) throws IOException {
        byte[] file = (top + "1001\n1002\n1003\n").getBytes(UTF_8);

        assertThatThrownBy(() -> read(file)).hasMessageContainingAll("?header=true", "?header=false");
        assertThat(read(file, new ReadOptions(null, null, true))).containsExactly("1001", "1002", "1003");
        assertThat(read(file, new ReadOptions(null, null, false)))
                .startsWith(top.strip().split("\n", -1))
                .endsWith("1003");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '/', textBlock = """
            Loyalty card / AB-1001,AB-1002
            Loyalty card / AB-1001
            loyalty_ref  / AB-1001,AB-1002
            会员卡       / a@example.com,b@example.com
            alice        / 1001,1002,1003
            Ann Lee      / bob,carol
            """)
    void wordsAboveIdsOfAnotherShapeAreAskedAbout(String first, String rest) throws IOException {
        byte[] file = (first + "," + rest).replace(',', '\n').getBytes(UTF_8);

        assertThatThrownBy(() -> read(file)).hasMessageContainingAll("Line 1 has '" + first, "?header=true");
        assertThat(read(file, new ReadOptions(null, null, true))).containsExactly(rest.split(",", -1));
        assertThat(read(file, new ReadOptions(null, null, false)))
                .startsWith(first)
                .endsWith(rest.split(",", -1));
    }

    @Test
    void aPreviewCountsEachIdOnceAndShowsWhatIsLeftOut() throws IOException {
        assertThat(Preview.of(
                        file("Members\nname;user id\nAnn;7\nBo;8\nAnn;7\nTotal;\n".getBytes(UTF_8), NONE),
                        Stream.of("8", "9")))
                .isEqualTo(new Preview(
                        2,
                        "user id",
                        "UTF-8",
                        List.of("7", "8"),
                        true,
                        List.of("name", "user id"),
                        List.of(new Preview.Skipped(1, "Members"), new Preview.Skipped(6, "Total")),
                        1));
        assertThat(Preview.of(file("7\n".getBytes(UTF_8), NONE), Stream.of()).column())
                .isEqualTo(1);
    }

    private ListFile file(byte[] bytes, ReadOptions options) throws IOException {
        return new ListFile(Files.write(folder.resolve("list.csv"), bytes), options);
    }

    private Set<String> read(byte[] bytes) throws IOException {
        return read(bytes, NONE);
    }

    private Set<String> read(byte[] bytes, ReadOptions options) throws IOException {
        Set<String> ids = new LinkedHashSet<>();
        file(bytes, options).read(ids::add);
        return ids;
    }
}
