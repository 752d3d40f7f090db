-- Takes the units of the next few hundred surviving tokens out of a stamped generation, once it has its purchases.
-- A token that the ledger knows to be spent, or that no longer fits, is ended.
--
-- ARGV[2]  what the sale's order ids start with
--
-- {'MORE'}, {'LOADED'}
-- {'SUPERSEDED'}   the shard does not carry this generation's stamp
local PAGE = 500

if not stamped() then
  return {'SUPERSEDED'}
end
local counted = number_in('tokensCounted')
local page = redis.call('ZRANGE', tokens, counted, counted + PAGE - 1)
for _, member in ipairs(page) do
  local sku, quantity, order, t = read_token(member)
  local spent = redis.call('HEXISTS', claims, ARGV[2] .. order) == 1
  if t and not spent and number_in('left:' .. sku) >= tonumber(quantity) then
    redis.call('HINCRBY', sale, 'left:' .. sku, '-' .. quantity)
    redis.call('HINCRBY', sale, 'tokens:' .. sku, quantity)
    redis.call('HINCRBY', sale, 'tokensCounted', 1)
    redis.call('RPUSH', winners, t.fingerprint)
  else
    redis.call('ZREM', tokens, member)
    if t then
      t.state = spent and 'U' or 'X'
      write_ticket(t)
    end
  end
end
return {#page == PAGE and 'MORE' or 'LOADED'}
