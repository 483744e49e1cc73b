#include "model/equipment.h"
#include "model/viewer.h"

enum {
    SACK = 1,
    RING,
    OTHER_RING,
};

static void a_packs_contents_come_and_go_with_it(void **state)
{
    lf_game_model_t *model = *state;
    const lf_inventory_t *inventory = &model->inventory;
    const lf_wire_weenie_t ring = {LF_WEENIE_CONTAINER | LF_WEENIE_VALID_LOCATIONS, .name = "Ring",
                                   .container = SACK, .valid_locations = LF_LOCATION_FINGERS};
    describe(model, RING, ring);
    describe(model, OTHER_RING, ring);
    describe(model, SACK, (lf_wire_weenie_t){.name = "Sack"});
    assert_null(lf_inventory_find(inventory, RING));

    notify(model, (lf_msg_t){LF_MSG_ITEM_IN_CONTAINER, .item = {SACK, .container = PLAYER}});
    const uint32_t left = lf_equipment_plan(inventory, lf_inventory_find(inventory, RING)).location;
    notify(model, (lf_msg_t){LF_MSG_ITEM_WIELDED, .item = {RING, .location = left}});
    assert_int_equal(left, 0x40000);
    assert_int_equal(
        lf_equipment_plan(inventory, lf_inventory_find(inventory, OTHER_RING)).location, 0x80000);

    notify(model, (lf_msg_t){LF_MSG_ITEM_DROPPED, .item = {SACK}});
    lf_game_object_t items[3];
    assert_int_equal(lf_inventory_list(inventory, items), 1);
    assert_int_equal(items[0].id, RING);
}

static void a_side_pack_takes_what_a_full_main_pack_cannot(void **state)
{
    lf_game_model_t *model = *state;
    const lf_inventory_t *inventory = &model->inventory;
    const lf_wire_weenie_t player = {LF_WEENIE_ITEM_CAPACITY, .item_capacity = 1};
    const lf_wire_weenie_t sack = {LF_WEENIE_CONTAINER | LF_WEENIE_ITEM_CAPACITY,
                                   .item_type = LF_ITEM_TYPE_CONTAINER, .container = PLAYER,
                                   .item_capacity = 1};
    const lf_wire_weenie_t foci = {LF_WEENIE_CONTAINER, .container = PLAYER,
                                   .description_flags = LF_DESCRIPTION_PACK_SLOT};
    describe(model, PLAYER, player);
    describe(model, SACK, sack);
    describe(model, 100, foci);
    describe(model, RING, (lf_wire_weenie_t){0});
    assert_int_equal(lf_inventory_room(inventory), 2);
    assert_int_equal(lf_inventory_pack_for(inventory, lf_game_model_find(model, RING)), PLAYER);

    describe(model, 101, (lf_wire_weenie_t){LF_WEENIE_CONTAINER, .container = PLAYER});
    assert_int_equal(lf_inventory_pack_for(inventory, lf_game_model_find(model, RING)), SACK);
    describe(model, 102, (lf_wire_weenie_t){LF_WEENIE_CONTAINER, .container = SACK});
    assert_int_equal(lf_inventory_pack_for(inventory, lf_game_model_find(model, RING)), 0);
    assert_int_equal(lf_inventory_room(inventory), 0);
}

static void
a_thrown_weapon_goes_with_a_shield_and_arrows_but_no_second_weapon(LF_UNUSED void **state)
{
    const lf_game_object_t dart = {1, .valid_locations = LF_LOCATION_MISSILE};
    lf_game_object_t arrows = {2, .location = LF_LOCATION_AMMUNITION, .ammo_type = 1};
    lf_game_object_t off_hand = {3, .location = LF_LOCATION_SHIELD, .type = LF_ITEM_TYPE_ARMOR};
    lf_inventory_t inventory = {0};
    lf_map_put(&inventory.items, arrows.id, &arrows);
    lf_map_put(&inventory.items, off_hand.id, &off_hand);
    assert_int_equal(lf_equipment_plan(&inventory, &dart).conflicts, 0);
    off_hand.type = LF_ITEM_TYPE_MELEE_WEAPON;
    assert_int_equal(lf_equipment_plan(&inventory, &dart).first_conflict, off_hand.id);
    lf_map_free(&inventory.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODEL_TEST(a_packs_contents_come_and_go_with_it),
        MODEL_TEST(a_side_pack_takes_what_a_full_main_pack_cannot),
        MODEL_TEST(a_thrown_weapon_goes_with_a_shield_and_arrows_but_no_second_weapon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
