# The web of characters.
web: The web of characters
web.form: Show the web as
web.drawing: Drawing
web.list: List
web.legend: What the drawing’s signs mean
web.hint: Tap a bond or a character to read.
web.nobody: There are no characters yet.
web.alone: Bound to nobody.
web.fallen: Fallen
web.person: "{{.Name}} ({{.Fate}})"
web.with: "With {{.Name}}"
web.bond: "{{.Pair}}: {{.Kind}}"
web.reading: What binds them
web.clear: Show the whole web
web.left-out:
  one: The drawing leaves out the first to fall. The list has everyone.
  other: The drawing leaves out the first {{.Count}} to fall. The list has everyone.
inflorenza.web.bound: Bound
inflorenza.web.struck: Struck
inflorenza.web.blackened: A blackened sentence
inflorenza.web.unbound: No bonds yet. A new character’s first sentence is bound to a sentence of someone else’s.
inflorenza.web.sacrificed: eliminated
inflorenza.web.staked: lost as the stake
inflorenza.web.retired: left the story
inflorenza.web.fulfilled: fulfilled a destiny
forge.web.relationship: Relationship
forge.web.goal: Shared goal
forge.web.issue: Shared issue
forge.web.dead: dead
forge.web.unbound: No bonds yet. In a scene, a white coin buys a relationship, or a share in a goal or an issue.
