name: publishes_a_purchase
label: purchase
input:
  triggeredBy: aliceBuysTheLastUnit()
outputMessage:
  sentTo: seckill.purchases.v1
  headers: {key: spring-drop/alice}
  body:
    orderId: spring-drop_cfeb1a2a586036e10691f5d2
    saleId: spring-drop
    buyerId: alice
    sku: shoe-43
    quantity: 1
    unitPrice: 129900
    currency: CNY
    createdAt: "2026-03-01T02:00:00.123Z"
    metadata: {address: home}
    test: false
    shard: 0
    generation: 2
    agreedShippingFee: 0
  matchers:
    body:
      - {path: $.createdAt, type: by_regex, value: '\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{3})?Z'}
