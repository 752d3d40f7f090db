# For trying Seckill, with one node each of Redis, Kafka and MySQL, and generated secrets. A lost volume loses orders.
trial:
  enabled: true

settings:
  SECKILL_KAFKA_PARTITIONS: 2

gateway: &small
  replicas: 1
  autoscaling: {enabled: false}
  resources:
    requests: {cpu: 200m, memory: 768Mi}
    limits: {memory: 768Mi}
seckill: *small
stock: *small
order: *small
