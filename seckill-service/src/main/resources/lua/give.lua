-- Starts a transfer: takes units out of this shard, and records where they go. It gives half of what it has if that is
-- more than is needed, so that the next buyers need no transfer.
--
-- ARGV[2..]  transfer id, SKU, the units needed, the shard that gets them
--
-- {'GIVEN', units}   the same on a repeat. '0' if there are none, or if the transfer has been settled
-- {'NOT_READY'}
local transfer_id, sku, needed, receiver = unpack(ARGV, 2)

if redis.call('SISMEMBER', seen, transfer_id) == 1 then
  return {'GIVEN', string.match(redis.call('HGET', transfers, transfer_id) or '|0|', '|(%d+)|')}
end
local left = number_in('left:' .. sku)
local units = digits(math.min(left, math.max(tonumber(needed), math.floor(left / 2))))
if units ~= '0' then
  redis.call('SADD', seen, transfer_id)
  redis.call('HSET', transfers, transfer_id, table.concat({sku, units, receiver, digits(now_millis())}, '|'))
  redis.call('HINCRBY', sale, 'left:' .. sku, '-' .. units)
  redis.call('HINCRBY', sale, 'moving:' .. sku, units)
  redis.call('HINCRBY', sale, 'moves:' .. sku, 1)
end
return {'GIVEN', units}
