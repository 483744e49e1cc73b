#include "render/overlay/debug_stats.h"

#include <inttypes.h>
#include <stdio.h>

#include "render/overlay/debug_lines.h"

#define ASK_EVERY_NS (LF_SECOND / 20)
#define MEASURE_EVERY_NS LF_SECOND

#define WIDTH 212.0f
#define PADDING 9.0f
#define ROW 15.0f
#define MAP_SIDE 108.0f

#define TIER_NEAR LF_INK_GREEN
#define TIER_AWAITED LF_LINE_SERVER
#define TIER_PROPS ((lf_rgba_t){88, 142, 204, 255})
#define TIER_FAR ((lf_rgba_t){56, 80, 120, 255})

// Where the next row of a panel goes.
typedef struct cursor {
    lf_canvas_t *canvas;
    float left, right, y;
} cursor_t;

void lf_debug_stats_free(lf_debug_stats_t *debug)
{
    LF_ARRAY_FREE(&debug->rates);
    lf_arena_free(&debug->arena);
}

void lf_debug_stats_receive(lf_debug_stats_t *debug, const lf_message_t *message)
{
    lf_arena_reset(&debug->arena);
    debug->answer = lf_message_copy(message, &debug->arena).body;
    debug->asked = false;
}

static void ask(lf_debug_stats_t *debug, const lf_overlay_context_t *context)
{
    if (!debug->placement.id || debug->asked || context->now_ns < debug->asked_ns + ASK_EVERY_NS)
        return;
    debug->asked = true;
    debug->asked_ns = context->now_ns;
    lf_send_inspect(context->actor, debug->placement, LF_OVERLAY_CLIENT, &(Lf__Inspect){0});
}

// Rates are over the last whole second; queues are as they are now.
static void measure(lf_debug_stats_t *debug, const lf_system_t *system, uint64_t now_ns)
{
    const bool fresh = !debug->rates.count;
    const bool due = now_ns >= debug->measured_ns + MEASURE_EVERY_NS;
    const double seconds = lf_seconds(now_ns - debug->measured_ns);
    for (size_t i = 0; i < lf_system_actor_count(system); i++) {
        const lf_actor_stats_t stats = lf_system_actor_stats(system, i);
        if (fresh)
            LF_ARRAY_PUSH(&debug->rates, (lf_actor_rate_t){.stats = stats});
        lf_actor_rate_t *rate = &debug->rates.items[i];
        if (due)
            *rate =
                (lf_actor_rate_t){stats, (double)(stats.handled - rate->stats.handled) / seconds};
        rate->stats.queued = stats.queued;
    }
    debug->frames++;
    if (!fresh && !due)
        return;
    debug->frames_per_second = fresh ? 0 : debug->frames / seconds;
    debug->frames = 0;
    debug->measured_ns = now_ns;
}

static cursor_t open_panel(lf_canvas_t *canvas, float x, float y, size_t rows)
{
    lf_canvas_panel(canvas, (lf_rect_t){x, y, WIDTH, ROW * (float)rows + PADDING}, 6);
    return (cursor_t){canvas, x + PADDING, x + WIDTH - PADDING, y + (PADDING + ROW) / 2};
}

static void put_heading(cursor_t *cursor, const char *heading, const char *columns)
{
    lf_canvas_text(cursor->canvas, cursor->left, cursor->y,
                   (lf_pen_t){LF_STYLE_STRONG, .colour = LF_INK_GOLD}, heading);
    lf_canvas_text(cursor->canvas, cursor->right, cursor->y,
                   (lf_pen_t){LF_STYLE_SMALL, LF_INK_FAINT, .alignment = LF_ALIGN_RIGHT}, columns);
    cursor->y += ROW;
}

static void put_number(const cursor_t *cursor, float x, double value, int decimals)
{
    lf_canvas_print(cursor->canvas, x, cursor->y,
                    (lf_pen_t){LF_STYLE_SMALL, lf_faded(LF_INK, value > 0 ? 1 : 0.45f),
                               .alignment = LF_ALIGN_RIGHT},
                    "%.*f", decimals, value);
}

static void put_row(cursor_t *cursor, const char *name, double value, int decimals)
{
    lf_canvas_text(cursor->canvas, cursor->left, cursor->y,
                   (lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK_FAINT}, name);
    put_number(cursor, cursor->right, value, decimals);
    cursor->y += ROW;
}

static void put_key(cursor_t *cursor, lf_rgba_t colour, const char *meaning)
{
    lf_canvas_fill(cursor->canvas, (lf_rect_t){cursor->left, cursor->y - 4, 8, 8}, 2, colour,
                   colour);
    lf_canvas_text(cursor->canvas, cursor->left + 13, cursor->y,
                   (lf_pen_t){LF_STYLE_SMALL, .colour = LF_INK_FAINT}, meaning);
    cursor->y += ROW;
}

static void put_actors(cursor_t *cursor, const lf_debug_stats_t *debug)
{
    put_heading(cursor, "Actors", "messages/s  queue");
    LF_ARRAY_EACH (const lf_actor_rate_t, rate, &debug->rates) {
        put_number(cursor, cursor->right - 42, rate->per_second, 0);
        put_row(cursor, rate->stats.name, (double)rate->stats.queued, 0);
    }
}

static float metres_from_server(const lf_overlay_context_t *context, const Lf__DebugStats *answer)
{
    const lf_scene_object_t *player = lf_scene_player(context->scene);
    if (!player || !answer->n_places || answer->places[0]->object != player->id)
        return 0;
    const lf_position_t place = lf_position_from(answer->places[0]->position);
    return lf_position_distance(&player->pose.position, &place);
}

static void draw_numbers(const lf_debug_stats_t *debug, lf_overlay_context_t *context,
                         const Lf__DebugStats *answer)
{
    const size_t other_rows = 11;
    cursor_t cursor = open_panel(&context->canvas, LF_MARGIN, 106, debug->rates.count + other_rows);
    put_actors(&cursor, debug);
    put_heading(&cursor, "Placement", "");
    put_row(&cursor, "operations so far", answer->begun, 0);
    put_row(&cursor, "open", answer->open, 0);
    put_row(&cursor, "parked", answer->parked, 0);
    put_row(&cursor, "acks owed", answer->pending_acks, 0);
    put_row(&cursor, "objects", answer->objects, 0);
    put_row(&cursor, "metres from the server", metres_from_server(context, answer), 2);
    put_heading(&cursor, "Picture", "");
    put_row(&cursor, "frames a second", debug->frames_per_second, 0);
    put_row(&cursor, "draw calls for the world", context->painter->gpu.draw_count, 0);
}

// Has no opacity for a landblock that nobody has.
static lf_rgba_t tier_of(const lf_overlay_context_t *context, const Lf__DebugStats *answer,
                         uint16_t landblock, const lf_neighbour_t *reach)
{
    for (size_t i = 0; i < answer->n_awaited; i++) {
        if (answer->awaited[i] == landblock)
            return TIER_AWAITED;
    }
    if (lf_world_landblock(context->world, landblock))
        return TIER_NEAR;
    if (!lf_land_has_tile(&context->painter->land, landblock))
        return (lf_rgba_t){0};
    return reach->distance <= context->painter->gpu.settings.prop_radius ? TIER_PROPS : TIER_FAR;
}

// North is up.
static void draw_map(lf_overlay_context_t *context, const Lf__DebugStats *answer, uint16_t centre,
                     lf_point_t middle)
{
    lf_canvas_t *canvas = &context->canvas;
    const float squares = (float)(2 * context->painter->gpu.settings.radius + 1);
    const float pixel = 1 / canvas->font.scale;
    const float pitch = pixel * fmaxf(2, floorf(MAP_SIDE / squares / pixel));
    LF_ARRAY_EACH (const lf_neighbour_t, reach, &context->painter->in_range) {
        const int x = lf_landblock_x(centre) + reach->east,
                  y = lf_landblock_y(centre) + reach->north;
        if (!lf_landblock_on_map(x, y))
            continue;
        const lf_rgba_t colour = tier_of(context, answer, lf_landblock_id(x, y), reach);
        const lf_rect_t square = {middle.x + pitch * (reach->east - 0.5f),
                                  middle.y - pitch * (reach->north + 0.5f), pitch - pixel,
                                  pitch - pixel};
        lf_canvas_fill(canvas, square, 0, colour, colour);
        if (!reach->distance)
            lf_canvas_frame(canvas, square, 0, LF_INK);
    }
}

static void draw_tiers(lf_overlay_context_t *context, const Lf__DebugStats *answer)
{
    lf_canvas_t *canvas = &context->canvas;
    const size_t rows = 13;
    cursor_t cursor = open_panel(canvas, canvas->width - LF_MARGIN - WIDTH,
                                 canvas->height - LF_MARGIN - ROW * (float)rows - PADDING, rows);
    const Lf__Waiting *waiting = &context->scene->waiting;
    const uint16_t centre = waiting->reason == LF__WAITING__FOR__LANDBLOCK
                                ? (uint16_t)waiting->landblock
                                : lf_cell_landblock(context->painter->view.eye.cell);
    char name[16];
    snprintf(name, sizeof name, "0x%04" PRIX16, centre);
    put_heading(&cursor, "Landblocks", name);
    draw_map(context, answer, centre,
             (lf_point_t){cursor.left + MAP_SIDE / 2, cursor.y + MAP_SIDE / 2});

    cursor_t keys = {canvas, cursor.left + MAP_SIDE + LF_MARGIN, cursor.right, cursor.y + 2 * ROW};
    put_key(&keys, TIER_NEAR, "collision");
    put_key(&keys, TIER_AWAITED, "awaited");
    put_key(&keys, TIER_PROPS, "scenery");
    put_key(&keys, TIER_FAR, "terrain");

    cursor.y += 8 * ROW;
    put_heading(&cursor, "Lines", "");
    keys.y = cursor.y;
    put_key(&cursor, LF_LINE_CELL, "cells");
    put_key(&cursor, LF_LINE_SOLID, "collision");
    put_key(&cursor, LF_LINE_SERVER, "where the server has a body");
    put_key(&keys, LF_LINE_DOORWAY, "doorways");
    put_key(&keys, LF_LINE_BODY, "bodies");
}

void lf_debug_stats_draw(lf_debug_stats_t *debug, lf_overlay_context_t *context,
                         const lf_system_t *system)
{
    static const Lf__DebugStats none;
    ask(debug, context);
    measure(debug, system, context->now_ns);
    const Lf__DebugStats *answer = debug->answer ? debug->answer : &none;
    draw_numbers(debug, context, answer);
    draw_tiers(context, answer);
}
