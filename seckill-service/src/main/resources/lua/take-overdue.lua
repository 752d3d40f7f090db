-- Hands the caller outbox entries that have waited too long, and restarts their wait so that other copies leave them.
-- It does not ask whether the shard is ready: whatever survives of an outbox should still reach Kafka.
--
-- ARGV[2..]  how many milliseconds is too long, the most entries to return
--
-- {'OK', order id, claim, order id, claim...}
local now = now_millis()
local answer = {'OK'}
local overdue = redis.call('ZRANGEBYSCORE', outbox, '-inf', digits(now - tonumber(ARGV[2])), 'LIMIT', 0, ARGV[3])
for _, order_id in ipairs(overdue) do
  redis.call('ZADD', outbox, digits(now), order_id)
  local claim = redis.call('HGET', claims, order_id)
  if claim then
    answer[#answer + 1] = order_id
    answer[#answer + 1] = claim
  end
end
return answer
