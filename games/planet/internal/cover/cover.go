// Package cover is what lies on a planet's rock: seas, ice, lava, air and life.
package cover

// Cover is all of that for one planet.
type Cover struct {
	mass int64
}

// Mass returns that of everything in the cover.
func (c *Cover) Mass() int64 { return c.mass }

// Boiling returns how hard the seas boil, from 0 to 1.
func (c *Cover) Boiling() float64 { return 0 }

// Burning returns how much of the land is on fire, from 0 to 1.
func (c *Cover) Burning() float64 { return 0 }

// Surging returns how violently the seas move, from 0 to 1.
func (c *Cover) Surging() float64 { return 0 }

// Shares is how much of a planet's outside each thing covers, from 0 to 1.
type Shares struct {
	Sea    float64 `json:"sea"`
	Ice    float64 `json:"ice"`
	Molten float64 `json:"molten"`
	Living float64 `json:"living"`
}
