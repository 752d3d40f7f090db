-- Gives the next entries of a raffle their drawn places. An entry that has left, or has been served, is passed over.
--
-- ARGV[2]    how many entries come before these
-- ARGV[3..]  id, first choice and quantity of each, in the drawn order
--
-- {'OK', how many entries this generation has ranked}   nothing changes unless these were the next
-- {'NOT_READY'}
--
-- luacheck: read globals sale tickets number_in digits item_prefix quantity_prefix first_in waiting_ticket
-- luacheck: read globals ticket_text enqueue dequeue UNRANKED
local ranked = number_in('ranked')
if ranked ~= tonumber(ARGV[2]) then
  return {'OK', digits(ranked)}
end
for i = 3, #ARGV, 3 do
  local prefix = item_prefix(ARGV[i + 1])
  local start = quantity_prefix(prefix, tonumber(ARGV[i + 2])) .. UNRANKED .. ARGV[i]
  -- No text in UTF-8 has the byte 255.
  local entry = first_in(prefix, '[' .. start, '(' .. start .. '\255')
  local t = entry and waiting_ticket(entry, ARGV[i + 1])
  ranked = ranked + 1
  if t then
    dequeue(t)
    t.place = string.format('0%016x', ranked)
    redis.call('HSET', tickets, t.buyer, ticket_text(t))
    enqueue(t)
  end
end
redis.call('HSET', sale, 'ranked', digits(ranked))
return {'OK', digits(ranked)}
