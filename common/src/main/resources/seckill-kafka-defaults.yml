spring.kafka:
  bootstrap-servers: ${seckill.kafka.servers}
  producer:
    acks: all
    value-serializer: org.apache.kafka.common.serialization.ByteArraySerializer
    batch-size: 64KB
    properties:
      enable.idempotence: true
      linger.ms: 1
      max.block.ms: 2000
      request.timeout.ms: 5000
      delivery.timeout.ms: 15000
      # Above the broker's limit for a record, so that any record that was read fits as a dead letter.
      max.request.size: 2097152
  consumer:
    auto-offset-reset: earliest
    enable-auto-commit: false
    value-deserializer: org.apache.kafka.common.serialization.ByteArrayDeserializer
    max-poll-records: 1000
    # A transaction costs the same for one purchase as for hundreds, so wait briefly for a fuller batch.
    fetch-min-size: 256KB
    fetch-max-wait: 100ms
    heartbeat-interval: 1s
    properties:
      session.timeout.ms: 6000
  listener:
    type: batch
    ack-mode: batch
    # Without it, one refused login or missing right stops a consumer for good.
    auth-exception-retry-interval: 2s
logging.level:
  org.apache.kafka: warn
  org.apache.kafka.clients.NetworkClient: error
  org.springframework.kafka.support.LoggingProducerListener: "off"
