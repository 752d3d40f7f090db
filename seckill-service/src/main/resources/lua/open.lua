-- Lets a loaded generation sell.
--
-- ARGV[2]  how many purchases it was given
--
-- {'OPENED'}       also on a repeat
-- {'SUPERSEDED'}   the shard does not carry this generation's stamp, or has lost part of the load
if ready() then
  return {'OPENED'}
end
if not stamped() or redis.call('HEXISTS', sale, 'version') == 0 or redis.call('HLEN', claims) ~= tonumber(ARGV[2]) then
  return {'SUPERSEDED'}
end
if campaign then
  -- Without this field, the hash has been lost since the load began.
  local field = 'sale:' .. redis.call('HGET', sale, 'saleId')
  if redis.call('HEXISTS', campaign, field) == 0 then
    return {'SUPERSEDED'}
  end
  redis.call('HSET', campaign, field, generation)
end
redis.call('HSET', head, 'generation', generation, 'format', FORMAT)
redis.call('HDEL', head, 'loading')
return {'OPENED'}
