package vox

import (
	"encoding/binary"
	"slices"

	"github.com/Tnze/go-mc/nbt"
)

// NBT is the binary tree in which Minecraft stores everything. The library that decodes it makes each array at the length
// that the file states, and goes as deep as the file does. So a document is walked once first, to see that it is all there.

const (
	// maxNBTDepth is Minecraft's own limit.
	maxNBTDepth = 512
	// maxNBTTags bounds the memory of a decoded document, since a tag of one byte may become a struct.
	maxNBTTags = 1 << 20
)

// unreadLists hold no blocks, and may be huge. They are cut out before a document is decoded, and their tags are not counted.
var unreadLists = []string{
	"Entities", "entities", "TileEntities", "BlockEntities", "block_entities",
	"TileTicks", "LiquidTicks", "block_ticks", "fluid_ticks", "PendingBlockTicks", "PendingFluidTicks",
}

// nbtDocument is NBT that is safe to decode.
type nbtDocument struct {
	data []byte
	// topNames are those of the tags in the root.
	topNames []string
}

// startsLikeNBT looks for a compound whose name is short, and that is not empty.
func startsLikeNBT(head []byte) bool {
	return len(head) > 3 && head[0] == nbt.TagCompound && head[1] == 0 && head[2] < 32 && head[3] != 0
}

// checkNBT walks a document. It reuses the memory of the data.
func checkNBT(data []byte) (*nbtDocument, error) {
	walk := nbtWalk{data: data}
	if walk.number(1) != int(nbt.TagCompound) && walk.err == nil {
		return nil, errBadNBT
	}
	walk.text()
	walk.compound(0)
	if walk.err != nil {
		return nil, walk.err
	}
	walk.keepUpTo(walk.position)
	return &nbtDocument{data: data[:walk.keptBytes], topNames: walk.topNames}, nil
}

var errBadNBT = damagedf("its NBT is not well formed")

func (d *nbtDocument) has(topName string) bool { return slices.Contains(d.topNames, topName) }

func decodeNBT[T any](d *nbtDocument) (*T, error) {
	decoded := new(T)
	if err := nbt.Unmarshal(d.data, decoded); err != nil {
		return nil, damagedf("a tag of its NBT is of the wrong type")
	}
	return decoded, nil
}

// nbtWalk is one pass over a document. After an error it reads only zeros, which end every loop.
type nbtWalk struct {
	data     []byte
	position int
	err      error
	topNames []string

	tags         int
	inUnreadList bool
	// What is kept moves to the start of the data. That has been done for all before movedUpTo, and came to keptBytes.
	movedUpTo, keptBytes int
}

func (w *nbtWalk) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

func (w *nbtWalk) bytes(length int) []byte {
	if length < 0 {
		w.fail(errBadNBT)
	}
	if length > len(w.data)-w.position {
		w.fail(errCutOff)
	}
	if w.err != nil {
		return nil
	}
	w.position += length
	return w.data[w.position-length : w.position]
}

// number reads one of up to four bytes. Only one of four has a sign.
func (w *nbtWalk) number(length int) int {
	var word [wordBytes]byte
	copy(word[wordBytes-length:], w.bytes(length))
	return int(int32(binary.BigEndian.Uint32(word[:])))
}

func (w *nbtWalk) text() []byte { return w.bytes(w.number(2)) }

func (w *nbtWalk) keepUpTo(end int) {
	w.keptBytes += copy(w.data[w.keptBytes:], w.data[w.movedUpTo:end])
	w.movedUpTo = end
}

// nbtNumberBytes gives the size of each tag that is one number, and nbtElementBytes that of an element of each array.
var (
	nbtNumberBytes  = [256]int{nbt.TagByte: 1, nbt.TagShort: 2, nbt.TagInt: 4, nbt.TagLong: 8, nbt.TagFloat: 4, nbt.TagDouble: 8}
	nbtElementBytes = [256]int{nbt.TagByteArray: 1, nbt.TagIntArray: 4, nbt.TagLongArray: 8}
)

func (w *nbtWalk) value(tag byte, depth int) {
	if !w.inUnreadList {
		w.tags++
	}
	switch {
	case w.tags > maxNBTTags:
		w.fail(tooLargef("its NBT has more than %d tags", maxNBTTags))
	case depth > maxNBTDepth:
		w.fail(damagedf("its NBT is nested more than %d deep", maxNBTDepth))
	case nbtNumberBytes[tag] > 0:
		w.bytes(nbtNumberBytes[tag])
	case nbtElementBytes[tag] > 0:
		w.bytes(w.number(wordBytes) * nbtElementBytes[tag])
	case tag == nbt.TagString:
		w.text()
	case tag == nbt.TagList:
		w.list(depth)
	case tag == nbt.TagCompound:
		w.compound(depth)
	default:
		w.fail(errBadNBT)
	}
}

func (w *nbtWalk) list(depth int) {
	tag := byte(w.number(1))
	length := w.number(wordBytes)
	for i := 0; i < length && w.err == nil; i++ {
		w.value(tag, depth+1)
	}
}

func (w *nbtWalk) compound(depth int) {
	const maxTopNames = 64
	for {
		start := w.position
		tag := byte(w.number(1))
		if tag == nbt.TagEnd {
			return
		}
		name := w.text()
		if depth == 0 && len(w.topNames) < maxTopNames {
			w.topNames = append(w.topNames, string(name))
		}
		if tag == nbt.TagList && !w.inUnreadList && slices.Contains(unreadLists, string(name)) {
			w.cutOutList(start, depth+1)
		} else {
			w.value(tag, depth+1)
		}
	}
}

// cutOutList walks a list, and leaves it out along with its type and name, which began at start.
func (w *nbtWalk) cutOutList(start, depth int) {
	w.keepUpTo(start)
	w.inUnreadList = true
	w.list(depth)
	w.inUnreadList = false
	w.movedUpTo = w.position
}
