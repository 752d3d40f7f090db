-- Gives a stamped generation a page of the ledger's purchases, each buyer's oldest first.
--
-- ARGV[2..]  order id, buyer id, fingerprint and claim of each
--
-- {'LOADED'}       also on a repeat
-- {'SUPERSEDED'}   the shard does not carry this generation's stamp
for i = 2, #ARGV, 4 do
  local order_id, buyer, fingerprint, claim = ARGV[i], ARGV[i + 1], ARGV[i + 2], ARGV[i + 3]
  if redis.call('HSETNX', claims, order_id, claim) == 1 then
    local state, sku, quantity = string.match(claim, '^(%u+)|([^|]+)|(%d+)|')
    local units, purchases, abandoned = buyer_counts(buyer)
    add_purchase(buyer, fingerprint, order_id, units + (state == 'HELD' and tonumber(quantity) or 0), purchases + 1,
      abandoned + (state == 'ABANDONED' and 1 or 0))
    count_for_limits(buyer, person_in_claim(claim), sku, state == 'HELD' and tonumber(quantity) or 0, state == 'ABANDONED' and 1 or 0)
  end
end
return {'LOADED'}
