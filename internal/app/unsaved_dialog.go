package app

import (
	"context"
	"strings"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/window"
	"voxelcade/render/draw"
)

const (
	// dialogRetryInterval is how often the disk is tried again while the player is being asked.
	dialogRetryInterval = time.Second

	dialogWidth, dialogInset = 680, 28
	maxFolderCharacters      = 1000
)

var (
	dialogText  = ui.Body(17, ui.Muted)
	dialogAlarm = draw.Hex(0xff7a6b)
)

type unsavedAnswer uint8

const (
	undecided unsavedAnswer = iota
	keepPlaying
	saveElsewhere
	quitNow
)

// unsavedDialog asks what to do about play that cannot be saved. It is no part of the session, and has
// input of its own, because a journal cannot say whether a disk was full.
type unsavedDialog struct {
	ui    *ui.Context
	queue input.Queue
	input input.State
	clock tickClock

	unsaved []games.Unsaved
	answer  unsavedAnswer
	// folder is where to save instead. After a try, complaint says why that failed, or advice says how to bring the play back.
	folder    string
	complaint string
	advice    string
}

// askBeforeLosing holds the game still until the player has decided, and reports whether to quit.
// It also quits by itself as soon as the disk takes everything. A shared game goes on for the other players.
func (l *loop) askBeforeLosing(ctx context.Context, unsaved []games.Unsaved) (quit bool) {
	dialog := &unsavedDialog{
		ui:      ui.New(&l.session.Settings.Interface, l.session.Sound),
		input:   input.State{Size: l.session.Input.Size},
		unsaved: unsaved,
		folder:  firstFolderWithRoom(rescuePlaces()),
	}
	l.log(describeLoss(unsaved))
	l.display.Capture(false)
	l.releaseGameInput()
	lastTry := time.Now()
	for ctx.Err() == nil {
		l.pollForDialog(dialog)
		// What is played after a rescue would be in neither place.
		if !dialog.rescued() {
			l.tickBehindDialog(l.display.Now())
		}
		blend := dialog.runTicks(l.display.Now())
		switch dialog.answer {
		case keepPlaying:
			return false
		case quitNow:
			l.lossAccepted = true
			return true
		case saveElsewhere:
			dialog.answer = undecided
			l.saveWhereAsked(dialog)
		}
		if !dialog.rescued() && time.Since(lastTry) > dialogRetryInterval {
			dialog.unsaved = l.saveEverything()
			lastTry = time.Now()
		}
		if len(dialog.unsaved) == 0 {
			return true
		}
		l.showDialog(dialog, blend)
	}
	return true
}

// releaseGameInput lets go of the keys and the sticks, so that the player does not walk on behind a dialog or photo mode.
func (l *loop) releaseGameInput() {
	s := l.session
	for _, key := range s.Input.KeysDown() {
		s.Queue.Add(input.Event{Kind: input.Release, Key: key})
	}
	for axis, tilt := range s.Input.Sticks {
		if tilt != 0 {
			s.Queue.Add(input.Event{Kind: input.Pad, Axis: input.Axis(axis)})
		}
	}
}

// tickBehindDialog runs the ticks that are due to a shared game.
func (l *loop) tickBehindDialog(now time.Time) {
	if l.session.Shared() {
		ticks, _ := l.dueTicks(now)
		l.runTicks(ticks)
	}
}

func (l *loop) pollForDialog(dialog *unsavedDialog) {
	for _, event := range l.display.Poll(0) {
		dialog.queue.Add(event)
		if gameMustSee(event) {
			l.session.Queue.Add(event)
		}
	}
}

// gameMustSee reports whether the game, without this event, would be left with a key or a stick held, or with the wrong size.
func gameMustSee(event input.Event) bool {
	switch event.Kind {
	case input.Release, input.Resize, input.Focus:
		return true
	case input.Pad:
		return event.X == 0
	default:
		return false
	}
}

func (l *loop) saveWhereAsked(dialog *unsavedDialog) {
	advice, err := l.rescue(dialog.folder)
	if err != nil {
		dialog.complaint = err.Error()
		return
	}
	dialog.advice = advice
	l.log(advice)
}

// showDialog draws a frame of the game with the dialog over it.
func (l *loop) showDialog(dialog *unsavedDialog, blend float64) {
	l.display.SetTyping(dialog.ui.Typing())
	l.display.Point(dialog.ui.Cursor())
	width, height := l.display.Pixels()
	if width == 0 || height == 0 {
		time.Sleep(minimisedWait)
		return
	}
	l.compose(width, height, games.Moment{Blend: 1})
	dialog.ui.Paint(&l.frame.Canvas, blend, false, window.Label, dialog.layOut)
	l.display.Draw(&l.frame, width, height)
	l.display.Swap()
	time.Sleep(l.limiter.wait(l.display.Now(), games.TickRate))
}

func (d *unsavedDialog) rescued() bool { return d.advice != "" }

// runTicks runs the ticks that are due, up to the one in which the player answers.
func (d *unsavedDialog) runTicks(now time.Time) (blend float64) {
	ticks, blend := d.clock.advance(now)
	for i := 0; i < ticks && d.answer == undecided; i++ {
		d.input.Advance(d.queue.Take())
		d.ui.Tick(&d.input, d.layOut)
	}
	return blend
}

func (d *unsavedDialog) layOut() {
	if d.rescued() {
		d.ui.Modal("rescued", true, d.layOutAdvice)
	} else {
		d.ui.Modal("unsaved", true, d.layOutChoice)
	}
}

// layOutCard draws a card with a title and a text. It returns a row for buttons, and above that some room of the height asked for.
func (d *unsavedDialog) layOutCard(title, text string, roomHeight float32) (room, buttons draw.Rect) {
	textHeight := ui.TextHeight(text, dialogText, dialogWidth-2*dialogInset)
	card := d.ui.Card(dialogWidth, 178+textHeight+roomHeight)
	room = card.Grow(-dialogInset)
	titleRow := room.CutTop(48)
	d.ui.Text(titleRow.X, titleRow.Y+14, title, ui.Strong(25, 0, ui.Paper))
	buttons = room.CutBottom(48)
	d.ui.Paragraph(room.CutTop(textHeight), text, dialogText)
	return room, buttons
}

func (d *unsavedDialog) layOutChoice() {
	room, buttons := d.layOutCard("Not everything is saved", describeLoss(d.unsaved), 108)
	room.CutTop(14)
	labelRow := room.CutTop(28)
	d.ui.Text(labelRow.X+2, labelRow.Y+12, "Another folder to save in", ui.Strong(15, 0, ui.Muted))
	prompt := ui.Prompt{Name: "folder", Placeholder: "A folder on another disk", Limit: maxFolderCharacters}
	entered := d.ui.Prompt(room.CutTop(46), prompt, &d.folder)
	d.ui.Text(room.X+2, room.Y+20, d.complaint, ui.Fitted(ui.Body(15, dialogAlarm), d.complaint, room.W))

	if d.ui.Button(buttons.Column(0, 3, 12), ui.Button{Label: "Save there", Primary: true}) || entered {
		d.answer = saveElsewhere
	}
	d.ui.FocusByDefault()
	if d.ui.Button(buttons.Column(1, 3, 12), ui.Button{Label: "Keep playing"}) || d.ui.Back() {
		d.answer = keepPlaying
	}
	if d.ui.Button(buttons.Column(2, 3, 12), ui.Button{Label: "Quit and lose it"}) {
		d.answer = quitNow
	}
}

func (d *unsavedDialog) layOutAdvice() {
	_, buttons := d.layOutCard("Saved in another place", d.advice, 0)
	if d.ui.Button(buttons, ui.Button{Label: "Quit", Primary: true}) || d.ui.Back() {
		d.answer = quitNow
	}
}

func describeLoss(unsaved []games.Unsaved) string {
	var losses []string
	for _, loss := range unsaved {
		losses = append(losses, loss.What)
	}
	text := "Quitting now would lose " + strings.Join(losses, ", and ") + "."
	if len(unsaved) > 0 {
		reason, _, _ := strings.Cut(unsaved[0].Why.Error(), "\n")
		text += " The reason: " + reason + ". Once that is mended, the game saves and quits by itself."
	}
	return text
}
