# A request body's default stands in its description: some generators demand every field that has the keyword `default`.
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
    - Any route may also answer a request that is malformed, too slow or has too long a head: 400, 408, 414 or 431.
servers:
  - url: /
tags:
  - {name: Buyers, description: "Sales, purchases, the waiting line and a buyer's own orders."}
  - {name: Operators, description: "For the shop's staff and backend, with an API key."}
paths:
  /api/v1/time:
    get:
      tags: [Buyers]
      operationId: getTime
      summary: The clock that opens sales, for countdowns. Never cached.
      security: []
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
  /api/v1/settings:
    get:
      tags: [Buyers]
      operationId: getSettings
      summary: What the shop has set for its pages. Cacheable for 10 s.
      security: []
      responses:
        "200":
          description: The settings. One that is not set is null.
          content:
            application/json:
              schema:
                type: object
                required: [shopName, paymentUrl, signInUrl, captchaScriptUrl, captchaSiteKey, guests, staffSignIn, currencyDecimals,
                           paymentProviders]
                properties:
                  shopName: {type: string, nullable: true}
                  logoUrl: {type: string, nullable: true}
                  color: {type: string, nullable: true, description: "Such as `#c9300f`."}
                  paymentUrl: {type: string, nullable: true, description: "With `{orderId}` to fill in."}
                  paymentProviders: {type: array, items: {$ref: "#/components/schemas/Provider"}}
                  signInUrl: {type: string, nullable: true, description: "It may have `{saleId}` to fill in."}
                  captchaScriptUrl: {type: string, nullable: true}
                  captchaSiteKey: {type: string, nullable: true}
                  guests: {type: boolean}
                  sessions: {type: boolean, description: The shop's own tokens are exchanged at `/api/v1/sessions`.}
                  buyerClaim: {type: string, description: The claim of the shop's JWTs that has the buyer's id.}
                  staffSignIn: {type: boolean, description: Staff can sign in to the console at the shop's provider.}
                  currencyDecimals:
                    {type: object, additionalProperties: {type: integer}, description: The currencies that do not have 2.}
        "429": {$ref: "#/components/responses/RateLimited"}
  /api/v1/sessions:
    post:
      tags: [Buyers]
      operationId: createBuyerSession
      summary: Exchange the token of the shop's own login, sent as the bearer, for a JWT of 15 minutes.
      description: |
        The token may have 8,192 ASCII characters. 401 if the shop says no, 503 while it is away or at its cap of calls,
        and 404 unless `SECKILL_SESSION_URL` is set.
      security: [{buyer: []}]
      responses:
        "200":
          description: The token for the buyers' other routes.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BuyerSession"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/sales/{id}/guests:
    post:
      tags: [Buyers]
      operationId: signInAsGuest
      summary: A new buyer for this `test` sale alone. It is refused unless the deployment takes guests, as the local one does.
      security: []
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The buyer, and a JWT that is good for 6 hours.
          content:
            application/json:
              schema:
                {type: object, required: [buyerId, token], properties: {buyerId: {type: string}, token: {type: string}}}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/sales:
    get:
      tags: [Buyers]
      operationId: listSalePages
      summary: Sales that are not closed, by id. Cacheable for 1 s.
      security: []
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
      security: []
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
        The same buyer, sale and key always give the same order, until the sale is closed. A refusal does
        not use up the key.

        Where several answers apply, the first of these is given: 401, 429, 400/405/413/415, 404, a replay (202) or
        `KEY_REUSED`, 403, then `ENDED`, `PAUSED`, `NOT_STARTED`, `TOKEN_EXPIRED`, `LIMIT_REACHED`, `SOLD_OUT`, `NOT_ENOUGH_STOCK`,
        `PRICE_CHANGED`. The gateway may answer `ENDED`, `PAUSED`, `NOT_STARTED` or `SOLD_OUT` ahead of a 400, a 403 or
        `LIMIT_REACHED`, but never ahead of a replay.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Challenge"
        - name: Idempotency-Key
          in: header
          description: 1 to 128 printable ASCII characters, scoped to the buyer and the sale. Needed unless there is a token.
          schema: {type: string, pattern: "^[ -~]{1,128}$"}
        - $ref: "#/components/parameters/Prefer"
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
                quantity: {type: integer, minimum: 1, maximum: 10000, description: "1 if left out."}
                rates: {$ref: "#/components/schemas/UnitsByRate"}
                expectedAmount:
                  type: integer
                  format: int64
                  minimum: 0
                  maximum: 1000100000000000
                  description: |
                    The `amountDue` that the buyer has agreed to: the price times the quantity, or the lines' sum, plus the `shippingFee`.
                    Any other amount is `PRICE_CHANGED`.
                expectedPrice:
                  type: integer
                  format: int64
                  description: The unit price that the buyer saw. Any other price is `PRICE_CHANGED`. It does not cover the fee.
                metadata: {$ref: "#/components/schemas/Metadata"}
                token:
                  type: string
                  description: From the buyer's ticket, in a `QUEUE` sale. It names its `sku` and `quantity`, and is its own key.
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
                  order: {$ref: "#/components/schemas/Order"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409":
          description: |
            `ENDED`, `PAUSED`, `NOT_STARTED`, `TOKEN_EXPIRED`, `LIMIT_REACHED` (with `orderIds`), `SOLD_OUT`, `NOT_ENOUGH_STOCK` (some are left,
            fewer than asked; with `remaining`) or `PRICE_CHANGED` (with `price`, `shippingFee` and `amountDue`).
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
      summary: The buyer's purchases in this sale, oldest first, from the moment that they are made, and where the buyer stands.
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
                        held: {type: boolean, description: "Its units count towards the buyer's limits."}
                  next: {$ref: "#/components/schemas/Next"}
                  standing: {$ref: "#/components/schemas/Standing"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/sales/{id}/queue:
    post:
      tags: [Buyers]
      operationId: joinLine
      summary: Join the line of a `QUEUE` sale, from its creation on, or enter a `RAFFLE`.
      description: |
        While a ticket is `WAITING` or `ADMITTED`, the same request returns it, and another is a `CONFLICT`. After that,
        joining starts at the back. Other refusals are `ENDED`, `LIMIT_REACHED`, `SOLD_OUT` (all paid for),
        `NOT_ENOUGH_STOCK` and `QUEUE_FULL`. It is answered 200 only once Kafka has the ticket. After a 503, the same
        request gets the same place.

        A raffle takes entries from `entriesOpenAt` until `startsAt`; earlier is `NOT_STARTED`, and later `ENDED`. A winner's
        ticket becomes `USED` by itself, with an order whose `amountDue` is no higher than at the entry.

        `expectedAmount`, `expectedPrice` and `metadata` are only for a raffle, and mean what they do in a purchase. A line
        refuses them with a 400: send them with the purchase that spends the token.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Challenge"
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                sku: {type: string, description: May be left out where the sale has one item.}
                alternatives:
                  type: array
                  maxItems: 5
                  items: {type: string}
                  description: |
                    More SKUs, in the buyer's order. At their turn they get the first that has enough units. Each must have
                    the `rates` that are named.
                quantity: {type: integer, minimum: 1, maximum: 10000, description: "1 if left out."}
                rates: {$ref: "#/components/schemas/UnitsByRate"}
                expectedAmount:
                  type: integer
                  format: int64
                  minimum: 0
                  maximum: 1000100000000000
                  description: Only in a raffle. Another `amountDue` is `PRICE_CHANGED`.
                expectedAmounts:
                  {type: object, additionalProperties: {type: integer, format: int64}, description: "Only in a raffle. The same for
                   each of the `alternatives`, by SKU."}
                expectedPrice: {type: integer, format: int64, description: "Only in a raffle. Another price is `PRICE_CHANGED`."}
                metadata:
                  type: object
                  additionalProperties: {type: string}
                  description: Only in a raffle, for the winner's order. Names and values together may have 2,048 bytes.
      responses:
        "200":
          description: The ticket.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Ticket"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Buyers]
      operationId: getTicket
      summary: The buyer's ticket. Ask again after its `pollAfterMs`.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The ticket.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Ticket"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Buyers]
      operationId: leaveLine
      summary: Leave the line, giving back what a token holds.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "204": {description: The buyer has no ticket.}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/sales/{id}/challenge:
    get:
      tags: [Buyers]
      operationId: getChallenge
      summary: What the buyer has to solve for one ticket or order in this sale.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The challenge.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Challenge"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/sales/{id}/codes:
    post:
      tags: [Buyers]
      operationId: redeemCode
      summary: Redeem an invitation code for the sale's audience.
      description: |
        A repeat uses nothing. The refusals are `CODE_INVALID`, `CODE_USED_UP`, `BLOCKED` and `ENDED`. After five wrong codes in
        a minute, the buyer gets 429.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Redemption"}
      responses:
        "204": {description: "The buyer is on the list, and is eligible within 2 s."}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/sales/{id}/unpaid:
    get:
      tags: [Buyers]
      operationId: getUnpaid
      summary: Until when units of the sale can come back. It is up to 6 s old.
      security: []
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: Each item that has an order awaiting payment.
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [sku, until]
                      properties:
                        sku: {type: string}
                        until: {type: string, format: date-time, description: When the last of them expires if it is not paid.}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/sales/{id}/draw:
    get:
      tags: [Buyers]
      operationId: getDraw
      summary: How far a raffle's draw has come, and all that is needed to check it. Cacheable for 1 s.
      security: []
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The draw.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Draw"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/sales/{id}/draw/entries.csv:
    get:
      tags: [Buyers]
      operationId: getEntries
      summary: A raffle's sealed entries. Before the sealing it is a `CONFLICT`.
      security: []
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: "The header `entryId,sku,quantity,weight` and the entries by `entryId`, in ASCII with LF. `sku` has the choices, joined by `|`."
          content:
            text/csv:
              schema: {type: string}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/campaigns/{id}:
    get:
      tags: [Buyers]
      operationId: getCampaignPage
      summary: A campaign with its sales. Cacheable for 1 s.
      security: []
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The campaign.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CampaignPage"}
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
        - $ref: "#/components/parameters/Prefer"
      responses:
        "200": {$ref: "#/components/responses/Order"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/orders/{id}/cancel:
    post:
      tags: [Buyers]
      operationId: cancelOrder
      summary: Cancel an order that awaits payment, which puts its units on offer again.
      description: |
        `CONFLICT` unless the order awaits payment or is cancelled already. 503 until the ledger's verdict.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200": {$ref: "#/components/responses/Order"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/orders/{id}/address:
    put:
      tags: [Buyers]
      operationId: setAddress
      summary: Say where an order is sent.
      description: |
        It can be changed while the order awaits payment, and a missing one can be given once it is `PAID`. One outside the
        sale's `countries` is a 400.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Address"}
      responses:
        "200": {$ref: "#/components/responses/Order"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/orders/{id}/checkout:
    post:
      tags: [Buyers]
      operationId: checkOut
      summary: Get a link or a QR code with which to pay an order at a provider.
      description: |
        A repeat gives the one that is open. While it waits for the provider, the answer is a 503 with `Retry-After`, and
        the order is kept. A wait of 5 s or more is added to `payBy`.

        A `CONFLICT` says that the order does not await payment, is of a test sale, or has had 20 checkouts. With `field`
        it lacks the address that it needs, with `provider` that one cannot take it, and with `checkout` the shop has its
        own open.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewCheckout"}
      responses:
        "200":
          description: The checkout.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Checkout"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/payments/{provider}/notifications:
    post:
      tags: [Buyers]
      operationId: takeNotice
      summary: Where a provider sends its signed notices. It has no rate limit.
      description: A wrong signature is a 400. A notice of something that is not ours is acknowledged and ignored.
      security: []
      parameters:
        - {name: provider, in: path, required: true, schema: {$ref: "#/components/schemas/Provider"}}
      requestBody:
        description: In the provider's own format, up to 256 KB.
        content:
          "*/*":
            schema: {type: string, format: binary}
      responses:
        "200":
          description: What the provider expects.
          content:
            text/plain:
              schema: {type: string}
        "400": {$ref: "#/components/responses/Invalid"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /api/v1/orders/{id}/test-payment:
    post:
      tags: [Buyers]
      operationId: payTestOrder
      summary: Pay an order of a test sale, with no money.
      security: [{buyer: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200": {$ref: "#/components/responses/Order"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sign-ins:
    post:
      tags: [Operators]
      operationId: startSignIn
      summary: Begin to sign a member of staff in at the shop's OIDC provider.
      description: |
        A 403 unless `SECKILL_OIDC_ISSUER` is set.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSignIn"}
      responses:
        "200":
          description: Send the browser to `url`, and keep `attempt` for its return.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SignIn"}
        "400": {$ref: "#/components/responses/Invalid"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sessions:
    post:
      tags: [Operators]
      operationId: finishSignIn
      summary: Trade the provider's code, or a session's `renewal`, for a token that is sent in place of an API key.
      description: |
        A code is good once, and an attempt for 15 minutes. A member who has no role gets a 403.

        A token lasts 15 minutes. For the next one, send the latest `renewal` alone, up to 8 hours after the sign-in. The provider
        is then asked for the member's role again, and one whom it has removed gets a 401.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSession"}
      responses:
        "200":
          description: The session.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Session"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/key:
    get:
      tags: [Operators]
      operationId: getKey
      summary: The name and role of the key that asks.
      security: [{apiKey: []}]
      responses:
        "200":
          description: The key.
          content:
            application/json:
              schema:
                type: object
                required: [name, role]
                properties:
                  name: {type: string}
                  role: {type: string, enum: [viewer, shop, operator]}
        "401": {$ref: "#/components/responses/Unauthenticated"}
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
                sku: {$ref: "#/components/schemas/Sku"}
                name: {type: string, minLength: 1, maxLength: 200}
                listPrice: {$ref: "#/components/schemas/Price"}
                currency: {type: string, description: "The list price's, as an ISO 4217 code. Each sale's own if left out."}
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
    put:
      tags: [Operators]
      operationId: uploadProducts
      summary: Create products and correct their names and list prices from a file, whole or not at all. Needs the role `operator`.
      description: |
        Up to 10,000 products and 10 MB: an export of Shopify or WooCommerce, or a table with the columns `sku`, `name`,
        `listPrice`, `currency` and `stock`. A column with another heading is given by that, or by its number from 1. An empty
        cell leaves a value as it is, and only a new product takes `stock`. A 400 names the `line`, and the `option` that would
        settle a doubt.
      security: [{apiKey: []}]
      parameters:
        - {name: currency, in: query, description: "For the prices whose currency neither the file nor the product tells.", schema: {type: string}}
        - {name: decimal, in: query, description: "The mark before the decimals, for a number such as `1,800`.", schema: {type: string, enum: [point, comma]}}
        - {name: dryRun, in: query, description: Change nothing., schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/Reason"
        - {name: skuColumn, in: query, schema: {type: string}}
        - {name: nameColumn, in: query, schema: {type: string}}
        - {name: listPriceColumn, in: query, schema: {type: string}}
        - {name: currencyColumn, in: query, schema: {type: string}}
        - {name: stockColumn, in: query, schema: {type: string}}
        - {name: priceUnit, in: query, description: "Needed under a heading such as `Price (cents)`. Other prices are in major units.", schema: {type: string, enum: [major, minor]}}
        - name: stock
          in: query
          description: The units of each new product whose stock the file does not tell. Needed if there is one, also for 0.
          schema: {type: integer, format: int64, minimum: 0, maximum: 1000000000000}
      requestBody:
        required: true
        content:
          text/csv:
            schema: {type: string, format: binary}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
      responses:
        "200":
          description: The counts, and in a dry run how the file is read.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ProductUpload"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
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
    patch:
      tags: [Operators]
      operationId: editProduct
      summary: Correct what the body names. Open sales show it within seconds. Needs the role `operator`.
      security: [{apiKey: []}]
      parameters:
        - {name: sku, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ProductEdit"}
      responses:
        "200": {$ref: "#/components/responses/Product"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Operators]
      operationId: deleteProduct
      summary: Delete a product that no sale ever had. Needs the role `operator`.
      security: [{apiKey: []}]
      parameters:
        - {name: sku, in: path, required: true, schema: {type: string}}
        - $ref: "#/components/parameters/Reason"
      responses:
        "204": {description: It is gone.}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/products/{sku}/adjustments:
    post:
      tags: [Operators]
      operationId: adjustProduct
      summary: Add or take away real stock. Needs the role `operator`.
      description: |
        Only units that are in no sale can be taken away, else `NOT_ENOUGH_STOCK`.
      security: [{apiKey: []}]
      parameters:
        - {name: sku, in: path, required: true, schema: {type: string}}
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ProductAdjustment"}
      responses:
        "200": {$ref: "#/components/responses/Product"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/KeyReused"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/products/{sku}/timeline:
    get:
      tags: [Operators]
      operationId: getProductTimeline
      summary: Who changed the product, and why.
      security: [{apiKey: []}]
      parameters:
        - {name: sku, in: path, required: true, schema: {type: string}}
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200": {$ref: "#/components/responses/Changes"}
        "400": {$ref: "#/components/responses/Invalid"}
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
    delete:
      tags: [Operators]
      operationId: removeTestSale
      summary: Remove a closed test sale with its orders, payments and events. Needs the role `operator`.
      description: |
        All its units go back to the products, and its id is free again. Any other sale gets a 403. After a 503, part
        of the orders may be gone: send the request again.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Reason"
      responses:
        "204": {description: It is gone.}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "503": {$ref: "#/components/responses/Unavailable"}
    patch:
      tags: [Operators]
      operationId: editSale
      summary: Change what the body names, and nothing else. Needs the role `operator`.
      description: |
        Texts, pictures, times, prices, `challenge`, `audience`, `admitPerSecond`, `unsoldTo` and the times to pay of later
        orders can change until the sale is closed. The other rules, the set of items, the start of a line or a raffle, and a
        raffle's `audience` can change only
        before the start, else `CONFLICT`. Stock changes by adjustments. `mode`, `currency`, `shards`, `test`, `campaignId`,
        `personClaim`, `beacon` and `weightClaim` never do.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SaleEdit"}
      responses:
        "200": {$ref: "#/components/responses/Sale"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/adjustments:
    post:
      tags: [Operators]
      operationId: adjustSale
      summary: Move units between an item and its product. Needs the role `operator`.
      description: |
        A cut needs the sale paused or not started (`CONFLICT`), and cannot take units that are held or sold
        (`NOT_ENOUGH_STOCK`).
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SaleAdjustment"}
      responses:
        "200": {$ref: "#/components/responses/Sale"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/KeyReused"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/pause:
    post:
      tags: [Operators]
      operationId: pauseSale
      summary: Stop selling. Replays, payments and expiry go on. Needs the role `operator`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "200": {$ref: "#/components/responses/Sale"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/resume:
    post:
      tags: [Operators]
      operationId: resumeSale
      summary: End a pause. Needs the role `operator`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "200": {$ref: "#/components/responses/Sale"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/close:
    post:
      tags: [Operators]
      operationId: closeSale
      summary: End the sale for good. Needs the role `operator`.
      description: |
        Its `state` is `CLOSED` once every purchase is an order. Unpaid orders stay payable. Unsold units go back to
        their products, as do those that return later.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "202": {$ref: "#/components/responses/Sale"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/rebuild:
    post:
      tags: [Operators]
      operationId: rebuildSale
      summary: Load Redis anew from the ledger. Needs the role `operator`.
      description: |
        The sale answers 503 for a few seconds. Its `generation` has grown when it is done.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "202": {$ref: "#/components/responses/Sale"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/test-buyers:
    post:
      tags: [Operators]
      operationId: createTestBuyers
      summary: New buyers for a test sale. Needs the role `operator`.
      description: |
        Their JWTs are signed with the deployment's own key and last six hours. They get a 403 in any other sale, and
        the per-address limit does not count them. A sale that is no test gets a 403.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [count]
              properties:
                count: {type: integer, minimum: 1, maximum: 100000}
                algorithm:
                  type: string
                  enum: [HS256, ES256]
                  description: How the JWTs are signed; HS256 if left out. ES256 costs the gateway what a shop's own ES256 tokens do.
      responses:
        "200":
          description: The buyers.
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
                      required: [buyerId, token]
                      properties:
                        buyerId: {type: string}
                        token: {type: string}
                  next: {type: string, nullable: true}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/voids:
    post:
      tags: [Operators]
      operationId: voidOrders
      summary: Take back the orders that match, also in a closed sale. Needs the role `operator`.
      description: |
        Each order that awaits payment or is paid becomes `CANCELLED` with `voided`, and its applied payment `REFUND_DUE`.
        Purchases that are still on their way are voided too, though they may not be counted. Later ones are not.
        If one of `orderIds` is no order's, nothing is voided: the answer is 404, or 503 while that purchase may be on its way.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - {name: Idempotency-Key, in: header, description: Needed unless it is a dry run., schema: {type: string, pattern: "^[ -~]{1,128}$"}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewVoid"}
      responses:
        "200":
          description: What it takes back. The work finishes by itself.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/VoidTotals"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/KeyReused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Operators]
      operationId: listVoids
      summary: The sale's voids, oldest first.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of voids.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Void"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/extensions:
    post:
      tags: [Operators]
      operationId: extendOrders
      summary: Move `payBy` of every unpaid order. Needs the role `operator`.
      description: |
        For later orders, patch `paymentSeconds`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewExtension"}
      responses:
        "200":
          description: How many orders have more time.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Extended"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/KeyReused"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/draw:
    post:
      tags: [Operators]
      operationId: enterBeaconValue
      summary: Enter the value of a raffle's `MANUAL` beacon, once. Needs the role `operator`.
      description: |
        Before the sealing, with another value than the first, or for another kind of beacon, it is a `CONFLICT`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BeaconValue"}
      responses:
        "200":
          description: "The draw, which follows by itself."
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Draw"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/checks:
    get:
      tags: [Operators]
      operationId: checkSale
      summary: What should hold before the start. A failed check stops nothing.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The checks.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Checks"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/timeline:
    get:
      tags: [Operators]
      operationId: getSaleTimeline
      summary: Who changed the sale, and why.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200": {$ref: "#/components/responses/Changes"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/audit:
    get:
      tags: [Operators]
      operationId: auditSale
      summary: Compare Redis, the ledger and the orders, purchase by purchase.
      description: |
        It reads every order, so it takes longer in a large sale. It is not settled while units move; pause a busy
        sale, or ask again.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The findings.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Audit"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/stats:
    get:
      tags: [Operators]
      operationId: getSaleStats
      summary: The sale's funnel.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The counts.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Stats"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/report:
    get:
      tags: [Operators]
      operationId: getSaleReport
      summary: How the drop went. It works while the sale runs, and for as long as it is kept.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The report.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Report"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/series:
    get:
      tags: [Operators]
      operationId: getSaleSeries
      summary: The report's series alone, or a stretch of it in shorter steps.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - {name: seconds, in: query, description: "The stretch's length. Without it, from the first thing that happened to the last.", schema: {type: integer, minimum: 0, maximum: 31536000}}
        - {name: from, in: query, description: "Its start. Without it, it ends now.", schema: {type: string, format: date-time}}
      responses:
        "200":
          description: The series.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Series"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/buyers/{buyerId}:
    get:
      tags: [Operators]
      operationId: getBuyerStory
      summary: One buyer's ticket, blocks, orders and payments, beside the sale's timeline (the first 1,000 of each).
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/BuyerId"
      responses:
        "200":
          description: The story.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BuyerStory"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/campaigns:
    post:
      tags: [Operators]
      operationId: createCampaign
      summary: Create a campaign. Needs the role `operator`.
      security: [{apiKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewCampaign"}
      responses:
        "201":
          description: The campaign.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Campaign"}
        "200":
          description: The original body again; nothing changed.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Campaign"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Operators]
      operationId: listCampaigns
      summary: All campaigns, by id.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of campaigns.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Campaigns"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/campaigns/{id}:
    get:
      tags: [Operators]
      operationId: getCampaign
      summary: One campaign.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The campaign.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Campaign"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
    patch:
      tags: [Operators]
      operationId: editCampaign
      summary: Change what the body names, and nothing else. Needs the role `operator`.
      description: |
        `personClaim` and `shards` are fixed once it has a sale. From 30 s before the first start, `limitPerBuyer` can only be
        raised or taken away. Otherwise it is a `CONFLICT`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CampaignEdit"}
      responses:
        "200":
          description: The campaign.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Campaign"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/campaigns/{id}/timeline:
    get:
      tags: [Operators]
      operationId: getCampaignTimeline
      summary: Who changed the campaign, and why.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200": {$ref: "#/components/responses/Changes"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/buyers/{buyerId}:
    get:
      tags: [Operators]
      operationId: getBuyer
      summary: All that is kept of a buyer.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/BuyerId"
      responses:
        "200":
          description: Its lists are empty for an unknown buyer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BuyerRecord"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Operators]
      operationId: eraseBuyer
      summary: Erase a buyer's id and metadata. Counts and money stay. Needs the role `operator`.
      description: |
        `CONFLICT` while they have an unpaid order, a refund due, or a ticket or an order in a sale that is not closed.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/BuyerId"
        - $ref: "#/components/parameters/Reason"
      responses:
        "202": {description: It is done within seconds.}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/changes:
    get:
      tags: [Operators]
      operationId: listChanges
      summary: Every change by anyone.
      security: [{apiKey: []}]
      parameters:
        - {name: kind, in: query, description: "An action's first word, such as `sale`, `order` or `webhook`.", schema: {type: string}}
        - {name: subject, in: query, schema: {type: string}}
        - {name: by, in: query, description: A part of the name., schema: {type: string}}
        - {name: newestFirst, in: query, schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200": {$ref: "#/components/responses/Changes"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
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
        - $ref: "#/components/parameters/OfBuyer"
        - $ref: "#/components/parameters/Sku"
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/To"
        - $ref: "#/components/parameters/Reference"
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
        "200": {$ref: "#/components/responses/OrderDetail"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/orders.csv:
    get:
      tags: [Operators]
      operationId: exportOrders
      summary: Orders as CSV for spreadsheets.
      description: |
        UTF-8 with a BOM. Amounts have the currency's own decimals. A text that would be a formula gets a `'`
        before it, unless it is a `+` and digits. A download that fails midway ends in a broken connection, never in a shorter file.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/SaleId"
        - $ref: "#/components/parameters/Status"
        - $ref: "#/components/parameters/OfBuyer"
        - $ref: "#/components/parameters/Sku"
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/To"
        - $ref: "#/components/parameters/Reference"
      responses:
        "200":
          description: A header, and a row for each order.
          content:
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/orders.xlsx:
    get:
      tags: [Operators]
      operationId: exportOrdersAsWorkbook
      summary: The same export as a workbook, with ids as text, amounts as numbers, and times as dates in UTC.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/SaleId"
        - $ref: "#/components/parameters/Status"
        - $ref: "#/components/parameters/OfBuyer"
        - $ref: "#/components/parameters/Sku"
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/To"
        - $ref: "#/components/parameters/Reference"
      responses:
        "200":
          description: Orders that one sheet cannot hold go on in the next.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/orders/{id}/address:
    put:
      tags: [Operators]
      operationId: correctAddress
      summary: Set or correct where an order is sent, also after its payment. Needs the role `shop`.
      description: The shop is told with `order.addressed`. An order that has ended, or whose buyer is erased, is a `CONFLICT`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddressCorrection"}
      responses:
        "200": {$ref: "#/components/responses/Order"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/orders/{id}/checkouts:
    post:
      tags: [Operators]
      operationId: openCheckout
      summary: Open or renew the shop's own checkout on an order. Needs the role `shop`.
      description: |
        Meanwhile the order does not expire, and the buyer can neither cancel it nor pay at a provider. A void still wins.
        The same reference renews it, up to an hour past `payBy`, and is also answered once the order was paid under it.

        A `CONFLICT` with `checkout` says that another is open, and one with `orderStatus` that the order does not await
        payment. An order takes 20 checkouts. 503 until the ledger's verdict.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ShopCheckoutRequest"}
      responses:
        "200": {$ref: "#/components/responses/OrderDetail"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/orders/{id}/checkouts/{reference}:
    delete:
      tags: [Operators]
      operationId: endCheckout
      summary: End the shop's own checkout early. Needs the role `shop`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - {name: reference, in: path, required: true, description: Percent-encoded., schema: {type: string}}
      responses:
        "204": {description: The order has no such checkout open.}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/orders/{id}/shipment:
    put:
      tags: [Operators]
      operationId: reportShipment
      summary: Say that a paid order has left the shop. Needs the role `shop`.
      description: A void then never puts its units back on offer. An order that is not `PAID` is a `CONFLICT`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "204": {description: It counts as shipped.}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Operators]
      operationId: withdrawShipment
      summary: Take that back. Needs the role `shop`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "204": {description: It does not count as shipped.}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/orders/{id}/cancel:
    post:
      tags: [Operators]
      operationId: cancelAnyOrder
      summary: Let an unpaid order go, without counting towards `abandonLimit`. Needs the role `shop`.
      description: It also ends the shop's own checkout. An order that has ended otherwise is a `CONFLICT`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Cancellation"}
      responses:
        "200": {$ref: "#/components/responses/OrderDetail"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/orders/{id}/payments:
    post:
      tags: [Operators]
      operationId: reportPayment
      summary: Report money that a buyer paid. Needs the role `shop`.
      description: |
        A late, second or wrong-amount payment is kept as `REFUND_DUE`. The same reference with another order, amount,
        extras, discount or currency is `KEY_REUSED`. 503 until the ledger's verdict.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PaymentReport"}
      responses:
        "200":
          description: The payment, as it is now.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Payment"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/KeyReused"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/orders/{id}/refunds:
    post:
      tags: [Operators]
      operationId: reportRefund
      summary: Refund a payment, in whole or in part. Needs the role `shop`.
      description: |
        Of a payment that the shop reported, it records what the shop has given back. Of one that a provider took, it moves
        the money: the answer's `refunds` shows it as `PENDING` until the provider confirms. Repeating one that is `FAILED`
        tries it again, and a new one takes a failed one's place if there is no room for both.

        Only the payment that was applied changes the order, which stays `PAID` until all is back. More than is left is a
        `CONFLICT`, and so are a 50th part that is not all that is left, and a refund at a provider while a dispute is open.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RefundReport"}
      responses:
        "200": {$ref: "#/components/responses/OrderDetail"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/KeyReused"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/refunds:
    get:
      tags: [Operators]
      operationId: listRefunds
      summary: Refunds, oldest first. `FAILED` lists those that need you.
      security: [{apiKey: []}]
      parameters:
        - {name: status, in: query, schema: {$ref: "#/components/schemas/RefundStatus"}}
        - $ref: "#/components/parameters/SaleId"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of refunds.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Refund"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/payments:
    get:
      tags: [Operators]
      operationId: listPayments
      summary: Payments, oldest first. `REFUND_DUE` lists each with something `owed`, whatever its own outcome.
      security: [{apiKey: []}]
      parameters:
        - {name: outcome, in: query, schema: {$ref: "#/components/schemas/Outcome"}}
        - $ref: "#/components/parameters/SaleId"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of payments.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/ListedPayment"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/payments/totals:
    get:
      tags: [Operators]
      operationId: sumPayments
      summary: The same payments summed up by currency, those of test sales apart.
      security: [{apiKey: []}]
      parameters:
        - {name: outcome, in: query, schema: {$ref: "#/components/schemas/Outcome"}}
        - $ref: "#/components/parameters/SaleId"
      responses:
        "200":
          description: All of them, on one page.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/PaymentTotal"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/payments.csv:
    get:
      tags: [Operators]
      operationId: exportPayments
      summary: The statement, with a row for each movement of money.
      description: |
        The columns are `time`, `kind`, `provider`, `reference`, `paymentReference`, `orderId`, `saleId`, `amount` and
        `currency`. `kind` is `PAYMENT`, `REFUND` or `DISPUTE`, and `amount` is in major units, negative for money out. A refund
        that comes back and a dispute that is won each add a positive row. Test payments are there only with `saleId`.
      security: [{apiKey: []}]
      parameters: &ofStatement
        - $ref: "#/components/parameters/SaleId"
        - {name: from, in: query, description: Moved at this time or later., schema: {$ref: "#/components/schemas/Time"}}
        - {name: to, in: query, description: Moved before this time., schema: {$ref: "#/components/schemas/Time"}}
      responses:
        "200":
          description: A header, and the rows in the order of their recording.
          content:
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/payments.xlsx:
    get:
      tags: [Operators]
      operationId: exportPaymentsAsWorkbook
      summary: The same statement as a workbook, with times as dates in UTC.
      security: [{apiKey: []}]
      parameters: *ofStatement
      responses:
        "200":
          description: Rows that one sheet cannot hold go on in the next.
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: {type: string, format: binary}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/reconciliations:
    post:
      tags: [Operators]
      operationId: reconcileSale
      summary: Ask the providers about each of the sale's checkouts and payments, and record what is missing. Needs the role `operator`.
      description: It runs at the providers' rates, after the buyers' calls. One that is running begins again. A closing starts one too.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "202":
          description: It has begun.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Reconciliation"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Operators]
      operationId: getReconciliation
      summary: The sale's last reconciliation. 404 if it has had none.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: As far as it has got.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Reconciliation"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/events:
    get:
      tags: [Operators]
      operationId: listEvents
      summary: The feed, which never skips or reorders an event. `next` is never null.
      security: [{apiKey: []}]
      parameters:
        - name: types
          in: query
          description: Only these. Without it, those from `order.created` to `payment.refund_due`.
          explode: false
          schema: {$ref: "#/components/schemas/EventTypes"}
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: The events after the cursor.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Event"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/webhooks:
    post:
      tags: [Operators]
      operationId: createWebhook
      summary: Have the feed's events delivered from now on. Needs the role `operator`.
      description: |
        Without `types` it gets every event of orders and payments. The same address again gives the same webhook, with the
        `types` that are given. There may be 32. Private and link-local addresses are refused unless `SECKILL_WEBHOOKS_ALLOWED_NETWORKS` has them.
      security: [{apiKey: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewWebhook"}
      callbacks:
        event:
          "{$request.body#/url}":
            post:
              operationId: receiveEvent
              summary: One event, signed as Standard Webhooks. Events can arrive twice and out of order.
              security: []
              parameters:
                - {name: webhook-id, in: header, required: true, description: "The event's `id`.", schema: {type: string}}
                - name: webhook-timestamp
                  in: header
                  required: true
                  description: The time of this attempt, in seconds since 1970.
                  schema: {type: integer, format: int64}
                - name: webhook-signature
                  in: header
                  required: true
                  description: "`v1,` and the Base64 of an HMAC-SHA256 over `id.timestamp.body`, with the webhook's secret. A secret
                    that was replaced in the last day adds its own, after a space."
                  schema: {type: string}
              requestBody:
                required: true
                content:
                  application/json:
                    schema: {$ref: "#/components/schemas/Event"}
              responses:
                "2XX": {description: "Delivered, if it comes within 20 s."}
                "410": {description: "Disables the webhook. Its events wait until it is retried."}
                default:
                  description: The event is sent again, for a day. After 429, 502 or 504, all events pause for 5 s.
                  headers:
                    Retry-After: {description: "Seconds or a date. All events pause so long, up to an hour.", schema: {type: string}}
      responses:
        "201":
          description: The webhook, with its secret.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CreatedWebhook"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Operators]
      operationId: listWebhooks
      summary: Webhooks, with what each is still owed.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of webhooks.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Webhook"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/webhooks/{id}:
    patch:
      tags: [Operators]
      operationId: editWebhook
      summary: Choose the events that a webhook gets from now on. Needs the role `operator`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WebhookEdit"}
      responses:
        "200":
          description: The webhook.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Webhook"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Operators]
      operationId: deleteWebhook
      summary: Stop delivering, and drop what is owed. Needs the role `operator`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Reason"
      responses:
        "204": {description: It is gone.}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/webhooks/{id}/failures:
    get:
      tags: [Operators]
      operationId: listWebhookFailures
      summary: Events whose last delivery failed.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of failures.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Failure"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/webhooks/{id}/secret:
    post:
      tags: [Operators]
      operationId: replaceWebhookSecret
      summary: Give the webhook a new secret. The old one signs beside it for a day. Needs the role `operator`.
      description: |
        A repeat gives yet another secret, and each one before it still signs. There may be 10 at a time.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "200":
          description: The webhook, with its new secret.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CreatedWebhook"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/webhooks/{id}/retries:
    post:
      tags: [Operators]
      operationId: retryWebhook
      summary: Send every failed event again now, and keep trying for another day. Needs the role `operator`.
      description: It also enables a webhook that is `disabled`, and ends a pause that its receiver has asked for.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "200":
          description: How many.
          content:
            application/json:
              schema: {type: object, required: [retried], properties: {retried: {type: integer}}}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/lists:
    get:
      tags: [Operators]
      operationId: listBuyerLists
      summary: Buyer lists, by name. There may be 1,000.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of lists.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/BuyerList"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/lists/{name}:
    put:
      tags: [Operators]
      operationId: uploadBuyerList
      summary: Create or replace a list, whole or not at all. Needs the role `operator`.
      description: |
        Up to 2,000,000 rows and 512 MB, as CSV or XLSX. The charset is its BOM's, else the content type's, else
        UTF-8. A 400 names the `line`, and the `option` that would settle a doubt. The list `blocked` applies to every sale.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/ListName"
        - {name: column, in: query, description: "The ids' column: its header, or its number from 1.", schema: {type: string}}
        - {name: header, in: query, description: Whether a header stands above the ids., schema: {type: boolean}}
        - {name: dryRun, in: query, description: Only tell how the file is read., schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/Reason"
        - {name: redeemers, in: query, description: "What becomes of those who are on the list by a code, and not in the file.", schema: {type: string, enum: [keep, remove], default: keep}}
      requestBody:
        required: true
        content:
          text/csv:
            schema: {type: string, format: binary}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: {type: string, format: binary}
      responses:
        "200":
          description: The list, or in a dry run the preview.
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: "#/components/schemas/BuyerList"
                  - $ref: "#/components/schemas/ListPreview"
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Operators]
      operationId: getBuyerList
      summary: One list.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/ListName"
      responses:
        "200":
          description: The list.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BuyerList"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/lists/{name}/buyers:
    get:
      tags: [Operators]
      operationId: listBuyersOnList
      summary: A list's buyers, by id.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/ListName"
        - {name: search, in: query, description: "A part of the id, in the same letter case.", schema: {type: string}}
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of buyers.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Member"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/lists/{name}/buyers/{buyerId}:
    put:
      tags: [Operators]
      operationId: addBuyerToList
      summary: Add one buyer, creating the list if need be. Needs the role `shop`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/ListName"
        - $ref: "#/components/parameters/BuyerId"
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "200":
          description: The list.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BuyerList"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      tags: [Operators]
      operationId: removeBuyerFromList
      summary: Remove one buyer. Needs the role `shop`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/ListName"
        - $ref: "#/components/parameters/BuyerId"
        - $ref: "#/components/parameters/Reason"
      responses:
        "204": {description: The buyer is not on the list.}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/lists/{name}/codes:
    post:
      tags: [Operators]
      operationId: createCodes
      summary: Make invitation codes, creating the list if need be. Needs the role `operator`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/ListName"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewCodes"}
      responses:
        "201":
          description: The new codes.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/InvitationCodes"}
        "200":
          description: "The same key again, with the codes that it made."
          content:
            application/json:
              schema: {$ref: "#/components/schemas/InvitationCodes"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/KeyReused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    get:
      tags: [Operators]
      operationId: listCodes
      summary: A list's codes, oldest first. Needs the role `shop`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/ListName"
        - {name: code, in: query, description: Only this one., schema: {type: string}}
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of codes.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/InvitationCodes"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/lists/{name}/code-counts:
    get:
      tags: [Operators]
      operationId: countCodes
      summary: How many codes a list has, and how often they may be and have been used.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/ListName"
      responses:
        "200":
          description: The sums over the codes that it has now.
          content:
            application/json:
              schema:
                type: object
                required: [codes, uses, used]
                properties:
                  codes: {type: integer}
                  uses: {type: integer, format: int64}
                  used: {type: integer, format: int64}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/lists/{name}/codes.csv:
    get:
      tags: [Operators]
      operationId: exportCodes
      summary: The same codes as CSV for spreadsheets. Needs the role `shop`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/ListName"
      responses:
        "200":
          description: "A header, and a row for each code."
          content:
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/lists/{name}/codes/{code}:
    delete:
      tags: [Operators]
      operationId: deleteCode
      summary: Delete a code. Its redeemers stay on the list. Needs the role `operator`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/ListName"
        - {name: code, in: path, required: true, description: Percent-encoded., schema: {type: string}}
        - $ref: "#/components/parameters/Reason"
      responses:
        "204": {description: The list has no such code.}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/blocks:
    get:
      tags: [Operators]
      operationId: listBlocks
      summary: Buyers who are blocked for a while because they kept hitting their rate limit.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of blocks.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/RateBlock"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/blocks/{buyerId}:
    delete:
      tags: [Operators]
      operationId: liftBlock
      summary: End such a block now. Needs the role `operator`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/BuyerId"
        - $ref: "#/components/parameters/Reason"
      responses:
        "204": {description: The buyer has none.}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/tickets:
    get:
      tags: [Operators]
      operationId: listTickets
      summary: Each buyer's latest ticket, by buyer id, also after the closing. It follows the line by a moment.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/TicketStatus"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/ListedTicket"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/sales/{id}/tickets.csv:
    get:
      tags: [Operators]
      operationId: exportTickets
      summary: The same tickets as CSV for spreadsheets, written as the orders' export is.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/TicketStatus"
      responses:
        "200":
          description: A header, and a row for each ticket.
          content:
            text/csv:
              schema: {type: string}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/losses:
    get:
      tags: [Operators]
      operationId: listLosses
      summary: What could not be recovered after a restore. Each such sale is paused until an operator decides.
      security: [{apiKey: []}]
      responses:
        "200":
          description: All of them, on one page.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/Loss"}}
                  next: {$ref: "#/components/schemas/Next"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/losses/{id}/accept:
    post:
      tags: [Operators]
      operationId: acceptLosses
      summary: Take a sale as it was recovered, and leave it paused. A resume or a close does so too. Needs the role `operator`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "204": {description: "The sale has no losses now, whether or not it had any."}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/topics:
    get:
      tags: [Operators]
      operationId: listTopics
      summary: How many copies Kafka keeps of the topics that the promises rest on, as last read.
      security: [{apiKey: []}]
      responses:
        "200":
          description: All of them, on one page.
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
                      required: [name, replicas, minInSyncReplicas, atRisk]
                      properties:
                        name: {type: string}
                        replicas: {type: integer, description: Of the partition that has the fewest.}
                        minInSyncReplicas:
                          type: integer
                          nullable: true
                          description: Null if Kafka's user lacks the right DescribeConfigs.
                        atRisk: {type: boolean, description: "One of the two is 1, so one broker's loss can lose accepted purchases."}
                  next: {$ref: "#/components/schemas/Next"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/dead-letters:
    get:
      tags: [Operators]
      operationId: listDeadLetters
      summary: Kafka records that a service could not read, for as long as the topic keeps them.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Limit"
      responses:
        "200":
          description: A page of dead letters.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: "#/components/schemas/DeadLetter"}}
                  next: {$ref: "#/components/schemas/Next"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "503": {$ref: "#/components/responses/Unavailable"}
  /admin/v1/dead-letters/{id}/replay:
    post:
      tags: [Operators]
      operationId: replayDeadLetter
      summary: Publish the record in its topic again. Needs the role `operator`.
      security: [{apiKey: []}]
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody: {$ref: "#/components/requestBodies/Reason"}
      responses:
        "202":
          description: The record. It stays in the list.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/DeadLetter"}
        "400": {$ref: "#/components/responses/Invalid"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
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
      description: A named API key, or the token of a staff session. Every role (`viewer`, `shop`, `operator`) may read.
  parameters:
    Id: {name: id, in: path, required: true, schema: {type: string}}
    SaleId: {name: saleId, in: query, schema: {$ref: "#/components/schemas/Name"}}
    Status: {name: status, in: query, schema: {$ref: "#/components/schemas/OrderStatus"}}
    TicketStatus:
      {name: status, in: query, description: "All but `LEFT` if left out.", schema: {$ref: "#/components/schemas/ListedTicketStatus"}}
    OfBuyer: {name: buyerId, in: query, schema: {type: string}}
    Sku: {name: sku, in: query, schema: {$ref: "#/components/schemas/Sku"}}
    From: {name: from, in: query, description: Placed at this time or later., schema: {$ref: "#/components/schemas/Time"}}
    To: {name: to, in: query, description: Placed before this time., schema: {$ref: "#/components/schemas/Time"}}
    Reference: {name: reference, in: query, description: Of one of the order's payments., schema: {type: string}}
    Reason: {name: reason, in: query, schema: {$ref: "#/components/schemas/Reason"}}
    Cursor: {name: cursor, in: query, description: The `next` of the page before., schema: {type: string}}
    Limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
    ListName: {name: name, in: path, required: true, schema: {type: string}}
    BuyerId: {name: buyerId, in: path, required: true, description: Percent-encoded., schema: {type: string}}
    Challenge:
      {name: Seckill-Challenge, in: header, description: "A solution, where the sale asks for one.", schema: {type: string}}
    Prefer:
      name: Prefer
      in: header
      description: |
        `wait=N` holds the answer until the order is past `ACCEPTED`, for up to N seconds and at most 10 (RFC 7240). A
        purchase has `order` only then. A gateway that holds too many requests already answers without waiting.
      schema: {type: string}
    IdempotencyKey:
      {name: Idempotency-Key, in: header, required: true, schema: {type: string, pattern: "^[ -~]{1,128}$"}}
  requestBodies:
    Reason:
      content:
        application/json:
          schema: {type: object, additionalProperties: false, properties: {reason: {$ref: "#/components/schemas/Reason"}}}
  responses:
    OrderDetail:
      description: The order, with its payments.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/OrderDetail"}
    Changes:
      description: A page of changes, oldest first.
      content:
        application/json:
          schema:
            type: object
            required: [items, next]
            properties:
              items: {type: array, items: {$ref: "#/components/schemas/Change"}}
              next: {$ref: "#/components/schemas/Next"}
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
      description: |
        `FORBIDDEN` for a key whose role is too low. For a buyer, `BLOCKED`, `NOT_ELIGIBLE`, `CHALLENGE_REQUIRED`,
        `TOKEN_REQUIRED` or `TOKEN_INVALID`.
      content: *problem
    NotFound:
      description: "`NOT_FOUND`: the sale, item, product or order."
      content: *problem
    Conflict:
      description: "`CONFLICT`, or a refusal that the route names. Nothing changed."
      content: *problem
    KeyReused:
      description: "`KEY_REUSED`: the key or the reference was used for something else."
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
    Sku:
      type: string
      pattern: "^[A-Za-z0-9]([A-Za-z0-9._/ -]{0,62}[A-Za-z0-9._/-])?$"
      description: In a path it is percent-encoded, as in `TEE%20S%2FM`.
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
                 REQUEST_TIMEOUT, URI_TOO_LONG, HEADERS_TOO_LARGE,
                 NOT_FOUND, KEY_REUSED, FORBIDDEN, BLOCKED, NOT_ELIGIBLE, CHALLENGE_REQUIRED, TOKEN_REQUIRED,
                 TOKEN_INVALID, ENDED, PAUSED, NOT_STARTED, TOKEN_EXPIRED, LIMIT_REACHED, SOLD_OUT, NOT_ENOUGH_STOCK,
                 PRICE_CHANGED, QUEUE_FULL, CODE_INVALID, CODE_USED_UP, CONFLICT, INTERNAL, UNAVAILABLE]
        detail: {type: string, description: "The cause, for people."}
        field: {type: string, description: "The field at fault, such as `items[0].price`."}
        orderIds: {type: array, items: {type: string}, description: "The buyer's latest orders in the sale, up to 100."}
        line: {type: integer, description: The line at fault in an uploaded file.}
        option:
          type: string
          enum: [charset, column, header, currency, decimal, priceUnit, stock, skuColumn, nameColumn, listPriceColumn, currencyColumn, stockColumn]
          description: What the uploader can say to have it read.
        columns: {type: array, items: {type: string}, description: The cells to choose a `column` from.}
        conflicts:
          type: array
          description: The fields of an edit that no longer have their `expected` value.
          items:
            type: object
            required: [field]
            properties: {field: {type: string}, sku: {type: string}, expected: {}, current: {}}
        remaining: {type: integer}
        price: {$ref: "#/components/schemas/Price"}
        shippingFee: {type: integer, format: int64, description: With `PRICE_CHANGED`.}
        sku: {type: string, description: "With `PRICE_CHANGED`: the item, which may be an alternative."}
        ratePrices: {type: object, additionalProperties: {type: integer, format: int64}, description: "With `PRICE_CHANGED`: the item's rates, if it has any."}
        amountDue: {type: integer, format: int64, description: "With `PRICE_CHANGED`: what the request would cost now."}
        provider: {type: string, description: With a `CONFLICT` because this provider cannot take a payment or a refund.}
        checkout: {type: string, description: "With a `CONFLICT` because a checkout is open: its provider, or `shop`."}
        orderStatus: {type: string, description: With a `CONFLICT` because the order that the shop would check out has ended.}
        keepsOrder: {type: boolean, description: "With a checkout's 503: it only queues, so its order does not run out meanwhile."}
        abandonLimit: {type: integer, description: "With a `LIMIT_REACHED` that is for this limit, and not for `limitPerBuyer`."}
        limitOf: {type: string, enum: [ITEM, PERSON, CAMPAIGN], description: "With a `LIMIT_REACHED` that is not for the buyer's own units in the sale."}
        claim: {type: string, description: The claim that the buyer's token lacks or has wrong.}
    Product:
      type: object
      required: [sku, name, listPrice, currency, stock, available]
      properties:
        sku: {$ref: "#/components/schemas/Sku"}
        name: {type: string}
        listPrice: {$ref: "#/components/schemas/Price"}
        currency: {type: string, nullable: true, description: "The list price's. A sale in another one shows a `listPrice` of 0."}
        stock: {type: integer, format: int64}
        available: {type: integer, format: int64, description: The units in no sale.}
    Countries:
      type: array
      nullable: true
      minItems: 1
      maxItems: 300
      items: {type: string, pattern: "^[A-Z]{2}$"}
      description: The ISO 3166 codes that a sale ships to, or `XK` for Kosovo. An address elsewhere is a 400. All if null or left out.
    NewSale:
      type: object
      additionalProperties: false
      required: [id, title, currency, items]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        title: {type: string, minLength: 1, maxLength: 200}
        imageUrl: {type: string, maxLength: 2000, description: "The picture: an `https://` address, or a path."}
        mode: {type: string, enum: [INSTANT, QUEUE, RAFFLE], description: "First come, a waiting line, or a raffle. `INSTANT` if left out."}
        currency: {type: string, description: An ISO 4217 code., example: CNY}
        startsAt: {type: string, format: date-time, description: "Now if left out. A raffle needs it, and takes entries until then."}
        endsAt: {type: string, format: date-time, nullable: true, description: Never if left out.}
        limitPerBuyer: {type: integer, minimum: 1, maximum: 10000000, description: "Units across all items. 1 if left out."}
        paymentSeconds:
          {type: integer, minimum: 1, maximum: 31536000, description: "From the verdict to `payBy`. If left out, 900, and 86400 in a raffle."}
        graceSeconds:
          {type: integer, minimum: 0, maximum: 31536000, description: "From `payBy` to the expiry. 30 if left out."}
        shippingFee:
          {type: integer, format: int64, minimum: 0, maximum: 100000000000, description: "For each order. 0 if left out."}
        needsAddress: {type: boolean, description: "A checkout then needs the order's address. `false` if left out."}
        countries: {$ref: "#/components/schemas/Countries"}
        abandonLimit:
          {type: integer, minimum: 1, maximum: 1000000, description: "How many orders a buyer may let go. 3 if left out."}
        tokenSeconds: {type: integer, minimum: 1, maximum: 31536000, description: "A token's life, which is longer for a buyer who was told a long wait. 120 if left out."}
        queueFactor:
          {type: integer, minimum: 1, maximum: 2000000, description: "How many may wait for each unit, from the start on. 10 if left out."}
        admitPerSecond:
          {type: integer, minimum: 1, maximum: 1000000, description: "For `QUEUE` sales: the most buyers who are admitted each second. No limit if left out."}
        shards:
          {type: integer, minimum: 1, maximum: 64, description: "For `INSTANT` sales on a Redis Cluster. 1 if left out, and in a campaign always the campaign's."}
        challenge: {type: string, enum: [NEVER, ALWAYS, RISKY], description: "`NEVER` if left out."}
        audience: {type: string, description: "The name of a buyer list, other than `blocked`. Everyone if left out."}
        test: {type: boolean, description: "Marks the sale and its orders for good. `false` if left out."}
        description: {type: string, maxLength: 5000}
        notice: {type: string, maxLength: 500, description: Shown above all else on the sale's page.}
        campaignId: {type: string, description: "A campaign has up to 50 sales. One whose limit counts the units of an erased buyer takes no more (409)."}
        personClaim: {type: string, maxLength: 200, description: "A claim of the buyer's JWT, by whose value limits and tickets count."}
        unsoldTo: {type: string, description: "A later sale with these SKUs. This one closes at its `endsAt`, and its unsold units go there."}
        entriesOpenAt: {type: string, format: date-time, description: "For a raffle. Now if left out."}
        beacon: {$ref: "#/components/schemas/Beacon"}
        weightClaim: {type: string, maxLength: 200, description: "For a raffle: a claim of the buyer's JWT with their chances, from 1 to 100."}
        items:
          type: array
          minItems: 1
          maxItems: 200
          description: Together at most 10,000,000 units, and 100,000 bytes of descriptions, rates and pictures' addresses.
          items:
            type: object
            additionalProperties: false
            description: It needs a `price` or `rates`. With rates, its price is the first one's, whatever is sent.
            required: [sku]
            properties:
              sku: {$ref: "#/components/schemas/Sku"}
              price: {$ref: "#/components/schemas/Price"}
              stock: {type: integer, minimum: 0, maximum: 10000000, description: All that the product has if left out.}
              listPrice: {type: integer, format: int64, minimum: 0, description: "In the sale's currency. The product's if left out."}
              limitPerBuyer: {type: integer, minimum: 1, maximum: 10000000, description: For this item alone.}
              description: {type: string, maxLength: 1000}
              imageUrl: {type: string, maxLength: 2000}
              label: {type: string, minLength: 1, maxLength: 24, description: "What the picker shows for it, such as `EU 42`."}
              rates: {type: array, minItems: 1, maxItems: 10, items: {$ref: "#/components/schemas/Rate"}}
    Sale:
      type: object
      required: [id, title, mode, state, currency, startsAt, endsAt, limitPerBuyer, abandonLimit, paymentSeconds,
                 graceSeconds, tokenSeconds, queueFactor, shards, challenge, test, generation, createdAt, items]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        title: {type: string}
        imageUrl: {type: string, nullable: true}
        mode: {type: string}
        state: {$ref: "#/components/schemas/SaleState"}
        currency: {type: string}
        startsAt: {$ref: "#/components/schemas/Time"}
        endsAt: {type: string, format: date-time, nullable: true}
        limitPerBuyer: {type: integer}
        abandonLimit: {type: integer}
        paymentSeconds: {type: integer}
        graceSeconds: {type: integer}
        shippingFee: {type: integer, format: int64}
        needsAddress: {type: boolean}
        countries: {$ref: "#/components/schemas/Countries"}
        tokenSeconds: {type: integer}
        queueFactor: {type: integer}
        admitPerSecond: {type: integer, nullable: true}
        shards: {type: integer}
        challenge: {type: string}
        audience: {type: string, nullable: true}
        drawCommitment: {type: string, nullable: true}
        description: {type: string, nullable: true}
        notice: {type: string, nullable: true}
        campaignId: {type: string, nullable: true}
        personClaim: {type: string, nullable: true}
        unsoldTo: {type: string, nullable: true}
        weightClaim: {type: string, nullable: true}
        entriesOpenAt: {type: string, format: date-time, nullable: true}
        beacon:
          type: object
          nullable: true
          properties: {source: {type: string}, description: {type: string}, round: {type: integer, format: int64}}
        test: {type: boolean}
        generation: {type: integer, format: int64, description: 0 until the sale is loaded into Redis.}
        createdAt: {$ref: "#/components/schemas/Time"}
        items:
          type: array
          items:
            type: object
            required: [sku, name, price, listPrice, stock, remaining]
            properties:
              sku: {$ref: "#/components/schemas/Sku"}
              name: {type: string}
              price: {$ref: "#/components/schemas/Price"}
              listPrice: {$ref: "#/components/schemas/Price"}
              stock: {type: integer}
              remaining: {type: integer, description: "By the ledger, which follows Redis by a moment."}
              limitPerBuyer: {type: integer, nullable: true}
              description: {type: string, nullable: true}
              imageUrl: {type: string, nullable: true}
              label: {type: string, nullable: true}
              rates: {type: array, minItems: 1, maxItems: 10, items: {$ref: "#/components/schemas/Rate"}}
              ownListPrice: {type: integer, format: int64, nullable: true, description: "Null where `listPrice` is the product's."}
    SalePage:
      type: object
      required: [id, title, mode, state, currency, startsAt, endsAt, limitPerBuyer, test, items]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        title: {type: string}
        imageUrl: {type: string, nullable: true}
        mode: {type: string}
        state: {$ref: "#/components/schemas/SaleState"}
        currency: {type: string}
        startsAt: {$ref: "#/components/schemas/Time"}
        endsAt: {type: string, format: date-time, nullable: true}
        limitPerBuyer: {type: integer}
        abandonLimit: {type: integer, description: A buyer who has let this many orders and tokens go can buy no more.}
        test: {type: boolean}
        shippingFee: {type: integer, format: int64}
        needsAddress: {type: boolean}
        countries: {$ref: "#/components/schemas/Countries"}
        challenge: {type: string}
        description: {type: string, nullable: true}
        notice: {type: string, nullable: true}
        campaignId: {type: string, nullable: true}
        personClaim: {type: string, nullable: true}
        entriesOpenAt: {type: string, format: date-time, nullable: true}
        awaitsUnits: {type: boolean, description: "Another sale's unsold units are yet to come, so an empty item is not sold out."}
        restricted: {type: boolean, description: "It has an audience, which a code may let a buyer into."}
        tokenSeconds: {type: integer, description: "In a line: a token's life."}
        drawCommitment: {type: string, description: "In a line or a raffle: the seed's SHA-256, in hex."}
        drawSeed: {type: string, description: "In hex: in a line from the start on, and in a raffle once it is drawn."}
        lineAt: {type: string, format: date-time, description: "With the items' `line`: when that was read. It tells a page that a cache has kept too long."}
        items:
          type: array
          items:
            type: object
            required: [sku, name, price, listPrice, remaining]
            properties:
              sku: {$ref: "#/components/schemas/Sku"}
              name: {type: string}
              price: {$ref: "#/components/schemas/Price"}
              listPrice: {$ref: "#/components/schemas/Price"}
              remaining: {type: integer}
              limitPerBuyer: {type: integer, nullable: true}
              description: {type: string, nullable: true}
              imageUrl: {type: string, nullable: true}
              label: {type: string, nullable: true, description: "A short name for the picker, such as `EU 42`."}
              rates: {type: array, minItems: 1, maxItems: 10, items: {$ref: "#/components/schemas/Rate"}}
              allPaid: {type: boolean, description: "In a line or a raffle that is not closed: every unit is paid for, so nobody can join."}
              line:
                type: array
                maxItems: 10
                description: "After the draw of a `QUEUE` sale, while anyone waits for the item: how far its line has been
                  served, for the smallest quantities that are waited for."
                items:
                  type: object
                  additionalProperties: false
                  required: [quantity, served, front]
                  properties:
                    quantity: {type: integer}
                    served: {type: integer, format: int64, description: "Counts buyers who were served ahead of all who
                      wait. It starts anew if Redis loses the line."}
                    front: {type: string, description: The first `place` that still waits.}
    Rate:
      type: object
      description: One of an item's prices, such as an adult's or a child's. They share its stock.
      additionalProperties: false
      required: [id, name, price]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        name: {type: string, minLength: 1, maxLength: 40}
        price: {$ref: "#/components/schemas/Price"}
    UnitsByRate:
      type: object
      description: |
        The units of each rate, such as `{"adult": 2, "child": 2}`, in place of `quantity`. Without it, the item's first rate
        applies, or a token's ticket's rates.
      maxProperties: 10
      additionalProperties: {type: integer, minimum: 0, maximum: 10000}
    OrderLine:
      type: object
      required: [rate, name, quantity, unitPrice]
      properties:
        rate: {type: string}
        name: {type: string}
        quantity: {type: integer}
        unitPrice: {$ref: "#/components/schemas/Price"}
    Standing:
      type: object
      nullable: true
      description: |
        What the buyer's next purchase or join would be held against. Where a sale counts by person, these are the person's
        counts. Null in a closed sale, and while the sale's list is being loaded.
      required: [held, heldOfItem, campaignAllowance, abandonedOrders, abandonedTokens, refusal]
      properties:
        held: {type: integer, description: "The units that count towards the sale's `limitPerBuyer`."}
        heldOfItem: {type: object, additionalProperties: {type: integer}, description: "The same by SKU, for items with a limit of their own."}
        campaignAllowance: {type: integer, nullable: true, description: "How many more units the campaign's limit leaves."}
        abandonedOrders: {type: integer, description: "With `abandonedTokens`, what counts towards `abandonLimit`."}
        abandonedTokens: {type: integer}
        refusal: {type: object, nullable: true, description: "The problem that they would get for who they are, such as `NOT_ELIGIBLE`."}
    Whereabouts:
      type: string
      description: |
        Where money is on its way back. `OWED`: nobody is moving it yet. `UNDER_WAY`: its provider has accepted the refund.
        `BACK`: not all of it went through the provider. `DISPUTED`: the buyer's bank has settled it.
      enum: [OWED, UNDER_WAY, FAILED, BACK_THROUGH_PROVIDER, BACK, DISPUTED]
    Address:
      type: object
      additionalProperties: false
      description: Each field is one line. An optional one that is empty counts as left out.
      required: [name, country, line1]
      properties: &address
        name: {type: string, maxLength: 100}
        phone: {type: string, maxLength: 40, nullable: true}
        country: {type: string, description: Two letters of ISO 3166.}
        region: {type: string, maxLength: 100, nullable: true}
        city: {type: string, maxLength: 100, nullable: true}
        postalCode: {type: string, maxLength: 20, nullable: true}
        line1: {type: string, maxLength: 200}
        line2: {type: string, maxLength: 200, nullable: true}
    AddressCorrection:
      type: object
      additionalProperties: false
      required: [name, country, line1]
      properties:
        <<: *address
        expected:
          type: object
          additionalProperties: {type: string, nullable: true}
          description: |
            The fields of the address that the caller saw, each null if there was none. If a field has neither that value nor the
            one being set, it is a `CONFLICT` with `conflicts`.
        reason: {$ref: "#/components/schemas/Reason"}
    Reconciliation:
      type: object
      required: [status, checked, corrected, waiting, skipped, startedAt, error]
      properties:
        status: {type: string, enum: [RUNNING, DONE]}
        checked: {type: integer, format: int64, description: "Payments, and checkouts that were not known to be paid."}
        corrected: {type: integer, format: int64, description: Those of which the provider knew more than the engine.}
        waiting: {type: integer, format: int64, description: Those still to be asked about.}
        skipped: {type: integer, format: int64, description: "Those that could not be checked in full, such as at a provider that is not set up."}
        startedAt: {$ref: "#/components/schemas/Time"}
        error: {type: string, nullable: true, description: "Why one was skipped, or why the last call had no answer and is made again."}
    Provider: {type: string, enum: [stripe, alipay, wechat]}
    NewCheckout:
      type: object
      additionalProperties: false
      required: [provider]
      properties:
        provider: {$ref: "#/components/schemas/Provider"}
        device:
          type: string
          enum: [DESKTOP, PHONE, WECHAT, MINI_PROGRAM]
          description: |
            A phone always gets a `url`. In WeChat's browser and in a mini-program, WeChat Pay gives `jsapi`, and needs the
            claim `openid` in the buyer's token. `DESKTOP` if left out.
    ShopCheckoutRequest:
      type: object
      additionalProperties: false
      required: [reference]
      properties:
        reference: {type: string, description: "Your name for it, such as a cart's id: 1 to 128 printable ASCII characters."}
        seconds: {type: integer, minimum: 1, maximum: 3600, description: From now. 120 if left out.}
    ShopCheckout:
      type: object
      nullable: true
      description: The shop's own checkout, while it is open.
      required: [reference, expiresAt]
      properties:
        reference: {type: string}
        expiresAt: {$ref: "#/components/schemas/Time"}
    Checkout:
      type: object
      required: [provider, url, qrCode, qrImage, expiresAt]
      properties:
        provider: {$ref: "#/components/schemas/Provider"}
        url: {type: string, nullable: true, description: Where to send the buyer. Null if there is a `qrCode` or `jsapi`.}
        qrCode: {type: string, nullable: true, description: The text of a QR code for the buyer to scan.}
        qrImage: {type: string, nullable: true, description: "That code as an SVG, in a `data:` address."}
        jsapi:
          type: object
          nullable: true
          additionalProperties: {type: string}
          description: "`appId`, `timeStamp`, `nonceStr`, `package`, `signType` and `paySign`, for the payment call inside WeChat."
        expiresAt: {type: string, format: date-time, description: "The link's own end. It is closed with its order, if that is sooner."}
    Order:
      type: object
      required: [id, saleId, buyerId, sku, quantity, unitPrice, total, currency, status, createdAt, payBy, metadata,
                 test, voided, version]
      properties: &order
        id: {type: string}
        saleId: {$ref: "#/components/schemas/Name"}
        buyerId: {type: string, description: "After an erasure, `erased:` and the end of the order's id."}
        sku: {$ref: "#/components/schemas/Sku"}
        quantity: {type: integer}
        unitPrice: {$ref: "#/components/schemas/Price"}
        total: {type: integer, format: int64}
        lines:
          {type: array, items: {$ref: "#/components/schemas/OrderLine"}, description: "Only if its item has rates. `total` is
           their sum, and `unitPrice` the highest of them."}
        currency: {type: string}
        status: {$ref: "#/components/schemas/OrderStatus"}
        createdAt: {$ref: "#/components/schemas/Time"}
        payBy: {type: string, format: date-time, nullable: true, description: Set once the order awaits payment.}
        metadata: {$ref: "#/components/schemas/Metadata"}
        test: {type: boolean}
        voided: {type: boolean, description: "Staff have taken it back, and it is `CANCELLED`."}
        cancelledByShop: {type: boolean, description: "The shop has let it go unpaid. Only then, and when the buyer reads the order."}
        version: {type: integer, description: The number of its latest event.}
        shippingFee: {type: integer, format: int64}
        needsAddress: {type: boolean}
        amountDue: {type: integer, format: int64, description: "`total` and `shippingFee`."}
        refunded: {type: integer, format: int64, description: What is back of the payment that paid it.}
        owed: {type: integer, format: int64, description: "What still has to go back of that payment. Only when there is some, and the buyer reads the order."}
        refundFailed: {type: boolean, description: "Some money waits for the shop, since its refund has failed. Likewise."}
        refund: {$ref: "#/components/schemas/Whereabouts"}
        provider: {type: string, description: "The one that took that payment, when the buyer reads the order."}
        openCheckouts:
          type: array
          description: Where the buyer may have paid since `unpaidAt`, be it a provider or `shop`. Only when there are some, and the buyer reads the order.
          items:
            type: object
            required: [provider, unpaidAt]
            properties:
              provider: {type: string}
              unpaidAt: {type: string, format: date-time, nullable: true, description: "When the provider last said that it was unpaid."}
        address: {type: object, nullable: true, description: "In an event, the latest.", properties: *address}
        unappliedPayments:
          type: array
          description: Money that did not pay the order, and goes back. Only when there is some, and the buyer reads the order.
          items:
            type: object
            required: [amount, currency, outcome, reason]
            properties:
              amount: {type: integer, format: int64}
              currency: {type: string}
              outcome: {$ref: "#/components/schemas/Outcome"}
              reason: {type: string, enum: [LATE, ALREADY_PAID, WRONG_AMOUNT, CHECKOUT_LOST, VOIDED]}
              provider: {type: string, description: Only if this provider took it.}
              refund: {$ref: "#/components/schemas/Whereabouts"}
    OrderDetail:
      type: object
      required: [id, saleId, buyerId, sku, quantity, unitPrice, total, currency, status, createdAt, payBy, metadata,
                 test, voided, version, payments]
      properties:
        <<: *order
        payableUntil: {type: string, format: date-time, nullable: true, description: "`payBy` and the grace, while it awaits payment."}
        payments: {type: array, items: {$ref: "#/components/schemas/Payment"}}
        refunds: {type: array, items: {$ref: "#/components/schemas/Refund"}}
        restocked: {type: boolean, description: "Its units went back after a refund, a void or the shop's cancel."}
        shipped: {type: boolean, description: Only once the shop has reported that.}
        checkout: {$ref: "#/components/schemas/ShopCheckout"}
    Reason: {type: string, minLength: 1, maxLength: 500, description: "Why, for the timeline."}
    Outcome: {type: string, enum: [APPLIED, REFUND_DUE, REFUNDED]}
    ProductAdjustment:
      type: object
      additionalProperties: false
      required: [delta, reason]
      properties:
        delta: {type: integer, format: int64, description: "Not 0."}
        reason: {$ref: "#/components/schemas/Reason"}
    SaleAdjustment:
      type: object
      additionalProperties: false
      required: [sku, delta, reason]
      properties:
        sku: {$ref: "#/components/schemas/Sku"}
        delta: {type: integer, format: int64, description: "Not 0."}
        reason: {$ref: "#/components/schemas/Reason"}
    SaleValues:
      type: object
      additionalProperties: false
      description: |
        The values that the caller saw. If a field has neither that value nor the one being set, the edit is a
        `CONFLICT` with `conflicts`, and nothing changes.
      properties: &saleValues
        title: {type: string}
        imageUrl: {type: string, nullable: true, description: Null takes the picture away.}
        startsAt: {type: string, format: date-time}
        endsAt: {type: string, format: date-time, nullable: true, description: "Null takes the end away."}
        items: {type: array, items: {$ref: "#/components/schemas/NewPrice"}}
        limitPerBuyer: {type: integer, format: int64}
        abandonLimit: {type: integer, format: int64}
        paymentSeconds: {type: integer, format: int64}
        graceSeconds: {type: integer, format: int64}
        shippingFee: {type: integer, format: int64}
        needsAddress: {type: boolean}
        countries: {$ref: "#/components/schemas/Countries"}
        tokenSeconds: {type: integer, format: int64}
        queueFactor: {type: integer, format: int64}
        admitPerSecond: {type: integer, format: int64, nullable: true, description: Null takes the limit away.}
        challenge: {type: string, enum: [NEVER, ALWAYS, RISKY]}
        audience: {type: string, nullable: true, description: Null opens the sale to everyone.}
        description: {type: string, nullable: true}
        notice: {type: string, nullable: true}
        unsoldTo: {type: string, nullable: true}
        entriesOpenAt: {type: string, format: date-time}
    SaleEdit:
      type: object
      additionalProperties: false
      properties:
        <<: *saleValues
        expected: {$ref: "#/components/schemas/SaleValues"}
        reason: {$ref: "#/components/schemas/Reason"}
    NewPrice:
      type: object
      additionalProperties: false
      description: |
        A change to an item. Before the start, a SKU that the sale lacks is added, and needs a price. Null takes a value away.
      required: [sku]
      properties:
        sku: {$ref: "#/components/schemas/Sku"}
        price: {$ref: "#/components/schemas/Price"}
        listPrice: {type: integer, format: int64, nullable: true}
        limitPerBuyer: {type: integer, nullable: true, description: Only before the start.}
        description: {type: string, nullable: true}
        imageUrl: {type: string, nullable: true}
        label: {type: string, nullable: true, maxLength: 24}
        rates:
          type: array
          nullable: true
          maxItems: 10
          items: {$ref: "#/components/schemas/Rate"}
          description: |
            All of them. A `price` alone changes the first one's. One can be removed, or another made the first, only before
            the start and while nobody waits for the item.
        stock: {type: integer, description: "Only of an item that is added. If the sale has it on other terms, that is a `CONFLICT`."}
        remove: {type: boolean, description: "Removes the item, before the start and while nobody waits for it."}
    Change:
      type: object
      required: [at, by, action, subject, reason, detail, data]
      properties:
        at: {$ref: "#/components/schemas/Time"}
        by: {type: string, description: "An API key's name, a member of staff as `Name <account>`, or `(system)`."}
        action: {type: string, description: "Such as `sale.paused`."}
        subject: {type: string, description: "The id of what the action's first word names. Empty for a block or a buyer."}
        reason: {type: string, nullable: true}
        detail: {type: string, nullable: true}
        data: {type: object, nullable: true, additionalProperties: true, description: "The detail's values, for some actions."}
    Audit:
      type: object
      required: [settled, consistent, waitingFor, differences, truncated, items]
      properties:
        settled:
          {type: boolean, description: "False while events are under way. Differences are listed only when it is
           true."}
        consistent: {type: boolean, description: "Settled, with no difference."}
        waitingFor: {type: array, items: {type: string}, description: "Why it is not settled."}
        differences: {type: array, items: {$ref: "#/components/schemas/Difference"}}
        truncated: {type: boolean, description: "There are more than the 1,000 differences listed."}
        items: {type: array, items: {$ref: "#/components/schemas/AuditItem"}}
        refundsDue: {type: integer, format: int64, description: "Payments with something `owed`. Only a failed refund is a difference."}
    Difference:
      type: object
      required: [kind, detail]
      properties:
        kind:
          {type: string, enum: [MISSING_IN_REDIS, MISSING_IN_LEDGER, MISSING_IN_ORDERS, REDIS_DIFFERS, ORDER_DIFFERS,
           REDIS_STOCK, LEDGER_STOCK, OVER_LIMIT, PAYMENT_MISMATCH, REFUND_FAILED, LINE_DIFFERS,
           NOT_AS_ENTERED, NOT_RECOVERED]}
        detail: {type: string}
        sku: {type: string}
        orderId: {type: string}
    AuditItem:
      type: object
      required: [sku, stock, available, held, sold, returned]
      properties:
        sku: {$ref: "#/components/schemas/Sku"}
        stock: {type: integer, format: int64, description: "The sum of the other four."}
        available: {type: integer, format: int64}
        held: {type: integer, format: int64, description: "In tokens and unpaid orders."}
        sold: {type: integer, format: int64, description: "Paid, or refunded or voided without restock."}
        returned: {type: integer, format: int64, description: "Back in the product, after closing."}
    Report:
      type: object
      required: [saleId, createdAt, funnel, items, money, seriesSeconds, series, suspects, moreSuspects]
      properties:
        saleId: {$ref: "#/components/schemas/Name"}
        createdAt: {$ref: "#/components/schemas/Time"}
        funnel: {$ref: "#/components/schemas/Funnel"}
        items: {type: array, items: {$ref: "#/components/schemas/ReportItem"}}
        money:
          type: object
          required: [currency, revenue, net, owed]
          properties:
            currency: {type: string}
            revenue: {type: integer, format: int64, description: "The `total` of the paid orders."}
            net: {type: integer, format: int64, description: "The sum of the sale's rows in `payments.csv`."}
            owed: {type: integer, format: int64}
        seriesSeconds: {type: integer, format: int64, description: "The length of each point's step."}
        series: {type: array, maxItems: 1000, items: {$ref: "#/components/schemas/SeriesPoint"}}
        suspects: {type: array, items: {$ref: "#/components/schemas/Suspects"}}
        moreSuspects: {type: boolean, description: "A reason has more than its largest 300 groups, or only the first 200,000 orders were compared."}
    Funnel:
      type: object
      description: The counts from `paid` on are of orders as they are now, and add up to `ordered`.
      required: [joined, admitted, ordered, paid, unpaid, expired, cancelled, voided, refunded, rejected, refusals]
      properties:
        joined: {type: integer, format: int64, description: "The buyers who have ever had a ticket, also those who left."}
        admitted: {type: integer, format: int64, description: "Those who were given a token, or won a raffle."}
        ordered: {type: integer, format: int64}
        paid: {type: integer, format: int64}
        unpaid: {type: integer, format: int64}
        expired: {type: integer, format: int64}
        cancelled: {type: integer, format: int64, description: "Without the voided ones."}
        voided: {type: integer, format: int64}
        refunded: {type: integer, format: int64}
        rejected: {type: integer, format: int64}
        refusals: {type: object, additionalProperties: {type: integer, format: int64}, description: Of purchases and joins by their code.}
    ReportItem:
      type: object
      required: [sku, stock, wanted, wantedAsAlternative, paid, revenue, soldOutAt]
      properties:
        sku: {$ref: "#/components/schemas/Sku"}
        stock: {type: integer}
        wanted: {type: integer, format: int64, description: "The units that each buyer's latest ticket asks for as its first choice."}
        wantedAsAlternative: {type: integer, format: int64}
        paid: {type: integer, format: int64, description: "Units."}
        revenue: {type: integer, format: int64}
        soldOutAt: {type: string, format: date-time, nullable: true, description: When orders first had all its units.}
    Series:
      type: object
      required: [seconds, items]
      properties:
        seconds: {type: integer, format: int64, description: "The length of each point's step."}
        items: {type: array, maxItems: 1000, items: {$ref: "#/components/schemas/SeriesPoint"}}
    SeriesPoint:
      type: object
      description: What happened in the step that begins at `time`. `joined`, `ordered` and `paid` add up to the funnel's.
      required: [time, requests, joined, ordered, paid, refusals]
      properties:
        time: {$ref: "#/components/schemas/Time"}
        requests: {type: integer, format: int64, description: "Purchases and joins. They are counted up to a second late."}
        joined: {type: integer, format: int64}
        ordered: {type: integer, format: int64}
        paid: {type: integer, format: int64}
        refusals: {type: object, additionalProperties: {type: integer, format: int64}, description: Of purchases and joins by their code.}
    Suspects:
      type: object
      description: One group of winners, whose orders are paid or await payment.
      required: [reason, buyers, buyerIds]
      properties:
        reason: {type: string, enum: [SAME_ADDRESS, SAME_PHONE, SAME_NETWORK, RATE_LIMITED]}
        buyers: {type: integer, format: int64}
        buyerIds: {type: array, maxItems: 10000, items: {type: string}}
    Stats:
      type: object
      required: [requests, refusals, replays, lineLength, accepted, orders, ordersByStatus, paid, revenue, currency,
                 refundsDue, backlog]
      properties:
        requests: {type: integer, format: int64, description: "Purchases, joins, replays and refusals."}
        refusals:
          {type: object, additionalProperties: {type: integer}, description: "By code. A process that is killed takes
           its last second's counts with it."}
        replays: {type: integer, format: int64}
        joined: {type: integer, format: int64, description: The buyers who have ever had a ticket.}
        lineLength: {type: integer, format: int64}
        accepted: {type: integer, format: int64}
        orders: {type: integer, format: int64}
        ordersByStatus: {type: object, additionalProperties: {type: integer}}
        paid: {type: integer, format: int64, description: "Orders that are paid and not refunded."}
        revenue: {type: integer, description: "Their total, without shipping."}
        net: {type: integer, description: "The sum of the statement's rows in the sale's currency: all that was taken, less all that has gone out."}
        owed: {type: integer, description: The part of that which still has to go back.}
        currency: {type: string}
        refundsDue: {type: integer, format: int64, description: "Payments with something `owed`."}
        backlog: {type: integer, format: int64, description: "Accepted purchases that have no verdict yet."}
    BuyerStory:
      type: object
      required: [saleId, buyerId, ticket, storedTicket, orders, lists, blocks, limits, sellOuts, timeline]
      properties:
        saleId: {$ref: "#/components/schemas/Name"}
        buyerId: {type: string}
        ticket: {type: object, nullable: true, additionalProperties: true, description: A `Ticket` without its token.}
        orders: {type: array, items: {$ref: "#/components/schemas/OrderDetail"}}
        storedTicket: {type: object, nullable: true, additionalProperties: true, description: "A `ListedTicket`, also after the closing."}
        lists: {type: array, items: {type: string}, description: Those that the buyer is on.}
        blocks: {type: array, items: {$ref: "#/components/schemas/Block"}}
        limits: {type: array, items: {$ref: "#/components/schemas/UsedLimit"}, description: Those of which the buyer has used something.}
        sellOuts:
          type: array
          description: The last 1,000 times that an item was sold out by the ledger's count, or on offer again.
          items:
            type: object
            required: [at, sku, soldOut]
            properties: {at: {$ref: "#/components/schemas/Time"}, sku: {type: string}, soldOut: {type: boolean}}
        timeline: {type: array, items: {$ref: "#/components/schemas/Change"}}
    Cancellation:
      type: object
      additionalProperties: false
      properties:
        reason: {$ref: "#/components/schemas/Reason"}
    PaymentReport:
      type: object
      additionalProperties: false
      required: [reference, amount, currency]
      properties:
        reference: {type: string, description: "1 to 128 printable ASCII characters."}
        amount: {type: integer, format: int64}
        extras:
          {type: integer, format: int64, description: "The part of `amount` that the shop added itself, such as tax. 0 if left out."}
        discount:
          {type: integer, format: int64, description: "What the shop took off, such as a coupon. `amount - extras + discount`
           must be the order's `amountDue`. 0 if left out."}
        checkout: {type: string, description: The reference of the shop's checkout that it was paid under.}
        currency: {type: string, description: In either case.}
        paidAt: {type: string, format: date-time, description: "For the record only."}
    RefundReport:
      type: object
      additionalProperties: false
      required: [paymentReference]
      properties:
        paymentReference: {type: string}
        amount: {type: integer, format: int64, minimum: 1, description: "It needs a `reference`. All that is left, if left out."}
        reference: {type: string, description: "Your name for this refund of the payment: 1 to 128 printable ASCII characters."}
        restock:
          {type: boolean, description: "Gives back the units and the buyer's limit, once all is back. It can also follow later.
           `false` if left out."}
        manual: {type: boolean, description: "The money has gone back some other way, so no provider is called."}
        withdraw: {type: boolean, description: "The refund with this `reference` has failed, and is no longer owed. Not if all of the payment has to go back."}
        reason: {$ref: "#/components/schemas/Reason"}
    RefundStatus:
      type: string
      enum: [PENDING, SUCCEEDED, FAILED, CANCELLED]
      description: One that has succeeded can still fail. One is `CANCELLED` when its money has gone back some other way, or it was withdrawn.
    Dispute:
      type: object
      nullable: true
      description: "`WON` and `LOST` are the shop's. Of several, it sums up those that are open, or else those that are lost."
      required: [status, amount]
      properties:
        status: {type: string, enum: [OPEN, WON, LOST]}
        amount: {type: integer, format: int64}
    Refund:
      type: object
      required: [paymentReference, reference, orderId, amount, currency, restock, provider, status, error, requestedAt,
                 requestedBy, refundedAt]
      properties:
        paymentReference: {type: string}
        reference: {type: string, nullable: true}
        orderId: {type: string}
        amount: {type: integer, format: int64}
        currency: {type: string}
        restock: {type: boolean}
        provider: {type: string, nullable: true, description: Null if the shop paid it back itself.}
        source: {type: string, enum: [ENGINE, PROVIDER, MANUAL], description: "`PROVIDER` if it was made in the provider's own pages."}
        status: {$ref: "#/components/schemas/RefundStatus"}
        error: {type: string, nullable: true, description: "Why it has failed, or is still pending."}
        requestedAt: {$ref: "#/components/schemas/Time"}
        requestedBy: {type: string, nullable: true, description: Null for what goes back by itself.}
        refundedAt: {type: string, format: date-time, nullable: true}
    Payment:
      type: object
      required: &ofPayment [reference, orderId, saleId, amount, currency, outcome, reason, paidAt, reportedAt, reportedBy,
                 refundedAt, refundedBy, test]
      properties: &payment
        reference: {type: string}
        orderId: {type: string}
        saleId: {$ref: "#/components/schemas/Name"}
        amount: {type: integer, format: int64}
        currency: {type: string}
        outcome: {$ref: "#/components/schemas/Outcome"}
        reason:
          {type: string, enum: [LATE, ALREADY_PAID, WRONG_AMOUNT, CHECKOUT_LOST, VOIDED, null], nullable: true, description: "Why it was not
           applied."}
        paidAt: {type: string, format: date-time, nullable: true}
        reportedAt: {$ref: "#/components/schemas/Time"}
        reportedBy: {type: string, nullable: true}
        refundedAt: {type: string, format: date-time, nullable: true}
        refundedBy: {type: string, nullable: true}
        refunded: {type: integer, format: int64, description: What is back with the buyer through refunds.}
        owed: {type: integer, format: int64, description: What still has to go back.}
        dispute: {$ref: "#/components/schemas/Dispute"}
        extras: {type: integer, format: int64}
        discount: {type: integer, format: int64}
        checkout: {type: string, nullable: true}
        provider: {type: string, nullable: true, description: Null if the shop reported it.}
        test: {type: boolean}
    ListedPayment:
      type: object
      required: *ofPayment
      properties:
        <<: *payment
        buyerId: {type: string, nullable: true, description: This and the next two are null only for an order that a restore has lost.}
        orderTotal: {type: integer, format: int64, nullable: true, description: Its `amountDue`.}
        orderCurrency: {type: string, nullable: true}
    PaymentTotal:
      type: object
      required: [currency, test, payments, amount]
      properties:
        currency: {type: string}
        test: {type: boolean}
        payments: {type: integer, format: int64}
        amount: {type: integer}
        refunded: {type: integer, description: The part of `amount` that has gone back.}
        owed: {type: integer, description: The part that still has to.}
    EventType:
      type: string
      enum: [order.created, order.paid, order.cancelled, order.expired, order.rejected, order.refunded, payment.refund_due,
             order.extended, order.partly_refunded, order.restocked, order.addressed, payment.refund_failed,
             payment.disputed, ticket.admitted, ticket.lost]
    EventTypes: {type: array, minItems: 1, items: {$ref: "#/components/schemas/EventType"}}
    Event:
      type: object
      description: "`ticket.admitted` has `saleId`, `buyerId` and `expiresAt`, and `ticket.lost` the first two. Every other type has `orderId`, `version`, `order` and `payment`."
      required: [id, type, timestamp]
      properties:
        id: {type: string}
        type: {$ref: "#/components/schemas/EventType"}
        timestamp: {$ref: "#/components/schemas/Time"}
        saleId: {$ref: "#/components/schemas/Name"}
        buyerId: {type: string}
        expiresAt: {type: string, format: date-time, description: "The token's end, unless a pause moves it."}
        orderId: {type: string}
        version: {type: integer, format: int64, description: "Counts the order's events of all types from 1."}
        order: {$ref: "#/components/schemas/Order"}
        payment:
          type: object
          nullable: true
          properties:
            reference: {type: string}
            amount: {type: integer}
            currency: {type: string}
            provider: {type: string, description: Only if the engine took it.}
            owed: {type: integer, format: int64, description: "This and `dispute` are the latest, and only in `payment.refund_failed` and `payment.disputed`."}
            dispute: {$ref: "#/components/schemas/Dispute"}
    NewWebhook:
      type: object
      additionalProperties: false
      required: [url]
      properties:
        url: {type: string, maxLength: 2000}
        types: {$ref: "#/components/schemas/EventTypes"}
        expected: {$ref: "#/components/schemas/ExpectedWebhook"}
        reason: {$ref: "#/components/schemas/Reason"}
    WebhookEdit:
      type: object
      additionalProperties: false
      properties:
        types: {$ref: "#/components/schemas/EventTypes"}
        expected: {$ref: "#/components/schemas/ExpectedWebhook"}
        reason: {$ref: "#/components/schemas/Reason"}
    ExpectedWebhook:
      type: object
      additionalProperties: false
      description: The types that the caller saw. If the webhook has neither those nor the ones being set, it is a `CONFLICT` with `conflicts`.
      properties:
        types:
          {type: array, nullable: true, items: {$ref: "#/components/schemas/EventType"}, description: Null if the address had no webhook.}
    CreatedWebhook:
      type: object
      required: [id, url, types, secret, createdAt, createdBy]
      properties:
        id: {type: string}
        url: {type: string}
        types: {$ref: "#/components/schemas/EventTypes"}
        secret: {type: string, description: "For a Standard Webhooks library."}
        createdAt: {$ref: "#/components/schemas/Time"}
        createdBy: {type: string}
    Webhook:
      type: object
      required: [id, url, types, createdAt, createdBy, disabled, pending, failing, givenUp]
      properties:
        id: {type: string}
        url: {type: string}
        createdAt: {$ref: "#/components/schemas/Time"}
        createdBy: {type: string}
        types: {$ref: "#/components/schemas/EventTypes"}
        disabled: {type: boolean, description: "Its receiver has answered 410. Its events wait for a retry."}
        pending: {type: integer, format: int64, description: "Events that will be sent."}
        failing: {type: integer, format: int64, description: "Events whose last delivery failed."}
        givenUp: {type: integer, format: int64}
    Failure:
      type: object
      required: [eventId, queuedAt, attempts, lastTriedAt, lastError, nextAttemptAt]
      properties:
        eventId: {type: string}
        queuedAt: {$ref: "#/components/schemas/Time"}
        attempts: {type: integer, format: int64}
        lastTriedAt: {$ref: "#/components/schemas/Time"}
        lastError: {type: string}
        nextAttemptAt: {type: string, format: date-time, nullable: true, description: "Null once it is given up."}
    DeadLetter:
      type: object
      required: [id, at, consumer, topic, error, key, value]
      properties:
        id: {type: string}
        at: {$ref: "#/components/schemas/Time"}
        consumer: {type: string}
        topic: {type: string}
        error: {type: string}
        key: {type: string, nullable: true}
        value: {type: string, nullable: true, description: "Its first 4,096 bytes. Null, like `key`, once its buyer is erased."}
    Ticket:
      type: object
      required: [status, sku, quantity, position, pollAfterMs, token, expiresAt, orderId]
      properties:
        status: {type: string, enum: [WAITING, ADMITTED, USED, EXPIRED, SKIPPED, SOLD_OUT, ENDED],
          description: "`SKIPPED`: the buyer was blocked, off the audience or at a limit when their turn came. A ticket that is
          `SOLD_OUT` keeps its place, and goes on if units are added."}
        sku: {type: string, nullable: true, description: "Null only once the sale is closed. It is the first choice, and from
          the buyer's turn on the one that they were given."}
        alternatives: {type: array, items: {type: string}, description: "The choices after the first, if there are any."}
        rates: {$ref: "#/components/schemas/UnitsByRate"}
        ratePricesAtJoin: {type: object, additionalProperties: {type: integer, format: int64}, description: With `rates`.}
        positions:
          {type: object, additionalProperties: {type: integer}, description: "With alternatives: the position for each choice
           that is not sold out."}
        numbers:
          {type: object, additionalProperties: {type: integer, format: int64}, description: "With a position in a `QUEUE`
           sale, for each choice: the position is at most this, less `served` in the item's `line`."}
        place: {type: string, description: "With `numbers`. Places are ordered as texts. Once a choice's `front` is past it
          or gone, the ticket no longer waits."}
        quantity: {type: integer, nullable: true}
        position: {type: integer, nullable: true, description: "From 1, while `WAITING` after the start, or after a raffle's draw.
          It counts all who have the item among their choices. With alternatives it is the best of the ticket's, so it never rises."}
        pollAfterMs: {type: integer, format: int64, nullable: true,
          description: "Null unless it is `WAITING` or `ADMITTED`. A waiting buyer who asks again after it has at least half of
          `tokenSeconds` left, if their turn has come meanwhile."}
        token: {type: string, nullable: true, description: While `ADMITTED`.}
        expiresAt: {type: string, format: date-time, nullable: true, description: The token's end. A pause moves it.}
        orderId: {type: string, nullable: true, description: Once `USED`.}
        priceAtJoin:
          {type: integer, format: int64, nullable: true, description: The item's price when the buyer joined. Only a raffle holds it for them.}
        inDraw: {type: boolean, nullable: true, description: Whether the buyer joined in time for the draw.}
        abandonedTokens:
          {type: integer, nullable: true, description: "The buyer's tokens in this sale that ran out or were given back. They
           count towards `abandonLimit`, with cancelled and expired orders."}
        joinedAt: {type: string, format: date-time, nullable: true, description: Null for a ticket from 0.1.0.}
        estimatedWaitSeconds:
          {type: integer, format: int64, nullable: true, description: "From `admitPerSecond`, and from how the line has moved
           since the item ran out. Null while nothing can be said."}
        entryId: {type: string, nullable: true, description: "In a raffle: the entry's name in the published list."}
        weight: {type: integer, nullable: true, description: "In a raffle: its chances."}
        shippingFeeAtJoin:
          {type: integer, format: int64, nullable: true, description: "The shipping fee when the buyer joined. Only a raffle holds it for them."}
    ListedTicketStatus: {type: string, enum: [WAITING, ADMITTED, USED, EXPIRED, SKIPPED, SOLD_OUT, ENDED, LEFT]}
    ListedTicket:
      type: object
      required: [buyerId, status, sku, quantity, place, inDraw, joinedAt, priceAtJoin, abandonedTokens, orderId]
      properties:
        buyerId: {type: string}
        status: {$ref: "#/components/schemas/ListedTicketStatus"}
        sku: {$ref: "#/components/schemas/Sku"}
        quantity: {type: integer}
        alternatives: {type: array, items: {type: string}}
        rates: {$ref: "#/components/schemas/UnitsByRate"}
        place: {type: string, nullable: true, description: "Sorted as text it gives the line's order. Null before the draw, and for an entry that had no part in it."}
        inDraw: {type: boolean}
        joinedAt: {type: string, format: date-time, nullable: true}
        priceAtJoin: {type: integer, format: int64, nullable: true}
        abandonedTokens: {type: integer}
        orderId: {type: string, nullable: true, description: Once `USED`.}
        entryId: {type: string, nullable: true, description: "In a raffle: the entry's name in the published list."}
        weight: {type: integer, nullable: true, description: "In a raffle: its chances."}
    Loss:
      type: object
      required: [saleId, kind, detail, foundAt]
      properties:
        saleId: {$ref: "#/components/schemas/Name"}
        kind:
          {type: string, enum: [CREATED_AFTER_BACKUP, UNKNOWN_SALE, LEDGER_RECORDS_GONE, ORDER_RECORDS_GONE, STOCK_RAISED,
           AUDIENCE_CHANGED]}
        detail: {type: string}
        foundAt: {$ref: "#/components/schemas/Time"}
    Challenge:
      type: object
      required: [type]
      properties:
        type: {type: string, enum: [ALTCHA, CAPTCHA], description: A captcha has only `siteKey`.}
        algorithm: {type: string}
        challenge: {type: string}
        maxnumber: {type: integer}
        salt: {type: string}
        signature: {type: string}
        siteKey: {type: string}
    BuyerList:
      type: object
      required: [name, size, state]
      properties:
        name: {$ref: "#/components/schemas/Name"}
        size: {type: integer}
        state: {type: string, enum: [LOADING, ACTIVE], description: "While it is loading, the list before it is in force."}
    ListPreview:
      type: object
      required: [size, column, charset, sample, header, columns, skipped]
      properties:
        size: {type: integer, description: Different ids.}
        redeemers: {type: integer, description: "How many are on this list by a code, and not in the file. Unless they are removed, the list has them besides."}
        column: {description: "The ids' column: its header as a string, or else its number from 1."}
        charset: {type: string, nullable: true, description: As declared or assumed. Null for a workbook.}
        sample: {type: array, items: {type: string}, description: The first ten ids.}
        header: {type: boolean}
        columns: {type: array, items: {type: string}, description: "The header's cells, or else the first row's."}
        skipped:
          type: array
          description: The first twenty rows that are left out, such as titles and totals.
          items: {type: object, required: [line, text], properties: {line: {type: integer}, text: {type: string}}}
    Member: {type: object, required: [buyerId], properties: {buyerId: {type: string}}}
    RateBlock:
      type: object
      required: [buyerId, until]
      properties:
        buyerId: {type: string}
        until: {$ref: "#/components/schemas/Time"}
    Block:
      type: object
      required: [kind, list, until]
      properties:
        kind: {type: string, enum: [BLOCKED_LIST, NOT_IN_AUDIENCE, RATE_LIMIT]}
        list: {type: string, nullable: true}
        until: {type: string, format: date-time, nullable: true}
    UsedLimit:
      type: object
      required: [of, sku, limit, used, byOtherAccounts, saleIds]
      properties:
        of: {type: string, enum: [CAMPAIGN, SALE, ITEM, ABANDONED], description: "Whose `limitPerBuyer` it is, or the sale's `abandonLimit`."}
        sku: {type: string, nullable: true, description: For an item's.}
        limit: {type: integer}
        used: {type: integer, description: "Units, or the orders and tokens that were let go."}
        byOtherAccounts: {type: integer, description: "The part of `used` that is the same person's, under other ids."}
        saleIds: {type: array, items: {type: string}, description: Where it was used.}
    NewSignIn:
      type: object
      additionalProperties: false
      required: [redirectUri]
      properties:
        redirectUri: {type: string, description: "The console's address, as it is registered at the provider."}
    SignIn: {type: object, required: [url, attempt], properties: {url: {type: string}, attempt: {type: string}}}
    NewSession:
      type: object
      description: Either `attempt`, `code` and `state`, or `renewal`.
      additionalProperties: false
      properties: {attempt: {type: string}, code: {type: string}, state: {type: string}, renewal: {type: string}}
    BuyerSession:
      type: object
      required: [token, expiresAt]
      properties:
        token: {type: string}
        expiresAt: {$ref: "#/components/schemas/Time"}
    Session:
      type: object
      required: [token, expiresAt, renewal]
      properties:
        token: {type: string}
        expiresAt: {$ref: "#/components/schemas/Time"}
        renewal: {type: string, nullable: true, description: Null if the provider gave no refresh token.}
    ProductValues:
      type: object
      nullable: true
      properties: &productValues
        name: {type: string, minLength: 1, maxLength: 200}
        listPrice: {$ref: "#/components/schemas/Price"}
        currency: {type: string, nullable: true}
    ProductEdit:
      type: object
      additionalProperties: false
      properties:
        <<: *productValues
        expected: {$ref: "#/components/schemas/ExpectedProduct"}
        reason: {$ref: "#/components/schemas/Reason"}
    ExpectedProduct:
      type: object
      additionalProperties: false
      description: The values that the caller saw. If a field has neither that value nor the one being set, it is a `CONFLICT` with `conflicts`.
      properties: *productValues
    ProductUpload:
      type: object
      required: [created, updated, unchanged]
      description: Only a dry run has the fields from `charset` on.
      properties:
        created: {type: integer}
        updated: {type: integer}
        unchanged: {type: integer}
        skippedCount: {type: integer, description: "The rows that are left out, if any are."}
        skipped:
          type: array
          description: The first 1,000 of them. Only a shop's export, or a file whose price is mapped, has a reason other than `NO_SKU`.
          items:
            type: object
            required: [line, text, reason]
            properties:
              line: {type: integer}
              text: {type: string, description: "Its SKU, or else its name or first value."}
              reason: {type: string, enum: [NO_SKU, NO_PRICE, INVALID_SKU, REPEATED_SKU, NO_NAME, INVALID_NAME, INVALID_PRICE, INVALID_STOCK]}
        charset: {type: string, nullable: true, description: As declared or assumed. Null for a workbook.}
        columns: {type: array, items: {type: string}, description: The header's first 100 cells.}
        mapping: {type: object, additionalProperties: {type: integer}, description: "The column, from 1, of each value that is read."}
        withoutStock: {type: integer, description: The new products whose stock the file does not tell.}
        ignoredColumns: {type: array, items: {type: string}}
        changes:
          type: array
          description: The first 200 products that would change. Only a new one has `stock`, and it has no `before`.
          items:
            type: object
            required: [sku, before, after, stock]
            properties:
              sku: {$ref: "#/components/schemas/Sku"}
              before: {$ref: "#/components/schemas/ProductValues"}
              after: {$ref: "#/components/schemas/ProductValues"}
              stock: {type: integer, format: int64, nullable: true}
    VoidRequest:
      type: object
      description: An order must match all of the first five that are given, and at least one is required.
      properties: &voidRequest
        orderIds: {type: array, minItems: 1, maxItems: 2000, items: {type: string}}
        list: {type: string, description: The orders of this buyer list's members.}
        unitPrice: {type: integer, format: int64, minimum: 0, description: "Of the order, or of one of its lines."}
        from: {type: string, format: date-time, description: Placed at this time or later.}
        to: {type: string, format: date-time, description: Placed before this time.}
        restock: {type: boolean, description: "Gives back the units and the buyers' limits. `true` if left out."}
        block: {type: boolean, description: "Puts the buyers on the list `blocked`. `false` if left out."}
    NewVoid:
      type: object
      additionalProperties: false
      properties:
        <<: *voidRequest
        dryRun: {type: boolean, description: "Only counts. `false` if left out."}
        reason: {$ref: "#/components/schemas/Reason"}
    VoidTotals:
      type: object
      required: [orders, units, refundDue, currency, complete]
      properties: &voidTotals
        orders: {type: integer, format: int64}
        units: {type: integer, format: int64}
        shippedUnits: {type: integer, format: int64, description: "Those of them that have left the shop, and do not go back on offer. Left out if there are none."}
        refundDue: {type: integer, format: int64, description: The money that is then owed back.}
        currency: {type: string}
        complete: {type: boolean, description: "False if purchases were still on their way, which are voided and not counted."}
    Void:
      type: object
      required: [createdAt, by, request, orders, units, refundDue, currency, finished]
      properties:
        <<: *voidTotals
        createdAt: {$ref: "#/components/schemas/Time"}
        by: {type: string}
        request: {$ref: "#/components/schemas/VoidRequest"}
        finished: {type: boolean, description: It is false again for a moment when a late purchase arrives.}
    NewExtension:
      type: object
      additionalProperties: false
      required: [seconds]
      properties:
        seconds: {type: integer, minimum: 1, maximum: 31536000}
        reason: {$ref: "#/components/schemas/Reason"}
    Extended: {type: object, required: [orders], properties: {orders: {type: integer, format: int64}}}
    Checks:
      type: object
      required: [ready, checks]
      properties:
        ready: {type: boolean, description: Every check has passed.}
        checks:
          type: array
          items:
            type: object
            required: [name, status, subjects, detail]
            properties:
              name: {type: string, enum: [LOADED, WARMED_UP, CLOCKS, TOPICS_REPLICATED, WEBHOOKS_ANSWERING, PRICES, PAYABLE, AUDIENCE, START, BEACON]}
              status: {type: string, enum: [PASSED, FAILED, UNKNOWN]}
              subjects: {type: array, items: {type: string}, description: What is at fault.}
              detail: {type: string}
    BuyerRecord:
      type: object
      required: [buyerId, orders, tickets, lists, blockedUntil, changes, obstacles]
      properties:
        buyerId: {type: string}
        orders: {type: array, items: {$ref: "#/components/schemas/OrderDetail"}}
        tickets:
          type: array
          items:
            type: object
            required: [saleId, state, status, sku, quantity, joinedAt]
            properties:
              saleId: {$ref: "#/components/schemas/Name"}
              state: {type: string, description: "Its last, whatever has become of the sale."}
              status: {$ref: "#/components/schemas/ListedTicketStatus"}
              sku: {$ref: "#/components/schemas/Sku"}
              quantity: {type: integer}
              joinedAt: {type: string, format: date-time, nullable: true}
              choices: {type: string, description: "With alternatives: all its SKUs, joined by commas."}
              rates: {type: string, description: "Such as `adult=2,child=1`."}
              entryId: {type: string, nullable: true}
              metadata: {type: object, nullable: true, additionalProperties: {type: string}}
        codes:
          type: array
          description: The codes that they have redeemed. A `viewer` gets each one's `list` alone.
          items: {type: object, required: [list], properties: {list: {type: string}, code: {type: string}}}
        lists: {type: array, items: {type: string}}
        blockedUntil: {type: string, format: date-time, nullable: true, description: For too many requests.}
        rateLimitedIn: {type: array, items: {type: string}, description: The sales in which they have hit their rate limit.}
        changes: {type: array, items: {$ref: "#/components/schemas/Change"}, description: Those that name the buyer.}
        obstacles:
          type: array
          description: What stands in the way of an erasure.
          items:
            type: object
            required: [kind, saleId]
            properties:
              kind: {type: string, enum: [UNPAID_ORDER, REFUND_DUE, TICKET, SALE_NOT_CLOSED, CAMPAIGN_LIMIT, BLOCKED]}
              saleId: {type: string, nullable: true, description: Null for a block.}
    Beacon:
      type: object
      additionalProperties: false
      description: Where a raffle's last piece of chance comes from.
      properties:
        source: {type: string, enum: [NONE, DRAND, MANUAL], description: "If left out, `DRAND`, and `NONE` in a test sale."}
        description: {type: string, maxLength: 500, description: "For `MANUAL`: a public number that is yet to come."}
        round: {type: integer, format: int64, readOnly: true, description: "Of drand's quicknet, from the sealing on."}
    BeaconValue:
      type: object
      additionalProperties: false
      required: [value]
      properties:
        value: {type: string, minLength: 1, maxLength: 200, description: It is used exactly as it is written.}
        reason: {$ref: "#/components/schemas/Reason"}
    Draw:
      type: object
      required: [status, drawCommitment, beacon, stock]
      properties:
        status: {type: string, enum: [OPEN, SEALED, DRAWN]}
        drawCommitment: {type: string, description: "The SHA-256 of the seed's bytes, in hex."}
        beacon: {$ref: "#/components/schemas/Beacon"}
        entries: {type: integer, description: "Their number, once sealed."}
        entriesHash: {type: string, description: "The SHA-256 of `entries.csv` in hex, once sealed."}
        sealedAt: {type: string, format: date-time, description: When the entries were sealed. The beacon's value must come later.}
        roundAt: {type: string, format: date-time, description: When the beacon's round is due.}
        waitingFor:
          {type: string, enum: [ROUND, BEACON, OPERATOR], description: "While sealed: the round's time, a beacon that is away, or a value to be entered."}
        drawSeed: {type: string, description: Once drawn.}
        beaconValue: {type: string, description: "Once drawn: drand's `randomness`, the operator's text, or empty."}
        stock: {type: object, additionalProperties: {type: integer}, description: The units of each item now.}
    NewCampaign:
      type: object
      additionalProperties: false
      required: [id, title]
      properties:
        <<: &campaignTerms
          title: {type: string, minLength: 1, maxLength: 200}
          description: {type: string, nullable: true, maxLength: 5000}
          imageUrl: {type: string, nullable: true, maxLength: 2000}
          limitPerBuyer: {type: integer, nullable: true, minimum: 1, maximum: 10000000, description: "Units in all its sales, closed ones too."}
          personClaim: {type: string, nullable: true, maxLength: 200, description: It holds for all its sales.}
          shards: {type: integer, minimum: 1, maximum: 64, description: "Of each of its sales, 1 if left out. With more, they must all be `INSTANT`."}
        id: {$ref: "#/components/schemas/Name"}
        reason: {$ref: "#/components/schemas/Reason"}
    CampaignEdit:
      type: object
      additionalProperties: false
      description: Null takes a value away.
      properties:
        <<: *campaignTerms
        expected: {$ref: "#/components/schemas/ExpectedCampaign"}
        reason: {$ref: "#/components/schemas/Reason"}
    ExpectedCampaign:
      type: object
      additionalProperties: false
      description: The values that the caller saw. If a field has neither that value nor the one being set, it is a `CONFLICT` with `conflicts`.
      properties: *campaignTerms
    Campaign:
      type: object
      required: [id, title, description, imageUrl, limitPerBuyer, personClaim, shards, createdAt, sales]
      properties:
        <<: *campaignTerms
        id: {$ref: "#/components/schemas/Name"}
        createdAt: {$ref: "#/components/schemas/Time"}
        sales:
          type: array
          description: By their start.
          items:
            type: object
            required: [id, title, mode, state, startsAt, endsAt, unsoldTo, test]
            properties:
              id: {$ref: "#/components/schemas/Name"}
              title: {type: string}
              mode: {type: string}
              state: {$ref: "#/components/schemas/SaleState"}
              startsAt: {$ref: "#/components/schemas/Time"}
              endsAt: {type: string, format: date-time, nullable: true}
              unsoldTo: {type: string, nullable: true}
              test: {type: boolean}
    Campaigns:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Campaign"}}
        next: {$ref: "#/components/schemas/Next"}
    CampaignPage:
      type: object
      required: [id, title, description, imageUrl, limitPerBuyer, personClaim, sales]
      properties:
        id: {$ref: "#/components/schemas/Name"}
        title: {type: string}
        description: {type: string, nullable: true}
        imageUrl: {type: string, nullable: true}
        personClaim: {type: string, nullable: true}
        limitPerBuyer: {type: integer, nullable: true}
        sales: {type: array, items: {$ref: "#/components/schemas/SalePage"}, description: By their start.}
    NewCodes:
      type: object
      additionalProperties: false
      description: Either `count` or `code`.
      properties:
        count: {type: integer, minimum: 1, maximum: 100000, description: So many random codes.}
        code: {type: string, maxLength: 64, description: "A chosen one, of at least 4 letters or digits."}
        uses: {type: integer, minimum: 1, maximum: 2000000, description: "How many buyers each lets in. 1 if left out."}
        reason: {$ref: "#/components/schemas/Reason"}
    InvitationCode:
      type: object
      required: [code, uses, used]
      properties:
        code: {type: string}
        uses: {type: integer}
        used: {type: integer}
    InvitationCodes:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/InvitationCode"}}
        next: {$ref: "#/components/schemas/Next"}
    Redemption:
      type: object
      additionalProperties: false
      required: [code]
      properties:
        code: {type: string, maxLength: 256, description: "Letter case, blanks and hyphens do not matter."}
