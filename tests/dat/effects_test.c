// The records of effects, written by hand.
#include "dat/effect_json.h"
#include "demo/pack.h"
#include "record_fixture.h"

enum {
    EMITTER = 0x320009C4,
    SCRIPT = 0x33000046,
    TABLE = 0x34000004,
};

static lf_status_t decode(lf_record_fixture_t *fixture, uint32_t id, size_t size)
{
    const lf_dat_entry_t entry = {.file = LF_DAT_PORTAL, .id = id, .size = (uint32_t)size};
    return lf_dat_decode(&entry, fixture->bytes.bytes, &fixture->arena, &fixture->record,
                         &fixture->error);
}

static void assert_only_the_whole_decodes(lf_record_fixture_t *fixture, uint32_t id)
{
    for (size_t size = 0; size < fixture->bytes.size; size++)
        assert_int_equal(decode(fixture, id, size), LF_CORRUPT);
    assert_ok(decode(fixture, id, fixture->bytes.size), &fixture->error);
}

// The expected text has ' for ".
static void assert_shown(json_t *json, const char *expected)
{
    char *text = json_dumps(json, JSON_COMPACT);
    for (char *quote = text; (quote = strchr(quote, '"'));)
        *quote = '\'';
    assert_string_equal(text, expected);
    free(text);
    json_decref(json);
}

static void write_emitter(lf_writer_t *out, double life)
{
    LF_PACK_U32(out, EMITTER, 0, 1, 6, 0x01000001, 0x01000002);
    lf_write_f64(out, 0.25);
    LF_PACK_ALL(out, int32_t, 3, 4, 5);
    LF_PACK_ALL(out, double, 6, life, 8);
    for (int i = 9; i < 35; i++)
        lf_write_f32(out, (float)i);
    lf_write_u32(out, 1);
}

static void an_emitter_has_176_bytes_and_shows_every_field(void **state)
{
    lf_record_fixture_t *fixture = *state;
    write_emitter(&fixture->bytes, 7);
    assert_int_equal(fixture->bytes.size, 176);
    assert_only_the_whole_decodes(fixture, EMITTER);
    json_t *json = json_object();
    lf_dat_emitter_describe(json, &fixture->record.emitter);
    assert_shown(
        json, "{'trigger':1,'motion':6,'software_gfxobj':'0x01000001','gfxobj':'0x01000002',"
              "'interval':0.25,'max_live':3,'initial':4,'total':5,'seconds':6.0,'life':7.0,"
              "'life_spread':8.0,'axis':[9.0,10.0,11.0],'min_offset':12.0,'max_offset':13.0,"
              "'a':[14.0,15.0,16.0],'min_a':17.0,'max_a':18.0,"
              "'b':[19.0,20.0,21.0],'min_b':22.0,'max_b':23.0,"
              "'c':[24.0,25.0,26.0],'min_c':27.0,'max_c':28.0,"
              "'start_scale':29.0,'end_scale':30.0,'scale_spread':31.0,'start_translucency':32.0,"
              "'end_translucency':33.0,'translucency_spread':34.0,'follows':1}");

    fixture->bytes.size = 0;
    write_emitter(&fixture->bytes, INFINITY);
    assert_int_equal(decode(fixture, EMITTER, 176), LF_CORRUPT);
    assert_contains(fixture->error.text, "not finite");
}

static void a_script_shows_each_hook_with_its_payload_in_the_files_order(void **state)
{
    lf_record_fixture_t *fixture = *state;
    lf_writer_t *out = &fixture->bytes;
    LF_PACK_U32(out, SCRIPT, 4);
    lf_write_f64(out, 2);
    LF_PACK_U32(out, LF_DAT_HOOK_TWEAKED_SOUND, 0, 0x0A000002);
    LF_PACK_F32(out, 0.25f, 0.5f, 0.75f);
    lf_write_f64(out, 0);
    LF_PACK_U32(out, LF_DAT_HOOK_BLOCKING_PARTICLES, 1, EMITTER, UINT32_MAX);
    lf_pack_frame(out, (lf_frame_t){{1, 2, 3}, LF_QUAT_IDENTITY});
    lf_write_u32(out, 7);
    lf_write_f64(out, 1);
    LF_PACK_U32(out, LF_DAT_HOOK_CALL_SCRIPT, 0, SCRIPT);
    lf_write_f32(out, 4);
    lf_write_f64(out, 1);
    LF_PACK_U32(out, LF_DAT_HOOK_PART_TRANSLUCENCY, 0, 9);
    LF_PACK_F32(out, 0, 1, 3);
    assert_only_the_whole_decodes(fixture, SCRIPT);
    json_t *json = json_object();
    lf_dat_script_describe(json, &fixture->record.script);
    assert_shown(json,
                 "{'steps':[{'time':2.0,'hook':{'type':21,'direction':0,'wave':'0x0A000002',"
                 "'probability':0.25,'priority':0.5,'volume':0.75}},"
                 "{'time':0.0,'hook':{'type':26,'direction':1,'part':4294967295,"
                 "'emitter_info':'0x320009C4','frame':[1.0,2.0,3.0,1.0,0.0,0.0,0.0],'emitter':7}},"
                 "{'time':1.0,'hook':{'type':19,'direction':0,'script':'0x33000046','pause':4.0}},"
                 "{'time':1.0,'hook':{'type':7,'direction':0,'part':9,'start':0.0,'end':1.0,"
                 "'seconds':3.0}}]}");
}

static void a_table_gives_the_first_script_whose_limit_is_not_passed(void **state)
{
    lf_record_fixture_t *fixture = *state;
    LF_PACK_U32(&fixture->bytes, TABLE, 2, 6, 0, 0x4B, 3);
    for (uint32_t i = 0; i < 3; i++) {
        lf_write_f32(&fixture->bytes, 0.5f * (float)i);
        lf_write_u32(&fixture->bytes, 0x3300018F + i);
    }
    assert_only_the_whole_decodes(fixture, TABLE);
    const lf_dat_script_table_t *table = &fixture->record.script_table;
    assert_int_equal(lf_dat_script_for(table, 0x4B, 0), 0x3300018F);
    assert_int_equal(lf_dat_script_for(table, 0x4B, 0.05f), 0x33000190);
    assert_int_equal(lf_dat_script_for(table, 0x4B, 0.5f), 0x33000190);
    assert_int_equal(lf_dat_script_for(table, 0x4B, 1), 0x33000191);
    assert_int_equal(lf_dat_script_for(table, 0x4B, 1.1f), 0);
    assert_int_equal(lf_dat_script_for(table, 0x4B, NAN), 0);
    assert_int_equal(lf_dat_script_for(table, 6, 0), 0);

    json_t *json = json_object();
    lf_dat_script_table_describe(json, table);
    assert_shown(json, "{'effects':[{'key':6,'scripts':[]},{'key':75,'scripts':["
                       "{'limit':0.0,'script':'0x3300018F'},{'limit':0.5,'script':'0x33000190'},"
                       "{'limit':1.0,'script':'0x33000191'}]}]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        lf_record_test(an_emitter_has_176_bytes_and_shows_every_field),
        lf_record_test(a_script_shows_each_hook_with_its_payload_in_the_files_order),
        lf_record_test(a_table_gives_the_first_script_whose_limit_is_not_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
