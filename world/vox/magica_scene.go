package vox

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// node is a transform, a group or a shape of the scene graph, as it is in the first frame.
type node struct {
	name      string
	transform transform
	children  []int
	model     int
	layer     int
	hidden    bool
	isGroup   bool
	// visiting is set while the walk of the graph is inside the node. To meet it then is to have found a cycle.
	visiting bool
}

const (
	noModel = -1
	noLayer = -1
)

var errTooManyNodes = tooLargef("its scene has more than %d nodes once every copy is counted", maxNodes)

func missingModelError(model int) error {
	return damagedf("its scene places model %d, which it lacks", model)
}

// readNode reads the id and the attributes that every kind of node starts with, and then the rest of it.
func (f *magicaFile) readNode(r *fieldReader, readRest func(*node, *fieldReader) error) error {
	id := r.int()
	if f.nodes[id] != nil {
		return damagedf("two nodes of its scene are numbered %d", id)
	}
	attributes := r.dict()
	f.nodes[id] = &node{name: attributes.text("_name"), transform: identity, model: noModel, layer: noLayer, hidden: attributes.hidden()}
	return readRest(f.nodes[id], r)
}

func (n *node) readGroup(r *fieldReader) error {
	n.isGroup = true
	children := r.count(wordBytes)
	if children > maxNodes {
		return errTooManyNodes
	}
	for range children {
		n.children = append(n.children, r.int())
	}
	return nil
}

// readShape reads a list of keyframes, each of which names a model, and keeps the one that plays first.
func (n *node) readShape(r *fieldReader) error {
	keyframes := r.count(wordBytes)
	firstFrame := math.Inf(1)
	for range keyframes {
		model := r.int()
		frame := r.dict().frame()
		if frame < firstFrame {
			firstFrame = frame
			n.model = model
		}
	}
	if keyframes > 0 && n.model < 0 {
		return missingModelError(n.model)
	}
	return nil
}

func (n *node) readTransform(r *fieldReader) error {
	n.children = []int{r.int()}
	// The format reserves the next word.
	r.int()
	n.layer = r.int()
	keyframe := readFirstKeyframe(r)
	if rotation := keyframe.text("_r"); rotation != "" {
		if err := n.transform.parseRotation(rotation); err != nil {
			return err
		}
	}
	if translation := keyframe.text("_t"); translation != "" {
		return n.transform.parseTranslation(translation)
	}
	return nil
}

// readFirstKeyframe reads a transform's list of keyframes, and returns the one that plays first.
func readFirstKeyframe(r *fieldReader) dict {
	var first dict
	firstFrame := math.Inf(1)
	for range r.count(wordBytes) {
		keyframe := r.dict()
		if frame := keyframe.frame(); frame < firstFrame {
			firstFrame = frame
			first = keyframe
		}
	}
	return first
}

// parseRotation decodes a number of seven bits. Two give the source of the first axis, two
// that of the second, and each of the other three says whether an axis is mirrored.
func (t *transform) parseRotation(text string) error {
	const packedBits, firstSignBit = 7, 4
	packed, err := strconv.ParseUint(text, 10, packedBits)
	first := int8(packed & 3)
	second := int8(packed >> 2 & 3)
	if err != nil || first == second || max(first, second) > 2 {
		return damagedf("%q is not a rotation", text)
	}
	t.sourceAxis = [3]int8{first, second, 3 - first - second}
	for axis := range t.sign {
		t.sign[axis] = 1
		if packed&(1<<(firstSignBit+axis)) != 0 {
			t.sign[axis] = -1
		}
	}
	return nil
}

func (t *transform) parseTranslation(text string) error {
	// This is far past maxCoordinate, yet no sum of maxNodeDepth of them overflows.
	const maxTranslation = 1 << 40
	words := strings.Fields(text)
	if len(words) != len(t.translation) {
		return damagedf("%q is not a position", text)
	}
	for axis, word := range words {
		value, err := strconv.ParseFloat(word, 64)
		if err != nil || math.IsNaN(value) || math.Abs(value) > maxTranslation {
			return damagedf("%q is not a position", text)
		}
		t.translation[axis] = int64(math.Round(value))
	}
	return nil
}

// placement is one copy of a model. Its transform takes the model's own voxels to the scene, with Y up.
type placement struct {
	transform transform
	model     int
	name      string
	group     *group
}

// topmostFirstVersion is the version of the format from which a group lists its topmost child first.
const topmostFirstVersion = 200

// placements lists what the first frame shows. Where two overlap, the later one wins.
func (f *magicaFile) placements() ([]placement, error) {
	if len(f.nodes) == 0 {
		if len(f.modelSizes) == 0 {
			return nil, errors.New("holds no model; save it again from the program that made it")
		}
		// Without a scene graph, any further models are the frames of an animation.
		return []placement{{transform: zUpToYUp, model: 0}}, nil
	}
	root := slices.Min(slices.Collect(maps.Keys(f.nodes)))
	walk := sceneWalk{file: f}
	if err := walk.visit(root, ancestry{transform: zUpToYUp}); err != nil {
		return nil, err
	}
	if f.version >= topmostFirstVersion {
		slices.Reverse(walk.placements)
	}
	return walk.placements, nil
}

// sceneWalk is one pass down the scene graph. It goes into hidden nodes too, so that damage there is also refused.
type sceneWalk struct {
	file       *magicaFile
	visits     int
	placements []placement
}

// ancestry is what a node gets from all the nodes above it.
type ancestry struct {
	transform transform
	depth     int
	hidden    bool
	// name is the last that a transform gave, until a group or a shape takes it.
	name  string
	group *group
}

func (w *sceneWalk) visit(id int, above ancestry) error {
	w.visits++
	n := w.file.nodes[id]
	switch {
	case n == nil:
		return damagedf("its scene refers to node %d, which it lacks", id)
	case n.visiting:
		return damagedf("its scene has a cycle, in which node %d contains itself", id)
	case n.model >= len(w.file.modelSizes):
		return missingModelError(n.model)
	case w.visits > maxNodes:
		return errTooManyNodes
	case above.depth >= maxNodeDepth:
		return tooLargef("its scene is nested more than %d nodes deep", maxNodeDepth)
	}

	onHiddenLayer := n.layer != noLayer && w.file.hiddenLayers[n.layer]
	here := ancestry{
		transform: above.transform.after(n.transform),
		depth:     above.depth + 1,
		hidden:    above.hidden || n.hidden || onHiddenLayer,
		name:      cmp.Or(n.name, above.name),
		group:     above.group,
	}
	if n.isGroup && here.name != "" {
		here.group = &group{name: here.name, parent: above.group}
		here.name = ""
	}
	if n.model != noModel && !here.hidden {
		w.place(n.model, &here)
	}
	n.visiting = true
	for _, child := range n.children {
		if err := w.visit(child, here); err != nil {
			return err
		}
	}
	n.visiting = false
	return nil
}

// place adds a copy of a model, which is turned and moved about its middle.
func (w *sceneWalk) place(model int, at *ancestry) {
	centring := identity
	for axis, edge := range w.file.modelSizes[model] {
		centring.translation[axis] = -int64(edge / 2)
	}
	if len(w.placements) == cap(w.placements) {
		// Doubling leaves far less garbage than append does, for a scene that proves too large.
		w.placements = slices.Grow(w.placements, len(w.placements))
	}
	w.placements = append(w.placements, placement{transform: at.transform.after(centring), model: model, name: at.name, group: at.group})
}
