name: lists the sales to load
request:
  method: GET
  url: /internal/v1/sales
  queryParameters: {limit: "1000"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [spring-drop], next: null}
---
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
    title: Spring drop
    mode: INSTANT
    currency: CNY
    startsAt: "2020-03-01T02:00:00Z"
    endsAt: "2999-03-01T03:00:00Z"
    limitPerBuyer: 1
    shards: 1
    test: false
    orderKey: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
    generation: 0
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
      title: Spring drop
      mode: INSTANT
      currency: CNY
      startsAt: "2020-03-01T02:00:00Z"
      endsAt: "2999-03-01T03:00:00Z"
      limitPerBuyer: 1
      shards: 1
      test: false
      orderKey: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
      generation: 0
      items:
        - {sku: shoe-42, name: Shoe 42, price: 129900, listPrice: 159900, stock: 200}
        - {sku: shoe-43, name: Shoe 43, price: 129900, listPrice: 159900, stock: 1}
---
name: opens the newest generation
request:
  method: POST
  url: /internal/v1/sales/spring-drop/generations/2/open
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 204
---
name: refuses to open an older generation
request:
  method: POST
  url: /internal/v1/sales/spring-drop/generations/1/open
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 409
  headers: {Content-Type: application/problem+json}
  body: {code: CONFLICT}
