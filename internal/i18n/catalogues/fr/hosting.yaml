# Model-written.
password: Mot de passe
password.about: Ce serveur demande un mot de passe pour ouvrir une table. Il n’en faut pas pour répondre à une invitation.
password.submit: Continuer
password.wrong: Ce n’est pas le bon mot de passe. Demandez-le à qui gère ce serveur.
no.password: Ce serveur n’ouvre de table qu’avec son mot de passe. Donnez-le sur la page d’accueil, ou dans l’en-tête « {{.Header}} ».
notice.polling: Un proxy ou un pare-feu bloque les WebSocket, alors cette page va chercher les nouvelles. La partie continue.
