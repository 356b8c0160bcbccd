package app

import (
	"maps"

	"voxelcade/games/kit/settings"
	"voxelcade/internal/packs"
	"voxelcade/shaders"
)

// appliedOptions is what the renderer's options were last worked out from.
type appliedOptions struct {
	pack    *shaders.Pack
	choices settings.Choices
	// complaint is the last that was made, so that it is made once.
	complaint string
}

// applyPackOptions keeps the options of the pack in use as the settings have them.
func (p *presenter) applyPackOptions() {
	applied := &p.appliedOptions
	pack := p.display.Shaders()
	choices := p.session.Settings.Choices()
	if len(pack.Manifest.Options) == 0 || pack == applied.pack && maps.Equal(choices, applied.choices) {
		return
	}
	applied.pack = pack
	applied.choices = choices
	values, err := packs.OptionValues(pack, choices)
	p.display.SetOptions(values)
	if err != nil && err.Error() != applied.complaint {
		applied.complaint = err.Error()
		p.log(applied.complaint + "; its default is used")
	}
}
