#include "sandbox/content/books.h"

const lf_sb_writing_t lf_sb_blank_book = {.max_pages = LF_SB_MAX_PAGES};
const lf_sb_writing_t lf_sb_blank_sheet = {.max_pages = 1};
const lf_sb_writing_t lf_sb_directions = {
    3, "A Traveller", {"Follow the road.", "Cross the river.", "Knock twice."}};

static const lf_sb_sign_template_t signs[] = {
    {{457, LF_SB_MODEL_POST, "Signpost"}, {1, "", {"This way."}}},
    {{LF_SB_CLASS_NOTICE, LF_SB_MODEL_POST, "Notice"},
     {1,
      "Warden Maud",
      {"Wanted: someone to clear the dungeon.\n"
       "Buy a sword from the vendor here in town, and wield it.\n"
       "Take the portal to the dungeon, and fight your way past its vermin and robbers.\n"
       "The chest in the last room is yours. Bind yourself to the Life Stone first."}}},
};

const lf_sb_table_t lf_sb_sign_templates = LF_SB_TABLE(signs);
