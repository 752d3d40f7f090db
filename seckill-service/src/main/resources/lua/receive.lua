-- Takes in a transfer's units.
--
-- ARGV[2..]  transfer id, SKU, units
--
-- {'DONE'}   also on a repeat
-- {'NOT_READY'}
if not ready() then
  return {'NOT_READY'}
end
receive(ARGV[2], ARGV[3], ARGV[4])
return {'DONE'}
