package bench

import (
	"fmt"
	"runtime"
	"time"

	"voxelcade/world"
	"voxelcade/world/mesh"
	"voxelcade/world/vox"
)

// MeshOptions says what the mesh benchmark compares.
type MeshOptions struct {
	// Files are voxel files, and Volumes are built in. With neither, every built-in volume is meshed.
	Files, Volumes []string
	// A shading is "plain" or "smooth".
	Shadings []string
	// A mesher is "game", "portable" or "naive".
	Meshers []string
	Threads []int
	// MinDuration is the shortest time that each run takes.
	MinDuration time.Duration
}

// Mesh times meshers, once it has checked that each covers as many faces as a count by brute force finds.
func (r *Report) Mesh(o MeshOptions) error {
	if len(o.Files)+len(o.Volumes) == 0 {
		o.Volumes = VolumeNames()
	}
	// A bad file is refused before any time is spent.
	models, err := loadModels(o.Files)
	if err != nil {
		return err
	}
	stepsPerVolume := 1 + len(o.variants())*r.repetitions
	r.startProgress("meshing", (len(models)+len(o.Volumes))*stepsPerVolume)
	for _, model := range models {
		if err := r.timeMeshing(modelVolume(model), &o); err != nil {
			return err
		}
	}
	for _, name := range o.Volumes {
		if err := r.timeMeshing(builtInVolume(name), &o); err != nil {
			return err
		}
	}
	return nil
}

func loadModels(paths []string) ([]*vox.Model, error) {
	var models []*vox.Model
	for _, path := range paths {
		model, err := vox.Load(path)
		if err != nil {
			return nil, err
		}
		if model.Voxels() == 0 {
			return nil, fmt.Errorf("%s holds no voxels, so there is nothing to time; leave it out", path)
		}
		models = append(models, model)
	}
	return models, nil
}

// meshTrial is one variant that is ready to be timed on one volume.
type meshTrial struct {
	name string
	// There is one mesher for each thread.
	meshers []chunkMesher
	size    meshSize
}

func (r *Report) timeMeshing(v *volume, o *MeshOptions) error {
	faces := countFaces(v)
	var trials []meshTrial
	for _, variant := range o.variants() {
		trial := variant.prepare(v)
		if trial.size.faces != faces {
			return fmt.Errorf("%s covers %d faces, but there are %d; this is a fault in the mesher, so please report it",
				trial.name, trial.size.faces, faces)
		}
		trials = append(trials, trial)
	}
	r.advanceProgress()
	runtime.GC()
	// The trials take turns, so that a slow spell of the machine falls on all alike.
	for range r.repetitions {
		for _, trial := range trials {
			passes, elapsed := repeatOnThreads(o.MinDuration, len(v.keys), len(trial.meshers), func(thread, chunk int) {
				trial.meshers[thread].meshChunk(chunk)
			})
			r.addResult(trial.name, passes, elapsed, metric{float64(trial.size.quads), "quads"}, metric{float64(faces), "faces"})
			r.advanceProgress()
		}
	}
	return nil
}

// meshVariant is one way to mesh a volume.
type meshVariant struct {
	mesher, shading string
	threads         int
}

// variants returns every combination of the options. The naive mesher cannot shade.
func (o *MeshOptions) variants() []meshVariant {
	var variants []meshVariant
	for _, shading := range o.Shadings {
		for _, mesher := range o.Meshers {
			if mesher == "naive" && shading != "plain" {
				continue
			}
			for _, threads := range o.Threads {
				variants = append(variants, meshVariant{mesher: mesher, shading: shading, threads: threads})
			}
		}
	}
	return variants
}

// prepare meshes a volume once, which measures its mesh and warms every thread's mesher up.
func (m meshVariant) prepare(v *volume) meshTrial {
	trial := meshTrial{name: "Mesh/volume=" + v.name + "/shading=" + m.shading}
	if m.mesher != "game" {
		trial.name += "/mesher=" + m.mesher
	}
	trial.name += threadsSuffix(m.threads)
	for range m.threads {
		trial.meshers = append(trial.meshers, m.newMesher(v))
	}
	for chunk := range v.keys {
		mesher := trial.meshers[chunk%m.threads]
		mesher.meshChunk(chunk)
		size := mesher.lastSize()
		trial.size.quads += size.quads
		trial.size.faces += size.faces
	}
	return trial
}

func (m meshVariant) newMesher(v *volume) chunkMesher {
	smooth := m.shading == "smooth"
	switch m.mesher {
	case "naive":
		return &naiveMesher{volume: v}
	case "portable":
		return &gameMesher{volume: v, mesher: mesh.NewPortable(), smooth: smooth}
	default:
		return &gameMesher{volume: v, mesher: mesh.New(), smooth: smooth}
	}
}

// chunkMesher meshes the chunks of one volume, on one thread.
type chunkMesher interface {
	// meshChunk meshes the chunk that has an index in the volume's keys. Only this is timed.
	meshChunk(index int)
	// lastSize measures the mesh that was made last.
	lastSize() meshSize
}

// meshSize is how many quads a mesh has, and how many faces of cubes they cover.
type meshSize struct{ quads, faces int }

// gameMesher is the mesher that the game uses.
type gameMesher struct {
	volume *volume
	mesher *mesh.Mesher
	smooth bool

	neighbourhood world.Neighbourhood
	last          *mesh.Mesh
}

func (g *gameMesher) meshChunk(index int) {
	v := g.volume
	var options mesh.Options
	if g.smooth {
		g.neighbourhood.Gather(v.keys[index], v.chunk)
		options.Light = v.lighting(index)
	} else {
		g.neighbourhood.GatherSides(v.keys[index], v.chunk)
	}
	g.last = g.mesher.Mesh(&g.neighbourhood, v.blocks, options)
}

func (g *gameMesher) lastSize() meshSize {
	size := meshSize{quads: g.last.Len()}
	// The quads of cubes come before those of shaped blocks.
	cubeQuads, _ := g.last.Range(mesh.Shaped)
	for i := range cubeQuads {
		width, height := g.last.Quad(i).Size()
		size.faces += width * height
	}
	return size
}
