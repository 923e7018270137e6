# Inflorenza when someone is away, the table plays by post, or a mistake is put right.
inflorenza.absent.skip-turn: "{{.Name}}’s turn is skipped."
inflorenza.absent.skip-turn.do: Skip {{.Name}}’s turn
inflorenza.absent.close-turn: The turn closes without {{.Name}}’s last words.
inflorenza.absent.close-turn.do: Close the turn without {{.Name}}
inflorenza.absent.give-up: The conflict does not wait for {{.Name}}.
inflorenza.absent.give-up.do: Give up the conflict for {{.Name}}
inflorenza.absent.neutral: "{{.Name}} is counted as neutral."
inflorenza.absent.neutral.do: Count {{.Name}} as neutral
inflorenza.absent.go-on: The dice wait no longer for {{.Name}}.
inflorenza.absent.go-on.do: Roll without {{.Name}}
inflorenza.absent.status-quo: No compromise is made without {{.Name}}.
inflorenza.absent.status-quo.do: Call a status quo for {{.Name}}
inflorenza.absent.refuse-dice: The dice on offer are refused for {{.Name}}.
inflorenza.absent.refuse-dice.do: Refuse the dice for {{.Name}}
inflorenza.absent.refuse-stake: "{{.Name}}’s character is not staked without consent."
inflorenza.absent.refuse-stake.do: Refuse the stake for {{.Name}}
inflorenza.absent.refuse-request: What was asked of {{.Name}} counts as refused.
inflorenza.absent.refuse-request.do: Say no for {{.Name}}
inflorenza.absent.keep-words: Nothing is rewritten without {{.Name}}.
inflorenza.absent.keep-words.do: Let {{.Name}}’s words stand
inflorenza.absent.create-later: "{{.Name}}’s character will be created later."
inflorenza.absent.create-later.do: Let {{.Name}} create a character later
inflorenza.absent.potential: "{{.Name}}’s blank lines are left for the next session."
inflorenza.absent.potential.do: Count {{.Name}}’s blanks as potential dice
inflorenza.absent.pile: Nothing is written for {{.Name}}.
inflorenza.absent.pile.do: Put {{.Name}}’s dice back on the pile
inflorenza.absent.strike: "{{.Name}}’s sacrifices fall on the newest sentences, and spare the last one standing."
inflorenza.absent.strike.do: Strike {{.Name}}’s newest sentences
inflorenza.absent.no-threat: "Without {{.Name}} there is no counter-objective: a loss only misses the objective."
inflorenza.absent.no-threat.do: Go on without {{.Name}}’s counter-objective

inflorenza.sheet.away: away
inflorenza.sheet.left: has left

inflorenza.order.neutral: Neutral unless I am named
inflorenza.order.refuse-stakes: Refuse every stake on my character
inflorenza.order.refuse-dice: Refuse every die that I am offered

inflorenza.move.stay-neutral: Stay neutral
inflorenza.story.neutral: "{{.Name}} stays neutral."
inflorenza.undecided: The dice wait for {{.Names}} to take a die or stay neutral.
inflorenza.wait.side: "{{.Names}} to take a side or stay neutral"
inflorenza.wait.side.you: Take a die for a side, or stay neutral.
inflorenza.wait.side-named: "{{.Names}} to take a side or leave it to the others"
inflorenza.wait.side-named.you: Your character is at stake. Take a die for a side, or stay neutral.
inflorenza.wait.dare: "{{.Names}} to risk a life or give up"
inflorenza.wait.dare.you: Take your dice and roll with your character at stake, or give up.

inflorenza.move.restore-sentence: Restore a struck sentence
inflorenza.about.restore-sentence: A sentence that was struck by mistake counts again, even one that has been blackened.
inflorenza.move.cross-out: Strike a sentence without a die
inflorenza.about.cross-out: The sentence is struck as by a sacrifice, and a character who loses his last one falls.
inflorenza.move.bring-back: Bring back a character
inflorenza.about.bring-back: A character who has no successor yet returns with his sheet, and with one sentence restored if none was left.
inflorenza.move.move-player: Change the turn order
inflorenza.about.move-player: A player moves to another place for good, and any swapped turns go back to their owners.
inflorenza.move.give-turn: Change whose turn it is
inflorenza.about.give-turn: This turn becomes another player’s, and play goes on round the table from there.
inflorenza.move.change-confidant: Change the Confidant
inflorenza.about.change-confidant: The role passes at once, and in Carte Blanche the last Confidant takes turns in place of the new one.
inflorenza.move.cancel-conflict: Cancel the conflict
inflorenza.about.cancel-conflict: Its objectives, stakes and unspent dice are dropped and the turn goes on, but whatever it has written, struck or eliminated stays so.
inflorenza.sentence-of: "{{.Character}}: {{.Sentence}}"
field.fallen: The character who fell
field.turn-place: The place in the turn order, from 1

inflorenza.story.crossed-out: As a correction, {{.Name}} strikes a sentence of {{.Other}}’s
inflorenza.story.uncrossed: As a correction, {{.Name}} restores a sentence of {{.Other}}’s
inflorenza.story.brought-back: As a correction, {{.Name}} brings back {{.Character}}.
inflorenza.story.moved: As a correction, {{.Name}} moves {{.Other}} to place {{.Place}} in the turn order.
inflorenza.story.turn-given: As a correction, {{.Name}} gives this turn to {{.Other}}.
inflorenza.story.confidant-changed: As a correction, {{.Name}} makes {{.Other}} the Confidant.
inflorenza.story.cancelled: As a correction, {{.Name}} cancels the conflict. The turn goes on.
inflorenza.story.cancelled-late: As a correction, {{.Name}} cancels the rest of the conflict. The sheets stay as they are, and the turn goes on.
inflorenza.history.crossed-out: Struck by a correction.
inflorenza.history.uncrossed: Restored by a correction.

inflorenza.no.by-post: By post the dice wait until {{.Names}} can take a die or stay neutral.
inflorenza.no.has-the-turn: This turn is {{.Name}}’s. Wait until it has passed.
inflorenza.no.in-the-conflict: "{{.Name}} has a part in the conflict. Wait until it is over."
inflorenza.no.conflict-first: Finish or cancel the conflict first.
inflorenza.no.not-while-away: "{{.Name}} is away, and that would take the character out of play."
inflorenza.no.sacrifices-pending: "{{.Name}} has sacrifice dice to settle first."
inflorenza.no.fulfilled: "{{.Character}} has twelve sentences, so only a rewind undoes that destiny."
inflorenza.no.came-back: "{{.Character}} has come back on another sheet."
inflorenza.no.one-order: With so few players there is no other order.
