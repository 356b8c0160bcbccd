package hopper

import (
	"voxelcade/games"
	"voxelcade/render/draw"
)

const (
	// previewRestTicks is how long the preview's autopilot stands after each hop.
	previewRestTicks = 22
	// previewDeathTicks is how long a death is shown before the preview starts again.
	previewDeathTicks = games.TickRate
)

// preview is a round that the autopilot plays beside the edit panel, so that speeds and timings can be seen.
type preview struct {
	round *round
	view  *view
	pilot autopilot
}

// tickPreview keeps a preview going for as long as the edit panel is open, unless a run is waiting to go on.
func (s *scene) tickPreview() {
	midRun := s.round.player.hasHopped && !s.round.ended()
	if s.view == nil || !s.Shell.Editing() || midRun {
		s.preview.stop()
		return
	}
	p := &s.preview
	edited := s.options().Design
	if !p.running() || p.round.track.design != edited || p.round.ticksDead > previewDeathTicks {
		p.stop()
		p.round = newRound(edited, s.round.track.seed)
		p.view = newView(p.round, &s.Settings.Settings)
		p.pilot = autopilot{restTicks: previewRestTicks}
	}
	p.round.queueMove(p.pilot.nextMove(p.round, p.round.player.score+rowsAhead))
	p.round.tick()
	p.view.character = s.record.playingAs()
	p.view.tick(p.round)
}

func (p *preview) running() bool { return p.view != nil }

func (p *preview) draw(f *draw.Frame, m games.Moment) { p.view.draw(f, p.round, m) }

func (p *preview) stop() {
	if p.running() {
		p.view.close()
		*p = preview{}
	}
}
