package picture

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/emberwood/emberwood/internal/game"
)

// CardSide is the longest side that is kept of a card's image.
const CardSide = 600

// ForCard is Prepare at a card's size. The id is made from the pixels, so a table keeps each image once.
func ForCard(data []byte) (game.Picture, error) {
	prepared, err := prepare(data, CardSide)
	sum := sha256.Sum256(prepared)
	return game.Picture{ID: game.ID("image-" + hex.EncodeToString(sum[:12])), JPEG: prepared}, err
}
