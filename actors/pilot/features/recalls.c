// Recalls that need no spell, and dying, which ends at the lifestone too.
#include "pilot/features/passages.h"
#include "pilot/verb.h"

// The row's `detail` is the type of a message that has no body.
static lf_result_t send_request(lf_call_t *call)
{
    static const lf_msg_type_t types[LF_RECALLS] = {
        [LF_RECALL_LIFESTONE] = LF_MSG_RECALL_LIFESTONE,
        [LF_RECALL_MARKETPLACE] = LF_MSG_RECALL_MARKETPLACE,
        [LF_RECALL_HOUSE] = LF_MSG_RECALL_HOUSE,
        [LF_RECALL_MANSION] = LF_MSG_RECALL_MANSION,
        [LF_RECALL_HOMETOWN] = LF_MSG_RECALL_HOMETOWN,
    };
    for (lf_recall_t recall = 0; recall < LF_RECALLS; recall++) {
        if (types[recall] == call->verb->detail)
            lf_passages_expect_recall(call->bot, recall);
    }
    lf_bot_send(call->bot, &(lf_msg_t){.type = call->verb->detail}, true);
    return LF_SUCCESS;
}

static const lf_choice_t yes[] = {{"yes", 1}, {0}};

static const lf_verb_t verbs[] = {
    {.command = {"lifestone,ls", "", "recall to your lifestone", .is_recall = true},
     .run = send_request,
     .detail = LF_MSG_RECALL_LIFESTONE},
    {.command = {"marketplace,mp", "", "recall to the marketplace", .is_recall = true},
     .run = send_request,
     .detail = LF_MSG_RECALL_MARKETPLACE},
    {.command = {"hr,house recall", "", "recall to your house", .is_recall = true},
     .run = send_request,
     .detail = LF_MSG_RECALL_HOUSE},
    {.command = {"hom,house mansion_recall", "", "recall to your monarch's mansion",
                 .is_recall = true},
     .run = send_request,
     .detail = LF_MSG_RECALL_MANSION},
    {.command = {"ah,alh,allegiance hometown", "", "recall to your allegiance's town",
                 .is_recall = true},
     .run = send_request,
     .detail = LF_MSG_RECALL_HOMETOWN},
    {.parameters = {{"confirmation", LF_PARAMETER_CHOICE, .choices = yes}},
     .command = {"die", "yes", "kill your character", .users_only = true, .is_recall = true},
     .run = send_request,
     .detail = LF_MSG_SUICIDE},
};

const lf_feature_t lf_recalls_feature = {.verbs = LF_ROWS(verbs)};
