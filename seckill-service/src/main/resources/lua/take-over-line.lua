-- Puts tickets that 0.1.0 has written into the outbox, a few hundred at a time. Those of a round that it has ended get
-- their places back. After a rebuild that found tickets which the ledger lacks, it puts every ticket there.
--
-- {'DONE'}   advance.lua tells whether it has to run again
-- {'NOT_READY'}
--
-- luacheck: read globals line tickets waiting ticket_outbox ready current_round parse_ticket write_ticket
-- luacheck: read globals outbox_member waiting_member
if not ready() then
  return {'NOT_READY'}
end
local cursor, send_all = unpack(redis.call('HMGET', line, 'cursor', 'sendAll'))
local next_cursor, page = unpack(redis.call('HSCAN', tickets, cursor or '0', 'COUNT', 300))
for i = 1, #page, 2 do
  local t = parse_ticket(page[i], page[i + 1])
  if t and t.version == 0 then
    if t.state == 'W' then
      redis.call('ZREM', waiting, waiting_member(t))
      t.round = current_round(t.sku)
      redis.call('ZADD', waiting, 0, waiting_member(t))
    end
    write_ticket(t)
    redis.call('HSET', line, 'found', '1')
  elseif t and send_all then
    redis.call('ZADD', ticket_outbox, 'NX', 0, outbox_member(t))
  end
end
if next_cursor ~= '0' then
  redis.call('HSET', line, 'cursor', next_cursor)
  return {'DONE'}
end
redis.call('HDEL', line, 'cursor', 'sendAll')
-- A copy of 0.1.0 may still be writing, so only a pass that finds nothing settles the count.
if redis.call('HDEL', line, 'found') == 0 then
  redis.call('HSET', line, 'versioned', redis.call('HLEN', tickets))
end
return {'DONE'}
