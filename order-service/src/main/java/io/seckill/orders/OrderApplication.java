package io.seckill.orders;

import io.seckill.common.client.SeckillClient;
import io.seckill.common.plumbing.journal.Journal;
import io.seckill.common.plumbing.kafka.EventConsuming;
import io.seckill.common.plumbing.restore.Recovery;
import io.seckill.common.plumbing.servlet.ServletService;
import io.seckill.common.plumbing.sql.MySqlTime;
import io.seckill.common.plumbing.time.OtherClocks;
import io.seckill.common.warmup.WarmUp;
import io.seckill.common.warmup.WarmUpStatus;
import io.seckill.common.wire.event.Topics;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.cloud.openfeign.EnableFeignClients;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

@SpringBootApplication(proxyBeanMethods = false)
@EnableFeignClients(clients = SeckillClient.class)
@Import({WarmUp.class, WarmUpStatus.class, ServletService.class, EventConsuming.class, Recovery.class})
public class OrderApplication {
    public static void main(String[] args) {
        SpringApplication.run(OrderApplication.class, args);
    }

    @Bean
    OtherClocks otherClocks(MySqlTime mysql, SeckillClient seckill) {
        return new OtherClocks("order", "order-mysql", mysql, seckill::clocks);
    }

    @Bean
    Journal.Topic journalTopic() {
        return new Journal.Topic(Topics.ORDER_EVENTS, "feed");
    }
}
