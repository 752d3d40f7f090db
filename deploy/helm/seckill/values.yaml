# docs/deployment.md explains these, and docs/configuration.md what goes under "settings".

image:
  # Where you have pushed the four images, such as registry.example.com/seckill.
  repository: localhost/seckill
  # By default the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# A Secret with SECKILL_INTERNAL_SECRET, SECKILL_API_KEYS, SECKILL_REDIS_URL, STOCK_DB_PASSWORD and ORDER_DB_PASSWORD;
# and, as you need them, SECKILL_JWT_SECRET, SECKILL_KAFKA_USER, SECKILL_KAFKA_PASSWORD,
# SECKILL_REDIS_SENTINEL_PASSWORD, SECKILL_CAPTCHA_SECRET, SECKILL_OIDC_CLIENT_SECRET, and during a rotation
# SECKILL_INTERNAL_SECRET_PREVIOUS and SECKILL_JWT_SECRET_PREVIOUS. For payments, which order-service alone gets:
# SECKILL_STRIPE_SECRET_KEY, SECKILL_STRIPE_WEBHOOK_SECRET, SECKILL_ALIPAY_PRIVATE_KEY, SECKILL_WECHAT_PRIVATE_KEY
# and SECKILL_WECHAT_API_V3_KEY.
existingSecret: seckill

# A Secret with PEM certificates to trust. Its keys appear as files in /etc/seckill/ca.
caSecret: ""

redis:
  mode: standalone
  # More nodes or sentinels than the one in the URL, as host:port.
  nodes: []
  sentinelMaster: ""
  # A key of caSecret.
  caFile: ""

kafka:
  servers: kafka:9092
  tls: false
  # A key of caSecret.
  caFile: ""
  # Empty for no SASL; or PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512.
  saslMechanism: ""

mysql:
  stock:
    url: jdbc:mysql://mysql:3306/seckill_stock
    user: seckill_stock
  order:
    url: jdbc:mysql://mysql:3306/seckill_orders
    user: seckill_orders

# Whose X-Forwarded-For counts. Without your Ingress controller here, all buyers would share one address's rate limit.
trustedProxies: [127.0.0.0/8, 10.0.0.0/8, 100.64.0.0/10, 172.16.0.0/12, 192.168.0.0/16, "::1", "fc00::/7"]

# More environment variables for all four services. Each service has "settings" of its own too, which win.
# Put an id in quotes: YAML rounds a long number, and reads one that begins with 0 as octal.
settings: {}

# Each service also takes javaOptions, podAnnotations, nodeSelector, tolerations and affinity.
# Its heap is half of its memory limit. There is no CPU limit, because throttling would strike in a sale's first second.
gateway:
  # Only without autoscaling.
  replicas: 2
  autoscaling: {enabled: true, minReplicas: 2, maxReplicas: 20, cpuPercent: 60}
  resources:
    requests: {cpu: 1, memory: 1Gi}
    limits: {memory: 1Gi}
  settings: {}
seckill:
  replicas: 2
  autoscaling: {enabled: true, minReplicas: 2, maxReplicas: 10, cpuPercent: 60}
  resources:
    requests: {cpu: 1, memory: 1Gi}
    limits: {memory: 1Gi}
  settings: {}
stock:
  replicas: 2
  # Copies beyond Kafka's partitions, by default 12, would consume nothing.
  autoscaling: {enabled: true, minReplicas: 2, maxReplicas: 4, cpuPercent: 70}
  resources:
    requests: {cpu: 1, memory: 1Gi}
    limits: {memory: 1Gi}
  settings: {}
order:
  replicas: 2
  autoscaling: {enabled: true, minReplicas: 2, maxReplicas: 6, cpuPercent: 70}
  resources:
    requests: {cpu: 1, memory: 1Gi}
    limits: {memory: 1Gi}
  settings: {}

# KEDA's ScaledObjects in place of the HorizontalPodAutoscalers, with the same bounds and CPU targets.
keda:
  enabled: false
  # Unconsumed records for each copy of stock and order.
  lagPerCopy: 5000
  # Copies to have ready for a sale. Times are in cron's form; start 15 minutes early.
  #   - {start: "45 9 1 3 *", end: "0 11 1 3 *", timezone: Asia/Shanghai, replicas: {gateway: 12, seckill: 4}}
  sales: []

ingress:
  # The storefront and the buyers' routes.
  enabled: false
  className: ""
  host: ""
  tlsSecret: ""
  annotations: {}
  # The console and /admin/v1, on an Ingress of their own, so that it can be an internal one.
  operator:
    enabled: false
    className: ""
    host: ""
    tlsSecret: ""
    annotations: {}

networkPolicy:
  enabled: true
  # Who may call the gateway, as NetworkPolicy peers. Empty for anyone.
  gatewayFrom: []
  # Who may read the metrics. Empty for nobody.
  metricsFrom:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: monitoring}

monitoring:
  # A PodMonitor and a PrometheusRule, for the Prometheus Operator.
  prometheusOperator: false
  # A ConfigMap that Grafana's sidecar picks up.
  dashboard: false
  # For all three, such as the "release" that your Prometheus selects by.
  labels: {}
  # Where your people read the docs folder, for the alerts' links.
  docsUrl: docs

# Any image with sh and curl. It runs "helm test", and stops the old copies before an upgrade.
test:
  image: curlimages/curl:8.11.1

# See values-trial.yaml.
trial:
  enabled: false
  images:
    redis: redis:7.4
    kafka: apache/kafka:4.2.2
    mysql: mysql:8.4
  storage: 5Gi
