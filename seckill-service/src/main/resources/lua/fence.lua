-- Keeps a shard that is not selling from starting to, until it has the sale's next version.
--
-- ARGV[2]  the version that is about to be replaced
--
-- {'DONE'}   also if the shard is selling or has another version, in which case nothing changed
-- {'NOT_READY'}
if redis.call('HGET', sale, 'version') == ARGV[2] and state_at(now_millis()) ~= 'OPEN' then
  redis.call('HSET', sale, 'fence', '1')
end
return {'DONE'}
