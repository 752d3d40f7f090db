-- Gives a stamped generation its rules and its share of the stock.
--
-- ARGV[2..]  see store_rules. Among the fields are left:SKU of each item, and releases: the number of the last release
--            that those allow for
--
-- {'LOADED'}       also on a repeat
-- {'SUPERSEDED'}   the shard does not carry this generation's stamp
store_rules(given_rules())
redis.call('HSETNX', sale, 'winners', '0')
return {'LOADED'}
