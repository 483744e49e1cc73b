// What a panel or a key asks of the pilot, and what it tells the user.
#pragma once

#include "render/overlay/context.h"

enum {
    LF_REQUEST_MAX_ARGUMENTS = 8,
};

#define LF_ARGUMENT_ID(value) ((Lf__VerbArgument){.has_id = true, .id = (value)})
#define LF_ARGUMENT_NUMBER(value) ((Lf__VerbArgument){.has_number = true, .number = (value)})
#define LF_ARGUMENT_BOOLEAN(value) ((Lf__VerbArgument){.has_boolean = true, .boolean = (value)})
#define LF_ARGUMENT_TEXT(value) ((Lf__VerbArgument){.text = lf_unconst(value)})

// LF_REQUEST(context, "give", LF_ARGUMENT_ID(item), LF_ARGUMENT_ID(player)) is bot.give().
#define LF_REQUEST(context, verb, ...)                                                             \
    lf_request(context, verb, (Lf__VerbArgument[]){__VA_ARGS__},                                   \
               LF_COUNT(((Lf__VerbArgument[]){__VA_ARGS__})))

// False, having said why, if the pilot cannot be told anything. A failure comes to the chat.
bool lf_request(lf_overlay_context_t *context, const char *verb, Lf__VerbArgument *arguments,
                size_t count);

// The same, for an outcome that a panel shows: a success is not put in words.
#define LF_REQUEST_QUIETLY(context, verb, ...)                                                     \
    lf_request_quietly(context, verb, (Lf__VerbArgument[]){__VA_ARGS__},                           \
                       LF_COUNT(((Lf__VerbArgument[]){__VA_ARGS__})))
bool lf_request_quietly(lf_overlay_context_t *context, const char *verb,
                        Lf__VerbArgument *arguments, size_t count);

// For what a panel asks by itself. Nothing is said, whatever comes of it.
void lf_request_silently(lf_overlay_context_t *context, const char *verb,
                         Lf__VerbArgument *arguments, size_t count);

// Whether the pilot would take it. Nothing is said.
bool lf_may_request(const lf_overlay_context_t *context, const char *verb);

// Says why not, if the pilot cannot be told anything.
bool lf_can_request(lf_overlay_context_t *context);

// A line in the chat, for the user alone.
void lf_tell_user(lf_overlay_context_t *context, Lf__ChatLine__Kind kind, const char *format, ...)
    LF_PRINTF(3, 4);
