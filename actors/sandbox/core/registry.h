// The features of a running sandbox: where the state of each lies, and which handle each message.
#pragma once

#include "base/array.h"
#include "sandbox/core/feature.h"

// A player or a character is followed in memory by its features' states, in words of this type.
typedef uint64_t lf_sb_state_word_t;

typedef struct lf_sb_registered {
    const lf_sb_feature_t *feature;
    void *world_state;
    size_t character_word, player_word; // where its states begin
} lf_sb_registered_t;

typedef struct lf_sb_registry {
    const lf_sb_feature_list_t *list;
    LF_ARRAY(lf_sb_registered_t) features;
    size_t character_words, player_words; // of all the states together
    LF_ARRAY(const lf_sb_handler_t *) handlers[LF_MSG_TYPES];
} lf_sb_registry_t;

void lf_sb_registry_init(lf_sb_registry_t *registry, const lf_sb_feature_list_t *list);
void lf_sb_registry_free(lf_sb_registry_t *registry);

// The feature must be in the list.
const lf_sb_registered_t *lf_sb_registry_find(const lf_sb_registry_t *registry,
                                              const lf_sb_feature_t *feature);

bool lf_sb_registry_ignores(const lf_sb_registry_t *registry, lf_msg_type_t type);

// Calls `event`, a member of lf_sb_feature_t, on each feature that has it.
#define LF_SB_NOTIFY(registry, event, ...)                                                         \
    do {                                                                                           \
        LF_ARRAY_EACH (const lf_sb_registered_t, notified, &(registry)->features) {                \
            if (notified->feature->event)                                                          \
                notified->feature->event(__VA_ARGS__);                                             \
        }                                                                                          \
    } while (0)
