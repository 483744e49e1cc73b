#include "demo/town/houses.h"

#include "demo/land/terrain.h"

// Short names, so that each house takes one row.
#define WHITE LF_MATERIAL_PLASTER_WHITE
#define CREAM LF_MATERIAL_PLASTER_CREAM
#define OCHRE LF_MATERIAL_PLASTER_OCHRE
#define ROSE LF_MATERIAL_PLASTER_ROSE
#define BLUE LF_MATERIAL_PLASTER_BLUE
#define BRICK LF_MATERIAL_BRICK
#define ASHLAR LF_MATERIAL_ASHLAR
#define RUBBLE LF_MATERIAL_RUBBLE
#define PLANKS LF_MATERIAL_PLANKS_DARK
#define THATCH LF_MATERIAL_THATCH
#define TILES LF_MATERIAL_TILES
#define SLATE LF_MATERIAL_SLATE
#define SHINGLE LF_MATERIAL_SHINGLES

enum {
    TOWN = LF_TERRAIN_TOWN,
    FAR = LF_TERRAIN_FAR_TOWN,

    CELLAR = LF_HOUSE_CELLAR,
    GABLE = LF_HOUSE_GABLE_FRONT,
    PORCH = LF_HOUSE_PORCH,
    OPEN = LF_HOUSE_OPEN_WINDOWS,

    // Styles.
    COTTAGE = LF_HOUSE_SHUTTERS,
    FARM = LF_HOUSE_FRAMED | LF_HOUSE_SHUTTERS,
    BURGHER = LF_HOUSE_FRAMED | LF_HOUSE_JETTY,
    MANOR = LF_HOUSE_SHUTTERS | LF_HOUSE_DORMERS,
    INN = BURGHER | MANOR | PORCH | OPEN | CELLAR | LF_HOUSE_INN,
    TOWER = LF_HOUSE_TOWER,
};

// clang-format off
const lf_house_t lf_houses[] = {
    // Name, town, x, y, heading; width, depth, storeys; lower walls, upper walls, roof; features.

    // South Street. The tour runs straight from the cooper's door to the head of his cellar stairs.
    {"cooper",    TOWN, 79.6f, -6,     90,  9,    7.4f, 2, RUBBLE, WHITE,  TILES,   BURGHER | CELLAR | OPEN},
    {"weaver",    TOWN, 79.4f, -17.5f, 90,  10,   7.2f, 2, OCHRE,  OCHRE,  SHINGLE, FARM | GABLE},
    {"chandler",  TOWN, 88.4f, -6.5f,  270, 9.4f, 7.4f, 2, BRICK,  CREAM,  SLATE,   BURGHER | GABLE},
    {"gatehouse", TOWN, 88.6f, -18,    270, 9,    7.2f, 1, RUBBLE, RUBBLE, THATCH,  COTTAGE},
    // The market square
    {"baker",     TOWN, 71,    5,      90,  8.8f, 9,    2, ROSE,   ROSE,   TILES,   COTTAGE | GABLE | CELLAR},
    {"draper",    TOWN, 71,    15.2f,  90,  8.8f, 9,    3, ASHLAR, WHITE,  SLATE,   BURGHER | GABLE},
    {"inn",       TOWN, 69.6f, 38.5f,  90,  16,   10,   2, RUBBLE, CREAM,  TILES,   INN},
    {"apothecary",TOWN, 97,    5,      270, 8.8f, 8,    2, BLUE,   BLUE,   SLATE,   MANOR},
    {"vintner",   TOWN, 97,    15.2f,  270, 8.8f, 9,    2, BRICK,  OCHRE,  TILES,   BURGHER | GABLE | CELLAR},
    {"goldsmith", TOWN, 97,    33.3f,  270, 8.8f, 9,    3, ASHLAR, ROSE,   SHINGLE, BURGHER | GABLE},
    {"scribe",    TOWN, 97.4f, 43.5f,  270, 8.8f, 8,    2, WHITE,  WHITE,  TILES,   FARM | MANOR},
    // The tower's yard
    {"tower",     TOWN, 84,    54,     180, 8.8f, 8.8f, 5, ASHLAR, ASHLAR, SLATE,   TOWER},
    {"mason",     TOWN, 70.5f, 54,     90,  10,   8,    2, RUBBLE, RUBBLE, SLATE,   COTTAGE | GABLE},
    {"fletcher",  TOWN, 69.6f, 66,     90,  9.4f, 7.4f, 1, CREAM,  CREAM,  THATCH,  FARM | PORCH},
    {"armourer",  TOWN, 97.5f, 54.5f,  270, 10,   9,    2, BRICK,  BRICK,  SLATE,   GABLE | CELLAR},
    {"tailor",    TOWN, 97.5f, 66,     270, 9,    7.4f, 2, RUBBLE, BLUE,   SHINGLE, BURGHER},
    {"guildhall", TOWN, 81,    77.5f,  180, 14,   10,   2, ASHLAR, OCHRE,  TILES,   BURGHER | MANOR | PORCH},
    // West Street
    {"cobbler",   TOWN, 54.5f, 18.6f,  0,   10,   7.4f, 2, RUBBLE, OCHRE,  SHINGLE, BURGHER},
    {"potter",    TOWN, 42,    18.2f,  0,   9,    8,    1, WHITE,  WHITE,  THATCH,  FARM | GABLE},
    {"shepherd",  TOWN, 30,    16.5f,  0,   10,   7.4f, 1, RUBBLE, PLANKS, THATCH,  COTTAGE | PORCH},
    {"ostler",    TOWN, 53,    29.6f,  180, 8.8f, 8,    2, RUBBLE, PLANKS, SHINGLE, GABLE},
    {"brewer",    TOWN, 41,    30,     180, 11,   9,    2, BRICK,  WHITE,  TILES,   FARM | MANOR | CELLAR},
    {"thatcher",  TOWN, 29,    31,     180, 9,    7.4f, 1, ROSE,   ROSE,   THATCH,  COTTAGE},
    // East Street
    {"joiner",    TOWN, 113.5f,18.6f,  0,   10,   8,    2, CREAM,  CREAM,  SHINGLE, FARM | GABLE},
    {"dyer",      TOWN, 126.5f,17.5f,  0,   11,   7.4f, 2, RUBBLE, BLUE,   TILES,   MANOR | PORCH},
    {"beekeeper", TOWN, 139,   17,     0,   9,    7.4f, 1, OCHRE,  OCHRE,  THATCH,  FARM},
    {"smith",     TOWN, 113.5f,29.6f,  180, 10,   8,    1, RUBBLE, RUBBLE, SLATE,   GABLE | PORCH},
    {"miller",    TOWN, 126,   30,     180, 10,   9,    2, BRICK,  WHITE,  THATCH,  BURGHER | CELLAR},
    {"carter",    TOWN, 138.5f,31,     180, 9,    8,    1, PLANKS, PLANKS, SHINGLE, COTTAGE | GABLE},
    // The far town
    {"far_inn",   FAR,  109,   126.5f, 180, 14,   9,    2, ASHLAR, WHITE,  SHINGLE, INN},
    {"reeve",     FAR,  107.5f,114,    0,   10,   8,    2, RUBBLE, OCHRE,  SLATE,   BURGHER | GABLE},
    {"drover",    FAR,  84,    113.5f, 0,   10,   7.4f, 1, WHITE,  WHITE,  THATCH,  FARM | PORCH},
    {"hunter",    FAR,  84.5f, 126,    180, 9,    8,    1, PLANKS, PLANKS, SHINGLE, COTTAGE | GABLE},
    {"herbalist", FAR,  128,   113.5f, 0,   9,    7.4f, 1, RUBBLE, RUBBLE, THATCH,  COTTAGE | CELLAR},
    {"tanner",    FAR,  90,    151,    90,  9.4f, 7.4f, 2, ROSE,   ROSE,   THATCH,  FARM},
};
// clang-format on

const size_t lf_house_count = LF_COUNT(lf_houses);
