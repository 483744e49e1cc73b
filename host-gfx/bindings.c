#include "host-gfx/bindings.h"

#include <pthread.h>

#include "base/assert.h"
#include "base/macros.h"
#include "base/text.h"

// ---- One control's

int lf_chords_count(const lf_chords_t *keys)
{
    int count = 0;
    while (count < LF_CONTROL_MAX_KEYS && keys->chords[count].key)
        count++;
    return count;
}

bool lf_chords_have(const lf_chords_t *keys, lf_chord_t chord)
{
    for (int place = 0; place < lf_chords_count(keys); place++) {
        if (lf_chord_equal(keys->chords[place], chord))
            return true;
    }
    return false;
}

bool lf_chords_equal(const lf_chords_t *a, const lf_chords_t *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

bool lf_chords_add(lf_chords_t *keys, lf_chord_t chord)
{
    const int count = lf_chords_count(keys);
    if (count < LF_CONTROL_MAX_KEYS && !lf_chords_have(keys, chord))
        keys->chords[count] = chord;
    return lf_chords_have(keys, chord);
}

void lf_chords_remove(lf_chords_t *keys, lf_chord_t chord)
{
    lf_chords_t left = {0};
    for (int place = 0; place < lf_chords_count(keys); place++) {
        if (!lf_chord_equal(keys->chords[place], chord))
            lf_chords_add(&left, keys->chords[place]);
    }
    *keys = left;
}

static lf_chords_t read_usual(lf_control_t control)
{
    lf_chords_text_t list;
    snprintf(list.text, sizeof list.text, "%s", lf_controls[control].usual_keys);
    lf_chords_t keys = {0};
    for (char *rest = list.text; rest;) {
        const bool added = lf_chords_add(&keys, lf_chord_named(lf_text_trim(strsep(&rest, ","))));
        LF_ASSERT(added);
    }
    return keys;
}

lf_chords_text_t lf_chords_text(const lf_chords_t *keys)
{
    lf_chords_text_t list = {"none"};
    size_t length = 0;
    for (int place = 0; place < lf_chords_count(keys); place++)
        length += (size_t)snprintf(list.text + length, sizeof list.text - length, "%s%s",
                                   place ? ", " : "", lf_chord_name(keys->chords[place]).text);
    return list;
}

// ---- All of them

static lf_bindings_t usual;

static void read_all_usual(void)
{
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++)
        usual.of[control] = read_usual(control);
}

const lf_bindings_t *lf_bindings_usual(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_all_usual);
    return &usual;
}

static bool is_the_desktops(lf_chord_t chord)
{
    return chord.modifiers & LF_CHORD_ALT &&
           (chord.key == SDL_SCANCODE_TAB || chord.key == SDL_SCANCODE_F4);
}

lf_control_t lf_bindings_find(const lf_bindings_t *bindings, lf_chord_t pressed,
                              lf_control_mode_t mode)
{
    lf_control_t best = LF_CONTROL_NONE;
    int best_fit = -1;
    for (lf_control_t control = 0; pressed.key && control < LF_CONTROL_COUNT; control++) {
        const lf_control_mode_t its_mode = lf_controls[control].mode;
        if (its_mode != LF_MODE_ANY && its_mode != mode)
            continue;
        for (int place = 0; place < LF_CONTROL_MAX_KEYS; place++) {
            const lf_chord_t chord = bindings->of[control].chords[place];
            if (chord.key != pressed.key || chord.modifiers & ~pressed.modifiers ||
                (is_the_desktops(pressed) && !is_the_desktops(chord)))
                continue;
            const int fit = 2 * __builtin_popcount(chord.modifiers) + (its_mode != LF_MODE_ANY);
            if (fit > best_fit) {
                best = control;
                best_fit = fit;
            }
        }
    }
    return best;
}

lf_control_t lf_bindings_owner(const lf_bindings_t *bindings, lf_chord_t chord,
                               lf_control_mode_t mode)
{
    lf_control_t control = 0;
    while (control < LF_CONTROL_COUNT &&
           (lf_controls[control].mode != mode || !lf_chords_have(&bindings->of[control], chord)))
        control++;
    return control;
}

void lf_bindings_set(lf_bindings_t *bindings, lf_control_t control, int place, lf_chord_t chord)
{
    const lf_control_t owner = lf_bindings_owner(bindings, chord, lf_controls[control].mode);
    if (owner != LF_CONTROL_NONE && owner != control)
        lf_chords_remove(&bindings->of[owner], chord);
    lf_chords_t wanted = bindings->of[control];
    wanted.chords[place] = chord;
    bindings->of[control] = (lf_chords_t){0};
    for (int i = 0; i < LF_CONTROL_MAX_KEYS; i++)
        lf_chords_add(&bindings->of[control], wanted.chords[i]);
}

static bool can_meet(lf_control_t one, lf_control_t other)
{
    const lf_control_mode_t a = lf_controls[one].mode, b = lf_controls[other].mode;
    return a == b || a == LF_MODE_ANY || b == LF_MODE_ANY;
}

static bool take_if_free(lf_bindings_t *bindings, lf_control_t control, lf_chord_t chord)
{
    for (lf_control_t other = 0; other < LF_CONTROL_COUNT; other++) {
        if (can_meet(control, other) && lf_chords_have(&bindings->of[other], chord))
            return false;
    }
    return lf_chords_add(&bindings->of[control], chord);
}

// What must be held is no use with a modifier.
static void find_a_spare(lf_bindings_t *bindings, lf_control_t control, lf_chord_t lost)
{
    static const uint16_t extras[] = {LF_CHORD_CTRL, LF_CHORD_SHIFT,
                                      LF_CHORD_CTRL | LF_CHORD_SHIFT};
    const lf_control_row_t *row = &lf_controls[control];
    bool found = row->former && take_if_free(bindings, control, lf_chord_named(row->former));
    for (size_t i = 0; i < LF_COUNT(extras) && !found && row->kind != LF_KIND_HELD; i++)
        found = take_if_free(bindings, control, (lf_chord_t){lost.key, lost.modifiers | extras[i]});
}

void lf_bindings_make_way(lf_bindings_t *bindings, const bool given[LF_CONTROL_COUNT])
{
    const lf_bindings_t before = *bindings;
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++) {
        const lf_chords_t *keys = &bindings->of[control];
        // The usual keys share some among the modes on purpose.
        const bool is_usual = lf_chords_equal(keys, &lf_bindings_usual()->of[control]);
        for (lf_control_t other = 0; given[control] && other < LF_CONTROL_COUNT; other++) {
            const bool clash = is_usual ? lf_controls[control].mode == lf_controls[other].mode
                                        : can_meet(control, other);
            for (int place = 0; clash && !given[other] && place < lf_chords_count(keys); place++)
                lf_chords_remove(&bindings->of[other], keys->chords[place]);
        }
    }
    for (lf_control_t control = 0; control < LF_CONTROL_COUNT; control++) {
        if (!lf_chords_count(&bindings->of[control]) && lf_chords_count(&before.of[control]))
            find_a_spare(bindings, control, before.of[control].chords[0]);
    }
}
