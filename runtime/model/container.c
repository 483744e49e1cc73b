#include "model/container.h"

#include <strings.h>

static lf_listed_item_t *find(const lf_open_container_t *container, uint32_t id)
{
    LF_ARRAY_EACH (lf_listed_item_t, item, &container->listed) {
        if (item->id == id)
            return item;
    }
    return NULL;
}

// ---- Messages

static void clear(void *state)
{
    lf_open_container_t *container = state;
    container->id = 0;
    LF_ARRAY_FREE(&container->listed);
}

static void list(lf_open_container_t *container, lf_listed_item_t item)
{
    if (!find(container, item.id) && container->listed.count < LF_MAX_LISTED_ITEMS)
        LF_ARRAY_PUSH(&container->listed, item);
}

// The same message lists a pack inside the open container, and a side pack of the player's. That is
// either not known yet, or known to have a holder.
static void on_view_contents(void *state, const lf_update_t *update)
{
    lf_open_container_t *container = state;
    const lf_msg_view_contents_t *sent = &update->message->view_contents;
    const lf_game_object_t *object = lf_game_objects_find(update->objects, sent->container);
    const lf_listed_item_t *pack = find(container, sent->container);
    if (!pack || !pack->is_awaited) {
        if (!object || object->holder || object->id == update->objects->player_id)
            return;
        clear(container);
        container->id = object->id;
    }
    for (size_t i = 0; i < sent->items.count; i++)
        list(container, (lf_listed_item_t){sent->items.items[i].id, .is_awaited = true});
}

static void on_closed(void *state, const lf_update_t *update)
{
    if (update->message->item.container == ((lf_open_container_t *)state)->id)
        clear(state);
}

static void on_in_container(void *state, const lf_update_t *update)
{
    lf_open_container_t *container = state;
    const lf_msg_item_t *sent = &update->message->item;
    if (sent->item == container->id)
        clear(container);
    else if (container->id && (sent->container == container->id ||
                               lf_container_holds(container, update->objects, sent->container)))
        list(container, (lf_listed_item_t){.id = sent->item});
}

static void on_entering(void *state, LF_UNUSED uint32_t player_id)
{
    clear(state);
}

static void on_described(void *state, lf_game_object_t *object,
                         LF_UNUSED const lf_wire_weenie_t *description)
{
    lf_listed_item_t *item = find(state, object->id);
    if (item)
        item->is_awaited = false;
}

static void on_forgotten(void *state, const lf_game_object_t *object)
{
    if (object->id == ((lf_open_container_t *)state)->id)
        clear(state);
}

const lf_subject_t lf_container_subject = {
    .handlers[LF_MSG_VIEW_CONTENTS] = on_view_contents,
    .handlers[LF_MSG_CONTAINER_CLOSED] = on_closed,
    .handlers[LF_MSG_ITEM_IN_CONTAINER] = on_in_container,
    .entering = on_entering,
    .described = on_described,
    .forgotten = on_forgotten,
    .clear = clear,
};

// ---- Contents

bool lf_container_is_complete(const lf_open_container_t *container)
{
    LF_ARRAY_EACH (const lf_listed_item_t, item, &container->listed) {
        if (item->is_awaited)
            return false;
    }
    return true;
}

bool lf_container_holds(const lf_open_container_t *container, const lf_game_objects_t *objects,
                        uint32_t id)
{
    const lf_game_object_t *item = lf_game_objects_find(objects, id);
    if (!item || !container->id)
        return false;
    const lf_game_object_t *pack = lf_game_objects_find(objects, item->holder);
    return item->holder == container->id || (pack && pack->holder == container->id);
}

const lf_game_object_t *lf_container_item(const lf_open_container_t *container,
                                          const lf_game_objects_t *objects, size_t index)
{
    const uint32_t id = container->listed.items[index].id;
    return lf_container_holds(container, objects, id) ? lf_game_objects_find(objects, id) : NULL;
}

uint32_t lf_container_named(const lf_open_container_t *container, const lf_game_objects_t *objects,
                            const char *name)
{
    for (size_t i = 0; i < container->listed.count; i++) {
        const lf_game_object_t *item = lf_container_item(container, objects, i);
        if (item && strcasecmp(item->name, name) == 0)
            return item->id;
    }
    return 0;
}
