# promtool test rules alerts-test.yaml. In each case all is well for five minutes, and then the trouble starts.
rule_files: [alerts.yaml]
evaluation_interval: 15s
tests:
  - interval: 15s
    input_series:
      - {series: 'seckill_running{application="gateway-service"}', values: 1x40}
      - {series: 'seckill_running{application="seckill-service"}', values: 1x40}
      - {series: 'seckill_running{application="stock-service"}', values: 1x40}
      - {series: 'seckill_running{application="order-service"}', values: 1x19 stale}
    alert_rule_test:
      - {alertname: SeckillServiceDown, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillServiceDown
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical, application: order-service}
            exp_annotations:
              summary: "No copy of order-service is running."
              runbook_url: "docs/runbook.md#seckillservicedown"
  - interval: 15s
    input_series:
      - {series: 'seckill_dependency_up{dependency="redis",pod="a"}', values: 1x19 0x20}
      - {series: 'seckill_dependency_up{dependency="redis",pod="b"}', values: 1x40}
    alert_rule_test:
      - {alertname: SeckillServerAway, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillServerAway
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical, dependency: redis}
            exp_annotations:
              summary: "A service cannot reach redis."
              runbook_url: "docs/runbook.md#seckillserveraway"
  - interval: 15s
    input_series:
      # The short refusal of a failover, and then a full disk that refuses a write now and then.
      - {series: 'seckill_database_writable{pod="a"}', values: 1x7 0 1x10 0 1 1 0 1 1 0 1 1 0 1 1 0 1 1 0 1 1 0}
      - {series: 'seckill_database_writable{pod="b"}', values: 1x40}
    alert_rule_test:
      - {alertname: SeckillDatabaseNotWritable, eval_time: 2m45s, exp_alerts: []}
      - {alertname: SeckillDatabaseNotWritable, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillDatabaseNotWritable
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "MySQL takes no writes: its disk is full, or it is read-only."
              runbook_url: "docs/runbook.md#seckilldatabasenotwritable"
  - interval: 15s
    input_series:
      - {series: 'seckill_clock_offset_seconds{clock="redis"}', values: 0x9 300 0x30}
      - {series: 'seckill_clock_offset_seconds{clock="order"}', values: 1.5x19 -300x20}
    alert_rule_test:
      - {alertname: SeckillClockWrong, eval_time: 2m, exp_alerts: []}
      - alertname: SeckillClockWrong
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, clock: redis}
            exp_annotations:
              summary: "The clock of redis disagrees with the others."
              runbook_url: "docs/runbook.md#seckillclockwrong"
      - alertname: SeckillClockWrong
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning, clock: order}
            exp_annotations:
              summary: "The clock of order disagrees with the others."
              runbook_url: "docs/runbook.md#seckillclockwrong"
  - interval: 15s
    input_series:
      - {series: 'seckill_gateway_refusals_total{code="SOLD_OUT"}', values: 0+90000x40}
      - {series: 'seckill_gateway_refusals_total{code="UNAVAILABLE"}', values: 0x40}
      - {series: 'seckill_purchases_total{answer="UNAVAILABLE"}', values: 0x19 100+100x20}
    alert_rule_test:
      - {alertname: SeckillPurchasesFailing, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillPurchasesFailing
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "Purchases are being answered with 5xx."
              runbook_url: "docs/runbook.md#seckillpurchasesfailing"
  - interval: 15s
    input_series:
      - {series: 'seckill_outbox_age_seconds{pod="a"}', values: 2x19 15+15x20}
      - {series: 'seckill_outbox_age_seconds{pod="b"}', values: 0x40}
    alert_rule_test:
      - {alertname: SeckillOutboxStuck, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillOutboxStuck
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "Purchases have been waiting for Kafka for more than 10 s."
              runbook_url: "docs/runbook.md#seckilloutboxstuck"
  - interval: 15s
    input_series:
      - {series: 'seckill_consumer_overdue_records{group="seckill-stock",topic="a"}', values: 0x15 9000x2 0 3x20}
      - {series: 'seckill_consumer_overdue_records{group="seckill-orders",topic="a"}', values: 0x40}
    alert_rule_test:
      - {alertname: SeckillConsumerBehind, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillConsumerBehind
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical, group: seckill-stock}
            exp_annotations:
              summary: "seckill-stock has been more than 5 s behind for a minute."
              runbook_url: "docs/runbook.md#seckillconsumerbehind"
  - interval: 15s
    input_series:
      - {series: 'seckill_order_delay_seconds_bucket{le="10.0"}', values: 0+100x19 1900x20}
      - {series: 'seckill_order_delay_seconds_bucket{le="30.0"}', values: 0+100x40}
      - {series: 'seckill_order_delay_seconds_bucket{le="+Inf"}', values: 0+100x40}
    alert_rule_test:
      - {alertname: SeckillOrdersSlow, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillOrdersSlow
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "Accepted purchases take more than 10 s to become orders."
              runbook_url: "docs/runbook.md#seckillordersslow"
  - interval: 15s
    input_series:
      - {series: 'seckill_overdue_holds{stage="unreleased"}', values: 0x15 900x2 0 5x20}
    alert_rule_test:
      - {alertname: SeckillHoldsOverdue, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillHoldsOverdue
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning, stage: unreleased}
            exp_annotations:
              summary: "Units that should be on offer again are still unreleased."
              runbook_url: "docs/runbook.md#seckillholdsoverdue"
  - interval: 15s
    input_series:
      - {series: 'seckill_rebuilds_total{cause="REQUESTED"}', values: 0+1x40}
      - {series: 'seckill_rebuilds_total{cause="MISSING"}', values: 0x19 1x20}
    alert_rule_test:
      - {alertname: SeckillSaleRebuilt, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillSaleRebuilt
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning, cause: MISSING}
            exp_annotations:
              summary: "Redis lost data, and a sale was rebuilt (MISSING)."
              runbook_url: "docs/runbook.md#seckillsalerebuilt"
  - interval: 15s
    input_series:
      - {series: 'seckill_audit_differences_total', values: 3x19 4x20}
    alert_rule_test:
      - {alertname: SeckillAuditDifferences, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillAuditDifferences
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "An audit has found differences."
              runbook_url: "docs/runbook.md#seckillauditdifferences"
  - interval: 15s
    input_series:
      - {series: 'seckill_dead_letters_total', values: 0x19 1x20}
    alert_rule_test:
      - {alertname: SeckillDeadLetters, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillDeadLetters
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "A service could not read a Kafka record."
              runbook_url: "docs/runbook.md#seckilldeadletters"
  - interval: 15s
    input_series:
      - {series: 'seckill_webhook_backlog{state="pending"}', values: 0x9 9000x5 10x3 2000x20}
    alert_rule_test:
      - {alertname: SeckillWebhooksBehind, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillWebhooksBehind
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "More than 1,000 events wait for a webhook."
              runbook_url: "docs/runbook.md#seckillwebhooksbehind"
  - interval: 15s
    input_series:
      - {series: 'seckill_webhook_backlog{state="pending"}', values: 5x40}
      - {series: 'seckill_webhook_backlog{state="given_up"}', values: 0x19 1x20}
    alert_rule_test:
      - {alertname: SeckillWebhooksGivenUp, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillWebhooksGivenUp
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "A webhook has failed for a day, and events were given up."
              runbook_url: "docs/runbook.md#seckillwebhooksgivenup"
  - interval: 15s
    input_series:
      - {series: 'seckill_redis_memory_ratio', values: 0.5x19 0.9x20}
    alert_rule_test:
      - {alertname: SeckillRedisMemory, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillRedisMemory
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "Redis has used more than 80% of its memory limit."
              runbook_url: "docs/runbook.md#seckillredismemory"
  - interval: 15s
    input_series:
      - {series: 'seckill_connections_dropped_total{cause="too_many"}', values: 0x19 5+5x20}
    alert_rule_test:
      - {alertname: SeckillConnectionsRefused, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillConnectionsRefused
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "A gateway has all the connections that it may have, and refuses new ones."
              runbook_url: "docs/runbook.md#seckillconnectionsrefused"
  - interval: 15s
    input_series:
      - {series: 'seckill_webhooks_disabled', values: 0x19 1x20}
    alert_rule_test:
      - {alertname: SeckillWebhookDisabled, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillWebhookDisabled
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "A receiver has answered 410, and its events wait."
              runbook_url: "docs/runbook.md#seckillwebhookdisabled"
  - interval: 15s
    input_series:
      - {series: 'seckill_topic_replicas{topic="a"}', values: 3x19 1x20}
      - {series: 'seckill_topic_replicas{topic="b"}', values: 3x40}
      - {series: 'seckill_topic_min_insync_replicas{topic="b"}', values: 2x19 1x20}
    alert_rule_test:
      - {alertname: SeckillTopicAtRisk, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillTopicAtRisk
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning, topic: a}
            exp_annotations:
              summary: "Kafka may keep only one copy of a."
              runbook_url: "docs/runbook.md#seckilltopicatrisk"
          - exp_labels: {severity: warning, topic: b}
            exp_annotations:
              summary: "Kafka may keep only one copy of b."
              runbook_url: "docs/runbook.md#seckilltopicatrisk"
  - interval: 15s
    input_series:
      - {series: 'seckill_task_failures_total{task="Expiring orders"}', values: 0 0 9x17 10+4x20}
    alert_rule_test:
      - {alertname: SeckillTaskFailing, eval_time: 3m45s, exp_alerts: []}
      - alertname: SeckillTaskFailing
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning, task: Expiring orders}
            exp_annotations:
              summary: "Expiring orders has been failing for three minutes."
              runbook_url: "docs/runbook.md#seckilltaskfailing"
  - interval: 15s
    input_series:
      - {series: seckill_recovering, values: 0x8 1x4 0x8}
      - {series: seckill_unrecovered_sales, values: 0x13 1x8}
    alert_rule_test:
      - {alertname: SeckillRecovering, eval_time: 1m, exp_alerts: []}
      - alertname: SeckillRecovering
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "A database has gone back in time, and sales are stopped while it is recovered."
              runbook_url: "docs/runbook.md#seckillrecovering"
      - {alertname: SeckillSaleNotRecovered, eval_time: 3m, exp_alerts: []}
      - alertname: SeckillSaleNotRecovered
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "After a restore, a sale waits for an operator."
              runbook_url: "docs/runbook.md#seckillsalenotrecovered"
  - interval: 1m
    input_series:
      - {series: seckill_unfinished_voids, values: 1x5 0x30}
      - {series: seckill_unfinished_erasures, values: 0x15 1x20}
    alert_rule_test:
      - {alertname: SeckillCorrectionUnfinished, eval_time: 12m, exp_alerts: []}
      - alertname: SeckillCorrectionUnfinished
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "A void or an erasure has not finished for ten minutes."
              runbook_url: "docs/runbook.md#seckillcorrectionunfinished"
  - interval: 1m
    input_series:
      - {series: seckill_unfinished_draws, values: 1x1 0x8 1x10}
    alert_rule_test:
      - {alertname: SeckillDrawUnfinished, eval_time: 8m, exp_alerts: []}
      - alertname: SeckillDrawUnfinished
        eval_time: 18m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "A raffle has not been drawn for five minutes."
              runbook_url: "docs/runbook.md#seckilldrawunfinished"
  - interval: 15s
    input_series:
      - {series: 'seckill_refunds{state="failed"}', values: 0x19 1x20}
    alert_rule_test:
      - {alertname: SeckillRefundFailed, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillRefundFailed
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "A refund has failed at its provider, and its buyer waits for the money."
              runbook_url: "docs/runbook.md#seckillrefundfailed"
  - interval: 15s
    input_series:
      - {series: seckill_disputes_open, values: 0x19 1x20}
    alert_rule_test:
      - {alertname: SeckillDisputeOpen, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillDisputeOpen
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "A payment is disputed, and its provider waits for your answer."
              runbook_url: "docs/runbook.md#seckilldisputeopen"
  - interval: 15s
    input_series:
      - {series: 'seckill_refunds{state="pending"}', values: 1x40}
      - {series: 'seckill_refunds{state="overdue"}', values: 0x19 1x20}
    alert_rule_test:
      - {alertname: SeckillRefundPending, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillRefundPending
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: "A refund has been pending at its provider for more than an hour."
              runbook_url: "docs/runbook.md#seckillrefundpending"
  - interval: 15s
    input_series:
      - {series: 'seckill_provider_calls_total{provider="stripe",outcome="answered"}', values: 0+100x40}
      - {series: 'seckill_provider_calls_total{provider="stripe",outcome="failed"}', values: 0+1x19 119+100x20}
    alert_rule_test:
      - {alertname: SeckillProviderFailing, eval_time: 4m45s, exp_alerts: []}
      - alertname: SeckillProviderFailing
        eval_time: 9m
        exp_alerts:
          - exp_labels: {severity: critical, provider: stripe}
            exp_annotations:
              summary: "A payment provider fails a fifth of its calls, or refuses checkouts."
              runbook_url: "docs/runbook.md#seckillproviderfailing"
