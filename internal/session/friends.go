package session

import (
	"errors"
	"fmt"

	"voxelcade/games"
	"voxelcade/games/kit/friends"
	"voxelcade/games/kit/link"
	"voxelcade/internal/journal"
	"voxelcade/internal/netjournal"
	"voxelcade/world/weather"
)

// mirrorOf returns the network that scenes are given.
func mirrorOf(real link.Network, setup *journal.Setup) (*netjournal.Network, error) {
	if real != nil {
		return netjournal.New(real), nil
	}
	return netjournal.Replay(setup.Net)
}

// Hostable lists the games that friends can play together.
func Hostable() (hostable []*games.Game) {
	for _, game := range Arcade {
		if game.Protocol != nil {
			hostable = append(hostable, game)
		}
	}
	return hostable
}

// hostedGame returns the game that a visit's host plays, or nil.
func hostedGame(visit link.Visit) *games.Game {
	for _, game := range Hostable() {
		if game.Name == visit.Status().Game {
			return game
		}
	}
	return nil
}

// meetFriends follows the opening of the first scene.
func (s *Session) meetFriends(setup *journal.Setup, joinCode string) error {
	switch {
	case setup.Hosts && setup.Joins:
		return errors.New("a run cannot both host and join")
	case setup.Hosts:
		return s.openParty()
	case setup.Joins:
		return s.lookForHost(joinCode)
	}
	return nil
}

// Party returns that of the scene in play, or nil.
func (s *Session) Party() friends.Party {
	inviter, ok := s.Scene.(games.Inviter)
	if !ok {
		return nil
	}
	return inviter.Party()
}

func (s *Session) openParty() error {
	party := s.Party()
	if party == nil {
		return fmt.Errorf("%s cannot be hosted", s.Game.Name)
	}
	return party.Open()
}

func (s *Session) lookForHost(code string) error {
	chosen := &s.Settings.Settings
	config := link.JoinConfig{
		Name:  friends.PlayerSettings.Of(chosen).Name,
		Relay: friends.NetworkSettings.Of(chosen).Relay,
	}
	for _, game := range Hostable() {
		config.Protocols = append(config.Protocols, *game.Protocol)
	}
	visit, err := s.network.Join(code, config)
	if err != nil {
		return err
	}
	s.Scene.Close()
	s.prepareFor(lobbyGame)
	s.Scene = &lobby{visit: visit, shell: shell{s}}
	s.showScene()
	return nil
}

// guestStart leaves out all that only a host decides. The way to look is for the first visit of a run that began by joining.
func (s *Session) guestStart() games.Start {
	start := s.start
	start.At = nil
	start.Time = nil
	start.Weather = weather.Natural
	start.Creative = false
	start.Saves = games.Saves{}
	start.FromAnotherScene = true
	s.start.Look = nil
	return start
}

// closeMenusIfVisitEnded keeps the pause menu from hiding why. The settings stay open, since they may hold changes to save.
func (s *Session) closeMenusIfVisitEnded() {
	guest, isGuest := s.Scene.(games.Guest)
	if isGuest && guest.Failure() != nil && s.Menus.Open() {
		s.Menus.SetScene(s.Game, s.Scene)
	}
}

// MaxSharedCatchUp is the most ticks that a shared game makes up for at once. Other players' time has gone on during a stall.
const MaxSharedCatchUp = 2 * games.TickRate

// Shared reports whether other players may be waiting for this session's ticks, so that nothing may hold those up.
func (s *Session) Shared() bool { return s.Scene.Status().Shared }
