#include "render/store.h"

#include "base/clock.h"
#include "base/log.h"

#define LINGER_NS (5 * LF_SECOND)

enum {
    CHECKS_A_FRAME = 64, // for what is unwanted, so that a teleport is not freed all at once
};

static uint64_t key_of(uint32_t id, uint32_t detail)
{
    return (uint64_t)id << 32 | detail;
}

static bool is_dressed(const Lf__Load *load)
{
    return load->kind == LF__LOAD__KIND__MODEL && load->detail;
}

static lf_asset_t *send_for(lf_store_t *store, const Lf__Load *load)
{
    lf_asset_t *asset = lf_alloc(sizeof *asset);
    asset->load = *load;
    lf_handle_retain(store->actor, load->token);
    lf_map_put(&store->by_kind[load->kind], key_of(load->id, load->detail), asset);
    LF_ARRAY_PUSH(&store->all, asset);
    store->loading++;
    store->dressed += is_dressed(load);
    lf_send_load(store->actor, store->streaming, 0, load);
    return asset;
}

static lf_asset_t *ask(lf_store_t *store, Lf__Load__Kind kind, uint32_t id, uint32_t detail,
                       lf_handle_t outfit, uint32_t priority)
{
    lf_asset_t *asset = lf_map_get(&store->by_kind[kind], key_of(id, detail));
    if (!asset)
        asset = send_for(
            store,
            &(Lf__Load){
                .kind = kind, .id = id, .detail = detail, .token = outfit, .priority = priority});
    asset->wanted_ns = store->now_ns;
    return asset;
}

const lf_asset_t *lf_store_ask(lf_store_t *store, Lf__Load__Kind kind, uint32_t id,
                               uint32_t priority)
{
    return ask(store, kind, id, 0, 0, priority);
}

const lf_asset_t *lf_store_want_dressed(lf_store_t *store, uint32_t model, lf_handle_t outfit,
                                        uint32_t outfit_hash)
{
    if (store->dressed >= LF_STORE_MAX_DRESSED &&
        !lf_map_get(&store->by_kind[LF__LOAD__KIND__MODEL], key_of(model, outfit_hash)))
        return lf_store_want(store, LF__LOAD__KIND__MODEL, model, 0);
    const lf_asset_t *asset = ask(store, LF__LOAD__KIND__MODEL, model, outfit_hash, outfit, 0);
    return asset->state == LF_ASSET_READY ? asset : NULL;
}

// NULL unless the asset has one.
static const lf_art_mesh_t *mesh_of(const lf_asset_t *asset)
{
    if (asset->art && asset->load.kind == LF__LOAD__KIND__MODEL)
        return &asset->art->model.mesh;
    return asset->art && asset->load.kind == LF__LOAD__KIND__ROOM ? &asset->art->room.walls : NULL;
}

static void ask_for_pictures(lf_store_t *store, lf_asset_t *asset, const lf_art_mesh_t *mesh)
{
    const lf_outfit_t *outfit = lf_handle_get(store->actor, asset->load.token, &lf_outfit_kind);
    asset->pictures = lf_alloc_array(mesh->group_count + 1, sizeof *asset->pictures);
    for (uint32_t i = 0; i < mesh->group_count; i++) {
        const lf_art_group_t *group = &mesh->groups[i];
        if (!group->surface_texture)
            continue;
        const uint32_t detail =
            (group->dyed ? outfit->dye_hash : 0) | (group->clip_map ? LF_ART_CLIPPED : 0);
        asset->pictures[i] = ask(store, LF__LOAD__KIND__PICTURE, group->surface_texture, detail,
                                 group->dyed ? asset->load.token : 0, asset->load.priority);
        asset->pictures[i]->users++;
    }
}

void lf_store_on_loaded(lf_store_t *store, const Lf__Loaded *loaded)
{
    const Lf__Load *load = loaded->load;
    lf_asset_t *asset = lf_map_get(&store->by_kind[load->kind], key_of(load->id, load->detail));
    LF_ASSERT(asset && asset->state == LF_ASSET_LOADING); // What is loading is never let go.
    store->loading--;
    asset->handle = loaded->handle;
    asset->art = lf_handle_get(store->actor, loaded->handle, &lf_art_kind);
    asset->state = asset->art ? LF_ASSET_READY : LF_ASSET_FAILED;
    if (loaded->damaged && !store->warned) {
        lf_log_warning("not everything can be drawn: %s", loaded->failure);
        store->warned = true;
    }

    const lf_art_mesh_t *mesh = mesh_of(asset);
    if (mesh)
        ask_for_pictures(store, asset, mesh);
    if (mesh || (asset->art && load->kind == LF__LOAD__KIND__PICTURE)) {
        asset->state = LF_ASSET_ARRIVED;
        LF_ARRAY_PUSH(&store->arrived, asset);
    }
}

bool lf_store_spend(lf_store_t *store, size_t bytes)
{
    if (store->put_off)
        return false;
    const lf_upload_allowance_t allowance = store->gpu->settings.uploads;
    const uint64_t clock_ns = lf_clock_ns(CLOCK_MONOTONIC);
    if (!store->copied_bytes)
        store->first_copy_ns = clock_ns;
    else
        store->put_off = store->copied_bytes >= allowance.bytes ||
                         clock_ns - store->first_copy_ns >= allowance.ns;
    store->copied_bytes += bytes;
    return !store->put_off;
}

static bool upload_picture(lf_store_t *store, lf_asset_t *asset)
{
    const lf_art_picture_t *picture = &asset->art->picture;
    for (bool whole = false; !whole;) {
        if (!lf_store_spend(store, lf_gpu_strip_bytes(picture)))
            return false;
        if (!asset->slot.array)
            asset->slot = lf_pages_take(&store->pages, picture);
        whole = !asset->slot.array ||
                lf_gpu_write_strip(asset->slot.array, asset->slot.layer, picture, &asset->written);
    }
    lf_handle_release(store->actor, asset->handle);
    asset->handle = 0;
    asset->art = NULL;
    return true;
}

static bool upload_mesh(lf_store_t *store, lf_asset_t *asset, const lf_art_mesh_t *mesh)
{
    enum {
        OVERHEAD_BYTES = 16 * 1024, // what making its buffers costs, however small they are
    };
    for (uint32_t i = 0; i < mesh->group_count; i++) {
        if (asset->pictures[i] && asset->pictures[i]->state < LF_ASSET_READY)
            return false;
    }
    if (!lf_store_spend(store, OVERHEAD_BYTES + mesh->vertex_count * sizeof *mesh->vertices +
                                   mesh->index_count * sizeof *mesh->indices))
        return false;

    lf_page_slot_t *slots = lf_alloc_array(mesh->group_count + 1, sizeof *slots);
    for (uint32_t i = 0; i < mesh->group_count; i++)
        slots[i] = asset->pictures[i] ? asset->pictures[i]->slot : (lf_page_slot_t){0};
    lf_gpu_mesh_upload(&asset->mesh, mesh, slots);
    free(slots);
    return true;
}

static void upload_arrived(lf_store_t *store)
{
    size_t waiting = 0;
    LF_ARRAY_EACH (lf_asset_t *, asset, &store->arrived) {
        const lf_art_mesh_t *mesh = mesh_of(*asset);
        if (mesh ? upload_mesh(store, *asset, mesh) : upload_picture(store, *asset))
            (*asset)->state = LF_ASSET_READY;
        else
            store->arrived.items[waiting++] = *asset;
    }
    store->arrived.count = waiting;
}

static void free_asset(lf_store_t *store, lf_asset_t *asset)
{
    lf_gpu_mesh_free(&asset->mesh);
    lf_pages_give_back(&store->pages, asset->slot);
    lf_handle_release(store->actor, asset->handle);
    lf_handle_release(store->actor, asset->load.token);
    free(asset->pictures);
    free(asset);
}

static void let_go(lf_store_t *store, lf_asset_t *asset)
{
    const lf_art_mesh_t *mesh = mesh_of(asset);
    for (uint32_t i = 0; mesh && i < mesh->group_count; i++) {
        if (asset->pictures[i])
            asset->pictures[i]->users--;
    }
    store->dressed -= is_dressed(&asset->load);
    lf_map_remove(&store->by_kind[asset->load.kind], key_of(asset->load.id, asset->load.detail));
    free_asset(store, asset);
}

// By the last frame's time, so that a long pause between two frames lets nothing go.
static void let_go_of_unwanted(lf_store_t *store)
{
    for (int checks = 0; checks < CHECKS_A_FRAME && store->all.count; checks++) {
        store->next_to_check = (store->next_to_check + 1) % store->all.count;
        lf_asset_t **place = &store->all.items[store->next_to_check];
        lf_asset_t *asset = *place;
        if (asset->state >= LF_ASSET_READY && !asset->users &&
            asset->wanted_ns + LINGER_NS < store->now_ns) {
            *place = store->all.items[--store->all.count];
            let_go(store, asset);
        }
    }
}

void lf_store_update(lf_store_t *store, uint64_t now_ns)
{
    let_go_of_unwanted(store);
    store->now_ns = now_ns;
    store->copied_bytes = 0;
    store->put_off = false;
    upload_arrived(store);
}

void lf_store_close(lf_store_t *store)
{
    LF_ARRAY_EACH (lf_asset_t *, asset, &store->all)
        free_asset(store, *asset);
    for (int kind = 0; kind < LF_STORE_KINDS; kind++)
        lf_map_free(&store->by_kind[kind]);
    LF_ARRAY_FREE(&store->all);
    LF_ARRAY_FREE(&store->arrived);
    lf_pages_free(&store->pages);
}
