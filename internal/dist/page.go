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
	heading    = regexp.MustCompile(`<h([1-6])>(.*)</h[1-6]>`)
	pageLink   = regexp.MustCompile(`href="([\w-]+)\.md`)
	sourceLink = regexp.MustCompile(`(?s)<a href="\.\./[^"]*">(.*?)</a>`)
	tag        = regexp.MustCompile(`<[^>]*>`)
	notInSlug  = regexp.MustCompile(`[^\pL\pN_ -]`)
)

// writePage writes a page of the manual as HTML.
func writePage(out io.Writer, path string) error {
	convert := exec.Command("cmark-gfm", "--extension", "table", path)
	convert.Stderr = os.Stderr
	body, err := convert.Output()
	if err != nil {
		return fmt.Errorf("cmark-gfm %s: %w", path, err)
	}
	_, err = io.WriteString(out, frame(string(body)))
	return err
}

// frame makes a whole page of converted Markdown. Headings get the anchors that the manual's links
// expect, links lead to the converted pages, and those into the source, which is not packaged, become text.
func frame(body string) string {
	title := ""
	body = heading.ReplaceAllStringFunc(body, func(whole string) string {
		parts := heading.FindStringSubmatch(whole)
		text := tag.ReplaceAllString(parts[2], "")
		if title == "" {
			title = text
		}
		slug := strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(html.UnescapeString(text)), ""), " ", "-")
		return fmt.Sprintf(`<h%s id="%s">%s</h%[1]s>`, parts[1], slug, parts[2])
	})
	body = sourceLink.ReplaceAllString(pageLink.ReplaceAllString(body, `href="$1.html`), "$1")
	return strings.NewReplacer("@TITLE@", title, "@BODY@", body).Replace(pageFrame)
}
