// Each subject has one layout here, which both writes and reads it.
#include "model/snapshot.h"

#include <math.h>

#include "base/reader.h"
#include "model/roster.h"

typedef struct stream {
    lf_writer_t *writer; // NULL while reading
    lf_reader_t reader;
} stream_t;

// ---- Values. Once reading has failed, each reads as zero or as empty.

static void require(stream_t *stream, bool condition)
{
    if (!condition && !stream->writer)
        lf_reader_fail(&stream->reader);
}

// For numbers, and arrays of them.
static void plain(stream_t *stream, void *value, size_t size)
{
    if (!value) // an empty array
        return;
    if (stream->writer)
        lf_write_bytes(stream->writer, value, size);
    else if (lf_reader_holds(&stream->reader, size, 1))
        memcpy(value, lf_read_bytes(&stream->reader, size), size);
    else
        memset(value, 0, size);
}

#define PLAIN(value) plain(stream, &(value), sizeof(value))

static size_t at_most(stream_t *stream, size_t value, size_t most)
{
    uint32_t sent = (uint32_t)value;
    PLAIN(sent);
    require(stream, sent <= most);
    return sent <= most || stream->writer ? sent : 0;
}

static void truth(stream_t *stream, bool *value)
{
    *value = at_most(stream, *value, 1);
}

static void real(stream_t *stream, float *value)
{
    PLAIN(*value);
    require(stream, isfinite(*value));
}

static void text(stream_t *stream, char **value)
{
    if (stream->writer) {
        const char *own = *value ? *value : "";
        lf_write_bytes(stream->writer, own, at_most(stream, strlen(own), 0));
        return;
    }
    const size_t length = at_most(stream, 0, lf_reader_left(&stream->reader));
    free(*value);
    *value = lf_alloc(length + 1);
    if (length)
        plain(stream, *value, length);
}

static void text_or_none(stream_t *stream, char **value)
{
    if (at_most(stream, *value != NULL, 1))
        text(stream, value);
}

static void constant_text(stream_t *stream, const char **value)
{
    char *own = lf_unconst(*value);
    text(stream, &own);
    *value = own;
}

// Reading adds one item at a time, so a false count takes no memory.
#define LIST(array, most, layout)                                                                  \
    for (size_t index = 0, total = at_most(stream, (array).count, most);                           \
         index < total && !stream->reader.failed; index++) {                                       \
        if (!stream->writer) {                                                                     \
            LF_ARRAY_RESERVE(&(array), 1);                                                         \
            memset(&(array).items[(array).count++], 0, sizeof *(array).items);                     \
        }                                                                                          \
        layout(stream, &(array).items[index]);                                                     \
    }

#define NUMBER(stream, item) plain(stream, item, sizeof *(item))

// ---- Objects and properties

static void game_object(stream_t *stream, lf_game_object_t *object)
{
    PLAIN(object->id), PLAIN(object->class_id), PLAIN(object->flags), PLAIN(object->type);
    text(stream, &object->name);
    PLAIN(object->use_radius); // as the server has sent it
    PLAIN(object->stack_size), PLAIN(object->value), PLAIN(object->burden);
    PLAIN(object->valid_locations), PLAIN(object->coverage), PLAIN(object->ammo_type);
    PLAIN(object->capacity), PLAIN(object->pack_capacity), PLAIN(object->material);
    PLAIN(object->max_stack_size), PLAIN(object->uses), PLAIN(object->max_uses);
    real(stream, &object->workmanship);
    PLAIN(object->usable), PLAIN(object->target_type), PLAIN(object->ui_effects);
    PLAIN(object->icon), PLAIN(object->icon_overlay), PLAIN(object->icon_underlay);
    PLAIN(object->holder), PLAIN(object->location);
    lf_game_object_classify(object);
}

static void property(stream_t *stream, lf_property_t *property)
{
    static const size_t sizes[] = {
        [LF_PROPERTY_INT] = sizeof(int32_t),
        [LF_PROPERTY_INT64] = sizeof(int64_t),
        [LF_PROPERTY_FLOAT] = sizeof(double),
        [LF_PROPERTY_DATA_ID] = sizeof(uint32_t),
        [LF_PROPERTY_INSTANCE_ID] = sizeof(uint32_t),
        [LF_PROPERTY_POSITION] = sizeof(lf_position_t),
    };
    property->type = (lf_property_type_t)at_most(stream, property->type, LF_PROPERTY_POSITION);
    PLAIN(property->value.key);
    if (property->type == LF_PROPERTY_STRING)
        constant_text(stream, &property->value.text);
    else if (property->type == LF_PROPERTY_BOOL)
        truth(stream, &property->value.boolean);
    else
        plain(stream, &property->value.position, sizes[property->type]);
}

static void property_list(stream_t *stream, lf_properties_t *properties, lf_property_list_t *list)
{
    LIST(*list, LF_PROPERTIES_MAX_EACH, property)
    if (!stream->writer)
        lf_properties_adopt(properties, list);
}

static int lower_id_first(const void *a, const void *b)
{
    const uint32_t first = (*(const lf_game_object_t *const *)a)->id;
    const uint32_t second = (*(const lf_game_object_t *const *)b)->id;
    return (first > second) - (first < second);
}

static void write_objects(stream_t *stream, lf_game_model_t *model)
{
    const size_t count = at_most(stream, model->objects.by_id.count, 0);
    void **objects = lf_map_values(&model->objects.by_id);
    if (count)
        qsort(objects, count, sizeof *objects, lower_id_first);
    for (size_t i = 0; i < count; i++) {
        lf_game_object_t *object = objects[i];
        lf_property_list_t *list = lf_map_get(&model->properties.by_object, object->id);
        game_object(stream, object);
        at_most(stream, lf_map_get(&model->inventory.items, object->id) != NULL, 1);
        if (at_most(stream, list != NULL, 1) && list)
            property_list(stream, &model->properties, list);
    }
    free(objects);
}

static void read_object(stream_t *stream, lf_game_model_t *model)
{
    lf_game_object_t sent = {0};
    game_object(stream, &sent);
    lf_game_object_t *object = lf_game_objects_find(&model->objects, sent.id);
    if (at_most(stream, 0, 1) && object)
        lf_map_put(&model->inventory.items, object->id, object);
    if (at_most(stream, 0, 1)) {
        lf_property_list_t list = {0};
        property_list(stream, &model->properties, &list);
        if (object && !lf_properties_of(&model->properties, object->id))
            lf_map_put(&model->properties.by_object, object->id, lf_copy(&list, sizeof list));
        else
            lf_properties_empty(&model->properties, &list);
    }
    free(object ? object->name : sent.name);
    if (object)
        *object = sent;
}

// ---- The character

static void enchantment(stream_t *stream, lf_enchantment_t *held)
{
    PLAIN(held->spell), PLAIN(held->layer), PLAIN(held->category), PLAIN(held->power);
    PLAIN(held->caster), PLAIN(held->mod_type), PLAIN(held->mod_key), PLAIN(held->ends_ns);
    real(stream, &held->mod_value);
}

static void character(stream_t *stream, lf_character_t *self)
{
    PLAIN(self->attributes), PLAIN(self->vitals);
    for (lf_skill_t *skill = self->skills; skill < self->skills + LF_SKILL_IDS; skill++) {
        PLAIN(skill->learnt);
        skill->training = (uint8_t)at_most(stream, skill->training, LF_ADVANCEMENT_SPECIALISED);
    }
    LIST(self->spells, LF_CHARACTER_MAX_SPELLS, NUMBER)
    LIST(self->enchantments, LF_CHARACTER_MAX_ENCHANTMENTS, enchantment)
    PLAIN(self->options), PLAIN(self->level), PLAIN(self->load), PLAIN(self->combat_mode);
    PLAIN(self->carrying_augmentations), PLAIN(self->jack_of_all_trades);
    PLAIN(self->specialist_auras), PLAIN(self->all_skills_auras);
    PLAIN(self->melee_augmentations), PLAIN(self->missile_augmentations);
    PLAIN(self->magic_augmentations), PLAIN(self->enlightenment), PLAIN(self->gear_health);
    PLAIN(self->infusions);
}

static void experience(stream_t *stream, lf_experience_t *self)
{
    PLAIN(self->total), PLAIN(self->unspent), PLAIN(self->credits), PLAIN(self->spent);
}

static void shortcuts(stream_t *stream, lf_shortcuts_t *self)
{
    for (size_t i = 0; i < LF_SHORTCUTS; i++)
        PLAIN(self->slots[i].item), PLAIN(self->slots[i].spell);
    for (size_t i = 0; i < LF_SPELL_BARS; i++)
        LIST(self->bars[i], LF_SPELL_BAR_MAX_SPELLS, NUMBER)
}

// ---- Company

static void fellow(stream_t *stream, lf_wire_fellow_t *self)
{
    PLAIN(self->id), PLAIN(self->level), PLAIN(self->loot_flags);
    PLAIN(self->max_health), PLAIN(self->max_stamina), PLAIN(self->max_mana);
    PLAIN(self->health), PLAIN(self->stamina), PLAIN(self->mana);
    constant_text(stream, &self->name);
}

static void fellowship(stream_t *stream, lf_fellowship_t *self)
{
    text_or_none(stream, &self->name);
    LIST(self->members, LF_ROSTER_MAX_MEMBERS, fellow)
    PLAIN(self->leader);
    truth(stream, &self->share_xp), truth(stream, &self->even_share);
    truth(stream, &self->open), truth(stream, &self->locked);
}

static void ally(stream_t *stream, lf_ally_t *self)
{
    text(stream, &self->name);
    PLAIN(self->id), PLAIN(self->level), PLAIN(self->rank);
    truth(stream, &self->online), truth(stream, &self->is_monarch);
    truth(stream, &self->is_patron), truth(stream, &self->is_vassal);
}

static void allegiance(stream_t *stream, lf_allegiance_t *self)
{
    text_or_none(stream, &self->name);
    LIST(self->allies, self->name ? LF_ROSTER_MAX_MEMBERS : 0, ally)
    PLAIN(self->rank), PLAIN(self->members), PLAIN(self->followers), PLAIN(self->room);
}

static void question(stream_t *stream, lf_question_t *self)
{
    PLAIN(self->kind), PLAIN(self->context), PLAIN(self->asked_ns);
    text_or_none(stream, &self->text), text_or_none(stream, &self->asker);
    self->is_open = at_most(stream, self->is_open, self->text != NULL);
}

// ---- What is open

static void listed_item(stream_t *stream, lf_listed_item_t *self)
{
    PLAIN(self->id);
    truth(stream, &self->is_awaited);
}

static void page(stream_t *stream, lf_book_page_t *self)
{
    text(stream, &self->author), text_or_none(stream, &self->text);
}

static void book(stream_t *stream, lf_book_t *self)
{
    if (!at_most(stream, self->inscription != NULL, 1))
        return;
    PLAIN(self->id), PLAIN(self->max_pages), PLAIN(self->max_characters);
    text(stream, &self->inscription), text(stream, &self->scribe);
    LIST(self->pages, UINT16_MAX, page)
}

static void ware(stream_t *stream, lf_ware_t *self)
{
    game_object(stream, &self->item);
    PLAIN(self->supply);
}

static void shop(stream_t *stream, lf_shop_t *self)
{
    PLAIN(self->vendor);
    if (!self->vendor)
        return;
    PLAIN(self->item_types), PLAIN(self->currency);
    real(stream, &self->buy_rate), real(stream, &self->sell_rate);
    text(stream, &self->currency_name);
    LIST(self->stock, UINT16_MAX, ware)
}

static void offer(stream_t *stream, lf_offer_t *self)
{
    LIST(self->items, LF_MAX_LISTED_ITEMS, game_object)
    truth(stream, &self->is_accepted), truth(stream, &self->is_voided);
    truth(stream, &self->is_refused), truth(stream, &self->is_incomplete);
}

static void trade(stream_t *stream, lf_trade_t *self)
{
    truth(stream, &self->is_open), truth(stream, &self->is_invited);
    truth(stream, &self->has_been_reset);
    offer(stream, &self->mine), offer(stream, &self->theirs);
    offer(stream, &self->given), offer(stream, &self->received);
    LIST(self->awaited, LF_MAX_LISTED_ITEMS, NUMBER)
    PLAIN(self->partner), PLAIN(self->withdrawer), PLAIN(self->version);
    PLAIN(self->opened_version), PLAIN(self->emptied_version), PLAIN(self->exchanged_version);
}

// ---- The whole

static void subjects(stream_t *stream, lf_game_model_t *model)
{
    property_list(stream, &model->properties, &model->properties.character);
    character(stream, &model->character);
    experience(stream, &model->experience);
    shortcuts(stream, &model->shortcuts);
    fellowship(stream, &model->fellowship);
    allegiance(stream, &model->allegiance);
    for (size_t i = 0; i < LF_QUESTION_KINDS; i++)
        question(stream, &model->questions.latest[i]);
    PLAIN(model->container.id);
    LIST(model->container.listed, LF_MAX_LISTED_ITEMS, listed_item)
    book(stream, &model->book);
    PLAIN(model->selection.id);
    real(stream, &model->selection.health);
    shop(stream, &model->shop);
    trade(stream, &model->trade);
}

bool lf_is_viewed(const lf_message_t *message)
{
    switch (message->type) {
    case LF_TYPE_entering:
    case LF_TYPE_disconnected:
    case LF_TYPE_roster:
    case LF_TYPE_server_time:
    case LF_TYPE_notice:
    case LF_TYPE_unconfirmed:
    case LF_TYPE_described:
    case LF_TYPE_forgotten:
    case LF_TYPE_shown:
    case LF_TYPE_withdrawn:
    case LF_TYPE_pose:
    case LF_TYPE_pose_credit:
    case LF_TYPE_waiting:
    case LF_TYPE_landblock_held:
    case LF_TYPE_landblock_released:
        return true;
    default:
        return false;
    }
}

// Writing stores into a field only what it has read there.
void lf_snapshot_write_model(const lf_game_model_t *model, lf_writer_t *writer)
{
    stream_t stream = {.writer = writer};
    write_objects(&stream, lf_unconst(model));
    subjects(&stream, lf_unconst(model));
}

bool lf_snapshot_read_model(lf_game_model_t *model, ProtobufCBinaryData bytes)
{
    const uint32_t changes = model->inventory.changes;
    lf_game_model_clear_subjects(model);
    stream_t stream = {.reader = lf_reader(bytes.data, bytes.len)};
    for (size_t left = at_most(&stream, 0, bytes.len); left && !stream.reader.failed; left--)
        read_object(&stream, model);
    subjects(&stream, model);

    model->inventory.player_id = model->objects.player_id;
    model->inventory.player = lf_game_model_find(model, model->objects.player_id);
    model->inventory.changes = changes + 1;
    if (!lf_game_model_find(model, model->container.id))
        lf_container_subject.clear(&model->container);
    if (!lf_game_model_find(model, model->shop.vendor))
        lf_shop_subject.clear(&model->shop);
    if (!lf_game_model_find(model, model->selection.id))
        lf_selection_subject.clear(&model->selection);
    return !stream.reader.failed && !lf_reader_left(&stream.reader);
}

static void placed_item(stream_t *stream, lf_placed_item_t *self)
{
    PLAIN(self->id), PLAIN(self->container);
    truth(stream, &self->is_pack);
}

static void pack_order(stream_t *stream, lf_pack_order_t *order)
{
    LIST(order->items, LF_PACK_ORDER_MAX_ITEMS, placed_item)
}

void lf_snapshot_write_pack_order(const lf_pack_order_t *order, lf_writer_t *writer)
{
    pack_order(&(stream_t){.writer = writer}, lf_unconst(order));
}

bool lf_snapshot_read_pack_order(lf_pack_order_t *order, ProtobufCBinaryData bytes)
{
    stream_t stream = {.reader = lf_reader(bytes.data, bytes.len)};
    lf_pack_order_free(order);
    pack_order(&stream, order);
    return !stream.reader.failed && !lf_reader_left(&stream.reader);
}
