// The portals and recalls that are known to lead somewhere, and how a list of them is stored.
#pragma once

#include "base/array.h"
#include "base/error.h"
#include "base/writer.h"
#include "scene/scene.h"

// Two arrivals this near to each other are at one place.
#define LF_SAME_ARRIVAL_METRES 10.0f

enum {
    LF_ATLAS_VERSION = 1,
    LF_ATLAS_MAX_WAYS = 2000, // in a stored list; the one that was learnt first then goes
    LF_WAY_NAME_BYTES = 64,   // a longer name is cut
};

// This enum and the next have the values that are stored.
typedef enum lf_way_kind {
    LF_WAY_PORTAL,  // stands at `from`
    LF_WAY_SPELL,   // `id`
    LF_WAY_COMMAND, // the lf_recall_t `id`
    LF_WAY_REFUSAL, // no way, but a note that the portal at `from` has refused the character
    LF_WAY_KINDS,
} lf_way_kind_t;

typedef enum lf_recall {
    LF_RECALL_LIFESTONE,
    LF_RECALL_MARKETPLACE,
    LF_RECALL_HOUSE,
    LF_RECALL_MANSION,
    LF_RECALL_HOMETOWN,
    LF_RECALLS,
} lf_recall_t;

typedef struct lf_site {
    lf_position_t position;
    bool is_sealed; // in a dungeon, which nobody enters or leaves on foot
} lf_site_t;

typedef struct lf_way {
    lf_way_kind_t kind;
    uint32_t id;
    lf_site_t from, to;
    char name[LF_WAY_NAME_BYTES];
} lf_way_t;

typedef LF_ARRAY(lf_way_t) lf_atlas_t;

// What is typed for it, such as "/lifestone".
const char *lf_recall_line(lf_recall_t recall);

// `landblock` is the position's, or NULL if the DAT files lack it.
lf_site_t lf_site_in(const lf_landblock_t *landblock, const lf_position_t *position);
lf_site_t lf_site_in_scene(const lf_scene_t *scene, const lf_position_t *position);
bool lf_sites_are_near(const lf_site_t *a, const lf_site_t *b, float metres);

void lf_way_set_name(lf_way_t *way, const char *name);

// The entry for the same portal, spell, command or refusal, wherever it leads; or NULL.
lf_way_t *lf_atlas_find(const lf_atlas_t *atlas, const lf_way_t *way);

// Leaves the atlas as it is if it has the way already, with the same destination.
void lf_atlas_learn(lf_atlas_t *atlas, const lf_way_t *way);
void lf_atlas_forget(lf_atlas_t *atlas, const lf_way_t *way);

// An empty atlas has no bytes. Reading appends to `atlas`, unless it fails.
void lf_atlas_write(const lf_atlas_t *atlas, lf_writer_t *bytes);
lf_status_t lf_atlas_read(const void *bytes, size_t size, lf_atlas_t *atlas, lf_error_t *error);
