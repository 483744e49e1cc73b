// The report of a load test, as JSON or as one self-contained HTML page.
#pragma once

#include <stdio.h>

#include "host-headless/load/thresholds.h"
#include "host-headless/load/timeline.h"

enum {
    LF_REPORT_VERSION = 1,
};

typedef struct lf_report {
    const char *server; // as the user named it
    uint64_t clients;
    const lf_timeline_t *timeline; // its mark has the final readings
    const char *command;
    const char *started, *ended; // as ISO 8601 has them
    const lf_thresholds_t *thresholds;
} lf_report_t;

void lf_report_json(FILE *stream, const lf_report_t *report);
void lf_report_html(FILE *stream, const lf_report_t *report);

// The ending of a noun that follows this count.
static inline const char *lf_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
