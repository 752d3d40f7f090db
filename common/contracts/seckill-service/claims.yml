name: shows a claim
request:
  method: GET
  url: /internal/v1/claims/spring-drop_cfeb1a2a586036e10691f5d2
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    purchase:
      orderId: spring-drop_cfeb1a2a586036e10691f5d2
      saleId: spring-drop
      buyerId: alice
      sku: shoe-43
      quantity: 1
      unitPrice: 129900
      currency: CNY
      createdAt: "2026-03-01T02:00:00.123Z"
      metadata: {address: home}
      test: false
      shard: 0
      generation: 2
    pending: false
  matchers:
    body:
      - {path: $.purchase.createdAt, type: by_regex, value: '\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{3})?Z'}
---
name: shows no unknown claim
request:
  method: GET
  url: /internal/v1/claims/spring-drop_000000000000000000000000
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 404
  headers: {Content-Type: application/problem+json}
  body: {code: NOT_FOUND}
