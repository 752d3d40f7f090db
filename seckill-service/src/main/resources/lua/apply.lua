-- Brings a shard up to a version of the sale. The values are absolute, so versions may be skipped.
--
-- ARGV[2..10] the terms (see store_terms)
-- ARGV[11..]  SKU, the shard's share of the stock, and price of each item
--
-- {'DONE'}                 also if the shard has this version or a newer one
-- {'WAIT', milliseconds}   a gateway's lease may rule out what this allows. Nothing changed
-- {'TOO_FEW'}              the cut is more than the shard has left. Nothing changed
-- {'NOT_READY'}
if not ready() then
  return {'NOT_READY'}
end
if tonumber(ARGV[3]) <= number_in('version') then
  return {'DONE'}
end

local phase, starts_at, ends_at, fence = unpack(redis.call('HMGET', sale, 'phase', 'startsAt', 'endsAt', 'fence'))
local loosens = (ARGV[4] == 'RUNNING' and (phase ~= 'RUNNING' or fence)) or starts_at ~= ARGV[5] or ends_at ~= ARGV[6]
local lefts = {}
for i = 11, #ARGV, 3 do
  local left = number_in('left:' .. ARGV[i])
  lefts[i] = left + tonumber(ARGV[i + 1]) - number_in('stock:' .. ARGV[i])
  if lefts[i] < 0 then
    return {'TOO_FEW'}
  end
  loosens = loosens or (left == 0 and lefts[i] > 0)
end
local wait = loosens and wait_for_leases()
if wait then
  return {'WAIT', wait}
end

store_terms()
redis.call('HDEL', sale, 'fence')
for i = 11, #ARGV, 3 do
  local sku = ARGV[i]
  redis.call('HSET', sale, 'stock:' .. sku, ARGV[i + 1], 'price:' .. sku, ARGV[i + 2], 'left:' .. sku, digits(lefts[i]))
end
return {'DONE'}
