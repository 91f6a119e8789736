#!/usr/bin/env bash
# check.sh CHECK BUILD CMAKE: installs the build in a scratch folder and runs one of the check_ functions there.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
check=$1 build=$2 cmake=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
prefix="$scratch/a prefix"
share=$prefix/share
export PATH=$prefix/bin:$PATH HOME=$scratch LC_ALL=C.UTF-8
unset XSCREENSAVER_WINDOW DISPLAY WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME

fail() {
    echo "$*" >&2
    exit 1
}

need() {
    for tool in "$@"; do
        command -v "$tool" >/dev/null && continue
        [ -z "${CHROMALIFE_NO_SKIPS:-}" ] || fail "$tool is needed"
        exit 77
    done
}

# expect TEXT WORD...
expect() {
    local text=$1 word
    shift
    for word in "$@"; do grep -qwF -e "$word" <<<"$text" || fail "'$word' is not in: $text"; done
}

# What --help names is the measure of the manual page and the completions.
commands() {
    chromalife --help | sed -n '/^Commands:/,$ s/^  \([a-z]\+\) .*/\1/p'
}
flags_of() {
    chromalife ${1:+"$1"} --help | grep -E '^ +-' | grep -oE -e '--[a-z][a-z-]*' | sort -u
}

# check_completion OFFERS: that function prints what a shell offers after the words that it is given.
check_completion() {
    local offers=$1 command flags
    touch mine.rle
    mkdir shaders
    # shellcheck disable=SC2046 # Words are wanted.
    expect "$($offers '')" $(commands) acorn mine.rle
    for command in '' $(commands); do
        mapfile -t flags < <(flags_of "$command")
        expect "$($offers ${command:+"$command"} --)" "${flags[@]}" --help
    done
    expect "$($offers run '')" acorn mine.rle
    expect "$($offers run --mode '')" monochrome blend-wheel
    expect "$($offers run --rule '')" highlife
    expect "$($offers --edges '')" wrap dead infinite
    expect "$($offers verify --engine '')" auto compute fragment reference
    expect "$($offers render --look '')" plain
    expect "$($offers render -o '')" mine.rle
    expect "$($offers run --shaders '')" shaders
    expect "$($offers list '')" patterns monitors gpus
    if $offers run -- | grep -q -e --fullscreen; then fail "run is offered the window's options"; fi
}

check_Program() {
    expect "$(chromalife run acorn -g 5206 --engine reference)" 633
    chromalife render glider --look plain --resolution 64x64 -o glider.png
    expect "$(chromalife run glider.png)" '5 cells'
    local pictures
    mapfile -t pictures < <(grep -oh '](\(\.\./patterns\|images\)/[^)#]*' "$share"/doc/chromalife/docs/*.md | cut -c3-)
    expect "${pictures[*]}" ../patterns/presets/coral.jpg images/horizon.jpg
    (cd "$share/doc/chromalife/docs" && ls "${pictures[@]}" >/dev/null) || fail "the manual lacks pictures"
    expect "$(cat "$share/doc/chromalife/LICENSE")" 'MIT License'
    expect "$(cat "$share/doc/chromalife/NOTICES.md")" giflib Roboto glad liblo FreeType RtAudio RtMidi libdbus
}

check_Manual() {
    need groff
    local page command flags
    page=$(groff -man -Tascii -P-cbou -ww -rHY=0 "$share/man/man1/chromalife.1" 2>warnings)
    [ ! -s warnings ] || fail "$(cat warnings)"
    expect "$(commands)" run info
    for command in '' $(commands); do
        mapfile -t flags < <(flags_of "$command")
        expect "$page" "chromalife${command:+ $command}" "${flags[@]}"
    done
}

bash_offers() {
    COMP_WORDS=(chromalife "$@") COMP_CWORD=$#
    _chromalife chromalife
    printf '%s\n' "${COMPREPLY[@]}"
}
check_Bash() {
    set +eu # As in an interactive shell.
    # shellcheck source=/dev/null
    . "$share/bash-completion/completions/chromalife"
    check_completion bash_offers
    expect "$(bash_offers run --mode = blend)" blend-wheel
}

zsh_offers() {
    zsh -f "$here/offers.zsh" "$share/zsh/site-functions" "chromalife $*" | sed 's/\x1b\[[0-9;?]*[A-Za-z]/ /g'
}
check_Zsh() {
    need zsh
    check_completion zsh_offers
}

fish_offers() {
    # shellcheck disable=SC2016 # It is fish's variable.
    fish --no-config -c 'source $argv[1]; complete -C $argv[2]' "$share/fish/vendor_completions.d/chromalife.fish" \
        "chromalife $*" | cut -f 1
}
check_Fish() {
    need fish
    check_completion fish_offers
}

check_Desktop() {
    need desktop-file-validate update-desktop-database update-mime-database gio
    desktop-file-validate "$share/applications/chromalife.desktop"
    [ -s "$share/icons/hicolor/scalable/apps/chromalife.svg" ] || fail "there is no icon"
    export XDG_DATA_DIRS=$share:/usr/share
    update-mime-database "$share/mime"
    update-desktop-database "$share/applications"
    expect "$(gio mime x-scheme-handler/chromalife)" chromalife.desktop
    local ending type
    for ending in rle cells lif mc chroma; do
        chromalife run glider --engine reference -o "glider.$ending"
        type=$(gio info --attributes standard::content-type "glider.$ending" | sed -n 's/.*content-type: //p')
        expect "$(gio mime "$type")" chromalife.desktop
    done
}

check_Screensaver() {
    need desktop-file-validate
    local entry=$share/applications/screensavers/chromalife.desktop hack words status
    desktop-file-validate "$entry"
    hack=$(sed -n 's/^TryExec=//p' "$entry")
    [ "$hack" = "$prefix/libexec/xscreensaver/chromalife" ] || fail "the entry runs $hack"
    # With no display, valid options get as far as exit code 3, and others give 2.
    grep -oE 'arg(-set)?="[^"]*"' "$share/xscreensaver/config/chromalife.xml" | cut -d '"' -f 2 >offered
    expect "$(cat offered)" --root --tour --calm
    while read -r -a words; do
        status=0
        "$hack" --root "${words[@]}" </dev/null || status=$?
        [ $status -eq 3 ] || fail "${words[*]} gave $status"
    done <offered
}

check_Package() {
    need dpkg-deb dpkg-shlibdeps file
    "$(dirname "$cmake")/cpack" --config "$build/CPackConfig.cmake" -B "$scratch"
    expect "$(dpkg-deb --field chromalife_*.deb Depends)" libglfw3 libgif7 libegl1 libgl1
    expect "$(dpkg-deb --field chromalife_*.deb Recommends)" ffmpeg pulseaudio dbus-session-bus
    expect "$(dpkg-deb --contents chromalife_*.deb)" usr/bin/chromalife usr/share/man/man1/chromalife.1 \
        usr/share/zsh/vendor-completions/_chromalife licences/{giflib,glad,imgui,roboto}.txt \
        licences/{dbus,freetype,kissfft,liblo,libx11,libxss,rtaudio,rtmidi}.txt \
        usr/share/xscreensaver/config/chromalife.xml usr/libexec/xscreensaver/chromalife
}

"$cmake" --install "$build" --prefix "$prefix" >/dev/null
"check_$check"
