// What is in a container is forgotten with it, since the server deletes none of that.
#include "game/object.h"
#include "rig.h"

enum {
    CHEST = 1,
    PACK,
    GEM,
    RING,
};

static void spawn_in(lf_rig_t *rig, uint32_t id, uint32_t container)
{
    Lf__Spawn *spawn = lf_rig_human(rig, id, lf_rig_town());
    spawn->contained = spawn->has_container = true;
    spawn->container = container;
    lf_send_spawn(LF_FROM(session, rig), spawn);
}

// The chest has a ring, and a pack with a gem.
static lf_rig_t *fill_chest(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_spawn(rig, CHEST, lf_rig_at(TOWN, 84, 12));
    spawn_in(rig, PACK, CHEST);
    spawn_in(rig, GEM, PACK);
    spawn_in(rig, RING, CHEST);
    return rig;
}

static void move(lf_rig_t *rig, uint32_t id, uint32_t container)
{
    lf_send_containment(LF_FROM(session, rig), &(Lf__Containment){.has_object = true,
                                                                  .object = id,
                                                                  .has_container = true,
                                                                  .container = container});
}

static void shut(lf_rig_t *rig, uint32_t id)
{
    lf_send_closure(LF_FROM(session, rig), &(Lf__Closure){.has_container = true, .container = id});
}

static void assert_knows(lf_rig_t *rig, const char *expected)
{
    lf_rig_run(rig, 0);
    char known[RING + 1] = {0};
    for (uint32_t id = CHEST; id <= RING; id++)
        known[id - 1] = lf_scene_find(&rig->scene, id) ? "CPGR"[id - 1] : '-';
    assert_string_equal(known, expected);
}

static void closing_forgets_what_was_not_taken(void **state)
{
    lf_rig_t *rig = fill_chest(state);
    move(rig, RING, PLAYER);
    shut(rig, CHEST);
    shut(rig, PLAYER);
    assert_knows(rig, "C--R");
}

static void a_pack_keeps_its_contents_when_it_is_taken_or_replaced_but_not_given(void **state)
{
    lf_rig_t *rig = fill_chest(state);
    move(rig, PACK, PLAYER);
    lf_send_despawn(LF_FROM(session, rig), &(Lf__Despawn){.object = CHEST, .instance_stamp = 1});
    Lf__Spawn *dyed = lf_rig_human(rig, PACK, lf_rig_town());
    dyed->contained = dyed->replaces = true;
    lf_send_spawn(LF_FROM(session, rig), dyed);
    assert_knows(rig, "-PG-");
    lf_send_discard(LF_FROM(session, rig), &(Lf__Discard){.object = PACK});
    assert_knows(rig, "----");
}

static void containers_that_hold_each_other_do_no_harm(void **state)
{
    lf_rig_t *rig = fill_chest(state);
    move(rig, PACK, GEM);
    move(rig, RING, RING);
    shut(rig, RING);
    shut(rig, PACK);
    assert_knows(rig, "CP-R");
}

// The chest stands for a partner here, whose side pack is not known.
static void emptied_offers_forget_what_another_player_has_shown(void **state)
{
    lf_rig_t *rig = *state;
    Lf__Spawn *partner = lf_rig_human(rig, CHEST, lf_rig_at(TOWN, 84, 12));
    partner->traits->description_flags |= LF_DESCRIPTION_PLAYER;
    lf_send_spawn(LF_FROM(session, rig), partner);
    spawn_in(rig, PACK, PLAYER);
    spawn_in(rig, GEM, 99);
    spawn_in(rig, RING, CHEST);
    lf_send_closure(LF_FROM(session, rig), &(Lf__Closure){.has_of_trade = true, .of_trade = true});
    assert_knows(rig, "CP--");
}

static void emptied_offers_forget_what_is_in_a_pack_that_another_has_picked_up(void **state)
{
    lf_rig_t *rig = *state;
    lf_rig_spawn(rig, CHEST, lf_rig_at(TOWN, 84, 12));
    spawn_in(rig, RING, CHEST);
    spawn_in(rig, PACK, 0);
    spawn_in(rig, GEM, PACK);
    lf_send_closure(LF_FROM(session, rig), &(Lf__Closure){.has_of_trade = true, .of_trade = true});
    assert_knows(rig, "CP-R");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_rig_test(closing_forgets_what_was_not_taken),
        lf_rig_test(a_pack_keeps_its_contents_when_it_is_taken_or_replaced_but_not_given),
        lf_rig_test(containers_that_hold_each_other_do_no_harm),
        lf_rig_test(emptied_offers_forget_what_another_player_has_shown),
        lf_rig_test(emptied_offers_forget_what_is_in_a_pack_that_another_has_picked_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
