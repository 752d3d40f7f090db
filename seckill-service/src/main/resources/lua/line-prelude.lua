-- Put before the scripts of the waiting line, after prelude.lua.
--
-- All who wait are in one sorted set with equal scores, so that it is ordered by its members' text:
--   SKU, quantity, place, buyer id
-- A place is '0' and the draw value, or '1' and the number of arrival. A ticket has a member for each of its choices,
-- and the line's field "alternatives" counts those beyond the first.
local PLACE_CHARS = 17

-- A blank ends the SKU, so its own are written '~', which no SKU has.
local item_prefixes = {}
local function item_prefix(sku)
  item_prefixes[sku] = item_prefixes[sku] or string.gsub(sku, ' ', '~') .. ' '
  return item_prefixes[sku]
end

-- The bounds of all members that start with a text that ends in a space.
local function range_of(prefix)
  return '[' .. prefix, '(' .. string.sub(prefix, 1, -2) .. '!'
end

local function waiting_for(sku)
  return redis.call('ZLEXCOUNT', waiting, range_of(item_prefix(sku)))
end

local function quantity_prefix(prefix, quantity)
  return string.format('%s%05d ', prefix, quantity)
end

-- The first member in a range of one item, taken apart.
local function first_in(prefix, from, to)
  local member = redis.call('ZRANGEBYLEX', waiting, from, to, 'LIMIT', 0, 1)[1]
  return member and {
    member = member,
    quantity = tonumber(string.sub(member, #prefix + 1, #prefix + 5)),
    place = string.sub(member, #prefix + 7, #prefix + 6 + PLACE_CHARS),
    buyer = string.sub(member, #prefix + 7 + PLACE_CHARS)}
end

-- The first buyer for each quantity up to the given one. This takes a step for each quantity, not for each buyer.
local function fronts(prefix, most)
  local found, from = {}, range_of(prefix)
  local _, to = range_of(quantity_prefix(prefix, math.min(most, 99999)))
  local front = first_in(prefix, from, to)
  while front do
    found[#found + 1] = front
    front = first_in(prefix, '[' .. quantity_prefix(prefix, front.quantity + 1), to)
  end
  return found
end

-- A ticket's state is W (waiting), A (admitted), U (used), X (expired), S (skipped) or L (left). "order" is the end of
-- the id of the order that it may become, and "lapses" counts the tokens that the buyer has let go. "price" and "fee"
-- are those at the join. "version" counts the changes to this buyer's tickets. A person, and a raffle's entry id, weight
-- and metadata, follow where there are any. While it waits, "expiry" is when its buyer is expected back, or 0.
local function parse_ticket(buyer, text)
  local state, sku, wish, quantity, place, order, fingerprint, lapses, expiry, price, fee, joined_at, version, rest =
    string.match(text, '^(%u)|([^|;]+)([^|]*)|(%d+)|(%x+)|(%x+)|(-?%d+)|(%d+)|(%d+)|(%d*)|(%d*)|(%d*)|(%d+)(.*)')
  local person, entry, weight, metadata = string.match(rest or '', '^|(%x*)|(%x*)|(%d*)|(.*)')
  return state and with_wish({buyer = buyer, text = text, state = state, sku = sku, wish = wish, quantity = tonumber(quantity),
    place = place, order = order, fingerprint = fingerprint, lapses = tonumber(lapses), expiry = tonumber(expiry), price = price,
    fee = fee, joined_at = joined_at, version = tonumber(version),
    person = person ~= '' and person or nil, entry = entry ~= '' and entry or nil, weight = weight, metadata = metadata})
end

local function read_ticket(buyer)
  return parse_ticket(buyer, redis.call('HGET', tickets, buyer) or '')
end

local function ticket_text(t)
  local rest = (t.person or t.entry) and table.concat({'', t.person or '', t.entry or '', t.weight, t.metadata}, '|')
  return string.format('%s|%s|%d|%s|%s|%s|%d|%d|%s|%s|%s|%d', t.state, t.sku .. t.wish, t.quantity, t.place, t.order,
    t.fingerprint, t.lapses, t.expiry, t.price, t.fee, t.joined_at, t.version) .. (rest or '')
end

local function outbox_member(t)
  return digits(t.version) .. '|' .. t.buyer
end

local ticket_changes

-- Stores the ticket's next version, and puts it in the outbox. A caller that sends it by itself gives the time.
local function write_ticket(t, sent_at)
  if t.version > 0 then
    redis.call('ZREM', ticket_outbox, outbox_member(t))
  end
  t.version = t.version + 1
  t.text = ticket_text(t)
  redis.call('HSET', tickets, t.buyer, t.text)
  redis.call('ZADD', ticket_outbox, digits(sent_at or 0), outbox_member(t))
  ticket_changes = redis.call('HINCRBY', sale, 'ticketChanges', 1)
end

-- True while Kafka has not acknowledged the ticket.
local function unsent(t)
  return redis.call('ZSCORE', ticket_outbox, outbox_member(t)) ~= false
end

local function waiting_member(t, sku)
  return quantity_prefix(item_prefix(sku), t.quantity) .. t.place .. t.buyer
end

local function count_alternatives(change)
  if change ~= 0 then
    redis.call('HINCRBY', line, 'alternatives', change)
  end
end

local function enqueue(t)
  local members = {}
  for n, sku in ipairs(t.choices) do
    members[2 * n - 1], members[2 * n] = 0, waiting_member(t, sku)
  end
  count_alternatives(math.max(0, redis.call('ZADD', waiting, unpack(members)) - 1))
end

local function dequeue(t)
  local members = {}
  for n, sku in ipairs(t.choices) do
    members[n] = waiting_member(t, sku)
  end
  count_alternatives(math.min(0, 1 - redis.call('ZREM', waiting, unpack(members))))
end

-- The ticket that a member of this item stands for. A member that stands for none is removed.
local function waiting_ticket(front, sku)
  local t = read_ticket(front.buyer)
  if t and t.state == 'W' and waiting_member(t, sku) == front.member then
    return t
  end
  redis.call('ZREM', waiting, front.member)
  return nil
end

local function buyers_waiting()
  return math.max(0, redis.call('ZCARD', waiting) - (redis.call('HGET', line, 'alternatives') or 0))
end

-- It names its units by itself, so that they come back whatever has become of the ticket.
local function token_member(t)
  return table.concat({t.sku, t.quantity, t.order, t.buyer}, '|')
end

-- The token's SKU, quantity and order, and its ticket if that still holds it.
local function read_token(member)
  local sku, quantity, order, buyer = string.match(member, '^([^|]+)|(%d+)|(%x+)|(.*)$')
  local t = read_ticket(buyer)
  return sku, quantity, order, t and t.state == 'A' and t.order == order and t.sku == sku and t
end

-- Tokens run on a clock that stands still in a pause.
local function token_clock(now)
  local paused_at, paused_for = unpack(redis.call('HMGET', line, 'pausedAt', 'pausedFor'))
  return (tonumber(paused_at) or now) - (tonumber(paused_for) or 0)
end

-- Closes the entry to the draw if the start has come, unless an operator is just changing the sale.
local function drawn(now)
  if redis.call('HEXISTS', line, 'drawn') == 0 then
    if now < number_in('startsAt') or redis.call('HEXISTS', sale, 'fence') == 1 then
      return false
    end
    redis.call('HSET', line, 'drawn', '1')
  end
  return true
end

-- Another sale's unsold units may still come.
local function awaits_units()
  return now_millis() < number_in('unitsAwaitedUntil')
end

local function all_paid(sku)
  return number_in('left:' .. sku) == 0 and number_in('sold:' .. sku) >= number_in('stock:' .. sku) and not awaits_units()
end

-- What the calls that run together share. Only a join changes any of it, and tells by count_join.
local function read_line()
  local now = now_millis()
  return {now = now, now_digits = digits(now), state = state_at(now), clock = token_clock(now), items = {},
    until_draw = drawn(now) and -1 or math.max(0, number_in('startsAt') - now), waiting = buyers_waiting()}
end

-- The same of an item. "prefixes" has the start of its members for each quantity that anyone waits for.
local function item_in_line(sku)
  local items = once(read_line).items
  if not items[sku] then
    local left, stock, sold, rate, competing, ran_out_at, turns, closed_until = unpack(redis.call('HMGET', sale,
      'left:' .. sku, 'stock:' .. sku, 'sold:' .. sku, 'admitPerSecond', 'competing', 'ranOutAt:' .. sku, 'turns:' .. sku,
      'closedUntil:' .. sku))
    local prefix, prefixes = item_prefix(sku), {}
    for _, front in ipairs(fronts(prefix, math.huge)) do
      prefixes[front.quantity] = quantity_prefix(prefix, front.quantity)
    end
    items[sku] = {prefixes = prefixes, waiting = waiting_for(sku), all_paid = (left or '0') == '0' and all_paid(sku),
      left = tonumber(left or 0), stock = tonumber(stock or 0), sold = tonumber(sold or 0), rate = tonumber(rate),
      competing = tonumber(competing or 0), ran_out_at = tonumber(ran_out_at), turns = tonumber(turns),
      closed_until = tonumber(closed_until or 0)}
  end
  return items[sku]
end

-- For those who come after the draw.
local function is_full(item)
  return item.waiting >= item.stock * (once(term, 'queueFactor') or 0)
end

-- Its field in the line's hash counts those who were served ahead of all who wait for this quantity of the item.
local function served_field(sku, quantity)
  return 'served:' .. quantity_prefix(item_prefix(sku), quantity)
end

local function served_ahead(field)
  return tonumber(redis.call('HGET', line, field) or 0)
end

local function count_join(t)
  local whole = once(read_line)
  whole.waiting = whole.waiting + 1
  for _, sku in ipairs(t.choices) do
    local item = item_in_line(sku)
    item.waiting = item.waiting + 1
    item.prefixes[t.quantity] = item.prefixes[t.quantity] or quantity_prefix(item_prefix(sku), t.quantity)
  end
end

local function is_sold_out(t)
  for _, sku in ipairs(t.choices) do
    if not item_in_line(sku).all_paid then
      return false
    end
  end
  return true
end

local function status_of(t)
  if t.state == 'W' then
    return is_sold_out(t) and 'SOLD_OUT' or once(read_line).state == 'ENDED' and 'ENDED' or 'WAITING'
  elseif t.state == 'A' then
    return t.expiry <= once(read_line).clock and 'EXPIRED' or once(term, 'phase') == 'CLOSING' and 'ENDED' or 'ADMITTED'
  end
  return t.state == 'U' and 'USED' or t.state == 'X' and 'EXPIRED' or t.state == 'S' and 'SKIPPED' or nil
end

-- The ticket of the account that this person used last, unless that is this buyer.
local function other_account(buyer, person)
  local last_account = person and redis.call('HGET', line, 'person:' .. person)
  local other = last_account and last_account ~= buyer and read_ticket(last_account)
  return other and other.person == person and other
end

-- The tokens that a buyer has let go, by their own ticket and their other account's. Either may be missing.
local function lapses_of(t, other)
  local own = t and t.lapses + (t.state == 'A' and status_of(t) == 'EXPIRED' and 1 or 0) or 0
  return math.max(own, other and other.lapses or 0)
end
