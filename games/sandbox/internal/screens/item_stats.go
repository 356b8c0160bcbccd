package screens

import (
	"fmt"
	"math"
	"strings"

	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// describe says in a line what a stack is for.
func describe(stack content.Stack) string {
	item := stack.Item
	isBlock := item.Block != world.Air
	switch {
	case stack.IsTool():
		handle := content.Capital(stack.Parts[content.Handle].Name)
		return fmt.Sprintf("%s %s handle, %s binding.", item.About, handle, stack.Parts[content.Binding].Name)
	case item.About != "":
		return item.About
	case item.WornOn == content.AsCharm:
		return "A charm. Two can be worn."
	case item.WornOn != content.Unworn:
		return "Armour."
	case item.Edible() && isBlock:
		return "Food. Crouch to plant it."
	case item.Edible():
		return "Food."
	case isBlock:
		return "For building."
	default:
		return "A material."
	}
}

// stat is one line of figures.
type stat struct {
	label, value string
	color        draw.Color
}

// colorOfGain returns green for a gain, red for a loss, and plain for what is only rounding.
func colorOfGain(gain float64) draw.Color {
	const rounding = 1e-9
	switch {
	case gain > rounding:
		return art.Good
	case gain < -rounding:
		return art.Bad
	default:
		return ui.Paper
	}
}

// statsOf returns a stack's figures. Those of a tool are coloured by how it compares with another, unless that is empty.
func statsOf(c *content.Content, stack, comparedWith content.Stack) []stat {
	if !stack.IsTool() {
		return itemStats(stack)
	}
	if comparedWith.Empty() {
		comparedWith = stack
	}
	return toolStats(c, stack, comparedWith.Tool())
}

func toolStats(c *content.Content, stack content.Stack, other content.Tool) []stat {
	tool := stack.Tool()
	damageLabel := content.Capital(tool.DamageKind.String()) + " damage"
	stats := []stat{
		{"Speed", fmt.Sprintf("%.1f", tool.Speed), colorOfGain(tool.Speed - other.Speed)},
		{damageLabel, fmt.Sprintf("%.1f", tool.Damage), colorOfGain(tool.Damage - other.Damage)},
		{"Uses", durabilityLeft(stack), colorOfGain(tool.Durability - other.Durability)},
		{"Weight", fmt.Sprintf("%.1f kg", tool.Weight), colorOfGain(other.Weight - tool.Weight)},
	}
	if ore := hardestOre(c, tool); ore != "" {
		stats = append(stats, stat{"Digs up to", ore, colorOfGain(float64(tool.Power - other.Power))})
	}
	return stats
}

func durabilityLeft(stack content.Stack) string {
	return fmt.Sprintf("%.0f", math.Ceil(stack.Durability()-stack.Worn))
}

// hardestOre names the hardest that a tool digs, or returns "".
func hardestOre(c *content.Content, tool content.Tool) (name string) {
	hardest := 0
	for _, item := range c.Items {
		rules := c.Rules(item.Block)
		isDug := rules.Suits(tool) && rules.Power <= tool.Power
		if isDug && rules.Power >= hardest && strings.HasSuffix(item.Name, " ore") {
			name = item.Name
			hardest = rules.Power
		}
	}
	return name
}

// itemStats returns the figures of anything but a tool.
func itemStats(stack content.Stack) (stats []stat) {
	item := stack.Item
	if item.Energy != 0 {
		stats = append(stats, stat{"Energy", fmt.Sprintf("%+.0f", item.Energy), colorOfGain(item.Energy)})
	}
	if item.Health != 0 {
		stats = append(stats, stat{"Health", fmt.Sprintf("%+.0f", item.Health), colorOfGain(item.Health)})
	}
	for kind, share := range item.Protection {
		if share > 0 {
			stats = append(stats, stat{"Stops " + content.DamageKind(kind).String(), fmt.Sprintf("%.0f%%", 100*share), art.Good})
		}
	}
	if item.WornOn != content.Unworn {
		stats = append(stats, traitStats(item.Modifiers)...)
	}
	if item.GlideRatio > 0 {
		// A glider wears by the second.
		stats = append(stats, stat{"Glide", fmt.Sprintf("%.0f to 1", item.GlideRatio), art.Good})
		stats = append(stats, stat{"Lasts", durabilityLeft(stack) + " s", ui.Paper})
	} else if item.Durability > 0 {
		stats = append(stats, stat{"Uses", durabilityLeft(stack), ui.Paper})
	}
	return stats
}

// traitStats returns a line for each trait that is changed.
func traitStats(modifiers content.Modifiers) (stats []stat) {
	for trait := range content.Traits {
		factor := modifiers[trait]
		if factor == 1 {
			continue
		}
		color := art.Bad
		if trait.Helps(factor) {
			color = art.Good
		}
		stats = append(stats, stat{trait.Label(), fmt.Sprintf("%+.0f%%", 100*(factor-1)), color})
	}
	return stats
}
