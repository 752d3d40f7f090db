name: gives the progress of a campaign
request:
  method: GET
  url: /internal/v1/campaigns/week
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {id: week, shards: 1, sales: [{id: lucky, closed: false, generation: 0, releases: 0, test: false}]}
---
name: gives the page of a campaign
request:
  method: GET
  url: /internal/v1/campaigns/week/page
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {id: week, title: Week, limitPerBuyer: 1}
---
name: has no page of an unknown campaign
request:
  method: GET
  url: /internal/v1/campaigns/unknown/page
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 404
  headers: {Content-Type: application/problem+json}
  body: {code: NOT_FOUND}
---
name: counts the held units after a release
request:
  method: GET
  url: /internal/v1/sales/spring-drop/held-units
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{holder: alice, units: 0}], next: null}
---
name: counts what is left after a release
request:
  method: GET
  url: /internal/v1/sales/spring-drop/held-units/released
  queryParameters: {after: "0", upTo: "1"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: [{holder: alice, units: 0}]
