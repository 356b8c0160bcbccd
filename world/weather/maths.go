package weather

import "voxelcade/world/noise"

// dice is a run of chance that follows from its first state.
type dice struct{ state uint64 }

// dice returns the run for one use and one cell of a grid.
func (s *Sky) dice(salt, a, b int64) dice { return dice{state: noise.Hash(s.seed, salt, a, b)} }

// between returns the next number, which is at least low and less than high.
func (d *dice) between(low, high float64) float64 {
	d.state = noise.Hash(d.state, 1, 0, 0)
	return mix(low, high, float64(d.state>>11)/(1<<53))
}

func mix(a, b, share float64) float64 { return a + (b-a)*share }

// smoothstep eases from 0 at one edge to 1 at the other. Either may be the greater.
func smoothstep(from, to, value float64) float64 {
	t := min(max((value-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}
