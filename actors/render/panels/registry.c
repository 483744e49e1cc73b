#include "render/panels/registry.h"

// clang-format off
#define PANELS(X) \
    X(chat) \
    /* Items */ \
    /* The character, magic and combat */ \
    /* The program */ \
    X(buttons)
// clang-format on

#define DECLARE(name) extern const lf_panel_t lf_##name##_panel;
#define LIST(name) &lf_##name##_panel,

PANELS(DECLARE)

const lf_panel_t *const lf_panel_registry[] = {PANELS(LIST) NULL};
