package i18n_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/emberwood/emberwood/internal/i18n"
)

// literals returns every string in the program's source, leaving out tests and their support.
func literals(t *testing.T) map[string]bool {
	t.Helper()
	found := map[string]bool{}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || strings.HasSuffix(filepath.Dir(path), "test") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				text, _ := strconv.Unquote(literal.Value)
				found[text] = true
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// spelled reports whether a key can be put together from literals and numbers, cut beside its dots and dashes.
func spelled(key string, literals map[string]bool) bool {
	for end := len(key); end > 0; end-- {
		piece := key[:end]
		_, notNumber := strconv.ParseUint(piece, 10, 0)
		atJoint := end == len(key) || strings.ContainsAny(key[end-1:end+1], ".-")
		if atJoint && (literals[piece] || notNumber == nil) && spelled(key[end:], literals) {
			return true
		}
	}
	return key == ""
}

// Keys are built from pieces, so this cannot prove that one is used. It finds those that cannot be.
func TestTheCodeCanSpellEveryKey(t *testing.T) {
	inCode := literals(t)
	for _, key := range slices.Sorted(maps.Keys(i18n.English().Messages)) {
		if !spelled(key, inCode) {
			t.Errorf("no code uses %s", key)
		}
	}
	if spelled("no.such-key-as-this", inCode) {
		t.Error("any key would pass")
	}
}

// Some of the table's refusals take a rare fault to be seen.
func TestEveryRefusalInTheCodeIsWorded(t *testing.T) {
	whole := regexp.MustCompile(`^no\.[a-z-]*[a-z]$`)
	for literal := range literals(t) {
		if whole.MatchString(literal) && i18n.English().Messages[literal] == "" {
			t.Errorf("the catalogue lacks %s", literal)
		}
	}
}

func TestEachKeyHasOneMessageThatCanBeWorded(t *testing.T) {
	paths, _ := filepath.Glob("catalogues/en/*.yaml")
	w, homes := i18n.English().At(nil), map[string]string{}
	for _, path := range paths {
		var messages map[string]any
		data, _ := os.ReadFile(path)
		if err := yaml.Unmarshal(data, &messages); err != nil {
			t.Fatal(err)
		}
		for key := range messages {
			if homes[key] != "" {
				t.Errorf("%s is in both %s and %s", key, homes[key], path)
			}
			homes[key] = path
			for _, count := range []int{1, 2} {
				if text := w.T(key, "Count", count); strings.Contains(text, i18n.Missing) {
					t.Errorf("%s cannot be worded for a count of %d", key, count)
				}
			}
		}
	}
	if len(homes) != len(w.Messages) {
		t.Errorf("the files have %d keys, and the language %d", len(homes), len(w.Messages))
	}
}
