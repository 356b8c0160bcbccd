package sim

import "github.com/go-gl/mathgl/mgl64"

// momentumLedger is the momentum that no piece or debris shows.
type momentumLedger struct {
	// frameVelocity is how fast the space itself moves, to keep up with the planet.
	frameVelocity mgl64.Vec3
	// frameShift is what that has done to every velocity in this tick. Debris takes it on as it moves.
	frameShift mgl64.Vec3
	// lost is what has left with the lost mass.
	lost mgl64.Vec3
}

func (l *momentumLedger) noteLoss(mass int64, velocity mgl64.Vec3) {
	l.lost = l.lost.Add(velocity.Add(l.frameVelocity).Mul(float64(mass)))
}

// Momentum returns that of all the rock that there has been, as seen from where the planet first stood. Only weapons change it.
func (s *Space) Momentum() mgl64.Vec3 {
	total := s.momentum.lost
	for _, p := range s.Pieces {
		total = total.Add(p.Velocity.Add(p.pendingKick).Add(s.momentum.frameVelocity).Mul(float64(p.Mass)))
	}
	for i := range s.Debris {
		d := &s.Debris[i]
		total = total.Add(d.Velocity.Add(s.momentum.frameVelocity).Mul(float64(s.massOf(d))))
	}
	return total
}

// push applies an impulse at the centre of mass.
func (p *Piece) push(impulse mgl64.Vec3) {
	if p.Mass > 0 {
		p.Velocity = p.Velocity.Add(impulse.Mul(1 / float64(p.Mass)))
	}
}

// reducedMass is the mass with which two things resist a change of their relative velocity.
func reducedMass(a, b int64) float64 { return float64(a) * float64(b) / float64(a+b) }

// exchangeMomentum changes the piece's velocity relative to another, and conserves their momentum.
func (p *Piece) exchangeMomentum(other *Piece, change mgl64.Vec3) {
	if p.Mass == 0 || other.Mass == 0 {
		return
	}
	impulse := change.Mul(reducedMass(p.Mass, other.Mass))
	p.push(impulse)
	other.push(impulse.Mul(-1))
}
