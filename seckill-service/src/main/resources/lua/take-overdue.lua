-- Hands the caller outbox entries that have waited too long, and restarts their wait so that other copies leave them.
-- It does not ask whether the shard is ready: whatever survives of an outbox should still reach Kafka.
--
-- ARGV[2..]  how many milliseconds is too long, the most entries to return, 'purchases' or 'tickets'
--
-- {'MORE' or 'ALL', then order id and claim, or buyer id and ticket, of each}
local function purchase_of(order_id)
  return order_id, redis.call('HGET', claims, order_id)
end

local function ticket_of(member)
  local t = read_ticket(string.match(member, '|(.*)'))
  return t and t.buyer, t and outbox_member(t) == member and t.text
end

local now, key, event_of = now_millis(), outbox, purchase_of
if ARGV[4] == 'tickets' then
  key, event_of = ticket_outbox, ticket_of
end
local overdue = redis.call('ZRANGEBYSCORE', key, '-inf', ARGV[2] == '0' and '+inf' or digits(now - tonumber(ARGV[2])),
  'LIMIT', 0, ARGV[3])
local answer = {#overdue == tonumber(ARGV[3]) and 'MORE' or 'ALL'}
for _, member in ipairs(overdue) do
  local id, text = event_of(member)
  if text then
    redis.call('ZADD', key, digits(now), member)
    answer[#answer + 1] = id
    answer[#answer + 1] = text
  else
    redis.call('ZREM', key, member)
  end
end
return answer
