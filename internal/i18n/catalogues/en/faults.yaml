# Causes that go inside other messages, and so start in lower case. Key is a file's own word, in every language.
fault.at: "{{.Place}}: {{.What}}"
fault.map.land: land {{.Number}}
fault.map.water: water {{.Number}}
fault.map.island: island {{.Number}}
fault.map.line: line {{.Number}}
fault.map.scatter: scatter {{.Number}}
fault.map.stamp: stamp {{.Number}}
fault.map.place: place {{.Number}}
fault.map.spot: "{{.Key}} spot {{.Number}}"
fault.map.too-many-shapes: "{{.Count}} lands, waters, islands, lines and scatters; the most is {{.Most}}"
fault.map.too-many-marks: "{{.Count}} stamps and places; the most is {{.Most}}"
fault.map.along-or-over: needs either "along" or "over", and not both
fault.map.no-spot: needs "at", a spot other than [0, 0]
fault.map.off: "[{{.X}}, {{.Y}}] is off the map; x and y run from 0 to 1"
fault.map.spots: "{{.Key}} needs {{.Least}} to {{.Most}} spots and has {{.Count}}"
fault.map.scale: "{{.Key}} {{.Value}} is not between {{.Least}} and {{.Most}}"
fault.map.one-of: '{{.Key}} "{{.Value}}" is not one of {{.Values}}'

fault.import.not-shown: its game cannot be shown
fault.import.no-picture: picture {{.ID}} is missing
fault.import.mid-move: the game stops in the middle of a move
