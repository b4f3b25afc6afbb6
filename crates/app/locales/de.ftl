### German. This translation of en.ftl is model-made. The comments for translators are there.
### The reader is "du". Board, square, mark, move, free move, draw and fork are:
### Brett, Feld, Zeichen, Zug, freie Wahl, Remis, Gabel.

language-name = Deutsch
language = Sprache
language-automatic = Wie dieses Gerät: { $language }
model-made = Die Übersetzungen aus dem Englischen stammen von einem KI-Modell und können Fehler enthalten.
language-missing = Die Sprache konnte nicht geladen werden: { $language }. Wähle sie erneut, wenn du online bist.

ninefold = Ninefold
motto = Tic-Tac-Toe, bei dem es etwas zu denken gibt.
percent = { $number } %
decimal = { $whole },{ $fraction }
key-control = Strg
key-escape = Esc
list = { $list }, { $next }
cancel = Abbrechen
close = Schließen
continue = Weiter

game = Spiel
game-ultimate = Ultimate Tic-Tac-Toe
    .detail = Neun Bretter. Dein Feld bestimmt, auf welchem dein Gegner zieht.
game-five = Vier in einer Reihe
    .detail = Vier in einer Reihe auf 5×5, mit einigen zufällig verteilten Zeichen.
    .full = Vier in einer Reihe auf 5×5

rules = Regeln
rules-original = Original
    .detail = Auch auf einem gewonnenen Brett musst du ziehen. X kann den Sieg erzwingen.
    .name = Originalregeln
    .full = Ultimate, Originalregeln
rules-standard = Standard
    .detail = Statt auf einem gewonnenen Brett ziehst du auf einem beliebigen offenen. Ein ausgeglichenes Spiel.
    .name = Standardregeln
    .full = Ultimate, Standardregeln
rules-codingame = CodinGame
    .detail = Wie Standard, aber ohne Reihe von Brettern gewinnt, wer mehr hat.
    .name = CodinGame-Regeln
    .full = Ultimate, CodinGame-Regeln

role-human = Mensch
    .seat = Mensch
    .player = Mensch
role-beginner = Anfänger
    .seat = Computer, Anfänger
    .player = Bot Anfänger
role-easy = Leicht
    .seat = Computer, leicht
    .player = Bot Leicht
role-casual = Locker
    .seat = Computer, locker
    .player = Bot Locker
role-medium = Mittel
    .seat = Computer, mittel
    .player = Bot Mittel
role-hard = Schwer
    .seat = Computer, schwer
    .player = Bot Schwer
role-max = Max
    .seat = Computer, maximal
    .player = Bot Max
role-program = Programm
    .seat = Programm
    .player = Programm

score-win = { $exact ->
    [true] Sieg in { $plies }
   *[false] Sieg in höchstens { $plies }
}
score-loss = { $exact ->
    [true] Verlust in { $plies }
   *[false] Verlust in höchstens { $plies }
}
score-draw = Remis
score-chance = { $chance } Gewinnchance
score-expected = Punkterwartung { $chance }
score-meaning = Prozente sind die Punkterwartung: Ein Remis zählt halb.
score-win-stacked = Sieg
    .detail = { $exact ->
        [true] in { $plies }
       *[false] ≤{ $plies }
    }
score-loss-stacked = Verl.
    .detail = { $exact ->
        [true] in { $plies }
       *[false] ≤{ $plies }
    }

scores-switch = Werte auf dem Brett
scores-awaited = Rechnet…
nothing-to-score = Es gibt keine Züge mehr zu bewerten.
scores-exact = Für { $side }: { $score } · exakt
scores-at-depth = { $done ->
    [true] Für { $side }: { $score } · Tiefe { $depth }
   *[false] Für { $side }: { $score } · Tiefe { $depth }…
}
chances = Sieg X { $x }, Remis { $draw }, Sieg O { $o }
chances-draw = Remis { $draw }

board = Spielbrett
panel = Bedienelemente
moves = Züge
no-moves = Noch keine Züge
hold-a-square = Halte ein Feld gedrückt, um zu sehen, wohin es führt.
first-move = Anfang
previous-move = Voriger
next-move = Nächster
last-move = Ende
move = { $side } { $square }
move-numbered = Zug { $ply }: { $side } { $square }
with-variation = mit Variante
with-comment = mit Kommentar
at-the-start = Der Anfang
    .detail = { $name } beginnt.
at-move = Zug { $ply } von { $count }
    .detail = { $name } spielte { $square }.
square = Feld { $square }: { $facts }
square-empty = leer
square-playable = spielbar
square-dealt = verteilt
square-last = letzter Zug
square-suggested = vorgeschlagen
square-highlighted = hervorgehoben
square-in-line = Zug { $number } der Variante
square-arrow = Pfeil zu Feld { $square }
square-arrow-to-board = Pfeil zu Brett { $board }
square-on-won-board = Brett von { $side } gewonnen
square-on-tied-board = Brett unentschieden
square-score = Wert: { $score }
off-the-board = Das liegt außerhalb des Bretts.
no-such-square = Kein Feld hat die eingegebene Nummer.
earlier-position = Das ist eine frühere Stellung.

to-move = { $name } ist am Zug
make-four = Bilde eine Viererreihe: waagerecht, senkrecht oder diagonal.
play-on-board = Ziehe auf Brett { $board }.
must-play-on-board = { $side } muss auf Brett { $board } ziehen.
play-on-won-board = Brett { $board } ist schon gewonnen, hat aber Platz: Nach der Regel musst du dort ziehen.
free-move-full = Freie Wahl: Brett { $board } ist voll.
free-move-won = Freie Wahl: Brett { $board } ist schon gewonnen.
free-move-first = Freie Wahl: Der erste Zug darf überallhin.
free-move-given = Freie Wahl: Diese Stellung gibt kein Brett vor.
square-sends = Feld { $square } schickt { $side } auf Brett { $board }.
square-frees = Feld { $square } gibt { $side } freie Wahl.
forced-win-ahead = Nach diesen Regeln ist die Stufe Max als X nicht zu stoppen.
hint-awaited = Ein guter Zug wird gesucht…
hint-drawn = Nimm das grüne Feld ({ $square }): { $score }.
hint-sends = Nimm das grüne Feld ({ $square }): { $score }. Der Pfeil schickt { $side } auf Brett { $board }.
hint-keeps = Nimm das grüne Feld ({ $square }): { $score }. Es hält { $side } auf diesem Brett.
hint-frees = Nimm das grüne Feld ({ $square }): { $score }. Es gibt { $side } freie Wahl.
hint-why = Warum dieser Zug
hint-threat-of-boards = { $side } droht mit der roten Reihe von Brettern ({ $place }) zu gewinnen.
hint-threat-of-four = { $side } droht mit den roten Feldern eine Viererreihe zu bilden.
hint-win = { $side } kann den Sieg erzwingen: Die Zahlen zeigen, wie es weitergehen kann.
hint-given = Tipp: Feld { $square }, { $score }.

game-won = { $name } gewinnt
game-drawn = Remis
ending-resigned = { $name } hat aufgegeben.
ending-forfeited = { $name } wurde disqualifiziert.
ending-out-of-time = { $name } hat die Zeit überschritten.
ending-four = Vier in einer Reihe.
ending-three-boards = Drei Bretter in einer Reihe.
ending-more-boards = Keine Reihe von Brettern, aber mehr Bretter.
ending-board-full = Das Brett ist voll, ohne Reihe.
ending-boards-decided = Alle Bretter sind entschieden, ohne Reihe.
ending-dead-draw = Niemand konnte mehr gewinnen.
ending-agreed = Beide haben sich auf Remis geeinigt.

tab-title = { $title } · { ninefold }
menu = Menü
lessons = Lektionen
puzzles = Aufgaben
your-games = Deine Partien
back = Zurück
new-game = Neue Partie
share = Link teilen
analysis-board = Analysebrett
open = Partie öffnen
save = Partie speichern
copy-position = Stellung kopieren
paste = Stellung oder Partie einfügen
help = Regeln und Tasten
sound = Ton
animations = Animationen
theme = Design
theme-system = Automatisch
theme-light = Hell
theme-dark = Dunkel

play-the-computer = Gegen den Computer
    .detail = { $level } · { $title }
friend-here = Abwechselnd an diesem Gerät.
friend-online = Online per Link oder an diesem Gerät.
play-here = An diesem Gerät spielen
newcomer = Das Spiel lernen
    .detail = Die Regeln in zwei Minuten.
back-to-game = Zurück zu deiner Partie
    .detail = { $players } · { $progress }
use-standard-rules = Mit den bekanntesten Regeln spielen
    .detail = Nach diesen Regeln darfst du überall ziehen, wenn du auf ein gewonnenes Brett geschickt wirst. Nach den Originalregeln musst du darauf ziehen.
game-options = Optionen: Stufe, Vier in einer Reihe, Namen, Uhr

guide = Das Feld bestimmt das Brett
    .detail = Jedes Feld schickt den Gegner auf das Brett an derselben Stelle. Gewinne drei Bretter in einer Reihe.
guide-first-move = Nimm ein beliebiges Feld. Seine Lage bestimmt das Brett deines Gegners.
guide-sent = { $board ->
    [0] Ein Feld oben links schickt { $side } auf das Brett oben links.
    [1] Ein Feld oben in der Mitte schickt { $side } auf das Brett oben in der Mitte.
    [2] Ein Feld oben rechts schickt { $side } auf das Brett oben rechts.
    [3] Ein Feld links in der Mitte schickt { $side } auf das Brett links in der Mitte.
   *[4] Ein Feld im Zentrum schickt { $side } auf das Brett im Zentrum.
    [5] Ein Feld rechts in der Mitte schickt { $side } auf das Brett rechts in der Mitte.
    [6] Ein Feld unten links schickt { $side } auf das Brett unten links.
    [7] Ein Feld unten in der Mitte schickt { $side } auf das Brett unten in der Mitte.
    [8] Ein Feld unten rechts schickt { $side } auf das Brett unten rechts.
}

options = Optionen
start-game = Spielen
marks = Verteilte Zeichen
    .detail = Sie stehen vor dem ersten Zug auf dem Brett: halb X, halb O.
marks-random = Zufall
deal = Verteilung
deal-fair = Fair
    .detail = Bei perfektem Spiel endet sie remis, also gewinnt, wer besser spielt.
deal-any = Beliebig
    .detail = Die Zeichen fallen irgendwohin, und meist ist eine Seite im Vorteil.
players = Spieler
x-name = Name von X
o-name = Name von O
x-player = Als X spielt
o-player = Als O spielt
clock = Uhr
    .detail = Minuten für die Partie und zusätzliche Sekunden nach jedem Zug.
clock-none = Keine

status-dealing = Es wird verteilt
status-thinking = { $name } denkt nach
status-paused = Pause: { $name } ist am Zug
dead-draw = Keine Seite kann mehr gewinnen.
refusal-dealing = Die Zeichen werden gerade verteilt.
refusal-over = Die Partie ist zu Ende.
refusal-turn = { $name } ist am Zug.
seat = { $name } spielt { $side }. { $role }. Siege: { $wins }
seat-with-clock = { $label }. Uhr: { $clock }
games-drawn = { $count ->
    [one] { $count } Partie remis
   *[other] { $count } Partien remis
}
comment = Kommentar
undo = Zurück
redo = Vor
ask-hint = Tipp
resign = Aufgeben
pause = Pause
go-on = Weiter
step = Schritt
speed = Tempo
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
draw-offer = Remis
draw-offered = { $name } bietet Remis an
draw-accept = Annehmen
draw-decline = Ablehnen
end-as-draw = Remis geben
rematch = Revanche
trial = Ein Versuch, der nicht zählt
trial-end = Versuch beenden

play-a-friend = Mit Freunden spielen
your-live-game = { $title }
    .detail = Deine Online-Partie
your-name = Dein Name
name-missing = Gib zuerst deinen Namen ein.
your-side = Du spielst
side-by-lot = Zufall
invite = Link erstellen
setup-with-clock = { $game } · { $clock }
setup-without-clock = { $game } · ohne Uhr
friend-awaited = Schicke diesen Link deinem Gegner
    .detail = Die Partie beginnt, sobald er beitritt. Du spielst { $side }. { $setup }
cancel-invitation = Absagen
qr-code = Der Link als QR-Code
link-is-local = Nur dieser Computer kann den Link öffnen. Starte den Server mit --lan, um andere Geräte zuzulassen.
link-needs-server = Der Link führt zu einer Online-Partie oder einem Raum. Öffne ihn im Browser, unter der Adresse seines Servers.
share-live = Link teilen
    .detail = Mit diesem Link können alle zuschauen, aber nicht ziehen.
you-are-invited = { $name } lädt dich zu einer Partie ein
    .detail = Du spielst { $side }. { $setup }
join = Beitreten
connecting = Verbindung wird aufgebaut…
offline = Du bist offline. Die Verbindung wird neu aufgebaut…
offline-move = Du bist offline. Dein Zug wird gesendet, sobald du zurück bist.
server-unreachable = Der Server ist nicht erreichbar. Versuche es gleich noch einmal.
server-unreadable = Die Antwort des Servers ist nicht lesbar. { $cause }
your-move = Du bist am Zug
refusal-watching = Du schaust nur zu.
you-watch = Du schaust zu.
watchers = { $count } Zuschauer
seat-free = ?
seat-yours = Du
seat-online = Online
seat-offline = Offline
other-offline = { $name } ist offline.
claim-in = { $name } ist offline. In { $seconds } s kannst du den Sieg beanspruchen.
claim = Sieg beanspruchen
takeback = Rücknahme
abort = Abbrechen
ask-resign = Diese Partie aufgeben?
    .detail = Das zählt als Niederlage und lässt sich nicht zurücknehmen.
offer-sent = Die Antwort von { $name } steht noch aus.
takeback-asked = { $name } möchte einen Zug zurücknehmen.
rematch-offered = { $name } bietet eine Revanche an.
offer-accept = { draw-accept }
offer-decline = { draw-decline }
to-rematch = Zur Revanche
ending-gone = { $name } hat die Partie verlassen.
ending-settled = Die Turnierleitung hat die Partie entschieden.
game-aborted = Abgebrochen
    .detail = Die Partie hat kein Ergebnis.
move-seat = Gerät wechseln
seat-code = Code { $code }
    .detail = Öffne auf dem anderen Gerät diesen Link oder gib den Code unter „{ rooms }“ ein. Er gilt einmal und fünf Minuten lang, und wer ihn benutzt, bekommt den Platz.
seat-offered = Ein Platz von einem anderen Gerät
    .detail = Wenn du ihn hier einnimmst, kann das andere Gerät nur noch zuschauen.
take-seat = Platz einnehmen
seat-has-moved = Dieses Gerät hat keinen Platz mehr in der Partie.

rooms = Räume
your-room = { $title }
    .detail = Dein Raum
room-code = Hast du einen Code?
code-missing = Gib zuerst den Code ein.
enter-room = Eintreten
about-rooms = Oder eröffne einen Raum
    .detail = Ein Turnier für eine Klasse oder einen Verein mit bis zu 60 Personen. Der Raum und seine Wertungen bleiben erhalten.
room-name = Name des Raums
room-name-missing = Gib dem Raum zuerst einen Namen.
system = Paarungen
system-swiss = Schweizer System
    .detail = Wer ähnlich viele Punkte hat, spielt gegeneinander, so viele Runden, wie du startest.
system-round-robin = Rundenturnier
    .detail = Alle spielen einmal gegen alle.
open-room = Raum eröffnen
room-setup = { $setup } · { $system }
room-invitation = Code { $code }
    .detail = Öffne zum Beitreten { $base } und gib ihn unter „{ rooms }“ ein, oder scanne das Bild.
room-locked = Der Raum nimmt niemanden mehr auf.
round-awaited = Vor der ersten Runde
round-progress = { $count ->
    [0] Runde { $round } ist beendet
    [one] Runde { $round }: { $count } Partie läuft
   *[other] Runde { $round }: { $count } Partien laufen
}
round-needs-two = Eine Runde braucht zwei Spieler.
rounds-are-over = Es gibt keine weiteren Runden. Unten kannst du ein neues Turnier beginnen.
start-round = Runde { $round } starten
add-level = Bot hinzufügen
    .detail = Der Computer spielt mit, was eine ungerade Zahl ausgleichen kann.
join-as-host = Mitspielen
you-are-in = Du bist als { $name } dabei. Deine Partie öffnet sich von selbst, wenn eine Runde beginnt.
you-are-away = Du bist als { $name } dabei und setzt die nächsten Runden aus.
to-your-game = Zu deiner Partie
back-to-room = Zurück zum Raum
sit-out = Aussetzen
come-back = Wieder spielen
room-game = { $x } – { $o }
    .detail = { $progress }
game-going-on = Läuft
no-result = Kein Ergebnis
byes = Spielfrei in dieser Runde: { $names }
standings = Tabelle
no-members = Noch ist niemand beigetreten.
column-rank = #
column-name = Name
column-points = Punkte
column-tie-break = Feinw.
column-rating = Wertung
member-away = { $name } (setzt aus)
member-offline = { $name } (offline)
member-removed = (entfernt)
member-record = { $won } gewonnen, { $drawn } remis, { $lost } verloren
manage = Mehr zu { $name }
remove-member = Entfernen
ask-remove = { $name } entfernen?
    .detail = Punkte und Wertung gehen verloren, ebenso eine laufende Partie.
settle = Werten
ask-settle = Diese Partie entscheiden
    .detail = Sie endet sofort, mit dem Ergebnis, das du wählst.
settle-x = { $name } (X) gewinnt
settle-o = { $name } (O) gewinnt
room-more = Mehr
projector = Beamer
export-standings = Tabelle als CSV
export-room-games = Alle Partien
lock-room = Niemanden mehr aufnehmen
move-host = Von anderem Gerät leiten
new-tournament = Neues Turnier
about-tournament = { new-tournament }
    .detail = Alle beginnen wieder mit null Punkten. Mitglieder und Wertungen bleiben.
begin-tournament = Beginnen

pairing = { $x } – { $o }
progress-going = { $count ->
    [0] Eine Stellung, { $side } ist dran
    [one] { $count } Zug, { $side } ist dran
   *[other] { $count } Züge, { $side } ist dran
}
progress-won = { $count ->
    [0] Eine Stellung, { $name } hat gewonnen
    [one] { $count } Zug, { $name } hat gewonnen
   *[other] { $count } Züge, { $name } hat gewonnen
}
progress-drawn = { $count ->
    [0] Eine Stellung, remis
    [one] { $count } Zug, remis
   *[other] { $count } Züge, remis
}
page-range = { $first } bis { $last } von { $count }
previous-page = Zurück
next-page = Weiter
far-back = Weit zurück
far-on = Weit vor
no-games = Hier bleibt jede Partie, die du spielst oder öffnest, ob beendet oder nicht.
standing = Gegen Stufe { $level }
    .detail = { $won } gewonnen, { $drawn } remis, { $lost } verloren
games-caption = Partien
game-row = { $players }
    .detail = { $progress } · { $title }
owner-friend = mit Freunden
owner-opened = geöffnet
owner-practice = Übung
owner-analysis = Analyse
minutes-ago = { $count ->
    [0] gerade eben
    [one] vor { $count } Minute
   *[other] vor { $count } Minuten
}
hours-ago = { $count ->
    [one] vor { $count } Stunde
   *[other] vor { $count } Stunden
}
days-ago = { $count ->
    [one] vor { $count } Tag
   *[other] vor { $count } Tagen
}
export-game = Export
export-all = Alle exportieren
delete-game = Löschen
ask-delete = Diese Partie löschen?
    .detail = { $players } verschwindet endgültig, auch aus deiner Bilanz, deiner Wertung und deinen Übungen.
confirm-delete = Löschen
leave-game = Diese Partie verlassen?
    .detail = Deine Partie ist nicht beendet. Sie wartet mit ihrem Spielstand unter „{ your-games }“.
start-anyway = Trotzdem starten
game-is-kept = Deine bisherige Partie liegt unter „{ your-games }“.
game-is-copied = Das ist eine neue Partie. Die beendete bleibt unter „{ your-games }“.
game-has-gone-on = Diese Partie hat sich seitdem geändert. Das ist der jetzige Stand.
game-was-deleted = Diese Partie wurde gelöscht.
pick-game = Wähle eine Partie
    .detail = Oder nimm alle in deine Partien und deine Bilanz auf, wenn du sie selbst gespielt hast.
add-all = Alle übernehmen
too-many-games = Die Datei hat { $count } Partien, und höchstens { $limit } lassen sich auf einmal hinzufügen.

backup-caption = Sicherung
    .detail = Eine Datei enthält deine Partien mit Wertungen und zu übenden Fehlern, deine Lektionen, Aufgabenwertungen und Einstellungen, für dieses oder ein anderes Gerät.
back-up = Sichern
storage-at-risk = Dieser Browser kann deine Partien löschen, wenn der Platz knapp wird oder nach einer Woche ohne Besuch.
back-up-now = Sicherung herunterladen
restore = Einspielen
ask-restore = Diese Sicherung einspielen?
    .detail = Sie enthält { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } und { $lessons ->
        [one] { $lessons } erledigte Lektion
       *[other] { $lessons } erledigte Lektionen
    }. Diese und ihre Aufgabenwertungen kommen zu deinen hinzu, und ihre Einstellungen ersetzen deine.
confirm-restore = Einspielen
games-restored = Eingespielte Partien: { $count }, davon neu: { $new }.
backup-damaged = Die Sicherung ist beschädigt oder unvollständig, daher wurde nichts eingespielt. { $cause }
backup-version = Die Sicherung hat Version { $version }, und dieses Ninefold liest Version { $known }. Aktualisiere Ninefold, um sie einzuspielen.

share-game = Der Link enthält die ganze Partie. Um zu zweit zu spielen, wähle für beide Seiten „{ role-human }“, ziehe und verschicke den Link. Die Antwort ist wieder ein Link.
share-board = Der Link zeigt allen, was du auf dem Brett hast.
link = Der Link
link-base = Die Adresse der Seite
copy-link = Link kopieren
link-copied = Der Link ist in der Zwischenablage.
position-copied = Die Stellung ist in der Zwischenablage.
not-copied = Der Browser hat der Seite das Kopieren nicht erlaubt.
link-unreadable = Der Link ist nicht lesbar. { $cause }
link-leads-nowhere = Der Link führt zu keiner Partie, Lektion oder Aufgabe.
no-such-lesson = Der Link führt zu einer Lektion, die es nicht gibt.
no-such-puzzle = Der Link führt zu einer Aufgabe, die es nicht gibt.
drop-a-file = Partie zum Öffnen hier ablegen
file-path = Pfad der Datei
file-open = Öffnen
file-save = Speichern
replace-title = Datei ersetzen?
replace-warning = { $file } gibt es schon, und der gesamte Inhalt wird ersetzt.
replace = Ersetzen
cannot-open = { $file } lässt sich nicht öffnen. { $cause }
file-empty = { $file } lässt sich nicht öffnen: Die Datei ist leer.
saved-as = Als { $file } gespeichert.
game-note = Hinweis: { $note }
another-game = Die Datei enthält eine andere Partie, als ihr Name sagt.
in-the-way = Die gespeicherte Datei { $file } lässt sich weder lesen noch verschieben und bleibt, wie sie ist. { $cause }
still-in-the-way = Die beschädigte Datei { $file } ist im Weg.
storage-blocked = Der Browser sperrt den Speicher dieser Seite.
storage-incomplete = Der Browser lässt diese Seite deine älteren Partien gerade nicht lesen. Sie versucht es weiter.
storage-full = Der Speicher des Browsers ist voll.
set-aside = Der gespeicherte Stand war nicht lesbar und wurde als { $file } beiseitegelegt. { $cause }
not-stored = Das automatische Speichern funktioniert nicht. { $cause } Ninefold versucht es weiter. Du kannst weiterspielen und die Partie speichern oder verlinken.

close-notice = Meldung schließen
text-too-long = Der Text ist zu lang: Die Grenze liegt bei { $limit } KiB.
engine-refused = Die Engine hat aufgehört: Es gibt keinen Zug zu suchen.
engine-restarted = Die Engine ist ausgefallen: { $detail }. Sie wurde neu gestartet.
engine-paused = Die Engine ist ausgefallen: { $detail }. Die Partie ist pausiert.
engine-failed = Die Engine ist ausgefallen: { $detail }. Ein neuer Versuch folgt erst, wenn sich die Stellung oder die Ansicht ändert.
worker-not-started = Ihr Prozess ist nicht gestartet
engine-not-downloaded = Sie ließ sich nicht herunterladen. Prüfe die Verbindung und lade die Seite neu
no-display = Es gibt keinen Bildschirm für ein Fenster, aber der Befehl `ninefold` spielt beide Spiele im Terminal.
no-window = Das Fenster ließ sich nicht öffnen ({ $detail }), aber der Befehl `ninefold` spielt beide Spiele im Terminal.
json-cut-short = Der Text endet zu früh.
json-damaged = Der Text ist in Zeile { $line }, Spalte { $column } beschädigt.
json-unknown = In Zeile { $line }, Spalte { $column } steht etwas, das diese Version von Ninefold nicht lesen kann.

problem-game-over = Die Partie ist zu Ende.
problem-out-of-turn = { $side } ist am Zug.
problem-square-taken = Feld { $square } ist besetzt.
problem-square-of-board-taken = Feld { $square } von Brett { $board } ist besetzt.
problem-wrong-board = Brett { $board } ist nicht dran: Erlaubt ist nur Brett { $target }.
problem-board-full = Brett { $board } ist voll.
problem-board-won = Brett { $board } ist schon gewonnen.
problem-name-empty = Ein Name darf nicht leer sein.
problem-name-too-long = Ein Name darf höchstens { $limit } Zeichen haben, nicht { $count }.
problem-name-control = Ein Name darf das Steuerzeichen { $text } nicht enthalten.
problem-other = Das System meldet: { $detail }.

problem-at-line = Zeile { $line }: { $cause }
problem-at-ply = Zug { $ply }: { $cause }
problem-at-line-and-ply = Zeile { $line }, Zug { $ply }: { $cause }
problem-illegal-move = { $text } ist nicht erlaubt. { $cause }
problem-in-game = Partie { $number }: { $cause }
problem-damaged-game = Partie { $number } ist nicht lesbar. { $cause }
problem-other-moves = { $cause } Eine Liste darf auch Züge wie C/NW, 5-1, d6, ea oder x36 enthalten.
problem-other-positions = { $cause } Eine Stellung kann von Ninefold stammen, ein Gitter aus neun Zeilen mit Zielbrett oder ein Brett aus dem Terminal sein, oder von uttt.ai, uttt.org oder ultimattt kommen.
problem-read-as-codingame = { $cause } Der Text wurde als Zeilen und Spalten von CodinGame gelesen.

problem-empty = Der Text ist leer.
problem-no-moves = Es gibt keine Züge.
problem-no-square = { $text } ist kein Feld: Erwartet wird 1 bis 25.
problem-no-move = { $notation ->
    [ninefold] { $text } ist kein Zug: Erwartet werden zwei Ziffern, Brett und Feld, je 0 bis 8.
    [codingame] { $text } ist kein Zug: Erwartet werden zwei Ziffern, Zeile und Spalte, je 0 bis 8.
    [one-based] { $text } ist kein Zug: Erwartet werden zwei Ziffern, Brett und Feld, je 1 bis 9.
    [index] { $text } ist kein Zug: Erwartet wird 9 × Brett + Feld, 0 bis 80.
   *[other] { $text } ist kein Zug in der Notation „{ $notation }“.
}
problem-off-the-board = { $axis ->
    [board] { $text } liegt außerhalb: Es gibt kein Brett { $digit }, nur { $first } bis { $last }.
    [square] { $text } liegt außerhalb: Es gibt kein Feld { $digit }, nur { $first } bis { $last }.
    [row] { $text } liegt außerhalb: Es gibt keine Zeile { $digit }, nur { $first } bis { $last }.
   *[column] { $text } liegt außerhalb: Es gibt keine Spalte { $digit }, nur { $first } bis { $last }.
}
problem-title-or-moves = { $text } kann ein Titel sein oder Züge enthalten: Beginne einen Titel mit #, oder lass nur die Züge stehen.
problem-move-or-number = { $text } kann ein Zug sein oder eine Zugnummer ohne Punkt: Nummeriere diesen Zug.
problem-after-semicolon = Der Text { $text } nach einem ; kann eine Anmerkung sein oder weitere Züge: Setze ihn in geschweifte Klammern oder lösche das Semikolon.
problem-open-pairs = Die Paare können Bretter und Felder oder Zeilen und Spalten sein: Wähle die Notation.
problem-no-pairs = Paare können nur Bretter und Felder oder Zeilen und Spalten sein.
problem-numbered-lines = Die Zeilen beginnen mit 1, 2 und so weiter, was Nummern oder Züge sein können: Lösche die Nummern oder nummeriere die Züge mit Punkten.
problem-empty-cell = Eine leere Zelle kann ein fehlender Zug sein oder nichts bedeuten: Fülle sie aus oder lösche sie.
problem-unnumbered = { $text } hat keine Nummer, anders als jeder Zug davor: Es fehlt ein Gegenzug oder die Nummer.
problem-out-of-step = Die Zugnummer { $text } passt nicht: Als Nächstes kommt Zug { $due } von { $side }. Ein Zug fehlt oder ist doppelt, oder die Nummer ist falsch.
problem-unclosed = Bei { $text } fehlt die schließende Klammer { $bracket }.
problem-closes-nothing = Die Klammer { $text } schließt nichts.
problem-open-variation = Einer Variante fehlt die schließende Klammer.
problem-partly-in-brackets = Nur ein Teil der Züge steht in eckigen Klammern: Anmerkungen stehen in geschweiften.
problem-neither-tag-nor-moves = { $text } ist weder ein Tag noch eine Zugliste.
problem-unknown-sign = Das Zeichen { $text } ist unbekannt.
problem-sign-without-move = Vor einem Bewertungszeichen steht kein Zug.
problem-after-result = { $text } steht nach dem Ergebnis.
problem-result-in-variation = Ein Ergebnis darf nicht in einer Variante stehen.
problem-second-result = Die Partie hat ein zweites Ergebnis.
problem-wrong-result = Das Ergebnis „{ $text }“ passt nicht zur Partie. Wenn die Züge stimmen, ändere es in „{ $expected }“.
problem-missing-tag = Der gespeicherten Partie fehlt das Tag { $tag }.
problem-second-tag = Das Tag { $tag } ist doppelt: Eine Partie hat jedes Tag nur einmal.
problem-unquoted-tag = Der Wert des Tags { $tag } muss in Anführungszeichen stehen.
problem-unknown-word = { $text } ist hier unbekannt. Möglich sind: { $expected }.
problem-no-count = { $text } ist keine Anzahl von Partien.
problem-other-start = Die Züge haben einen eigenen Anfang, der nicht die angegebene Stellung ist.
problem-wrong-game = Das ist ein anderes Spiel: { $game }.
problem-notation-of-ultimate = Diese Notation gibt es nur für Ultimate Tic-Tac-Toe.
problem-json-object = Ein JSON-Objekt wird nicht gelesen: Gib nur die Züge, die Stellung oder den Link daraus an.
problem-several-games = Erwartet wird eine Partie, aber der Text hat mehr: { $count }.
problem-too-many-games = Es sind zu viele Partien: Die Grenze liegt bei { $limit }.
problem-too-deep = Die Varianten sind zu tief verschachtelt: Die Grenze liegt bei { $limit }.
problem-newer-version = Das stammt aus einem neueren Ninefold, in Version { $text } des Formats, und dieses liest nur bis Version { $newest }. Aktualisiere Ninefold, um es zu öffnen.
problem-no-version = { $text } ist keine Version des Formats: Erwartet wird 1 bis { $newest }.
problem-link-cut-short = Der Link ist abgeschnitten: Ein vollständiger endet mit &v=1 oder &v=2.
problem-link-damaged = Der Link ist bei { $text } beschädigt.
problem-link-too-long = Der Link ist zu lang: Die Grenze liegt bei { $limit } KiB.
problem-link-without-start = Der Link hat ein Zielbrett, aber keine Anfangsstellung.
problem-link-without-game = Der Link enthält keine Partie: Kopiere die Züge von seiner Seite.
problem-link-to-learning = Der Link führt zur Lektion oder Aufgabe { $text }, nicht zu einer Partie: Öffne ihn im Browser.

problem-mark-count = Falsche Zahl von Zeichen: X hat { $x } und O hat { $o }, aber X muss so viele wie O haben oder eines mehr.
problem-wrong-mover = Laut Text ist { $other } am Zug, nach der Zahl der Zeichen aber { $side }.
problem-both-win = Beide Seiten haben eine Gewinnreihe.
problem-moved-after-win = { $side } hat gewonnen, aber nach der Zahl der Zeichen hat { $other } danach noch gezogen.
problem-two-lines = { $side } hat zwei Gewinnreihen, die kein einzelner Zug vollendet.
problem-both-have-lines = Beide Seiten haben eine Reihe auf Brett { $board }.
problem-unknown-owner = Beide Seiten haben eine Reihe auf Brett { $board }, und der Text sagt nicht, wem es gehört.
problem-line-without-owner = { $side } hat eine Reihe auf Brett { $board }, aber es gehört niemandem.
problem-owner-without-line = Brett { $board } gehört { $side }, aber { $side } hat dort keine Reihe.
problem-played-after-winning = { $side } hat auf Brett { $board } gezogen, nachdem es gewonnen war.
problem-not-tied = Brett { $board } gilt als unentschieden, kann aber noch gewonnen werden.
problem-target-at-start = Brett { $board } kann nicht das Zielbrett sein: Der erste Zug ist frei.
problem-target-closed = { $state ->
    [full] Auf dem Zielbrett { $board } kann nicht gezogen werden: Es ist voll.
   *[won] Auf dem Zielbrett { $board } kann nicht gezogen werden: Es ist gewonnen.
}
problem-no-target = Das Zielbrett muss { $first } bis { $last } sein, oder - für freie Wahl, nicht { $text }.
problem-two-targets = Das große Brett hat mehr als ein Zielbrett.
problem-unknown-mark = { $text } ist kein Spielzeichen: Erwartet wird x, o oder ein Punkt.
problem-part-length = Falsche Zahl von Zeichen in { $text }: Erwartet werden { $expected }, nicht { $count }.
problem-row-count = Falsche Zahl von Zeilen: Erwartet werden { $expected }, nicht { $count }.
problem-board-count = Falsche Zahl von Brettern: Erwartet werden 9, getrennt durch /, nicht { $count }.
problem-field-count = Falsche Zahl von Angaben ({ $count }): Erwartet werden die Bretter, die Besitzer, das Zielbrett und eventuell die Regeln.
problem-no-row = { $text } ist keine Zeile des Gitters: Erwartet werden 9 Felder.
problem-boards-or-rows = Neun Zeilen zu je neun Zeichen können Bretter oder Zeilen des Gitters sein. Setze bei Zeilen ein Trennzeichen zwischen die Bretter und ans Ende das Zielbrett: 0 bis 8, oder - für freie Wahl.
problem-drawing-incomplete = Eine Zeichnung muss 9 ganze Bretter haben, jedes einmal.
problem-ultimattt-fields = Eine Stellung von ultimattt hat drei Teile: Seite;großes Brett;Bretter.
problem-state-length = Falsche Zahl von Ziffern in einem Zustand von uttt.ai: Erwartet werden { $expected }, nicht { $count }.
problem-state-digit = Feld { $square } eines Zustands von uttt.ai muss 0, 1 oder 2 sein, nicht { $digit }.
problem-state-disagrees = Der Zustand von uttt.ai nennt { $given } als Ergebnis oder als Seite am Zug, aber seine Felder ergeben { $expected }.

problem-skipped-title = Die Titelzeile „{ $text }“ wurde übersprungen.
problem-only-the-link = Nur der Link wurde gelesen, nicht der Text darum herum.
problem-kept-as-remark = Zeile { $line }: { $text } wurde als Anmerkung übernommen und nicht als Züge gelesen.
problem-last-is-number = Das letzte Wort, { $text }, wurde als Zugnummer gelesen.
problem-numbers-played = Die Züge sehen nummeriert aus, aber 1, 2 und so weiter wurden als Züge gespielt: Nach einer Zugnummer steht ein Punkt.
problem-maybe-one-based = Die Züge wurden ab 0 gezählt, aber keiner enthält eine 0. Wenn das Zentrum 55 ist, wähle die Notation „{ notation-one-based }“.
problem-maybe-standard = Nach den Originalregeln ist die Partie nicht beendet, nach den Standardregeln beendet ihr letzter Zug sie aber.
problem-other-rules = Der Text nennt die Regeln „{ $named }“, wurde aber nach den Regeln „{ $rules }“ gelesen.
problem-carried-rules = Sie nennt keine Regeln und hat daher die einer anderen Partie: { $rules }.
problem-legal-in-both = Die Züge sind in beiden Spielen erlaubt und wurden gelesen als: { $game }.
problem-read-as-resigned = Die Züge enden vor dem Ende der Partie, daher wurde { $text } als Aufgabe von { $side } gelesen.
problem-more-notes = Weitere, ausgelassene Hinweise: { $count }.

problem-cannot-read = { $file } lässt sich nicht lesen. { $cause }
problem-cannot-save = { $file } lässt sich nicht speichern. { $cause }
problem-no-file = Diese Datei gibt es nicht.
problem-no-folder = Den Ordner der Datei gibt es nicht.
problem-folder = Das ist ein Ordner, keine Datei.
problem-not-a-file = Der Pfad bezeichnet keine gewöhnliche Datei.
problem-read-only = Die Datei ist schreibgeschützt.
problem-no-permission = Das System erlaubt es nicht.
problem-disk-full = Der Datenträger ist voll.
problem-locked = Ein anderes Programm sperrt den Ordner seit einer Minute.
problem-too-large = Die Datei ist zu groß: Die Grenze liegt bei { $limit } MiB.
problem-not-text = Die Datei ist kein Text oder anders kodiert: Speichere sie als UTF-8.
problem-not-readable-again = Ihre Partien ließen sich nicht wieder lesen.
problem-bare-lists = Die Datei enthält bloße Zuglisten, deren Regeln und Notation geraten würden. Wandle sie zuerst um oder wähle eine andere Datei.

server-refused = Der Server hat abgelehnt: { $detail }.
refused-invalid = Der Server versteht die Anfrage nicht. Lade die Seite neu.
refused-bad-name = Ein Name darf keine Zeichen enthalten, die eine Zeile umbrechen oder umordnen.
refused-forbidden = Dieses Gerät hat hier keinen Platz.
refused-not-host = Das kann nur die Turnierleitung.
refused-unknown-host = Der Server antwortet nicht unter dieser Adresse. Starte ihn mit --host und diesem Namen.
refused-not-found = Das gibt es auf dem Server nicht.
refused-no-game = Diese Partie gibt es nicht.
refused-no-room = Diesen Raum gibt es nicht.
refused-no-member = Dieses Mitglied gibt es nicht.
refused-no-code = Diesen Code gibt es nicht, oder er ist verbraucht oder abgelaufen.
refused-seat-taken = Beide Plätze sind besetzt.
refused-name-taken = Jemand in diesem Raum heißt schon so.
refused-room-full = Der Raum ist voll.
refused-room-locked = Die Turnierleitung hat diesen Raum geschlossen.
refused-wrong-ply = Die Partie ist inzwischen weitergegangen, daher wurde dieser Zug nicht gespielt.
refused-illegal = Dieser Zug ist nicht erlaubt.
refused-game-over = Die Partie ist zu Ende.
refused-not-now = Das geht gerade nicht.
refused-out-of-turn = Du bist nicht am Zug.
refused-no-offer = Es gibt kein Angebot zu beantworten.
refused-no-move = Es gibt keinen Zug zurückzunehmen.
refused-not-gone = Dein Gegner ist noch nicht lange genug weg.
refused-too-late-to-abort = Abbrechen lässt sich nur eine Partie unter Freunden, bis beide gezogen haben.
refused-games-going-on = Einige Partien sind noch nicht zu Ende.
refused-no-round = Es kann keine Runde beginnen: Es gibt weniger als zwei Spieler, oder alle Runden sind gespielt.
refused-limit = Von dieser Adresse kamen zu viele Anfragen. Versuche es später noch einmal.
refused-too-many-games = Diese Adresse hat zu viele offene Partien.
refused-too-many-watchers = Es schauen schon zu viele zu.
refused-server-full = Der Server ist voll. Versuche es später noch einmal.

page-description = Spiele und lerne Ultimate Tic-Tac-Toe und Vier in einer Reihe.
page-needs-script = Diese Seite braucht JavaScript.
page-new-version = Es gibt eine neue Version von Ninefold.
page-reload = Neu laden
page-later = Später
page-stopped = Ninefold wurde angehalten. { $cause }
page-not-started = Ninefold kann nicht starten: { $cause }.
page-file-missing = { $file } fehlt oder ist beschädigt
page-needs-host = Ninefold kann nicht aus einer Datei starten. Lege seinen Ordner auf einen Webserver oder starte ninefold-server.
page-too-new = Ninefold kann nicht starten: { $cause }. Es braucht einen Browser mit WebAssembly SIMD.

review = Rückblick
close-review = Rückblick schließen
review-progress = Die Züge werden geprüft: { $share }
review-takes-no-move = Das ist ein Rückblick: Zum Spielen versuche einen Zug neu.
summary = Übersicht
next-mistake = Nächster Fehler
try-from-here = Ab hier spielen
show-why = Was schiefging
graph = Verlauf der Punkterwartung
graph-point = Zug { $ply }: X { $x }, O { $o }

forced-win-played = X hat seinen erzwungenen Sieg gespielt
    .detail = Nach den Originalregeln gewinnt X zwingend, also hätte O nichts retten können. Die Standardregeln sind ausgeglichen.
clean-game = Eine saubere Partie
    .detail = Es wurden keine Fehler von { $side } gefunden.
no-key-mistake = Kein großer Fehler
    .detail = { $side } sind nur Kleinigkeiten unterlaufen.
key-mistakes = { $count ->
        [one] { $count } entscheidender Fehler von { $side }
       *[other] { $count } entscheidende Fehler von { $side }
    }
    .detail = Auf diese Züge kam es am meisten an.
key-worst = Der schlechteste Zug
key-other = Wichtiger Fehler { $number } von { $count }
key-good = Ein guter Zug
key-played = Zug { $ply } von { $count }, auf dem markierten Feld ({ $square }).
key-moves = Wichtige Züge
key-mistake = Fehler { $number }
key-good-move = Guter Zug
next-key-move = Weiter
all-moves = Alle Züge
review-done = Fertig
whose-moves = Züge zeigen von
tallies = Genauigkeit und Fehler
tally = { $name }: { $accuracy }
    .detail = { $faults }
faults = { $inaccuracies ->
    [one] { $inaccuracies } Ungenauigkeit
   *[other] { $inaccuracies } Ungenauigkeiten
}, { $mistakes ->
    [one] { $mistakes } Fehler
   *[other] { $mistakes } Fehler
}, { $blunders ->
    [one] { $blunders } Patzer
   *[other] { $blunders } Patzer
}
fault-signs = ?! Ungenauigkeit · ? Fehler · ?? Patzer

before-first-move = Vor dem ersten Zug
    .detail = Wähle einen Zug oder einen Punkt im Verlauf.
move-dictated = Dieser Zug war vorgegeben und wird nicht bewertet
move-best = Gut gespielt: Die Engine schlägt denselben Zug vor
move-sound = Dieser Zug verliert wenig oder nichts
fault = { $judgement ->
    [inaccuracy] Ungenauigkeit
    [mistake] Fehler
   *[blunder] Patzer
}
fault-shown = { $judgement ->
    [inaccuracy] Eine Ungenauigkeit
    [mistake] Ein Fehler
   *[blunder] Ein Patzer
}
better-move = Das grüne Feld ({ $square }) war besser
better-worth = Damit steht es für { $side } so: { $score }.
practise-it = Üben
move-worth = Für { $side }: { $score }.
move-cost = Für { $side }: vorher { $best }, nachher { $score }.
line-allowed = Was er zulässt
line-better = Die bessere Variante

retry = Neu versuchen
end-retry = Versuch beenden
retry-to-move = Neuer Versuch: { $side } ist am Zug
retry-played = Neuer Versuch
    .detail = { $side } hat gezogen.
find-better = Finde einen besseren Zug
    .detail = In der Partie war es das rote Feld ({ $square }).
show-better = Besserer Zug
play-better = Hier ist der bessere Zug
    .detail = Nimm das grüne Feld ({ $square }).
retry-wrong = Der nicht
retry-best = Ja, das ist der beste Zug
retry-good = Ja, der ist etwa so gut wie der beste Zug
retry-is-one-move = Ein Versuch ist ein einziger Zug.
retry-same-move = Das ist wieder der Zug aus der Partie

progress = Fortschritt
game-rated = Diese Partie wird gewertet, außer du nutzt Tipps, Werte, die Analyse oder nimmst Züge zurück.
game-unrated = Diese Partie wird nicht gewertet, da du Hilfe hattest.
rating-after-game = Wertung { $rating } ({ $change })
    .detail = Sieh dir deinen Fortschritt an
no-rating = Noch keine Wertung
    .detail = Beende eine Partie gegen den Computer, um eine zu bekommen.
rating-provisional = Deine Wertung: etwa { $rating }
    .detail = { $count ->
        [one] Aus nur { $count } Partie, daher schwankt sie noch stark.
       *[other] Aus nur { $count } Partien, daher schwankt sie noch stark.
    }
rating-settled = Deine Wertung: { $rating }
    .detail = { $count ->
        [one] Aus { $count } Partie gegen den Computer.
       *[other] Aus { $count } Partien gegen den Computer.
    }
rating-graph = Verlauf deiner Wertung, von { $from } auf { $to }
rating-point = { $count ->
    [0] Am Anfang: { $rating }
   *[other] Nach Partie { $count }: { $rating }
}
level-rated = { $level } { $rating }
about-rating = Jedes Spiel und Regelwerk hat seine eigene Wertung. Sie ergibt sich aus den Partien, die du gegen den Computer ohne Tipp, Werte, Analyse und Rücknahme beendest. Aufgebaute Stellungen und unfaire Verteilungen zählen nicht, ebenso wenig die Stufe { role-max } nach den Originalregeln.
suggested-level = Spiele gegen Stufe { $level }
    .detail = Die Stufe, die jetzt zu dir passt · { $title }
suggested-lesson = Deine nächste Lektion
    .detail = { $title }

your-mistakes = Deine Fehler
about-practice = Öffne den Rückblick einer deiner Partien, dann landen ihre wichtigsten Fehler hier. Jeder kommt in wachsenden Abständen wieder, bis du ihn fünfmal in Folge richtig löst.
practice-due = Übe deine Fehler
    .detail = { $count ->
        [one] { $count } Stellung aus deinen Partien ist fällig.
       *[other] { $count } Stellungen aus deinen Partien sind fällig.
    }
nothing-due = Gerade nichts zu üben
    .detail = { $days ->
        [1] Der nächste Fehler kommt innerhalb eines Tages wieder.
        [one] Der nächste Fehler kommt in { $days } Tag wieder.
       *[other] Der nächste Fehler kommt in { $days } Tagen wieder.
    }
practice-tally = Noch zu meistern: { $open }. Gemeistert: { $mastered }.
recurring-mistakes = Was immer wieder schiefgeht
recurring-mistake = { $kind }: { $count } von { $total }
practice-title = { $left ->
    [0] Übung: die letzte
   *[other] Übung: noch { $left }
}
end-practice = Übung beenden
practice-posed = Hier lagst du einmal falsch
    .detail = Finde diesmal einen guten Zug.
mistake-comes-back = { $days ->
    [1] Diese Stellung kommt morgen zum Üben wieder.
    [one] Diese Stellung kommt in { $days } Tag zum Üben wieder.
   *[other] Diese Stellung kommt in { $days } Tagen zum Üben wieder.
}
mistake-mastered = Du hast diese Stellung gemeistert.

reason-sentences = { $text } { $next }
place-of-board = { $board ->
    [0] oben links
    [1] oben in der Mitte
    [2] oben rechts
    [3] links in der Mitte
    [4] im Zentrum
    [5] rechts in der Mitte
    [6] unten links
    [7] unten in der Mitte
   *[8] unten rechts
}
place-of-line = { $line ->
    [top] obere Zeile
    [across] mittlere Zeile
    [bottom] untere Zeile
    [left] linke Spalte
    [down] mittlere Spalte
    [right] rechte Spalte
    [falling] Diagonale von oben links
   *[rising] Diagonale von oben rechts
}
place-of-square = Zeile { $row }, Spalte { $column }

reason-sent = Das schickt { $side } auf das markierte Brett ({ $place }), und { $side } gewinnt es.
reason-free-move = Dieses Feld zeigt auf ein geschlossenes Brett, also hat { $side } freie Wahl.
reason-line = Die Zahlen zeigen das beste Spiel von hier an.
reason-replies = Die Zahlen zeigen, welche Züge die Engine erwartet.
reason-missed = Es gab etwas Besseres.
reason-missed-line = Der grüne Zug war besser: Die Zahlen zeigen, was darauf folgt.
reason-win = { $moves ->
    [one] { $side } gewinnt dann mit dem nächsten Zug.
   *[other] { $side } kann dann in höchstens { $moves } Zügen den Sieg erzwingen.
}
reason-win-line = { $moves ->
    [one] { $side } gewinnt dann mit der markierten Reihe von Brettern ({ $place }).
   *[other] { $side } kann dann in höchstens { $moves } Zügen den Sieg erzwingen und spielt auf die markierte Reihe von Brettern ({ $place }).
}
reason-win-count = { $moves ->
    [one] { $side } beendet die Partie dann mit mehr Brettern und gewinnt.
   *[other] { $side } kann dann in höchstens { $moves } Zügen den Sieg erzwingen, mit mehr Brettern am Ende.
}
reason-cornered = { $other } gehen die sicheren Felder aus, bis jeder Zug { $side } diese Reihe vollenden lässt.
reason-win-shown = Die Zahlen zeigen, wie.
reason-win-outlined = Die Zahlen zeigen die entscheidenden Züge.
reason-win-begun = Die Zahlen zeigen, wie es beginnt.

suggested-board = Der grüne Zug gewinnt das markierte Brett ({ $place }).
suggested-denial = Der grüne Zug macht das markierte Brett ({ $place }) für { $other } unerreichbar.
suggested-zugzwang = Der grüne Zug schickt { $other } auf das markierte Brett ({ $place }), wo jedes Feld { $side } die Partie gewinnen lässt.
suggested-squeeze = Der grüne Zug schickt { $other } auf das markierte Brett ({ $place }), wo jedes Feld { $side } ein Brett oder freie Wahl gibt.
suggested-trap = { $turns ->
    [one] Der grüne Zug fängt { $other } auf dem markierten Brett ({ $place }): { $side } kann { $other } dort { $turns } Zug lang festhalten und derweil anderswo Felder nehmen.
   *[other] Der grüne Zug fängt { $other } auf dem markierten Brett ({ $place }): { $side } kann { $other } dort { $turns } Züge lang festhalten und derweil anderswo Felder nehmen.
}
suggested-waste = Der grüne Zug schickt { $other } auf das markierte Brett ({ $place }), das schon gewonnen ist, sodass das Zeichen verloren ist.
suggested-block = Der grüne Zug blockiert die Zweierreihe von { $other } auf dem markierten Brett ({ $place }).
suggested-two = Der grüne Zug bildet eine Zweierreihe auf dem markierten Brett ({ $place }).
suggested-four = Der grüne Zug ({ $place }) bildet eine Viererreihe.
suggested-block-four = Der grüne Zug nimmt das Feld, auf dem { $other } eine Viererreihe bilden würde.
suggested-fork = Der grüne Zug stellt eine Gabel auf.
suggested-run = Der grüne Zug beginnt eine Serie von Drohungen, die { $other } blockieren muss und die in einer Gabel endet.
suggested-block-fork = Der grüne Zug nimmt das Feld, auf dem { $other } zwei Drohungen zugleich aufstellen würde.

numbered-board = { $side } zieht auf das Feld mit der { $number } und gewinnt das markierte Brett ({ $place }).
numbered-denial = { $side } zieht auf das Feld mit der { $number } und macht das markierte Brett ({ $place }) für { $other } unerreichbar.
numbered-zugzwang = { $side } zieht auf das Feld mit der { $number } und schickt { $other } auf das markierte Brett ({ $place }), wo jedes Feld { $side } die Partie gewinnen lässt.
numbered-squeeze = { $side } zieht auf das Feld mit der { $number } und schickt { $other } auf das markierte Brett ({ $place }), wo jedes Feld { $side } ein Brett oder freie Wahl gibt.
numbered-trap = { $turns ->
    [one] { $side } zieht auf das Feld mit der { $number } und fängt { $other } auf dem markierten Brett ({ $place }): { $side } kann { $other } dort { $turns } Zug lang festhalten und derweil anderswo Felder nehmen.
   *[other] { $side } zieht auf das Feld mit der { $number } und fängt { $other } auf dem markierten Brett ({ $place }): { $side } kann { $other } dort { $turns } Züge lang festhalten und derweil anderswo Felder nehmen.
}
numbered-waste = { $side } zieht auf das Feld mit der { $number } und schickt { $other } auf das markierte Brett ({ $place }), das schon gewonnen ist, sodass das Zeichen verloren ist.
numbered-block = { $side } zieht auf das Feld mit der { $number } und blockiert die Zweierreihe von { $other } auf dem markierten Brett ({ $place }).
numbered-two = { $side } zieht auf das Feld mit der { $number } und bildet eine Zweierreihe auf dem markierten Brett ({ $place }).
numbered-four = Das lässt eine Drohung stehen: { $side } bildet auf dem markierten Feld ({ $place }) eine Viererreihe.
numbered-fork = { $side } zieht auf das Feld mit der { $number } und stellt eine Gabel auf.

stake-game = Das vollendet die markierte Reihe von Brettern ({ $place }) und gewinnt die Partie.
stake-line = { $side } hat dann zwei der drei Bretter der markierten Reihe ({ $place }).
stake-no-line = { $other } brauchte es für die markierte Reihe von Brettern ({ $place }).
stake-two = { $other } kann sie nicht bald blockieren und { $side } daher nicht mehr dorthin schicken, ohne das Brett herzugeben.
stake-block = { $other } droht nicht mehr, es zu gewinnen, und { $side } kann { $other } wieder gefahrlos dorthin schicken.
stake-fork = Jedes der beiden markierten Felder ({ $one }; { $two }) ergäbe dann vier, und { $other } kann nicht beide blockieren.

merit-no-board = Der grüne Zug ist sicher: Mindestens die Hälfte der anderen lässt { $side } ein Brett gewinnen.
merit-no-trap = Der grüne Zug ist sicher: Mindestens die Hälfte der anderen lässt { $side } eine Falle stellen.
merit-no-win = Der grüne Zug vermeidet eine schnelle Niederlage: Mindestens die Hälfte der anderen lässt { $side } gewinnen.
merit-no-free-move = Der grüne Zug gibt { $side } keine freie Wahl, anders als mindestens die Hälfte der anderen.

mistake-kind = { $kind ->
    [misses-win] Einen Sieg verpassen
    [gives-board] Ein Brett verschenken
    [gives-free-move] Freie Wahl geben
    [loses-board] Einige Züge später ein Brett verlieren
    [misses-board] Ein Brett verpassen
    [allows-squeeze] Keine sicheren Felder mehr haben
    [misses-squeeze] Dem Gegner sichere Felder lassen
    [allows-two] Eine Zweierreihe zulassen
    [misses-two] Eine Zweierreihe verpassen
    [allows-block] Eine Drohung blockieren lassen
    [misses-block] Eine Drohung nicht blockieren
    [allows-trap] In eine Falle laufen
    [misses-trap] Eine Falle verpassen
    [allows-wasted-move] Auf ein gewonnenes Brett geschickt werden
    [misses-wasted-move] Den Gegner nicht auf ein gewonnenes Brett schicken
    [leaves-threat] Eine drohende Viererreihe übersehen
    [allows-fork] Eine Gabel zulassen
    [misses-fork] Eine Gabel verpassen
   *[allows-win] Einen erzwungenen Sieg zulassen
}

analyse = Analyse
analysis = Analyse
game-analysis = Analyse der Partie
close-analysis = Analyse schließen
best-line = { $score }
variations = Varianten
analysis-shows = Was die Analyse zeigt
best-lines = Beste Züge
openings = Eröffnungen
openings-source = { $games ->
        [one] Aus { $games } Partie der Engine gegen sich selbst.
       *[other] Aus { $games } Partien der Engine gegen sich selbst.
    }
column-move = Zug
column-games = Partien
column-results = X, Remis, O
column-score = Punkte
opening-games = { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }
opening-score = Punkte: { $score } ± { $margin }
too-few = zu wenige
openings-legend = Kein Mensch hat diese Partien gespielt. Die Prozente sind der Punkteanteil von { $side }, wobei ein Remis halb zählt, und ± ist ihr 95-%-Intervall. Symmetrisch gleiche Züge teilen sich eine Zeile.
past-the-table = Diese Stellung liegt jenseits der Tabelle mit den Partien der Engine gegen sich selbst.
openings-loading = Die Eröffnungen werden geladen.
openings-missing = Die Eröffnungen ließen sich nicht laden
    .detail = Prüfe die Verbindung.
forced-tree = { $side ->
        [X] Nach den Originalregeln gewinnt X zwingend, also gibt es keine Partien zu zählen. Diese Züge folgen dem Gewinnweg.
       *[O] Nach den Originalregeln gewinnt X zwingend, also gibt es keine Partien zu zählen. Jeder dieser Züge verliert.
    }
forced-line = { $score }
off-the-tree = Diese Stellung liegt nicht im Baum des erzwungenen Siegs von X.
left-the-table = Die Partie verließ die bekannten Varianten in Zug { $ply }
    .detail = { $side } { $square } kommt in den Eröffnungen der Engine gegen sich selbst nicht vor.
table-ends = Die bekannten Varianten enden mit Zug { $ply }
    .detail = Die Tabelle der Partien der Engine gegen sich selbst reicht hier nicht weiter.
left-the-tree = Die Partie verließ die bekannten Varianten in Zug { $ply }
    .detail = { $side } { $square } liegt nicht im Baum des erzwungenen Siegs von X.
play-on = Ausspielen
play-against = Gegen den Computer
begin-playing = Spielen
draw-arrows = Pfeile zeichnen
stop-drawing = Fertig
clear-arrows = Pfeile löschen
arrow-start = Zeichne einen Pfeil
    .detail = Wähle das Feld, auf dem er beginnt. Mit der Maus kannst du immer mit der rechten Taste ziehen.
arrow-end = Zeichne einen Pfeil
    .detail = Wähle sein Ende, oder dasselbe Feld, um es zu markieren. Erneutes Zeichnen entfernt ihn.
promote = Aufwerten
delete-move = Löschen
comment-on-game = Kommentar zur Partie
comment-on-move = Kommentar zu diesem Zug
set-up = Aufbauen
set-up-title = Stellung aufbauen
set-up-close = Aufbau verlassen
set-up-done = Fertig
set-up-clear = Leeren
set-up-reset = Von vorn
board-owner = Wer hat Brett { $board } gewonnen?
set-up-valid = { $side } ist am Zug
    .detail = Wähle ein Feld für X, noch einmal für O und noch einmal, um es zu leeren.
set-up-invalid = Noch keine Stellung
    .detail = { $cause }
target = Das Brett, auf dem gezogen wird
target-any = Frei

paste-title = Stellung oder Partie einfügen
paste-text = Zu lesender Text
paste-hint = Eine gespeicherte Partie, ein Link, eine Stellung oder eine Zugliste
paste-several = Das ist die erste von { $count } Partien.
paste-too-long = Der eingefügte Text ist größer als { $limit } MiB und daher keine Partie.
read-as = Lesen als: { $game }
read-as-notation = Lesen als: { $game }; { $notation }
automatic = Automatisch
notation = Notation
notation-ninefold = Brett, Feld
notation-codingame = Zeile, Spalte
notation-one-based = Von 1 bis 9
notation-index = Index
against-computer = Gegen den Computer weiterspielen
load = Laden

help-title = So wird gespielt
help-page = Seite
help-sending = Dein Feld schickt den Gegner
    .detail = Es nennt das Brett, auf dem er ziehen muss.
help-boards = Drei Zeichen gewinnen ein Brett
    .detail = Es bleibt deins. Eines ohne Reihe gehört niemandem.
help-line = Drei Bretter gewinnen die Partie
    .detail = Waagerecht, senkrecht oder diagonal.
help-full-board = Wirst du auf ein volles Brett geschickt, darfst du auf jedem anderen ziehen.
help-deal = Zeichen werden verteilt
    .detail = Zu Beginn stehen schon einige, gleich viele für X und O.
help-turns = Zieht abwechselnd
    .detail = X beginnt. Wähle ein beliebiges leeres Feld.
help-four = Vier in einer Reihe gewinnen
    .detail = Lückenlos waagerecht, senkrecht oder diagonal. Sonst ist es remis.
help-keys = Tasten
keys =
    Pfeile oder Feldnummer | Zu einem Feld gehen
    Eingabe oder Leertaste | Dort ziehen oder ein Element auslösen
    Tab, Umschalt+Tab | Von Element zu Element gehen
    Strg+Z, Strg+Y | Zug zurücknehmen, wiederholen
    H, A | Tipp, Werte auf dem Brett
    Bild auf, Bild ab, Pos1, Ende | Durch die Züge blättern
    Links, Rechts | Dasselbe, im Rückblick oder nach der Partie
    P, S | Partie mit Uhr oder unter Bots anhalten, Einzelschritt
    R, V, E | Revanche, Rückblick, Analysebrett
    D | Auf dem Analysebrett Pfeile zeichnen
    M | Im Rückblick zum nächsten Fehler
    C | In einer Lektion oder Aufgabe weiter
    N, Strg+O, Strg+S, L | Neue Partie, öffnen, speichern, Link
    Strg+C, Strg+V | Stellung kopieren, einfügen
    T, Strg+Plus, Strg+Minus | Hell oder dunkel, größer, kleiner
    F1, Esc | Diese Seite, schließen

daily-puzzle = Aufgabe des Tages
    .detail = { $state ->
        [solved] Gelöst
        [tried] Versucht
       *[new] Für alle dieselbe
    }
suited-puzzle = Eine, die zu dir passt
    .detail = { $record }
puzzle-record = { $streak ->
    [0] Wertung { $rating }. { $solved } von { $count } gelöst.
    [1] Wertung { $rating }. { $solved } von { $count } gelöst.
   *[other] Wertung { $rating }. { $solved } von { $count } gelöst, { $streak } in Folge.
}
by-theme = Nach Motiv
    .detail = Übe eine Idee nach der anderen.
puzzle-streak = Serie
    .detail = { $best ->
        [0] Immer schwerere Aufgaben, bis zum ersten Fehler.
       *[other] Immer schwerere Aufgaben, bis zum ersten Fehler. Dein Rekord ist { $best }.
    }
streak-title = Serie: { $length }, Grad { $grade }
streak-record = { $best ->
    [0] Ein Fehler beendet die Serie.
   *[other] Deine beste Serie: { $best }.
}
streak-over = { $length ->
    [one] Deine Serie endet mit { $length } gelöster Aufgabe.
   *[other] Deine Serie endet mit { $length } gelösten Aufgaben.
}
new-streak = Neue Serie
puzzles-loading = Die Aufgaben werden geladen.
puzzles-missing = Die Aufgaben ließen sich nicht laden
    .detail = Prüfe die Verbindung oder lade die Seite neu.
puzzle-title = Aufgabe { $number }, Grad { $grade }
puzzle-task-win = { $moves ->
        [1] { $side } zieht und gewinnt sofort
       *[other] { $side } zieht und gewinnt in { $moves } Zügen
    }
    .detail = Nur ein erster Zug gewinnt.
puzzle-task-draw = { $side } zieht und hält Remis
    .detail = Alle Züge bis auf einen verlieren.
puzzle-going = Weiter
puzzle-solved = Gelöst
puzzle-revealed = Die Lösung
solved-flawless = Ohne falschen Zug.
solved-late = Für deine Wertung zählt nur der erste Versuch.
revealed-win = Sie beginnt auf dem hervorgehobenen Feld.
revealed-draw = Nur das hervorgehobene Feld hält das Remis.
move-holds = Das ist der einzige Zug, der das Remis hält.
move-solves = Gelöst.
move-keeps-win = { $moves ->
    [1] Richtig. Beende jetzt die Partie.
   *[other] Richtig. Du kannst in { $moves } weiteren Zügen gewinnen.
}
move-loses = Dieser Zug verliert.
move-draws = Dieser Zug führt nur zum Remis.
move-draws-shown = Dieser Zug führt nur zum Remis. Die Zahlen zeigen, wie die Verteidigung von { $side } beginnt.
move-unproved = Der Ausgang dieses Zugs ließ sich nicht beweisen. Versuche einen anderen.
being-checked = Dein Zug wird geprüft.
try-again-first = Wähle zuerst „{ try-again }“.
puzzle-over = Diese Aufgabe ist zu Ende.
solution = Lösung
try-again = Noch einmal
next-puzzle = Nächste Aufgabe
leave-puzzles = Aufgaben verlassen
puzzle-themes = { $count ->
    [one] Motiv: { $themes }
   *[other] Motive: { $themes }
}
puzzle-theme-defence = Verteidigung
    .detail = Finde den einzigen Zug, der das Remis hält.
puzzle-theme-free-move = Freie Wahl
    .detail = Du darfst auf jedem offenen Brett ziehen. Wähle das richtige.
puzzle-theme-no-safe-square = Kein sicheres Feld
    .detail = Schicke deinen Gegner auf ein Brett, wo jedes Feld verliert.
puzzle-theme-sacrifice = Opfer
    .detail = Biete deinem Gegner ein Brett an.
puzzle-theme-bait = Nicht anbeißen
    .detail = Du könntest sofort ein Brett gewinnen, solltest es aber nicht.
puzzle-theme-block = Block
    .detail = Nimm das Feld, das die Reihe deines Gegners vollendet.
puzzle-theme-two-threats = Zwei Drohungen
    .detail = Drohe an zwei Stellen zugleich zu gewinnen.
puzzle-theme-forcing-moves = Zwingende Züge
    .detail = Lass deinem Gegner Zug für Zug nur eine Antwort.
puzzle-theme-quiet-move = Stiller Zug
    .detail = Der Gewinnzug droht noch nichts.
puzzle-theme-wasted-move = Verlorener Zug
    .detail = Schicke deinen Gegner auf ein Brett, das schon gewonnen ist.
puzzle-theme-win-in-one = Sieg in einem Zug
    .detail = Beende die Partie mit einem Zug.
puzzle-theme-short-win = Kurzer Sieg
    .detail = Gewinne in zwei oder drei Zügen.
puzzle-theme-long-win = Langer Sieg
    .detail = Gewinne in vier oder mehr Zügen.

chapter-rules = Ultimate: die Regeln
chapter-standard = Ultimate: Strategie für die Standardregeln
chapter-original = Ultimate: Strategie für die Originalregeln
done-lesson = Erledigt. { $summary }
step-of = Schritt { $step } von { $steps }
wrong-move = Das nicht
wrong-loses-game = Die Zahlen zeigen, wie { $side } dann die Partie gewinnen würde.
wrong-loses-board = { $side } würde dann auf Marke 2 ziehen und das Brett { $place } gewinnen.
wrong-gives-free-move = Dieses Feld zeigt auf ein geschlossenes Brett, also hätte { $side } freie Wahl.
wrong-sends = Dieses Feld würde { $side } auf das Brett { $place } schicken.
show-me = Zeig es mir
step-done = Richtig
step-over = Dieser Schritt ist erledigt.
last-step-done = Richtig, das war die Lektion
next-lesson = Nächste Lektion
play-a-game = Partie spielen
on-to-puzzles = Zu den Aufgaben
leave-lesson = Lektion verlassen

lesson-sending = Dein Zug wählt sein Brett
    .detail = Die eine Regel, die Ultimate Tic-Tac-Toe ausmacht.
lesson-sending-1 = Das Spiel hat neun kleine Bretter, angeordnet wie die neun Felder auf jedem. Du bist X, und der erste Zug darf überallhin.
    .task = Nimm das markierte Feld: oben rechts auf dem mittleren Brett.
    .right = Folge dem Pfeil: Dein Feld oben rechts schickte O auf das Brett oben rechts, und dort musste O antworten.
    .wrong = Suche das Brett in der Mitte und nimm seine Ecke oben rechts.
lesson-sending-2 = Die Regel gilt auch für dich. O nahm ein Feld unten links, also musst du ziehen, wohin der Pfeil zeigt: auf dem Brett unten links.
    .task = Schicke O auf das markierte Brett unten rechts.
    .right = Dein Feld unten rechts schickte O auf das Brett unten rechts. Seine Antwort schickt dich nach oben in die Mitte.
    .wrong = Um O auf das Brett unten rechts zu schicken, nimm auf deinem das Feld unten rechts.
lesson-sending-3 = Jedes Brett hat ein Feld, das auf das Brett selbst zeigt. Der Pfeil hat dich auf das Brett oben in der Mitte gebracht.
    .task = Lass auch O auf diesem Brett ziehen.
    .right = Das Feld oben in der Mitte hielt O auf diesem Brett. Mit jedem Zug wählst du ein Feld für dich und ein Brett für O.
    .wrong = Um O auf dem Brett oben in der Mitte zu halten, nimm dort das Feld oben in der Mitte.

lesson-winning = Bretter und Partie gewinnen
    .detail = Drei in einer Reihe gewinnen ein Brett, drei Bretter in einer Reihe die Partie.
lesson-winning-1 = Drei deiner Zeichen waagerecht, senkrecht oder diagonal gewinnen ein kleines Brett. Oben links hast du die zwei markierten, und O hat dich dorthin geschickt.
    .task = Gewinne das Brett.
    .right = Das Brett oben links gehört für immer dir.
    .wrong = Vollende die obere Zeile dieses Bretts.
lesson-winning-2 = Die neun Bretter bilden ein großes Tic-Tac-Toe, und drei gewonnene in einer Reihe entscheiden es. Du hast zwei Bretter der markierten Diagonale.
    .task = Gewinne die Partie.
    .right = Die Bretter oben links, im Zentrum und unten rechts bilden eine Diagonale. Du hast gewonnen.
    .wrong = Du brauchst das Brett unten rechts. Vollende seine linke Spalte.

lesson-free-moves = Freie Wahl
    .detail = Wer auf ein volles Brett geschickt wird, darf überall ziehen.
lesson-free-moves-1 = Das markierte Brett im Zentrum ist ohne Reihe voll und zählt für niemanden. O hat dich dorthin geschickt, doch es ist kein Platz. So hast du freie Wahl unter allen Brettern.
    .task = Nutze die freie Wahl, um ein Brett zu gewinnen.
    .right = Mit freier Wahl kannst du jede deiner Zweierreihen verwerten.
    .wrong = Du hast eine Zweierreihe auf dem Brett oben rechts.
lesson-free-moves-2 = Freie Wahl nützt O genauso, denn es hat eine Zweierreihe auf dem markierten Brett unten links. Die Pfeile zeigen, wohin deine drei Felder führen.
    .task = Finde das Feld, das O von diesem Brett fernhält.
    .right = O musste unten rechts ziehen. Eines der anderen Felder führte direkt zu seiner Zweierreihe, und eines gab ihm freie Wahl.
    .wrong = Meide das Brett unten links und auch das volle Brett im Zentrum.

lesson-rule-sets = Drei Regelwerke
    .detail = Wie sich Original, Standard und CodinGame unterscheiden.
lesson-rule-sets-1 = O hat das markierte Brett oben links gewonnen und dich dorthin geschickt. Nach den Originalregeln musst du dort ziehen, solange Platz ist. Sein Besitzer bleibt.
    .task = Ziehe dort und schicke O auf das Brett im Zentrum.
    .right = Dein Zeichen brachte auf dem gewonnenen Brett nichts, aber sein Feld bestimmte trotzdem das Brett für O.
    .wrong = Das Feld im Zentrum führt zum Brett im Zentrum.
lesson-rule-sets-2 = Hier ist dieselbe Stellung nach den Standardregeln. Das markierte Brett ist gewonnen und damit geschlossen: Wirst du dorthin geschickt, hast du freie Wahl.
    .task = Gewinne ein Brett.
    .right = Nach den Standardregeln ist jedes gewonnene Brett ein weiteres Feld, das freie Wahl gibt. So ist das Spiel ausgeglichen.
    .wrong = Du darfst auf jedem offenen Brett ziehen und hast oben rechts eine Zweierreihe.
lesson-rule-sets-3 = Hier schafft niemand mehr eine Reihe von Brettern, was sonst remis wäre. Die CodinGame-Regeln sind wie Standard, zählen dann aber die Bretter. Beide haben vier.
    .task = Gewinne die Partie.
    .right = Fünf Bretter gegen vier gewinnen nach den CodinGame-Regeln.
    .wrong = Wer das markierte Brett unten rechts holt, gewinnt. Vollende seine obere Zeile.

lesson-safe-squares = Erst schauen, dann schicken
    .detail = Schicke den Gegner nicht dorthin, wo er eine Zweierreihe hat.
lesson-safe-squares-1 = Bevor du ein Feld nimmst, schau auf das Brett, zu dem es führt. Die Pfeile führen zu den vier Eckbrettern. Hat O auf einem eine Zweierreihe, gewinnt es das Brett.
    .task = Finde das einzige Feld, das kein Brett verschenkt.
    .right = Das Brett unten rechts war das einzige der vier, auf dem O nichts zu vollenden hatte.
    .wrong = Suche das Eckbrett, auf dem O keine Zweierreihe hat.
lesson-safe-squares-2 = Die zwei markierten Zeichen von O stehen auf dem Brett links in der Mitte in einer Reihe. Das Feld links in der Mitte ist daher überall gefährlich. Doch jetzt ziehst du dort.
    .task = Blockiere die Reihe.
    .right = O kann dieses Brett nicht mehr in einem Zug gewinnen, also darfst du es wieder dorthin schicken.
    .wrong = O bräuchte für seine Reihe weiterhin nur das Feld oben rechts.
lesson-safe-squares-3 = Das wirkt auch für dich. Jede deiner Zweierreihen nimmt O ein Feld, bis es kein sicheres mehr hat.
    .task = Bilde mit deinem markierten Zeichen im Zentrum eine Zweierreihe mit leerem dritten Feld.
    .right = Jetzt kann O dich nicht auf das Brett im Zentrum schicken, ohne es zu verlieren.
    .wrong = O hat deine obere Zeile und deine Diagonale blockiert. Die linke Spalte ist noch offen.

lesson-lines = Bretter, die zählen
    .detail = Ein Brett ist so viel wert wie die Reihen von Brettern, in denen es liegt.
lesson-lines-1 = Du hast freie Wahl und kannst ein markiertes Brett gewinnen: oben rechts oder unten in der Mitte. Dir gehört das Brett oben links, O das Zentrum und das unten rechts.
    .task = Gewinne das Brett, das zu einer Reihe von dir gehören kann.
    .right = In der markierten oberen Zeile fehlt dir nur noch ein Brett. Beide Reihen durch das Brett unten in der Mitte hatte O blockiert.
    .wrong = In beiden Reihen durch das Brett unten in der Mitte liegt ein Brett von O. Gewinne das oben rechts.
lesson-lines-2 = Jetzt hat O zwei Bretter der oberen Zeile. Wieder hast du freie Wahl und kannst ein markiertes Brett gewinnen: oben rechts oder unten links.
    .task = Gewinne das Brett, das O braucht.
    .right = Das Brett oben rechts gehört dir, also nützt O die markierte Zeile nichts mehr.
    .wrong = O fehlt für seine Reihe nur das Brett oben rechts. Hol es dir zuerst.
lesson-lines-3 = Diesmal hat O zwei Bretter der markierten oberen Zeile und eine Zweierreihe auf dem dritten. Mit zwei Feldern könntest du das Brett im Zentrum gewinnen.
    .task = Gewinne das Brett im Zentrum, ohne die Partie zu verlieren.
    .right = Dasselbe Brett, mit dem sicheren Feld. Kein Brett ist es wert, O auf das zu schicken, das ihm fehlt.
    .wrong = Vollende eine Reihe auf einem Feld, das weder zum Brett oben rechts noch zu einem geschlossenen führt.

lesson-no-safe-square = Kein sicheres Feld
    .detail = Meist gewinnt, wer dem Gegner nur schlechte Züge lässt.
lesson-no-safe-square-1 = Du hast zwei Bretter der markierten Diagonale und eine Zweierreihe auf dem dritten. O darf dich auf keines der drei schicken: Die geschlossenen geben dir freie Wahl.
    .task = Schicke O auf ein Brett, dessen leere Felder alle zur Diagonale führen.
    .right = Das Brett oben rechts hatte nur noch die drei Felder dieser Diagonale. O musste eines davon nehmen.
    .wrong = O hätte dort ein sicheres Feld. Suche ein fast volles Brett.
lesson-no-safe-square-2 = Der Pfeil schickt dich auf das Brett im Zentrum, das geschlossen ist. Du hast freie Wahl.
    .task = Gewinne die Partie.
    .right = Zähle gegen Ende der Partie, wie viele sichere Felder jede Seite noch hat.
    .wrong = Vollende die obere Zeile des markierten Bretts unten rechts.

lesson-key-boards = Welche Bretter wichtig sind
    .detail = Das beste Brett liegt in den meisten Reihen, die noch offen sind.
lesson-key-boards-1 = Beide Seiten haben auf jedem markierten Brett eine Zweierreihe: im Zentrum, in einer Ecke und am Rand. Du hast freie Wahl. Zähle die Reihen von Brettern durch jedes.
    .task = Gewinne das Brett, das in den meisten Reihen liegt.
    .right = Das Zentrum liegt in vier Reihen, eine Ecke in drei, ein Rand in zwei. In der markierten Spalte fehlt dir nur noch ein Brett.
    .wrong = Zähle Zeile, Spalte und Diagonalen durch jedes Brett. Nur eines hat alle vier.
lesson-key-boards-2 = Ein Brett zählt doppelt, wenn es in zwei begonnenen Reihen liegt. Du hast die Bretter links und unten in der Mitte, und jedes markierte Feld gewinnt eine Ecke.
    .task = Gewinne die Ecke, mit der du in zwei Reihen je zwei Bretter hast.
    .right = Der linken Spalte und der unteren Zeile fehlt je nur ein Brett. O kann nur eine davon verderben, wie die Zahlen zeigen.
    .wrong = Welche Ecke liegt in einer Reihe mit dem Brett links in der Mitte und in einer anderen mit dem unten in der Mitte?
lesson-key-boards-3 = Ein Brett ist tot, wenn jede seiner Reihen Bretter beider Seiten enthält. Das unten rechts könntest du gewinnen, doch es ist tot. Und O ist der markierten Spalte nahe.
    .task = Mache den Zug, auf den es ankommt.
    .right = Ein Block auf einem Brett, das O braucht, ist mehr wert als ein ganzes totes Brett. Er rettet die Partie.
    .wrong = O hat eine Zweierreihe auf dem Brett links in der Mitte. Blockiere sie.

lesson-sacrifice = Ein Brett opfern
    .detail = Verliere ein unwichtiges Brett und bekomme etwas dafür.
lesson-sacrifice-1 = Manchmal verschenkt jeder Zug ein Brett: O würde auf jedem markierten Feld eines gewinnen. Frage dich dann, welches Brett O in keiner Reihe nutzen kann.
    .task = Gib O das Brett, das ihm nichts nützt.
    .right = O gewann das Brett oben in der Mitte, doch deine Bretter blockieren beide Reihen. Und du hast freie Wahl und gewinnst auf Marke 1.
    .wrong = Beide offenen Bretter rechts kann O für eine Reihe nutzen. Schicke es auf das Brett oben in der Mitte.
lesson-sacrifice-2 = Du kannst ein Brett auch absichtlich hergeben. Für die markierte Diagonale fehlt dir nur das Zentrum, wo du eine Zweierreihe hast. Wohin würde O dich danach schicken?
    .task = Gib O ein Brett, sodass es dich ins Zentrum lassen muss.
    .right = O gewann das Brett links in der Mitte, musste dich aber ins Zentrum schicken, wo du auf Marke 1 gewinnst. Sein anderes Feld gab freie Wahl.
    .wrong = Finde ein Brett, auf dem jedes leere Feld ins Zentrum oder zu einem geschlossenen Brett führt.
lesson-sacrifice-3 = O kennt denselben Trick. Du könntest das Brett unten links gewinnen, aber folge erst dem Pfeil: O fehlt nur das Zentrum, und dort hat es eine Zweierreihe.
    .task = Finde den einzigen Zug, der nicht verliert.
    .right = Du hast nicht angebissen und O vom Zentrum ferngehalten. Sieh erst, wohin ein Feld führt, und dann, was es gewinnt.
    .wrong = O darf weder ins Zentrum noch freie Wahl bekommen. Welches Feld hält es auf deinem eigenen Brett?

lesson-counting = Sichere Felder zählen
    .detail = Wem zuerst die sicheren Felder ausgehen, der verliert.
lesson-counting-1 = O fehlt für die markierte Spalte nur das Brett oben rechts, und dort hat es eine Zweierreihe. Sicher ist ein Feld nur, wenn es zu einem anderen offenen Brett führt.
    .task = Finde dein einziges sicheres Feld.
    .right = Von fünf Feldern führte eines zum Brett oben rechts, und drei führten zu geschlossenen. Nur eines war sicher.
    .wrong = Gehe deine Felder einzeln durch und streiche alle, die zum Brett oben rechts oder zu einem geschlossenen führen.
lesson-counting-2 = Jetzt fehlt dir nur das Brett oben rechts. O muss dich also immer auf die drei markierten schicken: oben in der Mitte, rechts in der Mitte und unten rechts.
    .task = Schicke O auf das markierte Brett, auf dem es die wenigsten sicheren Felder hat.
    .right = Das Brett unten rechts hatte ein sicheres Feld, und O musste es verbrauchen.
    .wrong = Oben in der Mitte hätte O drei sichere Felder, rechts in der Mitte zwei. Zähle die des dritten Bretts.
lesson-counting-3 = Ein sicheres Feld lässt sich nur einmal nutzen. Sieh dir die zwei Felder an, die auf dem markierten Brett unten rechts übrig sind.
    .task = Lass O kein sicheres Feld.
    .right = Ein Feld führt zu dem Brett, das dir fehlt, das andere gibt dir freie Wahl. O kann auf Marke 1 ein Brett gewinnen, aber du auf Marke 2 die Partie.
    .wrong = Schicke O zurück auf das Brett unten rechts.

lesson-closing = Ein Brett schließen
    .detail = Jedes Brett, das schließt, macht aus sicheren Feldern freie Wahl.
lesson-closing-1 = Ein Brett schließt, sobald es gewonnen ist. Beide markierten Felder gewinnen das unten links, doch eines zeigt darauf zurück. O wartet darauf, die markierte Spalte zu vollenden.
    .task = Gewinne das Brett, ohne O freie Wahl zu geben.
    .right = Du hast das Brett gewonnen und trotzdem bestimmt, wohin O muss. Das andere Feld hätte O auf das eben geschlossene Brett geschickt.
    .wrong = Gewinne das Brett mit dem Feld, das zum Brett unten rechts führt.
lesson-closing-2 = Für die markierte Zeile fehlt dir nur das Brett links in der Mitte. Unten rechts hat O ein sicheres Feld: Der Pfeil führt zum offenen Brett oben in der Mitte.
    .task = Nimm O dieses sichere Feld.
    .right = Das Brett oben in der Mitte war tot, doch es zu schließen gewinnt die Partie. Das einst sichere Feld gibt dir nun freie Wahl, wie die Zahlen zeigen.
    .wrong = Dieses Feld ist nur sicher, solange das Brett oben in der Mitte offen ist. Gewinne das Brett.
lesson-closing-3 = Schließen kostet auch dich sichere Felder. O fehlt nur das Brett unten rechts. Im Zentrum ist das Feld mit dem Pfeil sicher, solange das Brett oben in der Mitte offen ist.
    .task = Finde den einzigen Zug, der nicht verliert.
    .right = Du hast das Brett offen gelassen und dein sicheres Feld behalten. Sonst hätte O dich ohne eines im Zentrum halten können.
    .wrong = Lass das Brett oben in der Mitte offen und schicke O auf ein anderes offenes Brett.

lesson-two-threats = Zwei Drohungen
    .detail = Einer Gewinndrohung kann man ausweichen, zweien selten.
lesson-two-threats-1 = Das markierte Feld unten rechts würde die Partie gewinnen, also hält O dich fern. Doch auch das Brett oben in der Mitte würde eine Reihe vollenden: die markierte Zeile.
    .task = Stelle eine zweite Drohung auf, gegen die O nichts hat.
    .right = Das letzte sichere Feld von O führte zum Brett oben in der Mitte. Nun verliert auch das, wie die Zahlen zeigen.
    .wrong = Bilde oben in der Mitte eine Zweierreihe und schicke O auf ein offenes Brett, wo es keine der Drohungen blockieren kann.
lesson-two-threats-2 = Ein Zug kann beide Drohungen aufstellen. Die markierten Felder gewinnen die Bretter oben links und unten in der Mitte, doch keines vollendet bisher eine Reihe.
    .task = Mache aus beiden eine Drohung, die Partie zu gewinnen.
    .right = Durch das Brett unten rechts zählen nun beide. Blockiert O eines auf Marke 1, gewinnst du mit dem anderen auf Marke 2.
    .wrong = Welches Brett liegt mit jedem der beiden in einer Reihe? Gewinne es.
lesson-two-threats-3 = Beide Drohungen können auf einem Brett stehen. Dir fehlt das Brett oben rechts, und jedes markierte Feld gewinnt es. Prüfe, wohin ein Block dich schicken würde.
    .task = Schicke O auf ein Brett, wo es keinen guten Zug hat.
    .right = O kann nur ein Feld blockieren und dich auf kein anderes offenes Brett schicken. Blockiert es auf Marke 1, hast du freie Wahl und gewinnst auf Marke 2.
    .wrong = Schicke O ausnahmsweise genau auf das Brett, das du brauchst.

lesson-holding = Remis halten
    .detail = Wenn du nicht gewinnen kannst, verdirb die letzte Reihe deines Gegners.
lesson-holding-1 = O hat in jeder deiner Reihen ein Brett, also spiele auf Remis. Suche die Reihen, die O noch vollenden kann. Bei freier Wahl gewinnt jedes markierte Feld ein Brett.
    .task = Lass O keine Reihe.
    .right = Die markierte linke Spalte war die letzte Reihe von O. Nun schafft niemand mehr eine, und die Partie ist remis.
    .wrong = O hat die Bretter oben links und unten links. Nimm das dazwischen.
lesson-holding-2 = Du musst ein Brett nicht gewinnen, um es zu verderben. Die markierte Zeile ist die letzte Reihe von O, und links in der Mitte hat O nur noch einen Weg zu dreien.
    .task = Verdirb O dieses Brett.
    .right = O kann dieses Brett nie mehr gewinnen und hat keine Reihe mehr. Auch seine freie Wahl ändert nichts.
    .wrong = Blockiere die Diagonale, auf der O zwei Zeichen hat.
lesson-holding-3 = Für seine letzte Reihe, die markierte Spalte, braucht O das Brett oben in der Mitte. Du hast dort eine Zweierreihe, musst aber zuerst hinkommen.
    .task = Zwinge O, dir freie Wahl zu geben.
    .right = Jedes übrige Feld von O führte zu einem geschlossenen Brett. Nun holst du auf Marke 1 das Brett oben in der Mitte, und das Remis ist sicher.
    .wrong = Halte O auf dem Brett unten links, wo alle seine Felder zu geschlossenen Brettern führen.

lesson-wasted-moves = Verlorene Züge
    .detail = Nach den Originalregeln kostet ein gewonnenes Brett den Gegner seinen Zug.
lesson-wasted-moves-1 = Wer nach den Originalregeln auf ein gewonnenes Brett geschickt wird, muss trotzdem dort ziehen. Dieses Zeichen kann nichts gewinnen.
    .task = Lass O seinen Zug verlieren.
    .right = Der Pfeil schickte O auf das schon gewonnene Brett im Zentrum. Du hast ein Zeichen mehr auf einem offenen Brett, und O hat nichts davon.
    .wrong = Dort würde O ein Zeichen nützen. Welches Brett ist schon gewonnen?
lesson-wasted-moves-2 = O kann das auch: Es hat dich auf sein gewonnenes Brett unten links geschickt. Dein Zeichen dort ist verloren, aber dein Feld zählt trotzdem.
    .task = Lass O im Gegenzug einen Zug verlieren.
    .right = Wem das Brett gehört, ist egal. Jedes gewonnene Brett kostet den Zug.
    .wrong = Schicke O auf ein markiertes Brett, im Zentrum oder unten links. Das sind die gewonnenen.

lesson-trap = Die Falle
    .detail = Nach den Originalregeln kannst du den Gegner auf einem Brett festhalten.
lesson-trap-1 = Nach den Originalregeln kann man immer wieder auf dasselbe Brett geschickt werden. Die Falle beginnt mit einem Feld, das auf sein eigenes Brett zeigt.
    .task = Nimm das markierte Feld im Zentrum des mittleren Bretts.
    .right = O musste auf dem mittleren Brett ziehen, dessen Zentrum besetzt ist. Also muss es dich auf ein anderes schicken, wie der Pfeil zeigt.
    .wrong = Nimm das Feld genau in der Mitte.
lesson-trap-2 = Du bist auf dem Brett oben links, und sein Zentrum ist leer. Das gilt für jedes Brett, das O hätte wählen können.
    .task = Schicke O zurück auf das markierte Brett im Zentrum.
    .right = Du hast das Zentrum eines zweiten Bretts, und O ist immer noch auf dem mittleren.
    .wrong = Das Feld im Zentrum führt zum Brett im Zentrum.
lesson-trap-3 = Mit den markierten Zeichen hat O jetzt eine Zweierreihe im Zentrum. Sonst würdest du es von dort fernhalten, aber ein Brett ist ein kleiner Preis.
    .task = Schicke O trotzdem zurück.
    .right = O hat das Brett im Zentrum gewonnen. Nach den Originalregeln kommt es dadurch nicht frei.
    .wrong = Das lässt O entkommen. Nimm wieder das Feld im Zentrum.
lesson-trap-4 = Das markierte Brett im Zentrum ist gewonnen, hat aber fünf leere Felder. Du kannst O zwingen, sie alle zu füllen.
    .task = Halte O in der Falle.
    .right = O verliert Zug um Zug, während du die markierten Zentren sammelst. Nach den Standardregeln hätte O hier freie Wahl gehabt.
    .wrong = Das lässt O entkommen. Nimm wieder das Feld im Zentrum.

lesson-forced-win = Der erzwungene Sieg von X
    .detail = Die Falle gewinnt zwingend. Deshalb gibt es die Standardregeln.
lesson-forced-win-1 = Du hast O in der Falle gehalten, bis das Zentrum voll war. Sein letztes Feld, mit dem Pfeil, bestimmt die nächste Falle: das Brett unten rechts und gegenüber das oben links.
    .task = Nimm das Feld unten rechts.
    .right = Nimm ab jetzt das Feld unten rechts, wohin du auch geschickt wirst. Ist es besetzt, nimm das oben links.
    .wrong = Nimm das Feld, das so liegt wie das letzte von O: unten rechts.
lesson-forced-win-2 = Du hast das Zentrum des Bretts oben links. Die zwei markierten Ecken ergäben dort eine Diagonale, ebenso auf sechs anderen Brettern.
    .task = Schicke O zurück auf das Brett unten rechts.
    .right = Du hast oben links eine Zweierreihe. O hat dich auf das volle Brett im Zentrum geschickt, also hast du freie Wahl.
    .wrong = Nimm das Feld unten rechts.
lesson-forced-win-3 = Ziehe bei freier Wahl auf dem markierten Brett oben links. Die Regel bleibt: das Feld unten rechts oder, wenn es besetzt ist, das oben links.
    .task = Folge der Regel auf diesem Brett.
    .right = Das Brett oben links gehört dir, und O sitzt nun dort fest.
    .wrong = Auf dem Brett oben links ist das Feld unten rechts besetzt, also nimm das oben links.
lesson-forced-win-4 = O zieht nur noch auf den zwei markierten Eckbrettern, während du Brett für Brett dieselbe Diagonale baust. Es ist bewiesen, dass X so in höchstens 22 Zügen gewinnt.
    .task = Mach weiter.
    .right = So gewinnt die Stufe Max als X, und keine Verteidigung hilft. Für ein ausgeglichenes Spiel wähle die Standardregeln.
    .wrong = Das Feld unten rechts ist hier leer, also nimm es.

lesson-escape = Raus aus der Falle
    .detail = Wie du zuerst eine kleinere Falle stellst und wie du einer entkommst.
lesson-escape-1 = Du bist O, nach den Originalregeln. X hat dich auf das Brett oben rechts geschickt. Das markierte Feld zeigt darauf zurück: Wer es nimmt, kann eine Falle stellen.
    .task = Nimm es zuerst.
    .right = Jetzt muss X oben rechts ziehen, und du hoffst, es mit dem Feld oben rechts jedes Bretts zurückzuschicken.
    .wrong = Nimm das Feld oben rechts, das X auf dem Brett oben rechts hält.
lesson-escape-2 = Seitenwechsel: Du bist X, und O will dich auf dem markierten Brett oben rechts halten. Dazu braucht es das Feld oben rechts des Bretts, auf das du es schickst.
    .task = Schicke O dorthin, wo es dich nicht zurückschicken kann.
    .right = Das markierte Feld oben in der Mitte war besetzt, also musste O dich gehen lassen. Eine Falle hält nur, solange solche Felder leer sind.
    .wrong = O würde dort das Feld oben rechts nehmen, und du wärst zurück. Finde das Brett, auf dem es besetzt ist.

lesson-four = Vier in einer Reihe
    .detail = Die Regeln des Spiels auf 5×5.
lesson-four-1 = Du darfst jedes leere Feld nehmen, und vier deiner Zeichen in lückenloser Reihe gewinnen. Einige Zeichen sind zu Beginn schon verteilt.
    .task = Du bist X. Bilde eine Viererreihe.
    .right = Vier in einer Reihe gewinnen. Ein volles Brett ohne eine solche Reihe ist remis.
    .wrong = Du hast die drei markierten Felder mitten in der zweiten Zeile. Ergänze eines der Enden.
lesson-four-2 = Auch Spalten und Diagonalen zählen, ebenso die vier kurzen Diagonalen neben dem Zentrum, die man leicht übersieht.
    .task = Bilde eine Viererreihe.
    .right = Die vier markierten Felder bilden eine kurze Diagonale.
    .wrong = Folge deinen Zeichen von der oberen Zeile nach rechts unten.
lesson-four-3 = Drei Zeichen einer Reihe, deren viertes Feld leer ist, sind eine Drohung. Kannst du nicht sofort gewinnen, musst du sie blockieren.
    .task = Verhindere den Sieg von O.
    .right = Aus den markierten Zeichen von O werden keine vier mehr. Suche vor jedem Zug nach Drohungen, erst nach deinen, dann nach denen von O.
    .wrong = O hat drei in der zweiten Spalte. Blockiere sie oben.

lesson-forks = Gabeln
    .detail = Zwei Drohungen zugleich gewinnen, denn nur eine lässt sich blockieren.
lesson-forks-1 = Eine Drohung wird einfach blockiert. Ein Zug, der zwei zugleich aufstellt, ist eine Gabel und gewinnt. Die einfachste ist eine Dreierreihe mit zwei leeren Enden.
    .task = Stelle eine Gabel auf.
    .right = Du hast an beiden markierten Enden der mittleren Zeile gedroht. O konnte nur eines blockieren.
    .wrong = Setze ein drittes Zeichen zu den zwei markierten in der mittleren Zeile und lass beide Enden leer.
lesson-forks-2 = O hat ein Ende deiner markierten Dreierreihe blockiert. Das andere ist noch leer.
    .task = Gewinne die Partie.
    .right = Darum sind zwei Zeichen mitten in einer leeren Reihe so gefährlich.
    .wrong = Vollende die mittlere Zeile am rechten Ende.
lesson-forks-3 = Eine Gabel kann auch zwei Reihen nutzen. Suche ein leeres Feld, in dem sich zwei Viererstrecken kreuzen, jede mit zwei markierten Zeichen von dir und keinem von O.
    .task = Stelle eine Gabel auf.
    .right = Du hast in der oberen Zeile und der vierten Spalte gedroht. O hat die Zeile blockiert, also gewinnst du auf Marke 1.
    .wrong = Das ergibt höchstens eine Drohung. Wo trifft die obere Zeile die vierte Spalte?
lesson-forks-4 = Eine Gabel muss man einen Zug vorher verhindern. O hat die zwei markierten Zeichen in der zweiten Zeile, mit Platz auf beiden Seiten.
    .task = Verhindere die Gabel.
    .right = Mit deinem Zeichen in dieser Zeile kann O dort nur eine Drohung aufstellen.
    .wrong = O würde in der zweiten Zeile drei mit zwei leeren Enden bilden. Setze ein Zeichen in diese Zeile.

lesson-threats = Eine Serie von Drohungen
    .detail = Jede Drohung erzwingt eine Antwort und kann das Zeichen für eine Gabel bringen.
lesson-threats-1 = Du bist O und hast noch keine Gabel. Aber X muss auf eine Drohung antworten, sie ist also wie ein Extrazug. Wähle eine, deren Zeichen auch einer anderen Reihe hilft.
    .task = Drohe so, dass du eine Gabel in der vierten Zeile vorbereitest.
    .right = X musste die Diagonale blockieren. Jetzt hast du die zwei markierten Zeichen in der vierten Zeile.
    .wrong = Zwei deiner markierten Zeichen liegen auf der Diagonale von oben rechts. Setze ein drittes, wo sie die vierte Zeile kreuzt.
lesson-threats-2 = X hatte keine Zeit, die vierte Zeile zu verteidigen, in der du die zwei markierten Felder hast.
    .task = Stelle die Gabel auf.
    .right = Du hast an beiden markierten Enden der Zeile gedroht.
    .wrong = Fülle die Lücke zwischen deinen beiden Zeichen.
lesson-threats-3 = X hat ein Ende deiner markierten Dreierreihe blockiert. Es hatte nie eine Wahl.
    .task = Gewinne die Partie.
    .right = Bevor du drohst, prüfe, wohin der Block kommt. Er kann deinem Gegner eine eigene Drohung geben.
    .wrong = Vollende die vierte Zeile am rechten Ende.
