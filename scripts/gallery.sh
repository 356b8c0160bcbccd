#!/bin/sh
# Redraws the pictures in docs/. It needs a display; make gallery provides one.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM

# picture NAME ARGUMENT... runs the program, away from the player's own shader packs.
picture() {
	path=docs/$1.jpg
	shift
	bin/voxelcade --data-dir "$scratch" "$@" --quality high -o "$path" >/dev/null
	echo "$path"
}

# bay NAME SIZE ARGUMENT... draws a bay that shows off a pack or a debug view.
bay() {
	name=$1 size=$2
	shift 2
	picture "$name" shot sandbox --terrain 1 --seed 3 --creative --at 3276,11,-1361 --look 66,-8 --time 15:30 --set graphics.hud=false --size "$size" "$@"
}

picture picture shot sandbox --terrain 2 --seed 1 --creative --at=-1915,36,3745 --look 22,3 --time 15:30 --set graphics.hud=false --size 1600x760
bay wireframe 640x360 --view wireframe --set graphics.horizon=4096 --set graphics.plants=8
bay toon 640x360 --set graphics.shaders=toon --set graphics.horizon=4096
picture herd shot sandbox --terrain 1 --seed 6 --time 09:30 --set graphics.hud=false --set graphics.fov=40 --size 1280x560
picture warden shot sandbox --terrain 1 --seed 1 --demo 130 --at 367.5,-555,1057.5 --look=-78,12 --set graphics.hud=false --set graphics.fov=55 --size 1280x560
picture crt shot hopper --seed 2 --demo 700 --set graphics.shaders=crt --set graphics.hud=false --size 640x360
picture hopper shot hopper --seed 2 --demo 700 --set hopper.mode=wild
picture tictactoe shot tictactoe --demo 194
picture planet shot planet --demo 436 --set planet.type=earth --set graphics.hud=false
picture penalty shot penalty --seed 4 --demo 175 --set penalty.theme=night
bin/voxelcade bench mesh --write "$scratch" --volume hills >/dev/null
picture viewer view "$scratch/hills.vol"

# Trails build up over frames, so this picture is the last of a sequence.
bin/voxelcade --data-dir "$scratch" shot hopper --demo 420 --frames 30 --set graphics.shaders=trails --set graphics.hud=false \
	--size 640x360 --quality high -o "$scratch/trails.jpg" >/dev/null
mv "$scratch/trails-0030.jpg" docs/trails.jpg
echo docs/trails.jpg
