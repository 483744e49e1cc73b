#!/usr/bin/env bash
# manual.sh PROGRAM SUMMARY: prints a manual page made from the program's own help, and from that
# of each of its commands, so that the two cannot disagree.
set -euo pipefail
program=$1
name=$(basename "$program")

# as_roff MACRO: turns help into roff, with MACRO for its headings.
as_roff() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" | awk -v heading="$1" '
        function fill(on) {
            if (on == unfilled)
                print on ? ".fi" : ".nf"
            unfilled = !on
        }
        NR == 1 {
            sub(/^usage: /, "")
            print heading " SYNOPSIS\n\\fB" $0 "\\fR\n" heading " DESCRIPTION"
            next
        }
        /^$/ { if (NR > 2) gap = 1; next }
        /^[A-Z][a-z ]*:$/ { fill(1); sub(/:$/, ""); print heading " " toupper($0); gap = 0; next }
        match($0, /^  \\-\\-[^ ]+( [^ ]+)? /) {
            print ".TP\n\\fB" substr($0, 3, RLENGTH - 3) "\\fR"
            $0 = substr($0, RLENGTH + 1)
            sub(/^ +/, "")
        }
        { if (gap) print ".PP"; gap = 0; fill($0 !~ /^  /); print "\\&" $0 }
        END { fill(1) }'
}

echo ".TH ${name^^} 1 \"\" \"$("$program" --version)\""
printf '.SH NAME\n%s \\- %s\n' "$name" "$2"
"$program" --help | as_roff .SH
for command in $("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    echo ".SH ${command^^}"
    "$program" "$command" --help | as_roff .SS
done
cat <<'END'
.SH EXIT STATUS
0 on success; 1 on a failure at run time, an error in a script, a failed test or a threshold that
does not hold; 2 on wrong usage.
From landfall\-headless call, 3 if no answer came.
.SH ENVIRONMENT
.TP
.B LANDFALL_PASSWORD
The account's password.
.TP
.B XDG_CACHE_HOME
The demo world is generated into landfall/ there, or else in ~/.cache.
.TP
.BR XDG_CONFIG_HOME ", " XDG_STATE_HOME ", " XDG_DATA_HOME
The window keeps its settings, its layout and screenshots in landfall/ there.
What scripts store is in landfall/store.sqlite under the last, or else under ~/.local/share.
.TP
.B XDG_CONFIG_HOME
The window keeps its settings and its saved servers in landfall/ there, or else in ~/.config.
A password is kept only on request, and only in the desktop's keyring.
.TP
.B NO_COLOR
If it is set, warnings and errors have no colour.
.SH SEE ALSO
The whole manual, and example bots, are in share/doc/landfall under the prefix, which for a package
is /usr. Definitions for the Lua language server are in share/landfall/lua.
END
