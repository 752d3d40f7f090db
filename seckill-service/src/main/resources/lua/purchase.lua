-- Decides one purchase. Lua has no rollback, so every check comes before the purchase's first write.
--
-- ARGV[2..9]  order id, buyer id, SKU, quantity, expected price or '', the buyer's fingerprint,
--             the claim's tail (see ClaimText), the most entries that the outbox may hold
-- ARGV[10..]  id and units of each transfer that was gathered for it. They stay in this shard whatever the result
--
-- {'ADMITTED', claim}          the units are taken, and the purchase is in the outbox
-- {'UNSENT', claim}            a replay whose outbox entry is still there
-- {'SENT'}                     a replay that Kafka has acknowledged
-- {'KEY_REUSED'}               the order id belongs to another SKU or quantity
-- {'ENDED'}, {'PAUSED'}, {'NOT_STARTED'}, {'OUTBOX_FULL'}
-- {'LIMIT_REACHED', limit, order id...}   with the buyer's latest orders
-- {'ABANDONED', limit, order id...}       the same, for a buyer who has let too many go
-- {'SHORT', units left}        this shard has too few
-- {'PRICE_CHANGED', price}
-- {'NOT_READY'}
local order_id, buyer, sku, quantity, expected_price, fingerprint, claim_tail, outbox_limit = unpack(ARGV, 2, 9)
local ORDER_IDS_LISTED = 100

if not ready() then
  return {'NOT_READY'}
end
for i = 10, #ARGV, 2 do
  receive(ARGV[i], sku, ARGV[i + 1])
end

local known = redis.call('HGET', claims, order_id)
if known then
  local known_sku, known_quantity = string.match(known, '^%u+|([^|]+)|(%d+)|')
  if known_sku ~= sku or known_quantity ~= quantity then
    return {'KEY_REUSED'}
  end
  return redis.call('ZSCORE', outbox, order_id) and {'UNSENT', known} or {'SENT'}
end

local now = now_millis()
local state = state_at(now)
if state ~= 'OPEN' then
  return {state == 'SCHEDULED' and 'NOT_STARTED' or state}
end

local limit, abandon_limit, left, price =
  unpack(redis.call('HMGET', sale, 'limit', 'abandonLimit', 'left:' .. sku, 'price:' .. sku))
if not left then
  return {'NOT_READY'}
end
local wanted = tonumber(quantity)
local held, purchases, abandoned = buyer_counts(buyer)
local barred = abandoned >= tonumber(abandon_limit)
if barred or held + wanted > tonumber(limit) then
  local answer = barred and {'ABANDONED', abandon_limit} or {'LIMIT_REACHED', limit}
  for n = math.max(1, purchases - ORDER_IDS_LISTED + 1), purchases do
    answer[#answer + 1] = redis.call('HGET', buyers, n .. ':' .. buyer)
  end
  return answer
end
if tonumber(left) < wanted then
  return {'SHORT', left}
elseif expected_price ~= '' and expected_price ~= price then
  return {'PRICE_CHANGED', price}
elseif redis.call('ZCARD', outbox) >= tonumber(outbox_limit) then
  return {'OUTBOX_FULL'}
end

local claim = table.concat({'HELD', sku, quantity, price, digits(now), claim_tail}, '|')
redis.call('HINCRBY', sale, 'left:' .. sku, '-' .. quantity)
redis.call('HSET', claims, order_id, claim)
redis.call('ZADD', outbox, digits(now), order_id)
add_purchase(buyer, fingerprint, order_id, held + wanted, purchases + 1, abandoned)
return {'ADMITTED', claim}
