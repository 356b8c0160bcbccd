// Package creatureview is the look and sound of Wilds' creatures: their models and animation,
// the effects of a fight, and their voices. Nothing in it feeds back into the rules.
//
// A species needs a row in each of rigs.toml and voices.toml in tables/wilds, and a model.
// That of deer is figures/wilds/deer.txt, and that of mod:name is figures/wilds/mod/name.txt.
package creatureview

import (
	"errors"
	"sync"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/wildlife"
	"voxelcade/world/table"
)

const (
	rigsPath     = "tables/wilds/rigs.toml"
	voicesPath   = "tables/wilds/voices.toml"
	modelsFolder = "figures/wilds/"
	propsPath    = modelsFolder + "props.txt"
)

// Assets is the rigs, models and sounds of the creatures of some content. Any goroutine may use it.
type Assets struct {
	// Wildlife is the kinds of small life, and birds the voices of those that have one.
	Wildlife []*wildlife.Kind
	birds    map[string]*birdVoice

	// Rigs and voices are indexed by Species.Index.
	rigs   []*rig
	voices []*voice
	fight  fightSounds
	// props meshes the models when it is first called.
	props func() *propModels
}

// Load reads and checks what the layers of some content have for its creatures. It meshes nothing.
// A later layer adds or replaces rows and models. An error names the file and the line of each fault.
func Load(c *content.Content) (*Assets, error) {
	rigFiles, rigsErr := table.Read[rigsFile](c.Layers, rigsPath)
	voiceFiles, voicesErr := table.Read[voicesFile](c.Layers, voicesPath)
	propFigures, propsErr := assets.ReadFigures(c.Layers, propsPath)
	kinds, wildlifeErr := wildlife.Load(c)
	if err := errors.Join(rigsErr, voicesErr, propsErr, wildlifeErr); err != nil {
		return nil, err
	}

	var check table.Checker
	loaded := &Assets{
		Wildlife: kinds,
		birds:    loadBirdVoices(&check, kinds, voiceFiles),
		rigs:     loadRigs(&check, c, rigFiles),
		voices:   loadVoices(&check, c, voiceFiles),
		fight:    loadFightSounds(&check, voiceFiles),
		props:    sync.OnceValue(func() *propModels { return newPropModels(propFigures) }),
	}
	checkProps(&check, propFigures)
	if err := check.Err(); err != nil {
		return nil, err
	}
	return loaded, nil
}

// MeshAll meshes every model, which would otherwise hold up the frame that first shows each.
func (a *Assets) MeshAll() {
	a.props()
	wildlife.MeshAll(a.Wildlife)
	for _, r := range a.rigs {
		r.meshes()
	}
}

func (a *Assets) rigOf(species *content.Species) *rig { return a.rigs[species.Index] }

func (a *Assets) voiceOf(species *content.Species) *voice { return a.voices[species.Index] }
