// Package uitest holds the checks that every game's pages must pass.
package uitest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	"github.com/emberwood/emberwood/internal/bot"
	"github.com/emberwood/emberwood/internal/game"
	"github.com/emberwood/emberwood/internal/i18n"
	"github.com/emberwood/emberwood/internal/table"
	"github.com/emberwood/emberwood/internal/ui"
)

// Pages says how much random play to check a game's pages with.
type Pages struct {
	Game      game.Game
	Presenter ui.Presenter
	// Panels names the presenter's panels at a table.
	Panels func(*table.Table) []string
	// Players lists the sizes of table. Each is played Seeds times, until Renders pages have been rendered,
	// so a small table plays longer than a large one.
	Players        []int
	Seeds, Renders int
	// Openings is the host's first moves, in every second game.
	Openings []table.Request
}

// Check plays seeded random games in which every name and text is markup. After each move it renders the new
// lines of story, and each seat's page, labels and refusals, and now and then the panels. All must be fully
// worded and show the markup as text. No page may use an id twice, or have a text input in a region.
func (p Pages) Check(t *testing.T) {
	t.Helper()
	rules, seeds, renders := table.NewRules(p.Game), p.Seeds, p.Renders
	if testing.Short() {
		seeds, renders = 1, renders/5
	}
	for _, players := range p.Players {
		for seed := range uint64(seeds) {
			t.Run(fmt.Sprintf("players=%d/seed=%d", players, seed), func(t *testing.T) {
				t.Parallel()
				r := run{T: t, Pages: p, bot: bot.New(seed, uint64(players)), table: table.New(rules)} //nolint:gosec // a small count
				r.play(players, renders/players, seed%2 == 1)
			})
		}
	}
}

type run struct {
	*testing.T
	Pages
	bot   bot.Bot
	table *table.Table
	// pushed is what each seat's open page has been sent.
	pushed map[game.Seat]*ui.Differ
}

func (r *run) play(players, moves int, opened bool) {
	r.pushed = map[game.Seat]*ui.Differ{}
	world := table.World{Dice: r.bot}
	for range players {
		r.accept(r.table.Sit(markup, world))
	}
	for i := 0; opened && i < len(r.Openings); i++ {
		r.accept(r.table.Play(r.table.Host(), r.Openings[i], world))
	}
	for range moves {
		if r.table.Game.Status() == game.Ended {
			return
		}
		seat, request, ok := r.bot.Next(r.table)
		if !ok {
			r.Fatalf("after event %d nobody has a move", r.table.Seq())
		}
		r.accept(r.table.Play(seat, r.withMarkup(seat, request), world))
	}
}

func (r *run) withMarkup(by game.Seat, request table.Request) table.Request {
	offers := r.table.Offers(by)
	offer := offers[slices.IndexFunc(offers, func(o game.Offer) bool { return o.Move == request.Move && o.For == request.For })]
	for name := range request.Args {
		if offer.Field(name).Type == game.TextType {
			request.Args[name] = markup
		}
	}
	return request
}

func (r *run) accept(next *table.Table, change table.Change, err error) {
	if err != nil {
		r.Fatalf("after event %d: %v", r.table.Seq(), err)
	}
	r.table = next
	wording := i18n.English().At(next)
	r.hold("the story", r.render(ui.Lines(r.page(next, next.Host()).Page, r.Presenter, next.Log[next.Seq()-len(change.Events):])), worded, escaped)
	for _, s := range next.Seats {
		r.checkPage(s.Seat)
		r.checkOffers(wording, s.Seat)
	}
	// An event from a newer program can stop a table at any point.
	stopped := *next
	stopped.Unread = &game.Event{Kind: "unknown"}
	r.hold("the read-only page", r.render(r.page(&stopped, next.Seats[next.Seq()%len(next.Seats)].Seat).Body()), worded)
}

func (r *run) page(t *table.Table, seat game.Seat) ui.TablePage {
	site := ui.Site{Wording: i18n.English().At(nil)}
	return ui.TablePage{
		Page: ui.NewPage(site.Language, t, seat, t.WaitingFor()), Site: site, Pages: r.Presenter, ID: "table", Title: markup,
		Invitation: func() g.Node { return ui.Invitation(site.Wording, "link", true) },
	}
}

func (r *run) checkPage(seat game.Seat) {
	page := r.page(r.table, seat)
	if r.pushed[seat] == nil {
		r.pushed[seat] = &ui.Differ{}
	}
	patches, err := r.pushed[seat].Changes(page.Body())
	if err != nil {
		r.Fatal(err)
	}
	for _, patch := range patches {
		r.hold(fmt.Sprintf("region %s of %s", patch.ID, seat), patch.HTML, noTextInput)
	}
	document := r.render(page.Document())
	r.hold("the page of "+string(seat), document, worded, escaped, uniqueIDs)
	// Panels are long, and seldom change.
	if r.table.Seq()%10 == 0 {
		for _, name := range r.Panels(r.table) {
			r.hold(fmt.Sprintf("panel %s of %s", name, seat), document+r.render(r.Presenter.Panel(page.Page, name)), worded, escaped, uniqueIDs)
		}
	}
}

// checkOffers words all that the API could say of a seat's offers.
func (r *run) checkOffers(w i18n.Wording, seat game.Seat) {
	for _, offer := range append(r.table.Offers(seat), r.table.TableOffers(seat)...) {
		words := []string{ui.MoveLabel(w, r.table, offer.Move)}
		if offer.Blocked != nil {
			words = append(words, w.Say(offer.Blocked.Why))
		}
		for _, field := range offer.Fields {
			words = append(words, w.T("field."+field.Name))
			for _, option := range field.Options {
				if words = append(words, w.Say(option.Label)); option.Blocked != nil {
					words = append(words, w.Say(option.Blocked.Why))
				}
			}
		}
		r.hold(fmt.Sprintf("the offer of %s to %s", offer.Move, seat), strings.Join(words, "\n"), worded)
	}
}

func (r *run) render(node g.Node) string {
	var b strings.Builder
	if err := node.Render(&b); err != nil {
		r.Fatal(err)
	}
	return b.String()
}

func (r *run) hold(what, text string, checks ...func(string) error) {
	for _, check := range checks {
		if err := check(text); err != nil {
			r.Fatalf("after event %d, %s %v", r.table.Seq(), what, err)
		}
	}
}
