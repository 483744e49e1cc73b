#include "wire/messages/layouts.h"

void lf_layout_set_option(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->set_option, option);
    LF_FIELD(codec, &message->set_option, value);
}

static void raise_stat(lf_codec_t *codec, const char *key, lf_msg_raise_t *body)
{
    lf_codec_u32(codec, key, &body->stat);
    LF_FIELD(codec, body, xp);
}

void lf_layout_raise_vital(lf_codec_t *codec, lf_msg_t *message)
{
    raise_stat(codec, "vital", &message->raise);
}

void lf_layout_raise_attribute(lf_codec_t *codec, lf_msg_t *message)
{
    raise_stat(codec, "attribute", &message->raise);
}

void lf_layout_raise_skill(lf_codec_t *codec, lf_msg_t *message)
{
    raise_stat(codec, "skill", &message->raise);
}

void lf_layout_train_skill(lf_codec_t *codec, lf_msg_t *message)
{
    LF_FIELD(codec, &message->train, skill);
    LF_FIELD(codec, &message->train, credits);
}
