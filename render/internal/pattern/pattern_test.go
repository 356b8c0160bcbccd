package pattern

import "testing"

func TestTheNoiseWrapsWithoutASeam(t *testing.T) {
	for name, c := range map[string]struct {
		texels         []byte
		edge, channels int
	}{"plane": {Plane(), PlaneSize, 4}, "volume": {Volume(), VolumeSize, 1}} {
		step := func(from, to int) (sum int) {
			for row := c.texels; len(row) > 0; row = row[c.edge*c.channels:] {
				for channel := range c.channels {
					d := int(row[from*c.channels+channel]) - int(row[to*c.channels+channel])
					sum += max(d, -d)
				}
			}
			return sum
		}
		seam := step(c.edge-1, 0)
		inside := step(c.edge/2-1, c.edge/2)
		if inside == 0 || seam > inside*3/2 {
			t.Errorf("%s changes by %d across its edge, and %d inside", name, seam, inside)
		}
	}
}
