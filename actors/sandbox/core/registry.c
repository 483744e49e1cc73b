#include "sandbox/core/registry.h"

#include "base/assert.h"

static size_t words_for(size_t size)
{
    return (size + sizeof(lf_sb_state_word_t) - 1) / sizeof(lf_sb_state_word_t);
}

static void add(lf_sb_registry_t *registry, const lf_sb_feature_t *feature)
{
    const lf_sb_registered_t registered = {
        .feature = feature,
        .world_state = feature->world_state_size ? lf_alloc(feature->world_state_size) : NULL,
        .character_word = registry->character_words,
        .player_word = registry->player_words,
    };
    LF_ARRAY_PUSH(&registry->features, registered);
    registry->character_words += words_for(feature->character_state_size);
    registry->player_words += words_for(feature->player_state_size);
    for (size_t i = 0; i < feature->handlers.count; i++) {
        const lf_sb_handler_t *handler = &feature->handlers.items[i];
        LF_ARRAY_PUSH(&registry->handlers[handler->type], handler);
    }
}

void lf_sb_registry_init(lf_sb_registry_t *registry, const lf_sb_feature_list_t *list)
{
    *registry = (lf_sb_registry_t){.list = list};
    for (size_t i = 0; i < list->features.count; i++)
        add(registry, list->features.items[i]);
}

void lf_sb_registry_free(lf_sb_registry_t *registry)
{
    LF_ARRAY_EACH (const lf_sb_registered_t, registered, &registry->features) {
        if (registered->feature->free_world_state)
            registered->feature->free_world_state(registered->world_state);
        free(registered->world_state);
    }
    LF_ARRAY_FREE(&registry->features);
    for (size_t type = 0; type < LF_MSG_TYPES; type++)
        LF_ARRAY_FREE(&registry->handlers[type]);
}

const lf_sb_registered_t *lf_sb_registry_find(const lf_sb_registry_t *registry,
                                              const lf_sb_feature_t *feature)
{
    size_t index = 0;
    while (registry->features.items[index].feature != feature) {
        index++;
        LF_ASSERT(index < registry->features.count);
    }
    return &registry->features.items[index];
}

bool lf_sb_registry_ignores(const lf_sb_registry_t *registry, lf_msg_type_t type)
{
    for (size_t i = 0; i < registry->list->ignored.count; i++) {
        if (registry->list->ignored.items[i] == type)
            return true;
    }
    return false;
}
