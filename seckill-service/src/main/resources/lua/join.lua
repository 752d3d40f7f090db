-- Gives a buyer a ticket.
--
-- ARGV[2..]  buyer id, SKU, quantity, the draw value's first 16 hex digits, the end of a new order id, the buyer's
--            fingerprint, '1' if the buyer is barred or '', the id of their proof or '', the most who may wait,
--            the person or '', a raffle's new entry id or '', the weight, the metadata, the expected price or '',
--            the expected amount or '', the alternatives joined by commas, the rates, then each alternative's
--            expected amount or ''
--
-- {'TICKET', ...}   see show. Also for the same request while its ticket is waiting or admitted
-- {'CONFLICT'}      another request in that time
-- {'BARRED'}, {'PROOF_USED'}, {'ENDED'}, {'QUEUE_FULL'}
-- {'LIMIT_REACHED', ...}, {'ABANDONED', ...}   see limit_refusal
-- {'SHORT', units that are not paid for}   of the choice that has the most
-- {'NO_RATE', ...}   see rate_refusal
-- {'PERSON_IN_LINE'}   another account of this person waits, or holds a token
-- {'ENTRY_NOT_OPEN'}, {'ENTRY_CLOSED'}, {'PRICE_CHANGED', ...}   in a raffle; see cost_refusal
-- {'NOT_READY'}
local buyer, sku, quantity, draw, order, fingerprint, barred, proof, most_waiting, person, entry, weight, metadata =
  unpack(ARGV, 2, 14)
local expected_price, expected_amount, alternatives, rates = unpack(ARGV, 15, 18)
local choices = split(sku .. ',' .. alternatives)
person, entry = person ~= '' and person or nil, entry ~= '' and entry or nil
quantity = tonumber(quantity)

local whole, old = once(read_line), read_ticket(buyer)
local now = whole.now
local status = old and status_of(old)
local repeats = status and old.quantity == quantity and old.rates == rates
  and table.concat(old.choices, ',') == table.concat(choices, ',')
if status == 'WAITING' or status == 'ADMITTED' then
  return repeats and show(old, unsent(old)) or {'CONFLICT'}
end

local late = whole.until_draw < 0
if entry and late then
  return repeats and show(old, unsent(old)) or {'ENTRY_CLOSED'}
elseif entry and now < tonumber(once(term, 'entriesOpenAt')) then
  return {'ENTRY_NOT_OPEN'}
end

local other = other_account(buyer, person)
local lapses = lapses_of(old, other)
local refusal
for _, choice in ipairs(choices) do
  refusal = refusal or rate_refusal(choice, rates)
end
refusal = refusal or entry_refusal(barred, proof) or (whole.state == 'ENDED' and {'ENDED'})
  or limit_refusal(buyer, quantity, lapses, sku, person)
for n = 2, #choices do
  refusal = refusal or item_refusal(buyer, person, choices[n], quantity)
end
local cost, fee = cost_of(sku, quantity, rates), once(term, 'shippingFee')
refusal = refusal or (other and (other.state == 'W' or other.state == 'A') and {'PERSON_IN_LINE'})
  or (entry and cost_refusal(sku, cost, fee, expected_price, expected_amount))
for n = 2, entry and #choices or 1 do
  refusal = refusal or cost_refusal(choices[n], cost_of(choices[n], quantity, rates), fee, '', ARGV[17 + n])
end
if refusal then
  return refusal
end

-- One choice that could be served, and whose line has room, is enough.
local most_unsold, could_be_served, has_room = 0, false, false
for _, choice in ipairs(choices) do
  local item = item_in_line(choice)
  local unsold = math.max(item.left, item.stock - item.sold)
  if unsold >= quantity or awaits_units() then
    could_be_served = true
    has_room = has_room or (now > item.closed_until and not (late and is_full(item)))
  end
  most_unsold = math.max(most_unsold, unsold)
end
if not could_be_served then
  return {'SHORT', digits(most_unsold)}
elseif whole.waiting >= tonumber(most_waiting) or not has_room then
  return {'QUEUE_FULL'}
end

-- A person keeps the place that the draw gave their first account, so trying others gains nothing.
local earlier = other or (old and old.person == person and old)
draw = person and earlier and string.match(earlier.place, '^0(.*)') or draw

-- Numbers follow the clock, so that a Redis which has gone back gives none that is ahead of a join that it has lost.
local function next_arrival()
  local number = math.max(now * 1000, (whole.arrivals or redis.call('HGET', line, 'arrivals') or 0) + 1)
  whole.arrivals = number
  redis.call('HSET', line, 'arrivals', digits(number))
  return number
end

local t = {buyer = buyer, state = 'W', sku = sku, wish = wish_text(choices, quantity, rates), choices = choices,
  quantity = quantity, order = order,
  place = entry and UNRANKED .. entry or late and string.format('1%016d', next_arrival()) or '0' .. draw,
  fingerprint = fingerprint, lapses = lapses, expiry = 0, price = cost.price,
  person = person, entry = entry, weight = weight, metadata = metadata, fee = fee,
  joined_at = whole.now_digits, version = old and old.version or 0}
if old and old.state == 'W' then
  dequeue(old)
  whole.waiting, whole.items = buyers_waiting(), {}
end
if not old then
  redis.call('RPUSH', joiners, fingerprint)
end
use_proof(proof)
if person then
  redis.call('HSET', line, 'person:' .. person, buyer)
end
count_join(t)
local where = locate(t)
t.expiry = entry and 0 or now + where.wait
write_ticket(t, now)
enqueue(t)
return show(t, true, where)
