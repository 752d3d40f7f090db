-- Lists the transfers out of this shard that have waited too long. Changes nothing. There are never more than
-- requests were under way.
--
-- ARGV[2]  how many milliseconds is too long
--
-- {'OK', then transfer id, SKU, units and receiver of each}
-- {'NOT_READY'}
local answer, all, before = {'OK'}, redis.call('HGETALL', transfers), now_millis() - tonumber(ARGV[2])
for i = 1, #all, 2 do
  local sku, units, receiver, started = string.match(all[i + 1], '^([^|]+)|(%d+)|(%d+)|(%d+)')
  if tonumber(started) <= before then
    for _, value in ipairs({all[i], sku, units, receiver}) do
      answer[#answer + 1] = value
    end
  end
end
return answer
