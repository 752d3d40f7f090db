package io.seckill.baselines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.context.annotation.Primary;
import org.springframework.context.annotation.Profile;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.connection.stream.Consumer;
import org.springframework.data.redis.connection.stream.MapRecord;
import org.springframework.data.redis.connection.stream.ReadOffset;
import org.springframework.data.redis.connection.stream.StreamOffset;
import org.springframework.data.redis.connection.stream.StreamReadOptions;
import org.springframework.data.redis.core.StreamOperations;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;

/** The design that tutorials such as hm-dianping teach: a Lua script, a Redis Stream, and one consumer that stores order by order. */
@Component
@Primary
@Profile("tutorial")
class Tutorial implements Design, ApplicationRunner {
    private static final String STREAM = "baseline:orders";
    private static final String GROUP = "store";

    private final RedisScript<Long> script;
    private final StringRedisTemplate redis;
    private final Synchronous storing;

    Tutorial(StringRedisTemplate redis, Synchronous storing) throws IOException {
        this.script = RedisScript.of(new ClassPathResource("tutorial.lua").getContentAsString(UTF_8), Long.class);
        this.redis = redis;
        this.storing = storing;
        redis.delete(STREAM);
        redis.opsForStream().createGroup(STREAM, GROUP);
    }

    @Override
    public void open(String saleId, int stock) {
        redis.opsForStream().trim(STREAM, 0);
        redis.opsForValue().set("baseline:stock:" + saleId, Integer.toString(stock));
    }

    @Override
    public OptionalLong buy(String saleId, String buyerId) {
        long orderId = requireNonNull(redis.opsForValue().increment("baseline:order-ids"));
        long taken = redis.execute(
                script,
                List.of("baseline:stock:" + saleId, "baseline:buyers:" + saleId, STREAM),
                saleId,
                buyerId,
                Long.toString(orderId));
        return taken == 1 ? OptionalLong.of(orderId) : OptionalLong.empty();
    }

    /** The consumer. */
    @Override
    @SuppressWarnings("unchecked")
    public void run(ApplicationArguments arguments) {
        StreamOperations<String, String, String> stream = redis.opsForStream();
        StreamReadOptions one = StreamReadOptions.empty().count(1);
        Consumer reader = Consumer.from(GROUP, "only");
        StreamOffset<String> next = StreamOffset.create(STREAM, ReadOffset.lastConsumed());
        boolean idle = true;
        while (!Thread.currentThread().isInterrupted()) {
            // A blocking read opens a connection of its own, so it is used only when there is nothing to do.
            List<MapRecord<String, String, String>> records =
                    requireNonNull(stream.read(reader, idle ? one.block(Duration.ofSeconds(2)) : one, next));
            idle = records.isEmpty();
            for (MapRecord<String, String, String> record : records) {
                Map<String, String> order = record.getValue();
                storing.store(
                        Long.parseLong(order.get("order")),
                        requireNonNull(order.get("sale")),
                        requireNonNull(order.get("buyer")));
                stream.acknowledge(GROUP, record);
            }
        }
    }
}
