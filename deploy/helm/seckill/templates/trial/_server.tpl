{{/* Takes a dict: root, name, port, user, memory, data (the volume's path), callers, and the container's own part. */}}
{{- define "seckill.trialServer" }}
{{- $it := list .root .name }}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "seckill.metadata" $it | nindent 2 }}
spec:
  serviceName: {{ include "seckill.nameOf" $it }}
  selector:
    matchLabels:
      {{- include "seckill.selector" $it | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "seckill.selector" $it | nindent 8 }}
    spec:
      {{- include "seckill.podSecurity" .user | nindent 6 }}
      containers:
        - name: {{ .name }}
          image: {{ get .root.Values.trial.images .name | quote }}
          {{- include "seckill.containerSecurity" false | nindent 10 }}
          {{- trim .container | nindent 10 }}
          ports:
            - containerPort: {{ .port }}
          readinessProbe:
            tcpSocket: {port: {{ .port }}}
            periodSeconds: 5
          resources:
            requests: {cpu: 100m, memory: {{ .memory }}}
            limits: {memory: {{ .memory }}}
          volumeMounts:
            - {name: data, mountPath: {{ .data }}}
            {{- if .setUp }}
            - {name: set-up, mountPath: {{ .setUp }}}
      volumes:
        - name: set-up
          configMap: {name: {{ include "seckill.nameOf" $it }}}
            {{- end }}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: {{ .root.Values.trial.storage }}}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "seckill.metadata" $it | nindent 2 }}
spec:
  selector:
    {{- include "seckill.selector" $it | nindent 4 }}
  ports:
    - port: {{ .port }}
{{- if .root.Values.networkPolicy.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "seckill.metadata" $it | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "seckill.selector" $it | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: {{ .port }}}]
      from:
        {{- range .callers }}
        - podSelector:
            matchLabels:
              {{- include "seckill.selector" (list (first $it) .) | nindent 14 }}
        {{- end }}
{{- end }}
{{- end }}
