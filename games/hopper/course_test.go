package hopper

import (
	"math"
	"os"
	"testing"

	"voxelcade/games/internal/contrast"
	"voxelcade/games/kit/settings"
)

var soak = os.Getenv("VOXELCADE_SOAK") != ""

func designOf(t testing.TB, assignments ...string) design {
	t.Helper()
	choices := settings.Choices{}
	for _, a := range assignments {
		if err := choices.Assign("hopper." + a); err != nil {
			t.Fatal(err)
		}
	}
	resolved := choices.Resolve(true)
	return group.Of(&resolved).Design
}

// extremes is the default, and then every corner of what makes a course hard.
func extremes(t *testing.T) (all []design) {
	for _, mode := range modes {
		all = append(all, designOf(t, "mode="+mode))
		for corner := range 32 {
			pick := func(bit int, a, b string) string { return []string{a, b}[corner>>bit&1] }
			all = append(all, designOf(t, "mode="+mode, "grass=30", "cars_min=4", "logs_max=2",
				pick(0, "width=5", "width=9"), pick(1, "hop_time=0.5", "hop_time=0.1"),
				pick(2, "car_speed_min=6", "car_speed_max=1"), pick(3, "log_speed_min=4", "log_speed_max=0.5"), pick(4, "road=35", pick(2, "water=70", "road=70"))))
		}
		all = append(all, designOf(t, "mode="+mode, "width=6", "hop_time=0.5", "grass=30", "car_speed_min=1", "car_speed_max=6", "cars_min=4", "log_speed_min=0.5", "log_speed_max=4"))
	}
	return all
}

// The search finds the way, and a fresh round that is given only its moves must then score.
func TestEveryCourseCanBeCrossed(t *testing.T) {
	const rows = 200
	for n, d := range extremes(t) {
		seeds := int64(4)
		if soak {
			seeds = 1000
		} else if d.Grass == defaults.Design.Grass {
			seeds = 100
		}
		t.Run("", func(t *testing.T) {
			t.Parallel()
			for seed := range seeds {
				r := newRound(d, seed+1000*int64(n))
				orders, ok := r.plan(r.hopper, rows, 0)
				for ok && !r.ended() && (len(orders) > 0 || r.air > 0) {
					if len(orders) > 0 && orders[0].at == r.clock {
						r.ask(orders[0].move)
						orders = orders[1:]
					}
					r.advance()
				}
				if r.score < rows || r.ended() {
					t.Fatalf("%+v, seed %d: found=%v, score %d, %s", d, r.seed, ok, r.score, fateNames[r.fate])
				}
			}
		})
	}
}

func TestTheSearchFailsWhereThereIsNoWay(t *testing.T) {
	r := newRound(designOf(t), 1)
	*r.at(3) = row{ground: pond}
	if _, ok := r.plan(r.hopper, 4, 0); ok {
		t.Error("it crossed open water")
	}
}

func TestRowsComeInTheirSharesAndNeverThreeHazardsRunning(t *testing.T) {
	for _, mode := range modes {
		var counts [3]float64
		seen := map[ground]bool{}
		for seed := range int64(1000) {
			c, run := course{designOf(t, "mode="+mode), seed}, 0
			for i := range int64(safeRows + 200) {
				g := c.ground(i)
				run++
				if g == grass {
					run = 0
				}
				if run > 2 || run > 0 && i < safeRows {
					t.Fatalf("seed %d: row %d is hazard number %d", seed, i, run)
				}
				seen[g] = true
				if i >= safeRows {
					counts[(g+1)/2] += 100.0 / 1000 / 200
				}
			}
		}
		for i, want := range [3]float64{51, 28.6, 20.4} {
			if math.Abs(counts[i]-want) > 0.5 {
				t.Errorf("%s: grass, road and water are %.1f%%", mode, counts)
			}
		}
		if len(seen) != map[string]int{classic: 3, wild: 5}[mode] {
			t.Errorf("%s has %v", mode, seen)
		}
	}
}

func TestClassicLanesKeepToTheirRangesAndQuicken(t *testing.T) {
	type limits struct{ slowest, fastest, leastGap, mostGap float64 }
	var speeds, lanes [2]float64
	paints, directions := map[uint8]bool{}, map[bool]bool{}
	for seed := range int64(50) {
		c := course{designOf(t), seed}
		for i := range int64(400) {
			r := c.row(i)
			l, speed := &r.lane, math.Abs(r.lane.speed)
			if r.cells != 0 || r.prize != nothing {
				t.Fatalf("row %d has something wild: %+v", i, r)
			} else if r.ground == grass {
				continue
			}
			want := map[ground]limits{road: {2, 4, 3, 5}, river: {1, 3, 2, 4}}[r.ground]
			size := 0
			for n, s := range l.spans[:l.count] {
				gap := math.Mod(l.spans[(n+1)%l.count].start-s.start+l.period, l.period) - s.length
				size++
				if r.ground == road && gap > want.mostGap { // a group of cars ends
					size, gap = 0, want.mostGap
				}
				paints[s.look&15] = true
				if s.length != 2 || gap < want.leastGap-1e-9 || gap > want.mostGap+1e-9 || r.ground == road && size >= 3 {
					t.Fatalf("seed %d, row %d: %+v", seed, i, l)
				}
			}
			if speed < want.slowest || speed > want.fastest {
				t.Fatalf("seed %d, row %d goes at %v", seed, i, speed)
			}
			directions[l.speed > 0] = true
			speeds[min(i/50, 1)] = speeds[min(i/50, 1)] + speed
			lanes[min(i/50, 1)] = lanes[min(i/50, 1)] + 1
		}
	}
	if early, late := speeds[0]/lanes[0], speeds[1]/lanes[1]; late < 1.1*early || late > 1.5*early || len(paints) != 16 || len(directions) != 2 {
		t.Errorf("from %.2f to %.2f cells a second, with %d looks and %d directions", early, late, len(paints), len(directions))
	}
}

func TestALaneRepeatsWithoutLosingAnything(t *testing.T) {
	l := lane{speed: -3}
	l.add(2, 3, 0)
	l.add(4, 1, 1)
	l.shift(0.7)
	for _, seconds := range []float64{0, 1.3, 1e6} {
		covered := 0.0
		for s := range l.within(seconds, -20, 20) {
			covered += min(s.start+s.length, 20) - max(s.start, -20)
		}
		if math.Abs(covered-24) > 1e-6 {
			t.Errorf("at %v s, %v of 40 cells are covered", seconds, covered)
		}
	}
}

func TestSharesAlwaysAddUp(t *testing.T) {
	for _, key := range []string{"grass", "road", "water"} {
		live := settings.NewLive(nil, true)
		for _, value := range []string{"70", "30", "35", "65", "33"} {
			live.Set("hopper."+key, value)
			if d := group.Of(&live.Settings).Design; d.Grass+d.Road+d.Water != 100 || d.Grass < leastGrass || min(d.Road, d.Water) < 0 || live.Choices()["hopper."+key] != value {
				t.Errorf("%s=%s gives %+v", key, value, d)
			}
		}
	}
	if d := designOf(t, "grass=100", "car_speed_min=5"); d.Road+d.Water != 0 || d.CarSpeedMax != 5 {
		t.Errorf("%+v", d)
	}
	for _, impossible := range []settings.Choices{
		{"hopper.road": "60", "hopper.water": "20"}, {"hopper.grass": "50", "hopper.road": "10", "hopper.water": "10"}, {"hopper.logs_min": "5", "hopper.logs_max": "2"},
	} {
		resolved := impossible.Resolve(true)
		if d := group.Of(&resolved).Design; impossible.Conflict() == nil || d.Grass+d.Road+d.Water != 100 || d.Grass < leastGrass || d.LogsMin > d.LogsMax {
			t.Errorf("%v gives %+v and %v", impossible, d, impossible.Conflict())
		}
	}
}

func TestColoursAreNudgedApartOnlyWhenTheyMustBe(t *testing.T) {
	if got := defaults.Palette.readable(); got != defaults.Palette {
		t.Errorf("the defaults became %v", got)
	}
	for _, c := range []settings.Color{0, 0x4caf50, 0x808080, 0xffffff, 0x795548} {
		p := palette{c, c, c, c, c, c, c, c}.readable()
		if least := min(p.Road.Distance(p.Grass), p.Water.Distance(p.Road), p.Water.Distance(p.Grass), p.Player.Distance(p.Grass), p.Car3.Distance(p.Road)); least < contrast.Least {
			t.Errorf("all %v became %v", c, p)
		}
	}
}
