#include "pilot/features/combat.h"

#include "model/equipment.h"
#include "pilot/verb.h"

static bool judge_mode(lf_action_t *action, const lf_msg_t *message)
{
    if (message->type != LF_MSG_PRIVATE_UPDATE_PROPERTY_INT ||
        message->update_property.property.key != LF_INT_COMBAT_MODE)
        return false;
    const uint32_t mode = (uint32_t)message->update_property.property.integer;
    if (mode == action->request.message.combat_mode.mode)
        return true;
    // A refusal gives peace. Any other mode is the server's own doing, after a change of weapon.
    if (mode == LF_COMBAT_PEACE)
        lf_action_result_fail(&action->result, "what you wield does not suit that combat mode");
    return mode == LF_COMBAT_PEACE;
}

lf_action_request_t lf_combat_mode_request(lf_combat_mode_t mode)
{
    return (lf_action_request_t){.message = {LF_MSG_CHANGE_COMBAT_MODE, .combat_mode = {mode}},
                                 .kind = LF_REQUEST_COMBAT_MODE,
                                 .judge = judge_mode};
}

static lf_combat_mode_t wanted_mode(const lf_action_t *action)
{
    return (lf_combat_mode_t)action->arguments[0].integer;
}

// ACE would grant missile mode without ammunition, and take it back a moment later.
static const char *check_mode(lf_action_t *action)
{
    return wanted_mode(action) == LF_COMBAT_MISSILE &&
                   lf_equipment_lacks_ammunition(&action->bot->model.inventory)
               ? LF_WHY_NO_AMMUNITION
               : NULL;
}

static bool is_in_mode(const lf_action_t *action)
{
    return action->bot->model.character.combat_mode == wanted_mode(action);
}

static lf_action_request_t request_mode(lf_action_t *action)
{
    return lf_combat_mode_request(wanted_mode(action));
}

const lf_action_type_t lf_combat_mode_action = {check_mode, request_mode, .is_done = is_in_mode};

static const lf_choice_t modes[] = {
    {"peace", LF_COMBAT_PEACE},
    {"melee", LF_COMBAT_MELEE},
    {"missile", LF_COMBAT_MISSILE},
    {"magic", LF_COMBAT_MAGIC},
    {0},
};

static const lf_verb_t verbs[] = {
    {.name = "combat_mode",
     .parameters = {{"mode", LF_PARAMETER_CHOICE, .choices = modes}},
     .command = {"peace", "", "leave combat mode", .preset = "peace",
                 .report = {"You are at peace.", .is_seen = true}},
     .action = &lf_combat_mode_action},
};

const lf_feature_t lf_combat_feature = {.verbs = LF_ROWS(verbs)};
