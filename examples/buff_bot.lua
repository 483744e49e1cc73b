-- Casts its spells on whoever tells it "buff".
--   landfall-headless run --script examples/buff_bot.lua [-- SPELL_NUMBER...]
local spells = #arg > 0 and arg or { 1, 1355, 23 } -- Strength, Endurance and Armor Other I
local customers = {}

local function cast(spell, target)
  for _ = 1, 10 do
    local done, why = bot.cast(spell, target)
    if why == "you have too little mana" then bot.wait(10)
    elseif why ~= "the spell fizzled" then return done, why end
  end
  return false, "my magic fails me"
end

local function serve(customer)
  for _, spell in ipairs(spells) do
    local done, why = cast(spell, customer.id)
    if not done then return "Sorry: " .. why end
  end
  return "You are buffed."
end

bot.on("tell", function(tell)
  if tell.text:lower():find("^%s*buff") then table.insert(customers, tell) end
end)

while true do
  local customer = table.remove(customers, 1)
  if customer then bot.tell(customer.name, serve(customer)) else bot.wait_for("tell") end
end
