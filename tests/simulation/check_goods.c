// No item or coin is made or lost. The sandbox keeps an account of what its rules make and use up,
// such as loot, food and a price that is paid. Whatever else happens only moves things, so at every
// moment all that can be found must equal that account. There is no excuse.
#include <inttypes.h>

#include "checker.h"

static void check(LF_UNUSED void *notes, lf_seat_t *seat)
{
    if (seat != seat->lab->seats) // It is the same for all.
        return;
    size_t count;
    lf_sandbox_census_t *census = lf_sandbox_take_census(seat->lab->sandbox, &count);
    for (const lf_sandbox_census_t *row = census; row < census + count; row++) {
        if (row->found != row->due)
            lf_breach(seat, "there are %" PRId64 " of the item %s, and should be %" PRId64,
                      row->found, row->name, row->due);
    }
    free(census);
}

const lf_checker_t lf_goods_checker = {"goods", .when_idle = check, .at_end = check};
