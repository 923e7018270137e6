package table

import (
	"cmp"
	"maps"
	"slices"

	"github.com/emberwood/emberwood/internal/content"
	"github.com/emberwood/emberwood/internal/game"
)

// A deck or a playset is too large for a move's fields, so it comes by a door of its own. The facts that
// copy it are the game's, and are rewound like any other.

// MaxImages is how many card images may be uploaded to one table.
const MaxImages = 2000

// Takes lists the kinds of material that the game plays with.
func (t *Table) Takes() []content.Kind {
	if taker, ok := t.Game.(content.Taker); ok {
		return taker.Takes()
	}
	return nil
}

func (t *Table) taker(kind content.Kind) (content.Taker, *game.Refusal) {
	taker, _ := t.Game.(content.Taker)
	return taker, game.Unless(slices.Contains(t.Takes(), kind), game.RuleInput, "no.material-kind", "Kind", shorten(string(kind)))
}

// MayBring says why a seat cannot bring that kind of material just now, or is nil.
func (t *Table) MayBring(by game.Seat, kind content.Kind) *game.Refusal {
	taker, unknown := t.taker(kind)
	if refusal := cmp.Or(isSeated(t, by), unknown, inPlay(t, by)); refusal != nil {
		return refusal
	}
	return taker.MayBring(by, kind)
}

// Bring returns the table with a copy of material that has been checked. Its words are the seat's own.
func (t *Table) Bring(by game.Seat, m content.Material, key string, w World) (*Table, Change, error) {
	d, unfit := t.draft(w, key)
	if refusal := cmp.Or(unfit, t.MayBring(by, m.Kind), checkWords("key", key, MaxKey), t.HasImagesOf(m)); refusal != nil {
		return nil, Change{}, refusal
	}
	d.author = by
	taker, _ := t.taker(m.Kind)
	facts, refusal := taker.Bring(m, d)
	if refusal != nil {
		return nil, Change{}, refusal
	}
	return d.finish(by, append(facts, t.backFromAway(by)...))
}

// InUse is the material that the table plays with, less whatever is veiled or erased.
func (t *Table) InUse(kind content.Kind) (content.Material, bool) {
	if taker, unknown := t.taker(kind); unknown == nil {
		return taker.InUse(kind, t.Shown)
	}
	return content.Material{}, false
}

// HasImagesOf says which card cites an image that the table lacks, or is nil.
func (t *Table) HasImagesOf(m content.Material) *game.Refusal {
	for _, card := range m.Cards() {
		if card.Image != "" && !t.images[card.Image] {
			return game.Refuse(game.RuleInput, "no.such-image", "Card", card.Name)
		}
	}
	return nil
}

// PictureIDs lists all that the store holds for the table: its card images and its maps.
func (t *Table) PictureIDs() []game.ID {
	ids := slices.Sorted(maps.Keys(t.images))
	for _, hung := range t.Pictures {
		if hung.Picture != "" {
			ids = append(ids, hung.Picture)
		}
	}
	return ids
}

// MayAddImage says why a seat cannot upload a card's image just now, or is nil.
func (t *Table) MayAddImage(by game.Seat) *game.Refusal {
	return cmp.Or(t.MayBring(by, content.DeckKind), game.Unless(len(t.images) < MaxImages, game.RuleSize, "no.too-many-images", "Max", MaxImages))
}

// AddImage returns the table with an image that a deck may then cite. One that it has already changes nothing.
func (t *Table) AddImage(by game.Seat, image game.Picture, w World) (*Table, Change, error) {
	return t.act(by, w, t.MayAddImage(by), func(d *draft) []game.Fact {
		d.Keep(image)
		return nil
	})
}

func (d *draft) Keep(p game.Picture) game.ID {
	if p.ID != "" && !d.table.images[p.ID] && !slices.ContainsFunc(d.change.Pictures, func(q game.Picture) bool { return q.ID == p.ID }) {
		d.change.Pictures = append(d.change.Pictures, p)
	}
	return p.ID
}

// imagesKept is the fact that goes with a move's new pictures, if it has any.
func (d *draft) imagesKept() []game.Fact {
	if len(d.change.Pictures) == 0 {
		return nil
	}
	var kept ImagesKept
	for _, p := range d.change.Pictures {
		kept.Pictures = append(kept.Pictures, p.ID)
	}
	return game.Facts(kept)
}

// ImagesKept is card images that the store holds from now on, even if the deck that brought them is rewound.
type ImagesKept struct {
	Pictures []game.ID `json:"pictures"`
}

func (f ImagesKept) apply(t *Table, _ Entry) {
	t.images = own(t, t.images)
	for _, id := range f.Pictures {
		t.images[id] = true
	}
}
