// Sending to the other clients of the run, in any shard. features/clients.c starts and stops them,
// and features/inbox.c receives their values and lines.
#pragma once

#include "pilot/arguments.h"

enum {
    LF_PEER_MAX_VALUE_BYTES = 64 * 1024,
    // Of values and lines, for one client.
    LF_PEER_MAX_WAITING = 1000,
    LF_PEER_MAX_WAITING_BYTES = 4 * 1024 * 1024,
};

typedef struct lf_peer_name {
    char text[LF_MEMBER_MAX_NAME_BYTES + 1];
} lf_peer_name_t;

// Its name in the roster, or else its number.
lf_peer_name_t lf_peers_name(const lf_bot_t *bot, uint32_t client);

// The client that a RECIPIENT names, by its name in any letter case or its number; or the bot
// itself if that is left out.
lf_status_t lf_peers_find(const lf_bot_t *bot, const lf_argument_t *argument, uint32_t *client,
                          lf_error_t *error);

static inline uint32_t lf_peers_count(const lf_bot_t *bot)
{
    return bot->pilot->post.directory->client_count;
}

static inline lf_directory_entry_t *lf_peers_entry(const lf_bot_t *bot, uint32_t client)
{
    return &bot->pilot->post.directory->entries[client - 1];
}

// Tells the directory how the bot stands.
void lf_peers_publish(const lf_bot_t *bot);

// Publishes that it has gone, and tells the others of a roster.
void lf_peers_announce_end(lf_bot_t *bot);

// A message with text, or without if that is NULL.
Lf__PeerMessage lf_peer_message(Lf__PeerMessage__Kind kind, const char *text);

// NULL if it has none.
static inline const char *lf_peer_message_text(const Lf__PeerMessage *message)
{
    return message->data.len ? (const char *)message->data.data : NULL;
}

void lf_peers_send(lf_bot_t *bot, uint32_t client, Lf__PeerMessage message);

// The same for a value or a line, which is refused if the client has stopped or has too many. The
// receiver calls lf_peers_dequeue() when it is done with one.
lf_status_t lf_peers_enqueue(lf_bot_t *bot, uint32_t client, Lf__PeerMessage message,
                             lf_error_t *error);
void lf_peers_dequeue(const lf_bot_t *bot, const Lf__PeerMessage *message);

// To each other client that is running, `interval_ns` after the one before. Gives how many have
// it, and warns of those that have too many.
uint32_t lf_peers_broadcast(lf_bot_t *bot, Lf__PeerMessage message, uint64_t interval_ns);
