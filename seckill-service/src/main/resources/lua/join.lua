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

if not once(ready) then
  return {'NOT_READY'}
end
local whole, item, old = once(read_line), item_in_line(sku), read_ticket(buyer)
local now = whole.now
local status = old and status_of(old)
if status == 'WAITING' or status == 'ADMITTED' then
  return old.sku == sku and old.quantity == quantity and show(old, unsent(old)) or {'CONFLICT'}
end

local lapses = old and old.lapses + (old.state == 'A' and 1 or 0) or 0
local refusal = entry_refusal(barred, proof) or (whole.state == 'ENDED' and {'ENDED'}) or limit_refusal(buyer, quantity, lapses)
if refusal then
  return refusal
end
local late = whole.until_draw == '-1'
local unsold = math.max(item.left, item.stock - item.sold)
if unsold < quantity then
  return {'SHORT', digits(unsold)}
elseif whole.waiting >= tonumber(most_waiting) or (late and item.waiting >= item.stock * (once(term, 'queueFactor') or 0)) then
  return {'QUEUE_FULL'}
end


-- Numbers follow the clock, so that a Redis which has gone back gives none that is ahead of a join that it has lost.
local function next_arrival()
  local number = math.max(now * 1000, (whole.arrivals or redis.call('HGET', line, 'arrivals') or 0) + 1)
  whole.arrivals = number
  redis.call('HSET', line, 'arrivals', digits(number))
  return number
end

local t = {buyer = buyer, state = 'W', sku = sku, quantity = quantity, round = item.round, order = order,
  place = late and string.format('1%016d', next_arrival()) or '0' .. draw,
  fingerprint = fingerprint, lapses = lapses, expiry = 0, price = once(term, 'price:' .. sku) or '',
  joined_at = whole.now_digits, version = old and old.version or 0}
if old and old.state == 'W' then
  redis.call('ZREM', waiting, waiting_member(old))
  whole.waiting, whole.items = redis.call('ZCARD', waiting), {}
end
use_proof(proof)
local text = write_ticket(t, now)
count_join(t)
redis.call('ZADD', waiting, 0, waiting_member(t))
return show(t, text)
