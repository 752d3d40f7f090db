-- Put before line-prelude.lua. When a waiting buyer should ask again, and how long a token must last for them.
--
-- No wait is short enough for all that can happen: units are added, the start is moved, all who are ahead leave. So a
-- waiting ticket keeps the time at which its buyer is expected back, and a token lasts until well after that.
--
-- luacheck: read globals line tickets once term
-- luacheck: ignore 211
local FRONT_RANKS_PER_SECOND, CROWD_REQUESTS_PER_SECOND = 200, 1500
local BEFORE_DRAW_MILLIS, AFTER_DRAW_MILLIS = 30000, 250

-- The part of a token's time that may pass before its buyer is expected back. They are promised half of it, which
-- leaves as much again for a late timer, a slow network or a retry.
local function unseen_millis()
  return (tonumber(once(term, 'tokenMillis')) or 0) / 4
end

-- The shortest and the longest wait after the draw, and the wait while the draw is far off.
local function wait_bounds(waiting_in_all)
  local floor = math.max(250, math.min(1000, unseen_millis()))
  local ceiling = math.max(floor, 1000 * waiting_in_all / CROWD_REQUESTS_PER_SECOND)
  return floor, ceiling, math.max(ceiling, math.min(BEFORE_DRAW_MILLIS, unseen_millis()))
end

local function draw_is_far(waiting_in_all, until_draw)
  return until_draw > 0 and until_draw > select(3, wait_bounds(waiting_in_all))
end

-- The wait grows with the distance from the front, which keeps the front's share of the requests to a logarithm of the
-- line's length. It ends at a ceiling that gives all others a fixed rate. Half of the front's requests are shared among
-- the items by how many want each, and half equally: the fewer want an item, the likelier their turn. until_draw is
-- negative after the draw.
local function poll_wait(position, waiting_for_item, waiting_in_all, until_draw)
  local by_demand, skus = math.max(1, waiting_for_item) / math.max(1, waiting_in_all), tonumber(once(term, 'skus'))
  local rank = position / ((by_demand + 1 / skus) / 2)
  local floor, ceiling, early = wait_bounds(waiting_in_all)
  if until_draw < 0 then
    return math.floor(math.max(floor, math.min(ceiling, 1000 * rank / FRONT_RANKS_PER_SECOND)))
  elseif until_draw > early then
    return math.floor(early)
  end
  -- The crowd comes back in the order of the draw: the winners at once, and not everybody in one second.
  return math.floor(until_draw + AFTER_DRAW_MILLIS + 1000 * rank / CROWD_REQUESTS_PER_SECOND)
end

-- A ticket that was loaded from the ledger does not know what its buyer was told before that, so it may have been the
-- longest wait of a line that everybody was in.
local function latest_return(now)
  local _, ceiling, early = wait_bounds(redis.call('HLEN', tickets))
  return (tonumber(redis.call('HGET', line, 'loadedAt')) or now) + early + AFTER_DRAW_MILLIS + ceiling
end

-- The life of a token that is given now. expected_at is 0 if it is not known.
local function token_millis(expected_at, now)
  local away = (expected_at > 0 and expected_at or latest_return(now)) - now
  return math.ceil(tonumber(once(term, 'tokenMillis')) + math.max(0, away - unseen_millis()))
end
