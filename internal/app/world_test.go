package app

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
	"voxelcade/render/draw"
)

// These tests draw the real sandbox.

var soak = os.Getenv("VOXELCADE_SOAK") != ""

func sandboxStage(t *testing.T, setup journal.Setup, view render.View) *stage {
	t.Helper()
	setup.Scene = "sandbox"
	s, err := openStage(&setup, Hidden, view)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *stage) take(t *testing.T, width, height int) *image.RGBA {
	t.Helper()
	picture, err := s.Picture(&s.frame, width, height)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// holes counts the magenta pixels whose rays must meet the sea, or the land, before the horizon.
func holes(picture *image.RGBA, c *draw.Camera) (count, tested int) {
	right, up, forward := c.Basis()
	size, half := picture.Rect.Size(), math.Tan(c.FOV/2)
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		ray := forward.Add(right.Mul(half * float64(2*x+1-size.X) / float64(size.Y))).Add(up.Mul(half * float64(size.Y-2*y-1) / float64(size.Y)))
		if -ray.Normalize()[1]*c.Far*0.9 > c.Eye[1]+80 {
			tested++
			if picture.RGBAAt(x, y).G == 0 {
				count++
			}
		}
	}
	return count, tested
}

func TestNoHoleShowsFromAHundredAngles(t *testing.T) {
	xvfb.Start(t)
	places := []journal.Setup{{Seed: 1}, {Seed: 2, At: []float64{-2100, 1250, 550}}, {Seed: 3, At: []float64{1e9, -1e9}}, {Seed: 1, At: []float64{65.5, -155, 47.5}}}
	if soak {
		for seed := range int64(8) {
			places = append(places, journal.Setup{Seed: seed, Choices: settings.Choices{settings.QualityKey: []string{"low", "medium"}[seed%2]}})
		}
	}
	r := rand.New(rand.NewPCG(1, 0))
	for _, place := range places {
		s, total := sandboxStage(t, place, render.Holes), 0
		s.compose(480, 270, games.Moment{Blend: 1, Still: true})
		s.frame.Camera.Far = s.settings.Graphics.Horizon // underground, haze would hide what lies further
		for range 25 {
			c := &s.frame.Camera
			c.Yaw, c.Pitch = 2*math.Pi*r.Float64(), -1.4*r.Float64()*r.Float64()
			count, tested := holes(s.take(t, 480, 270), c)
			total += tested
			if count > 0 {
				t.Errorf("seed %d at %v, looking %.2f,%.2f: %d holes", place.Seed, c.Eye, c.Yaw, c.Pitch, count)
			}
		}
		s.close()
		if total < 100000 {
			t.Errorf("seed %d: only %d pixels were below the horizon", place.Seed, total)
		}
	}
}

func TestNoHoleOpensInFlightAndMemoryLevelsOff(t *testing.T) {
	xvfb.Start(t)
	setup := journal.Setup{Seed: 1, At: []float64{0, 260, 0}, Look: []float64{270, -35}, Creative: true}
	s := sandboxStage(t, setup, render.Holes)
	defer s.close()
	s.compose(320, 180, games.Moment{Blend: 1, Still: true})
	s.take(t, 320, 180)
	seconds := 12
	if soak {
		seconds = 300
	}
	for _, key := range input.Bind("w", "left-shift") {
		s.queue.Add(input.Event{Kind: input.Press, Key: key})
	}
	for range 10 * seconds {
		for range games.TickRate / 10 {
			s.step()
		}
		s.compose(320, 180, games.Moment{Blend: 1})
		if count, _ := holes(s.take(t, 320, 180), &s.frame.Camera); count > 0 {
			t.Fatalf("%d holes at %v", count, s.frame.Camera.Eye)
		}
	}
	if s.frame.Camera.Eye[0] > -600 {
		t.Errorf("flew only to %v", s.frame.Camera.Eye)
	}

	goroutines := runtime.NumGoroutine()
	s.settings.Restore(settings.Choices{"graphics.horizon": "128", "graphics.detail": "32", "planet.detail": "32"})
	var settled render.Stats
	var settledHeap uint64
	heap := func() uint64 { // in MB
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return m.HeapAlloc >> 20
	}
	for i := range 17 * len(scenes) { // it ends where it began
		s.scene.Close()
		s.enter(scenes[(i+2)%len(scenes)])
		for range 8 { // what is no longer drawn is freed some frames later
			s.compose(32, 32, games.Moment{Blend: 1, Still: true})
			s.Upload(&s.frame)
		}
		s.take(t, 32, 32)
		if i < 11*len(scenes) {
			settled.Objects, settled.MeshBytes = max(settled.Objects, s.Stats().Objects), max(settled.MeshBytes, s.Stats().MeshBytes)
			settledHeap = max(settledHeap, heap())
		}
	}
	if last := s.Stats(); last.Objects > settled.Objects || last.MeshBytes > settled.MeshBytes || runtime.NumGoroutine() > goroutines || heap() > min(settledHeap+2, 200) {
		t.Errorf("from %+v and %d MB to %+v and %d MB, with %d goroutines for %d", settled, settledHeap, last, heap(), runtime.NumGoroutine(), goroutines)
	}
}

func brightness(picture *image.RGBA) (mean float64) {
	for i, v := range picture.Pix {
		if i%4 != 3 {
			mean += float64(v) / float64(len(picture.Pix)/4*3)
		}
	}
	return mean
}

func TestEveryKindOfPlaceDrawsInEveryPipeline(t *testing.T) {
	xvfb.Start(t)
	noon, midnight := journal.Hour(12), journal.Hour(0)
	for _, quality := range []string{"low", "high"} {
		s := sandboxStage(t, journal.Setup{Choices: settings.Choices{settings.QualityKey: quality, "graphics.horizon": "400", "graphics.detail": "48", "graphics.coarse": "2", "graphics.shadow_size": "1024", "graphics.hud": "false"}}, render.Normal)
		open := func(setup journal.Setup, keys ...string) *image.RGBA {
			s.scene.Close()
			s.start.Seed, s.start.At, s.start.Look, s.start.Time = 1, setup.At, setup.Look, (*float64)(setup.Time)
			s.start.Creative = len(keys) > 0 // which starts with a torch
			s.scene = s.game.Open(s.start)
			for _, key := range input.Bind(keys...) {
				s.queue.Add(input.Event{Kind: input.Press, Key: key})
			}
			s.step()
			s.compose(160, 90, games.Moment{Blend: 1, Still: true})
			return s.take(t, 160, 90)
		}
		cave := journal.Setup{At: []float64{47.5, -30, 7.5}, Look: []float64{135, -60}}
		day := open(journal.Setup{Time: &noon})
		night := open(journal.Setup{Time: &midnight})
		dark := open(cave)
		torch := open(cave, "5")
		if d, n, c := brightness(day), brightness(night), brightness(dark); d < 110 || n > d/2 || n < 20 || c < 20 || brightness(torch) < 1.3*c {
			t.Errorf("%s: day %.0f, night %.0f, a cave %.0f, and with a torch %.0f", quality, d, n, c, brightness(torch))
		}
		if wet := open(journal.Setup{At: []float64{1150, -9, 1150}}).RGBAAt(40, 30); wet.B < 2*wet.R {
			t.Errorf("%s: under water it is %v", quality, wet)
		}
		if !bytes.Equal(open(journal.Setup{Time: &noon}).Pix, day.Pix) {
			t.Errorf("%s: the same arguments gave another picture", quality)
		}
		for _, size := range []int{0, 1, 7} { // a minimised window is 0x0
			s.compose(size, size, games.Moment{})
			s.Draw(&s.frame, size, size)
		}
		if err := s.Err(); err != nil {
			t.Error(err)
		}
		s.close()
	}
}
