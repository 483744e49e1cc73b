#include "model/selection.h"

#include <math.h>

static void clear(void *state)
{
    *(lf_selection_t *)state = (lf_selection_t){0};
}

static void on_health(void *state, const lf_update_t *update)
{
    const lf_msg_update_health_t *sent = &update->message->update_health;
    if (!isnan(sent->health) && lf_game_objects_find(update->objects, sent->target))
        *(lf_selection_t *)state =
            (lf_selection_t){sent->target, LF_CLAMP(sent->health, 0.0f, 1.0f)};
}

static void on_forgotten(void *state, const lf_game_object_t *object)
{
    if (((const lf_selection_t *)state)->id == object->id)
        clear(state);
}

const lf_subject_t lf_selection_subject = {
    .handlers[LF_MSG_UPDATE_HEALTH] = on_health,
    .forgotten = on_forgotten,
    .clear = clear,
};
