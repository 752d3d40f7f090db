name: lets nobody join a sale without a line
request:
  method: POST
  url: /api/v1/sales/spring-drop/queue
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Buyer: alice}
response:
  status: 409
  headers: {Content-Type: application/problem+json}
  body: {code: CONFLICT}
---
name: shows no ticket to a buyer without one
request:
  method: GET
  url: /api/v1/sales/spring-drop/queue
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Buyer: alice}
response:
  status: 404
  headers: {Content-Type: application/problem+json}
  body: {code: NOT_FOUND}
---
name: lets a buyer leave
request:
  method: DELETE
  url: /api/v1/sales/spring-drop/queue
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Buyer: alice}
response:
  status: 204
---
name: gives a challenge
request:
  method: GET
  url: /api/v1/sales/spring-drop/challenge
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Buyer: alice}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {type: ALTCHA, algorithm: SHA-256, maxnumber: 200000}
