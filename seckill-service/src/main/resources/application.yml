spring:
  application.name: seckill-service
  config.import:
    - classpath:seckill-service-defaults.yml
    - classpath:seckill-kafka-defaults.yml
    - classpath:seckill-redis-defaults.yml
  web.resources.add-mappings: false
  # A full batch of purchases, each with the largest body and headers that a gateway takes.
  http.codecs.max-in-memory-size: 16MB
management.endpoint.health.group.readiness.include: readinessState, redisMemory, clocks
# Above the gateway's own limit, so that whatever it passes on fits.
server.max-http-request-header-size: 48KB
seckill.required:
  - seckill.internal-secret
  - seckill.redis.url
  - seckill.kafka.servers
  - seckill.services.stock
