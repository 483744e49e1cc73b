#include "model/fellowship.h"

#include "model/roster.h"

const lf_wire_fellow_t *lf_fellowship_find(const lf_fellowship_t *fellowship, uint32_t id)
{
    LF_ARRAY_EACH (const lf_wire_fellow_t, fellow, &fellowship->members) {
        if (fellow->id == id)
            return fellow;
    }
    return NULL;
}

static void clear(void *state)
{
    lf_fellowship_t *fellowship = state;
    LF_ARRAY_EACH (lf_wire_fellow_t, fellow, &fellowship->members)
        free(lf_unconst(fellow->name));
    LF_ARRAY_FREE(&fellowship->members);
    free(fellowship->name);
    *fellowship = (lf_fellowship_t){0};
}

static void take_fellow(lf_fellowship_t *fellowship, lf_wire_fellow_t sent)
{
    lf_wire_fellow_t *held = lf_unconst(lf_fellowship_find(fellowship, sent.id));
    if (!held && fellowship->members.count == LF_ROSTER_MAX_MEMBERS)
        return;
    sent.name = lf_roster_name(sent.name);
    if (held) {
        free(lf_unconst(held->name));
        *held = sent;
    } else {
        LF_ARRAY_PUSH(&fellowship->members, sent);
    }
}

static void on_whole(void *state, const lf_update_t *update)
{
    lf_fellowship_t *fellowship = state;
    const lf_msg_fellowship_t *sent = &update->message->fellowship;
    clear(fellowship);
    *fellowship = (lf_fellowship_t){
        .name = lf_roster_name(sent->name),
        .leader = sent->leader,
        .share_xp = sent->share_xp,
        .even_share = sent->even_share,
        .open = sent->open,
        .locked = sent->locked,
    };
    LF_ARRAY_EACH (const lf_wire_fellow_t, fellow, &sent->members)
        take_fellow(fellowship, *fellow);
}

static void on_fellow(void *state, const lf_update_t *update)
{
    const lf_msg_fellow_update_t *sent = &update->message->fellow_update;
    if (sent->kind == LF_FELLOW_JOINS ? lf_fellowship_exists(state)
                                      : lf_fellowship_find(state, sent->fellow.id) != NULL)
        take_fellow(state, sent->fellow);
}

static void on_departure(void *state, const lf_update_t *update)
{
    lf_fellowship_t *fellowship = state;
    const uint32_t id = update->message->member.player;
    const lf_wire_fellow_t *fellow = lf_fellowship_find(fellowship, id);
    if (id == update->objects->player_id) {
        clear(fellowship);
    } else if (fellow) {
        const size_t index = (size_t)(fellow - fellowship->members.items);
        free(lf_unconst(fellow->name));
        LF_ARRAY_REMOVE(&fellowship->members, index, 1);
    }
}

static void on_end(void *state, LF_UNUSED const lf_update_t *update)
{
    clear(state);
}

const lf_subject_t lf_fellowship_subject = {
    .handlers[LF_MSG_FELLOWSHIP_UPDATE] = on_whole,
    .handlers[LF_MSG_FELLOW_UPDATE] = on_fellow,
    .handlers[LF_MSG_FELLOW_QUIT] = on_departure,
    .handlers[LF_MSG_FELLOW_DISMISSED] = on_departure,
    .handlers[LF_MSG_FELLOWSHIP_DISBANDED] = on_end,
    .handlers[LF_MSG_PLAYER_DESCRIPTION] = on_end, // No fellowship outlasts a log-off.
    .clear = clear,
};
