// A viewer that comes late, against one that placement has served from the start. All that the late
// one gets has been through a frame and the gate.
#include "support/test.h"

#include "attach/gate.h"
#include "demo/open.h"
#include "model/character_roster.h"
#include "model/snapshot.h"
#include "pipeline.h"

#define SCRIPT                                                                                     \
    "local function try(f, ...) pcall(f, ...) bot.wait(1) end\n"                                   \
    "bot.set_option('ignore_fellowships', false)\n"                                                \
    "bot.on('question', function(q) bot.wait(2) bot.answer(q, true) end)\n"                        \
    "if bot.client == 2 then while true do\n"                                                      \
    "  try(bot.offer, 'Pyreal', 1) try(bot.jump) try(bot.recruit, 'Tester1')\n"                    \
    "  try(bot.create_fellowship, 'Band') end end\n"                                               \
    "while true do local home = bot.loc()\n"                                                       \
    "  try(bot.cast, 1349) try(bot.set_shortcut, 1, 'Training Wand')\n"                            \
    "  try(bot.add_to_spell_bar, 1, 1349) try(bot.swear, 'Tester2') try(bot.allegiance)\n"         \
    "  try(bot.trade, 'Tester2') try(bot.offer, 'Pyreal', 2) bot.wait(3) try(bot.close_trade)\n"   \
    "  try(bot.command, '@vendor') try(bot.shop, 'Trader') try(bot.buy, 'Bread')\n"                \
    "  try(bot.command, '@monster 1') try(bot.attack, 'Gnawer')\n"                                 \
    "  try(function() bot.open(bot.corpse()) bot.wait(2) bot.pick_up(bot.contents()[1]) end)\n"    \
    "  try(bot.command, '@teleloc 0xA9B40025 [100 100 94.005]') try(bot.run, 2)\n"                 \
    "  try(bot.command, '@teleloc 0xADB40025 [100 100 94.005]') bot.wait(3)\n"                     \
    "  try(bot.command, '@teleloc ' .. home) bot.wait(3) end\n"

typedef struct viewer {
    lf_scene_t scene;
    lf_game_model_t model;
    lf_character_roster_t roster;
    lf_pack_order_t order;
    lf_wardrobe_t wardrobe;
    lf_arena_t scratch, arena;
    lf_gate_t gate;
    uint64_t landblocks; // the sum of their ids' squares
    bool is_out;
    uint32_t stays;
    lf_writer_t snapshot; // the last
} viewer_t;

typedef struct run {
    lf_pipeline_t pipeline;
    viewer_t early, late;
} run_t;

static void on_notice(void *context, const lf_msg_t *message)
{
    viewer_t *viewer = context;
    lf_pack_order_hear(&viewer->order, &viewer->model, message);
}

static bool view(void *state, const lf_message_t *message)
{
    viewer_t *self = state;
    const Lf__LandblockHeld *held = lf_as_landblock_held(message);
    const Lf__LandblockReleased *released = lf_as_landblock_released(message);
    if (lf_as_entering(message)) {
        self->landblocks = self->is_out = 0;
        self->stays++;
    }
    self->is_out |= lf_as_disconnected(message) != NULL;
    if (held)
        self->landblocks += (uint64_t)held->landblock * held->landblock;
    else if (released)
        self->landblocks -= (uint64_t)released->landblock * released->landblock;
    else
        lf_scene_receive(&self->scene, message);
    if (lf_as_forgotten(message))
        lf_pack_order_forget(&self->order, lf_as_forgotten(message)->object);
    lf_game_model_receive(&self->model, message, lf_actor_now(self->scene.actor));
    lf_character_roster_receive(&self->roster, message);
    return true;
}

static bool view_early(void *state, const lf_message_t *message)
{
    const viewer_t *self = state;
    if (lf_as_landblock_held(message))
        lf_handle_release(self->scene.actor, lf_as_landblock_held(message)->handle);
    return view(state, message);
}

static bool view_late(void *state, const lf_message_t *sent)
{
    viewer_t *self = state;
    if (lf_as_watched(sent) || lf_as_pose_credit(sent))
        return true;
    lf_writer_t frame = {0};
    lf_frame_append(&frame, sent->type, sent->body);
    lf_reader_t reader = lf_reader(frame.bytes, frame.size);
    lf_message_t message;
    assert_true(lf_frame_take(&reader, &self->arena, &message));
    const char *why = lf_gate_check(&self->gate, &message);
    if (why)
        fail_msg("the gate has stopped %s: %s", lf_message_name(sent), why);
    const Lf__Snapshot *snapshot = lf_as_snapshot(&message);
    if (snapshot) {
        assert_true(lf_snapshot_read_model(&self->model, snapshot->model));
        assert_true(lf_snapshot_read_pack_order(&self->order, snapshot->pack_order));
        self->snapshot.size = 0;
        lf_write_bytes(&self->snapshot, snapshot->model.data, snapshot->model.len);
    }
    view(self, &message);
    lf_arena_reset(&self->arena);
    lf_writer_free(&frame);
    return true;
}

static void forget(void *state)
{
    viewer_t *self = state;
    lf_scene_clear(&self->scene);
    lf_game_model_clear(&self->model);
    lf_character_roster_clear(&self->roster);
    lf_pack_order_free(&self->order);
    lf_gate_free(&self->gate);
    lf_arena_free(&self->scratch);
    lf_arena_free(&self->arena);
    lf_writer_free(&self->snapshot);
}

static void install(viewer_t *self, lf_actor_t *actor, const lf_behaviour_t *behaviour)
{
    *self = (viewer_t){.scene = {.actor = actor, .wardrobe = &self->wardrobe},
                       .model = {&self->scene, &self->scratch, on_notice, self}};
    lf_actor_become(actor, behaviour, self);
}

// ---- Comparing

#define SAME(member) assert_int_equal(a->member, b->member)
#define SAME_BYTES(member) assert_memory_equal(&a->member, &b->member, sizeof a->member)

static void compare_places(const lf_scene_object_t *a, const lf_scene_object_t *b)
{
    assert_non_null(b);
    SAME(shown), SAME(parent), SAME(parent_location), SAME(admits), SAME(appearance.size);
    SAME(traits.setup), SAME(traits.state), SAME(traits.motion_table), SAME(traits.sound_table);
    SAME_BYTES(traits.scale);
    if (a->appearance.size)
        assert_memory_equal(a->appearance.bytes, b->appearance.bytes, a->appearance.size);
    if (!a->shown) // Placement drops the poses that a viewer has not had when it withdraws a body.
        return;
    SAME(pose.time_ns), SAME(pose.flags), SAME(pose.animation);
    SAME_BYTES(pose.position), SAME_BYTES(pose.frame);
}

static void compare_objects(const lf_game_object_t *a, const lf_game_object_t *b)
{
    assert_non_null(b);
    assert_string_equal(a->name, b->name);
    SAME(kind), SAME(stack_size), SAME(holder), SAME(location), SAME(icon), SAME(value);
}

// Their bytes compare every field that a snapshot has, and the rest does not rely on those.
static void compare_models(const lf_game_model_t *a, const lf_game_model_t *b)
{
    SAME(objects.player_id), SAME(objects.by_id.count), SAME(inventory.items.count);
    LF_MAP_EACH (const lf_game_object_t, object, &a->objects.by_id)
        compare_objects(object, lf_game_model_find(b, object->id));
    assert_int_equal(lf_inventory_room(&a->inventory), lf_inventory_room(&b->inventory));
    SAME(properties.bytes), SAME(character.spells.count), SAME(character.enchantments.count);
    SAME_BYTES(character.vitals), SAME_BYTES(experience.spent), SAME(character.options);
    for (size_t i = 0; i < a->character.enchantments.count; i++)
        SAME(character.enchantments.items[i].ends_ns);
    SAME(container.id), SAME(shop.stock.count), SAME(trade.theirs.items.count);
    SAME(fellowship.members.count), SAME(allegiance.allies.count), SAME(shortcuts.slots[0].item);

    lf_writer_t first = {0}, second = {0};
    lf_snapshot_write_model(a, &first);
    lf_snapshot_write_model(b, &second);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.bytes, second.bytes, first.size);
    lf_writer_free(&first);
    lf_writer_free(&second);
}

static void compare(const viewer_t *a, const viewer_t *b)
{
    if (!a->stays || a->is_out) {
        assert_true(b->is_out);
        return;
    }
    SAME(is_out), SAME(landblocks), SAME(scene.player_id), SAME(scene.objects.count);
    SAME(scene.waiting.reason), SAME(roster.characters.count), SAME(order.items.count);
    assert_true(fabs(lf_scene_server_seconds(&a->scene) - lf_scene_server_seconds(&b->scene)) <
                1e-3);
    for (size_t i = 0; i < a->order.items.count; i++)
        SAME(order.items.items[i].id), SAME(order.items.items[i].container);
    LF_MAP_EACH (const lf_scene_object_t, object, &a->scene.objects)
        compare_places(object, lf_scene_find(&b->scene, object->id));
    compare_models(&a->model, &b->model);
}

// ---- The run

static const lf_behaviour_t early = {.receive = view_early, .stop = forget};
static const lf_behaviour_t late = {.receive = view_late, .stop = forget};

static bool ignore(LF_UNUSED void *state, LF_UNUSED const lf_message_t *message)
{
    return true;
}

static void begin(run_t *run, const lf_dat_t *dat, uint64_t seed)
{
    static const lf_behaviour_t deaf = {.receive = ignore};
    const lf_pipeline_config_t config = {
        .dat = dat,
        .simulated = true,
        .seed = seed,
        .callers = LF_CALLERS_RENDER | LF_CALLERS_RELAY,
        .sandbox = {.demo_world = true},
        .session = {.account = "tester%d",
                    .password = "lab",
                    .faults.outage = {110 * LF_SECOND, 180 * LF_SECOND}},
        .pilot = {.script = {.path = "busy.lua", .text = SCRIPT},
                  .stay_ns = LF_NEVER,
                  .quiet = true,
                  .reconnects = true,
                  .client_count = 2},
    };
    lf_error_t error;
    assert_ok(lf_pipeline_open(&run->pipeline, &config, &error), &error);
    install(&run->early, run->pipeline.render, &early);
    install(&run->late, run->pipeline.relay, &late);
    lf_actor_become(run->pipeline.render_streaming, &deaf, NULL);
    assert_ok(lf_system_start(run->pipeline.system, &error), &error);
}

static void ask(run_t *run, Lf__Watch__Kind kind)
{
    lf_send_watch(lf_system_host(run->pipeline.system), lf_pipeline_pilot_of(&run->pipeline, 1), 1,
                  &(Lf__Watch){.kind = kind});
    lf_system_run(run->pipeline.system, 0);
}

// A pose that comes between two ticks waits for a viewer's next credit, so each sends one.
static void pass(run_t *run, double seconds)
{
    const lf_pipeline_t *pipeline = &run->pipeline;
    const lf_address_t placement = lf_actor_address(pipeline->shards[0].placement);
    lf_system_run(pipeline->system, lf_duration(seconds));
    lf_send_pose_credit(pipeline->shards[0].pilot, placement, 1, &(Lf__PoseCredit){0});
    lf_send_pose_credit(pipeline->render, placement, 1, &(Lf__PoseCredit){0});
    lf_system_run(pipeline->system, 0);
}

// A comparison of nothing would pass too. Each bit is something that a snapshot must have had.
static unsigned contents_of(const viewer_t *viewer)
{
    const lf_game_model_t *model = &viewer->model;
    const bool has[] = {
        model->character.enchantments.count,
        model->container.listed.count,
        model->shop.stock.count,
        model->trade.mine.items.count,
        model->fellowship.members.count > 1,
        model->allegiance.allies.count,
        model->questions.latest[LF_QUESTION_FELLOWSHIP].is_open,
        model->shortcuts.slots[0].item && model->shortcuts.bars[0].count,
        model->selection.id,
        viewer->is_out,
    };
    unsigned bits = 0;
    for (size_t i = 0; i < LF_COUNT(has); i++)
        bits |= (unsigned)has[i] << i;
    return bits;
}

static void a_late_viewer_knows_what_an_early_one_does(void **dat)
{
    unsigned contents = 0;
    for (uint64_t seed = 1; seed <= 2; seed++) {
        run_t run;
        begin(&run, *dat, seed);
        lf_random_t random = {seed};
        while (lf_system_now(run.pipeline.system) < 300 * LF_SECOND) {
            // It is new; or has missed much, as one that was dropped.
            if (lf_random_between(&random, 0, 1) < 0.5f) {
                forget(&run.late);
                run.late.is_out = false;
            }
            ask(&run, LF__WATCH__KIND__JOIN);
            compare(&run.early, &run.late);
            contents |= contents_of(&run.late);
            pass(&run, lf_random_between(&random, 0, 2));
            compare(&run.early, &run.late);
            ask(&run, LF__WATCH__KIND__LEAVE);
            pass(&run, lf_random_between(&random, 0, 0.5f));
        }
        assert_int_equal(run.early.stays, 2);
        assert_int_equal(lf_pipeline_failures(&run.pipeline), 0);
        assert_int_equal(lf_pipeline_close(&run.pipeline), 0);
    }
    assert_int_equal(contents, 0x3FF);
}

static void a_damaged_snapshot_leaves_a_sound_model(void **dat)
{
    run_t run;
    begin(&run, *dat, 1);
    pass(&run, 60);
    ask(&run, LF__WATCH__KIND__JOIN);
    const lf_writer_t *whole = &run.late.snapshot;
    lf_writer_t again = {0};
    for (size_t i = 0; i < whole->size; i++) {
        assert_false(
            lf_snapshot_read_model(&run.late.model, (ProtobufCBinaryData){i, whole->bytes}));
        whole->bytes[i] ^= 0x81;
        lf_snapshot_read_model(&run.late.model, (ProtobufCBinaryData){whole->size, whole->bytes});
        whole->bytes[i] ^= 0x81;
        again.size = 0;
        lf_snapshot_write_model(&run.late.model, &again); // which visits all of it
    }
    assert_true(
        lf_snapshot_read_model(&run.late.model, (ProtobufCBinaryData){whole->size, whole->bytes}));
    compare(&run.early, &run.late);
    lf_writer_free(&again);
    assert_int_equal(lf_pipeline_close(&run.pipeline), 0);
}

// A field that is added to the model needs its place in model/snapshot.c. Then change these.
static void the_model_has_not_outgrown_its_snapshot(LF_UNUSED void **state)
{
    if (sizeof(void *) != 8)
        skip();
    assert_int_equal(sizeof(lf_game_object_t), 104);
    assert_int_equal(sizeof(lf_game_model_t), 1928);
}

static int open_demo(void **dat)
{
    return lf_demo_open_unless(NULL, (lf_dat_t **)dat, NULL) != LF_OK;
}

static int close_demo(void **dat)
{
    lf_dat_close(*dat);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_viewer_knows_what_an_early_one_does),
        cmocka_unit_test(a_damaged_snapshot_leaves_a_sound_model),
        cmocka_unit_test(the_model_has_not_outgrown_its_snapshot),
    };
    return cmocka_run_group_tests(tests, open_demo, close_demo);
}
