// A record's fields as JSON. Short lists and rule tables appear whole; other long lists as a count
// and their last item.
#pragma once

#include "base/json.h"
#include "dat/record.h"

// "file", "id", "type" and "size".
json_t *lf_dat_entry_json(const lf_dat_entry_t *entry);

// The same, with "crc32" and the decoded fields.
lf_status_t lf_dat_record_json(const lf_dat_t *dat, const lf_dat_entry_t *entry, json_t **json_out,
                               lf_error_t *error);
