-- Walks a round of places for ever, and greets each player that it finds at one.
--   landfall-headless run --script examples/patrol.lua [-- PLACE...]
-- A place is /loc text or map coordinates. The default is a round of the demo world's town.
local GREETING_METRES = 8
local REST_SECONDS = 2
local posts = #arg > 0 and arg or {
  "0xA9B40019 [84 7 94]",
  "0xA9B4001B [84 60 94]",
  "0xA9B40012 [60 26 94]",
}

local greeted = {}

local function greet()
  for _, object in ipairs(bot.objects()) do
    local stranger = object.kind == "player" and not greeted[object.id]
    if stranger and bot.distance(object) < GREETING_METRES then
      greeted[object.id] = true
      bot.tell(object, "All is well.")
    end
  end
end

bot.on("object_removed", function(object) greeted[object.id] = nil end)

while true do
  for _, post in ipairs(posts) do
    local arrived, why = bot.go_to(post)
    if not arrived then print(("I cannot reach %s: %s"):format(post, why)) end
    greet()
    bot.wait(REST_SECONDS)
  end
end
