name: answers a batch of order reads
request:
  method: POST
  url: /internal/v1/order-reads
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop_cfeb1a2a586036e10691f5d2
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: ""
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 200, body: AWAITING_PAYMENT}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*AWAITING_PAYMENT.*"}
---
name: hands back a call whose order is not stored
request:
  method: POST
  url: /internal/v1/order-reads
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop_000000000000000000000000
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: ""
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 0, body: ""}
---
name: answers that call when it comes alone
request:
  method: POST
  url: /internal/v1/order-reads
  queryParameters: {alone: "true"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop_000000000000000000000000
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: ""
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 404, body: NOT_FOUND}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*NOT_FOUND.*"}
---
name: takes a batch of cancels
request:
  method: POST
  url: /internal/v1/cancels
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop_cfeb1a2a586036e10691f5d2
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: e30= # {}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 200, body: CANCELLED}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*CANCELLED.*"}
---
name: pays a test order in a batch
request:
  method: POST
  url: /internal/v1/test-payments
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop_cfeb1a2a586036e10691f5d2
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: e30= # {}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 200, body: PAID}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*PAID.*"}
---
name: takes a batch of payments
request:
  method: POST
  url: /internal/v1/payment-reports
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop_cfeb1a2a586036e10691f5d2
      operator: ops
      body: eyJyZWZlcmVuY2UiOiAicGF5LTIiLCAiYW1vdW50IjogMTI5OTAwLCAiY3VycmVuY3kiOiAiQ05ZIn0= # {"reference": "pay-2", "amount": 129900, "currency": "CNY"}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 200, body: APPLIED}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*APPLIED.*"}
---
name: refuses a checkout in a batch
request:
  method: POST
  url: /internal/v1/checkouts
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop_cfeb1a2a586036e10691f5d2
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: e30= # {}
      payerAddress: 127.0.0.1
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 400, body: INVALID_REQUEST}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*INVALID_REQUEST.*"}
---
name: refuses a checkout of the shop in a batch
request:
  method: POST
  url: /internal/v1/shop-checkouts
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop_cfeb1a2a586036e10691f5d2
      operator: ops
      body: e30= # {}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 400, body: INVALID_REQUEST}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*INVALID_REQUEST.*"}
---
name: lists own orders in a batch
request:
  method: POST
  url: /internal/v1/order-lists
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: ""
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: ""
      query: {saleId: [spring-drop]}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 200, body: spring-drop_cfeb1a2a586036e10691f5d2}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*spring-drop_cfeb1a2a586036e10691f5d2.*"}
---
name: takes a batch of addresses
request:
  method: POST
  url: /internal/v1/addresses
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop_cfeb1a2a586036e10691f5d2
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: eyJuYW1lIjogIkFsaWNlIiwgImNvdW50cnkiOiAiQ04iLCAibGluZTEiOiAiUXVpZXQgTGFuZSJ9 # {"name": "Alice", "country": "CN", "line1": "Quiet Lane"}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 200, body: Quiet Lane}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*Quiet Lane.*"}
