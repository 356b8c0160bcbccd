#!/bin/sh
# Opens the game. Where no display works, it draws each scene to a PNG instead.
set -eu

report=$(bin/voxelcade doctor)
trouble=$(echo "$report" | sed -n 's/^gpu: *none: \([^;]*\).*/\1/p')
if [ -z "$trouble" ] || [ "$(uname -s)" != Linux ]; then
	exec bin/voxelcade "$@"
fi

echo "No window can open here: $trouble. Drawing each scene to a picture instead."
mkdir -p out
for scene in $(echo "$report" | sed -n 's/^scenes: *//p' | tr -d ,); do
	scripts/display.sh bin/voxelcade shot "$scene" --quality medium -o "out/$scene.png"
	echo "$PWD/out/$scene.png"
done
