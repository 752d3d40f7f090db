-- Put before the scripts that let a buyer in, after prelude.lua. A function named refusal returns nil to let them pass.

local function opening()
  local now = now_millis()
  return {now = digits(now), state = state_at(now)}
end

local function replay(order_id, sku, quantity, rates)
  local known = redis.call('HGET', claims, order_id)
  if not known then
    return nil
  end
  local known_sku, known_quantity = string.match(known, '^%u+|([^|]+)|(%d+)|')
  local lines = rates ~= '' and string.match(known, '^%u+|[^|]+|%d+|%d+|%d+|[^|~]*~([^|]+)')
  if known_sku ~= sku or known_quantity ~= quantity or (lines and string.gsub(lines, '(=%d+)=%d+', '%1') ~= rates) then
    return {'KEY_REUSED'}
  end
  return redis.call('ZSCORE', outbox, order_id) and {'UNSENT', known} or {'SENT'}
end

-- The caller has judged the buyer, but a replay comes first, and a proof is used up only with what it is for.
local function entry_refusal(barred, proof)
  return barred ~= '' and {'BARRED'} or proof ~= '' and redis.call('SISMEMBER', seen, proof) == 1 and {'PROOF_USED'} or nil
end

local function use_proof(proof)
  if proof ~= '' then
    redis.call('SADD', seen, proof)
  end
end

-- {'LIMIT_REACHED', limit, order id...} with the buyer's latest orders, or {'ABANDONED', abandon limit, order id...}
-- In place of the first word there is 'PERSON_LIMIT', 'ITEM_LIMIT' or 'CAMPAIGN_LIMIT' for those limits.
local function limit_refusal(buyer, wanted, lapses, sku, person)
  local ORDER_IDS_LISTED = 100
  local limit, abandon_limit = once(term, 'limit'), once(term, 'abandonLimit')
  local held, purchases, abandoned = buyer_counts(buyer)
  if person then
    held, abandoned = person_counts(person)
  end
  local answer = abandoned + lapses >= tonumber(abandon_limit) and {'ABANDONED', abandon_limit}
    or held + wanted > tonumber(limit) and {person and 'PERSON_LIMIT' or 'LIMIT_REACHED', limit}
    or item_refusal(buyer, person, sku, wanted) or campaign_refusal(buyer, person, wanted)
  if not answer then
    return nil
  end
  for n = math.max(1, purchases - ORDER_IDS_LISTED + 1), purchases do
    answer[#answer + 1] = redis.call('HGET', buyers, n .. ':' .. buyer)
  end
  return answer
end

-- The writes of a purchase. Returns its claim.
local function reserve(order_id, buyer, sku, quantity, price, fingerprint, claim_tail, now_digits, source, sent_at)
  local claim = table.concat({'HELD', sku, quantity, price, now_digits, claim_tail}, '|')
  local held, purchases, abandoned = buyer_counts(buyer)
  redis.call('HINCRBY', sale, source .. sku, '-' .. quantity)
  redis.call('HSET', claims, order_id, claim)
  redis.call('ZADD', outbox, sent_at, order_id)
  add_purchase(buyer, fingerprint, order_id, held + tonumber(quantity), purchases + 1, abandoned)
  count_for_limits(buyer, person_in_tail(claim_tail), sku, tonumber(quantity), 0)
  return claim
end

-- The last checks and the writes of the purchase in ARGV[2..12]. Its units come from 'left:' or from 'tokens:'.
local function take(now_digits, source, rates)
  local order_id, buyer, sku, quantity, fingerprint, claim_tail, outbox_limit = unpack(ARGV, 2, 8)
  local expected_price, expected_amount = ARGV[11], ARGV[12]
  local cost, fee = cost_of(sku, quantity, rates), once(term, 'shippingFee')
  local refusal = cost_refusal(sku, cost, fee, expected_price, expected_amount)
    or (redis.call('ZCARD', outbox) >= tonumber(outbox_limit) and {'OUTBOX_FULL'})
  if refusal then
    return refusal
  end
  -- The ledger adds the fee, and may know a newer one than a Redis that has gone back in time.
  local agreed = agreed_text(expected_amount ~= '' and fee or '', cost)
  if agreed ~= '' then
    claim_tail = string.gsub(claim_tail, '|', agreed .. '|', 1)
  end
  return {'ADMITTED', reserve(order_id, buyer, sku, quantity, cost.price, fingerprint, claim_tail, now_digits, source, now_digits)}
end
