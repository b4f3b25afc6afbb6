### Spanish. This translation of en.ftl is model-made. The comments for translators are there.
### The reader is "tú". Board, square, mark, move, free move, draw and fork are:
### tablero, casilla, marca, jugada, jugada libre, empate, amenaza doble.

language-name = Español
language = Idioma
language-automatic = El del dispositivo: { $language }
model-made = Las traducciones del inglés las ha hecho un modelo de IA, así que pueden tener errores.
language-missing = No se pudo cargar el idioma: { $language }. Vuelve a elegirlo cuando tengas conexión.

ninefold = Ninefold
motto = Tres en raya, pero con algo en que pensar.
percent = { $number } %
decimal = { $whole },{ $fraction }
key-control = Ctrl
key-escape = Esc
list = { $list }, { $next }
cancel = Cancelar
close = Cerrar
continue = Continuar

game = Juego
game-ultimate = Tres en raya definitivo
    .detail = Nueve tableros. Tu casilla decide en cuál juega tu rival.
game-five = Cuatro en raya
    .detail = Cuatro en raya en 5×5, con algunas marcas repartidas al azar.
    .full = Cuatro en raya en 5×5

rules = Reglas
rules-original = Originales
    .detail = Si te envían a un tablero ganado, debes jugar en él. X puede forzar la victoria.
    .name = Reglas originales
    .full = Definitivo, reglas originales
rules-standard = Estándar
    .detail = Si te envían a un tablero ganado, juegas en cualquiera abierto. Un juego igualado.
    .name = Reglas estándar
    .full = Definitivo, reglas estándar
rules-codingame = CodinGame
    .detail = Como las estándar, pero sin línea de tableros gana quien tenga más.
    .name = Reglas de CodinGame
    .full = Definitivo, reglas de CodinGame

role-human = Persona
    .seat = Persona
    .player = Persona
role-beginner = Novato
    .seat = Máquina, nivel novato
    .player = Bot novato
role-easy = Fácil
    .seat = Máquina, nivel fácil
    .player = Bot fácil
role-casual = Casual
    .seat = Máquina, nivel casual
    .player = Bot casual
role-medium = Medio
    .seat = Máquina, nivel medio
    .player = Bot medio
role-hard = Difícil
    .seat = Máquina, nivel difícil
    .player = Bot difícil
role-max = Máximo
    .seat = Máquina, nivel máximo
    .player = Bot máximo
role-program = Programa
    .seat = Programa
    .player = Programa

score-win = { $exact ->
    [true] gana en { $plies }
   *[false] gana en { $plies } o menos
}
score-loss = { $exact ->
    [true] pierde en { $plies }
   *[false] pierde en { $plies } o menos
}
score-draw = empate
score-chance = { $chance } de probabilidad de ganar
score-expected = puntuación esperada { $chance }
score-meaning = El porcentaje es la puntuación esperada: un empate vale la mitad.
score-win-stacked = gana
    .detail = { $exact ->
        [true] en { $plies }
       *[false] ≤{ $plies }
    }
score-loss-stacked = pierde
    .detail = { $exact ->
        [true] en { $plies }
       *[false] ≤{ $plies }
    }

scores-switch = Valores en el tablero
scores-awaited = Pensando…
nothing-to-score = No quedan jugadas que evaluar.
scores-exact = Para { $side }: { $score } · exacto
scores-at-depth = { $done ->
    [true] Para { $side }: { $score } · profundidad { $depth }
   *[false] Para { $side }: { $score } · profundidad { $depth }…
}
chances = Gana X { $x }, empate { $draw }, gana O { $o }
chances-draw = empate { $draw }

board = Tablero
panel = Controles
moves = Jugadas
no-moves = Aún no hay jugadas
hold-a-square = Mantén pulsada una casilla para ver adónde lleva.
first-move = Inicio
previous-move = Anterior
next-move = Siguiente
last-move = Final
move = { $side } { $square }
move-numbered = Jugada { $ply }: { $side } { $square }
with-variation = con variante
with-comment = con comentario
at-the-start = El inicio
    .detail = Empieza { $name }.
at-move = Jugada { $ply } de { $count }
    .detail = { $name } jugó { $square }.
square = Casilla { $square }: { $facts }
square-empty = vacía
square-playable = jugable
square-dealt = repartida
square-last = última jugada
square-suggested = sugerida
square-highlighted = resaltada
square-in-line = jugada { $number } de la variante
square-arrow = flecha a la casilla { $square }
square-arrow-to-board = flecha al tablero { $board }
square-on-won-board = tablero ganado por { $side }
square-on-tied-board = tablero empatado
square-score = valor: { $score }
off-the-board = Eso queda fuera del tablero.
no-such-square = Ninguna casilla tiene el número que has escrito.
earlier-position = Esta es una posición anterior.

to-move = Juega { $name }
make-four = Haz una línea de cuatro: horizontal, vertical o diagonal.
play-on-board = Juega en el tablero { $board }.
must-play-on-board = { $side } debe jugar en el tablero { $board }.
play-on-won-board = El tablero { $board } ya está ganado, pero queda sitio: la regla obliga a jugar en él.
free-move-full = Jugada libre: el tablero { $board } está lleno.
free-move-won = Jugada libre: el tablero { $board } ya está ganado.
free-move-first = Jugada libre: se puede empezar en cualquier casilla.
free-move-given = Jugada libre: esta posición no indica ningún tablero.
square-sends = La casilla { $square } envía a { $side } al tablero { $board }.
square-frees = La casilla { $square } da a { $side } una jugada libre.
forced-win-ahead = Con estas reglas, el nivel máximo es imparable con X.
hint-awaited = Buscando una buena jugada…
hint-drawn = Prueba la casilla verde ({ $square }): { $score }.
hint-sends = Prueba la casilla verde ({ $square }): { $score }. La flecha envía a { $side } al tablero { $board }.
hint-keeps = Prueba la casilla verde ({ $square }): { $score }. Deja a { $side } en este tablero.
hint-frees = Prueba la casilla verde ({ $square }): { $score }. Da a { $side } una jugada libre.
hint-why = Por qué esta jugada
hint-threat-of-boards = { $side } amenaza con ganar con la línea roja de tableros ({ $place }).
hint-threat-of-four = { $side } amenaza con hacer cuatro con las casillas rojas.
hint-win = { $side } puede forzar la victoria: los números muestran cómo puede seguir.
hint-given = Pista: casilla { $square }, { $score }.

game-won = Gana { $name }
game-drawn = Empate
ending-resigned = { $name } se rindió.
ending-forfeited = { $name } perdió por descalificación.
ending-out-of-time = { $name } se quedó sin tiempo.
ending-four = Cuatro en raya.
ending-three-boards = Tres tableros en línea.
ending-more-boards = Sin línea de tableros, pero con más tableros.
ending-board-full = El tablero está lleno y no hay línea.
ending-boards-decided = Todos los tableros están decididos y no hay línea.
ending-dead-draw = Ya nadie podía ganar.
ending-agreed = Empate de mutuo acuerdo.

tab-title = { $title } · { ninefold }
menu = Menú
lessons = Lecciones
puzzles = Problemas
your-games = Tus partidas
back = Atrás
new-game = Nueva partida
share = Compartir enlace
analysis-board = Tablero de análisis
open = Abrir una partida
save = Guardar la partida
copy-position = Copiar la posición
paste = Pegar posición o partida
help = Reglas y teclas
sound = Sonido
animations = Animaciones
theme = Tema
theme-system = Automático
theme-light = Claro
theme-dark = Oscuro

play-the-computer = Jugar contra la máquina
    .detail = { $level } · { $title }
friend-here = Por turnos en este dispositivo.
friend-online = En línea con un enlace, o en este dispositivo.
play-here = Jugar en este dispositivo
newcomer = Aprender a jugar
    .detail = Las reglas, en dos minutos.
back-to-game = Volver a tu partida
    .detail = { $players } · { $progress }
use-standard-rules = Usar las reglas más conocidas
    .detail = En ellas, si te envían a un tablero ganado, juegas donde quieras. En las originales debes jugar en él.
game-options = Opciones: nivel, cuatro en raya, nombres, reloj

guide = La casilla elige el tablero
    .detail = Cada casilla envía al rival al tablero que ocupa el mismo lugar. Gana tres tableros en línea.
guide-first-move = Elige una casilla. Su lugar decide el tablero de tu rival.
guide-sent = { $board ->
    [0] La casilla superior izquierda envía a { $side } al tablero superior izquierdo.
    [1] La casilla superior central envía a { $side } al tablero superior central.
    [2] La casilla superior derecha envía a { $side } al tablero superior derecho.
    [3] La casilla central izquierda envía a { $side } al tablero central izquierdo.
   *[4] La casilla del centro envía a { $side } al tablero del centro.
    [5] La casilla central derecha envía a { $side } al tablero central derecho.
    [6] La casilla inferior izquierda envía a { $side } al tablero inferior izquierdo.
    [7] La casilla inferior central envía a { $side } al tablero inferior central.
    [8] La casilla inferior derecha envía a { $side } al tablero inferior derecho.
}

options = Opciones
start-game = Jugar
marks = Marcas repartidas
    .detail = Están en el tablero antes de la primera jugada: mitad X, mitad O.
marks-random = Al azar
deal = Reparto
deal-fair = Justo
    .detail = Con juego perfecto acaba en empate, así que gana quien juegue mejor.
deal-any = Cualquiera
    .detail = Las marcas caen donde sea, y casi siempre favorecen a un bando.
players = Jugadores
x-name = Nombre de X
o-name = Nombre de O
x-player = Juega con X
o-player = Juega con O
clock = Reloj
    .detail = Minutos para la partida y segundos extra tras cada jugada.
clock-none = No

status-dealing = Repartiendo
status-thinking = { $name } está pensando
status-paused = En pausa: juega { $name }
dead-draw = Ningún bando puede ganar ya.
refusal-dealing = Se están repartiendo las marcas.
refusal-over = La partida ha terminado.
refusal-turn = Es el turno de { $name }.
seat = { $name } juega con { $side }. { $role }. Victorias: { $wins }
seat-with-clock = { $label }. Reloj: { $clock }
games-drawn = { $count ->
    [one] { $count } empate
   *[other] { $count } empates
}
comment = Comentario
undo = Deshacer
redo = Rehacer
ask-hint = Pista
resign = Rendirse
pause = Pausa
go-on = Seguir
step = Un paso
speed = Velocidad
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
draw-offer = Empate
draw-offered = { $name } ofrece empate
draw-accept = Aceptar
draw-decline = Rechazar
end-as-draw = Dejar en empate
rematch = Revancha
trial = Una prueba, que no cuenta
trial-end = Terminar la prueba

play-a-friend = Jugar con un amigo
your-live-game = { $title }
    .detail = Tu partida en línea
your-name = Tu nombre
name-missing = Escribe primero tu nombre.
your-side = Juegas con
side-by-lot = Al azar
invite = Crear el enlace
setup-with-clock = { $game } · { $clock }
setup-without-clock = { $game } · sin reloj
friend-awaited = Envía este enlace a tu amigo
    .detail = La partida empieza cuando se una. Juegas con { $side }. { $setup }
cancel-invitation = Anular
qr-code = El enlace como código QR
link-is-local = Solo este equipo puede abrir el enlace. Inicia el servidor con --lan para admitir otros dispositivos.
link-needs-server = El enlace lleva a una partida o sala en línea. Ábrelo en un navegador, en la dirección de su servidor.
share-live = Compartir enlace
    .detail = Con este enlace cualquiera puede ver la partida, pero no jugar.
you-are-invited = { $name } te invita a una partida
    .detail = Juegas con { $side }. { $setup }
join = Unirse
connecting = Conectando…
offline = No tienes conexión. Intentando conectar de nuevo…
offline-move = No tienes conexión. Tu jugada se enviará cuando vuelva.
server-unreachable = No se puede conectar con el servidor. Inténtalo en un momento.
server-unreadable = No se puede leer la respuesta del servidor. { $cause }
your-move = Tu turno
refusal-watching = Solo estás mirando.
you-watch = Estás mirando.
watchers = { $count } mirando
seat-free = ?
seat-yours = Tú
seat-online = En línea
seat-offline = Sin conexión
other-offline = { $name } no tiene conexión.
claim-in = { $name } no tiene conexión. Podrás reclamar la victoria en { $seconds } s.
claim = Reclamar la victoria
takeback = Rectificar
abort = Anular
ask-resign = ¿Rendirse?
    .detail = Cuenta como derrota y no se puede deshacer.
offer-sent = Esperando la respuesta de { $name }.
takeback-asked = { $name } pide deshacer una jugada.
rematch-offered = { $name } ofrece la revancha.
offer-accept = { draw-accept }
offer-decline = { draw-decline }
to-rematch = Ir a la revancha
ending-gone = { $name } dejó la partida.
ending-settled = El anfitrión decidió la partida.
game-aborted = Anulada
    .detail = La partida no tiene resultado.
move-seat = Pasar a otro dispositivo
seat-code = Código { $code }
    .detail = En el otro dispositivo, abre este enlace o escribe el código en { rooms }. Sirve una sola vez, durante cinco minutos, y quien lo use se queda con el puesto.
seat-offered = Un puesto de otro dispositivo
    .detail = Si lo ocupas aquí, el otro dispositivo solo podrá mirar.
take-seat = Ocupar el puesto
seat-has-moved = Este dispositivo ya no tiene puesto en la partida.

rooms = Salas
your-room = { $title }
    .detail = Tu sala
room-code = ¿Tienes un código?
code-missing = Escribe primero el código.
enter-room = Entrar
about-rooms = O abre una sala
    .detail = Un torneo para una clase o un club, de hasta 60 personas. La sala y sus puntuaciones se conservan.
room-name = Nombre de la sala
room-name-missing = Ponle primero un nombre a la sala.
system = Emparejamientos
system-swiss = Suizo
    .detail = Se enfrentan quienes tienen puntos parecidos, en tantas rondas como inicies.
system-round-robin = Liga
    .detail = Todos contra todos, una vez.
open-room = Abrir la sala
room-setup = { $setup } · { $system }
room-invitation = Código { $code }
    .detail = Para unirte, abre { $base } y escríbelo en { rooms }, o escanea la imagen.
room-locked = La sala no admite a nadie más.
round-awaited = Antes de la primera ronda
round-progress = { $count ->
    [0] La ronda { $round } ha terminado
    [one] Ronda { $round }: { $count } partida en juego
   *[other] Ronda { $round }: { $count } partidas en juego
}
round-needs-two = Una ronda necesita dos jugadores.
rounds-are-over = No quedan rondas. Abajo puedes empezar un nuevo torneo.
start-round = Iniciar la ronda { $round }
add-level = Añadir un bot
    .detail = La máquina entra como jugador, lo que puede igualar un número impar.
join-as-host = Jugar también
you-are-in = Participas como { $name }. Tu partida se abre sola cuando empieza una ronda.
you-are-away = Participas como { $name } y descansas en las próximas rondas.
to-your-game = Ir a tu partida
back-to-room = Volver a la sala
sit-out = Descansar
come-back = Volver a jugar
room-game = { $x } – { $o }
    .detail = { $progress }
game-going-on = En juego
no-result = Sin resultado
byes = Sin rival en esta ronda: { $names }
standings = Clasificación
no-members = Aún no se ha unido nadie.
column-rank = #
column-name = Nombre
column-points = Puntos
column-tie-break = Desemp.
column-rating = Elo
member-away = { $name } (descansa)
member-offline = { $name } (sin conexión)
member-removed = (fuera de la sala)
member-record = Victorias: { $won }, empates: { $drawn }, derrotas: { $lost }
manage = Más sobre { $name }
remove-member = Expulsar
ask-remove = ¿Expulsar a { $name }?
    .detail = Pierde sus puntos, su Elo y la partida que esté jugando.
settle = Decidir
ask-settle = Decidir esta partida
    .detail = Termina al instante, con el resultado que elijas.
settle-x = Gana { $name } (X)
settle-o = Gana { $name } (O)
room-more = Más
projector = Proyector
export-standings = Clasificación en CSV
export-room-games = Todas las partidas
lock-room = No admitir a nadie más
move-host = Dirigir desde otro dispositivo
new-tournament = Nuevo torneo
about-tournament = { new-tournament }
    .detail = Todos vuelven a cero puntos. Los miembros y su Elo se conservan.
begin-tournament = Empezar

pairing = { $x } – { $o }
progress-going = { $count ->
    [0] Una posición, juega { $side }
    [one] { $count } jugada, juega { $side }
   *[other] { $count } jugadas, juega { $side }
}
progress-won = { $count ->
    [0] Una posición, ganó { $name }
    [one] { $count } jugada, ganó { $name }
   *[other] { $count } jugadas, ganó { $name }
}
progress-drawn = { $count ->
    [0] Una posición, empate
    [one] { $count } jugada, empate
   *[other] { $count } jugadas, empate
}
page-range = { $first }–{ $last } de { $count }
previous-page = Anterior
next-page = Siguiente
far-back = Muy atrás
far-on = Muy adelante
no-games = Aquí se guarda cada partida que juegues o abras, terminada o no.
standing = Contra el nivel { $level }
    .detail = Victorias: { $won }, empates: { $drawn }, derrotas: { $lost }
games-caption = Partidas
game-row = { $players }
    .detail = { $progress } · { $title }
owner-friend = con un amigo
owner-opened = abierta
owner-practice = práctica
owner-analysis = análisis
minutes-ago = { $count ->
    [0] ahora mismo
    [one] hace { $count } minuto
   *[other] hace { $count } minutos
}
hours-ago = { $count ->
    [one] hace { $count } hora
   *[other] hace { $count } horas
}
days-ago = { $count ->
    [one] hace { $count } día
   *[other] hace { $count } días
}
export-game = Exportar
export-all = Exportar todas
delete-game = Eliminar
ask-delete = ¿Eliminar esta partida?
    .detail = { $players } desaparecerá para siempre, también de tu historial, tu Elo y tu práctica.
confirm-delete = Eliminar
leave-game = ¿Dejar esta partida?
    .detail = Tu partida no ha terminado. Te esperará, con su marcador, en { your-games }.
start-anyway = Empezar igualmente
game-is-kept = La partida que tenías se guarda en { your-games }.
game-is-copied = Esta es una partida nueva. La terminada sigue en { your-games }.
game-has-gone-on = Esta partida ha cambiado desde entonces. Así está ahora.
game-was-deleted = Esa partida se ha eliminado.
pick-game = Elige una partida
    .detail = O, si las jugaste tú, añádelas todas a { your-games } y a tu historial.
add-all = Añadir como mías
too-many-games = El archivo tiene demasiadas partidas ({ $count }). Máximo de una vez: { $limit }.

backup-caption = Copia de seguridad
    .detail = Un archivo guarda tus partidas con su Elo y sus errores por practicar, tus lecciones, tu Elo en problemas y tus ajustes, para este u otro dispositivo.
back-up = Hacer copia
storage-at-risk = Este navegador puede borrar tus partidas si le falta espacio, o tras una semana sin visitas.
back-up-now = Descargar una copia
restore = Restaurar
ask-restore = ¿Restaurar esta copia?
    .detail = Tiene { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } y { $lessons ->
        [one] { $lessons } lección hecha
       *[other] { $lessons } lecciones hechas
    }. Todo ello y su Elo en problemas se añaden a lo tuyo, y sus ajustes sustituyen a los tuyos.
confirm-restore = Restaurarla
games-restored = Partidas restauradas: { $count }. Nuevas: { $new }.
backup-damaged = La copia está dañada o incompleta, así que no se ha restaurado nada. { $cause }
backup-version = La copia es de la versión { $version }, y este Ninefold lee la versión { $known }. Actualiza Ninefold para restaurarla.

share-game = El enlace contiene toda la partida. Para jugar con un amigo, elige { role-human } en ambos bandos, haz tu jugada y envía el enlace. Te responderá con el suyo.
share-board = El enlace muestra a cualquiera lo que tienes en el tablero.
link = El enlace
link-base = La dirección de la página
copy-link = Copiar el enlace
link-copied = El enlace está en el portapapeles.
position-copied = La posición está en el portapapeles.
not-copied = El navegador no dejó que la página copiara el texto.
link-unreadable = No se puede leer el enlace. { $cause }
link-leads-nowhere = El enlace no lleva a ninguna partida, lección ni problema.
no-such-lesson = El enlace lleva a una lección que no existe.
no-such-puzzle = El enlace lleva a un problema que no existe.
drop-a-file = Suelta una partida para abrirla
file-path = Ruta del archivo
file-open = Abrir
file-save = Guardar
replace-title = ¿Reemplazar el archivo?
replace-warning = { $file } ya existe, y se reemplazará todo su contenido.
replace = Reemplazar
cannot-open = No se puede abrir { $file }. { $cause }
file-empty = No se puede abrir { $file }: está vacío.
saved-as = Se ha guardado como { $file }.
game-note = Nota: { $note }
another-game = Contiene una partida distinta de la que indica su nombre.
in-the-way = El archivo guardado { $file } no se puede leer ni mover, y se deja como está. { $cause }
still-in-the-way = El archivo dañado { $file } lo impide.
storage-blocked = El navegador bloquea el almacenamiento de esta página.
storage-incomplete = Ahora mismo el navegador no deja que esta página lea tus partidas antiguas. Se seguirá intentando.
storage-full = El almacenamiento del navegador está lleno.
set-aside = No se pudo leer el guardado automático, y se ha apartado como { $file }. { $cause }
not-stored = El guardado automático no funciona. { $cause } Ninefold sigue intentándolo. Puedes seguir jugando, y guardar la partida o crear su enlace.

close-notice = Cerrar el mensaje
text-too-long = El texto es demasiado largo: el límite es { $limit } KiB.
engine-refused = El motor se ha detenido: no hay jugada que buscar.
engine-restarted = El motor ha fallado: { $detail }. Se ha reiniciado.
engine-paused = El motor ha fallado: { $detail }. La partida está en pausa.
engine-failed = El motor ha fallado: { $detail }. No se reintentará hasta que cambie la posición o la pantalla.
worker-not-started = su proceso no arrancó
engine-not-downloaded = no se pudo descargar; comprueba la conexión y recarga la página
no-display = No hay pantalla en la que abrir una ventana, pero el comando `ninefold` ofrece ambos juegos en un terminal.
no-window = No se pudo abrir la ventana ({ $detail }), pero el comando `ninefold` ofrece ambos juegos en un terminal.
json-cut-short = El texto termina antes de tiempo.
json-damaged = El texto está dañado en la línea { $line }, columna { $column }.
json-unknown = En la línea { $line }, columna { $column }, hay algo que esta versión de Ninefold no puede leer.

problem-game-over = La partida ha terminado.
problem-out-of-turn = Es el turno de { $side }.
problem-square-taken = La casilla { $square } está ocupada.
problem-square-of-board-taken = La casilla { $square } del tablero { $board } está ocupada.
problem-wrong-board = No se puede jugar en el tablero { $board }: solo vale el tablero { $target }.
problem-board-full = El tablero { $board } está lleno.
problem-board-won = El tablero { $board } ya está ganado.
problem-name-empty = Un nombre no puede estar vacío.
problem-name-too-long = Un nombre puede tener { $limit } caracteres como mucho, no { $count }.
problem-name-control = Un nombre no puede contener el carácter de control { $text }.
problem-other = El sistema informa: { $detail }.

problem-at-line = Línea { $line }: { $cause }
problem-at-ply = Jugada { $ply }: { $cause }
problem-at-line-and-ply = Línea { $line }, jugada { $ply }: { $cause }
problem-illegal-move = { $text } es ilegal. { $cause }
problem-in-game = Partida { $number }: { $cause }
problem-damaged-game = No se puede leer la partida { $number }. { $cause }
problem-other-moves = { $cause } Una lista también puede tener jugadas como C/NW, 5-1, d6, ea o x36.
problem-other-positions = { $cause } Una posición puede ser de Ninefold, una cuadrícula de nueve filas con su destino, un tablero del terminal, o de uttt.ai, uttt.org o ultimattt.
problem-read-as-codingame = { $cause } El texto se leyó como filas y columnas de CodinGame.

problem-empty = Está vacío.
problem-no-moves = No hay jugadas.
problem-no-square = { $text } no es una casilla: debe ser de 1 a 25.
problem-no-move = { $notation ->
    [ninefold] { $text } no es una jugada: deben ser dos cifras, tablero y casilla, de 0 a 8.
    [codingame] { $text } no es una jugada: deben ser dos cifras, fila y columna, de 0 a 8.
    [one-based] { $text } no es una jugada: deben ser dos cifras, tablero y casilla, de 1 a 9.
    [index] { $text } no es una jugada: debe ser 9 × tablero + casilla, de 0 a 80.
   *[other] { $text } no es una jugada en la notación «{ $notation }».
}
problem-off-the-board = { $axis ->
    [board] { $text } queda fuera del tablero: no hay tablero { $digit }, solo de { $first } a { $last }.
    [square] { $text } queda fuera del tablero: no hay casilla { $digit }, solo de { $first } a { $last }.
    [row] { $text } queda fuera del tablero: no hay fila { $digit }, solo de { $first } a { $last }.
   *[column] { $text } queda fuera del tablero: no hay columna { $digit }, solo de { $first } a { $last }.
}
problem-title-or-moves = { $text } puede ser un título o contener jugadas: empieza el título con #, o deja solo las jugadas.
problem-move-or-number = { $text } puede ser una jugada, o un número de jugada sin su punto: numera este turno.
problem-after-semicolon = El texto { $text } tras un ; puede ser un comentario o más jugadas: ponlo entre llaves, o borra el signo ;.
problem-open-pairs = Los pares pueden ser tableros y casillas, o filas y columnas: elige la notación.
problem-no-pairs = Los pares solo pueden ser tableros y casillas, o filas y columnas.
problem-numbered-lines = Las líneas empiezan por 1, 2, etc., que pueden ser sus números o jugadas: borra los números, o numera las jugadas con puntos.
problem-empty-cell = Una celda vacía puede ser una jugada que falta, o no significar nada: rellénala o bórrala.
problem-unnumbered = { $text } no tiene número, aunque todas las jugadas anteriores sí: falta una respuesta, o su número.
problem-out-of-step = El número de jugada { $text } no cuadra: toca la jugada { $due } de { $side }. Falta o se repite una jugada, o el número está mal.
problem-unclosed = A { $text } le falta el signo de cierre { $bracket }.
problem-closes-nothing = El signo { $text } no cierra nada.
problem-open-variation = A una variante le falta el paréntesis de cierre.
problem-partly-in-brackets = Solo algunas jugadas están entre corchetes: los comentarios van entre llaves.
problem-neither-tag-nor-moves = { $text } no es una etiqueta ni una lista de jugadas.
problem-unknown-sign = El signo { $text } es desconocido.
problem-sign-without-move = Un signo no tiene ninguna jugada delante.
problem-after-result = { $text } está después del resultado.
problem-result-in-variation = Un resultado no puede estar en una variante.
problem-second-result = La partida tiene un segundo resultado.
problem-wrong-result = El resultado «{ $text }» no corresponde a la partida. Si las jugadas son correctas, cámbialo por «{ $expected }».
problem-missing-tag = La partida guardada no tiene la etiqueta { $tag }.
problem-second-tag = La etiqueta { $tag } está repetida: cada etiqueta va una sola vez.
problem-unquoted-tag = El valor de la etiqueta { $tag } debe ir entre comillas.
problem-unknown-word = { $text } no vale aquí. Valores posibles: { $expected }.
problem-no-count = { $text } no es un número de partidas.
problem-other-start = Las jugadas tienen su propio inicio, que no es la posición indicada.
problem-wrong-game = Este es otro juego: { $game }.
problem-notation-of-ultimate = Esa notación es solo para el tres en raya definitivo.
problem-json-object = No se leen objetos JSON: da solo las jugadas, la posición o el enlace que contenga.
problem-several-games = Se espera una partida, pero el texto tiene más: { $count }.
problem-too-many-games = Hay demasiadas partidas: el límite es { $limit }.
problem-too-deep = Hay demasiadas variantes anidadas: el límite es { $limit }.
problem-newer-version = Esto lo creó un Ninefold más reciente, con la versión { $text } del formato, y este lee hasta la versión { $newest }. Actualiza Ninefold para abrirlo.
problem-no-version = { $text } no es una versión del formato: debe ser de 1 a { $newest }.
problem-link-cut-short = El enlace está cortado: uno completo termina en &v=1 o &v=2.
problem-link-damaged = El enlace está dañado en { $text }.
problem-link-too-long = El enlace es demasiado largo: el límite es { $limit } KiB.
problem-link-without-start = El enlace tiene un destino, pero no una posición inicial.
problem-link-without-game = El enlace no contiene ninguna partida: copia las jugadas de su página.
problem-link-to-learning = El enlace lleva a la lección o al problema { $text }, no a una partida: ábrelo en un navegador.

problem-mark-count = El número de marcas no cuadra: X tiene { $x } y O tiene { $o }, pero X debe tener tantas como O o una más.
problem-wrong-mover = Según el texto juega { $other }, pero por el número de marcas le toca a { $side }.
problem-both-win = Ambos bandos tienen una línea ganadora.
problem-moved-after-win = { $side } ha ganado, pero por el número de marcas { $other } jugó después.
problem-two-lines = { $side } tiene dos líneas ganadoras que no se completan con una sola jugada.
problem-both-have-lines = Ambos bandos tienen una línea en el tablero { $board }.
problem-unknown-owner = Ambos bandos tienen una línea en el tablero { $board }, y el texto no dice de quién es.
problem-line-without-owner = { $side } tiene una línea en el tablero { $board }, pero este no tiene dueño.
problem-owner-without-line = El tablero { $board } es de { $side }, que no tiene ninguna línea en él.
problem-played-after-winning = { $side } ha jugado en el tablero { $board } después de ganarlo.
problem-not-tied = El tablero { $board } figura como empatado, pero aún se puede ganar.
problem-target-at-start = El destino no puede ser el tablero { $board }: la primera jugada es libre.
problem-target-closed = { $state ->
    [full] No se puede jugar en el destino, el tablero { $board }: está lleno.
   *[won] No se puede jugar en el destino, el tablero { $board }: está ganado.
}
problem-no-target = El destino debe ser un tablero de { $first } a { $last }, o - para una jugada libre, no { $text }.
problem-two-targets = El tablero grande tiene más de un destino.
problem-unknown-mark = { $text } no es una marca: debe ser x, o, o un punto.
problem-part-length = Número de caracteres incorrecto en { $text }: deben ser { $expected }, no { $count }.
problem-row-count = Número de filas incorrecto: deben ser { $expected }, no { $count }.
problem-board-count = Número de tableros incorrecto: deben ser 9, separados por /, no { $count }.
problem-field-count = Número de campos incorrecto: se esperan los tableros, los dueños, el destino y quizá las reglas, pero hay { $count }.
problem-no-row = { $text } no es una fila de la cuadrícula: deben ser 9 casillas.
problem-boards-or-rows = Nueve líneas de nueve pueden ser tableros o filas de la cuadrícula. Si son filas, pon un separador entre los tableros y termina con el destino: de 0 a 8, o - para una jugada libre.
problem-drawing-incomplete = Un dibujo debe tener 9 tableros completos, cada uno una vez.
problem-ultimattt-fields = Una posición de ultimattt tiene tres partes: bando;tablero grande;tableros.
problem-state-length = Número de cifras incorrecto en un estado de uttt.ai: deben ser { $expected }, no { $count }.
problem-state-digit = La casilla { $square } de un estado de uttt.ai debe ser 0, 1 o 2, no { $digit }.
problem-state-disagrees = El estado de uttt.ai da { $given } como resultado o como turno, pero según sus casillas es { $expected }.

problem-skipped-title = Se omitió la línea de título «{ $text }».
problem-only-the-link = Solo se leyó el enlace, y no el texto que lo rodea.
problem-kept-as-remark = Línea { $line }: { $text } se guardó como comentario, y no se leyó como jugadas.
problem-last-is-number = La última palabra, { $text }, se leyó como número de jugada.
problem-numbers-played = Los turnos parecen numerados, pero 1, 2, etc. se tomaron como jugadas: un número de jugada lleva un punto detrás.
problem-maybe-one-based = Las jugadas se leyeron contando desde 0, pero ninguna tiene un 0. Si el centro es 55, elige la notación «{ notation-one-based }».
problem-maybe-standard = La partida está sin terminar con las reglas originales, pero con las estándar su última jugada la termina.
problem-other-rules = El texto indica las reglas «{ $named }», pero se leyó con las reglas «{ $rules }».
problem-carried-rules = No indica reglas, así que usa las de otra partida: { $rules }.
problem-legal-in-both = Las jugadas son legales en ambos juegos, y se leyeron como: { $game }.
problem-read-as-resigned = Las jugadas acaban antes del final de la partida, así que { $text } se leyó como rendición de { $side }.
problem-more-notes = Otras notas, que se omiten: { $count }.

problem-cannot-read = No se puede leer { $file }. { $cause }
problem-cannot-save = No se puede guardar { $file }. { $cause }
problem-no-file = Ese archivo no existe.
problem-no-folder = Su carpeta no existe.
problem-folder = Es una carpeta, no un archivo.
problem-not-a-file = La ruta no es la de un archivo normal.
problem-read-only = Es de solo lectura.
problem-no-permission = El sistema no lo permite.
problem-disk-full = El disco está lleno.
problem-locked = Otro programa lleva un minuto bloqueando su carpeta.
problem-too-large = Es demasiado grande: el límite es { $limit } MiB.
problem-not-text = No es texto, o tiene otra codificación: guárdalo como UTF-8.
problem-not-readable-again = Sus partidas no se podrían volver a leer.
problem-bare-lists = Contiene simples listas de jugadas, cuyas reglas y notación habría que adivinar. Conviértelas antes, o elige otro archivo.

server-refused = El servidor lo ha rechazado: { $detail }.
refused-invalid = El servidor no entiende la petición. Recarga la página.
refused-bad-name = Un nombre no puede tener caracteres que corten o reordenen una línea.
refused-forbidden = Este dispositivo no tiene puesto aquí.
refused-not-host = Solo el anfitrión de la sala puede hacer eso.
refused-unknown-host = El servidor no responde en esta dirección. Inícialo con --host y este nombre.
refused-not-found = Eso no existe en el servidor.
refused-no-game = Esa partida no existe.
refused-no-room = Esa sala no existe.
refused-no-member = Ese miembro no existe.
refused-no-code = Ese código no existe, ya se usó o ha caducado.
refused-seat-taken = Los dos puestos están ocupados.
refused-name-taken = Alguien de esta sala ya tiene ese nombre.
refused-room-full = La sala está llena.
refused-room-locked = El anfitrión ha cerrado esta sala.
refused-wrong-ply = La partida ha avanzado entretanto, así que esa jugada no se hizo.
refused-illegal = Esa jugada es ilegal.
refused-game-over = La partida ha terminado.
refused-not-now = Eso no se puede hacer ahora.
refused-out-of-turn = No es tu turno.
refused-no-offer = No hay ninguna oferta que responder.
refused-no-move = No hay ninguna jugada que deshacer.
refused-not-gone = Tu rival aún no lleva suficiente tiempo ausente.
refused-too-late-to-abort = Una partida solo se puede anular entre amigos, y antes de que ambos hayan jugado.
refused-games-going-on = Algunas partidas aún no han terminado.
refused-no-round = No se puede iniciar una ronda: hay menos de dos jugadores, o ya se jugaron todas.
refused-limit = Han llegado demasiadas peticiones desde esta dirección. Inténtalo más tarde.
refused-too-many-games = Esta dirección tiene demasiadas partidas abiertas.
refused-too-many-watchers = Ya hay demasiados espectadores.
refused-server-full = El servidor está lleno. Inténtalo más tarde.

page-description = Juega y aprende al tres en raya definitivo y al cuatro en raya.
page-needs-script = Esta página necesita JavaScript.
page-new-version = Hay una nueva versión de Ninefold.
page-reload = Recargar
page-later = Más tarde
page-stopped = Ninefold se ha detenido. { $cause }
page-not-started = Ninefold no puede iniciarse: { $cause }.
page-file-missing = { $file } falta o está dañado
page-needs-host = Ninefold no puede iniciarse desde un archivo. Pon su carpeta en un servidor web o ejecuta ninefold-server.
page-too-new = Ninefold no puede iniciarse: { $cause }. Necesita un navegador con WebAssembly SIMD.

review = Revisar
close-review = Cerrar la revisión
review-progress = Revisando las jugadas: { $share }
review-takes-no-move = Esto es una revisión: para jugar, reintenta una jugada.
summary = Resumen
next-mistake = Siguiente error
try-from-here = Probar desde aquí
show-why = Qué falló
graph = Gráfica de la puntuación esperada
graph-point = Jugada { $ply }: X { $x }, O { $o }

forced-win-played = X jugó su victoria forzada
    .detail = Con las reglas originales X gana por fuerza, así que nada podía salvar a O. Las reglas estándar son igualadas.
clean-game = Una partida limpia
    .detail = No se encontraron errores de { $side }.
no-key-mistake = Ningún error grande
    .detail = { $side } solo tuvo pequeños deslices.
key-mistakes = { $count ->
        [one] { $count } error clave de { $side }
       *[other] { $count } errores clave de { $side }
    }
    .detail = Estas son las jugadas que más importaron.
key-worst = La peor jugada
key-other = Error clave { $number } de { $count }
key-good = Una buena jugada
key-played = Jugada { $ply } de { $count }, en la casilla señalada ({ $square }).
key-moves = Jugadas clave
key-mistake = Error { $number }
key-good-move = Acierto
next-key-move = Siguiente
all-moves = Todas
review-done = Listo
whose-moves = De quién mostrar las jugadas
tallies = Precisión y fallos
tally = { $name }: { $accuracy }
    .detail = { $faults }
faults = { $inaccuracies ->
    [one] { $inaccuracies } imprecisión
   *[other] { $inaccuracies } imprecisiones
}, { $mistakes ->
    [one] { $mistakes } error
   *[other] { $mistakes } errores
}, { $blunders ->
    [one] { $blunders } error grave
   *[other] { $blunders } errores graves
}
fault-signs = ?! imprecisión · ? error · ?? error grave

before-first-move = Antes de la primera jugada
    .detail = Elige una jugada o un punto de la gráfica.
move-dictated = Esta jugada era obligada y no se juzga
move-best = Bien jugado: el motor sugiere la misma jugada
move-sound = Esta jugada pierde poco o nada
fault = { $judgement ->
    [inaccuracy] imprecisión
    [mistake] error
   *[blunder] error grave
}
fault-shown = { $judgement ->
    [inaccuracy] Una imprecisión
    [mistake] Un error
   *[blunder] Un error grave
}
better-move = La casilla verde ({ $square }) era mejor
better-worth = Con ella, el pronóstico para { $side } es: { $score }.
practise-it = Practicarlo
move-worth = Para { $side }: { $score }.
move-cost = Para { $side }: antes { $best }, ahora { $score }.
line-allowed = Lo que permite
line-better = La mejor variante

retry = Reintentar
end-retry = Terminar el intento
retry-to-move = Nuevo intento: juega { $side }
retry-played = Nuevo intento
    .detail = { $side } ha jugado.
find-better = Encuentra una jugada mejor
    .detail = En la partida se jugó la casilla roja ({ $square }).
show-better = Ver la mejor
play-better = Esta es la jugada mejor
    .detail = Juega la casilla verde ({ $square }).
retry-wrong = Esa no
retry-best = Sí: esa es la mejor jugada
retry-good = Sí: es casi tan buena como la mejor
retry-is-one-move = Un intento es una sola jugada.
retry-same-move = Esa es otra vez la jugada de la partida

progress = Progreso
game-rated = Esta partida puntúa, salvo que uses pistas, valores, análisis o deshacer.
game-unrated = Esta partida no puntúa, porque has tenido ayuda.
rating-after-game = Elo { $rating } ({ $change })
    .detail = Mira tu progreso
no-rating = Aún sin Elo
    .detail = Termina una partida contra la máquina para tenerlo.
rating-provisional = Tu Elo: cerca de { $rating }
    .detail = { $count ->
        [one] Con solo { $count } partida, aún varía mucho.
       *[other] Con solo { $count } partidas, aún varía mucho.
    }
rating-settled = Tu Elo: { $rating }
    .detail = { $count ->
        [one] Basado en { $count } partida contra la máquina.
       *[other] Basado en { $count } partidas contra la máquina.
    }
rating-graph = Gráfica de tu Elo, que pasó de { $from } a { $to }
rating-point = { $count ->
    [0] Al principio: { $rating }
   *[other] Tras la partida { $count }: { $rating }
}
level-rated = { $level } { $rating }
about-rating = Cada juego y reglamento tiene su propio Elo. Sale de las partidas que terminas contra la máquina sin pistas, valores, análisis ni deshacer. No cuentan las posiciones editadas, los repartos injustos ni el nivel { role-max } con las reglas originales.
suggested-level = Juega contra el nivel { $level }
    .detail = El nivel que te conviene ahora · { $title }
suggested-lesson = Tu próxima lección
    .detail = { $title }

your-mistakes = Tus errores
about-practice = Revisa una partida tuya y sus errores clave vendrán aquí. Cada uno vuelve a intervalos crecientes, hasta que lo aciertes cinco veces seguidas.
practice-due = Practica tus errores
    .detail = { $count ->
        [one] Toca repasar { $count } posición de tus partidas.
       *[other] Toca repasar { $count } posiciones de tus partidas.
    }
nothing-due = Nada que practicar ahora
    .detail = { $days ->
        [1] El próximo error vuelve en menos de un día.
        [one] El próximo error vuelve en { $days } día.
       *[other] El próximo error vuelve en { $days } días.
    }
practice-tally = Por dominar: { $open }. Dominados: { $mastered }.
recurring-mistakes = Lo que sigue fallando
recurring-mistake = { $kind }: { $count } de { $total }
practice-title = { $left ->
    [0] Práctica: la última
   *[other] Práctica: { $left } más
}
end-practice = Terminar la práctica
practice-posed = Aquí te equivocaste una vez
    .detail = Encuentra esta vez una buena jugada.
mistake-comes-back = { $days ->
    [1] Esta posición vuelve mañana, para practicar.
    [one] Esta posición vuelve en { $days } día, para practicar.
   *[other] Esta posición vuelve en { $days } días, para practicar.
}
mistake-mastered = Ya dominas esta posición.

reason-sentences = { $text } { $next }
place-of-board = { $board ->
    [0] arriba a la izquierda
    [1] arriba en el centro
    [2] arriba a la derecha
    [3] en medio a la izquierda
    [4] en el centro
    [5] en medio a la derecha
    [6] abajo a la izquierda
    [7] abajo en el centro
   *[8] abajo a la derecha
}
place-of-line = { $line ->
    [top] fila de arriba
    [across] fila central
    [bottom] fila de abajo
    [left] columna izquierda
    [down] columna central
    [right] columna derecha
    [falling] diagonal desde arriba a la izquierda
   *[rising] diagonal desde arriba a la derecha
}
place-of-square = fila { $row }, columna { $column }

reason-sent = Esto envía a { $side } al tablero iluminado ({ $place }), y { $side } lo gana.
reason-free-move = Esta casilla apunta a un tablero cerrado, así que { $side } puede jugar donde quiera.
reason-line = Los números muestran el mejor juego desde aquí.
reason-replies = Los números muestran las jugadas que espera el motor.
reason-missed = Había algo mejor.
reason-missed-line = La jugada en verde era mejor: los números muestran lo que sigue.
reason-win = { $moves ->
    [one] Entonces { $side } gana con la siguiente jugada.
   *[other] Entonces { $side } puede forzar la victoria en { $moves } jugadas como mucho.
}
reason-win-line = { $moves ->
    [one] Entonces { $side } gana con la línea iluminada de tableros ({ $place }).
   *[other] Entonces { $side } puede forzar la victoria en { $moves } jugadas como mucho, y va a por la línea iluminada de tableros ({ $place }).
}
reason-win-count = { $moves ->
    [one] Entonces { $side } acaba la partida con más tableros, y gana.
   *[other] Entonces { $side } puede forzar la victoria en { $moves } jugadas como mucho, acabando con más tableros.
}
reason-cornered = { $other } se queda sin casillas seguras, hasta que cualquier jugada deja que { $side } complete esa línea.
reason-win-shown = Los números muestran cómo.
reason-win-outlined = Los números muestran las jugadas clave.
reason-win-begun = Los números muestran cómo empieza.

suggested-board = La jugada en verde gana el tablero iluminado ({ $place }).
suggested-denial = La jugada en verde deja el tablero iluminado ({ $place }) fuera del alcance de { $other }.
suggested-zugzwang = La jugada en verde envía a { $other } al tablero iluminado ({ $place }), donde cualquier casilla deja que { $side } gane la partida.
suggested-squeeze = La jugada en verde envía a { $other } al tablero iluminado ({ $place }), donde cualquier casilla da a { $side } un tablero o una jugada libre.
suggested-trap = { $turns ->
    [one] La jugada en verde atrapa a { $other } en el tablero iluminado ({ $place }): { $side } puede retenerlo allí { $turns } turno y, mientras, tomar casillas en otros.
   *[other] La jugada en verde atrapa a { $other } en el tablero iluminado ({ $place }): { $side } puede retenerlo allí { $turns } turnos y, mientras, tomar casillas en otros.
}
suggested-waste = La jugada en verde envía a { $other } al tablero iluminado ({ $place }), que ya está ganado, así que su marca se pierde.
suggested-block = La jugada en verde bloquea el dos en raya de { $other } en el tablero iluminado ({ $place }).
suggested-two = La jugada en verde hace dos en raya en el tablero iluminado ({ $place }).
suggested-four = La jugada en verde ({ $place }) hace cuatro en raya.
suggested-block-four = La jugada en verde toma la casilla en la que { $other } haría cuatro.
suggested-fork = La jugada en verde crea una amenaza doble.
suggested-run = La jugada en verde inicia una serie de amenazas que { $other } debe bloquear, y que acaba en una doble.
suggested-block-fork = La jugada en verde toma la casilla en la que { $other } crearía dos amenazas a la vez.

numbered-board = { $side } juega en la casilla con el { $number } y gana el tablero iluminado ({ $place }).
numbered-denial = { $side } juega en la casilla con el { $number } y deja el tablero iluminado ({ $place }) fuera del alcance de { $other }.
numbered-zugzwang = { $side } juega en la casilla con el { $number } y envía a { $other } al tablero iluminado ({ $place }), donde cualquier casilla deja que { $side } gane la partida.
numbered-squeeze = { $side } juega en la casilla con el { $number } y envía a { $other } al tablero iluminado ({ $place }), donde cualquier casilla da a { $side } un tablero o una jugada libre.
numbered-trap = { $turns ->
    [one] { $side } juega en la casilla con el { $number } y atrapa a { $other } en el tablero iluminado ({ $place }): puede retenerlo allí { $turns } turno y, mientras, tomar casillas en otros.
   *[other] { $side } juega en la casilla con el { $number } y atrapa a { $other } en el tablero iluminado ({ $place }): puede retenerlo allí { $turns } turnos y, mientras, tomar casillas en otros.
}
numbered-waste = { $side } juega en la casilla con el { $number } y envía a { $other } al tablero iluminado ({ $place }), que ya está ganado, así que su marca se pierde.
numbered-block = { $side } juega en la casilla con el { $number } y bloquea el dos en raya de { $other } en el tablero iluminado ({ $place }).
numbered-two = { $side } juega en la casilla con el { $number } y hace dos en raya en el tablero iluminado ({ $place }).
numbered-four = Esto deja una amenaza en pie: { $side } hace cuatro en la casilla iluminada ({ $place }).
numbered-fork = { $side } juega en la casilla con el { $number } y crea una amenaza doble.

stake-game = Eso completa la línea iluminada de tableros ({ $place }) y gana la partida.
stake-line = { $side } tiene entonces dos de los tres tableros de la línea iluminada ({ $place }).
stake-no-line = { $other } lo necesitaba para completar la línea iluminada de tableros ({ $place }).
stake-two = { $other } no puede bloquearlo pronto, así que ya no puede enviar allí a { $side } sin ceder el tablero.
stake-block = { $other } pierde la amenaza de ganarlo, y { $side } puede volver a enviar allí a { $other } sin riesgo.
stake-fork = Cualquiera de las dos casillas iluminadas ({ $one }; { $two }) haría entonces cuatro, y { $other } no puede bloquear ambas.

merit-no-board = La jugada en verde es segura: al menos la mitad de las demás dejan que { $side } gane un tablero.
merit-no-trap = La jugada en verde es segura: al menos la mitad de las demás dejan que { $side } tienda una trampa.
merit-no-win = La jugada en verde evita una derrota rápida: al menos la mitad de las demás dejan que { $side } gane.
merit-no-free-move = La jugada en verde no da a { $side } una jugada libre, como sí hacen al menos la mitad de las demás.

mistake-kind = { $kind ->
    [misses-win] Dejar escapar la victoria
    [gives-board] Regalar un tablero
    [gives-free-move] Dar una jugada libre
    [loses-board] Perder un tablero unas jugadas después
    [misses-board] Dejar escapar un tablero
    [allows-squeeze] Quedarse sin casillas seguras
    [misses-squeeze] No agotar las casillas seguras del rival
    [allows-two] Permitir dos en raya
    [misses-two] No hacer dos en raya
    [allows-block] Dejar que bloqueen una amenaza
    [misses-block] No bloquear una amenaza
    [allows-trap] Caer en una trampa
    [misses-trap] No tender una trampa
    [allows-wasted-move] Acabar en un tablero ganado
    [misses-wasted-move] No enviar al rival a un tablero ganado
    [leaves-threat] No ver una amenaza de cuatro
    [allows-fork] Permitir una amenaza doble
    [misses-fork] No ver una amenaza doble
   *[allows-win] Permitir una victoria forzada
}

analyse = Analizar
analysis = Análisis
game-analysis = Análisis de la partida
close-analysis = Cerrar el análisis
best-line = { $score }
variations = Variantes
analysis-shows = Qué muestra el análisis
best-lines = Mejores líneas
openings = Aperturas
openings-source = { $games ->
        [one] De { $games } partida del motor contra sí mismo.
       *[other] De { $games } partidas del motor contra sí mismo.
    }
column-move = Jugada
column-games = Partidas
column-results = X, empate, O
column-score = Puntos
opening-games = { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
opening-score = puntuación: { $score } ± { $margin }
too-few = muy pocas
openings-legend = Ninguna persona jugó estas partidas. El porcentaje es la parte de los puntos que logra { $side }, donde un empate vale la mitad, y ± es su intervalo del 95 %. Las jugadas iguales por simetría comparten fila.
past-the-table = Esta posición queda fuera de la tabla de partidas del motor contra sí mismo.
openings-loading = Se están cargando las aperturas.
openings-missing = No se pudieron cargar las aperturas
    .detail = Comprueba la conexión.
forced-tree = { $side ->
        [X] Con las reglas originales X tiene una victoria forzada, así que no hay partidas que contar. Estas jugadas la siguen.
       *[O] Con las reglas originales X tiene una victoria forzada, así que no hay partidas que contar. Todas estas jugadas pierden.
    }
forced-line = { $score }
off-the-tree = Esta posición no está en el árbol de la victoria forzada de X.
left-the-table = La partida dejó las líneas conocidas en la jugada { $ply }
    .detail = { $side } { $square } no figura en las aperturas del motor contra sí mismo.
table-ends = Las líneas conocidas terminan en la jugada { $ply }
    .detail = La tabla de partidas del motor contra sí mismo no llega más lejos aquí.
left-the-tree = La partida dejó las líneas conocidas en la jugada { $ply }
    .detail = { $side } { $square } no está en el árbol de la victoria forzada de X.
play-on = Seguir jugando
play-against = Contra la máquina
begin-playing = Jugar
draw-arrows = Dibujar flechas
stop-drawing = Dejar de dibujar
clear-arrows = Borrar flechas
arrow-start = Dibuja una flecha
    .detail = Elige la casilla donde empieza. Con ratón, siempre puedes arrastrar con el botón derecho.
arrow-end = Dibuja una flecha
    .detail = Elige dónde acaba, o la misma casilla para marcarla. Para quitarla, repítela.
promote = Promover
delete-move = Eliminar
comment-on-game = Comentario de la partida
comment-on-move = Comentario de esta jugada
set-up = Editar
set-up-title = Editar una posición
set-up-close = Salir del editor
set-up-done = Listo
set-up-clear = Vaciar
set-up-reset = Reiniciar
board-owner = ¿Quién ganó el tablero { $board }?
set-up-valid = Juega { $side }
    .detail = Elige una casilla para X, otra vez para O y otra más para vaciarla.
set-up-invalid = Aún no es una posición
    .detail = { $cause }
target = Tablero en el que se juega
target-any = Libre

paste-title = Importar una posición o partida
paste-text = Texto que leer
paste-hint = Una partida guardada, un enlace, una posición o una lista de jugadas
paste-several = Es la primera de { $count } partidas.
paste-too-long = El texto pegado supera los { $limit } MiB, así que no es una partida.
read-as = Leer como: { $game }
read-as-notation = Leer como: { $game }; { $notation }
automatic = Automático
notation = Notación
notation-ninefold = Tablero, casilla
notation-codingame = Fila, columna
notation-one-based = De 1 a 9
notation-index = Índice
against-computer = Seguir contra la máquina
load = Cargar

help-title = Cómo se juega
help-page = Página
help-sending = Tu casilla envía al rival
    .detail = Indica el tablero en el que debe jugar.
help-boards = Tres marcas ganan un tablero
    .detail = Es tuyo para siempre. Sin línea, no es de nadie.
help-line = Tres tableros ganan la partida
    .detail = En fila, columna o diagonal.
help-full-board = Si te envían a un tablero lleno, puedes jugar en cualquier otro.
help-deal = Se reparten marcas
    .detail = La partida empieza con algunas puestas, tantas de X como de O.
help-turns = Se juega por turnos
    .detail = Empieza X. Marca cualquier casilla vacía.
help-four = Cuatro en línea ganan
    .detail = Seguidas, en fila, columna o diagonal. Si no, hay empate.
help-keys = Teclas
keys =
    Flechas, o el número de una casilla | Ir a una casilla
    Intro o Espacio | Jugarla, o pulsar un control
    Tab, Mayús+Tab | Pasar de un control a otro
    Ctrl+Z, Ctrl+Y | Deshacer, rehacer
    H, A | Pista, valores en el tablero
    Re Pág, Av Pág, Inicio, Fin | Recorrer las jugadas
    Izquierda, Derecha | Lo mismo, en una revisión o una partida terminada
    P, S | Pausar una partida con reloj o entre bots, avanzar un paso
    R, V, E | Revancha, revisión, tablero de análisis
    D | En el tablero de análisis, dibujar flechas
    M | En una revisión, el siguiente error
    C | En una lección o un problema, continuar
    N, Ctrl+O, Ctrl+S, L | Nueva partida, abrir, guardar, enlace
    Ctrl+C, Ctrl+V | Copiar la posición, pegar
    T, Ctrl+Más, Ctrl+Menos | Claro u oscuro, ampliar, reducir
    F1, Esc | Esta página, cerrar

daily-puzzle = Problema del día
    .detail = { $state ->
        [solved] Resuelto
        [tried] Intentado
       *[new] El mismo para todos
    }
suited-puzzle = Uno a tu medida
    .detail = { $record }
puzzle-record = { $streak ->
    [0] Elo { $rating }. Resueltos: { $solved } de { $count }.
    [1] Elo { $rating }. Resueltos: { $solved } de { $count }.
   *[other] Elo { $rating }. Resueltos: { $solved } de { $count }, { $streak } seguidos.
}
by-theme = Por tema
    .detail = Practica una idea cada vez.
puzzle-streak = Racha
    .detail = { $best ->
        [0] Problemas cada vez más difíciles, hasta tu primer fallo.
       *[other] Problemas cada vez más difíciles, hasta tu primer fallo. Tu récord es { $best }.
    }
streak-title = Racha de { $length }, grado { $grade }
streak-record = { $best ->
    [0] Un fallo acaba con la racha.
   *[other] Tu mejor racha es de { $best }.
}
streak-over = { $length ->
    [one] Tu racha acaba con { $length } problema resuelto.
   *[other] Tu racha acaba con { $length } problemas resueltos.
}
new-streak = Nueva racha
puzzles-loading = Se están cargando los problemas.
puzzles-missing = No se pudieron cargar los problemas
    .detail = Comprueba la conexión o recarga la página.
puzzle-title = Problema { $number }, grado { $grade }
puzzle-task-win = { $moves ->
        [1] { $side } juega y gana de inmediato
       *[other] { $side } juega y gana en { $moves } jugadas
    }
    .detail = Solo gana una primera jugada.
puzzle-task-draw = { $side } juega y empata
    .detail = Todas las jugadas pierden menos una.
puzzle-going = Sigue
puzzle-solved = Resuelto
puzzle-revealed = La solución
solved-flawless = Sin ningún fallo.
solved-late = Para tu Elo solo cuenta el primer intento.
revealed-win = Empieza en la casilla resaltada.
revealed-draw = Solo la casilla resaltada mantiene el empate.
move-holds = Esa es la única jugada que mantiene el empate.
move-solves = Resuelto.
move-keeps-win = { $moves ->
    [1] Correcto. Ahora remata la partida.
   *[other] Correcto. Puedes ganar en { $moves } jugadas más.
}
move-loses = Esa jugada pierde.
move-draws = Esa jugada solo empata.
move-draws-shown = Esa jugada solo empata. Los números muestran cómo empieza la defensa de { $side }.
move-unproved = No se pudo demostrar el resultado de esa jugada. Prueba otra.
being-checked = Se está comprobando tu jugada.
try-again-first = Elige primero «{ try-again }».
puzzle-over = Este problema ha terminado.
solution = Solución
try-again = Reintentar
next-puzzle = Siguiente problema
leave-puzzles = Salir de los problemas
puzzle-themes = { $count ->
    [one] Tema: { $themes }
   *[other] Temas: { $themes }
}
puzzle-theme-defence = Defensa
    .detail = Encuentra la única jugada que mantiene el empate.
puzzle-theme-free-move = Jugada libre
    .detail = Puedes jugar en cualquier tablero abierto. Elige el correcto.
puzzle-theme-no-safe-square = Sin casilla segura
    .detail = Envía a tu rival a un tablero donde todas las casillas pierden.
puzzle-theme-sacrifice = Sacrificio
    .detail = Ofrécele un tablero a tu rival.
puzzle-theme-bait = No muerdas el anzuelo
    .detail = Podrías ganar un tablero ya, pero no debes.
puzzle-theme-block = Bloqueo
    .detail = Toma la casilla que completa la línea de tu rival.
puzzle-theme-two-threats = Dos amenazas
    .detail = Amenaza con ganar en dos sitios a la vez.
puzzle-theme-forcing-moves = Jugadas forzantes
    .detail = Déjale a tu rival una sola respuesta, turno tras turno.
puzzle-theme-quiet-move = Jugada tranquila
    .detail = La jugada ganadora aún no amenaza nada.
puzzle-theme-wasted-move = Jugada perdida
    .detail = Envía a tu rival a un tablero ya ganado.
puzzle-theme-win-in-one = Victoria en una
    .detail = Acaba la partida con una jugada.
puzzle-theme-short-win = Victoria corta
    .detail = Gana en dos o tres jugadas.
puzzle-theme-long-win = Victoria larga
    .detail = Gana en cuatro jugadas o más.

chapter-rules = Definitivo: las reglas
chapter-standard = Definitivo: estrategia con las reglas estándar
chapter-original = Definitivo: estrategia con las reglas originales
done-lesson = Hecha. { $summary }
step-of = Paso { $step } de { $steps }
wrong-move = Esa no
wrong-loses-game = Los números muestran cómo { $side } ganaría entonces la partida.
wrong-loses-board = Entonces { $side } jugaría en la marca 2 y ganaría el tablero situado { $place }.
wrong-gives-free-move = Esa casilla apunta a un tablero cerrado, así que { $side } podría jugar donde quisiera.
wrong-sends = Esa casilla enviaría a { $side } al tablero situado { $place }.
show-me = Muéstramelo
step-done = Correcto
step-over = Este paso ya está hecho.
last-step-done = Correcto: lección terminada
next-lesson = Siguiente lección
play-a-game = Jugar una partida
on-to-puzzles = A los problemas
leave-lesson = Salir de la lección

lesson-sending = Tu jugada elige su tablero
    .detail = La regla que hace único al tres en raya definitivo.
lesson-sending-1 = Hay nueve tableros pequeños, dispuestos como las nueve casillas de cada uno. Eres X, y la primera jugada puede ir en cualquier sitio.
    .task = Marca la casilla iluminada: la superior derecha del tablero central.
    .right = Sigue la flecha: tu casilla superior derecha envió a O al tablero superior derecho, y O tuvo que responder allí.
    .wrong = Busca el tablero del centro y toma su esquina superior derecha.
lesson-sending-2 = La regla también vale para ti. O tomó una casilla inferior izquierda, así que debes jugar donde señala la flecha: en el tablero inferior izquierdo.
    .task = Envía a O al tablero iluminado, abajo a la derecha.
    .right = Tu casilla inferior derecha envió a O al tablero inferior derecho. Su respuesta te envía al superior central.
    .wrong = Para enviar a O al tablero inferior derecho, toma la casilla inferior derecha del tuyo.
lesson-sending-3 = Cada tablero tiene una casilla que apunta a ese mismo tablero. La flecha te ha traído al tablero superior central.
    .task = Haz que O juegue también en este tablero.
    .right = La casilla superior central del tablero superior central dejó a O allí. Con cada jugada eliges una casilla para ti y un tablero para O.
    .wrong = Para dejar a O en el tablero superior central, toma su casilla superior central.

lesson-winning = Ganar tableros y la partida
    .detail = Tres en raya ganan un tablero, y tres tableros en raya, la partida.
lesson-winning-1 = Tres marcas tuyas en fila, columna o diagonal ganan un tablero pequeño. Tienes las dos iluminadas del tablero superior izquierdo, y O acaba de enviarte allí.
    .task = Gana el tablero.
    .right = El tablero superior izquierdo es tuyo para siempre.
    .wrong = Completa la fila de arriba de este tablero.
lesson-winning-2 = Los nueve tableros forman un gran tres en raya, y se gana con tres tableros en línea. Tienes dos tableros de la diagonal iluminada.
    .task = Gana la partida.
    .right = Los tableros superior izquierdo, central e inferior derecho forman una diagonal. Has ganado.
    .wrong = Necesitas el tablero inferior derecho. Completa su columna izquierda.

lesson-free-moves = Jugadas libres
    .detail = Quien es enviado a un tablero lleno juega donde quiera.
lesson-free-moves-1 = El tablero central se ha llenado sin línea y no es de nadie. O te ha enviado allí, pero no hay sitio. Así que tienes jugada libre: puedes jugar en cualquier tablero.
    .task = Usa la jugada libre para ganar un tablero.
    .right = Una jugada libre te permite aprovechar cualquier dos en raya que tengas.
    .wrong = Tienes dos en raya en el tablero superior derecho.
lesson-free-moves-2 = Una jugada libre le sirve igual a O, que tiene dos en raya en el tablero iluminado, abajo a la izquierda. Las flechas muestran adónde llevan tus tres casillas.
    .task = Encuentra la que aleja a O de ese tablero.
    .right = O tuvo que jugar en el tablero inferior derecho. De las otras casillas, una llevaba a su dos en raya y otra le daba jugada libre.
    .wrong = Evita el tablero inferior izquierdo, y también el central, que está lleno.

lesson-rule-sets = Tres reglamentos
    .detail = En qué se diferencian las reglas originales, las estándar y las de CodinGame.
lesson-rule-sets-1 = O ha ganado el tablero iluminado, arriba a la izquierda, y te ha enviado allí. Con las reglas originales debes jugar en él mientras quede sitio. Su dueño no cambia.
    .task = Juega en él y envía a O al tablero central.
    .right = Tu marca no ganó nada en el tablero ganado, pero su casilla eligió igualmente el tablero de O.
    .wrong = La casilla central lleva al tablero central.
lesson-rule-sets-2 = Esta es la misma posición con las reglas estándar. El tablero iluminado está ganado y, por tanto, cerrado: si te envían allí tienes jugada libre.
    .task = Gana un tablero.
    .right = Con las reglas estándar, cada tablero ganado es una casilla más que da jugada libre. Con ellas el juego está igualado.
    .wrong = Puedes jugar en cualquier tablero abierto, y tienes dos en raya en el superior derecho.
lesson-rule-sets-3 = Nadie puede ya alinear tableros, lo que con otras reglas es empate. Las de CodinGame son como las estándar, pero entonces cuentan los tableros. Cada bando tiene cuatro.
    .task = Gana la partida.
    .right = Cinco tableros contra cuatro ganan con las reglas de CodinGame.
    .wrong = Gana quien se lleve el tablero iluminado, abajo a la derecha. Completa su fila de arriba.

lesson-safe-squares = Mira antes de enviar
    .detail = Es peligroso enviar al rival adonde tiene dos en raya.
lesson-safe-squares-1 = Antes de tomar una casilla, mira el tablero al que lleva. Las flechas llevan a los cuatro de las esquinas. Si O tiene dos en raya en uno, lo ganará.
    .task = Encuentra la única casilla que no regala un tablero.
    .right = El tablero inferior derecho era el único de los cuatro en el que O no tenía nada que completar.
    .wrong = Busca el tablero de esquina en el que O no tiene dos en raya.
lesson-safe-squares-2 = Las dos marcas iluminadas de O están en raya en el tablero central izquierdo. Por eso la casilla central izquierda es siempre peligrosa. Pero ahora te toca jugar allí.
    .task = Bloquea la línea.
    .right = O ya no puede ganar este tablero en una jugada, así que puedes volver a enviarlo allí.
    .wrong = A O le seguiría bastando la casilla superior derecha para completar su fila.
lesson-safe-squares-3 = También funciona a tu favor. Cada dos en raya tuyo le quita una casilla a O, hasta que no le queda ninguna segura.
    .task = Haz dos en raya con tu marca iluminada del tablero central, y deja vacía la tercera casilla.
    .right = Ahora O no puede enviarte al tablero central sin perderlo.
    .wrong = O ha bloqueado tu fila de arriba y tu diagonal. La columna izquierda sigue abierta.

lesson-lines = Tableros que cuentan
    .detail = Un tablero vale tanto como las líneas de tableros que pasan por él.
lesson-lines-1 = Tienes jugada libre y podrías ganar un tablero iluminado: el superior derecho o el inferior central. Tienes el superior izquierdo, y O el central y el inferior derecho.
    .task = Gana el tablero que puede formar parte de una línea tuya.
    .right = Solo te falta un tablero de la fila iluminada. O bloqueaba las dos líneas que pasan por el inferior central.
    .wrong = Las dos líneas que pasan por el tablero inferior central tienen uno de O. Gana el superior derecho.
lesson-lines-2 = Ahora O tiene dos tableros de la fila de arriba. De nuevo tienes jugada libre, y podrías ganar un tablero iluminado: el superior derecho o el inferior izquierdo.
    .task = Gana el que necesita O.
    .right = El tablero superior derecho es tuyo, así que la fila iluminada ya no le sirve a O.
    .wrong = A O solo le falta el tablero superior derecho para completar su fila. Gánalo tú antes.
lesson-lines-3 = Esta vez O tiene dos tableros de la fila iluminada, y dos en raya en el tercero. Hay dos casillas con las que ganarías el tablero central.
    .task = Gana el tablero central sin perder la partida.
    .right = El mismo tablero, por la casilla segura. Ningún tablero compensa enviar a O al que necesita.
    .wrong = Completa una línea en una casilla que no lleve al tablero superior derecho ni a uno cerrado.

lesson-no-safe-square = Sin casilla segura
    .detail = Casi todas las partidas se ganan dejando al rival solo malas jugadas.
lesson-no-safe-square-1 = Tienes dos tableros de la diagonal iluminada, y dos en raya en el tercero. O no debe enviarte a ninguno de los tres: los cerrados te dan jugada libre.
    .task = Envía a O a un tablero cuyas casillas vacías lleven todas a la diagonal.
    .right = En el tablero superior derecho solo quedaban las tres casillas de esa diagonal. O tuvo que tomar una.
    .wrong = O tendría allí una casilla segura. Busca un tablero casi lleno.
lesson-no-safe-square-2 = La flecha te envía al tablero central, que está cerrado. Tienes jugada libre.
    .task = Gana la partida.
    .right = Hacia el final, cuenta las casillas seguras que le quedan a cada bando.
    .wrong = Completa la fila de arriba del tablero iluminado, abajo a la derecha.

lesson-key-boards = Qué tableros importan
    .detail = El mejor tablero es el que está en más líneas aún abiertas.
lesson-key-boards-1 = Ambos bandos tienen dos en raya en cada tablero iluminado: el centro, una esquina y un lado. Tienes jugada libre: elige bien. Cuenta las líneas que pasan por cada uno.
    .task = Gana el tablero que está en más líneas.
    .right = El centro está en cuatro líneas, una esquina en tres y un lado en dos. En la columna iluminada ya solo te falta un tablero.
    .wrong = Cuenta la fila, la columna y las diagonales de cada tablero. Solo uno tiene las cuatro.
lesson-key-boards-2 = Un tablero vale doble si está en dos líneas que has empezado. Tienes el central izquierdo y el inferior central, y cada casilla iluminada te daría una esquina.
    .task = Gana la esquina que te da dos tableros en dos líneas.
    .right = A la columna izquierda y a la fila de abajo les falta un solo tablero. O solo puede estropear una, como muestran los números.
    .wrong = ¿Qué esquina está en una línea con el tablero central izquierdo, y en otra con el inferior central?
lesson-key-boards-3 = Un tablero está muerto si todas sus líneas tienen tableros de ambos bandos. Podrías ganar el inferior derecho, pero está muerto. Y O se acerca a la columna iluminada.
    .task = Haz la jugada que importa.
    .right = Un bloqueo en un tablero que O necesita vale más que todo un tablero muerto. Salva la partida.
    .wrong = O tiene dos en raya en el tablero central izquierdo. Bloquéalo.

lesson-sacrifice = Ceder un tablero
    .detail = Pierde un tablero que no importa, y saca algo a cambio.
lesson-sacrifice-1 = A veces toda jugada regala un tablero: O ganaría uno en cualquier casilla iluminada. Pregúntate entonces cuál no puede usar O en una línea.
    .task = Dale a O el tablero que no le sirve.
    .right = O ganó el tablero superior central, pero los tuyos bloquean sus dos líneas. Y su casilla te dio jugada libre: puedes ganar la partida en la marca 1.
    .wrong = O puede usar en una línea los dos tableros abiertos de la derecha. Envíalo al superior central.
lesson-sacrifice-2 = También puedes dar un tablero adrede. Para la diagonal iluminada solo te falta el central, donde tienes dos en raya. Piensa adónde te enviaría O después.
    .task = Dale un tablero a O, de modo que deba dejarte entrar en el centro.
    .right = O ganó el tablero central izquierdo, pero tuvo que enviarte al centro, donde ganas en la marca 1. Su otra casilla daba jugada libre.
    .wrong = Busca un tablero cuyas casillas vacías lleven todas al centro o a un tablero cerrado.
lesson-sacrifice-3 = O puede usar el mismo truco. Podrías ganar el tablero inferior izquierdo, pero sigue antes la flecha: a O solo le falta el central, y allí tiene dos en raya.
    .task = Encuentra la única jugada que no pierde.
    .right = No mordiste el anzuelo y dejaste a O fuera del centro. Mira adónde lleva una casilla antes de mirar qué gana.
    .wrong = O no debe recibir el tablero central ni una jugada libre. ¿Qué casilla lo deja en tu propio tablero?

lesson-counting = Contar casillas seguras
    .detail = Pierde quien antes se queda sin casillas seguras.
lesson-counting-1 = A O solo le falta el tablero superior derecho para la columna iluminada, y allí tiene dos en raya. Una casilla solo es segura si lleva a otro tablero aún abierto.
    .task = Encuentra tu única casilla segura.
    .right = De cinco casillas, una llevaba al tablero superior derecho y tres a tableros cerrados. Solo una era segura.
    .wrong = Repasa tus casillas una a una, y descarta las que lleven al tablero superior derecho o a uno cerrado.
lesson-counting-2 = Ahora solo te falta a ti el tablero superior derecho. Así que O debe seguir enviándote a los tres iluminados: superior central, central derecho e inferior derecho.
    .task = Envía a O al tablero iluminado que le deja menos casillas seguras.
    .right = El tablero inferior derecho tenía una casilla segura, y O ha tenido que gastarla.
    .wrong = O tendría tres casillas seguras en el tablero superior central y dos en el central derecho. Cuenta las del tercero.
lesson-counting-3 = Una casilla segura solo se puede usar una vez. Mira las dos que quedan en el tablero iluminado, abajo a la derecha.
    .task = Deja a O sin casillas seguras.
    .right = Una casilla lleva al tablero que necesitas y la otra te da jugada libre. O puede ganar un tablero en la marca 1, pero tú ganas la partida en la marca 2.
    .wrong = Devuelve a O al tablero inferior derecho.

lesson-closing = Cerrar un tablero
    .detail = Cada tablero que se cierra convierte casillas seguras en jugadas libres.
lesson-closing-1 = Un tablero se cierra en cuanto se gana. Las dos casillas iluminadas ganan el inferior izquierdo, pero una apunta a él mismo. Y O espera completar la columna iluminada.
    .task = Gana el tablero sin darle a O una jugada libre.
    .right = Ganaste el tablero y aun así elegiste adónde va O. La otra casilla lo habría enviado a un tablero recién cerrado.
    .wrong = Gana el tablero con la casilla que lleva al inferior derecho.
lesson-closing-2 = Solo te falta el tablero central izquierdo para la fila iluminada. En el inferior derecho O tiene una casilla segura: la flecha lleva al superior central, aún abierto.
    .task = Quítale a O esa casilla segura.
    .right = El tablero superior central estaba muerto, pero cerrarlo gana la partida. La casilla que era segura te da ahora jugada libre, como muestran los números.
    .wrong = Esa casilla solo es segura mientras el tablero superior central siga abierto. Gánalo.
lesson-closing-3 = Cerrar un tablero también gasta tus casillas seguras. A O solo le falta el inferior derecho. En el centro, la casilla de la flecha es segura si el superior central sigue abierto.
    .task = Encuentra la única jugada que no pierde.
    .right = Dejaste el tablero abierto y conservaste tu casilla segura. De haberlo ganado, O podría haberte retenido en el centro sin ninguna.
    .wrong = Deja abierto el tablero superior central, y envía a O a otro tablero abierto.

lesson-two-threats = Dos amenazas
    .detail = Una amenaza de ganar se puede esquivar, pero dos, rara vez.
lesson-two-threats-1 = La casilla iluminada del tablero inferior derecho te daría la partida, y O te aleja de ella. Pero el superior central también completaría una línea: la fila iluminada.
    .task = Crea una segunda amenaza a la que O no pueda responder.
    .right = La última casilla segura de O llevaba al tablero superior central. Ahora también pierde, como muestran los números.
    .wrong = Haz dos en raya en el tablero superior central, y envía a O a uno abierto donde no pueda bloquear ninguna amenaza.
lesson-two-threats-2 = Una jugada puede crear ambas amenazas. Las casillas iluminadas te darían los tableros superior izquierdo e inferior central, pero ninguno completa aún una línea.
    .task = Convierte ambas en amenazas de ganar la partida.
    .right = El tablero inferior derecho hizo que contaran las dos. Si O bloquea una en la marca 1, ganas con la otra en la marca 2.
    .wrong = ¿Qué tablero está en línea con cada uno de los dos? Gánalo.
lesson-two-threats-3 = Ambas amenazas pueden estar en un tablero. Para la fila iluminada necesitas el superior derecho, y lo gana cualquier casilla iluminada. Mira adónde te enviaría un bloqueo.
    .task = Envía a O a un tablero donde no tenga buena jugada.
    .right = O solo puede bloquear una casilla, y no puede enviarte a otro tablero abierto. Si bloquea en la marca 1, tienes jugada libre y ganas en la marca 2.
    .wrong = Por una vez, envía a O justo al tablero que necesitas.

lesson-holding = Salvar el empate
    .detail = Si no puedes ganar, estropea la última línea de tu rival.
lesson-holding-1 = O tiene un tablero en cada una de tus líneas, así que busca el empate. Mira qué líneas puede completar aún O. Con esta jugada libre, cada casilla iluminada gana un tablero.
    .task = Deja a O sin líneas.
    .right = La columna iluminada era la última línea de O. Ya nadie puede hacer una, y la partida es empate.
    .wrong = O tiene los tableros superior izquierdo e inferior izquierdo. Toma el que queda entre ellos.
lesson-holding-2 = No hace falta ganar un tablero para estropearlo. La fila iluminada es la última línea de O, y en el tablero central izquierdo solo le queda una forma de hacer tres.
    .task = Estropéale ese tablero a O.
    .right = O ya nunca podrá ganar este tablero, así que no le quedan líneas. Ni su jugada libre cambia nada.
    .wrong = Bloquea la diagonal en la que O tiene dos marcas.
lesson-holding-3 = Para su última línea, la columna iluminada, O necesita el tablero superior central. Allí tienes dos en raya, pero debes llegar antes.
    .task = Obliga a O a darte una jugada libre.
    .right = Todas las casillas que le quedaban a O llevaban a tableros cerrados. Ahora tomas el superior central en la marca 1, y el empate está a salvo.
    .wrong = Deja a O en el tablero inferior izquierdo, donde todas sus casillas llevan a tableros cerrados.

lesson-wasted-moves = Jugadas perdidas
    .detail = Con las reglas originales, un tablero ganado le cuesta el turno al rival.
lesson-wasted-moves-1 = Con las reglas originales, quien es enviado a un tablero ganado debe jugar en él. Esa marca no puede ganar nada.
    .task = Haz que O pierda su jugada.
    .right = La flecha envió a O al tablero central, que ya estaba ganado. Tú sumaste una marca en un tablero abierto, y O no sumó nada.
    .wrong = A O le serviría una marca allí. ¿Qué tablero está ya ganado?
lesson-wasted-moves-2 = O puede hacerte lo mismo: te ha enviado al tablero inferior izquierdo, que ya es suyo. Allí tu marca se pierde, pero tu casilla sigue contando.
    .task = Haz que O pierda también una jugada.
    .right = Da igual de quién sea el tablero. Cualquier tablero ganado hace perder la jugada.
    .wrong = Envía a O a un tablero iluminado, el central o el inferior izquierdo. Son los ganados.

lesson-trap = La trampa
    .detail = Con las reglas originales puedes retener al rival en un tablero.
lesson-trap-1 = Con las reglas originales se puede enviar al rival al mismo tablero una y otra vez. La trampa empieza con una casilla que apunta a su propio tablero.
    .task = Toma la casilla iluminada, en el centro del tablero central.
    .right = O tuvo que jugar en el tablero central, cuyo centro ya está ocupado. Así que debe enviarte a otro tablero, como muestra la flecha.
    .wrong = Toma la casilla que está justo en el centro.
lesson-trap-2 = Estás en el tablero superior izquierdo, y su casilla central está vacía. También lo está la de cualquier otro que O hubiera elegido.
    .task = Devuelve a O al tablero iluminado, en el centro.
    .right = Tienes la casilla central de un segundo tablero, y O sigue en el tablero central.
    .wrong = La casilla central lleva al tablero central.
lesson-trap-3 = Con sus marcas iluminadas, O tiene ya dos en raya en el tablero central. Normalmente lo alejarías de allí, pero un tablero es un precio pequeño.
    .task = Devuelve a O allí de todos modos.
    .right = O ha ganado el tablero central. Con las reglas originales, eso no lo libera.
    .wrong = Eso deja salir a O. Vuelve a tomar la casilla central.
lesson-trap-4 = El tablero central iluminado está ganado, pero tiene cinco casillas vacías. Puedes obligar a O a llenarlas todas.
    .task = Mantén a O en la trampa.
    .right = O pierde una jugada tras otra mientras tú tomas los centros iluminados. Con las reglas estándar, esto le habría dado una jugada libre.
    .wrong = Eso deja salir a O. Vuelve a tomar la casilla central.

lesson-forced-win = La victoria forzada de X
    .detail = La trampa gana por fuerza, y por eso existen las reglas estándar.
lesson-forced-win-1 = Retuviste a O hasta que llenó el tablero central. Su última casilla, la de la flecha, elige la siguiente trampa: el tablero inferior derecho y su opuesto, el superior izquierdo.
    .task = Toma la casilla inferior derecha.
    .right = Desde ahora, toma la casilla inferior derecha adonde te envíen. Si está ocupada, toma la superior izquierda.
    .wrong = Toma la casilla que está donde estaba la última de O: abajo a la derecha.
lesson-forced-win-2 = Tienes el centro del tablero superior izquierdo. Las dos esquinas iluminadas completarían una diagonal allí, y en otros seis tableros.
    .task = Devuelve a O al tablero inferior derecho.
    .right = Tienes dos en raya en el tablero superior izquierdo. O te ha enviado al central, que está lleno y te da una jugada libre.
    .wrong = Toma la casilla inferior derecha.
lesson-forced-win-3 = Haz la jugada libre en el tablero iluminado, arriba a la izquierda. La regla es la misma: la casilla inferior derecha o, si está ocupada, la superior izquierda.
    .task = Sigue la regla en ese tablero.
    .right = El tablero superior izquierdo es tuyo, y ahora O queda retenido allí.
    .wrong = En el tablero superior izquierdo la casilla inferior derecha está ocupada, así que toma la superior izquierda.
lesson-forced-win-4 = O ya solo juega en las dos esquinas iluminadas, mientras tú haces la misma diagonal en un tablero tras otro. Está demostrado que así X gana en 22 jugadas como mucho.
    .task = Continúa.
    .right = Así gana con X el nivel máximo, y no hay defensa posible. Para un juego igualado, elige las reglas estándar.
    .wrong = Aquí la casilla inferior derecha está vacía, así que tómala.

lesson-escape = Salir de la trampa
    .detail = Cómo tender antes una trampa menor, y cómo escapar de una.
lesson-escape-1 = Eres O, con las reglas originales. X te ha enviado al tablero superior derecho. La casilla iluminada apunta a ese mismo tablero: quien la tome puede empezar una trampa.
    .task = Tómala tú primero.
    .right = Ahora X debe jugar en el tablero superior derecho, y esperas devolverlo allí con la casilla superior derecha de cada tablero.
    .wrong = Toma la casilla superior derecha, que deja a X en el tablero superior derecho.
lesson-escape-2 = Cambia de bando: eres X, y O quiere retenerte en el tablero superior derecho. Para devolverte, necesita la casilla superior derecha del tablero al que lo envíes.
    .task = Envía a O adonde no pueda devolverte.
    .right = La casilla iluminada del tablero superior central estaba ocupada, y O tuvo que soltarte. Una trampa solo dura mientras esas casillas estén vacías.
    .wrong = O tomaría allí la casilla superior derecha, y volverías. Busca el tablero en el que está ocupada.

lesson-four = Cuatro en raya
    .detail = Las reglas del juego en 5×5.
lesson-four-1 = Puedes marcar cualquier casilla vacía, y ganan cuatro marcas tuyas seguidas en línea. La partida empieza con algunas ya repartidas.
    .task = Eres X. Haz cuatro en raya.
    .right = Cuatro en raya ganan. Un tablero lleno sin esa línea es empate.
    .wrong = Tienes las tres casillas iluminadas en medio de la segunda fila. Añade uno de los extremos.
lesson-four-2 = Las columnas y las diagonales también cuentan. Y las cuatro diagonales cortas que no pasan por el centro, fáciles de pasar por alto.
    .task = Haz cuatro en raya.
    .right = Las cuatro casillas iluminadas forman una diagonal corta.
    .wrong = Sigue tus marcas desde la fila de arriba, hacia abajo y a la derecha.
lesson-four-3 = Tres de una línea con la cuarta casilla vacía son una amenaza. Si no puedes ganar de inmediato, debes bloquearla.
    .task = Impide que gane O.
    .right = Las marcas iluminadas de O ya no pueden hacer cuatro. Busca amenazas antes de cada jugada: primero las tuyas y luego las de O.
    .wrong = O tiene tres en la segunda columna. Bloquéala por arriba.

lesson-forks = Amenazas dobles
    .detail = Dos amenazas a la vez ganan, pues solo se puede bloquear una.
lesson-forks-1 = Una sola amenaza se bloquea sin más. Una jugada que crea dos a la vez es una amenaza doble, y gana. La más simple es tres en raya con ambos extremos vacíos.
    .task = Crea una amenaza doble.
    .right = Amenazabas los dos extremos iluminados de la fila central. O solo pudo bloquear uno.
    .wrong = Añade una tercera marca a las dos iluminadas de la fila central, y deja vacíos sus dos extremos.
lesson-forks-2 = O ha bloqueado un extremo de tus tres iluminadas. El otro sigue vacío.
    .task = Gana la partida.
    .right = Por eso son tan peligrosas dos marcas en medio de una línea vacía.
    .wrong = Completa la fila central por su extremo derecho.
lesson-forks-3 = Una amenaza doble también puede usar dos líneas. Busca una casilla vacía donde se crucen dos tramos de cuatro, cada uno con dos marcas tuyas iluminadas y ninguna de O.
    .task = Crea una amenaza doble.
    .right = Amenazabas la fila de arriba y la cuarta columna. O ha bloqueado la fila, así que ganas en la marca 1.
    .wrong = Eso crea una amenaza como mucho. ¿Dónde se cruzan la fila de arriba y la cuarta columna?
lesson-forks-4 = Una amenaza doble hay que pararla una jugada antes. O tiene las dos marcas iluminadas de la segunda fila, con sitio a ambos lados.
    .task = Evita la amenaza doble.
    .right = Con tu marca en esa fila, O solo puede crear allí una amenaza.
    .wrong = O haría tres en la segunda fila, con ambos extremos vacíos. Pon una marca en esa fila.

lesson-threats = Una serie de amenazas
    .detail = Cada amenaza fuerza una respuesta, y puede darte la marca que falta para una doble.
lesson-threats-1 = Eres O y aún no tienes amenaza doble. Pero X debe responder a una amenaza, así que crearla es como jugar dos veces. Elige una cuya marca sirva también a otra línea.
    .task = Crea una amenaza que prepare una doble en la cuarta fila.
    .right = X tuvo que bloquear la diagonal. Ahora tienes las dos marcas iluminadas de la cuarta fila.
    .wrong = Dos marcas tuyas iluminadas están en la diagonal que baja desde arriba a la derecha. Añade otra donde cruza la cuarta fila.
lesson-threats-2 = X no ha tenido tiempo de defender la cuarta fila, donde tienes las dos casillas iluminadas.
    .task = Crea la amenaza doble.
    .right = Amenazabas los dos extremos iluminados de la fila.
    .wrong = Llena el hueco entre tus dos marcas.
lesson-threats-3 = X ha bloqueado un extremo de tus tres iluminadas. Nunca tuvo elección.
    .task = Gana la partida.
    .right = Antes de amenazar, mira dónde irá el bloqueo. Puede darle a tu rival una amenaza propia.
    .wrong = Completa la cuarta fila por su extremo derecho.
