-- Follows an owner who tells it "follow", through portals too, until one tells it "stay".
--   landfall-headless run --script examples/follower.lua -- OWNER...
local PORTAL_METRES = 8 -- A leader is seen to run on a little past the portal that has taken it.
local order -- the tell that it is obeying
local last_seen

assert(#arg > 0, "name the characters that it obeys, as in: --script follower.lua -- NAME...")

local function is_a_player(id) return id >> 28 == 5 end

local function is_from_an_owner(tell)
  local name = tell.name:lower()
  for _, owner in ipairs(arg) do
    -- A server puts a plus before the names of its staff.
    if name == owner:lower() or name == "+" .. owner:lower() then return is_a_player(tell.id) end
  end
end

local function portal_near(place)
  for _, object in ipairs(bot.objects()) do
    if object.kind == "portal" and bot.distance(object, place) < PORTAL_METRES then
      return object
    end
  end
end

local function look_for(tell)
  local deadline = bot.time() + 10
  while order == tell and bot.time() < deadline do
    for _, object in ipairs(bot.objects()) do
      if object.id == tell.id then return true end
    end
    bot.wait_for("object_added", 1)
  end
end

-- A leader who logs off beside a portal vanishes just as one who takes it, but gets no tell.
local function hears(tell, text)
  bot.tell(tell.name, text)
  repeat
    local chat = bot.wait_for("chat", 30)
    local answer = chat and chat.kind == "system" and chat.text or ""
    if answer:find("^You tell ") then return true end
  until not chat or answer == "that player is not online"
end

-- On a bad link the server can miss that the player has run into the portal.
local function go_through(portal, tell)
  for _ = 1, 3 do
    if order ~= tell or not bot.go_to(portal) then return end
    if bot.use(portal) and bot.wait_for("teleported", 10) then return end
  end
end

local function follow(tell)
  while look_for(tell) do
    local stopped, why = bot.follow(tell.id)
    if stopped or why == "another movement took over" or why == "the player is stranded" then
      return
    end
    local portal = last_seen and portal_near(last_seen)
    if portal and hears(tell, "Wait for me.") then go_through(portal, tell) end
  end
  if order == tell then bot.tell(tell, "I have lost you.") end
end

bot.on("object_removed", function(object)
  if order and object.id == order.id then last_seen = object.position end
end)

bot.on("tell", function(tell)
  local word = is_from_an_owner(tell) and tell.text:lower():match("%a+")
  if word ~= "follow" and word ~= "stay" then return end
  order, last_seen = word == "follow" and tell or nil, nil
  bot.stop()
  bot.tell(tell, order and "Lead on." or "I will wait here.")
end)

while true do
  local current = order
  if current then follow(current) else bot.wait_for("tell") end
  if order == current then order = nil end
end
