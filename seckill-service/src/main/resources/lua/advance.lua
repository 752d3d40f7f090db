-- Moves the line: takes back tokens that are due, and admits the first buyers whose quantities fit, each to the best
-- choice that is left. It stops after a fixed amount of work, however long the line is. The buyer lists are in other
-- slots, so the caller checks those.
--
-- ARGV[2..]  the number of SKUs, each SKU, then of each buyer who was checked the id, and '1' if barred or ''
--
-- {'CHECK', tickets to send, buyer id...}   these are next, and it should be called again once they are checked
-- {'MORE', tickets to send}                 it should be called again at once
-- {'DONE', tickets to send}
-- {'EMPTY', tickets to send}                nobody holds a token, or waits for a unit that is not paid for
-- {'NOT_READY'}
local STEPS, CATCH_UP_MILLIS, MOST_LATE_MILLIS = 200, 250, 30000

local now = now_millis()
local clock, steps = token_clock(now), STEPS

-- A call that was held up looks like a Redis that is ahead. Its tokens must not have lost that time.
local late = math.max(0, math.min(MOST_LATE_MILLIS, redis_millis() - now - 2000))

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

local skus, barred, unchecked = {unpack(ARGV, 3, 2 + ARGV[2])}, {}, {}
for i = 3 + #skus, #ARGV, 2 do
  barred[ARGV[i]] = ARGV[i + 1] ~= ''
end

-- The best choice that has enough units, and that the item's limit allows.
local function best_choice(t, left)
  for _, sku in ipairs(t.choices) do
    if (left[sku] or 0) >= t.quantity and not item_refusal(t.buyer, t.person, sku, t.quantity) then
      return sku
    end
  end
  return nil
end

-- An item's limit can be lowered after a join. That costs a buyer only this choice, if they have one that it allows.
local function drops_choice(t, front)
  for _, sku in ipairs(#t.choices > 1 and t.choices or {}) do
    if not item_refusal(t.buyer, t.person, sku, t.quantity) then
      count_alternatives(-redis.call('ZREM', waiting, front.member))
      return true
    end
  end
  return false
end

-- False if the buyer is passed over.
local function admit(t, sku)
  dequeue(t)
  choose(t, sku)
  t.state = (barred[t.buyer] or limit_refusal(t.buyer, t.quantity, t.lapses, sku, t.person)) and 'S' or 'A'
  if t.entry and t.state == 'A' then
    award(t, now)
    return true
  end
  t.expiry = clock + late + token_millis(t.expiry, now)
  write_ticket(t)
  if t.state == 'S' then
    return false
  end
  redis.call('ZADD', tokens, digits(t.expiry), token_member(t))
  redis.call('HINCRBY', sale, 'tokens:' .. sku, t.quantity)
  redis.call('RPUSH', winners, t.fingerprint)
  local left = redis.call('HINCRBY', sale, 'left:' .. sku, -t.quantity)
  if redis.call('HEXISTS', sale, 'ranOutAt:' .. sku) == 1 then
    redis.call('HINCRBY', sale, 'turns:' .. sku, 1)
  elseif left == 0 then
    redis.call('HSET', sale, 'ranOutAt:' .. sku, digits(now))
  end
  return true
end

-- The ticket had the lowest place of all whose quantities fit, so it was ahead of those in each of its choices' lines.
local function count_served(t, candidates, left)
  for _, candidate in ipairs(candidates) do
    for _, sku in ipairs(t.choices) do
      if candidate.sku == sku and candidate.quantity <= left[sku] then
        candidate.served = candidate.served + 1
      end
    end
  end
end

-- Serves all items by place, and returns how many were admitted. From the first unchecked buyer on, it only looks.
local function serve(most)
  local left, candidates, served, admitted, skipped = {}, {}, {}, 0, false
  for _, sku in ipairs(skus) do
    left[sku] = number_in('left:' .. sku)
    local prefix = left[sku] > 0 and item_prefix(sku)
    for _, front in ipairs(prefix and fronts(prefix, left[sku]) or {}) do
      candidates[#candidates + 1] = {sku = sku, prefix = prefix, front = front, quantity = front.quantity, served = 0}
    end
  end
  while steps > 0 and most > 0 do
    local first
    for _, candidate in ipairs(candidates) do
      local front = candidate.front
      if front and front.quantity <= left[candidate.sku] and (not first or front.place < first.front.place)
        and not is_unranked(front.place) then
        first = candidate
      end
      steps = steps - 0.002
    end
    if not first then
      break
    end
    local front, taken = first.front, nil
    local t = not served[front.buyer] and waiting_ticket(front, first.sku)
    local best = t and best_choice(t, left)
    if t and (best or not drops_choice(t, front)) then
      served[front.buyer] = true
      if #unchecked > 0 or barred[front.buyer] == nil then
        unchecked[#unchecked + 1] = front.buyer
        -- Where one was passed over, many may be, so it looks as far as it can.
        taken = not skipped and best
      else
        count_served(t, candidates, left)
        if admit(t, best or first.sku) then
          admitted, taken = admitted + 1, best
        else
          skipped = true
        end
      end
    end
    if taken then
      left[taken], most = left[taken] - front.quantity, most - 1
    end
    local _, last = range_of(quantity_prefix(first.prefix, front.quantity))
    first.front, steps = first_in(first.prefix, '(' .. front.member, last), steps - 1
  end
  for _, candidate in ipairs(candidates) do
    if candidate.served > 0 then
      redis.call('HINCRBY', line, served_field(candidate.sku, candidate.quantity), candidate.served)
    end
  end
  return admitted
end

-- Turns that fell between two calls are made up for. Those of a line that stood still are not.
local function serve_at(rate)
  local due = tonumber(redis.call('HGET', line, 'nextTurnAt') or 0)
  due = due < now - 1000 and now or math.max(due, now - CATCH_UP_MILLIS)
  local admitted = serve(math.floor((now - due) * rate / 1000) + 1)
  if admitted > 0 then
    local competing = 0
    for _, sku in ipairs(skus) do
      competing = competing + (number_in('left:' .. sku) > 0 and waiting_for(sku) or 0)
    end
    redis.call('HSET', sale, 'competing', digits(math.min(competing, buyers_waiting())))
    redis.call('HSET', line, 'nextTurnAt', string.format('%.3f', due + admitted * 1000 / rate))
  end
end

local function is_empty()
  for _, sku in ipairs(redis.call('EXISTS', waiting) == 1 and skus or {}) do
    if not all_paid(sku) and waiting_for(sku) > 0 then
      return false
    end
  end
  return redis.call('EXISTS', tokens) == 0
end

if drawn(now) and state_at(now) == 'OPEN' then
  local rate = tonumber(term('admitPerSecond'))
  if rate then
    serve_at(rate)
  else
    serve(math.huge)
  end
end
return {#unchecked > 0 and 'CHECK' or steps <= STEPS / 2 and 'MORE' or is_empty() and 'EMPTY' or 'DONE',
  digits(redis.call('ZCOUNT', ticket_outbox, 0, 0)), unpack(unchecked)}
