{{/*
How fast an autoscaler follows the load. A warm-up's CPU must not count as load, or each new copy would call for more.
So load has to outlast the longest warm-up before copies are added. A warm copy is worth keeping for the next wave.
*/}}
{{- define "seckill.scalingBehavior" -}}
{{- $root := first . }}
{{- $defaults := dict "SECKILL_WARM_UP_ENABLED" "true" "SECKILL_WARM_UP_SECONDS" 180 }}
{{- $settings := dict }}
{{- range $layer := list $defaults $root.Values.settings (get $root.Values (last .)).settings }}
{{- range $name, $value := $layer }}
{{- $_ := set $settings $name $value }}
{{- end }}
{{- end }}
{{- $warms := ne (lower (toString $settings.SECKILL_WARM_UP_ENABLED)) "false" -}}
behavior:
  scaleUp: {stabilizationWindowSeconds: {{ ternary (min 3600 (add (int $settings.SECKILL_WARM_UP_SECONDS) 60)) 0 $warms }}}
  scaleDown: {stabilizationWindowSeconds: 900}
{{- end }}
