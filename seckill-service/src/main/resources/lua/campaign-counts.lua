-- Gives a shard of a campaign the counts of a sale that is closed, or is not loaded. An open sale keeps its own.
--
-- KEYS     the shard's hash
-- ARGV[1]  one of
--   'read'                                             {'OK', then id, load and release number of each sale}
--   'begin', attempt                                   {'OK'}
--   'count', sale, load, then each holder and units    {'OK'}. A count of this load is only ever lowered
--   'finish', sale, load, release number, attempt, '1' to replace a load that counts or ''
--                                                      {'OK'}, or {'LOST'} if the hash was lost since 'begin'
--   'follow', sale, load, the releases after the first number up to the second, then as for 'count'
--                                                      {'OK'}. Nothing changes for another load, or after a gap
--   'tests', the test sales' ids with blanks between   {'OK'}. Nothing is written to a hash that counts no sale
--   'remove', sale                                     {'OK'}
--
-- luacheck: read globals counted_load change_campaign_count
local key, operation, sale_id, load = KEYS[1], unpack(ARGV, 1, 3)

local function count_from(first)
  for i = first, #ARGV, 2 do
    change_campaign_count(key, ARGV[i], sale_id, load, function(before)
      return math.min(before or math.huge, tonumber(ARGV[i + 1]))
    end)
  end
end

local function sales_without(left_out)
  local ids = {}
  for id in string.gmatch(redis.call('HGET', key, 'sales') or '', '%S+') do
    ids[#ids + 1] = id ~= left_out and id or nil
  end
  return ids
end

local answer = {'OK'}
if operation == 'read' then
  for _, id in ipairs(sales_without(nil)) do
    for _, value in ipairs({id, unpack(redis.call('HMGET', key, 'sale:' .. id, 'releases:' .. id))}) do
      answer[#answer + 1] = value
    end
  end
elseif operation == 'begin' then
  redis.call('HSET', key, 'attempt:' .. ARGV[2], '')
elseif operation == 'count' then
  count_from(4)
elseif operation == 'finish' then
  if redis.call('HDEL', key, 'attempt:' .. ARGV[5]) == 0 then
    return {'LOST'}
  elseif ARGV[6] ~= '' or not counted_load(key, sale_id) then
    local sales = table.concat(sales_without(sale_id), ' ') .. ' ' .. sale_id
    redis.call('HSET', key, 'sale:' .. sale_id, load, 'releases:' .. sale_id, ARGV[4], 'sales', sales)
  end
elseif operation == 'follow' then
  local reached = tonumber(redis.call('HGET', key, 'releases:' .. sale_id))
  if counted_load(key, sale_id) == load and reached >= tonumber(ARGV[4]) and reached < tonumber(ARGV[5]) then
    count_from(6)
    redis.call('HSET', key, 'releases:' .. sale_id, ARGV[5])
  end
elseif operation == 'tests' then
  if redis.call('HEXISTS', key, 'sales') == 1 then
    redis.call('HSET', key, 'tests', ' ' .. ARGV[2] .. ' ')
  end
else
  redis.call('HDEL', key, 'sale:' .. sale_id, 'releases:' .. sale_id)
  redis.call('HSET', key, 'sales', table.concat(sales_without(sale_id), ' '))
end
return answer
