package io.seckill.stock.topic;

import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.request.Page;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
record TopicController(TopicReplication replication) {
    @GetMapping("/admin/v1/topics")
    Page<Topic> topics() {
        if (replication.topics().isEmpty()) {
            throw Code.UNAVAILABLE.exception("Kafka has not answered yet. Send the same request again.");
        }
        return new Page<>(replication.topics(), null);
    }
}
