-- Hands the caller outbox entries that have waited too long, and restarts their wait so that other copies leave them.
-- It does not ask whether the shard is ready: whatever survives of an outbox should still reach Kafka.
--
-- ARGV[2..]  how many milliseconds is too long, the most entries to return
--
-- {'MORE' or 'ALL', order id, claim, order id, claim...}
local now = now_millis()
local overdue = redis.call('ZRANGEBYSCORE', outbox, '-inf', ARGV[2] == '0' and '+inf' or digits(now - tonumber(ARGV[2])),
  'LIMIT', 0, ARGV[3])
local answer = {#overdue == tonumber(ARGV[3]) and 'MORE' or 'ALL'}
for _, order_id in ipairs(overdue) do
  local claim = redis.call('HGET', claims, order_id)
  if claim then
    redis.call('ZADD', outbox, digits(now), order_id)
    answer[#answer + 1] = order_id
    answer[#answer + 1] = claim
  else
    redis.call('ZREM', outbox, order_id)
  end
end
return answer
