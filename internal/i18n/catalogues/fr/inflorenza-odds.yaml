# Model-written.
inflorenza.chances.side:
  one: "Le camp {{.Side}} gagne avec {{.Count}} dé : {{.Chance}}"
  other: "Le camp {{.Side}} gagne avec {{.Count}} dés : {{.Chance}}"
inflorenza.chances.tie: "Égalité : {{.Chance}}"
inflorenza.chances.loss: "Le conflit est perdu : {{.Chance}}"
inflorenza.chances.exact: "{{.Fraction}} ({{.Percent}} %)"
