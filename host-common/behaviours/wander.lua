-- Runs from one random spot near its start to the next.
local RADIUS = 20 -- metres
local home = bot.position()
while true do
    local angle, distance = math.random() * 2 * math.pi, RADIUS * math.sqrt(math.random())
    local x, y = home.x + distance * math.cos(angle), home.y + distance * math.sin(angle)
    if not bot.walk_to({ cell = home.cell, x = x, y = y, z = home.z }, 1) then
        bot.wait(0.5)
    end
end
