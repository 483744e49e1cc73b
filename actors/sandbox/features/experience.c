#include "sandbox/features/experience.h"

#include <inttypes.h>

#include "base/text.h"
#include "proto_values/tables.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/welcome.h"
#include "sandbox/features/fellowships.h"
#include "sandbox/features/vitals.h"

#define MOST_XP INT64_C(999999999999)

enum {
    CREATION_CREDITS = 52,
};

extern const lf_sb_feature_t lf_sb_experience_feature;

lf_sb_experience_t *lf_sb_experience_of(const lf_sb_player_t *player)
{
    return lf_sb_character_state(player, &lf_sb_experience_feature);
}

const lf_dat_xp_table_t *lf_sb_experience_table(const lf_sandbox_t *sandbox)
{
    const lf_dat_record_t *record = lf_dat_rule_table(sandbox->options.dat, LF_TABLE_XP);
    return record ? &record->xp_table : NULL;
}

static void send_int64(lf_sb_player_t *player, uint32_t property, int64_t value)
{
    const lf_msg_update_property_t update = {player->property_seq++,
                                             .property = {property, .integer64 = value}};
    lf_sb_send(player->connection,
               (lf_msg_t){LF_MSG_PRIVATE_UPDATE_PROPERTY_INT64, .update_property = update});
}

bool lf_sb_experience_spend(lf_sb_player_t *player, uint32_t amount)
{
    lf_sb_experience_t *held = lf_sb_experience_of(player);
    if (amount > held->unspent)
        return false;
    held->unspent -= amount;
    send_int64(player, LF_INT64_UNSPENT_XP, held->unspent);
    return true;
}

// ---- Gaining it

static void announce_level(lf_sb_player_t *player)
{
    const uint32_t level = player->character->level;
    lf_sb_player_send_int(player, LF_INT_LEVEL, (int32_t)level);
    for (lf_vital_t vital = LF_VITAL_HEALTH; vital <= LF_VITAL_MANA; vital += 2)
        lf_sb_vitals_change(player, vital, lf_sb_vitals_max(player, vital));
    lf_sb_broadcast_effect(&player->entity, LF_EFFECT_LEVEL_UP);
    lf_sb_send_chat(player->connection, LF_CHAT_ADVANCEMENT, "You are now level %u!", level);
    lf_sb_player_send_int(player, LF_INT_SKILL_CREDITS, lf_sb_experience_of(player)->credits);
}

static void grant(lf_sb_player_t *player, int64_t amount)
{
    lf_sb_experience_t *held = lf_sb_experience_of(player);
    const lf_dat_xp_table_t *table = lf_sb_experience_table(player->entity.sandbox);
    const uint64_t top = table ? table->levels.items[table->levels.count - 1] : MOST_XP;
    amount = LF_MIN(amount, (int64_t)LF_MIN(top, (uint64_t)MOST_XP) - held->total);
    if (amount <= 0)
        return;
    held->total += amount;
    held->unspent += amount;
    send_int64(player, LF_INT64_TOTAL_XP, held->total);
    send_int64(player, LF_INT64_UNSPENT_XP, held->unspent);

    uint32_t *level = &player->character->level;
    const uint32_t before = *level;
    while (table && *level + 1 < table->levels.count &&
           (uint64_t)held->total >= table->levels.items[*level + 1]) {
        ++*level;
        held->credits += (uint8_t)table->credits.items[*level];
    }
    if (*level > before)
        announce_level(player);
}

void lf_sb_experience_earn(lf_sb_player_t *player, uint32_t amount)
{
    // Each member's part, by their number. Together they gain more than one would.
    static const int64_t percents[LF_SB_MAX_FELLOWS] = {100, 75, 60, 55, 50, 45, 40, 35, 30};
    const lf_sb_fellowship_t *fellowship = lf_sb_fellowship_of(player);
    if (!fellowship || !lf_sb_fellowship_shares_xp(fellowship)) {
        grant(player, amount);
        return;
    }
    LF_ARRAY_EACH (lf_sb_player_t *, member, &fellowship->members)
        grant(*member, amount * percents[fellowship->members.count - 1] / 100);
}

// The amount is the last word, since a name may hold blanks.
static lf_sb_result_t run_grant(lf_sb_player_t *player, const char *arguments)
{
    char *copy = lf_strdup(arguments), *words = lf_text_trim(copy), *blank = strrchr(words, ' ');
    if (blank)
        *blank = '\0';
    lf_sb_player_t *gainer = blank ? lf_sb_player_named(player->entity.sandbox, words) : player;
    double amount;
    if ((!blank || gainer) && lf_text_read_number(blank ? blank + 1 : words, &amount) &&
        amount >= 1 && amount <= MOST_XP) {
        lf_sb_send_chat(player->connection, LF_CHAT_ADVANCEMENT, "%" PRId64 " experience granted.",
                        (int64_t)amount);
        grant(gainer, (int64_t)amount);
    } else {
        lf_sb_send_chat(player->connection, LF_CHAT_BROADCAST,
                        "Give an amount, after the name of a player in the world if you like.");
    }
    free(copy);
    return LF_SB_DONE;
}

// ---- Entering

// It keeps the credits that its choice of skills has left over.
static void on_first_enter(lf_sb_player_t *player)
{
    const lf_dat_record_t *record =
        lf_dat_rule_table(player->entity.sandbox->options.dat, LF_TABLE_SKILLS);
    const lf_tables_t tables = {.records[LF_TABLE_SKILLS] = record};
    int64_t credits = CREATION_CREDITS;
    for (uint32_t number = 0; number < LF_CREATION_SKILLS; number++) {
        const lf_dat_skill_t *skill = lf_tables_skill(&tables, number);
        const lf_advancement_t training = player->character->skills[number];
        if (skill && training >= LF_ADVANCEMENT_TRAINED)
            credits -=
                training == LF_ADVANCEMENT_TRAINED ? skill->trained_cost : skill->specialized_cost;
    }
    lf_sb_experience_of(player)->credits = (int32_t)LF_CLAMP(credits, 0, CREATION_CREDITS);
}

static void on_describe(const lf_sb_player_t *player, lf_msg_player_description_t *description)
{
    const lf_sb_experience_t *held = lf_sb_experience_of(player);
    const lf_wire_property_t amounts[] = {{LF_INT64_TOTAL_XP, .integer64 = held->total},
                                          {LF_INT64_UNSPENT_XP, .integer64 = held->unspent}};
    lf_wire_properties_t *properties = &description->properties;
    properties->flags |= LF_PROPERTIES_INT64S;
    properties->int64s.items =
        lf_arena_copy(&player->entity.sandbox->arena, amounts, sizeof amounts);
    properties->int64s.count = LF_COUNT(amounts);
    properties->int64s.buckets = properties->ints.buckets;
    lf_sb_welcome_add_int(player, description, LF_INT_SKILL_CREDITS, held->credits);
}

static const lf_sb_command_t commands[] = {{"grantxp AMOUNT", run_grant}};

const lf_sb_feature_t lf_sb_experience_feature = {
    .commands = LF_SB_ALL(commands),
    .character_state_size = sizeof(lf_sb_experience_t),
    .on_first_enter = on_first_enter,
    .on_describe = on_describe,
};
