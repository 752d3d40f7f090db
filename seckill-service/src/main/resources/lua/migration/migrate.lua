-- Converts a shard that 0.1.0 or 0.2.0 has stored, a few hundred tickets at a time. Any step may be repeated.
--
-- Both had a round in each ticket and in each member of those who wait. 0.1.0 ended a round at a sell-out: all who
-- still waited get their places back. It sent no ticket to Kafka, so its tickets go into the outbox.
--
-- ARGV[2..]  see store_rules, and at the end the cursor, at first 'start'. Only missing rules are added
--
-- {the next cursor, or 'DONE'}
--
-- luacheck: read globals head sale line tickets waiting ticket_outbox FORMAT given_rules parse_ticket outbox_member
-- luacheck: read globals enqueue
if redis.call('HGET', head, 'format') == FORMAT then
  return {'DONE'}
end
local loaded = redis.call('HEXISTS', sale, 'version') == 1

-- 0.1.0 ends before the price. 0.2.0 wrote a skipped ticket as X, with an S after its version.
local function convert(buyer, old)
  local state, units, place_to_expiry, price, joined_at, version, skipped, rest = string.match(old,
    '^(%u)(|[^|]+|%d+)|%d%d?%d?%d?%d?%d?(|%x+|%x+|%-?%d+|%d+|%d+)|?(%d*)|?(%d*)|?(%d*)|?(S?)(.*)')
  if not state then
    return
  end
  local t = parse_ticket(buyer, (skipped == 'S' and 'S' or state) .. units .. place_to_expiry
    .. '|' .. price .. '||' .. joined_at .. '|' .. (version == '' and '1' or version) .. rest)
  redis.call('HSET', tickets, buyer, t.text)
  if t.state == 'W' then
    enqueue(t)
  end
  if version == '' or redis.call('HEXISTS', line, 'sendAll') == 1 then
    redis.call('ZADD', ticket_outbox, 'NX', 0, outbox_member(t))
  end
  if version == '' and loaded then
    redis.call('HINCRBY', sale, 'ticketChanges', 1)
  end
end

local part, cursor = string.match(table.remove(ARGV), '^(%a+):(%d+)$')
if line and part ~= 'tickets' then
  local next_cursor, page = unpack(redis.call('ZSCAN', waiting, cursor or '0', 'COUNT', 1000))
  for i = 1, #page, 2 do
    if string.match(page[i], '^%S+ %d%d%d%d%d%d ') then
      redis.call('ZREM', waiting, page[i])
    end
  end
  return {next_cursor == '0' and 'tickets:0' or 'waiting:' .. next_cursor}
elseif line then
  local next_cursor, page = unpack(redis.call('HSCAN', tickets, cursor, 'COUNT', 300))
  for i = 1, #page, 2 do
    convert(page[i], page[i + 1])
  end
  if next_cursor ~= '0' then
    return {'tickets:' .. next_cursor}
  end
  redis.call('HDEL', line, 'versioned', 'cursor', 'found', 'sendAll')
end
for name, value in pairs(loaded and given_rules() or {}) do
  redis.call('HSETNX', sale, name, value)
end
if loaded and ARGV[2] ~= '' then
  redis.call('HSET', head, 'definition', ARGV[2])
end
if redis.call('EXISTS', head) == 1 then
  redis.call('HSET', head, 'format', FORMAT)
end
return {'DONE'}
