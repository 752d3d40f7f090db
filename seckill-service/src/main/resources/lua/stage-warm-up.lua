-- Opens one of the warm-up's sales, unless it is open. Its keys expire together, so each is made here, with a filler.
--
-- ARGV[2..4]  the definition as JSON, the SKU, its stock
--
-- {'OK'}
local LIFE_MILLIS = 15000

if not ready() then
  local sku, ends = ARGV[3], digits(now_millis() + LIFE_MILLIS)
  redis.call('UNLINK', unpack(KEYS))
  redis.call('HSET', head, 'generation', generation, 'definition', ARGV[2])
  redis.call('HSET', sale, 'version', 1, 'phase', 'RUNNING', 'startsAt', 0, 'endsAt', '', 'limit', 1, 'abandonLimit', 1,
    'releases', 0, 'stock:' .. sku, ARGV[4], 'left:' .. sku, ARGV[4], 'price:' .. sku, 1)
  redis.call('HSET', claims, '', '')
  redis.call('ZADD', outbox, 0, '')
  add_purchase('', 0, '', 0, 1, 0)
  for _, key in ipairs(KEYS) do
    redis.call('PEXPIREAT', key, ends)
  end
end
return {'OK'}
