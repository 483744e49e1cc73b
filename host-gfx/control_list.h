// Every control: its constant, its name in the settings file, its group, what it does, its usual
// keys, which are the retail client's where that has the control, and how it acts (controls.c).
#pragma once

// clang-format off
#define LF_CONTROLS(X) \
    X(FORWARD,           "forward",           MOVING,    "Run forward",                     "W, Up",                       MOTION(FORWARD)) \
    X(BACK,              "back",              MOVING,    "Go back",                         "X, Down",                     MOTION(BACKWARD)) \
    X(TURN_LEFT,         "turn_left",         MOVING,    "Turn left",                       "A, Left",                     MOTION(TURN_LEFT)) \
    X(TURN_RIGHT,        "turn_right",        MOVING,    "Turn right",                      "D, Right",                    MOTION(TURN_RIGHT)) \
    X(STEP_LEFT,         "step_left",         MOVING,    "Step left",                       "Z",                           MOTION(STEP_LEFT)) \
    X(STEP_RIGHT,        "step_right",        MOVING,    "Step right",                      "C",                           MOTION(STEP_RIGHT)) \
    X(SIDESTEP,          "sidestep",          MOVING,    "Hold to step, not turn",          "Left Alt, Right Alt",         HELD) \
    X(STEER,             "steer",             MOVING,    "Hold to turn by the mouse",       "Mouse Middle",                HELD) \
    X(WALK,              "walk",              MOVING,    "Hold to walk",                    "Left Shift",                  MOTION(WALK)) \
    X(AUTO_RUN,          "auto_run",          MOVING,    "Keep running",                    "Q",                           MOTION(AUTO_RUN)) \
    X(STOP,              "stop",              MOVING,    "Stop",                            "S",                           MOTION(STOP)) \
    X(JUMP,              "jump",              MOVING,    "Hold, and let go to jump",        "Space",                       MOTION(JUMP)) \
    X(STAND,             "stand",             POSES,     "Stand",                           "Y",                           MOTION(STAND)) \
    X(SIT,               "sit",               POSES,     "Sit",                             "G",                           MOTION(SIT)) \
    X(CROUCH,            "crouch",            POSES,     "Crouch",                          "H",                           MOTION(CROUCH)) \
    X(LIE,               "lie",               POSES,     "Lie down",                        "B",                           MOTION(LIE)) \
    X(CRY,               "cry",               POSES,     "Cry",                             "U",                           POSE("cry")) \
    X(LAUGH,             "laugh",             POSES,     "Laugh",                           "I",                           POSE("laugh")) \
    X(CHEER,             "cheer",             POSES,     "Cheer",                           "O",                           POSE("cheer")) \
    X(WAVE,              "wave",              POSES,     "Wave",                            "J",                           POSE("wave")) \
    X(POINT,             "point",             POSES,     "Point",                           "K",                           POSE("point")) \
    X(SELECT,            "select",            OBJECTS,   "Select; twice to use",            "Mouse Left",                  OWN) \
    X(USE,               "use",               OBJECTS,   "Use",                             "R",                           OWN) \
    X(EXAMINE,           "examine",           OBJECTS,   "Examine",                         "E",                           OWN) \
    X(PICK_UP,           "pick_up",           OBJECTS,   "Pick up",                         "F",                           OWN) \
    X(SPLIT,             "split",             OBJECTS,   "Split a stack",                   "T",                           OWN) \
    X(DISMISS,           "dismiss",           OBJECTS,   "Shut a panel, or deselect",       "Escape",                      OWN) \
    X(LAST_SELECTION,    "last_selection",    OBJECTS,   "The selection before",            "P",                           OWN) \
    X(LAST_ATTACKER,     "last_attacker",     OBJECTS,   "The last attacker",               "Home",                        OWN) \
    X(NEAREST_MONSTER,   "nearest_monster",   TARGETS,   "Nearest monster",                 "Apostrophe",                  TARGET(MONSTER, NEAREST)) \
    X(PREVIOUS_MONSTER,  "previous_monster",  TARGETS,   "Previous monster",                "L",                           TARGET(MONSTER, PREVIOUS)) \
    X(NEXT_MONSTER,      "next_monster",      TARGETS,   "Next monster",                    "Semicolon",                   TARGET(MONSTER, NEXT)) \
    X(NEAREST_PLAYER,    "nearest_player",    TARGETS,   "Nearest player",                  "/",                           TARGET(PLAYER, NEAREST)) \
    X(PREVIOUS_PLAYER,   "previous_player",   TARGETS,   "Previous player",                 "Comma",                       TARGET(PLAYER, PREVIOUS)) \
    X(NEXT_PLAYER,       "next_player",       TARGETS,   "Next player",                     "Period",                      TARGET(PLAYER, NEXT)) \
    X(NEAREST_ITEM,      "nearest_item",      TARGETS,   "Nearest item",                    "Backslash",                   TARGET(ITEM, NEAREST)) \
    X(PREVIOUS_ITEM,     "previous_item",     TARGETS,   "Previous item",                   "[",                           TARGET(ITEM, PREVIOUS)) \
    X(NEXT_ITEM,         "next_item",         TARGETS,   "Next item",                       "]",                           TARGET(ITEM, NEXT)) \
    X(NEAREST_RADAR,     "nearest_radar",     TARGETS,   "Nearest on the radar",            "Backspace",                   TARGET(RADAR, NEAREST)) \
    X(PREVIOUS_RADAR,    "previous_radar",    TARGETS,   "Previous on the radar",           "-",                           TARGET(RADAR, PREVIOUS)) \
    X(NEXT_RADAR,        "next_radar",        TARGETS,   "Next on the radar",               "=",                           TARGET(RADAR, NEXT)) \
    X(PREVIOUS_FELLOW,   "previous_fellow",   TARGETS,   "Previous fellow",                 "N",                           TARGET(FELLOW, PREVIOUS)) \
    X(NEXT_FELLOW,       "next_fellow",       TARGETS,   "Next fellow",                     "M",                           TARGET(FELLOW, NEXT)) \
    X(COMBAT,            "combat",            COMBAT,    "Peace or combat",                 "Grave",                       OWN) \
    X(LESS_POWER,        "less_power",        COMBAT,    "Less power",                      "Insert",                      OWN, IN(WEAPON)) \
    X(MORE_POWER,        "more_power",        COMBAT,    "More power",                      "Page Up",                     OWN, IN(WEAPON)) \
    X(ATTACK_LOW,        "attack_low",        COMBAT,    "Attack low",                      "Delete",                      OWN, IN(WEAPON)) \
    X(ATTACK_MIDDLE,     "attack_middle",     COMBAT,    "Attack middle",                   "End",                         OWN, IN(WEAPON)) \
    X(ATTACK_HIGH,       "attack_high",       COMBAT,    "Attack high",                     "Page Down",                   OWN, IN(WEAPON)) \
    X(CAST,              "cast",              MAGIC,     "Cast the spell",                  "End",                         OWN, IN(MAGIC)) \
    X(PREVIOUS_TAB,      "previous_tab",      MAGIC,     "Previous tab",                    "Insert",                      OWN, IN(MAGIC)) \
    X(NEXT_TAB,          "next_tab",          MAGIC,     "Next tab",                        "Page Up",                     OWN, IN(MAGIC)) \
    X(PREVIOUS_SPELL,    "previous_spell",    MAGIC,     "Previous spell",                  "Delete",                      OWN, IN(MAGIC)) \
    X(NEXT_SPELL,        "next_spell",        MAGIC,     "Next spell",                      "Page Down",                   OWN, IN(MAGIC)) \
    X(FIRST_SPELL,       "first_spell",       MAGIC,     "First spell",                     "Ctrl+Delete",                 OWN, IN(MAGIC)) \
    X(LAST_SPELL,        "last_spell",        MAGIC,     "Last spell",                      "Ctrl+Page Down",              OWN, IN(MAGIC)) \
    X(SPELL_1,           "spell_1",           MAGIC,     "Cast spell 1",                    "1",                           SLOT(SPELL, 1), IN(MAGIC)) \
    X(SPELL_2,           "spell_2",           MAGIC,     "Cast spell 2",                    "2",                           SLOT(SPELL, 2), IN(MAGIC)) \
    X(SPELL_3,           "spell_3",           MAGIC,     "Cast spell 3",                    "3",                           SLOT(SPELL, 3), IN(MAGIC)) \
    X(SPELL_4,           "spell_4",           MAGIC,     "Cast spell 4",                    "4",                           SLOT(SPELL, 4), IN(MAGIC)) \
    X(SPELL_5,           "spell_5",           MAGIC,     "Cast spell 5",                    "5",                           SLOT(SPELL, 5), IN(MAGIC)) \
    X(SPELL_6,           "spell_6",           MAGIC,     "Cast spell 6",                    "6",                           SLOT(SPELL, 6), IN(MAGIC)) \
    X(SPELL_7,           "spell_7",           MAGIC,     "Cast spell 7",                    "7",                           SLOT(SPELL, 7), IN(MAGIC)) \
    X(SPELL_8,           "spell_8",           MAGIC,     "Cast spell 8",                    "8",                           SLOT(SPELL, 8), IN(MAGIC)) \
    X(SPELL_9,           "spell_9",           MAGIC,     "Cast spell 9",                    "9",                           SLOT(SPELL, 9), IN(MAGIC)) \
    X(MAKE_SHORTCUT,     "make_shortcut",     SHORTCUTS, "Make one of the selection",       "0",                           OWN) \
    X(SHORTCUT_1,        "shortcut_1",        SHORTCUTS, "Shortcut 1",                      "1, Ctrl+1",                   SLOT(SHORTCUT, 1)) \
    X(SHORTCUT_2,        "shortcut_2",        SHORTCUTS, "Shortcut 2",                      "2, Ctrl+2",                   SLOT(SHORTCUT, 2)) \
    X(SHORTCUT_3,        "shortcut_3",        SHORTCUTS, "Shortcut 3",                      "3, Ctrl+3",                   SLOT(SHORTCUT, 3)) \
    X(SHORTCUT_4,        "shortcut_4",        SHORTCUTS, "Shortcut 4",                      "4, Ctrl+4",                   SLOT(SHORTCUT, 4)) \
    X(SHORTCUT_5,        "shortcut_5",        SHORTCUTS, "Shortcut 5",                      "5, Ctrl+5",                   SLOT(SHORTCUT, 5)) \
    X(SHORTCUT_6,        "shortcut_6",        SHORTCUTS, "Shortcut 6",                      "6, Ctrl+6",                   SLOT(SHORTCUT, 6)) \
    X(SHORTCUT_7,        "shortcut_7",        SHORTCUTS, "Shortcut 7",                      "7, Ctrl+7",                   SLOT(SHORTCUT, 7)) \
    X(SHORTCUT_8,        "shortcut_8",        SHORTCUTS, "Shortcut 8",                      "8, Ctrl+8",                   SLOT(SHORTCUT, 8)) \
    X(SHORTCUT_9,        "shortcut_9",        SHORTCUTS, "Shortcut 9",                      "9, Ctrl+9",                   SLOT(SHORTCUT, 9)) \
    X(CHAT,              "chat",              CHAT,      "Chat",                            "Enter, Tab",                  OWN) \
    X(COMMAND,           "command",           CHAT,      "Begin a /command",                "Keypad /, Ctrl+/",            OWN) \
    X(SCROLL_UP,         "scroll_up",         CHAT,      "Scroll back",                     "Page Up, Shift+Page Up",      OWN) \
    X(SCROLL_DOWN,       "scroll_down",       CHAT,      "Scroll on",                       "Page Down, Shift+Page Down",  OWN) \
    X(HELP,              "help",              PANELS,    "This help",                       "F1",                          PANEL("help")) \
    X(ALLEGIANCE,        "allegiance",        PANELS,    "Allegiance",                      "F3",                          PANEL("allegiance")) \
    X(FELLOWSHIP,        "fellowship",        PANELS,    "Fellowship",                      "F4",                          PANEL("fellowship")) \
    X(SPELL_BOOK,        "spell_book",        PANELS,    "Spell book",                      "F5",                          PANEL("spellbook")) \
    X(COMPONENTS,        "components",        PANELS,    "Components",                      "F6",                          PANEL("spellbook")) \
    X(ATTRIBUTES,        "attributes",        PANELS,    "Attributes",                      "F8",                          PANEL("character")) \
    X(SKILLS,            "skills",            PANELS,    "Skills",                          "F9",                          PANEL("character")) \
    X(MAP,               "map",               PANELS,    "Map",                             "F10",                         PANEL("map")) \
    X(OPTIONS,           "options",           PANELS,    "Options",                         "F11",                         PANEL("options")) \
    X(INVENTORY,         "inventory",         PANELS,    "Packs and equipment",             "F12",                         PANEL("packs")) \
    X(LOOK,              "look",              CAMERA,    "Hold to swing; click to examine", "Mouse Right",                 HELD) \
    X(CAMERA_LEFT,       "camera_left",       CAMERA,    "Swing left",                      "Keypad 4",                    HELD) \
    X(CAMERA_RIGHT,      "camera_right",      CAMERA,    "Swing right",                     "Keypad 6",                    HELD) \
    X(CAMERA_UP,         "camera_up",         CAMERA,    "Raise",                           "Keypad 8",                    HELD) \
    X(CAMERA_DOWN,       "camera_down",       CAMERA,    "Lower",                           "Keypad 2",                    HELD) \
    X(CAMERA_NEARER,     "camera_nearer",     CAMERA,    "Nearer",                          "Keypad -",                    HELD, .former = "Keypad +") \
    X(CAMERA_AWAY,       "camera_away",       CAMERA,    "Farther",                         "Keypad +",                    HELD, .former = "Keypad -") \
    X(ZOOM_IN,           "zoom_in",           CAMERA,    "A step nearer",                   "Wheel Up",                    OWN) \
    X(ZOOM_OUT,          "zoom_out",          CAMERA,    "A step farther",                  "Wheel Down",                  OWN) \
    X(CAMERA_RESET,      "camera_reset",      CAMERA,    "Reset",                           "Keypad 0",                    OWN) \
    X(FIRST_PERSON,      "first_person",      CAMERA,    "First person",                    "Keypad .",                    OWN) \
    X(LOOK_DOWN,         "look_down",         CAMERA,    "Look down",                       "Keypad 5",                    OWN) \
    X(FROM_ABOVE,        "from_above",        CAMERA,    "View from above",                 "Keypad Enter",                OWN) \
    X(OVERLAY,           "overlay",           WINDOW,    "Hide the overlay",                "F2",                          OWN) \
    X(NAMES,             "names",             WINDOW,    "Hide names",                      "Shift+F2",                    OWN) \
    X(WORKINGS,          "workings",          WINDOW,    "The pipeline at work",            "F7",                          OWN) \
    X(FULL_SCREEN,       "full_screen",       WINDOW,    "Full screen",                     "Alt+Enter",                   OWN) \
    X(SCREENSHOT,        "screenshot",        WINDOW,    "Screenshot",                      "Keypad *",                    OWN) \
    X(CONTROLS,          "controls",          WINDOW,    "Take a bot's controls",           "Ctrl+T",                      OWN) \
    X(LOG_OUT,           "log_out",           WINDOW,    "Log off",                         "Shift+Escape",                OWN)
// clang-format on
