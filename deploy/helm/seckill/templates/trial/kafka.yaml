{{- define "seckill.trialKafka" }}
env:
  - {name: KAFKA_ADVERTISED_LISTENERS, value: "PLAINTEXT://{{ include "seckill.kafkaServers" . }}"}
  {{- range .Files.Lines "files/kafka.env" }}
  {{- if hasPrefix "KAFKA_" . }}
  {{- $setting := splitn "=" 2 . }}
  - {name: {{ $setting._0 }}, value: {{ quote $setting._1 }}}
  {{- end }}
  {{- end }}
{{- end }}
{{- if .Values.trial.enabled }}
{{- include "seckill.trialServer" (dict "root" . "name" "kafka" "port" 9092 "user" 1000 "memory" "1Gi" "data" "/var/lib/kafka/data"
      "callers" (list "seckill" "stock" "order" "kafka") "container" (include "seckill.trialKafka" .)) }}
{{- end }}
