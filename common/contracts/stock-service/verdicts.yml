name: holds_a_purchase
label: held
input:
  triggeredBy: aliceBuysTheLastUnit()
outputMessage:
  sentTo: seckill.verdicts.v1
  headers: {key: spring-drop/alice}
  body:
    purchase:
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
    outcome: HELD
    reason: null
    paymentSeconds: 900
    graceSeconds: 30
---
name: rejects_a_purchase
label: rejected
input:
  triggeredBy: carolBuysItToo()
outputMessage:
  sentTo: seckill.verdicts.v1
  headers: {key: spring-drop/carol}
  body:
    purchase:
      orderId: spring-drop_cccccccccccccccccccccccc
      saleId: spring-drop
      buyerId: carol
      sku: shoe-43
      quantity: 1
      unitPrice: 129900
      currency: CNY
      createdAt: "2026-03-01T02:00:00.123Z"
      metadata: {address: work}
      test: false
      shard: 0
      generation: 2
    outcome: REJECTED
    reason: SOLD_OUT
    paymentSeconds: 900
    graceSeconds: 30
