name: gives the terms of challenges
request:
  method: GET
  url: /internal/v1/sales/spring-drop/challenge-terms
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {key: abababab, maxNumber: 200000, lifeSeconds: 600}
  matchers:
    body:
      - {path: $.key, type: by_regex, value: '[0-9a-f]+'}
---
name: gives no terms for an unknown sale
request:
  method: GET
  url: /internal/v1/sales/unknown/challenge-terms
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts}
response:
  status: 404
  headers: {Content-Type: application/problem+json}
  body: {code: NOT_FOUND}
