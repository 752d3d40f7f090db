-- Everything that is done to a buyer list. A whole set has the member '', so a lost one never reads as empty.
--
-- KEYS     head, members, draft, as ListKeys describes them
-- ARGV[1]  one of
--   'has', buyer id                  {'YES'}, {'NO'} or {'MISSING'}
--   'head'                           {'OK', version, changes, size} or {'MISSING'}
--   'draft', buyer ids...            {'OK'}. The first call of a draft gives ''
--   'publish', version, size         {'OK'}, or {'SUPERSEDED'} if the draft is not whole or a newer version is there
--   'change', version, then number, buyer id and '+' or '-' of each change
--                                    {'OK'}. Changes that were made already, or that would leave a gap, are skipped
local head, members, draft = unpack(KEYS)
local DRAFT_SECONDS = 600
local whole = redis.call('SISMEMBER', members, '') == 1

if ARGV[1] == 'has' then
  return {not whole and 'MISSING' or redis.call('SISMEMBER', members, ARGV[2]) == 1 and 'YES' or 'NO'}
end
local version, changes = unpack(redis.call('HMGET', head, 'version', 'changes'))
whole = whole and version

if ARGV[1] == 'head' then
  return whole and {'OK', version, changes, tostring(redis.call('SCARD', members) - 1)} or {'MISSING'}
elseif ARGV[1] == 'draft' then
  for i = 2, #ARGV, 1000 do
    redis.call('SADD', draft, unpack(ARGV, i, math.min(i + 999, #ARGV)))
  end
  redis.call('EXPIRE', draft, DRAFT_SECONDS)
elseif ARGV[1] == 'publish' then
  if redis.call('SCARD', draft) ~= tonumber(ARGV[3]) + 1 or (whole and tonumber(version) >= tonumber(ARGV[2])) then
    redis.call('UNLINK', draft)
    return {'SUPERSEDED'}
  end
  redis.call('UNLINK', members)
  redis.call('RENAME', draft, members)
  redis.call('PERSIST', members)
  redis.call('HSET', head, 'version', ARGV[2], 'changes', '0')
elseif whole and version == ARGV[2] then
  for i = 3, #ARGV, 3 do
    if tonumber(ARGV[i]) == tonumber(changes) + 1 then
      redis.call(ARGV[i + 2] == '+' and 'SADD' or 'SREM', members, ARGV[i + 1])
      changes = ARGV[i]
    end
  end
  redis.call('HSET', head, 'changes', changes)
end
return {'OK'}
