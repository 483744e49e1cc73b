// It has a rollback journal, and no write-ahead log: so it is one file, which can be copied, and
// which can still be read when the disk is full.
#include "store/database.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/duration.h"
#include "base/file.h"

enum {
    APPLICATION_ID = 0x4C467374, // "LFst"
    PAGE_BYTES = 4096,
};

#define ENTRY "server = ?1 AND owner = ?2 AND key"

static const char *name_of(const lf_database_t *database)
{
    return database->path ? database->path : "the store";
}

static lf_status_t refuse_other_file(const lf_database_t *database, lf_error_t *error)
{
    return lf_fail(error, LF_UNSUPPORTED, "%s is not a store of Landfall's", name_of(database));
}

static lf_status_t check(const lf_database_t *database, int code, lf_error_t *error)
{
    const char *name = name_of(database);
    const int cause = sqlite3_system_errno(database->sqlite);
    switch (code) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return LF_OK;
    case SQLITE_NOTADB:
        return refuse_other_file(database, error);
    case SQLITE_CORRUPT:
        return lf_fail(error, LF_CORRUPT, "%s is damaged", name);
    case SQLITE_FULL:
        return lf_fail(error, LF_TOO_LARGE, "%s: the disk is full, or the store has its %d MiB",
                       name, LF_STORE_MAX_BYTES >> 20);
    case SQLITE_BUSY:
        return lf_fail(error, LF_SYSTEM, "another program keeps %s locked", name);
    default:
        return lf_fail(error, LF_SYSTEM, "%s: %s", name,
                       cause && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN)
                           ? strerror(cause)
                           : sqlite3_errmsg(database->sqlite));
    }
}

static lf_status_t execute(const lf_database_t *database, const char *sql, lf_error_t *error)
{
    return check(database, sqlite3_exec(database->sqlite, sql, NULL, NULL, NULL), error);
}

// ---- Opening

// SQLite's own handler looks ever more rarely, and so would starve beside a busy process.
static int await_lock(void *context, int tries)
{
    lf_database_t *database = context;
    const uint64_t now_ns = lf_clock_ns(CLOCK_MONOTONIC), patience_ns = database->patience_ns;
    if (!tries)
        database->locked_out_ns = now_ns;
    if (now_ns - database->locked_out_ns > LF_STORE_LOCK_SECONDS * LF_SECOND ||
        (patience_ns && now_ns > patience_ns))
        return false;
    nanosleep(&(struct timespec){.tv_nsec = LF_MILLISECOND}, NULL);
    return true;
}

// SQLite would let everybody read it. Its journal takes the file's mode.
static lf_status_t make_file(const char *path, lf_error_t *error)
{
    char *copy = lf_strdup(path);
    const lf_status_t status = lf_folder_make(dirname(copy), error);
    free(copy);
    if (status != LF_OK)
        return status;
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        return lf_file_refused(error, "make", path);
    close(descriptor);
    return LF_OK;
}

// Leaves it closed if there is nothing to read.
static lf_status_t open_database(lf_database_t *database, bool to_write, lf_error_t *error)
{
    const char *path = database->path;
    struct stat facts;
    lf_status_t status = LF_OK;
    if (path && stat(path, &facts) != 0) {
        if (errno != ENOENT)
            return lf_file_refused(error, "read", path);
        status = to_write ? make_file(path, error) : LF_OK;
        if (status != LF_OK || !to_write)
            return status;
    } else if (path && !S_ISREG(facts.st_mode)) {
        return refuse_other_file(database, error);
    }
    // With "./", no file's name is a URI or ":memory:".
    char *name = path ? lf_format("%s%s", *path == '/' ? "" : "./", path) : lf_strdup(":memory:");
    const int code = sqlite3_open_v2(name, &database->sqlite, SQLITE_OPEN_READWRITE, NULL);
    free(name);
    status = check(database, code, error);
    if (status == LF_OK) {
        sqlite3_busy_handler(database->sqlite, await_lock, database);
        char *settings = lf_format("PRAGMA synchronous = EXTRA; PRAGMA trusted_schema = OFF; "
                                   "PRAGMA page_size = %d; PRAGMA max_page_count = %d",
                                   PAGE_BYTES, LF_STORE_MAX_BYTES / PAGE_BYTES);
        status = execute(database, settings, error);
        free(settings);
    }
    if (status != LF_OK)
        lf_database_close(database);
    return status;
}

// In each transaction, since a later release may have converted the file meanwhile.
static lf_status_t check_format(lf_database_t *database, lf_error_t *error)
{
    sqlite3_stmt *statement;
    int code = sqlite3_prepare_v2(database->sqlite,
                                  "SELECT *, (SELECT count(*) FROM sqlite_master) "
                                  "FROM pragma_application_id, pragma_user_version",
                                  -1, &statement, NULL);
    if (code == SQLITE_OK)
        code = sqlite3_step(statement);
    lf_status_t status = check(database, code, error);
    if (status == LF_OK) {
        const int id = sqlite3_column_int(statement, 0), version = sqlite3_column_int(statement, 1);
        database->has_table = id || version || sqlite3_column_int(statement, 2);
        if (database->has_table && id != APPLICATION_ID)
            status = refuse_other_file(database, error);
        else if (database->has_table && version != LF_STORE_VERSION)
            status = lf_fail(error, LF_UNSUPPORTED,
                             "%s is a store of version %d, and this release reads version %d",
                             name_of(database), version, LF_STORE_VERSION);
    }
    sqlite3_finalize(statement);
    return status;
}

static lf_status_t make_table(lf_database_t *database, lf_error_t *error)
{
    // The user may have made the empty file.
    if (database->path && chmod(database->path, S_IRUSR | S_IWUSR) != 0 && errno != EPERM)
        return lf_file_refused(error, "protect", database->path);
    char *sql = lf_format("PRAGMA application_id = %d; PRAGMA user_version = %d; "
                          "CREATE TABLE entries (server TEXT NOT NULL COLLATE NOCASE, "
                          "owner TEXT NOT NULL COLLATE NOCASE, key TEXT NOT NULL, "
                          "value BLOB NOT NULL, PRIMARY KEY (server, owner, key))",
                          APPLICATION_ID, LF_STORE_VERSION);
    const lf_status_t status = execute(database, sql, error);
    free(sql);
    database->has_table = status == LF_OK;
    return status;
}

void lf_database_close(lf_database_t *database)
{
    sqlite3_close(database->sqlite);
    database->sqlite = NULL;
}

// ---- Requests

// Binds the request's server, owner, key and value, and appends each row's column to `rows`.
static lf_status_t run(const lf_database_t *database, const char *sql, lf_store_request_t *request,
                       lf_writer_t *rows)
{
    const bool lists = request->operation == LF_STORE_KEYS;
    const size_t max_bytes = lists ? LF_STORE_MAX_KEY_BYTES : LF_STORE_MAX_VALUE_BYTES;
    const char *const texts[] = {request->server, request->owner, request->key};
    sqlite3_stmt *statement;
    lf_status_t status = check(
        database, sqlite3_prepare_v2(database->sqlite, sql, -1, &statement, NULL), &request->error);
    if (status != LF_OK)
        return status;
    for (int i = 0; i < (int)LF_COUNT(texts); i++)
        sqlite3_bind_text(statement, i + 1, texts[i], -1, SQLITE_STATIC);
    if (sqlite3_bind_parameter_count(statement) == 4)
        sqlite3_bind_blob(statement, 4, request->value.bytes, (int)request->value.size,
                          SQLITE_STATIC);
    int code;
    for (size_t count = 1; (code = sqlite3_step(statement)) == SQLITE_ROW; count++) {
        const void *bytes = sqlite3_column_blob(statement, 0);
        const size_t size = (size_t)sqlite3_column_bytes(statement, 0);
        if (!size || size > max_bytes) {
            code = SQLITE_CORRUPT;
            break;
        }
        if (count > LF_STORE_MAX_LISTED_KEYS)
            break;
        lf_write_bytes(rows, bytes, size);
        if (lists)
            lf_write_u8(rows, 0);
    }
    status = code == SQLITE_ROW ? lf_fail(&request->error, LF_TOO_LARGE, "over %d keys begin so",
                                          LF_STORE_MAX_LISTED_KEYS)
                                : check(database, code, &request->error);
    sqlite3_finalize(statement);
    return status;
}

static bool are_equal(const lf_writer_t *a, const lf_writer_t *b)
{
    return a->size == b->size && (!a->size || memcmp(a->bytes, b->bytes, a->size) == 0);
}

static lf_status_t read_entries(const lf_database_t *database, lf_store_request_t *request)
{
    const char *sql = request->operation == LF_STORE_KEYS
                          ? "SELECT key FROM entries WHERE " ENTRY " >= ?3 AND "
                            "instr(key, ?3) = 1 ORDER BY key"
                          : "SELECT value FROM entries WHERE " ENTRY " = ?3";
    lf_writer_t rows = {0};
    const lf_status_t status = database->has_table ? run(database, sql, request, &rows) : LF_OK;
    request->is_outdated = !are_equal(&rows, &request->found);
    lf_writer_free(&request->found);
    request->found = rows;
    return status;
}

static lf_status_t write_entry(lf_database_t *database, lf_store_request_t *request)
{
    const bool replaces = request->operation == LF_STORE_REPLACE;
    const bool changes = request->operation == LF_STORE_CHANGE;
    lf_status_t status = database->has_table ? LF_OK : make_table(database, &request->error);
    if (status == LF_OK && (replaces || changes))
        status = read_entries(database, request);
    if (status == LF_OK && changes)
        status = request->change(request);
    if (status != LF_OK || (replaces && request->is_outdated) ||
        (changes && are_equal(&request->value, &request->found)))
        return status;
    return run(database,
               request->value.size ? "REPLACE INTO entries VALUES (?1, ?2, ?3, ?4)"
                                   : "DELETE FROM entries WHERE " ENTRY " = ?3",
               request, &request->found);
}

void lf_database_answer(lf_database_t *database, lf_store_request_t *request)
{
    lf_error_t *error = &request->error;
    const bool writes = request->operation != LF_STORE_GET && request->operation != LF_STORE_KEYS;
    lf_status_t status = database->sqlite ? LF_OK : open_database(database, writes, error);
    if (database->sqlite) {
        status = execute(database, writes ? "BEGIN IMMEDIATE" : "BEGIN", error);
        if (status == LF_OK)
            status = check_format(database, error);
        if (status == LF_OK)
            status = writes ? write_entry(database, request) : read_entries(database, request);
        if (status == LF_OK)
            status = execute(database, "COMMIT", error);
        if (!sqlite3_get_autocommit(database->sqlite))
            execute(database, "ROLLBACK", NULL);
    }
    request->status = status;
    if (status != LF_OK && database->path) // The user may mend or replace the file.
        lf_database_close(database);
}
