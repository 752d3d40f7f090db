spring:
  datasource:
    url: ${seckill.db.url}
    username: ${seckill.db.user}
    password: ${seckill.db.password}
    hikari:
      maximum-pool-size: 10
      connection-timeout: 2000
      validation-timeout: 1000
      # No gap locks, and a read after taking a row lock sees what the lock's last holder wrote.
      transaction-isolation: TRANSACTION_READ_COMMITTED
      data-source-properties:
        characterEncoding: UTF-8
        connectionTimeZone: UTC
        socketTimeout: 60000
        useLocalSessionState: true
        cachePrepStmts: true
        prepStmtCacheSize: 200
        prepStmtCacheSqlLimit: 1024
        enableEscapeProcessing: false
  flyway:
    connect-retries: 1000000
    connect-retries-interval: 2s
  # Bodies are read as bytes and parsed strictly, whatever they claim to be.
  mvc.formcontent.filter.enabled: false
  web.resources.add-mappings: false
mybatis.type-handlers-package: io.seckill.common.plumbing.sql
management.endpoint.health.group.readiness.include: readinessState, databaseWrites, clocks
