package stream

import (
	"voxelcade/world"
	"voxelcade/world/light"
	"voxelcade/world/mesh"
)

// job asks a worker for one chunk.
type job struct {
	node    *node // a worker reads only its key and version
	version uint32
	survey  bool // the chunk is above the coarsest level drawn, and only prunes the tree
	caves   bool // leave its caves open
}

// product is what is known of a chunk.
type product struct {
	content world.Content
	piece   *mesh.Piece
	probe   *light.Probe
	// plug means that the piece is a dark box standing for a buried chunk. It
	// closes the caves that run into it from the chunks beside it.
	plug bool
	// hollow means that the chunk has caves, or may have, and sealed that they are meshed as rock.
	hollow, sealed bool
	twilight       bool
	bytes          int32 // of the piece
}

type result struct {
	job
	product
	dropped bool
}

// builder turns chunks into meshes, one at a time.
type builder struct {
	source  Source
	levels  int
	flat    bool
	mesher  *mesh.Mesher
	lighter light.Lighter
	hood    world.Hood
	plug    *mesh.Piece
	sealed  world.ChunkBuilder
}

func newBuilder(src Source, flat bool) *builder {
	b := &builder{source: src, flat: flat, mesher: mesh.New(), sealed: world.NewChunkBuilder()}
	_, _, b.levels = src.Extent()
	rock := world.Uniform(src.Palette(0), src.Rock())
	b.hood.Gather(world.Key{}, func(world.Key) *world.Chunk { return rock })
	b.plug = b.mesher.Mesh(&b.hood, src.Palette(0), mesh.Options{Light: new(world.Lighting), Skirts: true}).Keep(world.Key{})
	return b
}

func (b *builder) build(j job) (p product) {
	k := j.node.key
	if k.Level < b.levels {
		p.content = b.source.Survey(k)
	}
	switch {
	case j.survey || p.content == world.Void:
	case p.content == world.Buried && !j.caves:
		box := *b.plug
		box.Key = k
		p.piece = &box
		p.plug = true
		p.hollow = true
		p.sealed = true
	case k.Level == 0 && !b.flat:
		palette := b.source.Palette(0)
		b.hood.Gather(k, b.source.Chunk)
		lit := b.lighter.Light(b.source, k, &b.hood, palette)
		if p.content != world.Edited {
			p.hollow, p.twilight = findDark(b.hood.Centre(), lit)
		}
		p.sealed = p.hollow && !j.caves
		if p.sealed {
			b.hood[1][1][1] = b.seal(b.hood.Centre(), lit)
		}
		p.piece, p.probe = b.mesher.Mesh(&b.hood, palette, mesh.Options{Light: lit, Skirts: true}).Keep(k), light.NewProbe(lit)
	case b.source.Chunk(k) != nil:
		b.hood.GatherSides(k, b.source.Chunk)
		p.piece = b.mesher.Mesh(&b.hood, b.source.Palette(k.Level), mesh.Options{Skirts: true}).Keep(k)
	}
	if p.piece != nil {
		p.bytes = 8 * int32(len(p.piece.Words))
	}
	return p
}
