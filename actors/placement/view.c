#include "placement/view.h"

#include "placement/positions.h"
#include "placement/server_clock.h"
#include "placement/tier.h"

#define SERVER_MEMORY_NS (25 * LF_SECOND)

// The server goes on sending an object's updates until its next heartbeat, up to 5 s later.
#define FORGET_AFTER_NS (30 * LF_SECOND)

// The server's packets give its time only in whole seconds. Within this much of
// its limit we cannot tell, and keep the object: the server may never send it again.
#define TIMING_ERROR_NS (2 * LF_SECOND)

enum {
    VIEW_RADIUS = 1, // in landblocks
};

// ---- The server's rules

static const lf_landblock_t *landblock_of(const lf_client_t *client, uint32_t cell)
{
    const lf_held_landblock_t *held = lf_tier_find(client, lf_cell_landblock(cell));
    return held ? held->geometry : NULL;
}

static bool is_unloaded_room(const lf_client_t *client, uint32_t cell)
{
    if (!lf_cell_is_indoors(cell))
        return false;
    const lf_held_landblock_t *held = lf_tier_find(client, lf_cell_landblock(cell));
    return !held || held->request;
}

// ACE does not recompute the view from a cell that the files lack.
static bool is_in_missing_room(const lf_client_t *client)
{
    const uint32_t cell = client->server_place.cell;
    if (!lf_cell_is_indoors(cell) || is_unloaded_room(client, cell) ||
        client->placement->config.old_rules)
        return false;
    const lf_landblock_t *landblock = landblock_of(client, cell);
    return !landblock || !(lf_landblock_is_dungeon_cell(landblock, cell) ||
                           lf_landblock_is_seen_outside(landblock, cell));
}

static bool is_open_to_outdoors(const lf_client_t *client, uint32_t cell)
{
    if (!lf_cell_is_indoors(cell))
        return true;
    const lf_landblock_t *landblock = landblock_of(client, cell);
    return landblock && lf_landblock_is_seen_outside(landblock, cell);
}

static bool sees(const lf_client_t *client, uint32_t from, uint32_t cell)
{
    const lf_landblock_t *landblock = lf_cell_is_indoors(from) ? landblock_of(client, from) : NULL;
    return from == cell || (landblock && lf_landblock_room_sees(landblock, from, cell)) ||
           (is_open_to_outdoors(client, from) && is_open_to_outdoors(client, cell));
}

// For cells within VIEW_RADIUS of each other.
static bool is_in_view(const lf_client_t *client, uint32_t cell, lf_view_event_t event)
{
    const uint32_t own = client->server_place.cell;
    if (sees(client, own, cell))
        return true;
    // When it is the object that moves, a room with a view of the outdoors sees into every cell.
    if (event != LF_VIEW_PLAYER_MOVED && lf_cell_is_indoors(own) &&
        is_open_to_outdoors(client, own))
        return true;
    // A new object is also sent to the players whom its own cell sees.
    return event == LF_VIEW_OBJECT_CREATED && sees(client, cell, own);
}

// ---- Leaving the view, and coming back

uint64_t lf_view_forget_ns(const lf_object_t *object)
{
    const lf_view_record_t *view = &object->view;
    if (view->state == LF_VIEW_FORGOTTEN)
        return view->back_ns;
    const bool counts =
        view->state == LF_VIEW_OVERDUE || (view->state == LF_VIEW_OUT && !view->pending);
    return counts ? view->left_ns + FORGET_AFTER_NS : LF_NEVER;
}

void lf_view_sweep_by(lf_client_t *client, uint64_t due_ns)
{
    if (lf_timer_is_set(&client->forget_timer) && client->sweep_ns <= due_ns)
        return;
    client->sweep_ns = due_ns;
    lf_timer_at(&client->forget_timer, due_ns);
}

// If the player comes back too late, the server sends the object again at once. If it is the object
// that does, the server says nothing, and forgets it at the next heartbeat.
static void come_back(const lf_client_t *client, lf_view_record_t *view)
{
    if (view->state != LF_VIEW_OUT)
        return;
    const uint64_t absence_ns = view->back_ns - view->left_ns;
    if (absence_ns < SERVER_MEMORY_NS - TIMING_ERROR_NS || client->placement->config.old_rules)
        view->state = LF_VIEW_IN;
    else if (absence_ns >= SERVER_MEMORY_NS + TIMING_ERROR_NS)
        view->state = LF_VIEW_FORGOTTEN;
    else if (absence_ns >= SERVER_MEMORY_NS && view->pending == LF_VIEW_OBJECT_MOVED)
        view->state = LF_VIEW_OVERDUE;
    else
        view->state = LF_VIEW_IN_DOUBT;
}

static void leave(const lf_client_t *client, lf_view_record_t *view)
{
    const uint64_t now_ns = lf_server_clock_now(client);
    if (view->state == LF_VIEW_IN || view->state == LF_VIEW_IN_DOUBT)
        *view = (lf_view_record_t){.state = LF_VIEW_OUT, .left_ns = now_ns};
    else if (view->state == LF_VIEW_HIDDEN)
        *view = (lf_view_record_t){.state = LF_VIEW_FORGOTTEN, .back_ns = now_ns + FORGET_AFTER_NS};
}

// Settles the pending event, unless that needs a landblock which has not come.
static void settle(lf_client_t *client, lf_object_t *object)
{
    lf_view_record_t *view = &object->view;
    const uint32_t own = client->server_place.cell, cell = object->position.cell;
    bool in_view =
        lf_landblock_distance(lf_cell_landblock(own), lf_cell_landblock(cell)) <= VIEW_RADIUS;
    const bool is_new =
        view->pending == LF_VIEW_OBJECT_CREATED && !client->placement->config.old_rules;
    if (is_new && is_unloaded_room(client, own))
        return;
    if (is_new && is_in_missing_room(client)) {
        in_view = true; // It was held back from the last place, whose view the server still has.
    } else if (in_view && !client->placement->config.old_rules) {
        if (is_unloaded_room(client, own) ||
            (is_unloaded_room(client, cell) && is_open_to_outdoors(client, own)))
            return;
        in_view = is_in_view(client, cell, view->pending);
    }
    (in_view ? come_back : leave)(client, view);
    view->pending = LF_VIEW_NO_EVENT;
    if (lf_view_forget_ns(object) != LF_NEVER)
        lf_view_sweep_by(client, lf_view_forget_ns(object));
}

static void review(lf_client_t *client, lf_object_t *object, lf_view_event_t event)
{
    lf_view_record_t *view = &object->view;
    if (object == client->player || !object->position.cell || !client->server_place.cell) {
        *view = (lf_view_record_t){0};
        return;
    }
    if (view->pending) // We shall never know, so take the answer that drops nothing too early.
        come_back(client, view);
    if (view->state == LF_VIEW_OUT)
        view->back_ns = lf_server_clock_now(client);
    view->pending = event;
    settle(client, object);
}

// ---- Events

void lf_view_move_player(lf_client_t *client, const lf_position_t *place)
{
    const uint32_t before = client->server_place.cell;
    client->server_place = *place;
    // All the land cells of a landblock have the same view.
    if (before == place->cell || (lf_cell_is_land(before) && lf_cell_is_land(place->cell) &&
                                  lf_cell_landblock(before) == lf_cell_landblock(place->cell)))
        return;
    client->server_cell_ns = lf_server_clock_now(client);
    if (is_in_missing_room(client))
        return;
    LF_MAP_EACH (lf_object_t, object, &client->objects)
        review(client, object, LF_VIEW_PLAYER_MOVED);
}

void lf_view_object_moved(lf_client_t *client, lf_object_t *object)
{
    review(client, object, LF_VIEW_OBJECT_MOVED);
}

void lf_view_object_created(lf_client_t *client, lf_object_t *object)
{
    object->view = (lf_view_record_t){0};
    review(client, object, LF_VIEW_OBJECT_CREATED);
}

// When an object that has been away came back, or LF_NEVER while it is still away.
static uint64_t return_time(const lf_view_record_t *view)
{
    return view->state == LF_VIEW_OUT && !view->pending ? LF_NEVER : view->back_ns;
}

static bool has_been_away(const lf_view_record_t *view)
{
    return view->state == LF_VIEW_OUT || view->state == LF_VIEW_IN_DOUBT;
}

// A resent object shows that the server had forgotten it. So it has also forgotten every object
// that left the view with it and came back no sooner.
void lf_view_object_resent(lf_client_t *client, const lf_object_t *object)
{
    const uint64_t now_ns = lf_server_clock_now(client), left_ns = object->view.left_ns;
    const uint64_t back_ns = LF_MIN(return_time(&object->view), now_ns);
    if (!has_been_away(&object->view) || back_ns - left_ns < SERVER_MEMORY_NS - TIMING_ERROR_NS ||
        client->placement->config.old_rules)
        return;
    // Their creates should arrive right after this one, so wait a second before dropping them.
    const uint64_t due_ns = now_ns + LF_SECOND;
    LF_MAP_EACH (lf_object_t, other, &client->objects) {
        lf_view_record_t *view = &other->view;
        if (has_been_away(view) && view->left_ns == left_ns && return_time(view) >= back_ns)
            *view = (lf_view_record_t){.state = LF_VIEW_FORGOTTEN, .back_ns = due_ns};
    }
    lf_view_sweep_by(client, due_ns);
}

void lf_view_object_named(lf_client_t *client, lf_object_t *object)
{
    if (object->view.state != LF_VIEW_HIDDEN)
        return;
    object->view = (lf_view_record_t){0};
    lf_positions_wake_dormant(client, object);
}

static void undo_player_move(lf_client_t *client, lf_view_record_t *view)
{
    if (view->pending == LF_VIEW_PLAYER_MOVED)
        view->pending = LF_VIEW_NO_EVENT;
    if (view->state == LF_VIEW_OUT && view->left_ns == client->server_cell_ns)
        view->state = LF_VIEW_IN;
    if (view->state == LF_VIEW_OUT)
        lf_view_sweep_by(client, view->left_ns + FORGET_AFTER_NS);
}

void lf_view_landblock_loaded(lf_client_t *client)
{
    const bool missing = is_in_missing_room(client);
    LF_MAP_EACH (lf_object_t, object, &client->objects) {
        if (missing)
            undo_player_move(client, &object->view);
        if (object->view.pending)
            settle(client, object);
    }
}
