-- Put before every script.
--
-- KEYS     head, sale, claims, buyers, winners, outbox: one generation of one shard, as ShardKeys describes them
-- ARGV[1]  the generation that those keys belong to
local head, sale, claims, buyers, winners, outbox = unpack(KEYS)
local generation = ARGV[1]

-- Lua would print a large number in exponent form.
local function digits(number)
  return string.format('%.0f', number)
end

-- Redis's clock is the only one that opens and ends a sale.
local function now_millis()
  local time = redis.call('TIME')
  return tonumber(time[1]) * 1000 + math.floor(tonumber(time[2]) / 1000)
end

-- True when this generation is the open one and has all its keys. A missing key must never read as "nobody bought".
local function ready()
  local current = redis.call('HMGET', head, 'generation', 'loading')
  if current[1] ~= generation or current[2] then
    return false
  end
  local winner_count = redis.call('HGET', sale, 'winners')
  return winner_count == '0' or (winner_count and redis.call('EXISTS', claims, buyers, winners) == 3)
end

-- The sale's state, and the milliseconds until time alone changes it (nil if it never does).
local function state_at(now)
  local times = redis.call('HMGET', sale, 'startsAt', 'endsAt')
  local starts_at, ends_at = tonumber(times[1]), tonumber(times[2])
  if ends_at and now >= ends_at then
    return 'ENDED'
  elseif now < starts_at then
    return 'SCHEDULED', starts_at - now
  end
  return 'OPEN', ends_at and ends_at - now
end

-- The units that a buyer holds, and how many purchases they have made.
local function buyer_counts(buyer)
  local units, purchases = string.match(redis.call('HGET', buyers, '0:' .. buyer) or '0|0', '^(%d+)|(%d+)')
  return tonumber(units), tonumber(purchases)
end
