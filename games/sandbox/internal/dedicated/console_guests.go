package dedicated

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"voxelcade/games/kit/friends"
	"voxelcade/games/sandbox/internal/hosting"
	"voxelcade/games/sandbox/internal/sim"
)

// circle is some of the guests.
type circle struct {
	has func(friends.Guest) bool
	// nobody starts the sentence that says that a name is not among them.
	nobody string
}

var (
	everybody = circle{func(friends.Guest) bool { return true }, "nobody who has been here"}
	present   = circle{func(g friends.Guest) bool { return g.Present }, "nobody who is here"}
	banned    = circle{func(g friends.Guest) bool { return g.Banned }, "nobody who is banned"}
)

func (s *Server) people(among circle) (people []person) {
	for _, g := range s.party.Guests() {
		if among.has(g) {
			people = append(people, person{name: g.Name, key: g.Key})
		}
	}
	return people
}

// withGuest finds the guest that was named, and does something about them between two ticks.
func (s *Server) withGuest(typed string, among circle, do func(who person) error) error {
	return s.change(func() error {
		who, err := choose(typed, s.people(among), among.nobody)
		if err != nil {
			return err
		}
		return do(who)
	})
}

// show answers with a heading and a line for each of some guests.
func (s *Server) show(among circle, heading string) error {
	var lines []string
	err := s.betweenTicks(func() error {
		for _, g := range s.party.Guests() {
			if among.has(g) {
				lines = append(lines, describeGuest(g))
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	s.answerf("%s: %d", heading, len(lines))
	for _, line := range lines {
		s.answerf("  %s", line)
	}
	return nil
}

func describeGuest(g friends.Guest) string {
	facts := []string{hosting.Describe(g.Name, g.Key)}
	if g.Present {
		facts = append(facts, fmt.Sprintf("ping %d ms", g.Ping.Milliseconds()))
	} else if !g.LastSeen.IsZero() {
		facts = append(facts, "last seen "+g.LastSeen.Local().Format(time.DateTime))
	}
	if g.Visitor {
		facts = append(facts, "visitor")
	}
	if g.Banned {
		facts = append(facts, "banned")
	}
	return strings.Join(facts, ", ")
}

func (s *Server) list(which string) error {
	switch strings.ToLower(which) {
	case "":
		return s.show(present, "players here")
	case "all":
		return s.show(everybody, "players known")
	}
	return errors.New("type `list` or `list all`")
}

func (s *Server) bans(string) error { return s.show(banned, "players banned") }

func (s *Server) say(text string) error {
	if utf8.RuneCountInString(text) > sim.MaxChatLength {
		return fmt.Errorf("a line of chat can have at most %d characters", sim.MaxChatLength)
	}
	return s.change(func() error {
		if len(s.game.World.Players) == 0 {
			return errors.New("nobody is here to read that")
		}
		s.game.World.Announce(text)
		return nil
	})
}

func (s *Server) kick(name string) error {
	return s.withGuest(name, present, func(who person) error {
		s.party.Kick(who.key)
		s.answerf("%s is kicked, and can come back with the invite", who)
		return nil
	})
}

func (s *Server) ban(name string) error {
	return s.withGuest(name, everybody, func(who person) error {
		if err := s.party.Ban(who.key); err != nil {
			return err
		}
		s.answerf("%s is banned; newcomers need the new invite", who)
		return nil
	})
}

func (s *Server) unban(name string) error {
	return s.withGuest(name, banned, func(who person) error {
		if err := s.host.Unban(who.key); err != nil {
			return err
		}
		s.answerf("%s is no longer banned, and can come back with the current invite", who)
		return nil
	})
}

func (s *Server) visitor(name string) error {
	return s.withGuest(name, everybody, func(who person) error { return s.party.SetVisitor(who.key, true) })
}

func (s *Server) member(name string) error {
	return s.withGuest(name, everybody, func(who person) error { return s.party.SetVisitor(who.key, false) })
}

// undo returns once the work is done, so that a script can give one after another. The log has the outcome.
func (s *Server) undo(rest string) error {
	lastSpace := strings.LastIndexFunc(rest, unicode.IsSpace)
	name := strings.TrimSpace(rest[:max(lastSpace, 0)])
	hours, err := strconv.ParseFloat(strings.TrimSpace(rest[max(lastSpace, 0):]), 64)
	if err != nil || name == "" {
		return errors.New("type `undo NAME HOURS`, as in `undo Ada 1.5`")
	}
	err = s.withGuest(name, everybody, func(who person) error {
		// The second of two players named Ada is called Ada 2.
		if len(allWhoAnswerTo(rest, s.people(everybody))) > 0 {
			return fmt.Errorf("%q is a player's name too, so put the name in quotes, and then the hours", rest)
		}
		return s.party.Undo(who.key, hours)
	})
	for finished := false; err == nil && !finished; time.Sleep(pollInterval) {
		err = s.betweenTicks(func() error {
			_, finished = s.party.Undone()
			return nil
		})
	}
	return err
}

func (s *Server) invite(string) error {
	status := s.host.Status()
	s.answerf("invite: %s", status.Invite)
	s.answerf("friend code: %s", status.FriendCode)
	return nil
}

// renew leaves it to the loop to print the new invite.
func (s *Server) renew(string) error {
	if err := s.host.Renew(); err != nil {
		return err
	}
	s.answerf("the old invite no longer works; the friend code is now %s", s.host.Status().FriendCode)
	return nil
}

func (s *Server) accept(name string) error { return s.answerRequest(name, true) }

func (s *Server) refuse(name string) error { return s.answerRequest(name, false) }

func (s *Server) answerRequest(name string, letIn bool) error {
	var people []person
	for _, request := range s.host.Requests() {
		people = append(people, person{name: request.Name, key: request.Key})
	}
	who, err := choose(name, people, "nobody who asks to join")
	if err != nil {
		return err
	}
	if err := s.host.Answer(who.key, letIn); err != nil {
		return err
	}
	if letIn {
		s.answerf("%s is let in", who)
	} else {
		s.answerf("%s is turned away", who)
	}
	return nil
}
