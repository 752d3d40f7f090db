-- Notes how many units are paid for.
--
-- ARGV[2]    the shard's release number before the orders were counted. After a later release the counts may be too high
-- ARGV[3..]  SKU and units sold of each item
--
-- {'DONE'}
-- {'NOT_READY'}
if redis.call('HGET', sale, 'releases') == ARGV[2] then
  for i = 3, #ARGV, 2 do
    redis.call('HSET', sale, 'sold:' .. ARGV[i], ARGV[i + 1])
  end
end
return {'DONE'}
