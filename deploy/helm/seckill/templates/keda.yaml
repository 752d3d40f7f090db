{{- if .Values.keda.enabled }}
{{- $kafka := .Values.kafka }}
{{- $authenticates := or $kafka.saslMechanism $kafka.caFile }}
{{- range $service := include "seckill.services" . | splitList " " }}
{{- with (get $.Values $service).autoscaling }}
{{- if .enabled }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "seckill.metadata" (list $ $service) | nindent 2 }}
spec:
  scaleTargetRef: {name: {{ include "seckill.nameOf" (list $ $service) }}}
  minReplicaCount: {{ .minReplicas }}
  maxReplicaCount: {{ .maxReplicas }}
  advanced:
    horizontalPodAutoscalerConfig:
      {{- include "seckill.scalingBehavior" (list $ $service) | nindent 6 }}
  triggers:
    - type: cpu
      metricType: Utilization
      metadata: {value: {{ quote .cpuPercent }}}
    {{- with get (dict "stock" (list "seckill-stock" "seckill.purchases.v1") "order" (list "seckill-orders" "seckill.verdicts.v1")) $service }}
    - type: kafka
      metadata:
        bootstrapServers: {{ include "seckill.kafkaServers" $ | quote }}
        consumerGroup: {{ first . }}
        topic: {{ last . }}
        lagThreshold: {{ $.Values.keda.lagPerCopy | int64 | quote }}
        offsetResetPolicy: earliest
        tls: {{ ternary "enable" "disable" (or $kafka.tls (not (empty $kafka.caFile))) }}
        sasl: {{ get (dict "" "none" "PLAIN" "plaintext" "SCRAM-SHA-256" "scram_sha256" "SCRAM-SHA-512" "scram_sha512") $kafka.saslMechanism }}
      {{- if $authenticates }}
      authenticationRef: {name: {{ include "seckill.nameOf" (list $ "kafka") }}}
      {{- end }}
    {{- end }}
    {{- $most := .maxReplicas }}
    {{- range $sale := $.Values.keda.sales }}
    {{- with get $sale.replicas $service }}
    {{- if gt (int .) (int $most) }}
    {{- fail (printf "keda.sales asks for %v copies of %s, and %s.autoscaling.maxReplicas is %v." . $service $service $most) }}
    {{- end }}
    - type: cron
      metadata:
        start: {{ quote $sale.start }}
        end: {{ quote $sale.end }}
        timezone: {{ quote $sale.timezone }}
        desiredReplicas: {{ quote . }}
    {{- end }}
    {{- end }}
{{- end }}
{{- end }}
{{- end }}
{{- if $authenticates }}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  {{- include "seckill.metadata" (list . "kafka") | nindent 2 }}
spec:
  secretTargetRef:
    {{- if $kafka.saslMechanism }}
    - {parameter: username, name: {{ include "seckill.secret" . | quote }}, key: SECKILL_KAFKA_USER}
    - {parameter: password, name: {{ include "seckill.secret" . | quote }}, key: SECKILL_KAFKA_PASSWORD}
    {{- end }}
    {{- with $kafka.caFile }}
    - {parameter: ca, name: {{ quote $.Values.caSecret }}, key: {{ quote . }}}
    {{- end }}
{{- end }}
{{- end }}
