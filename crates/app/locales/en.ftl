### All the words of Ninefold's page and window, and those that the terminal shares with them.
###
### A message's id is also the id of the control that it labels. The attribute .detail is its
### second line. Buttons and choices share a row of a phone, so keep them about as short as these.
###
### A translation keeps each id, attribute and variable, and the keys of each choice, such as [true].
### A number that counts something needs all of the language's plural forms. Address the reader in
### one way throughout, and take the terms that the language's players use:
###
###   board      one of the nine small boards, or the whole of 5×5
###   square     a place for one mark, which is an X or an O
###   line       three boards or marks in a row, column or diagonal; also a sequence of moves
###   send       to pick, by one's square, the board on which the other side must play
###   free move  a move that may go on any open board; a board that takes no moves is closed
###   deal       the marks that stand on 5×5 at random before the first move
###   score      the engine's value of a move; in a match, the count of wins
###   fork       two threats at once
###   seat       a player's place in a game online
###
### These variables hold the same everywhere:
###
###   $side, $other        X or O, and the other of the two
###   $name, $x, $o        a player's name, of any gender: as typed, or the .player of a role
###   $square, $board      the number of a square or a board, which counts nothing
###   $ply                 the number of a move, counting those of both sides
###   $title, $game        the name of a game, perhaps with its rules
###   $level               the name of a level, such as role-easy
###   $score               one of score-win, score-loss and score-draw, or a percentage
###   $file                a file's name or path
###   $cause, $note        one or more whole sentences of this file
###   $detail              the system's or the browser's own words, with no full stop


## The language

# The name of this file's language in that language, as plain text on one line. The picker lists it.
language-name = English
language = Language
# $language is the name of the browser's or the system's language, in that language.
language-automatic = As this device: { $language }
model-made = The translations from English are model-made, so they may have mistakes.
language-missing = The language could not be loaded: { $language }. Choose it again when you are online.


## Names, and words that are used all over

ninefold = Ninefold
motto = Tic-tac-toe, with something to think about.
percent = { $number }%
# Such as the 2.5 points of a player in a room.
decimal = { $whole }.{ $fraction }
# What the keyboards of the language have on these keys.
key-control = Ctrl
key-escape = Esc
# Adds one more thing to a list.
list = { $list }, { $next }
cancel = Cancel
close = Close
continue = Continue

game = Game
game-ultimate = Ultimate tic-tac-toe
    .detail = Nine boards. Your square picks the board for your opponent's move.
game-five = Four in a row
    .detail = Four in a row on 5×5, from a few marks dealt at random.
    .full = Four in a row on 5×5

rules = Rules
rules-original = Original
    .detail = Sent to a won board, you must still play there. X can force a win.
    .name = Original rules
    .full = Ultimate, original rules
rules-standard = Standard
    .detail = Sent to a won board, you may play on any open one. An even game.
    .name = Standard rules
    .full = Ultimate, standard rules
rules-codingame = CodinGame
    .detail = As standard, but with no line of boards, more boards win.
    .name = CodinGame rules
    .full = Ultimate, codingame rules

# Who plays a side, as a choice. .seat describes one who has sat down. .player is the name of one
# who has typed none: it becomes $name, as in "Easy wins", and may get a letter, as in "Human B".
role-human = Human
    .seat = Person
    .player = Human
role-beginner = Beginner
    .seat = Computer, beginner
    .player = Beginner
role-easy = Easy
    .seat = Computer, easy
    .player = Easy
role-casual = Casual
    .seat = Computer, casual
    .player = Casual
role-medium = Medium
    .seat = Computer, medium
    .player = Medium
role-hard = Hard
    .seat = Computer, hard
    .player = Hard
role-max = Max
    .seat = Computer, max
    .player = Max
role-program = Program
    .seat = Program
    .player = Program


## Scores. $exact is false if the win or the loss may come sooner.

# $plies counts the moves of both sides.
score-win = { $exact ->
    [true] win in { $plies }
   *[false] win within { $plies }
}
score-loss = { $exact ->
    [true] loss in { $plies }
   *[false] loss within { $plies }
}
# It also stands on a square, where six letters fit.
score-draw = draw
# $chance is a percentage.
score-chance = { $chance } winning chance
score-expected = expected score { $chance }
score-meaning = A percentage is an expected score: a draw counts half.
# Two lines of four or five letters, on a square.
score-win-stacked = win
    .detail = { $exact ->
        [true] in { $plies }
       *[false] ≤{ $plies }
    }
score-loss-stacked = loss
    .detail = { $exact ->
        [true] in { $plies }
       *[false] ≤{ $plies }
    }

scores-switch = Scores on the board
scores-awaited = Thinking…
nothing-to-score = No moves are left to score.
scores-exact = For { $side }: { $score } · exact
# $depth is how many moves the engine has looked ahead. $done is false while it goes on.
scores-at-depth = { $done ->
    [true] For { $side }: { $score } · depth { $depth }
   *[false] For { $side }: { $score } · depth { $depth }…
}
# How often the best play ends in each way. The three are percentages.
chances = X wins { $x }, draw { $draw }, O wins { $o }
# On the evaluation bar, in at most 14 letters.
chances-draw = draw { $draw }


## The board and the moves

board = Board
panel = Controls
moves = Moves
no-moves = No moves yet
hold-a-square = Hold a square to see where it leads.
# Four buttons side by side, which step through the moves. Each has room for 10 letters.
first-move = Start
previous-move = Previous
next-move = Next
last-move = End
move = { $side } { $square }
move-numbered = Move { $ply }: { $side } { $square }
# Each follows a move in a list, for screen readers.
with-variation = with a variation
with-comment = with a comment
at-the-start = The start
    .detail = { $name } moves first.
at-move = Move { $ply } of { $count }
    .detail = { $name } played { $square }.
# For screen readers. $facts is a list of a mark, or of those below.
square = Square { $square }: { $facts }
square-empty = empty
square-playable = playable
square-dealt = dealt
square-last = last move
square-suggested = suggested
square-highlighted = highlighted
square-in-line = move { $number } of the line
square-arrow = arrow to square { $square }
square-arrow-to-board = arrow to board { $board }
square-on-won-board = board won by { $side }
square-on-tied-board = board tied
square-score = score { $score }
off-the-board = That is off the board.
no-such-square = No square has the number that you typed.
earlier-position = This is an earlier position.


## How a game stands

# The headline above the board has one line of a phone, and what stands below it has two.
to-move = { $name } to move
make-four = Make a line of four: across, down or diagonal.
play-on-board = Play on board { $board }.
must-play-on-board = { $side } must play on board { $board }.
play-on-won-board = Board { $board } is already won, but it has room: the rule is that you must play there.
free-move-full = Free move: board { $board } is full.
free-move-won = Free move: board { $board } is already won.
free-move-first = Free move: the first move may go anywhere.
free-move-given = Free move: this position names no board to play on.
square-sends = Square { $square } sends { $side } to board { $board }.
square-frees = Square { $square } gives { $side } a free move.
forced-win-ahead = Under these rules max as X cannot be stopped.
hint-awaited = Looking for a good move…
# These four have two lines of a phone. The numbers are for those who cannot see the board.
hint-drawn = Try the green square ({ $square }): { $score }.
hint-sends = Try the green square ({ $square }): { $score }. The arrow sends { $side } to board { $board }.
hint-keeps = Try the green square ({ $square }): { $score }. It keeps { $side } on this board.
hint-frees = Try the green square ({ $square }): { $score }. It gives { $side } a free move.
hint-why = Why this move
# These three stand with the sentences on why a move is good, and $place is a place-of-line.
hint-threat-of-boards = { $side } threatens to win with the red line of boards ({ $place }).
hint-threat-of-four = { $side } threatens to make four with the red squares.
hint-win = { $side } can force a win: the numbers show how play may go on.
hint-given = Hint: square { $square }, { $score }.

game-won = { $name } wins
game-drawn = Draw
ending-resigned = { $name } resigned.
ending-forfeited = { $name } forfeited the game.
ending-out-of-time = { $name } ran out of time.
ending-four = Four in a row.
ending-three-boards = Three boards in a line.
ending-more-boards = No line of boards, but more of them.
ending-board-full = The board is full, with no line.
ending-boards-decided = Every board is decided, with no line.
ending-dead-draw = Nobody could win any more.
ending-agreed = The players agreed to a draw.


## The toolbar

# In a browser's tab. Here $title is that of the screen.
tab-title = { $title } · { ninefold }
menu = Menu
lessons = Lessons
puzzles = Puzzles
your-games = Your games
back = Back
new-game = New game
share = Share a link
analysis-board = Analysis board
open = Open a game
save = Save the game
copy-position = Copy the position
paste = Paste a position or a game
help = Rules and keys
sound = Sound
animations = Animations
theme = Theme
# The theme that the device is set to.
theme-system = Automatic
theme-light = Light
theme-dark = Dark


## The start screen

# $level is the name of a level, and $title is that of the game with its rules.
play-the-computer = Play the computer
    .detail = { $level } · { $title }
# The second line of "Play a friend": without a server, and with one.
friend-here = Take turns on this device.
friend-online = Online by a link, or on this device.
play-here = Play on this device
newcomer = Learn the game
    .detail = The rules take two minutes.
# $players is the message "pairing", and $progress is one of the messages "progress-…".
back-to-game = Back to your game
    .detail = { $players } · { $progress }
# A switch, which is off at first.
use-standard-rules = Use the rules that most people know
    .detail = In those, if you are sent to a won board, you may play anywhere. In the original rules you must still play on it.
game-options = Options: level, four in a row, names, clock


## The first game, which teaches the rule

guide = The square picks the board
    .detail = Each square sends the other player to the board in the same place. Win three boards in a line.
guide-first-move = Take any square. Its place picks the board for your opponent.
# $board counts the places in reading order. $side is the side that must now play there.
guide-sent = { $board ->
    [0] A top left square sends { $side } to the top left board.
    [1] A top middle square sends { $side } to the top middle board.
    [2] A top right square sends { $side } to the top right board.
    [3] A middle left square sends { $side } to the middle left board.
   *[4] A centre square sends { $side } to the centre board.
    [5] A middle right square sends { $side } to the middle right board.
    [6] A bottom left square sends { $side } to the bottom left board.
    [7] A bottom middle square sends { $side } to the bottom middle board.
    [8] A bottom right square sends { $side } to the bottom right board.
}


## The options of a new match

options = Options
start-game = Play
marks = Marks dealt
    .detail = They are on the board before the first move: half X, half O.
marks-random = Random
deal = Deal
deal-fair = Fair
    .detail = With perfect play the deal is a draw, so the better player wins.
deal-any = Any
    .detail = The marks fall anywhere, and most such deals favour one side.
players = Players
x-name = Name of X
o-name = Name of O
x-player = X is played by
o-player = O is played by
clock = Clock
    .detail = Minutes for the game, and seconds more after each move.
clock-none = None


## Playing

status-dealing = Dealing
status-thinking = { $name } is thinking
status-paused = Paused: { $name } to move
dead-draw = Neither side can win any more.
refusal-dealing = The marks are being dealt.
refusal-over = The game is over.
refusal-turn = It is { $name }'s turn.
# For screen readers. $role is the .seat of a role, and $wins is a number.
seat = { $name } plays { $side }. { $role }. Wins: { $wins }
# $label is the message above, and $clock is the time that is left, such as 4:59.
seat-with-clock = { $label }. Clock: { $clock }
games-drawn = { $count ->
    [one] { $count } game drawn
   *[other] { $count } games drawn
}
comment = Comment
# Four of these buttons share a row of a phone: about nine letters each.
undo = Undo
redo = Redo
ask-hint = Hint
resign = Resign
pause = Pause
go-on = Go on
step = Step
speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
# A button that offers a draw.
draw-offer = Draw
draw-offered = { $name } offers a draw
draw-accept = Accept
draw-decline = Decline
end-as-draw = End as a draw
rematch = Rematch
trial = A try, which does not count
trial-end = End the try


## Playing online

play-a-friend = Play a friend
# Here $title is the names of the two players.
your-live-game = { $title }
    .detail = Your game online
your-name = Your name
name-missing = Type your name first.
your-side = You play
side-by-lot = Either
invite = Get the link
# $clock is minutes and seconds, such as 5+3. These two are the $setup of others.
setup-with-clock = { $game } · { $clock }
setup-without-clock = { $game } · no clock
friend-awaited = Send this link to your friend
    .detail = The game begins when they join. You play { $side }. { $setup }
cancel-invitation = Call it off
qr-code = The link as a QR code
link-is-local = Only this computer can open the link. Start the server with --lan to let other devices in.
link-needs-server = The link leads to an online game or room. Open it in a browser, at the address of its server.
share-live = Share a link
    .detail = Anyone can watch the game with this link. It does not let them move.
you-are-invited = { $name } invites you to a game
    .detail = You play { $side }. { $setup }
join = Join
connecting = Connecting…
offline = You are offline. Trying to connect again…
offline-move = You are offline. Your move will be sent when you are back.
server-unreachable = The server cannot be reached. Try again in a moment.
server-unreadable = The server's answer cannot be read. { $cause }
your-move = Your move
refusal-watching = You are only watching.
you-watch = You are watching.
watchers = { $count } watching
seat-free = ?
seat-yours = You
seat-online = Online
seat-offline = Offline
other-offline = { $name } is offline.
claim-in = { $name } is offline. You can claim the game in { $seconds } s.
claim = Claim the win
takeback = Take back
abort = Abort
ask-resign = Resign this game?
    .detail = It counts as a loss, and cannot be taken back.
offer-sent = Waiting for { $name } to answer.
takeback-asked = { $name } asks to take a move back.
rematch-offered = { $name } offers a rematch.
offer-accept = { draw-accept }
offer-decline = { draw-decline }
to-rematch = To the rematch
ending-gone = { $name } left the game.
ending-settled = The host settled the game.
game-aborted = Called off
    .detail = The game has no result.
move-seat = Move to another device
seat-code = Code { $code }
    .detail = On the other device, open this link or type the code under { rooms }. It works once, within five minutes, and whoever uses it gets the seat.
seat-offered = A seat from another device
    .detail = Once you take it here, the other device can only watch.
take-seat = Take the seat
seat-has-moved = This device no longer has a seat in the game.


## Rooms

rooms = Rooms
# Here $title is the room's name.
your-room = { $title }
    .detail = Your room
room-code = Have a code?
code-missing = Type the code first.
enter-room = Go in
about-rooms = Or open a room
    .detail = A tournament for a class or a club, of up to 60 people. The room and its ratings last.
room-name = The room's name
room-name-missing = Give the room a name first.
system = Pairings
system-swiss = Swiss
    .detail = Those with like scores meet, for as many rounds as you start.
system-round-robin = Round robin
    .detail = Everyone meets everyone once.
open-room = Open the room
# $system is system-swiss or system-round-robin.
room-setup = { $setup } · { $system }
# $base is the server's address.
room-invitation = Code { $code }
    .detail = To join, open { $base } and type it under { rooms }, or scan the picture.
room-locked = The room takes no newcomers.
round-awaited = Before the first round
round-progress = { $count ->
    [0] Round { $round } is over
    [one] Round { $round }: { $count } game goes on
   *[other] Round { $round }: { $count } games go on
}
round-needs-two = A round needs two players.
rounds-are-over = There are no more rounds. You can begin a new tournament below.
start-round = Start round { $round }
add-level = Add a level
    .detail = The computer joins as a player, which can even out an odd number.
join-as-host = Play too
you-are-in = You are in as { $name }. Your game opens by itself when a round starts.
you-are-away = You are in as { $name }, and sit out the coming rounds.
to-your-game = To your game
back-to-room = Back to the room
sit-out = Sit out
come-back = Play again
# $progress is game-going-on, no-result or a result.
room-game = { $x } – { $o }
    .detail = { $progress }
game-going-on = Going on
no-result = No result
# $names is a list.
byes = No opponent in this round: { $names }
standings = Standings
no-members = Nobody has joined yet.
# Five columns share the width of a phone.
column-rank = #
column-name = Name
column-points = Points
column-tie-break = Tie-break
column-rating = Rating
member-away = { $name } (sits out)
member-offline = { $name } (offline)
member-removed = (removed)
# Each is a number of games.
member-record = { $won } won, { $drawn } drawn, { $lost } lost
manage = More on { $name }
remove-member = Remove
ask-remove = Remove { $name }?
    .detail = They lose their points and their rating, and any game that goes on.
settle = Settle
ask-settle = Settle this game
    .detail = It ends at once, with the result that you choose.
settle-x = { $name } (X) wins
settle-o = { $name } (O) wins
room-more = More
projector = Projector
export-standings = Standings as CSV
export-room-games = All games
lock-room = Refuse newcomers
move-host = Host from another device
new-tournament = New tournament
about-tournament = { new-tournament }
    .detail = Everyone starts again from no points. Members and ratings stay.
begin-tournament = Begin


## Your games

pairing = { $x } – { $o }
progress-going = { $count ->
    [0] A position, and { $side } is to move
    [one] { $count } move, and { $side } is to move
   *[other] { $count } moves, and { $side } is to move
}
progress-won = { $count ->
    [0] A position, and { $name } won
    [one] { $count } move, and { $name } won
   *[other] { $count } moves, and { $name } won
}
progress-drawn = { $count ->
    [0] A position, and a draw
    [one] { $count } move, and a draw
   *[other] { $count } moves, and a draw
}
# The rows that are shown, of a list of $count.
page-range = { $first } to { $last } of { $count }
previous-page = Previous
next-page = Next
far-back = Far back
far-on = Far on
no-games = Every game that you play or open is kept here, finished or not.
standing = Against { $level }
    .detail = { $won } won, { $drawn } drawn, { $lost } lost
games-caption = Games
# $players is a pairing, and $progress is one of the three messages after that.
game-row = { $players }
    .detail = { $progress } · { $title }
# Where a game came from. It follows the second line of the game's row, as does its age.
owner-friend = with a friend
owner-opened = opened
owner-practice = practice
owner-analysis = analysis
minutes-ago = { $count ->
    [0] just now
    [one] { $count } minute ago
   *[other] { $count } minutes ago
}
hours-ago = { $count ->
    [one] { $count } hour ago
   *[other] { $count } hours ago
}
days-ago = { $count ->
    [one] { $count } day ago
   *[other] { $count } days ago
}
# "export-game" and "delete-game" stand at the end of each game's row. Each has room for 10 letters.
export-game = Export
export-all = Export all
delete-game = Delete
ask-delete = Delete this game?
    .detail = { $players } will be gone for good, and from your record, your rating and your practice too.
confirm-delete = Delete
leave-game = Leave this game?
    .detail = Your game is not finished. It will wait, with its score, under Your games.
start-anyway = Start anyway
game-is-kept = The game that you had is kept under Your games.
game-is-copied = This is a new game. The finished one stays under Your games.
game-has-gone-on = This game has changed since. Here it is as it stands now.
game-was-deleted = That game has been deleted.
pick-game = Choose a game
    .detail = Or, if these are games that you played, add them all to Your games and to your record.
add-all = Add all as mine
too-many-games = The file has { $count } games, and at most { $limit } can be added at once.

backup-caption = Backup
    .detail = One file holds your games with their ratings and mistakes to practise, your lessons, puzzle ratings and settings, for this or another device.
back-up = Back up
storage-at-risk = This browser may delete your games when it runs short of space, or after a week without a visit.
back-up-now = Download a backup
restore = Restore
ask-restore = Restore this backup?
    .detail = It has { $games ->
        [one] { $games } game
       *[other] { $games } games
    } and { $lessons ->
        [one] { $lessons } lesson
       *[other] { $lessons } lessons
    } done. These and its puzzle ratings are added to yours, and its settings replace yours.
confirm-restore = Restore it
games-restored = Games restored: { $count }, of which new: { $new }.
backup-damaged = The backup is damaged or cut short, so nothing was restored. { $cause }
backup-version = The backup is of version { $version }, and this Ninefold reads version { $known }. Update Ninefold to restore it.

## Files, links and storage

share-game = The link holds the whole game. To play a friend, choose { role-human } for both sides, make your move and send the link. They answer with theirs.
share-board = The link shows anyone what you have on the board.
link = The link
link-base = The address of the page
copy-link = Copy the link
link-copied = The link is on the clipboard.
position-copied = The position is on the clipboard.
not-copied = The browser did not let the page copy the text.
link-unreadable = The link cannot be read. { $cause }
link-leads-nowhere = The link leads to no game, lesson or puzzle.
no-such-lesson = The link leads to a lesson that does not exist.
no-such-puzzle = The link leads to a puzzle that does not exist.
drop-a-file = Drop a game to open it
file-path = Path of the file
file-open = Open
file-save = Save
replace-title = Replace the file?
replace-warning = { $file } already exists, and all that it holds is replaced.
replace = Replace
cannot-open = Cannot open { $file }. { $cause }
file-empty = Cannot open { $file }: it is empty.
saved-as = Saved as { $file }.
game-note = Note: { $note }
another-game = It holds another game than its name says.
in-the-way = The stored { $file } can be neither read nor moved, and is left as it is. { $cause }
still-in-the-way = The damaged { $file } is in the way.
storage-blocked = The browser blocks this page's storage.
storage-incomplete = The browser does not let this page read your older games just now. It keeps trying.
storage-full = The browser's storage is full.
set-aside = The autosave could not be read, and was set aside as { $file }. { $cause }
not-stored = The autosave is not working. { $cause } Ninefold keeps trying. You can play on, and save or link the game.


## Other problems

close-notice = Close the message
text-too-long = The text is too long: the limit is { $limit } KiB.
engine-refused = The engine gave up: there is no move to search.
engine-restarted = The engine failed: { $detail }. It was started again.
engine-paused = The engine failed: { $detail }. The game is paused.
engine-failed = The engine failed: { $detail }. It will not be tried again until the position or the screen changes.
# A $detail for the two above.
worker-not-started = its worker did not start
# Another $detail for those two.
engine-not-downloaded = it could not be downloaded, so check the connection and reload the page
no-display = There is no display to open a window on, but the `ninefold` command plays both games in a terminal.
no-window = The window could not be opened ({ $detail }), but the `ninefold` command plays both games in a terminal.
# Each is a $cause: why a stored text, a backup or an answer of the server cannot be read.
json-cut-short = It ends too soon.
json-damaged = It is damaged in line { $line }, column { $column }.
json-unknown = In line { $line }, column { $column }, it holds something that this version of Ninefold cannot read.


## Why a move cannot be played. These and all below are the library's errors and notes, by their
## codes. $text is a part of what the person gave, most often with quotation marks already.

problem-game-over = The game is over.
problem-out-of-turn = It is { $side }'s turn.
problem-square-taken = Square { $square } is taken.
problem-square-of-board-taken = Square { $square } of board { $board } is taken.
problem-wrong-board = Board { $board } cannot be played: the only valid board is { $target }.
problem-board-full = Board { $board } is full.
problem-board-won = Board { $board } is already won.
problem-name-empty = A name cannot be empty.
problem-name-too-long = A name can have at most { $limit } characters, not { $count }.
problem-name-control = A name cannot hold the control character { $text }.
problem-other = The system reports: { $detail }.


## Where in a text the $cause lies. $line is a line of the text, and $ply counts both sides' moves.

problem-at-line = Line { $line }: { $cause }
problem-at-ply = Move { $ply }: { $cause }
problem-at-line-and-ply = Line { $line }, move { $ply }: { $cause }
problem-illegal-move = { $text } is illegal. { $cause }
problem-in-game = Game { $number }: { $cause }
problem-damaged-game = Game { $number } cannot be read. { $cause }
problem-other-moves = { $cause } A list may also have moves like C/NW, 5-1, d6, ea or x36.
problem-other-positions = { $cause } A position can be Ninefold's, a grid of nine rows and its target, a board from the terminal, or that of uttt.ai, uttt.org or ultimattt.
problem-read-as-codingame = { $cause } The text was read as CodinGame's rows and columns.


## Why a list of moves or a saved game cannot be read. A tag is a line such as [Game "five"].

problem-empty = It is empty.
problem-no-moves = There are no moves.
problem-no-square = { $text } is not a square: expected 1 to 25.
problem-no-move = { $notation ->
    [ninefold] { $text } is not a move: expected two digits, board then square, each 0 to 8.
    [codingame] { $text } is not a move: expected two digits, row then column, each 0 to 8.
    [one-based] { $text } is not a move: expected two digits, board then square, each 1 to 9.
    [index] { $text } is not a move: expected 9 × board + square, 0 to 80.
   *[other] { $text } is not a move in the notation "{ $notation }".
}
# $digit, $first and $last are each one digit or letter.
problem-off-the-board = { $axis ->
    [board] { $text } is off the board: there is no board { $digit }, only { $first } to { $last }.
    [square] { $text } is off the board: there is no square { $digit }, only { $first } to { $last }.
    [row] { $text } is off the board: there is no row { $digit }, only { $first } to { $last }.
   *[column] { $text } is off the board: there is no column { $digit }, only { $first } to { $last }.
}
problem-title-or-moves = { $text } may be a title or hold moves: start a title with #, or leave only the moves.
problem-move-or-number = { $text } may be a move, or a move number without its dot: number this turn.
problem-after-semicolon = The text { $text } after a ; may be a remark or more moves: put it in braces, or delete the ; sign.
problem-open-pairs = The pairs may be boards and squares, or rows and columns: choose the notation.
problem-no-pairs = Pairs are only boards and squares, or rows and columns.
problem-numbered-lines = The lines start with 1, 2 and so on, which may be their numbers or moves: delete the numbers, or number the moves with dots.
problem-empty-cell = An empty cell may be a missing move, or mean nothing: fill it in, or delete it.
problem-unnumbered = { $text } has no number, though each move before it has: either a reply is missing, or its number is.
# $due is the number that the move should have.
problem-out-of-step = The move number { $text } is out of step: { $side }'s move { $due } comes next. A move is missing or repeated, or the number is wrong.
problem-unclosed = { $text } lacks its closing bracket { $bracket }.
problem-closes-nothing = The bracket { $text } closes nothing.
problem-open-variation = A variation lacks its closing bracket.
problem-partly-in-brackets = Only some of the moves are in square brackets: a remark stands in braces.
problem-neither-tag-nor-moves = { $text } is neither a tag nor a list of moves.
# A sign is a judgement of a move, such as ! or ??.
problem-unknown-sign = The sign { $text } is unknown.
problem-sign-without-move = A sign has no move before it.
problem-after-result = { $text } stands after the result.
problem-result-in-variation = A result cannot stand in a variation.
problem-second-result = The game has a second result.
problem-wrong-result = The result "{ $text }" does not fit the game. If the moves are right, change it to "{ $expected }".
problem-missing-tag = The saved game has no { $tag } tag.
problem-second-tag = The tag { $tag } is there twice: a game has each tag once.
problem-unquoted-tag = The value of the tag { $tag } must stand in quotation marks.
# $expected is a list of the English words that a file may have there.
problem-unknown-word = { $text } is unknown here. Expected one of: { $expected }.
problem-no-count = { $text } is not a number of games.
problem-other-start = The moves have a start of their own, which is not the given position.
problem-wrong-game = This is another game: { $game }.
problem-notation-of-ultimate = That notation is only for Ultimate tic-tac-toe.
problem-json-object = A JSON object is not read: give only the moves, position or link in it.
problem-several-games = One game is expected, but the text has more: { $count }.
problem-too-many-games = There are too many games: the limit is { $limit }.
problem-too-deep = Variations are nested too deeply: the limit is { $limit }.
problem-newer-version = This was made by a newer Ninefold, in version { $text } of the format, and this one reads up to version { $newest }. Update Ninefold to open it.
problem-no-version = { $text } is not a version of the format: expected 1 to { $newest }.
problem-link-cut-short = The link is cut short: a whole one ends with &v=1 or &v=2.
problem-link-damaged = The link is damaged at { $text }.
problem-link-too-long = The link is too long: the limit is { $limit } KiB.
problem-link-without-start = The link has a target, but no start.
problem-link-without-game = The link holds no game: copy the moves from its page.
problem-link-to-learning = The link is to the lesson or puzzle { $text }, not to a game: open it in a browser.


## Why a position cannot be. The target is the board to play on, and a board's owner has won it.
## $other is the other side.

# Here $x and $o are numbers.
problem-mark-count = Wrong count of marks: X has { $x } and O has { $o }, but X must have as many as O or one more.
problem-wrong-mover = The text has { $other } to move, but by the count of marks it is { $side }'s turn.
problem-both-win = Both sides have a winning line.
problem-moved-after-win = { $side } has won, but by the count of marks { $other } moved after that.
problem-two-lines = { $side } has two winning lines that no one move completes.
problem-both-have-lines = Both sides have a line on board { $board }.
problem-unknown-owner = Both sides have a line on board { $board }, and the text does not say who owns it.
problem-line-without-owner = { $side } has a line on board { $board }, but it has no owner.
problem-owner-without-line = { $side } is the owner of board { $board }, but has no line on it.
problem-played-after-winning = { $side } has played on board { $board } after winning it.
problem-not-tied = Board { $board } is marked as tied, but can still be won.
problem-target-at-start = The target cannot be board { $board }: the first move is free.
problem-target-closed = { $state ->
    [full] The target, board { $board }, cannot be played: it is full.
   *[won] The target, board { $board }, cannot be played: it is won.
}
problem-no-target = The target must be a board from { $first } to { $last }, or - for a free move, not { $text }.
problem-two-targets = The large board has more than one target.
problem-unknown-mark = { $text } is not a mark: expected x, o or a dot.
problem-part-length = Wrong number of characters in { $text }: expected { $expected }, not { $count }.
problem-row-count = Wrong number of rows: expected { $expected }, not { $count }.
problem-board-count = Wrong number of boards: expected 9, separated by /, not { $count }.
problem-field-count = Wrong number of fields: expected the boards, the owners, the target and perhaps the rules, but found { $count }.
problem-no-row = { $text } is not a row of the grid: expected 9 squares.
problem-boards-or-rows = Nine lines of nine could be boards or rows of the grid. For rows, put a separator between the boards, and end with the target: 0 to 8, or - for a free move.
problem-drawing-incomplete = A drawing must have 9 whole boards, each once.
problem-ultimattt-fields = A position of ultimattt has three parts: side;large board;boards.
problem-state-length = Wrong number of digits in a uttt.ai state: expected { $expected }, not { $count }.
problem-state-digit = Square { $square } of a uttt.ai state must be 0, 1 or 2, not { $digit }.
problem-state-disagrees = The uttt.ai state gives { $given } for a result or for the side to move, but its squares make that { $expected }.


## Notes on a text that could be read. $rules and $named are names of rule sets.

problem-skipped-title = Skipped the title line "{ $text }".
problem-only-the-link = Only the link was read, and not the words around it.
problem-kept-as-remark = Line { $line }: { $text } was kept as a remark, and not read as moves.
problem-last-is-number = The last word, { $text }, was read as a move number.
problem-numbers-played = The turns look numbered, but 1, 2 and so on were played as moves: a move number has a dot after it.
problem-maybe-one-based = The moves were read as counted from 0, but none has a 0. If the centre is 55, choose the notation "{ notation-one-based }".
problem-maybe-standard = The game is unfinished under original rules, but its last move ends it under standard rules.
problem-other-rules = The text names the rules "{ $named }", but was read under the rules "{ $rules }".
problem-carried-rules = It names no rules, so it has those of another game: { $rules }.
problem-legal-in-both = The moves are legal in both games, and were read as: { $game }.
problem-read-as-resigned = The moves stop before the end of the game, so { $text } was read as a resignation by { $side }.
problem-more-notes = Further notes, which are left out: { $count }.


## Why a file cannot be read or saved. "It" is the file.

problem-cannot-read = Cannot read { $file }. { $cause }
problem-cannot-save = Cannot save { $file }. { $cause }
problem-no-file = There is no such file.
problem-no-folder = Its folder does not exist.
problem-folder = It is a folder, not a file.
problem-not-a-file = The path names no ordinary file.
problem-read-only = It is read-only.
problem-no-permission = The system does not permit it.
problem-disk-full = The disk is full.
problem-locked = Another program has kept its folder locked for a minute.
problem-too-large = It is too large: the limit is { $limit } MiB.
problem-not-text = It is not text, or is in another encoding: save it as UTF-8.
problem-not-readable-again = Its games could not be read again.
problem-bare-lists = It holds bare lists of moves, whose rules and notation would be guessed. Convert them first, or choose another file.


## Why the server has refused something, by the codes of its API

server-refused = The server has refused: { $detail }.
refused-invalid = The server cannot understand the request. Reload the page.
refused-bad-name = A name cannot hold characters that break or reorder a line.
refused-forbidden = This device has no seat here.
refused-not-host = Only the room's host can do that.
refused-unknown-host = The server does not answer to this address. Start it with --host and this name.
refused-not-found = The server has no such thing.
refused-no-game = There is no such game.
refused-no-room = There is no such room.
refused-no-member = There is no such member.
refused-no-code = There is no such code, or it is used or too old.
refused-seat-taken = Both seats are taken.
refused-name-taken = Someone in this room has that name.
refused-room-full = The room is full.
refused-room-locked = The host has locked this room.
refused-wrong-ply = The game has gone on meanwhile, so that move was not played.
refused-illegal = That move is illegal.
refused-game-over = The game is over.
refused-not-now = That cannot be done now.
refused-out-of-turn = It is not your turn.
refused-no-offer = There is no offer to answer.
refused-no-move = There is no move to take back.
refused-not-gone = The other player has not been gone for long enough.
refused-too-late-to-abort = A game can be called off only between friends, until both have moved.
refused-games-going-on = Some games are not over yet.
refused-no-round = No round can start: there are fewer than two players, or all rounds have been played.
refused-limit = Too much has come from this address. Try again later.
refused-too-many-games = This address has too many open games.
refused-too-many-watchers = Too many are watching already.
refused-server-full = The server is full. Try again later.


## Written into the page's files when the site is built, so they cannot hold any of " < ` \
## Here $cause is the browser's own words, or page-file-missing.

page-description = Play and learn Ultimate tic-tac-toe and four in a row.
page-needs-script = This page needs JavaScript.
page-new-version = There is a new version of Ninefold.
page-reload = Reload
page-later = Later
page-stopped = Ninefold has stopped. { $cause }
page-not-started = Ninefold cannot start: { $cause }.
page-file-missing = { $file } is missing or damaged
page-needs-host = Ninefold cannot start from a file. Put its folder on a web host, or run ninefold-server.
page-too-new = Ninefold cannot start: { $cause }. It needs a browser with WebAssembly SIMD.


## The review

review = Review
close-review = Close the review
# $share is a percentage.
review-progress = Going through the moves: { $share }
review-takes-no-move = This is a review: retry a move to play.
summary = Summary
next-mistake = Next mistake
try-from-here = Try from here
show-why = What went wrong
graph = Graph of the expected score
# Here $x and $o are percentages.
graph-point = Move { $ply }: X { $x }, O { $o }

forced-win-played = X played its forced win
    .detail = Under the original rules X wins by force, so nothing could have saved O. The standard rules are even.
clean-game = A clean game
    .detail = No mistakes by { $side } were found.
no-key-mistake = No big mistake
    .detail = { $side } made only small slips.
key-mistakes = { $count ->
        [one] { $count } key mistake by { $side }
       *[other] { $count } key mistakes by { $side }
    }
    .detail = These are the moves that mattered most.
# Headlines above the board.
key-worst = The worst move
key-other = Key mistake { $number } of { $count }
key-good = A good move
# Below those. $square is a square's number, for those who cannot see the board.
key-played = Move { $ply } of { $count }, on the marked square ({ $square }).
key-moves = Key moves
# Up to four of these two stand in one row of a phone, so they must be short.
key-mistake = Mistake { $number }
key-good-move = Good move
next-key-move = Next
all-moves = All moves
review-done = Done
# Stands above the two players' names.
whose-moves = Whose moves to show
tallies = Accuracy and faults
# $accuracy is a percentage, and $faults is the message below.
tally = { $name }: { $accuracy }
    .detail = { $faults }
faults = { $inaccuracies ->
    [one] { $inaccuracies } inaccuracy
   *[other] { $inaccuracies } inaccuracies
}, { $mistakes ->
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
}, { $blunders ->
    [one] { $blunders } blunder
   *[other] { $blunders } blunders
}
fault-signs = ?! inaccuracy · ? mistake · ?? blunder

before-first-move = Before the first move
    .detail = Pick a move, or a point of the graph.
move-dictated = This move was dictated, and is not judged
move-best = Well played: the engine suggests the same move
move-sound = This move loses little or nothing
fault = { $judgement ->
    [inaccuracy] inaccuracy
    [mistake] mistake
   *[blunder] blunder
}
fault-shown = { $judgement ->
    [inaccuracy] An inaccuracy
    [mistake] A mistake
   *[blunder] A blunder
}
better-move = The green square ({ $square }) was better
better-worth = With it, the outlook for { $side } is: { $score }.
practise-it = Practise it
move-worth = For { $side }: { $score }.
# $best is the score before the move.
move-cost = For { $side }: from { $best } to { $score }.
line-allowed = What it allows
line-better = The better line

retry = Retry
end-retry = End the retry
retry-to-move = Retry: { $side } to move
retry-played = Retry
    .detail = { $side } has moved.
# $square is a square's number. It is there for those who cannot see the colour.
find-better = Find a better move
    .detail = The move of the game was the red square ({ $square }).
show-better = Better move
play-better = Here is the better move
    .detail = Play the green square ({ $square }).
retry-wrong = Not that one
retry-best = Yes: that is the best move
retry-good = Yes: that is about as good as the best move
retry-is-one-move = A retry is one move.
retry-same-move = That is the move of the game again


## Progress: the rating, and practising one's own mistakes. $level is a name such as role-easy.

progress = Progress
game-rated = This game is rated, unless you use a hint, the scores, the analysis or undo.
game-unrated = This game is not rated, since you had help in it.
# $change has its sign: +24.
rating-after-game = Rating { $rating } ({ $change })
    .detail = See your progress
no-rating = No rating yet
    .detail = Finish a game against the computer to get one.
rating-provisional = Your rating: about { $rating }
    .detail = { $count ->
        [one] From only { $count } game, so it still moves a lot.
       *[other] From only { $count } games, so it still moves a lot.
    }
rating-settled = Your rating: { $rating }
    .detail = { $count ->
        [one] From { $count } game against the computer.
       *[other] From { $count } games against the computer.
    }
rating-graph = Graph of your rating, which went from { $from } to { $to }
rating-point = { $count ->
    [0] At the start: { $rating }
   *[other] After game { $count }: { $rating }
}
# Stands on a line across that graph.
level-rated = { $level } { $rating }
about-rating = Each game and rule set has its own rating. It comes from the games that you finish against the computer with no hint, scores, analysis or undo. Set-up positions and unfair deals do not count, nor does { role-max } under the original rules.
# $title is a game with its rules.
suggested-level = Play against { $level }
    .detail = The level that suits you now · { $title }
# $title is a lesson's.
suggested-lesson = Your next lesson
    .detail = { $title }

your-mistakes = Your mistakes
about-practice = Review a game of yours, and its key mistakes come here. Each comes back after growing gaps, until you have got it right five times in a row.
practice-due = Practise your mistakes
    .detail = { $count ->
        [one] { $count } position from your own games is due.
       *[other] { $count } positions from your own games are due.
    }
nothing-due = Nothing to practise now
    .detail = { $days ->
        [1] The next mistake comes back within a day.
        [one] The next mistake comes back in { $days } day.
       *[other] The next mistake comes back in { $days } days.
    }
practice-tally = Still to master: { $open }. Mastered: { $mastered }.
recurring-mistakes = What keeps going wrong
# $kind is a mistake-kind. It was that of $count of the person's $total key mistakes.
recurring-mistake = { $kind }: { $count } of { $total }
practice-title = { $left ->
    [0] Practice: the last one
   *[other] Practice: { $left } more to come
}
end-practice = End the practice
practice-posed = You went wrong here once
    .detail = Find a good move this time.
mistake-comes-back = { $days ->
    [1] This position comes back tomorrow, for practice.
    [one] This position comes back in { $days } day, for practice.
   *[other] This position comes back in { $days } days, for practice.
}
mistake-mastered = You have mastered this position.


## Why a move is bad or good. One to four of these sentences stand together, beside a board that
## shows what they say: "lit" boards have a coloured outline, tinted squares are "lit" too, and the
## moves that follow are faint marks with numbers. $side does the deed, and $other suffers it: each
## is X or O. $place is one of the places below, for those who cannot see the board.

# Adds one more sentence to a text.
reason-sentences = { $text } { $next }
place-of-board = { $board ->
    [0] top left
    [1] top middle
    [2] top right
    [3] middle left
    [4] centre
    [5] middle right
    [6] bottom left
    [7] bottom middle
   *[8] bottom right
}
place-of-line = { $line ->
    [top] top row
    [across] middle row
    [bottom] bottom row
    [left] left column
    [down] middle column
    [right] right column
    [falling] diagonal from the top left
   *[rising] diagonal from the top right
}
place-of-square = row { $row }, column { $column }

reason-sent = This sends { $side } to the lit board ({ $place }), and { $side } wins it.
reason-free-move = This square points to a closed board, so { $side } may play anywhere.
reason-line = The numbers show the best play from here.
reason-replies = The numbers show the play that the engine expects.
reason-missed = There was something better.
reason-missed-line = The move in green was better: the numbers show what follows it.
reason-win = { $moves ->
    [one] { $side } then wins with the next move.
   *[other] { $side } can then force a win in at most { $moves } moves.
}
reason-win-line = { $moves ->
    [one] { $side } then wins with the lit line of boards ({ $place }).
   *[other] { $side } can then force a win in at most { $moves } moves, and goes for the lit line of boards ({ $place }).
}
reason-win-count = { $moves ->
    [one] { $side } then ends the game with more boards, and wins.
   *[other] { $side } can then force a win in at most { $moves } moves, by ending with more boards.
}
reason-cornered = { $other } runs out of safe squares, until every move lets { $side } complete that line.
reason-win-shown = The numbers show how.
reason-win-outlined = The numbers show the key moves.
reason-win-begun = The numbers show how it begins.

suggested-board = The move in green wins the lit board ({ $place }).
suggested-denial = The move in green takes the lit board ({ $place }) out of { $other }'s reach.
suggested-zugzwang = The move in green sends { $other } to the lit board ({ $place }), where every square lets { $side } win the game.
suggested-squeeze = The move in green sends { $other } to the lit board ({ $place }), where every square gives { $side } a board or a free move.
suggested-trap = { $turns ->
   *[other] The move in green traps { $other } on the lit board ({ $place }): { $side } can keep { $other } there for { $turns } turns, and meanwhile take squares elsewhere.
}
suggested-waste = The move in green sends { $other } to the lit board ({ $place }), which is already won, so that the mark is wasted.
suggested-block = The move in green blocks { $other }'s two in a row on the lit board ({ $place }).
suggested-two = The move in green makes two in a row on the lit board ({ $place }).
suggested-four = The move in green ({ $place }) makes four in a row.
suggested-block-four = The move in green takes the square on which { $other } would make four.
suggested-fork = The move in green makes a fork.
suggested-run = The move in green starts a run of threats that { $other } must block, and that ends in a fork.
suggested-block-fork = The move in green takes the square on which { $other } would make two threats at once.

# In these, $number is the number on a faint mark.
numbered-board = { $side } plays on the square marked { $number } and wins the lit board ({ $place }).
numbered-denial = { $side } plays on the square marked { $number } and puts the lit board ({ $place }) out of { $other }'s reach.
numbered-zugzwang = { $side } plays on the square marked { $number } and sends { $other } to the lit board ({ $place }), where every square lets { $side } win the game.
numbered-squeeze = { $side } plays on the square marked { $number } and sends { $other } to the lit board ({ $place }), where every square gives { $side } a board or a free move.
numbered-trap = { $turns ->
   *[other] { $side } plays on the square marked { $number } and traps { $other } on the lit board ({ $place }): { $side } can keep { $other } there for { $turns } turns, and meanwhile take squares elsewhere.
}
numbered-waste = { $side } plays on the square marked { $number } and sends { $other } to the lit board ({ $place }), which is already won, so that the mark is wasted.
numbered-block = { $side } plays on the square marked { $number } and blocks { $other }'s two in a row on the lit board ({ $place }).
numbered-two = { $side } plays on the square marked { $number } and makes two in a row on the lit board ({ $place }).
numbered-four = This leaves a threat standing: { $side } makes four on the lit square ({ $place }).
numbered-fork = { $side } plays on the square marked { $number } and makes a fork.

# Each of these follows one of the two groups above.
stake-game = That completes the lit line of boards ({ $place }), and wins the game.
stake-line = { $side } then has two of the three boards of the lit line ({ $place }).
stake-no-line = { $other } needed it to complete the lit line of boards ({ $place }).
stake-two = { $other } cannot block it soon, and so can no longer send { $side } there without giving up the board.
stake-block = { $other } loses the threat to win it, and { $side } can safely send { $other } there again.
# $one and $two are places of squares.
stake-fork = Either lit square ({ $one }; { $two }) would then make four, and { $other } cannot block both.

merit-no-board = The move in green is safe: at least half of the others let { $side } win a board.
merit-no-trap = The move in green is safe: at least half of the others let { $side } set a trap.
merit-no-win = The move in green avoids a quick loss: at least half of the others let { $side } win.
merit-no-free-move = The move in green gives { $side } no free move, as at least half of the others do.

# What a player keeps doing, in a list of such habits.
mistake-kind = { $kind ->
    [misses-win] Missing a win
    [gives-board] Giving away a board
    [gives-free-move] Giving a free move
    [loses-board] Losing a board a few moves later
    [misses-board] Missing a board
    [allows-squeeze] Running out of safe squares
    [misses-squeeze] Not using up the opponent's safe squares
    [allows-two] Allowing two in a row
    [misses-two] Missing two in a row
    [allows-block] Letting a threat be blocked
    [misses-block] Not blocking a threat
    [allows-trap] Walking into a trap
    [misses-trap] Missing a trap
    [allows-wasted-move] Being sent to a won board
    [misses-wasted-move] Not sending the opponent to a won board
    [leaves-threat] Overlooking a threat of four
    [allows-fork] Allowing a fork
    [misses-fork] Missing a fork
   *[allows-win] Allowing a forced win
}


## The analysis board

analyse = Analyse
analysis = Analysis
game-analysis = Analysis of the game
close-analysis = Close the analysis
# Stands before one of the engine's best lines.
best-line = { $score }
variations = Variations
play-on = Play on
# Stands above the levels.
play-against = Against the computer
begin-playing = Play
draw-arrows = Draw arrows
stop-drawing = Stop drawing
clear-arrows = Clear arrows
arrow-start = Draw an arrow
    .detail = Choose the square where it starts. With a mouse, you can always drag with the right button.
arrow-end = Draw an arrow
    .detail = Choose where it ends, or the same square to mark that. To remove one, draw it again.
promote = Promote
delete-move = Delete
comment-on-game = Comment on the game
comment-on-move = Comment on this move
set-up = Set up
set-up-title = Set up a position
set-up-close = Leave the set-up
set-up-done = Done
set-up-clear = Clear
set-up-reset = Start again
board-owner = Who won board { $board }?
set-up-valid = { $side } to move
    .detail = Choose a square for X, again for O, and again to clear it.
set-up-invalid = Not a position yet
    .detail = { $cause }
target = The board to play on
target-any = Any


## The opening explorer

analysis-shows = What the analysis shows
best-lines = Best lines
openings = Openings
openings-source = { $games ->
        [one] From { $games } game of the engine against itself.
       *[other] From { $games } games of the engine against itself.
    }
# Four columns share the width of a phone. The third is a bar of X's wins, the draws and O's wins.
column-move = Move
column-games = Games
column-results = X, draw, O
column-score = Score
# These two are for screen readers. $margin is in percentage points.
opening-games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
opening-score = score { $score } ± { $margin }
# On the bar of a move that has too few games, in at most 15 letters.
too-few = too few to tell
openings-legend = No person played these games. A score is { $side }'s share of the points, where a draw counts half, and ± is its 95% interval. Moves that are the same by symmetry share a row.
past-the-table = This position is past the table of the engine's games against itself.
openings-loading = The openings are being loaded.
openings-missing = The openings could not be loaded
    .detail = Check your connection.
# Stands above the moves of $side.
forced-tree = { $side ->
        [X] Under the original rules X has a forced win, so there are no games to count. These moves keep to it.
       *[O] Under the original rules X has a forced win, so there are no games to count. Each of these moves loses to it.
    }
# Stands before some of those moves.
forced-line = { $score }
off-the-tree = This position is not in the tree of X's forced win.
# These three are in a review.
left-the-table = The game left the known lines at move { $ply }
    .detail = { $side } { $square } is not among the openings of the engine's games against itself.
table-ends = The known lines end with move { $ply }
    .detail = The table of the engine's games against itself goes no further here.
left-the-tree = The game left the known lines at move { $ply }
    .detail = { $side } { $square } is not in the tree of X's forced win.


## Pasting

paste-title = Bring in a position or a game
paste-text = Text to read
paste-hint = A saved game, a link, a position or a list of moves
paste-several = It is the first of { $count } games.
paste-too-long = The pasted text is over { $limit } MiB, so it is no game.
read-as = Read it as: { $game }
read-as-notation = Read it as: { $game }; { $notation }
automatic = Automatic
notation = Notation
notation-ninefold = Board, square
notation-codingame = Row, column
notation-one-based = From 1 to 9
notation-index = Index
against-computer = Play on against the computer
load = Load


## The help

help-title = How to play
help-page = Page
help-sending = Your square sends them
    .detail = It names the board on which your opponent must play.
help-boards = Three marks win a board
    .detail = It is yours for good. One with no line is nobody's.
help-line = Three boards win the game
    .detail = In a row, a column or a diagonal.
help-full-board = Sent to a full board, you may play on any other.
help-deal = Marks are dealt
    .detail = A game starts with a few in place, as many for X as for O.
help-turns = Take turns
    .detail = X moves first. Mark any empty square.
help-four = Four in a line win
    .detail = In an unbroken row, column or diagonal. Else it is a draw.
help-keys = Keys
# A table. Each line has keys, a bar, and what they do.
keys =
    Arrows, or a square's number | Go to a square
    Enter or Space | Play it, or press a control
    Tab, Shift+Tab | Go from control to control
    Ctrl+Z, Ctrl+Y | Undo, redo
    H, A | Hint, scores on the board
    Page Up, Page Down, Home, End | Look through the moves
    Left, Right | The same, in a review or a finished game
    P, S | Pause a game with clocks or between AIs, step the AIs
    R, V, E | Rematch, review, analysis board
    D | On the analysis board, draw arrows
    M | In a review, the next mistake
    C | In a lesson or a puzzle, go on
    N, Ctrl+O, Ctrl+S, L | New game, open, save, link
    Ctrl+C, Ctrl+V | Copy the position, paste
    T, Ctrl+Plus, Ctrl+Minus | Light or dark, larger, smaller
    F1, Esc | This page, close


## Puzzles

daily-puzzle = Today's puzzle
    .detail = { $state ->
        [solved] Solved
        [tried] Tried
       *[new] The same for everyone
    }
# $record is the message below.
suited-puzzle = One that suits you
    .detail = { $record }
puzzle-record = { $streak ->
    [0] Rating { $rating }. { $solved } of { $count } solved.
    [1] Rating { $rating }. { $solved } of { $count } solved.
   *[other] Rating { $rating }. { $solved } of { $count } solved, { $streak } in a row.
}
by-theme = By theme
    .detail = Practise one idea at a time.
# A streak is a run of puzzles that ends at the first wrong move. $best is the longest so far.
puzzle-streak = Streak
    .detail = { $best ->
        [0] Ever harder puzzles, until your first miss.
       *[other] Ever harder puzzles, until your first miss. Your best is { $best }.
    }
# $length is how many puzzles of this streak are solved.
streak-title = Streak of { $length }, grade { $grade }
streak-record = { $best ->
    [0] One miss ends the streak.
   *[other] Your best streak is { $best }.
}
streak-over = { $length ->
    [one] Your streak ends with { $length } puzzle solved.
   *[other] Your streak ends with { $length } puzzles solved.
}
new-streak = New streak
puzzles-loading = The puzzles are being loaded.
puzzles-missing = The puzzles could not be loaded
    .detail = Check your connection, or reload the page.
# $grade is a number for how hard it is.
puzzle-title = Puzzle { $number }, grade { $grade }
puzzle-task-win = { $moves ->
    [1] { $side } to move, and win at once
   *[other] { $side } to move, and win in { $moves } moves
}
    .detail = Only one first move wins.
puzzle-task-draw = { $side } to move, and hold the draw
    .detail = Every move but one loses.
# Headings over what is said to a move.
puzzle-going = Go on
puzzle-solved = Solved
puzzle-revealed = The solution
solved-flawless = With no wrong move.
solved-late = Only a first try counts for your rating.
revealed-win = It begins on the highlighted square.
revealed-draw = Only the highlighted square holds the draw.
move-holds = That is the one move that holds the draw.
move-solves = Solved.
move-keeps-win = { $moves ->
    [1] Right. Now finish the game.
   *[other] Right. You can win in { $moves } more moves.
}
move-loses = That move loses.
move-draws = That move only draws.
move-draws-shown = That move only draws. The numbers show how the defence of { $side } begins.
move-unproved = That move could not be proved either way. Try another.
being-checked = Your move is being checked.
try-again-first = Choose { try-again } first.
puzzle-over = This puzzle is over.
solution = Solution
try-again = Try again
next-puzzle = Next puzzle
leave-puzzles = Leave the puzzles
# $themes is a list of the names below, and $count is how many it has.
puzzle-themes = { $count ->
    [one] Theme: { $themes }
   *[other] Themes: { $themes }
}
puzzle-theme-defence = Defence
    .detail = Find the one move that holds the draw.
puzzle-theme-free-move = Free move
    .detail = You may play on any open board. Pick the right one.
puzzle-theme-no-safe-square = No safe square
    .detail = Send your opponent to a board where every square loses.
puzzle-theme-sacrifice = Sacrifice
    .detail = Offer your opponent a board.
puzzle-theme-bait = Leave the bait
    .detail = You could win a board at once, but should not.
puzzle-theme-block = Block
    .detail = Take the square that completes your opponent's line.
puzzle-theme-two-threats = Two threats
    .detail = Threaten to win in two places at once.
puzzle-theme-forcing-moves = Forcing moves
    .detail = Leave your opponent only one reply, turn after turn.
puzzle-theme-quiet-move = Quiet move
    .detail = The winning move makes no threat yet.
puzzle-theme-wasted-move = Wasted move
    .detail = Send your opponent to a board that is already won.
puzzle-theme-win-in-one = Win in one
    .detail = End the game with one move.
puzzle-theme-short-win = Short win
    .detail = Win in two or three moves.
puzzle-theme-long-win = Long win
    .detail = Win in four moves or more.


## Going through a lesson

chapter-rules = Ultimate: the rules
chapter-standard = Ultimate: strategy for the standard rules
chapter-original = Ultimate: strategy for the original rules
# $summary is the lesson's .detail.
done-lesson = Done. { $summary }
step-of = Step { $step } of { $steps }
wrong-move = Not that one
# What a wrong move would lead to. It is drawn as 1, and the reply as 2. $place is a place-of-board.
wrong-loses-game = The numbers show how { $side } would then win the game.
wrong-loses-board = { $side } would then play at mark 2, and win the { $place } board.
wrong-gives-free-move = That square points to a closed board, so { $side } could play anywhere.
wrong-sends = That square would send { $side } to the { $place } board.
show-me = Show me
step-done = Right
step-over = This step is done.
last-step-done = Right, and that is the lesson
next-lesson = Next lesson
play-a-game = Play a game
on-to-puzzles = On to the puzzles
leave-lesson = Leave the lesson


## The lessons. A step is its text, the .task, and what is said to a .right and a .wrong move.
## They speak of what is drawn: "lit" boards and squares, arrows, and faint marks with numbers, as in
## "you win at mark 1". Boards and squares are named as in place-of-board. A text has 180 characters at most.

lesson-sending = Your move picks their board
    .detail = The one rule that makes Ultimate tic-tac-toe what it is.
lesson-sending-1 = Ultimate tic-tac-toe has nine small boards, laid out like the nine squares of each. You are X, and the first move may go anywhere.
    .task = Mark the lit square: the top right one of the centre board.
    .right = Follow the arrow: your top right square sent O to the top right board, and O had to answer there.
    .wrong = Find the board in the middle, and take its top right corner.
lesson-sending-2 = The rule binds you too. O took a bottom left square, so you must play where the arrow points: on the bottom left board.
    .task = Send O to the lit board, at the bottom right.
    .right = Your bottom right square sent O to the bottom right board. Its answer there sends you to the top middle one.
    .wrong = To send O to the bottom right board, take the bottom right square of your own.
lesson-sending-3 = Every board has one square that points back at the board itself. The arrow has brought you to the top middle board.
    .task = Make O play on this board too.
    .right = The top middle square of the top middle board kept O there. With every move you choose both a square for yourself and a board for O.
    .wrong = To keep O on the top middle board, take its top middle square.

lesson-winning = Winning boards, and the game
    .detail = Three in a row wins a board, and three boards in a row win the game.
lesson-winning-1 = Three of your marks in a row, a column or a diagonal win a small board. You have the two lit ones on the top left board, and O has just sent you there.
    .task = Win the board.
    .right = The top left board is yours for good.
    .wrong = Complete the top row of this board.
lesson-winning-2 = The nine boards form one large game of tic-tac-toe, and three won boards in a line win it. You hold two boards of the lit diagonal.
    .task = Win the game.
    .right = The top left, centre and bottom right boards make a diagonal. You have won.
    .wrong = You need the bottom right board. Complete its left column.

lesson-free-moves = Free moves
    .detail = Sent to a full board, a player may go anywhere.
lesson-free-moves-1 = The lit centre board has filled up with no line, so it counts for nobody. O has sent you there, but there is no room. So you have a free move: you may play on any board.
    .task = Use the free move to win a board.
    .right = A free move lets you cash in any two in a row that you have.
    .wrong = You have two in a row on the top right board.
lesson-free-moves-2 = A free move is just as good for O, which has two in a row on the lit board, at the bottom left. The arrows show where your three squares lead.
    .task = Find the one that keeps O away from that board.
    .right = O had to play on the bottom right board. One of the other squares led straight to its two in a row, and one gave it a free move.
    .wrong = Avoid the bottom left board, and the full centre board too.

lesson-rule-sets = Three rule sets
    .detail = How original, standard and codingame differ.
lesson-rule-sets-1 = O has won the lit board, at the top left, and has sent you there. Under the original rules you must play on a won board as long as it has room. Its owner does not change.
    .task = Play on it, and send O to the centre board.
    .right = Your mark gained nothing on the won board, but its square still picked the board for O.
    .wrong = The centre square leads to the centre board.
lesson-rule-sets-2 = Here is the same position under the standard rules. The lit board is won, so it is closed, and being sent there gives you a free move.
    .task = Win a board.
    .right = Under the standard rules every won board is one more square that gives a free move. They make an even game.
    .wrong = You may play on any open board, and you have two in a row on the top right one.
lesson-rule-sets-3 = Nobody can make a line of boards here, which is a draw under the other rules. The codingame rules are like standard, but then count the boards. Each side has four.
    .task = Win the game.
    .right = Five boards to four wins under the codingame rules.
    .wrong = Whoever takes the lit board, at the bottom right, wins. Complete its top row.

lesson-safe-squares = Look before you send
    .detail = Two in a row makes a board unsafe to send to.
lesson-safe-squares-1 = Before you take a square, look at the board that it leads to. The arrows lead to the four corner boards. If O has two in a row on one, it will win it.
    .task = Find the only square that gives no board away.
    .right = The bottom right board was the only one of the four on which O had nothing to complete.
    .wrong = Look for the corner board on which O has no two in a row.
lesson-safe-squares-2 = The two lit marks of O stand in a row on the middle left board. That makes the middle left square unsafe for you on every board. But now it is your turn there.
    .task = Block the row.
    .right = O can no longer win this board in one move, so you may send it there again.
    .wrong = O would still need only the top right square to complete its row.
lesson-safe-squares-3 = It works for you too. Each two in a row of yours takes a square away from O, until it has no safe one left.
    .task = Make two in a row with your lit mark on the centre board, and leave the third square empty.
    .right = Now O cannot send you to the centre board without losing it.
    .wrong = O has blocked your top row and your diagonal. The left column is still open.

lesson-lines = Boards that count
    .detail = A board is worth as much as the lines of boards that run through it.
lesson-lines-1 = You have a free move, and could win either lit board: top right or bottom middle. You hold the top left board, and O holds the centre and the bottom right.
    .task = Win the board that can be part of a line of yours.
    .right = You need only one more board of the lit top row. Both lines through the bottom middle board were blocked by O.
    .wrong = Both lines through the bottom middle board hold a board that O has won. Win the top right one.
lesson-lines-2 = Now O holds two boards of the top row. Again you have a free move, and could win either lit board: top right or bottom left.
    .task = Win the one that O needs.
    .right = The top right board is yours, so the lit top row is of no use to O.
    .wrong = O needs only the top right board to complete its row. Take that board first.
lesson-lines-3 = This time O holds two boards of the lit top row, and has two in a row on the third. Two squares would win the centre board for you.
    .task = Win the centre board without losing the game.
    .right = The same board, by the safe square. No board is worth sending O to the one that it needs.
    .wrong = Complete a line on a square that leads neither to the top right board nor to a closed one.

lesson-no-safe-square = No safe square
    .detail = Most games are won by leaving the opponent only bad moves.
lesson-no-safe-square-1 = You hold two boards of the lit diagonal, and have two in a row on the third. So O must not send you to any of the three: the closed ones give you a free move.
    .task = Send O to a board whose empty squares all lead to the diagonal.
    .right = The top right board had only the three squares of that diagonal left. O had to take one of them.
    .wrong = O would have a safe square there. Look for a board that is nearly full.
lesson-no-safe-square-2 = The arrow sends you to the centre board, which is closed. You have a free move.
    .task = Win the game.
    .right = Late in a game, count the safe squares that each side has left.
    .wrong = Complete the top row of the lit board, at the bottom right.

lesson-key-boards = Which boards matter
    .detail = The best board is the one on the most lines that are still open.
lesson-key-boards-1 = Both sides have two in a row on each lit board: the centre, a corner and an edge. You have a free move, so choose well. Count the lines of boards that run through each.
    .task = Win the board that lies on the most lines.
    .right = The centre lies on four lines, a corner on three and an edge on two. In the lit middle column you now need only one more board.
    .wrong = Count the row, the column and the diagonals through each board. Only one has all four.
lesson-key-boards-2 = A board counts double if it lies on two lines that you have begun. You hold the middle left and bottom middle boards, and each lit square would win you a corner.
    .task = Win the corner that gives you two boards in two lines.
    .right = The left column and the bottom row each need just one more board. O can spoil only one of them, as the numbers show.
    .wrong = Which corner lies in a line with the middle left board, and in another with the bottom middle one?
lesson-key-boards-3 = A board is dead when each line through it holds boards of both sides. You could win the bottom right board, but it is dead. Meanwhile O is close to the lit left column.
    .task = Make the move that matters.
    .right = One block on a board that O needs is worth more than a whole dead board. It saves the game.
    .wrong = O has two in a row on the middle left board. Block it.

lesson-sacrifice = Giving up a board
    .detail = Lose a board that does not matter, and get something for it.
lesson-sacrifice-1 = Sometimes every move gives a board away: O would win one on any lit square. Then ask which board O cannot use in a line.
    .task = Give O the board that is of no use to it.
    .right = O won the top middle board, but your boards block both lines through it. And its square gave you a free move, so you can win the game at mark 1.
    .wrong = O can use both open boards on the right for a line. Send it to the top middle board.
lesson-sacrifice-2 = You can also give a board on purpose. For the lit diagonal you need only the centre board, where you have two in a row. So ask where O would send you next.
    .task = Give O a board, so that it must let you into the centre.
    .right = O won the middle left board, but had to send you to the centre, where you win at mark 1. Its other square gave a free move.
    .wrong = Find a board on which each empty square leads to the centre or to a closed board.
lesson-sacrifice-3 = O can play the same trick. You could win the bottom left board, but follow the arrow first: O needs only the centre board, and has two in a row there.
    .task = Find the one move that does not lose.
    .right = You left the bait, and kept O out of the centre. See where a square leads before you see what it wins.
    .wrong = O must not get the centre board, or a free move. Which square keeps it on your own board?

lesson-counting = Counting safe squares
    .detail = Whoever runs out of safe squares first loses.
lesson-counting-1 = O needs only the top right board for the lit column, and has two in a row there. So a square is safe only if it leads to some other board that is still open.
    .task = Find your one safe square.
    .right = Of five squares, one led to the top right board, and three led to closed boards. Only one was safe.
    .wrong = Go through your squares one by one, and rule out each that leads to the top right board or to a closed one.
lesson-counting-2 = Now you need only the top right board. So O must keep sending you to the three lit boards: top middle, middle right and bottom right.
    .task = Send O to the lit board on which it has the fewest safe squares.
    .right = The bottom right board had one safe square, and O has had to use it up.
    .wrong = O would have three safe squares on the top middle board, and two on the middle right one. Count those of the third.
lesson-counting-3 = A safe square can be used only once. Look at the two squares that are left on the lit board, at the bottom right.
    .task = Leave O with no safe square.
    .right = One square leads to the board that you need, and the other gives you a free move. O may win a board at mark 1, but you win the game at mark 2.
    .wrong = Send O back to the bottom right board.

lesson-closing = Closing a board
    .detail = Every board that closes turns safe squares into free moves.
lesson-closing-1 = A board closes the moment that it is won. Both lit squares of the bottom left board win it, but one points back at it. O is waiting to complete the lit middle column.
    .task = Win the board, and give O no free move.
    .right = You won the board and still chose where O goes. The other square would have sent O to a board that had just closed.
    .wrong = Win the board with the square that leads to the bottom right board.
lesson-closing-2 = You need only the middle left board for the lit row. On the bottom right board O has one safe square: the arrow shows that it leads to the open top middle board.
    .task = Take that safe square away from O.
    .right = The top middle board was dead, but closing it wins the game. The square that was safe now gives you a free move, as the numbers show.
    .wrong = That square is safe only while the top middle board is open. Win the board.
lesson-closing-3 = Closing a board uses up your own safe squares too. O needs only the bottom right board. In the centre, the square with the arrow is safe while the top middle board is open.
    .task = Find the one move that does not lose.
    .right = You left the board open, and kept your safe square. Had you won it, O could have held you in the centre with none left.
    .wrong = Leave the top middle board open, and send O to another open board.

lesson-two-threats = Two threats
    .detail = One threat to win the game can be dodged, but two seldom can.
lesson-two-threats-1 = The lit square of the bottom right board would win you the game, so O keeps you away from it. But the top middle board would complete a line too: the lit top row.
    .task = Make a second threat that O cannot answer.
    .right = The last safe square of O led to the top middle board. Now that loses too, as the numbers show.
    .wrong = Make two in a row on the top middle board, and send O to an open board where it can block neither threat.
lesson-two-threats-2 = One move can make both threats. The lit squares would win you the top left and bottom middle boards, but neither board completes a line yet.
    .task = Turn both into threats to win the game.
    .right = The bottom right board made both of them count. If O blocks one at mark 1, you win with the other at mark 2.
    .wrong = Which board lies on a line with each of the two? Win it.
lesson-two-threats-3 = Both threats can be on one board. For the lit top row you need the top right board, and either lit square wins it. Check where a block would send you.
    .task = Send O to a board where it has no good move.
    .right = O can block only one square, and cannot send you to another open board. If it blocks at mark 1, you have a free move and win at mark 2.
    .wrong = For once, send O to the very board that you need.

lesson-holding = Holding a draw
    .detail = When you cannot win, spoil the last line of your opponent.
lesson-holding-1 = O has a board in each of your lines, so play for a draw. Look for the lines that O can still complete. With this free move, each lit square would win you a board.
    .task = Leave O with no line.
    .right = The lit left column was the last line of O. Now nobody can make one, and the game is a draw.
    .wrong = O holds the top left and bottom left boards. Take the one between them.
lesson-holding-2 = You need not win a board to spoil it. The lit middle row is the last line of O, and on the middle left board O has just one way left to make three.
    .task = Spoil that board for O.
    .right = O can never win this board now, so it has no line left. Even its free move changes nothing.
    .wrong = Block the diagonal on which O has two marks.
lesson-holding-3 = For its last line, the lit middle column, O needs the top middle board. You have two in a row there, but you must get to it first.
    .task = Make O give you a free move.
    .right = Each square that O had left led to a closed board. Now you take the top middle board at mark 1, and the draw is safe.
    .wrong = Keep O on the bottom left board, where all of its squares lead to closed boards.

lesson-wasted-moves = Wasted moves
    .detail = Under the original rules, a won board costs the opponent its turn.
lesson-wasted-moves-1 = Under the original rules, a player who is sent to a won board must still play there. That mark can win nothing.
    .task = Make O waste its move.
    .right = The arrow sent O to the centre board, which was already won. You gained a mark on an open board, and O gained nothing.
    .wrong = O could use a mark there. Which board is already won?
lesson-wasted-moves-2 = O can do the same to you: it has sent you to the bottom left board, which it has won. Your mark there is wasted, but your square still counts.
    .task = Make O waste a move in return.
    .right = It does not matter whose board it is. Any won board wastes the move.
    .wrong = Send O to one of the lit boards, the centre or the bottom left. Those are the won ones.

lesson-trap = The trap
    .detail = Under the original rules, you can hold the opponent on one board.
lesson-trap-1 = Under the original rules, a player can be sent to the same board again and again. The trap starts with a square that points back at its own board.
    .task = Take the lit square, in the centre of the centre board.
    .right = O had to play on the centre board, whose centre square is gone. So it must send you to another board, as the arrow shows.
    .wrong = Take the square in the very middle.
lesson-trap-2 = You are on the top left board, and its centre square is empty. So is that of any other board that O could have picked.
    .task = Send O back to the lit board, in the centre.
    .right = You have the centre square of a second board, and O is still on the centre board.
    .wrong = The centre square leads to the centre board.
lesson-trap-3 = With its lit marks, O now has two in a row on the centre board. Usually you would keep it away from there, but one board is a small price.
    .task = Send O back anyway.
    .right = O has won the centre board. Under the original rules, that does not set it free.
    .wrong = That lets O out. Take the centre square again.
lesson-trap-4 = The lit centre board is won, but it has five empty squares. O can be made to fill every one of them.
    .task = Keep O in the trap.
    .right = O wastes move after move, while you collect the lit centre squares. Under the standard rules this would have given O a free move.
    .wrong = That lets O out. Take the centre square again.

lesson-forced-win = X's forced win
    .detail = The trap wins by force, which is why the standard rules exist.
lesson-forced-win-1 = You held O in the trap until it filled the centre board. Its last square, with the arrow, picks the next trap: the bottom right board, and the top left one opposite.
    .task = Take the bottom right square.
    .right = From now on, take the bottom right square wherever you are sent. If it is taken, take the top left one.
    .wrong = Take the square that lies where the last one of O did: at the bottom right.
lesson-forced-win-2 = You have the centre of the top left board. The two lit corners would complete a diagonal there, and on six other boards.
    .task = Send O back to the bottom right board.
    .right = You have two in a row on the top left board. O has sent you to the full centre board, which gives you a free move.
    .wrong = Take the bottom right square.
lesson-forced-win-3 = Make a free move on the lit board, at the top left. The rule is the same: take the bottom right square or, if that is taken, the top left one.
    .task = Follow the rule on that board.
    .right = The top left board is yours, and O is now held there.
    .wrong = The bottom right square of the top left board is taken, so take its top left square.
lesson-forced-win-4 = O only ever plays on the two lit corner boards now, while you build the same diagonal on board after board. It is proved that X wins like this within 22 moves.
    .task = Carry on.
    .right = That is how the level max wins as X, and no defence stops it. For an even game, choose the standard rules.
    .wrong = The bottom right square is empty here, so take it.

lesson-escape = Out of the trap
    .detail = How to set a smaller trap first, and how to leave one.
lesson-escape-1 = You are O, under the original rules. X has sent you to the top right board. The lit square points back at that board, so whoever takes it can start a trap.
    .task = Take it first.
    .right = Now X must play on the top right board, and you hope to send it back with the top right square of each board.
    .wrong = Take the top right square, which keeps X on the top right board.
lesson-escape-2 = Now change sides: you are X, and O wants to hold you on the lit top right board. To send you back, it needs the top right square of the board that you send it to.
    .task = Send O where it cannot send you back.
    .right = The lit square of the top middle board was taken, so O had to let you go. A trap lasts only while such squares are empty.
    .wrong = O would take the top right square there, and you would be back. Find the board on which it is taken.

lesson-four = Four in a row
    .detail = The rules of the game on 5×5.
lesson-four-1 = You may mark any empty square, and four of your marks in an unbroken line win. A game starts with a few marks already dealt.
    .task = You are X. Make four in a row.
    .right = Four in a row wins. A full board with no such line is a draw.
    .wrong = You have the three lit squares in the middle of the second row. Add either end.
lesson-four-2 = Columns and diagonals count too. So do the four short diagonals that miss the centre, which are easy to overlook.
    .task = Make four in a row.
    .right = The four lit squares make a short diagonal.
    .wrong = Follow your marks from the top row down to the right.
lesson-four-3 = Three of a line with the fourth square empty is a threat. Unless you can win at once, you must block it.
    .task = Stop O from winning.
    .right = The lit marks of O can no longer make four. Look for threats before every move, first yours and then those of O.
    .wrong = O has three in the second column. Block the top of it.

lesson-forks = Forks
    .detail = Two threats at once win, since only one can be blocked.
lesson-forks-1 = One threat is simply blocked. A move that makes two at once is a fork, and it wins. The simplest is three in a row with both ends empty.
    .task = Make a fork.
    .right = You threatened both lit ends of the middle row. O could block only one.
    .wrong = Add a third mark to the lit two in the middle row, and leave both of its ends empty.
lesson-forks-2 = O has blocked one end of your lit three. The other is still empty.
    .task = Win the game.
    .right = That is why two marks in the middle of an empty line are so dangerous.
    .wrong = Complete the middle row at its right end.
lesson-forks-3 = A fork can also use two lines. Look for an empty square where two runs of four squares cross, each with two of your lit marks and none of O.
    .task = Make a fork.
    .right = You threatened both the top row and the fourth column. O has blocked the row, so you win at mark 1.
    .wrong = That makes one threat at most. Where does the top row meet the fourth column?
lesson-forks-4 = A fork has to be stopped one move before it is made. O has the two lit marks in the second row, with room on both sides.
    .task = Stop the fork.
    .right = With your mark in that row, O can make only one threat there.
    .wrong = O would make three in the second row, with both ends empty. Put a mark in that row.

lesson-threats = A run of threats
    .detail = Each threat forces a reply, and can gain the mark that a fork needs.
lesson-threats-1 = You are O, and have no fork yet. But X must answer a threat, so making one is like having two turns. Choose a threat whose mark also helps another line.
    .task = Make a threat that prepares a fork in the fourth row.
    .right = X had to block the diagonal. Now you have the two lit marks in the fourth row.
    .wrong = Two of your lit marks lie on the diagonal from the top right. Add a third, where it crosses the fourth row.
lesson-threats-2 = X has had no time to defend the fourth row, where you hold the two lit squares.
    .task = Make the fork.
    .right = You threatened both lit ends of the row.
    .wrong = Fill the gap between your two marks.
lesson-threats-3 = X has blocked one end of your lit three. It never had a choice.
    .task = Win the game.
    .right = Before you make a threat, see where the block will go. It may give your opponent a threat of its own.
    .wrong = Complete the fourth row at its right end.
