#include "render/ui/typefaces.h"

#include <fontconfig/fontconfig.h>
#include <stb_truetype.h>

#include "base/file.h"

#define SANS "DejaVu Sans,sans-serif:fontformat=TrueType:scalable=true"
#define SERIF "DejaVu Serif,serif:fontformat=TrueType:scalable=true"

static const struct {
    const char *pattern;
    float em;
} styles[LF_STYLE_COUNT] = {
    [LF_STYLE_SMALL] = {SANS, 11},          [LF_STYLE_BODY] = {SANS, 13},
    [LF_STYLE_STRONG] = {SANS ":bold", 12}, [LF_STYLE_HEADING] = {SERIF, 15},
    [LF_STYLE_TITLE] = {SERIF, 26},
};

static lf_typeface_t faces[LF_STYLE_COUNT];

static bool map_match(const char *name, lf_mapping_t *file, int *index)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    FcConfigSubstitute(NULL, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcPattern *match = FcFontMatch(NULL, pattern, &result);
    FcPatternDestroy(pattern);
    if (!match)
        return false;

    FcChar8 *path;
    const bool opened = FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
                        lf_mapping_open((const char *)path, file, NULL) == LF_OK;
    FcPatternGetInteger(match, FC_INDEX, 0, index);
    FcPatternDestroy(match);
    *index &= 0xFFFF; // The rest names an instance of a variable font.
    return opened && file->size;
}

static bool find(lf_style_t style)
{
    lf_mapping_t file = {0};
    int index = 0;
    if (!map_match(styles[style].pattern, &file, &index))
        return false;
    const int offset = stbtt_GetFontOffsetForIndex(file.bytes, index);
    stbtt_fontinfo info;
    if (offset < 0 || !stbtt_InitFont(&info, file.bytes, offset)) {
        lf_mapping_close(&file);
        return false;
    }
    const float height =
        stbtt_ScaleForMappingEmToPixels(&info, 1) / stbtt_ScaleForPixelHeight(&info, 1);
    faces[style] = (lf_typeface_t){file.bytes, file.size, index, styles[style].em, height};
    return true;
}

lf_status_t lf_typefaces_find(lf_error_t *error)
{
    if (faces[LF_STYLE_COUNT - 1].bytes)
        return LF_OK;
    bool found = FcInit();
    for (lf_style_t style = 0; style < LF_STYLE_COUNT && found; style++)
        found = faces[style].bytes || find(style);
    FcFini();
    return found ? LF_OK
                 : lf_fail(error, LF_NOT_FOUND,
                           "there is no TrueType font for the window; install fonts-dejavu-core");
}

const lf_typeface_t *lf_typeface(lf_style_t style)
{
    return &faces[style];
}
