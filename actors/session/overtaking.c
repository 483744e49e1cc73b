#include "session/overtaking.h"

enum {
    // A create follows the events that overtook it within a tick, and the clock has whole seconds.
    KEPT_SECONDS = 2,
};

static void clear(lf_overtaking_t *self)
{
    self->count = 0;
    self->is_trade_closed = false;
}

static lf_item_news_t *find(lf_overtaking_t *self, uint32_t id)
{
    for (size_t i = 0; id && i < self->count; i++) {
        if (self->items[i].id == id)
            return &self->items[i];
    }
    return NULL;
}

// NULL if there is no room for another.
static lf_item_news_t *find_or_add(lf_overtaking_t *self, uint32_t id)
{
    lf_item_news_t *news = find(self, id);
    if (news || self->count == LF_OVERTAKING_MAX_ITEMS)
        return news;
    self->items[self->count] = (lf_item_news_t){.id = id};
    return &self->items[self->count++];
}

// Any create that follows is newer than what has been said of the item.
static void forget(lf_overtaking_t *self, uint32_t id)
{
    lf_item_news_t *news = find(self, id);
    if (news)
        *news = self->items[--self->count];
}

// ---- Events

static void note_move(lf_overtaking_t *self, uint32_t id, uint32_t container, uint32_t location)
{
    lf_item_news_t *news = find_or_add(self, id);
    if (!news)
        return;
    news->container = container;
    news->location = location;
    news->is_gone = news->is_closed = false;
}

static void note_closed(lf_overtaking_t *self, uint32_t id)
{
    lf_item_news_t *news = find_or_add(self, id);
    if (news)
        news->is_closed = true;
}

static void note_gone(lf_overtaking_t *self, uint32_t id)
{
    lf_item_news_t *news = find_or_add(self, id);
    if (news)
        news->is_gone = news->is_closed = true;
}

static void note_int(lf_overtaking_t *self, uint32_t id, uint32_t key, int64_t number)
{
    if (key != LF_INT_STACK_SIZE && key != LF_INT_VALUE && key != LF_INT_USES)
        return;
    lf_item_news_t *news = find_or_add(self, id);
    const uint32_t amount = (uint32_t)LF_MAX(number, 0);
    if (!news)
        return;
    if (key == LF_INT_STACK_SIZE) {
        news->stack_size = (uint16_t)LF_MIN(amount, UINT16_MAX);
        news->has_stack_size = true;
    } else if (key == LF_INT_USES) {
        news->uses = (uint16_t)LF_MIN(amount, UINT16_MAX);
        news->has_uses = true;
    } else {
        news->value = amount;
        news->has_value = true;
    }
}

// Each of them is about to be described anew.
static void note_contents(lf_overtaking_t *self, const lf_msg_view_contents_t *contents)
{
    lf_item_news_t *container = find(self, contents->container);
    if (container)
        container->is_closed = false;
    for (size_t i = 0; i < contents->items.count; i++)
        forget(self, contents->items.items[i].id);
}

static void note_event(lf_overtaking_t *self, const lf_msg_t *message)
{
    const lf_msg_item_t *item = &message->item;
    const lf_msg_set_stack_size_t *stack = &message->set_stack_size;
    const lf_msg_update_property_t *update = &message->update_property;
    switch (message->type) {
    case LF_MSG_ITEM_IN_CONTAINER:
        note_move(self, item->item, item->container, 0);
        break;
    case LF_MSG_ITEM_WIELDED:
        note_move(self, item->item, 0, item->location);
        break;
    case LF_MSG_ITEM_DROPPED:
        note_move(self, item->item, 0, 0);
        note_closed(self, item->item);
        break;
    case LF_MSG_INVENTORY_REMOVE_OBJECT:
        note_gone(self, message->object.object);
        break;
    case LF_MSG_SET_STACK_SIZE:
        note_int(self, stack->item, LF_INT_STACK_SIZE, stack->stack_size);
        note_int(self, stack->item, LF_INT_VALUE, stack->value);
        break;
    case LF_MSG_PUBLIC_UPDATE_PROPERTY_INT:
        note_int(self, update->object, update->property.key, update->property.integer);
        break;
    case LF_MSG_VIEW_CONTENTS:
        note_contents(self, &message->view_contents);
        break;
    case LF_MSG_CONTAINER_CLOSED:
        note_closed(self, item->container);
        break;
    case LF_MSG_VENDOR_INFO: // What was sold is in its stock by now.
        note_closed(self, message->vendor_info.vendor);
        break;
    case LF_MSG_TRADE_OPENED:
    case LF_MSG_TRADE_CLOSED:
        self->is_trade_closed = message->type == LF_MSG_TRADE_CLOSED;
        break;
    default:
        break;
    }
}

void lf_overtaking_note(lf_overtaking_t *self, const lf_msg_t *message)
{
    if (message->type == LF_MSG_UNKNOWN)
        return;
    const uint16_t queue = lf_msg_queue(message->type);
    if (queue == LF_MSG_QUEUE_EVENTS) {
        if (self->has_run_ended)
            clear(self);
        self->has_run_ended = false;
        self->quiet_seconds = 0;
        note_event(self, message);
    } else if (message->type == LF_MSG_PLAYER_CREATE) {
        *self = (lf_overtaking_t){.player = message->object.object};
    } else if (queue == LF_MSG_QUEUE_OBJECTS) {
        self->has_run_ended = true;
        // It is in other hands, and may change there untold.
        if (message->type == LF_MSG_DELETE_OBJECT)
            forget(self, message->delete_object.object);
        else if (message->type == LF_MSG_PICKUP_EVENT)
            forget(self, message->pickup_event.object);
    }
}

void lf_overtaking_tick(lf_overtaking_t *self, uint32_t seconds)
{
    self->quiet_seconds = LF_MIN(self->quiet_seconds + seconds, KEPT_SECONDS);
    if (self->quiet_seconds == KEPT_SECONDS)
        clear(self);
}

// ---- Creates

// Each of these two gives whether it has changed anything.
static bool amend_numbers(lf_wire_weenie_t *weenie, const lf_item_news_t *news)
{
    const lf_wire_weenie_t old = *weenie;
    if (news->has_stack_size && old.stack_size) {
        const uint32_t burden = (uint32_t)old.burden * news->stack_size / old.stack_size;
        weenie->burden = (uint16_t)LF_MIN(burden, UINT16_MAX);
        weenie->stack_size = news->stack_size;
    }
    if (news->has_value) {
        weenie->value = news->value;
        weenie->flags |= LF_WEENIE_VALUE;
    }
    if (news->has_uses) {
        weenie->structure = news->uses;
        weenie->flags |= LF_WEENIE_STRUCTURE;
    }
    return weenie->stack_size != old.stack_size || weenie->value != old.value ||
           weenie->structure != old.structure;
}

static bool amend_holder(lf_wire_weenie_t *weenie, const lf_item_news_t *news, uint32_t player)
{
    if ((!news->container && !news->location) ||
        (weenie->container == news->container && weenie->wielded_location == news->location))
        return false;
    weenie->flags |= LF_WEENIE_CONTAINER | LF_WEENIE_WIELDER | LF_WEENIE_WIELDED_LOCATION;
    weenie->container = news->container;
    weenie->wielder = news->location ? player : 0;
    weenie->wielded_location = news->location;
    return true;
}

static lf_wire_span_t encode(const lf_wire_weenie_t *weenie, lf_arena_t *arena)
{
    lf_msg_t message = {LF_MSG_CREATE_OBJECT, .create_object.weenie = *weenie};
    lf_writer_t writer = {0};
    lf_msg_encode(&message, &writer);
    const uint8_t *bytes = lf_arena_copy(arena, writer.bytes, writer.size);
    lf_msg_decode(LF_FROM_SERVER, bytes, writer.size, arena, &message, NULL);
    lf_writer_free(&writer);
    return message.create_object.weenie_bytes;
}

// An item's coming into the landscape or into another's hand is told among the objects, in order.
bool lf_overtaking_amend(lf_overtaking_t *self, lf_msg_create_object_t *create, lf_arena_t *arena)
{
    lf_wire_weenie_t *weenie = &create->weenie;
    const bool is_carried = weenie->container || weenie->wielder == self->player;
    const lf_item_news_t *news = find(self, create->object);
    if (news) {
        const bool has_moved = is_carried && amend_holder(weenie, news, self->player);
        if (amend_numbers(weenie, news) || has_moved)
            create->weenie_bytes = encode(weenie, arena);
    }
    const lf_item_news_t *container = find(self, weenie->container);
    if (container && container->is_closed) {
        note_closed(self, create->object); // It may be a pack.
        return false;
    }
    return !(news && news->is_gone && is_carried);
}
