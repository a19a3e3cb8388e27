#!/bin/sh
# On a Mac, double-click this file to start politik.

stay_open() {
    printf '%s\n' "$@" "Press Return to close."
    read -r _
    exit 1
}

usable() {
    # Without Apple's developer tools, this python3 only offers to install them.
    if [ "$(command -v "$1")" = /usr/bin/python3 ] && command -v xcode-select >/dev/null; then
        xcode-select -p >/dev/null 2>&1 || return 1
    fi
    "$1" -c 'import sys; sys.exit(sys.hexversion < 0x03080000)' >/dev/null 2>&1
}

case $0 in */*) start="${0%/*}/start.py" ;; *) start=start.py ;; esac
[ -f "$start" ] || stay_open "This file needs the rest of politik's folder beside it."

echo "Looking for Python..."
# Ctrl-C is for the server, which then stops in good order.
trap : INT
for python in python3 /Library/Frameworks/Python.framework/Versions/Current/bin/python3 python; do
    if usable "$python"; then
        "$python" "$start" app "$@" || stay_open "" "politik has stopped. The lines above say why."
        exit 0
    fi
done
stay_open "politik needs Python, which is free, and this computer does not have it yet." \
    "Install it from https://www.python.org/downloads/ and double-click this file again."
