package shaders

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
)

// activeText is what the conditions of a shader leave of it.
type activeText struct{ code, directives string }

// preprocess works out the conditions of a shader, but expands no macro. It is not certain if there is a
// condition that only the driver can decide, or a macro that could hide a declaration or change as the text goes on.
func preprocess(text string) (active activeText, certain bool) {
	p := preprocessor{branches: []branch{{active: true}}, defined: map[string]bool{}}
	for line := range strings.Lines(text) {
		if !p.readLine(line) {
			return activeText{}, false
		}
	}
	return activeText{code: p.code.String(), directives: p.directives.String()}, len(p.branches) == 1
}

// preprocessor is the state of preprocess. Its methods that take text report whether they are certain of it.
type preprocessor struct {
	code, directives strings.Builder
	// branches is the whole text, and then each #if that is open.
	branches []branch
	defined  map[string]bool
}

// branch is an #if, with its #elif and #else.
type branch struct {
	active bool
	// settled says that no later arm can be active.
	settled bool
}

func (p *preprocessor) innermost() *branch { return &p.branches[len(p.branches)-1] }

func (p *preprocessor) readLine(line string) bool {
	if strings.Contains(line, `\`) || strings.Contains(line, "__LINE__") {
		return false
	}
	directive, isDirective := strings.CutPrefix(strings.TrimSpace(line), "#")
	if !isDirective {
		if p.innermost().active {
			p.code.WriteString(line)
		}
		return true
	}
	directive = strings.TrimSpace(directive)
	verb := leadingName(directive)
	argument := strings.TrimSpace(directive[len(verb):])
	switch verb {
	case "if":
		return p.openBranch(argument)
	case "ifdef":
		return p.openBranch("defined(" + argument + ")")
	case "ifndef":
		return p.openBranch("!defined(" + argument + ")")
	case "elif":
		return p.nextArm(argument)
	case "else":
		return p.nextArm("1")
	case "endif":
		return p.closeBranch()
	}
	return !p.innermost().active || p.keepDirective(line, verb, argument)
}

func (p *preprocessor) openBranch(condition string) bool {
	p.branches = append(p.branches, branch{settled: !p.innermost().active})
	return p.nextArm(condition)
}

func (p *preprocessor) nextArm(condition string) bool {
	if len(p.branches) == 1 {
		return false
	}
	// The conditions that can be decided are Go as much as C, and evaluate refuses any other.
	parsed, _ := parser.ParseExpr(condition)
	holds, known := p.evaluate(parsed)
	b := p.innermost()
	b.active = holds && !b.settled
	b.settled = holds || b.settled
	return known
}

func (p *preprocessor) closeBranch() bool {
	if len(p.branches) == 1 {
		return false
	}
	p.branches = p.branches[:len(p.branches)-1]
	return true
}

// keepDirective takes a directive that is not a condition.
func (p *preprocessor) keepDirective(line, verb, argument string) bool {
	if verb == "undef" || strings.ContainsAny(argument, "#{};") {
		return false
	}
	if verb == "define" {
		macro := leadingName(argument)
		p.defined[macro] = true
		if strings.HasPrefix(macro, guardPrefix) {
			return true
		}
		// If earlier code has the name, then the macro's place in the text matters.
		if strings.Contains(p.code.String(), macro) {
			return false
		}
	}
	p.directives.WriteString(line)
	return true
}

// evaluate works out a condition that is made of defined(), 0, 1 and logic.
func (p *preprocessor) evaluate(condition ast.Expr) (holds, known bool) {
	switch e := condition.(type) {
	case *ast.BasicLit:
		return e.Value == "1", e.Value == "0" || e.Value == "1"
	case *ast.ParenExpr:
		return p.evaluate(e.X)
	case *ast.UnaryExpr:
		holds, known = p.evaluate(e.X)
		return !holds, known && e.Op == token.NOT
	case *ast.BinaryExpr:
		left, knowsLeft := p.evaluate(e.X)
		right, knowsRight := p.evaluate(e.Y)
		known = knowsLeft && knowsRight
		if e.Op == token.LOR {
			return left || right, known
		}
		return left && right, known && e.Op == token.LAND
	case *ast.CallExpr:
		return p.evaluateDefined(e)
	}
	return false, false
}

func (p *preprocessor) evaluateDefined(call *ast.CallExpr) (holds, known bool) {
	function, isName := call.Fun.(*ast.Ident)
	if !isName || function.Name != "defined" || len(call.Args) != 1 {
		return false, false
	}
	macro, isName := call.Args[0].(*ast.Ident)
	if !isName {
		return false, false
	}
	isDrivers := strings.HasPrefix(macro.Name, "GL_") || strings.HasPrefix(macro.Name, "__")
	return p.defined[macro.Name], !isDrivers
}
