package games

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
)

// Digest is for a scene's State. It returns a hash of the rules, which must be
// plain values with no pointers in them, and the facts as JSON.
func Digest[Rules, Facts any](rules Rules, facts Facts) (uint64, json.RawMessage) {
	encoded, err := json.Marshal(facts)
	if err != nil {
		// Facts are plain data, so this is a programmer's mistake.
		panic(err)
	}
	digest := fnv.New64a()
	fmt.Fprintf(digest, "%#v", rules)
	return digest.Sum64(), encoded
}
