#!/bin/sh
# Adds Chromalife to the end of this user's list in xscreensaver, which has no folder that a package could add to.
set -eu
if [ $# -gt 0 ]; then
    echo "Adds Chromalife to the screensavers in ~/.xscreensaver. It takes no arguments."
    [ "$1" = --help ] || exit 2
    exit 0
fi

file=$HOME/.xscreensaver
touch "$file"
if grep -q '^[^#]*chromalife' "$file"; then
    echo "Chromalife is in $file already."
    exit 0
fi

# The list is one value, continued by backslashes, with \n between its entries. xscreensaver appends any of its own
# that are missing.
changed=$(awk '
    function add() { printf "\t\t\t\tchromalife --root \\n\n"; added = 1; inList = 0 }
    /^programs:/ && !added { inList = 1 }
    inList && !/\\$/ {
        if ($0 ~ /^[ \t]*$/) { if (!separated) print "\\n\\"; add(); print; next }
        print $0 (/(\\n|^programs:)[ \t]*$/ ? "" : " \\n") "\\"
        add()
        next
    }
    { print; separated = /(\\n|^programs:)[ \t]*\\$/ }
    END {
        if (!added && !inList) print "programs: \\"
        if (!added) add()
    }' "$file")
cp "$file" "$file.before-chromalife"
printf '%s\n' "$changed" >"$file"
echo "Added Chromalife to $file. Choose it in xscreensaver-settings."
