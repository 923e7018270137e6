package read

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/emberwood/emberwood/internal/game"
)

// MaxBytes is the size of the largest file.
const MaxBytes = 128 << 10

const maxDepth = 16

// decode fills v from one YAML document, refusing keys that v lacks.
func decode(data []byte, v any) error {
	text, err := plainText(data)
	if err != nil {
		return err
	}
	tokens := lexer.Tokenize(text)
	if err := screen(tokens); err != nil {
		return err
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		return explain(err)
	}
	docs := slices.DeleteFunc(file.Docs, func(d *ast.DocumentNode) bool {
		return d.Body == nil || d.Body.Type() == ast.DirectiveType
	})
	if len(docs) == 0 {
		return errors.New("the file is empty")
	}
	if len(docs) > 1 {
		return atLine(docs[1].Body.GetToken(), "a second document starts here; a file holds one")
	}
	body, err := conform(docs[0].Body, reflect.TypeOf(v))
	if err != nil {
		return err
	}
	return explain(yaml.NodeToValue(body, v, yaml.Strict(), yaml.CustomUnmarshaler(decodePoint)))
}

// plainText takes UTF-8, or UTF-16 with a byte order mark, with any kind of line ending.
func plainText(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", fmt.Errorf("the file is larger than %d KB", MaxBytes>>10)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", fmt.Errorf("save the file as UTF-8: %w", err)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", ":\u00a0", ": ").Replace(string(bytes.TrimRight(data, "\x1a")))
	for i, line := range strings.Split(text, "\n") {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return "", fmt.Errorf("line %d: this is not UTF-8 text; save the file as UTF-8", i+1)
		}
	}
	return norm.NFC.String(text), nil
}

// screen refuses the parts of YAML with which a small file takes much memory.
func screen(tokens token.Tokens) error {
	depth, dashes := 0, 0
	for _, t := range tokens {
		if dashes++; t.Type != token.SequenceEntryType {
			dashes = 0
		}
		switch t.Type {
		case token.AnchorType, token.AliasType, token.TagType:
			return atLine(t, "anchors, aliases and tags are not read; quote text that starts with &, * or !")
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth--
		}
		if depth+dashes > maxDepth {
			return atLine(t, "lists are nested too deeply")
		}
	}
	return nil
}

func decodePoint(p *game.Point, data []byte) error {
	var xy [2]float64
	err := yaml.Unmarshal(data, &xy)
	*p = game.Point{X: xy[0], Y: xy[1]}
	return err
}

// explain turns the library's quotation of the file into one line.
func explain(err error) error {
	if e, ok := errors.AsType[yaml.Error](err); ok && e.GetToken() != nil {
		hint := ""
		switch {
		case strings.Contains(e.GetMessage(), "not allowed in this context"):
			hint = "; check the indentation, and quote text that has a colon in it"
		case strings.Contains(e.GetMessage(), "cannot start any token"):
			hint = "; indent with spaces, not tabs"
		case strings.Contains(e.GetMessage(), "'`' is a reserved"):
			hint = "; remove any ``` lines around the text, and quote text that starts with `"
		}
		return atLine(e.GetToken(), "%.200s%s", e.GetMessage(), hint)
	}
	return err
}

func atLine(t *token.Token, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", t.Position.Line, fmt.Sprintf(format, args...))
}
