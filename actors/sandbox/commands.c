#include "sandbox/commands.h"

#include <strings.h>

#include "sandbox/creating.h"
#include "sandbox/creatures.h"
#include "sandbox/fixtures.h"
#include "sandbox/movement.h"

typedef void at_place_t(lf_avatar_t *avatar, const lf_position_t *position);

// Reads a place, finds its height if it has none, and acts there.
static bool at_place(lf_avatar_t *avatar, const char *text, at_place_t *act)
{
    lf_loc_t loc;
    lf_error_t error;
    if (lf_loc_parse_leniently(text, avatar->entity.position.cell, &loc, &error) != LF_OK) {
        lf_peer_say(avatar->peer, LF_CHAT_SYSTEM, "That is no place: %s", error.text);
        return true;
    }
    lf_position_t position;
    const lf_footing_status_t footing =
        lf_geometry_locate(&avatar->entity.sandbox->geometry, &loc, &position);
    // ACE sends a teleport's rotation on as it was typed, whatever its length.
    if (act == lf_movement_teleport && loc.has_rotation)
        position.rotation = loc.written_rotation;
    if (footing == LF_FOOTING_FOUND)
        act(avatar, &position);
    else if (footing == LF_FOOTING_NONE)
        lf_peer_say(avatar->peer, LF_CHAT_SYSTEM, "There is no land at %s.",
                    lf_loc_format_map(loc.position.cell).text);
    return footing != LF_FOOTING_AWAITED;
}

static bool teleport(lf_avatar_t *avatar, const char *arguments)
{
    return at_place(avatar, arguments, lf_movement_teleport);
}

static bool force(lf_avatar_t *avatar, const char *arguments)
{
    return at_place(avatar, arguments, lf_movement_force);
}

static void hang(lf_avatar_t *avatar, const lf_position_t *position, lf_lock_t lock)
{
    if (!lf_door_add(avatar->entity.sandbox, position, lock))
        lf_peer_say(avatar->peer, LF_CHAT_SYSTEM, "The world holds at most %d objects.",
                    LF_SANDBOX_MAX_OBJECTS);
}

static void hang_door(lf_avatar_t *avatar, const lf_position_t *position)
{
    hang(avatar, position, LF_UNLOCKED);
}

static void hang_locked_door(lf_avatar_t *avatar, const lf_position_t *position)
{
    hang(avatar, position, LF_BARRED);
}

static bool door(lf_avatar_t *avatar, const char *arguments)
{
    return at_place(avatar, arguments, hang_door);
}

static bool locked_door(lf_avatar_t *avatar, const char *arguments)
{
    return at_place(avatar, arguments, hang_locked_door);
}

static bool spawn(lf_avatar_t *avatar, const char *arguments)
{
    char *end;
    const long count = strtol(arguments, &end, 10);
    if (count < 1 || count > LF_SANDBOX_MAX_OBJECTS || end[strspn(end, " ")]) {
        lf_peer_say(avatar->peer, LF_CHAT_SYSTEM, "@spawn takes a number from 1 to %d.",
                    LF_SANDBOX_MAX_OBJECTS);
        return true;
    }
    lf_sandbox_t *sandbox = avatar->entity.sandbox;
    const lf_herd_t herd = lf_herd_around(sandbox, &avatar->entity.position, (uint32_t)count);
    uint32_t placed;
    if (!lf_creatures_spawn(sandbox, &herd, &placed))
        return false;
    if (placed < herd.count)
        lf_peer_say(avatar->peer, LF_CHAT_SYSTEM, "There is room for only %u of them.", placed);
    return true;
}

static bool teleport_to_me(lf_avatar_t *avatar, const char *arguments)
{
    lf_avatar_t *other = lf_avatar_named(avatar->entity.sandbox, arguments);
    if (other) {
        const lf_position_t here = avatar->entity.position;
        lf_movement_teleport(other, &here);
        lf_peer_say(other->peer, LF_CHAT_MAGIC, "%s has brought you here.", avatar->entity.name);
    } else {
        lf_peer_say(avatar->peer, LF_CHAT_BROADCAST, "Nobody of that name is in the world.");
    }
    return true;
}

// ACE puts a line before and after this one. Scripts written for the sandbox read the first.
static bool my_loc(lf_avatar_t *avatar, LF_UNUSED const char *arguments)
{
    lf_peer_say(avatar->peer, LF_CHAT_BROADCAST, "Location: %s",
                lf_loc_format(&avatar->entity.position).text);
    return true;
}

static bool fizzle(lf_avatar_t *avatar, LF_UNUSED const char *arguments)
{
    avatar->fizzles = true;
    return true;
}

static bool strand(lf_avatar_t *avatar, LF_UNUSED const char *arguments)
{
    lf_movement_strand(avatar);
    return true;
}

static bool disconnect(lf_avatar_t *avatar, LF_UNUSED const char *arguments)
{
    lf_peer_dismiss(avatar->peer,
                    (lf_msg_t){LF_MSG_CHARACTER_ERROR, .error = {LF_CHARACTER_ERROR_SHUTTING_DOWN}},
                    "it asked to be cut off");
    return true;
}

static const struct {
    const char *name;
    bool (*run)(lf_avatar_t *avatar, const char *arguments);
} commands[] = {
    {"teleloc", teleport},
    {"tele", teleport},
    {"force", force},
    {"door", door},
    {"lockeddoor", locked_door},
    {"spawn", spawn},
    {"myloc", my_loc},
    {"fizzle", fizzle},
    {"strand", strand},
    {"disconnect", disconnect},
    {"teletome", teleport_to_me},
    {"ci", lf_create_in_pack},
    {"create", lf_create_ahead},
    {"createliveops", lf_create_ahead_for_a_while},
};

bool lf_commands_run(lf_avatar_t *avatar, const char *line)
{
    const size_t length = strcspn(line, " \t");
    for (size_t i = 0; i < LF_COUNT(commands); i++) {
        if (strlen(commands[i].name) == length && strncasecmp(line, commands[i].name, length) == 0)
            return commands[i].run(avatar, line + length);
    }
    lf_peer_say(avatar->peer, LF_CHAT_HELP,
                "Unknown command: %.*s. The sandbox knows @teleloc LOC, @tele LOC, @teletome NAME, "
                "@force LOC, @door LOC, @lockeddoor LOC, @spawn N, @ci CLASS_ID, @create CLASS_ID, "
                "@createliveops CLASS_ID, @myloc, @fizzle, @strand and @disconnect.",
                (int)length, line);
    return true;
}
