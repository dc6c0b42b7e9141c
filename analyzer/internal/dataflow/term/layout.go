package term

import "github.com/urlencvet/urlencvet/analyzer/internal/source/symbol"

// This file lists the fields that a fact holds. A test finds any that is missing.

func (c *codec) summary(s *Summary) {
	passList(c, &s.Results, c.term)
	passList(c, &s.Effects, func(e *Effect) {
		passNumber(c, &e.Param)
		c.term(&e.Value)
	})
	passList(c, &s.Uses, c.use)
	passList(c, &s.Checks, c.term)
	passList(c, &s.Passed, c.term)
	c.flag(&s.TestsDots)
}

func (c *codec) use(u *Use) {
	passNumber(c, &u.Kind)
	c.term(&u.Text)
	passText(c, &u.State)
	passText(c, &u.Place)
	c.site(&u.Site)
	c.flag(&u.IsForm)
	passNumber(c, &u.Reading)
	c.flag(&u.IsDotTested)
}

func (c *codec) term(t **Term) {
	c.terms.once(c, t, func() {
		if !c.isReading {
			c.fields(*t)
			return
		}
		read := new(Term)
		if c.fields(read); !c.isBroken {
			*t = seal(*read)
		}
	})
}

func (c *codec) fields(t *Term) {
	passNumber(c, &t.Form)
	passNumber(c, &t.Op)
	passList(c, &t.Args, c.term)
	passOptional(c, &t.Site, c.site)
	passText(c, &t.Str)
	passNumber(c, &t.Int)
	passNumber(c, &t.Identity)
	passText(c, &t.State)
	passText(c, &t.Place)
	passNumber(c, &t.Kind)
	passNumber(c, &t.Origin)
	passText(c, &t.Key)
	passList(c, &t.Examples, c.text)
	c.flag(&t.IsLocal)
	passList(c, &t.Parts, c.text)
	passOptional(c, &t.Body, c.summary)
}

func (c *codec) site(s *Site) {
	hasSymbol := !s.Symbol.IsZero()
	if c.flag(&hasSymbol); hasSymbol {
		c.symbol(&s.Symbol)
	}
	c.text(&s.In)
	c.text(&s.Quiet)
	c.text(&s.Trail)
}

func (c *codec) symbol(s *symbol.Symbol) {
	c.symbols.once(c, s, func() {
		name, _ := s.MarshalText()
		if c.bytes(&name); c.isReading {
			_ = s.UnmarshalText(name) // neither can fail
		}
	})
}
