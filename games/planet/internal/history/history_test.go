package history

import (
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/planet/internal/sim"
)

func newSpace(detail int) *sim.Space {
	design := sim.Default
	design.Shape.Detail = detail
	return sim.New(sim.BuildGlobe(design.Shape, 1, nil), design, 1)
}

// barrage fires the next of some weapons from a random side every so many ticks, and holds it until then.
type barrage struct {
	weapons      []sim.Weapon
	ticksPerShot int
	dice         dice.Dice
	trigger      sim.Trigger
}

func (b *barrage) triggerAt(tick int) *sim.Trigger {
	b.trigger.Pulled = tick%b.ticksPerShot == 0
	if b.trigger.Pulled {
		side := b.dice.Direction()
		right := mgl64.Vec3{0, 1, 0}.Cross(side).Normalize()
		b.trigger.Aim = sim.Aim{Eye: side.Mul(1100), Direction: side.Mul(-1), Right: right, Up: side.Cross(right)}
		b.trigger.Weapon = b.weapons[tick/b.ticksPerShot%len(b.weapons)]
		b.trigger.Held = true
	}
	return &b.trigger
}

func everything() *barrage {
	b := &barrage{ticksPerShot: 60}
	for w := range sim.WeaponCount {
		b.weapons = append(b.weapons, w)
	}
	return b
}

func liveHeapBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestHalfAMinuteIsKeptWithinTheLimitAndEveryMomentComesBack(t *testing.T) {
	space := newSpace(32)
	shots := &barrage{weapons: []sim.Weapon{sim.Comet, sim.Nuke}, ticksPerShot: 500}
	limit := 18 << 20
	ticks := SpanTicks + 400
	if os.Getenv("VOXELCADE_SOAK") != "" {
		space = newSpace(sim.Default.Shape.Detail)
		shots = everything()
		limit = LimitFor(sim.Default.Shape)
		ticks = 2 * SpanTicks
	}
	h := New(space, limit)
	checksums := map[int]uint64{ticks - SpanTicks: 0, ticks - 777: 0, ticks - 1: 0}
	for space.Ticks < ticks {
		h.Advance(space, shots.triggerAt(space.Ticks))
		if _, wanted := checksums[space.Ticks]; wanted {
			checksums[space.Ticks] = space.Checksum()
		}
		if h.Bytes() > limit {
			t.Fatalf("at tick %d it holds %d bytes", space.Ticks, h.Bytes())
		}
	}
	if span := h.End() - h.Start(); span < SpanTicks || span >= SpanTicks+KeyframeTicks {
		t.Fatalf("it reaches from %d to %d", h.Start(), h.End())
	}
	if len(h.keyframes) >= SpanTicks/KeyframeTicks {
		t.Errorf("at %d bytes the limit was never met", h.Bytes())
	}
	for tick, want := range checksums {
		if h.Seek(tick).Checksum() != want {
			t.Errorf("tick %d has come back changed", tick)
		}
	}

	// What the history says of itself is checked against the heap.
	counted, keyframes := h.Bytes(), len(h.keyframes)
	with := liveHeapBytes()
	runtime.KeepAlive(h)
	held := with - liveHeapBytes()
	runtime.KeepAlive(space)
	t.Logf("%d keyframes, counted at %d KiB, hold %d KiB", keyframes, counted>>10, held>>10)
	if held > limit {
		t.Errorf("it holds %d bytes of the heap", held)
	}
}

// BenchmarkKeyframes times taking and restoring keyframes in 40 s of every weapon on the default planet.
func BenchmarkKeyframes(b *testing.B) {
	var takes, restores []time.Duration
	for b.Loop() {
		space, shots := newSpace(sim.Default.Shape.Detail), everything()
		h := New(space, LimitFor(space.Shape))
		for space.Ticks < SpanTicks*4/3 {
			space.Tick(shots.triggerAt(space.Ticks))
			if space.Ticks%KeyframeTicks != 0 {
				h.store.Prepare()
				continue
			}
			start := time.Now()
			h.addKeyframe(space)
			takes = append(takes, time.Since(start))
			start = time.Now()
			h.Seek(h.NearestKeyframe(float64(space.Ticks)))
			restores = append(restores, time.Since(start))
		}
	}
	for name, times := range map[string][]time.Duration{"take": takes, "restore": restores} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-p50-ms")
		b.ReportMetric(times[len(times)-1].Seconds()*1000, name+"-max-ms")
	}
}
