{{- /*
Copies of two releases must not run together. Before an upgrade or a rollback, this job deletes the Deployments of any
other release, and waits until their pods are gone. Helm then creates them anew. Within one release it finds none.
*/}}
{{- $it := list . "stop-old" }}
{{- $name := include "seckill.nameOf" $it }}
{{- define "seckill.beforeUpgrade" -}}
{{ include "seckill.metadata" (first .) }}
annotations:
  helm.sh/hook: pre-upgrade,pre-rollback
  helm.sh/hook-weight: {{ quote (last .) }}
  helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- end }}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "seckill.beforeUpgrade" (list $it 0) | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "seckill.beforeUpgrade" (list $it 0) | nindent 2 }}
rules:
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [get, delete]
    resourceNames:
      {{- range include "seckill.services" . | splitList " " }}
      - {{ include "seckill.nameOf" (list $ .) }}
      {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "seckill.beforeUpgrade" (list $it 1) | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}}
subjects:
  - {kind: ServiceAccount, name: {{ $name }}, namespace: {{ quote .Release.Namespace }}}
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "seckill.beforeUpgrade" (list $it 2) | nindent 2 }}
spec:
  backoffLimit: 2
  activeDeadlineSeconds: 280
  template:
    metadata:
      labels:
        {{- include "seckill.labels" $it | nindent 8 }}
      annotations:
        # A sidecar would keep the job from ending.
        sidecar.istio.io/inject: "false"
        linkerd.io/inject: disabled
    spec:
      restartPolicy: Never
      serviceAccountName: {{ $name }}
      {{- include "seckill.podSecurity" 10001 | fromYaml | merge (dict "automountServiceAccountToken" true) | toYaml | nindent 6 }}
      {{- include "seckill.pullSecrets" . | nindent 6 }}
      {{- with pick .Values.stock "nodeSelector" "tolerations" }}
      {{- toYaml . | nindent 6 }}
      {{- end }}
      containers:
        - name: stop-old
          image: {{ quote .Values.test.image }}
          {{- include "seckill.containerSecurity" true | nindent 10 }}
          resources:
            requests: {cpu: 10m, memory: 32Mi}
            limits: {memory: 32Mi}
          env:
            - {name: ACCOUNT, value: /var/run/secrets/kubernetes.io/serviceaccount}
            - {name: API, value: "https://kubernetes.default.svc"}
          command:
            - sh
            - -ec
            - |
              call() {
                echo "Authorization: Bearer $(cat "$ACCOUNT/token")" |
                  curl -sS --max-time 10 --retry 5 --cacert "$ACCOUNT/ca.crt" -H @- -w '\nstatus %{http_code}' -X "$1" \
                    "$API/apis/apps/v1/namespaces/{{ .Release.Namespace }}/deployments/{{ include "seckill.name" . }}-$2"
              }
              while
                old=
                for service in {{ include "seckill.services" . }}; do
                  answer=$(call GET "$service?pretty=true")
                  case $answer in
                    *'status 404' | *'"app.kubernetes.io/version": "{{ .Chart.AppVersion }}"'*) ;;
                    *'status 200') old="$old $service"; call DELETE "$service?propagationPolicy=Foreground" >/dev/null ;;
                    *) echo "$answer" >&2; exit 1 ;;
                  esac
                done
                [ -n "$old" ]
              do
                echo "Waiting for the old copies of$old to stop"
                sleep 2
              done
