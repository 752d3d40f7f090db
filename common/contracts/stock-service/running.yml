name: adjusts a product
request:
  method: POST
  url: /admin/v1/products/shoe-42/adjustments
  headers:
    Seckill-Internal-Secret: the-internal-secret-of-the-contracts
    Seckill-Operator: ops
    Idempotency-Key: k
    Content-Type: application/json
  body: {delta: -10, reason: damaged}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {stock: 290, available: 90}
---
name: shows the timeline of a product
request:
  method: GET
  url: /admin/v1/products/shoe-42/timeline
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{action: product.created, by: ops}]}
---
name: edits a sale
request:
  method: PATCH
  url: /admin/v1/sales/spring-drop
  headers:
    Seckill-Internal-Secret: the-internal-secret-of-the-contracts
    Seckill-Operator: ops
    Content-Type: application/json
  body: {title: Spring}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {title: Spring}
---
name: adjusts a sale
request:
  method: POST
  url: /admin/v1/sales/spring-drop/adjustments
  headers:
    Seckill-Internal-Secret: the-internal-secret-of-the-contracts
    Seckill-Operator: ops
    Idempotency-Key: k
    Content-Type: application/json
  body: {sku: shoe-43, delta: 4, reason: more found}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{sku: shoe-43, stock: 5}]}
---
name: pauses a sale
request:
  method: POST
  url: /admin/v1/sales/spring-drop/pause
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {state: PAUSED}
---
name: resumes a sale
request:
  method: POST
  url: /admin/v1/sales/spring-drop/resume
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {state: OPEN}
---
name: starts to close a sale
request:
  method: POST
  url: /admin/v1/sales/spring-drop/close
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 202
  headers: {Content-Type: application/json}
  body: {state: ENDED}
---
name: takes a request for a rebuild
request:
  method: POST
  url: /admin/v1/sales/spring-drop/rebuild
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 202
  headers: {Content-Type: application/json}
  body: {generation: 2}
---
name: shows the timeline of a sale
request:
  method: GET
  url: /admin/v1/sales/spring-drop/timeline
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{action: sale.created, by: ops}]}
---
name: audits a sale
request:
  method: GET
  url: /admin/v1/sales/spring-drop/audit
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {consistent: false, items: [{sku: shoe-42, stock: 200, available: 200}]}
---
name: gives the stats of a sale
request:
  method: GET
  url: /admin/v1/sales/spring-drop/stats
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {accepted: 1, orders: 1, paid: 0, revenue: 0}
---
name: tells the story of a buyer
request:
  method: GET
  url: /admin/v1/sales/spring-drop/buyers
  queryParameters: {buyerId: alice}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {buyerId: alice, orders: [{id: spring-drop_cfeb1a2a586036e10691f5d2}]}
---
name: lists dead letters
request:
  method: GET
  url: /admin/v1/dead-letters
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {next: null}
---
name: replays no unknown dead letter
request:
  method: POST
  url: /admin/v1/dead-letters/0-999/replay
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 404
  headers: {Content-Type: application/problem+json}
  body: {code: NOT_FOUND}
---
name: removes no real sale
request:
  method: DELETE
  url: /admin/v1/sales/spring-drop
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 403
  headers: {Content-Type: application/problem+json}
  body: {code: FORBIDDEN}
