# Model-written.
inflorenza.absent.skip-turn: L’instance de {{.Name}} est sautée.
inflorenza.absent.skip-turn.do: Sauter l’instance de {{.Name}}
inflorenza.absent.close-turn: L’instance se clôt sans le mot de la fin de {{.Name}}.
inflorenza.absent.close-turn.do: Clore l’instance sans {{.Name}}
inflorenza.absent.give-up: Le conflit n’attend pas {{.Name}}.
inflorenza.absent.give-up.do: Abandonner le conflit pour {{.Name}}
inflorenza.absent.neutral: "{{.Name}} compte comme neutre."
inflorenza.absent.neutral.do: Compter {{.Name}} comme neutre
inflorenza.absent.go-on: Les dés n’attendent plus {{.Name}}.
inflorenza.absent.go-on.do: Lancer sans {{.Name}}
inflorenza.absent.status-quo: Aucun compromis ne se conclut sans {{.Name}}.
inflorenza.absent.status-quo.do: Déclarer le statu quo pour {{.Name}}
inflorenza.absent.refuse-dice: Les dés proposés sont refusés au nom de {{.Name}}.
inflorenza.absent.refuse-dice.do: Refuser les dés pour {{.Name}}
inflorenza.absent.refuse-stake: Le personnage de {{.Name}} n’est pas mis en jeu sans son accord.
inflorenza.absent.refuse-stake.do: Refuser l’enjeu pour {{.Name}}
inflorenza.absent.refuse-request: La demande faite à {{.Name}} est tenue pour refusée.
inflorenza.absent.refuse-request.do: Dire non pour {{.Name}}
inflorenza.absent.keep-words: Rien n’est réécrit sans {{.Name}}.
inflorenza.absent.keep-words.do: Garder les mots de {{.Name}}
inflorenza.absent.create-later: Le personnage de {{.Name}} sera créé plus tard.
inflorenza.absent.create-later.do: Reporter la création de {{.Name}}
inflorenza.absent.potential: Les lignes vides de {{.Name}} attendront la prochaine séance.
inflorenza.absent.potential.do: Donner des dés potentiels à {{.Name}}
inflorenza.absent.pile: Rien n’est écrit pour {{.Name}}.
inflorenza.absent.pile.do: Défausser les dés de {{.Name}}
inflorenza.absent.strike: Les sacrifices de {{.Name}} frappent ses phrases les plus récentes, mais lui en laissent au moins une.
inflorenza.absent.strike.do: Rayer les phrases récentes de {{.Name}}
inflorenza.absent.no-threat: "Sans {{.Name}}, pas de contre-objectif : perdre, c’est seulement manquer l’objectif."
inflorenza.absent.no-threat.do: Se passer du contre-objectif de {{.Name}}

inflorenza.sheet.away: pas là
inflorenza.sheet.left: a quitté la table

inflorenza.order.neutral: Rester neutre, sauf si l’on me met en cause
inflorenza.order.refuse-stakes: Refuser toute mise en jeu de mon personnage
inflorenza.order.refuse-dice: Refuser tous les dés qu’on me propose

inflorenza.move.stay-neutral: Rester neutre
inflorenza.story.neutral: "{{.Name}} reste neutre."
inflorenza.undecided: "Les dés attendent le choix de {{.Names}} : prendre un dé ou rester neutre."
inflorenza.wait.side:
  one: que {{.Names}} choisisse un camp ou reste neutre
  other: que {{.Names}} choisissent un camp ou restent neutres
inflorenza.wait.side.you: Prenez un dé pour un camp, ou restez neutre.
inflorenza.wait.side-named:
  one: que {{.Names}} choisisse un camp ou s’en remette aux autres
  other: que {{.Names}} choisissent un camp ou s’en remettent aux autres
inflorenza.wait.side-named.you: Votre personnage est en jeu. Prenez un dé pour un camp, ou restez neutre.
inflorenza.wait.dare:
  one: que {{.Names}} risque une vie ou abandonne
  other: que {{.Names}} risquent une vie ou abandonnent
inflorenza.wait.dare.you: Prenez vos dés et lancez-les au péril de votre personnage, ou abandonnez.

inflorenza.move.restore-sentence: Rétablir une phrase rayée
inflorenza.about.restore-sentence: Une phrase rayée par erreur compte de nouveau, même si elle a été noircie.
inflorenza.move.cross-out: Rayer une phrase sans dé
inflorenza.about.cross-out: La phrase est rayée comme par un sacrifice. Si c’était sa dernière, le personnage tombe.
inflorenza.move.bring-back: Ramener un personnage
inflorenza.about.bring-back: Un personnage encore sans successeur revient avec sa feuille. S’il n’avait plus de phrase, il en retrouve une.
inflorenza.move.move-player: Changer l’ordre de jeu
inflorenza.about.move-player: Quelqu’un change de rang pour de bon, et les échanges d’instances sont annulés.
inflorenza.move.give-turn: Réattribuer l’instance
inflorenza.about.give-turn: Cette instance passe à quelqu’un d’autre, et le tour de table reprend de là.
inflorenza.move.change-confidant: Changer de Confident
inflorenza.about.change-confidant: Le rôle change aussitôt de mains. En Carte Blanche, l’ancien Confident reprend les instances du nouveau.
inflorenza.move.cancel-conflict: Annuler le conflit
inflorenza.about.cancel-conflict: Ses objectifs, ses enjeux et ses dés non dépensés disparaissent, et l’instance continue. Ce qu’il a écrit, rayé ou éliminé le reste.
inflorenza.sentence-of: "{{.Character}} : {{.Sentence}}"
field.fallen: Le personnage disparu
field.turn-place: Le rang dans l’ordre de jeu, à partir de 1

inflorenza.story.crossed-out: "Correction : {{.Name}} raye une phrase de {{.Other}}"
inflorenza.story.uncrossed: "Correction : {{.Name}} rétablit une phrase de {{.Other}}"
inflorenza.story.brought-back: "Correction : {{.Name}} ramène {{.Character}}."
inflorenza.story.moved: "Correction : {{.Name}} met {{.Other}} au rang {{.Place}} dans l’ordre de jeu."
inflorenza.story.turn-given: "Correction : {{.Name}} donne cette instance à {{.Other}}."
inflorenza.story.confidant-changed: "Correction : {{.Name}} donne le rôle de Confident à {{.Other}}."
inflorenza.story.cancelled: "Correction : {{.Name}} annule le conflit. L’instance continue."
inflorenza.story.cancelled-late: "Correction : {{.Name}} annule la fin du conflit. Les feuilles restent en l’état, et l’instance continue."
inflorenza.history.crossed-out: Rayée par une correction.
inflorenza.history.uncrossed: Rétablie par une correction.

inflorenza.no.by-post: "Par correspondance, les dés attendent le choix de {{.Names}} : prendre un dé ou rester neutre."
inflorenza.no.has-the-turn: C’est l’instance de {{.Name}}. Attendez qu’elle soit finie.
inflorenza.no.in-the-conflict: "{{.Name}} prend part au conflit. Attendez qu’il soit fini."
inflorenza.no.conflict-first: Terminez ou annulez d’abord le conflit.
inflorenza.no.not-while-away: "{{.Name}} n’est pas là, et son personnage quitterait le jeu."
inflorenza.no.sacrifices-pending: "{{.Name}} a d’abord des dés de sacrifice à dépenser."
inflorenza.no.fulfilled: "{{.Character}} a douze phrases : seul un retour en arrière peut défaire ce destin."
inflorenza.no.came-back: "{{.Character}} a fait son retour sur une autre feuille."
inflorenza.no.one-order: À si peu de joueurs, il n’y a pas d’autre ordre possible.
