name: counts the orders of a sale over time
request:
  method: GET
  url: /internal/v1/sales/spring-drop/series
  queryParameters: {from: "1772330400", to: "1772330460", step: "1"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: [{epochSecond: 1772330400, name: ordered, times: 1}]
---
name: compares the winners
request:
  method: GET
  url: /internal/v1/sales/spring-drop/winners
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {admitted: 0, suspects: [], moreSuspects: false}
---
name: announces tickets that got nothing
request:
  method: POST
  url: /internal/v1/sales/spring-drop/losers
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: {saleCreatedAt: "2026-02-01T00:00:00Z", tickets: [{orderHash: 0123456789abcdef01234567, buyerId: bob}]}
response:
  status: 204
