package vox

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
)

const voxMagic = "VOX "

// The versions that are read.
const oldestVersion, newestVersion = 150, 200

// document is the chunks of a MagicaVoxel file, in its own terms: Z is up, and nothing is placed yet.
type document struct {
	version  int
	sizes    [][3]int
	lists    [][]byte // x, y, z and colour index of each voxel; the n-th goes with the n-th size
	nodes    map[int]*node
	hidden   map[int]bool // by layer
	colors   [256]color.RGBA
	finishes [256]Material
}

func readVox(data []byte) (*Model, error) {
	d, err := parse(data)
	if err != nil {
		return nil, err
	}
	placements, err := d.placements()
	if err != nil {
		return nil, err
	}
	return d.assemble(placements)
}

func parse(data []byte) (*document, error) {
	d := &document{nodes: map[int]*node{}, hidden: map[int]bool{}, colors: magicaColors()}
	for i := range d.finishes {
		d.finishes[i] = matte(color.RGBA{})
	}
	f := fields{rest: data[len(voxMagic):]}
	d.version = f.int()
	id, own, inside := string(f.bytes(4)), f.int(), f.int()
	switch {
	case f.short:
		return nil, errCutOff
	case d.version < oldestVersion || d.version > newestVersion:
		return nil, fmt.Errorf("is of MagicaVoxel's format %d, and only %d to %d are read; export it as one of those", d.version, oldestVersion, newestVersion)
	case id != "MAIN":
		return nil, damaged("it does not start with a MAIN chunk")
	}
	f.bytes(own)
	if f.short || inside < 0 || inside > len(f.rest) {
		return nil, errCutOff
	}
	if inside == 0 { // its writer never came back to fill the length in
		inside = len(f.rest)
	}
	for after := len(f.rest) - inside; len(f.rest) > after; {
		id, own, inside := f.bytes(4), f.int(), f.int()
		content := fields{rest: f.bytes(own)}
		f.bytes(inside)
		if f.short {
			return nil, errCutOff
		}
		if err := d.add(string(id), &content); content.short {
			return nil, damaged("a %s chunk is too short for what it lists", string(id))
		} else if err != nil {
			return nil, err
		}
		if max(len(d.sizes), len(d.lists), len(d.nodes), len(d.hidden)) > maxNodes {
			return nil, oversized("it has more than %d models, nodes or layers", maxNodes)
		}
	}
	if len(d.sizes) != len(d.lists) {
		return nil, damaged("it has %d SIZE and %d XYZI chunks, which must pair up", len(d.sizes), len(d.lists))
	}
	return d, nil
}

// add takes in one chunk. It skips those that do not change the picture, PACK and IMAP among them.
func (d *document) add(id string, f *fields) error {
	switch id {
	case "SIZE":
		size := [3]int{f.int(), f.int(), f.int()}
		if min(size[0], size[1], size[2]) < 0 {
			return damaged("a model's size is negative")
		}
		if max(size[0], size[1], size[2]) > maxEdge {
			return oversized("a model is %dx%dx%d, more than %d voxels a side", size[0], size[1], size[2], maxEdge)
		}
		d.sizes = append(d.sizes, size)
	case "XYZI":
		d.lists = append(d.lists, f.bytes(4*f.count(4)))
	case "RGBA":
		for i := 1; i < len(d.colors); i++ {
			if c := f.bytes(4); c != nil {
				d.colors[i] = color.RGBA{c[0], c[1], c[2], 255}
			}
		}
	case "MATL":
		d.setFinish(f.int(), f.dict())
	case "MATT":
		d.setFinish(f.int(), oldMaterial(f))
	case "LAYR":
		layer := f.int()
		d.hidden[layer] = f.dict().hidden()
	case "nTRN":
		return d.addNode(f, (*node).readTransform)
	case "nGRP":
		return d.addNode(f, (*node).readGroup)
	case "nSHP":
		return d.addNode(f, (*node).readShape)
	}
	return nil
}

// setFinish notes a material. Its id is the colour index whether a file's ids start at 0 or at 1; 0 and 256 are air.
func (d *document) setFinish(id int, properties dict) {
	if id > 0 && id < len(d.finishes) {
		d.finishes[id] = finish(properties)
	}
}

// oldMaterial reads a MATT chunk, which came before MATL, as the dictionary that took its place.
func oldMaterial(f *fields) (d dict) {
	kinds := [...]string{"_diffuse", "_metal", "_glass", "_emit"}
	properties := [...]string{"_plastic", "_rough", "_spec", "_ior", "_att", "_flux"}
	number := func() string { return strconv.FormatFloat(f.float(), 'g', -1, 32) }
	if kind := f.int(); kind >= 0 && kind < len(kinds) {
		d = d.with("_type", kinds[kind])
	}
	d = d.with("_weight", number())
	present := f.int()
	for bit, key := range properties {
		if present>>bit&1 != 0 {
			d = d.with(key, number())
		}
	}
	return d
}

// earliest reads a list of an animation's keyframes, and returns the one that plays first.
func earliest(f *fields, readID bool) (id int, first dict, found bool) {
	soonest := math.Inf(1)
	for range f.count(4) {
		next := 0
		if readID {
			next = f.int()
		}
		if d := f.dict(); d.frame() < soonest {
			id, first, found, soonest = next, d, true, d.frame()
		}
	}
	return id, first, found
}
