package forge

// The facts that hold a roll or a draw.

// ByChance implements game.Chancy.
func (RolesDealt) ByChance() bool { return true }

// ByChance implements game.Chancy.
func (Begun) ByChance() bool { return true }

// ByChance implements game.Chancy.
func (CardsDealt) ByChance() bool { return true }

// ByChance implements game.Chancy.
func (CardDrawn) ByChance() bool { return true }

// ByChance implements game.Chancy. A Master may also rule without a roll.
func (f Ruled) ByChance() bool { return f.Face != 0 }

// ByChance implements game.Chancy.
func (SceneEnded) ByChance() bool { return true }

// ByChance implements game.Chancy.
func (EndingRolled) ByChance() bool { return true }
