#include "pilot/ways/ways.h"

#include "pilot/ways/beeline.h"
#include "pilot/ways/itinerary.h"
#include "pilot/ways/pursuit.h"

typedef enum kind {
    KIND_WALKING,
    KIND_GOING,
    KIND_FOLLOWING,
    KIND_ROUTE,
} kind_t;

typedef struct way {
    kind_t kind;
    bool endless; // so that a stop is its proper end
    lf_verdict_t *verdict;
    void *context;
    lf_route_t *owned_route;

    lf_beeline_t beeline;
    lf_trip_t trip;
    lf_pursuit_t pursuit;
    lf_itinerary_t itinerary;
} way_t;

// A way that has ended. Its verdict and its freeing wait for a turn of their own, since it can be
// ended from inside a script's call.
typedef struct ending {
    way_t *way;
    char *failure;
} ending_t;

struct lf_ways {
    way_t *way; // or NULL
    lf_timer_t turn;
    LF_ARRAY(ending_t) endings;
    lf_timer_t reckoning;
};

static void free_way(way_t *way)
{
    lf_trip_free(&way->trip);
    lf_route_free(way->owned_route);
    free(way);
}

static void end_way(lf_ways_t *ways, const char *failure)
{
    way_t *way = ways->way;
    if (!way)
        return;
    ways->way = NULL;
    lf_trip_cancel(&way->trip);
    if (way->kind == KIND_ROUTE)
        lf_itinerary_cancel(&way->itinerary);
    LF_ARRAY_PUSH(&ways->endings, (ending_t){way, failure ? lf_strdup(failure) : NULL});
    lf_timer_after(&ways->reckoning, 0);
}

static void on_reckoning(void *context, LF_UNUSED uint32_t client)
{
    lf_ways_t *ways = context;
    const ending_t ending = ways->endings.items[0];
    lf_verdict_t *verdict = ending.way->verdict;
    void *listener = ending.way->context;
    LF_ARRAY_REMOVE(&ways->endings, 0, 1);
    if (ways->endings.count)
        lf_timer_after(&ways->reckoning, 0);
    free_way(ending.way);
    verdict(listener, ending.failure);
    free(ending.failure);
}

static void follow_on(lf_bot_t *bot, way_t *way)
{
    const char *failure = lf_pursuit_failure(&way->pursuit, &way->trip, &bot->scene);
    if (!failure) {
        lf_pursuit_aim(&way->pursuit, &way->trip, &bot->scene);
        return;
    }
    if (lf_trip_is_under_way(&way->trip))
        lf_bot_halt(bot);
    end_way(bot->ways, failure);
}

static void route_on(lf_bot_t *bot, way_t *way)
{
    const char *failure = way->itinerary.failure.text;
    if (way->itinerary.step == LF_ITINERARY_ENDED)
        end_way(bot->ways, failure[0] ? failure : NULL);
    else
        lf_itinerary_look(&way->itinerary);
}

void lf_ways_look(lf_bot_t *bot)
{
    way_t *way = bot->ways ? bot->ways->way : NULL;
    if (!way || bot->stage != LF_BOT_PLAYING)
        return;
    if (lf_scene_is_stranded(&bot->scene)) {
        end_way(bot->ways, LF_WHY_STRANDED);
        return;
    }
    switch (way->kind) {
    case KIND_WALKING:
        if (way->beeline.has_ended)
            end_way(bot->ways, way->beeline.failure);
        break;
    case KIND_GOING:
        lf_pursuit_aim(&way->pursuit, &way->trip, &bot->scene);
        if (!lf_trip_is_under_way(&way->trip))
            end_way(bot->ways, way->trip.failure);
        break;
    case KIND_FOLLOWING:
        follow_on(bot, way);
        break;
    case KIND_ROUTE:
        route_on(bot, way);
        break;
    }
}

static void on_turn(void *context, LF_UNUSED uint32_t client)
{
    lf_bot_t *bot = context;
    if (bot->ways->way && bot->stage == LF_BOT_PLAYING)
        lf_trip_work(&bot->ways->way->trip);
    lf_ways_look(bot);
}

static way_t *begin_way(lf_bot_t *bot, kind_t kind, lf_verdict_t *verdict, void *context)
{
    if (!bot->ways) {
        bot->ways = lf_alloc(sizeof *bot->ways);
        bot->ways->turn = lf_timer(bot->pilot->actor, on_turn, bot, bot->client);
        bot->ways->reckoning = lf_timer(bot->pilot->actor, on_reckoning, bot->ways, bot->client);
    }
    lf_ways_t *ways = bot->ways;
    if (ways->way) // Its last leg would run on through a pause, or a long search.
        lf_bot_halt(bot);
    end_way(ways, LF_WHY_TAKEN_OVER);
    ways->way = lf_alloc(sizeof *ways->way);
    *ways->way = (way_t){.kind = kind,
                         .endless = kind == KIND_FOLLOWING,
                         .verdict = verdict,
                         .context = context,
                         .trip = lf_trip_make(bot, &ways->turn)};
    lf_timer_after(&ways->turn, 0);
    return ways->way;
}

void lf_ways_walk_to(lf_bot_t *bot, const lf_goal_t *goal, uint32_t object, lf_verdict_t *verdict,
                     void *context)
{
    way_t *way = begin_way(bot, KIND_WALKING, verdict, context);
    way->beeline = (lf_beeline_t){.goal = *goal, .object = object};
    lf_beeline_begin(&way->beeline, bot);
}

void lf_ways_go_to(lf_bot_t *bot, const lf_goal_t *goal, uint32_t object, lf_verdict_t *verdict,
                   void *context)
{
    way_t *way = begin_way(bot, KIND_GOING, verdict, context);
    way->pursuit = (lf_pursuit_t){.leader = object, .metres = goal->metres};
    lf_trip_begin(&way->trip, &(lf_trip_order_t){.goal = *goal});
}

void lf_ways_follow(lf_bot_t *bot, uint32_t object, float metres, lf_verdict_t *verdict,
                    void *context)
{
    begin_way(bot, KIND_FOLLOWING, verdict, context)->pursuit =
        (lf_pursuit_t){.leader = object, .metres = metres, .is_endless = true};
}

void lf_ways_borrow_route(lf_bot_t *bot, const lf_route_t *route, lf_verdict_t *verdict,
                          void *context)
{
    if (route->kind == LF_ROUTE_FOLLOW) {
        lf_ways_follow(bot, route->leader_id, LF_FOLLOW_METRES, verdict, context);
        bot->ways->way->pursuit.name = route->leader_name;
        return;
    }
    way_t *way = begin_way(bot, KIND_ROUTE, verdict, context);
    way->endless = route->kind != LF_ROUTE_ONCE;
    lf_itinerary_begin(&way->itinerary, &way->trip, route);
}

void lf_ways_route(lf_bot_t *bot, lf_route_t *route, lf_verdict_t *verdict, void *context)
{
    lf_ways_borrow_route(bot, route, verdict, context);
    bot->ways->way->owned_route = route;
}

void lf_ways_stop(lf_bot_t *bot)
{
    bot->last_stop = lf_bot_halt(bot);
    if (bot->ways && bot->ways->way)
        end_way(bot->ways, bot->ways->way->endless ? NULL : LF_WHY_STOPPED);
}

bool lf_ways_receive(lf_bot_t *bot, const lf_message_t *message)
{
    way_t *way = bot->ways && bot->stage == LF_BOT_PLAYING ? bot->ways->way : NULL;
    const Lf__Loaded *loaded = lf_as_loaded(message);
    if (loaded)
        lf_chart_loaded(way ? &way->trip.chart : NULL, bot->pilot->actor, loaded);
    if (way)
        lf_trip_receive(&way->trip, message);
    if (way && way->kind == KIND_WALKING)
        lf_beeline_receive(&way->beeline, bot, message);
    if (way && way->kind == KIND_ROUTE)
        lf_itinerary_receive(&way->itinerary, message);
    return loaded != NULL;
}

void lf_ways_clear(lf_bot_t *bot)
{
    lf_ways_t *ways = bot->ways;
    if (!ways)
        return;
    end_way(ways, NULL);
    LF_ARRAY_EACH (ending_t, ending, &ways->endings) {
        free_way(ending->way);
        free(ending->failure);
    }
    LF_ARRAY_FREE(&ways->endings);
    lf_timer_cancel(&ways->turn);
    lf_timer_cancel(&ways->reckoning);
    free(ways);
    bot->ways = NULL;
}
