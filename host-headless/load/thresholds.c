#include "host-headless/load/thresholds.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/log.h"
#include "base/text.h"

static bool read_name(const char *name, lf_threshold_t *threshold)
{
    static const struct {
        const char *name;
        double share;
    } figures[] = {{"p50", 0.5},  {"p90", 0.9}, {"p95", 0.95},
                   {"p99", 0.99}, {"max", 1},   {"unanswered", 0}};
    for (lf_timing_t timing = 0; timing < LF_TIMINGS; timing++) {
        for (size_t i = 0; i < LF_COUNT(figures); i++) {
            *threshold = (lf_threshold_t){.timing = timing, .share = figures[i].share};
            snprintf(threshold->name, sizeof threshold->name, "%s.%s", lf_timing_name(timing),
                     figures[i].name);
            if (strcasecmp(name, threshold->name) == 0)
                return true;
        }
    }
    *threshold = (lf_threshold_t){"failures", .timing = LF_TIMINGS};
    return strcasecmp(name, threshold->name) == 0;
}

static bool cut_unit(char *text, const char *unit)
{
    char *found = strcasestr(text, unit);
    const bool ends = found && !found[strlen(unit)];
    if (ends)
        *found = '\0';
    return ends;
}

static lf_status_t read_one(char *text, uint64_t clients, lf_threshold_t *threshold,
                            lf_error_t *error)
{
    const char *name = lf_text_trim(strsep(&text, "="));
    if (!text)
        return lf_fail(error, LF_INVALID, "'%s' is not NAME=MOST, as in echo.p99=250", name);
    if (!read_name(name, threshold))
        return lf_fail(error, LF_INVALID,
                       "'%s' is not failures, nor one of login, teleport, echo and tick_lag with "
                       ".p50, .p90, .p95, .p99, .max or .unanswered",
                       name);
    text = lf_text_trim(text);
    const bool is_percentage = threshold->timing == LF_TIMINGS && cut_unit(text, "%");
    if (threshold->share > 0)
        cut_unit(text, "ms");
    if (!lf_text_read_number(lf_text_trim(text), &threshold->most) || threshold->most < 0)
        return lf_fail(error, LF_INVALID, "%s takes a number from 0%s, not '%s'", name,
                       threshold->share > 0 ? ", of milliseconds" : "", text);
    if (is_percentage)
        threshold->most = threshold->most * (double)clients / 100;
    return LF_OK;
}

// A comma before a digit is a decimal one.
static char *cut_item(char **rest)
{
    char *item = *rest, *comma = strchr(item, ',');
    while (comma && isdigit((unsigned char)comma[1]))
        comma = strchr(comma + 1, ',');
    if (comma)
        *comma = '\0';
    *rest = comma ? comma + 1 : NULL;
    return item;
}

lf_status_t lf_thresholds_parse(const char *text, uint64_t clients, lf_thresholds_t *thresholds,
                                lf_error_t *error)
{
    *thresholds = (lf_thresholds_t){0};
    char *copy = lf_strdup(text);
    lf_status_t status = LF_OK;
    for (char *rest = copy; rest && status == LF_OK;) {
        if (thresholds->count == LF_MAX_THRESHOLDS) {
            status = lf_fail(error, LF_TOO_LARGE, "there are over %d", LF_MAX_THRESHOLDS);
            break;
        }
        lf_threshold_t *threshold = &thresholds->items[thresholds->count++];
        status = read_one(cut_item(&rest), clients, threshold, error);
        thresholds->counts_failures |= threshold->timing == LF_TIMINGS;
    }
    free(copy);
    return status;
}

double lf_threshold_measure(const lf_threshold_t *threshold, const lf_readings_t *readings)
{
    if (threshold->timing == LF_TIMINGS)
        return (double)readings->counts[LF_COUNT_FAILURES];
    const lf_histogram_t *times = &readings->times[threshold->timing];
    return threshold->share > 0 ? lf_histogram_percentile_ms(times, threshold->share)
                                : (double)times->unanswered;
}

bool lf_thresholds_check(const lf_thresholds_t *thresholds, const lf_readings_t *readings)
{
    bool all_hold = true;
    for (size_t i = 0; i < thresholds->count; i++) {
        const lf_threshold_t *threshold = &thresholds->items[i];
        if (lf_threshold_holds(threshold, readings))
            continue;
        all_hold = false;
        const double measured = lf_threshold_measure(threshold, readings);
        if (isnan(measured))
            lf_log_error("%s has a threshold, but was never measured", threshold->name);
        else
            lf_log_error("%s is %g%s, over its threshold of %g", threshold->name, measured,
                         threshold->share > 0 ? " ms" : "", threshold->most);
    }
    return all_hold;
}
