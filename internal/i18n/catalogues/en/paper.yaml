# What a group prints to play on paper.
paper.front: To play on paper, print sheets and a page of rules.
paper.title: "{{.Game}} on paper"
paper.print: Print
paper.player: Player
paper.credit: A summary by Emberwood, which also settles what the rulebook leaves open. The game is its author’s.

inflorenza.paper.character: Character
inflorenza.paper.wants: I want
inflorenza.paper.bound: Bound to
inflorenza.paper.sheet: Strike a sentence so that it can still be read. With none standing he is eliminated, and with twelve he meets his destiny.
inflorenza.paper.themes: Roll a twelve-sided die for the theme, and again for an example. Or pick one, or go without. The table is by Thomas Munier.
inflorenza.aid.turn: Your turn
inflorenza.aid.turn.1: With no character, first write one sentence about what he wants, bound to a sentence on someone else’s sheet.
inflorenza.aid.turn.2: Tell your character, the place and everyone in it. In Carte Blanche the Confidant tells the world instead.
inflorenza.aid.turn.3: A fact about another player’s character needs that player’s consent, or a duel.
inflorenza.aid.turn.4: End with one new sentence, or with a conflict. Then play passes clockwise.
inflorenza.aid.conflict: A conflict
inflorenza.aid.conflict.1: Alone, state what you gain by winning and what a loss brings. Whoever opposes you leads a side, with an objective of her own.
inflorenza.aid.conflict.2: No objective eliminates a character without his player’s consent.
inflorenza.aid.conflict.3: Take a die for each sentence of yours that bears on it, or one free die if none does. Anyone may do so for a side, as its ally.
inflorenza.aid.conflict.4: A side holds at most 12 dice alone, 6 among two sides, 4 among three, 3 among four, 2 among five or six, and otherwise 1.
inflorenza.aid.conflict.5: Until the dice are rolled, a leader may give up.
inflorenza.aid.dice: The roll
inflorenza.aid.dice.1: One sacrifice kills the other dice of its side.
inflorenza.aid.dice.2: Two or more turn all the dice of their side into sacrifices.
inflorenza.aid.dice.3: Once the winner is known, each player keeps at most one power die and one suffering die, and all her sacrifices.
inflorenza.aid.winner: Who wins
inflorenza.aid.winner.1: Alone, you win with any sacrifice or power.
inflorenza.aid.winner.2: Between sides, the most sacrifices wins. If there are none, the most power. If there is none, the most suffering.
inflorenza.aid.winner.3: On a tie the leaders agree a compromise, or else nothing changes.
inflorenza.aid.winner.4: A missed objective is out of reach for one go round the table.
inflorenza.aid.spending: Spending the dice
inflorenza.aid.spending.1: You may offer your dice to others. An ally cannot refuse her leader’s. Sacrifices go round first.
inflorenza.aid.spending.2: Strike a sentence for each sacrifice. Whoever bears one keeps no other die.
inflorenza.aid.spending.3: Write a gain for a power die, and a wound for a suffering die. With both of your own, you may put the suffering back.
inflorenza.aid.leaving: Leaving the story
inflorenza.aid.leaving.1: A character is eliminated with no sentence standing, as an agreed stake, or by his player’s choice. With twelve he meets his destiny.
inflorenza.aid.leaving.2: Your next character starts with as many sentences as the last had standing, and at least one. After a destiny he starts with one.
inflorenza.aid.leaving.3: The session ends with a turn that the table has declared the last.

forge.paper.protagonist: Protagonist
forge.paper.card: Card
forge.paper.ending: Ending
forge.paper.guideline: Guideline
forge.aid.set-up: Setting up
forge.aid.set-up.1: Share out the roles of Facilitator, Master of War, Master of Science and Cartographer. Agree on the war, and draw its map.
forge.aid.set-up.2: Lay 3 blue coins by the map, and as many more as a die shows.
forge.aid.set-up.3: Deal three cards each. Make each a protagonist, with a name, a goal and an issue.
forge.aid.set-up.4: Shuffle those cards with two unseen ones. Set the rest aside.
forge.aid.draw: Drawing
forge.aid.draw.1: A protagonist’s card starts a scene, which its owner leads. Any other starts Whispers.
forge.aid.draw.2: When the deck runs out, shuffle the discards.
forge.aid.scene: A scene
forge.aid.scene.1: The Lead picks a place, and has present for free whatever she likes of the protagonist’s sheet. Then anyone acts at any time.
forge.aid.scene.2: Bringing in a protagonist, goal, issue or NPC costs 1 white, or nothing if it is tied to something there.
forge.aid.scene.3: Giving a protagonist of yours a goal, an issue or a relationship costs 1 white.
forge.aid.scene.4: Peril is crossfire, retribution or a confrontation. It is free for your own, and 1 red for anyone else’s.
forge.aid.scene.5: Mark a death with a red dot on the map, and a battle with a red X. The dead return only as memories.
forge.aid.masters: The Masters
forge.aid.masters.1: War rules on violence, and Science on all else, outright or by a die on a guideline. Without one, only a 6 kills, and an attempt works on 4 or more.
forge.aid.masters.2: Call a ruling unjust and take 1 white, or fair and its Master does.
forge.aid.payout: When all agree to end it
forge.aid.payout.1: A goal that was pursued goes a step on, to partial progress and then to success. A mistake loses the progress.
forge.aid.payout.2: The Lead rolls a die, and shares that many white among the others.
forge.aid.payout.3: She takes 1 white each for a goal pursued and an issue met, and 1 red each for peril of her own making and of another’s.
forge.aid.payout.4: For each of your protagonists who died, lose all your red and take 1 blue from the map.
forge.aid.whispers: Whispers of War
forge.aid.whispers.1: From the Facilitator on, each does one thing, inspired by the card.
forge.aid.whispers.2: Ask what is coming, for free. Mark something of value, for 1 white. Mark a battle, for 1 white, and take 1 red. Turn the season, for 1 blue.
forge.aid.endings: When the map has no blue coin left
forge.aid.endings.1: Roll a die for each protagonist. No higher than the goals not reached, and history forgets.
forge.aid.endings.2: Otherwise, no higher than the goals reached, and it remembers the last. Any other roll leaves a nameless folktale.
