package read

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/emberwood/emberwood/internal/atlas"
	"github.com/emberwood/emberwood/internal/game"
)

// conform checks a node against the type that it will fill, and returns the node to fill it from.
// Left to itself the library pads a short spot with zeros and reads the name 007 as "7".
func conform(n ast.Node, t reflect.Type) (ast.Node, error) {
	switch {
	case n.Type() == ast.NullType:
		return n, nil
	case t.Kind() == reflect.Pointer:
		return conform(n, t.Elem())
	case t == reflect.TypeFor[atlas.Spot](), t == reflect.TypeFor[game.Point]():
		if s, ok := n.(*ast.SequenceNode); !ok || len(s.Values) != 2 || !isNumber(s.Values[0]) || !isNumber(s.Values[1]) {
			return nil, atLine(n.GetToken(), "a spot is two numbers, such as [0.25, 0.8]")
		}
		return n, nil
	}
	switch t.Kind() {
	case reflect.Struct:
		return n, conformFields(n, t)
	case reflect.Slice:
		return n, conformList(n, t.Elem())
	case reflect.String:
		return conformText(n)
	case reflect.Int:
		// Decimal whatever it starts with: the year 0412 is not octal.
		tok := n.GetToken()
		v, err := strconv.Atoi(tok.Value)
		if err != nil {
			return nil, atLine(tok, "expected a whole number, found %.40q", tok.Value)
		}
		whole := ast.Integer(tok)
		whole.Value = int64(v)
		return whole, nil
	}
	if !isNumber(n) {
		return nil, atLine(n.GetToken(), "expected a number such as 1.5, found %.40q", n.GetToken().Value)
	}
	return n, nil
}

func isNumber(n ast.Node) bool { return n.Type() == ast.IntegerType || n.Type() == ast.FloatType }

func conformText(n ast.Node) (ast.Node, error) {
	switch n.(type) {
	case *ast.StringNode, *ast.LiteralNode:
		return n, nil
	case ast.ScalarNode:
		return ast.String(n.GetToken()), nil
	}
	return nil, atLine(n.GetToken(), "expected text; quote it if it has a colon or starts with a bracket")
}

func conformList(n ast.Node, of reflect.Type) (err error) {
	list, ok := n.(*ast.SequenceNode)
	if !ok {
		return atLine(n.GetToken(), `expected a list, with "- " before each entry`)
	}
	for i, v := range list.Values {
		if v.Type() == ast.NullType {
			return atLine(v.GetToken(), "this entry is empty")
		}
		if list.Values[i], err = conform(v, of); err != nil {
			return err
		}
	}
	return nil
}

func conformFields(n ast.Node, t reflect.Type) (err error) {
	var keys []string
	var types []reflect.Type
	for f := range t.Fields() {
		if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "-" {
			keys, types = append(keys, key), append(types, f.Type)
		}
	}
	fields, ok := n.(*ast.MappingNode)
	if !ok {
		return atLine(n.GetToken(), `expected "key: value" lines, with keys among %s`, strings.Join(keys, ", "))
	}
	for _, f := range fields.Values {
		key := f.Key.GetToken()
		i := slices.Index(keys, key.Value)
		if i < 0 {
			return atLine(key, "unknown key %.40q; the keys here are %s", key.Value, strings.Join(keys, ", "))
		}
		if f.Value, err = conform(f.Value, types[i]); err != nil {
			return err
		}
	}
	return nil
}
