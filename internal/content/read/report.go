package read

import (
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/emberwood/emberwood/internal/game"
)

const (
	maxWarnings = 200
	maxExcerpt  = 60
)

// place is a line of text, or a row or cell of a workbook. The zero place is the whole file.
type place struct {
	line, column int
	inWorkbook   bool
}

func (p place) phrase() game.Phrase {
	line := strconv.Itoa(p.line) // with no thousands separator, as editors show it
	switch {
	case !p.inWorkbook:
		return game.Say("reading.line", "Line", line)
	case p.column == 0:
		return game.Say("reading.row", "Row", line)
	}
	return game.Say("reading.cell", "Cell", letters(p.column)+line)
}

func (p place) say(key string, args ...any) game.Phrase {
	if p.line == 0 {
		return game.Say(key, args...)
	}
	return game.Say("reading.at", "Place", p.phrase(), "What", game.Say(key, args...))
}

// letters names a column as a spreadsheet does.
func letters(column int) string {
	name, err := excelize.ColumnNumberToName(column)
	if err != nil {
		return strconv.Itoa(column)
	}
	return name
}

// excerpt is enough of a text to know it by, on one line.
func excerpt(text string) string {
	runes := []rune(tidy(text[:min(len(text), 8*maxExcerpt)]))
	if len(runes) > maxExcerpt {
		return string(runes[:maxExcerpt]) + "…"
	}
	return string(runes)
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) refuse(at place, key string, args ...any) {
	r.fail(&game.Refusal{Rule: game.RuleInput, Why: at.say(key, args...)})
}

func (r *reader) warn(at place, key string, args ...any) {
	if len(r.warnings) == maxWarnings {
		r.unlisted++
		return
	}
	r.warnings = append(r.warnings, at.say(key, args...))
}

// ignore reports a key or column that is not used, the first time that it is met.
func (r *reader) ignore(n *node) {
	if !r.unused[n.key] {
		r.unused[n.key] = true
		r.warn(n.at, "reading.ignored", "Key", excerpt(n.key))
	}
}

func (r *reader) skip(at place, text string) { r.warn(at, "reading.skipped", "Text", excerpt(text)) }

func (r *reader) report() []game.Phrase {
	if r.unlisted > 0 {
		return append(r.warnings, game.Say("reading.more-warnings", "Count", r.unlisted))
	}
	return r.warnings
}
