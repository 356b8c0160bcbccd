package saves

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"image/jpeg"
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world/noise"
	"voxelcade/world/store"
)

const (
	thumbnailWidth, thumbnailHeight = 480, 270
	// settledFrames are drawn before a picture is worth taking of a world that is still loading.
	settledFrames = 120
)

func (o *opened) pictured() bool {
	return o.world.Record(store.Thumbnail.Name, store.Thumbnail.At) != nil
}

// photograph keeps the player's view as the thumbnail. It stalls the GPU, so it is for a pause or the end of a visit.
func (o *opened) photograph() {
	played := o.unpictured > 0
	o.unpictured = 0
	if !played || o.start.Camera == nil || o.frames == 0 || o.frames < settledFrames && o.play.Status().Loading {
		return
	}
	graphics := &o.start.Settings.Graphics
	hud := graphics.HUD
	graphics.HUD = false
	picture := o.start.Camera(thumbnailWidth, thumbnailHeight, func(f *draw.Frame) { o.play.Draw(f, games.Moment{Blend: 1}) })
	graphics.HUD = hud
	var encoded bytes.Buffer
	if picture != nil && (!o.pictured() || !dark(picture.Pix)) && jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 88}) == nil {
		o.world.SetRecord(store.Thumbnail.Name, store.Thumbnail.At, encoded.Bytes())
	}
}

// dark reports whether RGBA pixels are too near black to tell one world from another.
func dark(pixels []uint8) bool {
	const least, stride = 14, 4 * 61
	green := 0
	for i := 1; i < len(pixels); i += stride {
		green += int(pixels[i])
	}
	return green < least*len(pixels)/stride
}

func (s *screen) paintThumbnail(u *ui.Context, r draw.Rect, e *entry) {
	if !u.Visible() {
		return
	}
	if picture := s.picture(e); picture != nil {
		u.Image(r, pictureRadius, picture)
	} else {
		paintHills(u, r, e.Seed)
	}
}

// picture returns a world's thumbnail, or nil if it has none that can be read.
func (s *screen) picture(e *entry) *image.RGBA {
	key := e.Name + e.deleted.Path
	picture, tried := s.pictures[key]
	if tried {
		return picture
	}
	if size, err := jpeg.DecodeConfig(bytes.NewReader(e.thumbnail)); err == nil && max(size.Width, size.Height) <= 4*thumbnailWidth {
		if decoded, err := jpeg.Decode(bytes.NewReader(e.thumbnail)); err == nil {
			picture = image.NewRGBA(decoded.Bounds())
			imagedraw.Draw(picture, picture.Rect, decoded, image.Point{}, imagedraw.Src)
		}
	}
	s.pictures[key] = picture
	return picture
}

// paintHills stands in for a thumbnail, with a skyline of the seed's own.
func paintHills(u *ui.Context, r draw.Rect, seed int64) {
	const columns = 24
	u.Box(r, draw.Box{Color: draw.Hex(0x3f7fd0), Slope: draw.Down, To: draw.Hex(0xffe0b0), Radius: pictureRadius})
	step, hills := r.W/columns, noise.New(seed)
	for layer, color := range [...]uint32{0x7fa8b8, 0x4f9468, 0x2c6244} {
		for i := range columns {
			height := step * float32(math.Round(float64(6-2*float64(layer)+0.6+(2.6-0.6*float64(layer))*hills.Eval2(float64(i)*0.13, 7*float64(layer)))))
			pen := u.Pen
			u.Clip(draw.Rect{X: r.X + float32(i)*step, Y: r.Y + r.H - height, W: step + 0.5, H: height})
			u.Box(r, draw.Box{Color: draw.Hex(color), Radius: pictureRadius})
			u.Pen = pen
		}
	}
}
