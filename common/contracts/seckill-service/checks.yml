name: tells of its warm-up
request:
  method: GET
  url: /internal/v1/warm-up
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {state: "OFF"}
---
name: tells that it lacks a list
request:
  method: GET
  url: /internal/v1/lists/unknown
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {name: unknown, version: 0, changes: 0}
---
name: tells how far its clocks are past a time
request:
  method: GET
  urlPath: /internal/v1/clocks
  queryParameters: {at: 1}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
  matchers:
    queryParameters:
      - {key: at, type: matching, value: '\d+'}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {seckill: 0, redis: 0}
  matchers:
    body:
      - {path: "$.seckill", type: by_regex, value: '-?\d+'}
      - {path: "$.['redis']", type: by_regex, value: '-?\d+'}
