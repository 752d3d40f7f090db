spring.data.redis.repositories.enabled: false
