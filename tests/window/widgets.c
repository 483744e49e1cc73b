#include "widgets.h"

#include <jansson.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"

#define MARK "{\"widgets\""

enum {
    LOOK_EVERY_US = 20000,
    MOST_LOOKS = 3000,
    TAIL_BYTES = 1 << 19, // holds the last whole list
};

// NULL if there is none yet.
static json_t *latest_list(const lf_process_t *window)
{
    struct stat file;
    assert_int_equal(fstat(fileno(window->errors), &file), 0);
    char *tail = lf_alloc(TAIL_BYTES + 1), *last = NULL;
    assert_true(
        pread(fileno(window->errors), tail, TAIL_BYTES, LF_MAX(file.st_size - TAIL_BYTES, 0)) >= 0);
    for (char *line = tail; (line = strstr(line, MARK)) && strchr(line, '\n'); line++)
        last = line;
    json_t *list = last ? json_loads(last, JSON_DISABLE_EOF_CHECK, NULL) : NULL;
    free(tail);
    return list;
}

static const char *text_of(const json_t *widget, const char *key)
{
    return json_string_value(json_object_get(widget, key));
}

static int number_of(const json_t *widget, const char *key)
{
    return (int)json_integer_value(json_object_get(widget, key));
}

// What follows `word` and `separator`, or NULL.
static const char *after(const char *name, const char *word, char separator)
{
    const size_t length = strlen(word);
    return strncmp(name, word, length) == 0 && name[length] == separator ? name + length + 1 : NULL;
}

static bool is_named(const json_t *widget, const char *name)
{
    const char *wanted = after(name, text_of(widget, "panel"), '/');
    const char *kind = text_of(widget, "kind"), *label = text_of(widget, "label");
    if (!wanted || !*wanted)
        return wanted && strcmp(kind, "panel") == 0;
    if (after(wanted, kind, ':'))
        wanted = after(wanted, kind, ':');
    const size_t length = strlen(wanted);
    if (!length || wanted[length - 1] != '*')
        return strcmp(label, wanted) == 0;
    if (wanted[0] == '*' && length > 1)
        return memmem(label, strlen(label), wanted + 1, length - 2);
    return strncmp(label, wanted, length - 1) == 0;
}

bool lf_find_widget(lf_process_t *window, const char *name, lf_widget_t *widget)
{
    json_t *list = latest_list(window), *each, *found = NULL;
    size_t index;
    json_array_foreach (json_object_get(list, "widgets"), index, each) {
        if (!found && is_named(each, name) && json_is_true(json_object_get(each, "enabled")))
            found = each;
    }
    if (found && widget) {
        *widget = (lf_widget_t){number_of(found, "x"), number_of(found, "y"),
                                number_of(found, "width"), number_of(found, "height"),
                                .chosen = json_is_true(json_object_get(found, "chosen"))};
        snprintf(widget->label, sizeof widget->label, "%s", text_of(found, "label"));
    }
    json_decref(list);
    return found;
}

static void give_up(const lf_process_t *window, const char *name, const char *how)
{
    json_t *list = latest_list(window), *each;
    size_t index;
    json_array_foreach (json_object_get(list, "widgets"), index, each)
        print_error("  %s/%s:%s\n", text_of(each, "panel"), text_of(each, "kind"),
                    text_of(each, "label"));
    json_decref(list);
    fail_msg("'%s' %s", name, how);
}

lf_widget_t lf_await_widget(lf_process_t *window, const char *name)
{
    lf_widget_t widget = {0};
    for (int looks = 0; !lf_find_widget(window, name, &widget); looks++, usleep(LOOK_EVERY_US)) {
        if (looks == MOST_LOOKS)
            give_up(window, name, "never shows");
    }
    return widget;
}

void lf_await_no_widget(lf_process_t *window, const char *name)
{
    for (int looks = 0; lf_find_widget(window, name, NULL); looks++, usleep(LOOK_EVERY_US)) {
        if (looks == MOST_LOOKS)
            give_up(window, name, "never goes");
    }
}

void lf_await_chosen(lf_process_t *window, const char *name, bool chosen)
{
    for (int looks = 0; lf_await_widget(window, name).chosen != chosen;
         looks++, usleep(LOOK_EVERY_US)) {
        if (looks == MOST_LOOKS)
            give_up(window, name, chosen ? "is never chosen" : "stays chosen");
    }
}

void lf_move_mouse(int x, int y)
{
    char across[16], down[16];
    snprintf(across, sizeof across, "%d", x);
    snprintf(down, sizeof down, "%d", y);
    LF_KEYS("mousemove", across, down);
}

void lf_point_at(lf_process_t *window, const char *name)
{
    const lf_widget_t widget = lf_await_widget(window, name);
    lf_move_mouse(widget.x + widget.width / 2, widget.y + widget.height / 2);
}

void lf_click(lf_process_t *window, const char *name)
{
    lf_point_at(window, name);
    LF_KEYS("mousedown", "1", "mouseup", "1");
}

void lf_double_click(lf_process_t *window, const char *name)
{
    lf_point_at(window, name);
    LF_KEYS("mousedown", "1", "mouseup", "1", "mousedown", "1", "mouseup", "1");
}

void lf_right_click(lf_process_t *window, const char *name)
{
    lf_point_at(window, name);
    LF_KEYS("mousedown", "3", "mouseup", "3");
}

void lf_drag_to(lf_process_t *window, const char *from, int x, int y)
{
    lf_point_at(window, from);
    LF_KEYS("mousedown", "1");
    lf_move_mouse(x, y);
    LF_KEYS("mouseup", "1");
}

void lf_drag(lf_process_t *window, const char *from, const char *to)
{
    const lf_widget_t target = lf_await_widget(window, to);
    lf_drag_to(window, from, target.x + target.width / 2, target.y + target.height / 2);
}

void lf_type(const char *text)
{
    LF_KEYS("type", "--delay", "0", "--", text);
}
