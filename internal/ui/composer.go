package ui

import (
	"errors"
	"io"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/emberwood/emberwood/internal/game"
)

// Composer is the form for a move that takes words. Its boxes are rendered once and no push touches them;
// what stands above and below them is pushed. It shows only while the move is on offer.
type Composer struct {
	Move  string
	Boxes []Box
	// Ref is what the move is about, in a Composer that a panel brings.
	Ref game.ID
	// Later holds back a move that is on offer, while the page has something more pressing to ask.
	Later bool
	// Above and Below are built only for an open offer. Without Below there is a plain button to send.
	Above, Below func(game.Offer) g.Node
	// Reads is all that they read of the game besides the offer. With it, as in any dialog, they are Steady.
	Reads any
}

// Box is a text field of a Composer.
type Box struct {
	Field string
	// Label is a key of the catalogue. Label+".hint" is the placeholder, if there is such a key.
	Label string
	// Bare leaves the label to screen readers, where what stands above says enough.
	Bare bool
	// Number sends the words as one. Lines lets Enter start a new line, for a list.
	Number, Lines bool
	// Doubt is a key whose text warns once, when the words do not match the pattern under Doubt+".pattern".
	Doubt string
	// Words is what it starts with, in a Composer that a panel brings.
	Words string
}

// Composer renders a form in place.
func (p *Page) Composer(c Composer) g.Node { return composing{p, c, false} }

// DialogComposer renders a form in a dialog, which Page.Compose opens.
func (p *Page) DialogComposer(c Composer) g.Node { return composing{p, c, true} }

// composing is a Composer that is yet to be built. Most are not on offer, and cost a push nothing.
type composing struct {
	*Page
	Composer Composer
	inDialog bool
}

func (p composing) Render(w io.Writer) error {
	c := p.Composer
	offer := p.Offer(c.Move)
	open := offer.Open() && !c.Later
	pass, diffing := w.(*diffPass)
	if diffing && !open && !pass.first() {
		return nil
	}
	id := "compose-" + c.Move + string(c.Ref)
	above := func() g.Node { return g.Iff(open, func() g.Node { return p.above(c, offer) }) }
	below := func() g.Node { return g.Iff(open, func() g.Node { return p.below(c, offer) }) }
	if diffing {
		var inputs uint64
		if open && (p.inDialog || c.Reads != nil) {
			inputs = p.fingerprint(&offer, c.Reads)
		}
		return errors.Join(pass.region(id+"-above", inputs, above), pass.region(id+"-below", inputs, below))
	}
	form := h.Form(h.ID(id), h.Class("composer"), h.Data("composes", c.Move), h.AutoComplete("off"),
		g.If(c.Ref != "", Args{"ref": c.Ref}.Attr("args")),
		Region(id+"-above", above()),
		g.Map(c.Boxes, func(b Box) g.Node { return p.box(id, b, offer) }),
		h.P(h.Class("gone"), p.Text("composer.gone")), h.P(h.Class("problem"), h.Role("alert")),
		Region(id+"-below", below()),
	)
	if p.inDialog {
		form = Dialog(p.Wording, "dialog-"+c.Move, p.Label(c.Move), form)
	}
	return form.Render(w)
}

func (p *Page) above(c Composer, offer game.Offer) g.Node {
	return g.Group{p.offered(offer), g.Iff(c.Above != nil, func() g.Node { return c.Above(offer) }), p.lent(c)}
}

func (p *Page) below(c Composer, offer game.Offer) g.Node {
	if c.Below == nil {
		return p.Send(c.Move)
	}
	return c.Below(offer)
}

// offered tells the script what the move is for, which boxes it takes this time, and under what labels.
func (p *Page) offered(offer game.Offer) g.Node {
	var texts []string
	labels := Args{}
	for _, f := range offer.Fields {
		if f.Type == game.TextType || f.Type == game.NumberType {
			texts = append(texts, f.Name)
		}
		if f.Label.Key != "" {
			labels[f.Name] = p.Say(f.Label)
		}
	}
	return g.El("data", h.Class("offer"), h.Value(string(offer.For)), h.Data("texts", strings.Join(texts, " ")), labels.Attr("labels"))
}

// box has no maxlength: that would cut a pasted text short in silence.
func (p *Page) box(form string, b Box, offer game.Offer) g.Node {
	hint, hinted := p.Messages[b.Label+".hint"]
	return h.Div(h.Class("box"), g.If(offer.Open() && offer.Field(b.Field).Name == "", h.Hidden("")),
		h.Label(h.For(form+"-"+b.Field), g.If(b.Bare, h.Class("unseen")), p.Text(b.Label)),
		h.Textarea(h.ID(form+"-"+b.Field), h.Name(b.Field), h.Rows("1"), h.Dir("auto"), g.If(hinted, h.Placeholder(hint)),
			g.If(b.Number, g.Attr("inputmode", "numeric")), g.If(b.Lines, h.Data("lines", "")),
			g.Iff(b.Doubt != "", func() g.Node {
				return g.Group{h.Data("doubt", p.T(b.Doubt)), h.Data("expect", p.T(b.Doubt+".pattern"))}
			}), g.Text(b.Words)),
	)
}

// Send is a Composer's main button under the move's own label, and any buttons beside it.
func (p *Page) Send(move string, others ...g.Node) g.Node {
	return SendAs(p.Label(move), others...)
}

// SendAs is Send under another label.
func SendAs(label string, others ...g.Node) g.Node {
	return h.Div(h.Class("row send"), h.Button(h.Type("submit"), Primary, g.Text(label)), g.Group(others))
}

// Choices is a field's open options inside a Composer, or nil if there are none. The legend is a key of
// the catalogue. Where one option must be picked and there is only one, it picks itself.
func (p *Page) Choices(offer game.Offer, name, legend string, picked ...string) g.Node {
	field := offer.Field(name)
	options := field.OpenOptions()
	if len(options) == 0 {
		return nil
	}
	if field.Required && len(options) == 1 {
		picked = []string{options[0].Value}
	}
	if !field.Required && field.Type == game.ChoiceType && len(picked) == 0 {
		options, picked = append([]game.Option{{Label: game.Say("none")}}, options...), []string{""}
	}
	return h.FieldSet(h.ID(offer.Move+"-"+name), h.Class("choices"), h.Legend(p.Text(legend)),
		h.Div(g.Map(options, func(o game.Option) g.Node { return Choice(offer, field, o.Value, picked, g.Text(p.Say(o.Label))) })))
}

// Choice is one radio button or checkbox. Its id lets it keep its tick when the list around it changes.
func Choice(offer game.Offer, field game.Field, value string, picked []string, label ...g.Node) g.Node {
	kind := "radio"
	if field.Type == game.ChoicesType {
		kind = "checkbox"
	}
	var checked g.Node
	for _, v := range picked {
		if v == value {
			checked = h.Checked()
		}
	}
	return h.Label(h.ID(offer.Move+"-"+field.Name+"-"+value), h.Class("choice"),
		h.Input(h.Type(kind), h.Name(field.Name), h.Value(value), checked), h.Span(h.Dir("auto"), g.Group(label)))
}

// Flag is a checkbox that sends its field as true or false.
func Flag(offer game.Offer, name string, on bool, label ...g.Node) g.Node {
	return h.Label(h.ID(offer.Move+"-"+name), h.Class("choice"),
		h.Input(h.Type("checkbox"), h.Name(name), h.Data("flag", ""), g.If(on, h.Checked())), h.Span(g.Group(label)))
}

// Unpickable is a blocked option among a Composer's choices, with its reason.
func (p *Page) Unpickable(o game.Option) g.Node {
	return h.Div(h.Class("beside"), h.Label(h.Class("choice blocked"), h.Input(h.Type("checkbox"), h.Disabled()),
		h.Span(h.Dir("auto"), g.Text(p.Say(o.Label)), h.Small(g.Text(p.Say(o.Blocked.Why))))), p.Why(o.Blocked.Rule))
}

// Reading sets Reads.
func (c Composer) Reading(inputs ...any) Composer {
	c.Reads = inputs
	return c
}

// WithBelow adds choices between a Composer's boxes and its button, which Below must already make.
func (c Composer) WithBelow(choices func(game.Offer) g.Node) Composer {
	send := c.Below
	c.Below = func(offer game.Offer) g.Node { return g.Group{choices(offer), send(offer)} }
	return c
}
