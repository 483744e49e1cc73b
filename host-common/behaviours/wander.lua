-- Runs from one random spot to the next, near its start or where it was last teleported to.
local RADIUS = 20 -- metres
local home = bot.position()
bot.on("teleported", function(position)
    home = position
end)
while true do
    local angle, distance = math.random() * 2 * math.pi, RADIUS * math.sqrt(math.random())
    local x, y = home.x + distance * math.cos(angle), home.y + distance * math.sin(angle)
    if not bot.walk_to({ cell = home.cell, x = x, y = y, z = home.z }, 1) then
        bot.wait(0.5)
    end
end
