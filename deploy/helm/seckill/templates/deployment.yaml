{{- range $service := include "seckill.services" . | splitList " " }}
{{- $it := list $ $service }}
{{- with get $.Values $service }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "seckill.metadata" $it | nindent 2 }}
spec:
  {{- if not .autoscaling.enabled }}
  replicas: {{ .replicas }}
  {{- end }}
  # The cluster's DNS may take 30 s to show a new copy, and the old one stays until then.
  minReadySeconds: 35
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  selector:
    matchLabels:
      {{- include "seckill.selector" $it | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "seckill.labels" $it | nindent 8 }}
      annotations:
        {{- $scraping := dict "prometheus.io/scrape" "true" "prometheus.io/port" "8081" "prometheus.io/path" "/actuator/prometheus" }}
        {{- toYaml (merge (dict) (.podAnnotations | default dict) $scraping) | nindent 8 }}
    spec:
      {{- include "seckill.podSecurity" 10001 | nindent 6 }}
      terminationGracePeriodSeconds: 90
      {{- include "seckill.pullSecrets" $ | nindent 6 }}
      {{- with pick . "nodeSelector" "tolerations" "affinity" }}
      {{- toYaml . | nindent 6 }}
      {{- end }}
      topologySpreadConstraints:
        {{- range list "topology.kubernetes.io/zone" "kubernetes.io/hostname" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "seckill.selector" $it | nindent 14 }}
        {{- end }}
      containers:
        - name: {{ $service }}
          image: "{{ $.Values.image.repository }}/{{ $service }}-service:{{ $.Values.image.tag | default $.Chart.AppVersion }}"
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          {{- include "seckill.containerSecurity" true | nindent 10 }}
          ports:
            - {name: http, containerPort: 8080}
            - {name: management, containerPort: 8081}
          env:
            {{- include "seckill.environment" $it | trim | nindent 12 }}
          resources:
            {{- toYaml .resources | nindent 12 }}
          # A starting service waits for its servers, and migrates its database.
          startupProbe:
            httpGet: {path: /actuator/health/liveness, port: management}
            periodSeconds: 2
            failureThreshold: 900
          # Neither of these asks Redis, Kafka or MySQL. A service answers 503 by itself while one of them is away.
          # A service turns unready only while its Redis is out of memory, its MySQL takes no writes, or it cannot tell the time.
          readinessProbe:
            httpGet: {path: /actuator/health/readiness, port: management}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /actuator/health/liveness, port: management}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          # It serves on while its callers learn that it is leaving, which DNS may hide for 30 s.
          # SIGTERM then lets open requests finish.
          lifecycle:
            preStop:
              sleep: {seconds: 35}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if $.Values.caSecret }}
            - {name: ca, mountPath: /etc/seckill/ca, readOnly: true}
            {{- end }}
      volumes:
        - name: tmp
          emptyDir: {}
        {{- with $.Values.caSecret }}
        - name: ca
          secret: {secretName: {{ quote . }}}
        {{- end }}
{{- end }}
{{- end }}
