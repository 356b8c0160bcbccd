package server

import (
	"voxelcade/games"
	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/games/sandbox/internal/wire"
	"voxelcade/world"
	"voxelcade/world/live"
)

const (
	// One tick answers for at most this many chunks, voxels and sheets, though always for one chunk.
	chunksPerTick = 32
	voxelsPerTick = world.ChunkVolume / 2
	sheetsPerTick = 2
	// bulkBytesPerTick is the mean at which answers are sent.
	bulkBytesPerTick = (1 << 20) / games.TickRate
	// Nothing is answered while more than this waits for the network, so a slow client costs no memory.
	maxUnsentBulkBytes = 32 << 10
)

// answerer answers the questions of one client on another machine.
// Edits may have to be read from the disk, so that is done on another goroutine, for one batch at a time.
type answerer struct {
	asked protocol.Questions
	// working is nil while no batch is under way.
	working chan answered
	// debt is how many bytes have been sent ahead of their time.
	debt int
}

// answered says how far a batch has got.
type answered struct{ chunks, bytes int }

func (a *answerer) tick(peer link.Peer, w *sim.World, player *sim.Player) error {
	a.debt = max(a.debt-bulkBytesPerTick, 0)
	select {
	case done := <-a.working:
		a.finish(done)
	default:
	}
	if err := a.receive(peer); err != nil {
		return err
	}
	hasQuestions := len(a.asked.Chunks)+len(a.asked.Sheets) > 0
	if hasQuestions && a.working == nil && a.debt == 0 && peer.Unsent(link.Bulk) <= maxUnsentBulkBytes {
		a.startBatch(peer, w, player)
	}
	return nil
}

func (a *answerer) receive(peer link.Peer) error {
	for {
		frame, arrived := peer.Receive(link.Bulk)
		if !arrived {
			return nil
		}
		questions, err := wire.DecodeQuestions(frame)
		if err != nil {
			return err
		}
		a.asked.Chunks = append(a.asked.Chunks, questions.Chunks...)
		a.asked.Sheets = append(a.asked.Sheets, questions.Sheets...)
		// The client may have had the answers of a batch that is still counted here.
		if len(a.asked.Chunks) > live.MaxOpenQuestions+chunksPerTick || len(a.asked.Sheets) > protocol.MaxOpenSheets {
			return link.TooFast
		}
	}
}

func (a *answerer) startBatch(peer link.Peer, w *sim.World, player *sim.Player) {
	var answers protocol.Answers
	for len(a.asked.Sheets) > 0 && len(answers.Sheets) < sheetsPerTick {
		corner := a.asked.Sheets[0]
		a.asked.Sheets = a.asked.Sheets[1:]
		answers.Sheets = append(answers.Sheets, protocol.Sheet{Corner: corner, MapSheet: player.Map.CopyOfSheet(corner)})
	}
	chunks := a.asked.Chunks[:min(len(a.asked.Chunks), chunksPerTick)]
	edits := w.Blocks.Terrain().Edits()
	tick := w.Clock.Ticks
	working := make(chan answered, 1)
	a.working = working

	go func() {
		voxels := 0
		for i := 0; i < len(chunks) && voxels < voxelsPerTick; i++ {
			answer := live.AnswerFrom(edits, chunks[i], tick)
			answers.Chunks = append(answers.Chunks, answer)
			voxels += len(answer.Voxels)
		}
		frame := wire.EncodeAnswers(answers)
		// A peer that fails is closed, so the next tick drops it.
		_ = peer.Send(link.Bulk, frame)
		working <- answered{chunks: len(answers.Chunks), bytes: len(frame)}
	}()
}

// wait returns once no batch is reading the world.
func (a *answerer) wait() {
	if a.working != nil {
		a.finish(<-a.working)
	}
}

func (a *answerer) finish(done answered) {
	a.asked.Chunks = a.asked.Chunks[done.chunks:]
	a.debt += done.bytes
	a.working = nil
}
