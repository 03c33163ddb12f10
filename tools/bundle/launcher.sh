#!/bin/sh
# Starts the game with the libraries that it came with.
game=@PROGRAM@
here=$(dirname -- "$(readlink -f -- "$0")")

# The loader expands $ORIGIN, so the game's folder may have any name.
libraries='$ORIGIN/../lib'
if [ ! -e /proc/self/exe ]; then
    # Neither the loader nor the game can tell where it is, so it has to run in its own folder.
    for name in HGE_SNAPSHOT HGE_RECORD HGE_REPLAY HGE_AUDIO_OUT; do
        eval "value=\${$name:-/}"
        case $value in /*) ;; *) export "$name=$PWD/$value" ;; esac
    done
    cd "$here/bin" || exit
    libraries=../lib
fi
path=$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}

# This machine's drivers need its own display and sound libraries. A spare one is used only if the
# loader finds none.
while :; do
    before=$path
    while read -r name _ found; do
        if [ "$found" = "not found" ] && [ -d "$here/lib/spare/$name" ]; then
            case :$path: in *"/spare/$name:"*) ;; *) path=$path:$libraries/spare/$name ;; esac
        fi
    done <<END
$(LD_LIBRARY_PATH=$path LD_TRACE_LOADED_OBJECTS=1 "$here/bin/$game" 2>/dev/null)
END
    [ "$path" != "$before" ] || break
done

export LD_LIBRARY_PATH="$path"
exec "$here/bin/$game" "$@"
