#include "excused.h"

// "Measured" is the number of uses in 1,000 seeds, averaged over 8,000. The
// limit on average is about half as much again, and that for one run well above the most seen.
const lf_excuse_t lf_lab_excuses[LF_EXCUSES] = {
    // The stories put players and items in walls. Physics must have been asked for exactly the
    // server's position. Measured: 90.
    [LF_EXCUSED_NO_ROOM] = {"an object has no room where the server has it", 24, 0.14},

    // Mostly doors, which the stories hang on top of players. The object must still be where it
    // was placed, or as near as any creature that wanders. Measured: 800.
    [LF_EXCUSED_SLID] = {"an object was slid clear of something", 40, 1.2},

    // Dead reckoning ends against bodies that the server's own passes through. Measured: 190
    // and 60.
    [LF_EXCUSED_PLAYER_ASIDE] = {"another player stands aside", 12, 0.28},
    [LF_EXCUSED_CREATURE_ASIDE] = {"a creature stands aside", 18, 0.12},

    // A client keeps an object if it cannot tell whether the server has forgotten it. Measured:
    // under 1.
    [LF_EXCUSED_FORGOTTEN_ASIDE] = {"an object that the server forgot stands aside", 4, 0.002},

    // No stop can be reported from portal space, and the teleport has ended the movement.
    // Measured: 10.
    [LF_EXCUSED_USE_IN_PORTAL] = {"a use overtakes a stop, in portal space", 6, 0.016},

    // The dead report no movement, and the server lets them use nothing. Measured: 1.
    [LF_EXCUSED_USE_WHILE_DEAD] = {"a use overtakes a stop, after a death", 4, 0.003},

    // The session lags, and is sending a use from before the stop. Measured: 1.
    [LF_EXCUSED_USE_BEFORE_STOP] = {"a use was asked for before the stop", 6, 0.003},

    // The emptying of an offer has overtaken an item's create, which looks just like the start of a
    // new offer. The item must go with the trade. Measured: under 1.
    [LF_EXCUSED_LATE_OFFER] = {"an item that is no longer offered stays known", 4, 0.002},

    // A trade that is opened with a player who is logging off is never closed, and that player may
    // come back and begin another. Measured: under 1.
    [LF_EXCUSED_JILTED] = {"a partner trades with another", 4, 0.002},

    // Only on a link that loses or repeats: a repeated login request ends the handshake.
    // Measured: 1.
    [LF_EXCUSED_LOGIN_LOST] = {"a login is defeated by the link", 3, 0.003},

    // Only soon after the client has left. A story tries again at once, and again. Measured: 380.
    [LF_EXCUSED_LOGIN_BUSY] = {"a login finds its account still in use", 40, 0.56},

    // It logged off or went to the character list after a teleport to such a cell. The files must
    // really lack it. Measured: 80.
    [LF_EXCUSED_BARRED] = {"a character is saved in a cell that is absent", 3, 0.12},

    // By the game's rules, only another teleport ends these two. Measured: 200 and 14.
    [LF_EXCUSED_RESCUE_REFUSED] = {"a player is rescued from a refused place", 6, 0.3},
    [LF_EXCUSED_RESCUE_FALLING] = {"a player is rescued for want of ground", 4, 0.022},

    // Each rescue costs a round, and in a round every other player turns. Measured: 360 and 350.
    [LF_EXCUSED_TURN] = {"a player turns, so that others see where it is", 40, 0.54},
    [LF_EXCUSED_SLOW] = {"the calm takes another round", 16, 0.52},
};
