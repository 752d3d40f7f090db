global:
  scrape_interval: 5s
  evaluation_interval: 15s
rule_files: [alerts.yaml]
scrape_configs:
  - job_name: seckill
    metrics_path: /actuator/prometheus
    dns_sd_configs:
      - {names: [gateway, seckill, stock, order], type: A, port: 8081, refresh_interval: 10s}
