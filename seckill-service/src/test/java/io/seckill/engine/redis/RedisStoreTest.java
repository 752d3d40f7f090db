package io.seckill.engine.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.ProblemException;
import io.seckill.engine.rebuild.StopScript;
import io.seckill.fixture.servers.Servers;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;

class RedisStoreTest {
    @Test
    void aRequestThatComesWhileTheServiceShutsDownGets503() {
        LettuceConnectionFactory connections =
                new LettuceConnectionFactory(LettuceConnectionFactory.createRedisConfiguration(Servers.redisUrl()));
        connections.start();
        RedisStore redis = new RedisStore(new ReactiveStringRedisTemplate(connections), Clock.systemUTC());
        ShardKeys shard = ShardKeys.of("stopping", 1, 1, false).get(0);
        try {
            assertThat(redis.head("stopping").block().isOpen()).isFalse();

            connections.stop();

            assertThat(List.of(redis.head("stopping"), new StopScript().run(redis, shard)))
                    .allSatisfy(call -> assertThatThrownBy(call::block)
                            .isInstanceOfSatisfying(
                                    ProblemException.class,
                                    refusal ->
                                            assertThat(refusal.problem().code()).isEqualTo(Code.UNAVAILABLE)));
        } finally {
            connections.destroy();
        }
    }
}
