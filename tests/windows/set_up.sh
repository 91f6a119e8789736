#!/bin/sh
# set_up.sh ZIP FOLDER: makes FOLDER/prefix for Wine unless it is there, and unpacks the zip as C:\Жизнь 生命 in it.
set -eu
mkdir -p "$2"
cd "$2"
if [ ! -e prefix/ready ]; then
    rm -rf prefix
    # Without these two DLLs, Wine does not offer to install Mono and Gecko.
    export HOME="$2" WINEPREFIX="$2/prefix" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    env -u DISPLAY -u WAYLAND_DISPLAY wine wineboot --init
    wineserver --wait
    touch prefix/ready
fi
rm -rf chromalife-* 'prefix/drive_c/Жизнь 生命'
cmake -E tar xf "$1"
mv chromalife-* 'prefix/drive_c/Жизнь 生命'
