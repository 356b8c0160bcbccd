package app

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"voxelcade/games"
	"voxelcade/internal/files"
	"voxelcade/internal/journal"
	"voxelcade/internal/packs"
	"voxelcade/internal/session"
	"voxelcade/internal/window"
	"voxelcade/internal/workbench"
)

// MaxSequenceFrames is the most frames that Shot saves in a row. Their numbers have four digits.
const MaxSequenceFrames = 9999

// Shot plays some ticks of a scene's demo, and saves one frame once it has loaded.
// Given a number of frames, it saves that many in a row instead, a tick apart and with their numbers in their names.
func Shot(setup *journal.Setup, ticks, frames int, path string, options Options) error {
	p, err := openWithFixedShaders(setup, Hidden, options)
	if err != nil {
		return err
	}
	p.session.PlayDemo(ticks)
	if frames > 0 {
		err = p.saveSequence(path, frames, setup.Size)
	} else {
		err = p.saveStill(path, setup.Size.W, setup.Size.H)
	}
	return errors.Join(err, p.close())
}

// openWithFixedShaders opens a window on a scene, with shaders that will not be reloaded.
func openWithFixedShaders(setup *journal.Setup, windowOptions window.Options, options Options) (*presenter, error) {
	display, err := OpenDisplay(windowOptions)
	if err != nil {
		return nil, err
	}
	p, err := newPresenter(display, setup, options)
	if err != nil {
		display.Close()
		return nil, err
	}
	source, err := p.shaderSource()
	if err != nil {
		return nil, errors.Join(err, p.close())
	}
	pack := source.Load()
	for _, warning := range source.Warnings(pack, session.MaterialNames) {
		p.log(warning)
	}
	display.Offer(pack)
	if err := p.checkShaders(); err != nil {
		return nil, errors.Join(err, p.close())
	}
	if err := p.showChosenBuffer(); err != nil {
		return nil, errors.Join(err, p.close())
	}
	return p, nil
}

// showChosenBuffer must follow the loading of the pack, which may have that buffer.
func (p *presenter) showChosenBuffer() (err error) {
	if p.options.Buffer != "" {
		p.display.Buffer.Name, err = workbench.FindBuffer(p.display.Renderer, p.options.Buffer)
	}
	return err
}

// shaderSource returns the folder that the command line names, or else the pack that the settings choose.
func (p *presenter) shaderSource() (packs.Source, error) {
	if p.options.Shaders.Dir != "" {
		return p.options.Shaders, nil
	}
	return packs.LibraryIn(p.options.Folders.Data).Find(p.session.Settings.Graphics.Shaders)
}

// checkShaders fails if anything has been drawn with other shaders than those asked for, and logs their errors and warnings.
func (p *presenter) checkShaders() error {
	warnings := p.display.Warnings()
	for _, warning := range warnings[p.loggedWarnings:] {
		p.log(packs.Warning(warning))
	}
	p.loggedWarnings = len(warnings)
	problems := p.display.Problems()
	if len(problems) == 0 {
		return nil
	}
	workbench.WriteProblems(p.options.Log, problems)
	return errors.New("the shaders have errors; mend the lines above")
}

func (p *presenter) saveStill(path string, width, height int) error {
	picture, err := p.still(width, height)
	if err != nil {
		return err
	}
	if err := p.checkShaders(); err != nil {
		return err
	}
	return files.SavePicture(path, picture)
}

// saveSequence saves frames as a window would show them at 60 a second, so that each builds on the one before.
func (p *presenter) saveSequence(path string, frames int, size journal.Size) error {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for number := 1; number <= frames; number++ {
		p.compose(size.W, size.H, games.Moment{Blend: 1, Still: true})
		picture, err := p.display.NextPicture(&p.frame, size.W, size.H)
		if err != nil {
			return err
		}
		if err := p.checkShaders(); err != nil {
			return err
		}
		if err := files.SavePicture(fmt.Sprintf("%s-%04d%s", stem, number, extension), picture); err != nil {
			return err
		}
		p.session.PlayDemo(1)
	}
	return nil
}
