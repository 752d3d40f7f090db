name: says that its database is whole
request:
  method: POST
  url: /internal/v1/restore
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Content-Type: application/json}
  body: {recovering: false}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {recovering: false}
