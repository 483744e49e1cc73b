#include "render/effects/performer.h"

// A viewer may come to a hook late, as when its records had to load. Up to this late, a sound or a
// burst is still given whole.
#define LATE_SECONDS 0.5

typedef struct act {
    lf_performer_t *performer;
    lf_effect_stage_t *stage;
} act_t;

// An id of another type counts as a record that the files lack.
static lf_found_t find(const lf_effect_stage_t *stage, lf_dat_kind_t kind, uint32_t id)
{
    return lf_dat_kind(id) == kind ? stage->find(stage->context, id) : (lf_found_t){0};
}

// ---- The queue

static void enqueue(lf_performer_t *performer, lf_script_cue_t cue)
{
    if (performer->queue.count == LF_PERFORMER_MAX_QUEUED)
        LF_ARRAY_REMOVE(&performer->queue, 1, 1); // The first is playing.
    LF_ARRAY_PUSH(&performer->queue, cue);
}

void lf_performer_play_script(lf_performer_t *performer, uint32_t script, double time)
{
    if (script)
        enqueue(performer, (lf_script_cue_t){.script = script, .due = time});
}

void lf_performer_play_effect(lf_performer_t *performer, uint32_t key, float intensity, double time)
{
    enqueue(performer, (lf_script_cue_t){.effect = key, .intensity = intensity, .due = time});
}

void lf_performer_play_default(lf_performer_t *performer, double time)
{
    const lf_performer_body_t *body = &performer->body;
    if (body->default_effect)
        lf_performer_play_effect(performer, body->default_effect, body->default_intensity, time);
}

void lf_performer_play_first(lf_performer_t *performer, uint32_t script, double time)
{
    if (!script)
        return;
    lf_performer_play_script(performer, script, time);
    lf_script_cue_t *cues = performer->queue.items;
    const lf_script_cue_t last = cues[performer->queue.count - 1];
    memmove(cues + 1, cues, (performer->queue.count - 1) * sizeof *cues);
    cues[0] = last;
}

// ---- Hooks

static lf_hooked_emitter_t *find_emitter(const lf_performer_t *performer, uint32_t number)
{
    LF_ARRAY_EACH (lf_hooked_emitter_t, hooked, &performer->emitters) {
        if (number && hooked->number == number)
            return hooked;
    }
    return NULL;
}

static void remove_emitter(act_t act, lf_hooked_emitter_t *hooked)
{
    lf_emitter_free(&hooked->emitter, &act.stage->nursery);
    LF_ARRAY_REMOVE(&act.performer->emitters, (size_t)(hooked - act.performer->emitters.items), 1);
}

static void on_particle_hook(act_t act, const lf_dat_hook_t *hook, double time)
{
    lf_hooked_emitter_t *same = find_emitter(act.performer, hook->particles.emitter);
    if (same && hook->type == LF_DAT_HOOK_BLOCKING_PARTICLES)
        return;
    if (same && hook->type == LF_DAT_HOOK_STOP_PARTICLES)
        same->emitter.stopped = true;
    else if (same)
        remove_emitter(act, same);
    const bool starts =
        hook->type == LF_DAT_HOOK_PARTICLES || hook->type == LF_DAT_HOOK_BLOCKING_PARTICLES;
    if (starts && act.performer->emitters.count < LF_PERFORMER_MAX_EMITTERS)
        LF_ARRAY_PUSH(&act.performer->emitters,
                      (lf_hooked_emitter_t){.id = hook->particles.emitter_info,
                                            .number = hook->particles.emitter,
                                            .part = hook->part,
                                            .started = time,
                                            .emitter.offset = hook->particles.frame.origin});
}

static void sound(act_t act, const lf_dat_hook_t *hook, double time)
{
    const lf_sound_hook_listener_t *listener = act.stage->sounds;
    const lf_performer_body_t *body = &act.performer->body;
    if (listener && listener->hear && body->position.cell && act.stage->now - time < LATE_SECONDS)
        listener->hear(listener->context,
                       &(lf_sound_hook_t){hook, body->object, body->sound_table, body->position});
}

static void call(act_t act, const lf_dat_hook_t *hook, double time)
{
    time = fmax(time, act.stage->now - LATE_SECONDS); // A loop does not make up for lost time.
    if (hook->call.pause < LF_EPSILON) {
        lf_performer_play_script(act.performer, hook->call.script, time);
    } else if (act.performer->calls.count < LF_PERFORMER_MAX_CALLS) {
        const float delay = lf_random_between(&act.stage->nursery.random, 0, hook->call.pause);
        LF_ARRAY_PUSH(&act.performer->calls,
                      (lf_script_cue_t){.script = hook->call.script, .due = time + delay});
    }
}

static void play_held(act_t act, uint32_t part, double time)
{
    lf_performer_t *held;
    for (size_t i = 0; (held = act.stage->find_held(act.stage->context, act.performer, part, i));
         i++)
        lf_performer_play_default(held, time);
}

static void fire(void *context, const lf_dat_hook_t *hook, double time)
{
    const act_t act = *(const act_t *)context;
    lf_performer_t *performer = act.performer;
    switch (hook->type) {
    case LF_DAT_HOOK_SOUND:
    case LF_DAT_HOOK_TABLE_SOUND:
    case LF_DAT_HOOK_TWEAKED_SOUND:
        sound(act, hook, time);
        break;
    case LF_DAT_HOOK_PARTICLES:
    case LF_DAT_HOOK_BLOCKING_PARTICLES:
    case LF_DAT_HOOK_DESTROY_PARTICLES:
    case LF_DAT_HOOK_STOP_PARTICLES:
        on_particle_hook(act, hook, time);
        break;
    case LF_DAT_HOOK_DEFAULT_SCRIPT:
        lf_performer_play_default(performer, time);
        break;
    case LF_DAT_HOOK_PART_DEFAULT_SCRIPT:
        play_held(act, hook->part, time);
        break;
    case LF_DAT_HOOK_CALL_SCRIPT:
        call(act, hook, time);
        break;
    case LF_DAT_HOOK_LIGHTS:
        performer->has_switched_lamps = true;
        performer->lamps_lit = hook->on;
        break;
    case LF_DAT_HOOK_SET_OMEGA:
        performer->omega = hook->omega;
        break;
    default:
        lf_guise_apply(&performer->guise, hook, performer->body.scale, time);
        break;
    }
}

// ---- Clips and scripts

void lf_performer_follow_clip(lf_performer_t *performer, lf_effect_stage_t *stage,
                              const lf_playhead_t *playhead)
{
    lf_clip_cursor_t *cursor = &performer->cursor;
    const lf_hook_visitor_t visitor = {fire, &(act_t){performer, stage}};
    if (cursor->playhead.animation && !lf_clip_cursor_is_on(cursor, playhead)) {
        const lf_art_t *last = find(stage, LF_DAT_ANIMATION, cursor->playhead.animation).art;
        if (last)
            lf_clip_cursor_leave(cursor, &last->animation, stage->now, visitor);
        *cursor = (lf_clip_cursor_t){0};
    }
    const lf_art_t *art = find(stage, LF_DAT_ANIMATION, playhead->animation).art;
    if (art)
        lf_clip_cursor_advance(cursor, &art->animation, playhead, stage->now, visitor);
}

static lf_found_t find_script(act_t act, lf_script_cue_t *cue)
{
    if (!cue->script) {
        const lf_found_t table =
            find(act.stage, LF_DAT_SCRIPT_TABLE, act.performer->body.script_table);
        if (!table.art)
            return table;
        cue->script = lf_dat_script_for(&table.art->script_table, cue->effect, cue->intensity);
    }
    return find(act.stage, LF_DAT_SCRIPT, cue->script);
}

// Plays on the first in the queue. True if it is over.
static bool play_on(act_t act, int *hooks_left)
{
    lf_performer_t *performer = act.performer;
    const lf_found_t found = find_script(act, performer->queue.items);
    if (!found.art)
        return !found.is_loading;
    const double began = fmax(performer->queue.items[0].due, performer->free_since);
    const lf_dat_script_t *script = &found.art->script;
    double time = began;
    for (; performer->next_step < script->step_count; performer->next_step++) {
        const lf_dat_script_step_t *step = &script->steps[performer->next_step];
        time = began + fmax(0, step->time);
        if (time > act.stage->now || --*hooks_left < 0)
            return false;
        fire(&act, &step->hook, time);
    }
    performer->free_since = time;
    return true;
}

static void make_due_calls(act_t act)
{
    lf_performer_t *performer = act.performer;
    size_t waiting = 0;
    LF_ARRAY_EACH (lf_script_cue_t, cue, &performer->calls) {
        if (cue->due <= act.stage->now)
            lf_performer_play_script(performer, cue->script, cue->due);
        else
            performer->calls.items[waiting++] = *cue;
    }
    performer->calls.count = waiting;
}

void lf_performer_run(lf_performer_t *performer, lf_effect_stage_t *stage)
{
    const act_t act = {performer, stage};
    make_due_calls(act);
    int hooks_left = LF_PERFORMER_MAX_HOOKS;
    for (int starts = 0; starts < LF_PERFORMER_MAX_STARTS && performer->queue.count; starts++) {
        if (!play_on(act, &hooks_left))
            return;
        LF_ARRAY_REMOVE(&performer->queue, 0, 1);
        performer->next_step = 0;
    }
}

// ---- Emitters

bool lf_performer_needs_pose(const lf_performer_t *performer)
{
    LF_ARRAY_EACH (const lf_hooked_emitter_t, hooked, &performer->emitters) {
        if (hooked->part != LF_DAT_WHOLE_OBJECT)
            return true;
    }
    return false;
}

// False once it is over.
static bool run_emitter(lf_hooked_emitter_t *hooked, lf_effect_stage_t *stage,
                        const lf_position_t *owner)
{
    lf_emitter_t *emitter = &hooked->emitter;
    hooked->mesh = NULL;
    if (!emitter->record.id) {
        const lf_found_t record = find(stage, LF_DAT_EMITTER, hooked->id);
        if (!record.art)
            return record.is_loading;
        emitter->record = record.art->emitter;
    }
    const lf_found_t mesh = find(stage, LF_DAT_GFXOBJ, emitter->record.gfxobj);
    if (!mesh.art)
        return mesh.is_loading;

    const float metres = mesh.metres < INFINITY ? mesh.metres : LF_EMITTER_METRES;
    const bool is_near = owner->cell && lf_position_distance(&stage->eye, owner) < metres;
    if (!is_near && lf_emitter_is_endless(emitter))
        return true;
    const double seconds =
        hooked->has_begun ? stage->elapsed : fmax(0, stage->now - hooked->started - LATE_SECONDS);
    lf_emitter_advance(emitter, owner, seconds, &stage->nursery);
    hooked->has_begun = true;
    hooked->mesh = is_near && emitter->particles.count ? mesh.mesh : NULL;
    return !lf_emitter_is_spent(emitter);
}

void lf_performer_emit(lf_performer_t *performer, lf_effect_stage_t *stage, const lf_frame_t *parts,
                       uint32_t part_count)
{
    const lf_position_t *whole = &performer->body.position;
    for (size_t i = 0; i < performer->emitters.count;) {
        lf_hooked_emitter_t *hooked = &performer->emitters.items[i];
        lf_position_t owner = *whole;
        if (hooked->part < part_count) {
            const float scale =
                lf_guise_scale(&performer->guise, performer->body.scale, stage->now);
            const lf_frame_t *part = &parts[hooked->part];
            const lf_frame_t frame =
                lf_frame_compose(&(lf_frame_t){whole->origin, whole->rotation},
                                 &(lf_frame_t){lf_vec3_scale(part->origin, scale), part->rotation});
            owner = (lf_position_t){whole->cell, frame.origin, frame.rotation};
        }
        if (run_emitter(hooked, stage, &owner))
            i++;
        else
            remove_emitter((act_t){performer, stage}, hooked);
    }
}

void lf_performer_free(lf_performer_t *performer, lf_effect_stage_t *stage)
{
    LF_ARRAY_EACH (lf_hooked_emitter_t, hooked, &performer->emitters)
        lf_emitter_free(&hooked->emitter, &stage->nursery);
    LF_ARRAY_FREE(&performer->emitters);
    LF_ARRAY_FREE(&performer->queue);
    LF_ARRAY_FREE(&performer->calls);
    lf_guise_free(&performer->guise);
}
