// landfall-headless route: what a Virindi Tank route holds.
#include "route/route.h"

#include "base/json.h"
#include "base/options.h"
#include "base/text.h"
#include "geom/loc.h"
#include "host-headless/commands.h"
#include "pilot/features/registry.h"
#include "pilot/features/route_leave.h"

#define COMMAND "landfall-headless route"

enum {
    FILE_DIGITS = 15, // as many as Virindi Tank writes
};

static const char *direction_of(const lf_route_jump_t *jump)
{
    if (jump->forward)
        return "forward";
    return jump->right > 0 ? "right" : "left";
}

static json_t *point_json(lf_route_point_t point)
{
    return json_pack("{sfsfsf}", "ew", point.east, "ns", point.north, "z",
                     point.up * LF_MAP_UNIT_METRES);
}

// The fields that the waypoint's type has.
static json_t *details_json(const lf_waypoint_t *waypoint)
{
    const lf_route_jump_t *jump = &waypoint->jump;
    switch (waypoint->type) {
    case LF_WAYPOINT_PORTAL:
        return json_pack("{so}", "object", lf_json_id(waypoint->id));
    case LF_WAYPOINT_RECALL:
        return json_pack("{si}", "spell", (int)waypoint->id);
    case LF_WAYPOINT_PAUSE:
        return json_pack("{sf}", "milliseconds", waypoint->milliseconds);
    case LF_WAYPOINT_CHAT:
        return json_pack("{so}", "text", lf_json_text(waypoint->text));
    case LF_WAYPOINT_VENDOR:
        return json_pack("{soso}", "object", lf_json_id(waypoint->id), "name",
                         lf_json_text(waypoint->text));
    case LF_WAYPOINT_USE:
    case LF_WAYPOINT_TALK: {
        json_t *json = json_pack("{sosi}", "name", lf_json_text(waypoint->text), "class",
                                 (int)waypoint->object_class);
        json_object_update_new(json, point_json(waypoint->point));
        return json;
    }
    case LF_WAYPOINT_JUMP:
        return json_pack("{sfsbsfss}", "heading", (double)jump->heading, "walk", jump->walks,
                         "milliseconds", (double)jump->charge_milliseconds, "direction",
                         direction_of(jump));
    default:
        return point_json(waypoint->point);
    }
}

// Adds nothing if there is none.
static void add_needs(json_t *json, lf_leave_t needs)
{
    if (!needs)
        return;
    json_t *names = json_array();
    for (int i = 0; i < LF_LEAVE_KINDS; i++) {
        if (needs & 1u << i)
            json_array_append_new(names, json_string(lf_leave_name(i)));
    }
    json_object_set_new(json, "needs", names);
}

static void print_json(const lf_route_t *route)
{
    json_t *waypoints = json_array();
    LF_ARRAY_EACH (lf_waypoint_t, waypoint, &route->waypoints) {
        json_t *json = json_pack("{siss}", "type", (int)waypoint->type, "action",
                                 lf_waypoint_type_name(waypoint->type));
        json_object_update_new(json, details_json(waypoint));
        add_needs(json, lf_waypoint_needs(waypoint, lf_features));
        json_array_append_new(waypoints, json);
    }
    json_t *json =
        json_pack("{ssso}", "kind", lf_route_kind_name(route->kind), "waypoints", waypoints);
    if (route->kind == LF_ROUTE_FOLLOW)
        json_object_set_new(json, "target",
                            json_pack("{soso}", "name", lf_json_text(route->leader_name), "object",
                                      lf_json_id(route->leader_id)));
    add_needs(json, lf_route_needs(route, lf_features));
    lf_json_print_line(stdout, json, FILE_DIGITS);
}

static void print_point(lf_route_point_t point)
{
    printf("%.4f%c, %.4f%c, z %.2f", fabs(point.north), point.north > 0 ? 'N' : 'S',
           fabs(point.east), point.east > 0 ? 'E' : 'W', point.up * LF_MAP_UNIT_METRES);
}

static void print_details(const lf_waypoint_t *waypoint)
{
    const lf_route_jump_t *jump = &waypoint->jump;
    if (waypoint->text)
        lf_text_print(stdout, waypoint->text);
    switch (waypoint->type) {
    case LF_WAYPOINT_POINT:
    case LF_WAYPOINT_CHECKPOINT:
        print_point(waypoint->point);
        break;
    case LF_WAYPOINT_PORTAL:
        printf("0x%08X", waypoint->id);
        break;
    case LF_WAYPOINT_RECALL:
        printf("spell %u", waypoint->id);
        break;
    case LF_WAYPOINT_PAUSE:
        printf("%.0f ms", waypoint->milliseconds);
        break;
    case LF_WAYPOINT_CHAT:
        break;
    case LF_WAYPOINT_VENDOR:
        printf(" (0x%08X)", waypoint->id);
        break;
    case LF_WAYPOINT_USE:
    case LF_WAYPOINT_TALK:
        printf(" near ");
        print_point(waypoint->point);
        break;
    case LF_WAYPOINT_JUMP:
        printf("%s at a %s, heading %.1f, charged for %.0f ms", direction_of(jump),
               jump->walks ? "walk" : "run", (double)jump->heading,
               (double)jump->charge_milliseconds);
        break;
    }
}

static void print_text(const lf_route_t *route)
{
    const size_t count = route->waypoints.count;
    if (route->kind == LF_ROUTE_FOLLOW) {
        printf("follow ");
        lf_text_print(stdout, route->leader_name);
        printf(" (0x%08X)\n", route->leader_id);
        return;
    }
    const lf_leave_t all_needs = lf_route_needs(route, lf_features);
    printf("%s, %zu waypoint%s%s%s\n", lf_route_kind_name(route->kind), count,
           count == 1 ? "" : "s", all_needs ? "; needs --allow " : "",
           lf_leave_format(all_needs).text);
    for (size_t i = 0; i < count; i++) {
        const lf_waypoint_t *waypoint = &route->waypoints.items[i];
        printf("%4zu  %-10s  ", i + 1, lf_waypoint_type_name(waypoint->type));
        print_details(waypoint);
        const lf_leave_t needs = lf_waypoint_needs(waypoint, lf_features);
        if (needs)
            printf("  (line %u needs %s)", waypoint->line, lf_leave_format(needs).text);
        putchar('\n');
    }
}

int lf_command_route(int argc, char **argv)
{
    bool json = false;
    const lf_option_t options[] = {
        {"json", NULL, "print kind and waypoints as JSON", .flag = &json},
    };
    const lf_usage_t usage = {
        .command = COMMAND,
        .synopsis = "FILE.nav [OPTION...]",
        .about = "Prints the kind and the waypoints of a Virindi Tank route, and the --allow that\n"
                 "it needs. To walk it, give it to 'landfall-headless run --route'.",
        .examples = "  " COMMAND " patrol.nav\n"
                    "  " COMMAND " patrol.nav --json\n",
        .options = options,
        .option_count = LF_COUNT(options),
        .min_operands = 1,
        .max_operands = 1,
        .reads_operands = true,
    };
    lf_operands_t operands;
    int exit_code;
    if (!lf_options_parse(&usage, argc, argv, &operands, &exit_code))
        return exit_code;

    lf_route_t *route;
    lf_error_t error;
    const lf_status_t status = lf_route_read(operands.items[0], &route, &error);
    if (status != LF_OK)
        return lf_exit_code(status, &error);
    if (json)
        print_json(route);
    else
        print_text(route);
    lf_route_free(route);
    return LF_EXIT_OK;
}
