package render

import (
	"slices"
	"time"
)

// PassTime is how long one pass took, summed over a frame and the pictures in it.
type PassTime struct {
	Name string
	Time time.Duration
}

// PassTimes is in the order in which the passes first ran.
type PassTimes []PassTime

// Add adds to the time of a pass, if that has a name.
func (t *PassTimes) Add(name string, took time.Duration) {
	if name == "" {
		return
	}
	i := slices.IndexFunc(*t, func(p PassTime) bool { return p.Name == name })
	if i < 0 {
		*t = append(*t, PassTime{Name: name, Time: took})
	} else {
		(*t)[i].Time += took
	}
}

// Of returns the time of a pass, or 0.
func (t PassTimes) Of(name string) time.Duration {
	if i := slices.IndexFunc(t, func(p PassTime) bool { return p.Name == name }); i >= 0 {
		return t[i].Time
	}
	return 0
}

// PassTimes is Times for each pass, while TimePasses is set. The next frame reuses the lists.
func (r *Renderer) PassTimes() (cpu, gpu PassTimes) {
	r.timer.collect()
	return r.timer.cpuByPass, r.timer.gpuByPass
}
