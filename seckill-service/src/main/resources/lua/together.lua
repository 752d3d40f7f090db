-- Put after a script that has been made the function 'step', to run it for several calls in a row. Its preludes run
-- once, with the first call's first argument.
--
-- calls   each call's arguments. They come as one text in JSON, which costs both sides less than many small ones
-- Result  {each call's result, in the same way}
local results = {}
for call, arguments in ipairs(calls) do
  ARGV = arguments
  results[call] = step()
end
return {cjson.encode(results)}
