name: lists the buyer lists
request:
  method: GET
  url: /admin/v1/lists
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{name: blocked, size: 1}], next: null}
---
name: takes an upload
request:
  method: PUT
  url: /admin/v1/lists/members
  headers:
    Seckill-Internal-Secret: the-internal-secret-of-the-contracts
    Seckill-Operator: ops
    Content-Type: text/csv
  body: alice
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {name: members, size: 1, state: LOADING}
---
name: shows a buyer list
request:
  method: GET
  url: /admin/v1/lists/blocked
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {name: blocked, size: 1, state: ACTIVE}
---
name: lists the buyers on a list
request:
  method: GET
  url: /admin/v1/lists/blocked/buyers
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {items: [{buyerId: mallory}], next: null}
---
name: adds a buyer to a list
request:
  method: PUT
  url: /admin/v1/lists/blocked/buyers
  queryParameters: {buyerId: eve}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 200
  headers: {Content-Type: application/json}
  body: {size: 2}
---
name: takes a buyer off a list
request:
  method: DELETE
  url: /admin/v1/lists/blocked/buyers
  queryParameters: {buyerId: mallory}
  headers: {Seckill-Internal-Secret: the-internal-secret-of-the-contracts, Seckill-Operator: ops}
response:
  status: 204
