name: creates a product
request:
  method: POST
  url: /admin/v1/products
  headers:
    Seckill-Internal-Secret: the-internal-secret-of-the-contracts
    Seckill-Operator: ops
    Content-Type: application/json
  body: {sku: cap, name: Cap, listPrice: 9900, stock: 50}
response:
  status: 201
  headers: {Content-Type: application/json, Location: /admin/v1/products/cap}
  body: {sku: cap, name: Cap, listPrice: 9900, stock: 50, available: 50}
---
name: shows a product
request:
  method: GET
  url: /admin/v1/products/shoe-42
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {sku: shoe-42, stock: 300, available: 100}
---
name: lists products
request:
  method: GET
  url: /admin/v1/products
  queryParameters: {limit: "1"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{sku: shoe-42}], next: c2hvZS00Mg}
---
name: creates a sale
request:
  method: POST
  url: /admin/v1/sales
  headers:
    Seckill-Internal-Secret: the-internal-secret-of-the-contracts
    Seckill-Operator: ops
    Content-Type: application/json
  body: {id: summer-drop, title: Summer drop, currency: CNY, items: [{sku: shoe-42, price: 99900}]}
response:
  status: 201
  headers: {Content-Type: application/json, Location: /admin/v1/sales/summer-drop}
  body: {id: summer-drop, state: OPEN, limitPerBuyer: 1, items: [{sku: shoe-42, stock: 100}]}
---
name: shows a sale
request:
  method: GET
  url: /admin/v1/sales/spring-drop
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {id: spring-drop, state: OPEN, paymentSeconds: 900}
---
name: lists sales
request:
  method: GET
  url: /admin/v1/sales
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{id: spring-drop}], next: null}
