#include "pilot/features/ties.h"

#include <strings.h>

// ---- Players

bool lf_player_is_called(const char *name, const char *given)
{
    return strcasecmp(name + (name[0] == '+'), given + (given[0] == '+')) == 0;
}

// Another object may have a player's name, and be nearer.
static uint32_t player_in_sight(const lf_bot_t *bot, const char *name)
{
    LF_MAP_EACH (const lf_game_object_t, object, &bot->model.objects.by_id) {
        if (object->kind == LF_OBJECT_PLAYER && lf_player_is_called(object->name, name))
            return object->id;
    }
    return 0;
}

lf_result_t lf_ties_queue(lf_call_t *call)
{
    lf_argument_t *target = &call->arguments[0];
    target->text = target->name;
    if (!target->id)
        target->id = player_in_sight(call->bot, target->name);
    return lf_verb_queue(call);
}

// ---- Offers

const char *lf_offer_check(const lf_bot_t *bot, const lf_argument_t *target)
{
    const lf_game_object_t *object = lf_game_model_find(&bot->model, target->id);
    if (!target->id)
        return LF_WHY_NO_PLAYER;
    if (target->id == bot->scene.player_id)
        return "that is yourself";
    return object && object->kind != LF_OBJECT_PLAYER ? "that is not a player" : NULL;
}

bool lf_server_says(const lf_msg_t *message, const char *ending)
{
    if (message->type != LF_MSG_SERVER_MESSAGE || message->hear.chat_type != LF_CHAT_BROADCAST)
        return false;
    const size_t length = strlen(message->hear.text), tail = strlen(ending);
    return length >= tail && strcmp(message->hear.text + length - tail, ending) == 0;
}

static const char *refusal_in_words(const lf_msg_t *message, lf_question_kind_t offer)
{
    static const struct {
        lf_question_kind_t offer;
        const char *ending, *reason;
    } refusals[] = {
        {LF_QUESTION_FELLOWSHIP, " has declined your offer of fellowship.", "they declined"},
        {LF_QUESTION_FELLOWSHIP, " did not respond to your offer of fellowship.",
         "they did not answer"},
        {LF_QUESTION_FELLOWSHIP, " is busy.", "they are busy"},
        {LF_QUESTION_FELLOWSHIP, " is already a member of a Fellowship.",
         "they are in a fellowship already"},
        {LF_QUESTION_OATH, " has declined your offer of allegiance.", "they declined"},
        {LF_QUESTION_OATH, " did not respond to your offer of allegiance.", "they did not answer"},
        {LF_QUESTION_OATH, " is busy.", "they are busy"},
        {LF_QUESTION_OATH, " maximum # of vassals", "they have no room for another vassal"},
        {LF_QUESTION_OATH, " is not accepting allegiance requests.", "their allegiance is locked"},
        {LF_QUESTION_OATH, "'s allegiance.", "their allegiance bans you"},
    };
    for (size_t i = 0; i < LF_COUNT(refusals); i++) {
        if (refusals[i].offer == offer && lf_server_says(message, refusals[i].ending))
            return refusals[i].reason;
    }
    static const char loop[] = "You cannot swear allegiance to ";
    if (offer == LF_QUESTION_OATH && lf_server_says(message, ".") &&
        strncmp(message->hear.text, loop, strlen(loop)) == 0)
        return "they are of your own allegiance";
    return NULL;
}

bool lf_offer_is_refused(const lf_msg_t *message, lf_question_kind_t offer,
                         lf_action_result_t *result)
{
    const char *reason = refusal_in_words(message, offer);
    if (reason)
        lf_action_result_fail(result, reason);
    return result->failure[0]; // or the core has heard a WeenieError for this kind of request
}

// ---- Who has come and gone

void lf_ties_add(lf_ties_t *ties, uint32_t id, const char *name, const char *role)
{
    const lf_tie_t tie = {id, lf_strdup(name), role};
    LF_ARRAY_PUSH(ties, tie);
}

void lf_ties_free(lf_ties_t *ties)
{
    LF_ARRAY_EACH (lf_tie_t, tie, ties)
        free(tie->name);
    LF_ARRAY_FREE(ties);
}

static lf_ties_t missing_from(const lf_ties_t *ties, const lf_ties_t *others)
{
    lf_ties_t missing = {0};
    LF_ARRAY_EACH (const lf_tie_t, tie, ties) {
        bool found = false;
        LF_ARRAY_EACH (const lf_tie_t, other, others)
            found |= other->id == tie->id;
        if (!found)
            lf_ties_add(&missing, tie->id, tie->name, tie->role);
    }
    return missing;
}

void lf_ties_replace(lf_bot_t *bot, lf_ties_t *ties, lf_ties_t now, lf_tie_change_t *report)
{
    lf_ties_t gone = missing_from(ties, &now), come = missing_from(&now, ties);
    lf_ties_free(ties);
    *ties = now;
    LF_ARRAY_EACH (const lf_tie_t, tie, &gone)
        report(bot, tie, false);
    LF_ARRAY_EACH (const lf_tie_t, tie, &come)
        report(bot, tie, true);
    lf_ties_free(&gone);
    lf_ties_free(&come);
}
