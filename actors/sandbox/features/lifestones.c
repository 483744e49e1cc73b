// Lifestones. A player who uses one recalls from then on to where it stood.
#include "sandbox/content/fixtures.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/gestures.h"
#include "sandbox/core/use.h"
#include "sandbox/core/world.h"
#include "sandbox/features/combat_mode.h"
#include "sandbox/features/recalls.h"
#include "sandbox/features/vitals.h"

#define KNEELING_NS (2 * LF_SECOND)

static const lf_sb_kind_t lifestone_kind;

// ACE lets no character recall until it has left its academy. The demo world has none, so a
// lifestone serves too.
static void attune(lf_sb_player_t *player)
{
    lf_sb_recalls_set_sanctuary(player, &player->entity.position);
    lf_sb_recalls_allow(player);
    lf_sb_send_chat(player->connection, LF_CHAT_MAGIC, "Your spirit is bound to this Life Stone.");
    lf_sb_vitals_halve(player, LF_VITAL_STAMINA);
    lf_sb_use_finish(player);
}

static void use(LF_UNUSED lf_sb_entity_t *lifestone, lf_sb_player_t *player)
{
    if (lf_sb_combat_mode(player) != LF_COMBAT_PEACE)
        lf_sb_combat_mode_change(player, LF_COMBAT_PEACE);
    lf_sb_broadcast_sound(&player->entity, LF_SOUND_LIFESTONE);
    lf_sb_gesture(player, LF_COMMAND_SANCTUARY, 1);
    lf_sb_player_busy_for(player, KNEELING_NS, attune);
}

static lf_sb_entity_t *create(lf_sandbox_t *sandbox, const lf_sb_template_t *template,
                              LF_UNUSED uint32_t count, const lf_position_t *position)
{
    lf_sb_entity_t *lifestone = lf_alloc(sizeof *lifestone);
    *lifestone = lf_sb_entity_make(sandbox, &lifestone_kind, template, LF_SB_STATIC_ID);
    lifestone->state = LF_STATE_REPORT_COLLISIONS | LF_STATE_GRAVITY;
    lifestone->position = *position;
    lf_sb_world_add(lifestone);
    return lifestone;
}

static const lf_sb_kind_t lifestone_kind = {
    .sent_class_id = 5,
    .item_type = LF_ITEM_TYPE_LIFESTONE,
    .description_flags = LF_DESCRIPTION_STUCK | LF_DESCRIPTION_LIFESTONE,
    .use_radius = 1.0f,
    .blocks_creatures = true,
    .templates = &lf_sb_lifestone_templates,
    .create = create,
    .use = use,
};

static const lf_sb_kind_t *const kinds[] = {&lifestone_kind};

const lf_sb_feature_t lf_sb_lifestones_feature = {.kinds = LF_SB_ALL(kinds)};
