package main

import (
	_ "embed"
	"fmt"
	"html"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
)

//go:embed page.html
var pageFrame string

var (
	heading     = regexp.MustCompile(`<h([1-6])>(.*)</h[1-6]>`)
	pageLink    = regexp.MustCompile(`href="([\w-]+)\.md`)
	sourceLink  = regexp.MustCompile(`(?s)<a href="\.\./[^"]*">(.*?)</a>`)
	tag         = regexp.MustCompile(`<[^>]*>`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)
)

// writePage writes a page of the manual as HTML.
func writePage(out io.Writer, path string) error {
	convert := exec.Command("cmark-gfm", "--extension", "table", path)
	convert.Stderr = os.Stderr
	body, err := convert.Output()
	if err != nil {
		return fmt.Errorf("cmark-gfm %s: %w", path, err)
	}
	_, err = io.WriteString(out, wholePage(string(body)))
	return err
}

// wholePage puts converted Markdown in its frame. Headings get the anchors that the manual's links
// expect, links lead to the converted pages, and those into the source, which is not packaged, become text.
func wholePage(body string) string {
	title := ""
	body = heading.ReplaceAllStringFunc(body, func(whole string) string {
		parts := heading.FindStringSubmatch(whole)
		level, content := parts[1], parts[2]
		text := tag.ReplaceAllString(content, "")
		if title == "" {
			title = text
		}
		return fmt.Sprintf(`<h%s id="%s">%s</h%s>`, level, anchorFor(text), content, level)
	})
	body = pageLink.ReplaceAllString(body, `href="$1.html`)
	body = sourceLink.ReplaceAllString(body, "$1")
	return strings.NewReplacer("@TITLE@", title, "@BODY@", body).Replace(pageFrame)
}

// anchorFor names a heading as GitHub does.
func anchorFor(headingHTML string) string {
	words := strings.ToLower(html.UnescapeString(headingHTML))
	words = notInAnchor.ReplaceAllString(words, "")
	return strings.ReplaceAll(words, " ", "-")
}
