#include "model/allegiance.h"

#include "model/roster.h"

const lf_ally_t *lf_allegiance_find(const lf_allegiance_t *allegiance, uint32_t id)
{
    LF_ARRAY_EACH (const lf_ally_t, ally, &allegiance->allies) {
        if (ally->id == id)
            return ally;
    }
    return NULL;
}

const lf_ally_t *lf_allegiance_patron(const lf_allegiance_t *allegiance)
{
    LF_ARRAY_EACH (const lf_ally_t, ally, &allegiance->allies) {
        if (ally->is_patron)
            return ally;
    }
    return NULL;
}

static void clear(void *state)
{
    lf_allegiance_t *allegiance = state;
    LF_ARRAY_EACH (lf_ally_t, ally, &allegiance->allies)
        free(ally->name);
    LF_ARRAY_FREE(&allegiance->allies);
    free(allegiance->name);
    *allegiance = (lf_allegiance_t){0};
}

static void on_whole(void *state, const lf_update_t *update)
{
    lf_allegiance_t *allegiance = state;
    const lf_msg_allegiance_t *sent = &update->message->allegiance;
    clear(allegiance);
    if (!sent->members.count)
        return;
    *allegiance = (lf_allegiance_t){
        .name = lf_roster_name(sent->name),
        .rank = sent->rank,
        .members = sent->total_members,
        .followers = sent->total_vassals,
        .room = sent->room,
    };

    const uint32_t self = update->objects->player_id;
    uint32_t patron = 0;
    LF_ARRAY_EACH (const lf_wire_member_t, member, &sent->members)
        patron = member->id == self ? member->patron : patron;
    for (size_t i = 0; i < LF_MIN(sent->members.count, (size_t)LF_ROSTER_MAX_MEMBERS); i++) {
        const lf_wire_member_t *member = &sent->members.items[i];
        if (i > 0 && member->id == self)
            continue;
        const lf_ally_t ally = {
            .name = lf_roster_name(member->name),
            .id = member->id,
            .level = member->level,
            .rank = member->rank,
            .online = member->flags & LF_MEMBER_ONLINE,
            .is_monarch = i == 0,
            .is_patron = patron && member->id == patron,
            .is_vassal = i > 0 && member->patron == self,
        };
        LF_ARRAY_PUSH(&allegiance->allies, ally);
    }
}

static void on_login(void *state, const lf_update_t *update)
{
    lf_ally_t *ally = lf_unconst(lf_allegiance_find(state, update->message->member.player));
    if (ally)
        ally->online = update->message->member.online;
}

static void on_rooms(void *state, const lf_update_t *update)
{
    ((lf_allegiance_t *)state)->room = update->message->chat_rooms.allegiance;
}

static void on_description(void *state, LF_UNUSED const lf_update_t *update)
{
    clear(state);
}

const lf_subject_t lf_allegiance_subject = {
    .handlers[LF_MSG_ALLEGIANCE_UPDATE] = on_whole,
    .handlers[LF_MSG_ALLEGIANCE_LOGIN] = on_login,
    .handlers[LF_MSG_CHAT_ROOMS] = on_rooms,
    .handlers[LF_MSG_PLAYER_DESCRIPTION] = on_description,
    .clear = clear,
};
