package pattern

import "testing"

func TestTheNoiseWrapsWithoutASeam(t *testing.T) {
	for name, c := range map[string]struct {
		texels         []byte
		edge, channels int
	}{"plane": {Plane(), PlaneSize, 4}, "waves": {Waves(), PlaneSize, 4}, "volume": {Volume(), VolumeSize, 1}} {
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

func TestCausticsGatherLightAndLoseNone(t *testing.T) {
	texels := Waves()
	mean := 0.0
	bright := 0
	for i := 2; i < len(texels); i += 4 {
		light := float64(texels[i]) / 255 * causticPeak
		mean += light / (PlaneSize * PlaneSize)
		if light > 3 {
			bright++
		}
	}
	// The very brightest texels are clipped.
	if mean < 0.93 || mean > 1.01 || bright < PlaneSize*PlaneSize/100 {
		t.Errorf("the mean light is %.3f, and %d texels have three times as much", mean, bright)
	}
}
