{{- define "seckill.trialRedis" }}
args: [--requirepass, $(REDIS_PASSWORD), --appendonly, "yes", --save, "", --maxmemory-policy, noeviction]
env:
  {{- include "seckill.fromSecret" (list . "REDIS_PASSWORD" "REDIS_PASSWORD" false) | trim | nindent 2 }}
{{- end }}
{{- if .Values.trial.enabled }}
{{- include "seckill.trialServer" (dict "root" . "name" "redis" "port" 6379 "user" 999 "memory" "512Mi" "data" "/data"
      "callers" (list "gateway" "seckill") "container" (include "seckill.trialRedis" .)) }}
{{- end }}
