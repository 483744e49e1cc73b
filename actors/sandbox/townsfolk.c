#include "sandbox/townsfolk.h"

#include "game/state.h"
#include "sandbox/magic.h"
#include "sandbox/use.h"
#include "sandbox/vitals.h"

#define KNEELING_NS (2 * LF_SECOND)

static lf_entity_t *add(lf_entity_t entity)
{
    entity.id = lf_entity_next_id(entity.sandbox, true);
    entity.state = LF_STATE_REPORT_COLLISIONS | LF_STATE_GRAVITY;
    entity.movement = lf_movement_of(LF_COMMAND_READY);
    lf_entity_t *added = lf_copy(&entity, sizeof entity);
    lf_entity_add(added);
    return added;
}

lf_entity_t *lf_lifestone_add(lf_sandbox_t *sandbox, const lf_position_t *position)
{
    return add((lf_entity_t){.sandbox = sandbox,
                             .kind = LF_ENTITY_LIFESTONE,
                             .name = "Life Stone",
                             .breed = LF_BREED_LIFESTONE,
                             .position = *position});
}

void lf_townsperson_add(lf_sandbox_t *sandbox, const lf_position_t *position)
{
    add((lf_entity_t){.sandbox = sandbox,
                      .kind = LF_ENTITY_TOWNSPERSON,
                      .name = "Warden Maud",
                      .breed = LF_BREED_HUMAN,
                      .position = *position});
}

// ACE lets no character recall until it has left its academy. The demo world has none, so a
// lifestone serves too.
static void attune(lf_avatar_t *avatar)
{
    avatar->character->sanctuary = avatar->entity.position;
    avatar->character->may_recall = true;
    lf_peer_say(avatar->peer, LF_CHAT_MAGIC, "Your spirit is bound to this Life Stone.");
    lf_vitals_halve(avatar, LF_VITAL_STAMINA);
    lf_use_done(avatar, LF_WEENIE_ERROR_NONE);
}

void lf_lifestone_use(lf_avatar_t *avatar)
{
    if (avatar->combat_mode != LF_COMBAT_PEACE)
        lf_magic_change_mode(avatar, LF_COMBAT_PEACE);
    lf_entity_tell_sound(&avatar->entity, LF_SOUND_LIFESTONE);
    lf_avatar_gesture(avatar, LF_COMMAND_SANCTUARY, 1);
    lf_avatar_busy_for(avatar, KNEELING_NS, attune);
}

static void tell(const lf_entity_t *townsperson, const lf_avatar_t *avatar, const char *text)
{
    const lf_msg_hear_t words = {text, townsperson->name, townsperson->id, LF_CHAT_TELL,
                                 .target = avatar->entity.id};
    lf_peer_send(avatar->peer, (lf_msg_t){LF_MSG_HEAR_TELL, .hear = words});
}

void lf_townsperson_greet(const lf_entity_t *townsperson, const lf_avatar_t *avatar)
{
    tell(townsperson, avatar, "Welcome to Landfall. Touch the Life Stone before you stray far.");
}

void lf_townsperson_thank(const lf_entity_t *townsperson, const lf_avatar_t *avatar)
{
    tell(townsperson, avatar, "Thank you. It will go to mending the well.");
}
