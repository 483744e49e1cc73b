// docs/limits.md states what the headers define.
#include "base/file.h"
#include "base/json.h"
#include "collision/body.h"
#include "collision/land/cell_list.h"
#include "collision/probe.h"
#include "dat/record.h"
#include "demo/portable.h"
#include "game/object.h"
#include "host-common/attachment.h"
#include "host-common/password.h"
#include "host-common/roster_file.h"
#include "host-gfx/layout.h"
#include "host-gfx/settings_file.h"
#include "host-gfx/waves.h"
#include "host-headless/console.h"
#include "host-headless/locust/master_link.h"
#include "model/creation_choices.h"
#include "model/model.h"
#include "model/pack_order.h"
#include "model/roster.h"
#include "model/snapshot.h"
#include "motion/animated_body.h"
#include "path/plan.h"
#include "physics/physics.h"
#include "pilot/commands.h"
#include "pilot/console.h"
#include "pilot/control_calls.h"
#include "pilot/features/deaths.h"
#include "pilot/features/scripting/timers.h"
#include "pilot/features/tells.h"
#include "pilot/peers.h"
#include "pipeline.h"
#include "placement/numbers.h"
#include "render/icons.h"
#include "render/overlay/chat_log.h"
#include "render/sound/sound.h"
#include "render/world/painter.h"
#include "rpc/server.h"
#include "rpc/socket.h"
#include "script/source.h"
#include "session/credentials.h"
#include "store/request.h"
#include "support/test.h"
#include "wire/capture/capture.h"
#include "wire/messages/unreadable.h"
#include "wire/text.h"
#include "wire/transport/assembler.h"
#include "wire/transport/client_end.h"
#include "wire/transport/receiver.h"
#include "wire/transport/server_end.h"

#define DAY_NS (LF_SECOND * 86400)

typedef struct row {
    const char *what; // how it begins
    uint64_t limits[3];
} row_t;

static const row_t rows[] = {
    {"a record |", {LF_DAT_MAX_RECORD_BYTES}},
    {"levels of the directory", {LF_DAT_MAX_DIRECTORY_DEPTH}},
    {"depth of a cell's", {LF_DAT_MAX_BSP_DEPTH}},
    {"depth of a drawing", {LF_DAT_MAX_DRAWING_BSP_DEPTH, LF_DAT_MAX_BSP_PORTALS}},
    {"parts of a Setup", {LF_DAT_MAX_PARTS}},
    {"a texture's side", {LF_DAT_MAX_TEXTURE_SIDE}},

    {"addresses of a server", {LF_UDP_MAX_ADDRESSES}},
    {"windows on one run", {LF_ATTACH_MAX_WINDOWS}},
    {"a window's silence", {LF_ATTACH_SILENCE_SECONDS, LF_ATTACH_MAX_BEHIND_BYTES}},
    {"a window's request", {LF_ATTACH_MAX_REQUEST_BYTES, LF_ATTACH_MAX_REQUESTS_A_SECOND}},
    {"a snapshot's model", {LF_SNAPSHOT_MAX_BYTES}},
    {"what the run sends",
     {LF_ATTACH_MAX_FRAME_BYTES, LF_ATTACH_MAX_OBJECTS, LF_ATTACH_MAX_LANDBLOCKS}},
    {"the wait for the control", {LF_ATTACHMENT_ANSWER_SECONDS}},
    {"tasks of a script that is paused", {LF_SCRIPT_MAX_PAUSED_TASKS}},

    {"kinds of dropped", {LF_UNREADABLE_MAX_KINDS}},
    {"a datagram", {LF_DATAGRAM_MAX_BYTES}},
    {"packets that arrive",
     {LF_RECEIVER_MAX_GAP, LF_RECEIVER_MAX_HELD_BYTES, LF_RECEIVER_MAX_AHEAD}},
    {"fragments that wait", {LF_ASSEMBLER_MAX_BYTES}},
    {"a client's messages", {LF_CLIENT_MAX_BACKLOG_BYTES}},
    {"a server's silence", {LF_CLIENT_TIMEOUT_SECONDS}},
    {"packets that the sandbox", {LF_SERVER_MAX_KEPT}},
    {"an account's name",
     {LF_ACCOUNT_MAX_CHARACTERS, LF_PASSWORD_MAX_BYTES, LF_CHARACTER_MAX_CHARACTERS}},
    {"a name that is given", {LF_CREATION_MAX_NAME_LETTERS, LF_MAX_TABLE_VALUES}},
    {"characters in an account's", {LF_MAX_LISTED_CHARACTERS, LF_MAX_BOOK_PAGES}},
    {"a text that is sent", {LF_WIRE_MAX_TEXT_CHARACTERS}},
    {"messages that wait in", {LF_SHARD_BACKLOG_BYTES}},
    {"datagrams that wait", {LF_UDP_MAX_DELAYED}},

    {"textures on the GPU", {LF_PAGES_MAX_BYTES}},
    {"a texture's side as", {LF_PICTURE_MAX_SIDE}},
    {"different outfits", {LF_STORE_MAX_DRESSED}},
    {"different icons", {LF_ICONS_MAX}},
    {"items whose order", {LF_PACK_ORDER_MAX_ITEMS}},
    {"a wave: its length", {LF_WAVE_MAX_SECONDS, LF_WAVE_MAX_RATE, LF_WAVE_MAX_MP3_BYTES}},
    {"decoded waves", {LF_SOUND_CACHE_BYTES, LF_SOUND_CACHE_RECORDS}},
    {"sounds that play", {LF_SOUND_VOICES, LF_SOUND_MAX_CUES, LF_SOUND_LATEST_NS / LF_SECOND}},
    {"the land's sounds", {LF_SURROUNDINGS_MAX_SOUNDS}},
    {"rooms in view", {LF_CULLING_MAX_ROOMS}},
    {"particles; those of", {LF_MAX_PARTICLES, LF_EMITTER_MAX_PARTICLES}},
    {"an object's emitters",
     {LF_PERFORMER_MAX_EMITTERS, LF_PERFORMER_MAX_QUEUED, LF_PERFORMER_MAX_CALLS}},
    {"an object's scripts that", {LF_PERFORMER_MAX_STARTS, LF_PERFORMER_MAX_HOOKS}},
    {"statics and scenery with", {LF_STATICS_MAX}},
    {"lamps of objects", {LF_EFFECTS_MAX_LAMPS}},
    {"lines of chat that", {LF_CHAT_MAX_LINES, LF_CHAT_MAX_LINE_BYTES, LF_CHAT_MAX_TYPED_BYTES}},

    {"deletes that came before", {LF_PLACEMENT_MAX_EARLY_DELETES}},
    {"objects of one client", {LF_PLACEMENT_MAX_OBJECTS, LF_PLACEMENT_MAX_DESCRIBED_BYTES}},
    {"actions that wait", {LF_PLACEMENT_MAX_HELD_ACTIONS}},
    {"an object's scale", {(uint64_t)LF_MAX_SCALE}},
    {"a motion's speed", {(uint64_t)LF_MAX_COMMAND_SPEED, (uint64_t)LF_MAX_MOTION_SPEED}},
    {"an animation's rate", {LF_SEQUENCE_MAX_RATE}},
    {"a body's velocity", {(uint64_t)LF_MAX_SPEED}},
    {"one sweep", {LF_MAX_SWEEP_STEPS}},
    {"bodies in one cell", {LF_MAX_BODIES_MET}},
    {"cells that one body", {LF_MAX_LISTED_CELLS}},
    {"a body's queued",
     {LF_INTERPOLATION_MAX_NODES, LF_SEQUENCE_MAX_CLIPS, LF_ANIMATOR_MAX_ACTIONS}},
    {"ticks that physics", {LF_PHYSICS_MAX_TICKS_IN_A_ROW}},
    {"wares in a shop", {LF_MAX_WARES, LF_MAX_LISTED_ITEMS}},
    {"items in a container", {LF_MAX_LISTED_ITEMS}},
    {"entries in a table of", {LF_APPRAISAL_MAX_ENTRIES}},
    {"members of a fellowship", {LF_ROSTER_MAX_MEMBERS, LF_ROSTER_MAX_NAME_BYTES}},
    {"a line from a chat room", {LF_ROOM_MAX_UNITS}},
    {"known spells", {LF_CHARACTER_MAX_SPELLS, LF_CHARACTER_MAX_ENCHANTMENTS}},
    {"updated properties",
     {LF_PROPERTIES_MAX_EACH, LF_PROPERTIES_MAX_BYTES, LF_PROPERTIES_MAX_NAME_BYTES}},

    {"a script or module", {LF_SCRIPT_MAX_BYTES}},
    {"instructions between", {LF_SCRIPT_MAX_INSTRUCTIONS}},
    {"CPU time between", {LF_SCRIPT_MAX_CPU_SECONDS}},
    {"requests,", {LF_SCRIPT_MAX_REQUESTS}},
    {"steps of one", {LF_SCRIPT_MAX_CALL_STEPS}},
    {"Lua's memory", {LF_SCRIPT_MAX_MEMORY}},
    {"handlers that wait", {LF_SCRIPT_MAX_TASKS}},
    {"a line of chat", {LF_CHAT_MAX_BYTES}},
    {"calls that wait for", {LF_SCRIPT_MAX_WAITING_CALLS}},
    {"events of one kind", {LF_SCRIPT_MAX_KEPT_EVENTS}},
    {"time that the last", {LF_SCRIPT_MAX_CLOSING_SECONDS}},
    {"deaths in sight", {LF_DEATHS_MAX_REMEMBERED}},
    {"senders of tells", {LF_TELLS_MAX_SENDERS}},
    {"a line of output", {LF_SCRIPT_MAX_LINE_BYTES}},
    {"a line of `--console`", {LF_CONSOLE_MAX_LINE_BYTES}},
    {"messages, such as chat", {LF_BOT_MAX_UNSENT}},
    {"typed lines", {LF_CONSOLE_MAX_WAITING_LINES}},
    {"commands that wait", {LF_COMMANDS_MAX_PENDING}},
    {"requests, such as appraisals", {LF_MAX_QUERIES}},
    {"objects in a list", {LF_MAX_LISTED_ITEMS}},
    {"a value that a script", {LF_VALUE_MAX_DEPTH, LF_VALUE_MAX_ENTRIES}},
    {"a message to another", {LF_PEER_MAX_VALUE_BYTES}},
    {"messages and lines that", {LF_PEER_MAX_WAITING, LF_PEER_MAX_WAITING_BYTES}},
    {"a roster;", {LF_ROSTER_MAX_BYTES, LF_ROSTER_MAX_CLIENTS, LF_ROSTER_MAX_ARGUMENTS}},
    {"a client's name in", {LF_MEMBER_MAX_NAME_BYTES}},
    {"a spell's name", {LF_MAX_SPELL_NAME_BYTES}},
    {"places that one path", {LF_PLAN_MAX_NODES}},

    {"a socket's path", {LF_RPC_MAX_PATH_BYTES}},
    {"connections to the socket", {LF_CONTROL_MAX_CONNECTIONS}},
    {"a request's line", {LF_RPC_MAX_LINE_BYTES, LF_RPC_MAX_DEPTH, LF_RPC_MAX_BATCH}},
    {"a request's id", {LF_RPC_MAX_ID_BYTES}},
    {"unanswered calls of", {LF_RPC_MAX_UNANSWERED}},
    {"calls from the socket", {LF_CONTROL_CALLS_MAX_WAITING}},
    {"unanswered calls that", {LF_CONTROL_PAUSE_CALLS}},
    {"a result or an event", {LF_CONTROL_CALLS_MAX_RESULT_BYTES}},
    {"bytes that wait for a connection", {LF_CONTROL_PAUSE_BYTES, LF_CONTROL_MAX_WAITING_BYTES}},

    {"/loc text", {LF_LOC_MAX_TEXT_BYTES, LF_LOC_MAX_METRES / 1000}},
    {"a route",
     {LF_ROUTE_MAX_BYTES, LF_ROUTE_MAX_WAYPOINTS,
      LF_ROUTE_MAX_MILLISECONDS / (DAY_NS / LF_MILLISECOND)}},
    {"a settings file", {LF_SETTINGS_MAX_BYTES}},
    {"the panels' layout", {LF_LAYOUT_MAX_BYTES}},
    {"connections open", {LF_CAPTURE_MAX_CONNECTIONS, LF_CAPTURE_MAX_SERVERS}},
    {"a recording's length", {LF_RECORDING_MAX_NS / DAY_NS, LF_RECORDING_MAX_PAUSE_NS / DAY_NS}},
    {"the world that", {LF_RECORDING_MAX_WORLD_BYTES, LF_PORTABLE_MAX_FILE_BYTES}},
    {"a message in a recording", {LF_RECORDING_MAX_STEP_BYTES}},
    {"a file for `probe`", {LF_JSON_LINES_MAX_BYTES, LF_JSON_MAX_LINE_BYTES}},
    {"objects in a `probe`", {LF_CASE_MAX_OBJECTS, LF_CASE_MAX_TICKS}},
    {"a password's file", {LF_PASSWORD_MAX_FILE_BYTES}},
    {"a Locust message",
     {LF_MASTER_MESSAGE_MAX_BYTES, LF_MASTER_MESSAGE_MAX_DEPTH, LF_MASTER_MESSAGE_MAX_CLASSES}},
    {"bytes from a Locust master", {LF_MASTER_LINK_MAX_UNFINISHED_BYTES}},

    {"timers that are set", {LF_SCRIPT_MAX_TIMERS}},
    {"JSON that a script", {LF_JSON_MAX_LINE_BYTES}},
    {"a key |", {LF_STORE_MAX_KEY_BYTES}},
    {"a stored value", {LF_STORE_MAX_VALUE_BYTES}},
    {"the store, in", {LF_STORE_MAX_BYTES}},
    {"keys in one listing", {LF_STORE_MAX_LISTED_KEYS}},
    {"a wait for another process", {LF_STORE_LOCK_SECONDS}},

    {"bytes that wait for one reader", {LF_SPOOL_MAX_BYTES}},
    {"a reader's silence", {LF_SPOOL_STALL_SECONDS}},

    {"connections;", {LF_SANDBOX_MAX_CONNECTIONS, LF_SANDBOX_MAX_ACCOUNTS}},
    {"characters of an account", {LF_SANDBOX_MAX_CHARACTERS, LF_SANDBOX_MAX_NAME_BYTES}},
    {"objects, without", {LF_SANDBOX_MAX_OBJECTS}},
    {"landblocks in which", {LF_SANDBOX_MAX_LANDBLOCKS}},
    {"a vendor's stock", {LF_SANDBOX_MAX_STOCK}},
    {"items that a player",
     {LF_SANDBOX_MAX_CARRIED, LF_SANDBOX_MAX_PACKS, LF_SANDBOX_MAX_CONTAINED}},
    {"a line that a client says", {LF_SANDBOX_MAX_TEXT_BYTES}},
};

// Reads on past the line's next number, such as "1,024" or "8 MiB". 0 if there is none.
static uint64_t next_number(const char **text)
{
    const char *at = *text + strcspn(*text, "0123456789\n");
    uint64_t number = 0;
    for (; *at && strchr("0123456789,", *at); at++)
        number = *at == ',' ? number : 10 * number + (uint64_t)(*at - '0');
    *text = at;
    const size_t unit = strlen(" KiB");
    return number << (strncmp(at, " KiB", unit) == 0   ? 10
                      : strncmp(at, " MiB", unit) == 0 ? 20
                                                       : 0);
}

static void check_row(const char *page, const row_t *row)
{
    char *start = lf_format("\n| %s", row->what);
    const char *line = strstr(page, start);
    free(start);
    if (!line) {
        fail_msg("the page has no row for '%s'", row->what);
        return;
    }
    line = strchr(line + strlen("\n|"), '|');
    for (size_t i = 0; i < LF_COUNT(row->limits) && row->limits[i]; i++) {
        uint64_t stated = next_number(&line);
        while (stated && stated != row->limits[i])
            stated = next_number(&line);
        if (!stated)
            fail_msg("the row for '%s' should say %zu", row->what, (size_t)row->limits[i]);
    }
}

static void each_row_has_its_constants(LF_UNUSED void **state)
{
    char *page = NULL;
    lf_error_t error;
    assert_ok(lf_file_read_text(LF_SOURCE_DIR "/docs/limits.md", INT32_MAX, &page, &error), &error);
    for (size_t i = 0; i < LF_COUNT(rows); i++)
        check_row(page, &rows[i]);
    free(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_row_has_its_constants)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
