#include "support/excuses.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/macros.h"

bool lf_excuses_allow_run(const lf_excuse_t *excuses, const uint32_t *uses, size_t count,
                          lf_error_t *error)
{
    for (size_t i = 0; i < count; i++) {
        if (uses[i] > excuses[i].most_in_a_run) {
            lf_error_set(error, "the excuse \"%s\" is used %u times, and one run may use it %u",
                         excuses[i].name, uses[i], excuses[i].most_in_a_run);
            return false;
        }
    }
    return true;
}

void lf_excuses_add_run(lf_excuse_total_t *totals, const uint32_t *uses, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        totals[i].runs++;
        totals[i].uses += uses[i];
        totals[i].most_in_a_run = LF_MAX(totals[i].most_in_a_run, uses[i]);
    }
}

bool lf_excuses_report(const lf_excuse_t *excuses, const lf_excuse_total_t *totals, size_t count)
{
    bool allowed = true;
    printf("%-48s %8s %8s %14s %6s\n", "excuse", "uses", "limit", "most in a run", "limit");
    for (size_t i = 0; i < count; i++) {
        const uint64_t limit = excuses[i].most_in_a_run +
                               (uint64_t)((double)totals[i].runs * excuses[i].most_on_average);
        printf("%-48s %8" PRIu64 " %8" PRIu64 " %14u %6u%s\n", excuses[i].name, totals[i].uses,
               limit, totals[i].most_in_a_run, excuses[i].most_in_a_run,
               totals[i].uses > limit ? "  TOO OFTEN" : "");
        allowed &= totals[i].uses <= limit;
    }
    return allowed;
}
