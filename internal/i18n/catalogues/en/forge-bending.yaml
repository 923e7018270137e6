# The Forge when players are absent or leave, and its corrections.
forge.absent.finish-later: "{{.Name}}’s protagonists will be finished later."
forge.absent.finish-later.do: Leave {{.Name}}’s protagonists for later
forge.absent.draw: The card is drawn for {{.Name}}.
forge.absent.draw.do: Draw for {{.Name}}
forge.absent.skip-scene: "{{.Name}}’s scene is skipped."
forge.absent.skip-scene.do: Skip {{.Name}}’s scene
forge.absent.suggest-end: On {{.Name}}’s behalf, it is suggested that the scene is over.
forge.absent.suggest-end.do: Suggest ending {{.Name}}’s scene
forge.absent.agree: "{{.Name}} is taken to agree that the scene is over."
forge.absent.agree.do: Agree for {{.Name}}
forge.absent.rule: "{{.Name}}’s default guideline is rolled, about nobody. It kills no one."
forge.absent.rule.do: Roll {{.Name}}’s default guideline
forge.absent.payout: "{{.Name}}’s payout is taken as ticked, with no goal moved."
forge.absent.payout.do: Confirm {{.Name}}’s payout
forge.absent.whisper: "{{.Name}}’s whisper is passed."
forge.absent.whisper.do: Pass {{.Name}}’s whisper
forge.absent.endings: "{{.Name}}’s endings are rolled."
forge.absent.endings.do: Roll {{.Name}}’s endings

forge.order.agree: Agree whenever a scene’s end is suggested
forge.order.whisper: Pass my whispers
forge.order.payout: Take the payout as ticked, and move no goal

forge.player.left: has left
forge.player.away: away
forge.sheet.held-for: kept for {{.Name}}
forge.payout.alone: "{{.Name}} rolled {{.Count}}, and has nobody to share with."
forge.payout.alone.you: You rolled {{.Count}}, and have nobody to share with.
forge.story.role-passed: "{{.Name}} is now the {{.Role}}, in place of {{.Other}}."
forge.story.protagonist-passed: "{{.Name}} takes over {{.It}} from {{.Other}}."
forge.story.protagonist-returned: "{{.Name}} takes {{.It}} back from {{.Other}}."
forge.story.blue-passed: "{{.Name}} takes over {{.Coins}} from {{.Other}}."

forge.move.move-coins: Move white or red coins
forge.about.move-coins: Between purses and the bank. A purse gives no more than it holds.
forge.move.move-blue-coins: Move blue coins
forge.about.move-blue-coins: Between purses and the map. If the map is left with none, the endings begin once no card is face up.
forge.move.revive: Revive someone
forge.about.revive: The red dot leaves the map, and so does any mourning still due. Coins that the death has moved already stay where they are.
forge.move.declare-dead: Declare a protagonist dead
forge.about.declare-dead: It leaves a red dot, and the owner trades all red coins for a blue one, at the scene’s end or else at once.
forge.move.mend-goal: Mend a goal’s progress
forge.about.mend-goal: Set where one protagonist stands with a goal, even one that was achieved.
forge.move.give-role: Give a role to someone
forge.about.give-role: Nobody is both Masters, so if one is given the other’s role, the two trade.
forge.move.give-protagonist: Give a protagonist to someone
forge.about.give-protagonist: The sheet changes hands for good. If its scene is under way, the new owner leads it.
forge.move.reseat: Change the seating
forge.about.reseat: Move one seat to just after another, clockwise. It sets the order of the next Whispers.
forge.move.cancel-draw: Cancel the scene or Whispers
forge.about.cancel-draw: The card is discarded with no further payout. Coins spent, sheets, marks and deaths stay, and the dead are mourned.

field.colour: The colour
field.coins: How many coins
field.payer: Taken from
field.payee: Given to
field.deceased: Who lives after all
field.progress: The progress
field.neighbour: Sits just after

forge.colour.white: White
forge.colour.red: Red
forge.pile.bank: the bank
forge.pile.map: the map
forge.progress.none: no progress

forge.corrected: "A correction by {{.Name}}: {{.It}}"
forge.corrected.coins: "{{.Coins}} from {{.From}} to {{.To}}."
forge.corrected.no-coins: no coin could be moved from {{.From}} to {{.To}}.
forge.corrected.revived: "{{.It}} is alive."
forge.corrected.dead: "{{.It}} is dead."
forge.corrected.goal: "{{.It}}’s goal “{{.Goal}}” is marked “{{.Progress}}”."
forge.corrected.role: "{{.To}} is the {{.Role}}."
forge.corrected.protagonist: "{{.It}} belongs to {{.To}}."
forge.corrected.seating: clockwise, the seating is {{.Names}}.
forge.corrected.scene: the scene is broken off with no further payout. What happened in it stands.
forge.corrected.whispers: the Whispers are broken off. What was whispered stands.

forge.no.nobody-dead: Nobody has died.
forge.no.owner-away: "{{.Name}} is away, and nobody else can give up that protagonist."
forge.no.after-payout: First finish the payout.
forge.no.nothing-to-cancel: No scene or Whispers is under way.
forge.no.by-post: By post a scene ends only once everyone who is not away agrees.
