// The whole client and the sandbox under the simulated scheduler. The lab plays only the pilot, and
// shows every message that passes between the actors to the checkers of checker.h.
#pragma once

#include "excused.h"
#include "model/character_roster.h"
#include "model/model.h"
#include "pipeline.h"
#include "proto_values/tables.h"
#include "sandbox/inspect.h"
#include "scene/scene.h"

// From this id on, objects are those that a test has sent, and that the sandbox does not have.
#define LF_FIRST_INJECTED_ID 0x8F000001u

enum {
    LF_LAB_MAX_SEATS = 4,
    LF_LAB_MAX_CHECKERS = 16,
    LF_ROUTES = LF__ROUTE__REHYDRATE + 1,
    LF_TRACE_KINDS = LF__TRACE_EVENT__KIND__REPORT + 1,
};

typedef struct lf_lab lf_lab_t;

// What the model checker has compared, and what the server has done for a player. A run in which
// none of it happened would pass too, so the seeds count these.
typedef enum lf_covered {
    LF_COVERED_ITEM,
    LF_COVERED_STACK,
    LF_COVERED_WIELDED_ITEM,
    LF_COVERED_SIDE_PACK_ITEM,
    LF_COVERED_CONTENT,
    LF_COVERED_VITAL,
    LF_COVERED_SPENT_VITAL,
    LF_COVERED_ENCHANTMENT,
    LF_COVERED_FELLOW,
    LF_COVERED_OATH,
    LF_COVERED_RAISE,
    LF_COVERED_PICK_UP,
    LF_COVERED_DROP,
    LF_COVERED_GIVE,
    LF_COVERED_SPLIT,
    LF_COVERED_LOOT,
    LF_COVERED_SALVAGE,
    LF_COVERED_SALE,
    LF_COVERED_OFFER,
    LF_COVERED_EXCHANGE,
    LF_COVERED_WIELD,
    LF_COVERED_EAT,
    LF_COVERED_CAST,
    LF_COVERED_KILL,
    LF_COVERED_LAST_ARROW,
    LF_COVERED_DEATH,
    LF_COVERED_LOST_COINS,
    LF_COVERED_LIST,
    LF_COVERED_KINDS,
} lf_covered_t;

typedef struct lf_counts {
    uint32_t excused[LF_EXCUSES];
    uint32_t covered[LF_COVERED_KINDS];
} lf_counts_t;

typedef enum lf_seat_stage {
    LF_SEAT_OUT,
    LF_SEAT_IN, // from its LogIn
    LF_SEAT_LEAVING,
    LF_SEAT_BARRED, // its character is saved where the files have nothing to stand in
} lf_seat_stage_t;

// A position that has gone to the server.
typedef struct lf_report {
    lf_position_t position;
    bool contact;
    uint32_t teleport_stamp, force_stamp;
} lf_report_t;

// One client.
typedef struct lf_seat {
    lf_lab_t *lab;
    uint32_t client;
    lf_seat_stage_t stage;
    uint32_t player; // its character's id, from its first entry on
    uint32_t last_order;

    // As its pilot knows it.
    lf_scene_t scene;
    lf_game_model_t model;
    lf_character_roster_t roster;
    bool awaits_verdict;            // on a CharacterRequest
    lf_error_t chat, complaint;     // the last line heard, and the last place that was refused
    lf_msg_confirmation_t question; // the last that it was asked, without its text
    uint32_t complaints;
    bool astray; // the place that the server last sent it to was refused

    // As the other actors have been told.
    uint32_t traced[LF_ROUTES][LF_TRACE_KINDS];
    LF_ARRAY(lf_report_t) reports;
    Lf__RawMotion motion;
    uint32_t logins_completed;
    lf_map_t installed; // the landblocks that physics has, or knows to be absent
    lf_map_t deleted;   // the objects that the server has deleted in its sight

    void *notes[LF_LAB_MAX_CHECKERS];
} lf_seat_t;

struct lf_lab {
    lf_pipeline_t pipeline;
    lf_sandbox_t *sandbox;
    lf_seat_t seats[LF_LAB_MAX_SEATS];
    uint32_t seat_count;
    lf_actor_t *stalled; // or NULL
    const lf_dat_t *dat;
    lf_udp_faults_t faults; // of the link, now
    lf_tables_t tables;
    lf_arena_t scratch; // the models'

    // Of the checks of the end, only those that passed are counted.
    lf_counts_t counts;

    const char *checker; // the one at work
    bool breached;
    lf_error_t breach; // the first, with its checker, client and time
};

#define LF_EACH_SEAT(seat, lab)                                                                    \
    for (lf_seat_t * (seat) = (lab)->seats; (seat) < (lab)->seats + (lab)->seat_count; (seat)++)

// The arguments of a typed send from the pilot to placement.
#define LF_FROM_PILOT(seat)                                                                        \
    (seat)->lab->pipeline.shards[0].pilot,                                                         \
        lf_actor_address((seat)->lab->pipeline.shards[0].placement), (seat)->client

// Of `config` it takes the files, the seed, the sandbox, streaming and the trace. Nobody logs in.
void lf_lab_open(lf_lab_t *lab, lf_pipeline_config_t config, uint32_t seat_count);

// Logs everyone off, and requires that nothing is left: no object, landblock or handle.
void lf_lab_close(lf_lab_t *lab);

// After a breach, no more time passes.
void lf_lab_run(lf_lab_t *lab, double seconds);

// Holds one actor back, in place of any other. NULL lets all run.
void lf_lab_stall(lf_lab_t *lab, lf_actor_t *actor);

// Runs until all that the checkers require of the end holds at once, for at most `seconds`. False,
// with what does not hold, if that time passes first. True after a breach, which ends the run too.
bool lf_lab_converges(lf_lab_t *lab, double seconds, lf_error_t *lack);

// Reports a breach if an excuse has been used more often than one run may.
void lf_lab_check_excuses(lf_lab_t *lab);

static inline void lf_excuse(lf_seat_t *seat, lf_excused_t excuse)
{
    seat->lab->counts.excused[excuse]++;
}

// Whether the message tells a viewer that its player is out of the world.
static inline bool lf_ends_stay(const lf_message_t *message)
{
    return lf_as_disconnected(message) || (lf_as_roster(message) && lf_as_roster(message)->is_open);
}

// Whether it is one from which an entry may follow.
static inline bool lf_precedes_stay(const lf_message_t *message)
{
    return lf_as_log_in(message) || lf_as_character_request(message);
}

double lf_lab_seconds(const lf_lab_t *lab);

// ---- The server. These only send.

void lf_seat_command(lf_seat_t *seat, const char *command, const lf_position_t *position);
void lf_lab_set_faults(lf_lab_t *lab, lf_udp_faults_t faults);
void lf_lab_delete(lf_lab_t *lab, uint32_t object);

// ---- The pilot. These only send.

void lf_seat_log_in(lf_seat_t *seat);
void lf_seat_log_off(lf_seat_t *seat);
void lf_seat_keys(lf_seat_t *seat, uint32_t down);
void lf_seat_steer(lf_seat_t *seat, Lf__Steer steer);
void lf_seat_act(lf_seat_t *seat, const lf_msg_t *action); // as a bodily one
void lf_seat_say(lf_seat_t *seat, const char *line);
void lf_seat_use(lf_seat_t *seat, uint32_t object);

// Presses and releases the key that ends all movement.
void lf_seat_stop(lf_seat_t *seat);
