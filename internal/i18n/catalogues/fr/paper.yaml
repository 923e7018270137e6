# Model-written.
paper.front: Pour jouer sur papier, imprimez des fiches et une page de règles.
paper.title: "{{.Game}} sur papier"
paper.print: Imprimer
paper.player: Votre nom
paper.credit: Un résumé d’Emberwood, qui tranche aussi ce que le livre laisse ouvert. Le jeu appartient à son auteur.

inflorenza.paper.character: Personnage
inflorenza.paper.wants: Je veux
inflorenza.paper.bound: Lien avec
inflorenza.paper.sheet: Une phrase rayée doit rester lisible. Sans phrase intacte, le personnage est éliminé ; à douze, il accomplit son destin.
inflorenza.paper.themes: Lancez un d12 pour le thème, puis un autre pour l’exemple. Ou choisissez, ou passez-vous-en. La table est de Thomas Munier.
inflorenza.aid.turn: Votre instance
inflorenza.aid.turn.1: Sans personnage, écrivez d’abord une phrase qui dit ce qu’il veut, liée à une phrase d’une autre feuille.
inflorenza.aid.turn.2: Racontez votre personnage, le décor et les figurants. En Carte Blanche, c’est le Confident qui raconte le monde.
inflorenza.aid.turn.3: Pour affirmer un fait sur le personnage d’autrui, il faut son accord, ou un duel.
inflorenza.aid.turn.4: Terminez par une nouvelle phrase ou un conflit. La main passe à gauche.
inflorenza.aid.conflict: Un conflit
inflorenza.aid.conflict.1: En conflit simple, dites ce qu’apporte la victoire et ce que coûte l’échec. Qui s’oppose à vous mène un camp, avec son propre objectif.
inflorenza.aid.conflict.2: Aucun objectif n’élimine un personnage sans l’accord de qui le joue.
inflorenza.aid.conflict.3: Prenez un dé par phrase qui s’applique, ou un dé gratuit s’il n’y en a aucune. Tout le monde peut s’allier ainsi à un camp.
inflorenza.aid.conflict.4: Un camp a au plus 12 dés s’il est seul, 6 à deux camps, 4 à trois, 3 à quatre, 2 à cinq ou six, 1 au-delà.
inflorenza.aid.conflict.5: Avant le jet, qui mène un camp peut abandonner.
inflorenza.aid.dice: Le jet
inflorenza.aid.dice.1: Un seul sacrifice tue les autres dés de son camp.
inflorenza.aid.dice.2: Deux ou plus changent tous les dés du camp en sacrifices.
inflorenza.aid.dice.3: L’issue connue, gardez au plus un dé de puissance et un de souffrance par personne, et tous les sacrifices.
inflorenza.aid.winner: Qui l’emporte
inflorenza.aid.winner.1: En conflit simple, un sacrifice ou une puissance suffit.
inflorenza.aid.winner.2: En duel, le camp qui a le plus de sacrifices. À défaut, le plus de puissance. À défaut, le plus de souffrance.
inflorenza.aid.winner.3: À égalité, les meneurs trouvent un compromis, ou rien ne change.
inflorenza.aid.winner.4: Un objectif manqué est hors d’atteinte pendant un tour de table.
inflorenza.aid.spending: Dépenser les dés
inflorenza.aid.spending.1: Vous pouvez offrir vos dés. Un allié ne peut refuser ceux de son meneur. Les sacrifices circulent en premier.
inflorenza.aid.spending.2: Rayez une phrase par sacrifice. Qui en subit un ne garde aucun autre dé.
inflorenza.aid.spending.3: Écrivez un gain pour une puissance, une blessure pour une souffrance. Si les deux dés sont les vôtres, vous pouvez rendre la souffrance.
inflorenza.aid.leaving: Quitter le récit
inflorenza.aid.leaving.1: Un personnage est éliminé faute de phrase intacte, comme enjeu accepté ou par choix. À douze phrases, il accomplit son destin.
inflorenza.aid.leaving.2: Le suivant débute avec autant de phrases qu’il en restait d’intactes, et au moins une. Après un destin, avec une seule.
inflorenza.aid.leaving.3: La séance s’achève sur l’instance que la table a déclarée la dernière.

forge.paper.protagonist: Protagoniste
forge.paper.card: Carte
forge.paper.ending: Épilogue
forge.paper.guideline: Directive
forge.aid.set-up: Mise en place
forge.aid.set-up.1: "Répartissez les rôles : Facilitateur, Maître de la Guerre, Maître de la Science, Cartographe. Convenez de la guerre et dessinez le plan."
forge.aid.set-up.2: Posez près du plan 3 pièces bleues, plus le résultat d’un dé.
forge.aid.set-up.3: "Distribuez trois cartes par personne. Chacune devient un protagoniste : un nom, un but, un tourment."
forge.aid.set-up.4: Mélangez-les avec deux cartes inconnues. Écartez le reste.
forge.aid.draw: La pioche
forge.aid.draw.1: La carte d’un protagoniste ouvre une scène, menée par qui le joue. Toute autre ouvre des Murmures.
forge.aid.draw.2: Quand la pioche est vide, mélangez la défausse.
forge.aid.scene: Une scène
forge.aid.scene.1: Le Meneur choisit un lieu et y fait figurer sans frais ce qu’il veut de la fiche du protagoniste. Puis tout le monde agit à son gré.
forge.aid.scene.2: Faire entrer un protagoniste, un but, un tourment ou un PNJ coûte 1 blanche, ou rien s’il est lié à un élément présent.
forge.aid.scene.3: Donner un but, un tourment ou une relation à l’un de vos protagonistes coûte 1 blanche.
forge.aid.scene.4: Un péril (feux croisés, représailles ou affrontement) est gratuit pour les vôtres, et coûte 1 rouge pour ceux des autres.
forge.aid.scene.5: Sur le plan, un point rouge marque une mort, une croix rouge une bataille. Les morts ne reviennent qu’en souvenir.
forge.aid.masters: Les Maîtres
forge.aid.masters.1: La Guerre arbitre la violence, la Science tout le reste, d’autorité ou au dé selon une directive. Sans directive, seul un 6 tue, et une tentative réussit sur 4 ou plus.
forge.aid.masters.2: "Déclarez un arbitrage injuste : prenez 1 blanche. Juste : son Maître la prend."
forge.aid.payout: Quand la table conclut la scène
forge.aid.payout.1: "Un but poursuivi avance d’un cran : avancée partielle, puis réussite. Une erreur fait perdre cette avancée."
forge.aid.payout.2: Le Meneur lance un dé et répartit autant de blanches entre les autres.
forge.aid.payout.3: Il prend 1 blanche pour un but poursuivi, 1 pour un tourment affronté, 1 rouge pour un péril de son fait, 1 pour celui d’autrui.
forge.aid.payout.4: Pour chacun de vos protagonistes morts, perdez toutes vos rouges et prenez 1 bleue sur le plan.
forge.aid.whispers: Murmures de la guerre
forge.aid.whispers.1: En partant du Facilitateur, chaque personne fait une chose, inspirée par la carte.
forge.aid.whispers.2: "Demander ce qui vient : gratuit. Placer une richesse : 1 blanche. Livrer bataille : 1 blanche, et prenez 1 rouge. Faire passer la saison : 1 bleue."
forge.aid.endings: Quand le plan n’a plus de pièce bleue
forge.aid.endings.1: Lancez un dé par protagoniste. S’il ne dépasse pas le nombre de buts inachevés, l’Histoire oublie.
forge.aid.endings.2: Sinon, s’il ne dépasse pas celui des buts atteints, elle retient le dernier. Tout autre résultat laisse un conte sans nom.
