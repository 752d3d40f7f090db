-- Takes a request from each subject's allowance. A key holds when its allowance is whole again, in microseconds.
--
-- KEYS  one for each request; a subject may come several times
-- ARGV  requests a second, burst
--
-- A text with '1' for each request that is allowed, and '0' for each that is not
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local cost = math.ceil(1000000 / ARGV[1])
local answers = {}
for i, key in ipairs(KEYS) do
  local debt = math.max(0, tonumber(redis.call('GET', key) or 0) - now) + cost
  if debt > cost * ARGV[2] then
    answers[i] = '0'
  else
    answers[i] = '1'
    redis.call('SET', key, string.format('%.0f', now + debt), 'PX', math.ceil(debt / 1000) + 1000)
  end
end
return table.concat(answers)
