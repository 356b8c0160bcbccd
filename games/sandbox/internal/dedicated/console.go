package dedicated

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// maxCommandBytes is the longest line that the console takes.
const maxCommandBytes = 4096

// command is one thing that the console can be told.
type command struct {
	name string
	// argument is how help shows what follows the name. It is empty if nothing may, and in brackets if nothing need.
	argument string
	does     string
	// run is called beside the loop, with the rest of the line.
	run func(s *Server, rest string) error
}

func commands() []command {
	return []command{
		{"help", "", "Shows this list.", (*Server).help},
		{"list", "[all]", "Shows who is in the world, or everybody who has been.", (*Server).list},
		{"say", "TEXT", "Sends a line of chat to everybody.", (*Server).say},
		{"kick", "NAME", "Sends a player away. They can come back.", (*Server).kick},
		{"ban", "NAME", "Sends a player away for good, and makes a new invite.", (*Server).ban},
		{"unban", "NAME", "Lifts a ban.", (*Server).unban},
		{"bans", "", "Shows who is banned.", (*Server).bans},
		{"invite", "", "Shows the invite and the friend code.", (*Server).invite},
		{"renew", "", "Makes a new invite and friend code. Those who are not here now need them too.", (*Server).renew},
		{"accept", "NAME", "Lets in somebody who asks by the friend code.", (*Server).accept},
		{"refuse", "NAME", "Turns them away.", (*Server).refuse},
		{"visitor", "NAME", "Lets a player change nothing.", (*Server).visitor},
		{"member", "NAME", "Lets a visitor play again.", (*Server).member},
		{"undo", "NAME HOURS", "Puts back what a player built or broke in the last hours of play.", (*Server).undo},
		{"set", "[RULE VALUE]", "Changes a rule, or shows them all.", (*Server).set},
		{"save", "", "Saves now, and says when that is on the disk.", (*Server).saveNow},
		{"backup", "", "Makes a backup that is never deleted.", (*Server).backup},
		{"stop", "", "Saves, and ends the server.", (*Server).stopNow},
	}
}

func (c *command) usage() string { return strings.TrimSpace(c.name + " " + c.argument) }

// readCommands carries out one line after another, until the input ends or the server stops.
func (s *Server) readCommands(input io.Reader) {
	lines := bufio.NewReaderSize(input, maxCommandBytes)
	for {
		line, err := readLine(lines)
		if err == nil {
			err = s.Execute(line)
		}
		switch {
		case errors.Is(err, errInputEnded), errors.Is(err, errStopping):
			return
		case err != nil:
			s.answerf("error: %v", err)
		}
	}
}

var errInputEnded = errors.New("the input has ended")

// readLine refuses a line that is too long as a whole, so that its end is not taken for a command.
func readLine(lines *bufio.Reader) (string, error) {
	line, tooLong, err := lines.ReadLine()
	if err != nil {
		return "", errInputEnded
	}
	if !tooLong {
		return string(line), nil
	}
	for tooLong && err == nil {
		_, tooLong, err = lines.ReadLine()
	}
	return "", fmt.Errorf("a command can have at most %d bytes", maxCommandBytes)
}

// Execute carries out one command of the console, and returns once it is done. It is called beside Run.
func (s *Server) Execute(line string) error {
	name, rest := cutWord(line)
	if name == "" {
		return nil
	}
	for _, c := range commands() {
		if !strings.EqualFold(c.name, strings.TrimPrefix(name, "/")) {
			continue
		}
		unwanted := c.argument == "" && rest != ""
		missing := c.argument != "" && !strings.HasPrefix(c.argument, "[") && rest == ""
		if unwanted || missing {
			return fmt.Errorf("type `%s`", c.usage())
		}
		return c.run(s, rest)
	}
	return fmt.Errorf("there is no command %.40q; `help` lists them", name)
}

// cutWord returns the first word of some text, and the rest.
func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimSpace(text[end:])
}

func (s *Server) help(string) error {
	for _, c := range commands() {
		s.answerf("%-17s %s", c.usage(), c.does)
	}
	s.answerf("A NAME may have spaces. The key that `list` shows in brackets does as well.")
	return nil
}

func (s *Server) stopNow(string) error {
	return s.betweenTicks(func() error {
		s.stop()
		return nil
	})
}

func (s *Server) saveNow(string) error {
	if err := s.saveAndWait(); err != nil {
		return err
	}
	s.answerf("saved")
	return nil
}

func (s *Server) backup(string) error {
	path, err := s.backUpNow()
	if err != nil {
		return err
	}
	s.answerf("backed up to %s", path)
	return nil
}
