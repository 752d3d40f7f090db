spring.data.redis:
  url: ${seckill.redis.url}
  timeout: 2s
  connect-timeout: 2s
  repositories.enabled: false
