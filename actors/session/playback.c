#include "session/playback.h"

#include <math.h>

#include "session/inbound.h"
#include "session/refusal.h"
#include "wire/capture/capture.h"

// Playback goes on this long after the last message, so that moving objects can arrive.
#define TAIL_NS (2 * LF_SECOND)

enum {
    MESSAGES_A_TURN = 256,
};

typedef enum stage {
    UNPLAYED,
    SEEKING, // an entry into the world
    PLAYING,
    TAIL,
    PLAYED,
} stage_t;

typedef struct playback {
    stage_t stage;
    char *path;
    lf_capture_t *capture;
    lf_captured_t message;
    bool has_message;              // read, and not yet due
    uint64_t login;                // that is being played; 0 before
    char *refusal;                 // the last one before that
    uint64_t entry_ns, started_ns; // the same moment, on the capture's clock and on ours
    double game_time;
    lf_timer_t timer;
    lf_inbound_t inbound;
    lf_arena_t scratch;
} playback_t;

static void finish(playback_t *self, Lf__Disconnected__Cause cause, const char *reason)
{
    lf_timer_cancel(&self->timer);
    self->stage = PLAYED;
    lf_inbound_end(&self->inbound, cause, reason);
}

static void begin_tail(playback_t *self)
{
    self->stage = TAIL;
    lf_timer_after(&self->timer, TAIL_NS);
}

static void explain_no_entry(const playback_t *self, lf_error_t *error)
{
    const lf_net_error_t *net_error = lf_capture_net_error(self->capture);
    if (self->refusal)
        lf_error_set(error, "%s", self->refusal);
    else if (net_error)
        lf_error_set(error, "the server refused the account: %s", net_error->words);
    else
        lf_error_set(error, "start capturing before the login");
    lf_error_prefix(error, "%s holds no entry into the world", self->path);
}

static void on_capture_ended(playback_t *self)
{
    lf_error_t error;
    if (lf_capture_status(self->capture, &error) == LF_OK) {
        if (self->inbound.entered) {
            begin_tail(self);
            return;
        }
        explain_no_entry(self, &error);
    }
    finish(self, LF__DISCONNECTED__CAUSE__REFUSED, error.text);
}

// Release it with free(). NULL if the message is no obstacle to a login.
static char *describe_obstacle(const lf_msg_t *message)
{
    if (message->type == LF_MSG_DDD_BEGIN)
        return lf_strdup("the server found the client's DAT files older than its own");
    if (message->type == LF_MSG_CHARACTER_CREATE_RESPONSE &&
        message->character_created.result != LF_CREATION_OK)
        return lf_format("the server did not create the character: %s",
                         lf_creation_result_words(message->character_created.result).text);
    return lf_refusal_words(message, NULL, false);
}

// A later login in the same file may get in.
static void note_refusal(playback_t *self)
{
    lf_received_t received;
    lf_inbound_read(&self->inbound, &self->message.payload, &received);
    char *words = received.malformed ? NULL : describe_obstacle(&received.message);
    if (words) {
        free(self->refusal);
        self->refusal = words;
    }
}

static lf_msg_type_t type_of(const lf_captured_t *message)
{
    return lf_msg_peek(message->sender, message->payload.bytes, message->payload.size);
}

// The player's description comes ahead of the player itself.
static void look_for_entry(playback_t *self)
{
    const lf_msg_type_t type = type_of(&self->message);
    if (lf_msg_route(type) == LF_MSG_ROUTE_LOGIN)
        note_refusal(self);
    if (type != LF_MSG_PLAYER_DESCRIPTION && type != LF_MSG_PLAYER_CREATE)
        return;
    self->stage = PLAYING;
    self->login = self->message.login;
    self->entry_ns = self->message.time_ns;
    self->started_ns = lf_actor_now(self->inbound.actor);
}

static void play_message(playback_t *self)
{
    const lf_captured_t *message = &self->message;
    self->has_message = false;
    if (isfinite(message->game_time) && message->game_time > self->game_time) {
        self->game_time = message->game_time;
        lf_inbound_time(&self->inbound, self->game_time);
    }
    lf_received_t received;
    lf_inbound_read(&self->inbound, &message->payload, &received);
    char *refusal = received.malformed ? NULL : lf_refusal_words(&received.message, NULL, true);
    if (refusal) // Whatever its reason, there is no trying again.
        finish(self, LF__DISCONNECTED__CAUSE__REFUSED, refusal);
    else if (received.message.type == LF_MSG_CHARACTER_LOGGED_OFF)
        begin_tail(self);
    else
        lf_inbound_message(&self->inbound, &received);
    free(refusal);
}

static void read_message(playback_t *self)
{
    if (!lf_capture_next(self->capture, &self->message)) {
        on_capture_ended(self);
        return;
    }
    if (self->stage == SEEKING)
        look_for_entry(self);
    self->has_message =
        self->message.login == self->login && self->message.sender == LF_FROM_SERVER;
}

// Reads and plays a bounded number of messages, so that the actor stays responsive.
static void on_timer(void *context, LF_UNUSED uint32_t client)
{
    playback_t *self = context;
    if (self->stage == TAIL) {
        finish(self, LF__DISCONNECTED__CAUSE__LOGGED_OFF, "");
        return;
    }
    const uint64_t now_ns = lf_actor_now(self->inbound.actor);
    uint64_t due_ns = now_ns;
    for (int i = 0; i < MESSAGES_A_TURN && due_ns <= now_ns && self->stage < TAIL; i++) {
        if (self->has_message)
            play_message(self);
        if (self->stage < TAIL)
            read_message(self);
        if (self->has_message)
            due_ns = lf_time_after(self->started_ns, self->message.time_ns - self->entry_ns);
    }
    if (self->stage < TAIL)
        lf_timer_at(&self->timer, due_ns);
}

static void on_log_in(playback_t *self, uint32_t client, LF_UNUSED const Lf__LogIn *log_in)
{
    if (self->stage != UNPLAYED) {
        const lf_inbound_t latecomer = {self->inbound.actor, self->inbound.placement,
                                        .client = client};
        lf_inbound_end(&latecomer, LF__DISCONNECTED__CAUSE__REFUSED,
                       "a capture is played once, to one client");
        return;
    }
    self->stage = SEEKING;
    self->inbound.client = client;
    lf_timer_after(&self->timer, 0);
}

static void on_log_off(playback_t *self, uint32_t client, LF_UNUSED const Lf__LogOff *log_off)
{
    if (client == self->inbound.client && self->stage != PLAYED)
        finish(self, LF__DISCONNECTED__CAUSE__LOGGED_OFF, "");
}

static void ignore(LF_UNUSED playback_t *self, LF_UNUSED uint32_t client,
                   LF_UNUSED const void *message)
{
}

LF_HANDLERS(receive, playback_t, {
    LF_ON(log_in, on_log_in);
    LF_ON(log_off, on_log_off);
    LF_ON(login_complete, ignore);
    LF_ON(position_report, ignore);
    LF_ON(motion_report, ignore);
    LF_ON(jump_report, ignore);
    LF_ON(action, ignore);
})

static void stop(void *state)
{
    playback_t *self = state;
    lf_capture_close(self->capture);
    lf_arena_free(&self->scratch);
    free(self->refusal);
    free(self->path);
    free(self);
}

lf_status_t lf_playback_install(lf_actor_t *actor, lf_address_t placement, const char *path,
                                lf_error_t *error)
{
    static const lf_behaviour_t behaviour = {.receive = receive, .stop = stop};
    lf_capture_t *capture;
    const lf_status_t status = lf_capture_open(path, &capture, error);
    if (status != LF_OK)
        return status;

    playback_t *self = lf_alloc(sizeof *self);
    *self = (playback_t){
        .path = lf_strdup(path),
        .capture = capture,
        .timer = lf_timer(actor, on_timer, self, 0),
        .inbound = {actor, placement, .scratch = &self->scratch},
    };
    lf_actor_become(actor, &behaviour, self);
    return LF_OK;
}
