-- Tells how far each item's line has been served, for the smallest quantities that anyone waits for.
--
-- ARGV[2..]  the most quantities of an item, each SKU
--
-- {'OK', then for each of those its SKU, the quantity, those served ahead, and the first place that waits...}
-- {'NOT_READY'}
--
-- luacheck: read globals digits fronts item_prefix served_field served_ahead
local answer = {'OK'}
for i = 3, #ARGV do
  for _, front in ipairs({unpack(fronts(item_prefix(ARGV[i]), math.huge), 1, tonumber(ARGV[2]))}) do
    local served = served_ahead(served_field(ARGV[i], front.quantity))
    for _, value in ipairs({ARGV[i], digits(front.quantity), digits(served), front.place}) do
      answer[#answer + 1] = value
    end
  end
end
return answer
