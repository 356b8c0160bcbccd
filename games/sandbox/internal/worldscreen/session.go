package worldscreen

import (
	"bytes"
	"image"
	"image/jpeg"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/render/draw"
	"voxelcade/world/live"
)

const (
	thumbnailWidth, thumbnailHeight = 480, 270
	thumbnailJPEGQuality            = 88
	// framesBeforeThumbnail are drawn before a picture is worth taking of a world that is still loading.
	framesBeforeThumbnail = 120
)

// session is an open world with the game that is played in it.
type session struct {
	world     *saves.World
	play      Play
	start     games.Start
	indicator indicator

	// playedSincePause is set from a tick until the thumbnail is next taken.
	playedSincePause bool
	framesThisVisit  int
}

func newSession(w *saves.World, start games.Start, begin Begin) (*session, error) {
	start.Seed = w.Seed()
	start.Creative = w.Creative()
	s := &session{world: w, start: start}
	err := w.Begin(func(blocks *live.World) (writeRecords func(), err error) {
		s.play, err = begin(start, World{Blocks: blocks, Name: w.Name(), GuestBook: w.GuestBook()})
		if err != nil {
			return nil, err
		}
		return s.play.Save, nil
	})
	if err != nil {
		return nil, err
	}
	return s, nil
}

func (s *session) tick(in *input.State) { s.advance(func() { s.play.Tick(in) }) }

func (s *session) advance(tickGame func()) {
	s.world.Tick(tickGame)
	s.playedSincePause = true
	s.indicator.update(s.world.Status())
}

// rest takes the place of tick while a menu has the input.
func (s *session) rest() {
	// A shared world goes on, and takes no thumbnail, which would keep the guests waiting.
	if s.play.Status().Shared {
		s.advance(s.play.TickPaused)
		return
	}
	s.play.TickPaused()
	if s.playedSincePause {
		s.saveWithThumbnail()
	}
	s.idle()
}

func (s *session) idle() {
	s.world.Idle()
	s.indicator.update(s.world.Status())
}

func (s *session) menu(u *ui.Context) {
	s.world.RunGameCode(func() { s.play.Menu(u) })
	s.indicator.paint(u)
}

func (s *session) draw(f *draw.Frame, m games.Moment) {
	s.framesThisVisit++
	s.play.Draw(f, m)
}

// leave follows the last tick of a visit.
func (s *session) leave() {
	s.saveWithThumbnail()
	s.framesThisVisit = 0
	s.play.Close()
}

// saveWithThumbnail stalls the GPU, so it is for a pause or the end of a visit.
func (s *session) saveWithThumbnail() {
	if !s.world.CanSave() {
		return
	}
	if s.playedSincePause && s.viewIsReady() {
		s.takeThumbnail()
	}
	s.playedSincePause = false
	s.world.Save()
}

func (s *session) viewIsReady() bool {
	if s.start.Camera == nil || s.framesThisVisit == 0 {
		return false
	}
	return s.framesThisVisit >= framesBeforeThumbnail || !s.play.Status().Loading
}

// takeThumbnail keeps the player's view, unless that is dark and there is an earlier one.
func (s *session) takeThumbnail() {
	picture := s.photographWithoutHUD()
	if picture == nil || (s.world.HasThumbnail() && isDark(picture)) {
		return
	}
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: thumbnailJPEGQuality}); err == nil {
		s.world.SetThumbnail(encoded.Bytes())
	}
}

func (s *session) photographWithoutHUD() *image.RGBA {
	graphics := &s.start.Settings.Graphics
	hud := graphics.HUD
	graphics.HUD = false
	picture := s.start.Camera(thumbnailWidth, thumbnailHeight, func(f *draw.Frame) {
		s.play.Draw(f, games.Moment{Blend: 1})
	})
	graphics.HUD = hud
	return picture
}

// isDark reports whether a picture is too near black to tell one world from another. It samples the green channel.
func isDark(picture *image.RGBA) bool {
	const (
		minMeanGreen  = 14
		greenOffset   = 1
		bytesPerPixel = 4
		// A prime number of pixels keeps the samples from lining up in columns.
		strideBytes = 61 * bytesPerPixel
	)
	sum := 0
	for i := greenOffset; i < len(picture.Pix); i += strideBytes {
		sum += int(picture.Pix[i])
	}
	return sum < minMeanGreen*len(picture.Pix)/strideBytes
}
