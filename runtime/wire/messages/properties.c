// Updates of one property, of the player or of any object.
#include "wire/messages/layouts.h"

// A public update names its object, and has an even opcode. A private one is about the player.
static bool is_public(const lf_msg_t *message)
{
    return lf_msg_envelope(message->type).opcode % 2 == 0;
}

static lf_wire_property_t *head(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_update_property_t *body = &message->update_property;
    LF_FIELD(codec, body, seq);
    if (is_public(message))
        LF_ID(codec, body, object);
    lf_codec_u32(codec, "property", &body->property.key);
    return &body->property;
}

void lf_layout_update_int(lf_codec_t *codec, lf_msg_t *message)
{
    lf_codec_i32(codec, "value", &head(codec, message)->integer);
}

void lf_layout_update_int64(lf_codec_t *codec, lf_msg_t *message)
{
    lf_codec_i64(codec, "value", &head(codec, message)->integer64);
}

void lf_layout_update_bool(lf_codec_t *codec, lf_msg_t *message)
{
    lf_codec_bool(codec, "value", &head(codec, message)->boolean);
}

void lf_layout_update_float(lf_codec_t *codec, lf_msg_t *message)
{
    lf_codec_f64(codec, "value", &head(codec, message)->number);
}

void lf_layout_update_id(lf_codec_t *codec, lf_msg_t *message)
{
    lf_codec_id(codec, "value", &head(codec, message)->id);
}

void lf_layout_update_position_property(lf_codec_t *codec, lf_msg_t *message)
{
    lf_codec_position(codec, "value", &head(codec, message)->position);
}

// Here the object follows the property.
void lf_layout_update_string(lf_codec_t *codec, lf_msg_t *message)
{
    lf_msg_update_property_t *body = &message->update_property;
    LF_FIELD(codec, body, seq);
    lf_codec_u32(codec, "property", &body->property.key);
    if (is_public(message))
        LF_ID(codec, body, object);
    lf_codec_align(codec);
    lf_codec_text(codec, "value", &body->property.text);
}
