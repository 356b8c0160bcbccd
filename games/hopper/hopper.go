// Package hopper is Voxel Hopper, in which a hen crosses an endless course of roads and rivers.
//
// The rules are course, lane, player and round, and draw nothing. The view and the sound follow a round's events.
// The scene in this file joins them to the shell.
package hopper

import (
	"encoding/json"
	"fmt"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/render/draw"
)

const (
	gameName  = "hopper"
	gameTitle = "Voxel Hopper"
)

// Game is Voxel Hopper.
var Game = &games.Game{
	Name:          gameName,
	Title:         gameTitle,
	Blurb:         "Why did the hen cross the road? Once more.",
	Accent:        draw.Hex(0xffc93c),
	Open:          open,
	Settings:      settingsGroup.Section,
	Diorama:       newDiorama,
	Best:          bestSummary,
	MaterialNames: materialNames,
	Features:      draw.FlatGround | draw.Particles | draw.FacetedLight | draw.LevelGround | draw.CrispFrames,
	Controls:      []games.Control{{Action: "Hop with the mouse", Keyboard: "Click, or swipe"}},
}

// demoRestTicks is how long the demo's autopilot stands after each hop.
const demoRestTicks = 8

type scene struct {
	games.Start
	round *round
	// roundNumber counts from 0, and is added to the seed.
	roundNumber int64
	record      record
	standing    standing
	menus       menus
	sound       soundscape
	// view is nil until the first Draw, and so always in a headless run.
	view      *view
	preview   preview
	demoPilot autopilot
}

// standing is how a round compares with the record.
type standing struct {
	// scoreToBeat is the best score as the round began.
	scoreToBeat int64
	recorded    bool
	// rank is the round's index in the table of best runs, or unranked.
	rank int
}

func open(start games.Start) games.Scene {
	s := &scene{Start: start, record: readRecord(start.Scores), sound: soundscape{mixer: start.Sound}}
	s.startRound()
	return s
}

func (s *scene) options() *options { return settingsGroup.Of(&s.Settings.Settings) }

func (s *scene) startRound() {
	s.round = newRound(s.options().Design, s.Seed+s.roundNumber)
	s.standing = standing{scoreToBeat: s.record.best(s.round.track.Mode), rank: unranked}
	s.demoPilot = autopilot{restTicks: demoRestTicks}
}

func (s *scene) Restart() {
	s.recordRound()
	s.roundNumber++
	s.startRound()
	s.sound.restart()
}

// recordRound enters the round's score and coins in the record, unless they are there already.
func (s *scene) recordRound() {
	r := s.round
	achievedNothing := r.player.score == 0 && r.coins == 0
	if s.standing.recorded || achievedNothing {
		return
	}
	s.record.Coins += r.coins
	s.standing.recorded = true
	s.standing.rank = s.record.addRun(r.track.Mode, run{
		Score:     r.player.score,
		Name:      s.record.Name,
		Character: s.record.playingAs().name,
		Date:      s.Scores.Today,
		Custom:    r.track.edited(),
	})
	s.saveRecord()
}

func (s *scene) saveRecord() { scores.Write(s.Scores, gameName, s.record) }

// applyEditedDesign rebuilds a round that has not begun whenever its settings change, so that an edit shows at once.
func (s *scene) applyEditedDesign() {
	if !s.round.player.hasHopped && s.round.track.design != s.options().Design {
		s.startRound()
	}
}

func (s *scene) Tick(in *input.State) {
	if s.menus.sheetOpen() {
		s.TickPaused()
		return
	}
	s.applyEditedDesign()
	s.preview.stop()
	s.round.readInput(in, &s.options().Keys)
	s.round.tick()
	if s.round.events.has(died) {
		s.recordRound()
	}
	s.sound.tick(s.round, s.record.playingAs(), s.standing.scoreToBeat)
	if s.view != nil {
		s.view.tick(s.round)
	}
}

func (s *scene) TickPaused() {
	s.applyEditedDesign()
	s.tickPreview()
	s.round.gesture = gesture{}
	s.sound.playBackground(s.round.track.Mode)
	if s.view != nil {
		s.view.rest(s.round)
	}
}

func (s *scene) Demo(q *input.Queue) {
	next := s.demoPilot.nextMove(s.round, s.round.player.score+rowsAhead)
	binding := s.options().Keys.byMove()[next]
	if len(binding) > 0 {
		q.Add(input.Event{Kind: input.Press, Key: binding[0]})
		q.Add(input.Event{Kind: input.Release, Key: binding[0]})
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.view == nil {
		s.view = newView(s.round, &s.Settings.Settings)
	}
	if s.preview.running() {
		s.preview.draw(f, m)
		return
	}
	s.view.character = s.record.playingAs()
	s.view.scoreToBeat = s.standing.scoreToBeat
	s.view.draw(f, s.round, m)
}

func (s *scene) Status() games.Status {
	if s.view == nil || s.view.stream == nil {
		return games.Status{}
	}
	return games.Status{Loading: !s.view.stream.Settled(), Stream: s.view.stream.Stats()}
}

func (s *scene) Describe() []string {
	r := s.round
	return []string{fmt.Sprintf("seed %d  %s  row %d", r.track.seed, r.track.Mode, r.player.row)}
}

// facts is what the replay command prints of a round.
type facts struct {
	Score    int64      `json:"score"`
	Over     bool       `json:"over"`
	Cause    string     `json:"cause"`
	Mode     string     `json:"mode"`
	Position [2]float64 `json:"position"`
	Coins    int        `json:"coins"`
	Best     int64      `json:"best"`
}

func (s *scene) State() (uint64, json.RawMessage) {
	type rulesState struct {
		course course
		round  roundState
	}
	r := s.round
	return games.Digest(rulesState{r.track.course, r.roundState}, facts{
		Score:    r.player.score,
		Over:     r.ended(),
		Cause:    fateNames[r.player.fate],
		Mode:     r.track.Mode,
		Position: [2]float64{r.player.x, r.playerZ()},
		Coins:    r.coins,
		Best:     max(s.standing.scoreToBeat, r.player.score),
	})
}

func (s *scene) Close() {
	s.preview.stop()
	s.recordRound()
	if s.view != nil {
		s.view.close()
	}
}
