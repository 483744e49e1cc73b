// The creature whose health the server reports: the one last named in a QueryHealth.
#pragma once

#include "model/subject.h"

// Zeroed, there is none.
typedef struct lf_selection {
    uint32_t id;
    float health; // 0 to 1
} lf_selection_t;

extern const lf_subject_t lf_selection_subject;
