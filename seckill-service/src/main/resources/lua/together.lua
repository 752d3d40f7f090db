-- Put after a script that has been made the function 'step', to run it for several calls in a row. Its preludes run
-- once, with the first call's first argument.
--
-- calls   the arguments that Redis was given: for each call, the number of its arguments and then these
-- Result  for each call, the length of its result and then that
local results, at = {}, 1
while at <= #calls do
  local last = at + tonumber(calls[at])
  ARGV = {unpack(calls, at + 1, last)}
  local result = step()
  results[#results + 1] = tostring(#result)
  for _, value in ipairs(result) do
    results[#results + 1] = value
  end
  at = last + 1
end
return results
