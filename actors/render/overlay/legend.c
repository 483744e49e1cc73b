#include "render/overlay/legend.h"

lf_legend_t lf_legend_of(const lf_game_object_t *object)
{
    if (object->flags & LF_DESCRIPTION_PLAYER_KILLER)
        return (lf_legend_t){"Player killer", LF_INK_RED, true};
    switch (object->kind) {
    case LF_OBJECT_PLAYER:
        return (lf_legend_t){"Player", LF_INK, true};
    case LF_OBJECT_VENDOR:
        return (lf_legend_t){"Vendor", LF_INK_GREEN, true};
    case LF_OBJECT_CREATURE:
        return object->flags & LF_DESCRIPTION_ATTACKABLE
                   ? (lf_legend_t){"Creature", {255, 176, 96, 255}, true}
                   : (lf_legend_t){"Townsfolk", {250, 232, 130, 255}, true};
    case LF_OBJECT_DOOR:
        return (lf_legend_t){"Door", LF_INK, false};
    case LF_OBJECT_PORTAL:
        return (lf_legend_t){"Portal", LF_INK_VIOLET, true};
    case LF_OBJECT_LIFESTONE:
        return (lf_legend_t){"Lifestone", LF_INK_BLUE, true};
    case LF_OBJECT_CORPSE:
        return (lf_legend_t){"Corpse", LF_INK_FAINT, false};
    case LF_OBJECT_BINDSTONE:
    case LF_OBJECT_FIXTURE:
        return (lf_legend_t){"Fixture", LF_INK, false};
    case LF_OBJECT_ITEM:
        break;
    }
    return (lf_legend_t){"Item", LF_INK, false};
}
