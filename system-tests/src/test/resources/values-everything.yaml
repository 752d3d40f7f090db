image: {repository: registry.example.com/seckill, tag: "1.10", pullSecrets: [registry]}
caSecret: authorities
redis: {mode: sentinel, nodes: ["b:26379", "c:26379"], sentinelMaster: sale, caFile: redis.pem}
kafka: {caFile: kafka.pem, saslMechanism: SCRAM-SHA-512}
settings: {SECKILL_WARM_UP_SECONDS: 60, SECKILL_TRACING_SAMPLE_RATE: 0.001}
gateway:
  settings: {SECKILL_WARM_UP_SECONDS: 0, SECKILL_LIMITS_ADDRESS_BURST: 2000000, SECKILL_PAGES_SHOP_NAME: "鞋店: #1 \"shoes\""}
  javaOptions: -XX:+UseG1GC
  podAnnotations: {team: shop}
  nodeSelector: {pool: sale}
  tolerations: [{key: sale, operator: Exists}]
keda:
  enabled: true
  sales:
    - {start: "50 9 1 3 *", end: "0 11 1 3 *", timezone: Asia/Shanghai, replicas: {gateway: 12, order: 4}}
ingress:
  enabled: true
  className: public
  host: sale.example.com
  tlsSecret: sale-tls
  operator: {enabled: true, className: internal, host: console.example.com, annotations: {team: shop}}
networkPolicy:
  gatewayFrom: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ingress}}}]
monitoring: {prometheusOperator: true, dashboard: true, labels: {release: metrics}, docsUrl: "https://wiki.example.com/seckill"}
