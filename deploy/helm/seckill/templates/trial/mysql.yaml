{{- define "seckill.trialMysql" }}
args: [--skip-log-bin, --performance-schema=OFF, --innodb-buffer-pool-size=256M]
env:
  {{- range list "MYSQL_ROOT_PASSWORD" "STOCK_DB_PASSWORD" "ORDER_DB_PASSWORD" }}
  {{- include "seckill.fromSecret" (list $ . . false) | trim | nindent 2 }}
  {{- end }}
{{- end }}
{{- if .Values.trial.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "seckill.metadata" (list . "mysql") | nindent 2 }}
data:
  databases.sh: {{ .Files.Get "files/databases.sh" | quote }}
{{- include "seckill.trialServer" (dict "root" . "name" "mysql" "port" 3306 "user" 999 "memory" "1Gi" "data" "/var/lib/mysql"
      "setUp" "/docker-entrypoint-initdb.d" "callers" (list "stock" "order") "container" (include "seckill.trialMysql" .)) }}
{{- end }}
