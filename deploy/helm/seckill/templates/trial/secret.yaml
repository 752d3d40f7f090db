{{- if .Values.trial.enabled }}
{{- $secrets := dict }}
{{- $stored := (lookup "v1" "Secret" .Release.Namespace (include "seckill.secret" .)).data | default dict }}
{{- range list "SECKILL_INTERNAL_SECRET" "SECKILL_JWT_SECRET" "SECKILL_ADMIN_KEY" "REDIS_PASSWORD" "MYSQL_ROOT_PASSWORD" "STOCK_DB_PASSWORD" "ORDER_DB_PASSWORD" }}
{{- $_ := set $secrets . (get $stored . | b64dec | default (randAlphaNum 40)) }}
{{- end }}
{{- $_ := set $secrets "SECKILL_API_KEYS" (printf "trial:operator:%s" $secrets.SECKILL_ADMIN_KEY) }}
{{- $_ := set $secrets "SECKILL_REDIS_URL" (printf "redis://:%s@%s:6379" $secrets.REDIS_PASSWORD (include "seckill.hostOf" (list . "redis"))) }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "seckill.metadata" (list . "trial") | nindent 2 }}
  annotations:
    # The volumes outlive an uninstall, and MySQL's is of no use without its passwords.
    helm.sh/resource-policy: keep
data:
  {{- range $name, $value := $secrets }}
  {{ $name }}: {{ b64enc $value }}
  {{- end }}
{{- end }}
