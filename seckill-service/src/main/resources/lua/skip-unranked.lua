-- Once every sealed entry has its rank, skips some of those that the sealing has left out.
--
-- ARGV[2]    how many entries were sealed
-- ARGV[3..]  each SKU
--
-- {'MORE'}, {'DONE'}
-- {'NOT_READY'}   also if some are not ranked yet
--
-- luacheck: read globals sale number_in item_prefix quantity_prefix fronts first_in
-- luacheck: read globals range_of waiting_ticket write_ticket dequeue UNRANKED
local steps = 200
if number_in('ranked') < tonumber(ARGV[2]) then
  return {'NOT_READY'}
elseif redis.call('HEXISTS', sale, 'allRanked') == 1 then
  return {'DONE'}
end
for i = 3, #ARGV do
  local prefix = item_prefix(ARGV[i])
  for _, front in ipairs(fronts(prefix, math.huge)) do
    local from, to = range_of(quantity_prefix(prefix, front.quantity))
    local entry = first_in(prefix, from .. UNRANKED, to)
    while entry do
      if steps == 0 then
        return {'MORE'}
      end
      local t = waiting_ticket(entry, ARGV[i])
      if t then
        dequeue(t)
        t.state = 'S'
        write_ticket(t)
      end
      entry, steps = first_in(prefix, from .. UNRANKED, to), steps - 1
    end
  end
end
redis.call('HSET', sale, 'allRanked', '1')
return {'DONE'}
