-- Tries out the bots of family.ini, every quarter of an hour or so, and prints what came of it. As
-- their owner it also leaves a ring with the mule or takes one back, and leads the followers round.
--   landfall-headless run --script examples/customer.lua -- BUFF_BOT [MULE [FOLLOWER...]]
local buffer, mule = assert(arg[1], "name the buff bot"), arg[2]
local followers = { table.unpack(arg, 3) }
local RINGS = 3
local heard = {} -- by the sender's name

bot.on("tell", function(tell) table.insert(heard[tell.name] or {}, tell.text) end)

-- Waits for a true result, and gives it.
local function await(seconds, look)
  local deadline = bot.time() + seconds
  while not look() and bot.time() < deadline do bot.wait(1) end
  return look()
end

local function ask(name, text)
  heard[name] = {}
  bot.tell(name, text)
  return heard[name]
end

local function get_buffed()
  local answers = ask(buffer, "buff")
  local answer = await(400, function()
    local last = answers[#answers] or ""
    return (last:find("buffed") or last:find("Sorry")) and last
  end)
  print(("buffs: %s (%d)"):format(answer or "no answer", #bot.enchantments()))
end

local function own_rings()
  local count = 0
  for _, item in ipairs(bot.inventory()) do count = count + (item.name == "Ring" and 1 or 0) end
  return count
end

local function swap_a_ring()
  local done, why
  if math.random(RINGS) <= own_rings() then
    done, why = bot.trade(mule)
    if done then done, why = bot.offer("Ring") end
  else
    ask(mule, "return Ring")
    done = await(30, function() return bot.offers() and bot.offers().theirs[1] end)
    why = "no offer"
  end
  if done then done, why = bot.accept_trade() end
  bot.close_trade()
  print("trade: " .. (done and "done" or why))
end

local function count_rings()
  bot.wait(10) -- for the mule's last word on the trade
  local logins, lines = bot.logins, ask(mule, "list")
  bot.wait(10)
  local list = table.concat(lines, ", ")
  if list:find("%d") and bot.logins == logins and bot.status() == "playing" then
    local _, kept = (list .. ","):gsub("1 Ring,", "")
    print(("rings: %d here, %d kept"):format(own_rings(), kept))
  end
end

local function lead(home)
  for _, name in ipairs(followers) do ask(name, "follow") end
  bot.wait(2)
  bot.walk_to { cell = home.cell, x = home.x, y = home.y + 15, z = home.z }
  for _, name in ipairs(followers) do
    local is_near = await(10, function() return bot.find(name) and bot.distance(name) < 5 end)
    print(("follower: %s %s"):format(name, is_near and "came" or "is missing"))
  end
  bot.walk_to(home, 1)
  bot.wait(5)
  for _, name in ipairs(followers) do ask(name, "stay") end
end

local home = bot.position()
for _ = 1, mule and RINGS or 0 do bot.command("@ci 297") end
while true do
  await(60, function() return bot.find(buffer) end)
  bot.wait(5)
  get_buffed()
  if mule then swap_a_ring() count_rings() end
  if followers[1] then lead(home) end
  bot.wait(math.random(600, 1000))
end
