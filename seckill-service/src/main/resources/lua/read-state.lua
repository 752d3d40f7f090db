-- Reads a sale's state and the winners' fingerprints in one step, so that the list is complete for that state.
-- Changes nothing.
--
-- ARGV[2..]  how many winners to skip, the most to return, each SKU
--
-- {'OK', state, milliseconds until time changes the state or '', number of winners, units left of each SKU...,
--  fingerprints...}
-- {'NOT_READY'}
local skip, most = tonumber(ARGV[2]), tonumber(ARGV[3])

if not ready() then
  return {'NOT_READY'}
end
local state, lasts = state_at(now_millis())
local answer = {'OK', state, lasts and digits(lasts) or '', digits(redis.call('LLEN', winners))}
for i = 4, #ARGV do
  local left = redis.call('HGET', sale, 'left:' .. ARGV[i])
  if not left then
    return {'NOT_READY'}
  end
  answer[#answer + 1] = left
end
if most > 0 then
  for _, fingerprint in ipairs(redis.call('LRANGE', winners, skip, skip + most - 1)) do
    answer[#answer + 1] = fingerprint
  end
end
return answer
