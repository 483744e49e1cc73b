-- Runs the code of a /lua command, and prints what it gives, with tables spelt out as Lua.
local code = ...
local MAX_DEPTH = 4
local IDS = { id = true, cell = true, caster = true }

local function spell_out(value, depth)
  if type(value) == "string" and depth > 0 then return (("%q"):format(value):gsub("\n", "n")) end
  if type(value) ~= "table" or (getmetatable(value) or {}).__tostring then
    return tostring(value)
  end
  if depth == MAX_DEPTH then return "{...}" end

  local items, fields = {}, {}
  for index, item in ipairs(value) do items[index] = spell_out(item, depth + 1) end
  for key, item in pairs(value) do
    if not items[key] then
      local is_name = type(key) == "string" and key:find("^[%a_][%w_]*$")
      local is_id = IDS[key] and math.type(item) == "integer"
      fields[#fields + 1] = (is_name and key or "[" .. spell_out(key, depth + 1) .. "]")
        .. " = " .. (is_id and ("0x%08X"):format(item) or spell_out(item, depth + 1))
    end
  end
  table.sort(fields)
  return "{" .. table.concat(table.move(fields, 1, #fields, #items + 1, items), ", ") .. "}"
end

local results = table.pack(code())
for index = 1, results.n do results[index] = spell_out(results[index], 0) end
if results.n > 0 then print(table.unpack(results, 1, results.n)) end
