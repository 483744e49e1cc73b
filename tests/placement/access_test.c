// Who may enter a house, as its guest list, its owner and the player's monarch change.
#include "rig.h"

#define HOUSE 0x7C95B001u
#define OWNER 0x50000002u
#define MONARCH 0x50000003u

static void spawn_house(lf_rig_t *rig, Lf__Access access)
{
    Lf__Spawn *house = lf_rig_human(rig, HOUSE, lf_rig_at(HOME, 20, 20));
    house->access = &access;
    lf_send_spawn(LF_FROM(session, rig), house);
    lf_rig_load(rig);
}

// Fails unless physics and the viewer agree.
static bool admits_after(lf_rig_t *rig, Lf__AccessUpdate update)
{
    update.has_object = true;
    lf_send_access_update(LF_FROM(session, rig), &update);
    lf_rig_run(rig, 0);
    const bool admits =
        lf_log_count(&rig->physics, "Admission") && LF_LAST(&rig->physics, Admission)->admitted;
    assert_int_equal(lf_scene_find(&rig->scene, HOUSE)->admits, admits);
    return admits;
}

static bool admits_with_list(lf_rig_t *rig, Lf__GuestList list)
{
    return admits_after(rig, (Lf__AccessUpdate){.object = HOUSE, .list = &list});
}

static bool admits_with_owner(lf_rig_t *rig, uint32_t owner)
{
    return admits_after(rig,
                        (Lf__AccessUpdate){.object = HOUSE, .has_owner = true, .owner = owner});
}

static bool admits_with_monarch(lf_rig_t *rig, uint32_t player, uint32_t monarch)
{
    return admits_after(
        rig, (Lf__AccessUpdate){.object = player, .has_monarch = true, .monarch = monarch});
}

static void a_new_guest_list_replaces_the_old_and_keeps_the_owner(void **state)
{
    lf_rig_t *rig = *state;
    uint32_t guests[] = {MONARCH, PLAYER};
    spawn_house(rig, (Lf__Access){.owner = OWNER});
    assert_true(admits_with_list(rig, (Lf__GuestList){.n_guests = 2, .guests = guests}));
    assert_false(admits_with_list(rig, (Lf__GuestList){.n_guests = 1, .guests = guests}));
    assert_true(admits_with_list(rig, (Lf__GuestList){.has_open = true, .open = true}));
    assert_false(admits_with_list(rig, (Lf__GuestList){0}));
}

static void a_house_that_is_bought_admits_its_buyer_alone_until_it_is_given_up(void **state)
{
    lf_rig_t *rig = *state;
    spawn_house(rig, (Lf__Access){0});
    assert_false(admits_with_owner(rig, OWNER));
    assert_true(admits_with_owner(rig, 0));
    assert_true(admits_with_owner(rig, PLAYER));
    assert_true(admits_with_list(rig, (Lf__GuestList){0}));
}

static void the_players_own_oath_opens_its_monarchs_house(void **state)
{
    lf_rig_t *rig = *state;
    spawn_house(rig, (Lf__Access){.owner = OWNER, .monarch = MONARCH});
    lf_rig_spawn(rig, REMOTE, lf_rig_at(HOME, 15, 15));
    assert_false(admits_with_monarch(rig, REMOTE, MONARCH));
    assert_false(admits_with_monarch(rig, OTHER, MONARCH));
    assert_true(admits_with_monarch(rig, PLAYER, MONARCH));
    assert_false(admits_with_monarch(rig, PLAYER, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_rig_test(a_new_guest_list_replaces_the_old_and_keeps_the_owner),
        lf_rig_test(a_house_that_is_bought_admits_its_buyer_alone_until_it_is_given_up),
        lf_rig_test(the_players_own_oath_opens_its_monarchs_house),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
