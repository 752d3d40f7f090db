-- Put before the scripts of the waiting line, after line-prelude.lua.
--
-- A raffle's entry waits at the place '2' and its id, where it is never served. After the draw, rank.lua moves the
-- entries to the place '0' and their rank, in the drawn order. So those that can be served are always its beginning.
--
-- luacheck: read globals once term reserve write_ticket digits capped_cost prices_at_join agreed_text
-- luacheck: ignore 211
local UNRANKED = '2'

local function is_unranked(place)
  return string.sub(place, 1, 1) == UNRANKED
end

-- Makes a winner's order. It waits in the outbox for the next sweep. The ledger adds the shipping fee, so it is told
-- the entry's.
local function award(t, now)
  local cost = capped_cost(t.sku, t.quantity, t.rates, prices_at_join(t))
  local buyer = string.gsub(t.buyer, '[^0-9A-Za-z]', function(byte)
    return string.format('%%%02X', string.byte(byte))
  end)
  local tail = buyer .. (t.person and '@' .. t.person or '') .. agreed_text(t.fee, cost) .. '|' .. t.metadata
  reserve(once(term, 'orderPrefix') .. t.order, t.buyer, t.sku, digits(t.quantity), cost.price, t.fingerprint, tail,
    digits(now), 'left:', 0)
  t.state = 'U'
  write_ticket(t)
end
