-- Follows whoever tells it "follow", through portals too, until told "stay".
--   landfall-headless run --script examples/follower.lua
local PORTAL_METRES = 8 -- A leader is seen to run on a little past the portal that has taken it.
local leader, last_seen

local function portal_near(place)
  for _, object in ipairs(bot.objects()) do
    if object.kind == "portal" and bot.distance(object, place) < PORTAL_METRES then
      return object
    end
  end
end

local function look_for(name)
  local deadline = bot.time() + 10
  while not bot.find(name) and bot.time() < deadline do bot.wait_for("object_added", 1) end
  return bot.find(name)
end

local function follow(name)
  local target = bot.find(name)
  while target and leader == name do
    local stopped, why = bot.follow(target)
    if stopped or why == "another movement took over" then return end
    local portal = last_seen and portal_near(last_seen)
    if portal and bot.go_to(portal, 2.5) and bot.use(portal) then bot.wait_for("teleported", 10) end
    target = look_for(name)
  end
  if leader == name then bot.tell(name, "I have lost you.") end
end

bot.on("object_removed", function(object)
  if object.name == leader then last_seen = object.position end
end)

bot.on("tell", function(tell)
  local word = tell.text:lower():match("%a+")
  if word == "follow" then
    leader, last_seen = tell.name, nil
    bot.tell(leader, "Lead on.")
    follow(leader)
  elseif word == "stay" and tell.name == leader then
    leader = nil
    bot.stop()
    bot.tell(tell.name, "I will wait here.")
  end
end)
bot.wait()
