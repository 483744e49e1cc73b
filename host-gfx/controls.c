#include "host-gfx/controls.h"

#include "model/targets.h"
#include "proto/messages.h"

#define OWN .kind = LF_KIND_OWN
#define HELD .kind = LF_KIND_HELD
#define MOTION(key) HELD, .number = LF__KEYS__KEY__##key
#define TARGET(which, way)                                                                         \
    .kind = LF_KIND_TARGET, .number = LF_TARGET_##which, .step = LF_TARGET_##way
#define SLOT(bar, slot) .kind = LF_KIND_##bar, .number = (slot)-1
#define PANEL(name) .kind = LF_KIND_PANEL, .word = (name)
#define POSE(name) .kind = LF_KIND_POSE, .word = (name)
#define IN(which) .mode = LF_MODE_##which

#define ROW(constant, name, group, ...) {name, LF_GROUP_##group, __VA_ARGS__},

const lf_control_row_t lf_controls[LF_CONTROL_COUNT] = {LF_CONTROLS(ROW)};

const char *lf_control_group_title(lf_control_group_t group)
{
    static const char *const titles[LF_GROUP_COUNT] = {
        [LF_GROUP_MOVING] = "Moving",       [LF_GROUP_OBJECTS] = "The selection",
        [LF_GROUP_TARGETS] = "Targets",     [LF_GROUP_COMBAT] = "Melee and missile",
        [LF_GROUP_MAGIC] = "In magic mode", [LF_GROUP_SHORTCUTS] = "Shortcuts",
        [LF_GROUP_PANELS] = "Panels",       [LF_GROUP_CHAT] = "Chat",
        [LF_GROUP_POSES] = "Poses",         [LF_GROUP_CAMERA] = "Camera",
        [LF_GROUP_WINDOW] = "The window",
    };
    return titles[group];
}
