{{- range $service := include "seckill.services" . | splitList " " }}
{{- with (get $.Values $service).autoscaling }}
{{- if and .enabled (not $.Values.keda.enabled) }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "seckill.metadata" (list $ $service) | nindent 2 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ include "seckill.nameOf" (list $ $service) }}}
  minReplicas: {{ .minReplicas }}
  maxReplicas: {{ .maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ .cpuPercent }}}
  # A warm copy is worth keeping for the next wave.
  behavior:
    scaleDown: {stabilizationWindowSeconds: 900}
{{- end }}
{{- end }}
{{- end }}
