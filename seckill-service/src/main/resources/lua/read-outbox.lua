-- Tells how many purchases wait for Kafka, and for how long. Sending an entry again changes its place in the outbox, so
-- the caller names the oldest that it knows of, and only the first hundred others are looked at.
--
-- ARGV[2]  an order id, or ''
--
-- {'OK', entries, milliseconds since the oldest was bought or '0', its order id or ''}
local candidates = redis.call('ZRANGE', outbox, 0, 99)
if redis.call('ZSCORE', outbox, ARGV[2]) then
  candidates[#candidates + 1] = ARGV[2]
end
local now, age, oldest = now_millis(), 0, ''
for _, order_id in ipairs(candidates) do
  local bought_at = string.match(redis.call('HGET', claims, order_id) or '', '^[^|]*|[^|]*|[^|]*|[^|]*|(%d+)')
  if bought_at and now - tonumber(bought_at) >= age then
    age, oldest = now - tonumber(bought_at), order_id
  end
end
return {'OK', digits(redis.call('ZCARD', outbox)), digits(age), oldest}
