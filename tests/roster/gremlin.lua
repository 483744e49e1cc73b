-- One more client of examples/family.ini, which troubles the others while they work. Then it gives
-- them time to finish, and stops them.
local seconds, chance = arg[1] * 3600, tonumber(arg[2])
local BOTS = { "Buffer", "Buffer", "Buffer", "Mule", "Mule", "Scout", "Squire" }
local next_fault = 0

-- A spell's words show that a customer has begun: the trade and the walk come next.
bot.on("chat", function(line)
  if line.kind ~= "magic" or bot.time() < next_fault or bot.time() > seconds then return end
  next_fault = bot.time() + 60
  if math.random() > chance then return end
  bot.wait(math.random() ^ 2 * 40)
  local fault = ({ "disconnect", "restart_client", "reload" })[math.random(3)]
  print("fault: " .. fault)
  if fault == "disconnect" then
    bot.command(("/ub bc %d @disconnect"):format(math.random(0, 500)))
  else
    assert(bot[fault](BOTS[math.random(#BOTS)]))
  end
end)

for hour = 1, seconds // 3600 do
  bot.wait(3600)
  print("hour " .. hour)
end
print("calm")
bot.wait(1800)
bot.stop_client("Anna")
bot.stop_client("Bert")
bot.wait(700)
for _, client in ipairs(bot.clients()) do bot.stop_client(client) end
