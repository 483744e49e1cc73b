#include "render/panels/registry.h"

// clang-format off
#define PANELS(X) \
    X(chat) \
    /* Items */ \
    X(packs) \
    X(container) \
    X(vendor) \
    X(trade) \
    X(book) \
    X(salvage) \
    X(appraisal) \
    X(aiming) \
    X(count) \
    X(caution) \
    /* The character, magic and combat */ \
    /* The program */ \
    X(buttons)
// clang-format on

#define DECLARE(name) extern const lf_panel_t lf_##name##_panel;
#define LIST(name) &lf_##name##_panel,

PANELS(DECLARE)

const lf_panel_t *const lf_panel_registry[] = {PANELS(LIST) NULL};
