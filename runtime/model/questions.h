// The server's yes-or-no questions. It has at most one of each kind open.
#pragma once

#include "model/subject.h"

// The latest of its kind. It stays when it has been answered, or its time is up.
typedef struct lf_question {
    bool is_open;
    uint32_t kind, context; // as sent
    char *text;             // a whole question, also where the server sends only a name
    char *asker;            // only of a player's
    uint64_t asked_ns;
} lf_question_t;

// Zeroed, none has been asked.
typedef struct lf_questions {
    lf_question_t latest[LF_QUESTION_KINDS]; // [lf_question_kind_of()]
} lf_questions_t;

#define LF_QUESTION_SECONDS 30 // that ACE waits for an answer

extern const lf_subject_t lf_questions_subject;

// One that is not known counts as "other".
static inline lf_question_kind_t lf_question_kind_of(uint32_t sent)
{
    return sent && sent < LF_QUESTION_KINDS ? (lf_question_kind_t)sent : LF_QUESTION_OTHER;
}

// X(constant, its name in scripts)
// clang-format off
#define LF_QUESTION_NAMES(X) \
    X(OATH, "oath") X(SKILL, "skill") X(ATTRIBUTE, "attribute") X(FELLOWSHIP, "fellowship") \
    X(CRAFTING, "crafting") X(AUGMENTATION, "augmentation") X(OTHER, "other")
// clang-format on

const char *lf_question_kind_name(lf_question_kind_t kind);
