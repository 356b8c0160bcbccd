package render

import (
	"slices"

	"voxelcade/render/draw"
	"voxelcade/world/mesh"
)

// meshStore keeps on the GPU the meshes that frames list, and frees each when they stop.
type meshStore struct {
	arena    meshArena
	resident map[*mesh.Piece]*residentMesh
	// listed has an entry for each part of the last frame and of its pictures, in their order.
	listed []listedMesh
	// spare is the memory of the list before that.
	spare []listedMesh
}

type residentMesh struct {
	pages allocation
	// listings is how many parts list it.
	listings int
}

type listedMesh struct {
	piece    *mesh.Piece
	resident *residentMesh
	// pages repeats those of resident, which saves following a pointer for each chunk in each frame.
	pages allocation
	// isCarriedOver says that the next frame's list has taken this entry as it is.
	isCarriedOver bool
}

func (s *meshStore) init(method UploadMethod) {
	s.resident = map[*mesh.Piece]*residentMesh{}
	s.arena.init(method)
}

// upload stores the meshes that are new in some frames, and frees those that they no longer list.
func (s *meshStore) upload(frames []*draw.Frame) error {
	previous := s.listed
	s.listed = s.spare[:0]
	s.spare = previous
	unmatched := previous
	for _, f := range frames {
		for i := range f.Volumes {
			var err error
			unmatched, err = s.list(f.Volumes[i].Parts, unmatched)
			if err != nil {
				return err
			}
		}
	}
	for _, entry := range previous {
		if !entry.isCarriedOver {
			s.unlist(entry)
		}
	}
	clear(previous)
	s.arena.endFrame()
	return nil
}

// list adds parts to the list. Lists differ little from one frame to the next, so it first looks for each part
// at the start of what is left of the previous list, and returns what is left after them.
func (s *meshStore) list(parts []mesh.Part, previous []listedMesh) (rest []listedMesh, err error) {
	for _, part := range parts {
		if len(previous) > 0 && previous[0].piece == part.Piece {
			s.listed = append(s.listed, previous[0])
			previous[0].isCarriedOver = true
			previous = previous[1:]
			continue
		}
		resident := s.resident[part.Piece]
		if resident != nil {
			previous = skipPast(previous, part.Piece)
		} else {
			pages, err := s.arena.store(part.Piece)
			if err != nil {
				return nil, err
			}
			resident = &residentMesh{pages: pages}
			s.resident[part.Piece] = resident
		}
		resident.listings++
		s.listed = append(s.listed, listedMesh{piece: part.Piece, resident: resident, pages: resident.pages})
	}
	return previous, nil
}

// skipPast brings two lists back into step after some parts have been dropped, if the piece is not far ahead.
func skipPast(list []listedMesh, piece *mesh.Piece) []listedMesh {
	const lookAhead = 512
	ahead := list[:min(lookAhead, len(list))]
	at := slices.IndexFunc(ahead, func(entry listedMesh) bool { return entry.piece == piece })
	if at < 0 {
		return list
	}
	return list[at+1:]
}

func (s *meshStore) unlist(entry listedMesh) {
	entry.resident.listings--
	if entry.resident.listings == 0 {
		s.arena.retire(entry.pages)
		delete(s.resident, entry.piece)
	}
}
