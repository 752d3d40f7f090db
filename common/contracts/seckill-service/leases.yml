name: grants a lease
request:
  method: GET
  url: /internal/v1/sales/spring-drop/lease
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    skus: [shoe-42, shoe-43]
    refusals: {shoe-43: SOLD_OUT}
    millis: 1000
    # The fingerprint of "alice".
    buyers: [-83754354]
    restart: true
    complete: true
    readsClaims: false
    cursor: 2-1
  matchers:
    body:
      - {path: $.cursor, type: by_regex, value: '2-\d+'}
---
name: renews a lease
priority: 1
request:
  method: GET
  url: /internal/v1/sales/spring-drop/lease
  queryParameters: {cursor: 2-1}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    skus: [shoe-42, shoe-43]
    refusals: {shoe-43: SOLD_OUT}
    millis: 1000
    buyers: []
    restart: false
    complete: true
    readsClaims: false
    cursor: 2-1
  matchers:
    body:
      - {path: $.cursor, type: by_regex, value: '2-\d+'}
      - {path: $.buyers, type: by_type}
---
name: grants no lease on an unknown sale
request:
  method: GET
  url: /internal/v1/sales/unknown/lease
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 404
  headers: {Content-Type: application/problem+json}
  body: {code: NOT_FOUND}
---
name: rules out no join in a sale without a line
request:
  method: GET
  url: /internal/v1/sales/spring-drop/line-lease
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {skus: [shoe-42, shoe-43], refusals: {}, millis: 1000, buyers: [], restart: true, complete: true, readsClaims: false, cursor: ""}
