#include "render/panels/request.h"

#include "model/snapshot.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

bool lf_may_request(const lf_overlay_context_t *context, const char *verb)
{
    return context->pilot.id && (!lf_overlay_only_watches(context) || lf_verb_only_looks(verb));
}

static bool send_request(lf_overlay_context_t *context, Lf__VerbRequest__Reply reply,
                         const char *verb, Lf__VerbArgument *arguments, size_t count)
{
    assert(count <= LF_REQUEST_MAX_ARGUMENTS);
    if (!lf_may_request(context, verb) && !lf_can_request(context))
        return false;
    Lf__VerbArgument *pointers[LF_REQUEST_MAX_ARGUMENTS];
    for (size_t i = 0; i < count; i++)
        pointers[i] = &arguments[i];
    lf_send_verb_request(context->actor, context->pilot, LF_OVERLAY_CLIENT,
                         &(Lf__VerbRequest){.verb = lf_unconst(verb),
                                            .n_arguments = count,
                                            .arguments = pointers,
                                            .has_reply = true,
                                            .reply = reply});
    return true;
}

bool lf_request(lf_overlay_context_t *context, const char *verb, Lf__VerbArgument *arguments,
                size_t count)
{
    return send_request(context, LF__VERB_REQUEST__REPLY__ALL, verb, arguments, count);
}

bool lf_request_quietly(lf_overlay_context_t *context, const char *verb,
                        Lf__VerbArgument *arguments, size_t count)
{
    return send_request(context, LF__VERB_REQUEST__REPLY__FAILURES, verb, arguments, count);
}

void lf_request_silently(lf_overlay_context_t *context, const char *verb,
                         Lf__VerbArgument *arguments, size_t count)
{
    if (lf_may_request(context, verb))
        send_request(context, LF__VERB_REQUEST__REPLY__NOTHING, verb, arguments, count);
}

bool lf_can_request(lf_overlay_context_t *context)
{
    if (!context->pilot.id)
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE,
                     "A simulation or a replay runs by itself: you move only the camera.");
    else if (lf_overlay_only_watches(context))
        lf_tell_user(context, LF__CHAT_LINE__KIND__FAILURE,
                     "You are only watching. Take the controls first.");
    return context->pilot.id && !lf_overlay_only_watches(context);
}

void lf_tell_user(lf_overlay_context_t *context, Lf__ChatLine__Kind kind, const char *format, ...)
{
    char text[2 * LF_CHAT_MAX_LINE_BYTES]; // so that it is the log that cuts it, between characters
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    lf_chat_log_add(&context->chat, kind, text, lf_actor_now(context->actor));
}
