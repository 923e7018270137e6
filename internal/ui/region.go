package ui

import (
	"bytes"
	"hash/maphash"
	"io"

	g "maragu.dev/gomponents"
)

// Region is a part of the page that pushes keep up to date. It takes no room of its own, may hold other
// regions, and never holds a text input. The id must be one of ours, not a player's words.
func Region(id string, children ...g.Node) g.Node {
	return g.NodeFunc(func(w io.Writer) error {
		if _, err := io.WriteString(w, `<div data-region id="`+id+`">`); err != nil {
			return err
		}
		render := g.Group(children).Render
		if pass, ok := w.(*diffPass); ok {
			render = func(io.Writer) error { return pass.region(id, children) }
		}
		if err := render(w); err != nil {
			return err
		}
		_, err := io.WriteString(w, "</div>")
		return err
	})
}

// Static is a part outside every region that is not worth building for a push.
func Static(build func() g.Node) g.Node {
	return g.NodeFunc(func(w io.Writer) error {
		if _, ok := w.(*diffPass); ok {
			return nil
		}
		return build().Render(w)
	})
}

// Patch is a region's new content, in which the regions that it holds are empty.
type Patch struct {
	ID   string `json:"id"`
	HTML string `json:"html"`
}

// Differ remembers what one open page was last sent.
type Differ struct{ sent map[string]uint64 }

var hashSeed = maphash.MakeSeed()

// Changes returns the regions of a page that differ from the last call's, outer ones first.
func (d *Differ) Changes(page g.Node) ([]Patch, error) {
	pass := diffPass{before: d.sent, after: make(map[string]uint64, len(d.sent))}
	if err := page.Render(&pass); err != nil {
		return nil, err
	}
	d.sent = pass.after
	return pass.patches, nil
}

// Forget has a region sent again, changed or not.
func (d *Differ) Forget(id string) { delete(d.sent, id) }

// diffPass is the writer that regions know. Each is rendered at the buffer's end, then cut off again.
type diffPass struct {
	bytes.Buffer
	before, after map[string]uint64
	patches       []Patch
}

func (p *diffPass) region(id string, children g.Group) error {
	start, first := p.Len(), len(p.patches)
	if err := children.Render(p); err != nil {
		return err
	}
	html := p.Bytes()[start:]
	if p.after[id] = maphash.Bytes(hashSeed, html); p.after[id] != p.before[id] {
		p.patches = append(p.patches, Patch{})
		copy(p.patches[first+1:], p.patches[first:])
		p.patches[first] = Patch{ID: id, HTML: string(html)}
	}
	p.Truncate(start)
	return nil
}
