-- Ends a transfer at its giver, once the receiver has the units.
--
-- ARGV[2]  transfer id
--
-- {'DONE'}   also on a repeat
-- {'NOT_READY'}
local sku, units = string.match(redis.call('HGET', transfers, ARGV[2]) or '', '^([^|]+)|(%d+)|')
if sku then
  redis.call('HDEL', transfers, ARGV[2])
  redis.call('HINCRBY', sale, 'moving:' .. sku, '-' .. units)
  redis.call('HINCRBY', sale, 'moves:' .. sku, 1)
end
return {'DONE'}
