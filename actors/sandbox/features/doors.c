// Doors. A use opens or shuts one, unless it is locked or still swinging. It lets bodies through
// from the start of the opening swing to the end of the closing one, and shuts by itself after 30
// s.
#include "sandbox/content/fixtures.h"
#include "sandbox/core/broadcast.h"
#include "sandbox/core/commands.h"
#include "sandbox/core/use.h"
#include "sandbox/core/world.h"

#define OPEN_NS (30 * LF_SECOND)

enum {
    DOOR_STATE = LF_STATE_HAS_BSP | LF_STATE_REPORT_COLLISIONS,
};

typedef struct door {
    lf_sb_entity_t entity;
    lf_sb_lock_t lock;
    bool open; // or opening
    lf_timer_t swing_timer, reset_timer;
} door_t;

static const lf_sb_kind_t door_kind;

static void set_passable(door_t *door, bool passable)
{
    lf_sb_broadcast_state(&door->entity, passable ? DOOR_STATE | LF_STATE_ETHEREAL : DOOR_STATE);
}

static void on_swing_over(void *context, LF_UNUSED uint32_t client)
{
    door_t *door = context;
    if (!door->open)
        set_passable(door, false);
}

// No time at all, for a door that has no animation.
static uint64_t swing_ns(const door_t *door, uint32_t from, uint32_t to)
{
    const lf_shape_t *shape = lf_sb_entity_model(&door->entity)->shape;
    const lf_motion_t *link =
        shape ? lf_motion_table_link(&shape->table, LF_STYLE_NON_COMBAT, (lf_request_t){from, 1},
                                     (lf_request_t){to, 1})
              : NULL;
    float seconds = 0;
    for (size_t i = 0; link && i < link->clip_count; i++) {
        const lf_clip_t *clip = &link->clips[i];
        if (clip->rate != 0)
            seconds += (float)(clip->high - clip->low + 1) / fabsf(clip->rate);
    }
    return lf_duration(seconds);
}

static void swing(door_t *door)
{
    const uint32_t from = door->open ? LF_COMMAND_ON : LF_COMMAND_OFF;
    const uint32_t to = door->open ? LF_COMMAND_OFF : LF_COMMAND_ON;
    door->open = !door->open;
    lf_timer_after(&door->swing_timer, swing_ns(door, from, to));

    const lf_wire_movement_t movement = lf_sb_plain_movement(to);
    lf_sb_broadcast_motion(&door->entity, &movement, false);
    if (door->open)
        set_passable(door, true);
}

static void on_left_open(void *context, LF_UNUSED uint32_t client)
{
    door_t *door = context;
    if (door->open)
        swing(door);
}

static bool is_behind(const lf_sb_entity_t *door, const lf_sb_entity_t *user)
{
    const lf_vec3_t front = lf_quat_rotate(door->position.rotation, lf_vec3(0, 1, 0));
    return lf_vec3_dot(front, lf_position_delta(&door->position, &user->position)) < 0;
}

static void try_door(door_t *door, const lf_sb_player_t *player)
{
    if (lf_timer_is_set(&door->swing_timer))
        return;
    if (door->lock == LF_SB_BARRED ||
        (door->lock == LF_SB_LOCKED && !is_behind(&door->entity, &player->entity))) {
        lf_sb_send_warning(player->connection, "The door is locked!");
        lf_sb_broadcast_sound(&door->entity, LF_SOUND_LOCKED);
    } else {
        swing(door);
        lf_timer_after(&door->reset_timer, OPEN_NS);
    }
}

static void use(lf_sb_entity_t *entity, lf_sb_player_t *player)
{
    try_door((door_t *)entity, player);
    lf_sb_use_finish(player);
}

static lf_sb_entity_t *create(lf_sandbox_t *sandbox, const lf_sb_template_t *template,
                              LF_UNUSED uint32_t count, const lf_position_t *position)
{
    door_t *door = lf_alloc(sizeof *door);
    door->entity = lf_sb_entity_make(sandbox, &door_kind, template, LF_SB_STATIC_ID);
    door->entity.state = DOOR_STATE;
    door->entity.position = *position;
    door->entity.movement = lf_sb_plain_movement(LF_COMMAND_OFF);
    door->lock = ((const lf_sb_door_template_t *)template)->lock;
    door->swing_timer = lf_timer(sandbox->actor, on_swing_over, door, 0);
    door->reset_timer = lf_timer(sandbox->actor, on_left_open, door, 0);
    lf_sb_world_add(&door->entity);
    return &door->entity;
}

static void release(lf_sb_entity_t *entity)
{
    door_t *door = (door_t *)entity;
    lf_timer_cancel(&door->swing_timer);
    lf_timer_cancel(&door->reset_timer);
}

static const lf_sb_kind_t door_kind = {
    .sent_class_id = 3,
    .item_type = LF_ITEM_TYPE_MISC,
    .description_flags = LF_DESCRIPTION_STUCK | LF_DESCRIPTION_DOOR,
    .use_radius = 2.0f,
    .blocks_creatures = true,
    .templates = &lf_sb_door_templates,
    .create = create,
    .use = use,
    .release = release,
};

// ---- Commands

static void add(lf_sb_player_t *player, uint32_t class_id, const lf_position_t *position)
{
    if (!lf_sb_world_create(player->entity.sandbox, class_id, 1, position))
        lf_sb_send_chat(player->connection, LF_CHAT_SYSTEM, "The world holds at most %d objects.",
                        LF_SANDBOX_MAX_OBJECTS);
}

static void add_unlocked(lf_sb_player_t *player, const lf_position_t *position,
                         LF_UNUSED const lf_loc_t *typed)
{
    add(player, LF_SB_CLASS_DOOR, position);
}

static void add_barred(lf_sb_player_t *player, const lf_position_t *position,
                       LF_UNUSED const lf_loc_t *typed)
{
    add(player, LF_SB_CLASS_BARRED_DOOR, position);
}

static lf_sb_result_t run_door(lf_sb_player_t *player, const char *arguments)
{
    return lf_sb_commands_at_place(player, arguments, add_unlocked);
}

static lf_sb_result_t run_locked_door(lf_sb_player_t *player, const char *arguments)
{
    return lf_sb_commands_at_place(player, arguments, add_barred);
}

static const lf_sb_command_t commands[] = {
    {"door LOC", run_door},
    {"lockeddoor LOC", run_locked_door},
};

static const lf_sb_kind_t *const kinds[] = {&door_kind};

const lf_sb_feature_t lf_sb_doors_feature = {
    .commands = LF_SB_ALL(commands),
    .kinds = LF_SB_ALL(kinds),
};
