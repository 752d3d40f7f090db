name: takes a refund after a payment
request:
  method: POST
  url: /admin/v1/orders/spring-drop_cfeb1a2a586036e10691f5d2/refunds
  headers:
    Seckill-Internal-Secret: the-internal-secret-of-the-contracts
    Seckill-Operator: ops
    Content-Type: application/json
  body: {paymentReference: pay-1, restock: false}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {status: REFUNDED}
---
name: lists payments after a payment
request:
  method: GET
  url: /admin/v1/payments
  queryParameters: {outcome: APPLIED}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{reference: pay-1}], next: null}
---
name: ends a checkout of the shop
request:
  method: DELETE
  url: /admin/v1/orders/spring-drop_cfeb1a2a586036e10691f5d2/checkouts
  queryParameters: {reference: cart-1}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 204
---
name: lets an order go
request:
  method: POST
  url: /admin/v1/orders/spring-drop_cfeb1a2a586036e10691f5d2/cancel
  headers:
    Seckill-Internal-Secret: the-internal-secret-of-the-contracts
    Seckill-Operator: ops
    Content-Type: application/json
  body: {reason: declined}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {status: CANCELLED}
---
name: exports orders
request:
  method: GET
  url: /admin/v1/orders.csv
  queryParameters: {saleId: spring-drop}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
---
name: gives the feed
request:
  method: GET
  url: /admin/v1/events
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{type: order.created, orderId: spring-drop_cfeb1a2a586036e10691f5d2, version: 1}]}
---
name: refuses a webhook that is no web address
request:
  method: POST
  url: /admin/v1/webhooks
  headers:
    Seckill-Internal-Secret: the-internal-secret-of-the-contracts
    Seckill-Operator: ops
    Content-Type: application/json
  body: {url: nonsense}
response:
  status: 400
  headers: {Content-Type: application/problem+json}
  body: {code: INVALID_REQUEST, field: url}
---
name: lists a known webhook
request:
  method: GET
  url: /admin/v1/webhooks
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{id: wh_1, pending: 0}], next: null}
---
name: lists the failures of a known webhook
request:
  method: GET
  url: /admin/v1/webhooks/wh_1/failures
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [], next: null}
---
name: retries a known webhook
request:
  method: POST
  url: /admin/v1/webhooks/wh_1/retries
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {retried: 0}
---
name: deletes a known webhook
request:
  method: DELETE
  url: /admin/v1/webhooks/wh_1
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 204
