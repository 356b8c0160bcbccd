package stream

import (
	"voxelcade/world"
	"voxelcade/world/light"
	"voxelcade/world/mesh"
)

// job asks a worker for one chunk.
type job struct {
	node    *node // A worker reads only its key and its version.
	version uint32
	// surveyOnly means that the chunk is coarser than any that is drawn, and only serves to prune the tree.
	surveyOnly bool
	openCaves  bool
}

// builtChunk is what a job finds out about a chunk.
type builtChunk struct {
	content    world.Occupancy
	piece      *mesh.Piece
	pieceBytes int32
	probe      *light.Probe
	// isCap means that the piece is a dark box standing for a buried chunk. It
	// closes the caves that run into it from the chunks beside it.
	isCap bool
	// mayHaveCaves is true also of a buried chunk that has not been looked into.
	mayHaveCaves bool
	cavesFilled  bool
	hasTwilight  bool
}

type result struct {
	job
	builtChunk
	// skipped means that the job was out of date before it began.
	skipped bool
}

// builder turns chunks into meshes, one at a time.
type builder struct {
	source  Source
	levels  int
	flat    bool
	mesher  *mesh.Mesher
	lighter light.Lighter
	chunks  world.Neighbourhood
	// capPiece is the mesh that every cap shares.
	capPiece *mesh.Piece
	filled   world.ChunkBuilder
}

func newBuilder(source Source, flat bool) *builder {
	b := &builder{source: source, flat: flat, mesher: mesh.New(), filled: world.NewChunkBuilder()}
	_, _, b.levels = source.Extent()

	// Rock amid rock has nothing but its skirts.
	table := source.Blocks(0)
	rock := world.Uniform(table, source.Rock())
	b.chunks.Gather(world.Key{}, func(world.Key) *world.Chunk { return rock })
	unlit := mesh.Options{Light: new(world.Lighting), Skirts: true}
	b.capPiece = b.mesher.Mesh(&b.chunks, table, unlit).Keep(world.Key{})
	b.capPiece.Sunless = true
	return b
}

func (b *builder) build(j job) (built builtChunk) {
	key := j.node.key
	if key.Level < b.levels {
		built.content = b.source.Survey(key)
	}
	if j.surveyOnly || built.content == world.Empty {
		return built
	}
	switch {
	case built.content == world.Underground && !j.openCaves:
		b.buildCap(&built, key)
	case key.Level == 0 && !b.flat:
		b.buildLit(&built, key, j.openCaves)
	default:
		built.piece = b.meshPlain(key)
	}
	if built.piece != nil {
		const wordBytes = 8
		built.pieceBytes = wordBytes * int32(len(built.piece.Words))
	}
	return built
}

func (b *builder) buildCap(built *builtChunk, key world.Key) {
	piece := *b.capPiece
	piece.Key = key
	built.piece = &piece
	built.isCap = true
	built.mayHaveCaves = true
	built.cavesFilled = true
}

func (b *builder) buildLit(built *builtChunk, key world.Key, openCaves bool) {
	table := b.source.Blocks(0)
	b.chunks.Gather(key, b.source.Chunk)
	lighting := b.lighter.Light(b.source, key, &b.chunks, table)
	// What a player has dug or built is never filled in.
	if built.content != world.Edited {
		built.mayHaveCaves, built.hasTwilight = findCaves(b.chunks.Centre(), lighting)
	}
	built.cavesFilled = built.mayHaveCaves && !openCaves
	if built.cavesFilled {
		b.chunks[1][1][1] = b.fillCaves(b.chunks.Centre(), lighting)
	}
	built.piece = b.meshGathered(key, lighting)
	built.probe = light.NewProbe(lighting)
	if built.piece != nil && built.content == world.Underground {
		built.piece.Sunless = !lighting.Varies[world.Sky] && lighting.Constant[world.Sky] == 0
	}
}

func (b *builder) meshPlain(key world.Key) *mesh.Piece {
	if b.source.Chunk(key) == nil {
		return nil
	}
	b.chunks.GatherSides(key, b.source.Chunk)
	return b.meshGathered(key, nil)
}

// meshGathered meshes the chunks that have been gathered. With no lighting, the mesh is plain.
func (b *builder) meshGathered(key world.Key, lighting *world.Lighting) *mesh.Piece {
	piece := b.mesher.Mesh(&b.chunks, b.source.Blocks(key.Level), mesh.Options{Light: lighting, Skirts: true}).Keep(key)
	if piece != nil {
		piece.Solid = mesh.SolidOf(b.chunks.Centre())
	}
	return piece
}
