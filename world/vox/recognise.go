package vox

import (
	"bytes"
	"errors"
	"fmt"
)

const (
	zipSignature = "PK\x03\x04"
	// bedrockStructureSignature is little-endian NBT: a compound with no name, whose first tag is an integer.
	bedrockStructureSignature = "\x0a\x00\x00\x03\x0e\x00format_version"
)

var errBedrock = errors.New("is of Minecraft's Bedrock Edition, and only Java Edition's files are read; convert it to those")

// read decodes a file of any kind.
func read(in source, options *Options) (*Model, error) {
	if in.Size() == 0 {
		return nil, errors.New("is empty; save or copy it again")
	}
	head, err := in.readAt(0, min(in.Size(), sectorBytes))
	if err != nil {
		return nil, err
	}
	startsWith := func(signature string) bool { return bytes.HasPrefix(head, []byte(signature)) }
	// Only some formats have a signature. A .vol file is known by its length, and two others by a header that makes sense.
	volSize, volErr := parseVolHeader(head, in.Size())
	switch {
	case startsWith(magicaSignature):
		return options.cutToBox(readMagica(in))
	case volErr == nil:
		return options.cutToBox(readVol(in, volSize))
	case startsWith(binvoxSignature):
		return readBinvox(in, options)
	case startsWith(bedrockStructureSignature):
		return nil, errBedrock
	case startsWith(gzipSignature) || startsLikeNBT(head):
		return readSchematic(in, options)
	case startsWith(zipSignature):
		return nil, refuseZip(in)
	case startsLikeRegion(head):
		return readRegionFile(in, options)
	case startsLikeQubicle(head):
		return readQubicle(in, options)
	}

	switch lowerExtension(in.path) {
	case ".mca", ".mcr":
		return readRegionFile(in, options)
	case ".vol":
		return nil, volErr
	case ".vox":
		return nil, fmt.Errorf("is not a MagicaVoxel file, which starts with %q; export it in MagicaVoxel's format", magicaSignature)
	case ".mcc":
		return nil, errors.New("is one large chunk of a Minecraft region; name the .mca file beside it")
	case ".qbt", ".qbcl", ".qef":
		return nil, errors.New("is one of Qubicle's other formats; export it as Qubicle Binary, .qb")
	}
	return nil, errUnknownFormat
}

var errUnknownFormat = errors.New("is neither a voxel file nor a Minecraft world; " +
	"name a .vox, .vol, .mca, .schem, .litematic, .qb or .binvox")

// refuseZip tells a Bedrock world, which travels as a zip archive, from any other.
func refuseZip(in source) error {
	// An archive ends with the names of its files.
	tailBytes := min(in.Size(), 1<<20)
	tail, err := in.readAt(in.Size()-tailBytes, tailBytes)
	if err != nil {
		return err
	}
	if bytes.Contains(tail, []byte("db/CURRENT")) {
		return errBedrock
	}
	return errors.New("is a zip archive; unpack it, and name the file or the world's folder")
}
