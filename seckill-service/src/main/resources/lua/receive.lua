-- Takes in a transfer's units.
--
-- ARGV[2..]  transfer id, SKU, units
--
-- {'DONE'}   also on a repeat
-- {'NOT_READY'}
receive(ARGV[2], ARGV[3], ARGV[4])
return {'DONE'}
