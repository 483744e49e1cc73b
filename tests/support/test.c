#include "support/test.h"

#include <string.h>

void lf_check_near(double got, double want, double tolerance, const char *file, int line)
{
    if (fabs(got - want) <= tolerance)
        return;
    print_error("got %.9g, want %.9g within %g\n", got, want, tolerance);
    _fail(file, line);
}

void lf_check_vec3(lf_vec3_t got, lf_vec3_t want, double tolerance, const char *file, int line)
{
    if (lf_vec3_length(lf_vec3_sub(got, want)) <= tolerance)
        return;
    print_error("got [%.9g %.9g %.9g], want [%.9g %.9g %.9g] within %g\n", got.x, got.y, got.z,
                want.x, want.y, want.z, tolerance);
    _fail(file, line);
}

void lf_check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(nothing)");
    _fail(file, line);
}
