package manifest

import (
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// node is a value of the file. Unlike what the TOML library decodes, it knows its line, and keeps its keys in order.
type node struct {
	// key is its name in its table, as written.
	key  string
	line int
	// kind is Table for any table, and Array for an array of tables too.
	kind     unstable.Kind
	text     string
	children []*node
}

func (n *node) isTable() bool { return n.kind == unstable.Table }
func (n *node) isArray() bool { return n.kind == unstable.Array }

// child returns the value of a key, and first adds it as some kind if there is none.
func (n *node) child(key string, kind unstable.Kind, line int) *node {
	if n.isArray() {
		n = n.children[len(n.children)-1]
	}
	if i := slices.IndexFunc(n.children, func(c *node) bool { return c.key == key }); i >= 0 {
		return n.children[i]
	}
	added := &node{key: key, line: line, kind: kind}
	n.children = append(n.children, added)
	return added
}

// maxDepth is deeper than the file ever needs to be.
const maxDepth = 8

// parseTree reads text whose lines end in LF.
func parseTree(text string) (*node, *Mistake) {
	if mistake := checkSyntax(text); mistake != nil {
		return nil, mistake
	}
	root := &node{kind: unstable.Table, line: 1}
	b := treeBuilder{text: text}
	b.parser.Reset([]byte(text))
	table := root
	for b.parser.NextExpression() {
		switch expression := b.parser.Expression(); expression.Kind {
		case unstable.Table:
			table = b.follow(root, expression, unstable.Table)
		case unstable.ArrayTable:
			array := b.follow(root, expression, unstable.Array)
			table = &node{kind: unstable.Table, line: b.lastLine}
			array.children = append(array.children, table)
		case unstable.KeyValue:
			b.addKeyValue(table, expression, 0)
		}
	}
	return root, nil
}

func checkSyntax(text string) *Mistake {
	// The library says what is wrong only as it decodes, and the file may hold anything.
	var anything map[string]any
	err := toml.Unmarshal([]byte(text), &anything)
	if err == nil {
		return nil
	}
	line := 1
	if located, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ = located.Position()
	}
	lines := strings.Split(text, "\n")
	line = min(line, len(lines))
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	return &Mistake{Line: line, Message: "this is not valid TOML (" + cause + ")" + cureFor(lines[line-1])}
}

// cureFor knows the usual slips.
func cureFor(line string) string {
	trimmed := strings.TrimSpace(line)
	_, value, hasValue := strings.Cut(trimmed, "=")
	value = strings.TrimSpace(value)
	switch {
	case strings.ContainsAny(line, "“”‘’„"):
		return `; use straight quotes, as in "this"`
	case strings.Contains(line, `\`):
		return "; write paths with /"
	case strings.HasPrefix(trimmed, "//") || strings.Contains(line, " //") || strings.HasPrefix(trimmed, ";"):
		return "; a comment starts with #"
	case Normalise(trimmed) == "[pass]":
		return "; start each pass with [[pass]]"
	case hasValue && !strings.ContainsAny(value, `"'[{`):
		return `; write words and colours in "quotes", numbers as 0.5, and switches as true or false`
	}
	return ""
}

// treeBuilder turns the expressions of a valid file into nodes.
type treeBuilder struct {
	text   string
	parser unstable.Parser
	// lastLine is that of the last key.
	lastLine int
}

func (b *treeBuilder) lineOf(n *unstable.Node) int {
	return 1 + strings.Count(b.text[:n.Raw.Offset], "\n")
}

// follow returns the node that a dotted key leads to.
func (b *treeBuilder) follow(from *node, keyed *unstable.Node, kind unstable.Kind) *node {
	for keys := keyed.Key(); keys.Next(); {
		b.lastLine = b.lineOf(keys.Node())
		if keys.IsLast() {
			return from.child(string(keys.Node().Data), kind, b.lastLine)
		}
		from = from.child(string(keys.Node().Data), unstable.Table, b.lastLine)
	}
	return from
}

func (b *treeBuilder) addKeyValue(table *node, pair *unstable.Node, depth int) {
	b.fill(b.follow(table, pair, unstable.Table), pair.Value(), depth)
}

func (b *treeBuilder) fill(n *node, value *unstable.Node, depth int) {
	if value.Kind != unstable.InlineTable {
		n.kind = value.Kind
		n.text = string(value.Data)
	}
	if depth == maxDepth || !n.isTable() && !n.isArray() {
		return
	}
	for children := value.Children(); children.Next(); {
		child := children.Node()
		if n.isTable() {
			b.addKeyValue(n, child, depth+1)
			continue
		}
		item := &node{key: n.key, line: n.line, kind: unstable.Table}
		if child.Raw.Length > 0 {
			item.line = b.lineOf(child)
		}
		n.children = append(n.children, item)
		b.fill(item, child, depth+1)
	}
}
