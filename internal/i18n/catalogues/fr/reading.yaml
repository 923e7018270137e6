# Model-written.
reading.kind.deck: un paquet d’oracle
reading.kind.playset: un cadre de jeu
reading.kind.theatre: un théâtre
reading.kind.themes: une table des thèmes

reading.at: "{{.Place}} : {{.What}}"
reading.line: ligne {{.Line}}
reading.row: ligne {{.Row}}
reading.cell: cellule {{.Cell}}
reading.entry.card: carte {{.Number}}
reading.entry.location: lieu {{.Number}}
reading.entry.resource: ressource {{.Number}}
reading.entry.side: camp {{.Number}}
reading.entry.character: personnage {{.Number}}
reading.entry.unaligned: personnage sans camp {{.Number}}
reading.entry.principle: principe {{.Number}}
reading.entry.extra: figurant {{.Number}}
reading.entry.theme: thème {{.Number}}
reading.entry.example: exemple {{.Number}}
reading.list.card: cartes
reading.list.location: lieux
reading.list.resource: ressources
reading.list.side: camps
reading.list.character: personnages
reading.list.unaligned: personnages sans camp
reading.list.principle: principes
reading.list.extra: figurants
reading.list.theme: thèmes
reading.list.example: exemples
reading.field.title: le titre
reading.field.credit: la ligne de crédits
reading.field.pitch: l’accroche
reading.field.name: le nom
reading.field.imagery: la signification
reading.field.face: la face
reading.field.description: la description
reading.field.about: la présentation
reading.field.text: le texte
reading.field.place: le lieu
reading.field.situation: la situation

reading.empty: le fichier est vide
reading.unknown-format: ce n’est ni du YAML, du JSON, du CSV ou du TSV, ni un classeur .xlsx, ni une simple liste
reading.old-workbook: ce classeur est à l’ancien format .xls, ou protégé ; enregistrez-le en .xlsx ou en CSV, sans mot de passe
reading.bad-workbook: ce n’est pas un classeur .xlsx, ou il est endommagé ; enregistrez-le de nouveau en .xlsx ou en CSV
reading.other-document: c’est un document d’un autre type, comme .ods, .docx ou .epub ; enregistrez-le en .xlsx, en CSV ou en texte brut
reading.bad-zip: ce zip est endommagé, ou protégé par un mot de passe ; décompressez-le et utilisez le fichier qu’il contient, ou téléchargez-le de nouveau
reading.zip-of-none: ce zip ne contient aucun fichier YAML, JSON, CSV, TSV, .xlsx ou .txt ; s’il contient des images de cartes, décompressez-le et ajoutez-les une fois le paquet lu
reading.zip-of-many: ce zip contient {{.Count}} fichiers lisibles ; décompressez-le et choisissez-en un
reading.saved-table: c’est une table entière ; ouvrez-la avec « Charger une table » sur la page d’accueil, ou avec « emberwood import »
reading.bad-yaml: le YAML contient une erreur par ici ({{.Cause}}) ; vérifiez l’indentation, et mettez entre guillemets droits tout texte qui contient un deux-points
reading.bad-json: le JSON contient une erreur ici ({{.Cause}})
reading.cut-short: le fichier s’arrête net ; il est tronqué, ou il manque un crochet, une accolade ou un guillemet fermant
reading.tab: indentez avec des espaces, pas des tabulations
reading.unknown-alias: cet alias n’a pas d’ancre ; mettez entre guillemets droits tout texte qui commence par *
reading.second-document: un second document commence ici ; un fichier n’en contient qu’un
reading.open-quote: une cellule ouvre un guillemet sans le refermer ; fermez-le, et doublez tout guillemet à l’intérieur
reading.no-entries: aucune carte ni aucun thème n’a été trouvé
reading.no-names: ni cette entrée ni aucune autre n’a de nom
reading.not-a-setting: "{{.Kind}} s’écrit en YAML ou en JSON, sous forme de clés et de valeurs"
reading.other-kind: c’est {{.Is}}, pas {{.Wanted}}
reading.expected-keys: "il faut des lignes « clé : valeur », et non « {{.Text}} »"
reading.expected-whole: il faut un nombre entier, et non « {{.Text}} »
reading.expected-number: il faut un nombre comme 1.5, et non « {{.Text}} »
reading.expected-spot: un point s’écrit avec deux nombres, comme [0.25, 0.8]

reading.too-large: le fichier dépasse {{.Most}} Mo
reading.too-large-unzipped: une fois décompressé, le classeur dépasse {{.Most}} Mo
reading.too-large-in-zip: une fois décompressé, « {{.Name}} » dépasse {{.Most}} Mo
reading.too-much-text: une fois développé, le texte dépasse {{.Most}} Mo
reading.too-many-values: le fichier compte plus de {{.Most}} valeurs ou cellules
reading.too-many-columns: les entrées comptent plus de {{.Most}} colonnes ou clés
reading.too-many-aliases: il y a plus de {{.Most}} alias, en comptant ceux qui sont imbriqués
reading.too-many-entries: il y a {{.Count}} entrées ; le maximum est de {{.Cards}} cartes ou {{.Themes}} thèmes
reading.too-deep: des listes ou des clés sont imbriquées sur plus de {{.Most}} niveaux

reading.missing: il manque {{.Field}}
reading.too-long: "{{.Field}} compte {{.Count}} caractères ; le maximum est de {{.Most}}"
reading.too-few: il n’y a pas de {{.What}} ; il faut au moins une entrée
reading.too-many: il y a {{.Count}} {{.What}} ; le maximum est de {{.Most}}
reading.bad-face: la face « {{.Text}} » n’est pas un identifiant en minuscules comme tarot-tower
reading.bad-season: « {{.Text}} » n’est pas une saison ; écrivez printemps, été, automne ou hiver
reading.bad-year: l’année n’est pas comprise entre 0 et {{.Most}}
reading.bad-map: "le plan : {{.Cause}}"
reading.off-the-map: le point est hors du plan ; x et y vont de 0 à 1

reading.repeated: « {{.Name}} » figure déjà plus haut ({{.First}}) ; les deux entrées sont gardées
reading.repeated-key: la clé « {{.Key}} » figure deux fois ; seule la première compte
reading.ignored: la colonne ou la clé « {{.Key}} » n’est pas utilisée
reading.aside: « {{.Key}} » est une note sur toute la liste, pas le texte d’une entrée ; elle est laissée de côté
reading.unheaded:
  one: le texte « {{.Text}} » n’est pas utilisé ; il est seul dans la colonne {{.Column}}, qui n’a pas d’en-tête
  other: la colonne {{.Column}} n’a pas d’en-tête, et ses {{.Count}} cellules ne sont pas utilisées ; la première est « {{.Text}} »
reading.zip-images:
  one: l’image du zip n’a pas été importée ; décompressez-le, puis choisissez-la dans son dossier avec « Illustrer les cartes »
  other: les {{.Count}} images du zip n’ont pas été importées ; décompressez-le, puis choisissez-les toutes dans leur dossier avec « Illustrer les cartes »
reading.other-file: le fichier « {{.Name}} » du zip n’a pas été lu
reading.skipped: "texte ignoré : « {{.Text}} »"
reading.nameless: "entrée sans nom ignorée : « {{.Text}} »"
reading.empty-entry: entrée vide ignorée
reading.other-sheet: la feuille « {{.Name}} » n’a pas été lue
reading.control: des caractères de contrôle ont été retirés
reading.tag: « {{.Text}} » a été pris pour une balise YAML et ignoré ; mettez entre guillemets droits tout texte qui commence par un point d’exclamation
reading.taken-as.entry: « {{.Text}} » a été pris pour une entrée, mais c’est peut-être un titre
reading.taken-as.header: « {{.Text}} » a été pris pour un en-tête
reading.taken-as.columns: chaque colonne a été prise pour un thème, avec son nom en tête
reading.taken-as.title: « {{.Text}} » a été pris pour le titre
reading.more-warnings:
  one: et un autre avertissement
  other: et {{.Count}} autres avertissements

reading.ask.kind: Que contient le fichier ?
reading.ask.kind.deck: Un paquet d’oracle
reading.ask.kind.playset: Un cadre de jeu
reading.ask.kind.theatre: Un théâtre
reading.ask.kind.themes: Une table des thèmes
reading.ask.encoding: Dans quel alphabet le fichier est-il enregistré ?
reading.ask.encoding.western: Europe occidentale (Windows-1252)
reading.ask.encoding.central: Europe centrale (Windows-1250)
reading.ask.encoding.cyrillic: Cyrillique (Windows-1251)
reading.ask.encoding.mac: Europe occidentale (Mac)
reading.ask.sheet: Quelle feuille faut-il lire ?
reading.ask.separator: Qu’est-ce qui sépare les colonnes ?
reading.ask.separator.none: "Rien : une entrée par ligne"
reading.ask.separator.tab: Des tabulations
reading.ask.separator.semicolon: Des points-virgules
reading.ask.separator.comma: Des virgules
reading.ask.separator.bar: Des barres verticales
reading.ask.first-row: Que représente la première ligne, « {{.Text}} » ?
reading.ask.first-row.entry: La première entrée
reading.ask.first-row.header: Les noms des colonnes
reading.ask.first-row.title: Le titre
reading.ask.layout: Comment les thèmes sont-ils disposés ?
reading.ask.layout.rows: Un par ligne
reading.ask.layout.columns: Un par colonne
reading.ask.lines: Le nom s’arrête-t-il au deux-points ou au tiret ?
reading.ask.lines.parted: Oui, la suite le décrit
reading.ask.lines.whole: Non, toute la ligne est le nom
reading.ask.keys: Que désignent les clés ?
reading.ask.keys.entries: Des cartes, chacune avec son texte
reading.ask.keys.groups: Des groupes de cartes
reading.ask.list: Quelle liste faut-il lire ?
reading.ask.list.all: Toutes
reading.ask.name: Quelle colonne ou clé contient les noms ?
reading.ask.imagery: Quelle colonne ou clé contient la signification ?
reading.ask.imagery.none: Aucune
reading.column: "{{.Key}} (« {{.Text}} »)"

reading.check.read:
  one: "« {{.Title}} » est {{.Kind}}, avec {{.Count}} nom :"
  other: "« {{.Title}} » est {{.Kind}}, avec {{.Count}} noms :"
reading.check.warning: "Attention : {{.What}}"
reading.check.choice: "{{.Ask}} {{.Answer}}. Sinon, utilisez {{.Flags}}"
reading.check.unclear: le fichier est ambigu. {{.Ask}} Répondez avec {{.Flags}}
reading.check.or: "{{.Head}} ou {{.Tail}}"
