#include "proto_values/handles.h"

#include "collision/landblock.h"
#include "motion/shape.h"

static void free_landblock(void *landblock)
{
    lf_landblock_free(landblock);
}

static void free_shape(void *shape)
{
    lf_shape_free(shape);
}

// It is the open DAT files' own.
static void keep_table(LF_UNUSED void *table)
{
}

const lf_handle_kind_t lf_landblock_kind = {"landblock", free_landblock};
const lf_handle_kind_t lf_shape_kind = {"shape", free_shape};
const lf_handle_kind_t lf_table_kind = {"table", keep_table};
