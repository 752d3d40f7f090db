-- Put after line-prelude.lua. Where a ticket stands, and how it is shown.
--
-- luacheck: read globals tickets waiting once digits read_line item_in_line status_of lapses_of ticket_text poll_wait
-- luacheck: read globals unseen_millis draw_is_far served_field served_ahead
-- luacheck: ignore 211

-- Seconds, or nil if nothing can be said. Units that are there go at the sale's rate, which all its items share. Beyond
-- those, the line is taken to move as it has since the item ran out.
local function estimated_wait(item, position, whole)
  local beyond = position - item.left
  if position == 0 or whole.state ~= 'OPEN' or (beyond > 0 and not item.turns) then
    return nil
  end
  local by_rate = item.rate and position * math.max(1, item.competing / math.max(1, item.waiting)) / item.rate or 0
  local by_turns = beyond > 0 and beyond * (whole.now - item.ran_out_at) / 1000 / item.turns or 0
  return math.ceil(math.max(by_rate, by_turns))
end

-- Among all who have the item as a choice. It is 0 for an entry before its draw, and while nothing depends on it.
local function position_for(t, item, whole)
  if string.sub(t.place, 1, 1) == '2' or draw_is_far(whole.waiting, whole.until_draw) then
    return 0
  end
  local position = 1
  for _, prefix in pairs(item.prefixes) do
    position = position + redis.call('ZLEXCOUNT', waiting, '[' .. prefix, '(' .. prefix .. t.place)
  end
  return position
end

local function least(one, other)
  return one and other and math.min(one, other) or one or other
end

-- Of a waiting ticket: its best position, which never rises, and for the choices that are not all paid for, its
-- positions, the milliseconds until its buyer should ask again, and the estimated wait. An entry polls as if it had a
-- position, or all would come in the same second.
local function locate(t)
  local whole, where = once(read_line), {positions = {}, numbers = {}}
  for n, sku in ipairs(t.choices) do
    local item = item_in_line(sku)
    local position = position_for(t, item, whole)
    where.position, where.positions[n] = least(where.position, position), item.all_paid and 0 or position
    if position > 0 and whole.until_draw < 0 and not t.entry then
      where.numbers[n] = position + once(served_ahead, served_field(sku, t.quantity))
    end
    if not item.all_paid then
      local as_if = position > 0 and position or 1 + tonumber(string.sub(t.order, -7), 16) % math.max(1, item.waiting)
      where.wait = least(where.wait, poll_wait(as_if, item.waiting, whole.waiting, whole.until_draw))
      where.estimate = least(where.estimate, estimated_wait(item, position, whole))
    end
  end
  return where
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

local function digits_or_empty(number)
  return number and digits(number) or ''
end

-- "where" is from locate, if the caller has it.
-- {'TICKET', its text, '1' if it is to be sent or '', status, the tokens that the buyer has let go, then, each or '',
--  its position, the milliseconds until the next poll, the end of its token, the estimated wait, and with alternatives
--  each choice's position or 0, joined by commas; then each choice's position plus those served ahead, joined likewise}
local function show(t, to_send, where)
  local whole, status = once(read_line), status_of(t)
  if status ~= 'WAITING' then
    where = {position = 0, wait = status == 'ADMITTED' and t.expiry - whole.clock}
  elseif not where then
    where = locate(t)
    expect_back(t, where.wait)
  end
  local placed = where.position > 0 and whole.until_draw < 0
  return {'TICKET', t.text, to_send and '1' or '', status, digits(lapses_of(t)),
    digits_or_empty(placed and where.position), digits_or_empty(where.wait),
    digits_or_empty(status == 'ADMITTED' and whole.now + where.wait), digits_or_empty(where.estimate),
    placed and #t.choices > 1 and table.concat(where.positions, ',') or '',
    placed and table.concat(where.numbers, ',') or ''}
end
