package dedicated

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/options"
)

// rulePrefix starts the key of every rule, and need not be typed.
var rulePrefix = options.Group.Name + "."

func (s *Server) set(rest string) error {
	if rest == "" {
		return s.betweenTicks(s.showRules)
	}
	rule, value := cutWord(strings.Replace(rest, "=", " ", 1))
	key := rulePrefix + strings.TrimPrefix(strings.ToLower(rule), rulePrefix)
	if !slices.Contains(options.WorldRuleKeys, key) {
		return fmt.Errorf("there is no rule %.40q; `set` lists them", rule)
	}
	if value == "" {
		return errors.New("type `set RULE VALUE`, as in `set damage 150`")
	}
	chosen := settings.Choices{}
	if err := chosen.Set(key, value); err != nil {
		return err
	}
	err := s.change(func() error {
		s.config.Choices = s.config.Choices.With(chosen)
		s.game.World.SetRules(rulesOf(s.config.Choices))
		return nil
	})
	if err != nil {
		return err
	}
	s.logf("%s is now %s", key, chosen[key])
	if s.config.SettingsFile == "" {
		return nil
	}
	if err := settings.Changes(chosen).Save(s.config.SettingsFile); err != nil {
		return fmt.Errorf("the rule holds only until the server stops: %w", err)
	}
	return nil
}

func (s *Server) showRules() error {
	current := s.config.Choices.Resolve(false)
	for _, field := range options.Group.Fields {
		if slices.Contains(options.WorldRuleKeys, field.Key) {
			s.answerf("%-14s %-9s %s", strings.TrimPrefix(field.Key, rulePrefix), field.Text(&current)+field.Unit, field.Label)
		}
	}
	return nil
}
