package io.seckill.common.plumbing.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MySqlErrorsTest {
    @ParameterizedTest
    @CsvSource({"INSERT, true", "UPDATE, true", "SELECT, false"})
    void onlyAMissingRightToWriteIsARefusedWrite(String command, boolean refused) {
        SQLException denied = new SQLException(command + " command denied to user 'stock'", "42000", 1142);

        assertThat(MySqlErrors.refusesWrites(new IllegalStateException(denied))).isEqualTo(refused);
    }

    @ParameterizedTest
    @CsvSource({"orders, true", "/tmp/#sql1a_2b_0, false"})
    void aFullTemporaryTableIsNoRefusedWrite(String table, boolean refused) {
        assertThat(MySqlErrors.refusesWrites(new SQLException("The table '" + table + "' is full", "HY000", 1114)))
                .isEqualTo(refused);
    }
}
