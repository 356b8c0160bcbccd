package worldscreen

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"image/jpeg"
	"math"

	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/render/draw"
	"voxelcade/world/noise"
)

// maxThumbnailPixels is the longest side that is decoded, since a world's file may come from anywhere.
const maxThumbnailPixels = 4 * thumbnailWidth

func thumbnailHeightFor(width float32) float32 { return width * 9 / 16 }

// thumbnails holds the pictures that have been decoded, and nil for each world that has none that can be read.
type thumbnails map[thumbnailKey]*image.RGBA

// thumbnailKey tells a world from those of the same name in the trash.
type thumbnailKey struct{ name, trashPath string }

func (t thumbnails) paint(u *ui.Context, r draw.Rect, entry *saves.Entry) {
	if !u.Visible() {
		return
	}
	key := thumbnailKey{name: entry.Name, trashPath: entry.Trash.Path}
	picture, tried := t[key]
	if !tried {
		picture = decodeThumbnail(entry.Thumbnail)
		t[key] = picture
	}
	if picture == nil {
		paintPlaceholder(u, r, entry.Seed)
		return
	}
	u.Image(r, pictureRadius, picture)
}

// decodeThumbnail returns nil for anything but a JPEG of a fit size.
func decodeThumbnail(encoded []byte) *image.RGBA {
	header, err := jpeg.DecodeConfig(bytes.NewReader(encoded))
	if err != nil || max(header.Width, header.Height) > maxThumbnailPixels {
		return nil
	}
	decoded, err := jpeg.Decode(bytes.NewReader(encoded))
	if err != nil {
		return nil
	}
	picture := image.NewRGBA(decoded.Bounds())
	imagedraw.Draw(picture, picture.Rect, decoded, image.Point{}, imagedraw.Src)
	return picture
}

// placeholderHillColors runs from the furthest line of hills to the nearest.
var placeholderHillColors = [...]uint32{0x7fa8b8, 0x4f9468, 0x2c6244}

// paintPlaceholder stands in for a thumbnail, with a skyline of the seed's own.
func paintPlaceholder(u *ui.Context, r draw.Rect, seed int64) {
	const columns = 24
	u.Box(r, draw.Box{Color: draw.Hex(0x3f7fd0), Slope: draw.Down, To: draw.Hex(0xffe0b0), Radius: pictureRadius})
	blockSize := r.W / columns
	hills := noise.New(seed)
	for layer, color := range placeholderHillColors {
		meanBlocks := 6 - 2*float64(layer) + 0.6
		reliefBlocks := 2.6 - 0.6*float64(layer)
		for column := range columns {
			blocks := math.Round(meanBlocks + reliefBlocks*hills.Eval2(float64(column)*0.13, 7*float64(layer)))
			height := blockSize * float32(blocks)

			// Clipping the whole picture's box keeps its round corners.
			outerPen := u.Pen
			u.Clip(draw.Rect{X: r.X + float32(column)*blockSize, Y: r.Y + r.H - height, W: blockSize + 0.5, H: height})
			u.Box(r, draw.Box{Color: draw.Hex(color), Radius: pictureRadius})
			u.Pen = outerPen
		}
	}
}
