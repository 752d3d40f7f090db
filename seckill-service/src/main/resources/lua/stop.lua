-- Stops a shard until the sale is rebuilt. Its keys stay.
--
-- {'DONE'}   also on a repeat
--
-- luacheck: read globals sale ready
if ready() then
  redis.call('HSET', sale, 'outdated', '1')
end
return {'DONE'}
