spring:
  application.name: seckill-service
  config.import:
    - classpath:seckill-service-defaults.yml
    - classpath:seckill-kafka-defaults.yml
    - classpath:seckill-redis-defaults.yml
  web.resources.add-mappings: false
seckill.required:
  - seckill.internal-secret
  - seckill.redis.url
  - seckill.kafka.servers
  - seckill.services.stock
