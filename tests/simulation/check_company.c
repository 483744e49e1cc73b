// A client's model agrees with the server on the player's fellowship, allegiance and experience.
//
// As in check_model.c, each change is copied and followed by a marker. A server tells only part of
// an allegiance unasked, so its roster and a second marker follow.
#include "checker.h"

#define UNASKED "what came unasked"
#define ROSTER "the roster"

typedef struct notes {
    lf_sandbox_company_view_t server;
    bool is_marked;
} notes_t;

static void compare_unasked(lf_seat_t *seat, const lf_sandbox_company_view_t *server)
{
    const lf_game_model_t *model = &seat->model;
    LF_REQUIRE(seat,
               model->experience.total == server->total_xp &&
                   model->experience.unspent == server->unspent_xp &&
                   (uint32_t)model->experience.credits == server->credits &&
                   model->character.level == server->level,
               "its experience, credits or level are not the server's");

    const lf_fellowship_t *fellowship = &model->fellowship;
    LF_REQUIRE(seat, fellowship->members.count == server->fellow_count,
               "it has %zu fellows, not %u", fellowship->members.count, server->fellow_count);
    for (uint32_t i = 0; i < server->fellow_count; i++)
        LF_REQUIRE(seat, lf_fellowship_find(fellowship, server->fellows[i]),
                   "it lacks the fellow 0x%08X", server->fellows[i]);
    LF_REQUIRE(seat, fellowship->leader == server->leader && fellowship->open == server->is_open,
               "its fellowship's leader or openness is not the server's");
    LF_REQUIRE(seat, !model->allegiance.room == !server->monarch,
               "it is wrong about having an allegiance's room");

    seat->lab->counts.covered[LF_COVERED_RAISE] += server->unspent_xp < server->total_xp;
    seat->lab->counts.covered[LF_COVERED_FELLOW] += server->fellow_count > 1;
}

static void compare_roster(lf_seat_t *seat, const lf_sandbox_company_view_t *server)
{
    const lf_allegiance_t *allegiance = &seat->model.allegiance;
    uint32_t monarch = 0, patron = 0, vassals = 0;
    LF_ARRAY_EACH (const lf_ally_t, ally, &allegiance->allies) {
        monarch = ally->is_monarch ? ally->id : monarch;
        patron = ally->is_patron ? ally->id : patron;
        vassals += ally->is_vassal;
    }
    LF_REQUIRE(seat,
               monarch == server->monarch && patron == server->patron &&
                   vassals == server->vassal_count && allegiance->rank == server->rank,
               "its monarch, patron, vassals or rank are not the server's");
    seat->lab->counts.covered[LF_COVERED_OATH] += patron != 0;
}

static void see(void *state, lf_seat_t *seat, lf_post_t post, const lf_message_t *message)
{
    notes_t *notes = state;
    const Lf__Notice *notice = post == LF_AT_VIEWER ? lf_as_notice(message) : NULL;
    if (post == LF_AT_VIEWER && lf_ends_stay(message))
        *notes = (notes_t){0};
    lf_msg_t marker;
    if (!notice || !notes->is_marked ||
        lf_msg_decode(LF_FROM_SERVER, notice->message.data, notice->message.len,
                      &seat->lab->scratch, &marker, NULL) != LF_OK ||
        marker.type != LF_MSG_POPUP_STRING)
        return;
    notes->is_marked = strcmp(marker.text.text, ROSTER) != 0;
    (notes->is_marked ? compare_unasked : compare_roster)(seat, &notes->server);
}

static void when_idle(void *state, lf_seat_t *seat)
{
    notes_t *notes = state;
    lf_sandbox_t *sandbox = seat->lab->sandbox;
    lf_sandbox_company_view_t server;
    if (seat->stage != LF_SEAT_IN || !seat->scene.player_id || notes->is_marked ||
        !lf_sandbox_view_company(sandbox, seat->player, &server) ||
        memcmp(&server, &notes->server, sizeof server) == 0)
        return;
    const bool concerns_roster = server.monarch || notes->server.monarch;
    *notes = (notes_t){server, true};
    lf_sandbox_send(sandbox, seat->player, &(lf_msg_t){LF_MSG_POPUP_STRING, .text = {UNASKED}});
    if (concerns_roster)
        lf_sandbox_send_roster(sandbox, seat->player);
    lf_sandbox_send(sandbox, seat->player, &(lf_msg_t){LF_MSG_POPUP_STRING, .text = {ROSTER}});
}

static void at_end(void *state, lf_seat_t *seat)
{
    const notes_t *notes = state;
    LF_REQUIRE(seat, seat->stage != LF_SEAT_IN || !notes->is_marked,
               "the server's last change never reaches it");
}

const lf_checker_t lf_company_checker = {"company", sizeof(notes_t), see, when_idle,
                                         .at_end = at_end};
