#include "render/panels/option_box.h"

#include "render/panels/request.h"

static const char *name_of(lf_character_option_t option)
{
    switch (option) {
#define NAME(constant, name, number, bit)                                                          \
    case number:                                                                                   \
        return name;
        LF_CHARACTER_OPTIONS(NAME)
    }
    LF_UNREACHABLE();
}

void lf_option_box(lf_panel_context_t *context, const char *label, lf_character_option_t option,
                   bool is_opposite)
{
    bool is_ticked =
        lf_character_options_have(context->model->character.options, option) != is_opposite;
    if (lf_ui_check_box(label, &is_ticked))
        LF_REQUEST_QUIETLY(context, "set_option", LF_ARGUMENT_TEXT(name_of(option)),
                           LF_ARGUMENT_BOOLEAN(is_ticked != is_opposite));
}
