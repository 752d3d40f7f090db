-- The counts for the limits of a person, an item and a campaign. Put after prelude.lua and campaign-prelude.lua.
-- A person is nil unless the sale counts by person. A sale that has none of these limits keeps none of the counts.
--
-- luacheck: read globals sale buyers campaign generation campaign_units change_campaign_count
-- luacheck: ignore 211
local limit_rules = {}
local function limit_rule(field)
  limit_rules[field] = limit_rules[field] or redis.call('HGET', sale, field) or ''
  return limit_rules[field]
end

-- See ReservationText.
local function person_in_tail(tail)
  return string.match(tail, '^[^|@]*@(%x+)')
end

local function person_in_claim(claim)
  return string.match(claim, '^%u*|[^|]*|%d+|%d+|%d+|[^|@]*@(%x+)')
end

-- The units that a person holds, and how many of their purchases they have let go.
local function person_counts(person)
  local units, abandoned = string.match(redis.call('HGET', buyers, 'p:' .. person) or '0|0', '^(%d+)|(%d+)')
  return tonumber(units), tonumber(abandoned)
end

local function item_field(buyer, person, sku)
  return 'i:' .. sku .. ':' .. (person or buyer)
end

local function campaign_holder(buyer, person)
  return limit_rule('campaignByPerson') == 'true' and person or buyer
end

-- The units are below 0 for a release.
local function count_for_limits(buyer, person, sku, units, abandoned)
  if person then
    local held, let_go = person_counts(person)
    redis.call('HSET', buyers, 'p:' .. person, math.max(0, held + units) .. '|' .. (let_go + abandoned))
  end
  if limit_rule('limit:' .. sku) ~= '' then
    redis.call('HINCRBY', buyers, item_field(buyer, person, sku), units)
  end
  if campaign then
    change_campaign_count(campaign, campaign_holder(buyer, person), limit_rule('saleId'), generation, function(before)
      return math.max(0, (before or 0) + units)
    end)
  end
end

-- {'ITEM_LIMIT', limit} or nil
local function item_refusal(buyer, person, sku, wanted)
  local limit = limit_rule('limit:' .. sku)
  if limit ~= '' and (redis.call('HGET', buyers, item_field(buyer, person, sku)) or 0) + wanted > tonumber(limit) then
    return {'ITEM_LIMIT', limit}
  end
  return nil
end

-- {'CAMPAIGN_LIMIT', limit} or nil
local function campaign_refusal(buyer, person, wanted)
  local limit = campaign and limit_rule('campaignLimit') or ''
  if limit ~= ''
    and campaign_units(campaign, campaign_holder(buyer, person), limit_rule('saleId')) + wanted > tonumber(limit) then
    return {'CAMPAIGN_LIMIT', limit}
  end
  return nil
end
