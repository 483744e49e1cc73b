#include "render/lobby/stage.h"

#include "motion/clip.h"

#define EYE_METRES 5.0f
#define DEGREES_A_SECOND 24.0f
#define EASING_SECONDS 0.18f
#define USUAL_HEIGHT 1.8f

// In heights of the figure: how much the window shows, and what is in its middle.
#define WHOLE_SPAN 1.36f
#define WHOLE_MIDDLE 0.56f
#define FACE_SPAN 0.46f
#define FACE_MIDDLE 0.89f

static void take_off(const lf_stage_t *stage, lf_stage_costume_t *costume)
{
    lf_handle_release(stage->painter->store.actor, costume->outfit);
    *costume = (lf_stage_costume_t){0};
}

void lf_stage_clear(lf_stage_t *stage)
{
    take_off(stage, &stage->wanted);
    take_off(stage, &stage->shown);
    *stage = (lf_stage_t){.painter = stage->painter};
}

void lf_stage_dress(lf_stage_t *stage, const lf_dat_gender_t *gender,
                    const lf_msg_character_create_t *looks)
{
    const lf_dat_t *dat = stage->painter->source->dat;
    lf_arena_t arena = {0};
    const lf_figure_t figure = lf_figure_make(dat, gender, looks, &arena);
    lf_outfit_t *outfit = lf_outfit_change(NULL, &figure.model);
    lf_arena_free(&arena);
    take_off(stage, &stage->wanted);
    stage->wanted = (lf_stage_costume_t){
        figure.setup, outfit ? outfit->hash : 0,
        outfit ? lf_handle_new(stage->painter->store.actor, &lf_outfit_kind, outfit) : 0,
        figure.scale, lf_figure_stance(dat, gender)};
}

static const lf_asset_t *model_of(lf_store_t *store, const lf_stage_costume_t *costume)
{
    return costume->setup
               ? lf_store_want_dressed(store, costume->setup, costume->outfit, costume->hash)
               : NULL;
}

static const lf_asset_t *find_model(lf_stage_t *stage)
{
    lf_store_t *store = &stage->painter->store;
    if (model_of(store, &stage->wanted)) {
        take_off(stage, &stage->shown);
        stage->shown = stage->wanted;
        lf_handle_retain(store->actor, stage->shown.outfit);
    }
    return model_of(store, &stage->shown);
}

static int32_t add_pose(const lf_stage_t *stage, const lf_art_model_t *model, uint64_t now_ns)
{
    lf_frame_t parts[LF_DAT_MAX_PARTS];
    const uint32_t count = model->setup.part_count;
    memcpy(parts, model->rest, count * sizeof *parts);
    const lf_dat_clip_t stance = stage->shown.stance;
    const lf_asset_t *clip =
        stance.animation
            ? lf_store_want(&stage->painter->store, LF__LOAD__KIND__ANIMATION, stance.animation, 0)
            : NULL;
    if (clip) {
        const int32_t last = (int32_t)clip->art->animation.frame_count - 1;
        const int32_t low = LF_CLAMP(stance.low, 0, last);
        const int32_t high = stance.high < 0 ? last : LF_CLAMP(stance.high, low, last);
        const lf_playhead_t playhead = {stance.animation, low, high, (float)low, stance.rate};
        lf_art_pose(&clip->art->animation, lf_playhead_frame_after(&playhead, lf_seconds(now_ns)),
                    (uint32_t)high, parts, count);
    }
    return lf_draw_list_add_pose(&stage->painter->outdoors, parts, count);
}

static void move(lf_stage_t *stage, float seconds)
{
    const float share = 1 - expf(-seconds / EASING_SECONDS);
    stage->closeness += share * ((stage->shows_face ? 1.0f : 0.0f) - stage->closeness);
    stage->degrees = remainderf(stage->degrees, 360);
    if (!stage->is_held)
        stage->degrees +=
            stage->shows_face ? share * (-12 - stage->degrees) : DEGREES_A_SECOND * seconds;
}

// The eye looks north, through a long lens. Its picture is moved aside, not turned.
static lf_gpu_frame_t describe_frame(const lf_stage_t *stage, int width, int height, float span)
{
    lf_view_t view = lf_view_make(&(lf_position_t){.rotation = LF_QUAT_IDENTITY}, width, height);
    view.whole.top = span / 2 / EYE_METRES;
    view.whole.right = view.whole.top * (float)width / (float)height;
    lf_gpu_frame_t frame = {.to_sun = {0.55f, -0.72f, 0.42f},
                            .sun_colour = {0.72f, 0.62f, 0.5f},
                            .mesh_ambient = {0.44f, 0.43f, 0.52f}};
    lf_view_projection(&view, frame.view_projection);
    for (int column = 0; column < 4; column++)
        frame.view_projection[column][0] +=
            (2 * stage->across - 1) * frame.view_projection[column][3];
    return frame;
}

static void draw_figure(const lf_stage_t *stage, const lf_asset_t *model, float eye_height,
                        uint64_t now_ns)
{
    lf_painter_t *painter = stage->painter;
    lf_draw_list_t *list = &painter->outdoors;
    const lf_level_t *level = lf_gpu_mesh_level(&model->mesh, 0);
    if (!level)
        return;
    lf_gpu_instance_t instance = {.origin = {0, EYE_METRES, -eye_height},
                                  .scale = stage->shown.scale,
                                  .rotation = lf_quat_from_heading(180 + stage->degrees),
                                  .first_part = add_pose(stage, &model->art->model, now_ns),
                                  .opacity = 1,
                                  .sun = 1};
    lf_draw_list_add(list, level, &instance, EYE_METRES);
    instance.first_part = lf_draw_list_add_pose(list, &LF_FRAME_IDENTITY, 1);
    instance.scale *= model->art->model.setup.radius;
    lf_draw_list_add_in_turn(list, lf_gpu_mesh_level(&painter->shadow, 0), &instance, INFINITY);
    lf_draw_list_upload(list);
    lf_draw_list_draw_solid(list);
    lf_draw_list_draw_blended(list);
}

void lf_stage_draw(lf_stage_t *stage, lf_backdrop_t *backdrop, int width, int height,
                   uint64_t now_ns, float seconds)
{
    lf_painter_t *painter = stage->painter;
    lf_store_update(&painter->store, now_ns);
    move(stage, seconds);
    const lf_asset_t *model = find_model(stage);
    const float own = model ? model->art->model.setup.height * stage->shown.scale : 0;
    const float tall = own > 0.1f ? own : USUAL_HEIGHT, near = stage->closeness;
    const lf_gpu_frame_t frame =
        describe_frame(stage, width, height, tall * (WHOLE_SPAN + near * (FACE_SPAN - WHOLE_SPAN)));
    lf_gpu_begin(&painter->gpu, width, height, &frame, (lf_vec3_t){0});
    lf_backdrop_draw(backdrop, width, height);
    if (model)
        draw_figure(stage, model, tall * (WHOLE_MIDDLE + near * (FACE_MIDDLE - WHOLE_MIDDLE)),
                    now_ns);
    lf_gpu_end(&painter->gpu);
}
