-- Decides one purchase. Lua has no rollback, so every check comes before the purchase's first write.
--
-- ARGV[2..13]  order id, buyer id, SKU, quantity, the buyer's fingerprint,
--              the claim's tail (see ReservationText), the most entries that the outbox may hold,
--              '1' if the buyer is barred or '', the id of their proof or '',
--              the expected price or '', the expected amount or '', the rates
-- ARGV[14..]   id and units of each transfer that was gathered for it. They stay in this shard whatever the result
--
-- {'ADMITTED', claim}          the units are taken, and the purchase is in the outbox
-- {'UNSENT', claim}            a replay whose outbox entry is still there
-- {'SENT'}                     a replay that Kafka has acknowledged
-- {'KEY_REUSED'}               the order id belongs to another SKU, quantity or rates
-- {'BARRED'}, {'PROOF_USED'}, {'ENDED'}, {'PAUSED'}, {'NOT_STARTED'}, {'OUTBOX_FULL'}
-- {'LIMIT_REACHED', ...}, {'ABANDONED', ...}   see limit_refusal
-- {'SHORT', units left}        this shard has too few
-- {'PRICE_CHANGED', ...}, {'NO_RATE', ...}   see price-prelude.lua
-- {'NOT_READY'}
local order_id, buyer, sku, quantity = unpack(ARGV, 2, 5)

for i = 14, #ARGV, 2 do
  receive(ARGV[i], sku, ARGV[i + 1])
end

local rates = rates_or_first(sku, quantity, ARGV[13])
local refusal = rate_refusal(sku, rates) or replay(order_id, sku, quantity, rates) or entry_refusal(ARGV[9], ARGV[10])
if refusal then
  return refusal
end
local now, state = once(opening).now, once(opening).state
if state ~= 'OPEN' then
  return {state == 'SCHEDULED' and 'NOT_STARTED' or state}
end
local left = redis.call('HGET', sale, 'left:' .. sku)
if not left then
  return {'NOT_READY'}
end
refusal = limit_refusal(buyer, tonumber(quantity), 0, sku, person_in_tail(ARGV[7]))
  or (tonumber(left) < tonumber(quantity) and {'SHORT', left})
local answer = refusal or take(now, 'left:', rates)
if answer[1] == 'ADMITTED' then
  use_proof(ARGV[10])
end
return answer
