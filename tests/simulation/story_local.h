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
    FILE *narration;
} lf_story_t;

void lf_story_tell(lf_story_t *story, const lf_seat_t *seat, const char *format, ...)
    LF_PRINTF(3, 4);

// The player picks up, drops, gives, wields, eats or casts. The server may well refuse.
void lf_story_draw_action(lf_story_t *story, lf_seat_t *seat);
