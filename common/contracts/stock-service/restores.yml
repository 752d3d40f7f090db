name: lists what a recovery has lost
request:
  method: GET
  url: /admin/v1/losses
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [], next: null}
---
name: lets an operator accept losses
request:
  method: POST
  url: /admin/v1/losses/spring-drop/accept
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 204
