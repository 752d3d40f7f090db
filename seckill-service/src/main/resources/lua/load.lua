-- Stamps a shard with a generation and gives that generation its rules and full stock. It sells nothing until open.lua.
--
-- ARGV[2..]  'first' or 'again' (the sale has been open before), the definition as JSON, start, end or '',
--            limit per buyer, then SKU, stock and price of each item
--
-- {'LOADED'}       also on a repeat
-- {'SUPERSEDED'}   the shard is open, or has a newer stamp
-- {'STARTED'}      'again' after the start: units may have been sold, so full stock would be wrong
local attempt, definition, starts_at, ends_at, limit = unpack(ARGV, 2, 6)

local current = redis.call('HMGET', head, 'generation', 'loading')
if current[1] or (current[2] and tonumber(current[2]) > tonumber(generation)) then
  return {'SUPERSEDED'}
end
if attempt == 'again' and now_millis() >= tonumber(starts_at) then
  return {'STARTED'}
end

redis.call('HSET', head, 'loading', generation, 'definition', definition)
redis.call('HSET', sale, 'startsAt', starts_at, 'endsAt', ends_at, 'limit', limit, 'winners', '0')
for i = 7, #ARGV, 3 do
  redis.call('HSET', sale, 'left:' .. ARGV[i], ARGV[i + 1], 'price:' .. ARGV[i], ARGV[i + 2])
end
return {'LOADED'}
