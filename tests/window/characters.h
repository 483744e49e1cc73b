// Gives an account several characters, which Landfall itself never does.
#pragma once

// `address` is that of lf_serve(), and `names` ends with NULL.
void lf_create_characters(const char *address, const char *account, const char *password,
                          const char *const *names);
