package vox

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"voxelcade/world"
)

// A region file holds a square of chunks. Its first sector says in which sectors each lies, and its second when each was saved.
const (
	regionEdge    = 32
	sectorBytes   = 4096
	headerSectors = 2
	// chunkHeaderBytes is a length, and a byte for the compression, which the length counts.
	chunkHeaderBytes = wordBytes + 1
	// externalChunk is added to the compression of a chunk that has a .mcc file to itself.
	externalChunk = 128

	// These limit what one chunk expands to, and all those of one region.
	maxChunkBytes  = 30 << 20
	maxRegionBytes = 512 << 20
)

var errRegionTooLarge = needsBoxf("its chunks expand to more than %d MiB", maxRegionBytes>>20)

// region is a region file. Its x and z count regions.
type region struct {
	source
	x, z int64
	// expandedBytes counts what its chunks have expanded to so far.
	expandedBytes int64
}

// chunkSlot is where in a region one chunk lies. Its x and z count chunks from the region's first.
type chunkSlot struct {
	x, z                 int64
	firstSector, sectors int64
}

// chunkSlots lists the chunks that a region's first sector names, in the order of the file.
func chunkSlots(head []byte) []chunkSlot {
	var slots []chunkSlot
	for i := range int64(len(head) / wordBytes) {
		if location := int64(binary.BigEndian.Uint32(head[i*wordBytes:])); location != 0 {
			slots = append(slots, chunkSlot{x: i % regionEdge, z: i / regionEdge, firstSector: location >> 8, sectors: location & 0xff})
		}
	}
	slices.SortStableFunc(slots, func(a, b chunkSlot) int { return cmp.Compare(a.firstSector, b.firstSector) })
	return slots
}

// isPossible reports whether the slot lies after the header, and within a file of the largest chunks that there can be.
func (s chunkSlot) isPossible() bool {
	const sectorLimit = 2 * regionEdge * regionEdge * 0xff
	return s.sectors > 0 && s.firstSector >= headerSectors && s.firstSector < sectorLimit
}

func startsLikeRegion(head []byte) bool {
	slots := chunkSlots(head)
	return len(head) == sectorBytes && len(slots) > 0 && !slices.ContainsFunc(slots, func(s chunkSlot) bool { return !s.isPossible() })
}

// parseRegionName reads the position in a name such as r.0.-2.mca.
func parseRegionName(path string) (x, z int64, ok bool) {
	var x32, z32 int32
	name := withoutExtension(filepath.Base(path))
	_, err := fmt.Sscanf(name, "r.%d.%d", &x32, &z32)
	return int64(x32), int64(z32), err == nil && name == fmt.Sprintf("r.%d.%d", x32, z32)
}

// slots reads the region's header. Chunks may not share sectors, so a small file cannot be made to count many times.
func (r *region) slots() ([]chunkSlot, error) {
	header, err := r.readAt(0, headerSectors*sectorBytes)
	if err != nil {
		return nil, err
	}
	slots := chunkSlots(header[:sectorBytes])
	for i, slot := range slots {
		if !slot.isPossible() || i > 0 && slot.firstSector < slots[i-1].firstSector+slots[i-1].sectors {
			return nil, damagedf("its chunks overlap each other or its header")
		}
		if slot.firstSector*sectorBytes >= r.Size() {
			return nil, errCutOff
		}
	}
	return slots, nil
}

// firstBlock returns the x and z at which a chunk starts in the world.
func (r *region) firstBlock(slot chunkSlot) (x, z int64) {
	return (r.x*regionEdge + slot.x) * sectionEdge, (r.z*regionEdge + slot.z) * sectionEdge
}

// column returns the blocks of a chunk, at every height.
func (r *region) column(slot chunkSlot) box {
	x, z := r.firstBlock(slot)
	column := boxAt(world.Pos{X: x, Z: z}, world.Pos{X: sectionEdge, Z: sectionEdge})
	column.lo[1] = everywhere.lo[1]
	column.hi[1] = everywhere.hi[1]
	return column
}

// readChunk decodes a chunk, by way of a buffer.
func (r *region) readChunk(slot chunkSlot, buffer *bytes.Buffer) (*chunkTags, error) {
	start := slot.firstSector * sectorBytes
	header, err := r.readAt(start, chunkHeaderBytes)
	if err != nil {
		return nil, err
	}
	length := int64(binary.BigEndian.Uint32(header)) - 1
	compression := header[wordBytes]
	if length < 0 || chunkHeaderBytes+length > slot.sectors*sectorBytes {
		return nil, damagedf("it does not fit its sectors")
	}
	var stored []byte
	if compression >= externalChunk {
		compression -= externalChunk
		stored, err = r.readExternal(slot)
	} else {
		stored, err = r.readAt(start+chunkHeaderBytes, length)
	}
	if err != nil {
		return nil, err
	}
	buffer.Reset()
	if err := expandChunk(buffer, compression, stored); err != nil {
		return nil, err
	}
	r.expandedBytes += int64(max(buffer.Len(), len(stored)))
	if r.expandedBytes > maxRegionBytes {
		return nil, errRegionTooLarge
	}
	return decodeChunk(buffer.Bytes())
}

func (r *region) readExternal(slot chunkSlot) ([]byte, error) {
	name := fmt.Sprintf("c.%d.%d.mcc", r.x*regionEdge+slot.x, r.z*regionEdge+slot.z)
	path := filepath.Join(filepath.Dir(r.path), name)
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("is kept in %s, which is missing; copy that file beside the region's", name)
	}
	if info.Size() > maxChunkBytes {
		return nil, errChunkTooLarge
	}
	return os.ReadFile(path)
}

// regionFile is a region that is open only while it is used, and the chunks of it that are wanted.
type regionFile struct {
	path string
	// alone is the open file of a region that was named by itself, and is nil for one in a world's folder.
	alone *io.SectionReader
	x, z  int64
	slots []chunkSlot
}

// with runs a function on the region. An error in a world's folder names the file.
func (f *regionFile) with(use func(*region) error) error {
	if f.alone != nil {
		return use(&region{source: source{f.alone, f.path}, x: f.x, z: f.z})
	}
	file, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	err = use(&region{source: source{io.NewSectionReader(file, 0, info.Size()), f.path}, x: f.x, z: f.z})
	if err != nil && !errors.Is(err, errTooManyChunks) {
		return fmt.Errorf("has a region, %s, that %w", filepath.Base(f.path), err)
	}
	return err
}
