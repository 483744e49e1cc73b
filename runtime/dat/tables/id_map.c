#include "dat/tables/id_map.h"

#include "dat/tables/layouts.h"

uint32_t lf_dat_id_map_find(const lf_dat_id_map_t *map, uint32_t key)
{
    for (size_t i = 0; i < map->ids.count; i++) {
        if (map->ids.items[i].key == key)
            return map->ids.items[i].id;
    }
    return 0;
}

static void id(lf_codec_t *codec, const char *key, lf_dat_mapped_id_t *id)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, id, key);
    LF_ID(codec, id, id);
    lf_codec_close(codec);
}

static void name(lf_codec_t *codec, const char *key, lf_dat_mapped_name_t *name)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, name, key);
    LF_SHORT_TEXT(codec, name, name);
    lf_codec_close(codec);
}

void lf_layout_id_map(lf_codec_t *codec, lf_dat_record_t *record)
{
    LF_SHORT_TABLE(codec, &record->id_map, ids, id);
    LF_SHORT_TABLE(codec, &record->id_map, names, name);
    LF_SHORT_TABLE(codec, &record->id_map, server_ids, id);
    LF_SHORT_TABLE(codec, &record->id_map, server_names, name);
}
