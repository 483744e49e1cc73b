// What the parts of a story share.
#pragma once

#include "story.h"

enum {
    LF_STORY_HAUNTS = 3,
};

typedef struct lf_story {
    lf_lab_t *lab;
    lf_random_t random;
    lf_position_t haunts[LF_STORY_HAUNTS]; // few, so that players meet and come back
    double peace_seconds;                  // when the last creature made for a fight will be gone
    FILE *narration;
} lf_story_t;

void lf_story_tell(lf_story_t *story, const lf_seat_t *seat, const char *format, ...)
    LF_PRINTF(3, 4);

typedef bool lf_story_wanted_t(const lf_seat_t *seat, const lf_game_object_t *object);
lf_story_wanted_t lf_story_is_near;

// One of the objects that the seat knows; NULL if none is wanted. It lasts until time passes.
const lf_game_object_t *lf_story_draw(lf_story_t *story, const lf_seat_t *seat,
                                      lf_story_wanted_t *wanted);

// `command` is "@ci" for the pack, or "@create" for the ground. It lets the object arrive.
void lf_story_supply(lf_story_t *story, lf_seat_t *seat, const char *command, uint32_t class_id);

// Stops the player, and sends the message. `what` and `id` are for the narration.
void lf_story_request(lf_story_t *story, lf_seat_t *seat, const char *what, uint32_t id,
                      lf_msg_t message);

// The player opens a container that is near, and takes something.
void lf_story_loot(lf_story_t *story, lf_seat_t *seat);

// The player loots or fills a container, splits or merges stacks, uses a side pack or salvages.
void lf_story_draw_goods(lf_story_t *story, lf_seat_t *seat);

// The same with only what there is: it makes nothing, and uses nothing up.
void lf_story_shuffle_goods(lf_story_t *story, lf_seat_t *seat);

// The player picks up, drops, gives, wields, eats or casts. The server may well refuse.
void lf_story_draw_action(lf_story_t *story, lf_seat_t *seat);

// Brings the next seat's player to this one, and lets it arrive.
void lf_story_summon_next_player(lf_story_t *story, lf_seat_t *seat);

// The player recruits, swears, parts from another, or spends experience.
void lf_story_draw_company(lf_story_t *story, lf_seat_t *seat);

// The player buys, sells or trades.
void lf_story_draw_market(lf_story_t *story, lf_seat_t *seat);

// It trades with the next seat's player, which makes nothing and uses nothing up.
void lf_story_trade(lf_story_t *story, lf_seat_t *seat);

// The player fights a creature with what it holds, and loots it; or is set upon by several.
void lf_story_draw_fight(lf_story_t *story, lf_seat_t *seat);

// The player logs off to the character list, and comes back. No actor may be stalled.
void lf_story_visit_list(lf_story_t *story, lf_seat_t *seat);
