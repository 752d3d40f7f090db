name: takes a version of a sale
request:
  method: PUT
  url: /internal/v1/sales/spring-drop
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    id: spring-drop
    version: 1
    phase: RUNNING
    terms:
      title: Spring drop
      mode: INSTANT
      currency: CNY
      startsAt: "2020-03-01T02:00:00Z"
      endsAt: "2999-03-01T03:00:00Z"
      limitPerBuyer: 1
      abandonLimit: 3
      challenge: NEVER
      shards: 1
      test: false
    campaignByPerson: false
    receivesUnsold: false
    orderKey: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
    generation: 2
    items:
      - {sku: shoe-42, name: Shoe 42, price: 129900, listPrice: 159900, stock: 200}
      - {sku: shoe-43, name: Shoe 43, price: 129900, listPrice: 159900, stock: 1}
response:
  status: 204
---
name: brings no selling sale to a standstill
request:
  method: POST
  url: /internal/v1/sales/spring-drop/standstill
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    id: spring-drop
    version: 1
    phase: RUNNING
    terms:
      title: Spring drop
      mode: INSTANT
      currency: CNY
      startsAt: "2020-03-01T02:00:00Z"
      endsAt: "2999-03-01T03:00:00Z"
      limitPerBuyer: 1
      abandonLimit: 3
      challenge: NEVER
      shards: 1
      test: false
    campaignByPerson: false
    receivesUnsold: false
    orderKey: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
    generation: 2
    items:
      - {sku: shoe-42, name: Shoe 42, price: 129900, listPrice: 159900, stock: 200}
      - {sku: shoe-43, name: Shoe 43, price: 129900, listPrice: 159900, stock: 1}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    state: OPEN
    line: {drawn: false, items: {}}
    balance: {generation: 2, version: 1, releases: 0, purchases: 1, underWay: 0, moves: 0, left: {shoe-43: 0}}
  matchers:
    body:
      - {path: "$.balance.purchases", type: by_regex, value: '\d+'}
      - {path: "$.balance.underWay", type: by_regex, value: '\d+'}
---
name: gives the balance of Redis
request:
  method: GET
  url: /internal/v1/sales/spring-drop/balance
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {generation: 2, version: 1, releases: 0, purchases: 1, underWay: 0, moves: 0, left: {shoe-43: 0}}
  matchers:
    body:
      - {path: "$.purchases", type: by_regex, value: '\d+'}
      - {path: "$.underWay", type: by_regex, value: '\d+'}
---
name: lists holdings
request:
  method: GET
  url: /internal/v1/sales/spring-drop/holdings
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    items:
      - orderId: spring-drop_cfeb1a2a586036e10691f5d2
        buyerId: alice
        sku: shoe-43
        quantity: 1
        unitPrice: 129900
        state: HELD
        purchasedAt: "2026-03-01T02:00:00.123Z"
    next: null
  matchers:
    body:
      - {path: "$.items[0].purchasedAt", type: by_regex, value: '\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{3})?Z'}
---
name: finds holdings
request:
  method: POST
  url: /internal/v1/sales/spring-drop/holdings/lookup
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: [spring-drop_cfeb1a2a586036e10691f5d2]
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - orderId: spring-drop_cfeb1a2a586036e10691f5d2
      buyerId: alice
      sku: shoe-43
      quantity: 1
      unitPrice: 129900
      state: HELD
      purchasedAt: "2026-03-01T02:00:00.123Z"
  matchers:
    body:
      - {path: "$[0].purchasedAt", type: by_regex, value: '\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{3})?Z'}
---
name: counts the line
request:
  method: GET
  url: /internal/v1/sales/spring-drop/line
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {drawn: false, items: {}}
