#include "sandbox/handling.h"

#include "sandbox/townsfolk.h"
#include "sandbox/use.h"
#include "sandbox/visibility.h"
#include "sandbox/vitals.h"
#include "sandbox/wielding.h"

#define STOOP_NS (500 * LF_MILLISECOND)

enum {
    FOOD_STAMINA = 20
};

static void send_event(const lf_avatar_t *avatar, lf_msg_type_t type, lf_msg_item_t event)
{
    lf_peer_send(avatar->peer, (lf_msg_t){type, .item = event});
}

void lf_handling_refuse(lf_avatar_t *avatar, uint32_t item, lf_weenie_error_t error)
{
    send_event(avatar, LF_MSG_ITEM_REFUSED, (lf_msg_item_t){.item = item, .error = error});
}

static void refuse_in_words(lf_avatar_t *avatar, uint32_t item, const char *words)
{
    lf_peer_send_warning(avatar->peer, words);
    lf_handling_refuse(avatar, item, LF_WEENIE_ERROR_NONE);
}

static void tell_stowed(lf_avatar_t *avatar, lf_article_t *article)
{
    const uint32_t player = avatar->entity.id;
    lf_article_tell_holder(article, avatar, LF_INSTANCE_CONTAINER, player);
    send_event(avatar, LF_MSG_ITEM_IN_CONTAINER,
               (lf_msg_item_t){.item = article->entity.id, .container = player});
}

static void refuse_for_room(lf_avatar_t *avatar, const lf_article_t *article)
{
    char *words = lf_format("Unable to put %s into container", article->entity.name);
    refuse_in_words(avatar, article->entity.id, words);
    free(words);
}

// ACE takes the item off before it looks for room, and so loses it if there is none.
static void stow(lf_avatar_t *avatar, lf_article_t *article)
{
    const bool has_room = !article->location || lf_articles_have_room(avatar);
    lf_wielding_remove(avatar, article);
    if (has_room) {
        tell_stowed(avatar, article);
        return;
    }
    refuse_for_room(avatar, article);
    lf_articles_remove(avatar, article);
    free(article);
}

// ---- The ground

static void stoop(lf_avatar_t *avatar, lf_chore_t *then)
{
    lf_avatar_gesture(avatar, LF_COMMAND_PICK_UP, 1);
    lf_avatar_busy_for(avatar, STOOP_NS, then);
}

// No message marks the end of this.
static void rise(lf_avatar_t *avatar)
{
    lf_avatar_gesture(avatar, LF_COMMAND_READY, 1);
    lf_avatar_busy_for(avatar, STOOP_NS, NULL);
}

static void lift(lf_avatar_t *avatar)
{
    lf_entity_t *entity = lf_map_get(&avatar->entity.sandbox->entities, avatar->errand.item);
    if (entity && !lf_articles_have_room(avatar)) {
        refuse_for_room(avatar, lf_as_article(entity));
    } else if (entity) {
        lf_article_t *article = lf_as_article(entity);
        const lf_msg_t pickup = lf_article_next_pickup(article);
        lf_visibility_tell(entity, &pickup);
        lf_entity_remove(entity);
        lf_articles_add(avatar, article);
        tell_stowed(avatar, article);
    } else {
        lf_handling_refuse(avatar, avatar->errand.item, LF_WEENIE_ERROR_CANCELLED);
    }
    rise(avatar);
}

static void reach_item(lf_avatar_t *avatar, LF_UNUSED lf_entity_t *item)
{
    stoop(avatar, lift);
}

static void pick_up(lf_avatar_t *avatar, uint32_t id)
{
    const lf_entity_t *entity = lf_map_get(&avatar->entity.sandbox->entities, id);
    if (!lf_visibility_sees(avatar, id)) {
        refuse_in_words(avatar, id, "Source item not found!");
    } else if (entity->kind != LF_ENTITY_ITEM) {
        lf_peer_send_error(avatar->peer, LF_WEENIE_ERROR_STUCK);
        lf_handling_refuse(avatar, id, LF_WEENIE_ERROR_NONE);
    } else {
        lf_use_approach(avatar, (lf_errand_t){.target = id, .item = id, .arrive = reach_item});
    }
}

// Its owner has the object already, and gets only its position.
static void put_down(lf_avatar_t *avatar)
{
    lf_article_t *article = lf_articles_find(avatar, avatar->errand.item);
    lf_wielding_remove(avatar, article);
    lf_articles_remove(avatar, article);
    lf_article_tell_holder(article, avatar, LF_INSTANCE_CONTAINER, 0);
    send_event(avatar, LF_MSG_ITEM_DROPPED, (lf_msg_item_t){.item = article->entity.id});
    lf_visibility_acquaint(avatar, &article->entity);
    lf_article_lay(article, &avatar->entity.position);
    lf_entity_tell_position(&article->entity);
    rise(avatar);
}

static void drop(lf_avatar_t *avatar, lf_article_t *article)
{
    if (lf_sandbox_is_full(avatar->entity.sandbox)) {
        refuse_in_words(avatar, article->entity.id, "Unable to put it down: the world is full.");
        return;
    }
    avatar->errand.item = article->entity.id;
    stoop(avatar, put_down);
}

// ---- Giving

static void take_away(lf_avatar_t *avatar, lf_article_t *article)
{
    lf_wielding_remove(avatar, article);
    lf_articles_remove(avatar, article);
    lf_peer_send(avatar->peer,
                 (lf_msg_t){LF_MSG_INVENTORY_REMOVE_OBJECT, .object = {article->entity.id}});
}

static lf_article_t *part_with(lf_avatar_t *avatar, lf_article_t *article, uint32_t amount,
                               uint32_t receiver)
{
    if (amount == article->count) {
        take_away(avatar, article);
        send_event(avatar, LF_MSG_ITEM_IN_CONTAINER,
                   (lf_msg_item_t){.item = article->entity.id, .container = receiver});
        return article;
    }
    article->count -= amount;
    const lf_msg_set_stack_size_t rest = {article->update_seq++, article->entity.id, article->count,
                                          article->count};
    lf_peer_send(avatar->peer, (lf_msg_t){LF_MSG_SET_STACK_SIZE, .set_stack_size = rest});
    return lf_article_new(avatar->entity.sandbox, article->template->class_id, amount);
}

// ACE gives its reason after the refusal here.
static void decline(lf_avatar_t *avatar, const lf_entity_t *receiver)
{
    lf_handling_refuse(avatar, avatar->errand.item, LF_WEENIE_ERROR_NONE);
    lf_peer_send(avatar->peer, (lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING,
                                          .error = {LF_WEENIE_ERROR_UNWANTED, receiver->name}});
}

static bool accepts(lf_entity_t *receiver, const lf_article_t *article)
{
    if (receiver->kind == LF_ENTITY_PLAYER)
        return lf_articles_have_room(lf_as_avatar(receiver));
    return receiver->kind == LF_ENTITY_TOWNSPERSON && article->template->class_id == LF_CLASS_COINS;
}

static void hand_over(lf_avatar_t *avatar, lf_entity_t *receiver)
{
    lf_article_t *article = lf_articles_find(avatar, avatar->errand.item);
    if (!accepts(receiver, article)) {
        decline(avatar, receiver);
        return;
    }
    lf_article_t *gift = part_with(avatar, article, avatar->errand.amount, receiver->id);
    char *what = gift->count > 1 ? lf_format("%u %ss", gift->count, gift->entity.name)
                                 : lf_strdup(gift->entity.name);
    lf_peer_say(avatar->peer, LF_CHAT_BROADCAST, "You give %s %s.", receiver->name, what);
    if (receiver->kind == LF_ENTITY_PLAYER) {
        lf_avatar_t *other = lf_as_avatar(receiver);
        lf_articles_add(other, gift);
        lf_peer_send(other->peer, lf_article_creation(gift));
        tell_stowed(other, gift);
        lf_peer_say(other->peer, LF_CHAT_BROADCAST, "%s gives you %s.", avatar->entity.name, what);
    } else {
        lf_townsperson_thank(receiver, avatar);
        free(gift);
    }
    free(what);
}

static void give(lf_avatar_t *avatar, const lf_article_t *article, const lf_msg_item_t *request)
{
    if (request->amount < 1 || (uint32_t)request->amount > article->count)
        refuse_in_words(avatar, request->item, "Give amount not valid!");
    else if (!lf_visibility_sees(avatar, request->target))
        refuse_in_words(avatar, request->item, "Target not found!");
    else
        lf_use_approach(avatar, (lf_errand_t){request->target, request->item,
                                              (uint32_t)request->amount, hand_over});
}

// ---- Requests

void lf_handling_begin(lf_avatar_t *avatar, const lf_msg_t *request)
{
    const uint32_t id = request->item.item;
    lf_article_t *own = lf_articles_find(avatar, id);
    if (request->type == LF_MSG_GET_AND_WIELD_ITEM && own) {
        lf_wielding_equip(avatar, own, request->item.location);
        return;
    }
    lf_use_cancel(avatar);
    if (lf_avatar_is_busy(avatar)) {
        lf_peer_send_error(avatar->peer, LF_WEENIE_ERROR_TOO_BUSY);
        lf_handling_refuse(avatar, id, LF_WEENIE_ERROR_NONE);
    } else if (request->type == LF_MSG_PUT_ITEM_IN_CONTAINER && own) {
        stow(avatar, own);
    } else if (request->type == LF_MSG_PUT_ITEM_IN_CONTAINER) {
        pick_up(avatar, id);
    } else if (!own) {
        refuse_in_words(avatar, id, "Item not found!");
    } else if (request->type == LF_MSG_DROP_ITEM) {
        drop(avatar, own);
    } else {
        give(avatar, own, &request->item);
    }
}

void lf_handling_use(lf_avatar_t *avatar, lf_article_t *article)
{
    if (article->template->class_id != LF_CLASS_APPLE)
        return;
    lf_vitals_change(avatar, LF_VITAL_STAMINA, FOOD_STAMINA);
    take_away(avatar, article);
    free(article);
}
