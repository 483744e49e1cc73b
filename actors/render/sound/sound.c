#include "render/sound/sound.h"

#include "actor/actor.h"

void lf_sound_open(lf_sound_t *sound, const lf_sound_config_t *config, const lf_scene_t *scene,
                   const lf_dat_region_t *region, lf_address_t streaming)
{
    *sound = (lf_sound_t){.scene = scene, .region = region, .voices.speakers = config->speakers};
    lf_sound_records_open(&sound->voices.records, scene->actor, streaming);
    lf_sound_set_volumes(sound, config->volumes);
}

void lf_sound_close(lf_sound_t *sound)
{
    lf_voices_close(&sound->voices);
    lf_surroundings_free(&sound->surroundings);
}

// Without speakers they stay at 0, at which nothing is cued and no device is asked for.
void lf_sound_set_volumes(lf_sound_t *sound, lf_volumes_t volumes)
{
    if (sound->voices.speakers)
        lf_voices_set_volumes(&sound->voices, volumes);
}

bool lf_sound_take(lf_sound_t *sound, const lf_message_t *message)
{
    return lf_sound_records_take(&sound->voices.records, message);
}

void lf_sound_watch_scene(lf_sound_t *sound)
{
    const Lf__Waiting__For reason = sound->scene->waiting.reason;
    const bool in_portal_space = reason != LF__WAITING__FOR__NOTHING;
    if (in_portal_space == sound->in_portal_space || reason == LF__WAITING__FOR__RESCUE)
        return;
    sound->in_portal_space = in_portal_space;
    lf_voices_cue(&sound->voices,
                  (lf_cue_t){.table = LF_DAT_INTERFACE_SOUNDS_ID,
                             .key = in_portal_space ? LF_SOUND_ENTER_PORTAL : LF_SOUND_LEAVE_PORTAL,
                             .at_rows_volume = true});
}

void lf_sound_on_notice(lf_sound_t *sound, const lf_msg_t *message)
{
    if (message->type != LF_MSG_SOUND)
        return;
    const lf_scene_t *scene = sound->scene;
    const lf_scene_object_t *object = lf_scene_find(scene, message->sound.object);
    if (!object)
        return;
    const lf_scene_object_t *bearer =
        object->parent ? lf_scene_find(scene, object->parent) : object;
    const Lf__Traits *traits = &object->traits;
    lf_cue_t cue = {.table = traits->sound_table ? traits->sound_table : traits->setup,
                    .key = message->sound.sound,
                    .volume = message->sound.volume};
    if (bearer && bearer->shown)
        cue.place = bearer->pose.position;
    else if (!bearer || bearer->id != scene->player_id)
        return; // It is nowhere. Only the player is heard even then.
    lf_voices_cue(&sound->voices, cue);
}

void lf_sound_hear_hook(void *context, const lf_sound_hook_t *fired)
{
    lf_sound_t *sound = context;
    const lf_dat_hook_t *hook = fired->hook;
    lf_cue_t cue = {.place = fired->position};
    if (hook->type == LF_DAT_HOOK_TABLE_SOUND) {
        cue.table = fired->sound_table;
        cue.key = hook->sound_type;
        cue.at_rows_volume = true;
    } else if (lf_random_chance(&sound->voices.random, hook->sound.probability)) {
        cue.wave = hook->sound.wave;
        cue.volume = hook->sound.volume;
    }
    if (cue.wave || cue.table)
        lf_voices_cue(&sound->voices, cue);
}

static void survey(lf_sound_t *sound, const lf_position_t *player, uint64_t now_ns)
{
    LF_ARRAY(const lf_terrain_t *) terrains = {0};
    bool hears_outdoors = lf_cell_is_land(player->cell);
    LF_ARRAY_EACH (const lf_scene_landblock_t, held, &sound->scene->landblocks) {
        LF_ARRAY_PUSH(&terrains, lf_landblock_terrain(held->landblock));
        hears_outdoors |= lf_landblock_is_seen_outside(held->landblock, player->cell);
    }
    const lf_sounding_land_t land = {sound->region, terrains.items,
                                     hears_outdoors ? terrains.count : 0};
    lf_surroundings_survey(&sound->surroundings, &land, player, now_ns, &sound->voices.random);
    LF_ARRAY_FREE(&terrains);
    sound->surveyed_cell = player->cell;
    sound->surveyed_changes = sound->scene->landblock_changes;
}

static void cue_surroundings(lf_sound_t *sound)
{
    const lf_scene_t *scene = sound->scene;
    const uint64_t now_ns = lf_actor_now(scene->actor);
    const lf_position_t player =
        lf_scene_is_playing(scene) ? lf_scene_player(scene)->pose.position : (lf_position_t){0};
    if (player.cell != sound->surveyed_cell || scene->landblock_changes != sound->surveyed_changes)
        survey(sound, &player, now_ns);

    lf_ambient_cue_t due;
    while (lf_surroundings_next(&sound->surroundings, now_ns, &sound->voices.random, &due)) {
        lf_cue_t cue = {.table = due.table, .key = due.key, .volume = due.volume, .ambient = true};
        if (!lf_vec3_is_zero(due.offset))
            cue.place = (lf_position_t){.cell = player.cell,
                                        .origin = lf_vec3_add(player.origin, due.offset)};
        lf_voices_cue(&sound->voices, cue);
    }
}

void lf_sound_update(lf_sound_t *sound, const lf_position_t *listener)
{
    cue_surroundings(sound);
    lf_voices_update(&sound->voices, listener);
}
