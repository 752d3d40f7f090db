{{- define "seckill.services" -}}
gateway seckill stock order
{{- end }}

{{/* Short enough for the longest suffix within a StatefulSet's limit of 52. */}}
{{- define "seckill.name" -}}
{{ .Release.Name | trunc 42 | trimSuffix "-" }}
{{- end }}

{{- define "seckill.secret" -}}
{{ ternary (printf "%s-trial" (include "seckill.name" .)) .Values.existingSecret .Values.trial.enabled }}
{{- end }}

{{/* The templates below take a list: the root, and a component's name. */}}
{{- define "seckill.nameOf" -}}
{{ include "seckill.name" (first .) }}-{{ last . }}
{{- end }}

{{- define "seckill.selector" -}}
app.kubernetes.io/name: seckill
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "seckill.labels" -}}
{{ include "seckill.selector" . }}
app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{- define "seckill.metadata" -}}
name: {{ include "seckill.nameOf" . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "seckill.labels" . | nindent 2 }}
{{- end }}

{{- define "seckill.hostOf" -}}
{{ include "seckill.nameOf" . }}.{{ (first .).Release.Namespace }}.svc
{{- end }}
