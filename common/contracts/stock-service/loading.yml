name: gives a definition
request:
  method: GET
  url: /internal/v1/sales/spring-drop
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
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
---
name: has no definition of an unknown sale
request:
  method: GET
  url: /internal/v1/sales/unknown
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 404
  headers: {Content-Type: application/problem+json}
  body: {code: NOT_FOUND}
---
name: gives a new generation
request:
  method: POST
  url: /internal/v1/sales/spring-drop/generations
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    number: 2
    sale:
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
      generation: 0
      items:
        - {sku: shoe-42, name: Shoe 42, price: 129900, listPrice: 159900, stock: 200}
        - {sku: shoe-43, name: Shoe 43, price: 129900, listPrice: 159900, stock: 1}
---
name: gives a snapshot
request:
  method: POST
  url: /internal/v1/sales/spring-drop/generations/2/snapshot
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    sale:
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
    balance:
      {generation: 2, version: 1, releases: 0, purchases: 0, underWay: 0, moves: 0, left: {shoe-42: 200, shoe-43: 1}}
---
name: lists no holdings of an untouched sale
request:
  method: GET
  url: /internal/v1/sales/spring-drop/holdings
  queryParameters: {asOfRelease: "0"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [], next: null}
---
name: lists holdings after a release
request:
  method: GET
  url: /internal/v1/sales/spring-drop/holdings
  queryParameters: {asOfRelease: "1"}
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
        state: ABANDONED
        purchasedAt: "2026-03-01T02:00:00.123Z"
    next: null
---
name: opens the newest generation
request:
  method: POST
  url: /internal/v1/sales/spring-drop/generations/2/open
  queryParameters: {cause: Redis did not have the sale's current data}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 204
---
name: refuses to open an older generation
request:
  method: POST
  url: /internal/v1/sales/spring-drop/generations/1/open
  queryParameters: {cause: any}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 409
  headers: {Content-Type: application/problem+json}
  body: {code: CONFLICT}
