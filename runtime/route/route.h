// Virindi Tank routes: the .nav files in which players record where to run and what to do there.
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "geom/position.h"

#define LF_ROUTE_HEADER "uTank2 NAV 1.2"

enum {
    LF_ROUTE_MAX_BYTES = 16 * 1024 * 1024,
    LF_ROUTE_MAX_WAYPOINTS = 100000,
    LF_ROUTE_MAX_MILLISECONDS = 7 * 24 * 60 * 60 * 1000,
    LF_ROUTE_FULL_CHARGE_MILLISECONDS = 1000,
    LF_ROUTE_NAME_BYTES = 256, // in an order for a plugin

    // A jump's direction is the fifth decimal of its charge.
    LF_ROUTE_CHARGE_FORWARD = 3,
    LF_ROUTE_CHARGE_LEFT = 4,
    LF_ROUTE_CHARGE_RIGHT = 5,
};

// This enum and the next have the values that the file uses.
typedef enum lf_route_kind {
    LF_ROUTE_CIRCULAR = 1,
    LF_ROUTE_LINEAR, // there and back, for ever
    LF_ROUTE_FOLLOW,
    LF_ROUTE_ONCE,
} lf_route_kind_t;

typedef enum lf_waypoint_type {
    LF_WAYPOINT_POINT,      // `point`
    LF_WAYPOINT_PORTAL,     // the object `id`
    LF_WAYPOINT_RECALL,     // the spell `id`
    LF_WAYPOINT_PAUSE,      // `milliseconds`
    LF_WAYPOINT_CHAT,       // the line `text`
    LF_WAYPOINT_VENDOR,     // the object `id`, named `text`
    LF_WAYPOINT_USE,        // the object named `text` that is nearest to `point`
    LF_WAYPOINT_TALK,       // likewise
    LF_WAYPOINT_CHECKPOINT, // `point`, until the server has the player there
    LF_WAYPOINT_JUMP,       // `jump`
} lf_waypoint_type_t;

// A place in map units, of 240 m. It names no cell, even indoors.
typedef struct lf_route_point {
    double east, north, up;
} lf_route_point_t;

typedef struct lf_route_jump {
    bool has_heading; // without one the player jumps as it faces
    float heading;
    bool walks;
    int forward, right; // each -1, 0 or 1
    float charge_milliseconds;
} lf_route_jump_t;

// Fields that the waypoint's type does not use are zero.
typedef struct lf_waypoint {
    lf_waypoint_type_t type;
    uint32_t line; // in the file
    lf_route_point_t point;
    uint32_t id;
    uint32_t object_class; // Decal's, such as 14 for a portal
    const char *text;
    double milliseconds;
    lf_route_jump_t jump;
} lf_waypoint_t;

typedef struct lf_route {
    char *path;
    lf_route_kind_t kind;
    LF_ARRAY(lf_waypoint_t) waypoints;

    // Whom to follow.
    const char *leader_name;
    uint32_t leader_id;

    char *text; // holds the other texts
} lf_route_t;

// Reads a file in any of the encodings of lf_file_read_text(). An error names the file and line.
lf_status_t lf_route_read(const char *path, lf_route_t **route, lf_error_t *error);

// The same for UTF-8 with LF line ends. `path` is used only in messages.
lf_status_t lf_route_parse(const char *path, const char *text, lf_route_t **route,
                           lf_error_t *error);

// `route` may be NULL.
void lf_route_free(lf_route_t *route);

typedef enum lf_plugin_command_kind {
    LF_PLUGIN_NONE,    // `line` is to be typed
    LF_PLUGIN_UNKNOWN, // it is, but asks for none of these
    LF_PLUGIN_JUMP,    // /ub jump[swzxc] [[HEADING] MILLISECONDS], or /vt jump
    LF_PLUGIN_FACE,    // /ub face HEADING, which is in `jump`
    LF_PLUGIN_USE,     // /ub use NAME
    LF_PLUGIN_GIVE,    // /ub give NAME to RECEIVER
} lf_plugin_command_kind_t;

typedef struct lf_plugin_command {
    lf_plugin_command_kind_t kind;
    const char *line; // within the one that was given
    lf_route_jump_t jump;
    char name[LF_ROUTE_NAME_BYTES], receiver[LF_ROUTE_NAME_BYTES];
} lf_plugin_command_t;

// What a chat waypoint asks of a Decal plugin, by /vt, /ub or /mt. No such line is for the server.
lf_plugin_command_t lf_plugin_command(const char *line);

// "/ub bc [MILLISECONDS] LINE" types the line in all of one's clients, this one first.
typedef struct lf_plugin_broadcast {
    bool is_one;
    const char *line;    // what follows that; or else the whole
    double milliseconds; // between one client and the next
} lf_plugin_broadcast_t;

lf_plugin_broadcast_t lf_plugin_broadcast(const char *line);

// One word each, such as "circular" and "checkpoint".
const char *lf_route_kind_name(lf_route_kind_t kind);
const char *lf_waypoint_type_name(lf_waypoint_type_t type);

// Metres from the corner of the landblock of `cell`. A dungeon's points lie far outside its square.
lf_vec3_t lf_route_point_origin(lf_route_point_t point, uint32_t cell);
