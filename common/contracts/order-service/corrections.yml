name: voids a paid order after a payment
request:
  method: POST
  url: /internal/v1/sales/spring-drop/voids
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: {orderIds: [spring-drop_cfeb1a2a586036e10691f5d2], restock: true, dryRun: false}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {orders: 1, units: 1, shippedUnits: 0, refundDue: 129900, waiting: []}
---
name: counts the orders of a void
request:
  method: POST
  url: /internal/v1/sales/spring-drop/voids
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: {orderIds: [spring-drop_cfeb1a2a586036e10691f5d2], restock: true, dryRun: true}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {orders: 1, units: 1, shippedUnits: 0, refundDue: 0, waiting: []}
---
name: extends the unpaid orders
request:
  method: POST
  url: /internal/v1/sales/spring-drop/extensions
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: {key: k, seconds: 600, by: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {orders: 1}
---
name: has no changes to fetch
request:
  method: GET
  url: /internal/v1/changes
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: []
---
name: forgets the changes that were fetched
request:
  method: POST
  url: /internal/v1/changes/fetched
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: [an-id]
response:
  status: 204
---
name: lists all orders of a buyer
request:
  method: GET
  url: /internal/v1/orders
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Buyer: alice}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{id: spring-drop_cfeb1a2a586036e10691f5d2, saleId: spring-drop, status: AWAITING_PAYMENT}], next: null}
---
name: lists no orders of a buyer who has none
request:
  method: GET
  url: /internal/v1/orders
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Buyer: mallory}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [], next: null}
---
name: erases a buyer
request:
  method: POST
  url: /internal/v1/erasures
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Buyer: mallory, Content-Type: application/json}
  body: {buyerHash: c0a497761b175379ed63397cc980546559faa84ca9cbeede773117c31508b6ac, erasedAt: "2026-04-01T00:00:00Z"}
  matchers:
    body:
      - {path: "$.erasedAt", type: by_regex, value: '.+Z'}
response:
  status: 204
---
name: erases the buyers of an old sale
request:
  method: DELETE
  url: /internal/v1/sales/spring-drop/buyers
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 204
---
name: has no webhook to check
request:
  method: GET
  url: /internal/v1/webhook-health
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: []
---
name: tells of its warm-up
request:
  method: GET
  url: /internal/v1/warm-up
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {state: "OFF"}
