-- Gives a stamped generation its terms and its share of the stock.
--
-- ARGV[2..10] the terms (see store_terms)
-- ARGV[11]    the number of the last release that the stock allows for
-- ARGV[12..]  SKU, stock, price and units left of each item
--
-- {'LOADED'}       also on a repeat
-- {'SUPERSEDED'}   the shard does not carry this generation's stamp
if not stamped() then
  return {'SUPERSEDED'}
end
store_terms()
redis.call('HSET', sale, 'releases', ARGV[11])
redis.call('HSETNX', sale, 'winners', '0')
for i = 12, #ARGV, 4 do
  local sku = ARGV[i]
  redis.call('HSET', sale, 'stock:' .. sku, ARGV[i + 1], 'price:' .. sku, ARGV[i + 2], 'left:' .. sku, ARGV[i + 3])
end
return {'LOADED'}
