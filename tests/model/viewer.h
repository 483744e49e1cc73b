// Feeds a game model as a viewer does. A test's state is a model whose player has entered.
#pragma once

#include "model/model.h"
#include "support/test.h"

enum {
    PLAYER = 0x50000001
};

#define MODEL_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_model, tear_down_model)

int set_up_model(void **state);
int tear_down_model(void **state);

void describe(lf_game_model_t *model, uint32_t id, lf_wire_weenie_t description);
void forget(lf_game_model_t *model, uint32_t id);
void notify(lf_game_model_t *model, lf_msg_t message);
