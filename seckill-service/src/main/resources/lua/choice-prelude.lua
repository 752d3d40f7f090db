-- Put before line-prelude.lua. What a ticket asks for: its choices of item, best first, and its rates.
--
-- With alternatives or rates, a ticket's SKU is followed by its wish: ';choices;rates;prices', as TicketChange has
-- them. The SKU is the first choice while the ticket waits, and afterwards the one that it was given.
--
-- luacheck: read globals digits cost_of
-- luacheck: ignore 211
local function split(text)
  local parts = {}
  for part in string.gmatch(text, '[^,]+') do
    parts[#parts + 1] = part
  end
  return parts
end

-- Adds "choices", "rates" and "prices" to a ticket that has its "sku" and "wish".
local function with_wish(t)
  local choices, rates, prices = string.match(t.wish, '^;([^;]*);([^;]*);(.*)')
  t.choices, t.rates, t.prices = (choices or '') ~= '' and split(choices) or {t.sku}, rates or '', prices
  return t
end

local function wish_text(choices, quantity, rates)
  if #choices == 1 and rates == '' then
    return ''
  end
  local prices = {}
  for n, sku in ipairs(choices) do
    prices[n] = cost_of(sku, quantity, rates).prices
  end
  return ';' .. (#choices > 1 and table.concat(choices, ',') or '') .. ';' .. rates .. ';' .. table.concat(prices, ',')
end

-- Of the ticket's SKU: one for each of its rates, or just one.
local function prices_at_join(t)
  local prices = {}
  for n, text in ipairs(t.prices and split(t.prices) or {t.price}) do
    for price in string.gmatch(t.choices[n] == t.sku and text or '', '%d+') do
      prices[#prices + 1] = tonumber(price)
    end
  end
  return prices
end

local function choose(t, sku)
  if sku ~= t.sku and #t.choices > 1 then
    t.sku = sku
    t.price = digits(math.max(0, unpack(prices_at_join(t))))
  end
end
