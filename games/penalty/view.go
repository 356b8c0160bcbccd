package penalty

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

// viewState is what the view is told in each tick.
type viewState struct {
	settings *settings.Settings
	match    *match
	// nations holds nils outside a tournament.
	nations [2]*nation
	// The rules rest under any menu. The next two say whether that is one of the game's own, or the edit panel.
	resting, inMenu, editing bool
	wonCup                   bool
}

func (s *viewState) quickPipeline() bool { return s.settings.Graphics.QuickPipeline() }
func (s *viewState) liftingCup() bool    { return s.wonCup && s.match.phase == ended }

// view draws a match. Nothing in it feeds back into the rules.
type view struct {
	viewState
	ticks int

	appearance *appearance
	stadium    stadium.Stadium
	net        *stadium.Net
	director   director
	effects    effects

	recording recording
	// A frame blends these, which are of the last two ticks.
	previous, current snapshot

	crowdMoods [2]stadium.Mood
	// goalShown is how far the advertising boards have turned over for a goal.
	goalShown float64
}

func newView(first viewState) *view {
	v := &view{net: stadium.NewNet()}
	v.tick(first)
	return v
}

func (v *view) clock() float64 { return float64(v.ticks) * games.TickSeconds }

func (v *view) tick(state viewState) {
	m := state.match
	newKick := m != v.match || m.justSetUp
	replayBegins := m.phase == replaying && m.phaseTicks == 0
	v.viewState = state
	v.ticks++
	v.refreshAppearance()

	v.recordKick(newKick)
	v.previous = v.current
	v.current = v.snapshotToShow()
	if newKick || replayBegins {
		v.net.Settle()
	}
	cut := v.director.tick(&v.viewState, &v.current, newKick || replayBegins)
	if cut {
		v.previous = v.current
	}

	// The ground stays alive behind the game's own menus and the edit panel, and stands still under the pause menu.
	if !v.resting || v.inMenu || v.editing {
		v.tickNetAndEffects()
	} else {
		v.effects.particles.Hold()
	}
	v.tickCrowd()
}

func (v *view) refreshAppearance() {
	chosen := settingsGroup.Of(v.settings).Visual
	if v.appearance == nil || v.appearance.options != chosen || v.appearance.nations != v.nations {
		v.appearance = newAppearance(chosen, v.nations)
	}
}

func (v *view) recordKick(newKick bool) {
	const longestSeconds = 8
	k := &v.match.kick
	if newKick {
		v.recording = v.recording[:0]
	} else if k.Taken && k.Time < longestSeconds && !v.resting && v.match.phase != replaying {
		v.recording = append(v.recording, snapshotOf(k))
	}
}

func (v *view) snapshotToShow() snapshot {
	switch m := v.match; {
	case v.editing:
		return editModeSnapshot(v.clock())
	case v.liftingCup():
		return cupSnapshot(&m.kick, v.clock())
	case m.phase == replaying:
		return v.recording.at(m.replayTime(), &m.kick)
	}
	return snapshotOf(&v.match.kick)
}

func (v *view) tickNetAndEffects() {
	m := v.match
	seconds := m.secondsPerTick()
	if m.phase == replaying {
		seconds = games.TickSeconds * replaySpeed
	}
	v.net.Step(seconds, v.clock(), v.current.ball.Position, v.current.ballInsideGoal, m.kick.Air.Wind)
	v.effects.tick(v, seconds)
}

// tickCrowd moves each side's supporters towards what the kick means for them, and turns the boards over for a goal.
func (v *view) tickCrowd() {
	const boardTurnPerTick = 0.08
	for _, team := range bothSides {
		mood := &v.crowdMoods[team]
		wanted := v.wantedMood(team)
		mood.Suspense = feelingAfterTick(mood.Suspense, wanted.Suspense)
		mood.Joy = feelingAfterTick(mood.Joy, wanted.Joy)
		mood.Sorrow = feelingAfterTick(mood.Sorrow, wanted.Sorrow)
	}
	if v.match.phase == reacting && v.match.scored() {
		v.goalShown = min(v.goalShown+boardTurnPerTick, 1)
	} else {
		v.goalShown = max(v.goalShown-boardTurnPerTick, 0)
	}
}

// feelingAfterTick has a strong feeling come on faster than it fades.
func feelingAfterTick(level, wanted float64) float64 {
	const fadingRate, extraRisingRate = 1.6, 4.5
	return ease.Toward(level, wanted, fadingRate+extraRisingRate*wanted, games.TickSeconds)
}

func (v *view) wantedMood(team side) stadium.Mood {
	m := v.match
	replayBeforeGoal := m.phase == replaying && v.current.time < m.kick.VerdictTime
	gladSide := m.pleasedSide()
	if m.phase == ended {
		gladSide = m.winner()
	}
	switch {
	case v.inMenu || v.editing || (m.phase == aiming && m.stake == nothingAtStake):
		return stadium.Mood{}
	case m.phase == aiming:
		return stadium.Mood{Suspense: 0.5}
	case m.beforeVerdict() || replayBeforeGoal:
		return stadium.Mood{Suspense: 1}
	case team == gladSide:
		return stadium.Mood{Joy: 1}
	}
	return stadium.Mood{Sorrow: 1}
}

// draw fills a frame. The aim is ahead of the rules' by whatever the pointer has done since their last tick.
func (v *view) draw(f *draw.Frame, moment games.Moment, aim mgl64.Vec2) {
	if moment.Photo != nil {
		f.Camera = moment.Photo.Camera
		v.drawWorld(f, moment.Blend)
		return
	}
	steady := v.settings.Interface.ReduceMotion || moment.Still
	f.Camera = v.director.camera(&f.Canvas, moment, v.ticks, steady)
	v.drawWorld(f, moment.Blend)
	facesGoal := v.director.angle == behindBall || v.director.angle == behindGoal
	if facesGoal && v.settings.Graphics.HUD {
		v.drawAim(f, moment, aim)
	}
}

// drawWorld adds all that stands in the ground. The camera must be set.
func (v *view) drawWorld(f *draw.Frame, blend float64) {
	shown := v.previous.blend(&v.current, blend)
	teams := &v.appearance.teams
	v.stadium.Draw(f, &stadium.State{
		Seconds:        (float64(v.ticks) + blend) * games.TickSeconds,
		Theme:          v.appearance.options.Theme,
		Teams:          [2]stadium.Team{teams[firstSide].colors, teams[secondSide].colors},
		Moods:          v.crowdMoods,
		Wind:           v.match.kick.Air.Wind,
		GoalShown:      v.goalShown,
		QuickPipeline:  v.quickPipeline(),
		ReduceFlashing: v.settings.Interface.ReduceFlashing,
	})

	strikerSide := v.match.kickingSide
	if v.editing || v.liftingCup() {
		strikerSide = firstSide
	}
	teams[strikerSide].striker.draw(f, &shown.striker)
	teams[strikerSide.other()].keeper.draw(f, &shown.keeper)
	f.Instances = append(f.Instances, instanceOf(v.appearance.ball, shown.ball.Position, shown.ball.Rotation, kick.BallRadius))
	if v.liftingCup() {
		drawTrophy(f, &shown.striker)
	}
	v.effects.draw(f, blend)
	v.drawNet(f)
	v.drawBallTrail(f, &shown)
	drawBallHighlight(f, shown.ball.Position)
}

func (v *view) drawNet(f *draw.Frame) {
	// A player in goal has to see through the net.
	const transparencyFromBehind = 0.72
	color := f.Light.Above.Mix(f.Light.Sun, 0.55)
	color.A = 1
	if v.director.angle == behindGoal {
		color.A -= transparencyFromBehind
	}
	v.net.Draw(f, color, v.quickPipeline())
}

// drawBallTrail adds a streak along the way that a fast ball has just come.
func (v *view) drawBallTrail(f *draw.Frame, shown *snapshot) {
	const trailSeconds, pieces, leastSpeed, shortestPieceMetres = 0.13, 6, 9, 0.01
	if shown.time <= 0 || shown.ball.Velocity.Len() <= leastSpeed || v.match.phase == ended || v.editing {
		return
	}
	head := shown.ball.Position
	for piece := range pieces {
		earlier := max(shown.time-trailSeconds*float64(piece+1)/pieces, 0)
		tail := v.recording.at(earlier, &v.match.kick).ball.Position
		if toTail := tail.Sub(head); toTail.Len() > shortestPieceMetres {
			strength := 1 - float32(piece)/pieces
			f.Particles = append(f.Particles, draw.Particle{
				Shape:    draw.Streak,
				Position: head,
				Tail:     draw.Vec32(toTail),
				Radius:   kick.BallRadius * (0.4 + 0.6*strength),
				Color:    draw.White.Fade(0.3 * strength),
			})
		}
		head = tail
	}
}

// drawBallHighlight adds the spot where the ball mirrors the sun.
func drawBallHighlight(f *draw.Frame, ball mgl64.Vec3) {
	towardsEye := f.Camera.Eye.Sub(ball).Normalize()
	halfway := towardsEye.Add(draw.Vec64(f.Light.Direction)).Normalize()
	f.Particles = append(f.Particles, draw.Particle{
		Position: ball.Add(halfway.Mul(kick.BallRadius)),
		Radius:   0.4 * kick.BallRadius,
		Color:    f.Light.Sun.Fade(0.3),
		Soft:     1,
		Additive: true,
		Forward:  0.04,
	})
}
