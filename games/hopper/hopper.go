// Package hopper is Voxel Hopper: a hen, and no end of roads and rivers.
package hopper

import (
	"encoding/json"
	"fmt"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/render/draw"
)

const name = "hopper"

// Game is Voxel Hopper.
var Game = &games.Game{
	Name: name, Title: "Voxel Hopper", Blurb: "Why did the hen cross the road? Once more.", Accent: draw.Hex(0xffc93c),
	Open: open, Settings: group.Section, Diorama: newDiorama, Best: summary,
	Shows:    draw.FlatGround | draw.Particles | draw.FacetedLight | draw.LevelStage,
	Controls: []games.Control{{Action: "Hop with the mouse", Desk: "Click, or swipe"}},
}

type scene struct {
	games.Start
	round   *round
	rounds  int64 // begun so far; each has the next seed
	record  record
	result  result
	sheet   sheet
	ears    ears
	view    *view // made by the first Draw
	preview preview
	pilot   pilot
}

// result is what a round has meant for the record.
type result struct {
	toBeat int64 // the best score as it began
	noted  bool
	place  int // in the table, or -1
}

func open(start games.Start) games.Scene {
	s := &scene{Start: start, record: readRecord(start.Scores), ears: ears{Mixer: start.Sound}}
	s.begin()
	return s
}

func (s *scene) options() *options { return group.Of(&s.Settings.Settings) }

// begin starts the round that has the present number.
func (s *scene) begin() {
	s.round = newRound(s.options().Design, s.Seed+s.rounds)
	s.result = result{toBeat: s.record.best(s.round.Mode), place: -1}
	s.pilot = pilot{dwell: 8}
}

func (s *scene) Restart() {
	s.note()
	s.rounds++
	s.begin()
	s.ears.restart()
}

// note enters the round in the record, once.
func (s *scene) note() {
	r := s.round
	if s.result.noted || r.score == 0 && r.coins == 0 {
		return
	}
	usual := defaults.Design
	usual.Mode = r.Mode
	s.record.Coins += r.coins
	s.result.noted = true
	s.result.place = s.record.add(r.Mode, run{r.score, s.record.Name, characters[s.record.cast()].name, s.Scores.Today, r.design != usual})
	s.save()
}

func (s *scene) save() { scores.Write(s.Scores, name, s.record) }

// follow gives a round that has not begun the newest rules, so that editing them has a preview.
func (s *scene) follow() {
	if !s.round.begun && s.round.design != s.options().Design {
		s.begin()
	}
}

func (s *scene) Tick(in *input.State) {
	if s.sheet.open() {
		s.Rest()
		return
	}
	s.follow()
	s.preview.stop()
	s.round.tick(in, &s.options().Keys)
	if s.round.events&died != 0 {
		s.note()
	}
	s.ears.tick(s.round, &characters[s.record.cast()], s.result.toBeat)
	if s.view != nil {
		s.view.tick(s.round)
	}
}

func (s *scene) Rest() {
	s.follow()
	s.rehearse()
	s.round.gesture = gesture{}
	s.ears.rest(s.round)
	if s.view != nil {
		s.view.rest(s.round)
	}
}

func (s *scene) Demo(q *input.Queue) {
	k := &s.options().Keys
	b := [...]input.Binding{forward: k.Forward, left: k.Left, right: k.Right, back: k.Back}[s.pilot.next(s.round, s.round.score+rowsAhead)]
	if len(b) > 0 {
		q.Add(input.Event{Kind: input.Press, Key: b[0]})
		q.Add(input.Event{Kind: input.Release, Key: b[0]})
	}
}

func (s *scene) Draw(f *draw.Frame, m games.Moment) {
	if s.view == nil {
		s.view = newView(s.round, &s.Settings.Settings)
	}
	if p := s.preview.view; p != nil {
		p.draw(f, p.round, m)
		return
	}
	s.view.cast = s.record.cast()
	s.view.toBeat = s.result.toBeat
	s.view.draw(f, s.round, m)
}

func (s *scene) Status() (status games.Status) {
	if s.view != nil && s.view.stream != nil {
		status.Loading, status.Stream = !s.view.stream.Settled(), s.view.stream.Stats()
	}
	return status
}

func (s *scene) Describe() []string {
	return []string{fmt.Sprintf("seed %d  %s  row %d", s.round.seed, s.round.Mode, s.round.hopper.row)}
}

func (s *scene) State() (uint64, json.RawMessage) {
	r := s.round
	return games.Digest(struct {
		course
		state
	}{r.course, r.state}, struct {
		Score    int64      `json:"score"`
		Over     bool       `json:"over"`
		Cause    string     `json:"cause"`
		Mode     string     `json:"mode"`
		Position [2]float64 `json:"position"`
		Coins    int        `json:"coins"`
		Best     int64      `json:"best"`
	}{r.score, r.ended(), fateNames[r.fate], r.Mode, [2]float64{r.x, r.along()}, r.coins, max(s.result.toBeat, r.score)})
}

func (s *scene) Close() {
	s.preview.stop()
	s.note()
	if s.view != nil {
		s.view.close()
	}
}
