#include "host-gfx/widget_list.h"

#include <jansson.h>

#include "base/alloc.h"
#include "base/sink.h"
#include "base/text.h"
#include "render/ui/frame.h"

static json_t *this_frame, *last_frame;

static void end_frame(void)
{
    if (!json_equal(this_frame, last_frame))
        lf_sink_write_json(lf_stderr, json_pack("{s:O}", "widgets", this_frame), 0);
    json_decref(last_frame);
    last_frame = this_frame;
    this_frame = json_array();
}

static void on_widget(const lf_ui_widget_t *widget)
{
    if (!widget) {
        end_frame();
        return;
    }
    char *label = lf_text_valid(widget->label);
    const lf_rect_t rect = widget->rect;
    json_array_append_new(this_frame,
                          json_pack("{s:s, s:s, s:s, s:i, s:i, s:i, s:i, s:b, s:b}", "panel",
                                    widget->panel, "kind", widget->kind, "label", label, "x",
                                    (int)rect.x, "y", (int)rect.y, "width", (int)rect.width,
                                    "height", (int)rect.height, "enabled", widget->enabled,
                                    "chosen", widget->chosen));
    free(label);
}

void lf_widget_list_start(void)
{
    this_frame = json_array();
    lf_ui_watch(on_widget);
}
