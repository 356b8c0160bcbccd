package table

import (
	"bytes"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// rowLines returns, for each key of a document that is known to be valid, the lines on which its rows begin.
// A key that holds no list of rows has the one line on which it stands.
func rowLines(document []byte) map[string][]int {
	lines := map[string][]int{}
	counter := lineCounter{document: document, line: 1}
	section := ""

	var parser unstable.Parser
	parser.Reset(document)
	for parser.NextExpression() {
		expression := parser.Expression()
		key, offset := keyOf(expression)
		if expression.Kind != unstable.KeyValue {
			section = key + "."
			lines[key] = append(lines[key], counter.lineAt(offset))
			continue
		}
		offsets := rowOffsets(expression.Value())
		if len(offsets) == 0 {
			offsets = []int{offset}
		}
		for _, offset := range offsets {
			lines[section+key] = append(lines[section+key], counter.lineAt(offset))
		}
	}
	return lines
}

// keyOf returns the dotted key of a section or an assignment, and where in the document it ends.
func keyOf(expression *unstable.Node) (key string, offset int) {
	var parts []string
	for part := expression.Key(); part.Next(); {
		parts = append(parts, string(part.Node().Data))
		offset = int(part.Node().Raw.Offset)
	}
	return strings.Join(parts, "."), offset
}

// rowOffsets returns where each row of a list of inline tables begins.
func rowOffsets(value *unstable.Node) (offsets []int) {
	if value.Kind != unstable.Array {
		return nil
	}
	for row := value.Children(); row.Next(); {
		if row.Node().Kind == unstable.InlineTable {
			offsets = append(offsets, int(row.Node().Raw.Offset))
		}
	}
	return offsets
}

// lineCounter turns rising offsets into line numbers in one pass over a document.
type lineCounter struct {
	document     []byte
	offset, line int
}

func (c *lineCounter) lineAt(offset int) int {
	c.line += bytes.Count(c.document[c.offset:offset], []byte("\n"))
	c.offset = offset
	return c.line
}
