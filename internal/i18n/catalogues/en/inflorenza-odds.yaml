inflorenza.chances.side:
  one: "Side {{.Side}} wins with {{.Count}} die: {{.Chance}}"
  other: "Side {{.Side}} wins with {{.Count}} dice: {{.Chance}}"
inflorenza.chances.tie: "A tie: {{.Chance}}"
inflorenza.chances.loss: "The conflict is lost: {{.Chance}}"
inflorenza.chances.exact: "{{.Fraction}} ({{.Percent}}%)"
