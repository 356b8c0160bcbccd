package hopper

import (
	"math"
	"testing"
)

func TestRowsComeInTheirSharesAndNeverThreeHazardsRunning(t *testing.T) {
	const seeds, rowsEach = 1000, 200
	for mode, wantKinds := range map[string]int{classic: 3, wild: 5} {
		d := designOf(t, "mode="+mode)
		percent := map[ground]float64{}
		for seed := range int64(seeds) {
			c := course{d, seed}
			hazardsRunning := 0
			for index := range int64(safeRows + rowsEach) {
				kind := c.groundAt(index)
				hazardsRunning++
				if kind == grass {
					hazardsRunning = 0
				}
				if hazardsRunning > 2 || (hazardsRunning > 0 && index < safeRows) {
					t.Fatalf("seed %d: row %d is hazard number %d", seed, index, hazardsRunning)
				}
				if index >= safeRows {
					percent[kind] += 100.0 / seeds / rowsEach
				}
			}
		}
		got := [3]float64{percent[grass], percent[road] + percent[railway], percent[river] + percent[pond]}
		for i, want := range [3]float64{51, 28.6, 20.4} {
			if math.Abs(got[i]-want) > 0.5 {
				t.Errorf("%s: grass, road and water are %.1f%%", mode, got)
			}
		}
		if len(percent) != wantKinds {
			t.Errorf("%s has %v", mode, percent)
		}
	}
}

// gapAfter returns the cells between a lane's nth mover and the next.
func gapAfter(l *lane, n int) float64 {
	next := l.movers[(n+1)%l.count]
	return math.Mod(next.start-l.movers[n].start+l.period, l.period) - l.movers[n].length
}

// expectDefaultLane checks a road or a river against the default ranges of speeds, gaps and groups.
func expectDefaultLane(t *testing.T, r *row) {
	t.Helper()
	type limits struct{ slowest, fastest, shortestGap, longestGap float64 }
	want := map[ground]limits{
		road:  {slowest: 2, fastest: 4, shortestGap: 3, longestGap: 5},
		river: {slowest: 1, fastest: 3, shortestGap: 2, longestGap: 4},
	}[r.ground]
	if speed := math.Abs(r.lane.velocity); speed < want.slowest || speed > want.fastest {
		t.Fatalf("a lane goes at %v: %+v", speed, r)
	}
	carsInGroup := 0
	for n, m := range r.lane.movers[:r.lane.count] {
		gap := gapAfter(&r.lane, n)
		if r.ground == road {
			carsInGroup++
		}
		endsGroup := r.ground == road && gap > want.longestGap
		gapFits := endsGroup || (gap >= want.shortestGap-1e-9 && gap <= want.longestGap+1e-9)
		if m.length != 2 || !gapFits || carsInGroup > 3 {
			t.Fatalf("mover %d is number %d of its group, with a gap of %v: %+v", n, carsInGroup, gap, r)
		}
		if endsGroup {
			carsInGroup = 0
		}
	}
	if carsInGroup != 0 {
		t.Fatalf("the last group has no gap after it: %+v", r)
	}
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}

func TestClassicLanesKeepToTheirRangesAndQuicken(t *testing.T) {
	const earlyRows = 50
	var earlySpeeds, lateSpeeds []float64
	looks := map[paintedFigure]bool{}
	directions := map[bool]bool{}
	for seed := range int64(50) {
		c := course{designOf(t), seed}
		for index := range int64(400) {
			r := c.generateRow(index)
			if r.occupied != 0 || r.pickup != noPickup {
				t.Fatalf("row %d has something wild: %+v", index, r)
			}
			if r.ground == grass {
				continue
			}
			expectDefaultLane(t, &r)
			for _, m := range r.lane.movers[:r.lane.count] {
				looks[paintedFigure{m.variant.carFigure(), m.variant.paint()}] = true
			}
			directions[r.lane.velocity > 0] = true
			if index < earlyRows {
				earlySpeeds = append(earlySpeeds, math.Abs(r.lane.velocity))
			} else {
				lateSpeeds = append(lateSpeeds, math.Abs(r.lane.velocity))
			}
		}
	}
	early, late := mean(earlySpeeds), mean(lateSpeeds)
	if late < 1.1*early || late > 1.5*early {
		t.Errorf("lanes go from %.2f to %.2f cells a second", early, late)
	}
	if len(looks) != 16 || len(directions) != 2 {
		t.Errorf("there are %d looks and %d directions", len(looks), len(directions))
	}
}

func TestALaneRepeatsWithoutLosingAnything(t *testing.T) {
	l := lane{velocity: -3}
	l.add(2, 3, 0)
	l.add(4, 1, 1)
	l.shift(0.7)
	for _, seconds := range []float64{0, 1.3, 1e6} {
		covered := 0.0
		for m := range l.within(seconds, -20, 20) {
			covered += min(m.end(), 20) - max(m.start, -20)
		}
		if math.Abs(covered-24) > 1e-6 {
			t.Errorf("at %v s, %v of 40 cells are covered", seconds, covered)
		}
	}
}
