-- KEYS  the stock, the set of buyers, the stream of orders
-- ARGV  sale id, buyer id, order id
--
-- 1 if the order is in the stream, else 0
if tonumber(redis.call('GET', KEYS[1]) or 0) < 1 or redis.call('SADD', KEYS[2], ARGV[2]) == 0 then
  return 0
end
redis.call('DECR', KEYS[1])
redis.call('XADD', KEYS[3], '*', 'sale', ARGV[1], 'buyer', ARGV[2], 'order', ARGV[3])
return 1
