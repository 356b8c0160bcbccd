package wire

import (
	"fmt"
	"math"
	"sync"

	"github.com/klauspost/compress/zstd"

	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/live"
)

// maxAnswerBytes is the most that a frame of answers may expand to. The fullest chunk takes a fifth of it.
const maxAnswerBytes = 1 << 20

// The options are constant, so neither of these can fail.
var (
	compressor = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<18), zstd.WithEncoderCRC(false))
		return encoder
	})
	expander = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxAnswerBytes), zstd.WithDecoderConcurrency(1))
		return decoder
	})
)

// EncodeQuestions returns a frame for the bulk lane.
func EncodeQuestions(questions protocol.Questions) []byte {
	c := newWriter(nil)
	codeQuestions(c, &questions)
	return c.data
}

// DecodeQuestions returns the questions of a frame.
func DecodeQuestions(frame []byte) (questions protocol.Questions, err error) {
	c := newReader(nil, frame)
	codeQuestions(c, &questions)
	return questions, c.finish()
}

func codeQuestions(c *coder, questions *protocol.Questions) {
	list(c, &questions.Chunks, live.MaxOpenQuestions, codeChunk)
	list(c, &questions.Sheets, protocol.MaxOpenSheets, codePlace)
}

// EncodeAnswers returns a frame for the bulk lane. The answers must hold no more voxels than two chunks do.
func EncodeAnswers(answers protocol.Answers) []byte {
	c := newWriter(nil)
	codeAnswers(c, &answers)
	return compressor().EncodeAll(c.data, nil)
}

// DecodeAnswers returns the answers of a frame.
func DecodeAnswers(frame []byte) (answers protocol.Answers, err error) {
	expanded, err := expander().DecodeAll(frame, nil)
	if err != nil {
		return answers, fmt.Errorf("%w: %w", link.Nonsense, err)
	}
	c := newReader(nil, expanded)
	codeAnswers(c, &answers)
	return answers, c.finish()
}

func codeAnswers(c *coder, answers *protocol.Answers) {
	list(c, &answers.Chunks, live.MaxOpenQuestions, func(c *coder, answer *live.Answer) {
		codeChunk(c, &answer.Key)
		step := answer.Tick - c.tick
		signed(c, &step, latestTick)
		c.tick += step
		set(c, &answer.Tick, c.tick)
		c.flags(&answer.Has)
		if answer.Has {
			codeVoxels(c, &answer.Voxels)
		}
	})
	list(c, &answers.Sheets, protocol.MaxOpenSheets, func(c *coder, sheet *protocol.Sheet) {
		codePlace(c, &sheet.Corner)
		codeSheet(c, &sheet.MapSheet)
	})
}

// codeVoxels codes the gaps between them, then their materials, and then their states.
// Whole bytes of like things in a row compress best.
func codeVoxels(c *coder, voxels *[]world.Voxel) {
	next := 0
	list(c, voxels, world.ChunkVolume, func(c *coder, voxel *world.Voxel) {
		gap := int(voxel.Index) - next
		ranged(c, &gap, 0, math.MaxUint16)
		next += gap + 1
		if next > world.ChunkVolume {
			c.refuse("a voxel is outside its chunk")
		}
		set(c, &voxel.Index, uint16(next-1))
	})
	for i := range *voxels {
		ranged(c, &(*voxels)[i].Material, 0, math.MaxUint16)
	}
	for i := range *voxels {
		ranged(c, &(*voxels)[i].State, 0, math.MaxUint8)
	}
}

func codeSheet(c *coder, sheet *sim.MapSheet) {
	for row := range sheet.Seen {
		ranged(c, &sheet.Seen[row], 0, math.MaxUint64)
	}
	list(c, &sheet.Landmarks, maxListed, codeLandmark)
}
