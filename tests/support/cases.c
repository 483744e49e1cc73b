#include "support/cases.h"

#include "base/alloc.h"
#include "support/test.h"

static lf_status_t collect(void *cases, json_t *object, LF_UNUSED lf_error_t *error)
{
    json_array_append(cases, object);
    return LF_OK;
}

json_t *lf_cases_load(const char *path)
{
    json_t *cases = json_array();
    lf_error_t error;
    assert_ok(lf_json_each_line(path, collect, cases, &error), &error);
    assert_true(json_array_size(cases) > 0);
    return cases;
}

bool lf_same_as_float(double want, double got)
{
    return fabs(want - got) <= 1e-6 * fabs(want);
}

static bool verdict(bool same, const char *path, const json_t *want, const json_t *got)
{
    if (same)
        return true;
    char *wanted = json_dumps(want, JSON_ENCODE_ANY | JSON_COMPACT);
    char *found = got ? json_dumps(got, JSON_ENCODE_ANY | JSON_COMPACT) : NULL;
    print_error("%s: want %.200s, got %.200s\n", path, wanted, found ? found : "nothing");
    free(wanted);
    free(found);
    return false;
}

static bool agree(const char *path, const char *key, json_t *want, json_t *got,
                  lf_comparison_t comparison)
{
    bool same = true;
    if (got && comparison.judge && comparison.judge(key, want, got, &same))
        return verdict(same, path, want, got);

    if (json_is_object(want) && json_is_object(got)) {
        const char *member;
        json_t *value;
        json_object_foreach (want, member, value) {
            char *inner = lf_format("%s.%s", path, member);
            same = same && agree(inner, member, value, json_object_get(got, member), comparison);
            free(inner);
        }
        return same;
    }
    if (json_is_array(want) && json_is_array(got) &&
        json_array_size(want) == json_array_size(got)) {
        for (size_t i = 0; same && i < json_array_size(want); i++) {
            char *inner = lf_format("%s[%zu]", path, i);
            same = agree(inner, "", json_array_get(want, i), json_array_get(got, i), comparison);
            free(inner);
        }
        return same;
    }
    if (json_is_number(want) && json_is_number(got) && (json_is_real(want) || json_is_real(got))) {
        const double wanted = json_number_value(want);
        const double found = json_number_value(got);
        same = comparison.same_number ? comparison.same_number(wanted, found) : wanted == found;
        return verdict(same, path, want, got);
    }
    return verdict(json_equal(want, got), path, want, got);
}

bool lf_cases_agree(const char *name, json_t *want, json_t *got, lf_comparison_t comparison)
{
    return agree(name, "", want, got, comparison);
}

json_t *lf_cases_load_messages(void)
{
    json_t *all = lf_cases_load(LF_TEST_DATA "/wire/messages.jsonl");
    static const char *const others[] = {LF_TEST_DATA "/wire/books_and_characters.jsonl",
                                         LF_TEST_DATA "/wire/items.jsonl",
                                         LF_TEST_DATA "/wire/market.jsonl"};
    for (size_t i = 0; i < LF_COUNT(others); i++) {
        json_t *more = lf_cases_load(others[i]);
        json_array_extend(all, more);
        json_decref(more);
    }
    return all;
}
