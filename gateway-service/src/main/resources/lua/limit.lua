-- Takes a request from each subject's allowance. A key holds when its allowance is whole again, in microseconds.
--
-- KEYS  one for each request; a subject may come several times
-- ARGV  a text with a character for each key: 'b' for a buyer, 'a' for an address, and '+' for an address that counts
--       only if the key before it was allowed; then requests a second and burst, of a buyer and of an address
--
-- A text with '0' for each key that is over its limit, and '1' for each other
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local answers = {}
for i, key in ipairs(KEYS) do
  local kind = string.sub(ARGV[1], i, i)
  local rate = kind == 'b' and 2 or 4
  local cost = math.ceil(1000000 / ARGV[rate])
  local most, owed = cost * ARGV[rate + 1], math.max(0, tonumber(redis.call('GET', key) or 0) - now)
  -- Nobody owes more than a burst, unless the clock was set back.
  local debt = (owed > most and 0 or owed) + cost
  if kind == '+' and answers[i - 1] == '0' then
    answers[i] = '1'
  elseif debt > most then
    answers[i] = '0'
  else
    answers[i] = '1'
    redis.call('SET', key, string.format('%d', now + debt), 'PX', string.format('%d', debt / 1000 + 1001))
  end
end
return table.concat(answers)
