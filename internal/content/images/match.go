// Package images says which picture file belongs to which card.
package images

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/emberwood/emberwood/internal/content"
)

// None stands for the card of a file that belongs to none.
const None = -1

// Match returns the index of each file's card. Files go by their names, and only if none names a card, in order.
func Match(cards []content.Card, files []string) (places []int, inOrder bool) {
	if places = byName(cards, files); slices.ContainsFunc(places, func(card int) bool { return card != None }) {
		return places, false
	}
	return byOrder(cards, files), true
}

// byName takes the surest matches first, so that "tower.png" is not robbed by "dark tower.png".
func byName(cards []content.Card, files []string) []int {
	places, taken := slices.Repeat([]int{None}, len(files)), map[int]bool{}
	for _, key := range []func(string) string{plain, bare} {
		named := map[string]int{}
		for i, card := range slices.Backward(cards) {
			if !taken[i] {
				named[key(card.Name)] = i
			}
		}
		for i, file := range files {
			name := key(stem(file))
			if card, ok := named[name]; ok && name != "" && places[i] == None && !taken[card] {
				places[i], taken[card] = card, true
			}
		}
	}
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = bare(card.Name)
	}
	for i, file := range files {
		if places[i] != None {
			continue
		}
		if card := longestWithin(plain(stem(file)), names); card != None && !taken[card] {
			places[i], taken[card] = card, true
		}
	}
	return places
}

// longestWithin finds "tower" in "scan 16 tower final".
func longestWithin(file string, names []string) int {
	best := None
	for i, name := range names {
		if name != "" && (best == None || len(name) > len(names[best])) && strings.Contains(file, name) &&
			strings.Contains(" "+file+" ", " "+name+" ") {
			best = i
		}
	}
	return best
}

// byOrder counts 2 before 10. It fills the cards that have no image yet, if there are enough of those.
func byOrder(cards []content.Card, files []string) []int {
	var all, empty []int
	for i, card := range cards {
		if all = append(all, i); card.Image == "" {
			empty = append(empty, i)
		}
	}
	if len(empty) < len(files) {
		empty = all
	}
	sorted, counting := make([]int, len(files)), collate.New(language.Und, collate.Numeric, collate.IgnoreCase)
	for i := range sorted {
		sorted[i] = i
	}
	slices.SortStableFunc(sorted, func(a, b int) int { return counting.CompareString(stem(files[a]), stem(files[b])) })
	places := slices.Repeat([]int{None}, len(files))
	for n, file := range sorted[:min(len(sorted), len(empty))] {
		places[file] = empty[n]
	}
	return places
}

func stem(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// plain is a name's words, without case, accents or punctuation.
func plain(name string) string {
	unaccented := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	return strings.Join(strings.FieldsFunc(unaccented, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), " ")
}

var article = regexp.MustCompile(`^(the|an?|les?|la|l|une?) `)

// bare is plain without the article, which a file's name often lacks.
func bare(name string) string { return article.ReplaceAllString(plain(name), "") }
