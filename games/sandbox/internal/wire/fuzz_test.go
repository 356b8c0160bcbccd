package wire

import (
	"errors"
	"testing"

	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
)

func expectOnlyNonsense(t *testing.T, err error) {
	if err != nil && !errors.Is(err, link.Nonsense) && !errors.Is(err, ErrOtherContent) {
		t.Fatalf("the error is %v", err)
	}
}

// FuzzWhatAGuestSends checks that whatever is accepted is something that an honest guest could have sent.
func FuzzWhatAGuestSends(f *testing.F) {
	f.Add(EncodeInputs([]protocol.Input{{Sequence: 1, Command: sim.Command{Actions: everyAction()}}, *filled[protocol.Input]()}))
	f.Add(EncodeQuestions(*filled[protocol.Questions]()))
	f.Fuzz(func(t *testing.T, frame []byte) {
		inputs, err := DecodeInputs(frame)
		expectOnlyNonsense(t, err)
		if err == nil {
			again, err := DecodeInputs(EncodeInputs(inputs))
			if err != nil || len(again) != len(inputs) {
				t.Fatalf("%+v could not be sent again: %v", inputs, err)
			}
		}
		questions, err := DecodeQuestions(frame)
		expectOnlyNonsense(t, err)
		if err == nil {
			again, err := DecodeQuestions(EncodeQuestions(questions))
			expectSame(t, "Questions", questions, again, err)
		}
	})
}

// FuzzWhatAServerSends does the same for a server. Its answers are given before they are compressed.
func FuzzWhatAServerSends(f *testing.F) {
	base := contenttest.Base()
	encoder := NewUpdateEncoder(base)
	update := fullUpdate()
	first, _ := encoder.Encode(update)
	update.Player.Body.Feet[0]++
	second, datagram := encoder.Encode(update)
	answers := newWriter(nil)
	codeAnswers(answers, filled[protocol.Answers]())
	f.Add(first, second, datagram, answers.data)

	f.Fuzz(func(t *testing.T, first, second, datagram, answers []byte) {
		_, err := DecodeAnswers(compressor().EncodeAll(answers, nil))
		expectOnlyNonsense(t, err)
		decoder := NewUpdateDecoder(base)
		for _, frame := range [][]byte{first, second} {
			update, _, err := decoder.DecodeFrame(frame)
			if err != nil {
				expectOnlyNonsense(t, err)
				return
			}
			update.Welcome = new(protocol.Welcome)
			again, _ := NewUpdateEncoder(base).Encode(update)
			if _, _, err := NewUpdateDecoder(base).DecodeFrame(again); err != nil {
				t.Fatalf("%+v could not be sent again: %v", update, err)
			}
		}
		_, err = decoder.DecodeDatagram(datagram)
		expectOnlyNonsense(t, err)
	})
}
