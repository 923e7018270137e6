# The chronicle.
book.kicker: A story of {{.Game}}
book.players: Told by {{.Names}}
book.contents: Contents
book.cast: The cast
book.prologue: Before it began
book.sheets: The sheets
book.notebook: People and places
book.print: For a PDF, print this page.
book.played-by: played by {{.Name}}
book.stop: "{{.It}}."
book.quoted: “{{.It}}”
book.web.solid: "Solid line: {{.Kind}}."
book.web.dashed: "Dashed line: {{.Kind}}."
book.web.dotted: "Dotted line: {{.Kind}}."
book.day: "{{.Day}} {{.Month}} {{.Year}}"
book.days: "{{.First}} to {{.Last}}"
book.month.1: January
book.month.2: February
book.month.3: March
book.month.4: April
book.month.5: May
book.month.6: June
book.month.7: July
book.month.8: August
book.month.9: September
book.month.10: October
book.month.11: November
book.month.12: December

inflorenza.book.credit: Inflorenza is a game by Thomas Munier, translated into English by Côme Martin. This story is its players’ own, and was set down by Emberwood.
inflorenza.book.afterwards: Afterwards
inflorenza.book.written-creation: "{{.Name}} enters the story"
inflorenza.book.written-starting: "{{.Name}}"
inflorenza.book.written-quiet: "{{.Name}}"
inflorenza.book.written-power: "{{.Name}} gains"
inflorenza.book.written-suffering: "{{.Name}} suffers"
inflorenza.book.rewritten: "{{.Name}} has changed"
inflorenza.book.struck: "{{.Name}} sacrifices"
inflorenza.book.restored: "{{.Name}} regains"
inflorenza.book.returns: "{{.Name}} is not gone after all."
inflorenza.book.left.sacrificed: "{{.Name}} has nothing left to sacrifice, and is gone."
inflorenza.book.left.staked: "{{.Name}} was the stake, and is lost."
inflorenza.book.left.retired: "{{.Name}} leaves the story."
inflorenza.book.left.fulfilled: "{{.Name}} fulfils a destiny."
inflorenza.book.draws-on: "{{.Name}} draws on “{{.It}}”."
inflorenza.book.helped: "{{.Name}}, with the help of {{.Allies}},"
inflorenza.book.by.sacrifice: by sacrifice
inflorenza.book.by.power: by power
inflorenza.book.by.suffering: through suffering
inflorenza.book.prevails: "{{.Name}} prevails {{.How}}: “{{.It}}”"
inflorenza.book.prevails.bare: "{{.Name}} prevails {{.How}}."
inflorenza.book.defeats: "{{.Name}} prevails over {{.Others}} {{.How}}: “{{.It}}”"
inflorenza.book.defeats.bare: "{{.Name}} prevails over {{.Others}} {{.How}}."
inflorenza.book.fails: "{{.Name}} fails: “{{.It}}”"
inflorenza.book.fails.bare: "{{.Name}} fails."
inflorenza.book.fails-in: "The aim is “{{.Objective}}”, but {{.Name}} fails: “{{.It}}”"
inflorenza.book.fails-in.bare: "The aim is “{{.Objective}}”, but {{.Name}} fails."
inflorenza.book.gives-up: "{{.Name}} gives up, at a price: “{{.It}}”"
inflorenza.book.gives-up.bare: "{{.Name}} gives up."
inflorenza.book.unopposed: "{{.Name}} prevails unopposed: “{{.It}}”"
inflorenza.book.unopposed.bare: "{{.Name}} prevails unopposed."
inflorenza.book.compromise: "{{.Names}} come to terms: “{{.It}}”"
inflorenza.book.compromise.bare: "{{.Names}} come to terms."
inflorenza.book.status-quo: "{{.Names}} struggle in vain, and nothing is settled."

forge.book.credit: Walk Through the Forge is a game by Dev Purkayastha. This story is its players’ own, and was set down by Emberwood.
forge.book.whispers: Whispers of war
forge.book.whisper.question: "{{.Name}} wonders what is to come."
forge.book.whisper.battle: "{{.Name}} brings word of a battle."
forge.book.whisper.value: "There is word of something worth fighting for: {{.It}}."
forge.book.whisper.season: The season turns.
forge.book.scene: "{{.Name}}, at {{.Place}}"
forge.book.present: "{{.It}} is there."
forge.book.enters: "{{.It}} arrives."
forge.book.memory: "{{.It}} is there in memory."
forge.book.at-hand.goal: "{{.Name}} has a goal in mind: “{{.It}}”."
forge.book.at-hand.issue: "A trouble weighs on {{.Name}}: “{{.It}}”."
forge.book.connected.goal: "{{.Name}} takes up a goal: “{{.It}}”."
forge.book.connected.issue: "{{.Name}} has a new trouble: “{{.It}}”."
forge.book.connected.protagonist: "{{.Name}} and {{.It}} are bound to each other."
forge.book.peril.crossfire: The crossfire threatens {{.Names}}.
forge.book.peril.retribution: Retribution comes for {{.Names}}.
forge.book.peril.confrontation: An enemy confronts {{.Names}}.
forge.book.ruled.war-true: The violence is deadly.
forge.book.ruled.war-false: The violence kills nobody.
forge.book.ruled.war-true-for: "{{.Name}} is killed."
forge.book.ruled.war-false-for: "{{.Name}} comes through alive."
forge.book.ruled.science-true: The attempt succeeds.
forge.book.ruled.science-false: The attempt fails.
forge.book.ruled.science-true-for: "{{.Name}} succeeds."
forge.book.ruled.science-false-for: "{{.Name}} fails."
forge.book.dies: "{{.Name}} dies."
forge.book.lives: "{{.Name}} is alive after all."
forge.book.goal.none: "{{.Name}} loses ground: “{{.It}}”."
forge.book.goal.partial: "{{.Name}} makes headway: “{{.It}}”."
forge.book.goal.success: "{{.Name}}’s goal is reached: “{{.It}}”."
forge.book.map: The map at the close of {{.Date}}
forge.book.endings: What history made of them
forge.book.legacy.forgotten.bare: History forgets {{.Name}}.
forge.book.legacy.remembered: "History remembers {{.Name}} for this: “{{.It}}”"
forge.book.legacy.remembered.bare: History remembers {{.Name}}.
forge.book.legacy.folktale.bare: The name of {{.Name}} is lost, and the story lives on as a folktale.
forge.book.others: The others
forge.book.others.forgotten: History forgets {{.Names}}.
forge.book.others.remembered: History remembers {{.Names}}.
forge.book.others.folktale: The names of {{.Names}} are lost, and their stories live on as folktales.
forge.book.sheet.goal: Goal
forge.book.sheet.issue: Issue
forge.book.sheet.bond: Bound to
