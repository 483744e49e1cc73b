// What the handles in the pipeline's messages stand for.
#pragma once

#include "actor/handle.h"

extern const lf_handle_kind_t lf_landblock_kind; // an lf_landblock_t
extern const lf_handle_kind_t lf_shape_kind;     // an lf_shape_t
extern const lf_handle_kind_t lf_table_kind;     // an lf_dat_record_t, which outlasts its handle
