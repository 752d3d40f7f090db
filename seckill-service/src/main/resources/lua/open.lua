-- Lets a loaded generation sell.
--
-- {'OPENED'}       also on a repeat
-- {'SUPERSEDED'}   the shard does not carry this generation's stamp
local current = redis.call('HMGET', head, 'generation', 'loading')
if current[2] == generation then
  redis.call('HSET', head, 'generation', generation)
  redis.call('HDEL', head, 'loading')
elseif current[1] ~= generation or current[2] then
  return {'SUPERSEDED'}
end
return {'OPENED'}
