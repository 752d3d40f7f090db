name: sums up the orders of a sale
request:
  method: GET
  url: /internal/v1/sales/spring-drop/totals
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    groups: [{sku: shoe-43, status: AWAITING_PAYMENT, restocked: false, orders: 1, units: 1, amount: 129900}]
    unsentReleases: 0
    money: []
  matchers:
    body:
      - {path: "$.unsentReleases", type: by_regex, value: '\d+'}
---
name: lists holdings
request:
  method: GET
  url: /internal/v1/sales/spring-drop/holdings
  queryParameters: {limit: "1000"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    items:
      - orderId: spring-drop_cfeb1a2a586036e10691f5d2
        buyerId: alice
        sku: shoe-43
        quantity: 1
        unitPrice: 129900
        state: HELD
        purchasedAt: "2026-03-01T02:00:00.123Z"
    next: null
---
name: finds holdings
request:
  method: POST
  url: /internal/v1/sales/spring-drop/holdings/lookup
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: [spring-drop_cfeb1a2a586036e10691f5d2]
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - orderId: spring-drop_cfeb1a2a586036e10691f5d2
      buyerId: alice
      sku: shoe-43
      quantity: 1
      unitPrice: 129900
      state: HELD
      purchasedAt: "2026-03-01T02:00:00.123Z"
---
name: names a mismatch with the payments
request:
  method: GET
  url: /internal/v1/sales/spring-drop/payment-mismatches
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {atOdds: [spring-drop_cfeb1a2a586036e10691f5d2], refundFailed: []}
---
name: starts the reconciliation of a sale that closes
request:
  method: POST
  url: /internal/v1/sales/spring-drop/reconciliations
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 204
---
name: shows the orders of a buyer to support
request:
  method: GET
  url: /internal/v1/sales/spring-drop/orders
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Buyer: alice}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: [{id: spring-drop_cfeb1a2a586036e10691f5d2, status: AWAITING_PAYMENT}]
---
name: removes the test orders of a sale
request:
  method: DELETE
  url: /internal/v1/sales/spring-drop/test-orders
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {more: false}
