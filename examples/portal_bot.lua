-- Summons the portal that it is tied to for whoever says or tells it the password, and answers
-- each in turn.
--   landfall-headless run --script examples/portal_bot.lua [-- PASSWORD]
local SUMMON_PRIMARY_PORTAL = 157
local OPEN_SECONDS = 45 -- A portal lasts for a minute; leave a customer time to reach it.

local function letters(text) return (text:lower():gsub("[%p%s]", "")) end
local password = letters(arg[1] or "portal")

local heading = bot.position().heading -- The portal opens ahead, so stand facing a clear spot.
local open_until = -math.huge
local customers = {}

local function summon()
  bot.face(heading)
  for _ = 1, 5 do
    local done, why = bot.cast(SUMMON_PRIMARY_PORTAL)
    if why ~= "the spell fizzled" then return done, why end
  end
  return false, "my magic fails me"
end

local function serve()
  if bot.time() < open_until then return "A portal is open." end
  local done, why = summon()
  if not done then return "Sorry: " .. why end
  open_until = bot.time() + OPEN_SECONDS
  return "Your portal is open."
end

-- Whoever is waiting already gets no second place in the line.
local function hear(words)
  local is_spoken = words.kind == "speech" or words.kind == "tell"
  if not is_spoken or letters(words.text) ~= password then return end
  for _, customer in ipairs(customers) do
    if customer.id == words.id then return end
  end
  table.insert(customers, words)
  if #customers > 1 then return end -- The handler that is serving will come to this one.

  while customers[1] do
    bot.tell(customers[1], serve())
    table.remove(customers, 1)
  end
end

bot.on("chat", hear)
bot.on("tell", hear)
bot.wait()
