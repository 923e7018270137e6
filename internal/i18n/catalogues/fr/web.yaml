# Model-written.
web: La toile des personnages
web.form: Afficher la toile en
web.drawing: Dessin
web.list: Liste
web.legend: Légende du dessin
web.hint: Touchez un lien ou un personnage pour le lire.
web.nobody: Il n’y a pas encore de personnage.
web.alone: Aucun lien.
web.fallen: Personnage tombé
web.person: "{{.Name}} ({{.Fate}})"
web.with: Avec {{.Name}}
web.bond: "{{.Pair}} : {{.Kind}}"
web.reading: Ce qui les lie
web.clear: Voir toute la toile
web.left-out:
  one: Le dessin omet le premier personnage tombé. La liste est complète.
  other: Le dessin omet les {{.Count}} premiers personnages tombés. La liste est complète.
inflorenza.web.bound: Lien
inflorenza.web.struck: Lien rayé
inflorenza.web.blackened: Une phrase noircie
inflorenza.web.unbound: Pas encore de lien. La première phrase d’un nouveau personnage se lie à une phrase d’un autre.
inflorenza.web.sacrificed: a tout sacrifié
inflorenza.web.staked: était l’enjeu et a succombé
inflorenza.web.retired: a quitté le récit
inflorenza.web.fulfilled: a accompli son destin
forge.web.relationship: Relation
forge.web.goal: But commun
forge.web.issue: Tourment commun
forge.web.dead: a péri
forge.web.unbound: Pas encore de lien. Pendant une scène, une pièce blanche permet de nouer une relation, ou de partager un but ou un tourment.
