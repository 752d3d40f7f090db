name: refuses a wrong code in a batch
request:
  method: POST
  url: /internal/v1/redemptions
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body:
    - id: spring-drop
      who: {buyerId: alice, risk: RISKY, testBuyer: false}
      body: eyJjb2RlIjogIldST05HIn0= # {"code": "WRONG"}
response:
  status: 200
  headers: {Content-Type: application/json}
  body:
    - {status: 403, body: CODE_INVALID}
  matchers:
    body:
      - {path: "$[0].body", type: by_regex, value: ".*CODE_INVALID.*"}
