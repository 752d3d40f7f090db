name: accepts a purchase
request:
  method: POST
  url: /internal/v1/purchases
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop
      who: {buyerId: bob, risk: GOOD, testBuyer: false}
      keys: [k-1]
      body: eyJza3UiOiAic2hvZS00MiJ9 # {"sku": "shoe-42"}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - status: 202
      receipt: {orderId: spring-drop_248e71cab4d531fdf546c8ad, status: ACCEPTED}
---
name: replays a purchase of a sold out item
request:
  method: POST
  url: /internal/v1/purchases
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop
      who: {buyerId: alice, risk: GOOD, testBuyer: false}
      keys: [first]
      body: eyJza3UiOiAic2hvZS00MyJ9 # {"sku": "shoe-43"}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - status: 202
      receipt: {orderId: spring-drop_cfeb1a2a586036e10691f5d2, status: ACCEPTED}
---
name: shows a sale
request:
  method: GET
  url: /api/v1/sales/spring-drop
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {id: spring-drop, state: OPEN, abandonLimit: 3, test: false, items: [{sku: shoe-43, remaining: 0}]}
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
---
name: knows of no coming sale
request:
  method: GET
  url: /internal/v1/next-start
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {startsAt: null}
