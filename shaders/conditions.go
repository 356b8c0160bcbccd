package shaders

import (
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"strconv"
	"strings"
)

// truth is what can be told without a driver. The least of two is their "and", and the greatest their "or".
type truth uint8

const (
	no truth = iota
	maybe
	yes
)

func (t truth) not() truth { return yes - t }

// conditions follows the #if directives of a shader, line by line. The zero value is at the top of one.
type conditions struct {
	// open has each #if that has not ended, outermost first.
	open   []branch
	macros map[string]macro
	// hasStrayArm is set by an #else or #endif that has no #if.
	hasStrayArm bool
}

// branch is an #if, with its #elif and #else.
type branch struct {
	// reached is for the #if itself, holds for the arm that is being read, and taken for any arm so far.
	reached, holds, taken truth
}

type macro struct {
	defined truth
	body    string
}

// directiveOf returns the parts of a directive. Any other line has no verb.
func directiveOf(line string) (verb, argument string) {
	directive, isDirective := strings.CutPrefix(strings.TrimSpace(line), "#")
	if !isDirective {
		return "", ""
	}
	directive = strings.TrimSpace(directive)
	verb = leadingName(directive)
	return verb, strings.TrimSpace(directive[len(verb):])
}

func isCondition(verb string) bool {
	return strings.HasPrefix(verb, "if") || verb == "elif" || verb == "else" || verb == "endif"
}

// active tells whether a driver compiles the line that comes next.
func (c *conditions) active() truth {
	if len(c.open) == 0 {
		return yes
	}
	innermost := c.open[len(c.open)-1]
	return min(innermost.reached, innermost.holds)
}

// read takes the next directive.
func (c *conditions) read(verb, argument string) {
	switch verb {
	case "if":
		c.openBranch(argument)
	case "ifdef":
		c.openBranch("defined " + argument)
	case "ifndef":
		c.openBranch("!defined " + argument)
	case "elif":
		c.nextArm(argument)
	case "else":
		c.nextArm("1")
	case "endif":
		c.hasStrayArm = c.hasStrayArm || len(c.open) == 0
		c.open = c.open[:max(len(c.open)-1, 0)]
	case "define":
		name := leadingName(argument)
		c.setMacro(name, macro{defined: yes, body: argument[len(name):]})
	case "undef":
		c.setMacro(argument, macro{})
	}
}

func (c *conditions) setMacro(name string, m macro) {
	if c.macros == nil {
		c.macros = map[string]macro{}
	}
	switch c.active() {
	case yes:
		c.macros[name] = m
	case maybe:
		c.macros[name] = macro{defined: maybe}
	}
}

func (c *conditions) openBranch(condition string) {
	c.open = append(c.open, branch{reached: c.active()})
	c.nextArm(condition)
}

func (c *conditions) nextArm(condition string) {
	if len(c.open) == 0 {
		c.hasStrayArm = true
		return
	}
	holds := maybe
	if value, known := c.valueOf(condition, 0); known && value == 0 {
		holds = no
	} else if known {
		holds = yes
	}
	b := &c.open[len(c.open)-1]
	b.holds = min(holds, b.taken.not())
	b.taken = max(holds, b.taken)
}

var bareDefined = regexp.MustCompile(`\bdefined\s+(\w+)`)

// valueOf works out a condition. Those that can be decided are Go as much as C, and any other is not known.
func (c *conditions) valueOf(condition string, depth int) (value int, known bool) {
	const maxBytes, maxMacroDepth = 400, 2
	if len(condition) > maxBytes || depth > maxMacroDepth {
		return 0, false
	}
	parsed, err := parser.ParseExpr(bareDefined.ReplaceAllString(condition, "defined($1)"))
	if err != nil {
		return 0, false
	}
	// A macro stands for its text, so its operators would mix with those around it.
	if _, hasOperator := parsed.(*ast.BinaryExpr); hasOperator && depth > 0 {
		return 0, false
	}
	return c.evaluate(parsed, depth)
}

func (c *conditions) evaluate(condition ast.Expr, depth int) (value int, known bool) {
	switch e := condition.(type) {
	case *ast.BasicLit:
		number, err := strconv.ParseInt(e.Value, 0, 32)
		return int(number), err == nil
	case *ast.Ident:
		if c.isDefined(e.Name) != yes {
			return 0, false
		}
		return c.valueOf(c.macros[e.Name].body, depth+1)
	case *ast.ParenExpr:
		return c.evaluate(e.X, depth)
	case *ast.UnaryExpr:
		value, known = c.evaluate(e.X, depth)
		return oneIf(value == 0), known && e.Op == token.NOT
	case *ast.BinaryExpr:
		left, knowsLeft := c.evaluate(e.X, depth)
		right, knowsRight := c.evaluate(e.Y, depth)
		holds, knowsOperator := compare(left, e.Op, right)
		return oneIf(holds), knowsLeft && knowsRight && knowsOperator
	case *ast.CallExpr:
		return c.evaluateDefined(e)
	}
	return 0, false
}

func compare(left int, operator token.Token, right int) (holds, known bool) {
	switch operator {
	case token.LOR:
		return left != 0 || right != 0, true
	case token.LAND:
		return left != 0 && right != 0, true
	case token.EQL:
		return left == right, true
	case token.NEQ:
		return left != right, true
	case token.LSS:
		return left < right, true
	case token.LEQ:
		return left <= right, true
	case token.GTR:
		return left > right, true
	case token.GEQ:
		return left >= right, true
	}
	return false, false
}

func (c *conditions) evaluateDefined(call *ast.CallExpr) (value int, known bool) {
	function, isName := call.Fun.(*ast.Ident)
	if !isName || function.Name != "defined" || len(call.Args) != 1 {
		return 0, false
	}
	argument, isName := call.Args[0].(*ast.Ident)
	if !isName {
		return 0, false
	}
	defined := c.isDefined(argument.Name)
	return oneIf(defined == yes), defined != maybe
}

func (c *conditions) isDefined(name string) truth {
	if isDrivers := strings.HasPrefix(name, "GL_") || strings.HasPrefix(name, "__"); isDrivers {
		return maybe
	}
	return c.macros[name].defined
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
