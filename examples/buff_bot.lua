-- Casts its best spells on whoever tells it a keyword, one customer after another. The tell "help"
-- lists the keywords. Its owners go first, and can tell it "pause", "resume", "ban NAME" and
-- "unban NAME". The line, with how far each customer has got, outlasts a restart.
--   landfall-headless run --script examples/buff_bot.lua [-- OWNER... [SPELL_NUMBER...]]

-- A spell is named without its level, and one that the character does not know is passed over.
local BASICS = "Strength, Endurance, Coordination, Quickness, Focus, Willpower, Armor, "
  .. "Acid Protection, Blade Protection, Bludgeoning Protection, Cold Protection, Fire Protection, "
  .. "Lightning Protection, Piercing Protection, Regeneration, Rejuvenation, Mana Renewal, "
  .. "Invulnerability, Impregnability, Magic Resistance, Sprint"
local PROFILES = {
  buff = BASICS,
  heavy = BASICS .. ", Heavy Weapon Mastery, Dual Wield Mastery, Shield Mastery, Healing Mastery",
  light = BASICS .. ", Light Weapon Mastery, Dual Wield Mastery, Shield Mastery, Healing Mastery",
  finesse = BASICS .. ", Finesse Weapon Mastery, Dual Wield Mastery, Healing Mastery",
  twohanded = BASICS .. ", Two Handed Combat Mastery, Healing Mastery",
  missile = BASICS .. ", Missile Weapon Mastery, Fletching Mastery, Healing Mastery",
  mage = BASICS .. ", War Magic Mastery, Void Magic Mastery, Life Magic Mastery, "
    .. "Creature Enchantment Mastery, Item Enchantment Mastery, Mana Conversion Mastery",
  trades = "Coordination, Focus, Alchemy Mastery, Cooking Mastery, Fletching Mastery, "
    .. "Lockpick Mastery",
  run = "Strength, Quickness, Sprint, Jumping Mastery",
}
local OWN = "Creature Enchantment Mastery, Focus, Willpower, Life Magic Mastery, "
  .. "Mana Conversion Mastery, Mana Renewal, Rejuvenation"
local MARGIN = 25 -- of skill over a spell's difficulty, at which six casts in seven succeed
local LONGEST_LINE = 30
local ABSENT_SECONDS = 300 -- for which a customer who is out of sight keeps a place
local QUIET_SECONDS = 5 -- between two answers to one player, unless they change the line

local owners, chosen = {}, {}
for _, word in ipairs(arg) do
  if tonumber(word) then table.insert(chosen, tonumber(word)) else owners[word:lower()] = true end
end

-- One value, so that a ticket is never given out without its place in the line.
local state = bot.store.get("buff_bot") or { line = {}, tickets = 0, banned = {} }
local line = state.line
local last_seen, last_answered, not_before = {}, {}, {} -- by a player's id
local serving

local function save() bot.store.set("buff_bot", state) end -- On a full disk it warns, and goes on.

-- A server puts a plus before the names of its staff.
local function plain(name) return (name:lower():gsub("^%+", "")) end

local function families(list, target)
  local names = {}
  for name in list:gmatch("[^, ][^,]*") do table.insert(names, name .. " " .. target) end
  return names
end

local function best(family)
  return tonumber(family) and bot.spell(family) or bot.best_spell(family, { margin = MARGIN })
end

-- ---- The line

local function place_of(id)
  for place, customer in ipairs(line) do
    if customer.id == id then return place end
  end
end

local function finish(customer, outcome)
  bot.tell(customer.name, outcome)
  table.remove(line, place_of(customer.id))
  last_seen[customer.id], not_before[customer.id], customer.has_left = nil, nil, true
  print(("ticket %d ends: %s"):format(customer.ticket, outcome))
  save()
end

-- An answer that changes nothing. Another bot may answer it in turn, for ever.
local function remark(tell, text)
  for id, time in pairs(last_answered) do
    if bot.time() - time > QUIET_SECONDS then last_answered[id] = nil end
  end
  if not last_answered[tell.id] then bot.tell(tell, text) end
  last_answered[tell.id] = last_answered[tell.id] or bot.time()
end

local function join(tell, keyword)
  local is_owner, place = owners[plain(tell.name)], #line + 1
  if place_of(tell.id) then
    return remark(tell, ("You are number %d in the line."):format(place_of(tell.id)))
  elseif state.paused or #line >= LONGEST_LINE and not is_owner then
    return remark(tell, "Sorry: I take nobody now.")
  end
  while is_owner and place > 1 and line[place - 1] ~= serving
    and not owners[plain(line[place - 1].name)] do
    place = place - 1
  end
  state.tickets = state.tickets + 1
  table.insert(line, place,
    { id = tell.id, name = tell.name, keyword = keyword, ticket = state.tickets, done = 0 })
  print(("ticket %d begins: %s, %s"):format(state.tickets, tell.name, keyword))
  save()
  if place > 1 then bot.tell(tell, ("You are number %d in the line."):format(place)) end
end

local function obey(tell, word, name)
  if word == "pause" or word == "resume" then
    state.paused = word == "pause"
  elseif (word == "ban" or word == "unban") and name ~= "" then
    state.banned[plain(name)] = word == "ban" or nil
    for _, customer in ipairs(line) do
      if state.banned[plain(customer.name)] then finish(customer, "Sorry: you are banned.") end
    end
  else
    return
  end
  save()
  bot.tell(tell, "As you wish.")
end

bot.on("tell", function(tell)
  local word, rest = tell.text:lower():match("^%s*(%a*)%s*(.-)%s*$")
  local is_owner = owners[plain(tell.name)]
  -- Only a player's id begins with 5.
  if tell.id >> 28 ~= 5 or state.banned[plain(tell.name)] and not is_owner then return end
  if PROFILES[word] or word == "buffs" then
    join(tell, PROFILES[word] and word or "buff")
  elseif word == "cancel" and place_of(tell.id) then
    finish(line[place_of(tell.id)], "You have left the line.")
  elseif word == "help" then
    local keywords = {}
    for keyword in pairs(PROFILES) do table.insert(keywords, keyword) end
    table.sort(keywords)
    remark(tell, "Tell me " .. table.concat(keywords, ", ") .. "; or cancel.")
  elseif is_owner then
    obey(tell, word, rest)
  end
end)

-- Time that the bot was away does not count against its customers.
bot.on("entered", function() last_seen = {} end)

local function next_customer()
  local in_sight = {}
  for _, object in ipairs(bot.objects()) do in_sight[object.id] = true end
  for _, customer in ipairs(line) do
    local id = customer.id
    last_seen[id] = not in_sight[id] and last_seen[id] or bot.time()
    if in_sight[id] and bot.time() >= (not_before[id] or 0) then
      return customer
    elseif bot.time() - last_seen[id] > ABSENT_SECONDS then
      return finish(customer, "Sorry: I have not seen you here.")
    end
  end
end

-- ---- Casting

-- Turns stamina into mana if it can, and otherwise rests.
local function regain_mana()
  local vitals = bot.vitals()
  local spell = best(vitals.stamina > vitals.max_stamina / 2 and "Stamina to Mana Self"
    or "Revitalize Self")
  if not (spell and spell.mana <= vitals.mana and bot.cast(spell.id)) then bot.wait(5) end
end

-- A second cast of a buff does no harm, so one whose outcome is unknown is made again.
local PASSING = { "fizzled", "too busy", "too little mana", "outcome is unknown", "not answer" }

local function cast(spell, target)
  local done, why
  for _ = 1, 10 do
    -- Some is kept back for regaining more.
    local deadline, vitals = bot.time() + 120, bot.vitals()
    local wanted = math.min(spell.mana + vitals.max_mana // 5, vitals.max_mana)
    while bot.vitals().mana < wanted and bot.time() < deadline do regain_mana() end
    done, why = bot.cast(spell.id, target)
    local is_passing = false
    for _, words in ipairs(PASSING) do is_passing = is_passing or not done and why:find(words) end
    if not is_passing then break end
  end
  return done, why
end

local function buff_itself()
  local left = {}
  for _, enchantment in ipairs(bot.enchantments()) do
    left[enchantment.spell] = math.max(enchantment.seconds, left[enchantment.spell] or 0)
  end
  for _, family in ipairs(families(OWN, "Self")) do
    local spell = best(family)
    if spell and (left[spell.id] or 0) < 300 then cast(spell, bot.player().id) end
  end
end

-- One who has wandered off, or has just lost the connection, lets others pass and is tried again.
local function fail(customer, why)
  customer.misses = (customer.misses or 0) + 1
  if customer.misses == 3 or not (why:find("range") or why:find("no such") or why:find("dead")) then
    return finish(customer, "Sorry: " .. why)
  end
  not_before[customer.id] = bot.time() + 10
  if customer.misses == 1 and why:find("range") then bot.tell(customer.name, "Come closer.") end
end

local function serve(customer)
  local wanted = customer.keyword == "buff" and chosen[1] and chosen
    or families(PROFILES[customer.keyword] or BASICS, "Other")
  buff_itself()
  for step = customer.done + 1, #wanted do
    local spell = not customer.has_left and best(wanted[step])
    if spell then
      local done, why = cast(spell, customer.id)
      if customer.has_left then return end
      if not done then return fail(customer, why) end
      customer.done = step
      save()
    end
  end
  if customer.has_left then return end
  finish(customer, customer.done > 0 and "You are buffed." or "Sorry: I know none of those spells.")
end

while true do
  serving = bot.status() == "playing" and next_customer()
  if serving then serve(serving) else bot.wait_for("tell", line[1] and 1) end
end
