// The channels of a fellowship and of an allegiance. A speaker's own words have no name.
#include "sandbox/features/allegiances.h"
#include "sandbox/features/fellowships.h"

typedef struct line {
    const lf_sb_player_t *speaker;
    uint32_t channel;
    const char *text;
} line_t;

// `listener` is NULL for one who is not in the world.
static void deliver(const line_t *line, const lf_sb_player_t *listener)
{
    const bool is_nameless = listener == line->speaker && line->channel != LF_CHANNEL_ALLEGIANCE;
    const lf_msg_hear_t words = {line->text, is_nameless ? "" : line->speaker->entity.name,
                                 .channel = line->channel};
    if (listener)
        lf_sb_send(listener->connection, (lf_msg_t){LF_MSG_CHANNEL_BROADCAST, .hear = words});
}

// Unlike on ACE, all who have never been in a fellowship share a channel. So a bot's words to its
// fellows can be tested without forming one.
static void say_to_fellows(const line_t *line)
{
    const lf_sb_player_t *speaker = line->speaker;
    const lf_sandbox_t *sandbox = speaker->entity.sandbox;
    const lf_sb_fellowship_t *fellowship = lf_sb_fellowship_of(speaker);
    if (fellowship) {
        LF_ARRAY_EACH (lf_sb_player_t *, member, &fellowship->members)
            deliver(line, *member);
    } else if (lf_sb_fellowship_ever_joined(speaker)) {
        lf_sb_send_error(speaker->connection, LF_WEENIE_ERROR_NO_FELLOWSHIP);
    } else {
        LF_MAP_EACH (lf_sb_connection_t, connection, &sandbox->connections) {
            const lf_sb_player_t *listener = connection->player;
            if (listener && !lf_sb_fellowship_ever_joined(listener) &&
                (listener == speaker || !sandbox->options.solo))
                deliver(line, listener);
        }
    }
}

static void say_to_member(const line_t *line, const lf_sb_member_t *member)
{
    deliver(line, lf_sb_player_find(line->speaker->entity.sandbox, member->id));
}

static void say_to_members(const line_t *line, const lf_sb_members_t *members)
{
    LF_ARRAY_EACH (lf_sb_member_t *, member, members)
        say_to_member(line, *member);
}

// Gives why not, or 0. The sandbox's only officer is the monarch.
static lf_weenie_error_t say_to_allies(const line_t *line, lf_sb_member_t *self)
{
    const uint32_t channel = line->channel;
    if (channel == LF_CHANNEL_ALLEGIANCE && self->patron)
        return LF_WEENIE_ERROR_NO_OFFICE;
    if (channel == LF_CHANNEL_ALLEGIANCE) {
        lf_sb_members_t all = lf_sb_member_tree(self);
        say_to_members(line, &all);
        LF_ARRAY_FREE(&all);
    } else if (channel == LF_CHANNEL_VASSALS && self->vassals.count) {
        say_to_members(line, &self->vassals);
        say_to_member(line, self);
    } else if (channel == LF_CHANNEL_MONARCH || (channel == LF_CHANNEL_PATRON && self->patron)) {
        say_to_member(line, channel == LF_CHANNEL_MONARCH ? self->monarch : self->patron);
        say_to_member(line, self);
    } else if (channel == LF_CHANNEL_COVASSALS && self->patron) {
        say_to_member(&(line_t){line->speaker, LF_CHANNEL_PATRON, line->text}, self->patron);
        say_to_members(line, &self->patron->vassals);
    } else {
        return LF_WEENIE_ERROR_CHANNEL_CLOSED;
    }
    return LF_WEENIE_ERROR_NONE;
}

static lf_sb_result_t on_channel(lf_sb_player_t *player, const lf_msg_t *message)
{
    const line_t line = {player, message->tell.channel, message->tell.text};
    if (strlen(line.text) > LF_SANDBOX_MAX_TEXT_BYTES)
        return LF_SB_DONE;
    if (line.channel == LF_CHANNEL_FELLOWSHIP) {
        say_to_fellows(&line);
        return LF_SB_DONE;
    }
    lf_sb_member_t *self = lf_sb_member_of(player);
    const lf_weenie_error_t error =
        self ? say_to_allies(&line, self) : LF_WEENIE_ERROR_NO_ALLEGIANCE;
    if (error)
        lf_sb_send_error(player->connection, error);
    return LF_SB_DONE;
}

static const lf_sb_handler_t handlers[] = {{LF_MSG_CHAT_CHANNEL, .in_world = on_channel}};

const lf_sb_feature_t lf_sb_channels_feature = {.handlers = LF_SB_ALL(handlers)};
