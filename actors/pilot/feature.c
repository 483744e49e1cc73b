#include "pilot/feature.h"

void *lf_feature_state_if_any(const lf_bot_t *bot, const lf_feature_t *feature)
{
    LF_ARRAY_EACH (const lf_feature_slot_t, slot, &bot->feature_states) {
        if (slot->feature == feature)
            return slot->state;
    }
    return NULL;
}

void *lf_feature_state(lf_bot_t *bot, const lf_feature_t *feature)
{
    void *state = lf_feature_state_if_any(bot, feature);
    if (!state) {
        LF_ASSERT(feature->state_size);
        state = lf_alloc(feature->state_size);
        LF_ARRAY_PUSH(&bot->feature_states, (lf_feature_slot_t){feature, state});
    }
    return state;
}

// All are asked, so that their tables load together.
bool lf_features_are_ready(lf_bot_t *bot)
{
    bool ready = true;
    LF_FEATURES_EACH (feature, bot->pilot->features)
        ready &= !feature->is_ready || feature->is_ready(bot);
    return ready;
}

void lf_features_leave(lf_bot_t *bot)
{
    LF_FEATURES_EACH (feature, bot->pilot->features) {
        void *state = lf_feature_state_if_any(bot, feature);
        if (state && feature->leave)
            feature->leave(state);
    }
}

void lf_features_end(lf_bot_t *bot)
{
    LF_FEATURES_EACH (feature, bot->pilot->features) {
        void *state = lf_feature_state_if_any(bot, feature);
        if (state && feature->leave)
            feature->leave(state);
        if (state && feature->end)
            feature->end(state);
    }
}

void lf_features_destroy(lf_bot_t *bot)
{
    LF_FEATURES_EACH (feature, bot->pilot->features) {
        void *state = lf_feature_state_if_any(bot, feature);
        if (state && feature->destroy)
            feature->destroy(state);
    }
    LF_ARRAY_EACH (lf_feature_slot_t, slot, &bot->feature_states)
        free(slot->state);
    LF_ARRAY_FREE(&bot->feature_states);
}

void lf_features_notice(lf_bot_t *bot, const lf_msg_t *message)
{
    LF_FEATURES_EACH (feature, bot->pilot->features) {
        for (size_t i = 0; i < feature->notices.count; i++) {
            const lf_notice_handler_t *row = &feature->notices.rows[i];
            if (row->type == message->type && row->handle)
                row->handle(bot, message);
        }
    }
}
