-- Shows a buyer's ticket. A buyer whom the gateway blocks is skipped as soon as they come for their token.
--
-- ARGV[2..3]  buyer id, '1' if the gateway blocks the buyer or ''
--
-- {'TICKET', ...}   see show
-- {'NONE'}
-- {'NOT_READY'}
local t = read_ticket(ARGV[2])
if t and ARGV[3] ~= '' and status_of(t) == 'ADMITTED' then
  redis.call('ZADD', tokens, 'XX', 0, token_member(t))
  t.state = 'S'
  write_ticket(t)
end
return t and t.state ~= 'L' and show(t, t.state == 'A' and unsent(t)) or {'NONE'}
