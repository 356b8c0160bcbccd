package vox

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// transform is one of the 48 turns and mirrorings of a cube, and then a
// move: coordinate a of the result is sign[a]*p[from[a]] + move[a].
type transform struct {
	from, sign [3]int8
	move       [3]int64
}

var identity = transform{from: [3]int8{0, 1, 2}, sign: [3]int8{1, 1, 1}}

// yUp takes (x, y, z) to (x, z, -y). That is a turn; a bare swap would mirror the model.
var yUp = transform{from: [3]int8{0, 2, 1}, sign: [3]int8{1, 1, -1}}

// after returns the transform that applies inner, and then t.
func (t transform) after(inner transform) (both transform) {
	for a, b := range t.from {
		both.from[a] = inner.from[b]
		both.sign[a] = t.sign[a] * inner.sign[b]
		both.move[a] = int64(t.sign[a])*inner.move[b] + t.move[a]
	}
	return both
}

// cell returns where along axis a a voxel lands. A voxel is named by its lowest corner, which mirroring makes its highest.
func (t *transform) cell(a int, voxel int64) int64 {
	if t.sign[a] < 0 {
		return t.move[a] - voxel - 1
	}
	return t.move[a] + voxel
}

// node is a transform, a group or a shape of the scene graph, in the first frame.
type node struct {
	transform
	children []int
	model    int // or none
	layer    int // or none
	hidden   bool
	walking  bool // the walk is inside it
}

const none = -1

func (d *document) addNode(f *fields, readRest func(*node, *fields) error) error {
	id := f.int()
	if d.nodes[id] != nil {
		return damaged("two nodes of its scene are numbered %d", id)
	}
	d.nodes[id] = &node{transform: identity, model: none, layer: none, hidden: f.dict().hidden()}
	return readRest(d.nodes[id], f)
}

func (n *node) readGroup(f *fields) error {
	count := f.count(4)
	if count > maxNodes {
		return errCrowded
	}
	for range count {
		n.children = append(n.children, f.int())
	}
	return nil
}

func (n *node) readShape(f *fields) error {
	if model, _, found := earliest(f, true); found {
		n.model = model
		if model < 0 {
			return errNoModel(model)
		}
	}
	return nil
}

func (n *node) readTransform(f *fields) error {
	n.children = []int{f.int()}
	f.int() // reserved
	n.layer = f.int()
	_, frame, _ := earliest(f, false)
	if text := frame.text("_r"); text != "" && !n.readRotation(text) {
		return damaged("%q is not a rotation", text)
	}
	if text := frame.text("_t"); text != "" && !n.readMove(text) {
		return damaged("%q is not a position", text)
	}
	return nil
}

// readRotation decodes a byte: two bits each for the column that the first and the second row read, and then a sign for each row.
func (t *transform) readRotation(text string) bool {
	packed, err := strconv.ParseUint(text, 10, 7)
	first, second := int8(packed&3), int8(packed>>2&3)
	t.from = [3]int8{first, second, 3 - first - second}
	for a := range t.sign {
		t.sign[a] = 1 - 2*int8(packed>>(4+a)&1)
	}
	return err == nil && first != second && max(first, second) < 3
}

func (t *transform) readMove(text string) bool {
	const furthest = 1 << 40 // far past maxReach, and no sum of maxDepth of them overflows
	words := strings.Fields(text)
	if len(words) != len(t.move) {
		return false
	}
	for a, word := range words {
		v, err := strconv.ParseFloat(word, 64)
		if err != nil || !(math.Abs(v) <= furthest) {
			return false
		}
		t.move[a] = int64(math.Round(v))
	}
	return true
}

// placement is one copy of a model. Its transform takes the model's own voxels to the scene, with Y up.
type placement struct {
	transform
	model int
}

var errCrowded = oversized("its scene has more than %d nodes once every copy is counted", maxNodes)

func errNoModel(model int) error { return damaged("its scene places model %d, which it lacks", model) }

// placements lists what the first frame shows. Where two overlap, the later one wins.
func (d *document) placements() ([]placement, error) {
	if len(d.nodes) == 0 {
		if len(d.sizes) == 0 {
			return nil, errors.New("holds no model; save it again from the program that made it")
		}
		return []placement{{yUp, 0}}, nil // any further models are the frames of an animation
	}
	w := walk{document: d}
	err := w.visit(slices.Min(slices.Collect(maps.Keys(d.nodes))), yUp, 0, true)
	if d.version >= 200 { // from this version on, a group lists its topmost child first
		slices.Reverse(w.found)
	}
	return w.found, err
}

// walk is one pass down the scene graph.
type walk struct {
	*document
	steps int
	found []placement
}

func (w *walk) visit(id int, outer transform, depth int, shown bool) error {
	n := w.nodes[id]
	switch w.steps++; {
	case n == nil:
		return damaged("its scene refers to node %d, which it lacks", id)
	case n.walking:
		return damaged("its scene has a cycle, in which node %d contains itself", id)
	case n.model >= len(w.sizes):
		return errNoModel(n.model)
	case w.steps > maxNodes:
		return errCrowded
	case depth >= maxDepth:
		return oversized("its scene is nested more than %d nodes deep", maxDepth)
	}
	t := outer.after(n.transform)
	shown = shown && !n.hidden && (n.layer == none || !w.hidden[n.layer])
	if shown && n.model != none {
		centred := identity
		for a, edge := range w.sizes[n.model] {
			centred.move[a] = -int64(edge / 2)
		}
		w.found = append(w.found, placement{t.after(centred), n.model})
	}
	n.walking = true
	for _, child := range n.children {
		if err := w.visit(child, t, depth+1, shown); err != nil {
			return err
		}
	}
	n.walking = false
	return nil
}
