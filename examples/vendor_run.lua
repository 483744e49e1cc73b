-- For an owner's tell "sell NAME, NAME..." it goes to a vendor in sight, sells all that it has
-- packed of those, tops its supplies up, and comes back. "restock" sells nothing. Owners are served
-- in turn.
--   landfall-headless run --script examples/vendor_run.lua -- VENDOR "50 Arrow, 3 Bread" OWNER...
local vendor, supplies = arg[1], arg[2]
local home = bot.position()
local orders = {}

assert(#arg > 2, "name a vendor, the supplies and the owners, as in: -- Outfitter '50 Arrow' NAME")

local function is_from_an_owner(tell)
  local name = tell.name:lower()
  for i = 3, #arg do
    -- A server puts a plus before the names of its staff. Only a player's id begins with 5.
    if name == arg[i]:lower() or name == "+" .. arg[i]:lower() then return tell.id >> 28 == 5 end
  end
end

local function carried(name)
  local items, count = {}, 0
  for _, item in ipairs(bot.inventory()) do
    if item.name:lower() == name:lower() then
      table.insert(items, item)
      count = count + item.count
    end
  end
  return items, count
end

local function deal(owner, names)
  local function report(name, done, why)
    if not done then bot.tell(owner, ("%s: %s"):format(name, why)) end
  end
  for name in names:gmatch("%s*([^,]*[^,%s])") do
    local items = carried(name)
    report(name, #items > 0, "I have none")
    for _, item in ipairs(items) do
      if not item.wielded then report(item.name, bot.sell(item)) end
      bot.merge("Pyreal") -- Each sale brings a new stack, and the next needs room for one.
    end
  end
  for wanted, name in supplies:gmatch("(%d+)%s+([^,]*[^,%s])") do
    local lacking = tonumber(wanted) - select(2, carried(name))
    if lacking > 0 then report(name, bot.buy(name, lacking)) end
  end
end

local function run(owner, names)
  local done, why = bot.go_to(vendor, 3)
  if done then done, why = bot.shop(vendor) end
  if done then deal(owner, names) end
  local is_home, why_not = bot.go_to(home)
  if not (done and is_home) then return "Sorry: " .. (why or why_not) end
  return ("I am back, with %d Pyreals."):format(select(2, carried("Pyreal")))
end

bot.on("tell", function(tell)
  if is_from_an_owner(tell) then table.insert(orders, tell) end
end)

while true do
  while not orders[1] do bot.wait_for("tell") end
  local order = table.remove(orders, 1)
  local word, names = order.text:lower():match("^%s*(%a*)(.*)")
  if word == "sell" or word == "restock" then
    bot.tell(order, run(order, word == "sell" and names or ""))
  end
end
