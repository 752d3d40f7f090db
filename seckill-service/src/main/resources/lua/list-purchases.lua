-- Lists a buyer's purchases, oldest first, and what counts towards their limits. Changes nothing.
--
-- ARGV[2..5]  buyer id, the person or '', how many purchases to skip, the most to return
-- ARGV[6..]   the SKUs that have a limit of their own
--
-- {'OK', units held, orders let go, tokens let go, units held in the campaign, units held of each of those SKUs...,
--  order id, claim, order id, claim...}
-- {'NOT_READY'}
local buyer, person, skip, most = ARGV[2], ARGV[3] ~= '' and ARGV[3] or nil, tonumber(ARGV[4]), tonumber(ARGV[5])

local held, purchases, abandoned = buyer_counts(buyer)
if person then
  held, abandoned = person_counts(person)
end
local lapses = line and lapses_of(read_ticket(buyer), other_account(buyer, person)) or 0
local in_campaign = campaign and campaign_units(campaign, campaign_holder(buyer, person), limit_rule('saleId')) or 0
local answer = {'OK', digits(held), digits(abandoned), digits(lapses), digits(in_campaign)}
for i = 6, #ARGV do
  answer[#answer + 1] = held > 0 and redis.call('HGET', buyers, item_field(buyer, person, ARGV[i])) or '0'
end
for n = skip + 1, math.min(purchases, skip + most) do
  local order_id = redis.call('HGET', buyers, n .. ':' .. buyer)
  answer[#answer + 1] = order_id
  answer[#answer + 1] = redis.call('HGET', claims, order_id)
end
return answer
