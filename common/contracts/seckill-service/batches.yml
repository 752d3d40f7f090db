name: answers a batch of joins
request:
  method: POST
  url: /internal/v1/joins
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: e30= # {}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 409, body: CONFLICT}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*CONFLICT.*"}
---
name: answers a batch of ticket reads
request:
  method: POST
  url: /internal/v1/ticket-reads
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: ""
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 404, body: NOT_FOUND}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*NOT_FOUND.*"}
---
name: shows support no ticket of a buyer without one
request:
  method: POST
  url: /internal/v1/ticket-reads
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop
      who: {buyerId: alice, risk: GOOD, testBuyer: false}
      body: ""
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 404, body: NOT_FOUND}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*NOT_FOUND.*"}
---
name: answers a batch of leaves
request:
  method: POST
  url: /internal/v1/leaves
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: ""
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 204, body: ""}
---
name: lists own purchases in a batch
request:
  method: POST
  url: /internal/v1/purchase-lists
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: ""
      query: {limit: ["1000"]}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 200, body: spring-drop_cfeb1a2a586036e10691f5d2}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*spring-drop_cfeb1a2a586036e10691f5d2.*"}
