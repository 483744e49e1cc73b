#include "render/sound/voices.h"

#include "actor/actor.h"

static float setting_for(const lf_voices_t *voices, bool ambient)
{
    return voices->volumes.master * (ambient ? voices->volumes.ambient : voices->volumes.effects);
}

void lf_voices_cue(lf_voices_t *voices, lf_cue_t cue)
{
    cue.cued_ns = lf_actor_now(voices->records.actor);
    if (setting_for(voices, cue.ambient) > 0 && voices->cues.count < LF_SOUND_MAX_CUES)
        LF_ARRAY_PUSH(&voices->cues, cue);
}

// As in retail, nothing makes way for a sound, whatever its priority.
static void take_voice(lf_voices_t *voices, const lf_kept_sound_t *wave, lf_voice_t voice,
                       lf_ears_t ears)
{
    for (int i = 0; i < LF_SOUND_VOICES; i++) {
        if (voices->voices[i].wave)
            continue;
        voice.wave = lf_handle_retain(voices->records.actor, wave->handle);
        voices->voices[i] = voice;
        voices->speakers->play(voices->speakers->context, i, &wave->record->samples, ears);
        return;
    }
}

// False while it has to wait.
static bool play_or_drop(lf_voices_t *voices, lf_cue_t *cue, const lf_position_t *listener)
{
    if (cue->place.cell && !listener->cell)
        return true;
    if (!cue->wave) {
        const lf_kept_sound_t *table = lf_sound_records_want(&voices->records, cue->table);
        if (!table)
            return false;
        const lf_dat_sound_t *row = lf_sound_pick(&table->record->table, cue->key, &voices->random);
        if (!row || !row->wave)
            return true;
        cue->wave = row->wave;
        cue->volume = cue->at_rows_volume ? row->volume : cue->volume;
    }
    const lf_placing_t placing = lf_sound_place(listener, &cue->place, cue->volume);
    const lf_ears_t ears = lf_sound_ears(placing, setting_for(voices, cue->ambient));
    if (!lf_ears_hear(ears))
        return true;
    const lf_kept_sound_t *wave = lf_sound_records_want(&voices->records, cue->wave);
    if (wave && wave->record->samples.count)
        take_voice(voices, wave, (lf_voice_t){.placing = placing, .ambient = cue->ambient}, ears);
    return wave != NULL;
}

static void free_voice(lf_voices_t *voices, int voice)
{
    lf_handle_release(voices->records.actor, voices->voices[voice].wave);
    voices->voices[voice].wave = 0;
}

void lf_voices_update(lf_voices_t *voices, const lf_position_t *listener)
{
    const lf_speakers_t *speakers = voices->speakers;
    for (int i = 0; i < LF_SOUND_VOICES; i++) {
        if (voices->voices[i].wave && !speakers->is_playing(speakers->context, i))
            free_voice(voices, i);
    }
    // A player who has turned the sound off is spared the device, and any word of it.
    const bool is_open = voices->volumes.master > 0 && speakers->is_open(speakers->context);
    const uint64_t now_ns = lf_actor_now(voices->records.actor);
    size_t waiting = 0;
    LF_ARRAY_EACH (lf_cue_t, cue, &voices->cues) {
        const bool is_late = now_ns - cue->cued_ns >
                             (cue->ambient ? LF_SOUND_LATEST_AMBIENT_NS : LF_SOUND_LATEST_NS);
        if (!is_late && !(is_open && play_or_drop(voices, cue, listener)))
            voices->cues.items[waiting++] = *cue;
    }
    voices->cues.count = waiting;
}

void lf_voices_set_volumes(lf_voices_t *voices, lf_volumes_t volumes)
{
    const lf_volumes_t old = voices->volumes;
    if (volumes.master == old.master && volumes.effects == old.effects &&
        volumes.ambient == old.ambient)
        return;
    voices->volumes = volumes;
    for (int i = 0; i < LF_SOUND_VOICES; i++) {
        const lf_voice_t *voice = &voices->voices[i];
        if (voice->wave)
            voices->speakers->adjust(
                voices->speakers->context, i,
                lf_sound_ears(voice->placing, setting_for(voices, voice->ambient)));
    }
}

void lf_voices_close(lf_voices_t *voices)
{
    for (int i = 0; i < LF_SOUND_VOICES; i++) {
        if (voices->voices[i].wave)
            voices->speakers->stop(voices->speakers->context, i);
        free_voice(voices, i);
    }
    LF_ARRAY_FREE(&voices->cues);
    lf_sound_records_close(&voices->records);
}
