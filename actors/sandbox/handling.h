// Wielding, picking up, dropping and giving, with ACE's messages in ACE's order. Each request ends
// in its own event or in ItemRefused, and never in UseDone.
#pragma once

#include "sandbox/articles.h"

// GetAndWieldItem, PutItemInContainer, DropItem or GiveObjectRequest.
void lf_handling_begin(lf_avatar_t *avatar, const lf_msg_t *request);

void lf_handling_refuse(lf_avatar_t *avatar, uint32_t item, lf_weenie_error_t error);

// Food is eaten, which ends in UseDone. False if nothing has begun: nothing else has a use.
bool lf_handling_use(lf_avatar_t *avatar, lf_article_t *article);
