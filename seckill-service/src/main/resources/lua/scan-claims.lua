-- Reads about a thousand of a shard's purchases. Changes nothing.
--
-- ARGV[2]  the cursor, at first '0'
--
-- {the next cursor or '0' at the end, order id, claim, order id, claim...}
-- {'NOT_READY'}
local page = redis.call('HSCAN', claims, ARGV[2], 'COUNT', 1000)
table.insert(page[2], 1, page[1])
return page[2]
