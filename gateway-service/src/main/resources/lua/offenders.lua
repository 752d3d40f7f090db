-- Counts buyers' refusals across gateways, and keeps the log of marks that every gateway follows.
--
-- KEYS     the log (a stream), this minute's refusals and last minute's (hashes by buyer id)
-- ARGV[1]  one of
--   'count', the share of last minute that still counts, the refusals that block, a block's milliseconds, a slowing's
--            milliseconds, the time, then buyer id and refusals of each  {}
--   'lift', buyer id                                                  {}
--   'read', the id of the last entry read                             {id, mark, until, buyer id...}, at most 1,000
local log, this_minute, last_minute = unpack(KEYS)

local function mark(kind, until_millis, buyer)
  redis.call('XADD', log, 'MAXLEN', '~', 500000, '*', 'mark', kind, 'until', string.format('%.0f', until_millis), 'buyer', buyer)
end

local function forget(buyer)
  redis.call('HDEL', this_minute, buyer)
  redis.call('HDEL', last_minute, buyer)
end

local answer = {}
if ARGV[1] == 'read' then
  for _, entry in ipairs(redis.call('XRANGE', log, '(' .. ARGV[2], '+', 'COUNT', 1000)) do
    for _, value in ipairs({entry[1], entry[2][2], entry[2][4], entry[2][6]}) do
      answer[#answer + 1] = value
    end
  end
elseif ARGV[1] == 'lift' then
  forget(ARGV[2])
  mark('BLOCKED', 0, ARGV[2])
else
  local share, most, block, slowing = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])
  local now = tonumber(ARGV[6])
  for i = 7, #ARGV, 2 do
    local buyer, refusals = ARGV[i], redis.call('HINCRBY', this_minute, ARGV[i], ARGV[i + 1])
    if refusals == tonumber(ARGV[i + 1]) then
      mark('RISKY', now + slowing, buyer)
    end
    if most > 0 and refusals + share * tonumber(redis.call('HGET', last_minute, buyer) or 0) >= most then
      forget(buyer)
      mark('BLOCKED', now + block, buyer)
    end
  end
  redis.call('EXPIRE', this_minute, 180)
  -- The entries' ids are by Redis's clock.
  redis.call('XTRIM', log, 'MINID', '~', string.format('%.0f', redis.call('TIME')[1] * 1000 - math.max(block, slowing)))
end
return answer
