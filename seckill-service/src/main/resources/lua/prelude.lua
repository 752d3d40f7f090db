-- Put before every script.
--
-- KEYS     head, sale, claims, buyers, winners, outbox, transfers, seen: one generation of one shard, as ShardKeys
--          describes them; then, if the sale has a waiting line, line, tickets, waiting, tokens, ticket-outbox,
--          joiners; then, if it is in a campaign, the campaign's hash
-- ARGV[1]  the generation that those keys belong to, '@', and the caller's time in milliseconds
local campaign = string.sub(KEYS[#KEYS], -9) == ':campaign' and KEYS[#KEYS]
local head, sale, claims, buyers, winners, outbox, transfers, seen, line, tickets, waiting, tokens, ticket_outbox,
  joiners = unpack(KEYS, 1, campaign and #KEYS - 1 or #KEYS)
local generation, called_at = string.match(ARGV[1], '^(%d+)@(%d+)$')

-- Of what a shard stores. One in another format serves nobody until migrate.lua has converted it.
local FORMAT = '1'

-- Lua would print a large number in exponent form.
local function digits(number)
  return string.format('%d', number)
end

local function number_in(field)
  return tonumber(redis.call('HGET', sale, field) or 0)
end

local function redis_millis()
  local time = redis.call('TIME')
  return tonumber(time[1]) * 1000 + math.floor(tonumber(time[2]) / 1000)
end

-- Redis's clock opens and ends a sale, at one moment for all copies. But it may have jumped, so it counts only while it
-- agrees with the caller's time, which no single clock can move.
local function now_millis()
  local TOLERANCE_MILLIS, by_redis, by_caller = 2000, redis_millis(), tonumber(called_at)
  return math.abs(by_redis - by_caller) <= TOLERANCE_MILLIS and by_redis or by_caller
end

-- For what no buyer's script changes: it is read once, however many calls run together.
local remembered = {}
local function once(read, argument)
  local name = argument or read
  if remembered[name] == nil then
    remembered[name] = read(argument)
  end
  return remembered[name]
end

-- True when this generation is the open one and has all its keys. A missing key must never read as "nobody bought".
local function ready()
  local current = redis.call('HMGET', head, 'generation', 'loading', 'format')
  if current[1] ~= generation or current[2] or current[3] ~= FORMAT then
    return false
  end
  local winner_count, outdated, sale_id = unpack(redis.call('HMGET', sale, 'winners', 'outdated', 'saleId'))
  if campaign and redis.call('HGET', campaign, 'sale:' .. (sale_id or '')) ~= generation then
    return false
  end
  return not outdated and (winner_count == '0' or (winner_count and redis.call('EXISTS', claims, buyers, winners) == 3))
end

local function stamped()
  return redis.call('HGET', head, 'loading') == generation
end

-- The sale's state, and the milliseconds until time alone changes it (nil if it never does).
local function state_at(now)
  local starts_at, ends_at, phase, fence = unpack(redis.call('HMGET', sale, 'startsAt', 'endsAt', 'phase', 'fence'))
  starts_at, ends_at = tonumber(starts_at), tonumber(ends_at)
  if phase == 'CLOSING' or phase == 'CLOSED' or (ends_at and now >= ends_at) then
    return 'ENDED'
  elseif phase ~= 'PAUSED' and now < starts_at then
    return 'SCHEDULED', starts_at - now
  end
  return (phase == 'PAUSED' or fence) and 'PAUSED' or 'OPEN', ends_at and ends_at - now
end

-- The units that a buyer holds, how many purchases they have made, and how many of those they have let go.
local function buyer_counts(buyer)
  local counts = redis.call('HGET', buyers, '0:' .. buyer)
  if not counts then
    return 0, 0, 0
  end
  local units, purchases, abandoned = string.match(counts, '^(%d+)|(%d+)|(%d+)')
  return tonumber(units), tonumber(purchases), tonumber(abandoned)
end

-- Records a buyer's next purchase, with the counts that they have after it.
local function add_purchase(buyer, fingerprint, order_id, units, purchases, abandoned)
  redis.call('HSET', buyers, '0:' .. buyer, units .. '|' .. purchases .. '|' .. abandoned, purchases .. ':' .. buyer, order_id)
  if purchases == 1 then
    redis.call('HSET', sale, 'winners', redis.call('RPUSH', winners, fingerprint))
  end
end

-- Takes in units that another shard gave, once.
local function receive(transfer_id, sku, units)
  if redis.call('SADD', seen, transfer_id) == 1 then
    redis.call('HINCRBY', sale, 'left:' .. sku, units)
    redis.call('HINCRBY', sale, 'moves:' .. sku, 1)
  end
end

-- To be asked before anything is allowed that a gateway's lease may rule out. While one is out, it stops new ones and
-- returns the milliseconds to wait; else nil.
local function wait_for_leases()
  local now, leased_until = now_millis(), number_in('leasedUntil')
  if now > leased_until then
    redis.call('HDEL', sale, 'noLeasesUntil')
    return nil
  end
  -- The stop ends by itself, in case the caller dies.
  redis.call('HSET', sale, 'noLeasesUntil', digits(leased_until + 1000))
  return digits(leased_until - now + 1)
end

-- The fields for the sale's hash whose names and values alternate in ARGV[3..]. SaleRules lists them.
local function given_rules()
  local rules = {}
  for i = 3, #ARGV, 2 do
    rules[ARGV[i]] = ARGV[i + 1]
  end
  return rules
end

-- Stores those fields, and the definition in ARGV[2] unless that is ''.
local function store_rules(rules)
  if ARGV[2] ~= '' then
    redis.call('HSET', head, 'definition', ARGV[2])
  end
  for name, value in pairs(rules) do
    redis.call('HSET', sale, name, value)
  end
  if line then
    local paused_at = redis.call('HGET', line, 'pausedAt')
    if rules.phase == 'PAUSED' then
      redis.call('HSETNX', line, 'pausedAt', digits(now_millis()))
    elseif paused_at then
      redis.call('HINCRBY', line, 'pausedFor', digits(now_millis() - tonumber(paused_at)))
      redis.call('HDEL', line, 'pausedAt')
    end
  end
end

