package vox

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pierrec/lz4/v4"

	"voxelcade/world"
)

// The functions here build Minecraft's files a byte and a bit at a time, with no code of the readers' or of their library's.

// tag is NBT without its name: a type, and then the payload.
type tag []byte

// tags is a compound.
type tags map[string]tag

func bigEndian(value, length int) []byte {
	return binary.BigEndian.AppendUint64(nil, uint64(value))[8-length:]
}

func byteTag(value int) tag    { return slices.Concat([]byte{1}, bigEndian(value, 1)) }
func shortTag(value int) tag   { return slices.Concat([]byte{2}, bigEndian(value, 2)) }
func intTag(value int) tag     { return slices.Concat([]byte{3}, bigEndian(value, 4)) }
func bytesTag(data []byte) tag { return slices.Concat([]byte{7}, bigEndian(len(data), 4), data) }
func textTag(text string) tag  { return slices.Concat([]byte{8}, bigEndian(len(text), 2), []byte(text)) }

func listTag(elements ...tag) tag {
	list := slices.Concat([]byte{9, 0}, bigEndian(len(elements), 4))
	for _, element := range elements {
		list[1] = element[0]
		list = append(list, element[1:]...)
	}
	return list
}

func (c tags) tag() tag {
	compound := []byte{10}
	for _, name := range slices.Sorted(maps.Keys(c)) {
		compound = append(compound, slices.Concat(c[name][:1], textTag(name)[1:], c[name][1:])...)
	}
	return append(compound, 0)
}

// document returns the compound as a root with no name.
func (c tags) document() []byte { return slices.Concat([]byte{10, 0, 0}, c.tag()[1:]) }

func (c tags) gzipped() []byte { return gzipped(c.document()) }

// packedTag returns an array of longs that holds indices of some bits each.
func packedTag(indices []int, width int, padded bool) tag {
	var words []uint64
	position := 0
	for _, index := range indices {
		if padded && position%64+width > 64 {
			position += 64 - position%64
		}
		for bit := range width {
			if position/64 == len(words) {
				words = append(words, 0)
			}
			words[position/64] |= uint64(index>>bit&1) << (position % 64)
			position++
		}
	}
	array := slices.Concat([]byte{12}, bigEndian(len(words), 4))
	for _, word := range words {
		array = binary.BigEndian.AppendUint64(array, word)
	}
	return array
}

func compressWith[W io.WriteCloser](newWriter func(io.Writer, int) (W, error), data []byte) []byte {
	var compressed bytes.Buffer
	// Nothing can fail in memory.
	w, _ := newWriter(&compressed, zlib.BestSpeed)
	_, _ = w.Write(data)
	_ = w.Close()
	return compressed.Bytes()
}

func gzipped(data []byte) []byte  { return compressWith(gzip.NewWriterLevel, data) }
func deflated(data []byte) []byte { return compressWith(zlib.NewWriterLevel, data) }

// lz4Framed stores every other block as it is.
func lz4Framed(data []byte) []byte {
	var framed []byte
	add := func(method byte, stored []byte, length int) {
		framed = slices.Concat(framed, []byte("LZ4Block"), []byte{method}, ints(len(stored), length, 0), stored)
	}
	for i, block := range slices.Collect(slices.Chunk(data, 1000)) {
		if i%2 == 1 {
			add(0x16, block, len(block))
			continue
		}
		compressed := make([]byte, lz4.CompressBlockBound(len(block)))
		length, _ := lz4.CompressBlock(block, compressed, nil)
		add(0x26, compressed[:length], len(block))
	}
	add(0x16, nil, 0)
	return framed
}

// storedChunk is what a region has in one slot.
type storedChunk struct {
	x, z        int
	compression byte
	data        []byte
}

func zlibChunk(x, z int, chunk tags) storedChunk {
	return storedChunk{x, z, chunkZlib, deflated(chunk.document())}
}

// regionOf leaves the last sector short, as some servers do.
func regionOf(chunks ...storedChunk) []byte {
	file := make([]byte, 8192)
	for _, c := range chunks {
		file = append(file, make([]byte, -len(file)&4095)...)
		stored := slices.Concat(bigEndian(len(c.data)+1, 4), []byte{c.compression}, c.data)
		copy(file[4*(c.x&31+c.z&31*32):], append(bigEndian(len(file)/4096, 3), byte((len(stored)+4095)/4096)))
		file = append(file, stored...)
	}
	return file
}

// blockMap is the names of blocks by their place. It lists no air.
type blockMap map[world.Pos]string

// blockBox is a box of blocks as indices into a palette, with x running fastest, then z, then y.
type blockBox struct {
	names   []string
	indices []int
}

// randomBox returns a box of some kinds of block, the first of which is air, and enters them in a map.
func (want blockMap) randomBox(origin, size world.Pos, kinds int) blockBox {
	random := rand.New(rand.NewPCG(uint64(kinds), uint64(origin.X+origin.Y)))
	b := blockBox{names: []string{"minecraft:air"}}
	for kind := 1; kind < kinds; kind++ {
		b.names = append(b.names, fmt.Sprint("minecraft:block_", kind))
	}
	for i := range size.X * size.Y * size.Z {
		index := random.IntN(kinds)
		b.indices = append(b.indices, index)
		if index > 0 {
			want[origin.Add(world.Pos{X: i % size.X, Y: i / (size.X * size.Z), Z: i / size.X % size.Z})] = fmt.Sprint("block_", index)
		}
	}
	return b
}

func (want blockMap) randomSection(x, y, z int64, kinds int) blockBox {
	return want.randomBox(world.Pos{X: 16 * x, Y: 16 * y, Z: 16 * z}, world.Pos{X: 16, Y: 16, Z: 16}, kinds)
}

func paletteTag(names ...string) tag {
	var entries []tag
	for _, name := range names {
		entries = append(entries, tags{"Name": textTag(name)}.tag())
	}
	return listTag(entries...)
}

func (b blockBox) packed(leastBits int, padded bool) tag {
	return packedTag(b.indices, max(bits.Len(uint(len(b.names)-1)), leastBits), padded)
}

// olderSection is one of 1.13 to 1.17.
func (b blockBox) olderSection(y int, padded bool) tag {
	return tags{"Y": byteTag(y), "Palette": paletteTag(b.names...), "BlockStates": b.packed(4, padded)}.tag()
}

func (b blockBox) section(y int) tag {
	return sectionTag(y, tags{"palette": paletteTag(b.names...), "data": b.packed(4, true)})
}

func sectionTag(y int, states tags) tag {
	return tags{"Y": byteTag(y), "block_states": states.tag()}.tag()
}

func olderChunk(x, z int, sections ...tag) tags {
	return tags{"Level": tags{"xPos": intTag(x), "zPos": intTag(z), "Sections": listTag(sections...)}.tag()}
}

// newerChunk is one of 1.18 or later. Its book is longer than the library can skip.
func newerChunk(x, z int, sections ...tag) tags {
	book := tags{"text": textTag(string(make([]byte, 40000)))}.tag()
	return tags{"xPos": intTag(x), "zPos": intTag(z), "sections": listTag(sections...), "block_entities": listTag(book)}
}

func stoneChunk(x, z int) tags {
	stone := sectionTag(0, tags{"palette": paletteTag("minecraft:stone")})
	return tags{"xPos": intTag(x), "zPos": intTag(z), "sections": listTag(stone)}
}

func (b blockBox) sponge(version int, size world.Pos) tags {
	palette := tags{}
	// The indices have gaps, and some take two bytes.
	for index, name := range b.names {
		palette[name+"[facing=north,half=top]"] = intTag(2 * index)
	}
	var data []byte
	for _, index := range b.indices {
		data = binary.AppendUvarint(data, uint64(2*index))
	}
	file := tags{"Width": shortTag(int(size.X)), "Height": shortTag(int(size.Y)), "Length": shortTag(int(size.Z))}
	file["Version"] = intTag(version)
	if version == 3 {
		file["Blocks"] = tags{"Palette": palette.tag(), "Data": bytesTag(data), "BlockEntities": listTag()}.tag()
		return tags{"Schematic": file.tag()}
	}
	file["Palette"] = palette.tag()
	file["BlockData"] = bytesTag(data)
	return file
}

func posTag(x, y, z int) tag { return tags{"x": intTag(x), "y": intTag(y), "z": intTag(z)}.tag() }

func (b blockBox) litematicRegion(position, size tag) tag {
	return tags{"Position": position, "Size": size, "BlockStatePalette": paletteTag(b.names...), "BlockStates": b.packed(2, false)}.tag()
}

func litematicOf(regions tags) tags {
	return tags{"Version": intTag(6), "MinecraftDataVersion": intTag(3578), "Regions": regions.tag()}
}

func expectBlocks(t *testing.T, model *Model, want blockMap) {
	t.Helper()
	voxels := voxelsOf(model)
	expectEqual(t, "the count of blocks", len(voxels), len(want))
	bounds := emptyBox
	for p, name := range want {
		if got := model.Materials[voxels[p]].Block.Name; got != name {
			t.Fatalf("at %v is %q, want %q", p, got, name)
		}
		bounds.includePos(p)
	}
	expectEqual(t, "the box", boxAt(model.Origin, model.Size), bounds)
	expectVoxels(t, model, voxels)
}
