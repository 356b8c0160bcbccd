package sim

// Erupting returns how fiercely the core is erupting, from 0 to 1.
func (s *Space) Erupting() float64 { return 0 }

// Rumbling returns how hard the planet is shaking, from 0 to 1.
func (s *Space) Rumbling() float64 { return 0 }
