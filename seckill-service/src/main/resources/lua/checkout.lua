-- Spends a token on a purchase. The token holds the units, so only a pause or the closing stands in its way.
--
-- ARGV[2..13]  as in purchase.lua, with the SKU and quantity that the token names. Without rates, the ticket's apply
--
-- {'ADMITTED', claim}, {'UNSENT', claim}, {'SENT'}, {'KEY_REUSED'}, {'BARRED'}, {'ENDED'}, {'PAUSED'},
-- {'PRICE_CHANGED', ...}, {'NO_RATE', ...}, {'OUTBOX_FULL'}, {'NOT_READY'}   as in purchase.lua
-- {'TOKEN_EXPIRED'}   it has run out, was given back, or Redis has lost it
local order_id, buyer, sku, quantity = unpack(ARGV, 2, 5)

local refusal = replay(order_id, sku, quantity, ARGV[13]) or entry_refusal(ARGV[9], '')
if refusal then
  return refusal
end
local now, phase, t = once(opening).now, once(term, 'phase'), read_ticket(buyer)
if phase ~= 'RUNNING' then
  return {phase == 'PAUSED' and 'PAUSED' or 'ENDED'}
elseif not t or status_of(t) ~= 'ADMITTED' or t.sku ~= sku or t.order ~= string.sub(order_id, -#t.order)
    or not redis.call('ZSCORE', tokens, token_member(t)) then
  return {'TOKEN_EXPIRED'}
end
local rates = ARGV[13] ~= '' and ARGV[13] or t.rates
refusal = rate_refusal(sku, rates) or limit_refusal(buyer, t.quantity, 0, sku, person_in_tail(ARGV[7]))
local answer = refusal or take(now, 'tokens:', rates)
if answer[1] == 'ADMITTED' then
  redis.call('ZREM', tokens, token_member(t))
  t.state = 'U'
  write_ticket(t)
end
return answer
