-- Keeps items for its owners, one owner after another. It takes whatever one offers it in a trade,
-- answers the tell "list", and hands an item back for the tell "return [COUNT] NAME".
--   landfall-headless run --script examples/mule.lua -- OWNER...
local TURN_SECONDS = 60
local orders = {}

assert(#arg > 0, "name the characters that it obeys, as in: --script mule.lua -- NAME...")

local function is_an_owner(who)
  local name = who.name:lower()
  for _, owner in ipairs(arg) do
    -- A server puts a plus before the names of its staff. Only a player's id begins with 5.
    if name == owner:lower() or name == "+" .. owner:lower() then return who.id >> 28 == 5 end
  end
end

local function list(owner)
  local line = {}
  for _, item in ipairs(bot.inventory()) do
    table.insert(line, item.count .. " " .. item.name)
    if #line == 5 then bot.tell(owner, table.concat(line, ", ")) line = {} end
  end
  if #line > 0 then bot.tell(owner, table.concat(line, ", ")) end
end

local function take(owner)
  local deadline = bot.time() + TURN_SECONDS
  while bot.time() < deadline and not (orders[1] and orders[1].id == owner.id) do
    local trade = bot.offers()
    if not trade or trade.id ~= owner.id then return end
    -- It accepts first. ACE can show an acceptance before the last item, which then seems void.
    if #trade.theirs > 0 and #trade.mine == 0 then
      local done, why = bot.accept_trade()
      if done or not why:find("has changed") then
        return bot.tell(owner, done and "I will keep it." or "Sorry: " .. why)
      end
    end
    bot.wait_for("trade", 1)
  end
end

local function hand_back(owner, what)
  local count, name = what:match("^(%d%d?%d?%d?%d?%d?)%s+(.+)")
  if tonumber(count) == 0 then return false, "that is nothing" end
  local done, why = bot.trade(owner.id)
  if not done then return false, why end
  if count then done, why = bot.offer(name, tonumber(count)) else done, why = bot.offer(what) end
  if not done then return false, why end
  return bot.accept_trade()
end

bot.on("tell", function(tell)
  if is_an_owner(tell) then table.insert(orders, tell) end
end)

while true do
  local trade = bot.offers()
  if trade then
    if is_an_owner(trade) then take(trade) end
    bot.close_trade()
  end
  local order = table.remove(orders, 1)
  local word, what = (order and order.text:lower() or ""):match("^%s*(%a*)%s*(.-)%s*$")
  if word == "list" then
    list(order)
  elseif word == "return" then
    local done, why = hand_back(order, what)
    bot.close_trade()
    bot.tell(order, done and "It is yours again." or "Sorry: " .. why)
  elseif not order then
    bot.wait_for("trade", 1)
  end
end
