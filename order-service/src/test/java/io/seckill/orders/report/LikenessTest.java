package io.seckill.orders.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.orders.address.Address;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LikenessTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Müllerstraße 1, Flat 2 | MULLERSTRAßE 1 flat 2. | true
            星湖街３２８号 | 星湖街 328 号 | true
            Flat 1-23 | Flat 12-3 | false
            Flat 1-23 | Flat 123 | false
            𠮷田 1 | 𠀋田 1 | false
            """)
    void anAddressIsTheSameHoweverItIsWritten(String one, String other, boolean same) {
        assertThat(Likeness.ofAddress(at("CN", one, null)).equals(Likeness.ofAddress(at("CN", other, null))))
                .isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource({
        "CN, +86 138 0013 8000, 13800138000",
        "CN, １５９００１３８０００, 15900138000",
        "FR, +33 6 12 34 56 78, 612345678",
        "FR, 06.12.34.56.78, 612345678",
        "FR, n/a 0,"
    })
    void aPhoneIsItsLastDigits(String country, String phone, String digits) {
        assertThat(Likeness.ofPhone(at(country, "Here", phone))).isEqualTo(digits);
    }

    private static Address at(String country, String line1, String phone) {
        return new Address("N", phone, country, null, "City", null, line1, null);
    }
}
