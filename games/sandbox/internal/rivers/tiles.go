package rivers

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Tiles is what has been found in a square of tiles about a point. It looks at each tile once, as that comes within reach.
type Tiles[T any] struct {
	tileMetres int64
	// rings is how many tiles lie to each side of the middle one.
	rings int64
	find  func(west, north int64) []T
	// slots holds each tile by its position modulo the square's width.
	slots []tile[T]
}

type tile[T any] struct {
	x, z     int64
	surveyed bool
	found    []T
}

func newTiles[T any](tileMetres, reachMetres int64, find func(west, north int64) []T) Tiles[T] {
	rings := (reachMetres + tileMetres - 1) / tileMetres
	return Tiles[T]{tileMetres: tileMetres, rings: rings, find: find, slots: make([]tile[T], (2*rings+1)*(2*rings+1))}
}

func (t *Tiles[T]) slot(x, z int64) *tile[T] {
	width := 2*t.rings + 1
	wrap := func(n int64) int64 { return (n%width + width) % width }
	return &t.slots[wrap(z)*width+wrap(x)]
}

// advance looks at the nearest tile that it has yet to, and reports whether there was one.
func (t *Tiles[T]) advance(point mgl64.Vec3) bool {
	middleX := int64(math.Floor(point[0] / float64(t.tileMetres)))
	middleZ := int64(math.Floor(point[2] / float64(t.tileMetres)))
	for ring := range t.rings + 1 {
		for z := middleZ - ring; z <= middleZ+ring; z++ {
			for x := middleX - ring; x <= middleX+ring; x++ {
				if slot := t.slot(x, z); !slot.surveyed || slot.x != x || slot.z != z {
					*slot = tile[T]{x: x, z: z, surveyed: true, found: t.find(x*t.tileMetres, z*t.tileMetres)}
					return true
				}
			}
		}
	}
	return false
}

// All yields what has been found. Some of it may be far out of reach.
func (t *Tiles[T]) All() iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for _, slot := range t.slots {
			for i := range slot.found {
				if !yield(&slot.found[i]) {
					return
				}
			}
		}
	}
}
