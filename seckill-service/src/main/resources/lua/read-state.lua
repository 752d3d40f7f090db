-- Reads a shard's state and its winners' fingerprints in one step, so that the list is complete for that state. If the
-- caller wants a lease and the state rules anything out, the lease is noted; nothing else changes.
--
-- ARGV[2..]  the milliseconds of lease wanted or '0', how many winners to skip, the most to return, each SKU
--
-- {'OK', state, milliseconds of lease given, version, '1' if fenced or '0', releases, purchases, outbox entries,
--  winners, then of each SKU the units left, the units on their way out, the moves and the units in tokens,
--  then fingerprints...}
-- {'NOT_READY'}
local lease, skip, most = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])

local now = now_millis()
local state, lasts = state_at(now)
local version, fence, releases = unpack(redis.call('HMGET', sale, 'version', 'fence', 'releases'))
local answer = {'OK', state, '0', version, fence or '0', releases, digits(redis.call('HLEN', claims)),
  digits(redis.call('ZCARD', outbox)), digits(redis.call('LLEN', winners))}
local rules_out = state ~= 'OPEN'
for i = 5, #ARGV do
  local sku = ARGV[i]
  local left, moving, moves, in_tokens =
    unpack(redis.call('HMGET', sale, 'left:' .. sku, 'moving:' .. sku, 'moves:' .. sku, 'tokens:' .. sku))
  if not left then
    return {'NOT_READY'}
  end
  rules_out = rules_out or left == '0'
  answer[#answer + 1] = left
  answer[#answer + 1] = moving or '0'
  answer[#answer + 1] = moves or '0'
  answer[#answer + 1] = in_tokens or '0'
end
if lease > 0 and not (rules_out and now < number_in('noLeasesUntil')) then
  -- The clock is rounded down, so up to a millisecond of what it reports has passed.
  answer[3] = digits(math.min(lease, (lasts or math.huge) - 1))
  if rules_out then
    redis.call('HSET', sale, 'leasedUntil', digits(math.max(number_in('leasedUntil'), now + lease)))
  end
end
if most > 0 then
  for _, fingerprint in ipairs(redis.call('LRANGE', winners, skip, skip + most - 1)) do
    answer[#answer + 1] = fingerprint
  end
end
return answer
