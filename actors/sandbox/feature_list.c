#include "sandbox/feature_list.h"

// A line a feature: X(doors) is lf_sb_doors_feature, in features/doors.c. The core's own messages
// are declared in the same way, and come first. The order is that of events and of the list of
// @commands. A message is offered from the bottom up, until a feature does not pass.
// clang-format off
#define FEATURES(X) \
    X(movement)     \
    X(approach)     \
    X(login)        \
    X(lifecycle)    \
    X(use)          \
    X(teleports)    \
    X(doors)        \
    X(creatures)    \
    X(items)        \
    X(inventory)    \
    X(creating)     \
    X(queries)      \
    X(options)      \
    X(shortcuts)    \
    X(questions)    \
    X(fellowships)  \
    X(allegiances)  \
    X(oaths)        \
    X(chat)         \
    X(channels)     \
    X(rooms)        \
    X(vitals)       \
    X(experience)   \
    X(raising)      \
    X(combat_mode)  \
    X(wielding)     \
    X(containers)   \
    X(chests)       \
    X(corpses)      \
    X(handling)     \
    X(pickup)       \
    X(stacks)       \
    X(tools)        \
    X(crafting)     \
    X(salvage)      \
    X(appraisal)    \
    X(townsfolk)    \
    X(giving)       \
    X(eating)       \
    X(vendors)      \
    X(books)        \
    X(recalls)      \
    X(portals)      \
    X(lifestones)   \
    X(magic)        \
    X(effects)      \
    X(death)        \
    X(damage)       \
    X(attacks)      \
    X(trading)      \
    X(faults)       \
    X(demo_world)
// clang-format on

// A client may send these, and gets no answer.
static const lf_msg_type_t ignored[] = {
    LF_MSG_CLIENT_DDD_END,
    LF_MSG_STACK_SPLIT_TO_WIELD, // Landfall wields whole stacks
    LF_MSG_REMOVE_SPELL,
};

#define DECLARE(name) extern const lf_sb_feature_t lf_sb_##name##_feature;
#define ADDRESS(name) &lf_sb_##name##_feature,
FEATURES(DECLARE)
static const lf_sb_feature_t *const features[] = {FEATURES(ADDRESS)};

const lf_sb_feature_list_t lf_sb_feature_list = {LF_SB_ALL(features), LF_SB_ALL(ignored)};
