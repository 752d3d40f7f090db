package io.seckill.common.plumbing.redis;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.plumbing.startup.SettingException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.env.MockEnvironment;

class RedisSettingsTest {
    @ParameterizedTest
    @CsvSource({
        "url, http://:secret@127.0.0.1, SECKILL_REDIS_URL",
        "url, redis://:sec ret@127.0.0.1, SECKILL_REDIS_URL",
        "mode, ring, SECKILL_REDIS_MODE",
        "mode, sentinel, SECKILL_REDIS_SENTINEL_MASTER",
        "one-host, true, SECKILL_REDIS_ONE_HOST",
        "nodes, node, SECKILL_REDIS_NODES",
        "ca-file, missing.pem, SECKILL_REDIS_CA_FILE"
    })
    void aWrongSettingIsNamedAndThePasswordIsNot(String name, String value, String named) {
        MockEnvironment settings = new MockEnvironment()
                .withProperty("seckill.redis.url", "rediss://:secret@127.0.0.1")
                .withProperty("seckill.redis." + name, value);

        assertThatThrownBy(() -> RedisSettings.read(settings))
                .isInstanceOf(SettingException.class)
                .hasMessageContaining(named)
                .hasMessageNotContaining("ret@");
    }
}
