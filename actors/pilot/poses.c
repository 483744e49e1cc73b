#include "pilot/poses.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "base/macros.h"

// ACE passes on only the motions that the retail client had a word for. These are among them.
static const lf_pose_row_t poses[] = {
    {"akimbo", 0x430000F2, "stands with hands on hips."},
    {"at ease", 0x43000149, "stands at ease."},
    {"away,afk", 0x4300011B, "is away."},
    {"beckon,come here", 0x1300007A, "beckons."},
    {"be seeing you", 0x1300007B, "bids you farewell."},
    {"blow kiss,kiss", 0x1300007C, "blows a kiss."},
    {"bow", 0x430000EC, "bows deeply."},
    {"cheer,yay", 0x1300004C, "cheers!"},
    {"clap", 0x1300007E, "claps."},
    {"clapping", 0x430000ED, "applauds."},
    {"cringe,cower", 0x13000091, "cringes."},
    {"cross arms", 0x430000EE, "stands with crossed arms."},
    {"cry", 0x1300007F, "cries."},
    {"curtsey,curtsy", 0x4300011A, "curtseys."},
    {"dance", 0x43000144, "dances."},
    {"dance step", 0x13000151, "dances a step."},
    {"drink", 0x13000082, "mimes drinking."},
    {"eat", 0x13000081, "mimes eating."},
    {"have a seat", 0x43000148, "offers a seat."},
    {"hearty laugh,lol", 0x13000089, "laughs heartily."},
    {"kneel", 0x430000F7, "kneels."},
    {"knock", 0x1300014F, "knocks."},
    {"laugh,haha", 0x13000080, "laughs."},
    {"lean", 0x430000F6, "leans back."},
    {"meditate", 0x4300011C, "meditates."},
    {"mock,rofl", 0x130000CB, "points and laughs."},
    {"nod,yes", 0x13000083, "nods."},
    {"nudge left", 0x1300014A, "nudges to the left."},
    {"nudge right", 0x1300014B, "nudges to the right."},
    {"play dead", 0x43000145, "plays dead."},
    {"plead", 0x430000F8, "pleads."},
    {"point", 0x430000F0, "points."},
    {"point down", 0x1300014E, "points down."},
    {"point left", 0x1300014C, "points left."},
    {"point right", 0x1300014D, "points right."},
    {"pray", 0x430000EB, "prays."},
    {"read", 0x43000146, "reads."},
    {"salute", 0x430000F3, "salutes."},
    {"scan horizon,peer", 0x13000150, "scans the horizon."},
    {"scratch head", 0x1300008B, "looks puzzled."},
    {"shake fist", 0x13000079, "shakes a fist."},
    {"shake head,no", 0x13000085, "disagrees."},
    {"shiver", 0x13000094, "shivers."},
    {"shoo", 0x13000095, "shoos you away."},
    {"shrug", 0x13000086, "shrugs."},
    {"sit", 0x4300013D, "sits down."},
    {"sit back", 0x4300013F, "sits back."},
    {"sit cross legged", 0x4300013E, "sits cross-legged."},
    {"slouch", 0x430000FA, "slouches."},
    {"smack head,doh", 0x1300008C, "feels foolish."},
    {"snow angel", 0x43000118, "makes a snow angel."},
    {"spit", 0x13000097, "spits."},
    {"surrender", 0x430000FB, "surrenders."},
    {"talk to the hand", 0x43000142, "will hear no more."},
    {"tap foot", 0x430000F5, "taps a foot."},
    {"teapot", 0x130000CC, "mimes a teapot."},
    {"think", 0x43000147, "thinks."},
    {"warm hands", 0x13000119, "warms cold hands."},
    {"wave,hello,hi", 0x13000087, "waves."},
    {"wave high", 0x1300008E, "waves high."},
    {"wave low", 0x1300008F, "waves low."},
    {"waving", 0x430000F1, "keeps waving."},
    {"whoa,woah", 0x430000FC, "calls a halt."},
    {"winded", 0x430000FD, "is out of breath."},
    {"yawn,stretch", 0x13000090, "yawns."},
    {"ymca", 0x1200009B, "spells out a dance."},
};

static const char *skip_spaces(const char *text, const char *end)
{
    while (text < end && *text == ' ')
        text++;
    return text;
}

static bool are_alike(const char *a, const char *a_end, const char *b, const char *b_end)
{
    for (;; a++, b++) {
        a = skip_spaces(a, a_end);
        b = skip_spaces(b, b_end);
        if (a == a_end || b == b_end)
            return a == a_end && b == b_end;
        if (tolower((unsigned char)*a) != tolower((unsigned char)*b))
            return false;
    }
}

const lf_pose_row_t *lf_poses_find(const char *name, size_t length)
{
    for (size_t i = 0; i < LF_COUNT(poses); i++) {
        for (const char *each = poses[i].names; *each;) {
            const char *end = each + strcspn(each, ",");
            if (are_alike(each, end, name, name + length))
                return &poses[i];
            each = end + (*end == ',');
        }
    }
    return NULL;
}

const lf_pose_row_t *lf_poses_at(size_t index)
{
    return index < LF_COUNT(poses) ? &poses[index] : NULL;
}
