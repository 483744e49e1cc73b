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
    X(target) X(stance) X(buff_strip) X(shortcuts) X(attack_bar) X(spell_bar) \
    X(spellbook) X(character) X(buffs) X(fellowship) X(allegiance) X(map) X(questions) \
    X(logout) X(attached) \
    X(buttons)
// clang-format on

#define DECLARE(name) extern const lf_panel_t lf_##name##_panel;
#define LIST(name) &lf_##name##_panel,

PANELS(DECLARE)

const lf_panel_t *const lf_panel_registry[] = {PANELS(LIST) NULL};
