package options

import (
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/sim"
)

// WorldRuleKeys is the keys of the settings that WorldRules reads.
var WorldRuleKeys = []string{"sandbox.damage", "sandbox.appetite", "sandbox.digging", "sandbox.day_minutes", "sandbox.friendly_fire"}

// WorldRules returns those of the host's settings that apply to the whole world.
func WorldRules(chosen *settings.Settings) sim.Rules {
	rules := &Group.Of(chosen).Rules
	return sim.Rules{
		Damage:       rules.Damage,
		Appetite:     rules.Appetite,
		Digging:      rules.Digging,
		DayMinutes:   rules.DayMinutes,
		FriendlyFire: rules.FriendlyFire,
	}
}
