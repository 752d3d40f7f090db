-- Put before buying-prelude.lua. What units cost.
--
-- An item's rates are 'adult=1000,child=500', with the first in front. A buyer asks for 'adult=2,child=1', sorted, or
-- with '' for the first rate. An order's lines are 'adult=2=1000,child=1=500'.
--
-- luacheck: read globals sale once digits
-- luacheck: ignore 211
local function term(field)
  return redis.call('HGET', sale, field)
end

local function offered_rates(sku)
  return once(term, 'rates:' .. sku) or ''
end

-- Stays '' for an item that has no rates.
local function rates_or_first(sku, quantity, rates)
  local first = rates == '' and string.match(offered_rates(sku), '^[^=]+')
  return first and first .. '=' .. quantity or rates
end

local function price_of_rate(sku, id)
  local offered = ',' .. offered_rates(sku)
  local _, sign = string.find(offered, ',' .. id .. '=', 1, true)
  return sign and string.match(offered, '^%d+', sign + 1)
end

-- {'NO_RATE', SKU, the id that it lacks, its rates} or nil
local function rate_refusal(sku, rates)
  if rates == '' then
    return nil
  end
  for id in string.gmatch(rates, '([^,=]+)=') do
    if not price_of_rate(sku, id) then
      return {'NO_RATE', sku, id, offered_rates(sku)}
    end
  end
  return nil
end

-- A cost has the highest unit price, each rate's price with blanks between, the total, and the order's lines or ''.
-- With "most", no price is higher than the one at its place there.
local function capped_cost(sku, quantity, rates, most)
  local cost, lines = {price = 0, prices = {}, total = 0}, {}
  local function add(price, units)
    local cap = most and most[#cost.prices + 1]
    price = math.min(tonumber(price) or cap or 0, cap or math.huge)
    cost.price, cost.total = math.max(cost.price, price), cost.total + price * units
    table.insert(cost.prices, digits(price))
    return digits(price)
  end
  for id, units in string.gmatch(rates_or_first(sku, quantity, rates), '([^,=]+)=(%d+)') do
    table.insert(lines, id .. '=' .. units .. '=' .. add(price_of_rate(sku, id), units))
  end
  if #lines == 0 then
    add(once(term, 'price:' .. sku), quantity)
  end
  cost.price, cost.prices, cost.lines = digits(cost.price), table.concat(cost.prices, ' '), table.concat(lines, ',')
  return cost
end

-- At today's prices, which the calls that run together share.
local costs = {}
local function cost_of(sku, quantity, rates)
  local name = sku .. '|' .. quantity .. '|' .. rates
  costs[name] = costs[name] or capped_cost(sku, quantity, rates)
  return costs[name]
end

-- {'PRICE_CHANGED', price, shipping fee, amount due, the item's rates, SKU}. What is expected may be ''.
local function cost_refusal(sku, cost, fee, expected_price, expected_amount)
  local amount = cost.total + tonumber(fee)
  if (expected_price ~= '' and expected_price ~= cost.price)
    or (expected_amount ~= '' and tonumber(expected_amount) ~= amount) then
    return {'PRICE_CHANGED', cost.price, fee, digits(amount), offered_rates(sku), sku}
  end
  return nil
end

-- What follows the buyer in a claim; see ReservationText. The agreed fee may be ''.
local function agreed_text(fee, cost)
  return (fee ~= '' and ';' .. fee or '') .. (cost.lines ~= '' and '~' .. cost.lines or '')
end
