### French. This translation of en.ftl is model-made. The comments for translators are there.
### The reader is "vous". Board, square, mark, move, free move, draw and fork are:
### grille, case, marque, coup, coup libre, nulle, fourchette.

language-name = Français
language = Langue
language-automatic = Celle de l’appareil : { $language }
model-made = Les traductions de l’anglais ont été faites par un modèle d’IA et peuvent contenir des erreurs.
language-missing = Impossible de charger la langue : { $language }. Choisissez-la de nouveau une fois en ligne.

ninefold = Ninefold
motto = Le morpion qui donne à réfléchir.
percent = { $number } %
decimal = { $whole },{ $fraction }
key-control = Ctrl
key-escape = Échap
list = { $list }, { $next }
cancel = Annuler
close = Fermer
continue = Continuer

game = Jeu
game-ultimate = Super morpion
    .detail = Neuf grilles. Votre case désigne la grille où joue l’adversaire.
game-five = Quatre en ligne
    .detail = Quatre en ligne sur 5×5, avec quelques marques tirées au sort.
    .full = Quatre en ligne sur 5×5

rules = Règles
rules-original = Originales
    .detail = Envoyé sur une grille gagnée, on doit y jouer. X peut forcer la victoire.
    .name = Règles originales
    .full = Super morpion, règles originales
rules-standard = Standard
    .detail = Envoyé sur une grille gagnée, on joue sur n’importe quelle grille ouverte. Un jeu équilibré.
    .name = Règles standard
    .full = Super morpion, règles standard
rules-codingame = CodinGame
    .detail = Comme les règles standard, mais sans alignement de grilles, celui qui en a le plus gagne.
    .name = Règles CodinGame
    .full = Super morpion, règles CodinGame

role-human = Humain
    .seat = Humain
    .player = Humain
role-beginner = Débutant
    .seat = Ordinateur, débutant
    .player = Robot débutant
role-easy = Facile
    .seat = Ordinateur, facile
    .player = Robot facile
role-casual = Amateur
    .seat = Ordinateur, amateur
    .player = Robot amateur
role-medium = Moyen
    .seat = Ordinateur, moyen
    .player = Robot moyen
role-hard = Difficile
    .seat = Ordinateur, difficile
    .player = Robot difficile
role-max = Max
    .seat = Ordinateur, max
    .player = Robot max
role-program = Programme
    .seat = Programme
    .player = Programme

score-win = { $exact ->
    [true] gain en { $plies }
   *[false] gain en { $plies } au plus
}
score-loss = { $exact ->
    [true] perte en { $plies }
   *[false] perte en { $plies } au plus
}
score-draw = nulle
score-chance = { $chance } de chances de gain
score-expected = score attendu { $chance }
score-meaning = Le pourcentage est le score attendu : une nulle compte pour moitié.
score-win-stacked = gain
    .detail = { $exact ->
        [true] en { $plies }
       *[false] ≤{ $plies }
    }
score-loss-stacked = perte
    .detail = { $exact ->
        [true] en { $plies }
       *[false] ≤{ $plies }
    }

scores-switch = Évaluations sur le plateau
scores-awaited = Calcul…
nothing-to-score = Il ne reste aucun coup à évaluer.
scores-exact = Pour { $side } : { $score } · exact
scores-at-depth = { $done ->
    [true] Pour { $side } : { $score } · profondeur { $depth }
   *[false] Pour { $side } : { $score } · profondeur { $depth }…
}
chances = X gagne { $x }, nulle { $draw }, O gagne { $o }
chances-draw = nulle { $draw }

board = Plateau
panel = Commandes
moves = Coups
no-moves = Aucun coup joué
hold-a-square = Maintenez une case pour voir où elle mène.
first-move = Début
previous-move = Précédent
next-move = Suivant
last-move = Fin
move = { $side } { $square }
move-numbered = Coup { $ply } : { $side } { $square }
with-variation = avec une variante
with-comment = avec un commentaire
at-the-start = Le début
    .detail = { $name } commence.
at-move = Coup { $ply } sur { $count }
    .detail = { $name } a joué { $square }.
square = Case { $square } : { $facts }
square-empty = vide
square-playable = jouable
square-dealt = tirée au sort
square-last = dernier coup
square-suggested = suggérée
square-highlighted = mise en évidence
square-in-line = coup { $number } de la variante
square-arrow = flèche vers la case { $square }
square-arrow-to-board = flèche vers la grille { $board }
square-on-won-board = grille gagnée par { $side }
square-on-tied-board = grille nulle
square-score = évaluation : { $score }
off-the-board = C’est en dehors du plateau.
no-such-square = Aucune case ne porte le numéro saisi.
earlier-position = C’est une position antérieure.

to-move = { $name } doit jouer
make-four = Alignez-en quatre : en ligne, en colonne ou en diagonale.
play-on-board = Jouez sur la grille { $board }.
must-play-on-board = { $side } doit jouer sur la grille { $board }.
play-on-won-board = La grille { $board } est déjà gagnée, mais il y a de la place : la règle oblige à y jouer.
free-move-full = Coup libre : la grille { $board } est pleine.
free-move-won = Coup libre : la grille { $board } est déjà gagnée.
free-move-first = Coup libre : le premier coup se joue n’importe où.
free-move-given = Coup libre : cette position n’impose aucune grille.
square-sends = La case { $square } envoie { $side } sur la grille { $board }.
square-frees = La case { $square } donne un coup libre à { $side }.
forced-win-ahead = Avec ces règles, rien n’arrête le niveau max quand il a X.
hint-awaited = Recherche d’un bon coup…
hint-drawn = Essayez la case verte ({ $square }) : { $score }.
hint-sends = Essayez la case verte ({ $square }) : { $score }. La flèche envoie { $side } sur la grille { $board }.
hint-keeps = Essayez la case verte ({ $square }) : { $score }. Elle garde { $side } sur cette grille.
hint-frees = Essayez la case verte ({ $square }) : { $score }. Elle donne un coup libre à { $side }.
hint-why = Pourquoi ce coup
hint-threat-of-boards = { $side } menace de gagner avec l’alignement rouge de grilles ({ $place }).
hint-threat-of-four = { $side } menace d’en aligner quatre avec les cases rouges.
hint-win = { $side } peut forcer le gain : les numéros montrent une suite possible.
hint-given = Indice : case { $square }, { $score }.

game-won = { $name } gagne
game-drawn = Partie nulle
ending-resigned = { $name } a abandonné.
ending-forfeited = { $name } a perdu par forfait.
ending-out-of-time = { $name } a perdu au temps.
ending-four = Quatre en ligne.
ending-three-boards = Trois grilles alignées.
ending-more-boards = Pas d’alignement, mais plus de grilles.
ending-board-full = Le plateau est plein, sans alignement.
ending-boards-decided = Toutes les grilles sont décidées, sans alignement.
ending-dead-draw = Plus personne ne pouvait gagner.
ending-agreed = Nulle par accord mutuel.

tab-title = { $title } · { ninefold }
menu = Menu
lessons = Leçons
puzzles = Problèmes
your-games = Vos parties
back = Retour
new-game = Nouvelle partie
share = Partager un lien
analysis-board = Plateau d’analyse
open = Ouvrir une partie
save = Enregistrer la partie
copy-position = Copier la position
paste = Coller une position ou une partie
help = Règles et touches
sound = Son
animations = Animations
theme = Thème
theme-system = Auto
theme-light = Clair
theme-dark = Sombre

play-the-computer = Jouer contre l’ordinateur
    .detail = { $level } · { $title }
friend-here = À tour de rôle sur cet appareil.
friend-online = En ligne par un lien, ou sur cet appareil.
play-here = Jouer sur cet appareil
newcomer = Apprendre à jouer
    .detail = Les règles en deux minutes.
back-to-game = Reprendre votre partie
    .detail = { $players } · { $progress }
use-standard-rules = Utiliser les règles les plus connues
    .detail = Envoyé sur une grille gagnée, on joue alors où l’on veut. Avec les règles originales, il faut y jouer.
game-options = Options : niveau, quatre en ligne, noms, pendule

guide = La case désigne la grille
    .detail = Chaque case envoie l’adversaire sur la grille située au même endroit. Gagnez trois grilles alignées.
guide-first-move = Prenez une case. Sa place désigne la grille de votre adversaire.
guide-sent = { $board ->
    [0] Une case en haut à gauche envoie { $side } sur la grille en haut à gauche.
    [1] Une case en haut au milieu envoie { $side } sur la grille en haut au milieu.
    [2] Une case en haut à droite envoie { $side } sur la grille en haut à droite.
    [3] Une case au milieu à gauche envoie { $side } sur la grille au milieu à gauche.
   *[4] Une case centrale envoie { $side } sur la grille centrale.
    [5] Une case au milieu à droite envoie { $side } sur la grille au milieu à droite.
    [6] Une case en bas à gauche envoie { $side } sur la grille en bas à gauche.
    [7] Une case en bas au milieu envoie { $side } sur la grille en bas au milieu.
    [8] Une case en bas à droite envoie { $side } sur la grille en bas à droite.
}

options = Options
start-game = Jouer
marks = Marques tirées
    .detail = Elles sont sur le plateau avant le premier coup : moitié X, moitié O.
marks-random = Au hasard
deal = Tirage
deal-fair = Équitable
    .detail = En jeu parfait, la partie est nulle : c’est donc le meilleur qui gagne.
deal-any = Quelconque
    .detail = Les marques tombent n’importe où, et un camp est souvent avantagé.
players = Joueurs
x-name = Nom de X
o-name = Nom de O
x-player = X est joué par
o-player = O est joué par
clock = Pendule
    .detail = Les minutes pour la partie, et les secondes ajoutées à chaque coup.
clock-none = Sans

status-dealing = Tirage
status-thinking = { $name } réfléchit
status-paused = En pause : { $name } doit jouer
dead-draw = Aucun camp ne peut plus gagner.
refusal-dealing = Le tirage des marques est en cours.
refusal-over = La partie est terminée.
refusal-turn = C’est à { $name } de jouer.
seat = { $name } joue { $side }. { $role }. Victoires : { $wins }
seat-with-clock = { $label }. Pendule : { $clock }
games-drawn = { $count ->
    [one] { $count } partie nulle
   *[other] { $count } parties nulles
}
comment = Commentaire
undo = Annuler
redo = Rétablir
ask-hint = Indice
resign = Abandon
pause = Pause
go-on = Reprendre
step = Un coup
speed = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
draw-offer = Nulle
draw-offered = { $name } propose la nulle
draw-accept = Accepter
draw-decline = Refuser
end-as-draw = Conclure la nulle
rematch = Revanche
trial = Un essai, qui ne compte pas
trial-end = Finir l’essai

play-a-friend = Jouer avec un ami
your-live-game = { $title }
    .detail = Votre partie en ligne
your-name = Votre nom
name-missing = Saisissez d’abord votre nom.
your-side = Vous jouez
side-by-lot = Au hasard
invite = Créer le lien
setup-with-clock = { $game } · { $clock }
setup-without-clock = { $game } · sans pendule
friend-awaited = Envoyez ce lien à votre ami
    .detail = La partie commence à son arrivée. Vous jouez { $side }. { $setup }
cancel-invitation = Annuler
qr-code = Le lien en code QR
link-is-local = Seul cet ordinateur peut ouvrir le lien. Lancez le serveur avec --lan pour accepter d’autres appareils.
link-needs-server = Le lien mène à une partie ou à une salle en ligne. Ouvrez-le dans un navigateur, à l’adresse de son serveur.
share-live = Partager un lien
    .detail = Ce lien permet à tous de regarder la partie, mais pas d’y jouer.
you-are-invited = { $name } vous invite à une partie
    .detail = Vous jouez { $side }. { $setup }
join = Rejoindre
connecting = Connexion…
offline = Vous êtes hors ligne. Reconnexion en cours…
offline-move = Vous êtes hors ligne. Votre coup sera envoyé à votre retour.
server-unreachable = Le serveur est injoignable. Réessayez dans un instant.
server-unreadable = La réponse du serveur est illisible. { $cause }
your-move = À vous de jouer
refusal-watching = Vous ne faites que regarder.
you-watch = Vous regardez la partie.
watchers = { $count ->
    [one] { $count } spectateur
   *[other] { $count } spectateurs
}
seat-free = ?
seat-yours = Vous
seat-online = En ligne
seat-offline = Hors ligne
other-offline = { $name } est hors ligne.
claim-in = { $name } est hors ligne. Vous pourrez réclamer la victoire dans { $seconds } s.
claim = Réclamer la victoire
takeback = Reprendre
abort = Annuler
ask-resign = Abandonner cette partie ?
    .detail = Cela compte comme une défaite, et c’est définitif.
offer-sent = { $name } n’a pas encore répondu.
takeback-asked = { $name } demande à reprendre un coup.
rematch-offered = { $name } propose une revanche.
offer-accept = { draw-accept }
offer-decline = { draw-decline }
to-rematch = Aller à la revanche
ending-gone = { $name } a quitté la partie.
ending-settled = L’organisateur a tranché la partie.
game-aborted = Annulée
    .detail = La partie n’a pas de résultat.
move-seat = Changer d’appareil
seat-code = Code { $code }
    .detail = Sur l’autre appareil, ouvrez ce lien ou saisissez le code dans « { rooms } ». Il sert une fois, pendant cinq minutes, et qui l’utilise prend la place.
seat-offered = Une place venant d’un autre appareil
    .detail = Si vous la prenez ici, l’autre appareil ne pourra plus que regarder.
take-seat = Prendre la place
seat-has-moved = Cet appareil n’a plus de place dans la partie.

rooms = Salles
your-room = { $title }
    .detail = Votre salle
room-code = Vous avez un code ?
code-missing = Saisissez d’abord le code.
enter-room = Entrer
about-rooms = Ou ouvrez une salle
    .detail = Un tournoi pour une classe ou un club, jusqu’à 60 personnes. La salle et ses classements Elo sont conservés.
room-name = Nom de la salle
room-name-missing = Donnez d’abord un nom à la salle.
system = Appariements
system-swiss = Système suisse
    .detail = Les joueurs aux scores proches se rencontrent, en autant de rondes que vous en lancez.
system-round-robin = Toutes rondes
    .detail = Chacun rencontre chacun une fois.
open-room = Ouvrir la salle
room-setup = { $setup } · { $system }
room-invitation = Code { $code }
    .detail = Pour participer, ouvrez { $base } et saisissez-le dans « { rooms } », ou scannez l’image.
room-locked = La salle n’accepte plus personne.
round-awaited = Avant la première ronde
round-progress = { $count ->
    [0] La ronde { $round } est terminée
    [one] Ronde { $round } : { $count } partie en cours
   *[other] Ronde { $round } : { $count } parties en cours
}
round-needs-two = Il faut deux joueurs pour une ronde.
rounds-are-over = Il n’y a plus de ronde. Vous pouvez lancer un nouveau tournoi ci-dessous.
start-round = Lancer la ronde { $round }
add-level = Ajouter un robot
    .detail = L’ordinateur participe comme joueur, ce qui peut compléter un nombre impair.
join-as-host = Jouer aussi
you-are-in = Vous participez sous le nom { $name }. Votre partie s’ouvre toute seule au début d’une ronde.
you-are-away = Vous participez sous le nom { $name }, et passez les prochaines rondes.
to-your-game = Aller à votre partie
back-to-room = Retour à la salle
sit-out = Faire une pause
come-back = Rejouer
room-game = { $x } – { $o }
    .detail = { $progress }
game-going-on = En cours
no-result = Sans résultat
byes = Sans adversaire à cette ronde : { $names }
standings = Classement
no-members = Personne n’est encore arrivé.
column-rank = #
column-name = Nom
column-points = Points
column-tie-break = Départ.
column-rating = Elo
member-away = { $name } (en pause)
member-offline = { $name } (hors ligne)
member-removed = (hors de la salle)
member-record = Victoires : { $won }, nulles : { $drawn }, défaites : { $lost }
manage = Détails : { $name }
remove-member = Retirer
ask-remove = Retirer { $name } ?
    .detail = Ses points, son Elo et sa partie en cours seront perdus.
settle = Trancher
ask-settle = Trancher cette partie
    .detail = Elle se termine aussitôt, avec le résultat de votre choix.
settle-x = { $name } (X) gagne
settle-o = { $name } (O) gagne
room-more = Plus
projector = Projecteur
export-standings = Classement en CSV
export-room-games = Toutes les parties
lock-room = Refuser les nouveaux
move-host = Diriger d’un autre appareil
new-tournament = Nouveau tournoi
about-tournament = { new-tournament }
    .detail = Tout le monde repart de zéro point. Les membres et leur Elo restent.
begin-tournament = Commencer

pairing = { $x } – { $o }
progress-going = { $count ->
    [0] Une position, à { $side } de jouer
    [one] { $count } coup, à { $side } de jouer
   *[other] { $count } coups, à { $side } de jouer
}
progress-won = { $count ->
    [0] Une position, { $name } a gagné
    [one] { $count } coup, { $name } a gagné
   *[other] { $count } coups, { $name } a gagné
}
progress-drawn = { $count ->
    [0] Une position, partie nulle
    [one] { $count } coup, partie nulle
   *[other] { $count } coups, partie nulle
}
page-range = { $first } à { $last } sur { $count }
previous-page = Précédent
next-page = Suivant
far-back = Loin en arrière
far-on = Loin en avant
no-games = Chaque partie que vous jouez ou ouvrez est gardée ici, terminée ou non.
standing = Contre le niveau { $level }
    .detail = Victoires : { $won }, nulles : { $drawn }, défaites : { $lost }
games-caption = Parties
game-row = { $players }
    .detail = { $progress } · { $title }
owner-friend = avec un ami
owner-opened = ouverte
owner-practice = entraînement
owner-analysis = analyse
minutes-ago = { $count ->
    [0] à l’instant
    [one] il y a { $count } minute
   *[other] il y a { $count } minutes
}
hours-ago = { $count ->
    [one] il y a { $count } heure
   *[other] il y a { $count } heures
}
days-ago = { $count ->
    [one] il y a { $count } jour
   *[other] il y a { $count } jours
}
export-game = Exporter
export-all = Tout exporter
delete-game = Supprimer
ask-delete = Supprimer cette partie ?
    .detail = { $players } disparaîtra pour de bon, y compris de votre bilan, de votre Elo et de votre entraînement.
confirm-delete = Supprimer
leave-game = Quitter cette partie ?
    .detail = Votre partie n’est pas terminée. Elle vous attendra, avec son score, dans « { your-games } ».
start-anyway = Jouer quand même
game-is-kept = Votre partie précédente est gardée dans « { your-games } ».
game-is-copied = C’est une nouvelle partie. Celle qui est terminée reste dans « { your-games } ».
game-has-gone-on = Cette partie a changé depuis. La voici dans son état actuel.
game-was-deleted = Cette partie a été supprimée.
pick-game = Choisissez une partie
    .detail = Ou, si c’est vous qui les avez jouées, ajoutez-les toutes à vos parties et à votre bilan.
add-all = Tout ajouter
too-many-games = Le fichier contient { $count } parties, et on ne peut en ajouter que { $limit } à la fois.

backup-caption = Sauvegarde
    .detail = Un seul fichier contient vos parties avec leur Elo et les erreurs à travailler, vos leçons, votre Elo aux problèmes et vos réglages, pour cet appareil ou un autre.
back-up = Sauvegarder
storage-at-risk = Ce navigateur peut effacer vos parties s’il manque de place, ou après une semaine sans visite.
back-up-now = Télécharger une sauvegarde
restore = Restaurer
ask-restore = Restaurer cette sauvegarde ?
    .detail = Elle contient { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } et { $lessons ->
        [one] { $lessons } leçon terminée
       *[other] { $lessons } leçons terminées
    }. Tout cela et son Elo aux problèmes s’ajoutent aux vôtres, et ses réglages remplacent les vôtres.
confirm-restore = La restaurer
games-restored = Parties restaurées : { $count }. Nouvelles : { $new }.
backup-damaged = La sauvegarde est abîmée ou tronquée : rien n’a été restauré. { $cause }
backup-version = La sauvegarde est en version { $version }, et ce Ninefold lit la version { $known }. Mettez Ninefold à jour pour la restaurer.

share-game = Le lien contient toute la partie. Pour jouer avec un ami, choisissez « { role-human } » pour les deux camps, jouez votre coup et envoyez le lien. Il répondra avec le sien.
share-board = Le lien montre à tous ce que vous avez sur le plateau.
link = Le lien
link-base = L’adresse de la page
copy-link = Copier le lien
link-copied = Le lien est dans le presse-papiers.
position-copied = La position est dans le presse-papiers.
not-copied = Le navigateur n’a pas laissé la page copier le texte.
link-unreadable = Le lien est illisible. { $cause }
link-leads-nowhere = Le lien ne mène à aucune partie, aucune leçon ni aucun problème.
no-such-lesson = Le lien mène à une leçon qui n’existe pas.
no-such-puzzle = Le lien mène à un problème qui n’existe pas.
drop-a-file = Déposez une partie pour l’ouvrir
file-path = Chemin du fichier
file-open = Ouvrir
file-save = Enregistrer
replace-title = Remplacer le fichier ?
replace-warning = { $file } existe déjà, et tout son contenu sera remplacé.
replace = Remplacer
cannot-open = Impossible d’ouvrir { $file }. { $cause }
file-empty = Impossible d’ouvrir { $file } : il est vide.
saved-as = Enregistré sous { $file }.
game-note = Note : { $note }
another-game = Il contient une autre partie que celle qu’indique son nom.
in-the-way = Le fichier enregistré { $file } ne peut être ni lu ni déplacé, et reste tel quel. { $cause }
still-in-the-way = Le fichier abîmé { $file } fait obstacle.
storage-blocked = Le navigateur bloque le stockage de cette page.
storage-incomplete = Pour l’instant, le navigateur ne laisse pas cette page lire vos anciennes parties. Elle continue d’essayer.
storage-full = Le stockage du navigateur est plein.
set-aside = L’enregistrement automatique était illisible et a été mis de côté sous { $file }. { $cause }
not-stored = L’enregistrement automatique ne fonctionne pas. { $cause } Ninefold continue d’essayer. Vous pouvez jouer, et enregistrer la partie ou en créer le lien.

close-notice = Fermer le message
text-too-long = Le texte est trop long : la limite est de { $limit } Kio.
engine-refused = Le moteur s’est arrêté : il n’y a aucun coup à chercher.
engine-restarted = Le moteur a échoué : { $detail }. Il a été relancé.
engine-paused = Le moteur a échoué : { $detail }. La partie est en pause.
engine-failed = Le moteur a échoué : { $detail }. Il ne sera relancé que si la position ou l’écran change.
worker-not-started = son processus n’a pas démarré
engine-not-downloaded = il n’a pas pu être téléchargé ; vérifiez la connexion et rechargez la page
no-display = Il n’y a pas d’écran où ouvrir une fenêtre, mais la commande `ninefold` propose les deux jeux dans un terminal.
no-window = Impossible d’ouvrir la fenêtre ({ $detail }), mais la commande `ninefold` propose les deux jeux dans un terminal.
json-cut-short = Le texte s’arrête trop tôt.
json-damaged = Le texte est abîmé à la ligne { $line }, colonne { $column }.
json-unknown = La ligne { $line }, colonne { $column }, contient quelque chose que cette version de Ninefold ne sait pas lire.

problem-game-over = La partie est terminée.
problem-out-of-turn = C’est à { $side } de jouer.
problem-square-taken = La case { $square } est prise.
problem-square-of-board-taken = La case { $square } de la grille { $board } est prise.
problem-wrong-board = Impossible de jouer sur la grille { $board } : seule la grille { $target } est permise.
problem-board-full = La grille { $board } est pleine.
problem-board-won = La grille { $board } est déjà gagnée.
problem-name-empty = Un nom ne peut pas être vide.
problem-name-too-long = Un nom peut avoir { $limit } caractères au plus, et non { $count }.
problem-name-control = Un nom ne peut pas contenir le caractère de contrôle { $text }.
problem-other = Le système signale : { $detail }.

problem-at-line = Ligne { $line } : { $cause }
problem-at-ply = Coup { $ply } : { $cause }
problem-at-line-and-ply = Ligne { $line }, coup { $ply } : { $cause }
problem-illegal-move = { $text } est illégal. { $cause }
problem-in-game = Partie { $number } : { $cause }
problem-damaged-game = La partie { $number } est illisible. { $cause }
problem-other-moves = { $cause } Une liste peut aussi contenir des coups comme C/NW, 5-1, d6, ea ou x36.
problem-other-positions = { $cause } Une position peut être celle de Ninefold, un tableau de neuf rangées avec sa cible, un plateau du terminal, ou celle de uttt.ai, uttt.org ou ultimattt.
problem-read-as-codingame = { $cause } Le texte a été lu comme les rangées et colonnes de CodinGame.

problem-empty = Le texte est vide.
problem-no-moves = Il n’y a aucun coup.
problem-no-square = { $text } n’est pas une case : il faut un nombre de 1 à 25.
problem-no-move = { $notation ->
    [ninefold] { $text } n’est pas un coup : il faut deux chiffres, grille puis case, de 0 à 8.
    [codingame] { $text } n’est pas un coup : il faut deux chiffres, rangée puis colonne, de 0 à 8.
    [one-based] { $text } n’est pas un coup : il faut deux chiffres, grille puis case, de 1 à 9.
    [index] { $text } n’est pas un coup : il faut 9 × grille + case, de 0 à 80.
   *[other] { $text } n’est pas un coup dans la notation « { $notation } ».
}
problem-off-the-board = { $axis ->
    [board] { $text } est hors du plateau : il n’y a pas de grille { $digit }, seulement de { $first } à { $last }.
    [square] { $text } est hors du plateau : il n’y a pas de case { $digit }, seulement de { $first } à { $last }.
    [row] { $text } est hors du plateau : il n’y a pas de rangée { $digit }, seulement de { $first } à { $last }.
   *[column] { $text } est hors du plateau : il n’y a pas de colonne { $digit }, seulement de { $first } à { $last }.
}
problem-title-or-moves = { $text } peut être un titre ou contenir des coups : commencez un titre par #, ou ne laissez que les coups.
problem-move-or-number = { $text } peut être un coup, ou un numéro de coup sans son point : numérotez ce tour.
problem-after-semicolon = Le texte { $text } après un point-virgule peut être une remarque ou d’autres coups : mettez-le entre accolades, ou supprimez le point-virgule.
problem-open-pairs = Les paires peuvent être des grilles et des cases, ou des rangées et des colonnes : choisissez la notation.
problem-no-pairs = Les paires ne peuvent être que des grilles et des cases, ou des rangées et des colonnes.
problem-numbered-lines = Les lignes commencent par 1, 2, etc., qui peuvent être des numéros ou des coups : supprimez les numéros, ou numérotez les coups avec des points.
problem-empty-cell = Une cellule vide peut être un coup manquant, ou ne rien signifier : remplissez-la ou supprimez-la.
problem-unnumbered = { $text } n’a pas de numéro, contrairement à tous les coups précédents : il manque une réponse, ou son numéro.
problem-out-of-step = Le numéro de coup { $text } est décalé : on attend le coup { $due } de { $side }. Un coup manque ou est répété, ou le numéro est faux.
problem-unclosed = Il manque à { $text } son signe fermant { $bracket }.
problem-closes-nothing = Le signe { $text } ne ferme rien.
problem-open-variation = Il manque à une variante sa parenthèse fermante.
problem-partly-in-brackets = Seuls certains coups sont entre crochets : une remarque se met entre accolades.
problem-neither-tag-nor-moves = { $text } n’est ni une balise ni une liste de coups.
problem-unknown-sign = Le signe { $text } est inconnu.
problem-sign-without-move = Un signe n’est précédé d’aucun coup.
problem-after-result = { $text } se trouve après le résultat.
problem-result-in-variation = Un résultat ne peut pas figurer dans une variante.
problem-second-result = La partie a un second résultat.
problem-wrong-result = Le résultat « { $text } » ne correspond pas à la partie. Si les coups sont justes, remplacez-le par « { $expected } ».
problem-missing-tag = La partie enregistrée n’a pas de balise { $tag }.
problem-second-tag = La balise { $tag } figure deux fois : chaque balise ne doit figurer qu’une fois.
problem-unquoted-tag = La valeur de la balise { $tag } doit être entre guillemets.
problem-unknown-word = { $text } est inconnu ici. Valeurs possibles : { $expected }.
problem-no-count = { $text } n’est pas un nombre de parties.
problem-other-start = Les coups ont leur propre départ, qui n’est pas la position indiquée.
problem-wrong-game = C’est un autre jeu : { $game }.
problem-notation-of-ultimate = Cette notation ne sert qu’au super morpion.
problem-json-object = Un objet JSON n’est pas lu : ne donnez que les coups, la position ou le lien qu’il contient.
problem-several-games = Une seule partie est attendue, mais le texte en contient { $count }.
problem-too-many-games = Il y a trop de parties : la limite est de { $limit }.
problem-too-deep = Les variantes sont trop imbriquées : la limite est de { $limit }.
problem-newer-version = Ceci vient d’un Ninefold plus récent, en version { $text } du format, et celui-ci lit jusqu’à la version { $newest }. Mettez Ninefold à jour pour l’ouvrir.
problem-no-version = { $text } n’est pas une version du format : il faut un nombre de 1 à { $newest }.
problem-link-cut-short = Le lien est tronqué : un lien entier se termine par &v=1 ou &v=2.
problem-link-damaged = Le lien est abîmé à { $text }.
problem-link-too-long = Le lien est trop long : la limite est de { $limit } Kio.
problem-link-without-start = Le lien a une cible, mais pas de position de départ.
problem-link-without-game = Le lien ne contient aucune partie : copiez les coups depuis sa page.
problem-link-to-learning = Le lien mène à la leçon ou au problème { $text }, pas à une partie : ouvrez-le dans un navigateur.

problem-mark-count = Nombre de marques incorrect : X en a { $x } et O en a { $o }, mais X doit en avoir autant que O ou une de plus.
problem-wrong-mover = Selon le texte, c’est à { $other } de jouer, mais d’après le nombre de marques, c’est à { $side }.
problem-both-win = Les deux camps ont un alignement gagnant.
problem-moved-after-win = { $side } a gagné, mais d’après le nombre de marques, { $other } a joué ensuite.
problem-two-lines = { $side } a deux alignements gagnants qu’un seul coup ne peut pas compléter.
problem-both-have-lines = Les deux camps ont un alignement sur la grille { $board }.
problem-unknown-owner = Les deux camps ont un alignement sur la grille { $board }, et le texte ne dit pas à qui elle est.
problem-line-without-owner = { $side } a un alignement sur la grille { $board }, mais elle n’est à personne.
problem-owner-without-line = La grille { $board } est à { $side }, qui n’y a aucun alignement.
problem-played-after-winning = { $side } a joué sur la grille { $board } après l’avoir gagnée.
problem-not-tied = La grille { $board } est notée nulle, mais peut encore être gagnée.
problem-target-at-start = La cible ne peut pas être la grille { $board } : le premier coup est libre.
problem-target-closed = { $state ->
    [full] Impossible de jouer sur la cible, la grille { $board } : elle est pleine.
   *[won] Impossible de jouer sur la cible, la grille { $board } : elle est gagnée.
}
problem-no-target = La cible doit être une grille de { $first } à { $last }, ou - pour un coup libre, et non { $text }.
problem-two-targets = La grande grille a plus d’une cible.
problem-unknown-mark = { $text } n’est pas une marque : il faut x, o ou un point.
problem-part-length = Nombre de caractères incorrect dans { $text } : il en faut { $expected }, et non { $count }.
problem-row-count = Nombre de rangées incorrect : il en faut { $expected }, et non { $count }.
problem-board-count = Nombre de grilles incorrect : il en faut 9, séparées par /, et non { $count }.
problem-field-count = Nombre de champs incorrect : il faut les grilles, leurs vainqueurs, la cible et éventuellement les règles, mais il y en a { $count }.
problem-no-row = { $text } n’est pas une rangée du plateau : il faut 9 cases.
problem-boards-or-rows = Neuf lignes de neuf peuvent être des grilles ou des rangées du plateau. Pour des rangées, mettez un séparateur entre les grilles et terminez par la cible : 0 à 8, ou - pour un coup libre.
problem-drawing-incomplete = Un dessin doit contenir 9 grilles entières, chacune une fois.
problem-ultimattt-fields = Une position de ultimattt a trois parties : camp;grande grille;grilles.
problem-state-length = Nombre de chiffres incorrect dans un état de uttt.ai : il en faut { $expected }, et non { $count }.
problem-state-digit = La case { $square } d’un état de uttt.ai doit valoir 0, 1 ou 2, et non { $digit }.
problem-state-disagrees = L’état de uttt.ai indique { $given } comme résultat ou comme trait, mais ses cases donnent { $expected }.

problem-skipped-title = La ligne de titre « { $text } » a été ignorée.
problem-only-the-link = Seul le lien a été lu, et non le texte qui l’entoure.
problem-kept-as-remark = Ligne { $line } : { $text } a été gardé comme remarque, et non lu comme des coups.
problem-last-is-number = Le dernier mot, { $text }, a été lu comme un numéro de coup.
problem-numbers-played = Les tours semblent numérotés, mais 1, 2, etc. ont été joués comme des coups : un numéro de coup est suivi d’un point.
problem-maybe-one-based = Les coups ont été lus en comptant à partir de 0, mais aucun n’a de 0. Si le centre est 55, choisissez la notation « { notation-one-based } ».
problem-maybe-standard = La partie est inachevée avec les règles originales, mais son dernier coup la termine avec les règles standard.
problem-other-rules = Le texte indique les règles « { $named } », mais a été lu avec les règles « { $rules } ».
problem-carried-rules = Elle n’indique pas de règles, et prend donc celles d’une autre partie : { $rules }.
problem-legal-in-both = Les coups sont légaux dans les deux jeux, et ont été lus comme : { $game }.
problem-read-as-resigned = Les coups s’arrêtent avant la fin de la partie : { $text } a donc été lu comme un abandon de { $side }.
problem-more-notes = Autres notes, qui sont omises : { $count }.

problem-cannot-read = Impossible de lire { $file }. { $cause }
problem-cannot-save = Impossible d’enregistrer { $file }. { $cause }
problem-no-file = Ce fichier n’existe pas.
problem-no-folder = Son dossier n’existe pas.
problem-folder = C’est un dossier, pas un fichier.
problem-not-a-file = Le chemin ne désigne pas un fichier ordinaire.
problem-read-only = Il est en lecture seule.
problem-no-permission = Le système ne l’autorise pas.
problem-disk-full = Le disque est plein.
problem-locked = Un autre programme verrouille son dossier depuis une minute.
problem-too-large = Il est trop gros : la limite est de { $limit } Mio.
problem-not-text = Ce n’est pas du texte, ou l’encodage est différent : enregistrez-le en UTF-8.
problem-not-readable-again = Ses parties ne pourraient pas être relues.
problem-bare-lists = Il contient de simples listes de coups, dont il faudrait deviner les règles et la notation. Convertissez-les d’abord, ou choisissez un autre fichier.

server-refused = Le serveur a refusé : { $detail }.
refused-invalid = Le serveur ne comprend pas la requête. Rechargez la page.
refused-bad-name = Un nom ne peut pas contenir de caractères qui coupent ou réordonnent une ligne.
refused-forbidden = Cet appareil n’a pas de place ici.
refused-not-host = Seul l’organisateur de la salle peut faire cela.
refused-unknown-host = Le serveur ne répond pas à cette adresse. Lancez-le avec --host et ce nom.
refused-not-found = Cela n’existe pas sur le serveur.
refused-no-game = Cette partie n’existe pas.
refused-no-room = Cette salle n’existe pas.
refused-no-member = Ce membre n’existe pas.
refused-no-code = Ce code n’existe pas, a déjà servi ou a expiré.
refused-seat-taken = Les deux places sont prises.
refused-name-taken = Quelqu’un porte déjà ce nom dans cette salle.
refused-room-full = La salle est pleine.
refused-room-locked = L’organisateur a fermé cette salle.
refused-wrong-ply = La partie a avancé entre-temps : ce coup n’a pas été joué.
refused-illegal = Ce coup est illégal.
refused-game-over = La partie est terminée.
refused-not-now = Ce n’est pas possible pour l’instant.
refused-out-of-turn = Ce n’est pas à vous de jouer.
refused-no-offer = Il n’y a aucune proposition en attente.
refused-no-move = Il n’y a aucun coup à reprendre.
refused-not-gone = Votre adversaire n’est pas absent depuis assez longtemps.
refused-too-late-to-abort = Une partie ne peut être annulée qu’entre amis, tant que les deux n’ont pas joué.
refused-games-going-on = Certaines parties ne sont pas terminées.
refused-no-round = Impossible de lancer une ronde : il y a moins de deux joueurs, ou toutes ont été jouées.
refused-limit = Trop de requêtes viennent de cette adresse. Réessayez plus tard.
refused-too-many-games = Cette adresse a trop de parties ouvertes.
refused-too-many-watchers = Il y a déjà trop de spectateurs.
refused-server-full = Le serveur est plein. Réessayez plus tard.

page-description = Apprenez et jouez au super morpion et au quatre en ligne.
page-needs-script = Cette page a besoin de JavaScript.
page-new-version = Une nouvelle version de Ninefold est disponible.
page-reload = Recharger
page-later = Plus tard
page-stopped = Ninefold s’est arrêté. { $cause }
page-not-started = Ninefold ne peut pas démarrer : { $cause }.
page-file-missing = { $file } est absent ou abîmé
page-needs-host = Ninefold ne peut pas démarrer depuis un fichier. Placez son dossier sur un serveur web ou lancez ninefold-server.
page-too-new = Ninefold ne peut pas démarrer : { $cause }. Il faut un navigateur avec WebAssembly SIMD.

review = Bilan
close-review = Fermer le bilan
review-progress = Examen des coups : { $share }
review-takes-no-move = Ceci est un bilan : pour jouer, réessayez un coup.
summary = Résumé
next-mistake = Erreur suivante
try-from-here = Essayer d’ici
show-why = Voir l’erreur
graph = Courbe du score attendu
graph-point = Coup { $ply } : X { $x }, O { $o }

forced-win-played = X a joué son gain forcé
    .detail = Avec les règles originales, X gagne à coup sûr : rien ne pouvait sauver O. Les règles standard sont équilibrées.
clean-game = Une partie sans faute
    .detail = Aucune erreur de { $side } n’a été trouvée.
no-key-mistake = Pas de grosse erreur
    .detail = { $side } n’a commis que de petits écarts.
key-mistakes = { $count ->
        [one] { $count } erreur clé de { $side }
       *[other] { $count } erreurs clés de { $side }
    }
    .detail = Voici les coups qui ont le plus compté.
key-worst = Le pire coup
key-other = Erreur clé { $number } sur { $count }
key-good = Un bon coup
key-played = Coup { $ply } sur { $count }, sur la case indiquée ({ $square }).
key-moves = Coups clés
key-mistake = Erreur { $number }
key-good-move = Bon coup
next-key-move = Suivant
all-moves = Tous les coups
review-done = Terminé
whose-moves = Montrer les coups de
tallies = Précision et fautes
tally = { $name } : { $accuracy }
    .detail = { $faults }
faults = { $inaccuracies ->
    [one] { $inaccuracies } imprécision
   *[other] { $inaccuracies } imprécisions
}, { $mistakes ->
    [one] { $mistakes } erreur
   *[other] { $mistakes } erreurs
}, { $blunders ->
    [one] { $blunders } gaffe
   *[other] { $blunders } gaffes
}
fault-signs = ?! imprécision · ? erreur · ?? gaffe

before-first-move = Avant le premier coup
    .detail = Choisissez un coup, ou un point de la courbe.
move-dictated = Ce coup était imposé et n’est pas jugé
move-best = Bien joué : le moteur suggère le même coup
move-sound = Ce coup ne perd rien, ou presque
fault = { $judgement ->
    [inaccuracy] imprécision
    [mistake] erreur
   *[blunder] gaffe
}
fault-shown = { $judgement ->
    [inaccuracy] Une imprécision
    [mistake] Une erreur
   *[blunder] Une gaffe
}
better-move = La case verte ({ $square }) était meilleure
better-worth = Avec elle, le pronostic pour { $side } est : { $score }.
practise-it = S’entraîner
move-worth = Pour { $side } : { $score }.
move-cost = Pour { $side } : { $best } avant, { $score } après.
line-allowed = Ce qu’il permet
line-better = La meilleure suite

retry = Réessayer
end-retry = Finir l’essai
retry-to-move = Nouvel essai : à { $side } de jouer
retry-played = Nouvel essai
    .detail = { $side } a joué.
find-better = Trouvez un meilleur coup
    .detail = Le coup de la partie était la case rouge ({ $square }).
show-better = Meilleur coup
play-better = Voici le meilleur coup
    .detail = Jouez la case verte ({ $square }).
retry-wrong = Pas celui-là
retry-best = Oui : c’est le meilleur coup
retry-good = Oui : il vaut presque le meilleur coup
retry-is-one-move = Un essai ne compte qu’un coup.
retry-same-move = C’est encore le coup de la partie

progress = Progrès
game-rated = Cette partie est classée, sauf si vous utilisez un indice, les évaluations, l’analyse ou l’annulation.
game-unrated = Cette partie n’est pas classée, car vous avez eu de l’aide.
rating-after-game = Elo { $rating } ({ $change })
    .detail = Voir vos progrès
no-rating = Pas encore d’Elo
    .detail = Terminez une partie contre l’ordinateur pour en avoir un.
rating-provisional = Votre Elo : environ { $rating }
    .detail = { $count ->
        [one] Sur { $count } partie seulement : il bouge encore beaucoup.
       *[other] Sur { $count } parties seulement : il bouge encore beaucoup.
    }
rating-settled = Votre Elo : { $rating }
    .detail = { $count ->
        [one] Sur { $count } partie contre l’ordinateur.
       *[other] Sur { $count } parties contre l’ordinateur.
    }
rating-graph = Courbe de votre Elo, passé de { $from } à { $to }
rating-point = { $count ->
    [0] Au départ : { $rating }
   *[other] Après la partie { $count } : { $rating }
}
level-rated = { $level } { $rating }
about-rating = Chaque jeu et chaque jeu de règles a son Elo. Il vient des parties que vous terminez contre l’ordinateur sans indice, évaluations, analyse ni annulation. Les positions éditées et les tirages inéquitables ne comptent pas, ni le niveau { role-max } avec les règles originales.
suggested-level = Jouer contre le niveau { $level }
    .detail = Le niveau qui vous convient · { $title }
suggested-lesson = Votre prochaine leçon
    .detail = { $title }

your-mistakes = Vos erreurs
about-practice = Faites le bilan d’une de vos parties, et ses erreurs clés arrivent ici. Chacune revient à intervalles croissants, jusqu’à cinq réussites de suite.
practice-due = Travailler vos erreurs
    .detail = { $count ->
        [one] { $count } position de vos parties est à revoir.
       *[other] { $count } positions de vos parties sont à revoir.
    }
nothing-due = Rien à travailler pour l’instant
    .detail = { $days ->
        [1] La prochaine erreur revient d’ici un jour.
        [one] La prochaine erreur revient dans { $days } jour.
       *[other] La prochaine erreur revient dans { $days } jours.
    }
practice-tally = À maîtriser : { $open }. Maîtrisées : { $mastered }.
recurring-mistakes = Les erreurs qui reviennent
recurring-mistake = { $kind } : { $count } sur { $total }
practice-title = { $left ->
    [0] Entraînement : la dernière
   *[other] Entraînement : encore { $left }
}
end-practice = Finir l’entraînement
practice-posed = Vous avez déjà fait une erreur ici
    .detail = Cette fois, trouvez un bon coup.
mistake-comes-back = { $days ->
    [1] Cette position revient demain, pour vous entraîner.
    [one] Cette position revient dans { $days } jour, pour vous entraîner.
   *[other] Cette position revient dans { $days } jours, pour vous entraîner.
}
mistake-mastered = Vous maîtrisez cette position.

reason-sentences = { $text } { $next }
place-of-board = { $board ->
    [0] en haut à gauche
    [1] en haut au milieu
    [2] en haut à droite
    [3] au milieu à gauche
    [4] au centre
    [5] au milieu à droite
    [6] en bas à gauche
    [7] en bas au milieu
   *[8] en bas à droite
}
place-of-line = { $line ->
    [top] rangée du haut
    [across] rangée du milieu
    [bottom] rangée du bas
    [left] colonne de gauche
    [down] colonne du milieu
    [right] colonne de droite
    [falling] diagonale partant d’en haut à gauche
   *[rising] diagonale partant d’en haut à droite
}
place-of-square = rangée { $row }, colonne { $column }

reason-sent = Cela envoie { $side } sur la grille éclairée ({ $place }), et { $side } la gagne.
reason-free-move = Cette case désigne une grille fermée : { $side } peut donc jouer n’importe où.
reason-line = Les numéros montrent le meilleur jeu à partir d’ici.
reason-replies = Les numéros montrent la suite que le moteur prévoit.
reason-missed = Il y avait mieux.
reason-missed-line = Le coup en vert était meilleur : les numéros en montrent la suite.
reason-win = { $moves ->
    [one] { $side } gagne alors au coup suivant.
   *[other] { $side } peut alors forcer le gain en { $moves } coups au plus.
}
reason-win-line = { $moves ->
    [one] { $side } gagne alors avec l’alignement éclairé de grilles ({ $place }).
   *[other] { $side } peut alors forcer le gain en { $moves } coups au plus, en visant l’alignement éclairé de grilles ({ $place }).
}
reason-win-count = { $moves ->
    [one] { $side } finit alors la partie avec plus de grilles, et gagne.
   *[other] { $side } peut alors forcer le gain en { $moves } coups au plus, en finissant avec plus de grilles.
}
reason-cornered = { $other } épuise ses cases sûres, jusqu’à ce que chaque coup laisse { $side } compléter cet alignement.
reason-win-shown = Les numéros montrent comment.
reason-win-outlined = Les numéros montrent les coups décisifs.
reason-win-begun = Les numéros en montrent le début.

suggested-board = Le coup en vert gagne la grille éclairée ({ $place }).
suggested-denial = Le coup en vert met la grille éclairée ({ $place }) hors de portée de { $other }.
suggested-zugzwang = Le coup en vert envoie { $other } sur la grille éclairée ({ $place }), où chaque case laisse { $side } gagner la partie.
suggested-squeeze = Le coup en vert envoie { $other } sur la grille éclairée ({ $place }), où chaque case donne à { $side } une grille ou un coup libre.
suggested-trap = { $turns ->
    [one] Le coup en vert piège { $other } sur la grille éclairée ({ $place }) : { $side } peut l’y retenir { $turns } tour, tout en prenant des cases ailleurs.
   *[other] Le coup en vert piège { $other } sur la grille éclairée ({ $place }) : { $side } peut l’y retenir { $turns } tours, tout en prenant des cases ailleurs.
}
suggested-waste = Le coup en vert envoie { $other } sur la grille éclairée ({ $place }), déjà gagnée, si bien que sa marque est perdue.
suggested-block = Le coup en vert bloque les deux marques alignées de { $other } sur la grille éclairée ({ $place }).
suggested-two = Le coup en vert aligne deux marques sur la grille éclairée ({ $place }).
suggested-four = Le coup en vert ({ $place }) en aligne quatre.
suggested-block-four = Le coup en vert prend la case où { $other } en alignerait quatre.
suggested-fork = Le coup en vert fait une fourchette.
suggested-run = Le coup en vert lance une série de menaces que { $other } doit bloquer, et qui finit par une fourchette.
suggested-block-fork = Le coup en vert prend la case où { $other } créerait deux menaces à la fois.

numbered-board = { $side } joue sur la case marquée { $number } et gagne la grille éclairée ({ $place }).
numbered-denial = { $side } joue sur la case marquée { $number } et met la grille éclairée ({ $place }) hors de portée de { $other }.
numbered-zugzwang = { $side } joue sur la case marquée { $number } et envoie { $other } sur la grille éclairée ({ $place }), où chaque case laisse { $side } gagner la partie.
numbered-squeeze = { $side } joue sur la case marquée { $number } et envoie { $other } sur la grille éclairée ({ $place }), où chaque case donne à { $side } une grille ou un coup libre.
numbered-trap = { $turns ->
    [one] { $side } joue sur la case marquée { $number } et piège { $other } sur la grille éclairée ({ $place }) : il peut l’y retenir { $turns } tour, tout en prenant des cases ailleurs.
   *[other] { $side } joue sur la case marquée { $number } et piège { $other } sur la grille éclairée ({ $place }) : il peut l’y retenir { $turns } tours, tout en prenant des cases ailleurs.
}
numbered-waste = { $side } joue sur la case marquée { $number } et envoie { $other } sur la grille éclairée ({ $place }), déjà gagnée, si bien que sa marque est perdue.
numbered-block = { $side } joue sur la case marquée { $number } et bloque les deux marques alignées de { $other } sur la grille éclairée ({ $place }).
numbered-two = { $side } joue sur la case marquée { $number } et aligne deux marques sur la grille éclairée ({ $place }).
numbered-four = Cela laisse une menace : { $side } en aligne quatre sur la case éclairée ({ $place }).
numbered-fork = { $side } joue sur la case marquée { $number } et fait une fourchette.

stake-game = Cela complète l’alignement éclairé de grilles ({ $place }), et gagne la partie.
stake-line = { $side } a alors deux des trois grilles de l’alignement éclairé ({ $place }).
stake-no-line = { $other } en avait besoin pour compléter l’alignement éclairé de grilles ({ $place }).
stake-two = { $other } ne peut pas bloquer de sitôt, et ne peut donc plus y envoyer { $side } sans céder la grille.
stake-block = { $other } ne menace plus de la gagner, et { $side } peut de nouveau y envoyer { $other } sans risque.
stake-fork = Chacune des cases éclairées ({ $one } ; { $two }) en alignerait alors quatre, et { $other } ne peut pas bloquer les deux.

merit-no-board = Le coup en vert est sûr : au moins la moitié des autres laissent { $side } gagner une grille.
merit-no-trap = Le coup en vert est sûr : au moins la moitié des autres laissent { $side } tendre un piège.
merit-no-win = Le coup en vert évite une défaite rapide : au moins la moitié des autres laissent { $side } gagner.
merit-no-free-move = Le coup en vert ne donne pas de coup libre à { $side }, contrairement à au moins la moitié des autres.

mistake-kind = { $kind ->
    [misses-win] Manquer un gain
    [gives-board] Céder une grille
    [gives-free-move] Donner un coup libre
    [loses-board] Perdre une grille quelques coups plus tard
    [misses-board] Manquer une grille
    [allows-squeeze] Tomber à court de cases sûres
    [misses-squeeze] Ne pas épuiser les cases sûres de l’adversaire
    [allows-two] Permettre deux marques alignées
    [misses-two] Manquer deux marques alignées
    [allows-block] Laisser bloquer une menace
    [misses-block] Ne pas bloquer une menace
    [allows-trap] Tomber dans un piège
    [misses-trap] Manquer un piège
    [allows-wasted-move] Se faire envoyer sur une grille gagnée
    [misses-wasted-move] Ne pas envoyer l’adversaire sur une grille gagnée
    [leaves-threat] Ne pas voir une menace de quatre
    [allows-fork] Permettre une fourchette
    [misses-fork] Manquer une fourchette
   *[allows-win] Permettre un gain forcé
}

analyse = Analyser
analysis = Analyse
game-analysis = Analyse de la partie
close-analysis = Fermer l’analyse
best-line = { $score }
variations = Variantes
analysis-shows = Ce que montre l’analyse
best-lines = Meilleures suites
openings = Ouvertures
openings-source = { $games ->
        [one] D’après { $games } partie du moteur contre lui-même.
       *[other] D’après { $games } parties du moteur contre lui-même.
    }
column-move = Coup
column-games = Parties
column-results = X, nulle, O
column-score = Score
opening-games = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
opening-score = score : { $score } ± { $margin }
too-few = trop peu
openings-legend = Aucun humain n’a joué ces parties. Le score est la part des points de { $side }, une nulle comptant pour moitié, et ± est son intervalle à 95 %. Les coups identiques par symétrie partagent une ligne.
past-the-table = Cette position est au-delà de la table des parties du moteur contre lui-même.
openings-loading = Les ouvertures sont en cours de chargement.
openings-missing = Impossible de charger les ouvertures
    .detail = Vérifiez la connexion.
forced-tree = { $side ->
        [X] Avec les règles originales, X a un gain forcé : il n’y a pas de parties à compter. Ces coups le suivent.
       *[O] Avec les règles originales, X a un gain forcé : il n’y a pas de parties à compter. Chacun de ces coups perd.
    }
forced-line = { $score }
off-the-tree = Cette position n’est pas dans l’arbre du gain forcé de X.
left-the-table = La partie a quitté les suites connues au coup { $ply }
    .detail = { $side } { $square } ne figure pas dans les ouvertures du moteur contre lui-même.
table-ends = Les suites connues s’arrêtent au coup { $ply }
    .detail = La table des parties du moteur contre lui-même ne va pas plus loin ici.
left-the-tree = La partie a quitté les suites connues au coup { $ply }
    .detail = { $side } { $square } n’est pas dans l’arbre du gain forcé de X.
play-on = Jouer d’ici
play-against = Contre l’ordinateur
begin-playing = Jouer
draw-arrows = Tracer des flèches
stop-drawing = Finir de tracer
clear-arrows = Effacer les flèches
arrow-start = Tracez une flèche
    .detail = Choisissez sa case de départ. À la souris, vous pouvez toujours glisser avec le bouton droit.
arrow-end = Tracez une flèche
    .detail = Choisissez son arrivée, ou la même case pour la marquer. Pour l’effacer, retracez-la.
promote = Promouvoir
delete-move = Supprimer
comment-on-game = Commentaire de la partie
comment-on-move = Commentaire de ce coup
set-up = Éditer
set-up-title = Éditer une position
set-up-close = Quitter l’éditeur
set-up-done = Terminé
set-up-clear = Vider
set-up-reset = Recommencer
board-owner = Qui a gagné la grille { $board } ?
set-up-valid = À { $side } de jouer
    .detail = Choisissez une case pour X, encore pour O, et encore pour la vider.
set-up-invalid = Pas encore une position
    .detail = { $cause }
target = La grille où jouer
target-any = Libre

paste-title = Importer une position ou une partie
paste-text = Texte à lire
paste-hint = Une partie enregistrée, un lien, une position ou une liste de coups
paste-several = C’est la première de { $count } parties.
paste-too-long = Le texte collé dépasse { $limit } Mio : ce n’est donc pas une partie.
read-as = Lire comme : { $game }
read-as-notation = Lire comme : { $game } ; { $notation }
automatic = Automatique
notation = Notation
notation-ninefold = Grille, case
notation-codingame = Rangée, colonne
notation-one-based = De 1 à 9
notation-index = Indice
against-computer = Continuer contre l’ordinateur
load = Charger

help-title = Comment jouer
help-page = Page
help-sending = Votre case envoie l’adversaire
    .detail = Elle désigne la grille où il doit jouer.
help-boards = Trois marques gagnent une grille
    .detail = Elle est à vous pour de bon. Sans alignement, elle n’est à personne.
help-line = Trois grilles gagnent la partie
    .detail = En ligne, en colonne ou en diagonale.
help-full-board = Envoyé sur une grille pleine, on peut jouer sur n’importe quelle autre.
help-deal = Des marques sont tirées au sort
    .detail = La partie commence avec quelques-unes, autant de X que de O.
help-turns = Jouez à tour de rôle
    .detail = X commence. Marquez n’importe quelle case vide.
help-four = Quatre alignées gagnent
    .detail = À la suite, en ligne, en colonne ou en diagonale. Sinon, la partie est nulle.
help-keys = Touches
keys =
    Flèches, ou numéro d’une case | Aller sur une case
    Entrée ou Espace | La jouer, ou activer une commande
    Tab, Maj+Tab | Passer d’une commande à l’autre
    Ctrl+Z, Ctrl+Y | Annuler, rétablir
    H, A | Indice, évaluations sur le plateau
    Page préc., Page suiv., Début, Fin | Parcourir les coups
    Gauche, Droite | De même, dans un bilan ou une partie terminée
    P, S | Mettre en pause avec pendule ou entre robots, avancer d’un coup
    R, V, E | Revanche, bilan, plateau d’analyse
    D | Sur le plateau d’analyse, tracer des flèches
    M | Dans un bilan, l’erreur suivante
    C | Dans une leçon ou un problème, continuer
    N, Ctrl+O, Ctrl+S, L | Nouvelle partie, ouvrir, enregistrer, lien
    Ctrl+C, Ctrl+V | Copier la position, coller
    T, Ctrl+Plus, Ctrl+Moins | Clair ou sombre, agrandir, réduire
    F1, Échap | Cette page, fermer

daily-puzzle = Problème du jour
    .detail = { $state ->
        [solved] Résolu
        [tried] Tenté
       *[new] Le même pour tous
    }
suited-puzzle = À votre niveau
    .detail = { $record }
puzzle-record = { $streak ->
    [0] Elo { $rating }. Résolus : { $solved } sur { $count }.
    [1] Elo { $rating }. Résolus : { $solved } sur { $count }.
   *[other] Elo { $rating }. Résolus : { $solved } sur { $count }, dont { $streak } de suite.
}
by-theme = Par thème
    .detail = Travaillez une idée à la fois.
puzzle-streak = Série
    .detail = { $best ->
        [0] Des problèmes toujours plus durs, jusqu’à la première erreur.
       *[other] Des problèmes toujours plus durs, jusqu’à la première erreur. Votre record : { $best }.
    }
streak-title = Série de { $length }, degré { $grade }
streak-record = { $best ->
    [0] Une erreur met fin à la série.
   *[other] Votre meilleure série est de { $best }.
}
streak-over = { $length ->
    [one] Votre série s’arrête à { $length } problème résolu.
   *[other] Votre série s’arrête à { $length } problèmes résolus.
}
new-streak = Nouvelle série
puzzles-loading = Les problèmes sont en cours de chargement.
puzzles-missing = Impossible de charger les problèmes
    .detail = Vérifiez la connexion, ou rechargez la page.
puzzle-title = Problème { $number }, degré { $grade }
puzzle-task-win = { $moves ->
        [1] { $side } joue et gagne en un coup
       *[other] { $side } joue et gagne en { $moves } coups
    }
    .detail = Un seul premier coup gagne.
puzzle-task-draw = { $side } joue et tient la nulle
    .detail = Tous les coups perdent, sauf un.
puzzle-going = Continuez
puzzle-solved = Résolu
puzzle-revealed = La solution
solved-flawless = Sans aucune erreur.
solved-late = Seul le premier essai compte pour votre Elo.
revealed-win = Elle commence sur la case mise en évidence.
revealed-draw = Seule la case mise en évidence tient la nulle.
move-holds = C’est le seul coup qui tient la nulle.
move-solves = Résolu.
move-keeps-win = { $moves ->
    [1] Exact. Finissez la partie.
   *[other] Exact. Vous pouvez gagner en { $moves } coups de plus.
}
move-loses = Ce coup perd.
move-draws = Ce coup ne fait que nulle.
move-draws-shown = Ce coup ne fait que nulle. Les numéros montrent le début de la défense de { $side }.
move-unproved = L’issue de ce coup n’a pas pu être prouvée. Essayez-en un autre.
being-checked = Votre coup est en cours de vérification.
try-again-first = Choisissez d’abord « { try-again } ».
puzzle-over = Ce problème est terminé.
solution = Solution
try-again = Réessayer
next-puzzle = Problème suivant
leave-puzzles = Quitter les problèmes
puzzle-themes = { $count ->
    [one] Thème : { $themes }
   *[other] Thèmes : { $themes }
}
puzzle-theme-defence = Défense
    .detail = Trouvez le seul coup qui tient la nulle.
puzzle-theme-free-move = Coup libre
    .detail = Vous pouvez jouer sur toute grille ouverte. Choisissez la bonne.
puzzle-theme-no-safe-square = Aucune case sûre
    .detail = Envoyez l’adversaire sur une grille où toutes les cases perdent.
puzzle-theme-sacrifice = Sacrifice
    .detail = Offrez une grille à l’adversaire.
puzzle-theme-bait = Ignorer l’appât
    .detail = Vous pourriez gagner une grille tout de suite, mais il ne faut pas.
puzzle-theme-block = Blocage
    .detail = Prenez la case qui complète l’alignement adverse.
puzzle-theme-two-threats = Deux menaces
    .detail = Menacez de gagner à deux endroits à la fois.
puzzle-theme-forcing-moves = Coups forçants
    .detail = Ne laissez qu’une réponse à l’adversaire, tour après tour.
puzzle-theme-quiet-move = Coup tranquille
    .detail = Le coup gagnant ne menace encore rien.
puzzle-theme-wasted-move = Coup perdu
    .detail = Envoyez l’adversaire sur une grille déjà gagnée.
puzzle-theme-win-in-one = Gain en un coup
    .detail = Finissez la partie en un coup.
puzzle-theme-short-win = Gain court
    .detail = Gagnez en deux ou trois coups.
puzzle-theme-long-win = Gain long
    .detail = Gagnez en quatre coups ou plus.

chapter-rules = Super morpion : les règles
chapter-standard = Super morpion : stratégie des règles standard
chapter-original = Super morpion : stratégie des règles originales
done-lesson = Terminée. { $summary }
step-of = Étape { $step } sur { $steps }
wrong-move = Pas celle-là
wrong-loses-game = Les numéros montrent comment { $side } gagnerait alors la partie.
wrong-loses-board = { $side } jouerait alors au repère 2, et gagnerait la grille { $place }.
wrong-gives-free-move = Cette case désigne une grille fermée : { $side } pourrait jouer n’importe où.
wrong-sends = Cette case enverrait { $side } sur la grille { $place }.
show-me = Montrez-moi
step-done = Exact
step-over = Cette étape est terminée.
last-step-done = Exact, la leçon est finie
next-lesson = Leçon suivante
play-a-game = Jouer une partie
on-to-puzzles = Aux problèmes
leave-lesson = Quitter la leçon

lesson-sending = Votre coup choisit sa grille
    .detail = La règle qui fait tout le super morpion.
lesson-sending-1 = Il y a neuf petites grilles, disposées comme les neuf cases de chacune. Vous êtes X, et le premier coup se joue n’importe où.
    .task = Marquez la case éclairée : en haut à droite de la grille centrale.
    .right = Suivez la flèche : votre case en haut à droite a envoyé O sur la grille en haut à droite, où il a dû répondre.
    .wrong = Repérez la grille du milieu, et prenez son coin en haut à droite.
lesson-sending-2 = La règle vaut aussi pour vous. O a pris une case en bas à gauche : vous devez jouer là où pointe la flèche, sur la grille en bas à gauche.
    .task = Envoyez O sur la grille éclairée, en bas à droite.
    .right = Votre case en bas à droite a envoyé O sur la grille en bas à droite. Sa réponse vous envoie en haut au milieu.
    .wrong = Pour envoyer O sur la grille en bas à droite, prenez la case en bas à droite de la vôtre.
lesson-sending-3 = Chaque grille a une case qui renvoie à cette même grille. La flèche vous amène sur la grille en haut au milieu.
    .task = Faites jouer O sur cette grille, lui aussi.
    .right = La case en haut au milieu de cette grille y a gardé O. À chaque coup, vous choisissez une case pour vous et une grille pour O.
    .wrong = Pour garder O sur la grille en haut au milieu, prenez sa case en haut au milieu.

lesson-winning = Gagner des grilles, et la partie
    .detail = Trois marques alignées gagnent une grille, et trois grilles alignées, la partie.
lesson-winning-1 = Trois de vos marques en ligne, en colonne ou en diagonale gagnent une petite grille. Vous en avez deux, éclairées, en haut à gauche, et O vient de vous y envoyer.
    .task = Gagnez la grille.
    .right = La grille en haut à gauche est à vous pour de bon.
    .wrong = Complétez la rangée du haut de cette grille.
lesson-winning-2 = Les neuf grilles forment un grand morpion, qu’on gagne avec trois grilles alignées. Vous tenez deux grilles de la diagonale éclairée.
    .task = Gagnez la partie.
    .right = Les grilles en haut à gauche, au centre et en bas à droite forment une diagonale. Vous avez gagné.
    .wrong = Il vous faut la grille en bas à droite. Complétez sa colonne de gauche.

lesson-free-moves = Les coups libres
    .detail = Envoyé sur une grille pleine, on joue où l’on veut.
lesson-free-moves-1 = La grille centrale s’est remplie sans alignement : elle n’est à personne. O vous y envoie, mais il n’y a plus de place. Vous avez un coup libre, sur n’importe quelle grille.
    .task = Profitez du coup libre pour gagner une grille.
    .right = Un coup libre permet de compléter n’importe laquelle de vos paires alignées.
    .wrong = Vous avez deux marques alignées sur la grille en haut à droite.
lesson-free-moves-2 = Un coup libre profite autant à O, qui a deux marques alignées sur la grille éclairée, en bas à gauche. Les flèches montrent où mènent vos trois cases.
    .task = Trouvez celle qui tient O loin de cette grille.
    .right = O a dû jouer sur la grille en bas à droite. Une des autres cases menait droit à sa paire, et l’autre lui donnait un coup libre.
    .wrong = Évitez la grille en bas à gauche, et aussi la grille centrale, qui est pleine.

lesson-rule-sets = Trois jeux de règles
    .detail = Ce qui distingue les règles originales, standard et CodinGame.
lesson-rule-sets-1 = O a gagné la grille éclairée, en haut à gauche, et vous y envoie. Avec les règles originales, il faut y jouer tant qu’il y a de la place. Elle reste à son vainqueur.
    .task = Jouez-y, et envoyez O sur la grille centrale.
    .right = Votre marque ne sert à rien sur la grille gagnée, mais sa case a quand même choisi la grille de O.
    .wrong = La case centrale mène à la grille centrale.
lesson-rule-sets-2 = Voici la même position avec les règles standard. La grille éclairée est gagnée, donc fermée : y être envoyé donne un coup libre.
    .task = Gagnez une grille.
    .right = Avec les règles standard, chaque grille gagnée est une case de plus qui donne un coup libre. Le jeu est alors équilibré.
    .wrong = Vous pouvez jouer sur toute grille ouverte, et vous avez deux marques alignées en haut à droite.
lesson-rule-sets-3 = Personne ne peut plus aligner de grilles : ailleurs, ce serait nul. Les règles CodinGame sont les règles standard, mais comptent alors les grilles. Chacun en a quatre.
    .task = Gagnez la partie.
    .right = Cinq grilles contre quatre gagnent avec les règles CodinGame.
    .wrong = Qui prend la grille éclairée, en bas à droite, gagne. Complétez sa rangée du haut.

lesson-safe-squares = Regardez avant d’envoyer
    .detail = N’envoyez pas l’adversaire là où il a deux marques alignées.
lesson-safe-squares-1 = Avant de prendre une case, regardez la grille où elle mène. Les flèches mènent aux quatre coins. Si O a deux marques alignées sur l’une de ces grilles, il la gagnera.
    .task = Trouvez la seule case qui ne cède aucune grille.
    .right = La grille en bas à droite était la seule des quatre où O n’avait rien à compléter.
    .wrong = Cherchez la grille de coin où O n’a pas deux marques alignées.
lesson-safe-squares-2 = Les deux marques éclairées de O sont alignées sur la grille au milieu à gauche. La case au milieu à gauche est donc dangereuse partout. Mais c’est à vous d’y jouer.
    .task = Bloquez l’alignement.
    .right = O ne peut plus gagner cette grille en un coup : vous pouvez de nouveau l’y envoyer.
    .wrong = Il ne manquerait toujours à O que la case en haut à droite pour compléter sa rangée.
lesson-safe-squares-3 = Cela marche aussi pour vous. Chacune de vos paires alignées retire une case à O, jusqu’à ce qu’il n’en ait plus de sûre.
    .task = Alignez une marque avec celle qui est éclairée au centre, la troisième case restant vide.
    .right = O ne peut plus vous envoyer sur la grille centrale sans la perdre.
    .wrong = O a bloqué votre rangée du haut et votre diagonale. La colonne de gauche reste ouverte.

lesson-lines = Les grilles qui comptent
    .detail = Une grille vaut ce que valent les alignements de grilles qui passent par elle.
lesson-lines-1 = Votre coup libre peut gagner une grille éclairée : en haut à droite ou en bas au milieu. Vous tenez celle en haut à gauche, et O le centre et celle en bas à droite.
    .task = Gagnez la grille qui peut entrer dans un de vos alignements.
    .right = Il ne vous manque qu’une grille de la rangée éclairée. O bloquait les deux alignements de la grille en bas au milieu.
    .wrong = Les deux alignements de la grille en bas au milieu contiennent une grille de O. Gagnez celle en haut à droite.
lesson-lines-2 = O tient maintenant deux grilles de la rangée du haut. Vous avez encore un coup libre, pour gagner une grille éclairée : en haut à droite ou en bas à gauche.
    .task = Gagnez celle dont O a besoin.
    .right = La grille en haut à droite est à vous : la rangée éclairée ne sert plus à rien à O.
    .wrong = Il ne manque à O que la grille en haut à droite pour compléter sa rangée. Prenez-la avant lui.
lesson-lines-3 = Cette fois, O tient deux grilles de la rangée éclairée, et a deux marques alignées sur la troisième. Deux cases vous feraient gagner la grille centrale.
    .task = Gagnez la grille centrale sans perdre la partie.
    .right = La même grille, par la case sûre. Aucune grille ne vaut d’envoyer O sur celle qui lui manque.
    .wrong = Complétez un alignement sur une case qui ne mène ni à la grille en haut à droite, ni à une grille fermée.

lesson-no-safe-square = Aucune case sûre
    .detail = On gagne le plus souvent en ne laissant à l’adversaire que de mauvais coups.
lesson-no-safe-square-1 = Vous tenez deux grilles de la diagonale éclairée, avec une paire sur la troisième. O ne doit vous envoyer sur aucune des trois : les grilles fermées donnent un coup libre.
    .task = Envoyez O sur une grille dont toutes les cases vides mènent à la diagonale.
    .right = Il ne restait sur la grille en haut à droite que les trois cases de cette diagonale. O a dû en prendre une.
    .wrong = O y aurait une case sûre. Cherchez une grille presque pleine.
lesson-no-safe-square-2 = La flèche vous envoie sur la grille centrale, qui est fermée. Vous avez un coup libre.
    .task = Gagnez la partie.
    .right = En fin de partie, comptez les cases sûres qui restent à chaque camp.
    .wrong = Complétez la rangée du haut de la grille éclairée, en bas à droite.

lesson-key-boards = Quelles grilles comptent
    .detail = La meilleure grille est celle qui est sur le plus d’alignements encore ouverts.
lesson-key-boards-1 = Les deux camps ont une paire sur chaque grille éclairée : le centre, un coin et un bord. Vous avez un coup libre : choisissez bien. Comptez les alignements de chacune.
    .task = Gagnez la grille qui est sur le plus d’alignements.
    .right = Le centre est sur quatre alignements, un coin sur trois et un bord sur deux. Il ne vous manque plus qu’une grille dans la colonne éclairée.
    .wrong = Comptez la rangée, la colonne et les diagonales de chaque grille. Une seule a les quatre.
lesson-key-boards-2 = Une grille compte double si elle est sur deux alignements entamés. Vous tenez celles au milieu à gauche et en bas au milieu, et chaque case éclairée gagne un coin.
    .task = Gagnez le coin qui vous donne deux grilles dans deux alignements.
    .right = Il ne manque qu’une grille à la colonne de gauche et à la rangée du bas. O ne peut en gâcher qu’une, comme le montrent les numéros.
    .wrong = Quel coin est aligné à la fois avec la grille au milieu à gauche et avec celle en bas au milieu ?
lesson-key-boards-3 = Une grille est morte si tous ses alignements contiennent des grilles des deux camps. Celle en bas à droite est à prendre, mais morte. Et O approche de la colonne éclairée.
    .task = Jouez le coup qui compte.
    .right = Un blocage sur une grille dont O a besoin vaut plus que toute une grille morte. Il sauve la partie.
    .wrong = O a deux marques alignées sur la grille au milieu à gauche. Bloquez-les.

lesson-sacrifice = Céder une grille
    .detail = Perdez une grille sans importance, et obtenez quelque chose en échange.
lesson-sacrifice-1 = Parfois, tous les coups cèdent une grille : O en gagnerait une sur chaque case éclairée. Demandez-vous alors laquelle O ne peut pas aligner.
    .task = Donnez à O la grille qui ne lui sert à rien.
    .right = O a gagné la grille en haut au milieu, mais les vôtres bloquent ses deux alignements. Et sa case vous donne un coup libre : vous gagnez au repère 1.
    .wrong = O peut aligner les deux grilles ouvertes de droite. Envoyez-le sur celle en haut au milieu.
lesson-sacrifice-2 = On peut aussi céder une grille exprès. Pour la diagonale éclairée, il ne vous manque que le centre, où vous avez une paire. Voyez où O vous enverrait ensuite.
    .task = Donnez une grille à O, pour qu’il doive vous laisser entrer au centre.
    .right = O a gagné la grille au milieu à gauche, mais a dû vous envoyer au centre, où vous gagnez au repère 1. Son autre case donnait un coup libre.
    .wrong = Trouvez une grille dont chaque case vide mène au centre ou à une grille fermée.
lesson-sacrifice-3 = O connaît la même ruse. Vous pourriez gagner la grille en bas à gauche, mais suivez d’abord la flèche : il ne manque à O que le centre, où il a une paire.
    .task = Trouvez le seul coup qui ne perd pas.
    .right = Vous avez ignoré l’appât, et tenu O loin du centre. Regardez où mène une case avant de regarder ce qu’elle gagne.
    .wrong = O ne doit avoir ni la grille centrale, ni un coup libre. Quelle case le garde sur votre propre grille ?

lesson-counting = Compter les cases sûres
    .detail = Le premier à manquer de cases sûres perd.
lesson-counting-1 = Pour la colonne éclairée, il ne manque à O que la grille en haut à droite, où il a une paire. Une case n’est sûre que si elle mène à une autre grille encore ouverte.
    .task = Trouvez votre seule case sûre.
    .right = Sur cinq cases, une menait à la grille en haut à droite, et trois à des grilles fermées. Une seule était sûre.
    .wrong = Passez vos cases en revue, et écartez celles qui mènent à la grille en haut à droite ou à une grille fermée.
lesson-counting-2 = Cette fois, c’est à vous que manque la grille en haut à droite. O doit donc vous envoyer sur les trois éclairées : en haut au milieu, au milieu à droite, en bas à droite.
    .task = Envoyez O sur la grille éclairée où il a le moins de cases sûres.
    .right = La grille en bas à droite avait une case sûre, et O a dû l’utiliser.
    .wrong = O aurait trois cases sûres en haut au milieu, et deux au milieu à droite. Comptez celles de la troisième grille.
lesson-counting-3 = Une case sûre ne sert qu’une fois. Regardez les deux cases qui restent sur la grille éclairée, en bas à droite.
    .task = Ne laissez à O aucune case sûre.
    .right = Une case mène à la grille qui vous manque, l’autre vous donne un coup libre. O peut gagner une grille au repère 1, mais vous gagnez la partie au repère 2.
    .wrong = Renvoyez O sur la grille en bas à droite.

lesson-closing = Fermer une grille
    .detail = Chaque grille qui se ferme change des cases sûres en coups libres.
lesson-closing-1 = Une grille se ferme dès qu’elle est gagnée. Les deux cases éclairées gagnent celle en bas à gauche, mais l’une y renvoie. Et O attend de compléter la colonne éclairée.
    .task = Gagnez la grille sans donner de coup libre à O.
    .right = Vous avez gagné la grille tout en choisissant où va O. L’autre case l’aurait envoyé sur une grille tout juste fermée.
    .wrong = Gagnez la grille avec la case qui mène à la grille en bas à droite.
lesson-closing-2 = Pour la rangée éclairée, il ne vous manque que la grille au milieu à gauche. En bas à droite, O a une case sûre : la flèche mène à la grille ouverte en haut au milieu.
    .task = Retirez cette case sûre à O.
    .right = La grille en haut au milieu était morte, mais la fermer gagne la partie. La case qui était sûre vous donne un coup libre, comme le montrent les numéros.
    .wrong = Cette case n’est sûre que tant que la grille en haut au milieu est ouverte. Gagnez cette grille.
lesson-closing-3 = Fermer une grille use aussi vos cases sûres. Il ne manque à O que celle en bas à droite. Au centre, la case fléchée est sûre tant que la grille en haut au milieu est ouverte.
    .task = Trouvez le seul coup qui ne perd pas.
    .right = Vous avez laissé la grille ouverte, et gardé votre case sûre. Sinon, O aurait pu vous retenir au centre sans aucune case sûre.
    .wrong = Laissez ouverte la grille en haut au milieu, et envoyez O sur une autre grille ouverte.

lesson-two-threats = Deux menaces
    .detail = On peut esquiver une menace de gain, mais rarement deux.
lesson-two-threats-1 = La case éclairée, en bas à droite, vous ferait gagner : O vous en tient éloigné. Mais la grille en haut au milieu compléterait aussi un alignement, la rangée éclairée.
    .task = Créez une seconde menace à laquelle O ne peut pas répondre.
    .right = La dernière case sûre de O menait à la grille en haut au milieu. Elle perd aussi désormais, comme le montrent les numéros.
    .wrong = Alignez deux marques en haut au milieu, et envoyez O sur une grille ouverte où il ne bloque aucune des menaces.
lesson-two-threats-2 = Un coup peut créer les deux menaces. Les cases éclairées gagneraient les grilles en haut à gauche et en bas au milieu, mais aucune ne complète encore d’alignement.
    .task = Faites-en deux menaces de gagner la partie.
    .right = La grille en bas à droite les fait compter toutes deux. Si O en bloque une au repère 1, vous gagnez avec l’autre au repère 2.
    .wrong = Quelle grille est alignée avec chacune des deux ? Gagnez-la.
lesson-two-threats-3 = Les deux menaces peuvent être sur une seule grille. Il vous faut celle en haut à droite, et chaque case éclairée la gagne. Vérifiez où un blocage vous enverrait.
    .task = Envoyez O sur une grille où il n’a aucun bon coup.
    .right = O ne peut bloquer qu’une case, ni vous envoyer sur une autre grille ouverte. S’il bloque au repère 1, vous avez un coup libre et gagnez au repère 2.
    .wrong = Pour une fois, envoyez O sur la grille même qui vous manque.

lesson-holding = Tenir la nulle
    .detail = Si vous ne pouvez pas gagner, gâchez le dernier alignement adverse.
lesson-holding-1 = O a une grille dans chacun de vos alignements : jouez la nulle. Cherchez ceux que O peut encore compléter. Avec ce coup libre, chaque case éclairée gagne une grille.
    .task = Ne laissez à O aucun alignement.
    .right = La colonne éclairée était le dernier alignement de O. Plus personne ne peut en faire, et la partie est nulle.
    .wrong = O tient les grilles en haut à gauche et en bas à gauche. Prenez celle qui est entre les deux.
lesson-holding-2 = Inutile de gagner une grille pour la gâcher. La rangée éclairée est le dernier alignement de O, et sur la grille au milieu à gauche, il n’a plus qu’une façon d’en aligner trois.
    .task = Gâchez cette grille pour O.
    .right = O ne gagnera jamais cette grille : il n’a plus d’alignement. Même son coup libre n’y change rien.
    .wrong = Bloquez la diagonale où O a deux marques.
lesson-holding-3 = Pour son dernier alignement, la colonne éclairée, O a besoin de la grille en haut au milieu. Vous y avez une paire, mais il faut y arriver avant lui.
    .task = Forcez O à vous donner un coup libre.
    .right = Toutes les cases restantes de O menaient à des grilles fermées. Vous prenez au repère 1 la grille en haut au milieu, et la nulle est assurée.
    .wrong = Gardez O sur la grille en bas à gauche, où toutes ses cases mènent à des grilles fermées.

lesson-wasted-moves = Les coups perdus
    .detail = Avec les règles originales, une grille gagnée coûte son tour à l’adversaire.
lesson-wasted-moves-1 = Avec les règles originales, qui est envoyé sur une grille gagnée doit quand même y jouer. Cette marque ne peut rien gagner.
    .task = Faites perdre son coup à O.
    .right = La flèche a envoyé O sur la grille centrale, déjà gagnée. Vous avez une marque de plus sur une grille ouverte, et O n’a rien gagné.
    .wrong = Une marque y serait utile à O. Quelle grille est déjà gagnée ?
lesson-wasted-moves-2 = O peut vous en faire autant : il vous envoie sur la grille en bas à gauche, qu’il a gagnée. Votre marque y est perdue, mais votre case compte toujours.
    .task = Faites à votre tour perdre un coup à O.
    .right = Peu importe à qui est la grille. Toute grille gagnée fait perdre le coup.
    .wrong = Envoyez O sur une grille éclairée, au centre ou en bas à gauche. Ce sont les grilles gagnées.

lesson-trap = Le piège
    .detail = Avec les règles originales, vous pouvez retenir l’adversaire sur une grille.
lesson-trap-1 = Avec les règles originales, on peut être envoyé encore et encore sur la même grille. Le piège commence par une case qui renvoie à sa propre grille.
    .task = Prenez la case éclairée, au centre de la grille centrale.
    .right = O a dû jouer sur la grille centrale, dont le centre est pris. Il doit donc vous envoyer sur une autre grille, comme le montre la flèche.
    .wrong = Prenez la case en plein milieu.
lesson-trap-2 = Vous êtes sur la grille en haut à gauche, et sa case centrale est vide. Tout comme celle de toute autre grille que O aurait pu choisir.
    .task = Renvoyez O sur la grille éclairée, au centre.
    .right = Vous avez la case centrale d’une deuxième grille, et O est toujours sur la grille centrale.
    .wrong = La case centrale mène à la grille centrale.
lesson-trap-3 = Les marques éclairées de O sont maintenant alignées sur la grille centrale. D’habitude, vous l’en tiendriez éloigné, mais une grille, c’est peu cher payé.
    .task = Renvoyez-y O quand même.
    .right = O a gagné la grille centrale. Avec les règles originales, cela ne le libère pas.
    .wrong = Cela laisse sortir O. Reprenez la case centrale.
lesson-trap-4 = La grille centrale éclairée est gagnée, mais il y reste cinq cases vides. Vous pouvez forcer O à les remplir toutes.
    .task = Gardez O dans le piège.
    .right = O perd coup sur coup pendant que vous ramassez les centres éclairés. Avec les règles standard, il aurait eu un coup libre.
    .wrong = Cela laisse sortir O. Reprenez la case centrale.

lesson-forced-win = Le gain forcé de X
    .detail = Le piège gagne à coup sûr, d’où l’existence des règles standard.
lesson-forced-win-1 = Vous avez retenu O jusqu’à ce qu’il remplisse la grille centrale. Sa dernière case, fléchée, désigne le piège suivant : la grille en bas à droite et son opposée, en haut à gauche.
    .task = Prenez la case en bas à droite.
    .right = Désormais, prenez la case en bas à droite où qu’on vous envoie. Si elle est prise, prenez celle en haut à gauche.
    .wrong = Prenez la case placée comme la dernière de O : en bas à droite.
lesson-forced-win-2 = Vous avez le centre de la grille en haut à gauche. Les deux coins éclairés y compléteraient une diagonale, comme sur six autres grilles.
    .task = Renvoyez O sur la grille en bas à droite.
    .right = Vous avez deux marques alignées en haut à gauche. O vous envoie sur la grille centrale, pleine : vous avez un coup libre.
    .wrong = Prenez la case en bas à droite.
lesson-forced-win-3 = Jouez le coup libre sur la grille éclairée, en haut à gauche. La règle est la même : la case en bas à droite ou, si elle est prise, celle en haut à gauche.
    .task = Suivez la règle sur cette grille.
    .right = La grille en haut à gauche est à vous, et O y est maintenant retenu.
    .wrong = Sur la grille en haut à gauche, la case en bas à droite est prise : prenez celle en haut à gauche.
lesson-forced-win-4 = O ne joue plus que sur les deux coins éclairés, pendant que vous bâtissez la même diagonale grille après grille. Il est prouvé que X gagne ainsi en 22 coups au plus.
    .task = Continuez.
    .right = C’est ainsi que le niveau max gagne avec X, sans défense possible. Pour un jeu équilibré, choisissez les règles standard.
    .wrong = Ici, la case en bas à droite est vide : prenez-la.

lesson-escape = Sortir du piège
    .detail = Comment tendre d’abord un piège plus petit, et comment en sortir.
lesson-escape-1 = Vous êtes O, avec les règles originales. X vous envoie sur la grille en haut à droite. La case éclairée renvoie à cette grille : qui la prend peut tendre un piège.
    .task = Prenez-la avant lui.
    .right = X doit jouer sur la grille en haut à droite, et vous espérez l’y renvoyer avec la case en haut à droite de chaque grille.
    .wrong = Prenez la case en haut à droite, qui garde X sur la grille en haut à droite.
lesson-escape-2 = Changez de camp : vous êtes X, et O veut vous retenir en haut à droite. Pour vous y renvoyer, il lui faut la case en haut à droite de la grille où vous l’envoyez.
    .task = Envoyez O là d’où il ne peut pas vous renvoyer.
    .right = La case éclairée, en haut au milieu, était prise : O a dû vous lâcher. Un piège ne dure que tant que ces cases sont vides.
    .wrong = O y prendrait la case en haut à droite, et vous seriez de retour. Trouvez la grille où elle est prise.

lesson-four = Quatre en ligne
    .detail = Les règles du jeu sur 5×5.
lesson-four-1 = Vous pouvez marquer toute case vide, et quatre de vos marques alignées à la suite gagnent. Au départ, quelques marques sont déjà tirées au sort.
    .task = Vous êtes X. Alignez-en quatre.
    .right = Quatre en ligne gagnent. Un plateau plein sans un tel alignement, c’est une nulle.
    .wrong = Vous avez les trois cases éclairées au milieu de la deuxième rangée. Ajoutez l’une des extrémités.
lesson-four-2 = Les colonnes et les diagonales comptent aussi. Tout comme les quatre diagonales courtes qui évitent le centre, faciles à oublier.
    .task = Alignez-en quatre.
    .right = Les quatre cases éclairées forment une diagonale courte.
    .wrong = Suivez vos marques depuis la rangée du haut, vers le bas et la droite.
lesson-four-3 = Trois marques d’un alignement dont la quatrième case est vide forment une menace. À moins de gagner aussitôt, il faut la bloquer.
    .task = Empêchez O de gagner.
    .right = Les marques éclairées de O ne feront plus quatre. Avant chaque coup, cherchez les menaces : d’abord les vôtres, puis celles de O.
    .wrong = O en a trois dans la deuxième colonne. Bloquez-la par le haut.

lesson-forks = Les fourchettes
    .detail = Deux menaces à la fois gagnent, car on ne peut en bloquer qu’une.
lesson-forks-1 = Une menace seule se bloque. Un coup qui en crée deux à la fois est une fourchette, et il gagne. La plus simple : trois marques alignées aux deux extrémités vides.
    .task = Faites une fourchette.
    .right = Vous menaciez les deux extrémités éclairées de la rangée du milieu. O n’a pu en bloquer qu’une.
    .wrong = Ajoutez une marque aux deux éclairées de la rangée du milieu, en laissant ses deux extrémités vides.
lesson-forks-2 = O a bloqué une extrémité de vos trois marques éclairées. L’autre est encore vide.
    .task = Gagnez la partie.
    .right = Voilà pourquoi deux marques au milieu d’une ligne vide sont si dangereuses.
    .wrong = Complétez la rangée du milieu par la droite.
lesson-forks-3 = Une fourchette peut aussi utiliser deux lignes. Cherchez une case vide où se croisent deux suites de quatre cases, chacune avec deux de vos marques et aucune de O.
    .task = Faites une fourchette.
    .right = Vous menaciez la rangée du haut et la quatrième colonne. O a bloqué la rangée : vous gagnez au repère 1.
    .wrong = Cela crée une menace au plus. Où la rangée du haut croise-t-elle la quatrième colonne ?
lesson-forks-4 = Une fourchette s’arrête un coup à l’avance. O a les deux marques éclairées de la deuxième rangée, avec de la place des deux côtés.
    .task = Empêchez la fourchette.
    .right = Avec votre marque dans cette rangée, O ne peut y créer qu’une menace.
    .wrong = O en alignerait trois dans la deuxième rangée, aux deux extrémités vides. Placez une marque dans cette rangée.

lesson-threats = Une série de menaces
    .detail = Chaque menace force une réponse, et peut fournir la marque qui manque à une fourchette.
lesson-threats-1 = Vous êtes O, sans fourchette pour l’instant. Mais X doit répondre à une menace : en créer une, c’est jouer deux fois. Choisissez-en une qui serve aussi une autre ligne.
    .task = Créez une menace qui prépare une fourchette dans la quatrième rangée.
    .right = X a dû bloquer la diagonale. Vous avez maintenant les deux marques éclairées de la quatrième rangée.
    .wrong = Deux de vos marques éclairées sont sur la diagonale partant d’en haut à droite. Ajoutez-en une là où elle croise la quatrième rangée.
lesson-threats-2 = X n’a pas eu le temps de défendre la quatrième rangée, où vous tenez les deux cases éclairées.
    .task = Faites la fourchette.
    .right = Vous menaciez les deux extrémités éclairées de la rangée.
    .wrong = Comblez le vide entre vos deux marques.
lesson-threats-3 = X a bloqué une extrémité de vos trois marques éclairées. Il n’a jamais eu le choix.
    .task = Gagnez la partie.
    .right = Avant de menacer, regardez où ira le blocage. Il peut donner une menace à votre adversaire.
    .wrong = Complétez la quatrième rangée par la droite.
