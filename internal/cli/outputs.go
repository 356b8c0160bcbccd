package cli

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"

	"voxelcade/internal/app"
	"voxelcade/world/guard"
)

// checkOutputs refuses, before any work is done, an output that would replace a saved world,
// one of the command's inputs or another of its outputs. An empty path is an output that is not wanted.
func checkOutputs(inputs []string, outputs ...string) error {
	for i, path := range outputs {
		if path == "" {
			continue
		}
		same := func(other string) bool { return sameFile(path, other) }
		if slices.ContainsFunc(inputs, same) {
			return usageError{fmt.Errorf("%s is the file that is being read; choose another name", path)}
		}
		if slices.ContainsFunc(outputs[:i], same) {
			return usageError{fmt.Errorf("two flags name the same file, %s; give each its own", path)}
		}
		if err := guard.Replaceable(path); err != nil {
			return app.WriteError(path, err)
		}
	}
	return nil
}

// given returns the value of an optional flag, or nothing.
func given(flag *string) string {
	if flag == nil {
		return ""
	}
	return *flag
}

// sameFile reports whether two paths lead to one plain file, which need not exist yet.
func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	if errFirst == nil && errSecond == nil {
		return first.Mode().IsRegular() && os.SameFile(first, second)
	}
	return filepath.Clean(guard.Target(a)) == filepath.Clean(guard.Target(b))
}

// pngHeaderBytes is the length of a PNG file's signature and its IHDR chunk, which has to come first.
const pngHeaderBytes = 33

// signed adds a text chunk with a checksum to a PNG file, by which a later run knows its own unedited picture.
func signed(png []byte) []byte {
	return slices.Concat(png[:pngHeaderBytes], signature(png), png[pngHeaderBytes:])
}

func signature(png []byte) []byte {
	const chunkType = "tEXt"
	body := fmt.Appendf([]byte(chunkType), "Software\x00Voxelcade (checksum %08x)", crc32.ChecksumIEEE(png))
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(body)-len(chunkType)))
	chunk = append(chunk, body...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))
}

// isSigned reports whether a file is exactly as signed returned it.
func isSigned(file []byte) bool {
	end := pngHeaderBytes + len(signature(nil))
	if len(file) < end {
		return false
	}
	return bytes.Equal(file, signed(slices.Concat(file[:pngHeaderBytes], file[end:])))
}
