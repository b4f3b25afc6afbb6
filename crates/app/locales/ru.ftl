### Russian. This translation of en.ftl is model-made. The comments for translators are there.
### The reader is "вы". Board, square, mark, move, free move, draw and fork are:
### поле, клетка, знак, ход, свободный ход, ничья, вилка.

language-name = Русский
language = Язык
language-automatic = Как на устройстве: { $language }
model-made = Переводы с английского сделаны моделью ИИ, поэтому в них возможны ошибки.
language-missing = Не удалось загрузить язык: { $language }. Выберите его снова, когда появится сеть.

ninefold = Ninefold
motto = Крестики-нолики, в которых есть о чём подумать.
percent = { $number }%
decimal = { $whole },{ $fraction }
key-control = Ctrl
key-escape = Esc
list = { $list }, { $next }
cancel = Отмена
close = Закрыть
continue = Дальше

game = Игра
game-ultimate = Ультимативные крестики-нолики
    .detail = Девять полей. Ваша клетка задаёт поле для хода соперника.
game-five = Четыре в ряд
    .detail = Четыре в ряд на поле 5×5, где несколько знаков расставлены случайно.
    .full = Четыре в ряд на поле 5×5

rules = Правила
rules-original = Исходные
    .detail = На выигранном поле всё равно нужно ходить. X может выиграть форсированно.
    .name = Исходные правила
    .full = Ультимативные крестики-нолики, исходные правила
rules-standard = Стандартные
    .detail = Вместо выигранного поля можно ходить на любом открытом. Равная игра.
    .name = Стандартные правила
    .full = Ультимативные крестики-нолики, стандартные правила
rules-codingame = CodinGame
    .detail = Как стандартные, но без линии полей побеждает тот, у кого их больше.
    .name = Правила CodinGame
    .full = Ультимативные крестики-нолики, правила CodinGame

role-human = Человек
    .seat = Человек
    .player = Человек
role-beginner = Новичок
    .seat = Компьютер, новичок
    .player = Бот-новичок
role-easy = Лёгкий
    .seat = Компьютер, лёгкий уровень
    .player = Лёгкий бот
role-casual = Любитель
    .seat = Компьютер, любитель
    .player = Бот-любитель
role-medium = Средний
    .seat = Компьютер, средний уровень
    .player = Средний бот
role-hard = Сильный
    .seat = Компьютер, сильный уровень
    .player = Сильный бот
role-max = Максимум
    .seat = Компьютер, максимум
    .player = Бот-максимум
role-program = Программа
    .seat = Программа
    .player = Программа

score-win = { $exact ->
    [true] победа за { $plies }
   *[false] победа максимум за { $plies }
}
score-loss = { $exact ->
    [true] проигрыш за { $plies }
   *[false] проигрыш максимум за { $plies }
}
score-draw = ничья
score-chance = шанс на победу { $chance }
score-expected = ожидаемый результат { $chance }
score-meaning = Проценты — ожидаемый результат: ничья считается за половину.
score-win-stacked = +
    .detail = { $exact ->
        [true] за { $plies }
       *[false] ≤{ $plies }
    }
score-loss-stacked = –
    .detail = { $exact ->
        [true] за { $plies }
       *[false] ≤{ $plies }
    }

scores-switch = Оценки на доске
scores-awaited = Идёт расчёт…
nothing-to-score = Ходов для оценки не осталось.
scores-exact = Для { $side }: { $score } · точно
scores-at-depth = { $done ->
    [true] Для { $side }: { $score } · глубина { $depth }
   *[false] Для { $side }: { $score } · глубина { $depth }…
}
chances = Победа X { $x }, ничья { $draw }, победа O { $o }
chances-draw = ничья { $draw }

board = Доска
panel = Управление
moves = Ходы
no-moves = Ходов пока нет
hold-a-square = Удерживайте клетку, чтобы увидеть, куда она ведёт.
first-move = Начало
previous-move = Назад
next-move = Вперёд
last-move = Конец
move = { $side } { $square }
move-numbered = Ход { $ply }: { $side } { $square }
with-variation = с вариантом
with-comment = с комментарием
at-the-start = Начало
    .detail = Начинает { $name }.
at-move = Ход { $ply } из { $count }
    .detail = { $name } ходит в клетку { $square }.
square = Клетка { $square }: { $facts }
square-empty = пустая
square-playable = можно ходить
square-dealt = из расстановки
square-last = последний ход
square-suggested = рекомендуется
square-highlighted = выделена
square-in-line = ход { $number } варианта
square-arrow = стрелка к клетке { $square }
square-arrow-to-board = стрелка к полю { $board }
square-on-won-board = поле выиграл { $side }
square-on-tied-board = на поле ничья
square-score = оценка: { $score }
off-the-board = Это за пределами доски.
no-such-square = Клетки с таким номером нет.
earlier-position = Это более ранняя позиция.

to-move = Ходит { $name }
make-four = Соберите четыре в ряд: по горизонтали, вертикали или диагонали.
play-on-board = Ходите на поле { $board }.
must-play-on-board = { $side } должен ходить на поле { $board }.
play-on-won-board = Поле { $board } уже выиграно, но на нём есть место: по правилам нужно ходить там.
free-move-full = Свободный ход: поле { $board } заполнено.
free-move-won = Свободный ход: поле { $board } уже выиграно.
free-move-first = Свободный ход: начать можно с любой клетки.
free-move-given = Свободный ход: в этой позиции поле не задано.
square-sends = Клетка { $square } отправляет { $side } на поле { $board }.
square-frees = Клетка { $square } даёт { $side } свободный ход.
forced-win-ahead = По этим правилам уровень «Максимум» за X не остановить.
hint-awaited = Поиск хорошего хода…
hint-drawn = Попробуйте зелёную клетку ({ $square }): { $score }.
hint-sends = Попробуйте зелёную клетку ({ $square }): { $score }. Стрелка ведёт { $side } на поле { $board }.
hint-keeps = Попробуйте зелёную клетку ({ $square }): { $score }. { $side } останется на этом поле.
hint-frees = Попробуйте зелёную клетку ({ $square }): { $score }. { $side } получит свободный ход.
hint-why = Почему этот ход
hint-threat-of-boards = { $side } грозит выиграть красной линией полей ({ $place }).
hint-threat-of-four = { $side } грозит собрать четыре в ряд на красных клетках.
hint-win = { $side } выигрывает форсированно: числа показывают возможное продолжение.
hint-given = Совет: клетка { $square }, { $score }.

game-won = Побеждает { $name }
game-drawn = Ничья
ending-resigned = { $name } сдаётся.
ending-forfeited = { $name } получает техническое поражение.
ending-out-of-time = { $name } проигрывает по времени.
ending-four = Четыре в ряд.
ending-three-boards = Три поля в линию.
ending-more-boards = Линии полей нет, но полей больше.
ending-board-full = Доска заполнена, линии нет.
ending-boards-decided = Все поля разыграны, линии нет.
ending-dead-draw = Выиграть уже никто не мог.
ending-agreed = Игроки согласились на ничью.

tab-title = { $title } · { ninefold }
menu = Меню
lessons = Уроки
puzzles = Задачи
your-games = Ваши партии
back = Назад
new-game = Новая партия
share = Поделиться ссылкой
analysis-board = Доска анализа
open = Открыть партию
save = Сохранить партию
copy-position = Скопировать позицию
paste = Вставить позицию или партию
help = Правила и клавиши
sound = Звук
animations = Анимация
theme = Тема
theme-system = Авто
theme-light = Светлая
theme-dark = Тёмная

play-the-computer = Играть с компьютером
    .detail = { $level } · { $title }
friend-here = По очереди на этом устройстве.
friend-online = По ссылке или на этом устройстве.
play-here = Играть на этом устройстве
newcomer = Научиться играть
    .detail = Правила — за две минуты.
back-to-game = Вернуться к партии
    .detail = { $players } · { $progress }
use-standard-rules = Играть по самым известным правилам
    .detail = В них с выигранного поля можно уйти на любое. По исходным правилам ходить нужно на нём.
game-options = Настройки: уровень, четыре в ряд, имена, часы

guide = Клетка задаёт поле
    .detail = Каждая клетка отправляет соперника на поле, стоящее на том же месте. Выиграйте три поля в линию.
guide-first-move = Займите любую клетку. Её место задаёт поле для соперника.
guide-sent = { $board ->
    [0] Левая верхняя клетка отправляет { $side } на левое верхнее поле.
    [1] Средняя верхняя клетка отправляет { $side } на среднее верхнее поле.
    [2] Правая верхняя клетка отправляет { $side } на правое верхнее поле.
    [3] Левая средняя клетка отправляет { $side } на левое среднее поле.
   *[4] Центральная клетка отправляет { $side } на центральное поле.
    [5] Правая средняя клетка отправляет { $side } на правое среднее поле.
    [6] Левая нижняя клетка отправляет { $side } на левое нижнее поле.
    [7] Средняя нижняя клетка отправляет { $side } на среднее нижнее поле.
    [8] Правая нижняя клетка отправляет { $side } на правое нижнее поле.
}

options = Настройки
start-game = Играть
marks = Знаков в расстановке
    .detail = Они стоят на доске до первого хода: поровну X и O.
marks-random = Случайно
deal = Расстановка
deal-fair = Честная
    .detail = При идеальной игре будет ничья, так что побеждает сильнейший.
deal-any = Любая
    .detail = Знаки ложатся как угодно, и обычно у одной стороны перевес.
players = Игроки
x-name = Имя игрока X
o-name = Имя игрока O
x-player = За X играет
o-player = За O играет
clock = Часы
    .detail = Минуты на партию и добавка в секундах после каждого хода.
clock-none = Нет

status-dealing = Расстановка
status-thinking = { $name } думает
status-paused = Пауза: ходит { $name }
dead-draw = Выиграть уже не может никто.
refusal-dealing = Идёт расстановка знаков.
refusal-over = Партия окончена.
refusal-turn = Сейчас ходит { $name }.
seat = { $name } играет за { $side }. { $role }. Побед: { $wins }
seat-with-clock = { $label }. На часах: { $clock }
games-drawn = { $count ->
    [one] { $count } ничья
    [few] { $count } ничьи
   *[many] { $count } ничьих
}
comment = Комментарий
undo = Отменить
redo = Вернуть
ask-hint = Совет
resign = Сдаться
pause = Пауза
go-on = Дальше
step = Шаг
speed = Скорость
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро
draw-offer = Ничья
draw-offered = { $name } предлагает ничью
draw-accept = Принять
draw-decline = Отклонить
end-as-draw = Закончить вничью
rematch = Реванш
trial = Проба, которая не засчитывается
trial-end = Закончить пробу

play-a-friend = Играть с другом
your-live-game = { $title }
    .detail = Ваша партия по сети
your-name = Ваше имя
name-missing = Сначала введите имя.
your-side = Вы играете за
side-by-lot = Случайно
invite = Создать ссылку
setup-with-clock = { $game } · { $clock }
setup-without-clock = { $game } · без часов
friend-awaited = Отправьте эту ссылку другу
    .detail = Партия начнётся, когда он войдёт. Вы играете за { $side }. { $setup }
cancel-invitation = Отменить
qr-code = Ссылка в виде QR-кода
link-is-local = Ссылка откроется только на этом компьютере. Запустите сервер с --lan, чтобы пустить другие устройства.
link-needs-server = Ссылка ведёт к сетевой партии или комнате. Откройте её в браузере по адресу её сервера.
share-live = Поделиться ссылкой
    .detail = По этой ссылке любой может смотреть партию, но не ходить.
you-are-invited = { $name } приглашает вас сыграть
    .detail = Вы играете за { $side }. { $setup }
join = Войти
connecting = Подключение…
offline = Нет связи. Идёт повторное подключение…
offline-move = Нет связи. Ваш ход будет отправлен, когда она появится.
server-unreachable = Сервер недоступен. Попробуйте чуть позже.
server-unreadable = Не удаётся прочитать ответ сервера. { $cause }
your-move = Ваш ход
refusal-watching = Вы только смотрите.
you-watch = Вы смотрите партию.
watchers = { $count ->
    [one] { $count } зритель
    [few] { $count } зрителя
   *[many] { $count } зрителей
}
seat-free = ?
seat-yours = Вы
seat-online = В сети
seat-offline = Не в сети
other-offline = { $name } не в сети.
claim-in = { $name } не в сети. Победу можно будет забрать через { $seconds } с.
claim = Забрать победу
takeback = Ход назад
abort = Отменить
ask-resign = Сдаться?
    .detail = Это засчитывается как поражение, и отменить это нельзя.
offer-sent = { $name } ещё не отвечает.
takeback-asked = { $name } просит вернуть ход.
rematch-offered = { $name } предлагает реванш.
offer-accept = { draw-accept }
offer-decline = { draw-decline }
to-rematch = К реваншу
ending-gone = { $name } покидает партию.
ending-settled = Результат назначил организатор.
game-aborted = Отменена
    .detail = У партии нет результата.
move-seat = Сменить устройство
seat-code = Код { $code }
    .detail = На другом устройстве откройте эту ссылку или введите код в разделе «{ rooms }». Он действует один раз в течение пяти минут, и место получит тот, кто его введёт.
seat-offered = Место с другого устройства
    .detail = Если занять его здесь, на другом устройстве можно будет только смотреть.
take-seat = Занять место
seat-has-moved = У этого устройства больше нет места в партии.

rooms = Комнаты
your-room = { $title }
    .detail = Ваша комната
room-code = Есть код?
code-missing = Сначала введите код.
enter-room = Войти
about-rooms = Или создайте комнату
    .detail = Турнир для класса или клуба, до 60 человек. Комната и её рейтинги сохраняются.
room-name = Название комнаты
room-name-missing = Сначала назовите комнату.
system = Система
system-swiss = Швейцарская
    .detail = Встречаются игроки с близкими очками. Туров столько, сколько вы начнёте.
system-round-robin = Круговая
    .detail = Каждый играет с каждым один раз.
open-room = Создать комнату
room-setup = { $setup } · { $system }
room-invitation = Код { $code }
    .detail = Чтобы войти, откройте { $base } и введите его в разделе «{ rooms }» или отсканируйте картинку.
room-locked = Комната закрыта для новых участников.
round-awaited = До первого тура
round-progress = { $count ->
    [0] Тур { $round } окончен
    [one] Тур { $round }: идёт { $count } партия
    [few] Тур { $round }: идут { $count } партии
   *[many] Тур { $round }: идут { $count } партий
}
round-needs-two = Для тура нужны два игрока.
rounds-are-over = Туров больше нет. Ниже можно начать новый турнир.
start-round = Начать тур { $round }
add-level = Добавить бота
    .detail = Компьютер войдёт как игрок: так число участников можно сделать чётным.
join-as-host = Тоже играть
you-are-in = Вы участвуете как { $name }. Партия откроется сама, когда начнётся тур.
you-are-away = Вы участвуете как { $name } и пропускаете ближайшие туры.
to-your-game = К вашей партии
back-to-room = Назад в комнату
sit-out = Пропускать
come-back = Снова играть
room-game = { $x } – { $o }
    .detail = { $progress }
game-going-on = Идёт
no-result = Без результата
byes = Без соперника в этом туре: { $names }
standings = Таблица
no-members = Пока никто не вошёл.
column-rank = №
column-name = Имя
column-points = Очки
column-tie-break = Коэф.
column-rating = Рейтинг
member-away = { $name } (пропускает)
member-offline = { $name } (не в сети)
member-removed = (не в комнате)
member-record = Побед: { $won }, ничьих: { $drawn }, поражений: { $lost }
manage = Подробнее: { $name }
remove-member = Удалить
ask-remove = Удалить участника { $name }?
    .detail = Очки, рейтинг и идущая партия участника будут потеряны.
settle = Результат
ask-settle = Назначить результат
    .detail = Партия сразу закончится с результатом, который вы выберете.
settle-x = Побеждает { $name } (X)
settle-o = Побеждает { $name } (O)
room-more = Ещё
projector = Проектор
export-standings = Таблица в CSV
export-room-games = Все партии
lock-room = Не принимать новых
move-host = Вести с другого устройства
new-tournament = Новый турнир
about-tournament = { new-tournament }
    .detail = Все начинают с нуля очков. Участники и рейтинги остаются.
begin-tournament = Начать

pairing = { $x } – { $o }
progress-going = { $count ->
    [0] Позиция, ходит { $side }
    [one] { $count } ход, ходит { $side }
    [few] { $count } хода, ходит { $side }
   *[many] { $count } ходов, ходит { $side }
}
progress-won = { $count ->
    [0] Позиция, победитель — { $name }
    [one] { $count } ход, победитель — { $name }
    [few] { $count } хода, победитель — { $name }
   *[many] { $count } ходов, победитель — { $name }
}
progress-drawn = { $count ->
    [0] Позиция, ничья
    [one] { $count } ход, ничья
    [few] { $count } хода, ничья
   *[many] { $count } ходов, ничья
}
page-range = { $first }–{ $last } из { $count }
previous-page = Назад
next-page = Вперёд
far-back = Далеко назад
far-on = Далеко вперёд
no-games = Здесь хранится каждая сыгранная или открытая партия, даже неоконченная.
standing = Против уровня «{ $level }»
    .detail = Побед: { $won }, ничьих: { $drawn }, поражений: { $lost }
games-caption = Партии
game-row = { $players }
    .detail = { $progress } · { $title }
owner-friend = с другом
owner-opened = из файла
owner-practice = тренировка
owner-analysis = анализ
minutes-ago = { $count ->
    [0] только что
    [one] { $count } минуту назад
    [few] { $count } минуты назад
   *[many] { $count } минут назад
}
hours-ago = { $count ->
    [one] { $count } час назад
    [few] { $count } часа назад
   *[many] { $count } часов назад
}
days-ago = { $count ->
    [one] { $count } день назад
    [few] { $count } дня назад
   *[many] { $count } дней назад
}
export-game = Экспорт
export-all = Экспорт всех
delete-game = Удалить
ask-delete = Удалить эту партию?
    .detail = Партия { $players } исчезнет навсегда, в том числе из статистики, рейтинга и тренировки.
confirm-delete = Удалить
leave-game = Оставить эту партию?
    .detail = Партия не окончена. Вместе со счётом она будет ждать в разделе «{ your-games }».
start-anyway = Всё равно начать
game-is-kept = Прежняя партия сохранена в разделе «{ your-games }».
game-is-copied = Это новая партия. Оконченная остаётся в разделе «{ your-games }».
game-has-gone-on = С тех пор партия изменилась. Вот как она выглядит сейчас.
game-was-deleted = Эта партия удалена.
pick-game = Выберите партию
    .detail = А если их играли вы, добавьте их все в свои партии и в статистику.
add-all = Добавить как мои
too-many-games = Партий в файле: { $count }, а за раз можно добавить не больше { $limit }.

backup-caption = Резервная копия
    .detail = В одном файле — ваши партии с рейтингами и ошибками для тренировки, уроки, рейтинги в задачах и настройки, для этого или другого устройства.
back-up = Создать копию
storage-at-risk = Этот браузер может удалить ваши партии, если ему не хватит места или вы не зайдёте неделю.
back-up-now = Скачать копию
restore = Восстановить
ask-restore = Восстановить из этой копии?
    .detail = В ней { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    } и { $lessons ->
        [one] { $lessons } пройденный урок
        [few] { $lessons } пройденных урока
       *[many] { $lessons } пройденных уроков
    }. Они и рейтинги в задачах добавятся к вашим, а её настройки заменят ваши.
confirm-restore = Восстановить
games-restored = Восстановлено партий: { $count }, из них новых: { $new }.
backup-damaged = Копия повреждена или обрезана, поэтому ничего не восстановлено. { $cause }
backup-version = У копии версия { $version }, а этот Ninefold читает версию { $known }. Обновите Ninefold, чтобы её восстановить.

share-game = В ссылке — вся партия. Чтобы сыграть с другом, выберите «{ role-human }» для обеих сторон, сделайте ход и отправьте ссылку. Друг ответит своей.
share-board = Ссылка покажет любому то, что сейчас у вас на доске.
link = Ссылка
link-base = Адрес страницы
copy-link = Скопировать ссылку
link-copied = Ссылка в буфере обмена.
position-copied = Позиция в буфере обмена.
not-copied = Браузер не дал странице скопировать текст.
link-unreadable = Не удаётся прочитать ссылку. { $cause }
link-leads-nowhere = Ссылка не ведёт ни к партии, ни к уроку, ни к задаче.
no-such-lesson = Ссылка ведёт к уроку, которого нет.
no-such-puzzle = Ссылка ведёт к задаче, которой нет.
drop-a-file = Перетащите партию, чтобы открыть её
file-path = Путь к файлу
file-open = Открыть
file-save = Сохранить
replace-title = Заменить файл?
replace-warning = Файл { $file } уже существует, и всё его содержимое будет заменено.
replace = Заменить
cannot-open = Не удаётся открыть { $file }. { $cause }
file-empty = Не удаётся открыть { $file }: файл пуст.
saved-as = Сохранено как { $file }.
game-note = Примечание: { $note }
another-game = В файле не та партия, что указана в его имени.
in-the-way = Сохранённый файл { $file } нельзя ни прочитать, ни переместить, и он оставлен как есть. { $cause }
still-in-the-way = Мешает повреждённый файл { $file }.
storage-blocked = Браузер блокирует хранилище этой страницы.
storage-incomplete = Сейчас браузер не даёт странице прочитать ваши старые партии. Попытки продолжаются.
storage-full = Хранилище браузера заполнено.
set-aside = Автосохранение не удалось прочитать, и оно отложено как { $file }. { $cause }
not-stored = Автосохранение не работает. { $cause } Ninefold продолжает попытки. Можно играть дальше и сохранить партию в файл или в ссылку.

close-notice = Закрыть сообщение
text-too-long = Текст слишком длинный: предел — { $limit } КиБ.
engine-refused = Движок остановился: нет ходов для поиска.
engine-restarted = Сбой движка: { $detail }. Он запущен заново.
engine-paused = Сбой движка: { $detail }. Партия приостановлена.
engine-failed = Сбой движка: { $detail }. Новой попытки не будет, пока не сменится позиция или экран.
worker-not-started = его процесс не запустился
engine-not-downloaded = его не удалось загрузить, проверьте связь и обновите страницу
no-display = Нет экрана, чтобы открыть окно, но в обе игры можно играть в терминале командой `ninefold`.
no-window = Не удалось открыть окно ({ $detail }), но в обе игры можно играть в терминале командой `ninefold`.
json-cut-short = Текст обрывается слишком рано.
json-damaged = Текст повреждён в строке { $line }, столбце { $column }.
json-unknown = В строке { $line }, столбце { $column } есть то, чего эта версия Ninefold не может прочитать.

problem-game-over = Партия окончена.
problem-out-of-turn = Сейчас ходит { $side }.
problem-square-taken = Клетка { $square } занята.
problem-square-of-board-taken = Клетка { $square } поля { $board } занята.
problem-wrong-board = На поле { $board } ходить нельзя: можно только на поле { $target }.
problem-board-full = Поле { $board } заполнено.
problem-board-won = Поле { $board } уже выиграно.
problem-name-empty = Имя не может быть пустым.
problem-name-too-long = Символов в имени может быть не больше { $limit }, а здесь их { $count }.
problem-name-control = В имени не может быть управляющего символа { $text }.
problem-other = Система сообщает: { $detail }.

problem-at-line = Строка { $line }: { $cause }
problem-at-ply = Ход { $ply }: { $cause }
problem-at-line-and-ply = Строка { $line }, ход { $ply }: { $cause }
problem-illegal-move = Ход { $text } невозможен. { $cause }
problem-in-game = Партия { $number }: { $cause }
problem-damaged-game = Не удаётся прочитать партию { $number }. { $cause }
problem-other-moves = { $cause } В списке могут быть и ходы вида C/NW, 5-1, d6, ea или x36.
problem-other-positions = { $cause } Позиция может быть записью Ninefold, сеткой из девяти рядов с полем для хода, доской из терминала или записью uttt.ai, uttt.org либо ultimattt.
problem-read-as-codingame = { $cause } Текст прочитан как ряды и столбцы CodinGame.

problem-empty = Текст пуст.
problem-no-moves = Ходов нет.
problem-no-square = { $text } — не клетка: нужно число от 1 до 25.
problem-no-move = { $notation ->
    [ninefold] { $text } — не ход: нужны две цифры, поле и клетка, от 0 до 8.
    [codingame] { $text } — не ход: нужны две цифры, ряд и столбец, от 0 до 8.
    [one-based] { $text } — не ход: нужны две цифры, поле и клетка, от 1 до 9.
    [index] { $text } — не ход: нужно 9 × поле + клетка, от 0 до 80.
   *[other] { $text } — не ход в нотации «{ $notation }».
}
problem-off-the-board = { $axis ->
    [board] Ход { $text } за пределами доски: нет поля { $digit }, есть только от { $first } до { $last }.
    [square] Ход { $text } за пределами доски: нет клетки { $digit }, есть только от { $first } до { $last }.
    [row] Ход { $text } за пределами доски: нет ряда { $digit }, есть только от { $first } до { $last }.
   *[column] Ход { $text } за пределами доски: нет столбца { $digit }, есть только от { $first } до { $last }.
}
problem-title-or-moves = Строка { $text } может быть заголовком или содержать ходы: начните заголовок с # или оставьте только ходы.
problem-move-or-number = { $text } может быть ходом или номером хода без точки: пронумеруйте этот ход.
problem-after-semicolon = Текст { $text } после точки с запятой может быть примечанием или ходами: возьмите его в фигурные скобки или удалите точку с запятой.
problem-open-pairs = Пары могут означать поля и клетки или ряды и столбцы: выберите нотацию.
problem-no-pairs = Пары могут означать только поля и клетки или ряды и столбцы.
problem-numbered-lines = Строки начинаются с 1, 2 и так далее, а это могут быть номера или ходы: удалите номера или поставьте после них точки.
problem-empty-cell = Пустая ячейка может быть пропущенным ходом или ничего не значить: заполните или удалите её.
problem-unnumbered = У хода { $text } нет номера, хотя у всех предыдущих есть: пропущен либо ответный ход, либо номер.
problem-out-of-step = Номер хода { $text } не по порядку: следующим идёт ход { $due } за { $side }. Ход пропущен или повторён, либо номер неверен.
problem-unclosed = У { $text } нет закрывающей скобки { $bracket }.
problem-closes-nothing = Скобка { $text } ничего не закрывает.
problem-open-variation = У варианта нет закрывающей скобки.
problem-partly-in-brackets = В квадратных скобках только часть ходов: примечания пишутся в фигурных.
problem-neither-tag-nor-moves = { $text } — не тег и не список ходов.
problem-unknown-sign = Знак { $text } неизвестен.
problem-sign-without-move = Перед знаком оценки нет хода.
problem-after-result = { $text } стоит после результата.
problem-result-in-variation = Результат не может стоять в варианте.
problem-second-result = У партии указан второй результат.
problem-wrong-result = Результат «{ $text }» не подходит к партии. Если ходы верны, замените его на «{ $expected }».
problem-missing-tag = В сохранённой партии нет тега { $tag }.
problem-second-tag = Тег { $tag } указан дважды: каждый тег бывает в партии один раз.
problem-unquoted-tag = Значение тега { $tag } должно быть в кавычках.
problem-unknown-word = Значение { $text } здесь неизвестно. Возможны: { $expected }.
problem-no-count = { $text } — не число партий.
problem-other-start = У этих ходов своя начальная позиция, не совпадающая с заданной.
problem-wrong-game = Это другая игра: { $game }.
problem-notation-of-ultimate = Эта нотация только для ультимативных крестиков-ноликов.
problem-json-object = Объект JSON не читается: укажите только ходы, позицию или ссылку из него.
problem-several-games = Нужна одна партия, а в тексте их больше: { $count }.
problem-too-many-games = Партий слишком много: предел — { $limit }.
problem-too-deep = Варианты вложены слишком глубоко: предел — { $limit }.
problem-newer-version = Это создано более новым Ninefold, в версии формата { $text }, а этот читает версии до { $newest }. Обновите Ninefold, чтобы открыть.
problem-no-version = { $text } — не версия формата: нужно число от 1 до { $newest }.
problem-link-cut-short = Ссылка обрезана: целая заканчивается на &v=1 или &v=2.
problem-link-damaged = Ссылка повреждена в месте { $text }.
problem-link-too-long = Ссылка слишком длинная: предел — { $limit } КиБ.
problem-link-without-start = В ссылке есть поле для хода, но нет начальной позиции.
problem-link-without-game = В ссылке нет партии: скопируйте ходы с её страницы.
problem-link-to-learning = Ссылка ведёт к уроку или задаче { $text }, а не к партии: откройте её в браузере.

problem-mark-count = Неверное число знаков: у X их { $x }, у O — { $o }, а у X должно быть столько же или на один больше.
problem-wrong-mover = В тексте ходит { $other }, но по числу знаков очередь { $side }.
problem-both-win = Выигрышная линия есть у обеих сторон.
problem-moved-after-win = { $side } выиграл, но по числу знаков { $other } ходил и после этого.
problem-two-lines = У { $side } две выигрышные линии, которые нельзя завершить одним ходом.
problem-both-have-lines = На поле { $board } линия есть у обеих сторон.
problem-unknown-owner = На поле { $board } линия есть у обеих сторон, и в тексте не сказано, чьё оно.
problem-line-without-owner = У { $side } есть линия на поле { $board }, но у поля нет владельца.
problem-owner-without-line = Полем { $board } владеет { $side }, но линии у него там нет.
problem-played-after-winning = { $side } ходил на поле { $board } после того, как выиграл его.
problem-not-tied = Поле { $board } отмечено как ничейное, но его ещё можно выиграть.
problem-target-at-start = Поле { $board } не может быть полем для хода: первый ход свободный.
problem-target-closed = { $state ->
    [full] На заданном поле { $board } ходить нельзя: оно заполнено.
   *[won] На заданном поле { $board } ходить нельзя: оно выиграно.
}
problem-no-target = Поле для хода — это число от { $first } до { $last } или - для свободного хода, а не { $text }.
problem-two-targets = На большой доске больше одного поля для хода.
problem-unknown-mark = { $text } — не знак: нужен x, o или точка.
problem-part-length = Неверное число символов в { $text }: нужно { $expected }, а не { $count }.
problem-row-count = Неверное число рядов: нужно { $expected }, а не { $count }.
problem-board-count = Неверное число полей: нужно 9, через /, а не { $count }.
problem-field-count = Неверное число частей ({ $count }): нужны поля, владельцы, поле для хода и, возможно, правила.
problem-no-row = { $text } — не ряд сетки: нужно 9 клеток.
problem-boards-or-rows = Девять строк по девять знаков могут быть полями или рядами сетки. Если это ряды, поставьте разделитель между полями, а в конце — поле для хода: от 0 до 8 или - для свободного хода.
problem-drawing-incomplete = На рисунке должно быть 9 целых полей, каждое по одному разу.
problem-ultimattt-fields = В позиции ultimattt три части: сторона;большая доска;поля.
problem-state-length = Неверное число цифр в состоянии uttt.ai: нужно { $expected }, а не { $count }.
problem-state-digit = Клетка { $square } в состоянии uttt.ai должна быть 0, 1 или 2, а не { $digit }.
problem-state-disagrees = В состоянии uttt.ai для результата или очереди хода указано { $given }, но по клеткам выходит { $expected }.

problem-skipped-title = Заголовок «{ $text }» пропущен.
problem-only-the-link = Прочитана только ссылка, без текста вокруг неё.
problem-kept-as-remark = Строка { $line }: { $text } сохранено как примечание, а не прочитано как ходы.
problem-last-is-number = Последнее слово, { $text }, прочитано как номер хода.
problem-numbers-played = Ходы похожи на пронумерованные, но 1, 2 и так далее сыграны как ходы: после номера хода ставится точка.
problem-maybe-one-based = Ходы прочитаны со счётом от 0, но нуля нет ни в одном. Если центр — это 55, выберите нотацию «{ notation-one-based }».
problem-maybe-standard = По исходным правилам партия не окончена, но по стандартным последний ход её завершает.
problem-other-rules = В тексте указаны правила «{ $named }», но он прочитан по правилам «{ $rules }».
problem-carried-rules = Правила не указаны, поэтому взяты из другой партии: { $rules }.
problem-legal-in-both = Ходы возможны в обеих играх и прочитаны как игра «{ $game }».
problem-read-as-resigned = Ходы кончаются раньше партии, поэтому { $text } прочитано как сдача { $side }.
problem-more-notes = Пропущено других примечаний: { $count }.

problem-cannot-read = Не удаётся прочитать { $file }. { $cause }
problem-cannot-save = Не удаётся сохранить { $file }. { $cause }
problem-no-file = Такого файла нет.
problem-no-folder = Его папки не существует.
problem-folder = Это папка, а не файл.
problem-not-a-file = Путь ведёт не к обычному файлу.
problem-read-only = Файл доступен только для чтения.
problem-no-permission = Система этого не разрешает.
problem-disk-full = Диск заполнен.
problem-locked = Другая программа уже минуту блокирует его папку.
problem-too-large = Файл слишком большой: предел — { $limit } МиБ.
problem-not-text = Это не текст или текст в другой кодировке: сохраните его в UTF-8.
problem-not-readable-again = Его партии не удалось бы прочитать снова.
problem-bare-lists = В файле простые списки ходов, правила и нотацию которых пришлось бы угадывать. Сначала преобразуйте их или выберите другой файл.

server-refused = Сервер отказал: { $detail }.
refused-invalid = Сервер не понял запрос. Обновите страницу.
refused-bad-name = В имени не может быть символов, которые разрывают строку или меняют её порядок.
refused-forbidden = У этого устройства здесь нет места.
refused-not-host = Это может только организатор комнаты.
refused-unknown-host = Сервер не отвечает по этому адресу. Запустите его с --host и этим именем.
refused-not-found = На сервере такого нет.
refused-no-game = Такой партии нет.
refused-no-room = Такой комнаты нет.
refused-no-member = Такого участника нет.
refused-no-code = Такого кода нет, либо он использован или устарел.
refused-seat-taken = Оба места заняты.
refused-name-taken = В этой комнате такое имя уже занято.
refused-room-full = Комната заполнена.
refused-room-locked = Организатор закрыл эту комнату.
refused-wrong-ply = Партия тем временем ушла вперёд, поэтому ход не сделан.
refused-illegal = Такой ход невозможен.
refused-game-over = Партия окончена.
refused-not-now = Сейчас этого сделать нельзя.
refused-out-of-turn = Сейчас не ваш ход.
refused-no-offer = Нет предложения, на которое можно ответить.
refused-no-move = Нет хода, который можно вернуть.
refused-not-gone = Соперник отсутствует ещё недостаточно долго.
refused-too-late-to-abort = Отменить можно только партию с другом, пока оба не сделали ход.
refused-games-going-on = Некоторые партии ещё не окончены.
refused-no-round = Тур начать нельзя: игроков меньше двух или все туры сыграны.
refused-limit = С этого адреса слишком много запросов. Попробуйте позже.
refused-too-many-games = У этого адреса слишком много открытых партий.
refused-too-many-watchers = Зрителей уже слишком много.
refused-server-full = Сервер переполнен. Попробуйте позже.

page-description = Играйте и учитесь: ультимативные крестики-нолики и четыре в ряд.
page-needs-script = Этой странице нужен JavaScript.
page-new-version = Вышла новая версия Ninefold.
page-reload = Обновить
page-later = Позже
page-stopped = Ninefold остановился. { $cause }
page-not-started = Ninefold не может запуститься: { $cause }.
page-file-missing = файл { $file } отсутствует или повреждён
page-needs-host = Ninefold не может запуститься из файла. Разместите его папку на веб-сервере или запустите ninefold-server.
page-too-new = Ninefold не может запуститься: { $cause }. Нужен браузер с WebAssembly SIMD.

review = Разбор
close-review = Закрыть разбор
review-progress = Идёт разбор ходов: { $share }
review-takes-no-move = Это разбор: чтобы сделать ход, выберите «{ retry }».
summary = Итоги
next-mistake = След. ошибка
try-from-here = Играть отсюда
show-why = В чём ошибка
graph = График ожидаемого результата
graph-point = Ход { $ply }: X { $x }, O { $o }

forced-win-played = X провёл свой форсированный выигрыш
    .detail = По исходным правилам X выигрывает форсированно, так что O ничто не могло спасти. По стандартным шансы равны.
clean-game = Чистая партия
    .detail = Ошибок у { $side } не найдено.
no-key-mistake = Серьёзных ошибок нет
    .detail = У { $side } были только мелкие промахи.
key-mistakes = { $count ->
        [one] { $count } ключевая ошибка у { $side }
        [few] { $count } ключевые ошибки у { $side }
       *[many] { $count } ключевых ошибок у { $side }
    }
    .detail = Эти ходы значили больше всего.
key-worst = Худший ход
key-other = Ключевая ошибка { $number } из { $count }
key-good = Хороший ход
key-played = Ход { $ply } из { $count }, в отмеченную клетку ({ $square }).
key-moves = Ключевые ходы
key-mistake = Ошибка { $number }
key-good-move = Сильный ход
next-key-move = Дальше
all-moves = Все ходы
review-done = Готово
whose-moves = Чьи ходы показать
tallies = Точность и ошибки
tally = { $name }: { $accuracy }
    .detail = { $faults }
faults = { $inaccuracies ->
    [one] { $inaccuracies } неточность
    [few] { $inaccuracies } неточности
   *[many] { $inaccuracies } неточностей
}, { $mistakes ->
    [one] { $mistakes } ошибка
    [few] { $mistakes } ошибки
   *[many] { $mistakes } ошибок
}, { $blunders ->
    [one] { $blunders } зевок
    [few] { $blunders } зевка
   *[many] { $blunders } зевков
}
fault-signs = ?! неточность · ? ошибка · ?? зевок

before-first-move = До первого хода
    .detail = Выберите ход или точку на графике.
move-dictated = Этот ход был вынужденным и не оценивается
move-best = Отлично: движок советует тот же ход
move-sound = Этот ход почти ничего не теряет
fault = { $judgement ->
    [inaccuracy] неточность
    [mistake] ошибка
   *[blunder] зевок
}
fault-shown = { $judgement ->
    [inaccuracy] Неточность
    [mistake] Ошибка
   *[blunder] Зевок
}
better-move = Зелёная клетка ({ $square }) была лучше
better-worth = С ней прогноз для { $side } такой: { $score }.
practise-it = Отработать
move-worth = Для { $side }: { $score }.
move-cost = Для { $side }: было — { $best }, стало — { $score }.
line-allowed = Что он допускает
line-better = Лучший вариант

retry = Переиграть
end-retry = Закончить попытку
retry-to-move = Новая попытка: ходит { $side }
retry-played = Новая попытка
    .detail = { $side } сделал ход.
find-better = Найдите ход лучше
    .detail = В партии была выбрана красная клетка ({ $square }).
show-better = Лучший ход
play-better = Вот ход лучше
    .detail = Займите зелёную клетку ({ $square }).
retry-wrong = Не этот
retry-best = Да, это лучший ход
retry-good = Да, это почти не хуже лучшего хода
retry-is-one-move = Попытка — это один ход.
retry-same-move = Это снова ход из партии

progress = Прогресс
game-rated = Партия идёт в рейтинг, если не пользоваться советом, оценками, анализом и отменой хода.
game-unrated = Партия не идёт в рейтинг: вы пользовались помощью.
rating-after-game = Рейтинг { $rating } ({ $change })
    .detail = Посмотрите свой прогресс
no-rating = Рейтинга пока нет
    .detail = Чтобы получить его, доиграйте партию с компьютером.
rating-provisional = Ваш рейтинг: около { $rating }
    .detail = { $count ->
        [one] Он основан всего на { $count } партии и ещё сильно меняется.
        [few] Он основан всего на { $count } партиях и ещё сильно меняется.
       *[many] Он основан всего на { $count } партиях и ещё сильно меняется.
    }
rating-settled = Ваш рейтинг: { $rating }
    .detail = { $count ->
        [one] По { $count } партии с компьютером.
        [few] По { $count } партиям с компьютером.
       *[many] По { $count } партиям с компьютером.
    }
rating-graph = График вашего рейтинга: от { $from } до { $to }
rating-point = { $count ->
    [0] В начале: { $rating }
   *[other] После партии { $count }: { $rating }
}
level-rated = { $level } { $rating }
about-rating = У каждой игры и каждых правил свой рейтинг. Он считается по партиям с компьютером, доигранным без советов, оценок, анализа и отмены ходов. Не учитываются позиции из редактора, нечестные расстановки и уровень «{ role-max }» по исходным правилам.
suggested-level = Сыграйте на уровне «{ $level }»
    .detail = Сейчас он вам подходит · { $title }
suggested-lesson = Ваш следующий урок
    .detail = { $title }

your-mistakes = Ваши ошибки
about-practice = Разберите свою партию, и её ключевые ошибки попадут сюда. Каждая возвращается всё реже, пока вы не решите её пять раз подряд.
practice-due = Работа над ошибками
    .detail = { $count ->
        [one] Пора повторить { $count } позицию из ваших партий.
        [few] Пора повторить { $count } позиции из ваших партий.
       *[many] Пора повторить { $count } позиций из ваших партий.
    }
nothing-due = Повторять пока нечего
    .detail = { $days ->
        [1] Следующая ошибка вернётся в течение дня.
        [one] Следующая ошибка вернётся через { $days } день.
        [few] Следующая ошибка вернётся через { $days } дня.
       *[many] Следующая ошибка вернётся через { $days } дней.
    }
practice-tally = Осталось освоить: { $open }. Освоено: { $mastered }.
recurring-mistakes = Частые ошибки
recurring-mistake = { $kind }: { $count } из { $total }
practice-title = { $left ->
    [0] Тренировка: последняя
   *[other] Тренировка: ещё { $left }
}
end-practice = Закончить тренировку
practice-posed = Здесь вы однажды ошиблись
    .detail = На этот раз найдите хороший ход.
mistake-comes-back = { $days ->
    [1] Эта позиция вернётся для тренировки завтра.
    [one] Эта позиция вернётся для тренировки через { $days } день.
    [few] Эта позиция вернётся для тренировки через { $days } дня.
   *[many] Эта позиция вернётся для тренировки через { $days } дней.
}
mistake-mastered = Вы освоили эту позицию.

reason-sentences = { $text } { $next }
place-of-board = { $board ->
    [0] слева вверху
    [1] вверху посередине
    [2] справа вверху
    [3] слева посередине
    [4] в центре
    [5] справа посередине
    [6] слева внизу
    [7] внизу посередине
   *[8] справа внизу
}
place-of-line = { $line ->
    [top] верхний ряд
    [across] средний ряд
    [bottom] нижний ряд
    [left] левый столбец
    [down] средний столбец
    [right] правый столбец
    [falling] диагональ из левого верхнего угла
   *[rising] диагональ из правого верхнего угла
}
place-of-square = ряд { $row }, столбец { $column }

reason-sent = Этот ход отправляет { $side } на выделенное поле ({ $place }), и { $side } выигрывает его.
reason-free-move = Эта клетка ведёт на закрытое поле, поэтому { $side } может ходить где угодно.
reason-line = Числа показывают лучшую игру с этого места.
reason-replies = Числа показывают ходы, которых ожидает движок.
reason-missed = Был ход лучше.
reason-missed-line = Ход на зелёную клетку был лучше: числа показывают, что за ним следует.
reason-win = { $moves ->
    [1] Тогда { $side } выигрывает следующим ходом.
    [one] Тогда { $side } форсированно выигрывает максимум за { $moves } ход.
    [few] Тогда { $side } форсированно выигрывает максимум за { $moves } хода.
   *[many] Тогда { $side } форсированно выигрывает максимум за { $moves } ходов.
}
reason-win-line = { $moves ->
    [1] Тогда { $side } выигрывает выделенной линией полей ({ $place }).
    [one] Тогда { $side } форсированно выигрывает максимум за { $moves } ход, играя на выделенную линию полей ({ $place }).
    [few] Тогда { $side } форсированно выигрывает максимум за { $moves } хода, играя на выделенную линию полей ({ $place }).
   *[many] Тогда { $side } форсированно выигрывает максимум за { $moves } ходов, играя на выделенную линию полей ({ $place }).
}
reason-win-count = { $moves ->
    [1] Тогда { $side } заканчивает партию и выигрывает по числу полей.
    [one] Тогда { $side } форсированно выигрывает максимум за { $moves } ход по числу полей.
    [few] Тогда { $side } форсированно выигрывает максимум за { $moves } хода по числу полей.
   *[many] Тогда { $side } форсированно выигрывает максимум за { $moves } ходов по числу полей.
}
reason-cornered = У { $other } кончаются безопасные клетки, и в конце любой ход позволяет { $side } завершить эту линию.
reason-win-shown = Числа показывают, как именно.
reason-win-outlined = Числа показывают ключевые ходы.
reason-win-begun = Числа показывают начало.

suggested-board = Ход на зелёную клетку выигрывает выделенное поле ({ $place }).
suggested-denial = После хода на зелёную клетку { $other } уже не выиграет выделенное поле ({ $place }).
suggested-zugzwang = Ход на зелёную клетку отправляет { $other } на выделенное поле ({ $place }), где любая клетка позволяет { $side } выиграть партию.
suggested-squeeze = Ход на зелёную клетку отправляет { $other } на выделенное поле ({ $place }), где любая клетка даёт { $side } поле или свободный ход.
suggested-trap = { $turns ->
    [one] Ход на зелёную клетку запирает { $other } на выделенном поле ({ $place }): { $side } может держать его там { $turns } ход, занимая клетки на других полях.
    [few] Ход на зелёную клетку запирает { $other } на выделенном поле ({ $place }): { $side } может держать его там { $turns } хода, занимая клетки на других полях.
   *[many] Ход на зелёную клетку запирает { $other } на выделенном поле ({ $place }): { $side } может держать его там { $turns } ходов, занимая клетки на других полях.
}
suggested-waste = Ход на зелёную клетку отправляет { $other } на выделенное поле ({ $place }), которое уже выиграно, так что его знак пропадает зря.
suggested-block = Ход на зелёную клетку блокирует два в ряд у { $other } на выделенном поле ({ $place }).
suggested-two = Ход на зелёную клетку ставит два в ряд на выделенном поле ({ $place }).
suggested-four = Ход на зелёную клетку ({ $place }) собирает четыре в ряд.
suggested-block-four = Ход на зелёную клетку занимает клетку, на которой { $other } собрал бы четыре.
suggested-fork = Ход на зелёную клетку ставит вилку.
suggested-run = Ход на зелёную клетку начинает серию угроз, которые { $other } обязан закрывать, и она кончается вилкой.
suggested-block-fork = Ход на зелёную клетку занимает клетку, на которой { $other } создал бы две угрозы сразу.

numbered-board = { $side } занимает клетку с числом { $number } и выигрывает выделенное поле ({ $place }).
numbered-denial = { $side } занимает клетку с числом { $number }, и { $other } уже не выиграет выделенное поле ({ $place }).
numbered-zugzwang = { $side } занимает клетку с числом { $number } и отправляет { $other } на выделенное поле ({ $place }), где любая клетка позволяет { $side } выиграть партию.
numbered-squeeze = { $side } занимает клетку с числом { $number } и отправляет { $other } на выделенное поле ({ $place }), где любая клетка даёт { $side } поле или свободный ход.
numbered-trap = { $turns ->
    [one] { $side } занимает клетку с числом { $number } и запирает { $other } на выделенном поле ({ $place }): его можно держать там { $turns } ход, занимая клетки на других полях.
    [few] { $side } занимает клетку с числом { $number } и запирает { $other } на выделенном поле ({ $place }): его можно держать там { $turns } хода, занимая клетки на других полях.
   *[many] { $side } занимает клетку с числом { $number } и запирает { $other } на выделенном поле ({ $place }): его можно держать там { $turns } ходов, занимая клетки на других полях.
}
numbered-waste = { $side } занимает клетку с числом { $number } и отправляет { $other } на выделенное поле ({ $place }), которое уже выиграно, так что его знак пропадает зря.
numbered-block = { $side } занимает клетку с числом { $number } и блокирует два в ряд у { $other } на выделенном поле ({ $place }).
numbered-two = { $side } занимает клетку с числом { $number } и ставит два в ряд на выделенном поле ({ $place }).
numbered-four = Угроза остаётся: { $side } собирает четыре на выделенной клетке ({ $place }).
numbered-fork = { $side } занимает клетку с числом { $number } и ставит вилку.

stake-game = Это завершает выделенную линию полей ({ $place }) и выигрывает партию.
stake-line = Тогда у { $side } два из трёх полей выделенной линии ({ $place }).
stake-no-line = Оно было нужно { $other } для выделенной линии полей ({ $place }).
stake-two = { $other } не сможет быстро это закрыть, а значит, больше не может отправить туда { $side }, не отдав поле.
stake-block = { $other } больше не грозит выиграть это поле, и { $side } снова может спокойно отправлять туда { $other }.
stake-fork = Тогда любая из двух выделенных клеток ({ $one }; { $two }) даёт четыре в ряд, и { $other } не может закрыть обе.

merit-no-board = Ход на зелёную клетку безопасен: как минимум половина остальных позволяет { $side } выиграть поле.
merit-no-trap = Ход на зелёную клетку безопасен: как минимум половина остальных позволяет { $side } устроить ловушку.
merit-no-win = Ход на зелёную клетку спасает от быстрого проигрыша: как минимум половина остальных позволяет { $side } выиграть.
merit-no-free-move = Ход на зелёную клетку не даёт { $side } свободного хода, а как минимум половина остальных даёт.

mistake-kind = { $kind ->
    [misses-win] Упущенный выигрыш
    [gives-board] Отданное поле
    [gives-free-move] Отданный свободный ход
    [loses-board] Потеря поля через несколько ходов
    [misses-board] Упущенное поле
    [allows-squeeze] Нехватка безопасных клеток
    [misses-squeeze] Сопернику оставлены безопасные клетки
    [allows-two] Допущены два в ряд
    [misses-two] Упущены два в ряд
    [allows-block] Сопернику позволено закрыть угрозу
    [misses-block] Незакрытая угроза
    [allows-trap] Попадание в ловушку
    [misses-trap] Упущенная ловушка
    [allows-wasted-move] Попадание на выигранное поле
    [misses-wasted-move] Соперник не отправлен на выигранное поле
    [leaves-threat] Незамеченная угроза четырёх в ряд
    [allows-fork] Допущенная вилка
    [misses-fork] Упущенная вилка
   *[allows-win] Допущенный форсированный выигрыш
}

analyse = Анализ
analysis = Анализ
game-analysis = Анализ партии
close-analysis = Закрыть анализ
best-line = { $score }
variations = Варианты
analysis-shows = Что показывает анализ
best-lines = Лучшие ходы
openings = Дебюты
openings-source = { $games ->
        [one] По { $games } партии движка против самого себя.
        [few] По { $games } партиям движка против самого себя.
       *[many] По { $games } партиям движка против самого себя.
    }
column-move = Ход
column-games = Партии
column-results = X, ничья, O
column-score = Очки
opening-games = { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
opening-score = очки: { $score } ± { $margin }
too-few = мало партий
openings-legend = Люди эти партии не играли. Проценты — доля очков у { $side }, где ничья считается за половину, а ± — её 95%-й интервал. Ходы, одинаковые по симметрии, стоят в одной строке.
past-the-table = Эта позиция — за пределами таблицы партий движка против самого себя.
openings-loading = Дебюты загружаются.
openings-missing = Не удалось загрузить дебюты
    .detail = Проверьте связь.
forced-tree = { $side ->
        [X] По исходным правилам X выигрывает форсированно, так что партии считать незачем. Эти ходы ведут по пути выигрыша.
       *[O] По исходным правилам X выигрывает форсированно, так что партии считать незачем. Каждый из этих ходов проигрывает.
    }
forced-line = { $score }
off-the-tree = Этой позиции нет в дереве форсированного выигрыша X.
left-the-table = Партия ушла от известных вариантов на ходу { $ply }
    .detail = Хода { $side } { $square } нет в дебютах партий движка против самого себя.
table-ends = Известные варианты заканчиваются на ходу { $ply }
    .detail = Дальше таблица партий движка против самого себя здесь не идёт.
left-the-tree = Партия ушла от известных вариантов на ходу { $ply }
    .detail = Хода { $side } { $square } нет в дереве форсированного выигрыша X.
play-on = Доиграть
play-against = Против компьютера
begin-playing = Играть
draw-arrows = Стрелки
stop-drawing = Готово
clear-arrows = Убрать стрелки
arrow-start = Нарисуйте стрелку
    .detail = Выберите клетку, где она начинается. Мышью всегда можно тянуть с правой кнопкой.
arrow-end = Нарисуйте стрелку
    .detail = Выберите её конец или ту же клетку, чтобы отметить её. Повтор убирает стрелку.
promote = Повысить
delete-move = Удалить
comment-on-game = Комментарий к партии
comment-on-move = Комментарий к этому ходу
set-up = Редактор
set-up-title = Редактор позиции
set-up-close = Выйти из редактора
set-up-done = Готово
set-up-clear = Очистить
set-up-reset = Заново
board-owner = Кто выиграл поле { $board }?
set-up-valid = Ходит { $side }
    .detail = Выберите клетку для X, ещё раз — для O и ещё раз, чтобы очистить её.
set-up-invalid = Это ещё не позиция
    .detail = { $cause }
target = Поле для хода
target-any = Любое

paste-title = Загрузить позицию или партию
paste-text = Текст для чтения
paste-hint = Сохранённая партия, ссылка, позиция или список ходов
paste-several = { $count ->
    [one] Это первая из { $count } партии.
    [few] Это первая из { $count } партий.
   *[many] Это первая из { $count } партий.
}
paste-too-long = Вставленный текст больше { $limit } МиБ, так что это не партия.
read-as = Прочитать как: { $game }
read-as-notation = Прочитать как: { $game }; { $notation }
automatic = Авто
notation = Нотация
notation-ninefold = Поле, клетка
notation-codingame = Ряд, столбец
notation-one-based = От 1 до 9
notation-index = Индекс
against-computer = Доиграть с компьютером
load = Загрузить

help-title = Как играть
help-page = Страница
help-sending = Клетка отправляет соперника
    .detail = Она задаёт поле, на котором он должен ходить.
help-boards = Три знака выигрывают поле
    .detail = Оно ваше навсегда. Поле без линии — ничьё.
help-line = Три поля выигрывают партию
    .detail = По горизонтали, вертикали или диагонали.
help-full-board = Если вас отправили на заполненное поле, можно ходить на любом другом.
help-deal = Знаки уже расставлены
    .detail = В начале партии стоит несколько знаков, поровну X и O.
help-turns = Ходите по очереди
    .detail = Начинает X. Займите любую пустую клетку.
help-four = Четыре в ряд побеждают
    .detail = Подряд по горизонтали, вертикали или диагонали. Иначе ничья.
help-keys = Клавиши
keys =
    Стрелки или номер клетки | Перейти к клетке
    Enter или пробел | Сделать ход или нажать кнопку
    Tab, Shift+Tab | Переход между кнопками
    Ctrl+Z, Ctrl+Y | Отменить, вернуть
    H, A | Совет, оценки на доске
    Page Up, Page Down, Home, End | Листать ходы
    Влево, вправо | То же в разборе или оконченной партии
    P, S | Пауза в партии с часами или между ботами, один шаг
    R, V, E | Реванш, разбор, доска анализа
    D | Рисовать стрелки на доске анализа
    M | Следующая ошибка в разборе
    C | Дальше в уроке или задаче
    N, Ctrl+O, Ctrl+S, L | Новая партия, открыть, сохранить, ссылка
    Ctrl+C, Ctrl+V | Скопировать позицию, вставить
    T, Ctrl+плюс, Ctrl+минус | Светлая или тёмная тема, крупнее, мельче
    F1, Esc | Эта страница, закрыть

daily-puzzle = Задача дня
    .detail = { $state ->
        [solved] Решена
        [tried] Была попытка
       *[new] Одна для всех
    }
suited-puzzle = Задача вам по силам
    .detail = { $record }
puzzle-record = { $streak ->
    [0] Рейтинг { $rating }. Решено { $solved } из { $count }.
    [1] Рейтинг { $rating }. Решено { $solved } из { $count }.
   *[other] Рейтинг { $rating }. Решено { $solved } из { $count }, подряд — { $streak }.
}
by-theme = По темам
    .detail = Отрабатывайте идеи по одной.
puzzle-streak = Серия
    .detail = { $best ->
        [0] Задачи всё труднее, до первой ошибки.
       *[other] Задачи всё труднее, до первой ошибки. Ваш рекорд — { $best }.
    }
streak-title = Серия: { $length }, сложность { $grade }
streak-record = { $best ->
    [0] Одна ошибка обрывает серию.
   *[other] Ваша лучшая серия — { $best }.
}
streak-over = { $length ->
    [one] Серия окончена: решена { $length } задача.
    [few] Серия окончена: решены { $length } задачи.
   *[many] Серия окончена: решено { $length } задач.
}
new-streak = Новая серия
puzzles-loading = Задачи загружаются.
puzzles-missing = Не удалось загрузить задачи
    .detail = Проверьте связь или обновите страницу.
puzzle-title = Задача { $number }, сложность { $grade }
puzzle-task-win = { $moves ->
        [1] { $side } ходит и выигрывает сразу
        [one] { $side } ходит и выигрывает за { $moves } ход
        [few] { $side } ходит и выигрывает за { $moves } хода
       *[many] { $side } ходит и выигрывает за { $moves } ходов
    }
    .detail = Выигрывает только один первый ход.
puzzle-task-draw = { $side } ходит и делает ничью
    .detail = Все ходы, кроме одного, проигрывают.
puzzle-going = Продолжайте
puzzle-solved = Решено
puzzle-revealed = Решение
solved-flawless = Без единой ошибки.
solved-late = В рейтинг идёт только первая попытка.
revealed-win = Оно начинается с выделенной клетки.
revealed-draw = Ничью удерживает только выделенная клетка.
move-holds = Это единственный ход, который удерживает ничью.
move-solves = Решено.
move-keeps-win = { $moves ->
    [1] Верно. Теперь закончите партию.
    [one] Верно. До победы ещё { $moves } ход.
    [few] Верно. До победы ещё { $moves } хода.
   *[many] Верно. До победы ещё { $moves } ходов.
}
move-loses = Этот ход проигрывает.
move-draws = Этот ход ведёт лишь к ничьей.
move-draws-shown = Этот ход ведёт лишь к ничьей. Числа показывают, как { $side } начинает защиту.
move-unproved = Исход этого хода доказать не удалось. Попробуйте другой.
being-checked = Ваш ход проверяется.
try-again-first = Сначала выберите «{ try-again }».
puzzle-over = Эта задача окончена.
solution = Решение
try-again = Ещё раз
next-puzzle = Следующая задача
leave-puzzles = Выйти из задач
puzzle-themes = { $count ->
    [1] Тема: { $themes }
    [one] Темы: { $themes }
    [few] Темы: { $themes }
   *[many] Темы: { $themes }
}
puzzle-theme-defence = Защита
    .detail = Найдите единственный ход, который удерживает ничью.
puzzle-theme-free-move = Свободный ход
    .detail = Можно ходить на любом открытом поле. Выберите нужное.
puzzle-theme-no-safe-square = Нет безопасной клетки
    .detail = Отправьте соперника на поле, где любая клетка проигрывает.
puzzle-theme-sacrifice = Жертва
    .detail = Предложите сопернику поле.
puzzle-theme-bait = Не берите приманку
    .detail = Поле можно выиграть сразу, но не стоит.
puzzle-theme-block = Блок
    .detail = Займите клетку, которая завершает линию соперника.
puzzle-theme-two-threats = Две угрозы
    .detail = Создайте угрозу выигрыша сразу в двух местах.
puzzle-theme-forcing-moves = Форсирующие ходы
    .detail = Ход за ходом оставляйте сопернику один ответ.
puzzle-theme-quiet-move = Тихий ход
    .detail = Выигрывающий ход пока ничем не грозит.
puzzle-theme-wasted-move = Пустой ход
    .detail = Отправьте соперника на уже выигранное поле.
puzzle-theme-win-in-one = Выигрыш в один ход
    .detail = Закончите партию одним ходом.
puzzle-theme-short-win = Короткий выигрыш
    .detail = Выиграйте за два или три хода.
puzzle-theme-long-win = Длинный выигрыш
    .detail = Выиграйте за четыре хода или больше.

chapter-rules = Ультимативные крестики-нолики: правила
chapter-standard = Ультимативные крестики-нолики: стратегия для стандартных правил
chapter-original = Ультимативные крестики-нолики: стратегия для исходных правил
done-lesson = Пройден. { $summary }
step-of = Шаг { $step } из { $steps }
wrong-move = Не эта
wrong-loses-game = Числа показывают, как { $side } тогда выиграл бы партию.
wrong-loses-board = Тогда { $side } сделал бы ход 2 и выиграл поле { $place }.
wrong-gives-free-move = Эта клетка ведёт на закрытое поле, и { $side } мог бы ходить где угодно.
wrong-sends = Эта клетка отправила бы { $side } на поле { $place }.
show-me = Показать
step-done = Верно
step-over = Этот шаг уже пройден.
last-step-done = Верно, урок пройден
next-lesson = Следующий урок
play-a-game = Сыграть партию
on-to-puzzles = К задачам
leave-lesson = Выйти из урока

lesson-sending = Ваш ход выбирает поле соперника
    .detail = Главное правило ультимативных крестиков-ноликов.
lesson-sending-1 = В игре девять малых полей, и расположены они так же, как девять клеток каждого. Вы играете за X, и первый ход можно сделать куда угодно.
    .task = Займите выделенную клетку: правую верхнюю на центральном поле.
    .right = Смотрите на стрелку: правая верхняя клетка отправила O на правое верхнее поле, и отвечать ему пришлось там.
    .wrong = Найдите поле в центре и займите его правый верхний угол.
lesson-sending-2 = Правило действует и на вас. O занял левую нижнюю клетку, поэтому вы ходите там, куда указывает стрелка: на левом нижнем поле.
    .task = Отправьте O на выделенное поле, справа внизу.
    .right = Правая нижняя клетка отправила O на правое нижнее поле. Его ответ отправляет вас на среднее верхнее.
    .wrong = Чтобы отправить O на правое нижнее поле, займите правую нижнюю клетку своего.
lesson-sending-3 = На каждом поле есть клетка, которая ведёт на это же поле. Стрелка привела вас на среднее верхнее поле.
    .task = Заставьте O ходить на этом же поле.
    .right = Средняя верхняя клетка среднего верхнего поля оставила O на нём. Каждым ходом вы выбираете клетку для себя и поле для O.
    .wrong = Чтобы оставить O на среднем верхнем поле, займите его среднюю верхнюю клетку.

lesson-winning = Как выиграть поле и партию
    .detail = Три в ряд выигрывают поле, а три поля в ряд — партию.
lesson-winning-1 = Три ваших знака по горизонтали, вертикали или диагонали выигрывают малое поле. На левом верхнем у вас два выделенных, и O отправил вас туда.
    .task = Выиграйте поле.
    .right = Левое верхнее поле ваше навсегда.
    .wrong = Завершите верхний ряд этого поля.
lesson-winning-2 = Девять полей образуют большие крестики-нолики, и три выигранных поля в линию приносят победу. У вас два поля на выделенной диагонали.
    .task = Выиграйте партию.
    .right = Левое верхнее, центральное и правое нижнее поля образуют диагональ. Вы победили.
    .wrong = Вам нужно правое нижнее поле. Завершите его левый столбец.

lesson-free-moves = Свободный ход
    .detail = Кого отправили на заполненное поле, тот ходит где угодно.
lesson-free-moves-1 = Выделенное центральное поле заполнилось без линии, и оно ничьё. O отправил вас туда, но места нет. Значит, у вас свободный ход: на любом поле.
    .task = Выиграйте поле свободным ходом.
    .right = Свободный ход позволяет завершить любые ваши два в ряд.
    .wrong = У вас два в ряд на правом верхнем поле.
lesson-free-moves-2 = Свободный ход так же хорош и для O: у него два в ряд на выделенном поле слева внизу. Стрелки показывают, куда ведут три ваши клетки.
    .task = Найдите ту, что не пустит O на это поле.
    .right = O пришлось ходить на правом нижнем поле. Одна из других клеток вела прямо к его двум в ряд, а вторая давала свободный ход.
    .wrong = Избегайте левого нижнего поля, а также заполненного центрального.

lesson-rule-sets = Три варианта правил
    .detail = Чем различаются исходные, стандартные и правила CodinGame.
lesson-rule-sets-1 = O выиграл выделенное поле слева вверху и отправил вас туда. По исходным правилам на выигранном поле нужно ходить, пока есть место. Владелец не меняется.
    .task = Сходите на нём и отправьте O на центральное поле.
    .right = На выигранном поле ваш знак ничего не дал, но его клетка всё же выбрала поле для O.
    .wrong = На центральное поле ведёт центральная клетка.
lesson-rule-sets-2 = Вот та же позиция по стандартным правилам. Выделенное поле выиграно и потому закрыто: если вас отправили туда, у вас свободный ход.
    .task = Выиграйте поле.
    .right = По стандартным правилам каждое выигранное поле — ещё одна клетка, дающая свободный ход. Игра по ним равная.
    .wrong = Можно ходить на любом открытом поле, а на правом верхнем у вас два в ряд.
lesson-rule-sets-3 = Линию полей здесь уже никому не собрать, и по другим правилам это ничья. Правила CodinGame — как стандартные, но тогда считают поля. Сейчас их по четыре.
    .task = Выиграйте партию.
    .right = По правилам CodinGame пять полей против четырёх — это победа.
    .wrong = Победит тот, кто возьмёт выделенное поле справа внизу. Завершите его верхний ряд.

lesson-safe-squares = Смотрите, куда отправляете
    .detail = Опасно отправлять соперника туда, где у него два в ряд.
lesson-safe-squares-1 = Прежде чем занять клетку, посмотрите, куда она ведёт. Стрелки ведут на четыре угловых поля. Если у O там два в ряд, он выиграет это поле.
    .task = Найдите единственную клетку, которая не отдаёт поле.
    .right = Из четырёх полей только на правом нижнем O нечего было завершать.
    .wrong = Ищите угловое поле, где у O нет двух в ряд.
lesson-safe-squares-2 = Два выделенных знака O стоят в ряд на левом среднем поле. Поэтому левая средняя клетка опасна для вас на любом поле. Но сейчас там ваш ход.
    .task = Закройте этот ряд.
    .right = O больше не выиграет это поле одним ходом, и его снова можно туда отправлять.
    .wrong = Чтобы завершить ряд, O по-прежнему хватило бы правой верхней клетки.
lesson-safe-squares-3 = Это работает и на вас. Каждые ваши два в ряд отнимают у O клетку, пока безопасных не останется совсем.
    .task = Поставьте два в ряд с выделенным знаком на центральном поле, оставив третью клетку пустой.
    .right = Теперь O не может отправить вас на центральное поле, не потеряв его.
    .wrong = O закрыл ваш верхний ряд и диагональ. Левый столбец ещё открыт.

lesson-lines = Поля, которые важны
    .detail = Поле стоит столько, сколько стоят проходящие через него линии.
lesson-lines-1 = У вас свободный ход, и можно выиграть любое из выделенных полей: справа вверху или внизу посередине. Левое верхнее — ваше, а центральное и правое нижнее — у O.
    .task = Выиграйте поле, которое может войти в вашу линию.
    .right = В выделенном верхнем ряду вам не хватает одного поля. Обе линии через среднее нижнее поле O уже закрыл.
    .wrong = В обеих линиях через среднее нижнее поле есть поле O. Выиграйте правое верхнее.
lesson-lines-2 = Теперь у O два поля верхнего ряда. У вас снова свободный ход, и можно выиграть любое из выделенных полей: справа вверху или слева внизу.
    .task = Выиграйте то, которое нужно O.
    .right = Правое верхнее поле ваше, и выделенный верхний ряд для O бесполезен.
    .wrong = До линии O не хватает только правого верхнего поля. Возьмите его раньше.
lesson-lines-3 = На этот раз у O два поля выделенного верхнего ряда и два в ряд на третьем. Центральное поле вы можете выиграть двумя клетками.
    .task = Выиграйте центральное поле, не проиграв партию.
    .right = То же поле, но безопасной клеткой. Ни одно поле не стоит того, чтобы отправить O на нужное ему.
    .wrong = Завершите линию клеткой, которая не ведёт ни на правое верхнее поле, ни на закрытое.

lesson-no-safe-square = Нет безопасной клетки
    .detail = Чаще всего побеждают, оставив сопернику только плохие ходы.
lesson-no-safe-square-1 = У вас два поля выделенной диагонали и два в ряд на третьем. Значит, O нельзя отправлять вас ни на одно из трёх: закрытые дают вам свободный ход.
    .task = Отправьте O на поле, где все пустые клетки ведут на диагональ.
    .right = На правом верхнем поле оставались только три клетки этой диагонали. O пришлось занять одну из них.
    .wrong = Там у O была бы безопасная клетка. Ищите почти заполненное поле.
lesson-no-safe-square-2 = Стрелка отправляет вас на центральное поле, а оно закрыто. У вас свободный ход.
    .task = Выиграйте партию.
    .right = Ближе к концу партии считайте, сколько безопасных клеток осталось у каждой стороны.
    .wrong = Завершите верхний ряд выделенного поля справа внизу.

lesson-key-boards = Какие поля главные
    .detail = Лучшее поле — то, через которое проходит больше всего открытых линий.
lesson-key-boards-1 = У обеих сторон по два в ряд на каждом выделенном поле: в центре, в углу и с краю. У вас свободный ход, выбирайте с умом. Сосчитайте линии полей через каждое.
    .task = Выиграйте поле, через которое проходит больше всего линий.
    .right = Через центр идут четыре линии, через угол три, через край две. В выделенном среднем столбце вам не хватает одного поля.
    .wrong = Сосчитайте ряд, столбец и диагонали каждого поля. Все четыре линии есть лишь у одного.
lesson-key-boards-2 = Поле ценно вдвойне, если лежит на двух начатых вами линиях. У вас левое среднее и среднее нижнее поля, а каждая выделенная клетка выигрывает угол.
    .task = Выиграйте угол, который даст по два поля в двух линиях.
    .right = И левому столбцу, и нижнему ряду не хватает одного поля. Как показывают числа, O испортит лишь одну из линий.
    .wrong = Какой угол лежит на одной линии с левым средним полем, а на другой — со средним нижним?
lesson-key-boards-3 = Поле мертво, если в каждой его линии есть поля обеих сторон. Вы можете выиграть правое нижнее, но оно мертво. А O уже близок к выделенному левому столбцу.
    .task = Сделайте ход, который важен.
    .right = Один блок на нужном для O поле дороже целого мёртвого поля. Он спасает партию.
    .wrong = У O два в ряд на левом среднем поле. Закройте их.

lesson-sacrifice = Жертва поля
    .detail = Отдайте неважное поле и получите что-то взамен.
lesson-sacrifice-1 = Иногда поле отдаёт любой ход: O выиграл бы поле на любой выделенной клетке. Тогда спросите себя, какое поле не войдёт в его линию.
    .task = Отдайте O бесполезное для него поле.
    .right = O выиграл среднее верхнее поле, но обе его линии закрыты вашими полями. А вы получили свободный ход и побеждаете ходом 1.
    .wrong = Оба открытых поля справа годятся O для линии. Отправьте его на среднее верхнее.
lesson-sacrifice-2 = Поле можно отдать и нарочно. Для выделенной диагонали вам нужно лишь центральное, где у вас два в ряд. Подумайте, куда O отправит вас потом.
    .task = Отдайте O поле так, чтобы ему пришлось пустить вас в центр.
    .right = O выиграл левое среднее поле, но отправил вас в центр, где вы побеждаете ходом 1. Другая его клетка давала свободный ход.
    .wrong = Найдите поле, где каждая пустая клетка ведёт в центр или на закрытое поле.
lesson-sacrifice-3 = O умеет то же самое. Вы можете выиграть левое нижнее поле, но сначала взгляните на стрелку: O нужно лишь центральное, и там у него два в ряд.
    .task = Найдите единственный ход, который не проигрывает.
    .right = Вы не взяли приманку и не пустили O в центр. Сначала смотрите, куда клетка ведёт, а потом — что она выигрывает.
    .wrong = O нельзя давать ни центральное поле, ни свободный ход. Какая клетка оставит его на вашем поле?

lesson-counting = Счёт безопасных клеток
    .detail = У кого безопасные клетки кончатся раньше, тот проиграет.
lesson-counting-1 = Для выделенного столбца O нужно лишь правое верхнее поле, и там у него два в ряд. Поэтому безопасна только клетка, ведущая на другое открытое поле.
    .task = Найдите свою единственную безопасную клетку.
    .right = Из пяти клеток одна вела на правое верхнее поле, а три — на закрытые. Безопасной была одна.
    .wrong = Переберите свои клетки и отбросьте те, что ведут на правое верхнее поле или на закрытое.
lesson-counting-2 = Теперь правое верхнее поле нужно вам. Поэтому O должен отправлять вас на три выделенных: среднее верхнее, правое среднее и правое нижнее.
    .task = Отправьте O на выделенное поле, где у него меньше всего безопасных клеток.
    .right = На правом нижнем поле была одна безопасная клетка, и O пришлось её потратить.
    .wrong = На среднем верхнем поле у O три безопасные клетки, на правом среднем — две. Сосчитайте их на третьем.
lesson-counting-3 = Безопасную клетку можно использовать лишь раз. Посмотрите на две клетки, оставшиеся на выделенном поле справа внизу.
    .task = Оставьте O без безопасных клеток.
    .right = Одна клетка ведёт на нужное вам поле, другая даёт свободный ход. Ходом 1 O может выиграть поле, но ходом 2 вы выигрываете партию.
    .wrong = Верните O на правое нижнее поле.

lesson-closing = Закрытие поля
    .detail = Каждое закрытое поле превращает безопасные клетки в свободные ходы.
lesson-closing-1 = Поле закрывается, как только выиграно. Обе выделенные клетки выигрывают левое нижнее поле, но одна ведёт на него же. А O ждёт случая завершить выделенный столбец.
    .task = Выиграйте поле, не дав O свободного хода.
    .right = Вы выиграли поле и всё же сами выбрали, куда пойдёт O. Другая клетка отправила бы его на только что закрытое поле.
    .wrong = Выиграйте поле клеткой, которая ведёт на правое нижнее.
lesson-closing-2 = Для выделенного ряда вам нужно лишь левое среднее поле. На правом нижнем у O одна безопасная клетка: стрелка ведёт от неё на открытое среднее верхнее поле.
    .task = Отнимите у O эту безопасную клетку.
    .right = Среднее верхнее поле было мёртвым, но его закрытие выигрывает партию. Как показывают числа, та клетка теперь даёт вам свободный ход.
    .wrong = Эта клетка безопасна, только пока открыто среднее верхнее поле. Выиграйте его.
lesson-closing-3 = Закрывая поле, вы тратите и свои безопасные клетки. O нужно лишь правое нижнее поле. Клетка со стрелкой в центре безопасна, пока открыто среднее верхнее.
    .task = Найдите единственный ход, который не проигрывает.
    .right = Вы оставили поле открытым и сохранили безопасную клетку. Иначе O мог бы удержать вас в центре, где таких не осталось бы.
    .wrong = Оставьте среднее верхнее поле открытым и отправьте O на другое открытое.

lesson-two-threats = Две угрозы
    .detail = От одной угрозы выигрыша можно уйти, от двух — редко.
lesson-two-threats-1 = Выделенная клетка правого нижнего поля принесла бы вам победу, и O вас туда не пускает. Но среднее верхнее поле тоже завершает линию: выделенный верхний ряд.
    .task = Создайте вторую угрозу, на которую у O нет ответа.
    .right = Последняя безопасная клетка O вела на среднее верхнее поле. Как показывают числа, теперь проигрывает и она.
    .wrong = Поставьте два в ряд на среднем верхнем поле и отправьте O на открытое поле, где ему не закрыть ни одну угрозу.
lesson-two-threats-2 = Один ход может создать обе угрозы. Выделенные клетки выиграли бы левое верхнее и среднее нижнее поля, но ни одно из них пока не завершает линию.
    .task = Превратите обе в угрозы выиграть партию.
    .right = С правым нижним полем важны стали оба. Если O закроет одно ходом 1, вы выиграете другим ходом 2.
    .wrong = Какое поле лежит на одной линии с каждым из этих двух? Выиграйте его.
lesson-two-threats-3 = Обе угрозы могут быть на одном поле. Для выделенного ряда нужно правое верхнее, и его выигрывает любая выделенная клетка. Проверьте, куда отправит вас блок.
    .task = Отправьте O на поле, где у него нет хорошего хода.
    .right = O закроет лишь одну клетку и не может отправить вас на другое открытое поле. После блока 1 у вас свободный ход и победа ходом 2.
    .wrong = На этот раз отправьте O на то самое поле, которое вам нужно.

lesson-holding = Как удержать ничью
    .detail = Если выиграть нельзя, испортите последнюю линию соперника.
lesson-holding-1 = В каждой вашей линии есть поле O, так что играйте на ничью. Найдите линии, которые O ещё может собрать. Свободным ходом любая выделенная клетка выигрывает поле.
    .task = Не оставьте O ни одной линии.
    .right = Выделенный левый столбец был последней линией O. Теперь линию не соберёт никто, и это ничья.
    .wrong = У O левое верхнее и левое нижнее поля. Возьмите поле между ними.
lesson-holding-2 = Чтобы испортить поле, выигрывать его не нужно. Выделенный средний ряд — последняя линия O, а на левом среднем поле у него один способ собрать три.
    .task = Испортите O это поле.
    .right = Теперь O не выиграть это поле, и линий у него не осталось. Даже свободный ход ничего не меняет.
    .wrong = Закройте диагональ, на которой у O два знака.
lesson-holding-3 = Для последней линии, выделенного среднего столбца, O нужно среднее верхнее поле. У вас там два в ряд, но надо попасть туда раньше.
    .task = Заставьте O дать вам свободный ход.
    .right = Все оставшиеся клетки O вели на закрытые поля. Теперь ходом 1 вы берёте среднее верхнее поле, и ничья обеспечена.
    .wrong = Оставьте O на левом нижнем поле, где все его клетки ведут на закрытые поля.

lesson-wasted-moves = Пустые ходы
    .detail = По исходным правилам выигранное поле стоит сопернику хода.
lesson-wasted-moves-1 = По исходным правилам тот, кого отправили на выигранное поле, всё равно ходит там. Такой знак ничего не выигрывает.
    .task = Заставьте O потратить ход впустую.
    .right = Стрелка отправила O на уже выигранное центральное поле. Вы получили знак на открытом поле, а O — ничего.
    .wrong = Там знак пригодился бы O. Какое поле уже выиграно?
lesson-wasted-moves-2 = O может так же: он отправил вас на выигранное им левое нижнее поле. Ваш знак там пропадёт, но выбор клетки по-прежнему важен.
    .task = В ответ заставьте O потратить ход впустую.
    .right = Неважно, чьё это поле. На любом выигранном поле ход пропадает.
    .wrong = Отправьте O на одно из выделенных полей: в центре или слева внизу. Они уже выиграны.

lesson-trap = Ловушка
    .detail = По исходным правилам соперника можно удерживать на одном поле.
lesson-trap-1 = По исходным правилам игрока можно отправлять на одно поле снова и снова. Ловушка начинается с клетки, которая ведёт на своё же поле.
    .task = Займите выделенную клетку в центре центрального поля.
    .right = O пришлось ходить на центральном поле, а его центр занят. Поэтому он отправляет вас на другое поле, как показывает стрелка.
    .wrong = Займите клетку в самом центре.
lesson-trap-2 = Вы на левом верхнем поле, и его центральная клетка пуста. Так было бы и на любом другом поле, которое мог выбрать O.
    .task = Верните O на выделенное поле в центре.
    .right = У вас центр второго поля, а O по-прежнему на центральном.
    .wrong = На центральное поле ведёт центральная клетка.
lesson-trap-3 = Выделенные знаки O дают ему два в ряд на центральном поле. Обычно вы бы его туда не пустили, но одно поле — невысокая цена.
    .task = Всё равно верните O туда.
    .right = O выиграл центральное поле. По исходным правилам это его не освобождает.
    .wrong = Так O выйдет из ловушки. Снова займите центральную клетку.
lesson-trap-4 = Выделенное центральное поле выиграно, но на нём пять пустых клеток. O можно заставить заполнить их все.
    .task = Удержите O в ловушке.
    .right = O теряет ход за ходом, а вы собираете выделенные центры. По стандартным правилам он получил бы свободный ход.
    .wrong = Так O выйдет из ловушки. Снова займите центральную клетку.

lesson-forced-win = Форсированный выигрыш X
    .detail = Ловушка выигрывает всегда, поэтому и появились стандартные правила.
lesson-forced-win-1 = Вы держали O в ловушке, пока он не заполнил центральное поле. Его последняя клетка, со стрелкой, задаёт новую ловушку: правое нижнее поле и левое верхнее напротив.
    .task = Займите правую нижнюю клетку.
    .right = Теперь, куда бы вас ни отправили, занимайте правую нижнюю клетку. Если она занята — левую верхнюю.
    .wrong = Займите клетку на том же месте, что и последняя клетка O: справа внизу.
lesson-forced-win-2 = У вас центр левого верхнего поля. Два выделенных угла завершили бы диагональ здесь и ещё на шести полях.
    .task = Верните O на правое нижнее поле.
    .right = У вас два в ряд на левом верхнем поле. O отправил вас на заполненное центральное, и у вас свободный ход.
    .wrong = Займите правую нижнюю клетку.
lesson-forced-win-3 = Сделайте свободный ход на выделенном поле слева вверху. Правило то же: правая нижняя клетка, а если она занята — левая верхняя.
    .task = Следуйте правилу на этом поле.
    .right = Левое верхнее поле ваше, и теперь O заперт на нём.
    .wrong = Правая нижняя клетка левого верхнего поля занята, так что займите его левую верхнюю.
lesson-forced-win-4 = Теперь O ходит только на двух выделенных угловых полях, а вы строите одну и ту же диагональ на поле за полем. Доказано, что так X выигрывает максимум за 22 хода.
    .task = Продолжайте.
    .right = Так выигрывает за X уровень «Максимум», и защиты нет. Для равной игры выберите стандартные правила.
    .wrong = Правая нижняя клетка здесь пуста, займите её.

lesson-escape = Выход из ловушки
    .detail = Как первым поставить малую ловушку и как из неё выбраться.
lesson-escape-1 = Вы играете за O по исходным правилам. X отправил вас на правое верхнее поле. Выделенная клетка ведёт на него же, и кто её займёт, может начать ловушку.
    .task = Займите её раньше.
    .right = Теперь X ходит на правом верхнем поле, а вы надеетесь возвращать его туда правой верхней клеткой каждого поля.
    .wrong = Займите правую верхнюю клетку: она оставит X на правом верхнем поле.
lesson-escape-2 = Смена сторон: вы — X, и O хочет удержать вас на выделенном правом верхнем поле. Чтобы вернуть вас, ему нужна правая верхняя клетка поля, куда вы его отправите.
    .task = Отправьте O туда, откуда он не сможет вас вернуть.
    .right = Выделенная клетка среднего верхнего поля была занята, и O вас отпустил. Ловушка держится, лишь пока такие клетки пусты.
    .wrong = O занял бы там правую верхнюю клетку, и вы бы вернулись. Найдите поле, где она занята.

lesson-four = Четыре в ряд
    .detail = Правила игры на поле 5×5.
lesson-four-1 = Можно занять любую пустую клетку, а четыре ваших знака подряд на одной линии выигрывают. В начале партии несколько знаков уже расставлены.
    .task = Вы играете за X. Соберите четыре в ряд.
    .right = Четыре в ряд выигрывают. Заполненная доска без такой линии — ничья.
    .wrong = У вас три выделенные клетки посреди второго ряда. Добавьте знак с любого конца.
lesson-four-2 = Столбцы и диагонали тоже считаются. Как и четыре короткие диагонали мимо центра, которые легко не заметить.
    .task = Соберите четыре в ряд.
    .right = Четыре выделенные клетки образуют короткую диагональ.
    .wrong = Идите по своим знакам от верхнего ряда вправо и вниз.
lesson-four-3 = Три знака на линии при пустой четвёртой клетке — это угроза. Если вы не выигрываете сразу, её нужно закрыть.
    .task = Не дайте O выиграть.
    .right = Выделенные знаки O уже не дадут четырёх в ряд. Перед каждым ходом ищите угрозы: сначала свои, потом соперника.
    .wrong = У O три знака во втором столбце. Закройте его сверху.

lesson-forks = Вилки
    .detail = Две угрозы сразу выигрывают: закрыть можно только одну.
lesson-forks-1 = Одну угрозу просто закроют. Ход, который создаёт сразу две, — это вилка, и она выигрывает. Самая простая — три в ряд с двумя пустыми концами.
    .task = Поставьте вилку.
    .right = Вы грозили с обоих выделенных концов среднего ряда. O смог закрыть только один.
    .wrong = Добавьте третий знак к двум выделенным в среднем ряду, оставив оба конца пустыми.
lesson-forks-2 = O закрыл один конец вашей выделенной тройки. Другой ещё пуст.
    .task = Выиграйте партию.
    .right = Вот почему два знака посреди пустой линии так опасны.
    .wrong = Завершите средний ряд с правого конца.
lesson-forks-3 = Вилка может идти и по двум линиям. Ищите пустую клетку на пересечении двух четвёрок клеток, где в каждой два ваших выделенных знака и нет знаков O.
    .task = Поставьте вилку.
    .right = Вы грозили и в верхнем ряду, и в четвёртом столбце. O закрыл ряд, и вы выигрываете ходом 1.
    .wrong = Так получится самое большее одна угроза. Где верхний ряд пересекает четвёртый столбец?
lesson-forks-4 = Вилку нужно предотвращать за ход до неё. У O два выделенных знака во втором ряду и место с обеих сторон.
    .task = Не допустите вилки.
    .right = С вашим знаком в этом ряду O может создать там лишь одну угрозу.
    .wrong = O поставил бы три во втором ряду с двумя пустыми концами. Поставьте знак в этот ряд.

lesson-threats = Серия угроз
    .detail = Каждая угроза вынуждает ответ и может дать знак, нужный для вилки.
lesson-threats-1 = Вы играете за O, и вилки пока нет. Но X обязан отвечать на угрозу, так что она — словно лишний ход. Выберите угрозу, знак которой поможет и другой линии.
    .task = Создайте угрозу, которая готовит вилку в четвёртом ряду.
    .right = X пришлось закрыть диагональ. Теперь у вас два выделенных знака в четвёртом ряду.
    .wrong = Два ваших выделенных знака стоят на диагонали из правого верхнего угла. Добавьте третий там, где она пересекает четвёртый ряд.
lesson-threats-2 = X не успел защитить четвёртый ряд, где у вас две выделенные клетки.
    .task = Поставьте вилку.
    .right = Вы грозили с обоих выделенных концов ряда.
    .wrong = Заполните промежуток между двумя своими знаками.
lesson-threats-3 = X закрыл один конец вашей выделенной тройки. Выбора у него не было.
    .task = Выиграйте партию.
    .right = Прежде чем грозить, посмотрите, куда встанет блок. Он может дать сопернику свою угрозу.
    .wrong = Завершите четвёртый ряд с правого конца.
