package penalty

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/settings"
	"voxelcade/games/penalty/internal/kick"
	"voxelcade/games/penalty/internal/stadium"
	"voxelcade/render/draw"
)

// show is what is to be seen.
type show struct {
	*match
	outfit                    outfit
	nations                   [2]*nation
	sheet, editing, champions bool
}

// frame is where everything was at one moment of a kick.
type frame struct {
	time            float64
	ball            kick.Ball
	inside          bool
	striker, keeper kick.Pose
}

func frameOf(k *kick.Kick) frame { return frame{k.Time, k.Ball, k.Inside, k.Striker, k.Keeper.Pose} }

func (a frame) blend(b *frame, t float64) frame {
	a.time, a.inside, a.striker, a.keeper = ease.Mix(a.time, b.time, t), b.inside, a.striker.Blend(&b.striker, t), a.keeper.Blend(&b.keeper, t)
	a.ball.Position, a.ball.Rotation, a.ball.Velocity = kick.Between(a.ball.Position, b.ball.Position, t), slerp(a.ball.Rotation, b.ball.Rotation, t), b.ball.Velocity
	return a
}

// view draws a match. Nothing in it feeds back into the rules.
type view struct {
	settings *settings.Settings
	show
	wardrobe *wardrobe
	stadium  stadium.Stadium
	net      *stadium.Net
	director director
	effects  effects

	film        []frame // of this kick, one for each tick
	before, now frame
	moods       [2]stadium.Mood
	shout       float64 // how far the boards have turned over for a goal
	clock       int     // ticks
	resting     bool
	fixed       *lens // if set, the only camera, which has no reticle
}

func newView(s *settings.Settings, first show) *view {
	v := &view{settings: s, net: stadium.NewNet()}
	v.tick(first, true)
	return v
}

// filmAt returns the kick at a time from contact.
func (v *view) filmAt(time float64) frame {
	for i := 1; i < len(v.film); i++ {
		if a, b := &v.film[i-1], &v.film[i]; time <= b.time && b.time > a.time {
			return a.blend(b, ease.Clamp((time-a.time)/(b.time-a.time)))
		}
	}
	return frameOf(&v.kick)
}

func (v *view) tick(s show, resting bool) {
	const longestFilm = 8 // seconds
	fresh := s.match != v.match || s.began
	if v.wardrobe == nil || v.wardrobe.outfit != s.outfit || v.wardrobe.nations != s.nations {
		v.wardrobe = newWardrobe(s.outfit, s.nations)
	}
	v.show, v.resting, v.clock, v.before, v.now = s, resting, v.clock+1, v.now, frameOf(&s.kick)
	seconds := v.pace()
	switch {
	case fresh:
		v.film = v.film[:0]
		v.net.Settle()
	case v.phase == replaying:
		v.now = v.filmAt(float64(v.ticks)*games.Tick*replayPace - replayBefore)
		seconds = games.Tick * replayPace
		fresh = v.ticks == 0
		if fresh {
			v.net.Settle()
		}
	case !resting && v.kick.Taken && v.kick.Time < longestFilm:
		v.film = append(v.film, v.now)
	}
	if v.phase == ended || v.editing {
		v.now = v.tableau(float64(v.clock) * games.Tick)
	}
	if cut := v.director.tick(v, fresh); cut {
		v.before = v.now
	}
	if !resting || v.sheet || v.editing {
		v.net.Step(seconds, float64(v.clock)*games.Tick, v.now.ball.Position, v.now.inside, v.kick.Air.Wind)
		v.effects.tick(v, seconds)
	} else {
		v.effects.bits.Hold()
	}
	v.feel()
}

// tableau poses the players for the edit panel, or for the end of the match.
func (v *view) tableau(clock float64) frame {
	fr := frameOf(&v.kick)
	if v.editing {
		fr = frameOf(new(kick.Waiting(clock)))
		fr.ball.Rotation = mgl64.QuatRotate(0.7*clock, mgl64.Vec3{0.28, 0.96, 0})
		fr.striker = kick.Parading(mgl64.Vec3{-0.55, 0, kick.SpotDistance - 0.3}, 0.45, clock, false)
	} else if v.champions {
		fr.striker = kick.Parading(mgl64.Vec3{0, 0, 7}, 0, clock, true)
		fr.ball.Position = mgl64.Vec3{0.7, kick.BallRadius, 7.3}
	}
	return fr
}

// feel moves each team's supporters towards what the kick means for them.
func (v *view) feel() {
	for team := range v.moods {
		var want stadium.Mood
		switch glad := v.pleased() == team; {
		case v.sheet || v.editing:
		case v.phase == charging || v.phase == playing || v.phase == replaying && v.now.time < v.kick.Decided:
			want.Hush = 1
		case v.phase == aiming:
			want.Hush = 0.5 * ease.If[float64](v.stake != nothingYet)
		case v.phase == ended && v.winner() == team || v.phase != ended && glad:
			want.Joy = 1
		default:
			want.Woe = 1
		}
		m := &v.moods[team]
		toward := func(now, want float64) float64 { return ease.Toward(now, want, 1.6+4.5*want, games.Tick) }
		*m = stadium.Mood{Hush: toward(m.Hush, want.Hush), Joy: toward(m.Joy, want.Joy), Woe: toward(m.Woe, want.Woe)}
	}
	v.shout = ease.Clamp(v.shout + 0.08*(2*ease.If[float64](v.phase == reacting && v.kick.Verdict == kick.Goal)-1))
}

var trophy = sync.OnceValue(func() *draw.Model { return stadium.Figures().Figure("trophy").Model(stadium.Figures().Colors(nil)) })

// draw fills a frame. The aim is ahead of the rules' by whatever the pointer has done since their last tick.
func (v *view) draw(f *draw.Frame, m games.Moment, aim mgl64.Vec2) {
	w := v.wardrobe
	at := v.before.blend(&v.now, m.Blend)
	sparing := !v.settings.Graphics.PixelLight
	f.Camera = v.director.camera(v, f, m)
	v.stadium.Draw(f, &stadium.Occasion{
		Seconds: (float64(v.clock) + m.Blend) * games.Tick, Theme: w.Theme, Teams: [2]stadium.Team{w.sides[0].team, w.sides[1].team}, Moods: v.moods,
		Wind: v.kick.Air.Wind, Goal: v.shout, Sparing: sparing, Steady: v.settings.Interface.ReduceFlashing,
	})
	kicker := v.side
	if v.editing || v.champions && v.phase == ended {
		kicker = 0
	}
	w.sides[kicker].striker.draw(f, &at.striker)
	w.sides[1-kicker].keeper.draw(f, &at.keeper)
	place(f, w.ball, at.ball.Position, at.ball.Rotation, kick.BallRadius)
	if v.champions && v.phase == ended {
		s := at.striker.Skeleton()
		place(f, trophy(), kick.Between(s.Arms[0][2], s.Arms[1][2], 0.5).Add(mgl64.Vec3{0, -0.02, 0.03}), s.Chest, playerVoxel)
		f.Instances[len(f.Instances)-1].Glow = 0.35
	}
	v.effects.draw(f, m.Blend)

	cords := f.Light.Above.Mix(f.Light.Sun, 0.55)
	cords.A = 1 - 0.72*ease.If[float32](v.director.angle == behindGoal)
	v.net.Draw(f, cords, sparing)
	v.shine(f, &at)
	if v.fixed == nil && v.settings.Graphics.HUD && (v.director.angle == behindBall || v.director.angle == behindGoal) {
		v.drawSights(f, aim, m)
	}
}

// shine adds the highlight on the ball, and its streak through the air.
func (v *view) shine(f *draw.Frame, at *frame) {
	const trail, pieces = 0.13, 6 // seconds
	p := at.ball.Position
	halfway := f.Camera.Eye.Sub(p).Normalize().Add(draw.Vec64(f.Light.Direction)).Normalize()
	for i := 0; i < pieces && at.time > 0 && at.ball.Velocity.Len() > 9 && v.phase != ended && !v.editing; i++ {
		to := v.filmAt(max(at.time-trail*float64(i+1)/pieces, 0)).ball.Position
		if left := 1 - float32(i)/pieces; to.Sub(p).Len() > 0.01 {
			f.Particles = append(f.Particles, draw.Particle{Form: draw.Streak, Position: p, Tail: draw.Vec32(to.Sub(p)), Radius: kick.BallRadius * (0.4 + 0.6*left), Color: draw.White.Fade(0.3 * left)})
		}
		p = to
	}
	f.Particles = append(f.Particles, draw.Particle{
		Position: at.ball.Position.Add(halfway.Mul(kick.BallRadius)), Radius: 0.4 * kick.BallRadius, Color: f.Light.Sun.Fade(0.3), Soft: 1, Additive: true, Forward: 0.04,
	})
}

// project returns where a point is on the canvas, and how many units a metre is there.
func project(f *draw.Frame, p mgl64.Vec3) (at mgl32.Vec2, scale float32) {
	right, up, forward := f.Camera.Basis()
	off := p.Sub(f.Camera.Eye)
	k := float64(f.Canvas.Height) / 2 / math.Tan(f.Camera.FOV/2) / max(off.Dot(forward), 0.1)
	return mgl32.Vec2{f.Canvas.Width/2 + float32(k*off.Dot(right)), f.Canvas.Height/2 - float32(k*off.Dot(up))}, float32(k)
}
