package bench

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"voxelcade/world/vox"
)

// These say where a timed pass starts.
const (
	// FromChunks is with chunks that have their masks.
	FromChunks = "chunks"
	// FromCubes is with plain bytes that have been cut into a cube for each chunk.
	FromCubes = "cubes"
	// FromBytes is with one plain array.
	FromBytes = "bytes"
)

// StartingPoints lists them, from the least work to the most.
var StartingPoints = []string{FromChunks, FromCubes, FromBytes}

// MeshOptions says what the mesh benchmark compares.
type MeshOptions struct {
	// Models come from voxel files, and Volumes are built in. With neither, every built-in volume is meshed.
	Models  []*vox.Model
	Volumes []string
	// A shading is "plain" or "smooth".
	Shadings []string
	// A mesher is "game", "portable" or "naive".
	Meshers []string
	// From holds some of the StartingPoints.
	From    []string
	Threads []int
	// MinDuration is the shortest time that each run takes.
	MinDuration time.Duration
	// Against holds the shell commands of challengers, and Timeout is how long each may take over an answer.
	Against []string
	Timeout time.Duration
}

// needsArrays reports whether some mesher starts from plain bytes.
func (o *MeshOptions) needsArrays() bool {
	return len(o.Against) > 0 || slices.ContainsFunc(o.From, func(from string) bool { return from != FromChunks })
}

// entrant is a mesher that takes turns with others: one of ours, or a challenger's.
type entrant struct {
	meshVariant
	// rival is nil for one of ours.
	rival *rival
}

// timedRun meshes a whole volume over and over, at least once and for at least some time.
type timedRun func(least time.Duration) (passes int, elapsed time.Duration, err error)

// meshTrial is one entrant that is ready to be timed on one volume.
type meshTrial struct {
	quads int
	run   timedRun
}

// takeTurn times a run that does not pay for the turn before it, neither in garbage nor in cold caches.
func (t meshTrial) takeTurn(least time.Duration) (passes int, elapsed time.Duration, err error) {
	runtime.GC()
	if _, _, err := t.run(0); err != nil {
		return 0, 0, err
	}
	return t.run(least)
}

// Standings is how every mesher did on every volume.
type Standings struct {
	entrants []entrant
	heats    []heat
}

// heat is the results on one volume. Its lists are in the order of the entrants.
type heat struct {
	volume string
	// isTypical marks the built-in volumes that count towards the geometric mean.
	isTypical bool
	faces     int
	quads     []int
	// times holds the time of one pass, for each entrant and each round.
	times [][]time.Duration
}

func meshName(volume string, variant meshVariant) string {
	return "Mesh/volume=" + volume + variant.suffix()
}

// Mesh times meshers, once it has checked that each covers the faces that a count by brute force finds.
func (r *Report) Mesh(o MeshOptions) (*Standings, error) {
	if len(o.Models)+len(o.Volumes) == 0 {
		o.Volumes = VolumeNames()
	}
	if o.needsArrays() {
		if err := checkArraySizes(o.Models); err != nil {
			return nil, err
		}
	}
	rivals, err := startRivals(&o)
	defer closeRivals(rivals)
	if err != nil {
		return nil, err
	}
	standings := &Standings{entrants: o.entrants(rivals)}
	for _, rival := range rivals {
		r.addNote("challenger-"+rival.Name, rival.command)
	}

	stepsPerVolume := 1 + len(standings.entrants)*r.repetitions
	r.startProgress("meshing", (len(o.Models)+len(o.Volumes))*stepsPerVolume)
	for index := range len(o.Models) + len(o.Volumes) {
		v, err := o.volume(index)
		if err != nil {
			return nil, err
		}
		heat, err := r.runHeat(v, standings.entrants, o.MinDuration)
		if err != nil {
			return nil, err
		}
		heat.isTypical = index >= len(o.Models) && slices.Contains(typicalVolumes, v.name)
		standings.heats = append(standings.heats, heat)
	}
	r.addRatios(standings.ratios())
	return standings, nil
}

// volume makes one of the volumes to be meshed, of which the models come first.
func (o *MeshOptions) volume(index int) (*volume, error) {
	if index >= len(o.Models) {
		name := o.Volumes[index-len(o.Models)]
		if o.needsArrays() {
			return builtInArrayVolume(name), nil
		}
		return builtInVolume(name), nil
	}
	model := o.Models[index]
	if !o.needsArrays() {
		return modelVolume(model), nil
	}
	array, err := model.Volume()
	if err != nil {
		return nil, err
	}
	return arrayVolume(modelName(model), array), nil
}

// entrants lists ours and then the challengers'. A challenger is always timed from its chunks, and also from wherever we start.
func (o *MeshOptions) entrants(rivals []*rival) []entrant {
	var entrants []entrant
	for _, variant := range o.variants() {
		entrants = append(entrants, entrant{meshVariant: variant})
	}
	for _, rival := range rivals {
		for _, from := range StartingPoints {
			if from == FromChunks || slices.Contains(o.From, from) {
				variant := meshVariant{mesher: rival.Name, shading: rival.Shading, from: from, threads: 1}
				entrants = append(entrants, entrant{variant, rival})
			}
		}
	}
	return entrants
}

func (e entrant) prepare(v *volume, faces int) (meshTrial, error) {
	if e.rival != nil {
		return e.rival.prepare(v, e.from)
	}
	return e.meshVariant.prepare(v, faces)
}

func (r *Report) runHeat(v *volume, entrants []entrant, least time.Duration) (heat, error) {
	h := heat{volume: v.name, faces: countFaces(v), times: make([][]time.Duration, len(entrants))}
	var trials []meshTrial
	for _, entrant := range entrants {
		trial, err := entrant.prepare(v, h.faces)
		if err != nil {
			return h, err
		}
		trials = append(trials, trial)
		h.quads = append(h.quads, trial.quads)
	}
	r.advanceProgress()
	// The trials take turns, so that a slow spell of the machine falls on all alike.
	for range r.repetitions {
		for i, trial := range trials {
			passes, elapsed, err := trial.takeTurn(least)
			if err != nil {
				return h, err
			}
			// A coarse clock may see no time pass at all, and no ratio can be taken with that.
			h.times[i] = append(h.times[i], max(elapsed/time.Duration(passes), time.Nanosecond))
			name := meshName(v.name, entrants[i].meshVariant)
			r.addResult(name, passes, elapsed, metric{float64(trial.quads), "quads"}, metric{float64(h.faces), "faces"})
			r.advanceProgress()
		}
	}
	return h, nil
}

func checkArraySizes(models []*vox.Model) error {
	for _, model := range models {
		size := model.Size
		if max(size.X, size.Y, size.Z) > maxArrayEdge {
			return fmt.Errorf("%s is %dx%dx%d, and an array of bytes has at most %d voxels a side; cut a box with --from X,Y,Z --to X,Y,Z",
				modelName(model), size.X, size.Y, size.Z, maxArrayEdge)
		}
	}
	return nil
}
