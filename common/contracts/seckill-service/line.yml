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
