-- Casts its spells on whoever tells it "buff", one customer after another.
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

-- The first in the line is being served. Behind it, nobody gets two places.
bot.on("tell", function(tell)
  if not tell.text:lower():find("^%s*buff") then return end
  for i = 2, #customers do
    if customers[i].id == tell.id then return end
  end
  table.insert(customers, tell)
end)

while true do
  while not customers[1] do bot.wait_for("tell") end
  bot.tell(customers[1], serve(customers[1]))
  table.remove(customers, 1)
end
