---@meta
-- What a Landfall script can call, for the Lua language server. docs/scripting.md is the manual.
-- luacheck: ignore

---@class landfall.Position
---@field cell integer
---@field x number
---@field y number
---@field z? number
---@field heading? number degrees; 0 is north and 90 east

---@class landfall.Object
---@field id integer
---@field name string
---@field kind string
---@field position landfall.Position
---@field [string] any

---@class landfall.Item
---@field id integer
---@field name string
---@field type string
---@field count integer
---@field value integer
---@field wielded boolean
---@field [string] any

---@class landfall.Spell
---@field id integer
---@field name string
---@field school string
---@field level integer
---@field mana integer
---@field [string] any

---@class landfall.Vitals
---@field health integer
---@field max_health integer
---@field stamina integer
---@field max_stamina integer
---@field mana integer
---@field max_mana integer

---An object, an item, an id or a name.
---@alias landfall.Reference table|integer|string
---A position, /loc text, map coordinates, or an object.
---@alias landfall.Place landfall.Position|landfall.Reference
---Tables hold only such values, under text or whole numbers.
---@alias landfall.Value boolean|number|string|table

---@class landfall.Bot
---@field client integer this client's number, from 1
---@field logins integer how often a character has entered the world
bot = {}

---Waits; for ever by default.
---@param seconds? number
function bot.wait(seconds) end

---@class landfall.Timer
---@field cancel fun(timer: landfall.Timer)

---Calls the function once, that much later.
---@param seconds number
---@param fn fun(timer: landfall.Timer)
---@return landfall.Timer
function bot.after(seconds, fn) end

---Calls the function again and again.
---@param seconds number
---@param fn fun(timer: landfall.Timer)
---@return landfall.Timer
function bot.every(seconds, fn) end

---@class landfall.Store
local store = {}

---A copy of the stored value, or nil.
---@param key string
---@return any
function store.get(key) end

---Returns once the value is on the disk. Nil deletes it.
---@param key string
---@param value landfall.Value?
---@return boolean done
---@return string? why
function store.set(key, value) end

---Stores what the function makes of the value, with no other write between.
---@param key string
---@param fn fun(value: any): landfall.Value?
---@return boolean done
---@return any value the new one, or why not
function store.update(key, fn) end

---The keys that begin so, in order.
---@param prefix? string
---@return string[]
function store.keys(prefix) end

---This character's values on this server.
---@class landfall.OwnStore: landfall.Store
---@field shared landfall.Store those of all your characters on this server
bot.store = setmetatable({ shared = store }, { __index = store })

bot.json = {}

---@param value landfall.Value?
---@return string
function bot.json.encode(value) end

---@param text string
---@return any value
---@return string? why
function bot.json.decode(text) end
