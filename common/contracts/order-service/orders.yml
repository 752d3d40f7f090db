name: shows an operator an order
request:
  method: GET
  url: /admin/v1/orders/spring-drop_cfeb1a2a586036e10691f5d2
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {id: spring-drop_cfeb1a2a586036e10691f5d2, buyerId: alice}
---
name: lists the orders of a sale
request:
  method: GET
  url: /admin/v1/orders
  queryParameters: {saleId: spring-drop}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{id: spring-drop_cfeb1a2a586036e10691f5d2}], next: null}
---
name: tells until when unpaid orders come back
request:
  method: GET
  url: /api/v1/sales/spring-drop/unpaid
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{sku: shoe-43}]}
