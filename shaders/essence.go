package shaders

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
)

// Essence returns the part of a shader that can affect what it draws, so that a save recompiles only
// the shaders that it changes. It leaves out the lines that the macros skip, and the functions and
// constants that main never reaches. Where it cannot tell, it returns the whole text.
func (s *Source) Essence() string {
	code, directives, ok := preprocess(s.Text)
	parts, whole := declarations(code)
	if !ok || !whole {
		return s.Text
	}
	reached := make([]bool, len(parts))
	byName := map[string][]int{}
	for i, p := range parts {
		for _, name := range p.names {
			byName[name] = append(byName[name], i)
		}
	}
	var reach func(text string)
	reach = func(text string) {
		for name := range strings.FieldsFuncSeq(text, notInName) {
			uses := byName[name]
			delete(byName, name)
			for _, i := range uses {
				reached[i] = true
				reach(parts[i].text)
			}
		}
	}
	reach("main " + directives)
	for i, p := range parts {
		if len(p.names) == 0 {
			reached[i] = true
			reach(p.text)
		}
	}
	var essence strings.Builder
	essence.WriteString(directives)
	for i, p := range parts {
		if reached[i] {
			essence.WriteString(p.text)
		}
	}
	return essence.String()
}

func notInName(r rune) bool {
	return r != '_' && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9')
}

// preprocess returns the code and the directives that the conditions leave. It fails on a condition
// that only the driver can decide, and on macros that could hide a declaration or change as the text goes on.
func preprocess(text string) (code, directives string, ok bool) {
	type branch struct{ live, taken bool }
	var kept [2]strings.Builder
	open, defined := []branch{{live: true}}, map[string]bool{}
	for line := range strings.Lines(text) {
		now := &open[len(open)-1]
		rest, isDirective := strings.CutPrefix(strings.TrimSpace(line), "#")
		if strings.Contains(line, `\`) || strings.Contains(line, "__LINE__") {
			return "", "", false
		}
		if !isDirective {
			if now.live {
				kept[0].WriteString(line)
			}
			continue
		}
		rest = strings.TrimSpace(rest) + " "
		verb := rest[:strings.IndexFunc(rest, notInName)]
		rest = strings.TrimSpace(rest[len(verb):])
		if test, opens := map[string]string{"if": rest, "ifdef": "defined(" + rest + ")", "ifndef": "!defined(" + rest + ")"}[verb]; opens {
			open = append(open, branch{taken: !now.live})
			now = &open[len(open)-1]
			verb = "elif"
			rest = test
		} else if verb == "else" {
			verb, rest = "elif", "1"
		}
		switch {
		case (verb == "elif" || verb == "endif") && len(open) == 1:
			return "", "", false
		case verb == "endif":
			open = open[:len(open)-1]
		case verb == "elif":
			condition, _ := parser.ParseExpr(rest) // it is Go as much as C, and holds refuses what is not
			truth, known := holds(condition, defined)
			if !known {
				return "", "", false
			}
			now.live = truth && !now.taken
			now.taken = truth || now.taken
		case !now.live:
		case verb == "undef" || strings.ContainsAny(rest, "#{};"):
			return "", "", false
		default:
			name := (rest + " ")[:strings.IndexFunc(rest+" ", notInName)]
			if verb == "define" && strings.HasPrefix(name, guardPrefix) {
				defined[name] = true
				continue
			}
			if verb == "define" && strings.Contains(kept[0].String(), name) {
				return "", "", false // its place in the text matters
			}
			defined[name] = defined[name] || verb == "define"
			kept[1].WriteString(line)
		}
	}
	return kept[0].String(), kept[1].String(), len(open) == 1
}

// holds works out a condition that is made of defined(), 0, 1 and logic.
func holds(condition ast.Expr, defined map[string]bool) (truth, known bool) {
	switch e := condition.(type) {
	case *ast.BasicLit:
		return e.Value == "1", e.Value == "0" || e.Value == "1"
	case *ast.ParenExpr:
		return holds(e.X, defined)
	case *ast.UnaryExpr:
		truth, known = holds(e.X, defined)
		return !truth, known && e.Op == token.NOT
	case *ast.BinaryExpr:
		x, knowsX := holds(e.X, defined)
		y, knowsY := holds(e.Y, defined)
		return x && y || (x || y) && e.Op == token.LOR, knowsX && knowsY && (e.Op == token.LAND || e.Op == token.LOR)
	case *ast.CallExpr:
		if function, ok := e.Fun.(*ast.Ident); ok && function.Name == "defined" && len(e.Args) == 1 {
			if macro, ok := e.Args[0].(*ast.Ident); ok { // a driver has macros of its own
				return defined[macro.Name], !strings.HasPrefix(macro.Name, "GL_") && !strings.HasPrefix(macro.Name, "__")
			}
		}
	}
	return false, false
}

// part is one declaration outside any function. It has names if it matters only when one of them is used.
type part struct {
	text  string
	names []string
}

// declarations cuts code into its parts, and reports whether nothing was left over.
func declarations(code string) (parts []part, whole bool) {
	start, depth, body := 0, 0, false
	var names []string
	before := func(i int) []string { // the name that ends there
		head := strings.TrimSpace(code[start:i])
		return []string{head[strings.LastIndexFunc(head, notInName)+1:]}
	}
	for i, r := range code {
		switch r {
		case '(', '[', '{':
			if r == '{' && depth == 0 && strings.HasSuffix(strings.TrimSpace(code[start:i]), ")") {
				body, names = true, before(start+strings.IndexByte(code[start:i]+"(", '('))
			}
			depth++
		case ')', ']', '}':
			depth--
		case '=':
			if depth == 0 && strings.HasPrefix(strings.TrimSpace(code[start:i]), "const ") {
				names = append(names, before(i)...)
			}
		}
		if depth == 0 && (r == ';' || r == '}' && body) {
			if slices.Contains(names, "") { // such as an array, whose size comes after its name
				names = nil
			}
			parts = append(parts, part{code[start : i+1], names})
			start = i + 1
			body = false
			names = nil
		}
	}
	return parts, strings.TrimSpace(code[start:]) == ""
}
