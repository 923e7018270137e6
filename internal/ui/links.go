package ui

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
	"rsc.io/qr"

	"github.com/emberwood/emberwood/internal/i18n"
)

// Invitation is the link that seats a friend. LocalOnly warns that no other device can reach it.
func Invitation(w i18n.Wording, link string, localOnly bool) g.Node {
	return share(w, "invite", link, g.If(localOnly, h.P(h.Class("problem"), g.Text(w.T("invite.local-only")))))
}

// PrivateLink is the link that brings a seat back on any device.
func PrivateLink(w i18n.Wording, link string) g.Node { return share(w, "private", link) }

func share(w i18n.Wording, key, link string, more ...g.Node) g.Node {
	return h.Section(h.Class("share"),
		h.Div(
			h.H2(g.Text(w.T(key))),
			h.P(g.Text(w.T(key+".about"))),
			h.Code(h.Class("link"), g.Text(link)),
			h.Button(h.Type("button"), Primary, h.Data("copy", link),
				h.Span(g.Text(w.T(key+".copy"))),
				h.Span(h.Class("copied"), g.Text(w.T("copied"))),
			),
			g.Group(more),
		),
		qrCode(link, w.T(key+".qr")),
	)
}

// qrCode draws each run of dark modules as one stroke. It is nil for a link too long to fit a code.
func qrCode(link, label string) g.Node {
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return nil
	}
	var path strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dh%d", start, y, x-start)
			}
		}
	}
	const margin = 4 // the quiet zone that scanners need
	return h.SVG(h.Class("qr"), h.Role("img"), h.Aria("label", label),
		g.Attr("viewBox", fmt.Sprintf("%d %.1f %d %[3]d", -margin, -margin-0.5, code.Size+2*margin)),
		g.El("path", g.Attr("d", path.String())))
}
