// A client keeps every object that the server would not send again, and in the end no ghost: an
// object that the server has forgotten, and has since deleted or moved without a word.
#include "checker.h"

#define EXACT_METRES 0.01f
#define MOVED_METRES 1.5f

static void check_no_ghost(lf_seat_t *seat, const lf_scene_object_t *object)
{
    const lf_sandbox_t *sandbox = seat->lab->sandbox;
    if (object->id == seat->player || object->id >= LF_FIRST_INJECTED_ID || !object->shown ||
        lf_sandbox_remembers(sandbox, seat->player, object->id))
        return;
    lf_sandbox_view_t view;
    LF_REQUIRE(seat,
               lf_sandbox_view(sandbox, object->id, &view) &&
                   lf_position_distance(&view.position, &object->pose.position) <= MOVED_METRES,
               "%s 0x%08X is a ghost at %s", lf_game_model_name(&seat->model, object->id),
               object->id, lf_loc_format(&object->pose.position).text);
    if (lf_position_distance(&view.position, &object->pose.position) > EXACT_METRES)
        lf_excuse(seat, LF_EXCUSED_FORGOTTEN_ASIDE);
}

static void at_end(LF_UNUSED void *notes, lf_seat_t *seat)
{
    if (seat->stage != LF_SEAT_IN)
        return;
    const lf_sandbox_t *sandbox = seat->lab->sandbox;
    lf_sandbox_view_t view;
    for (uint32_t cursor = 0; lf_sandbox_view_next(sandbox, &cursor, &view);) {
        LF_REQUIRE(seat,
                   !lf_sandbox_remembers(sandbox, seat->player, view.id) ||
                       lf_scene_find(&seat->scene, view.id),
                   "%s 0x%08X is missing, and the server will not send it", view.name, view.id);
    }
    LF_MAP_EACH (const lf_scene_object_t, object, &seat->scene.objects)
        check_no_ghost(seat, object);
}

const lf_checker_t lf_view_checker = {"view", .at_end = at_end};
