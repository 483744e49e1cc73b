#include "art/props.h"

static int by_model(const void *a, const void *b)
{
    const lf_art_prop_t *first = a, *second = b;
    return (first->model > second->model) - (first->model < second->model);
}

// The one that begins with the first prop.
static lf_art_run_t measure_run(const lf_art_prop_t *props, size_t count)
{
    lf_art_run_t run = {.model = props->model, .props = props};
    lf_art_box_t box = {0};
    for (; run.count < count && props[run.count].model == run.model; run.count++) {
        lf_art_box_add(&box, props[run.count].frame.origin);
        run.most_scale = fmaxf(run.most_scale, props[run.count].scale);
    }
    run.origins = lf_art_box_sphere(&box);
    return run;
}

lf_art_props_t lf_art_props_finish(lf_art_prop_list_t *list, lf_arena_t *arena)
{
    const size_t count = list->count;
    if (count)
        qsort(list->items, count, sizeof *list->items, by_model);
    const lf_art_prop_t *props = LF_ARRAY_MOVE(list, arena);
    LF_ARRAY(lf_art_run_t) runs = {0};
    for (size_t first = 0; first < count; first += runs.items[runs.count - 1].count)
        LF_ARRAY_PUSH(&runs, measure_run(props + first, count - first));
    lf_art_props_t result = {.run_count = (uint32_t)runs.count};
    result.runs = LF_ARRAY_MOVE(&runs, arena);
    return result;
}
