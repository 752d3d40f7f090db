-- Put before the scripts of the waiting line, after prelude.lua.
--
-- All who wait are in one sorted set with equal scores, so that it is ordered by its members' text:
--   SKU, round, quantity, place, buyer id
-- A place is '0' and the draw value, or '1' and the number of arrival. Only 0.1.0 has ended rounds, at a sell-out.
local PLACE_CHARS = 17

-- A blank ends the SKU, so its own are written '~', which no SKU has.
local function round_prefix(sku, round)
  return string.format('%s %06d ', (string.gsub(sku, ' ', '~')), round)
end

local function current_round(sku)
  return tonumber(redis.call('HGET', line, 'round:' .. sku) or 0)
end

-- The bounds of all members that start with a text that ends in a space.
local function range_of(prefix)
  return '[' .. prefix, '(' .. string.sub(prefix, 1, -2) .. '!'
end

local function waiting_for(sku)
  return redis.call('ZLEXCOUNT', waiting, range_of(round_prefix(sku, current_round(sku))))
end

local function quantity_prefix(prefix, quantity)
  return string.format('%s%05d ', prefix, quantity)
end

-- The first member in a range of one round, taken apart.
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
-- the id of the order that it may become, and "lapses" counts the tokens that the buyer has let go. "price" is the
-- item's at the join. "version" counts the changes to this buyer's tickets. 0.1.0 has written none of the last three.
-- It does not know S either, so that is stored as X, with an S at the end. A person, and a raffle's entry id, weight,
-- shipping fee and metadata, follow where there are any. While it waits, "expiry" is when its buyer is expected back, or 0.
local function parse_ticket(buyer, text)
  local state, sku, quantity, round, place, order, fingerprint, lapses, expiry, price, joined_at, version, skipped, rest =
    string.match(text, '^(%u)|([^|]+)|(%d+)|(%d+)|(%x+)|(%x+)|(-?%d+)|(%d+)|(%d+)|?(%d*)|?(%d*)|?(%d*)|?(S?)(.*)')
  local person, entry, weight, fee, metadata = string.match(rest or '', '^|(%x*)|(%x*)|(%d*);?(%d*)|(.*)')
  state = skipped == 'S' and 'S' or state
  return state and {buyer = buyer, state = state, sku = sku, quantity = tonumber(quantity), round = tonumber(round),
    place = place, order = order, fingerprint = fingerprint, lapses = tonumber(lapses), expiry = tonumber(expiry),
    price = price, joined_at = joined_at, version = tonumber(version) or 0,
    person = person ~= '' and person or nil, entry = entry ~= '' and entry or nil, weight = weight, metadata = metadata,
    fee = fee ~= '' and fee or nil}
end

local function read_ticket(buyer)
  return parse_ticket(buyer, redis.call('HGET', tickets, buyer) or '')
end

local function ticket_text(t)
  local skipped = t.state == 'S'
  local rest = (t.person or t.entry)
    and table.concat({'', t.person or '', t.entry or '', t.weight .. (t.fee and ';' .. t.fee or ''), t.metadata}, '|')
  return string.format('%s|%s|%d|%d|%s|%s|%s|%d|%d|%s|%s|%d%s', skipped and 'X' or t.state, t.sku, t.quantity, t.round,
    t.place, t.order, t.fingerprint, t.lapses, t.expiry, t.price, t.joined_at, t.version, skipped and '|S' or rest and '|' or '')
    .. (rest or '')
end

local function outbox_member(t)
  return digits(t.version) .. '|' .. t.buyer
end

local ticket_changes

-- Stores the ticket's next version, puts it in the outbox, and returns it. A caller that sends it by itself gives the time.
local function write_ticket(t, sent_at)
  if t.version == 0 then
    redis.call('HINCRBY', line, 'versioned', 1)
  else
    redis.call('ZREM', ticket_outbox, outbox_member(t))
  end
  t.version = t.version + 1
  local text = ticket_text(t)
  redis.call('HSET', tickets, t.buyer, text)
  redis.call('ZADD', ticket_outbox, digits(sent_at or 0), outbox_member(t))
  ticket_changes = redis.call('HINCRBY', sale, 'ticketChanges', 1)
  return text
end

-- The ticket's text while Kafka has not acknowledged it, else ''.
local function unsent(t)
  return redis.call('ZSCORE', ticket_outbox, outbox_member(t)) and ticket_text(t) or ''
end

local function waiting_member(t)
  return quantity_prefix(round_prefix(t.sku, t.round), t.quantity) .. t.place .. t.buyer
end

-- It names its units by itself, so that they come back whatever has become of the ticket.
local function token_member(t)
  return table.concat({t.sku, t.quantity, t.order, t.buyer}, '|')
end

-- The token's SKU, quantity and order, and its ticket if that still holds it.
local function read_token(member)
  local sku, quantity, order, buyer = string.match(member, '^([^|]+)|(%d+)|(%x+)|(.*)$')
  local t = read_ticket(buyer)
  return sku, quantity, order, t and t.state == 'A' and t.order == order and t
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
    until_draw = drawn(now) and '-1' or digits(math.max(0, number_in('startsAt') - now)),
    waiting = redis.call('ZCARD', waiting)}
end

-- The same of an item. "prefixes" has the start of its members for each quantity that anyone waits for.
local function item_in_line(sku)
  local items = once(read_line).items
  if not items[sku] then
    local left, stock, sold, rate, competing, ran_out_at, turns = unpack(redis.call('HMGET', sale, 'left:' .. sku,
      'stock:' .. sku, 'sold:' .. sku, 'admitPerSecond', 'competing', 'ranOutAt:' .. sku, 'turns:' .. sku))
    local round, prefixes = current_round(sku), {}
    local prefix = round_prefix(sku, round)
    for _, front in ipairs(fronts(prefix, math.huge)) do
      prefixes[front.quantity] = quantity_prefix(prefix, front.quantity)
    end
    items[sku] = {round = round, prefixes = prefixes, waiting = waiting_for(sku), all_paid = all_paid(sku),
      left = tonumber(left or 0), stock = tonumber(stock or 0), sold = tonumber(sold or 0), rate = tonumber(rate),
      competing = tonumber(competing or 0), ran_out_at = tonumber(ran_out_at), turns = tonumber(turns)}
  end
  return items[sku]
end

local function count_join(t)
  local whole, item = once(read_line), item_in_line(t.sku)
  whole.waiting, item.waiting = whole.waiting + 1, item.waiting + 1
  item.prefixes[t.quantity] = item.prefixes[t.quantity] or quantity_prefix(round_prefix(t.sku, t.round), t.quantity)
end

local function status_of(t)
  if t.state == 'W' then
    local item = item_in_line(t.sku)
    return (t.round ~= item.round or item.all_paid) and 'SOLD_OUT'
      or once(read_line).state == 'ENDED' and 'ENDED' or 'WAITING'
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

-- Seconds, or '' if nothing can be said. Units that are there go at the sale's rate, which all its items share. Beyond
-- those, the line is taken to move as it has since the item ran out.
local function estimated_wait(item, position, whole)
  local beyond = position - item.left
  if position == 0 or whole.state ~= 'OPEN' or (beyond > 0 and not item.turns) then
    return ''
  end
  local by_rate = item.rate and position * math.max(1, item.competing / math.max(1, item.waiting)) / item.rate or 0
  return digits(math.ceil(math.max(by_rate, beyond > 0 and beyond * (whole.now - item.ran_out_at) / 1000 / item.turns or 0)))
end

-- A waiting ticket's position or 0, and the milliseconds until its buyer should ask again. An entry has no position
-- before its draw. Each polls as if it had one, or all would come in the same second.
local function locate(t)
  local whole, item, position = once(read_line), item_in_line(t.sku), 0
  if string.sub(t.place, 1, 1) ~= '2' then
    position = 1
    for _, prefix in pairs(item.prefixes) do
      position = position + redis.call('ZLEXCOUNT', waiting, '[' .. prefix, '(' .. prefix .. t.place)
    end
  end
  local as_if = position > 0 and position or 1 + tonumber(string.sub(t.order, -7), 16) % math.max(1, item.waiting)
  return position, poll_wait(as_if, item.waiting, whole.waiting, tonumber(whole.until_draw))
end

-- Writes only what could lengthen a token, and no new version, since the ledger need not know. A Redis that is out
-- of memory still shows the ticket.
local function expect_back(t, wait)
  local at = once(read_line).now + wait
  if not t.entry and (t.expiry == 0 or (wait > unseen_millis() and at > t.expiry)) then
    t.expiry = at
    redis.pcall('HSET', tickets, t.buyer, ticket_text(t))
  end
end

-- The last two arguments are from locate, if the caller has them.
-- {'TICKET', status, SKU, quantity, order, position or 0, milliseconds until the next poll or 0,
--  milliseconds until the draw or -1 after it, now, milliseconds that the token has left,
--  the price at the join or '', '1' if the place is from the draw or '0', the tokens that the buyer has let go,
--  the time of the join or '', the estimated wait, unsent_text, the entry's id or '', its weight or '',
--  its shipping fee or ''}
local function show(t, unsent_text, position, wait)
  local whole, item, status = once(read_line), item_in_line(t.sku), status_of(t)
  if status ~= 'WAITING' then
    position, wait = 0, 0
  elseif not position then
    position, wait = locate(t)
    expect_back(t, wait)
  end
  return {'TICKET', status, t.sku, digits(t.quantity), t.order, digits(position), digits(wait),
    whole.until_draw, whole.now_digits, digits(t.expiry - whole.clock), t.price,
    string.sub(t.place, 1, 1) == '1' and '0' or '1',
    digits(t.lapses + (t.state == 'A' and status == 'EXPIRED' and 1 or 0)), t.joined_at,
    estimated_wait(item, position, whole), unsent_text, t.entry or '', t.entry and t.weight or '', t.fee or ''}
end
