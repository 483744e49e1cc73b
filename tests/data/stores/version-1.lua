-- What version-1.sqlite holds: `run --sim 1 --store FILE --script version-1.lua -- write` made it.
local values = {
  yes = true, no = false, whole = math.mininteger, float = 3.0, tenth = 0.1, huge = math.huge,
  text = "Asheron\u{2019}s \xFF", empty = {}, list = { 1, "two", { 3 } },
  map = { [1] = "number", ["1"] = "text", [-5] = { deep = { true } } },
}
if ... == "write" then
  for key, value in pairs(values) do assert(bot.store.set(key, value)) end
  assert(bot.store.shared.set("ours", "shared"))
end

local function same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then
    return a == b and (type(a) ~= "number" or math.type(a) == math.type(b))
  end
  for key in pairs(a) do if not same(a[key], b[key]) then return false end end
  for key in pairs(b) do if a[key] == nil then return false end end
  return true
end
for key, value in pairs(values) do assert(same(value, bot.store.get(key)), key) end
print(#bot.store.keys(), bot.store.shared.get("ours"))
