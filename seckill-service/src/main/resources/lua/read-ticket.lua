-- Shows a buyer's ticket.
--
-- ARGV[2]  buyer id
--
-- {'TICKET', ...}   see show
-- {'NONE'}
-- {'NOT_READY'}
if not ready() then
  return {'NOT_READY'}
end
local t = read_ticket(ARGV[2])
return t and t.state ~= 'L' and show(t, now_millis()) or {'NONE'}
