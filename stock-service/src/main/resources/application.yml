spring:
  application.name: stock-service
  config.import:
    - classpath:seckill-service-defaults.yml
    - classpath:seckill-kafka-defaults.yml
    - classpath:seckill-mysql-defaults.yml
  kafka.consumer.group-id: seckill-stock
# Above the gateway's own limit, so that whatever it passes on fits.
server.max-http-request-header-size: 48KB
seckill.required:
  - seckill.internal-secret
  - seckill.db.url
  - seckill.db.user
  - seckill.db.password
  - seckill.kafka.servers
  - seckill.services.seckill
  - seckill.services.order
