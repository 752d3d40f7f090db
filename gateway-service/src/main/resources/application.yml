spring:
  application.name: gateway-service
  config.import:
    - classpath:seckill-service-defaults.yml
    - classpath:seckill-redis-defaults.yml
  web.resources.add-mappings: false
  cloud.gateway.server.webflux:
    metrics.enabled: false
    observability.enabled: false
    httpclient:
      connect-timeout: 1000
      # Above the 2 s that a purchase may wait for Kafka.
      response-timeout: 5s
      pool:
        type: fixed
        max-connections: ${seckill.limits.in-flight}
        acquire-timeout: 1000
        max-idle-time: 20s
        # Behind one address, as in Kubernetes, only a new connection can reach a new copy.
        max-life-time: 60s
# Boot would believe anybody's X-Forwarded-For on Kubernetes; ClientAddresses believes only the configured proxies.
server.forward-headers-strategy: none
# For a long captcha response beside a token and cookies. The other services take more, so all that is passed on fits.
server.max-http-request-header-size: 32KB
seckill:
  required:
    - seckill.internal-secret
    - seckill.jwt.secret|seckill.jwt.jwks-url|seckill.session.url
    - seckill.api-keys
    - seckill.redis.url
    - seckill.services.seckill
    - seckill.services.stock
    - seckill.services.order
  limits:
    buyer-rate: 10
    buyer-burst: 20
    address-rate: 1000
    address-burst: 2000
    in-flight: 1000
    held: 5000
    connections: 20000
    request-seconds: 20
    # Above the 60 s for which most load balancers reuse a connection.
    idle-seconds: 75
    block-after: 1000
    block-seconds: 600
    # Loopback and the private ranges, from which no buyer on the internet can connect.
    trusted-proxies: "127.0.0.0/8,10.0.0.0/8,100.64.0.0/10,172.16.0.0/12,192.168.0.0/16,::1,fc00::/7"
logging.level:
  org.springframework.cloud.gateway.route: warn
  reactor.netty.http.client.HttpClientConnect: error
  # It warns of each malformed request, with which anyone could fill a disk.
  reactor.netty.http.server.HttpServerOperations: error
