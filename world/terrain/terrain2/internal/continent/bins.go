package continent

import "voxelcade/world/terrain/internal/exact"

// Rectangle is a part of a continent.
type Rectangle struct{ Min, Max Point }

// Around returns the rectangle that holds only a point.
func Around(p Point) Rectangle { return Rectangle{Min: p, Max: p} }

// Grown returns the rectangle with each edge moved outwards.
func (r Rectangle) Grown(by float32) Rectangle {
	return Rectangle{Min: Point{r.Min.X - by, r.Min.Z - by}, Max: Point{r.Max.X + by, r.Max.Z + by}}
}

// Union returns the least rectangle that holds both.
func (r Rectangle) Union(s Rectangle) Rectangle {
	return Rectangle{
		Min: Point{exact.Min(r.Min.X, s.Min.X), exact.Min(r.Min.Z, s.Min.Z)},
		Max: Point{exact.Max(r.Max.X, s.Max.X), exact.Max(r.Max.Z, s.Max.Z)},
	}
}

// Overlaps reports whether two rectangles share a point.
func (r Rectangle) Overlaps(s Rectangle) bool {
	return r.Min.X <= s.Max.X && r.Max.X >= s.Min.X && r.Min.Z <= s.Max.Z && r.Max.Z >= s.Min.Z
}

const (
	binWidth   = 1024
	binsAcross = Width / binWidth
)

// reachBins finds the reaches near a place. It lists each in every square that its rectangle touches.
type reachBins struct {
	rectangles []Rectangle
	bins       [binsAcross * binsAcross][]int32
}

func binOf(coordinate float32) int { return exact.Clamp(int(coordinate)/binWidth, 0, binsAcross-1) }

func (b *reachBins) fill(reaches []Reach, rectangleOf func(*Reach) Rectangle) {
	b.rectangles = b.rectangles[:0]
	for i := range b.bins {
		b.bins[i] = b.bins[i][:0]
	}
	for i := range reaches {
		r := rectangleOf(&reaches[i])
		b.rectangles = append(b.rectangles, r)
		for row := binOf(r.Min.Z); row <= binOf(r.Max.Z); row++ {
			for column := binOf(r.Min.X); column <= binOf(r.Max.X); column++ {
				bin := &b.bins[row*binsAcross+column]
				*bin = append(*bin, int32(i))
			}
		}
	}
}

// visit calls a function once for each reach whose rectangle overlaps another.
func (b *reachBins) visit(reaches []Reach, wanted Rectangle, visitor func(*Reach)) {
	firstRow, firstColumn := binOf(wanted.Min.Z), binOf(wanted.Min.X)
	for row := firstRow; row <= binOf(wanted.Max.Z); row++ {
		for column := firstColumn; column <= binOf(wanted.Max.X); column++ {
			for _, index := range b.bins[row*binsAcross+column] {
				r := b.rectangles[index]
				if !r.Overlaps(wanted) {
					continue
				}
				isFirstSharedBin := row == max(firstRow, binOf(r.Min.Z)) && column == max(firstColumn, binOf(r.Min.X))
				if isFirstSharedBin {
					visitor(&reaches[index])
				}
			}
		}
	}
}

// VisitReaches calls a function once for each reach that may shape the ground in a rectangle.
func (c *Continent) VisitReaches(wanted Rectangle, visitor func(*Reach)) {
	c.bins.visit(c.Reaches, wanted, visitor)
}
