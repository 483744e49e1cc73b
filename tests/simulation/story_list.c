// A story's player logs off to the character list, changes it, and enters again.
#include "checker.h"
#include "story_local.h"

#define PATIENCE_SECONDS 40.0 // for each answer
#define STEP_SECONDS 0.25

typedef bool condition_t(const lf_seat_t *seat);

static bool is_at_list(const lf_seat_t *seat)
{
    return seat->roster.is_open;
}

static bool is_answered(const lf_seat_t *seat)
{
    return !seat->awaits_verdict || !seat->roster.is_open;
}

static bool await(lf_seat_t *seat, condition_t *holds)
{
    lf_lab_t *lab = seat->lab;
    const double deadline = lf_lab_seconds(lab) + PATIENCE_SECONDS;
    while (!holds(seat) && !lab->breached && lf_lab_seconds(lab) < deadline)
        lf_lab_run(lab, STEP_SECONDS);
    lab->checker = "character list";
    if (!holds(seat))
        lf_breach(seat, "no answer has come in %.0f seconds", PATIENCE_SECONDS);
    return !lab->breached;
}

static bool ask(lf_seat_t *seat, Lf__CharacterRequest__Kind kind, uint32_t id,
                const lf_writer_t *creation)
{
    Lf__CharacterRequest request = {
        .has_kind = true, .kind = kind, .has_character = true, .character = id};
    if (creation) {
        request.has_creation = true;
        request.creation = (ProtobufCBinaryData){creation->size, creation->bytes};
    }
    seat->awaits_verdict = true;
    lf_send_character_request(LF_FROM_PILOT(seat), &request);
    return await(seat, is_answered);
}

static bool create_spare(lf_seat_t *seat)
{
    char *name = lf_format("Spare %u %zu", seat->client, seat->roster.characters.count);
    lf_writer_t bytes = {0};
    lf_msg_encode(
        &(lf_msg_t){LF_MSG_CHARACTER_CREATE, .character_create = lf_plain_character("", name)},
        &bytes);
    const bool is_done = ask(seat, LF__CHARACTER_REQUEST__KIND__CREATE, 0, &bytes);
    lf_writer_free(&bytes);
    free(name);
    return is_done;
}

// The server lists the characters anew after a deletion, and so shows which slot it has hit.
static bool delete_and_restore(lf_seat_t *seat, uint32_t id)
{
    if (!ask(seat, LF__CHARACTER_REQUEST__KIND__DELETE, id, NULL))
        return false;
    LF_ARRAY_EACH (const lf_listed_character_t, listed, &seat->roster.characters) {
        if (listed->is_deleted != (listed->id == id))
            lf_breach(seat, "a deletion of 0x%08X has %s %s", id,
                      listed->is_deleted ? "hit" : "missed", listed->name);
    }
    return ask(seat, LF__CHARACTER_REQUEST__KIND__RESTORE, id, NULL);
}

void lf_story_visit_list(lf_story_t *story, lf_seat_t *seat)
{
    lf_story_tell(story, seat, "log off to the list");
    seat->stage = LF_SEAT_LEAVING;
    lf_send_leave_world(LF_FROM_PILOT(seat), &(Lf__LeaveWorld){0});
    if (!await(seat, is_at_list) || !create_spare(seat))
        return;
    const size_t drawn = lf_random_below(&story->random, (uint32_t)seat->roster.characters.count);
    if (!delete_and_restore(seat, seat->roster.characters.items[drawn].id))
        return;
    lf_story_tell(story, seat, "enter again");
    seat->stage = LF_SEAT_IN;
    seat->lab->counts.covered[LF_COVERED_LIST]++;
    if (ask(seat, LF__CHARACTER_REQUEST__KIND__ENTER, seat->player, NULL))
        LF_REQUIRE(seat, !seat->roster.is_open, "it may not enter again");
}
