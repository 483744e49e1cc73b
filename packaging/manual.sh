#!/usr/bin/env bash
# manual.sh PROGRAM SUMMARY: prints a manual page made from the program's own help, and from that
# of each of its commands, so that the two cannot disagree.
set -euo pipefail
program=$1
name=$(basename "$program")

as_roff() {
    echo ".nf"
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/^[.']/\\\\\\&&/"
    echo ".fi"
}

echo ".TH ${name^^} 6 \"\" \"$("$program" --version)\""
printf '.SH NAME\n%s \\- %s\n' "$name" "$2"
echo ".SH DESCRIPTION"
"$program" --help | as_roff
for command in $("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    echo ".SH ${command^^}"
    "$program" "$command" --help | as_roff
done
cat <<'END'
.SH EXIT STATUS
0 on success, 1 on a failure at run time or an error in a script, 2 on wrong usage.
.SH ENVIRONMENT
.TP
.B LANDFALL_PASSWORD
The account's password.
.TP
.B XDG_CACHE_HOME
The demo world is generated into landfall/ there, or else in ~/.cache.
.SH SEE ALSO
The whole manual, and example bots, are in /usr/share/doc/landfall.
END
