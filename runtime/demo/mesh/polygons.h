// Faces as the vertex array, polygons and surface list that GfxObjs and cells store.
#pragma once

#include "base/writer.h"
#include "demo/mesh/faces.h"

typedef struct lf_packed_faces {
    lf_writer_t vertex_array;    // whole, with its header
    lf_writer_t drawn, solid;    // the polygons of each span, in order, without a count
    LF_ARRAY(uint32_t) surfaces; // the ids that the drawn polygons index
} lf_packed_faces_t;

lf_packed_faces_t lf_faces_pack(lf_span_t drawn, lf_span_t solid);
void lf_packed_faces_free(lf_packed_faces_t *packed);
