package challenger

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"time"

	"voxelcade/world"
)

// faceNames is how the protocol spells each world.Face.
var faceNames = [world.Faces]string{"+x", "-x", "+y", "-y", "+z", "-z"}

// quad is one face of each voxel in a box.
type quad struct {
	face        world.Face
	first, size [3]int
	material    int
}

func (q quad) String() string {
	return fmt.Sprintf("quad %s %d %d %d %d %d %d %d",
		faceNames[q.face], q.first[0], q.first[1], q.first[2], q.size[0], q.size[1], q.size[2], q.material)
}

func parseQuad(line []byte) (q quad, ok bool) {
	rest, isQuad := bytes.CutPrefix(line, []byte("quad "))
	name, rest, _ := bytes.Cut(rest, []byte(" "))
	face := slices.Index(faceNames[:], string(name))
	var numbers [7]int
	if !isQuad || face < 0 || !parseNumbers(rest, numbers[:]) {
		return quad{}, false
	}
	return quad{face: world.Face(face), first: [3]int(numbers[:3]), size: [3]int(numbers[3:6]), material: numbers[6]}, true
}

// parseNumbers reports whether a text is just enough whole numbers to fill a list, with a space between each two.
func parseNumbers(text []byte, numbers []int) bool {
	for i := range numbers {
		var word []byte
		word, text, _ = bytes.Cut(text, []byte(" "))
		number, err := strconv.Atoi(string(word))
		if err != nil {
			return false
		}
		numbers[i] = number
	}
	return len(text) == 0
}

// timing is what a challenger says of one run.
type timing struct {
	passes  int
	elapsed time.Duration
	// quads is how many the last pass made.
	quads int
}

func parseTiming(line []byte) (timing, error) {
	rest, isTiming := bytes.CutPrefix(line, []byte("timed "))
	var numbers [3]int
	if !isTiming || !parseNumbers(rest, numbers[:]) {
		return timing{}, unexpected(line, `"timed PASSES NANOSECONDS QUADS"`)
	}
	return timing{passes: numbers[0], elapsed: time.Duration(numbers[1]), quads: numbers[2]}, nil
}

// check catches a clock in the wrong unit, and a timed loop that does other work than that which was checked.
func (t timing) check(checkedQuads int, least, waited time.Duration) error {
	// The two programs may read different clocks, of which Windows's coarsest ticks every 16 ms.
	const clockTolerance = 20 * time.Millisecond
	switch {
	case t.quads != checkedQuads:
		return fmt.Errorf("its timed pass made %d quads, and the pass that was checked made %d; both must do the same work",
			t.quads, checkedQuads)
	case t.passes < 1 || t.elapsed < time.Duration(t.passes):
		return fmt.Errorf("it reports %d passes in %v; it must make at least one, and time them in nanoseconds", t.passes, t.elapsed)
	case t.elapsed < least:
		return fmt.Errorf("it reports %v, and was asked for at least %v; it must go on that long, and answer in nanoseconds",
			t.elapsed, least)
	case t.elapsed > waited+waited/100+clockTolerance:
		return fmt.Errorf("it reports %v, and answered within %v; it must time one thread by the wall clock, in nanoseconds",
			t.elapsed, waited.Round(time.Microsecond))
	}
	return nil
}

func unexpected(line []byte, wanted string) error {
	return fmt.Errorf("it printed %.60q where %s belongs; see docs/meshing.md, and print all else to standard error", line, wanted)
}
