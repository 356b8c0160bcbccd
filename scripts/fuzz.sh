#!/bin/sh
# Runs every fuzz test in turn. Usage: fuzz.sh TIME, such as 1m for each.
set -eu

grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' . | sort | while IFS=: read -r file declaration; do
	name=${declaration#func }
	echo "$name, in $(dirname "$file")"
	# Left unbounded, shrinking one large input can take all of the time.
	go test "$(dirname "$file")" -run NONE -fuzz "^$name\$" -fuzztime "$1" -fuzzminimizetime 20x
done
