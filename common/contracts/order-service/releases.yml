name: releases_a_cancelled_order
label: release
input:
  triggeredBy: aliceCancels()
outputMessage:
  sentTo: seckill.releases.v1
  headers: {key: spring-drop/alice}
  body: {orderId: spring-drop_cfeb1a2a586036e10691f5d2, saleId: spring-drop, buyerId: alice, reason: CANCELLED}
