-- Opens one of the warm-up's sales, unless it is open. Its keys expire together, so each is made here, with a filler.
--
-- ARGV[2..]  as in load.lua
--
-- {'OK'}
local LIFE_MILLIS = 15000

if not ready() then
  local ends = digits(redis_millis() + LIFE_MILLIS)
  redis.call('UNLINK', unpack(KEYS))
  redis.call('HSET', head, 'generation', generation, 'format', FORMAT)
  store_rules(given_rules())
  redis.call('HSET', claims, '', '')
  redis.call('ZADD', outbox, 0, '')
  add_purchase('', 0, '', 0, 1, 0)
  for _, key in ipairs(KEYS) do
    redis.call('PEXPIREAT', key, ends)
  end
end
return {'OK'}
