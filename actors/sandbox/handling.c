#include "sandbox/handling.h"

#include "sandbox/townsfolk.h"
#include "sandbox/use.h"
#include "sandbox/visibility.h"
#include "sandbox/vitals.h"
#include "sandbox/wielding.h"

#define STOOP_NS (500 * LF_MILLISECOND)
#define BITE_NS (800 * LF_MILLISECOND)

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
    lf_entity_tell_position(&avatar->entity);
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
    if (!entity || !lf_articles_have_room(avatar)) {
        if (entity)
            refuse_for_room(avatar, lf_as_article(entity));
        else
            lf_handling_refuse(avatar, avatar->errand.item, LF_WEENIE_ERROR_CANCELLED);
        rise(avatar);
        return;
    }
    lf_article_t *article = lf_as_article(entity);
    lf_articles_add(avatar, article);
    tell_stowed(avatar, article);
    lf_articles_tell_totals(avatar, article);
    lf_entity_tell_sound(&avatar->entity, LF_SOUND_PICK_UP);
    rise(avatar);

    const lf_msg_t pickup = lf_article_next_pickup(article);
    lf_visibility_tell(entity, &pickup);
    lf_entity_remove(entity);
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
        lf_use_approach(
            avatar,
            (lf_errand_t){.target = id, .item = id, .arrive = reach_item, .needs_no_turn = true});
    }
}

// Its owner gets a CreateObject too, though it has the object already.
static void put_down(lf_avatar_t *avatar)
{
    lf_article_t *article = lf_articles_find(avatar, avatar->errand.item);
    lf_entity_t *entity = &article->entity;
    if (article->location)
        lf_wielding_remove(avatar, article);
    else
        lf_article_tell_holder(article, avatar, LF_INSTANCE_CONTAINER, 0);
    lf_articles_remove(avatar, article);
    lf_articles_tell_totals(avatar, article);

    lf_article_lay(article, &avatar->entity.position);
    lf_entity_tell_position(entity);
    lf_entity_tell_state(entity, entity->state);
    lf_article_tell_holder(article, avatar, LF_INSTANCE_CONTAINER, 0);
    send_event(avatar, LF_MSG_ITEM_DROPPED, (lf_msg_item_t){.item = entity->id});
    lf_peer_send(avatar->peer, lf_entity_next_position(entity));
    lf_entity_tell_sound(&avatar->entity, LF_SOUND_DROP);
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
    if (article->location)
        lf_wielding_remove(avatar, article);
    else
        lf_peer_send(avatar->peer,
                     (lf_msg_t){LF_MSG_INVENTORY_REMOVE_OBJECT, .object = {article->entity.id}});
    lf_articles_remove(avatar, article);
}

// False, having refused the request, if the gift is not taken. A player's full pack has no words.
static bool accepts(lf_avatar_t *giver, lf_entity_t *receiver, const lf_article_t *article)
{
    lf_weenie_error_t reason = LF_WEENIE_ERROR_UNWANTED;
    if (receiver->kind == LF_ENTITY_TOWNSPERSON && article->template->class_id == LF_CLASS_COINS)
        return true;
    if (receiver->kind == LF_ENTITY_PLAYER) {
        const lf_avatar_t *player = lf_as_avatar(receiver);
        if (!lf_avatar_is_busy(player) && lf_articles_have_room(player))
            return true;
        reason =
            lf_avatar_is_busy(player) ? LF_WEENIE_ERROR_TOO_BUSY_FOR_GIFTS : LF_WEENIE_ERROR_NONE;
    }
    if (reason)
        lf_peer_send(giver->peer, (lf_msg_t){LF_MSG_WEENIE_ERROR_WITH_STRING,
                                             .error = {reason, receiver->name}});
    lf_handling_refuse(giver, article->entity.id, LF_WEENIE_ERROR_NONE);
    return false;
}

static void hand_over(lf_avatar_t *avatar, lf_entity_t *receiver)
{
    lf_article_t *gift = lf_articles_find(avatar, avatar->errand.item);
    if (!accepts(avatar, receiver, gift))
        return;
    const bool is_whole = avatar->errand.amount == gift->count;
    if (is_whole)
        take_away(avatar, gift);
    else
        gift = lf_articles_split(avatar, gift, avatar->errand.amount);
    lf_articles_tell_totals(avatar, gift);

    lf_avatar_t *player = receiver->kind == LF_ENTITY_PLAYER ? lf_as_avatar(receiver) : NULL;
    const lf_entity_t *entity = &gift->entity;
    if (player)
        lf_articles_receive(player, gift);
    if (is_whole)
        send_event(avatar, LF_MSG_ITEM_IN_CONTAINER,
                   (lf_msg_item_t){.item = entity->id, .container = receiver->id});
    char *what =
        gift->count > 1 ? lf_format("%u %ss", gift->count, entity->name) : lf_strdup(entity->name);
    lf_peer_say(avatar->peer, LF_CHAT_BROADCAST, "You give %s %s.", receiver->name, what);
    if (player && is_whole)
        lf_peer_send(avatar->peer,
                     (lf_msg_t){LF_MSG_DELETE_OBJECT,
                                .delete_object = {entity->id, entity->stamps.instance_seq}});
    if (player)
        lf_peer_say(player->peer, LF_CHAT_BROADCAST, "%s gives you %s.", avatar->entity.name, what);
    lf_entity_tell_sound(receiver, LF_SOUND_RECEIVE);
    if (!player) {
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
                                              (uint32_t)request->amount, .arrive = hand_over});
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

// ---- Eating

static void finish_meal(lf_avatar_t *avatar)
{
    lf_use_done(avatar, LF_WEENIE_ERROR_NONE);
}

static void swallow(lf_avatar_t *avatar)
{
    lf_article_t *food = lf_articles_find(avatar, avatar->errand.item);
    const uint32_t before = avatar->vitals[LF_VITAL_STAMINA / 2];
    if (before < lf_vitals_max(avatar, LF_VITAL_STAMINA))
        lf_vitals_change(avatar, LF_VITAL_STAMINA, FOOD_STAMINA);
    lf_peer_say(avatar->peer, LF_CHAT_BROADCAST, "The %s gives you %u stamina.", food->entity.name,
                avatar->vitals[LF_VITAL_STAMINA / 2] - before);
    lf_entity_tell_sound(&avatar->entity, LF_SOUND_EAT);
    take_away(avatar, food);
    lf_articles_tell_totals(avatar, food);
    free(food);
    lf_avatar_gesture(avatar, LF_COMMAND_READY, 1);
    lf_avatar_busy_for(avatar, BITE_NS, finish_meal);
}

bool lf_handling_use(lf_avatar_t *avatar, lf_article_t *article)
{
    if (article->template->item_type != LF_ITEM_TYPE_FOOD)
        return false;
    if (lf_avatar_is_busy(avatar) || avatar->entity.airborne) {
        lf_peer_send_error(avatar->peer, lf_avatar_is_busy(avatar) ? LF_WEENIE_ERROR_TOO_BUSY
                                                                   : LF_WEENIE_ERROR_IN_THE_AIR);
        return false;
    }
    avatar->errand.item = article->entity.id;
    lf_avatar_gesture(avatar, LF_COMMAND_EAT, 1);
    lf_avatar_busy_for(avatar, BITE_NS, swallow);
    return true;
}
