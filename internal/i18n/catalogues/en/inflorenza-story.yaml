# Inflorenza's lines of the story.
inflorenza.story.confidant: "{{.Name}} is now the Confidant."
inflorenza.story.session: Session {{.Session}}
inflorenza.story.session-ended: Here ends session {{.Session}}
inflorenza.story.last-turn: The table declares turn {{.Number}} the last.
inflorenza.story.play-on: The table plays on.
inflorenza.story.turn: Turn {{.Number}} · {{.Name}}
inflorenza.story.turn-of: Turn {{.Number}} · {{.Character}} ({{.Name}})
inflorenza.story.swap-yes: "{{.Other}} and {{.Name}} swap turns."
inflorenza.story.swap-no: "{{.Name}} will not swap turns with {{.Other}}."
inflorenza.story.consent-yes: "{{.Name}} agrees with {{.Other}}:"
inflorenza.story.consent-no: "{{.Name}} refuses {{.Other}}’s fact:"

inflorenza.story.enters: "{{.Character}} enters the story, played by {{.Name}}."
inflorenza.story.returns: "{{.Character}} returns to the story, played by {{.Name}}."
inflorenza.story.named: "{{.Name}}’s character is called {{.Character}}."
inflorenza.story.potential:
  one: "{{.Name}} takes one potential die in place of a sentence."
  other: "{{.Name}} takes {{.Count}} potential dice in place of sentences."
inflorenza.story.written-creation: "{{.Name}} creates a character"
inflorenza.story.written-starting: "{{.Name}} writes"
inflorenza.story.written-quiet: "{{.Name}} writes"
inflorenza.story.written-power: "{{.Name}} writes, of power"
inflorenza.story.written-suffering: "{{.Name}} writes, of suffering"
inflorenza.story.rewritten: "{{.Name}} rewrites a sentence"
inflorenza.story.rewritten-by: "{{.Other}} rewrites a sentence of {{.Name}}’s"
inflorenza.story.struck: "{{.Name}} sacrifices"
inflorenza.story.restored: "{{.Name}} regains"

inflorenza.story.simple: "{{.Name}} faces a simple conflict."
inflorenza.story.opposes: "{{.Name}} opposes {{.Other}}."
inflorenza.story.challenges: "{{.Name}} challenges {{.Other}}."
inflorenza.story.objective: "{{.Name}}’s objective"
inflorenza.story.stake: "{{.Name}} raises the stakes. {{.Stake}}"
inflorenza.story.stake-yes: "{{.Name}} consents to the stake."
inflorenza.story.stake-in-return: "{{.Name}} consents, if {{.Other}} risks as much."
inflorenza.story.stake-no: "{{.Name}} refuses the stake."
inflorenza.story.takes: "{{.Name}} takes a die:"
inflorenza.story.takes-for: "{{.Name}} takes a die for {{.Other}}:"
inflorenza.story.takes-free: "{{.Name}} takes a free die."
inflorenza.story.takes-free-for: "{{.Name}} takes a free die for {{.Other}}."
inflorenza.story.takes-turns: "{{.Name}} joins the turn order."
inflorenza.story.takes-no-turns: "{{.Name}} leaves the turn order."
inflorenza.story.returned:
  one: "{{.Name}} puts a die back."
  other: "{{.Name}} puts {{.Count}} dice back."
inflorenza.story.capped:
  one: The cap is now {{.Cap}} a side, so the latest die goes back.
  other: The cap is now {{.Cap}} a side, so the latest {{.Count}} dice go back.
inflorenza.story.overruled: "{{.Name}} rolls without waiting for {{.Others}}."

inflorenza.story.forfeits: "{{.Name}} gives up."
inflorenza.story.conceded: Unopposed, {{.Name}} reaches the objective
inflorenza.story.compromise: A compromise
inflorenza.story.status-quo: "{{.Name}} calls a status quo: no objective is reached."
inflorenza.story.given: "{{.Other}} takes a {{.Kind}} die from {{.Name}}."
inflorenza.story.forced: "{{.Name}} hands a {{.Kind}} die to {{.Other}}, who as an ally cannot refuse."
inflorenza.story.refused: "{{.Other}} refuses {{.Name}}’s {{.Kind}} die."
inflorenza.story.piled:
  one: "{{.Name}}’s {{.Kind}} die goes back to the pile."
  other: "{{.Count}} of {{.Name}}’s {{.Kind}} dice go back to the pile."
inflorenza.story.mode: The mode is now {{.Mode}}.
inflorenza.story.called: "{{.Name}} calls for a conflict from {{.Other}}."
inflorenza.story.proposes: "{{.Name}} proposes words to {{.Other}}:"
inflorenza.story.sent-back: "{{.Name}} sends a sentence back to {{.Other}}."
inflorenza.story.stands: "{{.Name}}’s sentence stands as it was."
inflorenza.story.threat: What a loss brings
inflorenza.story.threat-forfeit: "The price of giving up:"
inflorenza.story.forbidden: "{{.Name}} asks {{.Other}} for another objective."
inflorenza.story.comfort: "{{.Name}} changes the content agreement. {{.Comfort}}"
