-- Lists a buyer's purchases, oldest first. Changes nothing.
--
-- ARGV[2..]  buyer id, how many purchases to skip, the most to return
--
-- {'OK', order id, claim, order id, claim...}
-- {'NOT_READY'}
local buyer, skip, most = ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])

if not ready() then
  return {'NOT_READY'}
end
local _, purchases = buyer_counts(buyer)
local answer = {'OK'}
for n = skip + 1, math.min(purchases, skip + most) do
  local order_id = redis.call('HGET', buyers, n .. ':' .. buyer)
  answer[#answer + 1] = order_id
  answer[#answer + 1] = redis.call('HGET', claims, order_id)
end
return answer
