#include "route/route.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

#include "base/file.h"
#include "base/text.h"
#include "geom/loc.h"

#define DIGITS "0123456789"

// The largest coordinate: the edge of the map, plus the size of a large dungeon.
#define MAX_MAP_UNITS 110.0
#define MAX_DEGREES 720.0

#define CHARGE_DIGIT_SCALE 1e5

enum {
    MAX_NUMBER_BYTES = 64,
    QUOTED_BYTES = 40, // of a line, in an error
};

// A line reader. After a failure it returns zeros and empty lines, so the caller checks only once.
typedef struct lines {
    char *rest;
    uint32_t number; // of the line last taken
    bool failed;
    lf_error_t *error;
} lines_t;

static void refuse(lines_t *lines, const char *what, const char *line, const char *why)
{
    if (!lines->failed)
        lf_error_set(lines->error, "%s, '%.*s', %s", what, QUOTED_BYTES, line, why);
    lines->failed = true;
}

// Without the blanks around it.
static const char *take_line(lines_t *lines, const char *what)
{
    if (lines->failed)
        return "";
    lines->number++;
    if (!lines->rest[0]) {
        lf_error_set(lines->error, "the file ends where %s should be", what);
        lines->failed = true;
        return "";
    }
    char *line = lines->rest, *end = strchrnul(line, '\n');
    lines->rest = *end ? end + 1 : end;
    *end = '\0';
    return lf_text_trim(line);
}

static bool parse_number(const char *line, double *number)
{
    char text[MAX_NUMBER_BYTES];
    const size_t length = strlen(line);
    if (!length || length >= sizeof text || line[strspn(line, DIGITS "+-.,eE")])
        return false;
    memcpy(text, line, length + 1);
    char *comma = strchr(text, ',');
    if (comma)
        *comma = '.';
    char *end;
    *number = strtod(text, &end);
    return !*end;
}

// As in 3,000, which is 3 in one country and 3000 in another.
static bool may_group_thousands(const char *line)
{
    const size_t lead = strspn(line, DIGITS);
    return lead >= 1 && lead <= 3 && line[0] != '0' && (line[lead] == ',' || line[lead] == '.') &&
           strspn(line + lead + 1, DIGITS) == 3 && !line[lead + 4];
}

static double take_number(lines_t *lines, const char *what, double least, double most, bool whole)
{
    const char *line = take_line(lines, what);
    double number = 0;
    char range[80];
    snprintf(range, sizeof range, "is not a %snumber from %.0f to %.0f", whole ? "whole " : "",
             least, most);
    if (!parse_number(line, &number) || number < least || number > most ||
        (whole && number != floor(number)))
        refuse(lines, what, line, range);
    else if (most >= 1000 && may_group_thousands(line))
        refuse(lines, what, line, "may have decimals or thousands; write it without a separator");
    return lines->failed ? 0 : number;
}

static uint32_t take_count(lines_t *lines, const char *what, uint32_t least, uint32_t most)
{
    return (uint32_t)take_number(lines, what, least, most, true);
}

// Virindi Tank writes ids with a sign, and some editors without.
static uint32_t take_id(lines_t *lines, const char *what)
{
    return (uint32_t)(int64_t)take_number(lines, what, INT32_MIN, UINT32_MAX, true);
}

static bool take_bool(lines_t *lines, const char *what)
{
    const char *line = take_line(lines, what);
    const bool truth = strcasecmp(line, "True") == 0;
    if (!truth && strcasecmp(line, "False") != 0)
        refuse(lines, what, line, "is neither True nor False");
    return truth;
}

static lf_route_point_t take_point(lines_t *lines)
{
    lf_route_point_t point;
    point.east =
        take_number(lines, "the east-west coordinate", -MAX_MAP_UNITS, MAX_MAP_UNITS, false);
    point.north =
        take_number(lines, "the north-south coordinate", -MAX_MAP_UNITS, MAX_MAP_UNITS, false);
    point.up = take_number(lines, "the height", -MAX_MAP_UNITS, MAX_MAP_UNITS, false);
    return point;
}

static void take_object(lines_t *lines, lf_waypoint_t *waypoint)
{
    waypoint->text = take_line(lines, "the object's name");
    waypoint->object_class = take_count(lines, "the object's class", 0, UINT8_MAX);
    take_bool(lines, "the line after the object's class");
    waypoint->point = take_point(lines);
}

static lf_route_jump_t take_jump(lines_t *lines)
{
    lf_route_jump_t jump = {.has_heading = true};
    jump.heading = lf_heading_wrap(
        (float)take_number(lines, "the jump's heading", -MAX_DEGREES, MAX_DEGREES, false));
    jump.walks = take_bool(lines, "whether the jump is at a walk");
    const double charge =
        take_number(lines, "the jump's charge", 0, LF_ROUTE_MAX_MILLISECONDS, false);
    const long long digits = llround(charge * CHARGE_DIGIT_SCALE);
    const long long direction = digits % 10;
    jump.right = (direction == LF_ROUTE_CHARGE_RIGHT) - (direction == LF_ROUTE_CHARGE_LEFT);
    jump.forward = !jump.right;
    jump.charge_milliseconds = (float)((double)(digits - direction) / CHARGE_DIGIT_SCALE);
    return jump;
}

static lf_waypoint_t take_waypoint(lines_t *lines)
{
    lf_waypoint_t waypoint = {0};
    waypoint.type = take_count(lines, "the waypoint's type", 0, LF_WAYPOINT_JUMP);
    waypoint.line = lines->number;
    const lf_route_point_t point = take_point(lines);
    take_id(lines, "the line after the height");

    switch (waypoint.type) {
    case LF_WAYPOINT_POINT:
    case LF_WAYPOINT_CHECKPOINT:
        waypoint.point = point;
        break;
    case LF_WAYPOINT_PORTAL:
        waypoint.id = take_id(lines, "the portal's id");
        break;
    case LF_WAYPOINT_RECALL:
        waypoint.id = take_count(lines, "the spell's id", 0, UINT16_MAX);
        break;
    case LF_WAYPOINT_PAUSE:
        waypoint.milliseconds =
            take_number(lines, "the pause in milliseconds", 0, LF_ROUTE_MAX_MILLISECONDS, false);
        break;
    case LF_WAYPOINT_CHAT:
        waypoint.text = take_line(lines, "the chat line");
        break;
    case LF_WAYPOINT_VENDOR:
        waypoint.id = take_id(lines, "the vendor's id");
        waypoint.text = take_line(lines, "the vendor's name");
        break;
    case LF_WAYPOINT_USE:
    case LF_WAYPOINT_TALK:
        take_object(lines, &waypoint);
        break;
    case LF_WAYPOINT_JUMP:
        waypoint.jump = take_jump(lines);
        break;
    }
    return waypoint;
}

static void skip_blank_lines(lines_t *lines)
{
    for (; isspace((unsigned char)*lines->rest); lines->rest++)
        lines->number += *lines->rest == '\n' && !lines->failed;
}

static void take_route(lines_t *lines, lf_route_t *route)
{
    skip_blank_lines(lines);
    const char *header = take_line(lines, "'" LF_ROUTE_HEADER "'");
    if (strcasecmp(header, LF_ROUTE_HEADER) != 0)
        refuse(lines, "the first line", header, "is not '" LF_ROUTE_HEADER "', as a route's is");
    route->kind = take_count(lines, "the route's kind", LF_ROUTE_CIRCULAR, LF_ROUTE_ONCE);

    if (route->kind == LF_ROUTE_FOLLOW) {
        route->leader_name = take_line(lines, "the name to follow");
        route->leader_id = take_id(lines, "the id to follow");
    } else {
        const uint32_t count =
            take_count(lines, "the number of waypoints", 0, LF_ROUTE_MAX_WAYPOINTS);
        while (route->waypoints.count < count && !lines->failed)
            LF_ARRAY_PUSH(&route->waypoints, take_waypoint(lines));
    }
    skip_blank_lines(lines);
    if (lines->rest[0])
        refuse(lines, "this line", take_line(lines, ""),
               "comes after the route's end; check the number of waypoints");
}

lf_status_t lf_route_parse(const char *path, const char *text, lf_route_t **route,
                           lf_error_t *error)
{
    lf_route_t *read = lf_alloc(sizeof *read);
    read->path = lf_strdup(path);
    read->text = lf_strdup(text);
    lf_text_plain_spaces(read->text);
    lines_t lines = {.rest = read->text, .error = error};
    take_route(&lines, read);
    if (lines.failed) {
        lf_error_prefix(error, "%s:%u", path, lines.number);
        lf_route_free(read);
        return LF_INVALID;
    }
    *route = read;
    return LF_OK;
}

lf_status_t lf_route_read(const char *path, lf_route_t **route, lf_error_t *error)
{
    char *text;
    lf_status_t status = lf_file_read_text(path, LF_ROUTE_MAX_BYTES, &text, error);
    if (status != LF_OK)
        return status;
    status = lf_route_parse(path, text, route, error);
    free(text);
    return status;
}

void lf_route_free(lf_route_t *route)
{
    if (!route)
        return;
    LF_ARRAY_FREE(&route->waypoints);
    free(route->text);
    free(route->path);
    free(route);
}

const char *lf_route_kind_name(lf_route_kind_t kind)
{
    static const char *const names[] = {"circular", "linear", "follow", "once"};
    return names[kind - LF_ROUTE_CIRCULAR];
}

const char *lf_waypoint_type_name(lf_waypoint_type_t type)
{
    static const char *const names[] = {"point",  "portal", "recall", "pause",      "chat",
                                        "vendor", "use",    "talk",   "checkpoint", "jump"};
    return names[type];
}

lf_vec3_t lf_route_point_origin(lf_route_point_t point, uint32_t cell)
{
    const uint16_t landblock = lf_cell_landblock(cell);
    const double west = (double)LF_LANDBLOCK_METRES * lf_landblock_x(landblock);
    const double south = (double)LF_LANDBLOCK_METRES * lf_landblock_y(landblock);
    return lf_vec3((float)(LF_MAP_UNIT_METRES * point.east + LF_MAP_ZERO_METRES - west),
                   (float)(LF_MAP_UNIT_METRES * point.north + LF_MAP_ZERO_METRES - south),
                   (float)(LF_MAP_UNIT_METRES * point.up));
}
