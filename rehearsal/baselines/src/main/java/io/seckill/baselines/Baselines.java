package io.seckill.baselines;

import java.net.URI;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.annotation.Bean;

/** Runs one baseline on loopback: {@code synchronous}, {@code tutorial} or {@code ceiling}. None is meant for production. */
@SpringBootApplication(proxyBeanMethods = false)
public class Baselines {
    public static void main(String[] args) throws InterruptedException {
        if (args[0].equals("ceiling")) {
            new Ceiling(new Tokens(System.getenv("SECKILL_JWT_SECRET")))
                    .serve(Integer.parseInt(System.getenv("SERVER_PORT")));
        } else {
            new SpringApplicationBuilder(Baselines.class).profiles(args[0]).run();
        }
    }

    @Bean
    RedissonClient redisson(@Value("${seckill.redis.url}") URI url) {
        Config config = new Config();
        config.useSingleServer().setAddress("redis://" + url.getHost() + ':' + url.getPort());
        config.setPassword(url.getUserInfo().split(":", 2)[1]);
        return Redisson.create(config);
    }
}
