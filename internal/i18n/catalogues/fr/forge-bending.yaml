# Model-written.
forge.absent.finish-later: Les protagonistes de {{.Name}} seront terminés plus tard.
forge.absent.finish-later.do: Reporter les protagonistes de {{.Name}}
forge.absent.draw: La carte est piochée pour {{.Name}}.
forge.absent.draw.do: Piocher pour {{.Name}}
forge.absent.skip-scene: On passe la scène de {{.Name}}.
forge.absent.skip-scene.do: Passer la scène de {{.Name}}
forge.absent.suggest-end: Au nom de {{.Name}}, il est proposé de conclure la scène.
forge.absent.suggest-end.do: Proposer de conclure la scène de {{.Name}}
forge.absent.agree: On considère que {{.Name}} accepte de conclure la scène.
forge.absent.agree.do: Accepter pour {{.Name}}
forge.absent.rule: Le dé est lancé sur la directive par défaut de {{.Name}}, sans viser personne. Personne n’en meurt.
forge.absent.rule.do: Jouer la directive par défaut de {{.Name}}
forge.absent.payout: Les gains de {{.Name}} sont validés tels que cochés, sans toucher aux buts.
forge.absent.payout.do: Valider les gains de {{.Name}}
forge.absent.whisper: On passe le murmure de {{.Name}}.
forge.absent.whisper.do: Passer le murmure de {{.Name}}
forge.absent.endings: Le destin des protagonistes de {{.Name}} est tiré au dé.
forge.absent.endings.do: Tirer les destins pour {{.Name}}

forge.order.agree: Toujours accepter de conclure une scène
forge.order.whisper: Passer mes murmures
forge.order.payout: Valider les gains cochés, sans toucher aux buts

forge.player.left: a quitté la table
forge.player.away: pas là
forge.sheet.held-for: fiche gardée pour {{.Name}}
forge.payout.alone: "{{.Name}} a obtenu {{.Count}}, mais n’a personne avec qui partager."
forge.payout.alone.you: Vous avez obtenu {{.Count}}, mais n’avez personne avec qui partager.
forge.story.role-passed: "{{.Name}} devient {{.Role}} à la place de {{.Other}}."
forge.story.protagonist-passed: "{{.Name}} joue désormais {{.It}} à la place de {{.Other}}."
forge.story.protagonist-returned: "{{.Other}} rend {{.It}} à {{.Name}}."
forge.story.blue-passed: "{{.Name}} reçoit {{.Coins}} de {{.Other}}."

forge.move.move-coins: Déplacer des pièces blanches ou rouges
forge.about.move-coins: Entre les bourses et la banque. Une bourse ne donne pas plus qu’elle ne contient.
forge.move.move-blue-coins: Déplacer des pièces bleues
forge.about.move-blue-coins: Entre les bourses et le plan. S’il n’en reste aucune près du plan, les épilogues commencent dès qu’aucune carte n’est en jeu.
forge.move.revive: Ramener à la vie
forge.about.revive: Le point rouge quitte le plan, et le prix de cette mort n’est plus dû. Les pièces qu’elle a déjà déplacées restent où elles sont.
forge.move.declare-dead: Déclarer la mort d’un protagoniste
forge.about.declare-dead: Elle laisse un point rouge. Son propriétaire échange toutes ses pièces rouges contre une bleue, à la fin de la scène ou, à défaut, aussitôt.
forge.move.mend-goal: Corriger l’avancée d’un but
forge.about.mend-goal: Indiquez où en est un protagoniste dans un de ses buts, même déjà atteint.
forge.move.give-role: Attribuer un rôle
forge.about.give-role: "On ne peut pas être les deux Maîtres à la fois : si l’un reçoit le rôle de l’autre, ils échangent."
forge.move.give-protagonist: Attribuer un protagoniste
forge.about.give-protagonist: La fiche change de mains pour de bon. Si sa scène est en cours, la personne qui la reçoit la mène.
forge.move.reseat: Changer l’ordre des places
forge.about.reseat: Mettez une place juste après une autre, dans le sens horaire. Les prochains Murmures suivront cet ordre.
forge.move.cancel-draw: Annuler la scène ou les Murmures
forge.about.cancel-draw: La carte est défaussée, sans autres gains. Dépenses, fiches, marques et morts demeurent, et le prix des morts reste dû.

field.colour: La couleur
field.coins: Le nombre de pièces
field.payer: La provenance
field.payee: La destination
field.deceased: Qui revient à la vie
field.progress: L’avancée
field.neighbour: La place qui précède

forge.colour.white: Blanches
forge.colour.red: Rouges
forge.pile.bank: la banque
forge.pile.map: le plan
forge.progress.none: aucune avancée

forge.corrected: "Correction de {{.Name}} : {{.It}}"
forge.corrected.coins: transfert de {{.Coins}}, de {{.From}} vers {{.To}}.
forge.corrected.no-coins: aucune pièce n’a pu passer de {{.From}} à {{.To}}.
forge.corrected.revived: "{{.It}} est en vie."
forge.corrected.dead: "{{.It}} a péri."
forge.corrected.goal: pour {{.It}}, le but « {{.Goal}} » est noté « {{.Progress}} ».
forge.corrected.role: "{{.To}} devient {{.Role}}."
forge.corrected.protagonist: "{{.It}} appartient à {{.To}}."
forge.corrected.seating: dans le sens horaire, l’ordre des places est {{.Names}}.
forge.corrected.scene: la scène est interrompue, sans autres gains. Ce qui s’y est passé reste acquis.
forge.corrected.whispers: les Murmures sont interrompus. Ce qui a été murmuré reste acquis.

forge.no.nobody-dead: Personne n’a péri.
forge.no.owner-away: "{{.Name}} n’est pas là, et personne d’autre ne peut renoncer à ce protagoniste."
forge.no.after-payout: Terminez d’abord le partage des gains.
forge.no.nothing-to-cancel: Il n’y a ni scène ni Murmures en cours.
forge.no.by-post: Par correspondance, une scène ne se conclut qu’avec l’accord de tout le monde, hors absences.
