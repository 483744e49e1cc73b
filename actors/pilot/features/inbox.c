// Values and typed lines from the run's other clients.
#include "pilot/commands.h"
#include "pilot/console.h"
#include "pilot/events.h"
#include "pilot/features/navigation.h"
#include "pilot/features/scripting/scripting.h"
#include "pilot/peers.h"
#include "pilot/value_bytes.h"

// Two handlers that answer each other would otherwise stop a simulation's clock.
#define DELIVERY_NS LF_MILLISECOND

typedef struct letter {
    Lf__PeerMessage message; // which owns its data
    uint64_t due_ns;
} letter_t;

typedef LF_ARRAY(letter_t) letters_t;

typedef struct state {
    lf_bot_t *bot;
    letters_t values, lines; // apart, since values wait for a listener
    lf_timer_t timer;
} state_t;

extern const lf_feature_t lf_inbox_feature;

static const lf_event_type_t events[] = {
    {"message", {"from", "name", "value"}, LF_LEVEL_SILENT, .for_scripts = true, .is_kept = true}};

// ---- Sending

static lf_status_t pack(lf_call_t *call, lf_value_t value, Lf__PeerMessage *message,
                        lf_error_t *error)
{
    lf_writer_t *writer = &call->bot->pilot->writer;
    writer->size = 0;
    call->bot->requests++;
    if (!lf_value_write(writer, value, LF_PEER_MAX_VALUE_BYTES))
        return lf_fail(error, LF_TOO_LARGE, "a message can have at most %d bytes",
                       LF_PEER_MAX_VALUE_BYTES);
    *message = (Lf__PeerMessage){.kind = LF__PEER_MESSAGE__KIND__VALUE,
                                 .data = {writer->size, writer->bytes}};
    return LF_OK;
}

static lf_result_t send_value(lf_call_t *call)
{
    uint32_t client;
    Lf__PeerMessage message;
    lf_error_t error;
    return lf_peers_find(call->bot, &call->arguments[0], &client, &error) == LF_OK &&
                   pack(call, call->arguments[1].value, &message, &error) == LF_OK &&
                   lf_peers_enqueue(call->bot, client, message, &error) == LF_OK
               ? LF_SUCCESS
               : lf_verb_fail(call, &error);
}

static lf_result_t broadcast(lf_call_t *call)
{
    Lf__PeerMessage message;
    lf_error_t error;
    return pack(call, call->arguments[0].value, &message, &error) == LF_OK
               ? lf_result_value(lf_integer(lf_peers_broadcast(call->bot, message, 0)))
               : lf_verb_fail(call, &error);
}

static lf_result_t type_for(lf_call_t *call)
{
    const Lf__PeerMessage message =
        lf_peer_message(LF__PEER_MESSAGE__KIND__USER_LINE, call->arguments[1].text);
    uint32_t client;
    lf_error_t error;
    return lf_peers_find(call->bot, &call->arguments[0], &client, &error) == LF_OK &&
                   lf_peers_enqueue(call->bot, client, message, &error) == LF_OK
               ? LF_SUCCESS
               : lf_verb_fail(call, &error);
}

static const lf_verb_t verbs[] = {
    {.name = "send",
     .parameters = {{"client", LF_PARAMETER_RECIPIENT}, {"value", LF_PARAMETER_VALUE}},
     .command = {"message", "CLIENT, TEXT", "send text to a client's script",
                 .works_offline = true},
     .run = send_value},
    {.name = "broadcast", .parameters = {{"value", LF_PARAMETER_VALUE}}, .run = broadcast},
    {.parameters = {{"client", LF_PARAMETER_RECIPIENT}, {"line", LF_PARAMETER_TEXT}},
     .command = {"as", "CLIENT, LINE", "type a line in another client", .users_only = true,
                 .any_length = true, .works_offline = true},
     .run = type_for},
};

// ---- Receiving

// The caller frees its data.
static Lf__PeerMessage take(const lf_bot_t *bot, letters_t *letters)
{
    const Lf__PeerMessage message = letters->items[0].message;
    letters->items[0].message.data.data = NULL;
    LF_ARRAY_REMOVE(letters, 0, 1);
    lf_peers_dequeue(bot, &message);
    return message;
}

static void raise_value(lf_bot_t *bot, const Lf__PeerMessage *message)
{
    lf_arena_t arena = {0};
    lf_reader_t reader = lf_reader(message->data.data, message->data.len);
    const lf_peer_name_t name = lf_peers_name(bot, message->sender);
    LF_RAISE(bot, &events[0], lf_integer(message->sender), lf_text(name.text),
             lf_value_read(&reader, &arena));
    lf_arena_free(&arena);
}

// What a script or a route asks for is meant for that moment, and not for a later login.
static void type_line(lf_bot_t *bot, const Lf__PeerMessage *message)
{
    const char *line = lf_peer_message_text(message);
    if (message->kind == LF__PEER_MESSAGE__KIND__USER_LINE)
        lf_console_typed(bot, &(Lf__Typed){.line = lf_unconst(line), .in_turn = true});
    else if (bot->stage != LF_BOT_PLAYING)
        lf_bot_warn(bot, "not in the world, so a line from client %s is passed over: %s",
                    lf_peers_name(bot, message->sender).text, line);
    else if (message->kind == LF__PEER_MESSAGE__KIND__SCRIPT_LINE)
        lf_commands_enter(bot, line, LF_TYPIST_SCRIPT, NULL);
    else
        lf_bot_type_route_line(bot, line);
}

static uint64_t next_due_ns(const state_t *state, const letters_t *letters)
{
    const bool may_go =
        letters->count && (letters == &state->lines || lf_scripting_takes(state->bot, &events[0]));
    return may_go ? letters->items[0].due_ns : LF_NEVER;
}

static void deliver(void *context, LF_UNUSED uint32_t client)
{
    state_t *state = context;
    lf_bot_t *bot = state->bot;
    const uint64_t now_ns = lf_actor_now(bot->pilot->actor);
    while (next_due_ns(state, &state->lines) <= now_ns) {
        const Lf__PeerMessage message = take(bot, &state->lines);
        type_line(bot, &message);
        free(message.data.data);
    }
    while (next_due_ns(state, &state->values) <= now_ns) {
        const Lf__PeerMessage message = take(bot, &state->values);
        raise_value(bot, &message);
        free(message.data.data);
    }
    lf_bot_update_soon(bot);
}

static void update(lf_bot_t *bot)
{
    state_t *state = lf_feature_state_if_any(bot, &lf_inbox_feature);
    const uint64_t due_ns =
        state ? LF_MIN(next_due_ns(state, &state->lines), next_due_ns(state, &state->values))
              : LF_NEVER;
    if (due_ns != LF_NEVER)
        lf_timer_at(&state->timer, LF_MAX(due_ns, lf_actor_now(bot->pilot->actor)));
}

static void warn_of_loss(lf_bot_t *bot, size_t count)
{
    lf_bot_warn(bot, "messages from other clients that were never taken: %zu", count);
}

static bool receive(void *context, const lf_message_t *received)
{
    lf_bot_t *bot = context;
    const Lf__PeerMessage *message = lf_as_peer_message(received);
    if (!message || message->kind > LF__PEER_MESSAGE__KIND__FILE_LINE)
        return false;
    if (bot->stage == LF_BOT_GONE) {
        lf_peers_dequeue(bot, message);
        warn_of_loss(bot, 1);
        return true;
    }
    state_t *state = lf_feature_state(bot, &lf_inbox_feature);
    if (!state->bot)
        *state = (state_t){bot, .timer = lf_timer(bot->pilot->actor, deliver, state, bot->client)};
    letter_t letter = {*message, lf_actor_now(bot->pilot->actor) + DELIVERY_NS + message->delay_ns};
    letter.message.data.data = lf_copy(message->data.data, message->data.len);
    LF_ARRAY_PUSH(message->kind == LF__PEER_MESSAGE__KIND__VALUE ? &state->values : &state->lines,
                  letter);
    return true;
}

static void drop_all(const lf_bot_t *bot, letters_t *letters)
{
    while (letters->count)
        free(take(bot, letters).data.data);
    LF_ARRAY_FREE(letters);
}

// A client that restarts finds them waiting.
static void end(void *context)
{
    state_t *state = context;
    const size_t count = state->values.count + state->lines.count;
    lf_timer_cancel(&state->timer);
    if (state->bot->restarts)
        return;
    drop_all(state->bot, &state->values);
    drop_all(state->bot, &state->lines);
    if (count)
        warn_of_loss(state->bot, count);
}

const lf_feature_t lf_inbox_feature = {
    .verbs = LF_ROWS(verbs),
    .events = LF_ROWS(events),
    .state_size = sizeof(state_t),
    .end = end,
    .receive = receive,
    .update = update,
};
