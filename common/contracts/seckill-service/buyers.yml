name: accepts a purchase
request:
  method: POST
  url: /api/v1/sales/spring-drop/purchases
  headers:
    Seckill-Internal-Secret: the-internal-secret-of-the-contracts
    Seckill-Buyer: bob
    Idempotency-Key: k-1
    Content-Type: application/json
  body: {sku: shoe-42}
response:
  status: 202
  headers: {Content-Type: application/json, Location: /api/v1/orders/spring-drop_248e71cab4d531fdf546c8ad}
  body: {orderId: spring-drop_248e71cab4d531fdf546c8ad, status: ACCEPTED}
---
name: replays a purchase of a sold out item
request:
  method: POST
  url: /api/v1/sales/spring-drop/purchases
  headers:
    Seckill-Internal-Secret: the-internal-secret-of-the-contracts
    Seckill-Buyer: alice
    Idempotency-Key: first
    Content-Type: application/json
  body: {sku: shoe-43}
response:
  status: 202
  headers: {Content-Type: application/json}
  body: {orderId: spring-drop_cfeb1a2a586036e10691f5d2, status: ACCEPTED}
---
name: lists own purchases
request:
  method: GET
  url: /api/v1/sales/spring-drop/purchases
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Buyer: alice}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{orderId: spring-drop_cfeb1a2a586036e10691f5d2, sku: shoe-43, quantity: 1}], next: null}
---
name: shows a sale
request:
  method: GET
  url: /api/v1/sales/spring-drop
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {id: spring-drop, state: OPEN, items: [{sku: shoe-43, remaining: 0}]}
---
name: shows no unknown sale
request:
  method: GET
  url: /api/v1/sales/unknown
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 404
  headers: {Content-Type: application/problem+json}
  body: {code: NOT_FOUND}
---
name: lists sales
request:
  method: GET
  url: /api/v1/sales
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{id: spring-drop}], next: null}
