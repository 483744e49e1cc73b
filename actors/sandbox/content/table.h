// The sandbox's content is tables of plain rows. This is how a row is found.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"

// Each row begins with its id, a uint32_t.
typedef struct lf_sb_table {
    const void *rows;
    size_t count, row_size;
} lf_sb_table_t;

// clang-format off
#define LF_SB_TABLE(rows) {rows, LF_COUNT(rows), sizeof *(rows)}
// clang-format on

// NULL if no row has this id.
const void *lf_sb_table_find(const lf_sb_table_t *table, uint32_t id);
