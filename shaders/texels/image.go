// Package texels decodes the images and the colour lookup tables of a shader pack.
package texels

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // Many of Shadertoy's textures are JPEG.
	_ "image/png"  // Importing a format registers it.
)

// MaxEdge is the most pixels along the side of an image. A lookup table may be a longer strip, of no more pixels in all.
const MaxEdge = 4096

// Image is red, green, blue and alpha that is not premultiplied. Its first row is the bottom one, as in a buffer.
type Image struct {
	Size image.Point
	// One of these is set, as the file has 8 or 16 bits for each channel.
	Bytes  []uint8
	Shorts []uint16
}

// Header is what a file says of itself before it is decoded.
type Header struct {
	Size      image.Point
	Has16Bits bool
}

// Bytes returns the memory that the image takes.
func (h Header) Bytes() int {
	if h.Has16Bits {
		return 8 * h.Size.X * h.Size.Y
	}
	return 4 * h.Size.X * h.Size.Y
}

func readHeader(data []byte) (Header, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return Header{}, errors.New("it is not a PNG or JPEG image; export it as one")
	}
	if err != nil {
		return Header{}, damaged(err)
	}
	model := config.ColorModel
	has16Bits := model == color.RGBA64Model || model == color.NRGBA64Model || model == color.Gray16Model
	return Header{Size: image.Pt(config.Width, config.Height), Has16Bits: has16Bits}, nil
}

func damaged(cause error) error { return fmt.Errorf("it is damaged (%w); export it again", cause) }

// ReadHeader refuses an image that is too large, without decoding it.
func ReadHeader(data []byte) (Header, error) {
	h, err := readHeader(data)
	if err == nil && (max(h.Size.X, h.Size.Y) > MaxEdge || min(h.Size.X, h.Size.Y) < 1) {
		return h, fmt.Errorf("it is %dx%d, and the limit is %d pixels a side", h.Size.X, h.Size.Y, MaxEdge)
	}
	return h, err
}

// ReadImage decodes a PNG or JPEG file.
func ReadImage(data []byte) (*Image, error) {
	h, err := ReadHeader(data)
	if err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	result := &Image{Size: h.Size}
	if h.Has16Bits {
		result.Shorts = make([]uint16, 0, 4*h.Size.X*h.Size.Y)
	} else {
		result.Bytes = make([]uint8, 0, h.Bytes())
	}
	for y := h.Size.Y - 1; y >= 0; y-- {
		result.appendRow(decoded, y)
	}
	return result, nil
}

func (m *Image) appendRow(from image.Image, y int) {
	switch plain := from.(type) {
	case *image.NRGBA:
		m.Bytes = append(m.Bytes, plain.Pix[y*plain.Stride:][:4*m.Size.X]...)
		return
	case *image.RGBA:
		// The decoders use this type only where there is no alpha.
		m.Bytes = append(m.Bytes, plain.Pix[y*plain.Stride:][:4*m.Size.X]...)
		return
	}
	for x := range m.Size.X {
		c := unmultiplied(from.At(x, y))
		if m.Shorts != nil {
			m.Shorts = append(m.Shorts, c.R, c.G, c.B, c.A)
		} else {
			m.Bytes = append(m.Bytes, uint8(c.R>>8), uint8(c.G>>8), uint8(c.B>>8), uint8(c.A>>8))
		}
	}
}

// unmultiplied keeps the colour of a clear pixel, which may be data.
func unmultiplied(c color.Color) color.NRGBA64 {
	const widen = 0x101
	if plain, ok := c.(color.NRGBA); ok {
		return color.NRGBA64{R: uint16(plain.R) * widen, G: uint16(plain.G) * widen, B: uint16(plain.B) * widen, A: uint16(plain.A) * widen}
	}
	return color.NRGBA64Model.Convert(c).(color.NRGBA64)
}
