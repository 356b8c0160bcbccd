package hopper

import "voxelcade/games"

// preview is a round that the pilot plays beside the edit panel, so that speeds and timings can be seen.
type preview struct {
	*view
	pilot pilot
}

// rehearse keeps a preview going for as long as the panel is open, unless a run is waiting to go on.
func (s *scene) rehearse() {
	const dwell = 22 // ticks after each hop
	if s.view == nil || !s.Shell.Editing() || s.round.begun && !s.round.ended() {
		s.preview.stop()
		return
	}
	p, d := &s.preview, s.options().Design
	if p.view == nil || p.design != d || p.dead > games.TickRate {
		p.stop()
		*p = preview{newView(newRound(d, s.round.seed), &s.Settings.Settings), pilot{dwell: dwell}}
	}
	r := p.round
	r.ask(p.pilot.next(r, r.score+rowsAhead))
	r.advance()
	p.cast = s.record.cast()
	p.tick(r)
}

func (p *preview) stop() {
	if p.view != nil {
		p.close()
		p.view = nil
	}
}
