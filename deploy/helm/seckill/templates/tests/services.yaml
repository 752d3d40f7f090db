apiVersion: v1
kind: Pod
metadata:
  {{- include "seckill.metadata" (list . "test") | nindent 2 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  restartPolicy: Never
  {{- include "seckill.podSecurity" 10001 | nindent 2 }}
  containers:
    - name: test
      image: {{ quote .Values.test.image }}
      {{- include "seckill.containerSecurity" true | nindent 6 }}
      env:
        - {name: SECKILL_URL, value: "http://{{ include "seckill.hostOf" (list . "gateway") }}:8080"}
        {{- include "seckill.fromSecret" (list . "SECKILL_API_KEYS" "SECKILL_API_KEYS" false) | trim | nindent 8 }}
      resources:
        requests: {cpu: 10m, memory: 32Mi}
        limits: {memory: 32Mi}
      command:
        - sh
        - -ec
        # Through the gateway to seckill and Redis, stock and MySQL, stock and Kafka, and order and MySQL. It only reads.
        - |
          first=${SECKILL_API_KEYS%%,*}
          for path in api/v1/sales admin/v1/products admin/v1/dead-letters admin/v1/orders; do
            echo "GET /$path"
            echo "Authorization: Bearer ${first#*:*:}" |
              curl -fsS -o /dev/null --max-time 10 --retry 20 --retry-delay 2 --retry-connrefused -H @- "$SECKILL_URL/$path?limit=1"
          done
