// The scale suite: whether time and memory grow faster than the job. It writes DAT files of the
// retail game's size, and large captures, into a temporary folder. Another process reads them.
#include <math.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/file.h"
#include "base/json.h"
#include "base/reader.h"
#include "base/resources.h"
#include "bench/bench.h"
#include "bench/child.h"
#include "demo/container.h"
#include "demo/indoors/sites.h"
#include "demo/world.h"

#define MEADOW "0xC85A0001 96 96 12"
#define ONE_VISIT LF_SOURCE_DIR "/tests/data/wire/clean.pcap"
#define ROOM_METRES 4.0f

enum {
    RETAIL_CELL_RECORDS = 805348,
    CELL_RECORD_BYTES = 200,
    RETAIL_PORTAL_MEGABYTES = 884,
    QUICK_SHARE = 20,
    FIRST_FILLER_WAVE = 0x0A100000,
    FIRST_FILLER_LANDBLOCK = 0x1000,
    FILLER_CELLS_A_LANDBLOCK = 100,
    ROOMS_A_ROW = 50,

    PCAP_HEADER_BYTES = 24,
    UDP_PORTS_OFFSET = 34, // behind the Ethernet and IP headers
    CLIENT_PORT = 50000,
    SECONDS_BETWEEN_VISITS = 60,
    LINES_BETWEEN_SAMPLES = 4096,
};

static const char doors_script[] = {
#include "scale.lua.inc"
};

static double children_cpu_ms(void)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return 1e3 * (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
}

// ---- Worlds

// Records that no visit reads, but that the directories must be searched among.
static void add_filler(lf_builder_t *builder, uint32_t share)
{
    for (uint32_t i = 0; i < RETAIL_PORTAL_MEGABYTES * 16 / share; i++)
        lf_write_zeros(lf_builder_portal(builder, FIRST_FILLER_WAVE + i), 64 * 1024);
    for (uint32_t i = 0; i < RETAIL_CELL_RECORDS / share; i++) {
        const uint32_t cell =
            lf_cell_id((uint16_t)(FIRST_FILLER_LANDBLOCK + i / FILLER_CELLS_A_LANDBLOCK),
                       (uint16_t)(LF_FIRST_INDOOR_CELL + i % FILLER_CELLS_A_LANDBLOCK));
        lf_write_zeros(lf_builder_cell(builder, cell), CELL_RECORD_BYTES);
    }
}

// One corridor that winds to and fro: rows of rooms, each joined to the next by its last.
static void add_maze(lf_builder_t *builder, uint32_t first_cell, int rooms)
{
    lf_sites_t sites = {.builder = builder};
    lf_interior_t maze = {.first_cell = first_cell, .frame = LF_FRAME_IDENTITY};
    for (int i = 0; i < rooms; i++) {
        const int row = i / ROOMS_A_ROW;
        const bool joins = i % ROOMS_A_ROW == ROOMS_A_ROW - 1;
        const int column = joins ? row % 2 * (ROOMS_A_ROW - 2) : i % ROOMS_A_ROW;
        const lf_vec3_t low =
            lf_vec3_scale(lf_vec3((float)column, (float)(-2 * row - joins - 1), 0), ROOM_METRES);
        const lf_vec3_t high = lf_vec3_add(low, lf_vec3(ROOM_METRES, ROOM_METRES, ROOM_METRES));
        LF_ARRAY_PUSH(&maze.rooms, (lf_room_t){.low = low, .high = high});
    }
    lf_sites_add_dungeon(&sites, &maze);
    lf_sites_finish(&sites);
    lf_interior_free(&maze);
}

static lf_status_t write_world(const char *folder, uint32_t share, lf_error_t *error)
{
    lf_builder_t builder = {0};
    add_maze(&builder, 0x01000100, 500);
    add_maze(&builder, 0x02000100, 5000);
    lf_demo_build(&builder);
    add_filler(&builder, share);
    const lf_status_t status = lf_builder_save(&builder, folder, error);
    lf_builder_free(&builder);
    return status;
}

static void remove_world(const char *folder)
{
    const lf_container_kind_t *const kinds[] = {&lf_container_portal, &lf_container_cell};
    for (size_t i = 0; i < LF_COUNT(kinds); i++) {
        char *path = lf_format("%s/%s", folder, kinds[i]->file_name);
        unlink(path);
        free(path);
    }
}

typedef struct visit {
    const char *name, *start, *doors;
} visit_t;

static lf_status_t measure_visit(const lf_bench_t *bench, const char *folder, const visit_t *visit,
                                 lf_error_t *error)
{
    const double cpu_before_ms = children_cpu_ms();
    lf_child_t host = {0};
    const lf_status_t status = lf_child_start_headless(
        &host, error, "run", "--quiet", "--sim", "1", "--dat", folder, "--start", visit->start,
        "--script", "/dev/stdin", "--report", "/dev/stdout", "--", visit->doors);
    if (status != LF_OK)
        return status;
    fputs(doors_script, host.input);
    lf_child_end_input(&host);
    json_t *report = json_loadf(host.output, 0, NULL);
    const bool succeeded = lf_child_wait(&host);

    double memory_mb = 0;
    size_t index;
    const json_t *point;
    json_array_foreach (json_object_get(report, "timeline"), index, point)
        memory_mb = fmax(memory_mb, json_number_value(json_object_get(point, "memory_mb")));
    json_decref(report);
    if (!succeeded)
        return lf_fail(error, LF_SYSTEM, "the visit '%s' failed", visit->name);
    lf_bench_report_part(bench, visit->name, "cpu", children_cpu_ms() - cpu_before_ms, "ms");
    lf_bench_report_part(bench, visit->name, "memory", memory_mb, "MB");
    return LF_OK;
}

static lf_status_t measure_worlds(const lf_bench_t *bench, const char *folder, lf_error_t *error)
{
    static const visit_t visits[] = {
        {"retail_sized_files", MEADOW, "0"},      {"cells_500", "0x01000100 2 -2 0", "0"},
        {"cells_5000", "0x02000100 2 -2 0", "0"}, {"objects_1000", MEADOW, "1000"},
        {"objects_10000", MEADOW, "10000"},
    };
    lf_status_t status = write_world(folder, bench->quick ? QUICK_SHARE : 1, error);
    for (size_t i = 0; i < LF_COUNT(visits) && status == LF_OK; i++)
        status = measure_visit(bench, folder, &visits[i], error);
    remove_world(folder);
    return status;
}

// ---- Captures

// Each visit is later than the last, and from another port, or it would pass for a duplicate.
static void write_visit(FILE *file, lf_reader_t frames, uint32_t number)
{
    struct {
        uint32_t seconds, fraction, size, original_size;
    } head;
    for (const uint8_t *stored; (stored = lf_read_bytes(&frames, sizeof head));) {
        memcpy(&head, stored, sizeof head);
        head.seconds += number * SECONDS_BETWEEN_VISITS;
        uint8_t *frame = lf_copy(lf_read_bytes(&frames, head.size), head.size);
        uint8_t *source = frame + UDP_PORTS_OFFSET, *destination = source + sizeof(uint16_t);
        (source[0] == CLIENT_PORT >> 8 ? source : destination)[1] = (uint8_t)number;
        fwrite(&head, sizeof head, 1, file);
        fwrite(frame, head.size, 1, file);
        free(frame);
    }
}

// A visit to a real server, over and over, so that it is all game traffic.
static lf_status_t write_capture(const char *path, long size, lf_error_t *error)
{
    lf_mapping_t visit;
    lf_status_t status = lf_mapping_open(ONE_VISIT, &visit, error);
    if (status != LF_OK)
        return status;
    lf_reader_t frames = lf_reader(visit.bytes, visit.size);
    FILE *file = fopen(path, "wbe");
    if (!file) {
        status = lf_file_refused(error, "write", path);
    } else {
        fwrite(lf_read_bytes(&frames, PCAP_HEADER_BYTES), PCAP_HEADER_BYTES, 1, file);
        for (uint32_t i = 0; ftell(file) < size && !ferror(file); i++)
            write_visit(file, frames, i);
        const bool failed = ferror(file);
        status = fclose(file) != 0 || failed ? lf_file_refused(error, "write", path) : LF_OK;
    }
    lf_mapping_close(&visit);
    return status;
}

static lf_status_t measure_decoding(const lf_bench_t *bench, const char *name, const char *path,
                                    lf_error_t *error)
{
    const double cpu_before_ms = children_cpu_ms();
    lf_child_t host = {0};
    const lf_status_t status = lf_child_start_headless(&host, error, "decode", "--json", path);
    if (status != LF_OK)
        return status;
    double memory_mb = 0;
    size_t lines = 0, capacity = 0;
    char *line = NULL;
    while (getline(&line, &capacity, host.output) > 0) {
        if (++lines % LINES_BETWEEN_SAMPLES == 0)
            memory_mb = fmax(memory_mb, lf_process_memory(host.pid).anonymous_mb);
    }
    free(line);
    if (!lf_child_wait(&host))
        return lf_fail(error, LF_SYSTEM, "decoding '%s' failed", name);
    lf_bench_report_part(bench, name, "messages", (double)lines, "messages");
    lf_bench_report_part(bench, name, "cpu", children_cpu_ms() - cpu_before_ms, "ms");
    lf_bench_report_part(bench, name, "memory", memory_mb, "MB");
    return LF_OK;
}

static lf_status_t measure_capture(const lf_bench_t *bench, const char *folder, long megabytes,
                                   lf_error_t *error)
{
    char *name = lf_format("capture_%ld_mb", megabytes);
    char *path = lf_format("%s/%s.pcap", folder, name);
    lf_status_t status = write_capture(path, megabytes * 1000 * 1000, error);
    if (status == LF_OK)
        status = measure_decoding(bench, name, path, error);
    unlink(path);
    free(path);
    free(name);
    return status;
}

lf_status_t lf_bench_scale(const lf_bench_t *bench, lf_error_t *error)
{
    static const long capture_megabytes[] = {100, 1000};
    const char *temporary = getenv("TMPDIR");
    char *folder = lf_format("%s/landfall-XXXXXX", temporary ? temporary : "/tmp");
    lf_status_t status = mkdtemp(folder) ? measure_worlds(bench, folder, error)
                                         : lf_file_refused(error, "make", folder);
    for (size_t i = 0; i < LF_COUNT(capture_megabytes) && status == LF_OK; i++)
        status = measure_capture(bench, folder,
                                 capture_megabytes[i] / (bench->quick ? QUICK_SHARE : 1), error);
    rmdir(folder);
    free(folder);
    return status;
}
