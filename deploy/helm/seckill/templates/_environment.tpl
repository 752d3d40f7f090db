{{- define "seckill.kafkaServers" -}}
{{ ternary (printf "%s:9092" (include "seckill.hostOf" (list . "kafka"))) .Values.kafka.servers .Values.trial.enabled }}
{{- end }}

{{/* Takes the root, the variable, the Secret's key, and whether the key may be missing. */}}
{{- define "seckill.fromSecret" }}
- name: {{ index . 1 }}
  valueFrom:
    secretKeyRef: {name: {{ include "seckill.secret" (index . 0) | quote }}, key: {{ index . 2 }}, optional: {{ index . 3 }}}
{{- end }}

{{/* Takes the root and a service, which gets only the secrets that it needs. */}}
{{- define "seckill.environment" -}}
{{- $ := first . }}
{{- $service := last . }}
{{- $own := get $.Values $service }}
{{- $plain := dict "JAVA_TOOL_OPTIONS" $own.javaOptions }}
{{- $required := dict "SECKILL_INTERNAL_SECRET" "SECKILL_INTERNAL_SECRET" }}
{{- $optional := list "SECKILL_INTERNAL_SECRET_PREVIOUS" }}
{{- range list "seckill" "stock" "order" }}
  {{- $_ := set $plain (printf "SECKILL_SERVICES_%s" (upper .)) (printf "dns://%s:8080" (include "seckill.hostOf" (list $ .))) }}
{{- end }}

{{- if eq $service "gateway" }}
  {{- $_ := set $required "SECKILL_API_KEYS" "SECKILL_API_KEYS" }}
  {{- $_ := set $plain "SECKILL_LIMITS_TRUSTED_PROXIES" (join "," $.Values.trustedProxies) }}
  {{- $optional = concat $optional (list "SECKILL_JWT_SECRET" "SECKILL_JWT_SECRET_PREVIOUS" "SECKILL_OIDC_CLIENT_SECRET") }}
{{- else }}
  {{- with $.Values.kafka }}
    {{- $_ := set $plain "SECKILL_KAFKA_SERVERS" (include "seckill.kafkaServers" $) }}
    {{- $_ := set $plain "SECKILL_KAFKA_TLS" (toString .tls) }}
    {{- $_ := set $plain "SECKILL_KAFKA_CA_FILE" (include "seckill.caFile" (list $ .caFile)) }}
    {{- $_ := set $plain "SECKILL_KAFKA_SASL_MECHANISM" .saslMechanism }}
    {{- if .saslMechanism }}
      {{- $_ := set $required "SECKILL_KAFKA_USER" "SECKILL_KAFKA_USER" }}
      {{- $_ := set $required "SECKILL_KAFKA_PASSWORD" "SECKILL_KAFKA_PASSWORD" }}
    {{- end }}
  {{- end }}
{{- end }}

{{- if eq $service "seckill" }}
  {{- $optional = append $optional "SECKILL_CAPTCHA_SECRET" }}
{{- end }}

{{- if eq $service "order" }}
  {{- $optional = concat $optional (list "SECKILL_STRIPE_SECRET_KEY" "SECKILL_STRIPE_WEBHOOK_SECRET") }}
  {{- $optional = concat $optional (list "SECKILL_ALIPAY_PRIVATE_KEY" "SECKILL_WECHAT_PRIVATE_KEY" "SECKILL_WECHAT_API_V3_KEY") }}
{{- end }}

{{- if has $service (list "gateway" "seckill") }}
  {{- with $.Values.redis }}
    {{- $_ := set $required "SECKILL_REDIS_URL" "SECKILL_REDIS_URL" }}
    {{- $optional = append $optional "SECKILL_REDIS_SENTINEL_PASSWORD" }}
    {{- $_ := set $plain "SECKILL_REDIS_MODE" .mode }}
    {{- $_ := set $plain "SECKILL_REDIS_NODES" (join "," .nodes) }}
    {{- $_ := set $plain "SECKILL_REDIS_SENTINEL_MASTER" .sentinelMaster }}
    {{- $_ := set $plain "SECKILL_REDIS_CA_FILE" (include "seckill.caFile" (list $ .caFile)) }}
  {{- end }}
{{- else }}
  {{- $database := get $.Values.mysql $service }}
  {{- if $.Values.trial.enabled }}
    {{- $name := ternary "seckill_stock" "seckill_orders" (eq $service "stock") }}
    {{- $database = dict "user" $name "url" (printf "jdbc:mysql://%s:3306/%s" (include "seckill.hostOf" (list $ "mysql")) $name) }}
  {{- end }}
  {{- $_ := set $plain "SECKILL_DB_URL" $database.url }}
  {{- $_ := set $plain "SECKILL_DB_USER" $database.user }}
  {{- $_ := set $required "SECKILL_DB_PASSWORD" (printf "%s_DB_PASSWORD" (upper $service)) }}
{{- end }}

{{- range $settings := list $.Values.settings $own.settings }}
  {{- range $name, $value := $settings }}
    {{- if and (kindIs "float64" $value) (ge (maxf $value (mulf $value -1)) 9007199254740992.0) }}
      {{- fail (printf "Put the value of %s in quotes. As a number it is so long that Helm has rounded it." $name) }}
    {{- end }}
    {{- /* As JSON, a large number keeps its digits. */}}
    {{- $_ := set $plain $name (ternary $value (toJson $value) (kindIs "string" $value)) }}
  {{- end }}
{{- end }}

{{- range $name, $value := $plain }}
{{- /* An empty list of proxies means none, and a missing one the private ranges. */}}
{{- if or $value (eq $name "SECKILL_LIMITS_TRUSTED_PROXIES") }}
- {name: {{ $name }}, value: {{ $value | quote }}}
{{- end }}
{{- end }}
{{- range $name, $key := $required }}
{{- include "seckill.fromSecret" (list $ $name $key false) }}
{{- end }}
{{- range $optional }}
{{- include "seckill.fromSecret" (list $ . . true) }}
{{- end }}
{{- end }}

{{/* Takes the root and a key of caSecret, which may be empty. */}}
{{- define "seckill.caFile" -}}
{{- if last . }}
{{- $_ := required "A caFile names a key of caSecret, and caSecret is not set." (first .).Values.caSecret -}}
/etc/seckill/ca/{{ last . }}
{{- end }}
{{- end }}
