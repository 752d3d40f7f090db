{{- range $service := include "seckill.services" . | splitList " " }}
{{- with (get $.Values $service).autoscaling }}
{{- if and .enabled (not $.Values.keda.enabled) }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "seckill.metadata" (list $ $service) | nindent 2 }}
  annotations:
    # When KEDA is switched on, Helm creates the ScaledObject before it deletes this, which KEDA would otherwise refuse.
    validations.keda.sh/hpa-ownership: "false"
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: {{ include "seckill.nameOf" (list $ $service) }}}
  minReplicas: {{ .minReplicas }}
  maxReplicas: {{ .maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: {{ .cpuPercent }}}
  {{- include "seckill.scalingBehavior" (list $ $service) | nindent 2 }}
{{- end }}
{{- end }}
{{- end }}
