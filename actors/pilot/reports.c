#include "pilot/reports.h"

#include <inttypes.h>

#include "base/assert.h"

static size_t parameter_named(const lf_verb_t *verb, const char *name, size_t length)
{
    size_t index = 0;
    while (index < lf_verb_parameter_count(verb) &&
           (strncmp(verb->parameters[index].name, name, length) != 0 ||
            verb->parameters[index].name[length]))
        index++;
    return index;
}

int64_t lf_report_count(const lf_call_t *call, const lf_game_object_t *object)
{
    const size_t index = parameter_named(call->verb, "count", strlen("count"));
    if (index < lf_verb_parameter_count(call->verb) && call->arguments[index].given)
        return call->arguments[index].integer;
    return lf_game_object_count(object);
}

static void print_argument(FILE *stream, const lf_call_t *call, size_t index, bool with_count)
{
    const lf_argument_t *argument = &call->arguments[index];
    const lf_game_object_t *object = lf_game_model_find(
        &call->bot->model, argument->list_count ? argument->list[0] : argument->id);
    const lf_dat_spell_t *spell =
        call->verb->parameters[index].type == LF_PARAMETER_SPELL
            ? lf_tables_spell(&call->bot->pilot->tables, (uint32_t)argument->integer)
            : NULL;
    if (object && with_count && lf_report_count(call, object) > 1)
        fprintf(stream, "%" PRId64 " ", lf_report_count(call, object));
    if (argument->list_count > 1)
        fprintf(stream, "%zu items", argument->list_count);
    else if (object || spell)
        fputs(object ? object->name : spell->name, stream);
    else
        fputs(argument->name ? argument->name : argument->text ? argument->text : "it", stream);
}

char *lf_report_words(const lf_call_t *call, const char *words)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    LF_ASSERT(stream);
    for (const char *brace; (brace = strchr(words, '{')); words = strchr(brace, '}') + 1) {
        fwrite(words, 1, (size_t)(brace - words), stream);
        const bool with_count = brace[1] == '#';
        const char *name = brace + 1 + with_count;
        const size_t index = parameter_named(call->verb, name, strcspn(name, "}"));
        LF_ASSERT(index < lf_verb_parameter_count(call->verb));
        print_argument(stream, call, index, with_count);
    }
    fputs(words, stream);
    fclose(stream);
    return text;
}
