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
  body: {stock: 0, stock-mysql: 0}
  matchers:
    body:
      - {path: "$.stock", type: by_regex, value: '-?\d+'}
      - {path: "$.['stock-mysql']", type: by_regex, value: '-?\d+'}
