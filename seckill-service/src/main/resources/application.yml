spring:
  application.name: seckill-service
  config.import:
    - classpath:seckill-service-defaults.yml
    - classpath:seckill-kafka-defaults.yml
    - classpath:seckill-redis-defaults.yml
  web.resources.add-mappings: false
  # An audit asks for thousands of purchases at a time.
  http.codecs.max-in-memory-size: 4MB
seckill.required:
  - seckill.internal-secret
  - seckill.redis.url
  - seckill.kafka.servers
  - seckill.services.stock
