-- Puts units that the ledger has released on offer again, and gives their buyers their limit back.
--
-- ARGV[2..3]  this covers the sale's releases after the first number, up to the second
-- ARGV[4..]   order id, buyer id and new state of those that are at home in this shard
--
-- {'DONE'}                 also on a repeat: only a claim that is still held is credited
-- {'WAIT', milliseconds}   a gateway's lease may say that one of the items is sold out. Nothing changed
-- {'NOT_READY'}            also if the shard has missed earlier releases
local after, up_to = tonumber(ARGV[2]), tonumber(ARGV[3])

if number_in('releases') < after then
  return {'NOT_READY'}
end
local held, loosens = {}, false
for i = 4, #ARGV, 3 do
  local rest, sku, quantity = string.match(redis.call('HGET', claims, ARGV[i]) or '', '^HELD(|([^|]+)|(%d+)|.*)$')
  if rest then
    held[#held + 1] = {order_id = ARGV[i], buyer = ARGV[i + 1], state = ARGV[i + 2], rest = rest, sku = sku, quantity = quantity}
    loosens = loosens or number_in('left:' .. sku) == 0
  end
end
local wait = loosens and wait_for_leases()
if wait then
  return {'WAIT', wait}
end

for _, claim in ipairs(held) do
  local units, purchases, abandoned = buyer_counts(claim.buyer)
  units = math.max(0, units - tonumber(claim.quantity))
  abandoned = abandoned + (claim.state == 'ABANDONED' and 1 or 0)
  redis.call('HSET', buyers, '0:' .. claim.buyer, units .. '|' .. purchases .. '|' .. abandoned)
  redis.call('HSET', claims, claim.order_id, claim.state .. claim.rest)
  count_for_limits(claim.buyer, person_in_claim(claim.rest), claim.sku, -tonumber(claim.quantity), claim.state == 'ABANDONED' and 1 or 0)
  redis.call('HINCRBY', sale, 'left:' .. claim.sku, claim.quantity)
  if line and claim.state == 'RESTOCKED' then
    redis.call('HSET', sale, 'sold:' .. claim.sku, digits(math.max(0, number_in('sold:' .. claim.sku) - claim.quantity)))
  end
end
redis.call('HSET', sale, 'releases', digits(math.max(up_to, number_in('releases'))))
return {'DONE'}
