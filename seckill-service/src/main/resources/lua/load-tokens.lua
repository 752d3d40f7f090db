-- Takes the units of the next page of tokens out of a stamped generation, once it has its purchases and tickets.
-- Each gets its full time again. One that the ledger knows to be spent is ended. If too many are there, the oldest go
-- back to their places.
--
-- ARGV[2]  what the sale's order ids start with
--
-- {'MORE'}, {'LOADED'}
-- {'SUPERSEDED'}   the shard does not carry this generation's stamp
local PAGE = 125

-- It lies after every expiry, which tells the tokens that are counted from the others.
local latest = redis.call('ZRANGE', tokens, -1, -1, 'WITHSCORES')[2] or 0
redis.call('HSETNX', sale, 'renewedUntil', digits(math.max(latest + 1, token_clock(now_millis()) + number_in('tokenMillis'))))
local expiry = number_in('renewedUntil')
local page = redis.call('ZREVRANGEBYSCORE', tokens, '(' .. digits(expiry), '-inf', 'LIMIT', 0, PAGE)
for _, member in ipairs(page) do
  local sku, quantity, order, t = read_token(member)
  local spent = redis.call('HEXISTS', claims, ARGV[2] .. order) == 1
  if t and not spent and number_in('left:' .. sku) >= tonumber(quantity) then
    redis.call('HINCRBY', sale, 'left:' .. sku, '-' .. quantity)
    redis.call('HINCRBY', sale, 'tokens:' .. sku, quantity)
    redis.call('RPUSH', winners, t.fingerprint)
    redis.call('ZADD', tokens, digits(expiry), member)
    t.expiry = expiry
    write_ticket(t)
  else
    redis.call('ZREM', tokens, member)
    if t then
      t.state = spent and 'U' or 'W'
      if not spent then
        choose(t, t.choices[1])
        enqueue(t)
      end
      write_ticket(t)
    end
  end
end
return {#page == PAGE and 'MORE' or 'LOADED'}
