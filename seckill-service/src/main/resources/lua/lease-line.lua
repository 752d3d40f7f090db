-- Keeps the items whose lines take nobody new closed for a lease's time, and lists who has had a ticket. A line that
-- was stored without that list, or has lost it, gets no lease.
--
-- ARGV[2..]  the lease's milliseconds, how many buyers to skip, the most to return, each SKU
--
-- {'OK', buyers skipped, buyers in all, then each SKU's refusal or '', then fingerprints if any is refused...}
-- {'NOT_READY'}
--
-- luacheck: read globals sale tickets joiners once term digits number_in read_line item_in_line is_full
local lease, skip, most = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])

local whole, listed = once(read_line), redis.call('LLEN', joiners)
local late, ends = whole.until_draw < 0, digits(whole.now + lease)
local may_lease = listed == redis.call('HLEN', tickets) and whole.now >= number_in('noLeasesUntil')
local of_all = late and term('entriesOpenAt') and 'ENTRY_CLOSED' or whole.state == 'ENDED' and 'ENDED'
skip = skip <= listed and skip or 0

local answer, rules_out = {'OK', digits(skip), digits(listed)}, false
for i = 5, #ARGV do
  local item = item_in_line(ARGV[i])
  local refusal = may_lease and (of_all or item.all_paid and 'SOLD_OUT' or late and is_full(item) and 'QUEUE_FULL')
  if refusal then
    redis.call('HSET', sale, 'closedUntil:' .. ARGV[i], ends)
    rules_out = true
  end
  answer[#answer + 1] = refusal or ''
end
if rules_out then
  redis.call('HSET', sale, 'leasedUntil', digits(math.max(number_in('leasedUntil'), whole.now + lease)))
  for _, fingerprint in ipairs(redis.call('LRANGE', joiners, skip, skip + most - 1)) do
    answer[#answer + 1] = fingerprint
  end
end
return answer
