-- The counts of one shard of a campaign, which CampaignShard describes. A holder is a buyer or a person.
--
-- Each load of a sale writes counts of its own, and only those of the load that the hash names for that sale are added
-- up. So a rebuild replaces one sale's counts in one step, while the campaign's other sales go on selling.
--
-- luacheck: ignore 211
local CAMPAIGN_COUNT = '(([^,:]+):(%w+)=(%d+),)'

local function counted_load(key, sale_id)
  return redis.call('HGET', key, 'sale:' .. sale_id)
end

-- The units that count in the asking sale. Test sales and real ones count apart.
local function campaign_units(key, holder, asking)
  local counts, tests = unpack(redis.call('HMGET', key, redis.sha1hex(holder), 'tests'))
  local function is_test(sale_id)
    return string.find(tests or '', ' ' .. sale_id .. ' ', 1, true) ~= nil
  end
  local sum = 0
  for _, sale_id, load, units in string.gmatch(counts or '', CAMPAIGN_COUNT) do
    if is_test(sale_id) == is_test(asking) and counted_load(key, sale_id) == load then
      sum = sum + tonumber(units)
    end
  end
  return sum
end

-- 'change' is given the count, or nil, and returns the new one. Counts of replaced generations are dropped on the way.
local function change_campaign_count(key, holder, sale_id, load, change)
  local field, kept, before = redis.sha1hex(holder), {}, nil
  for whole, of_sale, of_load, units in string.gmatch(redis.call('HGET', key, field) or '', CAMPAIGN_COUNT) do
    if of_sale == sale_id and of_load == load then
      before = tonumber(units)
    elseif of_sale ~= sale_id or (tonumber(of_load) or math.huge) >= (tonumber(counted_load(key, sale_id)) or 0) then
      kept[#kept + 1] = whole
    end
  end
  redis.call('HSET', key, field, table.concat(kept) .. string.format('%s:%s=%d,', sale_id, load, change(before)))
end
