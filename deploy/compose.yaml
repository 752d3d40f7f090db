# Start it with deploy/compose-up, which builds the images and makes the secrets. See docs/deployment.md.
name: seckill

x-service: &service
  pull_policy: never
  restart: unless-stopped
  mem_limit: 1g
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes: [/tmp]
  stop_grace_period: 40s
  env_file:
    - {path: settings.env, required: false}
  healthcheck:
    # With Bash alone, since a base image need not have curl.
    test:
      - CMD
      - bash
      - -c
      - exec 3<>/dev/tcp/127.0.0.1/8081 && printf 'GET /actuator/health/readiness HTTP/1.0\r\n\r\n' >&3 && grep -q '"UP"' <&3
    interval: 5s
    timeout: 5s
    start_period: 5m

x-wiring: &wiring
  SECKILL_INTERNAL_SECRET: ${SECKILL_INTERNAL_SECRET:?deploy/compose-up makes it}
  SECKILL_SERVICES_SECKILL: dns://seckill:8080
  SECKILL_SERVICES_STOCK: dns://stock:8080
  SECKILL_SERVICES_ORDER: dns://order:8080
  SECKILL_KAFKA_SERVERS: kafka:9092
  SECKILL_KAFKA_PARTITIONS: 2

x-redis: &redis
  SECKILL_REDIS_URL: redis://:${REDIS_PASSWORD:?deploy/compose-up makes it}@redis:6379

x-healthy: &healthy
  condition: service_healthy

services:
  gateway:
    <<: *service
    image: localhost/seckill/gateway-service:0.3.0
    ports: ["${SECKILL_LISTEN:-127.0.0.1:8080}:8080"]
    environment:
      <<: [*wiring, *redis]
      SECKILL_JWT_SECRET: ${SECKILL_JWT_SECRET:?deploy/compose-up makes it}
      SECKILL_API_KEYS: local:operator:${SECKILL_ADMIN_KEY:?deploy/compose-up makes it}${SECKILL_API_KEYS:+,$SECKILL_API_KEYS}
    depends_on: {redis: *healthy}

  seckill:
    <<: *service
    image: localhost/seckill/seckill-service:0.3.0
    environment:
      <<: [*wiring, *redis]
    depends_on: {redis: *healthy, kafka: *healthy}

  stock:
    <<: *service
    image: localhost/seckill/stock-service:0.3.0
    environment:
      <<: *wiring
      SECKILL_DB_URL: jdbc:mysql://mysql:3306/seckill_stock
      SECKILL_DB_USER: seckill_stock
      SECKILL_DB_PASSWORD: ${STOCK_DB_PASSWORD:?deploy/compose-up makes it}
    depends_on: {mysql: *healthy, kafka: *healthy}

  order:
    <<: *service
    image: localhost/seckill/order-service:0.3.0
    env_file:
      - {path: settings.env, required: false}
      - {path: payments.env, required: false}
    environment:
      <<: *wiring
      SECKILL_DB_URL: jdbc:mysql://mysql:3306/seckill_orders
      SECKILL_DB_USER: seckill_orders
      SECKILL_DB_PASSWORD: ${ORDER_DB_PASSWORD:?deploy/compose-up makes it}
    depends_on: {mysql: *healthy, kafka: *healthy}

  redis:
    image: redis:7.4
    restart: unless-stopped
    command: [--requirepass, "${REDIS_PASSWORD}", --appendonly, "yes", --save, "", --maxmemory-policy, noeviction]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: ["redis:/data"]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 1m

  kafka:
    image: apache/kafka:4.2.2
    restart: unless-stopped
    env_file: helm/seckill/files/kafka.env
    environment:
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      # Kafka's own tools would start a JVM for each check.
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/9092"]
      interval: 5s
      start_period: 2m

  mysql:
    image: mysql:8.4
    restart: unless-stopped
    command: [--skip-log-bin, --innodb-buffer-pool-size=512M, --innodb-redo-log-capacity=512M]
    environment:
      MYSQL_ROOT_PASSWORD: ${MYSQL_ROOT_PASSWORD:?deploy/compose-up makes it}
      STOCK_DB_PASSWORD: ${STOCK_DB_PASSWORD}
      ORDER_DB_PASSWORD: ${ORDER_DB_PASSWORD}
    volumes:
      - mysql:/var/lib/mysql
      - ./helm/seckill/files/databases.sh:/docker-entrypoint-initdb.d/databases.sh:ro
    healthcheck:
      # Over TCP, which the server does not offer while it sets itself up.
      test: [CMD, mysqladmin, ping, --host=127.0.0.1, --silent]
      interval: 5s
      start_period: 5m

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    volumes:
      - prometheus:/prometheus
      - ./monitoring/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./helm/seckill/files/alerts.yaml:/etc/prometheus/alerts.yaml:ro
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:9090/-/ready"]
      interval: 5s
      start_period: 1m

  grafana:
    profiles: [monitoring]
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?deploy/compose-up makes it}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/seckill/dashboard.json
    volumes:
      - grafana:/var/lib/grafana
      - ./monitoring/grafana-datasource.yaml:/etc/grafana/provisioning/datasources/seckill.yaml:ro
      - ./helm/seckill/files/dashboard.json:/etc/grafana/seckill/dashboard.json:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]
      interval: 5s
      start_period: 2m
    depends_on: {prometheus: *healthy}

volumes: {redis: {}, kafka: {}, mysql: {}, prometheus: {}, grafana: {}}
