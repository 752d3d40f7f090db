package io.seckill.engine.redis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class BuyerListScriptTest {
    private final ListKeys keys = new ListKeys(UUID.randomUUID().toString(), "draft");

    @Test
    void aVersionReplacesTheOldOneOnlyWhenItIsWholeAndNewer() {
        assertThat(List.of(
                        run("has", "a"),
                        run("draft", "", "a", "b"),
                        run("has", "a"),
                        run("publish", "5", "2"),
                        run("has", "a")))
                .containsExactly("MISSING", "OK", "MISSING", "OK", "YES");

        assertThat(List.of(
                        run("draft", "", "c"),
                        run("publish", "6", "2"),
                        run("draft", "", "c"),
                        run("publish", "4", "1"),
                        run("has", "c")))
                .containsExactly("OK", "SUPERSEDED", "OK", "SUPERSEDED", "NO");
        assertThat(TestRedis.REDIS.getExpire(keys.all().get(1))).isEqualTo(-1);
    }

    @Test
    void changesCountOnceInOrderAndALostSetIsNotAnEmptyOne() {
        run("draft", "");
        run("publish", "1", "0");
        run("change", "1", "1", "a", "+", "2", "a", "-");
        run("change", "1", "1", "a", "+", "4", "b", "+");
        run("change", "2", "3", "c", "+");

        assertThat(TestRedis.STORE.onList(keys, List.of("head")).block().values())
                .containsExactly("1", "2", "0");
        TestRedis.REDIS.delete(keys.all().get(1));
        assertThat(List.of(run("has", "a"), run("head"))).containsOnly("MISSING");
    }

    private String run(String... arguments) {
        return TestRedis.STORE.onList(keys, List.of(arguments)).block().word();
    }
}
