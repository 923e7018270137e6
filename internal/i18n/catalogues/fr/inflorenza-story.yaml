# Model-written.
inflorenza.story.confidant: "{{.Name}} prend le rôle de Confident."
inflorenza.story.session: Séance {{.Session}}
inflorenza.story.session-ended: Ici s’achève la séance {{.Session}}
inflorenza.story.last-turn: La table décide que l’instance {{.Number}} sera la dernière.
inflorenza.story.play-on: La partie continue.
inflorenza.story.turn: Instance {{.Number}} · {{.Name}}
inflorenza.story.turn-of: Instance {{.Number}} · {{.Character}} ({{.Name}})
inflorenza.story.swap-yes: "{{.Other}} et {{.Name}} échangent leurs instances."
inflorenza.story.swap-no: "{{.Name}} refuse d’échanger son instance avec {{.Other}}."
inflorenza.story.consent-yes: "{{.Name}} accepte ce que propose {{.Other}} :"
inflorenza.story.consent-no: "{{.Name}} refuse ce que propose {{.Other}} :"

inflorenza.story.enters: "{{.Name}} fait entrer {{.Character}} dans le récit."
inflorenza.story.returns: "{{.Name}} fait revenir {{.Character}} dans le récit."
inflorenza.story.named: Le personnage de {{.Name}} s’appelle {{.Character}}.
inflorenza.story.potential:
  one: "{{.Name}} prend un dé potentiel au lieu d’une phrase."
  other: "{{.Name}} prend {{.Count}} dés potentiels au lieu d’autant de phrases."
inflorenza.story.written-creation: "{{.Name}} crée un personnage"
inflorenza.story.written-starting: "{{.Name}} écrit"
inflorenza.story.written-quiet: "{{.Name}} écrit"
inflorenza.story.written-power: "{{.Name}} écrit une phrase de puissance"
inflorenza.story.written-suffering: "{{.Name}} écrit une phrase de souffrance"
inflorenza.story.rewritten: "{{.Name}} réécrit une phrase"
inflorenza.story.rewritten-by: "{{.Other}} réécrit une phrase de {{.Name}}"
inflorenza.story.struck: "{{.Name}} sacrifie"
inflorenza.story.restored: "{{.Name}} retrouve"

inflorenza.story.simple: "{{.Name}} s’engage dans un conflit simple."
inflorenza.story.opposes: "{{.Name}} s’oppose à {{.Other}}."
inflorenza.story.challenges: "{{.Name}} défie {{.Other}}."
inflorenza.story.objective: Objectif de {{.Name}}
inflorenza.story.stake: "{{.Name}} fait monter l’enjeu. {{.Stake}}"
inflorenza.story.stake-yes: "{{.Name}} accepte l’enjeu."
inflorenza.story.stake-in-return: "{{.Name}} accepte, si {{.Other}} en risque autant."
inflorenza.story.stake-no: "{{.Name}} refuse l’enjeu."
inflorenza.story.takes: "{{.Name}} prend un dé :"
inflorenza.story.takes-for: "{{.Name}} prend un dé pour {{.Other}} :"
inflorenza.story.takes-free: "{{.Name}} prend un dé gratuit."
inflorenza.story.takes-free-for: "{{.Name}} prend un dé gratuit pour {{.Other}}."
inflorenza.story.takes-turns: "{{.Name}} entre dans l’ordre de jeu."
inflorenza.story.takes-no-turns: "{{.Name}} sort de l’ordre de jeu."
inflorenza.story.returned:
  one: "{{.Name}} repose un dé."
  other: "{{.Name}} repose {{.Count}} dés."
inflorenza.story.capped:
  one: "La limite passe à {{.Cap}} par camp : le dernier dé pris est reposé."
  other: "La limite passe à {{.Cap}} par camp : les {{.Count}} derniers dés pris sont reposés."
inflorenza.story.overruled: "{{.Name}} lance les dés sans attendre {{.Others}}."

inflorenza.story.forfeits: "{{.Name}} abandonne."
inflorenza.story.conceded: Faute d’adversaire, {{.Name}} atteint son objectif
inflorenza.story.compromise: Un compromis
inflorenza.story.status-quo: "{{.Name}} déclare le statu quo : aucun objectif n’est atteint."
inflorenza.story.given: "{{.Other}} accepte un dé de {{.Kind}} de la part de {{.Name}}."
inflorenza.story.forced: "{{.Name}} donne un dé de {{.Kind}} à {{.Other}}, qui ne peut refuser : alliance oblige."
inflorenza.story.refused: "{{.Other}} refuse le dé de {{.Kind}} de {{.Name}}."
inflorenza.story.piled:
  one: Le dé de {{.Kind}} de {{.Name}} est défaussé.
  other: "{{.Count}} dés de {{.Kind}} de {{.Name}} sont défaussés."
inflorenza.story.mode: On joue désormais en {{.Mode}}.
inflorenza.story.called: "{{.Name}} impose un conflit à {{.Other}}."
inflorenza.story.proposes: "{{.Name}} propose une phrase à {{.Other}} :"
inflorenza.story.sent-back: "{{.Name}} demande à {{.Other}} de réécrire une phrase."
inflorenza.story.stands: La phrase de {{.Name}} reste telle quelle.
inflorenza.story.threat: En cas de défaite
inflorenza.story.threat-forfeit: "Prix de l’abandon :"
inflorenza.story.forbidden: "{{.Name}} demande un autre objectif à {{.Other}}."
inflorenza.story.comfort: "{{.Name}} modifie l’accord sur le contenu. {{.Comfort}}"
