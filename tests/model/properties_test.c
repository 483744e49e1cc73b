// Updates of single properties, and what they change.
#include "model/viewer.h"

enum {
    CHEST = 1,
    RING,
    OTHER_PLAYER,
    UNKNOWN,
};

#define UPDATE(model, message, id, ...)                                                            \
    notify(model, (lf_msg_t){LF_MSG_##message,                                                     \
                             .update_property = {.object = (id), .property = {__VA_ARGS__}}})

static const lf_property_t *find(const lf_game_model_t *model, uint32_t id, lf_property_type_t type,
                                 uint32_t key)
{
    return lf_property_find(lf_properties_of(&model->properties, id), type, key);
}

static void an_update_changes_what_the_description_said(void **state)
{
    lf_game_model_t *model = *state;
    describe(model, RING,
             (lf_wire_weenie_t){LF_WEENIE_CONTAINER, .name = "Ring", .container = PLAYER});
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_STRING, RING, LF_STRING_NAME, .text = "Gold Ring");
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT, RING, LF_INT_STACK_SIZE, .integer = 3);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT, RING, LF_INT_VALUE, .integer = 900);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT, RING, LF_INT_BURDEN, .integer = -1);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT, RING, LF_INT_VALID_LOCATIONS,
           .integer = LF_LOCATION_FINGERS);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_FLOAT, RING, LF_FLOAT_USE_RADIUS, .number = 2);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_FLOAT, RING, LF_FLOAT_USE_RADIUS, .number = NAN);

    const lf_game_object_t *ring = lf_game_model_find(model, RING);
    assert_int_equal(lf_inventory_named(&model->inventory, "gold ring"), RING);
    assert_int_equal(lf_game_object_count(ring), 3);
    assert_int_equal(ring->value, 900);
    assert_int_equal(ring->burden, 0);
    assert_int_equal(ring->valid_locations, LF_LOCATION_FINGERS);
    assert_near(ring->use_radius, 2, 0);
    assert_null(lf_properties_of(&model->properties, RING));

    notify(model, (lf_msg_t){LF_MSG_SET_STACK_SIZE, .set_stack_size = {0, RING, 2, 600}});
    assert_true(ring->stack_size == 2 && ring->value == 600);
}

static void an_update_can_change_a_flag_and_so_the_kind(void **state)
{
    lf_game_model_t *model = *state;
    describe(model, CHEST, (lf_wire_weenie_t){0});
    assert_int_equal(lf_game_model_find(model, CHEST)->kind, LF_OBJECT_ITEM);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_BOOL, CHEST, LF_BOOL_STUCK, .boolean = true);
    assert_int_equal(lf_game_model_find(model, CHEST)->kind, LF_OBJECT_FIXTURE);

    describe(
        model, OTHER_PLAYER,
        (lf_wire_weenie_t){.description_flags = LF_DESCRIPTION_PLAYER | LF_DESCRIPTION_PK_LITE});
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT, OTHER_PLAYER, LF_INT_PK_STATUS,
           .integer = LF_PK_STATUS_KILLER);
    assert_int_equal(lf_game_model_find(model, OTHER_PLAYER)->flags,
                     LF_DESCRIPTION_PLAYER | LF_DESCRIPTION_PLAYER_KILLER);
}

static void other_properties_last_until_their_object_is_forgotten(void **state)
{
    lf_game_model_t *model = *state;
    describe(model, CHEST, (lf_wire_weenie_t){.name = "Chest"});
    assert_null(find(model, CHEST, LF_PROPERTY_BOOL, LF_BOOL_LOCKED));
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_BOOL, CHEST, LF_BOOL_LOCKED, .boolean = true);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_BOOL, CHEST, LF_BOOL_OPEN, .boolean = true);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_BOOL, CHEST, LF_BOOL_LOCKED, .boolean = false);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_BOOL, UNKNOWN, LF_BOOL_LOCKED, .boolean = true);
    describe(model, CHEST, (lf_wire_weenie_t){.name = "Old Chest"});
    assert_string_equal(lf_game_model_name(model, CHEST), "Old Chest");
    assert_false(find(model, CHEST, LF_PROPERTY_BOOL, LF_BOOL_LOCKED)->value.boolean);
    assert_true(find(model, CHEST, LF_PROPERTY_BOOL, LF_BOOL_OPEN)->value.boolean);

    forget(model, CHEST);
    assert_int_equal(model->properties.by_object.count, 0);
    assert_int_equal(model->properties.bytes, 0);
}

static void each_type_has_keys_of_its_own(void **state)
{
    lf_game_model_t *model = *state;
    const uint32_t key = 999;
    describe(model, CHEST, (lf_wire_weenie_t){0});
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT, CHEST, key, .integer = -1);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT64, CHEST, key, .integer64 = INT64_MAX);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_FLOAT, CHEST, key, .number = 0.5);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_STRING, CHEST, key, .text = "Keep out");
    UPDATE(model, PUBLIC_UPDATE_DATA_ID, CHEST, key, .id = 5);
    UPDATE(model, PUBLIC_UPDATE_INSTANCE_ID, CHEST, key, .id = 6);
    UPDATE(model, PUBLIC_UPDATE_POSITION, CHEST, key, .position.cell = 7);
    assert_true(find(model, CHEST, LF_PROPERTY_INT, key)->value.integer == -1);
    assert_int_equal(find(model, CHEST, LF_PROPERTY_INT64, key)->value.integer64, INT64_MAX);
    assert_near(find(model, CHEST, LF_PROPERTY_FLOAT, key)->value.number, 0.5, 0);
    assert_string_equal(find(model, CHEST, LF_PROPERTY_STRING, key)->value.text, "Keep out");
    assert_int_equal(find(model, CHEST, LF_PROPERTY_DATA_ID, key)->value.id, 5);
    assert_int_equal(find(model, CHEST, LF_PROPERTY_INSTANCE_ID, key)->value.id, 6);
    assert_int_equal(find(model, CHEST, LF_PROPERTY_POSITION, key)->value.position.cell, 7);
    assert_null(find(model, CHEST, LF_PROPERTY_BOOL, key));
}

static void a_container_or_a_wielder_moves_an_item_but_a_zero_does_not(void **state)
{
    lf_game_model_t *model = *state;
    describe(model, RING, (lf_wire_weenie_t){0});
    const lf_game_object_t *ring = lf_game_model_find(model, RING);
    UPDATE(model, PUBLIC_UPDATE_INSTANCE_ID, RING, LF_INSTANCE_WIELDER, .id = PLAYER);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT, RING, LF_INT_WIELDED_LOCATION, .integer = 0x40000);
    UPDATE(model, PUBLIC_UPDATE_INSTANCE_ID, RING, LF_INSTANCE_CONTAINER, .id = 0);
    UPDATE(model, PUBLIC_UPDATE_INSTANCE_ID, RING, LF_INSTANCE_WIELDER, .id = 0);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT, RING, LF_INT_WIELDED_LOCATION, .integer = 0);
    assert_ptr_equal(lf_inventory_find(&model->inventory, RING), ring);
    assert_int_equal(ring->location, 0x40000);

    // As when the player dies, and the ring goes to the corpse.
    UPDATE(model, PUBLIC_UPDATE_INSTANCE_ID, RING, LF_INSTANCE_CONTAINER, .id = CHEST);
    assert_null(lf_inventory_find(&model->inventory, RING));
    assert_true(ring->holder == CHEST && !ring->location);

    UPDATE(model, PUBLIC_UPDATE_INSTANCE_ID, RING, LF_INSTANCE_WIELDER, .id = OTHER_PLAYER);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT, RING, LF_INT_WIELDED_LOCATION, .integer = 0x40000);
    assert_true(!ring->holder && !ring->location);
}

static void private_updates_change_the_character(void **state)
{
    lf_game_model_t *model = *state;
    const lf_property_list_t *own = &model->properties.character;
    lf_wire_property_t ints[] = {{LF_INT_COINS, .integer = 10}, {LF_INT_LEVEL, .integer = 1}};
    const lf_msg_t description = {
        LF_MSG_PLAYER_DESCRIPTION,
        .player_description.properties = {LF_PROPERTIES_INTS, .ints = {ints, LF_COUNT(ints)}}};
    notify(model, description);
    UPDATE(model, PRIVATE_UPDATE_PROPERTY_INT, 0, LF_INT_LEVEL, .integer = 2);
    UPDATE(model, PRIVATE_UPDATE_PROPERTY_INT64, 0, 1, .integer64 = 1000);
    assert_int_equal(model->character.level, 2);
    assert_int_equal(lf_property_find(own, LF_PROPERTY_INT, LF_INT_COINS)->value.integer, 10);
    assert_int_equal(lf_property_find(own, LF_PROPERTY_INT64, 1)->value.integer64, 1000);

    // ACE sends some of the player's own as public ones.
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT, PLAYER, LF_INT_ENLIGHTENMENT, .integer = 1);
    UPDATE(model, PUBLIC_UPDATE_PROPERTY_INT, OTHER_PLAYER, LF_INT_ENLIGHTENMENT, .integer = 5);
    assert_int_equal(model->character.enlightenment, 1);

    notify(model, description);
    assert_null(lf_property_find(own, LF_PROPERTY_INT64, 1));
}

static void updates_past_the_limits_are_ignored(void **state)
{
    lf_game_model_t *model = *state;
    for (uint32_t key = 0; key <= LF_PROPERTIES_MAX_EACH; key++)
        UPDATE(model, PRIVATE_UPDATE_DATA_ID, 0, key, .id = 1);
    UPDATE(model, PRIVATE_UPDATE_DATA_ID, 0, 0, .id = 2);
    assert_int_equal(model->properties.character.count, LF_PROPERTIES_MAX_EACH);
    assert_int_equal(model->properties.character.items[0].value.id, 2);

    static char text[30000];
    memset(text, 'x', sizeof text - 1);
    describe(model, CHEST, (lf_wire_weenie_t){.name = "Chest"});
    for (uint32_t key = LF_STRING_NAME; key < LF_PROPERTIES_MAX_BYTES / sizeof text + 10; key++)
        UPDATE(model, PUBLIC_UPDATE_PROPERTY_STRING, CHEST, key, .text = text);
    assert_in_range(model->properties.bytes, LF_PROPERTIES_MAX_BYTES - 2 * sizeof text,
                    LF_PROPERTIES_MAX_BYTES);
    assert_string_equal(lf_game_model_name(model, CHEST), "Chest");
}

// The server's count wraps at 255, and starts again at each login.
static void the_latest_update_counts_whatever_its_number(void **state)
{
    lf_game_model_t *model = *state;
    static const int32_t updates[] = {300, 2};
    for (size_t login = 0; login < LF_COUNT(updates); login++) {
        notify(model, (lf_msg_t){.type = LF_MSG_PLAYER_DESCRIPTION});
        for (int32_t i = 0; i < updates[login]; i++) {
            const lf_msg_update_property_t update = {
                (uint8_t)i, .property = {LF_INT_SKILL_CREDITS, .integer = i + 1}};
            notify(model,
                   (lf_msg_t){LF_MSG_PRIVATE_UPDATE_PROPERTY_INT, .update_property = update});
            const lf_property_t *held = lf_property_find(&model->properties.character,
                                                         LF_PROPERTY_INT, LF_INT_SKILL_CREDITS);
            assert_int_equal(held->value.integer, i + 1);
            assert_int_equal(model->experience.credits, i + 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MODEL_TEST(an_update_changes_what_the_description_said),
        MODEL_TEST(an_update_can_change_a_flag_and_so_the_kind),
        MODEL_TEST(other_properties_last_until_their_object_is_forgotten),
        MODEL_TEST(each_type_has_keys_of_its_own),
        MODEL_TEST(a_container_or_a_wielder_moves_an_item_but_a_zero_does_not),
        MODEL_TEST(private_updates_change_the_character),
        MODEL_TEST(the_latest_update_counts_whatever_its_number),
        MODEL_TEST(updates_past_the_limits_are_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
