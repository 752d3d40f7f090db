-- Counts the line.
--
-- ARGV[2..]  each SKU
--
-- {'DRAWN' or 'OPEN', then of each SKU the buyers who wait, and the units left, in tokens and sold}
-- {'NOT_READY'}
if not ready() then
  return {'NOT_READY'}
end
local answer = {drawn(now_millis()) and 'DRAWN' or 'OPEN'}
for i = 2, #ARGV do
  answer[#answer + 1] = digits(waiting_for(ARGV[i]))
  for _, count in ipairs({'left:', 'tokens:', 'sold:'}) do
    answer[#answer + 1] = digits(number_in(count .. ARGV[i]))
  end
end
return answer
