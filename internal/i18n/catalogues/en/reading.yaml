# Reading a group's own decks, playsets, theatres and themes tables.
reading.kind.deck: an oracle deck
reading.kind.playset: a playset
reading.kind.theatre: a theatre
reading.kind.themes: a themes table

# Where. What follows a place starts in lower case.
reading.at: "{{.Place}}: {{.What}}"
reading.line: "line {{.Line}}"
reading.row: "row {{.Row}}"
reading.cell: "cell {{.Cell}}"
reading.entry.card: "card {{.Number}}"
reading.entry.location: "location {{.Number}}"
reading.entry.resource: "resource {{.Number}}"
reading.entry.side: "side {{.Number}}"
reading.entry.character: "character {{.Number}}"
reading.entry.unaligned: "unaligned character {{.Number}}"
reading.entry.principle: "principle {{.Number}}"
reading.entry.extra: "extra {{.Number}}"
reading.entry.theme: "theme {{.Number}}"
reading.entry.example: "example {{.Number}}"
reading.list.card: cards
reading.list.location: locations
reading.list.resource: resources
reading.list.side: sides
reading.list.character: characters
reading.list.unaligned: unaligned characters
reading.list.principle: principles
reading.list.extra: extras
reading.list.theme: themes
reading.list.example: examples
reading.field.title: the title
reading.field.credit: the credit
reading.field.pitch: the pitch
reading.field.name: the name
reading.field.imagery: the imagery
reading.field.face: the face
reading.field.description: the description
reading.field.about: the text about it
reading.field.text: the text
reading.field.place: the place
reading.field.situation: the situation

# A file that cannot be read.
reading.empty: the file is empty
reading.unknown-format: this is not YAML, JSON, CSV, TSV, an .xlsx workbook or a plain list
reading.old-workbook: this workbook is in the old .xls format, or has a password; save it as .xlsx or CSV, without one
reading.bad-workbook: this is no .xlsx workbook, or a damaged one; save it again as .xlsx or CSV
reading.other-document: this is a document of another kind, such as .ods, .docx or .epub; save it as .xlsx, CSV or plain text
reading.bad-zip: this zip is damaged, or has a password; unpack it and use the file inside, or download it again
reading.zip-of-none: this zip holds no YAML, JSON, CSV, TSV, .xlsx or .txt file; if it holds card images, unpack it and add them once the deck is read
reading.zip-of-many: "this zip holds {{.Count}} files that could be read; unpack it and use one of them"
reading.saved-table: this is a whole saved table; open it with “Load a saved table” on the front page, or with “emberwood import”
reading.bad-yaml: "the YAML goes wrong near here ({{.Cause}}); check the indentation, and quote text that has a colon in it"
reading.bad-json: "the JSON goes wrong here ({{.Cause}})"
reading.cut-short: the file ends in the middle; it was cut short, or lacks a closing bracket or quote
reading.tab: indent with spaces, not tabs
reading.unknown-alias: this alias has no anchor; quote text that starts with *
reading.second-document: a second document starts here; a file holds one
reading.open-quote: a cell opens with a quote and does not end with one; close it, and write a quote inside it twice
reading.no-entries: no cards or themes were found
reading.no-names: neither this entry nor any other has a name
reading.not-a-setting: "{{.Kind}} is written in YAML or JSON, as keys with their values"
reading.other-kind: "this is {{.Is}}, not {{.Wanted}}"
reading.expected-keys: "expected “key: value” lines, and found “{{.Text}}”"
reading.expected-whole: "expected a whole number, and found “{{.Text}}”"
reading.expected-number: "expected a number such as 1.5, and found “{{.Text}}”"
reading.expected-spot: a spot is two numbers, such as [0.25, 0.8]

# Limits.
reading.too-large: "the file is larger than {{.Most}} MB"
reading.too-large-unzipped: "unzipped, the workbook is larger than {{.Most}} MB"
reading.too-large-in-zip: "unzipped, “{{.Name}}” is larger than {{.Most}} MB"
reading.too-much-text: "written out in full, the text is larger than {{.Most}} MB"
reading.too-many-values: "the file has more than {{.Most}} values or cells"
reading.too-many-columns: "the entries have more than {{.Most}} columns or keys"
reading.too-many-aliases: "more than {{.Most}} aliases are used, counting those inside others"
reading.too-many-entries: "there are {{.Count}} entries; the most is {{.Cards}} cards or {{.Themes}} themes"
reading.too-deep: "lists or keys are nested more than {{.Most}} deep"

# Material that cannot be played.
reading.missing: "{{.Field}} is missing"
reading.too-long: "{{.Field}} has {{.Count}} characters; the most is {{.Most}}"
reading.too-few: "there are no {{.What}}; at least one is needed"
reading.too-many: "there are {{.Count}} {{.What}}; the most is {{.Most}}"
reading.bad-face: "the face “{{.Text}}” is not a lower-case slug such as tarot-tower"
reading.bad-season: "the season “{{.Text}}” is not spring, summer, autumn or winter"
reading.bad-year: "the year is not between 0 and {{.Most}}"
reading.bad-map: "the map: {{.Cause}}"
reading.off-the-map: the spot is off the map; x and y run from 0 to 1

# Warnings.
reading.repeated: "“{{.Name}}” is repeated from {{.First}}; both are kept"
reading.repeated-key: "“{{.Key}}” is given twice; the first is used"
reading.ignored: "the column or key “{{.Key}}” is not used"
reading.aside: "“{{.Key}}” is a note on the whole list, not the text of an entry, and is left out"
reading.unheaded:
  one: "“{{.Text}}” is not used; it stands alone in column {{.Column}}, which has no header"
  other: "column {{.Column}} has no header, and its {{.Count}} cells are not used; the first is “{{.Text}}”"
reading.zip-images:
  one: the image in the zip was not brought; unpack the zip, and pick it from its folder with “Add card images”
  other: "the {{.Count}} images in the zip were not brought; unpack the zip, and pick them all from their folder with “Add card images”"
reading.other-file: "“{{.Name}}” in the zip was not read"
reading.skipped: "skipped “{{.Text}}”"
reading.nameless: "skipped an entry with no name: “{{.Text}}”"
reading.empty-entry: skipped an empty entry
reading.other-sheet: "the sheet “{{.Name}}” was not read"
reading.control: control characters were taken out
reading.tag: "“{{.Text}}” was left out as a YAML tag; quote text that starts with !"
reading.taken-as.entry: "“{{.Text}}” was taken for an entry, though it may be a title"
reading.taken-as.header: "“{{.Text}}” was taken for a header"
reading.taken-as.columns: each column was taken for a theme, under its name
reading.taken-as.title: "“{{.Text}}” was taken for the title"
reading.more-warnings:
  one: and one more warning
  other: "and {{.Count}} more warnings"

# Questions, and their answers.
reading.ask.kind: What does the file hold?
reading.ask.kind.deck: An oracle deck
reading.ask.kind.playset: A playset
reading.ask.kind.theatre: A theatre
reading.ask.kind.themes: A themes table
reading.ask.encoding: Which alphabet was the file saved in?
reading.ask.encoding.western: Western European (Windows-1252)
reading.ask.encoding.central: Central European (Windows-1250)
reading.ask.encoding.cyrillic: Cyrillic (Windows-1251)
reading.ask.encoding.mac: Western European (Mac)
reading.ask.sheet: Which sheet should be read?
reading.ask.separator: What separates the columns?
reading.ask.separator.none: "Nothing: each line is one entry"
reading.ask.separator.tab: Tabs
reading.ask.separator.semicolon: Semicolons
reading.ask.separator.comma: Commas
reading.ask.separator.bar: Vertical bars
reading.ask.first-row: "What is the first row, “{{.Text}}”?"
reading.ask.first-row.entry: The first entry
reading.ask.first-row.header: The names of the columns
reading.ask.first-row.title: The title
reading.ask.layout: How are the themes laid out?
reading.ask.layout.rows: One to a row
reading.ask.layout.columns: One to a column
reading.ask.lines: Does a colon or a dash end a name?
reading.ask.lines.parted: Yes, the rest is about it
reading.ask.lines.whole: No, the whole line is the name
reading.ask.keys: What do the keys name?
reading.ask.keys.entries: Cards, each with its words
reading.ask.keys.groups: Groups of cards
reading.ask.list: Which list should be read?
reading.ask.list.all: All of them
reading.ask.name: Which column or key holds the names?
reading.ask.imagery: Which column or key holds the imagery?
reading.ask.imagery.none: None
reading.column: "{{.Key}} (“{{.Text}}”)"

# emberwood check
reading.check.read:
  one: "“{{.Title}}” is {{.Kind}}, with one name:"
  other: "“{{.Title}}” is {{.Kind}}, with {{.Count}} names:"
reading.check.warning: "Warning: {{.What}}"
reading.check.choice: "{{.Ask}} {{.Answer}}. Or use {{.Flags}}"
reading.check.unclear: "the file is unclear. {{.Ask}} Answer with {{.Flags}}"
reading.check.or: "{{.Head}} or {{.Tail}}"
