package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image/png"
	"io"

	"voxelcade/internal/icon"
)

// icoSizes are those that Windows asks for at its usual display scales.
var icoSizes = []int{16, 20, 24, 32, 40, 48, 64, 256}

type icoHeader struct{ Reserved, Kind, Count uint16 }

type icoEntry struct {
	// A width or a height of 0 stands for 256.
	Width, Height     uint8
	Colours, Reserved uint8
	Planes, Depth     uint16
	Length, Offset    uint32
}

// writeICO writes an icon file that holds a PNG for each size.
func writeICO(out io.Writer) error {
	header := icoHeader{Kind: 1, Count: uint16(len(icoSizes))}
	entries := make([]icoEntry, len(icoSizes))
	firstOffset := binary.Size(header) + binary.Size(entries)
	var pictures bytes.Buffer
	for i, size := range icoSizes {
		start := pictures.Len()
		if err := png.Encode(&pictures, icon.Paint(size)); err != nil {
			return err
		}
		entries[i] = icoEntry{
			Width:  uint8(size),
			Height: uint8(size),
			Planes: 1,
			Depth:  32,
			Length: uint32(pictures.Len() - start),
			Offset: uint32(firstOffset + start),
		}
	}
	return errors.Join(
		binary.Write(out, binary.LittleEndian, header),
		binary.Write(out, binary.LittleEndian, entries),
		binary.Write(out, binary.LittleEndian, pictures.Bytes()),
	)
}
