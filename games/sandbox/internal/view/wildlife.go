package view

import (
	"voxelcade/games"
	"voxelcade/games/sandbox/internal/client"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wildlife"
	"voxelcade/physics"
)

// These multiply the distance at which small life takes fright, against a walk.
const (
	creepingCommotion  = 0.35
	standingCommotion  = 0.5
	swimmingCommotion  = 0.9
	sprintingCommotion = 1.5
)

// smallLife is the birds, fish and insects, and what they are told of the game.
type smallLife struct {
	*wildlife.Life
	replica *client.Replica
	around  wildlife.Surroundings
}

// BirdCalls returns those of the last tick.
func (v *View) BirdCalls() []wildlife.Call { return v.smallLife.Calls }

func (s *smallLife) tick() {
	const weatherTicks = games.TickRate / 2
	s.noteSurroundings()
	if s.replica.Clock.Ticks%weatherTicks == 0 {
		s.noteWeather()
	}
	s.Tick(&s.around)
}

func (s *smallLife) settle() {
	s.noteSurroundings()
	s.noteWeather()
	s.Settle(&s.around)
}

func (s *smallLife) noteWeather() {
	eye, _ := s.replica.Player.Body.Eye()
	s.around.Weather = s.replica.WeatherAt(eye)
}

// noteSurroundings notes all but the weather, which costs more and changes slowly.
func (s *smallLife) noteSurroundings() {
	r := s.replica
	around := &s.around
	around.Eye, _ = r.Player.Body.Eye()
	around.Hour = r.Clock.Hour(0)
	around.Tolls = r.Player.Near.Tolls
	around.People = around.People[:0]
	around.Floats = around.Floats[:0]
	s.addPerson(&r.Player.Body, &r.Player.Hands)
	for i := range r.Others {
		s.addPerson(&r.Others[i].Body, &r.Others[i].Hands)
	}
}

func (s *smallLife) addPerson(body *movement.Body, hands *sim.Hands) {
	const waistMetres, ankleMetres, stillSpeed = 0.9, 0.1, 0.5
	r := s.replica
	person := wildlife.Person{Waist: body.Above(waistMetres), Commotion: 1}
	person.InWater = r.Content.IsWater(r.Blocks.At(physics.BlockAt(body.Above(ankleMetres))))
	switch {
	case body.Gait == movement.Swimming:
		person.Commotion = swimmingCommotion
	case body.Crouching:
		person.Commotion = creepingCommotion
	case body.Sprinting || hands.SwingTick > 0:
		person.Commotion = sprintingCommotion
	case body.Velocity.Len() < stillSpeed:
		person.Commotion = standingCommotion
	}
	s.around.People = append(s.around.People, person)
	if line := &hands.Line; line.Phase == fishing.Waiting {
		s.around.Floats = append(s.around.Floats, line.Float)
	}
}
