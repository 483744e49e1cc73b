// The game's DAT files: a folder of them, mapped read-only. Opening reads the headers alone, and a
// look-up descends the file's own directory, so neither costs more for larger files. An open set
// never changes, and any number of threads may read it.
//
//     container.c   one file's blocks and directory
//     record.c      an id's type, and the decoder that reads it (decoder.h)
//     image.c       a texture's pixels
//     tables/       the game's rule tables: spells, skills, creating a character
//
// mesh.h, setup.h, animation.h, surface.h, region.h and cell.h each have some types of record, and
// beside them their decoders. All load in one way:
//
//     lf_status_t lf_dat_load_TYPE(dat, id, arena, &record, error)
//
// All that the record points to lies in `arena`; a load that fails may leave bytes there too. The
// status is LF_NOT_FOUND for a missing record, and for an id of another type. The error names the
// file and the record. Unless a field says otherwise, an index into the same record is in range
// and a position, rotation or size is finite; ids of other records are not checked.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/error.h"
#include "base/writer.h"

enum {
    LF_DAT_MAX_RECORD_BYTES = 32 * 1024 * 1024, // twice an image of 2048 by 2048
    LF_DAT_MAX_DIRECTORY_DEPTH = 32,            // retail's deepest has 4 levels
};

typedef enum lf_dat_file {
    LF_DAT_PORTAL,   // models, textures, animations and tables
    LF_DAT_CELL,     // terrain and interiors
    LF_DAT_LANGUAGE, // optional
    LF_DAT_HIGHRES,  // optional: the finest level of many textures
    LF_DAT_FILE_COUNT,
} lf_dat_file_t;

#define LF_DAT_REQUIRED_FILES LF_DAT_LANGUAGE // how many; they come first

// "portal", "cell", "language" or "highres".
const char *lf_dat_file_name(lf_dat_file_t file);

// The types of record that are decoded. Those below 0x100 are the top byte of their ids.
typedef enum lf_dat_kind {
    LF_DAT_GFXOBJ = 0x01,
    LF_DAT_SETUP = 0x02,
    LF_DAT_ANIMATION = 0x03,
    LF_DAT_PALETTE = 0x04,
    LF_DAT_SURFACE_TEXTURE = 0x05,
    LF_DAT_TEXTURE = 0x06,
    LF_DAT_SURFACE = 0x08,
    LF_DAT_MOTION_TABLE = 0x09,
    LF_DAT_WAVE = 0x0A,
    LF_DAT_ENVIRONMENT = 0x0D,
    LF_DAT_DEGRADE = 0x11,
    LF_DAT_SCENE = 0x12,
    LF_DAT_REGION = 0x13,
    LF_DAT_SOUND_TABLE = 0x20,
    LF_DAT_EMITTER = 0x32,
    LF_DAT_SCRIPT = 0x33,
    LF_DAT_SCRIPT_TABLE = 0x34,
    LF_DAT_LANDBLOCK = 0x100,
    LF_DAT_LANDBLOCK_INFO,
    LF_DAT_ENV_CELL,
    LF_DAT_ITERATION,

    // The rule tables.
    LF_DAT_CHARGEN,
    LF_DAT_VITAL_TABLE,
    LF_DAT_SKILL_TABLE,
    LF_DAT_SPELL_TABLE,
    LF_DAT_COMPONENT_TABLE,
    LF_DAT_XP_TABLE,
    LF_DAT_PALETTE_SET,
    LF_DAT_CLOTHING_TABLE,
    LF_DAT_ID_MAP,
    LF_DAT_COMBAT_TABLE,

    LF_DAT_OTHER,
} lf_dat_kind_t;

// Of an id in the portal file that is no rule table's.
static inline lf_dat_kind_t lf_dat_kind(uint32_t id)
{
    return (lf_dat_kind_t)(id >> 24);
}

typedef struct lf_dat lf_dat_t;

// `path` is the folder or one of the files in it. Their names may be in any letter case.
lf_status_t lf_dat_open(const char *path, lf_dat_t **dat_out, lf_error_t *error);

// Opens files that are in memory, and takes their bytes over even if it fails. Their paths are
// "ORIGIN/NAME".
lf_status_t lf_dat_adopt(lf_writer_t files[LF_DAT_REQUIRED_FILES], const char *origin,
                         lf_dat_t **dat_out, lf_error_t *error);

void lf_dat_close(lf_dat_t *dat); // takes NULL too

// NULL for an optional file that is absent.
const char *lf_dat_path(const lf_dat_t *dat, lf_dat_file_t file);

// The patch level that a client reports to the server; 0 for an absent file.
uint32_t lf_dat_iteration(const lf_dat_t *dat, lf_dat_file_t file);

// The id map that leads to the others, as the portal file's header names it. If a tool that
// wrote the file has left that out, it is retail's.
uint32_t lf_dat_master_map(const lf_dat_t *dat);

// Tells one set of portal and cell files from another, wherever they lie. It covers their sizes,
// headers, iterations and root directories, not every record.
uint64_t lf_dat_fingerprint(const lf_dat_t *dat);

// A record's line in its file's directory.
typedef struct lf_dat_entry {
    lf_dat_file_t file;
    uint32_t id;
    uint32_t offset; // of its first block
    uint32_t size;
    bool compressed; // no retail record is; reading one gives LF_UNSUPPORTED
} lf_dat_entry_t;

lf_status_t lf_dat_find(const lf_dat_t *dat, lf_dat_file_t file, uint32_t id, lf_dat_entry_t *entry,
                        lf_error_t *error);

// Visits the entries with ids from `first` to `last`, ascending, and stops at the first error.
typedef lf_status_t lf_dat_visit_t(void *context, const lf_dat_entry_t *entry, lf_error_t *error);
lf_status_t lf_dat_each(const lf_dat_t *dat, lf_dat_file_t file, uint32_t first, uint32_t last,
                        lf_dat_visit_t *visit, void *context, lf_error_t *error);

// A copy of the record's `entry->size` bytes. Release it with free().
lf_status_t lf_dat_read(const lf_dat_t *dat, const lf_dat_entry_t *entry, uint8_t **bytes_out,
                        lf_error_t *error);
