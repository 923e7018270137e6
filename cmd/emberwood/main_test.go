package main

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/emberwood/emberwood/internal/live"
)

// The test binary is also the program, under two names. The browser tests run the second, whose dice they
// can load. The shipped program has no such thing.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"emberwood": main,
		"emberwood-loaded": func() {
			p := program()
			p.Dice = loadedDice(os.Getenv("LOADED_DICE"))
			os.Exit(run(p))
		},
	})
}

// loadedDice takes each face from the front of a file, and is fair while that is empty.
type loadedDice string

func (file loadedDice) Roll(sides int) int {
	data, _ := os.ReadFile(string(file))
	first, rest, _ := strings.Cut(string(data), " ")
	face, err := strconv.Atoi(first)
	if err != nil {
		return live.FairDice{}.Roll(sides)
	}
	if err := os.WriteFile(string(file), []byte(rest), 0o600); err != nil {
		panic(err)
	}
	return face
}
