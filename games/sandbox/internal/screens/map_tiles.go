package screens

import (
	"cmp"
	"context"
	"image"
	"maps"
	"slices"

	"voxelcade/games/sandbox/internal/client"
	"voxelcade/physics"
	"voxelcade/world"
)

const (
	tileShift  = 7
	tilePixels = 1 << tileShift
	// tileUnits is the width of a tile on the canvas.
	tileUnits = tilePixels * unitsPerMapPixel
	// keptTiles is how many there may be before those out of view are forgotten.
	keptTiles = 96
)

// tileKey names one square of the map.
type tileKey struct {
	// corner is the north-west one, at a height of 0.
	corner world.Pos
	level  int
}

func (k tileKey) middle() world.Pos {
	halfMetres := int64(tilePixels/2) << k.level
	return k.corner.Add(world.Pos{X: halfMetres, Z: halfMetres})
}

type tile struct {
	key tileKey
	// picture is nil if none of it has been seen.
	picture    *image.RGBA
	generation int
}

// mapTiles has the pictures of the map painted on another goroutine, at its own pace. Old ones show until they are replaced.
type mapTiles struct {
	byKey map[tileKey]tile
	// generation goes up while the map is closed. A tile of an earlier one may be out of date.
	generation int
	// mapVersion is the replica's, as of the last update.
	mapVersion int
	// batch is nil while nothing is being painted.
	batch *tileBatch
}

// tileBatch is some tiles of one level that a goroutine is painting.
type tileBatch struct {
	level int
	// painted has room for them all, and is closed when the goroutine ends.
	painted chan tile
	// cancel ends the batch after the tile that is being painted.
	cancel context.CancelFunc
}

// update takes in what has been painted, and starts on what else a viewport needs. It can wait for all of that.
func (t *mapTiles) update(r *client.Replica, viewport *mapViewport, wait bool) {
	if t.byKey == nil {
		t.byKey = map[tileKey]tile{}
	}
	if t.mapVersion != r.MapVersion {
		t.mapVersion = r.MapVersion
		t.invalidate()
	}
	if t.batch != nil && t.batch.level != viewport.level {
		t.batch.cancel()
	}
	t.collect(wait)
	if t.batch != nil {
		return
	}
	if len(t.byKey) > keptTiles {
		t.forgetOutside(viewport)
	}
	if stale := t.staleIn(viewport); len(stale) > 0 {
		t.batch = startBatch(r, stale, t.generation)
		t.collect(wait)
	}
}

// invalidate marks every tile as out of date, since the player may now see more or change the land.
func (t *mapTiles) invalidate() {
	t.generation++
	if t.batch != nil {
		t.batch.cancel()
	}
}

// stop waits for the painting to end, and forgets every tile.
func (t *mapTiles) stop() {
	t.invalidate()
	t.collect(true)
	t.byKey = nil
}

// collect takes in the tiles that are done, or waits for the whole batch.
func (t *mapTiles) collect(wait bool) {
	for t.batch != nil {
		painted, arrived, ended := t.batch.receive(wait)
		switch {
		case arrived:
			t.byKey[painted.key] = painted
		case ended:
			t.batch.cancel()
			t.batch = nil
		default:
			return
		}
	}
}

func (b *tileBatch) receive(wait bool) (painted tile, arrived, ended bool) {
	if wait {
		painted, arrived = <-b.painted
		return painted, arrived, !arrived
	}
	select {
	case painted, arrived = <-b.painted:
		return painted, arrived, !arrived
	default:
		return tile{}, false, false
	}
}

func (t *mapTiles) forgetOutside(viewport *mapViewport) {
	nearView := viewport.rect.Grow(tileUnits)
	maps.DeleteFunc(t.byKey, func(key tileKey, _ tile) bool {
		return key.level != viewport.level || !nearView.Has(viewport.project(physics.Corner(key.corner)))
	})
}

// staleIn returns the tiles in view that are missing or out of date, nearest the middle first.
func (t *mapTiles) staleIn(viewport *mapViewport) []tileKey {
	stale := slices.DeleteFunc(viewport.tileKeys(), func(key tileKey) bool {
		painted, known := t.byKey[key]
		return known && painted.generation == t.generation
	})
	slices.SortFunc(stale, func(a, b tileKey) int {
		return cmp.Compare(viewport.distanceTo(a.middle()), viewport.distanceTo(b.middle()))
	})
	return stale
}

// startBatch has some tiles of one level painted. What has been seen is read at once, as the replica belongs to this goroutine.
func startBatch(r *client.Replica, keys []tileKey, generation int) *tileBatch {
	seen := make([]seenCells, len(keys))
	for i, key := range keys {
		seen[i] = readSeenCells(r, key)
	}
	land := r.Blocks.Terrain()
	blocks := r.Content.Blocks
	ctx, cancel := context.WithCancel(context.Background())
	batch := &tileBatch{level: keys[0].level, painted: make(chan tile, len(keys)), cancel: cancel}
	go func() {
		defer close(batch.painted)
		for i, key := range keys {
			if ctx.Err() != nil {
				return
			}
			painted := tile{key: key, generation: generation}
			if seen[i] != nil {
				painted.picture = paintTile(land, blocks.Materials(), key, seen[i])
			}
			batch.painted <- painted
		}
	}()
	return batch
}
