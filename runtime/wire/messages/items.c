#include "wire/messages/layouts.h"

void lf_layout_use(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->use, target);
}

void lf_layout_use_with_target(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->use, item);
    LF_ID(codec, &message->use, target);
}

void lf_layout_combat_mode(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->combat_mode, mode);
}

void lf_layout_spell(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->cast, spell);
}

void lf_layout_targeted_spell(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->cast, target);
    LF_FIELD(codec, &message->cast, spell);
}

void lf_layout_item(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->item, item);
}

void lf_layout_wield(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->item, item);
    LF_FIELD(codec, &message->item, location);
}

void lf_layout_put_in_container(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_item_t *body = &message->item;
    LF_ID(codec, body, item);
    LF_ID(codec, body, container);
    LF_FIELD(codec, body, slot);
}

void lf_layout_item_in_container(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_item_t *body = &message->item;
    LF_ID(codec, body, item);
    LF_ID(codec, body, container);
    LF_FIELD(codec, body, slot);
    LF_FIELD(codec, body, kind);
}

void lf_layout_give(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_item_t *body = &message->item;
    LF_ID(codec, body, target);
    LF_ID(codec, body, item);
    LF_FIELD(codec, body, amount);
}

void lf_layout_item_refused(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->item, item);
    LF_FIELD(codec, &message->item, error);
}

void lf_codec_content(lf_codec_t *codec, const char *key, lf_wire_content_t *content)
{
    lf_codec_open(codec, key);
    LF_ID(codec, content, id);
    LF_FIELD(codec, content, kind);
    lf_codec_close(codec);
}

static void limit_items(lf_codec_t *codec, uint32_t count)
{
    lf_codec_require(codec, count <= LF_MAX_LISTED_ITEMS, "it lists too many items");
}

void lf_layout_view_contents(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_view_contents_t *body = &message->view_contents;
    LF_ID(codec, body, container);
    LF_LIST(codec, body, items, lf_codec_content);
    limit_items(codec, body->items.count);
}

void lf_layout_set_stack_size(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_set_stack_size_t *body = &message->set_stack_size;
    LF_FIELD(codec, body, seq);
    LF_ID(codec, body, item);
    LF_FIELD(codec, body, stack_size);
    LF_FIELD(codec, body, value);
}

void lf_layout_container(lf_codec_t *codec, lf_msg_t *message)
{
    LF_ID(codec, &message->item, container);
}

void lf_layout_loot_permission(lf_codec_t *codec, lf_msg_t *message)
{
    lf_codec_text(codec, "name", &message->text.text);
}

void lf_layout_merge(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_item_t *body = &message->item;
    LF_ID(codec, body, item);
    LF_ID(codec, body, target);
    LF_FIELD(codec, body, amount);
}

void lf_layout_split_to_container(lf_codec_t *codec, lf_msg_t *message)
{
    lf_layout_put_in_container(codec, message);
    LF_FIELD(codec, &message->item, amount);
}

void lf_layout_split_to_ground(lf_codec_t *codec, lf_msg_t *message)
{
    lf_layout_item(codec, message);
    LF_FIELD(codec, &message->item, amount);
}

void lf_layout_split_to_wield(lf_codec_t *codec, lf_msg_t *message)
{
    lf_layout_wield(codec, message);
    LF_FIELD(codec, &message->item, amount);
}

void lf_layout_salvage(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_salvage_t *body = &message->salvage;
    LF_ID(codec, body, ust);
    LF_LIST(codec, body, items, lf_codec_id);
    limit_items(codec, body->items.count);
}

static void salvaged(lf_codec_t *codec, const char *key, lf_wire_salvaged_t *result)
{
    lf_codec_open(codec, key);
    LF_FIELD(codec, result, material);
    LF_FIELD(codec, result, workmanship);
    LF_FIELD(codec, result, units);
    lf_codec_close(codec);
}

void lf_layout_salvage_result(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_salvage_result_t *body = &message->salvage_result;
    LF_FIELD(codec, body, skill);
    lf_codec_constant(codec, 0);
    LF_LIST(codec, body, results, salvaged);
    limit_items(codec, body->results.count);
    LF_FIELD(codec, body, bonus);
}

void lf_layout_confirmation(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_confirmation_t *body = &message->confirmation;
    LF_FIELD(codec, body, kind);
    LF_FIELD(codec, body, context);
    if (message->type == LF_MSG_CONFIRMATION_REQUEST)
        LF_FIELD(codec, body, text);
    if (message->type == LF_MSG_CONFIRMATION_RESPONSE)
        LF_FIELD(codec, body, accepted);
}
