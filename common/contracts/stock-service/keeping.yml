name: gives its state
request:
  method: GET
  url: /internal/v1/state
  queryParameters: {after: "0", digest: "0"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    number: 0
    digest: 0
    recovering: false
    whole: true
    sales:
      - {id: spring-drop, version: 1, phase: RUNNING, purchases: 0, releases: 0, tickets: 0, ticketChanges: 0, generation: 2,
         rebuildRequested: false, stale: false}
    lists: [{name: blocked, version: 1, changes: 1, active: true, size: 1}]
    campaigns: []
  matchers:
    body:
      - {path: $.number, type: by_regex, value: "[0-9]+"}
      - {path: $.digest, type: by_regex, value: "[0-9]+"}
---
name: gives the balance of the ledger
request:
  method: GET
  url: /internal/v1/sales/spring-drop/balance
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    {generation: 2, version: 1, releases: 0, purchases: 0, underWay: 0, moves: 0, left: {shoe-42: 200, shoe-43: 1}}
---
name: lists credits after a release
request:
  method: GET
  url: /internal/v1/sales/spring-drop/credits
  queryParameters: {after: "0"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: [{number: 1, orderId: spring-drop_cfeb1a2a586036e10691f5d2, buyerId: alice, state: ABANDONED}]
---
name: tells which purchases are decided after a release
request:
  method: POST
  url: /internal/v1/sales/spring-drop/decided
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: [spring-drop_cfeb1a2a586036e10691f5d2, spring-drop_000000000000000000000000]
response:
  status: 200
  headers: {Content-Type: application/json}
  body: [spring-drop_cfeb1a2a586036e10691f5d2]
---
name: lists a buyers purchases after a release
request:
  method: GET
  url: /internal/v1/sales/spring-drop/purchases
  queryParameters: {skip: "0", most: "10"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Buyer: alice}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - orderId: spring-drop_cfeb1a2a586036e10691f5d2
      buyerId: alice
      sku: shoe-43
      quantity: 1
      unitPrice: 129900
      state: ABANDONED
      purchasedAt: "2026-03-01T02:00:00.123Z"
---
name: ends a standstill
request:
  method: POST
  url: /internal/v1/sales/spring-drop/versions/1/next
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 204
---
name: finishes closing
request:
  method: POST
  url: /internal/v1/sales/spring-drop/closed
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 204
---
name: takes counts of answers
request:
  method: POST
  url: /internal/v1/answers
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: [{saleId: spring-drop, reporter: one, answers: {SOLD_OUT: 7}}]
response:
  status: 204
---
name: takes buyers who have hit their rate limit
request:
  method: POST
  url: /internal/v1/limited-buyers
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: [{saleId: spring-drop, buyerId: alice}]
response:
  status: 204
---
name: tells what is sold
request:
  method: GET
  url: /internal/v1/sales/spring-drop/sold
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {}
---
name: tells how far a list has come
request:
  method: GET
  url: /internal/v1/lists/blocked
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {name: blocked, version: 1, changes: 1, active: true, size: 1}
---
name: gives the members of a list
request:
  method: GET
  url: /internal/v1/lists/blocked/versions/1/members
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [mallory], next: null}
---
name: gives the changes of a list
request:
  method: GET
  url: /internal/v1/lists/blocked/versions/1/changes
  queryParameters: {after: "0"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: [{number: 1, buyerId: mallory, added: true}]
---
name: hears that a list is loaded
request:
  method: POST
  url: /internal/v1/lists/blocked/versions/1/loaded
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 204
