package sim

// freeze chills whatever the ray meets. It takes no mass.
func (b *Beam) freeze(s *Space, aim *Aim) {
	const missLength = 12 * UsualRadius
	hit := s.raycastWithSeas(aim.Eye, aim.Direction, missLength)
	b.Width = s.Arsenal.FreezeWidth
	b.Tip = hit.At
	b.Entry = hit.At
	b.Touching = hit.Piece != nil
	if b.Touching {
		s.Chill(hit.At, b.Width/2, s.Arsenal.FreezeCold)
	}
	b.quenchDebris(s, aim)
}

// quenchDebris takes the glow out of debris in the ray. Each tick looks at a share of it.
func (b *Beam) quenchDebris(s *Space, aim *Aim) {
	const stride, heatKept = 8, 0.3
	for i := s.Ticks % stride; i < len(s.Debris); i += stride {
		d := &s.Debris[i]
		if d.Heat > 0 && perpendicularPart(d.Position.Sub(aim.Eye), aim.Direction).LenSqr() < b.Width*b.Width/4 {
			d.Heat *= heatKept
		}
	}
}
