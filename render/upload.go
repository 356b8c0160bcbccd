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

// pageEntry is a row of a bank's page table: the first block of a chunk, and its level.
// Above the level's byte, it says at which shaded quad of the bank the high bytes of the page's materials lie, if it has any.
type pageEntry [entryBytes / 4]int32

// uploader writes pieces into banks.
type uploader struct {
	method  UploadMethod
	entries []pageEntry // kept here so that they are not allocated
}

func (u *uploader) send(p *mesh.Piece, to allocation) error {
	origin := p.Key.Origin()
	entry := pageEntry{int32(origin.X), int32(origin.Y), int32(origin.Z), int32(p.Key.Level)}
	u.entries = u.entries[:0]
	for page := range to.count {
		if p.HighBytes != 0 {
			const quadWords, highByteWords = 2, pageWords / 2 / 8
			word := to.first*pageWords + int32(p.HighBytes) + page*highByteWords
			entry[3] = word/quadWords<<8 | int32(p.Key.Level)
		}
		u.entries = append(u.entries, entry)
	}
	if err := writeBuffer(u.method, to.bank.quads, int(to.first)*pageBytes, p.Words); err != nil {
		return err
	}
	return writeBuffer(u.method, to.bank.table, int(to.first)*entryBytes, u.entries)
}

// writeBuffer copies data into a buffer, at an offset in bytes.
func writeBuffer[T uint64 | pageEntry](method UploadMethod, buffer uint32, offset int, data []T) error {
	size := len(data) * int(unsafe.Sizeof(data[0]))
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, buffer)
	if method == BufferSubData {
		gl.BufferSubData(gl.COPY_WRITE_BUFFER, offset, size, unsafe.Pointer(&data[0]))
		return nil
	}
	mapped := gl.MapBufferRange(gl.COPY_WRITE_BUFFER, offset, size, gl.MAP_WRITE_BIT|gl.MAP_INVALIDATE_RANGE_BIT|gl.MAP_UNSYNCHRONIZED_BIT)
	if mapped == nil {
		return errVideoMemory
	}
	copy(unsafe.Slice((*T)(mapped), len(data)), data)
	gl.UnmapBuffer(gl.COPY_WRITE_BUFFER)
	return nil
}
