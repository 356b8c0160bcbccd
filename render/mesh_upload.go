package render

import (
	"strings"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"voxelcade/world/mesh"
)

// UploadMethod is a way of writing to a buffer that the GPU is drawing from.
type UploadMethod uint8

const (
	// MapUnsynchronized maps the range without waiting for the GPU, which is safe because a page is reused only after its fence.
	MapUnsynchronized UploadMethod = iota
	// BufferSubData hands the bytes to the driver, to copy in its own time.
	BufferSubData
)

// chooseUpload returns the method that does not stall a driver, given its GL_VENDOR and the system.
//
// NVIDIA's own driver runs on a second thread, and each map waits for that thread to catch up. Apple's drivers,
// those for NVIDIA's cards included, wait for the GPU in BufferSubData instead.
func chooseUpload(vendor, goos string) UploadMethod {
	if strings.HasPrefix(vendor, "NVIDIA") && goos != "darwin" {
		return BufferSubData
	}
	return MapUnsynchronized
}

// pageEntry is a row of a bank's page table.
type pageEntry struct {
	// firstBlock is that of the page's chunk.
	firstBlock [3]int32
	// The low byte is the chunk's level. Above it is the shaded quad of the bank
	// at which the high bytes of the page's materials lie, if it has any.
	levelAndHighBytes int32
}

// meshUploader writes meshes into banks.
type meshUploader struct {
	method UploadMethod
	// entries is kept here so that it is not allocated for each mesh.
	entries []pageEntry
}

func (u *meshUploader) send(piece *mesh.Piece, to allocation) error {
	// A page's shaded quads have a byte each.
	const highByteWordsPerPage = pageWords / shadedQuadWords / wordBytes
	origin := piece.Key.Origin()
	u.entries = u.entries[:0]
	for page := range to.count {
		entry := pageEntry{
			firstBlock:        [3]int32{int32(origin.X), int32(origin.Y), int32(origin.Z)},
			levelAndHighBytes: int32(piece.Key.Level),
		}
		if piece.HighBytes != 0 {
			word := to.first*pageWords + int32(piece.HighBytes) + page*highByteWordsPerPage
			entry.levelAndHighBytes |= (word / shadedQuadWords) << 8
		}
		u.entries = append(u.entries, entry)
	}
	if err := writeBuffer(u.method, to.bank.quadBuffer, int(to.first)*pageBytes, piece.Words); err != nil {
		return err
	}
	return writeBuffer(u.method, to.bank.pageBuffer, int(to.first)*pageEntryBytes, u.entries)
}

// writeBuffer copies data into a buffer, at an offset in bytes.
func writeBuffer[T uint64 | pageEntry](method UploadMethod, buffer uint32, offset int, data []T) error {
	size := len(data) * int(unsafe.Sizeof(data[0]))
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, buffer)
	if method == BufferSubData {
		gl.BufferSubData(gl.COPY_WRITE_BUFFER, offset, size, unsafe.Pointer(&data[0]))
		return nil
	}
	const access = gl.MAP_WRITE_BIT | gl.MAP_INVALIDATE_RANGE_BIT | gl.MAP_UNSYNCHRONIZED_BIT
	mapped := gl.MapBufferRange(gl.COPY_WRITE_BUFFER, offset, size, access)
	if mapped == nil {
		return errVideoMemory
	}
	copy(unsafe.Slice((*T)(mapped), len(data)), data)
	gl.UnmapBuffer(gl.COPY_WRITE_BUFFER)
	return nil
}
