#include "demo/mesh/animations.h"

#include "dat/animation.h"
#include "demo/pack.h"
#include "motion/table.h"

// A list whose length is known only once it has been written.
typedef struct list {
    lf_writer_t *record;
    size_t offset; // of its length
    uint32_t count;
} list_t;

static list_t start_list(lf_writer_t *record)
{
    lf_pack_count(record, 0);
    return (list_t){record, record->size - sizeof(uint32_t), 0};
}

static void count_item(list_t *list)
{
    list->count++;
    memcpy(list->record->bytes + list->offset, &list->count, sizeof list->count);
}

static void pack_hooks(lf_writer_t *record, const lf_animation_plan_t *plan, size_t frame)
{
    list_t hooks = start_list(record);
    for (size_t i = 0; i < plan->hook_count; i++) {
        if (plan->hooks[i].frame != frame)
            continue;
        count_item(&hooks);
        const lf_hook_plan_t *hook = &plan->hooks[i];
        if (hook->attacks) {
            // The part that hits; the left and right edges of its arc, its reach and its height.
            LF_PACK_U32(record, LF_DAT_HOOK_ATTACK, hook->direction, 0);
            LF_PACK_F32(record, -0.5f, 0.87f, 0.5f, 0.87f, 1, 1.3f);
        } else if (hook->sound) {
            LF_PACK_U32(record, LF_DAT_HOOK_TABLE_SOUND, hook->direction, hook->sound);
        } else if (hook->wave) {
            LF_PACK_U32(record, LF_DAT_HOOK_SOUND, hook->direction, hook->wave);
        } else {
            LF_PACK_U32(record, LF_DAT_HOOK_ETHEREAL, hook->direction, hook->ethereal);
        }
    }
}

void lf_build_animation(lf_builder_t *builder, uint32_t id, const lf_animation_plan_t *plan)
{
    lf_writer_t *record = lf_builder_portal(builder, id);
    lf_write_u32(record, plan->steps != NULL);
    lf_pack_count(record, plan->part_count);
    lf_pack_count(record, plan->frame_count);
    for (size_t frame = 0; plan->steps && frame < plan->frame_count; frame++)
        lf_pack_frame(record, (lf_frame_t){plan->steps[frame], LF_QUAT_IDENTITY});
    for (size_t frame = 0; frame < plan->frame_count; frame++) {
        lf_write_bytes(record, &plan->parts[frame * plan->part_count],
                       plan->part_count * sizeof *plan->parts);
        pack_hooks(record, plan, frame);
    }
}

static void pack_motion(lf_writer_t *record, uint32_t key, const lf_motion_plan_t *plan)
{
    const bool moves = !lf_vec3_is_zero(plan->velocity);
    const bool turns = !lf_vec3_is_zero(plan->omega);
    lf_write_u32(record, key);
    LF_PACK_ALL(record, uint8_t, plan->animation != 0, plan->bits, (uint8_t)(moves | turns << 1),
                0);
    if (plan->animation) {
        LF_PACK_U32(record, plan->animation, plan->low, plan->high);
        lf_write_f32(record, plan->rate);
    }
    if (moves)
        lf_pack_vec3(record, plan->velocity);
    if (turns)
        lf_pack_vec3(record, plan->omega);
}

// The cycles of a style are a group, and so are the links that leave one substate.
static bool same_group(const lf_motion_plan_t *a, const lf_motion_plan_t *b)
{
    return a->kind == b->kind && a->style == b->style && a->from == b->from;
}

static bool leads_group(const lf_motion_plan_t *plans, size_t index, lf_motion_kind_t kind)
{
    for (size_t i = 0; i < index; i++)
        if (same_group(&plans[i], &plans[index]))
            return false;
    return plans[index].kind == kind;
}

static void pack_styles(lf_writer_t *record, const lf_motion_plan_t *plans, size_t count)
{
    list_t styles = start_list(record);
    for (size_t i = 0; i < count; i++) {
        if (!leads_group(plans, i, LF_MOTION_PLAN_CYCLE))
            continue;
        count_item(&styles);
        LF_PACK_U32(record, plans[i].style, plans[i].command);
    }
}

static void pack_kind(lf_writer_t *record, const lf_motion_plan_t *plans, size_t count,
                      lf_motion_kind_t kind)
{
    list_t motions = start_list(record);
    for (size_t i = 0; i < count; i++) {
        if (plans[i].kind != kind)
            continue;
        count_item(&motions);
        pack_motion(record, lf_motion_key(plans[i].style, plans[i].command), &plans[i]);
    }
}

// The group of links that the first plan leads.
static void pack_links(lf_writer_t *record, const lf_motion_plan_t *plans, size_t count)
{
    lf_write_u32(record, lf_motion_key(plans->style, plans->from));
    list_t links = start_list(record);
    for (size_t i = 0; i < count; i++) {
        if (!same_group(plans, &plans[i]))
            continue;
        count_item(&links);
        pack_motion(record, plans[i].command, &plans[i]);
    }
}

void lf_build_motion_table(lf_builder_t *builder, uint32_t id, const lf_motion_plan_t *plans,
                           size_t count)
{
    LF_ASSERT(count > 0 && plans[0].style);
    lf_writer_t *record = lf_builder_portal(builder, id);
    lf_write_u32(record, plans[0].style);
    pack_styles(record, plans, count);
    pack_kind(record, plans, count, LF_MOTION_PLAN_CYCLE);
    pack_kind(record, plans, count, LF_MOTION_PLAN_MODIFIER);
    list_t groups = start_list(record);
    for (size_t i = 0; i < count; i++) {
        if (!leads_group(plans, i, LF_MOTION_PLAN_LINK))
            continue;
        count_item(&groups);
        pack_links(record, plans + i, count - i);
    }
}
