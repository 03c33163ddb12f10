#!/bin/sh
# Makes the files in resources/quest again, and then the replays that play them.
# usage: make.sh BUILD_FOLDER
set -eu
tools=$(cd "$1/examples/quest_makers" && pwd)
cd "$(dirname "$0")/../../quest"
"$tools/make_quest"
for tape in *.f32; do
    sox -R -r 22050 -c 1 "$tape" --comment '' "${tape%.f32}.ogg"
    rm "$tape"
done
for replay in demo walkthrough; do
    "$tools/autoplay" $replay >../../examples/quest/$replay.replay
done
