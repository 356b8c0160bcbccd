package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/cover"
)

// Surface returns how much of the planet's outside is sea, ice, molten and living.
func (s *Space) Surface() cover.Shares { return cover.Shares{} }

// Air returns the share of the atmosphere that is left.
func (s *Space) Air() float64 { return 1 }

// IsFluid reports whether a piece is part of a gas giant.
func (s *Space) IsFluid(p *Piece) bool { return p.native && s.Globe.Kind.Bands }

// IsGas reports whether debris is a puff of a gas giant.
func (s *Space) IsGas(*Debris) bool { return false }

// tickCover moves the seas, the air and the rest on.
func (s *Space) tickCover() {}

// Chill is a tick of the freezing ray, whose usual strength is 1. It cools rock, sets lava and freezes water within a radius.
func (s *Space) Chill(at mgl64.Vec3, radius, strength float64) {}

// DeliverWater brings water from outside, as a share of an Earth's seas.
func (s *Space) DeliverWater(at mgl64.Vec3, radius, seaShare float64) {}

// catchDebris lets the cover take debris that has struck a piece, and reports whether it did.
func (s *Space) catchDebris(*Debris, *Piece) bool { return false }

// loseAsVapour disposes of debris that has boiled away as it was dug out of a piece.
func (s *Space) loseAsVapour(d *Debris, _ *Piece) { s.lose(d) }
