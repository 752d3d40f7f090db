name: names the payment providers
request:
  method: GET
  url: /internal/v1/payment-providers
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: "[]"
---
name: objects to no amount without a provider
request:
  method: GET
  url: /internal/v1/payment-objections
  queryParameters: {currency: CNY, amounts: "129900"}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: [""]
