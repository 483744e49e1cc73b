#include "metrics/metrics.h"

typedef struct label {
    const char *name, *meaning;
} label_t;

static const label_t counters[LF_COUNTERS] = {
    [LF_COUNT_LOGINS] = {"logins", "Logins that reached the world."},
    [LF_COUNT_EXITS] = {"exits", "Exits from the world, for any reason."},
    [LF_COUNT_FAILURES] = {"failures", "Refused logins, lost connections and clients' errors."},
    [LF_COUNT_SENT] = {"datagrams_sent", "Datagrams sent."},
    [LF_COUNT_RESENT] = {"datagrams_resent",
                         "Datagrams sent again, because the server missed them or was silent."},
    [LF_COUNT_RECEIVED] = {"datagrams_received", "Datagrams received."},
    [LF_COUNT_RECOVERED] = {"datagrams_recovered",
                            "Datagrams that were lost and then resent to us."},
    [LF_COUNT_BODY_UPDATES] = {"body_updates", "Bodies moved by one tick."},
    [LF_COUNT_TICKS_DROPPED] = {"ticks_dropped", "Ticks skipped because physics was behind."},
    [LF_COUNT_MALFORMED] = {"messages_malformed",
                            "Messages dropped as cut short, or for a senseless number."},
    [LF_COUNT_UNKNOWN] = {"messages_unknown", "Messages dropped as of an unknown type."},
};

static const label_t timings[LF_TIMINGS] = {
    [LF_TIME_LOGIN] = {"login", "From the first datagram until the server shows the player."},
    [LF_TIME_TELEPORT] = {"teleport", "From its announcement until the server shows the player."},
    [LF_TIME_ECHO] = {"echo", "From a position report to the server's echo of it."},
    [LF_TIME_TICK_LAG] = {"tick_lag", "How late the generator's own physics ticks start."},
};

const char *lf_counter_name(lf_counter_t counter)
{
    return counters[counter].name;
}

const char *lf_counter_meaning(lf_counter_t counter)
{
    return counters[counter].meaning;
}

const char *lf_timing_name(lf_timing_t timing)
{
    return timings[timing].name;
}

const char *lf_timing_meaning(lf_timing_t timing)
{
    return timings[timing].meaning;
}
