#!/bin/sh
# Runs a command on the desktop if Voxelcade can draw there, and else on a private Xvfb.
# Usage: display.sh COMMAND [ARGUMENT...]
set -eu

if [ "$(uname -s)" != Linux ] || ! bin/voxelcade doctor | grep -q '^gpu: *none'; then
	exec "$@"
fi

scripts/deps.sh display
scratch=$(mktemp -d)
mkfifo "$scratch/number"
Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset 3>"$scratch/number" >"$scratch/log" 2>&1 &
server=$!
trap 'kill $server 2>/dev/null || true; rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
if ! read -r number <"$scratch/number"; then
	echo "voxelcade: Xvfb did not start; it said: $(tail -n 3 "$scratch/log")" >&2
	exit 1
fi
DISPLAY=:$number "$@"
