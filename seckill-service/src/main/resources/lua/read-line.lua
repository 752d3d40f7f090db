-- Counts the line.
--
-- ARGV[2..]  each SKU
--
-- {'DRAWN' or 'OPEN', tickets, their changes, those that wait for Kafka, the buyers who wait, then of each SKU those
--  who wait for it, and the units left, in tokens and sold}
-- {'NOT_READY'}
local answer = {drawn(now_millis()) and 'DRAWN' or 'OPEN', digits(redis.call('HLEN', tickets)),
  digits(number_in('ticketChanges')), digits(redis.call('ZCARD', ticket_outbox)), digits(buyers_waiting())}
for i = 2, #ARGV do
  answer[#answer + 1] = digits(all_paid(ARGV[i]) and 0 or waiting_for(ARGV[i]))
  for _, count in ipairs({'left:', 'tokens:', 'sold:'}) do
    answer[#answer + 1] = digits(number_in(count .. ARGV[i]))
  end
end
return answer
