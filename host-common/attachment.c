#include "host-common/attachment.h"

#include <sys/un.h>

#include "attach/frames.h"
#include "base/clock.h"
#include "base/program.h"
#include "demo/open.h"
#include "host-common/dat_search.h"
#include "rpc/caller.h"

#define SCHEME "ipc://"

// ---- The DAT files

// NULL unless they have that fingerprint. No folder is the demo world.
static lf_dat_t *open_if_same(const char *folder, uint64_t fingerprint)
{
    lf_dat_t *dat = NULL;
    if (lf_demo_open_unless(folder, &dat, NULL) != LF_OK || lf_dat_fingerprint(dat) == fingerprint)
        return dat;
    lf_dat_close(dat);
    return NULL;
}

static char *usual_place_of(uint64_t fingerprint)
{
    for (size_t i = 0; i < lf_dat_place_count; i++) {
        char *folder = lf_dat_place(i);
        lf_dat_t *dat = folder ? open_if_same(folder, fingerprint) : NULL;
        lf_dat_close(dat);
        if (dat)
            return folder;
        free(folder);
    }
    return NULL;
}

char *lf_attachment_dat_folder(const lf_dat_t *dat, const char *given)
{
    char *found = given ? lf_strdup(given) : usual_place_of(lf_dat_fingerprint(dat));
    char *whole = found ? realpath(found, NULL) : NULL;
    free(found);
    return whole;
}

static lf_status_t open_dat(const json_t *answer, const char *given, lf_dat_t **dat_out,
                            lf_error_t *error)
{
    const char *digits = json_string_value(json_object_get(answer, "dat_fingerprint"));
    const char *folder = json_string_value(json_object_get(answer, "dat_folder"));
    const char *its = folder ? folder : "the demo world";
    const uint64_t fingerprint = digits ? strtoull(digits, NULL, 16) : 0;
    if (given) {
        const lf_status_t status = lf_dat_open(given, dat_out, error);
        if (status != LF_OK || lf_dat_fingerprint(*dat_out) == fingerprint)
            return status;
        return lf_fail(error, LF_UNSUPPORTED,
                       "the run has other DAT files than those in %s; leave out --dat to use its "
                       "own (%s)",
                       given, its);
    }
    *dat_out = open_if_same(folder, fingerprint);
    char *usual = *dat_out ? NULL : usual_place_of(fingerprint);
    if (usual)
        *dat_out = open_if_same(usual, fingerprint);
    free(usual);
    return *dat_out ? LF_OK
                    : lf_fail(error, LF_NOT_FOUND,
                              "the run's DAT files (%s) are gone or have changed; name a folder "
                              "that has the same with --dat",
                              its);
}

// ---- The answer

static json_t *params_for(const char *client)
{
    if (!client)
        return NULL;
    const bool is_number = *client && !client[strspn(client, "0123456789")];
    return json_pack("{so}", "client",
                     is_number ? json_integer(strtoll(client, NULL, 10)) : lf_json_text(client));
}

// The run read its clock between `asked_ns` and now. That bounds its origin, should the two
// processes count the machine's time differently, as in containers.
static uint64_t origin_of(json_int_t origin_ns, json_int_t its_now_ns, uint64_t asked_ns)
{
    const uint64_t earliest_ns = asked_ns - (uint64_t)its_now_ns;
    const uint64_t span_ns = lf_clock_ns(CLOCK_MONOTONIC) - asked_ns;
    return (uint64_t)origin_ns - earliest_ns <= span_ns ? (uint64_t)origin_ns : earliest_ns;
}

static lf_status_t read_answer(json_t *answer, const char *socket, uint64_t asked_ns,
                               lf_attachment_t *attachment, lf_error_t *error)
{
    const char *release = json_string_value(json_object_get(answer, "release"));
    if (release && strcmp(release, lf_version()) != 0)
        return lf_fail(error, LF_UNSUPPORTED,
                       "the run is of Landfall %.32s, and this window of %s; they must be the same",
                       release, lf_version());
    const char *endpoint, *name = NULL;
    json_int_t client, origin_ns, now_ns;
    if (!release ||
        json_unpack(answer, "{ss sI sI sI s?s}", "endpoint", &endpoint, "client", &client,
                    "origin_ns", &origin_ns, "now_ns", &now_ns, "name", &name) != 0 ||
        strncmp(endpoint, SCHEME, strlen(SCHEME)) != 0 || client < 1 || client > UINT32_MAX ||
        now_ns < 0)
        return lf_fail(error, LF_CORRUPT, "%s does not answer as a run of Landfall does", socket);

    // A socket's whole path may be too long to connect to, where the user's way to it is not.
    const bool fits = strlen(endpoint + strlen(SCHEME)) < sizeof((struct sockaddr_un){0}).sun_path;
    *attachment = (lf_attachment_t){
        .endpoint = fits ? lf_strdup(endpoint) : lf_format(SCHEME "%s" LF_ATTACH_SUFFIX, socket),
        .name = name ? lf_format("%.64s", name) : lf_format("Client %u", (uint32_t)client),
        .client = (uint32_t)client,
        .origin_ns = origin_of(origin_ns, now_ns, asked_ns)};
    return LF_OK;
}

lf_status_t lf_attachment_ask(const char *socket, const char *client, const char *folder,
                              lf_attachment_t *attachment, lf_dat_t **dat_out, lf_error_t *error)
{
    lf_rpc_caller_t caller;
    json_t *answer = NULL;
    const uint64_t asked_ns = lf_clock_ns(CLOCK_MONOTONIC);
    lf_status_t status =
        lf_rpc_caller_open(&caller, socket, LF_ATTACHMENT_ANSWER_SECONDS * LF_SECOND, error);
    if (status == LF_OK)
        status = lf_rpc_call(&caller, "rpc.attach", params_for(client), &answer, error);
    lf_rpc_caller_close(&caller);
    if (status == LF_OK)
        status = read_answer(answer, socket, asked_ns, attachment, error);
    if (status == LF_OK)
        status = open_dat(answer, folder, dat_out, error);
    json_decref(answer);
    if (status != LF_OK)
        lf_error_prefix(error, "cannot attach");
    return status;
}

void lf_attachment_free(lf_attachment_t *attachment)
{
    free(attachment->endpoint);
    free(attachment->name);
    *attachment = (lf_attachment_t){0};
}
