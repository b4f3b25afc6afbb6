### Portuguese, as in Brazil. This translation of en.ftl is model-made. The comments for translators are there.
### The reader is "você". Board, square, mark, move, free move, draw and fork are:
### tabuleiro, casa, marca, jogada, jogada livre, empate, garfo.

language-name = Português
language = Idioma
language-automatic = O do dispositivo: { $language }
model-made = As traduções do inglês foram feitas por um modelo de IA e podem conter erros.
language-missing = Não foi possível carregar o idioma: { $language }. Escolha-o de novo quando estiver online.

ninefold = Ninefold
motto = Jogo da velha que faz pensar.
percent = { $number }%
decimal = { $whole },{ $fraction }
key-control = Ctrl
key-escape = Esc
list = { $list }, { $next }
cancel = Cancelar
close = Fechar
continue = Continuar

game = Jogo
game-ultimate = Super jogo da velha
    .detail = Nove tabuleiros. A sua casa decide em qual deles o adversário joga.
game-five = Quatro em linha
    .detail = Quatro em linha no 5×5, com algumas marcas sorteadas.
    .full = Quatro em linha no 5×5

rules = Regras
rules-original = Originais
    .detail = Quem é enviado a um tabuleiro ganho tem de jogar nele. X pode forçar a vitória.
    .name = Regras originais
    .full = Super velha, regras originais
rules-standard = Padrão
    .detail = Quem é enviado a um tabuleiro ganho joga em qualquer um aberto. Um jogo equilibrado.
    .name = Regras padrão
    .full = Super velha, regras padrão
rules-codingame = CodinGame
    .detail = Como as padrão, mas sem linha de tabuleiros vence quem tiver mais.
    .name = Regras do CodinGame
    .full = Super velha, regras do CodinGame

role-human = Pessoa
    .seat = Pessoa
    .player = Pessoa
role-beginner = Iniciante
    .seat = Computador, iniciante
    .player = Robô iniciante
role-easy = Fácil
    .seat = Computador, fácil
    .player = Robô fácil
role-casual = Casual
    .seat = Computador, casual
    .player = Robô casual
role-medium = Médio
    .seat = Computador, médio
    .player = Robô médio
role-hard = Difícil
    .seat = Computador, difícil
    .player = Robô difícil
role-max = Máximo
    .seat = Computador, máximo
    .player = Robô máximo
role-program = Programa
    .seat = Programa
    .player = Programa

score-win = { $exact ->
    [true] vence em { $plies }
   *[false] vence em até { $plies }
}
score-loss = { $exact ->
    [true] perde em { $plies }
   *[false] perde em até { $plies }
}
score-draw = empate
score-chance = { $chance } de chance de vitória
score-expected = pontuação esperada { $chance }
score-meaning = A porcentagem é a pontuação esperada: um empate vale metade.
score-win-stacked = vence
    .detail = { $exact ->
        [true] em { $plies }
       *[false] ≤{ $plies }
    }
score-loss-stacked = perde
    .detail = { $exact ->
        [true] em { $plies }
       *[false] ≤{ $plies }
    }

scores-switch = Avaliações no tabuleiro
scores-awaited = Pensando…
nothing-to-score = Não há mais jogadas para avaliar.
scores-exact = Para { $side }: { $score } · exato
scores-at-depth = { $done ->
    [true] Para { $side }: { $score } · profundidade { $depth }
   *[false] Para { $side }: { $score } · profundidade { $depth }…
}
chances = X vence { $x }, empate { $draw }, O vence { $o }
chances-draw = empate { $draw }

board = Tabuleiro
panel = Controles
moves = Jogadas
no-moves = Ainda sem jogadas
hold-a-square = Segure uma casa para ver aonde ela leva.
first-move = Início
previous-move = Anterior
next-move = Próxima
last-move = Fim
move = { $side } { $square }
move-numbered = Jogada { $ply }: { $side } { $square }
with-variation = com variante
with-comment = com comentário
at-the-start = O início
    .detail = { $name } começa.
at-move = Jogada { $ply } de { $count }
    .detail = { $name } jogou { $square }.
square = Casa { $square }: { $facts }
square-empty = vazia
square-playable = jogável
square-dealt = sorteada
square-last = última jogada
square-suggested = sugerida
square-highlighted = destacada
square-in-line = jogada { $number } da variante
square-arrow = seta para a casa { $square }
square-arrow-to-board = seta para o tabuleiro { $board }
square-on-won-board = tabuleiro ganho por { $side }
square-on-tied-board = tabuleiro empatado
square-score = avaliação: { $score }
off-the-board = Isso fica fora do tabuleiro.
no-such-square = Nenhuma casa tem o número que você digitou.
earlier-position = Esta é uma posição anterior.

to-move = Vez de { $name }
make-four = Faça uma linha de quatro: horizontal, vertical ou diagonal.
play-on-board = Jogue no tabuleiro { $board }.
must-play-on-board = { $side } deve jogar no tabuleiro { $board }.
play-on-won-board = O tabuleiro { $board } já foi ganho, mas tem espaço: a regra obriga a jogar nele.
free-move-full = Jogada livre: o tabuleiro { $board } está cheio.
free-move-won = Jogada livre: o tabuleiro { $board } já foi ganho.
free-move-first = Jogada livre: a primeira pode ser em qualquer casa.
free-move-given = Jogada livre: esta posição não indica um tabuleiro.
square-sends = A casa { $square } envia { $side } ao tabuleiro { $board }.
square-frees = A casa { $square } dá a { $side } uma jogada livre.
forced-win-ahead = Com estas regras, o nível máximo é imbatível como X.
hint-awaited = Procurando uma boa jogada…
hint-drawn = Tente a casa verde ({ $square }): { $score }.
hint-sends = Tente a casa verde ({ $square }): { $score }. A seta envia { $side } ao tabuleiro { $board }.
hint-keeps = Tente a casa verde ({ $square }): { $score }. Ela mantém { $side } neste tabuleiro.
hint-frees = Tente a casa verde ({ $square }): { $score }. Ela dá a { $side } uma jogada livre.
hint-why = Por que esta jogada
hint-threat-of-boards = { $side } ameaça vencer com a linha vermelha de tabuleiros ({ $place }).
hint-threat-of-four = { $side } ameaça fazer quatro com as casas vermelhas.
hint-win = { $side } pode forçar a vitória: os números mostram como o jogo pode seguir.
hint-given = Dica: casa { $square }, { $score }.

game-won = { $name } vence
game-drawn = Empate
ending-resigned = { $name } desistiu.
ending-forfeited = { $name } perdeu por desclassificação.
ending-out-of-time = O tempo de { $name } acabou.
ending-four = Quatro em linha.
ending-three-boards = Três tabuleiros em linha.
ending-more-boards = Sem linha de tabuleiros, mas com mais tabuleiros.
ending-board-full = O tabuleiro está cheio, sem linha.
ending-boards-decided = Todos os tabuleiros estão decididos, sem linha.
ending-dead-draw = Ninguém mais podia vencer.
ending-agreed = Empate por acordo.

tab-title = { $title } · { ninefold }
menu = Menu
lessons = Lições
puzzles = Problemas
your-games = Suas partidas
back = Voltar
new-game = Nova partida
share = Compartilhar link
analysis-board = Tabuleiro de análise
open = Abrir uma partida
save = Salvar a partida
copy-position = Copiar a posição
paste = Colar posição ou partida
help = Regras e teclas
sound = Som
animations = Animações
theme = Tema
theme-system = Automático
theme-light = Claro
theme-dark = Escuro

play-the-computer = Jogar com o computador
    .detail = { $level } · { $title }
friend-here = Revezando neste dispositivo.
friend-online = Online por um link, ou neste dispositivo.
play-here = Jogar neste dispositivo
newcomer = Aprender a jogar
    .detail = As regras, em dois minutos.
back-to-game = Voltar à sua partida
    .detail = { $players } · { $progress }
use-standard-rules = Usar as regras mais conhecidas
    .detail = Nelas, quem é enviado a um tabuleiro ganho joga onde quiser. Nas originais, tem de jogar nele.
game-options = Opções: nível, quatro em linha, nomes, relógio

guide = A casa escolhe o tabuleiro
    .detail = Cada casa envia o adversário ao tabuleiro que fica no mesmo lugar. Ganhe três tabuleiros em linha.
guide-first-move = Escolha uma casa. O lugar dela decide o tabuleiro do adversário.
guide-sent = { $board ->
    [0] A casa superior esquerda envia { $side } ao tabuleiro superior esquerdo.
    [1] A casa superior central envia { $side } ao tabuleiro superior central.
    [2] A casa superior direita envia { $side } ao tabuleiro superior direito.
    [3] A casa central esquerda envia { $side } ao tabuleiro central esquerdo.
   *[4] A casa do centro envia { $side } ao tabuleiro do centro.
    [5] A casa central direita envia { $side } ao tabuleiro central direito.
    [6] A casa inferior esquerda envia { $side } ao tabuleiro inferior esquerdo.
    [7] A casa inferior central envia { $side } ao tabuleiro inferior central.
    [8] A casa inferior direita envia { $side } ao tabuleiro inferior direito.
}

options = Opções
start-game = Jogar
marks = Marcas sorteadas
    .detail = Ficam no tabuleiro antes da primeira jogada: metade X, metade O.
marks-random = Ao acaso
deal = Sorteio
deal-fair = Justo
    .detail = Com jogo perfeito dá empate, então vence quem jogar melhor.
deal-any = Qualquer
    .detail = As marcas caem em qualquer lugar, e quase sempre favorecem um lado.
players = Jogadores
x-name = Nome de X
o-name = Nome de O
x-player = Quem joga com X
o-player = Quem joga com O
clock = Relógio
    .detail = Minutos para a partida e segundos a mais após cada jogada.
clock-none = Sem

status-dealing = Sorteando
status-thinking = { $name } está pensando
status-paused = Em pausa: vez de { $name }
dead-draw = Nenhum lado pode mais vencer.
refusal-dealing = As marcas estão sendo sorteadas.
refusal-over = A partida terminou.
refusal-turn = É a vez de { $name }.
seat = { $name } joga com { $side }. { $role }. Vitórias: { $wins }
seat-with-clock = { $label }. Relógio: { $clock }
games-drawn = { $count ->
    [one] { $count } empate
   *[other] { $count } empates
}
comment = Comentário
undo = Desfazer
redo = Refazer
ask-hint = Dica
resign = Desistir
pause = Pausar
go-on = Seguir
step = Um passo
speed = Velocidade
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
draw-offer = Empate
draw-offered = { $name } propõe empate
draw-accept = Aceitar
draw-decline = Recusar
end-as-draw = Dar empate
rematch = Revanche
trial = Um teste, que não conta
trial-end = Encerrar o teste

play-a-friend = Jogar com um amigo
your-live-game = { $title }
    .detail = Sua partida online
your-name = Seu nome
name-missing = Digite primeiro o seu nome.
your-side = Você joga com
side-by-lot = Tanto faz
invite = Criar o link
setup-with-clock = { $game } · { $clock }
setup-without-clock = { $game } · sem relógio
friend-awaited = Envie este link ao seu amigo
    .detail = A partida começa quando ele entrar. Você joga com { $side }. { $setup }
cancel-invitation = Cancelar
qr-code = O link como código QR
link-is-local = Só este computador pode abrir o link. Inicie o servidor com --lan para aceitar outros dispositivos.
link-needs-server = O link leva a uma partida ou sala online. Abra-o em um navegador, no endereço do servidor.
share-live = Compartilhar link
    .detail = Com este link qualquer pessoa pode assistir à partida, mas não jogar.
you-are-invited = { $name } convida você para uma partida
    .detail = Você joga com { $side }. { $setup }
join = Entrar
connecting = Conectando…
offline = Você está offline. Tentando reconectar…
offline-move = Você está offline. Sua jogada será enviada quando a conexão voltar.
server-unreachable = Não foi possível acessar o servidor. Tente de novo em instantes.
server-unreadable = Não foi possível ler a resposta do servidor. { $cause }
your-move = Sua vez
refusal-watching = Você está só assistindo.
you-watch = Você está assistindo.
watchers = { $count } assistindo
seat-free = ?
seat-yours = Você
seat-online = Online
seat-offline = Offline
other-offline = { $name } está offline.
claim-in = { $name } está offline. Você poderá reivindicar a vitória em { $seconds } s.
claim = Reivindicar a vitória
takeback = Voltar jogada
abort = Anular
ask-resign = Desistir desta partida?
    .detail = Conta como derrota e não pode ser desfeito.
offer-sent = Aguardando a resposta de { $name }.
takeback-asked = { $name } pede para voltar uma jogada.
rematch-offered = { $name } propõe uma revanche.
offer-accept = { draw-accept }
offer-decline = { draw-decline }
to-rematch = Ir para a revanche
ending-gone = { $name } saiu da partida.
ending-settled = O anfitrião decidiu a partida.
game-aborted = Anulada
    .detail = A partida não tem resultado.
move-seat = Trocar de dispositivo
seat-code = Código { $code }
    .detail = No outro dispositivo, abra este link ou digite o código em { rooms }. Ele vale uma vez, por cinco minutos, e quem o usar fica com o lugar.
seat-offered = Um lugar de outro dispositivo
    .detail = Se você o ocupar aqui, o outro dispositivo só poderá assistir.
take-seat = Ocupar o lugar
seat-has-moved = Este dispositivo não tem mais lugar na partida.

rooms = Salas
your-room = { $title }
    .detail = Sua sala
room-code = Tem um código?
code-missing = Digite primeiro o código.
enter-room = Entrar
about-rooms = Ou abra uma sala
    .detail = Um torneio para uma turma ou um clube, de até 60 pessoas. A sala e os ratings ficam guardados.
room-name = Nome da sala
room-name-missing = Dê primeiro um nome à sala.
system = Emparceiramento
system-swiss = Suíço
    .detail = Enfrenta-se quem tem pontuação parecida, em quantas rodadas você iniciar.
system-round-robin = Todos contra todos
    .detail = Cada um enfrenta cada outro uma vez.
open-room = Abrir a sala
room-setup = { $setup } · { $system }
room-invitation = Código { $code }
    .detail = Para entrar, abra { $base } e digite-o em { rooms }, ou escaneie a imagem.
room-locked = A sala não aceita mais ninguém.
round-awaited = Antes da primeira rodada
round-progress = { $count ->
    [0] A rodada { $round } terminou
    [one] Rodada { $round }: { $count } partida em andamento
   *[other] Rodada { $round }: { $count } partidas em andamento
}
round-needs-two = Uma rodada precisa de dois jogadores.
rounds-are-over = Não há mais rodadas. Você pode começar um novo torneio abaixo.
start-round = Iniciar a rodada { $round }
add-level = Adicionar um robô
    .detail = O computador entra como jogador, o que pode acertar um número ímpar.
join-as-host = Jogar também
you-are-in = Você participa como { $name }. Sua partida abre sozinha quando uma rodada começa.
you-are-away = Você participa como { $name } e fica de fora das próximas rodadas.
to-your-game = Ir para a sua partida
back-to-room = Voltar à sala
sit-out = Ficar de fora
come-back = Voltar a jogar
room-game = { $x } – { $o }
    .detail = { $progress }
game-going-on = Em andamento
no-result = Sem resultado
byes = Sem adversário nesta rodada: { $names }
standings = Classificação
no-members = Ninguém entrou ainda.
column-rank = #
column-name = Nome
column-points = Pontos
column-tie-break = Desemp.
column-rating = Rating
member-away = { $name } (de fora)
member-offline = { $name } (offline)
member-removed = (fora da sala)
member-record = Vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }
manage = Mais sobre { $name }
remove-member = Remover
ask-remove = Remover { $name }?
    .detail = Perde os pontos, o rating e a partida que estiver jogando.
settle = Decidir
ask-settle = Decidir esta partida
    .detail = Ela termina na hora, com o resultado que você escolher.
settle-x = { $name } (X) vence
settle-o = { $name } (O) vence
room-more = Mais
projector = Projetor
export-standings = Classificação em CSV
export-room-games = Todas as partidas
lock-room = Não aceitar mais ninguém
move-host = Dirigir de outro dispositivo
new-tournament = Novo torneio
about-tournament = { new-tournament }
    .detail = Todos recomeçam sem pontos. Os membros e os ratings ficam.
begin-tournament = Começar

pairing = { $x } – { $o }
progress-going = { $count ->
    [0] Uma posição, vez de { $side }
    [one] { $count } jogada, vez de { $side }
   *[other] { $count } jogadas, vez de { $side }
}
progress-won = { $count ->
    [0] Uma posição, { $name } venceu
    [one] { $count } jogada, { $name } venceu
   *[other] { $count } jogadas, { $name } venceu
}
progress-drawn = { $count ->
    [0] Uma posição, empate
    [one] { $count } jogada, empate
   *[other] { $count } jogadas, empate
}
page-range = { $first } a { $last } de { $count }
previous-page = Anterior
next-page = Próxima
far-back = Bem atrás
far-on = Bem à frente
no-games = Toda partida que você jogar ou abrir fica aqui, terminada ou não.
standing = Contra o nível { $level }
    .detail = Vitórias: { $won }, empates: { $drawn }, derrotas: { $lost }
games-caption = Partidas
game-row = { $players }
    .detail = { $progress } · { $title }
owner-friend = com um amigo
owner-opened = aberta
owner-practice = treino
owner-analysis = análise
minutes-ago = { $count ->
    [0] agora mesmo
    [one] há { $count } minuto
   *[other] há { $count } minutos
}
hours-ago = { $count ->
    [one] há { $count } hora
   *[other] há { $count } horas
}
days-ago = { $count ->
    [one] há { $count } dia
   *[other] há { $count } dias
}
export-game = Exportar
export-all = Exportar todas
delete-game = Excluir
ask-delete = Excluir esta partida?
    .detail = { $players } sumirá para sempre, também do seu histórico, do seu rating e do seu treino.
confirm-delete = Excluir
leave-game = Sair desta partida?
    .detail = Sua partida não terminou. Ela ficará esperando, com o placar, em { your-games }.
start-anyway = Começar mesmo assim
game-is-kept = A partida que você tinha está guardada em { your-games }.
game-is-copied = Esta é uma nova partida. A terminada continua em { your-games }.
game-has-gone-on = Esta partida mudou desde então. Ela está assim agora.
game-was-deleted = Essa partida foi excluída.
pick-game = Escolha uma partida
    .detail = Ou, se foi você quem as jogou, adicione todas às suas partidas e ao seu histórico.
add-all = Adicionar como minhas
too-many-games = O arquivo tem { $count } partidas, e só é possível adicionar { $limit } de uma vez.

backup-caption = Backup
    .detail = Um arquivo guarda suas partidas com os ratings e os erros a treinar, suas lições, os ratings de problemas e as configurações, para este ou outro dispositivo.
back-up = Fazer backup
storage-at-risk = Este navegador pode apagar suas partidas se faltar espaço, ou após uma semana sem visitas.
back-up-now = Baixar um backup
restore = Restaurar
ask-restore = Restaurar este backup?
    .detail = Ele tem { $games ->
        [0] 0 partidas
        [one] { $games } partida
       *[other] { $games } partidas
    } e { $lessons ->
        [0] 0 lições feitas
        [one] { $lessons } lição feita
       *[other] { $lessons } lições feitas
    }. Isso e os ratings de problemas são somados aos seus, e as configurações substituem as suas.
confirm-restore = Restaurar
games-restored = Partidas restauradas: { $count }. Novas: { $new }.
backup-damaged = O backup está danificado ou incompleto, então nada foi restaurado. { $cause }
backup-version = O backup é da versão { $version }, e este Ninefold lê a versão { $known }. Atualize o Ninefold para restaurá-lo.

share-game = O link contém a partida inteira. Para jogar com um amigo, escolha { role-human } nos dois lados, faça sua jogada e envie o link. Ele responde com outro.
share-board = O link mostra a qualquer pessoa o que você tem no tabuleiro.
link = O link
link-base = O endereço da página
copy-link = Copiar o link
link-copied = O link está na área de transferência.
position-copied = A posição está na área de transferência.
not-copied = O navegador não deixou a página copiar o texto.
link-unreadable = Não foi possível ler o link. { $cause }
link-leads-nowhere = O link não leva a nenhuma partida, lição ou problema.
no-such-lesson = O link leva a uma lição que não existe.
no-such-puzzle = O link leva a um problema que não existe.
drop-a-file = Solte uma partida para abri-la
file-path = Caminho do arquivo
file-open = Abrir
file-save = Salvar
replace-title = Substituir o arquivo?
replace-warning = { $file } já existe, e todo o seu conteúdo será substituído.
replace = Substituir
cannot-open = Não foi possível abrir { $file }. { $cause }
file-empty = Não foi possível abrir { $file }: está vazio.
saved-as = Salvo como { $file }.
game-note = Nota: { $note }
another-game = Ele contém uma partida diferente da que o nome indica.
in-the-way = O arquivo guardado { $file } não pode ser lido nem movido, e fica como está. { $cause }
still-in-the-way = O arquivo danificado { $file } está atrapalhando.
storage-blocked = O navegador bloqueia o armazenamento desta página.
storage-incomplete = No momento o navegador não deixa esta página ler suas partidas antigas. Ela continua tentando.
storage-full = O armazenamento do navegador está cheio.
set-aside = Não foi possível ler o salvamento automático, que foi separado como { $file }. { $cause }
not-stored = O salvamento automático não está funcionando. { $cause } O Ninefold continua tentando. Você pode seguir jogando e salvar a partida ou criar o link dela.

close-notice = Fechar a mensagem
text-too-long = O texto é longo demais: o limite é { $limit } KiB.
engine-refused = O motor parou: não há jogada a procurar.
engine-restarted = O motor falhou: { $detail }. Ele foi reiniciado.
engine-paused = O motor falhou: { $detail }. A partida está pausada.
engine-failed = O motor falhou: { $detail }. Só haverá nova tentativa quando a posição ou a tela mudar.
worker-not-started = o processo dele não iniciou
engine-not-downloaded = não foi possível baixá-lo; verifique a conexão e recarregue a página
no-display = Não há tela onde abrir uma janela, mas o comando `ninefold` oferece os dois jogos em um terminal.
no-window = Não foi possível abrir a janela ({ $detail }), mas o comando `ninefold` oferece os dois jogos em um terminal.
json-cut-short = O texto termina cedo demais.
json-damaged = O texto está danificado na linha { $line }, coluna { $column }.
json-unknown = Na linha { $line }, coluna { $column }, há algo que esta versão do Ninefold não consegue ler.

problem-game-over = A partida terminou.
problem-out-of-turn = É a vez de { $side }.
problem-square-taken = A casa { $square } está ocupada.
problem-square-of-board-taken = A casa { $square } do tabuleiro { $board } está ocupada.
problem-wrong-board = Não se pode jogar no tabuleiro { $board }: só vale o tabuleiro { $target }.
problem-board-full = O tabuleiro { $board } está cheio.
problem-board-won = O tabuleiro { $board } já foi ganho.
problem-name-empty = Um nome não pode ficar vazio.
problem-name-too-long = Um nome pode ter no máximo { $limit } caracteres, não { $count }.
problem-name-control = Um nome não pode conter o caractere de controle { $text }.
problem-other = O sistema informa: { $detail }.

problem-at-line = Linha { $line }: { $cause }
problem-at-ply = Jogada { $ply }: { $cause }
problem-at-line-and-ply = Linha { $line }, jogada { $ply }: { $cause }
problem-illegal-move = { $text } é ilegal. { $cause }
problem-in-game = Partida { $number }: { $cause }
problem-damaged-game = Não foi possível ler a partida { $number }. { $cause }
problem-other-moves = { $cause } Uma lista também pode ter jogadas como C/NW, 5-1, d6, ea ou x36.
problem-other-positions = { $cause } Uma posição pode ser do Ninefold, uma grade de nove linhas com o destino, um tabuleiro do terminal, ou do uttt.ai, uttt.org ou ultimattt.
problem-read-as-codingame = { $cause } O texto foi lido como linhas e colunas do CodinGame.

problem-empty = Está vazio.
problem-no-moves = Não há jogadas.
problem-no-square = { $text } não é uma casa: deve ser de 1 a 25.
problem-no-move = { $notation ->
    [ninefold] { $text } não é uma jogada: devem ser dois dígitos, tabuleiro e casa, de 0 a 8.
    [codingame] { $text } não é uma jogada: devem ser dois dígitos, linha e coluna, de 0 a 8.
    [one-based] { $text } não é uma jogada: devem ser dois dígitos, tabuleiro e casa, de 1 a 9.
    [index] { $text } não é uma jogada: deve ser 9 × tabuleiro + casa, de 0 a 80.
   *[other] { $text } não é uma jogada na notação “{ $notation }”.
}
problem-off-the-board = { $axis ->
    [board] { $text } fica fora do tabuleiro: não há tabuleiro { $digit }, só de { $first } a { $last }.
    [square] { $text } fica fora do tabuleiro: não há casa { $digit }, só de { $first } a { $last }.
    [row] { $text } fica fora do tabuleiro: não há linha { $digit }, só de { $first } a { $last }.
   *[column] { $text } fica fora do tabuleiro: não há coluna { $digit }, só de { $first } a { $last }.
}
problem-title-or-moves = { $text } pode ser um título ou conter jogadas: comece o título com #, ou deixe só as jogadas.
problem-move-or-number = { $text } pode ser uma jogada, ou um número de jogada sem o ponto: numere este turno.
problem-after-semicolon = O texto { $text } depois de um ; pode ser um comentário ou mais jogadas: ponha-o entre chaves, ou apague o ponto e vírgula.
problem-open-pairs = Os pares podem ser tabuleiros e casas, ou linhas e colunas: escolha a notação.
problem-no-pairs = Os pares só podem ser tabuleiros e casas, ou linhas e colunas.
problem-numbered-lines = As linhas começam com 1, 2 etc., que podem ser a numeração ou jogadas: apague os números, ou numere as jogadas com pontos.
problem-empty-cell = Uma célula vazia pode ser uma jogada que falta, ou não significar nada: preencha-a ou apague-a.
problem-unnumbered = { $text } não tem número, embora todas as jogadas anteriores tenham: falta uma resposta, ou o número.
problem-out-of-step = O número de jogada { $text } está fora de ordem: vem a jogada { $due } de { $side }. Falta ou se repete uma jogada, ou o número está errado.
problem-unclosed = Falta a { $text } o sinal de fechamento { $bracket }.
problem-closes-nothing = O sinal { $text } não fecha nada.
problem-open-variation = Falta fechar o parêntese de uma variante.
problem-partly-in-brackets = Só algumas jogadas estão entre colchetes: comentários ficam entre chaves.
problem-neither-tag-nor-moves = { $text } não é uma etiqueta nem uma lista de jogadas.
problem-unknown-sign = O sinal { $text } é desconhecido.
problem-sign-without-move = Um sinal não tem jogada antes dele.
problem-after-result = { $text } está depois do resultado.
problem-result-in-variation = Um resultado não pode ficar em uma variante.
problem-second-result = A partida tem um segundo resultado.
problem-wrong-result = O resultado “{ $text }” não condiz com a partida. Se as jogadas estiverem certas, troque-o por “{ $expected }”.
problem-missing-tag = A partida salva não tem a etiqueta { $tag }.
problem-second-tag = A etiqueta { $tag } aparece duas vezes: cada etiqueta vem uma só vez.
problem-unquoted-tag = O valor da etiqueta { $tag } deve ficar entre aspas.
problem-unknown-word = { $text } não vale aqui. Valores possíveis: { $expected }.
problem-no-count = { $text } não é um número de partidas.
problem-other-start = As jogadas têm um início próprio, que não é a posição indicada.
problem-wrong-game = Este é outro jogo: { $game }.
problem-notation-of-ultimate = Essa notação é só para o super jogo da velha.
problem-json-object = Objetos JSON não são lidos: informe só as jogadas, a posição ou o link que ele contém.
problem-several-games = Espera-se uma partida, mas o texto tem mais: { $count }.
problem-too-many-games = Há partidas demais: o limite é { $limit }.
problem-too-deep = Há variantes demais umas dentro das outras: o limite é { $limit }.
problem-newer-version = Isto foi feito por um Ninefold mais novo, na versão { $text } do formato, e este lê até a versão { $newest }. Atualize o Ninefold para abrir.
problem-no-version = { $text } não é uma versão do formato: deve ser de 1 a { $newest }.
problem-link-cut-short = O link está cortado: um link inteiro termina em &v=1 ou &v=2.
problem-link-damaged = O link está danificado em { $text }.
problem-link-too-long = O link é longo demais: o limite é { $limit } KiB.
problem-link-without-start = O link tem um destino, mas não uma posição inicial.
problem-link-without-game = O link não contém uma partida: copie as jogadas da página dele.
problem-link-to-learning = O link leva à lição ou ao problema { $text }, não a uma partida: abra-o em um navegador.

problem-mark-count = Número errado de marcas: X tem { $x } e O tem { $o }, mas X deve ter tantas quanto O ou uma a mais.
problem-wrong-mover = Pelo texto é a vez de { $other }, mas pelo número de marcas é a vez de { $side }.
problem-both-win = Os dois lados têm uma linha vencedora.
problem-moved-after-win = { $side } venceu, mas pelo número de marcas { $other } jogou depois disso.
problem-two-lines = { $side } tem duas linhas vencedoras que uma só jogada não completa.
problem-both-have-lines = Os dois lados têm uma linha no tabuleiro { $board }.
problem-unknown-owner = Os dois lados têm uma linha no tabuleiro { $board }, e o texto não diz de quem ele é.
problem-line-without-owner = { $side } tem uma linha no tabuleiro { $board }, mas ele não tem dono.
problem-owner-without-line = O tabuleiro { $board } é de { $side }, que não tem linha nele.
problem-played-after-winning = { $side } jogou no tabuleiro { $board } depois de ganhá-lo.
problem-not-tied = O tabuleiro { $board } consta como empatado, mas ainda pode ser ganho.
problem-target-at-start = O destino não pode ser o tabuleiro { $board }: a primeira jogada é livre.
problem-target-closed = { $state ->
    [full] Não se pode jogar no destino, o tabuleiro { $board }: ele está cheio.
   *[won] Não se pode jogar no destino, o tabuleiro { $board }: ele já foi ganho.
}
problem-no-target = O destino deve ser um tabuleiro de { $first } a { $last }, ou - para jogada livre, e não { $text }.
problem-two-targets = O tabuleiro grande tem mais de um destino.
problem-unknown-mark = { $text } não é uma marca: deve ser x, o ou um ponto.
problem-part-length = Número errado de caracteres em { $text }: devem ser { $expected }, não { $count }.
problem-row-count = Número errado de linhas: devem ser { $expected }, não { $count }.
problem-board-count = Número errado de tabuleiros: devem ser 9, separados por /, não { $count }.
problem-field-count = Número errado de campos: esperam-se os tabuleiros, os donos, o destino e talvez as regras, mas há { $count }.
problem-no-row = { $text } não é uma linha da grade: devem ser 9 casas.
problem-boards-or-rows = Nove linhas de nove podem ser tabuleiros ou linhas da grade. Se forem linhas, ponha um separador entre os tabuleiros e termine com o destino: 0 a 8, ou - para jogada livre.
problem-drawing-incomplete = Um desenho deve ter 9 tabuleiros inteiros, cada um uma vez.
problem-ultimattt-fields = Uma posição do ultimattt tem três partes: lado;tabuleiro grande;tabuleiros.
problem-state-length = Número errado de dígitos em um estado do uttt.ai: devem ser { $expected }, não { $count }.
problem-state-digit = A casa { $square } de um estado do uttt.ai deve ser 0, 1 ou 2, não { $digit }.
problem-state-disagrees = O estado do uttt.ai dá { $given } como resultado ou como vez, mas pelas casas é { $expected }.

problem-skipped-title = A linha de título “{ $text }” foi ignorada.
problem-only-the-link = Só o link foi lido, e não o texto em volta.
problem-kept-as-remark = Linha { $line }: { $text } foi mantido como comentário, e não lido como jogadas.
problem-last-is-number = A última palavra, { $text }, foi lida como número de jogada.
problem-numbers-played = Os turnos parecem numerados, mas 1, 2 etc. foram tomados como jogadas: um número de jogada leva um ponto depois.
problem-maybe-one-based = As jogadas foram lidas contando de 0, mas nenhuma tem 0. Se o centro for 55, escolha a notação “{ notation-one-based }”.
problem-maybe-standard = A partida não terminou pelas regras originais, mas pelas regras padrão a última jogada a encerra.
problem-other-rules = O texto indica as regras “{ $named }”, mas foi lido com as regras “{ $rules }”.
problem-carried-rules = Ela não indica regras, então usa as de outra partida: { $rules }.
problem-legal-in-both = As jogadas são legais nos dois jogos, e foram lidas como: { $game }.
problem-read-as-resigned = As jogadas param antes do fim da partida, então { $text } foi lido como desistência de { $side }.
problem-more-notes = Outras notas, que foram omitidas: { $count }.

problem-cannot-read = Não foi possível ler { $file }. { $cause }
problem-cannot-save = Não foi possível salvar { $file }. { $cause }
problem-no-file = Esse arquivo não existe.
problem-no-folder = A pasta dele não existe.
problem-folder = É uma pasta, não um arquivo.
problem-not-a-file = O caminho não é de um arquivo comum.
problem-read-only = Ele é somente leitura.
problem-no-permission = O sistema não permite.
problem-disk-full = O disco está cheio.
problem-locked = Outro programa está bloqueando a pasta há um minuto.
problem-too-large = Ele é grande demais: o limite é { $limit } MiB.
problem-not-text = Não é texto, ou tem outra codificação: salve-o como UTF-8.
problem-not-readable-again = As partidas dele não poderiam ser lidas de novo.
problem-bare-lists = Ele contém simples listas de jogadas, cujas regras e notação teriam de ser adivinhadas. Converta-as antes, ou escolha outro arquivo.

server-refused = O servidor recusou: { $detail }.
refused-invalid = O servidor não entendeu o pedido. Recarregue a página.
refused-bad-name = Um nome não pode ter caracteres que quebrem ou reordenem uma linha.
refused-forbidden = Este dispositivo não tem lugar aqui.
refused-not-host = Só o anfitrião da sala pode fazer isso.
refused-unknown-host = O servidor não responde neste endereço. Inicie-o com --host e este nome.
refused-not-found = Isso não existe no servidor.
refused-no-game = Essa partida não existe.
refused-no-room = Essa sala não existe.
refused-no-member = Esse membro não existe.
refused-no-code = Esse código não existe, já foi usado ou expirou.
refused-seat-taken = Os dois lugares estão ocupados.
refused-name-taken = Alguém nesta sala já tem esse nome.
refused-room-full = A sala está cheia.
refused-room-locked = O anfitrião fechou esta sala.
refused-wrong-ply = A partida avançou nesse meio-tempo, então essa jogada não foi feita.
refused-illegal = Essa jogada é ilegal.
refused-game-over = A partida terminou.
refused-not-now = Não é possível fazer isso agora.
refused-out-of-turn = Não é a sua vez.
refused-no-offer = Não há proposta a responder.
refused-no-move = Não há jogada para voltar.
refused-not-gone = O adversário ainda não está ausente há tempo suficiente.
refused-too-late-to-abort = Só se pode anular uma partida entre amigos, antes que os dois tenham jogado.
refused-games-going-on = Algumas partidas ainda não terminaram.
refused-no-round = Não é possível iniciar uma rodada: há menos de dois jogadores, ou todas já foram jogadas.
refused-limit = Vieram pedidos demais deste endereço. Tente mais tarde.
refused-too-many-games = Este endereço tem partidas abertas demais.
refused-too-many-watchers = Já há gente demais assistindo.
refused-server-full = O servidor está cheio. Tente mais tarde.

page-description = Jogue e aprenda super jogo da velha e quatro em linha.
page-needs-script = Esta página precisa de JavaScript.
page-new-version = Há uma nova versão do Ninefold.
page-reload = Recarregar
page-later = Depois
page-stopped = O Ninefold parou. { $cause }
page-not-started = O Ninefold não consegue iniciar: { $cause }.
page-file-missing = { $file } está ausente ou danificado
page-needs-host = O Ninefold não consegue iniciar a partir de um arquivo. Coloque a pasta dele em um servidor web ou execute o ninefold-server.
page-too-new = O Ninefold não consegue iniciar: { $cause }. Ele precisa de um navegador com WebAssembly SIMD.

review = Revisar
close-review = Fechar a revisão
review-progress = Revisando as jogadas: { $share }
review-takes-no-move = Isto é uma revisão: para jogar, refaça uma jogada.
summary = Resumo
next-mistake = Próximo erro
try-from-here = Tentar daqui
show-why = O que deu errado
graph = Gráfico da pontuação esperada
graph-point = Jogada { $ply }: X { $x }, O { $o }

forced-win-played = X jogou sua vitória forçada
    .detail = Nas regras originais X vence à força, então nada poderia salvar O. As regras padrão são equilibradas.
clean-game = Uma partida limpa
    .detail = Nenhum erro de { $side } foi encontrado.
no-key-mistake = Nenhum grande erro
    .detail = { $side } só cometeu pequenos deslizes.
key-mistakes = { $count ->
        [one] { $count } erro decisivo de { $side }
       *[other] { $count } erros decisivos de { $side }
    }
    .detail = Estas são as jogadas que mais pesaram.
key-worst = A pior jogada
key-other = Erro decisivo { $number } de { $count }
key-good = Uma boa jogada
key-played = Jogada { $ply } de { $count }, na casa destacada ({ $square }).
key-moves = Jogadas decisivas
key-mistake = Erro { $number }
key-good-move = Acerto
next-key-move = Próxima
all-moves = Todas
review-done = Pronto
whose-moves = De quem mostrar as jogadas
tallies = Precisão e falhas
tally = { $name }: { $accuracy }
    .detail = { $faults }
faults = { $inaccuracies ->
    [0] 0 imprecisões
    [one] { $inaccuracies } imprecisão
   *[other] { $inaccuracies } imprecisões
}, { $mistakes ->
    [0] 0 erros
    [one] { $mistakes } erro
   *[other] { $mistakes } erros
}, { $blunders ->
    [0] 0 erros graves
    [one] { $blunders } erro grave
   *[other] { $blunders } erros graves
}
fault-signs = ?! imprecisão · ? erro · ?? erro grave

before-first-move = Antes da primeira jogada
    .detail = Escolha uma jogada ou um ponto do gráfico.
move-dictated = Esta jogada era forçada e não é julgada
move-best = Bem jogado: o motor sugere a mesma jogada
move-sound = Esta jogada perde pouco ou nada
fault = { $judgement ->
    [inaccuracy] imprecisão
    [mistake] erro
   *[blunder] erro grave
}
fault-shown = { $judgement ->
    [inaccuracy] Uma imprecisão
    [mistake] Um erro
   *[blunder] Um erro grave
}
better-move = A casa verde ({ $square }) era melhor
better-worth = Com ela, a perspectiva de { $side } é: { $score }.
practise-it = Treinar
move-worth = Para { $side }: { $score }.
move-cost = Para { $side }: antes { $best }, agora { $score }.
line-allowed = O que ela permite
line-better = A variante melhor

retry = Tentar de novo
end-retry = Encerrar a tentativa
retry-to-move = Nova tentativa: vez de { $side }
retry-played = Nova tentativa
    .detail = { $side } jogou.
find-better = Encontre uma jogada melhor
    .detail = Na partida foi jogada a casa vermelha ({ $square }).
show-better = Ver a melhor
play-better = Eis a jogada melhor
    .detail = Jogue na casa verde ({ $square }).
retry-wrong = Essa não
retry-best = Sim: essa é a melhor jogada
retry-good = Sim: é quase tão boa quanto a melhor
retry-is-one-move = Uma tentativa é uma só jogada.
retry-same-move = Essa é de novo a jogada da partida

progress = Progresso
game-rated = Esta partida vale rating, a menos que você use dica, avaliações, análise ou desfazer.
game-unrated = Esta partida não vale rating, pois você teve ajuda.
rating-after-game = Rating { $rating } ({ $change })
    .detail = Veja o seu progresso
no-rating = Ainda sem rating
    .detail = Termine uma partida contra o computador para ter um.
rating-provisional = Seu rating: cerca de { $rating }
    .detail = { $count ->
        [one] Com apenas { $count } partida, ele ainda varia muito.
       *[other] Com apenas { $count } partidas, ele ainda varia muito.
    }
rating-settled = Seu rating: { $rating }
    .detail = { $count ->
        [one] Com base em { $count } partida contra o computador.
       *[other] Com base em { $count } partidas contra o computador.
    }
rating-graph = Gráfico do seu rating, que foi de { $from } a { $to }
rating-point = { $count ->
    [0] No início: { $rating }
   *[other] Após a partida { $count }: { $rating }
}
level-rated = { $level } { $rating }
about-rating = Cada jogo e conjunto de regras tem o seu rating. Ele vem das partidas que você termina contra o computador sem dica, avaliações, análise ou desfazer. Não contam posições montadas, sorteios injustos nem o nível { role-max } nas regras originais.
suggested-level = Jogue contra o nível { $level }
    .detail = O nível ideal para você agora · { $title }
suggested-lesson = Sua próxima lição
    .detail = { $title }

your-mistakes = Seus erros
about-practice = Revise uma partida sua, e os erros decisivos vêm para cá. Cada um volta a intervalos crescentes, até você acertar cinco vezes seguidas.
practice-due = Treine os seus erros
    .detail = { $count ->
        [one] Há { $count } posição das suas partidas para rever.
       *[other] Há { $count } posições das suas partidas para rever.
    }
nothing-due = Nada para treinar agora
    .detail = { $days ->
        [1] O próximo erro volta em menos de um dia.
        [one] O próximo erro volta em { $days } dia.
       *[other] O próximo erro volta em { $days } dias.
    }
practice-tally = A dominar: { $open }. Dominados: { $mastered }.
recurring-mistakes = O que continua dando errado
recurring-mistake = { $kind }: { $count } de { $total }
practice-title = { $left ->
    [0] Treino: a última
   *[other] Treino: mais { $left }
}
end-practice = Encerrar o treino
practice-posed = Você já errou aqui
    .detail = Desta vez, encontre uma boa jogada.
mistake-comes-back = { $days ->
    [1] Esta posição volta amanhã, para treinar.
    [one] Esta posição volta em { $days } dia, para treinar.
   *[other] Esta posição volta em { $days } dias, para treinar.
}
mistake-mastered = Você dominou esta posição.

reason-sentences = { $text } { $next }
place-of-board = { $board ->
    [0] em cima à esquerda
    [1] em cima no meio
    [2] em cima à direita
    [3] no meio à esquerda
    [4] no centro
    [5] no meio à direita
    [6] embaixo à esquerda
    [7] embaixo no meio
   *[8] embaixo à direita
}
place-of-line = { $line ->
    [top] fileira de cima
    [across] fileira do meio
    [bottom] fileira de baixo
    [left] coluna esquerda
    [down] coluna do meio
    [right] coluna direita
    [falling] diagonal que desce da esquerda
   *[rising] diagonal que desce da direita
}
place-of-square = fileira { $row }, coluna { $column }

reason-sent = Isso envia { $side } ao tabuleiro aceso ({ $place }), e { $side } o ganha.
reason-free-move = Esta casa aponta para um tabuleiro fechado, então { $side } pode jogar onde quiser.
reason-line = Os números mostram o melhor jogo a partir daqui.
reason-replies = Os números mostram as jogadas que o motor espera.
reason-missed = Havia algo melhor.
reason-missed-line = A jogada em verde era melhor: os números mostram o que vem depois.
reason-win = { $moves ->
    [one] { $side } então vence na jogada seguinte.
   *[other] { $side } pode então forçar a vitória em até { $moves } jogadas.
}
reason-win-line = { $moves ->
    [one] { $side } então vence com a linha acesa de tabuleiros ({ $place }).
   *[other] { $side } pode então forçar a vitória em até { $moves } jogadas, buscando a linha acesa de tabuleiros ({ $place }).
}
reason-win-count = { $moves ->
    [one] { $side } então termina a partida com mais tabuleiros, e vence.
   *[other] { $side } pode então forçar a vitória em até { $moves } jogadas, terminando com mais tabuleiros.
}
reason-cornered = { $other } fica sem casas seguras, até que qualquer jogada deixa { $side } completar essa linha.
reason-win-shown = Os números mostram como.
reason-win-outlined = Os números mostram as jogadas decisivas.
reason-win-begun = Os números mostram como começa.

suggested-board = A jogada em verde ganha o tabuleiro aceso ({ $place }).
suggested-denial = A jogada em verde põe o tabuleiro aceso ({ $place }) fora do alcance de { $other }.
suggested-zugzwang = A jogada em verde envia { $other } ao tabuleiro aceso ({ $place }), onde qualquer casa deixa { $side } vencer a partida.
suggested-squeeze = A jogada em verde envia { $other } ao tabuleiro aceso ({ $place }), onde qualquer casa dá a { $side } um tabuleiro ou uma jogada livre.
suggested-trap = { $turns ->
    [one] A jogada em verde prende { $other } no tabuleiro aceso ({ $place }): { $side } pode mantê-lo ali por { $turns } turno e, enquanto isso, marcar casas em outros.
   *[other] A jogada em verde prende { $other } no tabuleiro aceso ({ $place }): { $side } pode mantê-lo ali por { $turns } turnos e, enquanto isso, marcar casas em outros.
}
suggested-waste = A jogada em verde envia { $other } ao tabuleiro aceso ({ $place }), que já foi ganho, e assim a marca se perde.
suggested-block = A jogada em verde bloqueia o dois em linha de { $other } no tabuleiro aceso ({ $place }).
suggested-two = A jogada em verde faz dois em linha no tabuleiro aceso ({ $place }).
suggested-four = A jogada em verde ({ $place }) faz quatro em linha.
suggested-block-four = A jogada em verde ocupa a casa em que { $other } faria quatro.
suggested-fork = A jogada em verde faz um garfo.
suggested-run = A jogada em verde inicia uma série de ameaças que { $other } tem de bloquear, e que termina em um garfo.
suggested-block-fork = A jogada em verde ocupa a casa em que { $other } criaria duas ameaças de uma vez.

numbered-board = { $side } joga na casa com o { $number } e ganha o tabuleiro aceso ({ $place }).
numbered-denial = { $side } joga na casa com o { $number } e põe o tabuleiro aceso ({ $place }) fora do alcance de { $other }.
numbered-zugzwang = { $side } joga na casa com o { $number } e envia { $other } ao tabuleiro aceso ({ $place }), onde qualquer casa deixa { $side } vencer a partida.
numbered-squeeze = { $side } joga na casa com o { $number } e envia { $other } ao tabuleiro aceso ({ $place }), onde qualquer casa dá a { $side } um tabuleiro ou uma jogada livre.
numbered-trap = { $turns ->
    [one] { $side } joga na casa com o { $number } e prende { $other } no tabuleiro aceso ({ $place }): pode mantê-lo ali por { $turns } turno e, enquanto isso, marcar casas em outros.
   *[other] { $side } joga na casa com o { $number } e prende { $other } no tabuleiro aceso ({ $place }): pode mantê-lo ali por { $turns } turnos e, enquanto isso, marcar casas em outros.
}
numbered-waste = { $side } joga na casa com o { $number } e envia { $other } ao tabuleiro aceso ({ $place }), que já foi ganho, e assim a marca se perde.
numbered-block = { $side } joga na casa com o { $number } e bloqueia o dois em linha de { $other } no tabuleiro aceso ({ $place }).
numbered-two = { $side } joga na casa com o { $number } e faz dois em linha no tabuleiro aceso ({ $place }).
numbered-four = Isso deixa uma ameaça de pé: { $side } faz quatro na casa acesa ({ $place }).
numbered-fork = { $side } joga na casa com o { $number } e faz um garfo.

stake-game = Isso completa a linha acesa de tabuleiros ({ $place }) e vence a partida.
stake-line = { $side } fica então com dois dos três tabuleiros da linha acesa ({ $place }).
stake-no-line = { $other } precisava dele para completar a linha acesa de tabuleiros ({ $place }).
stake-two = { $other } não consegue bloquear tão cedo, e já não pode enviar { $side } para lá sem entregar o tabuleiro.
stake-block = { $other } perde a ameaça de ganhá-lo, e { $side } pode voltar a enviar { $other } para lá sem risco.
stake-fork = Qualquer das duas casas acesas ({ $one }; { $two }) faria então quatro, e { $other } não pode bloquear ambas.

merit-no-board = A jogada em verde é segura: pelo menos metade das outras deixa { $side } ganhar um tabuleiro.
merit-no-trap = A jogada em verde é segura: pelo menos metade das outras deixa { $side } armar uma armadilha.
merit-no-win = A jogada em verde evita uma derrota rápida: pelo menos metade das outras deixa { $side } vencer.
merit-no-free-move = A jogada em verde não dá a { $side } uma jogada livre, como faz pelo menos metade das outras.

mistake-kind = { $kind ->
    [misses-win] Deixar escapar a vitória
    [gives-board] Entregar um tabuleiro
    [gives-free-move] Dar uma jogada livre
    [loses-board] Perder um tabuleiro algumas jogadas depois
    [misses-board] Deixar escapar um tabuleiro
    [allows-squeeze] Ficar sem casas seguras
    [misses-squeeze] Não esgotar as casas seguras do adversário
    [allows-two] Permitir dois em linha
    [misses-two] Não fazer dois em linha
    [allows-block] Deixar bloquearem uma ameaça
    [misses-block] Não bloquear uma ameaça
    [allows-trap] Cair em uma armadilha
    [misses-trap] Não armar uma armadilha
    [allows-wasted-move] Ir parar em um tabuleiro ganho
    [misses-wasted-move] Não enviar o adversário a um tabuleiro ganho
    [leaves-threat] Não ver uma ameaça de quatro
    [allows-fork] Permitir um garfo
    [misses-fork] Não ver um garfo
   *[allows-win] Permitir uma vitória forçada
}

analyse = Analisar
analysis = Análise
game-analysis = Análise da partida
close-analysis = Fechar a análise
best-line = { $score }
variations = Variantes
analysis-shows = O que a análise mostra
best-lines = Melhores linhas
openings = Aberturas
openings-source = { $games ->
        [one] De { $games } partida do motor contra si mesmo.
       *[other] De { $games } partidas do motor contra si mesmo.
    }
column-move = Jogada
column-games = Partidas
column-results = X, empate, O
column-score = Pontos
opening-games = { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
opening-score = pontuação: { $score } ± { $margin }
too-few = muito poucas
openings-legend = Nenhuma pessoa jogou estas partidas. A porcentagem é a parte dos pontos obtida por { $side }, em que um empate vale metade, e ± é seu intervalo de 95%. Jogadas iguais por simetria dividem uma linha.
past-the-table = Esta posição está além da tabela de partidas do motor contra si mesmo.
openings-loading = As aberturas estão sendo carregadas.
openings-missing = Não foi possível carregar as aberturas
    .detail = Verifique a conexão.
forced-tree = { $side ->
        [X] Nas regras originais X tem uma vitória forçada, então não há partidas para contar. Estas jogadas a seguem.
       *[O] Nas regras originais X tem uma vitória forçada, então não há partidas para contar. Todas estas jogadas perdem.
    }
forced-line = { $score }
off-the-tree = Esta posição não está na árvore da vitória forçada de X.
left-the-table = A partida saiu das linhas conhecidas na jogada { $ply }
    .detail = { $side } { $square } não aparece nas aberturas do motor contra si mesmo.
table-ends = As linhas conhecidas terminam na jogada { $ply }
    .detail = A tabela de partidas do motor contra si mesmo não vai mais longe aqui.
left-the-tree = A partida saiu das linhas conhecidas na jogada { $ply }
    .detail = { $side } { $square } não está na árvore da vitória forçada de X.
play-on = Jogar daqui
play-against = Contra o computador
begin-playing = Jogar
draw-arrows = Desenhar setas
stop-drawing = Parar de desenhar
clear-arrows = Apagar setas
arrow-start = Desenhe uma seta
    .detail = Escolha a casa onde ela começa. Com o mouse, você sempre pode arrastar com o botão direito.
arrow-end = Desenhe uma seta
    .detail = Escolha onde ela termina, ou a mesma casa para marcá-la. Para apagar, repita-a.
promote = Promover
delete-move = Excluir
comment-on-game = Comentário da partida
comment-on-move = Comentário desta jogada
set-up = Montar
set-up-title = Montar uma posição
set-up-close = Sair da montagem
set-up-done = Pronto
set-up-clear = Limpar
set-up-reset = Recomeçar
board-owner = Quem ganhou o tabuleiro { $board }?
set-up-valid = Vez de { $side }
    .detail = Escolha uma casa para X, de novo para O e mais uma vez para limpá-la.
set-up-invalid = Ainda não é uma posição
    .detail = { $cause }
target = Tabuleiro em que se joga
target-any = Livre

paste-title = Importar posição ou partida
paste-text = Texto a ler
paste-hint = Uma partida salva, um link, uma posição ou uma lista de jogadas
paste-several = É a primeira de { $count } partidas.
paste-too-long = O texto colado passa de { $limit } MiB, então não é uma partida.
read-as = Ler como: { $game }
read-as-notation = Ler como: { $game }; { $notation }
automatic = Automático
notation = Notação
notation-ninefold = Tabuleiro, casa
notation-codingame = Linha, coluna
notation-one-based = De 1 a 9
notation-index = Índice
against-computer = Continuar contra o computador
load = Carregar

help-title = Como jogar
help-page = Página
help-sending = Sua casa envia o adversário
    .detail = Ela indica o tabuleiro em que ele tem de jogar.
help-boards = Três marcas ganham um tabuleiro
    .detail = Ele é seu para sempre. Sem linha, não é de ninguém.
help-line = Três tabuleiros vencem a partida
    .detail = Na horizontal, na vertical ou na diagonal.
help-full-board = Quem é enviado a um tabuleiro cheio pode jogar em qualquer outro.
help-deal = Há marcas sorteadas
    .detail = A partida começa com algumas, tantas de X quanto de O.
help-turns = Um de cada vez
    .detail = X começa. Marque qualquer casa vazia.
help-four = Quatro em linha vencem
    .detail = Seguidas, na horizontal, na vertical ou na diagonal. Senão, dá empate.
help-keys = Teclas
keys =
    Setas, ou o número de uma casa | Ir a uma casa
    Enter ou Espaço | Jogar nela, ou acionar um controle
    Tab, Shift+Tab | Passar de um controle a outro
    Ctrl+Z, Ctrl+Y | Desfazer, refazer
    H, A | Dica, avaliações no tabuleiro
    Page Up, Page Down, Home, End | Percorrer as jogadas
    Esquerda, Direita | O mesmo, em uma revisão ou partida terminada
    P, S | Pausar uma partida com relógio ou entre robôs, avançar um passo
    R, V, E | Revanche, revisão, tabuleiro de análise
    D | No tabuleiro de análise, desenhar setas
    M | Em uma revisão, o próximo erro
    C | Em uma lição ou um problema, continuar
    N, Ctrl+O, Ctrl+S, L | Nova partida, abrir, salvar, link
    Ctrl+C, Ctrl+V | Copiar a posição, colar
    T, Ctrl+Mais, Ctrl+Menos | Claro ou escuro, aumentar, diminuir
    F1, Esc | Esta página, fechar

daily-puzzle = Problema do dia
    .detail = { $state ->
        [solved] Resolvido
        [tried] Tentado
       *[new] O mesmo para todos
    }
suited-puzzle = Um do seu nível
    .detail = { $record }
puzzle-record = { $streak ->
    [0] Rating { $rating }. Resolvidos: { $solved } de { $count }.
    [1] Rating { $rating }. Resolvidos: { $solved } de { $count }.
   *[other] Rating { $rating }. Resolvidos: { $solved } de { $count }, { $streak } seguidos.
}
by-theme = Por tema
    .detail = Treine uma ideia de cada vez.
puzzle-streak = Sequência
    .detail = { $best ->
        [0] Problemas cada vez mais difíceis, até o primeiro erro.
       *[other] Problemas cada vez mais difíceis, até o primeiro erro. Seu recorde é { $best }.
    }
streak-title = Sequência de { $length }, grau { $grade }
streak-record = { $best ->
    [0] Um erro encerra a sequência.
   *[other] Sua melhor sequência é de { $best }.
}
streak-over = { $length ->
    [0] Sua sequência termina sem nenhum problema resolvido.
    [one] Sua sequência termina com { $length } problema resolvido.
   *[other] Sua sequência termina com { $length } problemas resolvidos.
}
new-streak = Nova sequência
puzzles-loading = Os problemas estão sendo carregados.
puzzles-missing = Não foi possível carregar os problemas
    .detail = Verifique a conexão ou recarregue a página.
puzzle-title = Problema { $number }, grau { $grade }
puzzle-task-win = { $moves ->
        [1] { $side } joga e vence de imediato
       *[other] { $side } joga e vence em { $moves } jogadas
    }
    .detail = Só uma primeira jogada vence.
puzzle-task-draw = { $side } joga e empata
    .detail = Todas as jogadas perdem, menos uma.
puzzle-going = Continue
puzzle-solved = Resolvido
puzzle-revealed = A solução
solved-flawless = Sem nenhum erro.
solved-late = Só a primeira tentativa conta para o seu rating.
revealed-win = Ela começa na casa destacada.
revealed-draw = Só a casa destacada segura o empate.
move-holds = Essa é a única jogada que segura o empate.
move-solves = Resolvido.
move-keeps-win = { $moves ->
    [1] Certo. Agora termine a partida.
   *[other] Certo. Você pode vencer em mais { $moves } jogadas.
}
move-loses = Essa jogada perde.
move-draws = Essa jogada só empata.
move-draws-shown = Essa jogada só empata. Os números mostram como começa a defesa de { $side }.
move-unproved = Não foi possível provar o resultado dessa jogada. Tente outra.
being-checked = Sua jogada está sendo verificada.
try-again-first = Escolha primeiro “{ try-again }”.
puzzle-over = Este problema terminou.
solution = Solução
try-again = Tentar de novo
next-puzzle = Próximo problema
leave-puzzles = Sair dos problemas
puzzle-themes = { $count ->
    [one] Tema: { $themes }
   *[other] Temas: { $themes }
}
puzzle-theme-defence = Defesa
    .detail = Encontre a única jogada que segura o empate.
puzzle-theme-free-move = Jogada livre
    .detail = Você pode jogar em qualquer tabuleiro aberto. Escolha o certo.
puzzle-theme-no-safe-square = Sem casa segura
    .detail = Envie o adversário a um tabuleiro onde todas as casas perdem.
puzzle-theme-sacrifice = Sacrifício
    .detail = Ofereça um tabuleiro ao adversário.
puzzle-theme-bait = Não morda a isca
    .detail = Você poderia ganhar um tabuleiro já, mas não deve.
puzzle-theme-block = Bloqueio
    .detail = Ocupe a casa que completa a linha do adversário.
puzzle-theme-two-threats = Duas ameaças
    .detail = Ameace vencer em dois lugares ao mesmo tempo.
puzzle-theme-forcing-moves = Jogadas forçantes
    .detail = Deixe ao adversário uma só resposta, turno após turno.
puzzle-theme-quiet-move = Jogada tranquila
    .detail = A jogada vencedora ainda não ameaça nada.
puzzle-theme-wasted-move = Jogada perdida
    .detail = Envie o adversário a um tabuleiro já ganho.
puzzle-theme-win-in-one = Vitória em uma
    .detail = Termine a partida com uma jogada.
puzzle-theme-short-win = Vitória curta
    .detail = Vença em duas ou três jogadas.
puzzle-theme-long-win = Vitória longa
    .detail = Vença em quatro jogadas ou mais.

chapter-rules = Super velha: as regras
chapter-standard = Super velha: estratégia nas regras padrão
chapter-original = Super velha: estratégia nas regras originais
done-lesson = Feita. { $summary }
step-of = Passo { $step } de { $steps }
wrong-move = Essa não
wrong-loses-game = Os números mostram como { $side } venceria então a partida.
wrong-loses-board = { $side } jogaria então na marca 2 e ganharia o tabuleiro que fica { $place }.
wrong-gives-free-move = Essa casa aponta para um tabuleiro fechado, então { $side } poderia jogar onde quisesse.
wrong-sends = Essa casa enviaria { $side } ao tabuleiro que fica { $place }.
show-me = Mostre-me
step-done = Certo
step-over = Este passo já foi feito.
last-step-done = Certo, e a lição acabou
next-lesson = Próxima lição
play-a-game = Jogar uma partida
on-to-puzzles = Ir aos problemas
leave-lesson = Sair da lição

lesson-sending = Sua jogada escolhe o tabuleiro dele
    .detail = A regra que torna único o super jogo da velha.
lesson-sending-1 = Há nove tabuleiros pequenos, dispostos como as nove casas de cada um. Você é X, e a primeira jogada pode ser em qualquer lugar.
    .task = Marque a casa acesa: a superior direita do tabuleiro central.
    .right = Siga a seta: sua casa superior direita enviou O ao tabuleiro superior direito, e O teve de responder ali.
    .wrong = Ache o tabuleiro do meio e marque o canto superior direito dele.
lesson-sending-2 = A regra vale para você também. O marcou uma casa inferior esquerda, então você tem de jogar onde a seta aponta: no tabuleiro inferior esquerdo.
    .task = Envie O ao tabuleiro aceso, embaixo à direita.
    .right = Sua casa inferior direita enviou O ao tabuleiro inferior direito. A resposta dele envia você ao superior central.
    .wrong = Para enviar O ao tabuleiro inferior direito, marque a casa inferior direita do seu.
lesson-sending-3 = Todo tabuleiro tem uma casa que aponta para ele mesmo. A seta trouxe você ao tabuleiro superior central.
    .task = Faça O jogar também neste tabuleiro.
    .right = A casa superior central do tabuleiro superior central manteve O ali. A cada jogada você escolhe uma casa para si e um tabuleiro para O.
    .wrong = Para manter O no tabuleiro superior central, marque a casa superior central dele.

lesson-winning = Ganhar tabuleiros e a partida
    .detail = Três em linha ganham um tabuleiro, e três tabuleiros em linha, a partida.
lesson-winning-1 = Três marcas suas na horizontal, vertical ou diagonal ganham um tabuleiro pequeno. Você tem as duas acesas do superior esquerdo, e O acaba de enviar você para lá.
    .task = Ganhe o tabuleiro.
    .right = O tabuleiro superior esquerdo é seu para sempre.
    .wrong = Complete a fileira de cima deste tabuleiro.
lesson-winning-2 = Os nove tabuleiros formam um grande jogo da velha, e vence quem ganhar três em linha. Você tem dois tabuleiros da diagonal acesa.
    .task = Vença a partida.
    .right = Os tabuleiros superior esquerdo, central e inferior direito formam uma diagonal. Você venceu.
    .wrong = Você precisa do tabuleiro inferior direito. Complete a coluna esquerda dele.

lesson-free-moves = Jogadas livres
    .detail = Quem é enviado a um tabuleiro cheio joga onde quiser.
lesson-free-moves-1 = O tabuleiro central aceso encheu sem linha, e não é de ninguém. Você foi enviado para lá, mas não há espaço. Então tem uma jogada livre, em qualquer tabuleiro.
    .task = Use a jogada livre para ganhar um tabuleiro.
    .right = Uma jogada livre permite aproveitar qualquer dois em linha que você tenha.
    .wrong = Você tem dois em linha no tabuleiro superior direito.
lesson-free-moves-2 = Uma jogada livre é igualmente boa para O, que tem dois em linha no tabuleiro aceso, embaixo à esquerda. As setas mostram aonde levam as suas três casas.
    .task = Encontre a que mantém O longe desse tabuleiro.
    .right = O teve de jogar no tabuleiro inferior direito. Das outras casas, uma levava ao dois em linha dele e a outra dava jogada livre.
    .wrong = Evite o tabuleiro inferior esquerdo, e também o central, que está cheio.

lesson-rule-sets = Três conjuntos de regras
    .detail = Como diferem as regras originais, as padrão e as do CodinGame.
lesson-rule-sets-1 = O ganhou o tabuleiro aceso, em cima à esquerda, e enviou você para lá. Pelas regras originais, você tem de jogar nele enquanto houver espaço. O dono não muda.
    .task = Jogue nele e envie O ao tabuleiro central.
    .right = Sua marca não rendeu nada no tabuleiro ganho, mas a casa ainda escolheu o tabuleiro de O.
    .wrong = A casa central leva ao tabuleiro central.
lesson-rule-sets-2 = Eis a mesma posição com as regras padrão. O tabuleiro aceso foi ganho e por isso está fechado: ser enviado a ele dá uma jogada livre.
    .task = Ganhe um tabuleiro.
    .right = Nas regras padrão, cada tabuleiro ganho é mais uma casa que dá jogada livre. Com elas o jogo é equilibrado.
    .wrong = Você pode jogar em qualquer tabuleiro aberto, e tem dois em linha no superior direito.
lesson-rule-sets-3 = Ninguém mais alinha tabuleiros aqui, o que nas outras regras é empate. As do CodinGame são como as padrão, mas aí contam os tabuleiros. Cada lado tem quatro.
    .task = Vença a partida.
    .right = Cinco tabuleiros a quatro vencem nas regras do CodinGame.
    .wrong = Vence quem ficar com o tabuleiro aceso, embaixo à direita. Complete a fileira de cima dele.

lesson-safe-squares = Olhe antes de enviar
    .detail = É perigoso enviar o adversário aonde ele tem dois em linha.
lesson-safe-squares-1 = Antes de marcar uma casa, olhe o tabuleiro aonde ela leva. As setas levam aos quatro dos cantos. Se O tiver dois em linha em um deles, vai ganhá-lo.
    .task = Encontre a única casa que não entrega um tabuleiro.
    .right = O tabuleiro inferior direito era o único dos quatro em que O não tinha nada para completar.
    .wrong = Procure o tabuleiro de canto em que O não tem dois em linha.
lesson-safe-squares-2 = As duas marcas acesas de O estão em linha no tabuleiro central esquerdo. Por isso a casa central esquerda é sempre perigosa para você. Mas agora é a sua vez ali.
    .task = Bloqueie a linha.
    .right = O já não ganha este tabuleiro em uma jogada, então você pode voltar a enviá-lo para lá.
    .wrong = O ainda precisaria só da casa superior direita para completar a fileira.
lesson-safe-squares-3 = Isso também funciona a seu favor. Cada dois em linha seu tira uma casa de O, até não sobrar nenhuma segura.
    .task = Faça dois em linha com a sua marca acesa no tabuleiro central, deixando a terceira casa vazia.
    .right = Agora O não pode enviar você ao tabuleiro central sem perdê-lo.
    .wrong = O bloqueou sua fileira de cima e sua diagonal. A coluna esquerda continua aberta.

lesson-lines = Tabuleiros que contam
    .detail = Um tabuleiro vale tanto quanto as linhas de tabuleiros que passam por ele.
lesson-lines-1 = Você tem jogada livre e pode ganhar um tabuleiro aceso: o superior direito ou o inferior central. Você tem o superior esquerdo, e O, o central e o inferior direito.
    .task = Ganhe o tabuleiro que pode fazer parte de uma linha sua.
    .right = Só falta um tabuleiro da fileira acesa. As duas linhas que passam pelo inferior central estavam bloqueadas por O.
    .wrong = As duas linhas que passam pelo tabuleiro inferior central têm um de O. Ganhe o superior direito.
lesson-lines-2 = Agora O tem dois tabuleiros da fileira de cima. De novo você tem jogada livre, e pode ganhar um tabuleiro aceso: o superior direito ou o inferior esquerdo.
    .task = Ganhe aquele de que O precisa.
    .right = O tabuleiro superior direito é seu, então a fileira acesa não serve mais para O.
    .wrong = Só falta a O o tabuleiro superior direito para completar a fileira. Ganhe-o antes.
lesson-lines-3 = Desta vez O tem dois tabuleiros da fileira acesa, e dois em linha no terceiro. Há duas casas com que você ganharia o tabuleiro central.
    .task = Ganhe o tabuleiro central sem perder a partida.
    .right = O mesmo tabuleiro, pela casa segura. Nenhum tabuleiro compensa enviar O àquele de que ele precisa.
    .wrong = Complete uma linha em uma casa que não leve ao tabuleiro superior direito nem a um fechado.

lesson-no-safe-square = Sem casa segura
    .detail = Quase sempre se vence deixando ao adversário só jogadas ruins.
lesson-no-safe-square-1 = Você tem dois tabuleiros da diagonal acesa, e dois em linha no terceiro. Então O não pode enviar você a nenhum dos três: os fechados dão jogada livre.
    .task = Envie O a um tabuleiro cujas casas vazias levem todas à diagonal.
    .right = No tabuleiro superior direito só restavam as três casas dessa diagonal. O teve de marcar uma delas.
    .wrong = O teria uma casa segura ali. Procure um tabuleiro quase cheio.
lesson-no-safe-square-2 = A seta envia você ao tabuleiro central, que está fechado. Você tem uma jogada livre.
    .task = Vença a partida.
    .right = Perto do fim, conte as casas seguras que restam a cada lado.
    .wrong = Complete a fileira de cima do tabuleiro aceso, embaixo à direita.

lesson-key-boards = Quais tabuleiros importam
    .detail = O melhor tabuleiro é o que está em mais linhas ainda abertas.
lesson-key-boards-1 = Os dois lados têm dois em linha em cada tabuleiro aceso: o centro, um canto e um lado. Você tem jogada livre: escolha bem. Conte as linhas que passam por cada um.
    .task = Ganhe o tabuleiro que está em mais linhas.
    .right = O centro está em quatro linhas, um canto em três e um lado em duas. Na coluna acesa agora só falta um tabuleiro.
    .wrong = Conte a fileira, a coluna e as diagonais de cada tabuleiro. Só um tem as quatro.
lesson-key-boards-2 = Um tabuleiro vale em dobro se está em duas linhas que você começou. Você tem o central esquerdo e o inferior central, e cada casa acesa ganharia um canto.
    .task = Ganhe o canto que lhe dá dois tabuleiros em duas linhas.
    .right = À coluna esquerda e à fileira de baixo falta só um tabuleiro. O só consegue estragar uma delas, como mostram os números.
    .wrong = Qual canto está em uma linha com o tabuleiro central esquerdo, e em outra com o inferior central?
lesson-key-boards-3 = Um tabuleiro está morto se todas as suas linhas têm tabuleiros dos dois lados. Você pode ganhar o inferior direito, mas ele está morto. E O está perto da coluna acesa.
    .task = Faça a jogada que importa.
    .right = Um bloqueio em um tabuleiro de que O precisa vale mais que um tabuleiro morto inteiro. Ele salva a partida.
    .wrong = O tem dois em linha no tabuleiro central esquerdo. Bloqueie.

lesson-sacrifice = Ceder um tabuleiro
    .detail = Perca um tabuleiro que não importa, e ganhe algo em troca.
lesson-sacrifice-1 = Às vezes toda jogada entrega um tabuleiro: O ganharia um em qualquer casa acesa. Pergunte-se então qual deles O não pode usar em uma linha.
    .task = Dê a O o tabuleiro que não lhe serve.
    .right = O ganhou o tabuleiro superior central, mas os seus bloqueiam as duas linhas dele. E a casa deu jogada livre a você, que pode vencer na marca 1.
    .wrong = O pode usar em uma linha os dois tabuleiros abertos da direita. Envie-o ao superior central.
lesson-sacrifice-2 = Você também pode dar um tabuleiro de propósito. Para a diagonal acesa só falta o central, onde você tem dois em linha. Pense aonde O enviaria você depois.
    .task = Dê um tabuleiro a O, de modo que ele tenha de deixar você entrar no centro.
    .right = O ganhou o tabuleiro central esquerdo, mas teve de enviar você ao centro, onde você vence na marca 1. A outra casa dava jogada livre.
    .wrong = Procure um tabuleiro cujas casas vazias levem todas ao centro ou a um tabuleiro fechado.
lesson-sacrifice-3 = O pode usar o mesmo truque. Você pode ganhar o tabuleiro inferior esquerdo, mas siga antes a seta: só falta a O o central, onde ele tem dois em linha.
    .task = Encontre a única jogada que não perde.
    .right = Você não mordeu a isca e manteve O fora do centro. Veja aonde uma casa leva antes de ver o que ela ganha.
    .wrong = O não pode receber o tabuleiro central nem uma jogada livre. Qual casa o mantém no seu próprio tabuleiro?

lesson-counting = Contar casas seguras
    .detail = Perde quem ficar primeiro sem casas seguras.
lesson-counting-1 = Para a coluna acesa só falta a O o tabuleiro superior direito, onde ele tem dois em linha. Uma casa só é segura se levar a outro tabuleiro ainda aberto.
    .task = Encontre a sua única casa segura.
    .right = De cinco casas, uma levava ao tabuleiro superior direito e três a tabuleiros fechados. Só uma era segura.
    .wrong = Veja suas casas uma a uma, e descarte as que levam ao tabuleiro superior direito ou a um fechado.
lesson-counting-2 = Agora é a você que só falta o tabuleiro superior direito. Então O precisa enviar você aos três acesos: superior central, central direito e inferior direito.
    .task = Envie O ao tabuleiro aceso em que ele tem menos casas seguras.
    .right = O tabuleiro inferior direito tinha uma casa segura, e O teve de gastá-la.
    .wrong = O teria três casas seguras no tabuleiro superior central e duas no central direito. Conte as do terceiro.
lesson-counting-3 = Uma casa segura só pode ser usada uma vez. Olhe as duas que restam no tabuleiro aceso, embaixo à direita.
    .task = Deixe O sem casa segura.
    .right = Uma casa leva ao tabuleiro de que você precisa, e a outra dá jogada livre. O pode ganhar um tabuleiro na marca 1, mas você vence a partida na marca 2.
    .wrong = Mande O de volta ao tabuleiro inferior direito.

lesson-closing = Fechar um tabuleiro
    .detail = Cada tabuleiro que fecha transforma casas seguras em jogadas livres.
lesson-closing-1 = Um tabuleiro fecha assim que é ganho. As duas casas acesas ganham o inferior esquerdo, mas uma aponta para ele mesmo. E O espera para completar a coluna acesa.
    .task = Ganhe o tabuleiro sem dar jogada livre a O.
    .right = Você ganhou o tabuleiro e ainda escolheu aonde O vai. A outra casa o enviaria a um tabuleiro recém-fechado.
    .wrong = Ganhe o tabuleiro com a casa que leva ao inferior direito.
lesson-closing-2 = Para a fileira acesa só falta o tabuleiro central esquerdo. No inferior direito O tem uma casa segura: a seta mostra que ela leva ao superior central, ainda aberto.
    .task = Tire de O essa casa segura.
    .right = O tabuleiro superior central estava morto, mas fechá-lo vence a partida. A casa que era segura agora dá jogada livre, como mostram os números.
    .wrong = Essa casa só é segura enquanto o tabuleiro superior central estiver aberto. Ganhe-o.
lesson-closing-3 = Fechar um tabuleiro também gasta as suas casas seguras. Só falta a O o inferior direito. No centro, a casa da seta é segura enquanto o superior central estiver aberto.
    .task = Encontre a única jogada que não perde.
    .right = Você deixou o tabuleiro aberto e guardou a sua casa segura. Se o tivesse ganho, O poderia prender você no centro sem nenhuma.
    .wrong = Deixe aberto o tabuleiro superior central, e envie O a outro tabuleiro aberto.

lesson-two-threats = Duas ameaças
    .detail = De uma ameaça de vitória dá para fugir; de duas, raramente.
lesson-two-threats-1 = A casa acesa do tabuleiro inferior direito venceria a partida, então O mantém você longe dela. Mas o superior central também completaria uma linha: a fileira acesa.
    .task = Crie uma segunda ameaça a que O não possa responder.
    .right = A última casa segura de O levava ao tabuleiro superior central. Agora ela também perde, como mostram os números.
    .wrong = Faça dois em linha no tabuleiro superior central, e envie O a um aberto onde ele não bloqueie nenhuma das ameaças.
lesson-two-threats-2 = Uma jogada pode criar as duas ameaças. As casas acesas ganhariam os tabuleiros superior esquerdo e inferior central, mas nenhum deles completa ainda uma linha.
    .task = Transforme as duas em ameaças de vencer a partida.
    .right = O tabuleiro inferior direito fez as duas valerem. Se O bloquear uma na marca 1, você vence com a outra na marca 2.
    .wrong = Qual tabuleiro está em linha com cada um dos dois? Ganhe-o.
lesson-two-threats-3 = As duas ameaças podem estar em um só tabuleiro. Para a fileira acesa falta o superior direito, e qualquer casa acesa o ganha. Veja aonde um bloqueio enviaria você.
    .task = Envie O a um tabuleiro onde ele não tenha boa jogada.
    .right = O só pode bloquear uma casa, e não pode enviar você a outro tabuleiro aberto. Se bloquear na marca 1, você tem jogada livre e vence na marca 2.
    .wrong = Desta vez, envie O justamente ao tabuleiro de que você precisa.

lesson-holding = Segurar o empate
    .detail = Se não dá para vencer, estrague a última linha do adversário.
lesson-holding-1 = O tem um tabuleiro em cada linha sua, então jogue pelo empate. Procure as linhas que O ainda pode completar. Com esta jogada livre, cada casa acesa ganha um tabuleiro.
    .task = Deixe O sem nenhuma linha.
    .right = A coluna acesa era a última linha de O. Agora ninguém consegue fazer uma, e a partida empata.
    .wrong = O tem os tabuleiros superior esquerdo e inferior esquerdo. Fique com o que está entre eles.
lesson-holding-2 = Não é preciso ganhar um tabuleiro para estragá-lo. A fileira acesa é a última linha de O, e no tabuleiro central esquerdo só lhe resta um jeito de fazer três.
    .task = Estrague esse tabuleiro para O.
    .right = O nunca mais ganha este tabuleiro, então não lhe resta linha. Nem a jogada livre muda isso.
    .wrong = Bloqueie a diagonal em que O tem duas marcas.
lesson-holding-3 = Para a última linha dele, a coluna acesa, O precisa do tabuleiro superior central. Você tem dois em linha ali, mas tem de chegar antes.
    .task = Obrigue O a lhe dar uma jogada livre.
    .right = Todas as casas que restavam a O levavam a tabuleiros fechados. Agora você ganha o superior central na marca 1, e o empate está garantido.
    .wrong = Mantenha O no tabuleiro inferior esquerdo, onde todas as casas levam a tabuleiros fechados.

lesson-wasted-moves = Jogadas perdidas
    .detail = Nas regras originais, um tabuleiro ganho custa a vez ao adversário.
lesson-wasted-moves-1 = Nas regras originais, quem é enviado a um tabuleiro ganho tem de jogar nele. Essa marca não pode ganhar nada.
    .task = Faça O perder a jogada.
    .right = A seta enviou O ao tabuleiro central, que já estava ganho. Você ganhou uma marca em um tabuleiro aberto, e O não ganhou nada.
    .wrong = Uma marca ali seria útil a O. Qual tabuleiro já foi ganho?
lesson-wasted-moves-2 = O pode fazer o mesmo: enviou você ao tabuleiro inferior esquerdo, que já é dele. Sua marca ali se perde, mas a casa ainda conta.
    .task = Faça O perder uma jogada também.
    .right = Não importa de quem é o tabuleiro. Qualquer tabuleiro ganho faz perder a jogada.
    .wrong = Envie O a um tabuleiro aceso, o central ou o inferior esquerdo. São esses os ganhos.

lesson-trap = A armadilha
    .detail = Nas regras originais, você pode prender o adversário em um tabuleiro.
lesson-trap-1 = Nas regras originais, um jogador pode ser enviado ao mesmo tabuleiro várias vezes. A armadilha começa com uma casa que aponta para o próprio tabuleiro.
    .task = Marque a casa acesa, no centro do tabuleiro central.
    .right = O teve de jogar no tabuleiro central, cujo centro já está ocupado. Então ele tem de enviar você a outro tabuleiro, como mostra a seta.
    .wrong = Marque a casa bem no centro.
lesson-trap-2 = Você está no tabuleiro superior esquerdo, e a casa central está vazia. O mesmo vale para qualquer outro que O tivesse escolhido.
    .task = Mande O de volta ao tabuleiro aceso, no centro.
    .right = Você tem a casa central de um segundo tabuleiro, e O continua no tabuleiro central.
    .wrong = A casa central leva ao tabuleiro central.
lesson-trap-3 = Com as marcas acesas, O agora tem dois em linha no tabuleiro central. Em geral você o manteria longe dali, mas um tabuleiro é um preço baixo.
    .task = Mande O de volta mesmo assim.
    .right = O ganhou o tabuleiro central. Nas regras originais, isso não o liberta.
    .wrong = Isso deixa O escapar. Marque a casa central de novo.
lesson-trap-4 = O tabuleiro central aceso foi ganho, mas tem cinco casas vazias. Você pode obrigar O a preencher todas.
    .task = Mantenha O na armadilha.
    .right = O perde uma jogada atrás da outra, enquanto você junta os centros acesos. Nas regras padrão, isso lhe daria uma jogada livre.
    .wrong = Isso deixa O escapar. Marque a casa central de novo.

lesson-forced-win = A vitória forçada de X
    .detail = A armadilha vence à força, e por isso existem as regras padrão.
lesson-forced-win-1 = Você prendeu O até ele encher o tabuleiro central. A última casa dele, a da seta, escolhe a próxima armadilha: o tabuleiro inferior direito e o oposto, o superior esquerdo.
    .task = Marque a casa inferior direita.
    .right = Daqui em diante, marque a casa inferior direita aonde quer que seja enviado. Se estiver ocupada, marque a superior esquerda.
    .wrong = Marque a casa que fica onde ficou a última de O: embaixo à direita.
lesson-forced-win-2 = Você tem o centro do tabuleiro superior esquerdo. Os dois cantos acesos completariam uma diagonal ali, e em outros seis tabuleiros.
    .task = Mande O de volta ao tabuleiro inferior direito.
    .right = Você tem dois em linha no tabuleiro superior esquerdo. O enviou você ao central, que está cheio e dá uma jogada livre.
    .wrong = Marque a casa inferior direita.
lesson-forced-win-3 = Faça a jogada livre no tabuleiro aceso, em cima à esquerda. A regra é a mesma: a casa inferior direita ou, se estiver ocupada, a superior esquerda.
    .task = Siga a regra nesse tabuleiro.
    .right = O tabuleiro superior esquerdo é seu, e agora O está preso nele.
    .wrong = No tabuleiro superior esquerdo a casa inferior direita está ocupada, então marque a superior esquerda.
lesson-forced-win-4 = Agora O só joga nos dois cantos acesos, enquanto você monta a mesma diagonal em um tabuleiro após o outro. Está provado que assim X vence em até 22 jogadas.
    .task = Continue.
    .right = É assim que o nível máximo vence como X, e não há defesa. Para um jogo equilibrado, escolha as regras padrão.
    .wrong = Aqui a casa inferior direita está vazia, então marque-a.

lesson-escape = Fora da armadilha
    .detail = Como armar antes uma armadilha menor, e como sair de uma.
lesson-escape-1 = Você é O, nas regras originais. X enviou você ao tabuleiro superior direito. A casa acesa aponta para esse mesmo tabuleiro: quem a marcar pode começar uma armadilha.
    .task = Marque-a primeiro.
    .right = Agora X tem de jogar no tabuleiro superior direito, e você espera mandá-lo de volta com a casa superior direita de cada tabuleiro.
    .wrong = Marque a casa superior direita, que mantém X no tabuleiro superior direito.
lesson-escape-2 = Troque de lado: você é X, e O quer prender você no tabuleiro superior direito. Para isso, ele precisa da casa superior direita do tabuleiro aonde for enviado.
    .task = Envie O para onde ele não possa mandar você de volta.
    .right = A casa acesa do tabuleiro superior central estava ocupada, e O teve de soltar você. Uma armadilha só dura enquanto essas casas estão vazias.
    .wrong = O marcaria ali a casa superior direita, e você voltaria. Procure o tabuleiro em que ela está ocupada.

lesson-four = Quatro em linha
    .detail = As regras do jogo no 5×5.
lesson-four-1 = Você pode marcar qualquer casa vazia, e quatro marcas suas seguidas em linha vencem. A partida começa com algumas já sorteadas.
    .task = Você é X. Faça quatro em linha.
    .right = Quatro em linha vencem. Um tabuleiro cheio sem essa linha é empate.
    .wrong = Você tem as três casas acesas no meio da segunda fileira. Acrescente uma das pontas.
lesson-four-2 = Colunas e diagonais também contam. E também as quatro diagonais curtas que não passam pelo centro, fáceis de esquecer.
    .task = Faça quatro em linha.
    .right = As quatro casas acesas formam uma diagonal curta.
    .wrong = Siga suas marcas a partir da fileira de cima, para baixo e para a direita.
lesson-four-3 = Três de uma linha com a quarta casa vazia são uma ameaça. Se não puder vencer de imediato, você tem de bloqueá-la.
    .task = Impeça a vitória de O.
    .right = As marcas acesas de O já não fazem quatro. Procure ameaças antes de cada jogada: primeiro as suas, depois as de O.
    .wrong = O tem três na segunda coluna. Bloqueie por cima.

lesson-forks = Garfos
    .detail = Duas ameaças de uma vez vencem, pois só uma pode ser bloqueada.
lesson-forks-1 = Uma ameaça sozinha é fácil de bloquear. Uma jogada que cria duas de uma vez é um garfo, e vence. O mais simples é três em linha com as duas pontas vazias.
    .task = Faça um garfo.
    .right = Você ameaçou as duas pontas acesas da fileira do meio. O só pôde bloquear uma.
    .wrong = Junte uma terceira marca às duas acesas na fileira do meio, e deixe as duas pontas vazias.
lesson-forks-2 = O bloqueou uma ponta das suas três acesas. A outra continua vazia.
    .task = Vença a partida.
    .right = É por isso que duas marcas no meio de uma linha vazia são tão perigosas.
    .wrong = Complete a fileira do meio pela ponta direita.
lesson-forks-3 = Um garfo também pode usar duas linhas. Procure uma casa vazia onde se cruzem dois trechos de quatro, cada um com duas marcas suas acesas e nenhuma de O.
    .task = Faça um garfo.
    .right = Você ameaçou a fileira de cima e a quarta coluna. O bloqueou a fileira, então você vence na marca 1.
    .wrong = Isso cria no máximo uma ameaça. Onde a fileira de cima cruza a quarta coluna?
lesson-forks-4 = Um garfo tem de ser impedido uma jogada antes. O tem as duas marcas acesas na segunda fileira, com espaço dos dois lados.
    .task = Impeça o garfo.
    .right = Com a sua marca nessa fileira, O só pode criar uma ameaça ali.
    .wrong = O faria três na segunda fileira, com as duas pontas vazias. Ponha uma marca nessa fileira.

lesson-threats = Uma série de ameaças
    .detail = Cada ameaça força uma resposta, e pode render a marca que falta para um garfo.
lesson-threats-1 = Você é O e ainda não tem um garfo. Mas X tem de responder a uma ameaça, então criá-la é como jogar duas vezes. Escolha uma cuja marca ajude também outra linha.
    .task = Crie uma ameaça que prepare um garfo na quarta fileira.
    .right = X teve de bloquear a diagonal. Agora você tem as duas marcas acesas na quarta fileira.
    .wrong = Duas marcas suas acesas estão na diagonal que desce da direita. Junte outra onde ela cruza a quarta fileira.
lesson-threats-2 = X não teve tempo de defender a quarta fileira, onde você tem as duas casas acesas.
    .task = Faça o garfo.
    .right = Você ameaçou as duas pontas acesas da fileira.
    .wrong = Preencha o espaço entre as suas duas marcas.
lesson-threats-3 = X bloqueou uma ponta das suas três acesas. Ele nunca teve escolha.
    .task = Vença a partida.
    .right = Antes de ameaçar, veja onde ficará o bloqueio. Ele pode dar ao adversário uma ameaça própria.
    .wrong = Complete a quarta fileira pela ponta direita.
