package ui

import (
	"bytes"
	"hash/maphash"
	"io"
	"sync"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Region is a part of the page that pushes keep up to date. It takes no room of its own, may hold other
// regions, and never holds a text input. The id must be one of ours, not a player's words.
func Region(id string, children ...g.Node) g.Node {
	return g.NodeFunc(func(w io.Writer) error {
		pass, diffing := w.(*diffPass)
		if !diffing {
			return h.Div(g.Attr("data-region"), h.ID(id), g.Group(children)).Render(w)
		}
		for _, part := range []string{`<div data-region id="`, id, `">`} {
			_, _ = pass.WriteString(part) // a buffer takes all
		}
		defer pass.WriteString("</div>")
		return pass.region(id, children)
	})
}

// Static is a part outside every region that is not worth building for a push.
func Static(build func() g.Node) g.Node { return Around(func(...g.Node) g.Node { return build() }) }

// Around is Static for a part that holds regions. A push takes those alone.
func Around(build func(regions ...g.Node) g.Node, regions ...g.Node) g.Node {
	return g.NodeFunc(func(w io.Writer) error {
		if _, ok := w.(*diffPass); ok {
			return g.Group(regions).Render(w)
		}
		return build(regions...).Render(w)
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

// passes are used again, since a page's worth of buffer for each push would keep the collector busy.
var passes = sync.Pool{New: func() any { return new(diffPass) }}

// Changes returns the regions of a page that differ from the last call's, outer ones first.
func (d *Differ) Changes(page g.Node) ([]Patch, error) {
	pass, _ := passes.Get().(*diffPass)
	defer passes.Put(pass)
	pass.Reset()
	pass.before, pass.after, pass.patches = d.sent, make(map[string]uint64, len(d.sent)), nil
	if err := page.Render(pass); err != nil {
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
	var hash uint64
	// Most regions are empty, and are left out of the books.
	if len(html) > 0 {
		hash = maphash.Bytes(hashSeed, html)
		p.after[id] = hash
	}
	if hash != p.before[id] || p.before == nil {
		p.patches = append(p.patches, Patch{})
		copy(p.patches[first+1:], p.patches[first:])
		p.patches[first] = Patch{ID: id, HTML: string(html)}
	}
	p.Truncate(start)
	return nil
}
