// What the bars at the foot of the screen share: the shortcuts, and over them the spell bar or the
// attack bar.
#pragma once

#include "render/panels/panel.h"

enum {
    LF_BAR_SLOTS = 9, // that have a key

    // In a cargo's `origin`, with the slot's index.
    LF_FROM_SHORTCUT = 0x53430000,
    LF_FROM_SPELL_BAR = 0x53420000,
};

#define LF_BAR_WIDTH 296.0f
#define LF_BAR_SLOT_GAP 1.0f

// In the middle of a wide screen, and on a narrow one between the chat and the buttons.
// clang-format off
#define LF_BAR_PLACE(lift) {{0.372f, 1}, {142, -LF_MARGIN - (lift)}, LF_BAR_WIDTH, 0}
// clang-format on
#define LF_BAR_UPPER_LIFT 52.0f

// The index of the slot that a cargo was taken from, or -1 if it is from elsewhere.
static inline int lf_bar_origin(lf_ui_cargo_t cargo, uint32_t bar)
{
    return (cargo.origin & 0xFFFF0000) == bar ? (int)(cargo.origin & 0xFFFF) : -1;
}

typedef struct lf_bar_slot {
    const char *label;
    lf_ui_icon_t icon;
    const char *name; // whose first letters stand for an icon that is missing; NULL if it is empty
    int key;          // the digit in its corner, or 0
    uint32_t count;   // shown if more than 1
    bool is_faded, is_chosen;
} lf_bar_slot_t;

lf_ui_touch_t lf_bar_slot(const lf_bar_slot_t *slot, float side);
