package read

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// headRows is how far down a header is looked for.
const headRows = 20

// What a first row may be.
const (
	asEntry  = "entry"
	asHeader = "header"
	asTitle  = "title"
)

// head parts the header from the rows under it, and takes a title from above it.
func (r *reader) head(rows []row) (header row, body []row) {
	if len(rows) == 0 {
		return row{}, nil
	}
	i := findHeader(rows)
	if i > 0 || i == 0 && rows[0].known() > 1 {
		r.preamble(rows[:i])
		return rows[i], rows[i+1:]
	}
	likely := asHeader
	if i < 0 {
		likely = firstRowOf(rows)
	}
	q := question("first-row", asEntry, asHeader, asTitle)
	q.Ask.Args = []any{"Text", excerpt(rows[0].String())}
	answer := r.guess(q, likely)
	if r.picks[q.Name] == "" && i < 0 && (answer != asEntry || standsApart(rows)) && !isHeading(rows[0].String()) {
		r.warn(rows[0].at, "reading.taken-as."+answer, q.Ask.Args...)
	}
	switch answer {
	case asHeader:
		return rows[0], rows[1:]
	case asTitle:
		r.preamble(rows[:1])
		return row{}, rows[1:]
	}
	return row{}, rows
}

// known counts the cells that are a column's usual name.
func (w row) known() int {
	return count(w.cells, func(c *node) bool {
		return len(c.text) > 1 && columnWords.has(c.text) || exampleWords.has(strings.TrimRight(c.text, "0123456789"))
	})
}

// findHeader returns the row with the most column names, or -1. A card may be called Sens, so one such name counts
// only where a header would stand. Of two rows as good, the first names groups of columns.
func findHeader(rows []row) int {
	found, best, widest := -1, 1, 0
	for i, w := range rows[:min(len(rows), headRows)] {
		known := w.known()
		opens := i == 0 || len(w.cells) > widest || rows[i-1].isApartFrom(w) && i < 5
		if w.isSingle() {
			opens = (opens || i == 1) && nameWords.has(w.String()) && found < 0
		}
		better := known > best || known == best && (found < 0 || i < 5 && w.String() != rows[found].String())
		if better && (opens || known > 1 && 2*known >= len(w.cells)) {
			found, best = i, known
		}
		widest = max(widest, len(w.cells))
	}
	return found
}

// firstRowOf guesses at a first row that has no known name in it.
func firstRowOf(rows []row) string {
	first, rest := rows[0], rows[1:]
	marked := func(w row) bool { return listMark.MatchString(w.String()) }
	switch {
	case len(rest) == 0:
		return asEntry
	case !first.isSingle():
		if headsNumbers(first, rest) || headsProse(first, rest) {
			return asHeader
		}
	case isHeading(first.String()), !marked(first) && len(rest) > 1 && every(rest, marked),
		standsApart(rows) && !most(rest, row.isSingle):
		return asTitle
	}
	return asEntry
}

// headsNumbers reports whether a row counts the columns, or has a word over a column of numbers.
func headsNumbers(first row, rest []row) bool {
	numeric := func(c *node) bool { return isNumber(c.text) }
	if every(first.cells[1:], numeric) && first.cells[len(first.cells)-1].at.column > 2 && !slices.ContainsFunc(rest[0].cells[1:], numeric) {
		return true
	}
	return len(rest) > 1 && !numeric(first.cells[0]) && every(rest, func(w row) bool { return numeric(w.cells[0]) })
}

// headsProse reports whether a row of single words stands over rows that all have a sentence.
func headsProse(first row, rest []row) bool {
	return len(rest) > 2 && every(first.cells, func(c *node) bool { return !strings.Contains(c.text, " ") }) &&
		every(rest, func(w row) bool {
			return slices.ContainsFunc(w.cells, func(c *node) bool { return strings.Count(c.text, " ") > 2 })
		})
}

// standsApart reports whether the only empty line near the top is the one under the first row.
func standsApart(rows []row) bool {
	return len(rows) > 2 && rows[0].isSingle() && rows[0].isApartFrom(rows[1]) && !rows[1].isApartFrom(rows[2])
}

// preamble takes the first lone cell for a title, and reports the rest.
func (r *reader) preamble(rows []row) {
	title := slices.IndexFunc(rows, func(w row) bool { return w.isSingle() && utf8.RuneCountInString(w.String()) <= MaxName })
	for i, w := range rows {
		if i == title {
			r.title = strings.Trim(w.String(), "#: ")
		} else {
			r.skip(w.at, w.String())
		}
	}
}
