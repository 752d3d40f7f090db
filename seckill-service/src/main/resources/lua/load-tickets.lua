-- Gives a stamped generation a page of the ledger's tickets, once it has its purchases. Redis's own ticket stays only
-- if it is newer. Whether a ticket is used follows from the purchases, since either event may have been lost.
-- A raffle's entries are ranked anew afterwards. When a waiting buyer is expected back is not known any more.
--
-- ARGV[2]    what the sale's order ids start with
-- ARGV[3..]  buyer id and text of each ticket
--
-- {'LOADED'}       also on a repeat
-- {'SUPERSEDED'}   the shard does not carry this generation's stamp
--
-- luacheck: read globals sale claims line tickets tokens ticket_outbox digits now_millis UNRANKED
-- luacheck: read globals parse_ticket read_ticket write_ticket ticket_text outbox_member enqueue dequeue token_member
-- luacheck: read globals choose winners joiners
local changes, arrivals = 0, tonumber(redis.call('HGET', line, 'arrivals') or 0)
for i = 3, #ARGV, 2 do
  local t, own = parse_ticket(ARGV[i], ARGV[i + 1]), read_ticket(ARGV[i])
  if not own then
    redis.call('RPUSH', joiners, t.fingerprint)
  elseif own.state == 'W' then
    dequeue(own)
  end
  if own and own.version > t.version then
    t = own
    redis.call('ZADD', ticket_outbox, 0, outbox_member(t))
  end
  changes = changes + t.version
  -- A token that was let go counts against its buyer, so no gateway may take them for a newcomer.
  if t.lapses > 0 then
    redis.call('RPUSH', winners, t.fingerprint)
  end
  local bought = string.match(redis.call('HGET', claims, ARGV[2] .. t.order) or '', '^%u+|([^|]+)')
  local spent = bought ~= nil
  if spent then
    choose(t, bought)
  elseif t.entry then
    t.place = UNRANKED .. t.entry
    choose(t, t.choices[1])
  end
  if t.state == 'W' then
    t.expiry = 0
  end
  if t.state ~= 'L' and spent ~= (t.state == 'U') then
    t.state = spent and 'U' or t.entry and 'W' or 'A'
    write_ticket(t)
  else
    redis.call('HSET', tickets, t.buyer, ticket_text(t))
  end
  if t.state == 'W' then
    enqueue(t)
  elseif t.state == 'A' then
    redis.call('ZADD', tokens, digits(t.expiry), token_member(t))
  end
  if t.person and (t.state == 'W' or t.state == 'A' or redis.call('HEXISTS', line, 'person:' .. t.person) == 0) then
    redis.call('HSET', line, 'person:' .. t.person, t.buyer)
  end
  if string.sub(t.place, 1, 1) == '1' then
    arrivals = math.max(arrivals, tonumber(string.sub(t.place, 2)))
  end
end
redis.call('HINCRBY', sale, 'ticketChanges', digits(changes))
redis.call('HSET', line, 'arrivals', digits(arrivals), 'loadedAt', digits(now_millis()))
return {'LOADED'}
