name: says that its database is whole
request:
  method: POST
  url: /internal/v1/restore
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: {recovering: false}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {recovering: false}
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
  body: {order: 0, order-mysql: 0}
  matchers:
    body:
      - {path: "$.order", type: by_regex, value: '-?\d+'}
      - {path: "$.['order-mysql']", type: by_regex, value: '-?\d+'}
