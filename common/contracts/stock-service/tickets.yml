name: gives the tickets after a join
request:
  method: GET
  url: /internal/v1/sales/spring-drop/tickets
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    items:
      - {saleId: spring-drop, buyerId: alice, version: 1, state: WAITING, sku: shoe-43, quantity: 1,
         place: "10000000000000001", orderHash: cfeb1a2a586036e10691f5d2, abandonedTokens: 0, expiry: 0, generation: 2}
    next: null
---
name: names the stored changes after a join
request:
  method: POST
  url: /internal/v1/sales/spring-drop/tickets/stored
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: [{buyerId: alice, version: 1}]
response:
  status: 200
  headers: {Content-Type: application/json}
  body: [{buyerId: alice, version: 1}]
---
name: lists the tickets after a join
request:
  method: GET
  url: /admin/v1/sales/spring-drop/tickets
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{buyerId: alice, status: WAITING, sku: shoe-43, quantity: 1}], next: null}
---
name: exports the tickets
request:
  method: GET
  url: /admin/v1/sales/spring-drop/tickets.csv
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: "text/csv;charset=UTF-8"}
