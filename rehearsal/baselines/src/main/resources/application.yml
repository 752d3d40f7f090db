server.address: 127.0.0.1
server.tomcat.max-keep-alive-requests: -1
logging.level.root: warn
spring:
  main.banner-mode: off
  sql.init.mode: always
  data.redis:
    url: ${seckill.redis.url}
    repositories.enabled: false
  datasource:
    url: ${seckill.db.url}
    username: ${seckill.db.user}
    password: ${seckill.db.password}
    hikari:
      maximum-pool-size: 10
      data-source-properties.useLocalSessionState: true
