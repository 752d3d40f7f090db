-- Takes a buyer out of the line. A token is made due, and advance.lua passes its units on.
--
-- ARGV[2]  buyer id
--
-- {'DONE', the ticket while Kafka has not acknowledged it or ''}
--                 also on a repeat, with no ticket, and for an entry that has won
-- {'NOT_READY'}
local t = read_ticket(ARGV[2])
if not t or (t.entry and t.state == 'U') then
  return {'DONE', ''}
elseif t.state == 'W' then
  dequeue(t)
elseif t.state == 'A' then
  redis.call('ZADD', tokens, 'XX', 0, token_member(t))
  t.lapses = t.lapses + 1
end
if t.state ~= 'L' then
  t.state = 'L'
  write_ticket(t, now_millis())
end
return {'DONE', unsent(t) and t.text or ''}
