-- Brings a shard up to a version of the sale. The values are absolute, so versions may be skipped.
--
-- ARGV[2..]  see store_rules
--
-- {'DONE'}                 also if the shard has this version or a newer one
-- {'WAIT', milliseconds}   a gateway's lease may rule out what this allows. Nothing changed
-- {'TOO_FEW'}              the cut is more than the shard has left. Nothing changed
-- {'NOT_READY'}
local rules = given_rules()
if tonumber(rules.version) <= number_in('version') then
  return {'DONE'}
end

local phase, starts_at, ends_at, fence = unpack(redis.call('HMGET', sale, 'phase', 'startsAt', 'endsAt', 'fence'))
local loosens = (rules.phase == 'RUNNING' and (phase ~= 'RUNNING' or fence)) or starts_at ~= rules.startsAt or ends_at ~= rules.endsAt
for i = 3, #ARGV, 2 do
  local sku = string.match(ARGV[i], '^stock:(.+)')
  if sku then
    local left = number_in('left:' .. sku)
    local new_left = left + tonumber(rules['stock:' .. sku]) - number_in('stock:' .. sku)
    if new_left < 0 then
      return {'TOO_FEW'}
    end
    loosens = loosens or (left == 0 and new_left > 0)
    rules['left:' .. sku] = digits(new_left)
  end
end
local wait = loosens and wait_for_leases()
if wait then
  return {'WAIT', wait}
end

for name in pairs(rules) do
  local sku = string.match(name, '^stock:(.+)')
  if sku and tonumber(rules[name]) > number_in(name) then
    redis.call('HDEL', sale, 'ranOutAt:' .. sku, 'turns:' .. sku)
  end
end
store_rules(rules)
redis.call('HDEL', sale, 'fence')
return {'DONE'}
