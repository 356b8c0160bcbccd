package vox

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/pierrec/lz4/v4"
)

const gzipSignature = "\x1f\x8b"

// These are the ways in which a Minecraft chunk is compressed.
const (
	chunkGzip = 1 + iota
	chunkZlib
	chunkUncompressed
	chunkLZ4
)

var (
	errBadStream     = damagedf("it cannot be decompressed")
	errChunkTooLarge = fmt.Errorf("is past a limit: it expands to more than %d MiB; cut a box without it", maxChunkBytes>>20)
	errFileExpands   = tooLargef("it expands to more than %d MiB", maxFileBytes>>20)
)

func streamError(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errCutOff
	}
	return errBadStream
}

// gunzip expands a whole file. It measures the result first, so one that is cut off or never ends takes no memory.
func gunzip(compressed []byte) ([]byte, error) {
	stream, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, streamError(err)
	}
	// Some writers pad the file after the stream.
	stream.Multistream(false)
	length, err := io.Copy(io.Discard, io.LimitReader(stream, maxFileBytes+1))
	if err != nil {
		return nil, streamError(err)
	}
	if length > maxFileBytes {
		return nil, errFileExpands
	}
	if err := stream.Reset(bytes.NewReader(compressed)); err != nil {
		return nil, streamError(err)
	}
	data := make([]byte, length)
	return data, readFull(stream, data)
}

func expandChunk(into *bytes.Buffer, compression byte, stored []byte) error {
	var stream io.Reader = bytes.NewReader(stored)
	var err error
	switch compression {
	case chunkGzip:
		stream, err = gzip.NewReader(stream)
	case chunkZlib:
		stream, err = zlib.NewReader(stream)
	case chunkUncompressed:
	case chunkLZ4:
		return expandLZ4(into, stored)
	default:
		return fmt.Errorf("has compression %d, which is not Minecraft's own; save the world again with deflate", compression)
	}
	if err != nil {
		return streamError(err)
	}
	length, err := into.ReadFrom(io.LimitReader(stream, maxChunkBytes))
	if err != nil {
		return streamError(err)
	}
	if length == maxChunkBytes {
		return errChunkTooLarge
	}
	return nil
}

// expandLZ4 reads the framing of Java's LZ4 library, which is not the standard one. Each block has
// a signature, a method, its stored and its expanded length, and a checksum. An empty block ends the stream.
func expandLZ4(into *bytes.Buffer, stored []byte) error {
	const signature, methodMask, methodStored = "LZ4Block", 0xf0, 0x10
	r := fieldReader{rest: stored}
	for {
		head := r.bytes(len(signature) + 1)
		storedBytes := r.int()
		expandedBytes := r.int()
		r.int()
		block := r.bytes(storedBytes)
		switch {
		case r.ranOut:
			return errCutOff
		case !bytes.HasPrefix(head, []byte(signature)) || expandedBytes < 0:
			return errBadStream
		case expandedBytes == 0:
			return nil
		case into.Len()+expandedBytes >= maxChunkBytes:
			return errChunkTooLarge
		}
		if head[len(signature)]&methodMask != methodStored {
			into.Grow(expandedBytes)
			expanded := into.AvailableBuffer()[:expandedBytes]
			length, err := lz4.UncompressBlock(block, expanded)
			if err != nil {
				return errBadStream
			}
			block = expanded[:length]
		}
		if len(block) != expandedBytes {
			return errBadStream
		}
		into.Write(block)
	}
}
