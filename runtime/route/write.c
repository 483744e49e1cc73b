#include "route/write.h"

#include <stdio.h>

#include "geom/loc.h"

lf_route_point_t lf_route_point_of(const lf_position_t *position)
{
    const uint16_t landblock = lf_cell_landblock(position->cell);
    const double west = (double)LF_LANDBLOCK_METRES * lf_landblock_x(landblock);
    const double south = (double)LF_LANDBLOCK_METRES * lf_landblock_y(landblock);
    return (lf_route_point_t){(west + position->origin.x - LF_MAP_ZERO_METRES) / LF_MAP_UNIT_METRES,
                              (south + position->origin.y - LF_MAP_ZERO_METRES) /
                                  LF_MAP_UNIT_METRES,
                              position->origin.z / LF_MAP_UNIT_METRES};
}

// A name is the server's, and must not pass for further lines.
static void put_line(lf_writer_t *file, const char *text)
{
    for (; *text; text++)
        lf_write_u8(file, (unsigned char)*text < ' ' ? ' ' : (uint8_t)*text);
    lf_write_bytes(file, "\r\n", 2);
}

// .NET has no negative zero.
static void put_number(lf_writer_t *file, double number)
{
    char text[32];
    snprintf(text, sizeof text, "%.15G", number == 0 ? 0 : number);
    put_line(file, text);
}

static void put_point(lf_writer_t *file, lf_route_point_t point)
{
    put_number(file, point.east);
    put_number(file, point.north);
    put_number(file, point.up);
}

static void put_jump(lf_writer_t *file, const lf_route_jump_t *jump)
{
    const int direction = !jump->right      ? LF_ROUTE_CHARGE_FORWARD
                          : jump->right < 0 ? LF_ROUTE_CHARGE_LEFT
                                            : LF_ROUTE_CHARGE_RIGHT;
    char charge[64];
    snprintf(charge, sizeof charge, "%.4f%d", (double)jump->charge_milliseconds, direction);
    // With two decimals, a heading cannot be taken for a number with a thousands separator.
    put_number(file, round(100.0 * jump->heading) / 100);
    put_line(file, jump->walks ? "True" : "False");
    put_line(file, charge);
}

static void put_details(lf_writer_t *file, const lf_waypoint_t *waypoint)
{
    switch (waypoint->type) {
    case LF_WAYPOINT_POINT:
    case LF_WAYPOINT_CHECKPOINT:
        break;
    case LF_WAYPOINT_PORTAL:
    case LF_WAYPOINT_RECALL:
        put_number(file, (int32_t)waypoint->id);
        break;
    case LF_WAYPOINT_PAUSE:
        put_number(file, round(waypoint->milliseconds));
        break;
    case LF_WAYPOINT_CHAT:
        put_line(file, waypoint->text);
        break;
    case LF_WAYPOINT_VENDOR:
        put_number(file, (int32_t)waypoint->id);
        put_line(file, waypoint->text);
        break;
    case LF_WAYPOINT_USE:
    case LF_WAYPOINT_TALK:
        put_line(file, waypoint->text);
        put_number(file, waypoint->object_class);
        put_line(file, "True");
        put_point(file, waypoint->point);
        break;
    case LF_WAYPOINT_JUMP:
        put_jump(file, &waypoint->jump);
        break;
    }
}

static bool is_a_place(const lf_waypoint_t *waypoint)
{
    return waypoint->type == LF_WAYPOINT_POINT || waypoint->type == LF_WAYPOINT_CHECKPOINT;
}

void lf_route_write(const lf_route_t *route, lf_writer_t *file)
{
    put_line(file, LF_ROUTE_HEADER);
    put_number(file, route->kind);
    put_number(file, (double)route->waypoints.count);

    // What is no place has coordinates all the same. It gets those of the last place.
    lf_route_point_t place = {0};
    LF_ARRAY_EACH (const lf_waypoint_t, waypoint, &route->waypoints) {
        if (is_a_place(waypoint))
            place = waypoint->point;
        put_number(file, waypoint->type);
        put_point(file, place);
        put_number(file, 0);
        put_details(file, waypoint);
    }
}
