-- Hands the caller tickets that have waited too long in the outbox, and restarts their wait so that other copies leave
-- them. It does not ask whether the shard is ready: whatever survives of a line should still reach Kafka.
--
-- ARGV[2..3]  how many milliseconds is too long, the most entries to return
--
-- {'MORE' or 'ALL', buyer id, ticket, buyer id, ticket...}
--
-- luacheck: read globals ticket_outbox now_millis digits read_ticket ticket_text outbox_member
local now = now_millis()
local before = ARGV[2] == '0' and '+inf' or digits(now - tonumber(ARGV[2]))
local overdue = redis.call('ZRANGEBYSCORE', ticket_outbox, '-inf', before, 'LIMIT', 0, ARGV[3])
local answer = {#overdue == tonumber(ARGV[3]) and 'MORE' or 'ALL'}
for _, member in ipairs(overdue) do
  local t = read_ticket(string.match(member, '|(.*)'))
  if t and outbox_member(t) == member then
    redis.call('ZADD', ticket_outbox, digits(now), member)
    answer[#answer + 1] = t.buyer
    answer[#answer + 1] = ticket_text(t)
  else
    redis.call('ZREM', ticket_outbox, member)
  end
end
return answer
