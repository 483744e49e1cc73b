#include "base/json.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"

json_t *lf_json_id(uint32_t id)
{
    char text[sizeof "0x00000000"];
    snprintf(text, sizeof text, "0x%08X", id);
    return json_string_nocheck(text);
}

json_t *lf_json_number(double value)
{
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *lf_json_text(const char *text)
{
    char *valid = lf_text_valid(text);
    json_t *value = json_string_nocheck(valid);
    free(valid);
    return value;
}

json_t *lf_json_floats(const float *values, size_t count)
{
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, lf_json_number(values[i]));
    return array;
}

bool lf_json_read_id(const json_t *value, uint32_t *id)
{
    const char *text = json_string_value(value);
    return text && lf_text_read_hex(text, id);
}

bool lf_json_read_bytes(const json_t *value, lf_writer_t *bytes)
{
    const char *text = json_string_value(value);
    bytes->size = 0;
    for (; text && isxdigit((uint8_t)text[0]) && isxdigit((uint8_t)text[1]); text += 2) {
        const char pair[] = {text[0], text[1], '\0'};
        lf_write_u8(bytes, (uint8_t)strtoul(pair, NULL, 16));
    }
    return text && !*text;
}

bool lf_json_read_floats(const json_t *value, float *values, size_t count)
{
    if (!json_is_array(value) || json_array_size(value) != count)
        return false;
    for (size_t i = 0; i < count; i++) {
        const json_t *number = json_array_get(value, i);
        if (!json_is_number(number) || fabs(json_number_value(number)) > FLT_MAX)
            return false;
        values[i] = (float)json_number_value(number);
    }
    return true;
}

void lf_json_print_line(FILE *stream, json_t *value, int digits)
{
    // Escaping all but ASCII keeps control characters above 0x7F out of terminals.
    char *line = json_dumps(value, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(digits));
    if (line)
        fprintf(stream, "%s\n", line);
    free(line);
    json_decref(value);
}

static lf_status_t visit_line(const char *line, lf_json_visit_t *visit, void *context,
                              lf_error_t *error)
{
    if (strlen(line) > LF_JSON_MAX_LINE_BYTES)
        return lf_fail(error, LF_TOO_LARGE, "over the limit of %d bytes", LF_JSON_MAX_LINE_BYTES);
    json_error_t fault;
    json_t *object = json_loads(line, 0, &fault);
    if (!object)
        return lf_fail(error, LF_INVALID, "not JSON: %s", fault.text);
    const lf_status_t status = json_is_object(object)
                                   ? visit(context, object, error)
                                   : lf_fail(error, LF_INVALID, "not a JSON object");
    json_decref(object);
    return status;
}

lf_status_t lf_json_each_line(const char *path, lf_json_visit_t *visit, void *context,
                              lf_error_t *error)
{
    char *text = NULL;
    lf_status_t status = lf_file_read_text(path, LF_JSON_LINES_MAX_BYTES, &text, error);
    char *rest = text;
    for (size_t number = 1; status == LF_OK && rest; number++) {
        const char *line = strsep(&rest, "\n");
        if (line[strspn(line, " \t")] == '\0')
            continue;
        status = visit_line(line, visit, context, error);
        if (status != LF_OK)
            lf_error_prefix(error, "%s line %zu", path, number);
    }
    free(text);
    return status;
}
