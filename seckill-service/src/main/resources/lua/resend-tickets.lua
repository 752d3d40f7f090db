-- If a stamped shard has tickets that the ledger lacks, it puts them all into the outbox, a few hundred at a time.
--
-- ARGV[2..3]  how many tickets the ledger had, the cursor, at first '0'
--
-- {the next cursor or '0' at the end}
-- {'SUPERSEDED'}   the shard does not carry this generation's stamp
--
-- luacheck: read globals tickets ticket_outbox parse_ticket outbox_member
if redis.call('HLEN', tickets) <= tonumber(ARGV[2]) then
  return {'0'}
end
local cursor, page = unpack(redis.call('HSCAN', tickets, ARGV[3], 'COUNT', 300))
for i = 1, #page, 2 do
  local t = parse_ticket(page[i], page[i + 1])
  if t then
    redis.call('ZADD', ticket_outbox, 'NX', 0, outbox_member(t))
  end
end
return {cursor}
