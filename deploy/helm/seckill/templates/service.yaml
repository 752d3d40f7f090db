{{- range $service := include "seckill.services" . | splitList " " }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "seckill.metadata" (list $ $service) | nindent 2 }}
spec:
  {{- if ne $service "gateway" }}
  # Callers look up every copy and balance by request. Behind one address, an open connection would never reach a new copy.
  clusterIP: None
  {{- end }}
  selector:
    {{- include "seckill.selector" (list $ $service) | nindent 4 }}
  ports:
    - {name: http, port: 8080, targetPort: http}
{{- end }}
