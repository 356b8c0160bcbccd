#!/bin/sh
# Counts the OpenGL calls in late frames of a trace that apitrace made, as a mean for each frame.
# Usage: scripts/count-calls.sh TRACE [FRAMES]
set -eu
apitrace dump --color=never --multiline=no --verbose "$1" | awk -v wanted="${2:-20}" '
	# The very last frames draw the picture that is saved with a world.
	BEGIN { frame = 0; ending = 20 }
	$2 ~ /^gl/ {
		name = $2
		sub(/\(.*/, "", name)
		names[name] = 1
		calls[frame, name]++
		if (name ~ /^glMultiDraw/ && match($0, /drawcount = [0-9]+/)) {
			ranges[frame] += substr($0, RSTART + 12, RLENGTH - 12)
		}
		# apitrace misses the swaps of a program that loads GLX by itself, but each frame has one group for its canvas.
		if (name == "glPushDebugGroup" && /message = "canvas"/) {
			frame++
		}
	}
	END {
		if (frame <= wanted + ending) {
			print "the trace has only " frame " frames; play for longer, or ask for fewer" > "/dev/stderr"
			exit 1
		}
		for (f = frame - ending - wanted; f < frame - ending; f++) {
			sums["ranges in multi-draws"] += ranges[f]
			for (name in names) {
				count = calls[f, name]
				each[name] += count
				sums["calls"] += count
				if (name ~ /^gl(Multi)?Draw(Arrays|Elements)/) sums["draw calls"] += count
				sums["compiles and links"] += name ~ /^gl(CompileShader|LinkProgram)/ ? count : 0
				sums["calls that may wait"] += name ~ /^gl(Get|Finish|ReadPixels|ClientWaitSync|Check|Map|(Buffer|Tex)Sub)/ ? count : 0
			}
		}
		for (name in sums) printf "%9.2f %s\n", sums[name] / wanted, name | "sort -rn"
		close("sort -rn")
		print ""
		for (name in names) if (each[name] > 0) printf "%9.2f %s\n", each[name] / wanted, name | "sort -nr"
	}'
