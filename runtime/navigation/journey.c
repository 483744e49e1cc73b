#include "navigation/journey.h"

// The server walks a player the rest of the way to what it uses, but only in a straight line.
#define USE_METRES 2.5f
#define BESIDE_METRES 1.0f

#define IN_PLACE_METRES 1.5f    // a portal that is this near to where one was is that one
#define INTO_PORTAL_METRES 8.0f // a walk that is teleported this near to its portal has run into it

// ACE's portals refuse a player for 3.5 s after a teleport.
#define REST_NS (4 * LF_SECOND)

static lf_site_t here(const lf_journey_t *self)
{
    const lf_scene_t *scene = self->agent->scene;
    return lf_site_in_scene(scene, &lf_scene_player(scene)->pose.position);
}

static uint64_t now_ns(const lf_journey_t *self)
{
    return lf_actor_now(self->agent->actor);
}

static void wait_for(lf_journey_t *self, lf_journey_step_t step, uint64_t patience_ns)
{
    self->step = step;
    self->due_ns = now_ns(self) + patience_ns;
    self->ping = 0;
    lf_timer_at(self->go_to->timer, self->due_ns);
}

// A client does not know at once that its link is down, so no wait is given up on time alone.
static bool is_due_and_server_answers(lf_journey_t *self)
{
    const lf_agent_t *agent = self->agent;
    if (now_ns(self) < self->due_ns)
        lf_timer_at(self->go_to->timer, self->due_ns);
    else if (!self->ping)
        self->ping = agent->calls->ping(agent->context);
    return self->ping && agent->calls->is_ping_answered(agent->context, self->ping);
}

static void end(lf_journey_t *self, const char *failure)
{
    if (failure)
        lf_error_set(&self->failure, "%s", failure);
    wait_for(self, LF_JOURNEY_ENDED, 0);
}

// ---- Setbacks

static void choose_again(lf_journey_t *self, const char *why)
{
    if (self->is_last)
        lf_error_set(&self->setback, "%s", why);
    else
        lf_error_set(&self->setback, "%s: %s", self->way.name, why);
    if (++self->setbacks > LF_JOURNEY_MAX_SETBACKS)
        end(self, self->setback.text);
    else
        wait_for(self, LF_JOURNEY_CHOOSING, 0);
}

static void remember(const lf_journey_t *self, const lf_way_t *way, bool is_so)
{
    self->agent->calls->amend_atlas(self->agent->context, way, is_so);
}

static lf_way_t refusal_of(const lf_way_t *portal)
{
    lf_way_t refusal = *portal;
    refusal.kind = LF_WAY_REFUSAL;
    return refusal;
}

static void do_without(lf_journey_t *self, const char *why)
{
    lf_atlas_forget(&self->atlas, &self->way);
    choose_again(self, why);
}

static bool is_no_way(const char *failure)
{
    static const char *const beginnings[] = {"there is no way there", "a door is in the way",
                                             LF_WHY_BLOCKED};
    for (size_t i = 0; i < LF_COUNT(beginnings); i++) {
        if (strncmp(failure, beginnings[i], strlen(beginnings[i])) == 0)
            return true;
    }
    return false;
}

static void on_walk_failed(lf_journey_t *self, const char *failure)
{
    if (is_no_way(failure)) {
        LF_ARRAY_PUSH(&self->dead_ends,
                      (lf_dead_end_t){self->began_at, here(self),
                                      self->is_last ? self->goal : self->way.from});
        choose_again(self, failure);
    } else if (self->is_last) {
        end(self, failure);
    } else {
        do_without(self, failure);
    }
}

// ---- Taking a way

static void on_arrival(lf_journey_t *self)
{
    lf_way_t *known = lf_atlas_find(&self->atlas, &self->way);
    const lf_way_t refusal = refusal_of(&self->way);
    const bool is_as_known =
        lf_sites_are_near(&self->way.to, &self->arrival, LF_SAME_ARRIVAL_METRES);
    self->has_teleported = false;
    known->to = self->arrival;
    if (self->way.kind != LF_WAY_PORTAL) {
        self->order.takes_recall = false;
    } else if (lf_atlas_find(&self->atlas, &refusal)) {
        lf_atlas_forget(&self->atlas, &refusal);
        remember(self, &refusal, false);
    }
    if (++self->teleports > LF_JOURNEY_MAX_TELEPORTS)
        end(self, "the portals lead round and round");
    else if (is_as_known)
        wait_for(self, LF_JOURNEY_CHOOSING, 0);
    else
        choose_again(self, "it now leads elsewhere");
}

static void walk(lf_journey_t *self, const lf_goal_t *goal)
{
    self->step = LF_JOURNEY_WALKING;
    self->is_displaced = false;
    self->go_to->plan_world.avoids_every_portal = false;
    lf_go_to_begin(self->go_to, &(lf_go_to_order_t){.goal = *goal});
}

static void on_action_done(void *context, const char *failure)
{
    lf_journey_t *self = context;
    if (!failure || self->has_teleported) {
        wait_for(self, LF_JOURNEY_AWAITING_TELEPORT,
                 self->has_teleported ? 0 : LF_JOURNEY_TELEPORT_SECONDS * LF_SECOND);
    } else if (strstr(failure, "teleported too recently") || strstr(failure, "fizzled")) {
        self->order.arrived_ns = now_ns(self);
        choose_again(self, failure);
    } else if (strcmp(failure, LF_WHY_TAKEN_OVER) == 0 || strcmp(failure, LF_WHY_STOPPED) == 0 ||
               lf_character_is_dead(&self->agent->model->character)) {
        end(self, failure);
    } else if (self->way.kind != LF_WAY_PORTAL) {
        do_without(self, failure);
    } else if (strcmp(failure, LF_WHY_OUT_OF_REACH) == 0 && !self->goes_beside) {
        self->goes_beside = true;
        walk(self, &(lf_goal_t){self->way.from.position, true, BESIDE_METRES});
    } else {
        const lf_way_t refusal = refusal_of(&self->way);
        remember(self, &refusal, true);
        do_without(self, failure);
    }
}

static void act(lf_journey_t *self, lf_agent_action_t action)
{
    self->step = LF_JOURNEY_ACTING;
    lf_agent_act(self->agent, action, on_action_done, self);
}

static const lf_scene_object_t *find_portal(const lf_journey_t *self)
{
    const lf_scene_object_t *nearest = NULL;
    float metres = IN_PLACE_METRES;
    LF_MAP_EACH (const lf_scene_object_t, object, &self->agent->scene->objects) {
        const float gap = lf_position_distance(&self->way.from.position, &object->pose.position);
        if (object->shown && gap < metres &&
            lf_game_model_find(self->agent->model, object->id)->kind == LF_OBJECT_PORTAL) {
            metres = gap;
            nearest = object;
        }
    }
    return nearest;
}

static void seek(lf_journey_t *self)
{
    const lf_scene_object_t *portal = find_portal(self);
    const uint64_t rested_ns = self->order.arrived_ns ? self->order.arrived_ns + REST_NS : 0;
    if (portal && now_ns(self) < rested_ns) {
        lf_timer_at(self->go_to->timer, rested_ns);
    } else if (portal) {
        act(self, (lf_agent_action_t){.kind = LF_AGENT_USE, .object = portal->id});
    } else if (is_due_and_server_answers(self)) {
        remember(self, &self->way, false);
        do_without(self, "it is gone");
    }
}

static void begin_seeking(lf_journey_t *self)
{
    wait_for(self, LF_JOURNEY_SEEKING, LF_JOURNEY_PORTAL_SECONDS * LF_SECOND);
    seek(self);
}

static void begin_way(lf_journey_t *self)
{
    const lf_agent_t *agent = self->agent;
    if (self->way.kind == LF_WAY_PORTAL) {
        walk(self, &(lf_goal_t){self->way.from.position, true, USE_METRES});
    } else if (self->way.kind == LF_WAY_SPELL) {
        act(self, (lf_agent_action_t){.kind = LF_AGENT_CAST, .spell = self->way.id});
    } else {
        lf_agent_halt(agent);
        agent->calls->type_line(agent->context, lf_recall_line(self->way.id));
        wait_for(self, LF_JOURNEY_AWAITING_TELEPORT, LF_JOURNEY_TELEPORT_SECONDS * LF_SECOND);
    }
}

// ---- Choosing

static bool may_take(const lf_journey_t *self, const lf_way_t *way)
{
    if (way->kind == LF_WAY_PORTAL || way->kind == LF_WAY_REFUSAL)
        return self->order.takes_portals;
    return self->order.takes_recall &&
           (way->kind == LF_WAY_COMMAND ||
            lf_character_knows(&self->agent->model->character, way->id));
}

static void choose(lf_journey_t *self)
{
    size_t kept = 0;
    LF_ARRAY_EACH (const lf_way_t, way, &self->atlas) {
        if (may_take(self, way))
            self->atlas.items[kept++] = *way;
    }
    self->atlas.count = kept;

    self->began_at = here(self);
    const int first = lf_chain_first(&(lf_chain_question_t){
        &self->atlas, self->began_at, self->goal, self->order.metres_a_second, &self->dead_ends});
    if (first == LF_CHAIN_NONE) {
        lf_agent_halt(self->agent);
        end(self, self->setback.text[0] ? self->setback.text : "no known portal leads there");
        return;
    }
    if (self->setback.text[0] && !self->is_last) {
        char *text = lf_format("%s; planning again", self->setback.text);
        self->agent->calls->warn(self->agent->context, text);
        free(text);
    }
    self->setback.text[0] = '\0';
    self->is_last = first == LF_CHAIN_WALK;
    self->goes_beside = self->has_teleported = false;
    if (self->is_last) {
        walk(self, &self->order.goal);
    } else {
        self->way = self->atlas.items[first];
        begin_way(self);
    }
}

static void prepare(lf_journey_t *self)
{
    const lf_agent_t *agent = self->agent;
    lf_plan_world_t *plan_world = &self->go_to->plan_world;
    const lf_position_t *goal = &self->order.goal.position;
    if (!self->has_asked) {
        self->has_asked = true;
        agent->calls->ask_for_atlas(agent->context);
        lf_plan_world_load(plan_world, lf_cell_landblock(goal->cell));
    }
    lf_error_t error = {""};
    self->has_atlas =
        self->has_atlas || agent->calls->take_atlas(agent->context, &self->atlas, &error);
    if (error.text[0]) {
        end(self, error.text);
    } else if (self->has_atlas && !plan_world->loads_pending) {
        const lf_landblock_t *landblock =
            lf_world_landblock(plan_world->collision, lf_cell_landblock(goal->cell));
        self->goal = lf_site_in(landblock, goal);
        if (landblock)
            choose(self);
        else
            end(self, "the DAT files have no such place");
    }
}

// ---- Walking

static void on_walk_ended(lf_journey_t *self)
{
    const lf_go_to_t *go_to = self->go_to;
    if (self->has_teleported)
        on_arrival(self);
    else if (go_to->state == LF_GO_TO_REPLACED || self->is_displaced)
        end(self, self->is_displaced ? LF_WHY_DISPLACED : go_to->failure);
    else if (go_to->state == LF_GO_TO_DISPLACED)
        choose_again(self, go_to->failure); // by a correction, or to where it had just arrived
    else if (go_to->state != LF_GO_TO_ARRIVED)
        on_walk_failed(self, go_to->failure);
    else if (self->is_last)
        end(self, NULL);
    else
        begin_seeking(self);
}

// ---- From its owner

void lf_journey_begin(lf_journey_t *journey, lf_go_to_t *go_to, const lf_journey_order_t *order)
{
    *journey = (lf_journey_t){.agent = go_to->agent, .go_to = go_to, .order = *order};
}

void lf_journey_cancel(lf_journey_t *journey)
{
    lf_agent_forget_actions(journey->agent, journey);
    journey->is_away = true;
    if (journey->step != LF_JOURNEY_PREPARING && journey->step != LF_JOURNEY_ENDED)
        journey->step = LF_JOURNEY_CHOOSING;
}

void lf_journey_free(lf_journey_t *journey)
{
    LF_ARRAY_FREE(&journey->atlas);
    LF_ARRAY_FREE(&journey->dead_ends);
}

void lf_journey_receive(lf_journey_t *journey, const lf_message_t *message)
{
    lf_journey_t *self = journey;
    const lf_scene_t *scene = self->agent->scene;
    if (self->step <= LF_JOURNEY_CHOOSING || self->step == LF_JOURNEY_ENDED)
        return;
    if (lf_character_is_dead(&self->agent->model->character)) {
        lf_journey_cancel(self);
        end(self, LF_WHY_DEAD);
        return;
    }
    if (!lf_displaces_player(scene, message)) {
        if (lf_scene_is_playing(scene))
            self->left_at = lf_scene_player(scene)->pose.position;
        return;
    }
    const lf_site_t arrival = here(self);
    if (lf_as_shown(message)->route == LF__ROUTE__FORCE ||
        (self->teleports && lf_sites_are_near(&self->arrival, &arrival, 1) &&
         lf_is_near(&self->left_at, &arrival.position, LF_SAME_ARRIVAL_METRES)))
        return; // ACE can take a player through a portal twice.
    const bool is_by_way = !self->is_last && (self->way.kind != LF_WAY_PORTAL ||
                                              lf_is_near(&self->left_at, &self->way.from.position,
                                                         INTO_PORTAL_METRES));
    self->arrival = arrival;
    self->has_teleported |= is_by_way;
    self->is_displaced = !self->has_teleported;
}

void lf_journey_update(lf_journey_t *journey)
{
    lf_journey_t *self = journey;
    if (!lf_scene_is_playing(self->agent->scene)) {
        self->is_away = true;
        return;
    }
    if (self->is_away)
        self->order.arrived_ns = now_ns(self);
    self->is_away = false;
    switch (self->step) {
    case LF_JOURNEY_PREPARING:
        prepare(self);
        break;
    case LF_JOURNEY_CHOOSING:
        choose(self);
        break;
    case LF_JOURNEY_WALKING:
        if (self->is_last)
            lf_follow_aim(
                &(lf_follow_t){.leader = self->order.object, .metres = self->order.goal.metres},
                self->go_to, self->agent->model);
        if (!lf_go_to_is_under_way(self->go_to))
            on_walk_ended(self);
        break;
    case LF_JOURNEY_SEEKING:
    case LF_JOURNEY_AWAITING_TELEPORT:
        if (self->has_teleported)
            on_arrival(self);
        else if (self->is_displaced)
            end(self, LF_WHY_DISPLACED);
        else if (self->step == LF_JOURNEY_SEEKING)
            seek(self);
        else if (is_due_and_server_answers(self))
            do_without(self, "no teleport followed");
        break;
    case LF_JOURNEY_ACTING: // Its result moves it on.
    case LF_JOURNEY_ENDED:
        break;
    }
}
