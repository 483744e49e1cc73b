// What a story's players do with each other and with their experience. The server may well refuse.
#include "story_local.h"

#define ANSWER_SECONDS 0.7 // on most links

static uint32_t below(lf_story_t *story, size_t bound)
{
    return lf_random_below(&story->random, (uint32_t)bound);
}

static void ask(lf_story_t *story, lf_seat_t *seat, lf_msg_t message)
{
    if (seat->stage != LF_SEAT_IN)
        return;
    lf_story_tell(story, seat, "send %s", lf_msg_name(message.type));
    lf_seat_act(seat, &message);
}

static void ask_about(lf_story_t *story, lf_seat_t *seat, lf_msg_type_t type,
                      const lf_seat_t *other)
{
    ask(story, seat, (lf_msg_t){type, .use = {.target = other->player}});
}

// The question may not have come yet, or may be an old one.
static void answer(lf_story_t *story, lf_seat_t *seat)
{
    if (!story->lab->stalled)
        lf_lab_run(story->lab, ANSWER_SECONDS);
    lf_msg_t response = {LF_MSG_CONFIRMATION_RESPONSE, .confirmation = seat->question};
    response.confirmation.accepted = below(story, 6) != 0;
    ask(story, seat, response);
}

static void recruit(lf_story_t *story, lf_seat_t *seat, lf_seat_t *other)
{
    ask(story, other,
        (lf_msg_t){LF_MSG_SET_CHARACTER_OPTION,
                   .set_option = {LF_CHARACTER_OPTION_IGNORE_FELLOWSHIPS, false}});
    if (!lf_fellowship_exists(&seat->model.fellowship))
        ask(story, seat, (lf_msg_t){LF_MSG_FELLOWSHIP_CREATE, .fellowship_create = {"Ring", true}});
    ask(story, seat, (lf_msg_t){LF_MSG_FELLOWSHIP_UPDATE_REQUEST, .toggle = {true}});
    ask_about(story, seat, LF_MSG_FELLOWSHIP_RECRUIT, other);
    answer(story, other);
}

static void change_fellowship(lf_story_t *story, lf_seat_t *seat, lf_seat_t *other)
{
    static const lf_msg_type_t types[] = {LF_MSG_FELLOWSHIP_DISMISS,
                                          LF_MSG_FELLOWSHIP_ASSIGN_LEADER,
                                          LF_MSG_FELLOWSHIP_SET_OPEN, LF_MSG_FELLOWSHIP_QUIT};
    const uint32_t which = below(story, LF_COUNT(types));
    if (seat->model.fellowship.members.count < 2)
        recruit(story, seat, other);
    else if (which < 2)
        ask_about(story, seat, types[which], other);
    else
        ask(story, seat, (lf_msg_t){types[which], .toggle = {below(story, 2)}});
}

static void change_allegiance(lf_story_t *story, lf_seat_t *seat, lf_seat_t *other)
{
    if (lf_allegiance_find(&seat->model.allegiance, other->player)) {
        ask_about(story, seat, LF_MSG_BREAK_ALLEGIANCE, other);
        return;
    }
    lf_story_summon_next_player(story, seat);
    lf_seat_stop(seat);
    ask_about(story, seat, LF_MSG_SWEAR_ALLEGIANCE, other);
    answer(story, other);
}

static void advance(lf_story_t *story, lf_seat_t *seat)
{
    lf_story_tell(story, seat, "@grantxp 60000");
    lf_seat_command(seat, "@grantxp 60000", NULL);
    const uint32_t xp = below(story, 2000);
    ask(story, seat,
        below(story, 2)
            ? (lf_msg_t){LF_MSG_RAISE_ATTRIBUTE, .raise = {1 + below(story, LF_ATTRIBUTES), xp}}
            : (lf_msg_t){LF_MSG_RAISE_VITAL, .raise = {1 + 2 * below(story, LF_VITALS), xp}});
}

void lf_story_draw_company(lf_story_t *story, lf_seat_t *seat)
{
    lf_seat_t *other = &story->lab->seats[seat->client % story->lab->seat_count];
    const uint32_t which = other == seat ? 0 : below(story, 5);
    if (which == 0)
        advance(story, seat);
    else
        (which % 2 ? change_fellowship : change_allegiance)(story, seat, other);
}
