package hopper

import (
	"os"
	"testing"
)

var soak = os.Getenv("VOXELCADE_SOAK") != ""

// extremeDesigns returns, for each mode, the default design and every corner of what makes a course hard.
func extremeDesigns(t *testing.T) []design {
	var designs []design
	for _, mode := range modes {
		designs = append(designs, designOf(t, "mode="+mode))
		for corner := range 32 {
			byBit := func(bit int, ifClear, ifSet string) string { return []string{ifClear, ifSet}[corner>>bit&1] }
			designs = append(designs, designOf(t, "mode="+mode, "grass=30", "cars_min=4", "logs_max=2",
				byBit(0, "width=5", "width=9"),
				byBit(1, "hop_time=0.5", "hop_time=0.1"),
				byBit(2, "car_speed_min=6", "car_speed_max=1"),
				byBit(3, "log_speed_min=4", "log_speed_max=0.5"),
				byBit(4, "road=35", byBit(2, "water=70", "road=70")),
			))
		}
		designs = append(designs, designOf(t, "mode="+mode, "width=6", "hop_time=0.5", "grass=30", "cars_min=4",
			"car_speed_min=1", "car_speed_max=6", "log_speed_min=0.5", "log_speed_max=4"))
	}
	return designs
}

func playRoute(r *round, route []timedMove) {
	for !r.ended() && (len(route) > 0 || r.player.inAir()) {
		if len(route) > 0 && route[0].at == r.player.clock {
			r.queueMove(route[0].move)
			route = route[1:]
		}
		r.tick()
	}
}

// The search finds the way, and a fresh round that is given only its moves must then score.
func TestEveryCourseCanBeCrossed(t *testing.T) {
	const rows = 200
	for number, d := range extremeDesigns(t) {
		seeds := int64(4)
		if soak {
			seeds = 1000
		} else if d.Grass == defaults.Design.Grass {
			seeds = 100
		}
		t.Run("", func(t *testing.T) {
			t.Parallel()
			for seed := range seeds {
				r := newRound(d, seed+1000*int64(number))
				route, found := findRoute(r.track, r.player, rows, 0)
				playRoute(r, route)
				if r.player.score < rows || r.ended() {
					t.Fatalf("%+v, seed %d: found=%v, score %d, %s", d, r.track.seed, found, r.player.score, fateNames[r.player.fate])
				}
			}
		})
	}
}

func TestTheSearchFailsWhereThereIsNoWay(t *testing.T) {
	r := newRound(designOf(t), 1)
	*r.track.rowAt(3) = row{ground: pond}
	if _, found := findRoute(r.track, r.player, 4, 0); found {
		t.Error("it crossed open water")
	}
}
