package bench

import (
	"fmt"
	"runtime"
	"sync"
	"time"

	"voxelcade/world"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

// MeshOptions says what the mesh benchmark compares.
type MeshOptions struct {
	Files    []string
	Volumes  []string // built in; with no files either, all of them
	Shadings []string // "plain" or "smooth"
	Meshers  []string // "game", "portable" or "naive"
	Threads  []int
	Least    time.Duration // for each run
}

// contender is one way to mesh a volume.
type contender struct {
	mesher, shading string
	threads         int
}

func (o *MeshOptions) contenders() (all []contender) {
	for _, shading := range o.Shadings {
		for _, mesher := range o.Meshers {
			for _, threads := range o.Threads {
				if mesher != "naive" || shading == "plain" {
					all = append(all, contender{mesher, shading, threads})
				}
			}
		}
	}
	return all
}

func (c contender) name(v *volume) string {
	name := "Mesh/volume=" + v.name + "/shading=" + c.shading
	if c.mesher != "game" {
		name += "/mesher=" + c.mesher
	}
	return name + threadsName(c.threads)
}

func threadsName(n int) string {
	if n == 1 {
		return ""
	}
	return fmt.Sprintf("/threads=%d", n)
}

// tally is what a mesh of a volume holds. Only cubes have faces.
type tally struct{ quads, faces int }

// worker returns a function that meshes the i-th chunk of v, and counts what it made if there is a tally.
func (c contender) worker(v *volume) func(i int, t *tally) {
	hood := new(world.Hood)
	if c.mesher == "naive" {
		n := new(naive)
		return func(i int, t *tally) {
			hood.GatherSides(v.keys[i], v.chunk)
			if quads := n.mesh(hood, v.palette); t != nil {
				for _, q := range quads {
					t.quads = t.quads + 1
					t.faces = t.faces + int(q.width)*int(q.height)
				}
			}
		}
	}
	mesher, smooth := mesh.New(), c.shading == "smooth"
	if c.mesher == "portable" {
		mesher = mesh.NewPortable()
	}
	return func(i int, t *tally) {
		var o mesh.Options
		if smooth {
			hood.Gather(v.keys[i], v.chunk)
			o.Light = v.light(i)
		} else {
			hood.GatherSides(v.keys[i], v.chunk)
		}
		if m := mesher.Mesh(hood, v.palette, o); t != nil {
			cubes, _ := m.Range(mesh.Shaped)
			for q := range cubes {
				w, h := m.Quad(q).Size()
				t.faces += w * h
			}
			t.quads += m.Len()
		}
	}
}

// Mesh times meshers, once it has checked that each covers as many faces as a count by brute force finds.
func (r *Report) Mesh(o MeshOptions) error {
	if len(o.Files)+len(o.Volumes) == 0 {
		o.Volumes = VolumeNames()
	}
	var models []*vox.Model // a bad file is refused before any time is spent
	for _, path := range o.Files {
		m, err := vox.Load(path)
		if err != nil {
			return err
		}
		if m.Voxels() == 0 {
			return fmt.Errorf("%s holds no voxels, so there is nothing to time; leave it out", path)
		}
		models = append(models, m)
	}
	r.plan("meshing", (len(models)+len(o.Volumes))*(1+len(o.contenders())*r.count))
	for _, m := range models {
		if err := r.meshVolume(modelVolume(m), &o); err != nil {
			return err
		}
	}
	for _, name := range o.Volumes {
		if err := r.meshVolume(builtInVolume(name), &o); err != nil {
			return err
		}
	}
	return nil
}

func (r *Report) meshVolume(v *volume, o *MeshOptions) error {
	counter, faces := new(naive), 0
	var hood world.Hood
	for _, k := range v.keys {
		hood.GatherSides(k, v.chunk)
		faces += counter.faces(&hood, v.palette)
	}
	contenders := o.contenders()
	workers := make([][]func(int, *tally), len(contenders))
	tallies := make([]tally, len(contenders))
	for i, c := range contenders {
		for range c.threads {
			workers[i] = append(workers[i], c.worker(v))
		}
		for chunk := range v.keys {
			workers[i][chunk%c.threads](chunk, &tallies[i])
		}
		if tallies[i].faces != faces {
			return fmt.Errorf("%s covers %d faces, but there are %d; this is a fault in the mesher, so please report it", c.name(v), tallies[i].faces, faces)
		}
	}
	r.advance()
	runtime.GC()
	for range r.count { // they take turns, so that a slow spell of the machine falls on all alike
		for i, c := range contenders {
			ops, elapsed := repeat(o.Least, len(v.keys), workers[i])
			r.add(c.name(v), ops, elapsed, figure{float64(tallies[i].quads), "quads"}, figure{float64(faces), "faces"})
			r.advance()
		}
	}
	return nil
}

// repeat deals the chunks out to the workers, over and over, and stops at the end of a volume once the time is up.
func repeat(least time.Duration, chunks int, workers []func(int, *tally)) (ops int, elapsed time.Duration) {
	const hand = 8 // chunks dealt at once
	hands := int64(chunks+hand-1) / hand
	var dealer sync.Mutex
	var dealt int64
	start, over := time.Now(), false
	deal := func() (first int, ok bool) {
		dealer.Lock()
		defer dealer.Unlock()
		over = over || dealt > 0 && dealt%hands == 0 && time.Since(start) >= least
		if over {
			return 0, false
		}
		dealt++
		return int((dealt - 1) % hands * hand), true
	}
	var all sync.WaitGroup
	for _, work := range workers {
		all.Go(func() {
			for first, ok := deal(); ok; first, ok = deal() {
				for i := first; i < min(first+hand, chunks); i++ {
					work(i, nil)
				}
			}
		})
	}
	all.Wait()
	return int(dealt / hands), time.Since(start)
}
