#include "pilot/commands.h"

#include <strings.h>

#include "base/options.h"
#include "base/text.h"
#include "geom/loc.h"
#include "model/nearby.h"
#include "model/stats.h"
#include "pilot/chat.h"
#include "pilot/console.h"
#include "pilot/deeds.h"
#include "pilot/features/navigation.h"
#include "pilot/script/script.h"
#include "pilot/spells.h"

enum {
    HELP_COLUMN = 18
};

typedef struct call {
    lf_bot_t *bot;
    const struct command *command;
    char *arguments; // without blanks round them
} call_t;

// A command gives false if its arguments are not as its usage says.
typedef struct command {
    const char *names; // between commas
    const char *usage; // of the arguments; brackets mark those that may be left out
    const char *about;
    bool (*run)(const call_t *call);
    uint32_t detail; // a type of message, a channel or a kind of deed
    bool users_only;
} command_t;

#define PRINT(call, ...) lf_event_say((call)->bot, LF_EVENT_OUTPUT, __VA_ARGS__)
#define WARN(call, ...) lf_event_say((call)->bot, LF_EVENT_WARNING, __VA_ARGS__)

// Names hold spaces, so a comma ends one. Gives what follows it, or NULL without one.
static char *split(char *arguments)
{
    char *comma = strchr(arguments, ',');
    if (!comma)
        return NULL;
    *comma = '\0';
    lf_text_trim(arguments);
    return lf_text_trim(comma + 1);
}

// No shell reads a typed line, but a file manager copies a path in quotes, and people type a tilde.
// Release it with free().
static char *path_in(const char *text)
{
    int length = (int)strlen(text);
    if (length >= 2 && strchr("\"'", text[0]) && text[length - 1] == text[0]) {
        text++;
        length -= 2;
    }
    const char *home = getenv("HOME");
    return home && strncmp(text, "~/", 2) == 0 ? lf_format("%s%.*s", home, length - 1, text + 1)
                                               : lf_format("%.*s", length, text);
}

// ---- Talking

static bool say(const call_t *call)
{
    lf_chat_say(call->bot, call->command->detail, call->arguments);
    return true;
}

static bool emote(const call_t *call)
{
    lf_bot_act(call->bot, &(lf_msg_t){LF_MSG_EMOTE, .text = {call->arguments}}, false);
    return true;
}

static bool tell(const call_t *call)
{
    const char *text = split(call->arguments);
    if (!text || !text[0] || !call->arguments[0])
        return false;
    lf_chat_tell(call->bot, 0, call->arguments, text);
    return true;
}

static bool tell_again(const call_t *call, const lf_addressee_t *target, const char *if_none)
{
    if (target)
        lf_chat_tell(call->bot, target->id, target->name, call->arguments);
    else
        WARN(call, "%s", if_none);
    return true;
}

static bool reply(const call_t *call)
{
    return tell_again(call, lf_tells_last_sender(&call->bot->tells), "nobody has sent you a tell");
}

static bool retell(const call_t *call)
{
    return tell_again(call, lf_tells_last_told(&call->bot->tells), "you have sent no tell");
}

// ---- Looking

static bool show_loc(const call_t *call)
{
    const lf_scene_object_t *player = lf_scene_player(&call->bot->scene);
    if (player)
        PRINT(call, "Your location is: %s", lf_loc_format(&player->pose.position).text);
    else
        WARN(call, "the player is not in the world");
    return true;
}

static bool show_players(const call_t *call)
{
    const lf_scene_t *scene = &call->bot->scene;
    lf_nearby_t *seen = lf_alloc_array(scene->objects.count, sizeof *seen);
    const size_t count = lf_nearby_list(&call->bot->model, seen);
    size_t players = 0;
    for (size_t i = 0; i < count; i++) {
        const lf_game_object_t *object = lf_game_model_find(&call->bot->model, seen[i].object->id);
        if (object->kind == LF_OBJECT_PLAYER) {
            PRINT(call, "%s, %.0f m away", object->name, seen[i].metres);
            players++;
        }
    }
    if (!players)
        PRINT(call, "No other player is in sight.");
    free(seen);
    return true;
}

static bool show_status(const call_t *call)
{
    const lf_vitals_t vitals =
        lf_stats_vitals(&call->bot->model.character, &call->bot->pilot->tables);
    PRINT(call, "Health %u/%u, stamina %u/%u, mana %u/%u; %s", vitals.health, vitals.max_health,
          vitals.stamina, vitals.max_stamina, vitals.mana, vitals.max_mana,
          lf_bot_status(call->bot).text);
    return true;
}

static bool show_inventory(const call_t *call)
{
    const lf_bot_t *bot = call->bot;
    lf_game_object_t *items = lf_alloc_array(bot->model.inventory.items.count, sizeof *items);
    const size_t count = lf_inventory_list(&bot->model.inventory, items);
    for (size_t i = 0; i < count; i++)
        PRINT(call, "%u %s%s", lf_game_object_count(&items[i]), items[i].name,
              items[i].location ? " (wielded)" : "");
    if (!count)
        PRINT(call, "You carry nothing.");
    free(items);
    return true;
}

// ---- Acting

static bool begin(const call_t *call, lf_deed_t deed)
{
    deed.kind = call->command->detail;
    deed.verdict = lf_console_command_ended;
    deed.context = call->bot;
    lf_console_command_began(call->bot);
    lf_deed_begin(call->bot, &deed);
    return true;
}

static bool handle(const call_t *call)
{
    const lf_deed_kind_t kind = call->command->detail;
    const bool own_first = kind == LF_DEED_WIELD || kind == LF_DEED_DROP;
    return begin(
        call, (lf_deed_t){.object = lf_deed_object_named(call->bot, call->arguments, own_first)});
}

static bool give(const call_t *call)
{
    const char *receiver = split(call->arguments);
    return receiver &&
           begin(call, (lf_deed_t){.object = lf_deed_object_named(call->bot, call->arguments, true),
                                   .target = lf_deed_object_named(call->bot, receiver, false)});
}

// A number needs no comma after it.
static bool cast(const call_t *call)
{
    char *rest;
    const unsigned long number = strtoul(call->arguments, &rest, 10);
    const bool by_number = rest > call->arguments;
    if (by_number ? !number || number > UINT16_MAX : !call->arguments[0])
        return false;
    const char *target = by_number ? rest + strspn(rest, "," LF_BLANKS) : split(call->arguments);
    lf_deed_t deed = {.spell = (uint32_t)number};
    if (!by_number)
        lf_spells_set_name(&deed, call->arguments);
    if (target && target[0])
        deed.target = lf_deed_object_named(call->bot, target, false);
    return begin(call, deed);
}

static bool go_to(const call_t *call)
{
    lf_loc_t place;
    lf_error_t error;
    if (lf_nearby_place(&call->bot->model, call->arguments, &place, &error) != LF_OK) {
        WARN(call, "%s", error.text);
        return true;
    }
    const lf_scene_object_t *object = lf_nearby_named(&call->bot->model, call->arguments);
    const lf_goal_t goal = {place.position, place.has_height,
                            object ? LF_OBJECT_METRES : LF_PLACE_METRES};
    lf_console_command_began(call->bot);
    lf_navigation_go_to(call->bot->navigation, &goal, object ? object->id : 0,
                        lf_console_command_ended, call->bot);
    return true;
}

static bool follow(const call_t *call)
{
    const lf_scene_object_t *leader = lf_nearby_named(&call->bot->model, call->arguments);
    lf_console_errand_began(call->bot);
    lf_navigation_follow(call->bot->navigation, leader ? leader->id : 0, LF_FOLLOW_METRES,
                         lf_console_errand_ended, call->bot);
    return true;
}

static bool walk_route(const call_t *call)
{
    lf_route_t *route;
    lf_error_t error;
    char *path = path_in(call->arguments);
    const lf_status_t status = lf_route_read(path, &route, &error);
    free(path);
    if (status != LF_OK) {
        WARN(call, "%s", error.text);
        return true;
    }
    if (route->kind == LF_ROUTE_ONCE) {
        lf_console_command_began(call->bot);
        lf_navigation_route(call->bot->navigation, route, lf_console_command_ended, call->bot);
    } else {
        lf_console_errand_began(call->bot);
        lf_navigation_route(call->bot->navigation, route, lf_console_errand_ended, call->bot);
    }
    return true;
}

static bool stop(const call_t *call)
{
    lf_bot_stop(call->bot);
    return true;
}

static bool make_peace(const call_t *call)
{
    return begin(call, (lf_deed_t){.combat_mode = LF_COMBAT_PEACE});
}

static bool request(const call_t *call)
{
    lf_bot_act(call->bot, &(lf_msg_t){.type = call->command->detail}, true);
    return true;
}

static bool die(const call_t *call)
{
    return strcasecmp(call->arguments, "yes") == 0 && request(call);
}

// ---- The client itself

static bool run_lua(const call_t *call)
{
    lf_script_enter(call->bot, call->arguments);
    return true;
}

static bool log_to(const call_t *call)
{
    lf_error_t error;
    char *path = call->arguments[0] ? path_in(call->arguments) : NULL;
    if (lf_console_log_to(call->bot, path, &error) != LF_OK)
        WARN(call, "%s", error.text);
    free(path);
    return true;
}

static bool clear(const call_t *call)
{
    if (lf_bot_has_window(call->bot))
        lf_send_chat_line(LF_TO_RENDER(call->bot),
                          &(Lf__ChatLine){.kind = LF__CHAT_LINE__KIND__CLEAR});
    return true;
}

static bool show_version(const call_t *call)
{
    PRINT(call, "Landfall %s", lf_version());
    return true;
}

static bool quit(const call_t *call)
{
    lf_bot_log_off(call->bot);
    return true;
}

static bool ignore_plugin(const call_t *call)
{
    WARN(call, "a command for a Decal plugin is ignored: %s", call->arguments);
    return true;
}

static bool show_help(const call_t *call);

// clang-format off
static const command_t commands[] = {
    {"say,s",              "TEXT",           "speak aloud, as plain text does",   say, 0, false},
    {"emote,e,me",         "TEXT",           "act, as a leading colon does",      emote, 0, false},
    {"tell,t,w,whisper,send", "NAME, TEXT",  "speak to one player or creature",   tell, 0, false},
    {"reply,r,rp",         "TEXT",           "answer the last tell",              reply, 0, false},
    {"retell,rt",          "TEXT",           "tell whoever you told last",        retell, 0, false},
    {"f",                  "TEXT",           "speak to your fellowship",          say, LF_CHANNEL_FELLOWSHIP, false},
    {"p",                  "TEXT",           "speak to your patron",              say, LF_CHANNEL_PATRON, false},
    {"v",                  "TEXT",           "speak to your vassals",             say, LF_CHANNEL_VASSALS, false},
    {"m",                  "TEXT",           "speak to your monarch",             say, LF_CHANNEL_MONARCH, false},
    {"c",                  "TEXT",           "speak to your patron's vassals",    say, LF_CHANNEL_COVASSALS, false},
    {"loc",                "",               "show where you are",                show_loc, 0, false},
    {"who",                "",               "list the players in sight",         show_players, 0, false},
    {"status",             "",               "show your vitals, and any wait",    show_status, 0, false},
    {"inventory",          "",               "list what you carry",               show_inventory, 0, false},
    {"goto",               "PLACE",          "go to a name, /loc or coordinates", go_to, 0, true},
    {"follow",             "NAME",           "keep up with someone",              follow, 0, true},
    {"route",              "FILE",           "walk a Virindi Tank route",         walk_route, 0, true},
    {"stop",               "",               "end any movement",                  stop, 0, true},
    {"use",                "NAME",           "use an object or an item",          handle, LF_DEED_USE, false},
    {"take",               "NAME",           "pick up or unwield an item",        handle, LF_DEED_PICK_UP, false},
    {"wield",              "NAME",           "wield or wear an item",             handle, LF_DEED_WIELD, false},
    {"drop",               "NAME",           "drop an item",                      handle, LF_DEED_DROP, true},
    {"give",               "ITEM, NAME",     "give an item away",                 give, LF_DEED_GIVE, true},
    {"cast",               "SPELL[, NAME]",  "cast a spell",                      cast, LF_DEED_CAST, false},
    {"peace",              "",               "leave combat mode",                 make_peace, LF_DEED_CHANGE_MODE, false},
    {"lifestone,ls",       "",               "recall to your lifestone",          request, LF_MSG_RECALL_LIFESTONE, false},
    {"marketplace,mp",     "",               "recall to the marketplace",         request, LF_MSG_RECALL_MARKETPLACE, false},
    {"hr,house recall",    "",               "recall to your house",              request, LF_MSG_RECALL_HOUSE, false},
    {"hom,house mansion_recall", "",         "recall to your monarch's mansion",  request, LF_MSG_RECALL_MANSION, false},
    {"ah,alh,allegiance hometown", "",       "recall to your allegiance's town",  request, LF_MSG_RECALL_HOMETOWN, false},
    {"die",                "yes",            "kill your character",               die, LF_MSG_SUICIDE, true},
    {"lua",                "CODE",           "run Lua, and print what it gives",  run_lua, 0, true},
    {"log",                "[FILE]",         "append all that is shown, or stop", log_to, 0, true},
    {"clear",              "",               "empty the chat window",             clear, 0, false},
    {"version",            "",               "show the release",                  show_version, 0, false},
    {"help",               "",               "list these commands",               show_help, 0, false},
    {"quit",               "",               "log off",                           quit, 0, true},
    {"vt,ub,mt",           "[TEXT]",         NULL,                                ignore_plugin, 0, false},
};
// clang-format on

static int first_name_length(const command_t *command)
{
    return (int)strcspn(command->names, ",");
}

static bool show_help(const call_t *call)
{
    for (const command_t *command = commands; command < commands + LF_COUNT(commands); command++) {
        const int length = first_name_length(command);
        if (command->about)
            PRINT(call, "/%.*s %-*s %s", length, command->names, HELP_COLUMN - length,
                  command->usage, command->about);
    }
    PRINT(call, "Any other command goes to the server.");
    return true;
}

// ---- Reading a line

static bool is_a_command(const char *line)
{
    return line[0] == '/' || line[0] == '@';
}

// The command that a line without its slash begins with, and the length of that name; or NULL.
static const command_t *look_up(const char *line, size_t *length)
{
    for (const command_t *command = commands; command < commands + LF_COUNT(commands); command++) {
        for (const char *name = command->names; *name; name += *length + (name[*length] == ',')) {
            *length = strcspn(name, ",");
            if (strncasecmp(line, name, *length) == 0 && strchr(LF_BLANKS, line[*length]))
                return command;
        }
    }
    return NULL;
}

static void run(const call_t *call, lf_typist_t typist)
{
    const command_t *command = call->command;
    const int length = first_name_length(command);
    const bool lacks_arguments =
        !call->arguments[0] && command->usage[0] && command->usage[0] != '[';
    if (command->users_only && typist != LF_TYPIST_USER)
        WARN(call, "/%.*s can only be typed by the user", length, command->names);
    else if (lacks_arguments || !command->run(call))
        WARN(call, "to %s, type /%.*s %s", command->about, length, command->names, command->usage);
}

static void enter(lf_bot_t *bot, char *line, lf_typist_t typist)
{
    size_t length;
    const bool is_command = is_a_command(line);
    const command_t *command = is_command ? look_up(line + 1, &length) : NULL;
    if (strlen(line) > LF_CHAT_MAX_BYTES && !(command && command->run == run_lua)) {
        lf_event_say(bot, LF_EVENT_WARNING, "a line can have at most %d bytes", LF_CHAT_MAX_BYTES);
    } else if (command) {
        run(&(call_t){bot, command, lf_text_trim(line + 1 + length)}, typist);
    } else if (line[0] == ':' && line[1]) {
        emote(&(call_t){bot, NULL, lf_text_trim(line + 1)});
    } else if (line[0]) {
        if (is_command)
            line[0] = '@'; // The server would have a slash spoken.
        lf_chat_say(bot, 0, line);
    }
}

void lf_commands_enter(lf_bot_t *bot, const char *line, lf_typist_t typist)
{
    char *copy = lf_strdup(line);
    enter(bot, lf_text_trim(copy), typist);
    free(copy);
}

static bool would_run(const char *line, bool (*action)(const call_t *call))
{
    size_t length;
    line += strspn(line, LF_BLANKS);
    const command_t *command = is_a_command(line) ? look_up(line + 1, &length) : NULL;
    return command && command->run == action;
}

bool lf_commands_interrupts(const char *line)
{
    return would_run(line, stop);
}

bool lf_commands_quits(const char *line)
{
    return would_run(line, quit);
}
