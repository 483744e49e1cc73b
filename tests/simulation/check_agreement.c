// In the end client and server agree: on where the player is, and on every object that the server
// believes the client to see. What it has deleted there is gone.
#include "checker.h"

#define EXACT_METRES 0.01f

// A creature that wanders is shown by dead reckoning, so it is never exactly in place.
#define LAG_METRES 0.5f

// The most that the excuses allow. A placement searches 4 m round its position.
#define ASIDE_METRES 1.5f
#define SLIDE_METRES 4.5f

// What physics was last asked to do with an object, and what came of it.
typedef struct placing {
    lf_position_t asked, found;
    Lf__Placed__Outcome outcome;
} placing_t;

typedef struct notes {
    lf_map_t placings; // by object
} notes_t;

static void see(void *state, LF_UNUSED lf_seat_t *seat, LF_UNUSED lf_post_t post,
                const lf_message_t *message)
{
    notes_t *notes = state;
    const Lf__SetPosition *order = lf_as_set_position(message);
    const Lf__Placed *placed = lf_as_placed(message);
    if (order) {
        const placing_t placing = {.asked = lf_position_from(order->position),
                                   .outcome = LF__PLACED__OUTCOME__NOT_LOADED};
        free(lf_map_remove(&notes->placings, order->object));
        lf_map_put(&notes->placings, order->object, lf_copy(&placing, sizeof placing));
    } else if (placed) {
        placing_t *placing = lf_map_get(&notes->placings, placed->pose->object);
        placing->found = lf_position_from(placed->pose->position);
        placing->outcome = placed->outcome;
    }
}

// Physics' answer, if it was last asked for exactly the place that the server has; or NULL.
static const placing_t *placing_at(const notes_t *notes, const lf_sandbox_view_t *view)
{
    const placing_t *placing = lf_map_get(&notes->placings, view->id);
    return placing && lf_position_distance(&placing->asked, &view->position) <= EXACT_METRES
               ? placing
               : NULL;
}

// It was slid clear of something as it was placed, and has stayed within `drift_metres` of there.
static bool was_slid_clear(const placing_t *placing, const lf_position_t *shown, float drift_metres)
{
    return placing && placing->outcome == LF__PLACED__OUTCOME__COMMITTED &&
           lf_position_distance(&placing->found, shown) <= drift_metres &&
           lf_level_distance(&placing->asked, shown) <= SLIDE_METRES;
}

static void compare(const notes_t *notes, lf_seat_t *seat, const lf_sandbox_view_t *view)
{
    const lf_scene_object_t *object = lf_scene_find(&seat->scene, view->id);
    LF_REQUIRE(seat, object, "%s 0x%08X is not known", view->name, view->id);
    LF_REQUIRE(seat, object->traits.state == view->state, "%s 0x%08X has the state 0x%X, not 0x%X",
               view->name, view->id, object->traits.state, view->state);
    const bool is_remote = view->id != seat->player;
    const placing_t *placing = is_remote ? placing_at(notes, view) : NULL;
    if (placing && placing->outcome == LF__PLACED__OUTCOME__NO_ROOM) {
        lf_excuse(seat, LF_EXCUSED_NO_ROOM);
        return;
    }
    LF_REQUIRE(seat, object->shown, "%s 0x%08X is not shown at %s", view->name, view->id,
               lf_loc_format(&view->position).text);

    const bool walks = is_remote && object->traits.item_type & LF_ITEM_TYPE_CREATURE;
    const float apart = lf_position_distance(&object->pose.position, &view->position);
    const float drift_metres = walks && !view->is_player ? LAG_METRES : EXACT_METRES;
    if (apart <= drift_metres)
        return;
    if (was_slid_clear(placing, &object->pose.position, drift_metres))
        lf_excuse(seat, LF_EXCUSED_SLID);
    else if (walks && apart <= ASIDE_METRES)
        lf_excuse(seat, view->is_player ? LF_EXCUSED_PLAYER_ASIDE : LF_EXCUSED_CREATURE_ASIDE);
    else
        lf_breach(seat, "%s 0x%08X is %.2f m from the server's %s, at %s", view->name, view->id,
                  apart, lf_loc_format(&view->position).text,
                  lf_loc_format(&object->pose.position).text);
}

static void at_end(void *state, lf_seat_t *seat)
{
    const notes_t *notes = state;
    const lf_sandbox_t *sandbox = seat->lab->sandbox;
    LF_REQUIRE(seat, seat->stage != LF_SEAT_LEAVING, "its log-off never ends");
    if (seat->stage != LF_SEAT_IN)
        return;
    lf_sandbox_view_t view;
    LF_REQUIRE(seat, lf_scene_is_playing(&seat->scene), "it never comes to play");
    LF_REQUIRE(seat, lf_sandbox_view(sandbox, seat->player, &view) && !view.in_portal_space,
               "it plays, but the server still awaits it");
    compare(notes, seat, &view);
    LF_REQUIRE(seat, lf_scene_player(&seat->scene)->pose.flags & LF__POSE__FLAG__AT_REST,
               "the player never comes to rest at %s", lf_loc_format(&view.position).text);

    for (uint32_t cursor = 0; lf_sandbox_view_next(sandbox, &cursor, &view);) {
        if (lf_sandbox_sees(sandbox, seat->player, view.id))
            compare(notes, seat, &view);
    }
    LF_MAP_EACH (const lf_scene_object_t, object, &seat->scene.objects) {
        LF_REQUIRE(seat, !lf_map_get(&seat->deleted, object->id), "%s 0x%08X has been deleted",
                   lf_game_model_name(&seat->model, object->id), object->id);
    }
}

static void free_notes(void *notes)
{
    lf_map_free_with_values(&((notes_t *)notes)->placings);
}

const lf_checker_t lf_agreement_checker = {"agreement", sizeof(notes_t), see, .at_end = at_end,
                                           .free = free_notes};
