package bench

import (
	"fmt"
	"time"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

// meshVariant is one way in which we mesh a volume.
type meshVariant struct {
	mesher, shading, from string
	threads               int
}

// variants returns every combination of the options. The naive mesher cannot shade.
func (o *MeshOptions) variants() []meshVariant {
	var variants []meshVariant
	for _, from := range o.From {
		for _, shading := range o.Shadings {
			for _, mesher := range o.Meshers {
				if mesher == "naive" && shading != "plain" {
					continue
				}
				for _, threads := range o.Threads {
					variants = append(variants, meshVariant{mesher: mesher, shading: shading, from: from, threads: threads})
				}
			}
		}
	}
	return variants
}

// suffix returns what follows the volume in the name of a benchmark. It leaves out what is usual.
func (m meshVariant) suffix() string {
	suffix := "/shading=" + m.shading
	if m.mesher != "game" {
		suffix += "/mesher=" + m.mesher
	}
	if m.from != FromChunks {
		suffix += "/from=" + m.from
	}
	return suffix + threadsSuffix(m.threads)
}

// prepare meshes a volume once, which warms the mesher up, and checks that the mesh covers so many faces.
func (m meshVariant) prepare(v *volume, faces int) (meshTrial, error) {
	var size meshSize
	var run timedRun
	if m.from == FromChunks {
		size, run = m.prepareFromChunks(v)
	} else {
		size, run = m.prepareWholeJobs(v)
	}
	if size.faces != faces {
		return meshTrial{}, fmt.Errorf("%s covers %d faces, but there are %d; this is a fault in the mesher, so please report it",
			meshName(v.name, m), size.faces, faces)
	}
	return meshTrial{quads: size.quads, run: run}, nil
}

// prepareFromChunks has the threads share the chunks of each pass.
func (m meshVariant) prepareFromChunks(v *volume) (size meshSize, run timedRun) {
	var meshers []chunkMesher
	for range m.threads {
		meshers = append(meshers, m.newMesher(v))
	}
	for chunk := range v.keys {
		mesher := meshers[chunk%m.threads]
		mesher.meshChunk(chunk)
		size.add(mesher.lastSize())
	}
	return size, func(least time.Duration) (int, time.Duration, error) {
		passes, elapsed := repeatOnThreads(least, len(v.keys), m.threads, func(thread, chunk int) { meshers[thread].meshChunk(chunk) })
		return passes, elapsed, nil
	}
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

func (s *meshSize) add(more meshSize) {
	s.quads += more.quads
	s.faces += more.faces
}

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
