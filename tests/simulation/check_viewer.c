// A viewer sees a body only where physics has put it. Each jump is shown once, as physics answered
// it, and no pose crosses one. Every position is valid, and outdoors lies in its own cell.
#include "checker.h"

typedef struct placing {
    uint32_t op;
    bool committed;
    lf_position_t position;
} placing_t;

typedef struct notes {
    lf_map_t answers; // by op, until it is shown
    lf_map_t shown;   // by object
} notes_t;

static void check_position(lf_seat_t *seat, const Lf__Pose *pose)
{
    const lf_position_t position = lf_position_from(pose->position);
    LF_REQUIRE(seat, lf_position_is_valid(&position), "0x%08X is shown at an invalid position",
               pose->object);
    // The cell is that of the body's first sphere, which an upright body has above its origin.
    lf_position_t normal = position;
    LF_REQUIRE(seat,
               lf_cell_is_indoors(position.cell) ||
                   (lf_position_normalize(&normal) && normal.cell == position.cell),
               "0x%08X is outside its cell at %s", pose->object, lf_loc_format(&position).text);
}

static void see_placed(notes_t *notes, const Lf__Placed *placed)
{
    const placing_t answer = {placed->pose->op, placed->outcome == LF__PLACED__OUTCOME__COMMITTED,
                              lf_position_from(placed->pose->position)};
    free(lf_map_remove(&notes->answers, answer.op));
    lf_map_put(&notes->answers, answer.op, lf_copy(&answer, sizeof answer));
}

static void see_shown(notes_t *notes, lf_seat_t *seat, const Lf__Shown *shown)
{
    const Lf__Pose *pose = shown->pose;
    placing_t *answer = lf_map_remove(&notes->answers, pose->op);
    LF_REQUIRE(seat, answer, "op %u is shown twice, or before physics has answered", pose->op);
    free(lf_map_remove(&notes->shown, pose->object));
    lf_map_put(&notes->shown, pose->object, answer);

    const lf_position_t position = lf_position_from(pose->position);
    LF_REQUIRE(seat,
               answer->committed == (bool)shown->committed &&
                   lf_same_position(&answer->position, &position),
               "op %u is not shown as physics answered it", pose->op);
    check_position(seat, pose);
}

static void see_pose(const notes_t *notes, lf_seat_t *seat, const Lf__Pose *pose)
{
    const lf_scene_object_t *object = lf_scene_find(&seat->scene, pose->object);
    LF_REQUIRE(seat, object && object->shown, "0x%08X moves, but is not shown", pose->object);
    const placing_t *placing = lf_map_get(&notes->shown, pose->object);
    LF_REQUIRE(seat, placing->op == pose->op, "0x%08X was shown by op %u, but moves by op %u",
               pose->object, placing->op, pose->op);
    LF_REQUIRE(seat, pose->time_ns >= object->pose.time_ns, "0x%08X goes back in time",
               pose->object);
    check_position(seat, pose);
}

static void see(void *notes, lf_seat_t *seat, lf_post_t post, const lf_message_t *message)
{
    if (lf_as_placed(message))
        see_placed(notes, lf_as_placed(message));
    else if (lf_as_shown(message))
        see_shown(notes, seat, lf_as_shown(message));
    else if (post == LF_AT_VIEWER && lf_as_pose(message))
        see_pose(notes, seat, lf_as_pose(message));
}

static void free_notes(void *state)
{
    notes_t *notes = state;
    lf_map_free_with_values(&notes->answers);
    lf_map_free_with_values(&notes->shown);
}

const lf_checker_t lf_viewer_checker = {"viewer", sizeof(notes_t), see, .free = free_notes};
