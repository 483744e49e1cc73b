// The character as it is now. Each call makes a new table.
#include "model/stats.h"
#include "pilot/script/calls.h"
#include "pilot/script/values.h"
#include "pilot/spells.h"

static const lf_character_t *character_of(lua_State *lua)
{
    return &lf_bot_of(lua)->model.character;
}

static lf_tables_t *tables_of(lua_State *lua)
{
    return &lf_bot_of(lua)->pilot->tables;
}

static void append(lua_State *lua)
{
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

static int player(lua_State *lua)
{
    lf_push_object(lua, lf_check_player(lua));
    lf_set_integer(lua, "level", character_of(lua)->level);
    lf_set_number(lua, "burden",
                  lf_stats_movement_skills(character_of(lua), tables_of(lua)).burden);
    return 1;
}

static int vitals(lua_State *lua)
{
    const lf_vitals_t now = lf_stats_vitals(character_of(lua), tables_of(lua));
    lua_newtable(lua);
    lf_set_integer(lua, "health", now.health);
    lf_set_integer(lua, "max_health", now.max_health);
    lf_set_integer(lua, "stamina", now.stamina);
    lf_set_integer(lua, "max_stamina", now.max_stamina);
    lf_set_integer(lua, "mana", now.mana);
    lf_set_integer(lua, "max_mana", now.max_mana);
    return 1;
}

static int attributes(lua_State *lua)
{
    static const char *const names[LF_ATTRIBUTES] = {"strength",     "endurance", "quickness",
                                                     "coordination", "focus",     "self"};
    lua_newtable(lua);
    for (lf_attribute_t which = LF_ATTRIBUTE_STRENGTH; which <= LF_ATTRIBUTE_SELF; which++)
        lf_set_integer(lua, names[which - 1], lf_stats_attribute(character_of(lua), which));
    return 1;
}

static int skills(lua_State *lua)
{
    static const char *const trainings[] = {NULL, "untrained", "trained", "specialized"};
    const lf_character_t *character = character_of(lua);
    lua_newtable(lua);
    for (uint32_t skill = 0; skill < LF_SKILL_IDS; skill++) {
        const char *training = trainings[character->skills[skill].training];
        if (!training || !lf_skill_name(skill))
            continue;
        lua_newtable(lua);
        lf_set_integer(lua, "level", lf_stats_skill(character, tables_of(lua), skill));
        lf_set_text(lua, "training", training);
        lua_setfield(lua, -2, lf_skill_name(skill));
    }
    return 1;
}

static int spells(lua_State *lua)
{
    lua_newtable(lua);
    LF_ARRAY_EACH (const uint16_t, spell, &character_of(lua)->spells) {
        lua_pushinteger(lua, *spell);
        append(lua);
    }
    return 1;
}

static int enchantments(lua_State *lua)
{
    const uint64_t now_ns = lf_actor_now(lf_bot_of(lua)->pilot->actor);
    lua_newtable(lua);
    LF_ARRAY_EACH (const lf_enchantment_t, enchantment, &character_of(lua)->enchantments) {
        const uint64_t ends_ns = LF_MAX(enchantment->ends_ns, now_ns);
        lua_newtable(lua);
        lf_set_integer(lua, "spell", enchantment->spell);
        lf_set_integer(lua, "caster", enchantment->caster);
        lf_set_number(lua, "seconds",
                      ends_ns == LF_NEVER ? HUGE_VAL : lf_seconds(ends_ns - now_ns));
        append(lua);
    }
    return 1;
}

static int inventory(lua_State *lua)
{
    const lf_bot_t *bot = lf_bot_of(lua);
    lf_game_object_t *items =
        lua_newuserdatauv(lua, bot->model.inventory.items.count * sizeof *items, 0);
    const size_t count = lf_inventory_list(&bot->model.inventory, items);
    lua_newtable(lua);
    for (const lf_game_object_t *item = items; item < items + count; item++) {
        lua_newtable(lua);
        lf_set_integer(lua, "id", item->id);
        lf_set_text(lua, "name", item->name);
        lf_set_integer(lua, "count", lf_game_object_count(item));
        lua_pushboolean(lua, item->location != 0);
        lua_setfield(lua, -2, "wielded");
        append(lua);
    }
    return 1;
}

// This call takes no time, so it cannot wait for streaming. That has read the table already, unless
// the call stands in a module or a typed line.
static const lf_dat_spell_t *opt_spell(lua_State *lua, int index)
{
    lf_bot_t *bot = lf_bot_of(lua);
    const bool by_name = lua_type(lua, index) == LUA_TSTRING && !lua_isnumber(lua, index);
    const lua_Integer number = by_name ? 0 : luaL_checkinteger(lua, index);
    tables_of(lua)->records[LF_TABLE_SPELLS] =
        lf_dat_rule_table(bot->pilot->post.dat, LF_TABLE_SPELLS);
    if (by_name)
        return lf_spells_named(bot, lua_tostring(lua, index));
    return number == (uint32_t)number ? lf_tables_spell(tables_of(lua), (uint32_t)number) : NULL;
}

static int spell(lua_State *lua)
{
    static const char *const schools[] = {NULL, "war", "life", "item", "creature", "void"};
    static const char *const targets[] = {"none", "self", "creature", "item", "portal"};
    const lf_dat_spell_t *found = opt_spell(lua, 1);
    if (!found)
        return lua_pushnil(lua), 1;
    lua_newtable(lua);
    lf_set_integer(lua, "id", found->key);
    lf_set_text(lua, "name", found->name);
    lf_set_text(lua, "school", found->school < LF_COUNT(schools) ? schools[found->school] : NULL);
    lf_set_integer(lua, "level", lf_dat_spell_level(found));
    lf_set_integer(lua, "mana", found->mana);
    lf_set_text(lua, "target", targets[lf_dat_spell_target(found)]);
    return 1;
}

void lf_calls_add_character(lua_State *lua)
{
    static const luaL_Reg calls[] = {
        {"player", player},       {"vitals", vitals}, {"attributes", attributes},
        {"skills", skills},       {"spells", spells}, {"enchantments", enchantments},
        {"inventory", inventory}, {"spell", spell},   {NULL, NULL},
    };
    luaL_setfuncs(lua, calls, 0);
}
