// What the wire adds to the codec.
#include "wire/messages/layouts.h"
#include "wire/text.h"

void lf_codec_server_text(lf_codec_t *codec, const char *key, const char **text)
{
    if (lf_codec_reads(codec))
        *text = lf_wire_read_server_text(&codec->reader, codec->arena);
    else if (codec->mode == LF_CODEC_WRITE)
        lf_wire_write_server_text(codec->writer, *text ? *text : "");
    else
        lf_codec_show(codec, key, lf_json_text(*text ? *text : ""));
}

void lf_codec_client_text(lf_codec_t *codec, const char *key, const char **text)
{
    if (lf_codec_reads(codec))
        *text = lf_wire_read_client_text(&codec->reader, codec->arena);
    else if (codec->mode == LF_CODEC_WRITE)
        lf_wire_write_client_text(codec->writer, *text ? *text : "");
    else
        lf_codec_server_text(codec, key, text);
}

void lf_codec_span(const lf_codec_t *codec, size_t start, lf_wire_span_t *span)
{
    if (lf_codec_reads(codec) && !codec->reader.failed)
        *span = (lf_wire_span_t){codec->reader.bytes + start, codec->reader.at - start};
}
