#include "pilot/peers.h"

#include <strings.h>

#include "base/text.h"
#include "pilot/events.h"

lf_peer_name_t lf_peers_name(const lf_bot_t *bot, uint32_t client)
{
    const char *given = lf_pilot_name_of(bot->pilot, client);
    lf_peer_name_t name;
    if (given)
        snprintf(name.text, sizeof name.text, "%s", given);
    else
        snprintf(name.text, sizeof name.text, "%u", client);
    return name;
}

static uint32_t client_named(const lf_bot_t *bot, const char *name)
{
    double number;
    if (lf_text_read_number(name, &number))
        return number >= 1 && number <= lf_peers_count(bot) && number == floor(number)
                   ? (uint32_t)number
                   : 0;
    for (uint32_t client = 1; bot->pilot->config.members && client <= lf_peers_count(bot);
         client++) {
        if (strcasecmp(name, lf_pilot_name_of(bot->pilot, client)) == 0)
            return client;
    }
    return 0;
}

lf_status_t lf_peers_find(const lf_bot_t *bot, const lf_argument_t *argument, uint32_t *client,
                          lf_error_t *error)
{
    const uint32_t number = argument->given ? argument->id : bot->client;
    *client = argument->name ? client_named(bot, argument->name) : number;
    if (*client && *client <= lf_peers_count(bot))
        return LF_OK;
    return argument->name ? lf_fail(error, LF_NOT_FOUND, "there is no client %s", argument->name)
                          : lf_fail(error, LF_NOT_FOUND, "there is no client %u", number);
}

static lf_standing_t standing_of(const lf_bot_t *bot)
{
    switch (bot->stage) {
    case LF_BOT_QUEUED:
    case LF_BOT_ENTERING:
        return bot->has_begun ? LF_STANDING_CUT_OFF : LF_STANDING_STARTING;
    case LF_BOT_GOING_TO_LIST:
    case LF_BOT_AT_LIST:
        return LF_STANDING_AT_LIST;
    case LF_BOT_PLAYING:
        return LF_STANDING_PLAYING;
    case LF_BOT_LEAVING:
        return bot->restarts ? LF_STANDING_STARTING : LF_STANDING_STOPPING;
    case LF_BOT_GONE:
        break;
    }
    return bot->failure ? LF_STANDING_FAILED : LF_STANDING_STOPPED;
}

void lf_peers_publish(const lf_bot_t *bot)
{
    if (!lf_peers_count(bot))
        return;
    // This follows every message, and a store would take the line from the other cores' caches.
    lf_directory_entry_t *entry = lf_peers_entry(bot, bot->client);
    if (entry->standing != standing_of(bot))
        entry->standing = standing_of(bot);
}

Lf__PeerMessage lf_peer_message(Lf__PeerMessage__Kind kind, const char *text)
{
    return (Lf__PeerMessage){.kind = kind, .data = {text ? strlen(text) + 1 : 0, lf_unconst(text)}};
}

void lf_peers_send(lf_bot_t *bot, uint32_t client, Lf__PeerMessage message)
{
    const lf_directory_t *directory = bot->pilot->post.directory;
    message.sender = bot->client;
    lf_send_peer_message(bot->pilot->actor,
                         directory->pilots[(client - 1) % directory->pilot_count], client,
                         &message);
}

static bool is_running(const lf_bot_t *bot, uint32_t client)
{
    return lf_peers_entry(bot, client)->standing < LF_STANDING_STOPPING;
}

void lf_peers_announce_end(lf_bot_t *bot)
{
    lf_peers_publish(bot);
    for (uint32_t client = 1; bot->pilot->config.members && client <= lf_peers_count(bot);
         client++) {
        if (is_running(bot, client))
            lf_peers_send(bot, client,
                          lf_peer_message(LF__PEER_MESSAGE__KIND__ENDED, bot->failure));
    }
}

static void make_room(lf_directory_entry_t *entry, const Lf__PeerMessage *message)
{
    entry->waiting--;
    entry->waiting_bytes -= (uint32_t)message->data.len;
}

lf_status_t lf_peers_enqueue(lf_bot_t *bot, uint32_t client, Lf__PeerMessage message,
                             lf_error_t *error)
{
    if (!is_running(bot, client))
        return lf_fail(error, LF_NOT_FOUND, "client %s is not running",
                       lf_peers_name(bot, client).text);
    lf_directory_entry_t *entry = lf_peers_entry(bot, client);
    const uint32_t size = (uint32_t)message.data.len;
    const uint32_t count = atomic_fetch_add(&entry->waiting, 1) + 1;
    const uint32_t bytes = atomic_fetch_add(&entry->waiting_bytes, size) + size;
    if (count > LF_PEER_MAX_WAITING || bytes > LF_PEER_MAX_WAITING_BYTES) {
        make_room(entry, &message);
        return lf_fail(error, LF_TOO_LARGE, "too many messages are waiting for client %s",
                       lf_peers_name(bot, client).text);
    }
    lf_peers_send(bot, client, message);
    return LF_OK;
}

void lf_peers_dequeue(const lf_bot_t *bot, const Lf__PeerMessage *message)
{
    make_room(lf_peers_entry(bot, bot->client), message);
}

uint32_t lf_peers_broadcast(lf_bot_t *bot, Lf__PeerMessage message, uint64_t interval_ns)
{
    uint32_t reached = 0;
    lf_error_t refusal = {""};
    for (uint32_t client = 1; client <= lf_peers_count(bot); client++) {
        message.delay_ns = (reached + 1) * interval_ns;
        if (client != bot->client && is_running(bot, client))
            reached += lf_peers_enqueue(bot, client, message, &refusal) == LF_OK;
    }
    if (refusal.text[0])
        lf_bot_warn(bot, "%s", refusal.text);
    return reached;
}
