package io.seckill.common.wire.request;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListQueryTest {
    @Property(tries = 100, seed = "7")
    void pagingGivesEveryRowOnce(@ForAll @IntRange(max = 60) int size, @ForAll @IntRange(min = 1, max = 20) int limit) {
        List<Long> rows = LongStream.rangeClosed(1, size).boxed().toList();
        List<Long> seen = new ArrayList<>();
        String cursor = "";
        while (cursor != null) {
            ListQuery query = new ListQuery(Map.of("limit", List.of("" + limit), "cursor", List.of(cursor)));
            Page<Long> page = query.page(
                    rows.stream()
                            .filter(row -> row > query.afterNumber())
                            .limit(query.rowsToFetch())
                            .toList(),
                    row -> row);
            assertThat(page.items()).hasSize(Math.min(limit, size - seen.size()));
            seen.addAll(page.items());
            cursor = page.next();
        }
        assertThat(seen).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource({
        "limit, 0",
        "limit, 1001",
        "limit, ten",
        "limit, 99999999999999999999",
        "cursor, !",
        "cursor, YWJj",
        "saleid, a"
    })
    void aBadParameterIsNamed(String name, String value) {
        assertThatThrownBy(() -> new ListQuery(Map.of(name, List.of(value)), "saleId").afterNumber())
                .hasMessageStartingWith("The parameter '" + name + "'");
    }
}
