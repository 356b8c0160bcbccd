package app

import (
	"image"
	imagedraw "image/draw"
	"sync"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/icon"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/rehearsal"
)

// warmUpSlice is how long shaders are warmed up between two frames of the loading screen.
// A warm-up that takes less never shows that screen.
const warmUpSlice = 100 * time.Millisecond

// shaderNeeds is all that decides which programs a driver has to compile.
type shaderNeeds struct {
	game                       *games.Game
	pack                       string
	pixelLight, shadows, bloom bool
	samples                    int
}

func (s *session) shaderNeeds() shaderNeeds {
	g := &s.settings.Graphics
	return shaderNeeds{s.game, g.Shaders, g.PixelLight, g.ShadowSize > 0, g.Bloom, g.Samples}
}

// warmUp compiles the shaders that a scene may come to need.
type warmUp struct {
	needs shaderNeeds
	steps []rehearsal.Step
	done  int // how many of the steps
}

func (w *warmUp) pending() bool { return w.done < len(w.steps) }

// advance starts again if the stage's needs have changed, and takes steps for about as long as it is allowed.
// It spoils the window's next picture.
func (w *warmUp) advance(s *stage, allowed time.Duration) {
	if needs := s.shaderNeeds(); needs != w.needs {
		*w = warmUp{needs: needs, steps: rehearsal.Steps(s.game.Shows)}
	}
	for start := time.Now(); w.pending() && time.Since(start) < allowed; w.done++ {
		width, height := s.Pixels()
		s.Quality = qualityOf(&s.settings.Graphics)
		s.frame.Reset(width, height)
		w.steps[w.done](&s.frame)
		s.Rehearse(&s.frame, width, height)
	}
}

// load goes on with the warm-up, and reports whether it has shown the loading screen in place of a frame.
// Time stands still for the game meanwhile.
//
// There is no warm-up under --shaders, because a save would throw its programs away.
func (l *loop) load() bool {
	if !l.WarmUp || l.bench.Given.Dir != "" || l.Renderer.View != render.Normal {
		l.warmUp = warmUp{}
		return false
	}
	l.warmUp.advance(l.stage, warmUpSlice)
	if !l.warmUp.pending() {
		return false
	}
	l.clock = clock{}
	l.lastFrame = time.Time{}
	width, height := l.Pixels()
	l.frame.Reset(width, height)
	c := &l.frame.Canvas
	paintLoading(c, l.game.Title, l.game.Accent, float32(l.warmUp.done)/float32(len(l.warmUp.steps)))
	l.toasts.draw(c, 14, time.Now())
	l.DrawCanvas(c, ui.Ink, width, height)
	l.Swap()
	return true
}

// showLoading fills a window that has just opened, while its first scene is made.
func (d *Display) showLoading(scene string, first *games.Game) {
	game := first
	if game == nil {
		game, _ = findScene(scene) // A wrong name is reported when the scene is opened.
	}
	if game == nil {
		return
	}
	width, height := d.Pixels()
	var f draw.Frame
	f.Reset(width, height)
	paintLoading(&f.Canvas, game.Title, game.Accent, 0)
	d.DrawCanvas(&f.Canvas, ui.Ink, width, height)
	d.Swap()
}

// logo is the icon on the colour of the loading screen, since a canvas shows an image without its alpha.
var logo = sync.OnceValue(func() *image.RGBA {
	const pixels = 160
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	for i := 0; i < len(picture.Pix); i += 4 {
		copy(picture.Pix[i:], []uint8{draw.SRGB(ui.Ink.R), draw.SRGB(ui.Ink.G), draw.SRGB(ui.Ink.B), 255})
	}
	imagedraw.Draw(picture, picture.Rect, icon.Paint(pixels), image.Point{}, imagedraw.Over)
	return picture
})

// paintLoading lays out the loading screen, with a progress from 0 to 1.
func paintLoading(c *draw.Canvas, title string, accent draw.Color, progress float32) {
	const logoSize, barWidth, barHeight = 160, 320, 10
	x, y := c.Width/2, c.Height/2
	c.Image(draw.Around(mgl32.Vec2{x, y - 90}, logoSize, logoSize), 0, logo())
	c.Text(x, y+36, title, ui.Strong(40, 0.5, ui.Paper))

	bar := draw.Around(mgl32.Vec2{x, y + 92}, barWidth, barHeight)
	c.Box(bar, draw.Box{Color: ui.Slate, Radius: barHeight / 2})
	bar.W = barHeight + (barWidth-barHeight)*progress
	c.Box(bar, draw.Box{Color: accent, Radius: barHeight / 2})
	c.Text(x, y+126, "Loading", draw.Text{Size: 18, Align: 0.5, Color: ui.Muted})
}
