// In the end client and server agree: on where the player is, and on every object that the server
// believes the client to see. What it has deleted there is gone.
#include "checker.h"

#define EXACT_METRES 0.01f
// The server's bodies pass through players, and ours do not, so another's may stand aside.
#define ASIDE_METRES 1.5f

// What physics was last asked to do with an object, and what came of it.
typedef struct placing {
    lf_position_t asked, found;
    bool crowded_out;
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
        const placing_t placing = {.asked = lf_position_from(order->position)};
        free(lf_map_remove(&notes->placings, order->object));
        lf_map_put(&notes->placings, order->object, lf_copy(&placing, sizeof placing));
    } else if (placed) {
        placing_t *placing = lf_map_get(&notes->placings, placed->pose->object);
        placing->found = lf_position_from(placed->pose->position);
        placing->crowded_out = placed->outcome == LF__PLACED__OUTCOME__NO_ROOM;
    }
}

// It was put exactly where the server has it, was slid clear of something, and has stayed there.
static bool was_slid_clear(const placing_t *placing, const lf_position_t *server,
                           const lf_position_t *shown)
{
    return placing && lf_position_distance(&placing->asked, server) <= EXACT_METRES &&
           lf_position_distance(&placing->found, shown) <= EXACT_METRES;
}

static void compare(const notes_t *notes, lf_seat_t *seat, const lf_sandbox_view_t *view)
{
    const lf_scene_object_t *object = lf_scene_find(&seat->scene, view->id);
    const bool is_own = view->id == seat->player;
    LF_REQUIRE(seat, object, "%s 0x%08X is not known", view->name, view->id);
    LF_REQUIRE(seat, object->traits.state == view->state, "%s 0x%08X has the state 0x%X, not 0x%X",
               view->name, view->id, object->traits.state, view->state);
    const placing_t *placing = is_own ? NULL : lf_map_get(&notes->placings, view->id);
    if (placing && placing->crowded_out)
        return;
    LF_REQUIRE(seat, object->shown, "%s 0x%08X is not shown at %s", view->name, view->id,
               lf_loc_format(&view->position).text);
    if (was_slid_clear(placing, &view->position, &object->pose.position))
        return;
    const float apart = lf_position_distance(&object->pose.position, &view->position);
    LF_REQUIRE(seat, apart <= (is_own ? EXACT_METRES : ASIDE_METRES),
               "%s 0x%08X is %.2f m from the server's %s, at %s", view->name, view->id, apart,
               lf_loc_format(&view->position).text, lf_loc_format(&object->pose.position).text);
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
                   object->name, object->id);
    }
}

static void free_notes(void *notes)
{
    lf_map_free_with_values(&((notes_t *)notes)->placings);
}

const lf_checker_t lf_agreement_checker = {"agreement", sizeof(notes_t), see, .at_end = at_end,
                                           .free = free_notes};
