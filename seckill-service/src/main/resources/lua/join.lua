-- Gives a buyer a ticket.
--
-- ARGV[2..]  buyer id, SKU, quantity, the draw value's first 16 hex digits, the end of a new order id, the buyer's
--            fingerprint, '1' if the buyer is barred or '', the id of their proof or '', the most who may wait
--
-- {'TICKET', ...}   see show. Also for the same request while its ticket is waiting or admitted
-- {'CONFLICT'}      another request in that time
-- {'BARRED'}, {'PROOF_USED'}, {'ENDED'}, {'QUEUE_FULL'}
-- {'LIMIT_REACHED', ...}, {'ABANDONED', ...}   see limit_refusal
-- {'SHORT', units that are not paid for}
-- {'NOT_READY'}
local buyer, sku, quantity, draw, order, fingerprint, barred, proof, most_waiting = unpack(ARGV, 2)
quantity = tonumber(quantity)

if not ready() then
  return {'NOT_READY'}
end
local now, old = now_millis(), read_ticket(buyer)
local status = old and status_of(old, now)
if status == 'WAITING' or status == 'ADMITTED' then
  return old.sku == sku and old.quantity == quantity and show(old, now) or {'CONFLICT'}
end

local lapses = old and old.lapses + (old.state == 'A' and 1 or 0) or 0
local refusal = entry_refusal(barred, proof) or (state_at(now) == 'ENDED' and {'ENDED'}) or limit_refusal(buyer, quantity, lapses)
if refusal then
  return refusal
end
local stock, late = number_in('stock:' .. sku), drawn(now)
local unsold = math.max(number_in('left:' .. sku), stock - number_in('sold:' .. sku))
if unsold < quantity then
  return {'SHORT', digits(unsold)}
elseif redis.call('ZCARD', waiting) >= tonumber(most_waiting) or (late and waiting_for(sku) >= stock * number_in('queueFactor')) then
  return {'QUEUE_FULL'}
end


-- Numbers follow the clock, so that a Redis which has gone back gives none that is ahead of a join that it has lost.
local function next_arrival()
  local number = math.max(now * 1000, (redis.call('HGET', line, 'arrivals') or 0) + 1)
  redis.call('HSET', line, 'arrivals', digits(number))
  return number
end

local t = {buyer = buyer, state = 'W', sku = sku, quantity = quantity, round = current_round(sku), order = order,
  place = late and string.format('1%016.0f', next_arrival()) or '0' .. draw,
  fingerprint = fingerprint, lapses = lapses, expiry = 0, price = term('price:' .. sku) or '',
  joined_at = digits(now), version = old and old.version or 0}
if old and old.state == 'W' then
  redis.call('ZREM', waiting, waiting_member(old))
end
use_proof(proof)
write_ticket(t, now)
redis.call('ZADD', waiting, 0, waiting_member(t))
return show(t, now)
