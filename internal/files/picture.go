package files

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"

	"voxelcade/world/guard"
)

const jpegQuality = 88

// SavePicture writes a PNG, or a JPEG if the name asks for one. It never replaces a saved world.
func SavePicture(path string, picture image.Image) error {
	if err := guard.Replaceable(path); err != nil {
		return WriteError(path, err)
	}
	var encoded bytes.Buffer
	if err := encodePicture(&encoded, picture, filepath.Ext(path)); err != nil {
		return err
	}
	return WriteError(path, os.WriteFile(path, encoded.Bytes(), 0o644))
}

func encodePicture(out io.Writer, picture image.Image, extension string) error {
	switch strings.ToLower(extension) {
	case ".jpg", ".jpeg":
		return jpeg.Encode(out, picture, &jpeg.Options{Quality: jpegQuality})
	default:
		return png.Encode(out, picture)
	}
}
