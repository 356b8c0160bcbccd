package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	// relativeLink leaves out a link with a colon, which leads to another site.
	relativeLink = regexp.MustCompile(`\]\(([^):]+)\)`)
	headingLine  = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor  = regexp.MustCompile(`[^\w -]`)
)

// link is where a page leads. Its path starts at the root of the repository, and its anchor may be empty.
type link struct{ path, anchor string }

func readText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func linksIn(t *testing.T, page string) (links []link) {
	for _, match := range relativeLink.FindAllStringSubmatch(readText(t, page), -1) {
		path, anchor, _ := strings.Cut(match[1], "#")
		if path == "" {
			path = filepath.Base(page)
		}
		links = append(links, link{path: filepath.Join(filepath.Dir(page), path), anchor: anchor})
	}
	return links
}

// hasAnchor makes anchors of headings as GitHub does.
func hasAnchor(content, anchor string) bool {
	for _, match := range headingLine.FindAllStringSubmatch(content, -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(match[1]), "")
		if strings.ReplaceAll(words, " ", "-") == anchor {
			return true
		}
	}
	return false
}

func manualPages(t *testing.T) []string {
	pages, err := filepath.Glob("docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("the manual has the pages %q: %v", pages, err)
	}
	return pages
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	for _, page := range append(manualPages(t), "README.md", "CONTRIBUTING.md") {
		for _, target := range linksIn(t, page) {
			if _, err := os.Stat(target.path); err != nil {
				t.Errorf("%s links to %s, which is not there", page, target.path)
			} else if target.anchor != "" && !hasAnchor(readText(t, target.path), target.anchor) {
				t.Errorf("%s links to %s, which has no heading for #%s", page, target.path, target.anchor)
			}
		}
	}
}

func TestTheReadmeLeadsToEveryPage(t *testing.T) {
	linked := map[string]bool{}
	for _, target := range linksIn(t, "README.md") {
		linked[target.path] = true
	}
	for _, page := range manualPages(t) {
		if !linked[page] {
			t.Errorf("the README does not lead to %s", page)
		}
	}
}
