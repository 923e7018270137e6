package inflorenza_test

import (
	"testing"

	"github.com/emberwood/emberwood/internal/game/gametest"
	"github.com/emberwood/emberwood/internal/games/inflorenza"
)

func TestRandomPlay(t *testing.T) {
	gametest.Properties{Game: inflorenza.Game{}, Players: []int{2, 3, 4, 7, 12}, Seeds: 4, Moves: 400}.Check(t)
}
