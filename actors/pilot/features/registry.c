#include "pilot/features/registry.h"

// X(name) registers lf_name_feature. /help lists the commands in this order.
// clang-format off
#define FEATURES(X) \
    X(scripting) /* first, since its finalizers may call the others' verbs as it leaves */ \
    X(script_calls) \
    X(chat) \
    X(objects) \
    X(finding) \
    X(character) \
    X(inventory) \
    X(passages) X(known_ways) /* before navigation, which goes by what they learn */ \
    X(navigation) /* before movement, whose events can wake a script */ \
    X(route_recording) \
    X(movement) \
    X(posing) \
    X(use) \
    X(items) \
    X(stacks) \
    X(containers) \
    X(appraisal) \
    X(salvage) \
    X(shopping) \
    X(trading) \
    X(acceptance) \
    X(magic) \
    X(spellbook) \
    X(combat) \
    X(arms) X(attack) X(blows) X(deaths) \
    X(recalls) \
    X(fellowship) \
    X(allegiance) \
    X(questions) \
    X(options) \
    X(shortcuts) \
    X(experience) \
    X(books) \
    X(characters) \
    X(clients) X(inbox) \
    X(client) \
    X(windows) \
    /* The core's own. */ \
    X(login) X(events) X(calls_under_way) X(actions) X(queries) X(told) X(commands) X(console) \
    X(control_calls) /* last, since it ends the calls whose listeners the others forget */
// clang-format on

#define DECLARE(name) extern const lf_feature_t lf_##name##_feature;
FEATURES(DECLARE)

#define LIST(name) &lf_##name##_feature,
const lf_feature_t *const lf_features[] = {FEATURES(LIST) NULL};

const lf_msg_type_t lf_ignored_notices[] = {
    LF_MSG_COMMENCE_ATTACK,  LF_MSG_SOUND,   LF_MSG_PLAY_EFFECT, LF_MSG_PLAY_SCRIPT, LF_MSG_FRIENDS,
    LF_MSG_CHARACTER_TITLES, LF_MSG_UNKNOWN,
};
