-- Finds purchases by their ids. Changes nothing.
--
-- ARGV[2..]  order ids
--
-- {'OK', order id, claim, order id, claim...}   for those that are known
-- {'NOT_READY'}
if not ready() then
  return {'NOT_READY'}
end
local answer = {'OK'}
for i = 2, #ARGV do
  local claim = redis.call('HGET', claims, ARGV[i])
  if claim then
    answer[#answer + 1] = ARGV[i]
    answer[#answer + 1] = claim
  end
end
return answer
