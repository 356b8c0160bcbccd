package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/matter"
)

func (s *Space) conductHeat() {
	// The diffusivity is in square units a second.
	const diffusivity, coolingPerSecond, wearPerSecond = 26, 0.085, 0.35
	const stepSeconds = dt * matter.ConductionPhases
	const stableDiffusion = 1.0 / 6
	cellSize := s.VoxelSize * matter.CellSize
	rates := matter.Conduction{
		Diffusion: float32(min(diffusivity*stepSeconds/(cellSize*cellSize), stableDiffusion)),
		Cooling:   float32(coolingPerSecond * stepSeconds * s.Physics.Cooling),
		Wear:      wearPerSecond * stepSeconds,
	}
	for _, p := range s.Pieces {
		p.Body.Conduct(s.Ticks, rates)
	}
}

// heatSphere heats and wears every piece within a sphere.
func (s *Space) heatSphere(centre mgl64.Vec3, radius, heat, wear float64) {
	s.heatShell(centre, 0, radius, heat, wear)
}

// heatShell heats and wears every piece within some thickness of the surface of a sphere.
func (s *Space) heatShell(centre mgl64.Vec3, radius, thickness, heat, wear float64) {
	for _, p := range s.Pieces {
		if centre.Sub(p.Position).Len() < radius+thickness+p.BoundingRadius() {
			p.Body.HeatShell(p.ToGrid(centre), radius/s.VoxelSize, thickness/s.VoxelSize, float32(heat), float32(wear))
		}
	}
}
