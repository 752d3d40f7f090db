-- Moves the line: takes back tokens that are due, admits the first buyers whose quantities fit, and clears away those
-- of rounds that have ended. It stops after a fixed amount of work, however long the line is.
--
-- ARGV[2..]  each SKU
--
-- {'MORE'}   it should be called again at once
-- {'DONE'}
-- {'NOT_READY'}
local STEPS, CLEARED_PER_STEP = 200, 10

if not ready() then
  return {'NOT_READY'}
end
local now = now_millis()
local clock, steps = token_clock(now), STEPS

for _, member in ipairs(redis.call('ZRANGEBYSCORE', tokens, '-inf', digits(clock), 'LIMIT', 0, STEPS)) do
  local sku, quantity, _, t = read_token(member)
  if number_in('left:' .. sku) > 0 or not wait_for_leases() then
    redis.call('ZREM', tokens, member)
    redis.call('HINCRBY', sale, 'tokens:' .. sku, '-' .. quantity)
    redis.call('HINCRBY', sale, 'left:' .. sku, quantity)
    if t then
      t.state, t.lapses = 'X', t.lapses + 1
      write_ticket(t)
    end
    steps = steps - 0.5
  end
end

local function admit(front, sku)
  redis.call('ZREM', waiting, front.member)
  local t = read_ticket(front.buyer)
  if not t or t.state ~= 'W' or waiting_member(t) ~= front.member then
    return 0
  end
  -- Only a line that Redis has restored from old data has buyers in it who are at their limit.
  t.state = limit_refusal(t.buyer, t.quantity, t.lapses) and 'X' or 'A'
  t.expiry = clock + number_in('tokenMillis')
  write_ticket(t)
  if t.state == 'X' then
    return 0
  end
  redis.call('ZADD', tokens, digits(t.expiry), token_member(t))
  redis.call('HINCRBY', sale, 'left:' .. sku, -t.quantity)
  redis.call('HINCRBY', sale, 'tokens:' .. sku, t.quantity)
  redis.call('RPUSH', winners, t.fingerprint)
  return t.quantity
end

local function serve(sku, prefix)
  local left = number_in('left:' .. sku)
  local candidates = left > 0 and fronts(prefix, left) or {}
  while steps > 0 do
    local first
    for i, front in pairs(candidates) do
      if front.quantity <= left and (not first or front.place < candidates[first].place) then
        first = i
      end
      steps = steps - 0.002
    end
    if not first then
      return
    end
    local front = candidates[first]
    left, steps = left - admit(front, sku), steps - 1
    candidates[first] = first_in(prefix, range_of(quantity_prefix(prefix, front.quantity)))
  end
end

local selling = drawn(now) and state_at(now) == 'OPEN'
for i = 2, #ARGV do
  local sku = ARGV[i]
  local round = current_round(sku)
  if selling and steps > 0 then
    serve(sku, round_prefix(sku, round))
  end
  if round > 0 and steps > 0 then
    local ended = redis.call('ZRANGEBYLEX', waiting, '[' .. sku .. ' ', '(' .. round_prefix(sku, round), 'LIMIT', 0, STEPS * CLEARED_PER_STEP)
    if #ended > 0 then
      redis.call('ZREM', waiting, unpack(ended))
      steps = steps - #ended / CLEARED_PER_STEP
    end
  end
end
return {steps <= STEPS / 2 and 'MORE' or 'DONE'}
