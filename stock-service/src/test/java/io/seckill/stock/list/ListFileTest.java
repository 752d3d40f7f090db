package io.seckill.stock.list;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.problem.ProblemException;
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
import org.junit.jupiter.params.provider.MethodSource;

class ListFileTest {
    private static final List<String> IDS = List.of("007", "张三", "a,b", "123456789012345678");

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
        assertThat(read(text.getBytes(Charset.forName(charset)))).containsExactlyElementsOf(IDS);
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

    @Test
    void aHeaderAloneIsAnEmptyListAndOurOwnExportReadsBack() throws IOException {
        assertThat(read("buyerId\n".getBytes(UTF_8))).isEmpty();
        assertThat(read("\uFEFFid,saleId,buyerId\r\ns_1,s,'+86\r\ns_2,s,'x\r\n".getBytes(UTF_8)))
                .containsExactly("+86", "'x");
    }

    private Set<String> read(byte[] bytes) throws IOException {
        Set<String> ids = new LinkedHashSet<>();
        new ListFile(Files.write(folder.resolve("list.csv"), bytes)).read(ids::add);
        return ids;
    }
}
