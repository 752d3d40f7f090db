package io.seckill.gateway.upstream;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SessionSettingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shop.example/me  | ''      | /id     | a=/a      | 1 | URL
            ''               | ''      | /id     | a=/a      | 1 | URL
            https://shop/me  | X Token | /id     | a=/a      | 1 | HEADER
            https://shop/me  | ''      | ''      | a=/a      | 1 | BUYER
            https://shop/me  | ''      | data.id | a=/a      | 1 | BUYER
            https://shop/me  | ''      | /id     | a         | 1 | CLAIMS
            https://shop/me  | ''      | /id     | exp=/a    | 1 | CLAIMS
            https://shop/me  | ''      | /id     | a=/a,a=/b | 1 | CLAIMS
            https://shop/me  | ''      | /id     | a=/a      | 0 | RATE
            """)
    void aWrongSettingIsNamed(String url, String header, String buyer, String claims, int rate, String name) {
        assertThatThrownBy(() -> new SessionSettings(url, header, buyer, List.of(claims.split(",", -1)), rate))
                .hasMessageStartingWith("SECKILL_SESSION_" + name);
    }
}
