#include "sandbox/creating.h"

#include "sandbox/articles.h"
#include "sandbox/fixtures.h"
#include "sandbox/townsfolk.h"

#define AHEAD_METRES 2.0f

enum {
    DOOR = 278,
    LIFESTONE = 509,
    LOCKED_DOOR = 564,
    ACADEMY_EXIT = 29338,
    PORTAL_TO_HOLTBURG = 42820,

    USUAL_LIFESPAN_SECONDS = 3600,
};

static const lf_position_t holtburg = {0xA9B40019, {84, 7.1f, 94}, {0.996917f, 0, 0, -0.078459f}};

typedef struct order {
    uint32_t class_id, count, seconds;
} order_t;

// False, having said why, if the numbers are wrong.
static bool read_order(const lf_avatar_t *avatar, const char *text, order_t *order)
{
    *order = (order_t){.count = 1, .seconds = USUAL_LIFESPAN_SECONDS};
    uint32_t *const fields[] = {&order->class_id, &order->count, &order->seconds};
    for (size_t i = 0; i < LF_COUNT(fields) && text[strspn(text, " ")]; i++) {
        char *end;
        const unsigned long number = strtoul(text, &end, 10);
        *fields[i] = number <= INT32_MAX ? (uint32_t)number : 0;
        text = end;
    }
    if (order->count >= 1 && order->count <= UINT16_MAX && order->class_id && order->seconds)
        return true;
    lf_peer_say(avatar->peer, LF_CHAT_BROADCAST, "Give a class id, and a count from 1 to %d.",
                UINT16_MAX);
    return false;
}

// One stack at most; NULL if the class is no item's.
static lf_article_t *make_item(lf_sandbox_t *sandbox, const order_t *order)
{
    const lf_item_template_t *template = lf_item_template(order->class_id);
    return template ? lf_article_new(sandbox, order->class_id,
                                     LF_MIN(order->count, template->max_stack_size))
                    : NULL;
}

bool lf_create_in_pack(lf_avatar_t *avatar, const char *arguments)
{
    order_t order;
    if (!read_order(avatar, arguments, &order))
        return true;
    if (!lf_item_template(order.class_id))
        lf_peer_say(avatar->peer, LF_CHAT_BROADCAST, "The sandbox has no item of that class id.");
    else if (lf_articles_have_room(avatar))
        lf_articles_receive(avatar, make_item(avatar->entity.sandbox, &order));
    return true;
}

// NULL for a class that the sandbox lacks.
static lf_entity_t *add(lf_sandbox_t *sandbox, const order_t *order, const lf_position_t *position)
{
    switch (order->class_id) {
    case DOOR:
        return &lf_door_add(sandbox, position, LF_UNLOCKED)->entity;
    case LOCKED_DOOR:
        return &lf_door_add(sandbox, position, LF_LOCKED)->entity;
    case LIFESTONE:
        return lf_lifestone_add(sandbox, position);
    case PORTAL_TO_HOLTBURG:
        return &lf_portal_add(sandbox, "Portal to Holtburg", position, &holtburg)->entity;
    case ACADEMY_EXIT: {
        lf_fixture_t *portal = lf_portal_add(sandbox, "Exit to Holtburg", position, &holtburg);
        portal->leaves_academy = true;
        return &portal->entity;
    }
    default: {
        lf_article_t *item = make_item(sandbox, order);
        if (item)
            lf_article_lay(item, position);
        return item ? &item->entity : NULL;
    }
    }
}

static void create_ahead(lf_avatar_t *avatar, const char *arguments, bool lasts)
{
    lf_sandbox_t *sandbox = avatar->entity.sandbox;
    order_t order;
    lf_position_t position;
    if (!read_order(avatar, arguments, &order))
        return;
    if (lf_sandbox_is_full(sandbox) || !lf_entity_ahead(&avatar->entity, AHEAD_METRES, &position)) {
        lf_peer_say(avatar->peer, LF_CHAT_BROADCAST, "There is no room for it.");
        return;
    }
    lf_entity_t *entity = add(sandbox, &order, &position);
    if (entity)
        lf_entity_conjure(entity, lasts ? LF_NEVER : order.seconds * LF_SECOND);
    else
        lf_peer_say(avatar->peer, LF_CHAT_BROADCAST, "The sandbox has nothing of that class id.");
}

bool lf_create_ahead(lf_avatar_t *avatar, const char *arguments)
{
    create_ahead(avatar, arguments, true);
    return true;
}

bool lf_create_ahead_for_a_while(lf_avatar_t *avatar, const char *arguments)
{
    create_ahead(avatar, arguments, false);
    return true;
}
