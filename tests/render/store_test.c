// The store, with a real streaming actor. Tiles need no GPU until the land takes them.
#include "actor/system.h"
#include "render/store.h"
#include "streaming/streaming.h"
#include "support/test.h"

typedef struct shop {
    lf_dat_t *dat;
    lf_art_source_t source;
    lf_system_t *system;
    lf_gpu_t gpu;
    lf_store_t store;
} shop_t;

static bool receive(void *store, const lf_message_t *message)
{
    lf_store_on_loaded(store, lf_as_loaded(message));
    return true;
}

static void stop(void *store)
{
    lf_store_close(store);
}

static int setup(void **state)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    shop_t *shop = *state = lf_alloc(sizeof *shop);
    lf_error_t error;
    assert_ok(lf_dat_open(LF_TEST_WORLD, &shop->dat, &error), &error);
    shop->system = lf_system_new_simulated(&lf_schema, 1);
    lf_actor_t *streaming = lf_system_add(shop->system, &(lf_actor_options_t){.name = "streaming"});
    lf_actor_t *keeper = lf_system_add(shop->system, &(lf_actor_options_t){.name = "keeper"});
    shop->source = (lf_art_source_t){.actor = streaming, .dat = shop->dat};
    assert_ok(lf_art_source_open(&shop->source, &error), &error);

    lf_streaming_config_t config = {shop->dat, shop->source.catalog, .cache_bytes = 1};
    config.loaders[LF__LOAD__KIND__TILE] = config.loaders[LF__LOAD__KIND__MODEL] =
        (lf_loader_t){&lf_art_kind, lf_art_load, &shop->source};
    lf_streaming_install(streaming, &config);
    shop->gpu.settings.uploads = (lf_upload_allowance_t){3600 * LF_SECOND, 1000};
    shop->store =
        (lf_store_t){.actor = keeper, .streaming = lf_actor_address(streaming), .gpu = &shop->gpu};
    lf_actor_become(keeper, &behaviour, &shop->store);
    assert_ok(lf_system_start(shop->system, &error), &error);
    return 0;
}

static int teardown(void **state)
{
    shop_t *shop = *state;
    const size_t leaked = lf_system_destroy(shop->system);
    lf_art_source_close(&shop->source);
    lf_dat_close(shop->dat);
    free(shop);
    return leaked != 0;
}

#define store_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

// Draws a frame that wants one tile, and then lets time pass.
static lf_asset_state_t frame(shop_t *shop, uint16_t landblock, uint64_t duration_ns)
{
    lf_store_update(&shop->store, lf_system_now(shop->system));
    const lf_asset_state_t state =
        lf_store_ask(&shop->store, LF__LOAD__KIND__TILE, landblock, 0)->state;
    lf_system_run(shop->system, duration_ns);
    return state;
}

static void art_comes_in_a_later_frame_and_what_is_missing_is_not_waited_for(void **state)
{
    shop_t *shop = *state;
    assert_int_equal(frame(shop, 0xA9B4, 0), LF_ASSET_LOADING);
    assert_int_equal(frame(shop, 0xA9B4, 0), LF_ASSET_READY);
    assert_null(lf_store_want(&shop->store, LF__LOAD__KIND__TILE, 0x1234, 0));
    assert_false(lf_store_is_settled(&shop->store));
    frame(shop, 0x1234, 0);
    assert_int_equal(frame(shop, 0x1234, 0), LF_ASSET_FAILED);
    assert_true(lf_store_is_settled(&shop->store));
}

static void memory_stays_flat_over_teleports(void **state)
{
    shop_t *shop = *state;
    for (int teleport = 0; teleport < 200; teleport++) {
        frame(shop, lf_landblock_id(0xA6 + teleport % 7, 0xB1 + teleport / 7 % 7), LF_SECOND);
        assert_in_range(shop->store.all.count, 1, 8);
        assert_in_range(lf_system_handle_count(shop->system), 1, 10);
    }
}

static void a_crowd_in_endless_outfits_takes_bounded_memory(void **state)
{
    lf_store_t *store = &((shop_t *)*state)->store;
    for (uint32_t outfit = 1; outfit <= 3 * LF_STORE_MAX_DRESSED; outfit++)
        lf_store_want_dressed(store, 0x02000001, 0, outfit);
    assert_int_equal(store->all.count, LF_STORE_MAX_DRESSED + 1);
}

static void a_long_pause_between_frames_lets_nothing_go(void **state)
{
    frame(*state, 0xA9B4, 60 * LF_SECOND);
    assert_int_equal(frame(*state, 0xA9B4, 0), LF_ASSET_READY);
}

static void copying_stops_for_the_frame_once_its_allowance_is_spent(void **state)
{
    lf_store_t *store = &((shop_t *)*state)->store;
    lf_store_update(store, 0);
    assert_true(lf_store_spend(store, 5000));
    assert_false(lf_store_spend(store, 1));
    assert_false(lf_store_is_settled(store));
    lf_store_update(store, 0);
    assert_true(lf_store_spend(store, 1) && lf_store_is_settled(store));
}

static void a_frame_with_no_time_for_copying_still_copies_one_thing(void **state)
{
    shop_t *shop = *state;
    shop->gpu.settings.uploads.ns = 0;
    lf_store_update(&shop->store, 0);
    assert_true(lf_store_spend(&shop->store, 1));
    assert_false(lf_store_spend(&shop->store, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        store_test(art_comes_in_a_later_frame_and_what_is_missing_is_not_waited_for),
        store_test(memory_stays_flat_over_teleports),
        store_test(a_crowd_in_endless_outfits_takes_bounded_memory),
        store_test(a_long_pause_between_frames_lets_nothing_go),
        store_test(copying_stops_for_the_frame_once_its_allowance_is_spent),
        store_test(a_frame_with_no_time_for_copying_still_copies_one_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
