package cli

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
)

// pngHeaderBytes is the length of a PNG file's signature and its IHDR chunk, which has to come first.
const pngHeaderBytes = 33

// withChecksum adds a text chunk to a PNG file, by which a later run knows its own unedited picture.
func withChecksum(png []byte) []byte {
	return slices.Concat(png[:pngHeaderBytes], checksumChunk(png), png[pngHeaderBytes:])
}

// checksumChunk has the same length for any file.
func checksumChunk(png []byte) []byte {
	const chunkType = "tEXt"
	typeAndData := fmt.Appendf([]byte(chunkType), "Software\x00Voxelcade (checksum %08x)", crc32.ChecksumIEEE(png))
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(typeAndData)-len(chunkType)))
	chunk = append(chunk, typeAndData...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(typeAndData))
}

// hasValidChecksum reports whether a file is exactly as withChecksum returned it.
func hasValidChecksum(file []byte) bool {
	chunkEnd := pngHeaderBytes + len(checksumChunk(nil))
	if len(file) < chunkEnd {
		return false
	}
	original := slices.Concat(file[:pngHeaderBytes], file[chunkEnd:])
	return bytes.Equal(file, withChecksum(original))
}
