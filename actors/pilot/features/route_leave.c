#include "pilot/features/route_leave.h"

#include "pilot/commands.h"

// So that they fit in one error.
enum {
    QUOTED_LINES = 4,
    QUOTED_BYTES = 50,
};

lf_leave_t lf_waypoint_needs(const lf_waypoint_t *waypoint, const lf_feature_t *const *features)
{
    if (waypoint->type != LF_WAYPOINT_CHAT)
        return 0;
    const lf_plugin_command_t command = lf_plugin_command(waypoint->text);
    switch (command.kind) {
    case LF_PLUGIN_NONE:
        return lf_commands_read(features, command.line).needs;
    case LF_PLUGIN_GIVE:
        return LF_LEAVE_GIVE;
    case LF_PLUGIN_UNKNOWN:
    case LF_PLUGIN_JUMP:
    case LF_PLUGIN_FACE:
    case LF_PLUGIN_USE:
        break;
    }
    return 0;
}

lf_leave_t lf_route_needs(const lf_route_t *route, const lf_feature_t *const *features)
{
    lf_leave_t needs = 0;
    LF_ARRAY_EACH (const lf_waypoint_t, waypoint, &route->waypoints)
        needs |= lf_waypoint_needs(waypoint, features);
    return needs;
}

// At most QUOTED_BYTES, and whole characters.
static int quoted_length(const char *text)
{
    size_t length = strnlen(text, QUOTED_BYTES);
    while (length && (text[length] & 0xC0) == 0x80)
        length--;
    return (int)length;
}

static void quote(lf_error_t *lines, const lf_waypoint_t *waypoint)
{
    const lf_error_t earlier = *lines;
    const int length = quoted_length(waypoint->text);
    lf_error_set(lines, "%s%sline %u, '%.*s%s'", earlier.text, earlier.text[0] ? "; " : "",
                 waypoint->line, length, waypoint->text, waypoint->text[length] ? "..." : "");
}

lf_status_t lf_route_check_leave(const lf_route_t *route, const lf_feature_t *const *features,
                                 lf_leave_t allowed, lf_error_t *error)
{
    lf_error_t lines = {""}, rest = {""};
    size_t count = 0;
    LF_ARRAY_EACH (const lf_waypoint_t, waypoint, &route->waypoints) {
        if (lf_waypoint_needs(waypoint, features) & ~allowed && ++count <= QUOTED_LINES)
            quote(&lines, waypoint);
    }
    if (!count)
        return LF_OK;
    if (count > QUOTED_LINES)
        lf_error_set(&rest, "; and %zu more, which 'landfall-headless route' lists",
                     count - QUOTED_LINES);
    return lf_fail(error, LF_INVALID, "%s is not walked without --allow %s, for %s%s", route->path,
                   lf_leave_format(lf_route_needs(route, features)).text, lines.text, rest.text);
}
