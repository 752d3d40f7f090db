-- Finds one purchase. Changes nothing.
--
-- ARGV[2]  order id
--
-- {'UNSENT', claim}, {'SENT', claim}   before and after Kafka's acknowledgement
-- {'UNKNOWN'}
-- {'NOT_READY'}
if not ready() then
  return {'NOT_READY'}
end
local claim = redis.call('HGET', claims, ARGV[2])
if not claim then
  return {'UNKNOWN'}
end
return {redis.call('ZSCORE', outbox, ARGV[2]) and 'UNSENT' or 'SENT', claim}
