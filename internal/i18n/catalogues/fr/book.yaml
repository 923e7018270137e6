# Model-written.
book.kicker: Un récit de {{.Game}}
book.players: Raconté par {{.Names}}
book.contents: Sommaire
book.cast: Les personnages
book.prologue: Avant que tout commence
book.sheets: Les fiches
book.notebook: Gens et lieux
book.print: Pour obtenir un PDF, imprimez cette page.
book.played-by: personnage de {{.Name}}
book.stop: "{{.It}}."
book.quoted: « {{.It}} »
book.web.solid: "Trait plein : {{.Kind}}."
book.web.dashed: "Tirets : {{.Kind}}."
book.web.dotted: "Pointillés : {{.Kind}}."
book.day: "{{.Day}} {{.Month}} {{.Year}}"
book.days: Du {{.First}} au {{.Last}}
book.month.1: janvier
book.month.2: février
book.month.3: mars
book.month.4: avril
book.month.5: mai
book.month.6: juin
book.month.7: juillet
book.month.8: août
book.month.9: septembre
book.month.10: octobre
book.month.11: novembre
book.month.12: décembre

inflorenza.book.credit: Inflorenza est un jeu de Thomas Munier, traduit en anglais par Côme Martin. Ce récit appartient à celles et ceux qui l’ont joué ; Emberwood l’a consigné.
inflorenza.book.afterwards: Par la suite
inflorenza.book.written-creation: "{{.Name}} entre dans le récit"
inflorenza.book.written-starting: "{{.Name}}"
inflorenza.book.written-quiet: "{{.Name}}"
inflorenza.book.written-power: "{{.Name}} gagne en puissance"
inflorenza.book.written-suffering: "{{.Name}} souffre"
inflorenza.book.rewritten: "{{.Name}} a changé"
inflorenza.book.struck: "{{.Name}} sacrifie"
inflorenza.book.restored: "{{.Name}} retrouve"
inflorenza.book.returns: "{{.Name}} n’a finalement pas disparu."
inflorenza.book.left.sacrificed: "{{.Name}} n’a plus rien à sacrifier, et disparaît."
inflorenza.book.left.staked: "{{.Name}} était l’enjeu, et succombe."
inflorenza.book.left.retired: "{{.Name}} quitte le récit."
inflorenza.book.left.fulfilled: "{{.Name}} accomplit son destin."
inflorenza.book.draws-on: "{{.Name}} s’appuie sur « {{.It}} »."
inflorenza.book.helped: "{{.Name}}, avec l’aide de {{.Allies}},"
inflorenza.book.by.sacrifice: par le sacrifice
inflorenza.book.by.power: par la puissance
inflorenza.book.by.suffering: dans la souffrance
inflorenza.book.prevails: "{{.Name}} l’emporte {{.How}} : « {{.It}} »"
inflorenza.book.prevails.bare: "{{.Name}} l’emporte {{.How}}."
inflorenza.book.defeats: "{{.Name}} triomphe de {{.Others}} {{.How}} : « {{.It}} »"
inflorenza.book.defeats.bare: "{{.Name}} triomphe de {{.Others}} {{.How}}."
inflorenza.book.fails: "{{.Name}} échoue : « {{.It}} »"
inflorenza.book.fails.bare: "{{.Name}} échoue."
inflorenza.book.fails-in: "L’objectif est « {{.Objective}} », mais {{.Name}} échoue : « {{.It}} »"
inflorenza.book.fails-in.bare: L’objectif est « {{.Objective}} », mais {{.Name}} échoue.
inflorenza.book.gives-up: "{{.Name}} abandonne, et en paie le prix : « {{.It}} »"
inflorenza.book.gives-up.bare: "{{.Name}} abandonne."
inflorenza.book.unopposed: "{{.Name}} l’emporte sans opposition : « {{.It}} »"
inflorenza.book.unopposed.bare: "{{.Name}} l’emporte sans opposition."
inflorenza.book.compromise: "{{.Names}} trouvent un compromis : « {{.It}} »"
inflorenza.book.compromise.bare: "{{.Names}} trouvent un compromis."
inflorenza.book.status-quo: "{{.Names}} luttent en vain, et rien n’est tranché."

forge.book.credit: Walk Through the Forge est un jeu de Dev Purkayastha. Ce récit appartient à celles et ceux qui l’ont joué ; Emberwood l’a consigné.
forge.book.whispers: Murmures de la guerre
forge.book.whisper.question: "{{.Name}} s’interroge sur ce qui vient."
forge.book.whisper.battle: "{{.Name}} apporte la nouvelle d’une bataille."
forge.book.whisper.value: "On parle d’une chose qui vaut qu’on se batte : {{.It}}."
forge.book.whisper.season: La saison change.
forge.book.scene: "{{.Name}} — {{.Place}}"
forge.book.present: "{{.It}} est là."
forge.book.enters: "{{.It}} arrive."
forge.book.memory: Le souvenir de {{.It}} est là.
forge.book.at-hand.goal: "{{.Name}} a un but en tête : « {{.It}} »."
forge.book.at-hand.issue: "Un tourment ronge {{.Name}} : « {{.It}} »."
forge.book.connected.goal: "{{.Name}} se donne un but : « {{.It}} »."
forge.book.connected.issue: "{{.Name}} connaît un nouveau tourment : « {{.It}} »."
forge.book.connected.protagonist: Un lien se noue entre {{.Name}} et {{.It}}.
forge.book.peril.crossfire: Les feux croisés menacent {{.Names}}.
forge.book.peril.retribution: Les représailles s’abattent sur {{.Names}}.
forge.book.peril.confrontation: Un ennemi se dresse devant {{.Names}}.
forge.book.ruled.war-true: La violence est mortelle.
forge.book.ruled.war-false: La violence ne tue personne.
forge.book.ruled.war-true-for: "{{.Name}} y laisse la vie."
forge.book.ruled.war-false-for: "{{.Name}} en réchappe."
forge.book.ruled.science-true: La tentative réussit.
forge.book.ruled.science-false: La tentative échoue.
forge.book.ruled.science-true-for: "{{.Name}} réussit."
forge.book.ruled.science-false-for: "{{.Name}} échoue."
forge.book.dies: "{{.Name}} meurt."
forge.book.lives: "{{.Name}} a finalement survécu."
forge.book.goal.none: "{{.Name}} perd du terrain : « {{.It}} »."
forge.book.goal.partial: "{{.Name}} progresse : « {{.It}} »."
forge.book.goal.success: "{{.Name}} atteint son but : « {{.It}} »."
forge.book.map: "{{.Date}} : le plan en fin de saison"
forge.book.endings: Ce que l’Histoire en a retenu
forge.book.legacy.forgotten.bare: L’Histoire oublie {{.Name}}.
forge.book.legacy.remembered: "L’Histoire retient ceci de {{.Name}} : « {{.It}} »"
forge.book.legacy.remembered.bare: L’Histoire se souvient de {{.Name}}.
forge.book.legacy.folktale.bare: Le nom de {{.Name}} se perd, mais son histoire devient un conte.
forge.book.others: Les autres
forge.book.others.forgotten: L’Histoire oublie {{.Names}}.
forge.book.others.remembered: L’Histoire se souvient de {{.Names}}.
forge.book.others.folktale: Les noms de {{.Names}} se perdent, mais leurs histoires deviennent des contes.
forge.book.sheet.goal: But
forge.book.sheet.issue: Tourment
forge.book.sheet.bond: Lien avec
