-- Put after a script of the line that has been made the function 'decide'. A Redis that has gone back knows fewer
-- changes to tickets than a caller has seen. Its line must then serve nobody, so the sale stops until it is rebuilt.
--
-- ARGV, at its end    the most changes that the caller has seen in this generation
-- Result, at its end  how many there are now
--
-- luacheck: read globals sale ready number_in digits decide
-- luacheck: globals ticket_changes remembered
ticket_changes = ticket_changes or number_in('ticketChanges')
if tonumber(table.remove(ARGV)) > ticket_changes and ready() then
  redis.call('HSET', sale, 'outdated', '1')
  remembered[ready] = false
end
local answer = decide()
answer[#answer + 1] = digits(ticket_changes)
return answer
