// go_to by portals and recalls, in the demo world. Each test's runs share a store.
#include "demo/layout.h"
#include "geom/loc.h"
#include "pilot/features/known_ways.h"
#include "store/store.h"
#include "support/runs.h"

// through() takes the portal at a place, and travel() says how a go_to went.
#define TOOLS                                                                                      \
    "local teleports = 0 bot.on('teleported', function() teleports = teleports + 1 end) "          \
    "local function put(at) bot.command('@teleloc ' .. at) bot.wait_for('teleported') "            \
    "  bot.wait(5) end "                                                                           \
    "local function through(at) assert(bot.go_to(at, 2.5)) "                                       \
    "  for _, it in ipairs(bot.objects()) do "                                                     \
    "    if it.kind == 'portal' then assert(bot.use(it)) return bot.wait(6) end end end "          \
    "local function travel(to, options) teleports = 0 "                                            \
    "  local ok, why = bot.go_to(to, options or {portals = true}) "                                \
    "  print(why or ok and bot.distance(to) < 1, teleports) end\n"

#define TOUR                                                                                       \
    "through(at.undercroft_portal) through(at.dungeon_exit)\n"                                     \
    "through(at.far_town_portal) through(at.far_town_exit)\n"

// `at` has the demo world's places by name.
static const char *write_script(void *folder, const char *script)
{
    const char *path = lf_scratch_path(folder, "bot.lua");
    FILE *lua = fopen(path, "we");
    assert_non_null(lua);
    lf_layout_t layout = lf_layout_make();
    fputs("at = {} ", lua);
    LF_ARRAY_EACH (const lf_place_t, place, &layout.places)
        fprintf(lua, "at['%s'] = '%s' ", place->name, lf_loc_format(&place->position).text);
    fprintf(lua, TOOLS "%s\nos.exit(0)", script);
    fclose(lua);
    lf_layout_free(&layout);
    return path;
}

static void assert_plays_as(void *folder, const char *account, const char *script,
                            const char *output, const char *warning)
{
    lf_process_t run =
        LF_RUN("--sim", "1", "--store", lf_scratch_path(folder, "store"), "--account", account,
               "--seconds", "3000", "--script", write_script(folder, script));
    assert_exit_code(&run, 0);
    assert_string_equal(run.out, output);
    if (warning)
        assert_contains(run.err, warning);
    lf_process_free(&run);
}

static void assert_plays(void *folder, const char *script, const char *output)
{
    assert_plays_as(folder, "ann", script, output, NULL);
}

static lf_site_t site_named(const char *name)
{
    lf_layout_t layout = lf_layout_make();
    const lf_site_t site = {lf_layout_place(&layout, name)->position,
                            strstr(name, "dungeon") != NULL};
    lf_layout_free(&layout);
    return site;
}

static lf_way_t portal(const char *name, const char *from, const char *to)
{
    lf_way_t way = {LF_WAY_PORTAL, .from = site_named(from), .to = site_named(to)};
    lf_way_set_name(&way, name);
    return way;
}

static void store_bytes(void *folder, lf_writer_t bytes)
{
    lf_store_t *store = lf_store_new(lf_scratch_path(folder, "store"));
    lf_store_request_t *request =
        lf_store_request_new("sandbox", LF_KNOWN_WAYS_OWNER, LF_KNOWN_WAYS_PORTALS);
    request->operation = LF_STORE_SET;
    request->value = bytes;
    lf_store_answer(store, request);
    assert_int_equal(request->status, LF_OK);
    lf_store_request_free(request);
    lf_store_free(store);
}

// As if the world had been different.
static void store_portals(void *folder, lf_way_t *ways, size_t count)
{
    lf_writer_t bytes = {0};
    lf_atlas_write(&(lf_atlas_t){ways, count, count}, &bytes);
    store_bytes(folder, bytes);
}

static void another_character_takes_the_portals_later_but_only_when_asked(void **folder)
{
    assert_plays(*folder, "travel(at.dungeon_guardroom)\n" TOUR,
                 "no known portal leads there\t0\n");
    assert_plays_as(*folder, "bob",
                    "travel(at.market) travel(at.dungeon_guardroom) travel(at.far_town)\n"
                    "travel(at.dungeon_guardroom, {recall = true})\n"
                    "bot.after(20, bot.stop) travel(at.start, {})\n"
                    "travel(at.south_street) print(#bot.store.shared.keys())",
                    "true\t0\ntrue\t1\ntrue\t2\nno known portal leads there\t0\n"
                    "the movement was stopped\t0\ntrue\t1\n0\n",
                    NULL);
}

static void a_recall_is_one_characters_own_and_follows_its_lifestone(void **folder)
{
    assert_plays(*folder,
                 TOUR "assert(bot.use('Life Stone')) put(at.dungeon_corner)\n"
                      "local function mana() return bot.vitals().mana end local before = mana()\n"
                      "travel(at.market, {recall = true}) print(mana() < before)\n"
                      "assert(bot.cast('Lifestone Recall')) bot.wait(10) put(at.dungeon_corner)\n"
                      "local began = bot.time()\n"
                      "travel(at.market, {recall = true}) print(bot.time() - began < 15)\n"
                      "put(at.dungeon_corner) travel(at.far_town, {portals = true, recall = true})",
                 "true\t1\ntrue\ntrue\t1\ntrue\ntrue\t2\n");
    assert_plays_as(*folder, "bob", "put(at.dungeon_corner) travel(at.market, {recall = true})",
                    "no known portal leads there\t0\n", NULL);
}

static void what_staff_or_a_summoner_did_is_not_learnt(void **folder)
{
    assert_plays(
        *folder,
        "assert(bot.go_to(at.undercroft_steps, 1)) put(at.dungeon_entrance) put(at.market)\n"
        "travel(at.dungeon_guardroom)\n"
        "assert(bot.go_to(at.undercroft_portal, 2.5))\n"
        "assert(bot.cast('Primary Portal Tie', 'Portal to the Undercroft'))\n"
        "put(at.south_street) assert(bot.cast('Summon Primary Portal I')) bot.wait(2)\n"
        "assert(bot.use('Gateway')) bot.wait(5) print(bot.position().cell >> 16)\n"
        "put(at.market) travel(at.dungeon_guardroom)",
        "no known portal leads there\t0\n7\nno known portal leads there\t0\n");
}

static void a_portal_that_is_gone_is_forgotten(void **folder)
{
    lf_way_t ways[] = {portal("Old Portal", "market", "far_town"),
                       portal("Old Stairs", "south_street", "dungeon_entrance"),
                       portal("Portal to Farfield", "far_town_portal", "far_town")};
    store_portals(*folder, ways, LF_COUNT(ways));
    assert_plays_as(*folder, "ann",
                    "travel(at.dungeon_guardroom) travel(at.dungeon_guardroom) travel(at.far_town)",
                    "Old Stairs: it is gone\t0\nno known portal leads there\t0\ntrue\t1\n",
                    "Old Portal: it is gone; planning again");
}

static void a_portal_that_leads_elsewhere_is_learnt_anew(void **folder)
{
    lf_way_t ways[] = {portal("Shortcut", "undercroft_portal", "far_town"),
                       portal("Portal to Landfall", "dungeon_exit", "start"),
                       portal("Portal to Farfield", "far_town_portal", "far_town")};
    store_portals(*folder, ways, LF_COUNT(ways));
    assert_plays_as(*folder, "ann", "travel(at.far_town)", "true\t3\n",
                    "Shortcut: it now leads elsewhere; planning again");
    assert_plays(*folder, "travel(at.far_town)", "true\t1\n");
}

static void a_portal_that_refuses_is_avoided_by_that_character(void **folder)
{
    lf_way_t ways[] = {portal("Westward Portal", "market", "far_town"),
                       portal("Portal to Farfield", "far_town_portal", "far_town")};
    ways[0].from.position.origin.y += 2;
    store_portals(*folder, ways, LF_COUNT(ways));
    static const char script[] =
        "put(at.market) bot.command('@create 443')\n"
        "bot.on('chat', function(chat) if chat.text:find('too low') then refused = true end end)\n"
        "for _ = 1, 2 do refused = false put(at.start) travel(at.far_town) print(refused) end";
    static const char output[] = "true\t1\ntrue\ntrue\t1\nfalse\n";
    assert_plays_as(*folder, "ann", script, output,
                    "Westward Portal: your level is too low for that portal; planning again");
    assert_plays_as(*folder, "bob", script, output, NULL);
}

static void it_outlives_a_lost_connection_at_any_moment_but_not_a_teleport_by_staff(void **folder)
{
    assert_plays(*folder,
                 TOUR "for delay = 0, 14, 0.7 do\n"
                      "  put(at.dungeon_entrance) local logins = bot.logins\n"
                      "  bot.after(delay, function() bot.command('@disconnect') end)\n"
                      "  assert(bot.go_to(at.far_meadow, 3, {portals = true}))\n"
                      "  assert(bot.logins == logins + 1 and bot.distance(at.far_meadow) < 4)\n"
                      "end\n"
                      "bot.after(1, function() bot.command('@teleloc ' .. at.market) end)\n"
                      "travel(at.start)",
                 "the server moved the player\t1\n");
}

static void a_later_releases_portals_are_left_as_they_are(void **folder)
{
    lf_writer_t bytes = {0};
    lf_write_u32(&bytes, LF_ATLAS_VERSION + 1);
    store_bytes(*folder, bytes);
    assert_plays_as(*folder, "ann", "through(at.undercroft_portal) travel(at.start)",
                    "the stored portals are of version 2, and this release reads version 1\t0\n",
                    "is not kept: the stored portals are of version 2");
}

// The only run here in real time, and so with the store's thread.
static void the_typed_command_takes_what_a_live_client_has_just_learnt(void **folder)
{
    const char *typed = lf_scratch_text(*folder, "typed",
                                        "/use Portal to the Undercroft\n"
                                        "/goto via recall 0xA9B40019 88 3 94\n"
                                        "/lua bot.command('@teleloc 0xA9B40019 89.5 2.5 94')"
                                        " bot.wait_for('teleported')\n"
                                        "/goto via portals 0x00070100 30 -21 0\n");
    lf_process_t run = lf_process_run(
        LF_ARGS("sh", "-c", "exec \"$0\" run --console --start '0xA9B40019 90 2.4 94' <\"$1\"",
                LF_HEADLESS, typed));
    assert_exit_code(&run, 0);
    assert_contains(run.err, "no known portal leads there");
    assert_contains(run.out, "You have arrived.");
    lf_process_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_scratch_test(another_character_takes_the_portals_later_but_only_when_asked),
        lf_scratch_test(a_recall_is_one_characters_own_and_follows_its_lifestone),
        lf_scratch_test(what_staff_or_a_summoner_did_is_not_learnt),
        lf_scratch_test(a_portal_that_is_gone_is_forgotten),
        lf_scratch_test(a_portal_that_leads_elsewhere_is_learnt_anew),
        lf_scratch_test(a_portal_that_refuses_is_avoided_by_that_character),
        lf_scratch_test(it_outlives_a_lost_connection_at_any_moment_but_not_a_teleport_by_staff),
        lf_scratch_test(a_later_releases_portals_are_left_as_they_are),
        lf_scratch_test(the_typed_command_takes_what_a_live_client_has_just_learnt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
