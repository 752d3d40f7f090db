package io.seckill.common.plumbing.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LiteralTest {
    @Test
    void aTextCanNeverBeReadAsSqlOrAsAMappersParameter() {
        assertThat(Literal.list(List.of("'); --", "#{x}\\", "张")))
                .hasToString("(x'27293b202d2d',x'237b787d5c',x'e5bca0')");
    }

    @Test
    void rowsHoldNumbersTimesAndNulls() {
        assertThat(Literal.rows(List.of(1, 2), n -> Arrays.asList(n, null, true, Instant.ofEpochMilli(n))))
                .hasToString("(1,null,true,'1970-01-01T00:00:00.001'),(2,null,true,'1970-01-01T00:00:00.002')");
    }

    @Test
    void anyOtherTypeIsRefused() {
        assertThatThrownBy(() -> Literal.of(List.of("1 OR 1"))).hasMessageContaining("no literal for");
    }
}
