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
  if line then
    -- No copy may have seen more changes in the sale's last life.
    redis.call('HSET', sale, 'ticketChanges', digits(redis_millis() * 1000))
    redis.call('HSET', tickets, '', '')
    redis.call('RPUSH', joiners, 0)
    redis.call('ZADD', waiting, 0, '')
    redis.call('ZADD', ticket_outbox, '+inf', '')
  end
  for _, key in ipairs(KEYS) do
    redis.call('PEXPIREAT', key, ends)
  end
end
return {'OK'}
