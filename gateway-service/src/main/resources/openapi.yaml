openapi: 3.0.3
info:
  title: Seckill
  version: "1"
  description: |
    A flash-sale engine. Buyer routes are under `/api/v1`, operator routes under `/admin/v1`.

    - JSON in UTF-8. An unknown request field, or an unknown parameter of a list, is a 400 that names it.
      Responses and enumerations may grow.
    - Money is an integer in the currency's minor unit. Times are RFC 3339 with an offset, are kept to the
      millisecond, and come back in UTC.
    - Ids, keys and buyer ids are compared byte for byte.
    - A body may have 16 KB on buyer routes and 256 KB on operator routes.
    - Errors are RFC 9457 problems with a stable `code`. A 503 means that the outcome is unknown: send the same
      request again. Every request here is safe to repeat.
servers:
  - url: /
tags:
  - name: Buyers
  - name: Operators
paths:
  /api/v1/time:
    get:
      tags: [Buyers]
      operationId: getTime
      summary: The clock that opens sales, for countdowns. Never cached.
      responses:
        "200":
          description: The time.
          content:
            application/json:
              schema:
                type: object
                required: [now]
                properties:
                  now: {$ref: "#/components/schemas/Time"}
        "429": {$ref: "#/components/responses/RateLimited"}
  /api/v1/sales:
    get:
      tags: [Buyers]
      operationId: listSalePages
      summary: Sales, by id. Cacheable for 1 s.
      parameters:
        - {name: test, in: query, description: Also list test sales., schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of sales.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/SalePage"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/sales/{id}:
    get:
      tags: [Buyers]
      operationId: getSalePage
      summary: One sale. Cacheable for 1 s.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The sale.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SalePage"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/sales/{id}/purchases:
    parameters:
      - $ref: "#/components/parameters/Id"
    post:
      tags: [Buyers]
      operationId: purchase
      summary: Buy.
      description: |
        The same buyer, sale and key always give the same order, also after the sell-out or the end. A refusal does
        not use up the key.

        Where several answers apply, the first of these is given: 401, 429, 400/405/413/415, 404, a replay (202) or
        `KEY_REUSED`, 403, then `ENDED`, `NOT_STARTED`, `LIMIT_REACHED`, `SOLD_OUT`, `NOT_ENOUGH_STOCK`,
        `PRICE_CHANGED`. The gateway may answer `ENDED`, `NOT_STARTED` or `SOLD_OUT` ahead of a 400, a 403 or
        `LIMIT_REACHED`, but never ahead of a replay.
      security: [{buyer: []}]
      parameters:
        - name: Idempotency-Key
          in: header
          required: true
          description: 1 to 128 printable ASCII characters, scoped to the buyer and the sale.
          schema: {type: string, pattern: "^[ -~]{1,128}$"}
      requestBody:
        description: No body is the same as `{}`.
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                sku:
                  type: string
                  description: May be left out where the sale has one item.
                quantity: {type: integer, minimum: 1, maximum: 10000, default: 1}
                expectedPrice:
                  type: integer
                  format: int64
                  description: The unit price that the buyer saw. Any other price is `PRICE_CHANGED`.
                metadata: {$ref: "#/components/schemas/Metadata"}
                token:
                  type: string
                  description: For sales with a waiting line. In an `INSTANT` sale it is `TOKEN_INVALID`.
      responses:
        "202":
          description: The units are the buyer's. The order tells what becomes of the purchase.
          headers:
            Location: {required: true, description: The order's address., schema: {type: string}}
          content:
            application/json:
              schema:
                type: object
                required: [orderId, status]
                properties:
                  orderId: {type: string}
                  status:
                    type: string
                    enum: [ACCEPTED, PENDING]
                    description: |
                      `ACCEPTED`: Kafka has the purchase, and it becomes exactly one order. `PENDING`: Kafka did not
                      answer within 2 s; the units stay taken, and the same request again tells more.
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: |
            `ENDED`, `NOT_STARTED`, `LIMIT_REACHED` (with `orderIds`), `SOLD_OUT`, `NOT_ENOUGH_STOCK` (some are left,
            fewer than asked; with `remaining`) or `PRICE_CHANGED` (with `price`).
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422":
          description: "`KEY_REUSED`: the key has bought another `sku` or `quantity`."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Buyers]
      operationId: listOwnPurchases
      summary: The buyer's purchases in this sale, oldest first, from the moment that they are made.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of purchases.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [orderId, sku, quantity]
                      properties:
                        orderId: {type: string}
                        sku: {type: string}
                        quantity: {type: integer}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/orders:
    get:
      tags: [Buyers]
      operationId: listOwnOrders
      summary: The buyer's stored orders, oldest first. A new one appears a moment after its purchase.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/SaleId"
        - $ref: "#/components/parameters/Status"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200": {$ref: "#/components/responses/Orders"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/orders/{id}:
    get:
      tags: [Buyers]
      operationId: getOwnOrder
      summary: One order, from the moment of its purchase. Another buyer's order is a 404.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200": {$ref: "#/components/responses/Order"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/products:
    post:
      tags: [Operators]
      operationId: createProduct
      summary: Create a product, the real stock that sales draw on. Needs the role `operator`.
      security: [{apiKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [sku, name, listPrice, stock]
              properties:
                sku: {$ref: "#/components/schemas/Name"}
                name: {type: string, minLength: 1, maxLength: 200}
                listPrice: {$ref: "#/components/schemas/Price"}
                stock: {type: integer, format: int64, minimum: 0, maximum: 1000000000000}
      responses:
        "201": {$ref: "#/components/responses/Product"}
        "200":
          description: The original body again; nothing changed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Product"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409":
          description: "`CONFLICT`: the SKU was created with another body."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Operators]
      operationId: listProducts
      summary: Products, by SKU.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of products.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Product"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/products/{sku}:
    get:
      tags: [Operators]
      operationId: getProduct
      summary: One product.
      security: [{apiKey: []}]
      parameters:
        - {name: sku, in: path, required: true, schema: {type: string}}
      responses:
        "200": {$ref: "#/components/responses/Product"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales:
    post:
      tags: [Operators]
      operationId: createSale
      summary: Create a sale, and take its stock from the products. Needs the role `operator`.
      security: [{apiKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSale"}
      responses:
        "201": {$ref: "#/components/responses/Sale"}
        "200":
          description: The original body again; nothing changed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Sale"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: "`NOT_ENOUGH_STOCK` in a product, or `CONFLICT`: the id was created with another body."
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Operators]
      operationId: listSales
      summary: All sales, by id.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of sales.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Sale"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}:
    get:
      tags: [Operators]
      operationId: getSale
      summary: One sale, with all its rules.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200": {$ref: "#/components/responses/Sale"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/orders:
    get:
      tags: [Operators]
      operationId: listOrders
      summary: Stored orders, oldest first.
      description: Paging gives each order that was stored when it began exactly once, and no order twice.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/SaleId"
        - $ref: "#/components/parameters/Status"
        - {name: buyerId, in: query, schema: {type: string}}
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200": {$ref: "#/components/responses/Orders"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/orders/{id}:
    get:
      tags: [Operators]
      operationId: getOrder
      summary: One order, from the moment of its purchase.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200": {$ref: "#/components/responses/Order"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
components:
  securitySchemes:
    buyer:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: |
        The shop's own JWT. `sub` is the buyer's id, of 1 to 128 characters, and `exp` is required. HS256 with the
        shared secret, or RS256 or ES256 with a key from the shop's JWKS address.
    apiKey:
      type: http
      scheme: bearer
      description: A named API key. Every role (`viewer`, `shop`, `operator`) may read.
  parameters:
    Id: {name: id, in: path, required: true, schema: {type: string}}
    SaleId: {name: saleId, in: query, schema: {$ref: "#/components/schemas/Name"}}
    Status: {name: status, in: query, schema: {$ref: "#/components/schemas/OrderStatus"}}
    Cursor: {name: cursor, in: query, description: The `next` of the page before., schema: {type: string}}
    Limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
  responses:
    Product:
      description: The product.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Product"}
    Sale:
      description: The sale.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Sale"}
    Order:
      description: The order.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Order"}
    Orders:
      description: A page of orders.
      content:
        application/json:
          schema:
            type: object
            required: [items, next]
            properties:
              items: {type: array, items: {$ref: "#/components/schemas/Order"}}
              next: {$ref: "#/components/schemas/Next"}
    Invalid:
      description: "`INVALID_REQUEST`. Nothing changed."
      content: &problem
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
    Unauthenticated:
      description: "`UNAUTHENTICATED`."
      content: *problem
    Forbidden:
      description: "`FORBIDDEN` for a key whose role is too low; `TOKEN_INVALID` for a purchase."
      content: *problem
    NotFound:
      description: "`NOT_FOUND`: the sale, item, product or order."
      content: *problem
    TooLarge:
      description: "`TOO_LARGE`."
      content: *problem
    UnsupportedMediaType:
      description: "`UNSUPPORTED_MEDIA_TYPE`: a body must be `application/json` in UTF-8."
      content: *problem
    RateLimited:
      description: "`RATE_LIMITED`. By default a buyer may send 10 requests a second, with a burst of 20."
      headers: &retryAfter
        Retry-After: {required: true, description: Seconds., schema: {type: integer}}
      content: *problem
    Unavailable:
      description: "`UNAVAILABLE`. The outcome is unknown: send the same request again."
      headers: *retryAfter
      content: *problem
  schemas:
    Name: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$"}
    Time: {type: string, format: date-time}
    Price: {type: integer, format: int64, minimum: 0, maximum: 100000000000}
    Next: {type: string, nullable: true, description: "The cursor of the following page, or null on the last."}
    SaleState: {type: string, enum: [SCHEDULED, OPEN, PAUSED, ENDED, CLOSED]}
    OrderStatus:
      type: string
      enum: [PENDING, ACCEPTED, AWAITING_PAYMENT, PAID, CANCELLED, EXPIRED, REJECTED, REFUNDED]
      description: |
        `PENDING`, then `ACCEPTED`, then the ledger's verdict: `AWAITING_PAYMENT` (`PAID` if it is free), or
        `REJECTED`, which only a loss of Redis data can cause. Charge from `AWAITING_PAYMENT` on.
    Metadata:
      type: object
      additionalProperties: {type: string}
      description: The shop's own strings. Names and values together may have 2,048 bytes.
    Problem:
      type: object
      required: [title, status, code, detail]
      properties:
        title: {type: string}
        status: {type: integer}
        code:
          type: string
          enum: [UNAUTHENTICATED, RATE_LIMITED, INVALID_REQUEST, METHOD_NOT_ALLOWED, TOO_LARGE, UNSUPPORTED_MEDIA_TYPE,
                 NOT_FOUND, KEY_REUSED, FORBIDDEN, TOKEN_INVALID, ENDED, NOT_STARTED, LIMIT_REACHED, SOLD_OUT,
                 NOT_ENOUGH_STOCK, PRICE_CHANGED, CONFLICT, INTERNAL, UNAVAILABLE]
        detail: {type: string, description: "The cause, for people."}
        field: {type: string, description: "The field at fault, such as `items[0].price`."}
        orderIds: {type: array, items: {type: string}, description: "The buyer's latest orders in the sale, up to 100."}
        remaining: {type: integer}
        price: {$ref: "#/components/schemas/Price"}
    Product:
      type: object
      required: [sku, name, listPrice, stock, available]
      properties:
        sku: {$ref: "#/components/schemas/Name"}
        name: {type: string}
        listPrice: {$ref: "#/components/schemas/Price"}
        stock: {type: integer, format: int64}
        available: {type: integer, format: int64, description: The units in no sale.}
    NewSale:
      type: object
      additionalProperties: false
      required: [id, title, currency, items]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        title: {type: string, minLength: 1, maxLength: 200}
        mode: {type: string, enum: [INSTANT], default: INSTANT, description: "First come, first served."}
        currency: {type: string, description: An ISO 4217 code., example: CNY}
        startsAt: {type: string, format: date-time, description: Now if left out.}
        endsAt: {type: string, format: date-time, nullable: true, description: Never if left out.}
        limitPerBuyer: {type: integer, minimum: 1, maximum: 10000000, default: 1, description: Units across all items.}
        paymentSeconds:
          {type: integer, minimum: 1, maximum: 31536000, default: 900, description: "From the verdict to `payBy`."}
        graceSeconds: {type: integer, minimum: 0, maximum: 31536000, default: 30, description: Stored; no effect yet.}
        abandonLimit: {type: integer, minimum: 1, maximum: 1000000, default: 3, description: Stored; no effect yet.}
        tokenSeconds: {type: integer, minimum: 1, maximum: 31536000, default: 120, description: Stored; no effect yet.}
        queueFactor: {type: integer, minimum: 1, maximum: 2000000, default: 10, description: Stored; no effect yet.}
        shards: {type: integer, minimum: 1, maximum: 1, default: 1}
        challenge: {type: string, enum: [NEVER], default: NEVER}
        test: {type: boolean, default: false, description: Marks the sale and its orders for good.}
        items:
          type: array
          minItems: 1
          maxItems: 200
          description: Together at most 10,000,000 units.
          items:
            type: object
            additionalProperties: false
            required: [sku, price]
            properties:
              sku: {$ref: "#/components/schemas/Name"}
              price: {$ref: "#/components/schemas/Price"}
              stock: {type: integer, minimum: 0, maximum: 10000000, description: All that the product has if left out.}
    Sale:
      type: object
      required: [id, title, mode, state, currency, startsAt, endsAt, limitPerBuyer, abandonLimit, paymentSeconds,
                 graceSeconds, tokenSeconds, queueFactor, shards, challenge, test, generation, createdAt, items]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        title: {type: string}
        mode: {type: string}
        state: {$ref: "#/components/schemas/SaleState"}
        currency: {type: string}
        startsAt: {$ref: "#/components/schemas/Time"}
        endsAt: {type: string, format: date-time, nullable: true}
        limitPerBuyer: {type: integer}
        abandonLimit: {type: integer}
        paymentSeconds: {type: integer}
        graceSeconds: {type: integer}
        tokenSeconds: {type: integer}
        queueFactor: {type: integer}
        shards: {type: integer}
        challenge: {type: string}
        test: {type: boolean}
        generation: {type: integer, format: int64, description: 0 until the sale is loaded into Redis.}
        createdAt: {$ref: "#/components/schemas/Time"}
        items:
          type: array
          items:
            type: object
            required: [sku, name, price, listPrice, stock, remaining]
            properties:
              sku: {$ref: "#/components/schemas/Name"}
              name: {type: string}
              price: {$ref: "#/components/schemas/Price"}
              listPrice: {$ref: "#/components/schemas/Price"}
              stock: {type: integer}
              remaining: {type: integer, description: "By the ledger, which follows Redis by a moment."}
    SalePage:
      type: object
      required: [id, title, mode, state, currency, startsAt, endsAt, limitPerBuyer, test, items]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        title: {type: string}
        mode: {type: string}
        state: {$ref: "#/components/schemas/SaleState"}
        currency: {type: string}
        startsAt: {$ref: "#/components/schemas/Time"}
        endsAt: {type: string, format: date-time, nullable: true}
        limitPerBuyer: {type: integer}
        test: {type: boolean}
        items:
          type: array
          items:
            type: object
            required: [sku, name, price, listPrice, remaining]
            properties:
              sku: {$ref: "#/components/schemas/Name"}
              name: {type: string}
              price: {$ref: "#/components/schemas/Price"}
              listPrice: {$ref: "#/components/schemas/Price"}
              remaining: {type: integer}
    Order:
      type: object
      required: [id, saleId, buyerId, sku, quantity, unitPrice, total, currency, status, createdAt, payBy, metadata, test]
      properties:
        id: {type: string}
        saleId: {$ref: "#/components/schemas/Name"}
        buyerId: {type: string}
        sku: {$ref: "#/components/schemas/Name"}
        quantity: {type: integer}
        unitPrice: {$ref: "#/components/schemas/Price"}
        total: {type: integer, format: int64}
        currency: {type: string}
        status: {$ref: "#/components/schemas/OrderStatus"}
        createdAt: {$ref: "#/components/schemas/Time"}
        payBy: {type: string, format: date-time, nullable: true, description: Set once the order awaits payment.}
        metadata: {$ref: "#/components/schemas/Metadata"}
        test: {type: boolean}
