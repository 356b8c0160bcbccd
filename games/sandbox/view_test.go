package sandbox

import (
	"math"
	"testing"

	"voxelcade/games"
	"voxelcade/render/draw"
	"voxelcade/world"
)

func (g *trial) frame(f *draw.Frame, m games.Moment) {
	f.Reset(1280, 720)
	g.Draw(f, m)
}

func quadsOf(f *draw.Frame, m world.Material) (count int) {
	for _, p := range f.Volumes[0].Parts {
		for i := 0; !p.Hidden && i < p.Len(); i++ {
			if p.Quad(i).Material() == m {
				count++
			}
		}
	}
	return count
}

func TestAnEditIsInTheNextFrame(t *testing.T) {
	g, f := newTrial(t, sky, false), new(draw.Frame)
	g.rules.player.Pitch = -0.6
	g.frame(f, games.Moment{Still: true})
	planks := g.rules.pack.held()
	for key, want := range []int{5, 0} {
		g.run(1, []string{"mouse-right", "mouse-left"}[key])
		if g.frame(f, games.Moment{}); quadsOf(f, planks) != want {
			t.Errorf("%d faces of planks, want %d", quadsOf(f, planks), want)
		}
	}
}

func TestFramesBlendTicksAndTurnAtOnce(t *testing.T) {
	g, f := newTrial(t, sky, false), new(draw.Frame)
	g.frame(f, games.Moment{Still: true})
	g.run(30, "w")
	var z [3]float64
	for i := range z {
		g.frame(f, games.Moment{Blend: float64(i) / 2, Look: [2]float64{100, 0}})
		z[i] = f.Camera.Eye[2]
	}
	if math.Abs(z[1]-(z[0]+z[2])/2) > 1e-9 || z[0]-z[2] < 0.05 || math.Abs(f.Camera.Yaw-100*radiansPerPixel) > 1e-9 {
		t.Errorf("the eye is at %v with a yaw of %v", z, f.Camera.Yaw)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	g, f := newTrial(t, sky, false), new(draw.Frame)
	g.frame(f, games.Moment{Still: true})
	g.run(60)
	g.frame(f, games.Moment{}) // the first frame with the hint makes its letters
	if n := testing.AllocsPerRun(50, func() {
		g.send()
		g.frame(f, games.Moment{})
	}); n > 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestLightChangesSmoothlyThroughTheDay(t *testing.T) {
	last := moodAt(sunAt(0)[1])
	for minute := range 24 * 60 {
		now := moodAt(sunAt(float64(minute) / 60)[1])
		if now.sun.RGB().Sub(last.sun.RGB()).Len() > 0.15 || now.zenith.RGB().Sub(last.zenith.RGB()).Len() > 0.03 {
			t.Errorf("the light jumps at minute %d", minute)
		}
		last = now
	}
	if noon := moodAt(sunAt(12)[1]); noon.above.G < 5*last.above.G {
		t.Errorf("noon has %v of sky light, and midnight %v", noon.above, last.above)
	}
}
