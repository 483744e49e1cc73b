// The rule tables, from bytes that are written by hand.
#include "dat/tables/table.h"
#include "demo/pack.h"
#include "record_fixture.h"

// The retail game's first spell.
#define STRENGTH_NAME "Strength Other I"
#define STRENGTH_DESCRIPTION "Increases the target's Strength by 10 points."
#define STRENGTH_CIPHER 0x1A75BFF7u

#define BYTES(out, ...) LF_PACK_ALL(out, uint8_t, __VA_ARGS__)

static void scrambled(lf_writer_t *out, const char *text)
{
    lf_write_u16(out, (uint16_t)strlen(text));
    for (const uint8_t *byte = (const uint8_t *)text; *byte; byte++)
        lf_write_u8(out, (uint8_t)(*byte % 16 * 16 + *byte / 16));
    lf_write_align(out);
}

static void short_text(lf_writer_t *out, const char *text)
{
    lf_pack_short_count(out, strlen(text));
    lf_write_bytes(out, text, strlen(text));
}

static lf_status_t decode(lf_record_fixture_t *fixture, size_t size)
{
    lf_dat_entry_t entry = {.file = LF_DAT_PORTAL, .size = (uint32_t)size};
    memcpy(&entry.id, fixture->bytes.bytes, sizeof entry.id);
    uint8_t *exact = lf_copy(fixture->bytes.bytes, size); // so that a sanitizer sees past its end
    const lf_status_t status =
        lf_dat_decode(&entry, exact, &fixture->arena, &fixture->record, &fixture->error);
    free(exact);
    return status;
}

static void assert_refused(lf_record_fixture_t *fixture, const char *cause)
{
    assert_int_equal(decode(fixture, fixture->bytes.size), LF_CORRUPT);
    assert_contains(fixture->error.text, cause);
    fixture->bytes.size = 0;
}

// `wanted` is JSON, with ' for ".
static void assert_shows(lf_record_fixture_t *fixture, const char *type, const char *wanted)
{
    assert_ok(decode(fixture, fixture->bytes.size), &fixture->error);
    assert_string_equal(lf_dat_table_name(fixture->record.kind), type);
    char *text = lf_strdup(wanted);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    json_t *want = json_loads(text, 0, NULL), *got = json_object();
    assert_non_null(want);
    lf_dat_table_describe(&fixture->record, got);
    if (!json_equal(want, got))
        fail_msg("it shows %s", json_dumps(got, JSON_COMPACT));
    json_decref(want);
    json_decref(got);
    free(text);
}

// What was read is written as the same bytes. Each shorter record is refused, unless it is
// `may_end_at` long, and so is a longer one.
static void assert_exact(lf_record_fixture_t *fixture, size_t may_end_at)
{
    lf_writer_t again = {0};
    lf_write_bytes(&again, fixture->bytes.bytes, sizeof(uint32_t));
    lf_dat_table_write(&fixture->record, &again);
    assert_int_equal(again.size, fixture->bytes.size);
    assert_memory_equal(again.bytes, fixture->bytes.bytes, again.size);
    lf_writer_free(&again);

    for (size_t size = 0; size < fixture->bytes.size; size++)
        assert_int_equal(decode(fixture, size), size && size == may_end_at ? LF_OK : LF_CORRUPT);
    lf_write_u8(&fixture->bytes, 0);
    assert_int_equal(decode(fixture, fixture->bytes.size), LF_CORRUPT);
    fixture->bytes.size = 0;
}

// ---- Spells

static uint32_t hash_of(const char *text)
{
    return lf_dat_hash((const uint8_t *)text, strlen(text));
}

static void the_hash_takes_bytes_as_signed(LF_UNUSED void **state)
{
    assert_int_equal(hash_of("wanderer"), 0x084ACF12);
    assert_int_equal(hash_of("\xE9"), 0x0FFFFF19);
    assert_int_equal(hash_of(STRENGTH_NAME) % 0x12107680 + hash_of(STRENGTH_DESCRIPTION),
                     STRENGTH_CIPHER);
}

static void write_spell(lf_writer_t *out, const char *name, const char *description,
                        uint32_t cipher, uint32_t kind)
{
    lf_write_u32(out, 9);
    scrambled(out, name);
    scrambled(out, description);
    LF_PACK_U32(out, 4, 0x0600138C, 11, 6, 12);
    LF_PACK_F32(out, 5, 0.25f);
    lf_write_u32(out, 13);
    lf_write_f32(out, 0.5f);
    lf_write_u32(out, 2);
    lf_write_f32(out, 0.75f);
    LF_PACK_U32(out, kind, 9);
    if (kind == 1 || kind == 12) {
        lf_write_f64(out, 1800.1);
        LF_PACK_F32(out, 1.5f, -666);
    } else if (kind == 7) {
        lf_write_f64(out, 60);
    }
    LF_PACK_U32(out, cipher + 1, cipher + 7, cipher + 33, cipher + 44, cipher + 49, 0, 0, 0);
    LF_PACK_U32(out, 14, 15, 16);
    lf_write_f64(out, 2.5);
    lf_write_f32(out, 3.5f);
    LF_PACK_U32(out, 10412, 17, 18);
}

#define SPELL_FIELDS                                                                               \
    "'key':9,'school':4,'icon':'0x0600138C','category':11,'flags':6,'mana':12,'range':5.0,"        \
    "'range_per_skill':0.25,'power':13,'economy':0.5,'formula_version':2,'component_loss':0.75,"   \
    "'formula':[1,7,33,44,49,0,0,0],'caster_effect':14,'target_effect':15,'fizzle_effect':16,"     \
    "'recovery_interval':2.5,'recovery_amount':3.5,'display_order':10412,'target_type':17,"        \
    "'mana_per_target':18,"

static void a_spell_is_unscrambled_and_its_formula_deciphered(void **state)
{
    lf_record_fixture_t *fixture = *state;
    lf_writer_t *out = &fixture->bytes;
    LF_PACK_U32(out, 0x0E00000E, 0x20000001);
    write_spell(out, STRENGTH_NAME, STRENGTH_DESCRIPTION, STRENGTH_CIPHER, 1);
    assert_memory_equal(out->bytes + 12, "\x10\x00\x35\x47\x27\x56", 6);
    const size_t spells_end = out->size;
    LF_PACK_U32(out, 0x01000001, 138, 2, 2, 1, 9, 5, 0);
    assert_shows(
        fixture, "spell_table",
        "{'spells':[{" SPELL_FIELDS "'name':'" STRENGTH_NAME "','description':"
        "'Increases the target\\u0027s Strength by 10 points.','kind':1,'duration':1800.1,"
        "'degrade':1.5,'degrade_limit':-666.0,'portal_lifetime':null}],"
        "'sets':[{'key':138,'tiers':[{'pieces':2,'spells':[9]},{'pieces':5,'spells':[]}]}]}");
    assert_exact(fixture, spells_end);
}

static void an_early_table_has_no_sets_and_a_name_is_hashed_as_stored(void **state)
{
    lf_record_fixture_t *fixture = *state;
    LF_PACK_U32(&fixture->bytes, 0x0E00000E, 1);
    write_spell(&fixture->bytes, "\xE9", "", 0x0FFFFF19, 7);
    assert_shows(fixture, "spell_table",
                 "{'spells':[{" SPELL_FIELDS "'name':'\\u00E9','description':'','kind':7,"
                 "'duration':null,'degrade':null,'degrade_limit':null,'portal_lifetime':60.0}],"
                 "'sets':null}");
    assert_exact(fixture, 0);
}

static void only_the_fifteen_kinds_of_spell_are_taken(void **state)
{
    lf_record_fixture_t *fixture = *state;
    for (uint32_t kind = 0; kind <= 16; kind++) {
        fixture->bytes.size = 0;
        LF_PACK_U32(&fixture->bytes, 0x0E00000E, 1);
        write_spell(&fixture->bytes, "", "", 0, kind);
        if (kind == 0 || kind == 16)
            assert_refused(fixture, "unknown kind");
        else
            assert_ok(decode(fixture, fixture->bytes.size), &fixture->error);
    }
}

static void the_formula_gives_the_level_and_the_target(LF_UNUSED void **state)
{
    static const struct {
        uint32_t flags, formula[LF_DAT_FORMULA_SLOTS];
        uint32_t level;
        lf_spell_target_t target;
    } cases[] = {
        {8, {1, 7, 33, 44, 58}, 1, LF_SPELL_AT_SELF},
        {0, {5, 68, 15, 70, 34, 37, 66, 55}, 5, LF_SPELL_AT_CREATURE},
        {0, {110, 110, 19, 67, 34, 37, 63, 58}, 6, LF_SPELL_AT_NOTHING},
        {0, {112, 7, 33, 44, 57}, 7, LF_SPELL_AT_ITEM},
        {0, {192, 7, 33, 44, 63, 59}, 7, LF_SPELL_AT_PORTAL},
        {0, {193, 7, 33, 44, 190}, 8, LF_SPELL_AT_CREATURE},
        {0, {6, 7, 33, 44, 62}, 6, LF_SPELL_AT_CREATURE},
        {0, {2, 7, 33, 44, 63}, 2, LF_SPELL_AT_NOTHING},
        {0, {7, 33, 44, 49}, 0, LF_SPELL_AT_NOTHING},
    };
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        lf_dat_spell_t spell = {.flags = cases[i].flags};
        memcpy(spell.formula, cases[i].formula, sizeof spell.formula);
        assert_int_equal(lf_dat_spell_level(&spell), cases[i].level);
        assert_int_equal(lf_dat_spell_target(&spell), cases[i].target);
    }
}

static void components(void **state)
{
    lf_record_fixture_t *fixture = *state;
    lf_writer_t *out = &fixture->bytes;
    LF_PACK_U32(out, 0x0E00000F, 0x01000001, 7);
    scrambled(out, "Hyssop");
    LF_PACK_U32(out, 1, 0x060013E7, 2, 0x80000000);
    lf_write_f32(out, 0.5f);
    scrambled(out, "Malar");
    lf_write_f32(out, 0.25f);
    assert_shows(
        fixture, "component_table",
        "{'components':[{'key':7,'name':'Hyssop','category':1,'icon':'0x060013E7','kind':2,"
        "'gesture':2147483648,'time':0.5,'word':'Malar','loss':0.25}]}");
    assert_exact(fixture, 0);
}

// ---- Skills

#define FORMULA(add, factor1, factor2, divisor, first, second)                                     \
    "{'add':" #add ",'factor1':" #factor1 ",'factor2':" #factor2 ",'divisor':" #divisor            \
    ",'attribute1':" #first ",'attribute2':" #second "}"

static void skills_and_vitals(void **state)
{
    lf_record_fixture_t *fixture = *state;
    lf_writer_t *out = &fixture->bytes;
    LF_PACK_U32(out, 0x0E000004, 0x00400001, 6);
    lf_pack_text(out, "Dodging\x85");
    lf_pack_text(out, "Melee Defense");
    LF_PACK_U32(out, 0x06000165, 10, UINT32_MAX, 1, 7, 2, 8, 1, 2, 5, 3, 4);
    LF_PACK_ALL(out, double, 900, 120, 0.1);
    assert_shows(fixture, "skill_table",
                 "{'skills':[{'key':6,'description':'Dodging\\u2026','name':'Melee Defense',"
                 "'icon':'0x06000165','trained_cost':10,'specialized_cost':-1,'category':1,"
                 "'at_creation':7,'min_training':2,'upper_bound':900.0,'lower_bound':120.0,"
                 "'learn_rate':0.1,'formula':" FORMULA(8, 1, 2, 5, 3, 4) "}]}");
    assert_exact(fixture, 0);

    LF_PACK_U32(out, 0x0E000003, 0, 1, 0, 2, 2, 0, 0, 1, 0, 1, 2, 0, 9, 1, 3, 1, 6, 5);
    // clang-format off
    assert_shows(fixture, "vital_table",
                 "{'health':" FORMULA(0, 1, 0, 2, 2, 0) ",'stamina':" FORMULA(0, 1, 0, 1, 2, 0)
                 ",'mana':" FORMULA(9, 1, 3, 1, 6, 5) "}");
    // clang-format on
    assert_exact(fixture, 0);
}

static void each_list_of_experience_is_one_longer_than_its_number(void **state)
{
    lf_record_fixture_t *fixture = *state;
    lf_writer_t *out = &fixture->bytes;
    LF_PACK_U32(out, 0x0E000018, 1, 0, 2, 0, 1, 0, 4019438644, 3, 4, 5, 6, 7);
    LF_PACK_ALL(out, uint64_t, 1000, 191226310247);
    LF_PACK_U32(out, 0, 1);
    assert_shows(fixture, "xp_table",
                 "{'attributes':[0,4019438644],'vitals':[3],'trained':[4,5,6],'specialized':[7],"
                 "'levels':[1000,191226310247],'credits':[0,1]}");
    assert_exact(fixture, 0);

    LF_PACK_U32(out, 0x0E000018, UINT32_MAX, 0, 0, 0, 0, 1, 2, 3, 4, 0, 5);
    assert_refused(fixture, "too long");
}

static void maneuvers(void **state)
{
    lf_record_fixture_t *fixture = *state;
    LF_PACK_U32(&fixture->bytes, 0x30000001, 1, 0x8000003C, 1, 2, 3, 0x10000062);
    assert_shows(fixture, "combat_table",
                 "{'maneuvers':[{'style':2147483708,'height':1,'attack_type':2,'min_skill':3,"
                 "'motion':268435554}]}");
    assert_exact(fixture, 0);
}

// ---- Creating a character

static void empty_model(lf_writer_t *out)
{
    lf_write_align(out);
    BYTES(out, 0x11, 0, 0, 0);
}

#define EMPTY_MODEL "{'palette':null,'subpalettes':[],'textures':[],'parts':[]}"

static void write_gender(lf_writer_t *out)
{
    short_text(out, "Female");
    LF_PACK_U32(out, 95, 0x0200004E, 0x20000002, 0x06000004, 0x0400007E, 0x0F000001, 0x34000004,
                0x09000001, 0x30000000);
    lf_write_align(out);
    BYTES(out, 0x11, 1, 1, 1, 0x7E, 0, 2, 0, 24, 8, 16, 3, 0, 4, 0, 16, 5, 0);
    lf_write_align(out);
    BYTES(out, 1, 2, 0, 0, 0x0F);    // a hair colour
    BYTES(out, 1, 5, 0, 0, 0x06, 1); // a bald style
    lf_write_u32(out, 0x02000006);
    empty_model(out);
    BYTES(out, 1, 7, 0, 0, 0x04); // an eye colour
    lf_write_u8(out, 1);
    LF_PACK_U32(out, 0x06000008, 0x06000009);
    empty_model(out);
    empty_model(out);
    BYTES(out, 0, 1, 10, 0, 0, 0x06); // no nose, and a mouth
    empty_model(out);
    BYTES(out, 0, 1); // no hat, and a shirt
    short_text(out, "Tunic");
    LF_PACK_U32(out, 0x10000003, 134);
    BYTES(out, 0, 0, 1, 62, 0, 0, 0); // a colour of clothes
}

static void write_chargen(lf_writer_t *out, float start_x)
{
    LF_PACK_U32(out, 0x0E000002, 0);
    lf_write_u8(out, 1);
    short_text(out, "Holtburg");
    BYTES(out, 1, 0xAD, 0x01, 0x02, 0x86);
    LF_PACK_F32(out, start_x, 2, 3, 0.5f, 0, 0, -0.5f);
    BYTES(out, 0, 1, 3, 0, 0, 0);
    short_text(out, "Sho");
    LF_PACK_U32(out, 0x060004C6, 0x02000054, 0x02000055, 330, 52);
    BYTES(out, 1, 0, 0, 0, 0, 0, 1); // a primary area, no secondary one, and a cost
    LF_PACK_U32(out, 14, 0, 2);
    lf_write_u8(out, 1);
    short_text(out, "Mage");
    LF_PACK_U32(out, 0x06000003, 4, 11, 12, 13, 14, 15, 16);
    BYTES(out, 1, 33, 0, 0, 0, 1, 34, 0, 0, 0);
    BYTES(out, 0, 1, 2, 0, 0, 0);
    write_gender(out);
}

static void creation_is_unaligned_but_for_its_models(void **state)
{
    lf_record_fixture_t *fixture = *state;
    write_chargen(&fixture->bytes, 1);
    assert_shows(
        fixture, "chargen",
        "{'start_areas':[{'name':'Holtburg','places':[{'cell':'0x860201AD',"
        "'frame':[1.0,2.0,3.0,0.5,0.0,0.0,-0.5]}]}],"
        "'heritages':[{'key':3,'name':'Sho','icon':'0x060004C6','setup':'0x02000054',"
        "'backdrop':'0x02000055','attribute_credits':330,'skill_credits':52,'primary_areas':[0],"
        "'secondary_areas':[],'skill_costs':[{'skill':14,'trained_cost':0,'specialized_cost':2}],"
        "'templates':[{'name':'Mage','icon':'0x06000003','title':4,'strength':11,'endurance':12,"
        "'coordination':13,'quickness':14,'focus':15,'self':16,'trained':[33],'specialized':[34]}],"
        "'genders':[{'key':2,'name':'Female','scale':95,'setup':'0x0200004E',"
        "'sound_table':'0x20000002','icon':'0x06000004','base_palette':'0x0400007E',"
        "'skin_palette_set':'0x0F000001','script_table':'0x34000004','motion_table':'0x09000001',"
        "'combat_table':'0x30000000','model':{'palette':'0x0400007E',"
        "'subpalettes':[{'id':'0x04000002','offset':24,'length':8}],"
        "'textures':[{'part':16,'old':'0x05000003','new':'0x05000004'}],"
        "'parts':[{'part':16,'id':'0x01000005'}]},'hair_colors':['0x0F000002'],"
        "'hair_styles':[{'icon':'0x06000005','bald':1,'setup':'0x02000006','model':" EMPTY_MODEL
        "}],"
        "'eye_colors':['0x04000007'],'eyes':[{'icon':'0x06000008','bald_icon':'0x06000009',"
        "'model':" EMPTY_MODEL ",'bald_model':" EMPTY_MODEL "}],'noses':[],"
        "'mouths':[{'icon':'0x0600000A','model':" EMPTY_MODEL "}],'headgear':[],"
        "'shirts':[{'name':'Tunic','clothing_table':'0x10000003','class_id':134}],"
        "'pants':[],'footwear':[],'clothing_colors':[62]}]}]}");
    assert_exact(fixture, 0);

    write_chargen(&fixture->bytes, NAN);
    assert_refused(fixture, "not finite");
}

static void palette_sets_and_clothing(void **state)
{
    lf_record_fixture_t *fixture = *state;
    lf_writer_t *out = &fixture->bytes;
    LF_PACK_U32(out, 0x0F000001, 2, 0x040005F3, 0x040005F2);
    assert_shows(fixture, "palette_set", "{'palettes':['0x040005F3','0x040005F2']}");
    assert_exact(fixture, 0);

    LF_PACK_U32(out, 0x10000064, 0x00080001, 0x02000039, 1, 9, 0x01000002, 1, 0x05000003,
                0x05000004);
    LF_PACK_U32(out, 0x00200001, 62, 0x06000005, 1, 1, 320, 2048, 0x0F000006);
    assert_shows(fixture, "clothing_table",
                 "{'bodies':[{'key':'0x02000039','parts':[{'part':9,'gfxobj':'0x01000002',"
                 "'textures':[{'old':'0x05000003','new':'0x05000004'}]}]}],"
                 "'dyes':[{'key':62,'icon':'0x06000005','effects':[{"
                 "'ranges':[{'first':320,'count':2048}],'palette_set':'0x0F000006'}]}]}");
    assert_exact(fixture, 0);
}

// ---- Id maps

static void id_maps(void **state)
{
    lf_record_fixture_t *fixture = *state;
    lf_writer_t *out = &fixture->bytes;
    for (uint32_t id = 0x25000008; id <= 0x27000008; id += 0x02000000) {
        lf_write_u32(out, id);
        BYTES(out, 0, 1, 33, 0, 0, 0, 0xD4, 0x11, 0, 0x06, 0, 1, 33, 0, 0, 0);
        short_text(out, "Default");
        BYTES(out, 0, 0, 0, 1, 2, 0, 0, 0, 0);
        assert_shows(fixture, "id_map",
                     "{'ids':[{'key':33,'id':'0x060011D4'}],'names':[{'key':33,'name':'Default'}],"
                     "'server_ids':[],'server_names':[{'key':2,'name':''}]}");
        assert_exact(fixture, 0);
    }
}

static void a_packed_count_takes_one_two_or_four_bytes(void **state)
{
    static const struct {
        uint32_t count;
        uint8_t bytes[4], size;
    } cases[] = {{0x7F, {0x7F}, 1},
                 {0x80, {0x80, 0x80}, 2},
                 {0x3FFF, {0xBF, 0xFF}, 2},
                 {0x14002, {0xC0, 0x01, 0x02, 0x40}, 4}};
    lf_record_fixture_t *fixture = *state;
    for (size_t i = 0; i < LF_COUNT(cases); i++) {
        fixture->bytes.size = 0;
        BYTES(&fixture->bytes, 0, 0, 0, 0x25, 0);
        lf_write_bytes(&fixture->bytes, cases[i].bytes, cases[i].size);
        lf_write_zeros(&fixture->bytes, 8 * cases[i].count + 6);
        assert_ok(decode(fixture, fixture->bytes.size), &fixture->error);
        assert_int_equal(fixture->record.id_map.ids.count, cases[i].count);

        lf_writer_t again = {0};
        lf_dat_table_write(&fixture->record, &again);
        assert_memory_equal(again.bytes + 1, cases[i].bytes, cases[i].size);
        lf_writer_free(&again);
    }
}

static void a_count_that_cannot_follow_takes_no_memory(void **state)
{
    lf_record_fixture_t *fixture = *state;
    LF_PACK_U32(&fixture->bytes, 0x0E000002, 0);
    BYTES(&fixture->bytes, 0, 0, 0xC0, 0x01, 0, 0); // 65,536 heritages, of four bytes each
    lf_write_zeros(&fixture->bytes, 4 << 16);
    assert_refused(fixture, "ends early");
    assert_true(fixture->arena.reserved < 4096);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_takes_bytes_as_signed),
        lf_record_test(a_spell_is_unscrambled_and_its_formula_deciphered),
        lf_record_test(an_early_table_has_no_sets_and_a_name_is_hashed_as_stored),
        lf_record_test(only_the_fifteen_kinds_of_spell_are_taken),
        cmocka_unit_test(the_formula_gives_the_level_and_the_target),
        lf_record_test(components),
        lf_record_test(skills_and_vitals),
        lf_record_test(each_list_of_experience_is_one_longer_than_its_number),
        lf_record_test(maneuvers),
        lf_record_test(creation_is_unaligned_but_for_its_models),
        lf_record_test(palette_sets_and_clothing),
        lf_record_test(id_maps),
        lf_record_test(a_packed_count_takes_one_two_or_four_bytes),
        lf_record_test(a_count_that_cannot_follow_takes_no_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
