groups:
  - name: seckill
    rules:
      - alert: SeckillServiceDown
        expr: |
          absent(seckill_running{application="gateway-service"}) or
          absent(seckill_running{application="seckill-service"}) or
          absent(seckill_running{application="stock-service"}) or
          absent(seckill_running{application="order-service"})
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "No copy of {{ $labels.application }} is running."
          runbook_url: "docs/runbook.md#seckillservicedown"
      - alert: SeckillServerAway
        expr: min by (dependency) (seckill_dependency_up) == 0
        for: 30s
        labels: {severity: critical}
        annotations:
          summary: "A service cannot reach {{ $labels.dependency }}."
          runbook_url: "docs/runbook.md#seckillserveraway"
      - alert: SeckillDatabaseNotWritable
        # A copy that is unready gets no requests, and so has gaps between its refusals.
        expr: min(min_over_time(seckill_database_writable[1m])) == 0
        for: 90s
        labels: {severity: critical}
        annotations:
          summary: "MySQL takes no writes: its disk is full, or it is read-only."
          runbook_url: "docs/runbook.md#seckilldatabasenotwritable"
      - alert: SeckillClockWrong
        # A copy reads one node of a Redis Cluster at a time.
        expr: |
          max by (clock) (max_over_time(seckill_clock_offset_seconds[1m])) > 2 or
          min by (clock) (min_over_time(seckill_clock_offset_seconds[1m])) < -2
        labels: {severity: warning}
        annotations:
          summary: "The clock of {{ $labels.clock }} disagrees with the others."
          runbook_url: "docs/runbook.md#seckillclockwrong"
      - alert: SeckillPurchasesFailing
        expr: |
          sum(rate(seckill_gateway_refusals_total{code=~"UNAVAILABLE|INTERNAL"}[1m]))
          + sum(rate(seckill_purchases_total{answer=~"UNAVAILABLE|INTERNAL"}[1m])) > 1
        for: 30s
        labels: {severity: critical}
        annotations:
          summary: "Purchases are being answered with 5xx."
          runbook_url: "docs/runbook.md#seckillpurchasesfailing"
      - alert: SeckillOutboxStuck
        expr: max(seckill_outbox_age_seconds) > 10
        for: 15s
        labels: {severity: critical}
        annotations:
          summary: "Purchases have been waiting for Kafka for more than 10 s."
          runbook_url: "docs/runbook.md#seckilloutboxstuck"
      - alert: SeckillConsumerBehind
        expr: max by (group) (seckill_consumer_overdue_records) > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.group }} has been more than 5 s behind for a minute."
          runbook_url: "docs/runbook.md#seckillconsumerbehind"
      - alert: SeckillOrdersSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(seckill_order_delay_seconds_bucket[2m]))) > 10
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "Accepted purchases take more than 10 s to become orders."
          runbook_url: "docs/runbook.md#seckillordersslow"
      - alert: SeckillHoldsOverdue
        expr: max by (stage) (seckill_overdue_holds) > 0
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "Units that should be on offer again are still {{ $labels.stage }}."
          runbook_url: "docs/runbook.md#seckillholdsoverdue"
      - alert: SeckillCorrectionUnfinished
        expr: max(seckill_unfinished_voids) > 0 or max(seckill_unfinished_erasures) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "A void or an erasure has not finished for ten minutes."
          runbook_url: "docs/runbook.md#seckillcorrectionunfinished"
      - alert: SeckillDrawUnfinished
        expr: max(seckill_unfinished_draws) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A raffle has not been drawn for five minutes."
          runbook_url: "docs/runbook.md#seckilldrawunfinished"
      - alert: SeckillSaleRebuilt
        expr: sum by (cause) (increase(seckill_rebuilds_total{cause=~"MISSING|REJECTED|DIFFERENT"}[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "Redis lost data, and a sale was rebuilt ({{ $labels.cause }})."
          runbook_url: "docs/runbook.md#seckillsalerebuilt"
      - alert: SeckillAuditDifferences
        expr: sum(increase(seckill_audit_differences_total[10m])) > 0
        labels: {severity: critical}
        annotations:
          summary: "An audit has found differences."
          runbook_url: "docs/runbook.md#seckillauditdifferences"
      - alert: SeckillDeadLetters
        expr: sum(increase(seckill_dead_letters_total[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "A service could not read a Kafka record."
          runbook_url: "docs/runbook.md#seckilldeadletters"
      - alert: SeckillWebhooksBehind
        expr: max(seckill_webhook_backlog{state="pending"}) > 1000
        for: 3m
        labels: {severity: warning}
        annotations:
          summary: "More than 1,000 events wait for a webhook."
          runbook_url: "docs/runbook.md#seckillwebhooksbehind"
      - alert: SeckillWebhooksGivenUp
        expr: max(seckill_webhook_backlog{state="given_up"}) > 0
        labels: {severity: warning}
        annotations:
          summary: "A webhook has failed for a day, and events were given up."
          runbook_url: "docs/runbook.md#seckillwebhooksgivenup"
      - alert: SeckillRefundFailed
        expr: max(seckill_refunds{state="failed"}) > 0
        labels: {severity: critical}
        annotations:
          summary: "A refund has failed at its provider, and its buyer waits for the money."
          runbook_url: "docs/runbook.md#seckillrefundfailed"
      - alert: SeckillRefundPending
        expr: max(seckill_refunds{state="overdue"}) > 0
        labels: {severity: warning}
        annotations:
          summary: "A refund has been pending at its provider for more than an hour."
          runbook_url: "docs/runbook.md#seckillrefundpending"
      - alert: SeckillDisputeOpen
        expr: max(seckill_disputes_open) > 0
        labels: {severity: warning}
        annotations:
          summary: "A payment is disputed, and its provider waits for your answer."
          runbook_url: "docs/runbook.md#seckilldisputeopen"
      - alert: SeckillProviderFailing
        expr: sum by (provider) (rate(seckill_provider_calls_total{outcome="failed"}[2m])) > 0.2 * sum by (provider) (rate(seckill_provider_calls_total[2m])) or sum by (provider) (rate(seckill_checkouts_refused_total[2m])) > 0.05
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "A payment provider fails a fifth of its calls, or refuses checkouts."
          runbook_url: "docs/runbook.md#seckillproviderfailing"
      - alert: SeckillRedisMemory
        expr: max(seckill_redis_memory_ratio) > 0.8
        labels: {severity: critical}
        annotations:
          summary: "Redis has used more than 80% of its memory limit."
          runbook_url: "docs/runbook.md#seckillredismemory"
      - alert: SeckillConnectionsRefused
        expr: sum(increase(seckill_connections_dropped_total{cause="too_many"}[5m])) > 0
        labels: {severity: critical}
        annotations:
          summary: "A gateway has all the connections that it may have, and refuses new ones."
          runbook_url: "docs/runbook.md#seckillconnectionsrefused"
      - alert: SeckillWebhookDisabled
        expr: max(seckill_webhooks_disabled) > 0
        labels: {severity: warning}
        annotations:
          summary: "A receiver has answered 410, and its events wait."
          runbook_url: "docs/runbook.md#seckillwebhookdisabled"
      - alert: SeckillTopicAtRisk
        expr: min by (topic) (seckill_topic_replicas) < 2 or min by (topic) (seckill_topic_min_insync_replicas) < 2
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "Kafka may keep only one copy of {{ $labels.topic }}."
          runbook_url: "docs/runbook.md#seckilltopicatrisk"
      - alert: SeckillTaskFailing
        expr: sum by (task) (increase(seckill_task_failures_total[1m])) > 0
        for: 3m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.task }} has been failing for three minutes."
          runbook_url: "docs/runbook.md#seckilltaskfailing"
      - alert: SeckillRecovering
        expr: max(seckill_recovering) > 0
        labels: {severity: critical}
        annotations:
          summary: "A database has gone back in time, and sales are stopped while it is recovered."
          runbook_url: "docs/runbook.md#seckillrecovering"
      - alert: SeckillSaleNotRecovered
        expr: max(seckill_unrecovered_sales) > 0
        labels: {severity: critical}
        annotations:
          summary: "After a restore, a sale waits for an operator."
          runbook_url: "docs/runbook.md#seckillsalenotrecovered"
