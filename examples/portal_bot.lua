-- Summons the portal that it is tied to for whoever says or tells it the password.
--   landfall-headless run --script examples/portal_bot.lua [-- PASSWORD]
local SUMMON_PRIMARY_PORTAL = 157
local OPEN_SECONDS = 45 -- A portal lasts for a minute; leave a customer time to reach it.

local function letters(text) return (text:lower():gsub("[%p%s]", "")) end
local password = letters(arg[1] or "portal")

local heading = bot.position().heading -- The portal opens ahead, so stand facing a clear spot.
local open_until = -math.huge

local function summon()
  bot.face(heading)
  for _ = 1, 5 do
    local done, why = bot.cast(SUMMON_PRIMARY_PORTAL)
    if why ~= "the spell fizzled" then return done, why end
  end
  return false, "my magic fails me"
end

local function hear(words)
  local from_a_player = words.kind == "speech" or words.kind == "tell"
  if not from_a_player or letters(words.text) ~= password then return end
  if bot.time() < open_until then return bot.tell(words, "A portal is open, or on its way.") end

  open_until = bot.time() + OPEN_SECONDS
  local done, why = summon()
  if not done then open_until = -math.huge end
  bot.tell(words, done and "Your portal is open." or "Sorry: " .. why)
end

bot.on("chat", hear)
bot.on("tell", hear)
bot.wait()
