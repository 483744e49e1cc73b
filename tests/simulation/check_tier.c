// Whatever is shown has collision under it, and the player is never dropped. In the end a client
// holds the landblocks round its player, and no others.
#include "checker.h"
#include "placement/tier.h"

typedef struct notes {
    bool leaving; // from the LogOff, which placement sends by itself for a login that it must fail
} notes_t;

static bool viewer_holds(const lf_seat_t *seat, uint32_t landblock)
{
    LF_ARRAY_EACH (const lf_scene_landblock_t, held, &seat->scene.landblocks) {
        if (held->id == landblock)
            return true;
    }
    return false;
}

static void see(void *state, lf_seat_t *seat, lf_post_t post, const lf_message_t *message)
{
    notes_t *notes = state;
    if (post == LF_AT_SESSION &&
        (lf_as_log_off(message) || lf_as_leave_world(message) || lf_precedes_stay(message)))
        notes->leaving = !lf_precedes_stay(message);
    const Lf__InstallLandblock *install = lf_as_install_landblock(message);
    const Lf__RemoveLandblock *removal = lf_as_remove_landblock(message);
    LF_REQUIRE(seat, !install || !lf_map_get(&seat->installed, install->landblock),
               "0x%04X is installed twice", install->landblock);
    LF_REQUIRE(seat, !removal || lf_map_get(&seat->installed, removal->landblock),
               "0x%04X is removed, but not installed", removal->landblock);
}

static void when_idle(void *state, lf_seat_t *seat)
{
    const notes_t *notes = state;
    const lf_scene_t *scene = &seat->scene;
    if (notes->leaving)
        return; // A viewer keeps the last of a world that is being left.
    LF_ARRAY_EACH (const lf_scene_landblock_t, held, &scene->landblocks) {
        LF_REQUIRE(seat, lf_map_get(&seat->installed, held->id),
                   "the viewer holds 0x%04X, and physics does not", held->id);
    }
    LF_MAP_EACH (const lf_scene_object_t, object, &scene->objects) {
        const uint32_t cell = object->pose.position.cell;
        LF_REQUIRE(seat, !object->shown || viewer_holds(seat, lf_cell_landblock(cell)),
                   "0x%08X is shown in 0x%08X, which is not loaded", object->id, cell);
    }
    const lf_scene_object_t *player = lf_scene_player(scene);
    LF_REQUIRE(seat, !player || player->shown || scene->waiting.reason != LF__WAITING__FOR__NOTHING,
               "the player is nowhere, and waits for nothing");
}

static void check_tier_round(lf_seat_t *seat, const lf_pose_t *pose)
{
    const uint16_t centre = lf_cell_landblock(pose->position.cell);
    const int wanted = pose->flags & LF__POSE__FLAG__IN_DUNGEON ? 0 : LF_TIER_RADIUS;
    uint32_t kept = 0;
    for (int east = -LF_TIER_KEEP_RADIUS; east <= LF_TIER_KEEP_RADIUS; east++) {
        for (int north = -LF_TIER_KEEP_RADIUS; north <= LF_TIER_KEEP_RADIUS; north++) {
            const int x = lf_landblock_x(centre) + east;
            const int y = lf_landblock_y(centre) + north;
            if (!lf_landblock_on_map(x, y))
                continue;
            const bool held = lf_map_get(&seat->installed, lf_landblock_id(x, y)) != NULL;
            LF_REQUIRE(seat, held || abs(east) > wanted || abs(north) > wanted,
                       "0x%04X is missing from the tier", lf_landblock_id(x, y));
            kept += held;
        }
    }
    LF_REQUIRE(seat, kept == seat->installed.count, "%u landblocks are held outside the tier",
               seat->installed.count - kept);
}

static void at_end(LF_UNUSED void *notes, lf_seat_t *seat)
{
    uint32_t installed = 0;
    LF_EACH_SEAT (other, seat->lab)
        installed += other->installed.count;
    const uint32_t referenced = lf_pipeline_ledger(&seat->lab->pipeline).landblocks;
    LF_REQUIRE(seat, referenced == installed, "%u landblocks are referenced, and %u installed",
               referenced, installed);

    if (seat->stage != LF_SEAT_IN)
        LF_REQUIRE(seat, !seat->installed.count, "it has left, but holds landblocks");
    else if (lf_scene_is_playing(&seat->scene))
        check_tier_round(seat, &lf_scene_player(&seat->scene)->pose);
}

const lf_checker_t lf_tier_checker = {"tier", sizeof(notes_t), see, when_idle, .at_end = at_end};
