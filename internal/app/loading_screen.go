package app

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"sync"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/icon"
	"voxelcade/internal/session"
	"voxelcade/render/draw"
)

const logoSize = 160

// showLoadingScreen takes the place of a frame during a warm-up. Time stands still meanwhile, unless the game is shared.
func (l *loop) showLoadingScreen() {
	if !l.session.Shared() {
		l.clock = tickClock{}
	}
	l.lastFrame = time.Time{}
	width, height := l.display.Pixels()
	l.frame.Reset(width, height)
	canvas := &l.frame.Canvas
	paintLoadingScreen(canvas, l.session.Game, l.warmUp.progress())
	l.toasts.paint(canvas, 0, time.Now())
	l.display.DrawCanvas(canvas, ui.Ink, width, height)
	l.whileBlocked(l.display.Swap)
}

// showFirstLoadingScreen fills a window that has just opened, while its first scene is made.
func (d *Display) showFirstLoadingScreen(scene string, first *games.Game) {
	game := first
	if game == nil {
		game, _ = session.FindScene(scene) // A wrong name is reported when the scene is opened.
	}
	if game == nil {
		return
	}
	width, height := d.Pixels()
	var frame draw.Frame
	frame.Reset(width, height)
	paintLoadingScreen(&frame.Canvas, game, 0)
	d.DrawCanvas(&frame.Canvas, ui.Ink, width, height)
	d.Swap()
}

// logo is the icon on the colour of the loading screen, since a canvas shows an image without its alpha.
var logo = sync.OnceValue(func() *image.RGBA {
	ink := color.RGBA{R: draw.SRGB(ui.Ink.R), G: draw.SRGB(ui.Ink.G), B: draw.SRGB(ui.Ink.B), A: 255}
	picture := image.NewRGBA(image.Rect(0, 0, logoSize, logoSize))
	imagedraw.Draw(picture, picture.Rect, image.NewUniform(ink), image.Point{}, imagedraw.Src)
	imagedraw.Draw(picture, picture.Rect, icon.Paint(logoSize), image.Point{}, imagedraw.Over)
	return picture
})

// paintLoadingScreen takes a progress from 0 to 1.
func paintLoadingScreen(canvas *draw.Canvas, game *games.Game, progress float32) {
	x, y := canvas.Width/2, canvas.Height/2
	canvas.Image(draw.Around(mgl32.Vec2{x, y - 90}, logoSize, logoSize), 0, logo())
	canvas.Text(x, y+36, game.Title, ui.Strong(40, 0.5, ui.Paper))
	paintProgress(canvas, progress, game.Accent, "Loading")
}

// paintProgress draws a bar below the middle of the canvas, with a caption under it.
func paintProgress(canvas *draw.Canvas, progress float32, accent draw.Color, caption string) {
	const barWidth, barHeight = 320, 10
	x, y := canvas.Width/2, canvas.Height/2
	bar := draw.Around(mgl32.Vec2{x, y + 92}, barWidth, barHeight)
	canvas.Box(bar, draw.Box{Color: ui.Slate, Radius: barHeight / 2})
	bar.W = barHeight + (barWidth-barHeight)*progress
	canvas.Box(bar, draw.Box{Color: accent, Radius: barHeight / 2})
	canvas.Text(x, y+126, caption, draw.Text{Size: 18, Align: 0.5, Color: ui.Muted})
}
