package pattern

import "testing"

func TestTheNoiseWrapsWithoutASeam(t *testing.T) {
	for name, c := range map[string]struct {
		texels   []byte
		n, depth int
	}{"plane": {Plane(), PlaneSize, 4}, "volume": {Volume(), VolumeSize, 1}} {
		step := func(from, to int) (sum int) {
			for row := c.texels; len(row) > 0; row = row[c.n*c.depth:] {
				for channel := range c.depth {
					d := int(row[from*c.depth+channel]) - int(row[to*c.depth+channel])
					sum += max(d, -d)
				}
			}
			return sum
		}
		if seam, inside := step(c.n-1, 0), step(c.n/2-1, c.n/2); inside == 0 || seam > inside*3/2 {
			t.Errorf("%s changes by %d across its edge, and %d inside", name, seam, inside)
		}
	}
}
