# Model-written.
fault.at: "{{.Place}} : {{.What}}"
fault.map.land: terre {{.Number}}
fault.map.water: étendue d’eau {{.Number}}
fault.map.island: île {{.Number}}
fault.map.line: tracé {{.Number}}
fault.map.scatter: semis {{.Number}}
fault.map.stamp: tampon {{.Number}}
fault.map.place: lieu {{.Number}}
fault.map.spot: point {{.Number}} de « {{.Key}} »
fault.map.too-many-shapes: "{{.Count}} terres, étendues d’eau, îles, tracés et semis ; le maximum est de {{.Most}}"
fault.map.too-many-marks: "{{.Count}} tampons et lieux ; le maximum est de {{.Most}}"
fault.map.along-or-over: il faut soit « along », soit « over », mais pas les deux
fault.map.no-spot: il faut « at », un point autre que [0, 0]
fault.map.off: "[{{.X}}, {{.Y}}] est hors du plan ; x et y vont de 0 à 1"
fault.map.spots: « {{.Key}} » demande entre {{.Least}} et {{.Most}} points, et en compte {{.Count}}
fault.map.scale: « {{.Key}} » vaut {{.Value}}, et doit être entre {{.Least}} et {{.Most}}
fault.map.one-of: « {{.Key}} » ne peut pas valoir « {{.Value}} » ; choisissez parmi {{.Values}}

fault.import.not-shown: sa partie ne peut pas être affichée
fault.import.no-picture: il manque l’image {{.ID}}
fault.import.mid-move: la partie s’arrête au milieu d’une action
