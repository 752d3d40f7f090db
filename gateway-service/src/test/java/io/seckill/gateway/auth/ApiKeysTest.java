package io.seckill.gateway.auth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.plumbing.startup.SettingException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApiKeysTest {
    private static final String KEY = "k:".repeat(12);

    @Test
    void aKeyHasItsNameAndRole() {
        ApiKeys keys = new ApiKeys("ops:operator:" + KEY + "1, backend:shop:" + KEY + "2");

        assertThat(keys.identify(KEY + "2")).isEqualTo(new ApiKey("backend", Role.SHOP));
        assertThatThrownBy(() -> keys.identify(KEY)).hasMessageContaining("not a known API key");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "a:admin:%s", "a b:viewer:%s", "a:viewer:short", "a:viewer:%1$s,b:operator:%1$s"})
    void aBadSettingStopsTheStartWithoutPrintingAKey(String setting) {
        assertThatThrownBy(() -> new ApiKeys(setting.formatted(KEY)))
                .isInstanceOf(SettingException.class)
                .hasMessageContaining("SECKILL_API_KEYS")
                .hasMessageNotContaining(KEY);
    }
}
