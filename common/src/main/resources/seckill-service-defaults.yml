# Imported by every service. An imported value wins over the importing file's, so no service repeats these keys.
spring:
  main.banner-mode: off
  lifecycle.timeout-per-shutdown-phase: 10s
  cloud.refresh.enabled: false
  task.scheduling.pool.size: 10
spring.jackson:
  # An answer has its fields in the order of its record, and may leave out one that is 0 or false.
  mapper.sort-properties-alphabetically: false
  deserialization.fail-on-null-for-primitives: false
management:
  server.port: 8081
  # It has no authentication. The images open it for probes and Prometheus.
  server.address: 127.0.0.1
  endpoints.web.exposure.include: health, prometheus
  # A service whose dependency is away answers 503 by itself; restarting it would mend nothing.
  health.defaults.enabled: false
  observations.enable.http: false
  observations.enable.tasks.scheduled: false
# A breaker opens after ten failures in a row. At any lower rate, a success could open it on failures from before a restart.
resilience4j.circuitbreaker.configs.default:
  sliding-window-size: 10
  minimum-number-of-calls: 10
  failure-rate-threshold: 100
  wait-duration-in-open-state: 1s
  # By a timer. Otherwise it would go by the machine's clock, and stay open when that is set back.
  automatic-transition-from-open-to-half-open-enabled: true
  permitted-number-of-calls-in-half-open-state: 10
  writable-stack-trace-enabled: false
logging.structured.format.console: ${seckill.log.format:}
spring.autoconfigure.exclude:
  # It would put a filter before every call of a logger, even one that is switched off.
  - org.springframework.boot.micrometer.metrics.autoconfigure.logging.logback.LogbackMetricsAutoConfiguration
  # It times and traces each command to Redis, and throws when one is cancelled too early. Its caller would wait for ever.
  - org.springframework.boot.data.redis.autoconfigure.observation.LettuceObservationAutoConfiguration
