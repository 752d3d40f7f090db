-- Finds purchases by their ids. Changes nothing.
--
-- ARGV[2..]  order ids
--
-- {'OK', then order id, claim and 'UNSENT' or 'SENT' of each that is known}
-- {'NOT_READY'}
local answer = {'OK'}
for i = 2, #ARGV do
  local claim = redis.call('HGET', claims, ARGV[i])
  if claim then
    answer[#answer + 1] = ARGV[i]
    answer[#answer + 1] = claim
    answer[#answer + 1] = redis.call('ZSCORE', outbox, ARGV[i]) and 'UNSENT' or 'SENT'
  end
end
return answer
