#include "dat/tables/rulebook.h"

#include <pthread.h>

#include "base/assert.h"
#include "base/log.h"

typedef struct page {
    pthread_mutex_t lock;
    bool tried, found;
    lf_arena_t arena;
    lf_dat_record_t record;
} page_t;

struct lf_rulebook {
    page_t pages[LF_TABLE_COUNT];
};

static const uint32_t ids[LF_TABLE_COUNT] = {
    [LF_TABLE_SKILLS] = LF_DAT_SKILL_TABLE_ID,
    [LF_TABLE_VITALS] = LF_DAT_VITAL_TABLE_ID,
    [LF_TABLE_XP] = LF_DAT_XP_TABLE_ID,
    [LF_TABLE_SPELLS] = LF_DAT_SPELL_TABLE_ID,
    [LF_TABLE_COMPONENTS] = LF_DAT_COMPONENT_TABLE_ID,
    [LF_TABLE_CHARGEN] = LF_DAT_CHARGEN_ID,
    [LF_TABLE_COMPONENT_CLASSES] = LF_DAT_COMPONENT_CLASSES_ID,
};

lf_rulebook_t *lf_rulebook_new(void)
{
    lf_rulebook_t *book = lf_alloc(sizeof *book);
    for (size_t i = 0; i < LF_TABLE_COUNT; i++)
        pthread_mutex_init(&book->pages[i].lock, NULL);
    return book;
}

void lf_rulebook_free(lf_rulebook_t *book)
{
    for (size_t i = 0; i < LF_TABLE_COUNT; i++) {
        pthread_mutex_destroy(&book->pages[i].lock);
        lf_arena_free(&book->pages[i].arena);
    }
    free(book);
}

static bool load(page_t *page, const lf_dat_t *dat, uint32_t id)
{
    lf_dat_entry_t entry;
    lf_error_t error;
    lf_status_t status = lf_dat_find(dat, LF_DAT_PORTAL, id, &entry, &error);
    if (status == LF_NOT_FOUND)
        return false;
    if (status == LF_OK)
        status = lf_dat_load_entry(dat, &entry, &page->arena, &page->record, &error);
    if (status != LF_OK) {
        lf_log_warning("%s; going on without that table", error.text);
        lf_arena_free(&page->arena);
    }
    return status == LF_OK;
}

static int by_key(const void *first, const void *second)
{
    const lf_dat_spell_t *a = first, *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

static void sort_spells(const lf_dat_spell_table_t *table)
{
    if (table->spells.count)
        qsort(table->spells.items, table->spells.count, sizeof *table->spells.items, by_key);
}

const lf_dat_record_t *lf_rulebook_read(lf_rulebook_t *book, const lf_dat_t *dat,
                                        lf_rule_table_t table)
{
    LF_ASSERT(table < LF_TABLE_COUNT);
    page_t *page = &book->pages[table];
    pthread_mutex_lock(&page->lock);
    if (!page->tried) {
        page->found = load(page, dat, ids[table]);
        if (page->found && table == LF_TABLE_SPELLS)
            sort_spells(&page->record.spell_table);
    }
    page->tried = true;
    pthread_mutex_unlock(&page->lock);
    return page->found ? &page->record : NULL;
}
