### Simplified Chinese. This translation of en.ftl is model-made. The comments for translators are there.
### The reader is "你". Board, square, mark, move, free move, draw and fork are:
### 棋盘, 格子, 棋子, 步, 自由落子, 和棋, 双杀.

language-name = 简体中文
language = 语言
language-automatic = 跟随设备：{ $language }
model-made = 各语言由 AI 模型译自英文，可能有误。
language-missing = 无法加载语言：{ $language }。请联网后重新选择。

ninefold = Ninefold
motto = 值得动脑的井字棋。
percent = { $number }%
decimal = { $whole }.{ $fraction }
key-control = Ctrl
key-escape = Esc
list = { $list }，{ $next }
cancel = 取消
close = 关闭
continue = 继续

game = 游戏
game-ultimate = 终极井字棋
    .detail = 九个小棋盘。你下的格子决定对手在哪个棋盘落子。
game-five = 四子棋
    .detail = 在 5×5 棋盘上连成四子，开局随机摆好几枚棋子。
    .full = 5×5 四子棋

rules = 规则
rules-original = 原始
    .detail = 被送到已赢下的棋盘，仍须在那里落子。X 有必胜法。
    .name = 原始规则
    .full = 终极井字棋，原始规则
rules-standard = 标准
    .detail = 被送到已赢下的棋盘，可在任一开放的棋盘落子。双方均势。
    .name = 标准规则
    .full = 终极井字棋，标准规则
rules-codingame = CodinGame
    .detail = 同标准规则，但若无人连成一线，棋盘多者获胜。
    .name = CodinGame 规则
    .full = 终极井字棋，CodinGame 规则

role-human = 玩家
    .seat = 真人
    .player = 玩家
role-beginner = 入门
    .seat = 电脑，入门
    .player = 入门电脑
role-easy = 简单
    .seat = 电脑，简单
    .player = 简单电脑
role-casual = 休闲
    .seat = 电脑，休闲
    .player = 休闲电脑
role-medium = 中等
    .seat = 电脑，中等
    .player = 中等电脑
role-hard = 困难
    .seat = 电脑，困难
    .player = 困难电脑
role-max = 最强
    .seat = 电脑，最强
    .player = 最强电脑
role-program = 程序
    .seat = 程序
    .player = 程序

score-win = { $exact ->
    [true] { $plies } 步胜
   *[false] { $plies } 步内胜
}
score-loss = { $exact ->
    [true] { $plies } 步负
   *[false] { $plies } 步内负
}
score-draw = 和棋
score-chance = 胜率 { $chance }
score-expected = 预期得分 { $chance }
score-meaning = 百分比是预期得分：和棋算一半。
score-win-stacked = 胜
    .detail = { $exact ->
        [true] { $plies }步
       *[false] ≤{ $plies }
    }
score-loss-stacked = 负
    .detail = { $exact ->
        [true] { $plies }步
       *[false] ≤{ $plies }
    }

scores-switch = 在棋盘上显示评分
scores-awaited = 思考中…
nothing-to-score = 没有可评分的着法了。
scores-exact = { $side } 方：{ $score } · 精确
scores-at-depth = { $done ->
    [true] { $side } 方：{ $score } · 深度 { $depth }
   *[false] { $side } 方：{ $score } · 深度 { $depth }…
}
chances = X 胜 { $x }，和棋 { $draw }，O 胜 { $o }
chances-draw = 和棋 { $draw }

board = 棋盘
panel = 操作
moves = 棋谱
no-moves = 尚未落子
hold-a-square = 按住格子，看看它通向哪里。
first-move = 开局
previous-move = 上一步
next-move = 下一步
last-move = 末尾
move = { $side } { $square }
move-numbered = 第 { $ply } 步：{ $side } { $square }
with-variation = 有变着
with-comment = 有评注
at-the-start = 开局
    .detail = { $name }先行。
at-move = 第 { $ply } 步，共 { $count } 步
    .detail = { $name }下在 { $square }。
square = { $square } 号格：{ $facts }
square-empty = 空
square-playable = 可落子
square-dealt = 预摆
square-last = 上一步
square-suggested = 推荐
square-highlighted = 高亮
square-in-line = 变化的第 { $number } 步
square-arrow = 箭头指向 { $square } 号格
square-arrow-to-board = 箭头指向 { $board } 号棋盘
square-on-won-board = 棋盘已被 { $side } 赢下
square-on-tied-board = 棋盘已成和
square-score = 评分：{ $score }
off-the-board = 那里在棋盘之外。
no-such-square = 没有你输入的这个格子编号。
earlier-position = 这是之前的局面。

to-move = 轮到{ $name }
make-four = 横、竖或斜连成四子。
play-on-board = 请在 { $board } 号棋盘落子。
must-play-on-board = { $side } 必须下在 { $board } 号棋盘。
play-on-won-board = { $board } 号棋盘已被赢下，但还有空位：按规则必须在那里落子。
free-move-full = 自由落子：{ $board } 号棋盘已满。
free-move-won = 自由落子：{ $board } 号棋盘已被赢下。
free-move-first = 自由落子：第一步可以下在任何位置。
free-move-given = 自由落子：此局面没有指定棋盘。
square-sends = { $square } 号格把 { $side } 送到 { $board } 号棋盘。
square-frees = { $square } 号格让 { $side } 自由落子。
forced-win-ahead = 在此规则下，最强电脑执 X 无法阻挡。
hint-awaited = 正在寻找好棋…
hint-drawn = 试试绿色格子（{ $square }）：{ $score }。
hint-sends = 试试绿色格子（{ $square }）：{ $score }。箭头把 { $side } 送到 { $board } 号棋盘。
hint-keeps = 试试绿色格子（{ $square }）：{ $score }。它把 { $side } 留在这个棋盘。
hint-frees = 试试绿色格子（{ $square }）：{ $score }。它让 { $side } 自由落子。
hint-why = 为什么这样下
hint-threat-of-boards = { $side } 正威胁用红色的那条棋盘连线（{ $place }）获胜。
hint-threat-of-four = { $side } 正威胁用红色格子连成四子。
hint-win = { $side } 有必胜法：数字标出了可能的后续。
hint-given = 提示：{ $square } 号格，{ $score }。

game-won = { $name }获胜
game-drawn = 和棋
ending-resigned = { $name }认输。
ending-forfeited = { $name }被判负。
ending-out-of-time = { $name }超时。
ending-four = 四子连线。
ending-three-boards = 三个棋盘连成一线。
ending-more-boards = 棋盘未连成一线，但数量更多。
ending-board-full = 棋盘已满，无人连线。
ending-boards-decided = 所有棋盘已定，无人连线。
ending-dead-draw = 双方都已无法获胜。
ending-agreed = 双方同意和棋。

tab-title = { $title } · { ninefold }
menu = 菜单
lessons = 课程
puzzles = 习题
your-games = 我的对局
back = 返回
new-game = 新对局
share = 分享链接
analysis-board = 分析棋盘
open = 打开对局
save = 保存对局
copy-position = 复制局面
paste = 粘贴局面或对局
help = 规则与按键
sound = 声音
animations = 动画
theme = 主题
theme-system = 自动
theme-light = 浅色
theme-dark = 深色

play-the-computer = 与电脑对弈
    .detail = { $level } · { $title }
friend-here = 在这台设备上轮流落子。
friend-online = 通过链接在线下，或共用这台设备。
play-here = 在这台设备上对弈
newcomer = 学习玩法
    .detail = 两分钟学会规则。
back-to-game = 回到你的对局
    .detail = { $players } · { $progress }
use-standard-rules = 使用大多数人熟悉的规则
    .detail = 在那套规则中，被送到已赢下的棋盘时可以下在任何位置。原始规则下仍须在那里落子。
game-options = 选项：难度、四子棋、名字、计时

guide = 格子决定棋盘
    .detail = 每个格子都把对手送到相同位置的棋盘。赢下连成一线的三个棋盘即获胜。
guide-first-move = 任选一格。它的位置决定对手的棋盘。
guide-sent = { $board ->
    [0] 左上格把 { $side } 送到左上棋盘。
    [1] 正上格把 { $side } 送到正上棋盘。
    [2] 右上格把 { $side } 送到右上棋盘。
    [3] 正左格把 { $side } 送到正左棋盘。
   *[4] 中心格把 { $side } 送到中心棋盘。
    [5] 正右格把 { $side } 送到正右棋盘。
    [6] 左下格把 { $side } 送到左下棋盘。
    [7] 正下格把 { $side } 送到正下棋盘。
    [8] 右下格把 { $side } 送到右下棋盘。
}

options = 选项
start-game = 开始
marks = 预摆棋子数
    .detail = 它们在第一步之前就已摆好：X 和 O 各一半。
marks-random = 随机
deal = 摆法
deal-fair = 公平
    .detail = 双方都不出错则为和棋，所以棋高者胜。
deal-any = 任意
    .detail = 棋子随意落下，多数情况下一方占优。
players = 棋手
x-name = X 的名字
o-name = O 的名字
x-player = 执 X 的是
o-player = 执 O 的是
clock = 计时
    .detail = 整局的分钟数，以及每步之后增加的秒数。
clock-none = 无

status-dealing = 正在摆子
status-thinking = { $name }正在思考
status-paused = 已暂停：轮到{ $name }
dead-draw = 双方都已无法获胜。
refusal-dealing = 正在摆放棋子。
refusal-over = 对局已结束。
refusal-turn = 现在轮到{ $name }。
seat = { $name }执 { $side }。{ $role }。胜局：{ $wins }
seat-with-clock = { $label }。剩余时间：{ $clock }
games-drawn = 和棋 { $count } 局
comment = 评注
undo = 悔棋
redo = 重做
ask-hint = 提示
resign = 认输
pause = 暂停
go-on = 继续
step = 单步
speed = 速度
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
draw-offer = 求和
draw-offered = { $name }提议和棋
draw-accept = 接受
draw-decline = 拒绝
end-as-draw = 以和棋结束
rematch = 再来一局
trial = 试下，不计结果
trial-end = 结束试下

play-a-friend = 与好友对弈
your-live-game = { $title }
    .detail = 你的在线对局
your-name = 你的名字
name-missing = 请先输入名字。
your-side = 你执
side-by-lot = 随机
invite = 获取链接
setup-with-clock = { $game } · { $clock }
setup-without-clock = { $game } · 不计时
friend-awaited = 把这个链接发给好友
    .detail = 对方加入后对局即开始。你执 { $side }。{ $setup }
cancel-invitation = 取消邀请
qr-code = 链接的二维码
link-is-local = 只有这台电脑能打开此链接。用 --lan 启动服务器，其他设备才能加入。
link-needs-server = 此链接指向在线对局或房间。请在浏览器中通过其服务器的地址打开。
share-live = 分享链接
    .detail = 任何人都能用此链接观战，但不能落子。
you-are-invited = { $name }邀请你对弈
    .detail = 你执 { $side }。{ $setup }
join = 加入
connecting = 正在连接…
offline = 你已离线。正在重新连接…
offline-move = 你已离线。恢复连接后将发送你的这步棋。
server-unreachable = 无法连接服务器。请稍后再试。
server-unreadable = 无法读取服务器的回应。{ $cause }
your-move = 轮到你了
refusal-watching = 你只是在观战。
you-watch = 你正在观战。
watchers = { $count } 人观战
seat-free = ?
seat-yours = 你
seat-online = 在线
seat-offline = 离线
other-offline = { $name }已离线。
claim-in = { $name }已离线。{ $seconds } 秒后你可以申请判胜。
claim = 申请判胜
takeback = 悔棋
abort = 中止
ask-resign = 确定认输？
    .detail = 这将记为一场负局，且无法撤销。
offer-sent = 等待{ $name }回应。
takeback-asked = { $name }请求悔棋。
rematch-offered = { $name }想再来一局。
offer-accept = { draw-accept }
offer-decline = { draw-decline }
to-rematch = 前往下一局
ending-gone = { $name }离开了对局。
ending-settled = 房主裁定了此局。
game-aborted = 已取消
    .detail = 此局没有结果。
move-seat = 换到另一台设备
seat-code = 代码 { $code }
    .detail = 在另一台设备上打开此链接，或在“{ rooms }”中输入代码。它五分钟内有效，只能用一次，使用者将获得这个座位。
seat-offered = 来自另一台设备的座位
    .detail = 在这里入座后，另一台设备就只能观战。
take-seat = 入座
seat-has-moved = 这台设备在此局中已没有座位。

rooms = 房间
your-room = { $title }
    .detail = 你的房间
room-code = 有代码吗？
code-missing = 请先输入代码。
enter-room = 进入
about-rooms = 或创建房间
    .detail = 为班级或俱乐部举办比赛，最多 60 人。房间及其等级分会一直保留。
room-name = 房间名称
room-name-missing = 请先给房间起个名字。
system = 赛制
system-swiss = 瑞士制
    .detail = 积分相近者对阵，轮数由你决定。
system-round-robin = 循环赛
    .detail = 每两人之间各下一局。
open-room = 创建房间
room-setup = { $setup } · { $system }
room-invitation = 代码 { $code }
    .detail = 打开 { $base } 并在“{ rooms }”中输入代码，或扫码加入。
room-locked = 房间不再接受新成员。
round-awaited = 第一轮尚未开始
round-progress = { $count ->
    [0] 第 { $round } 轮已结束
   *[other] 第 { $round } 轮：{ $count } 局进行中
}
round-needs-two = 每轮至少需要两名棋手。
rounds-are-over = 所有轮次已结束。你可以在下方开始新的比赛。
start-round = 开始第 { $round } 轮
add-level = 添加电脑
    .detail = 电脑作为棋手加入，可以把人数凑成双数。
join-as-host = 我也参赛
you-are-in = 你以{ $name }的名字参赛。每轮开始时，对局会自动打开。
you-are-away = 你以{ $name }的名字参赛，接下来几轮休战。
to-your-game = 前往你的对局
back-to-room = 返回房间
sit-out = 休战
come-back = 恢复参赛
room-game = { $x } – { $o }
    .detail = { $progress }
game-going-on = 进行中
no-result = 无结果
byes = 本轮轮空：{ $names }
standings = 排名
no-members = 还没有人加入。
column-rank = #
column-name = 名字
column-points = 积分
column-tie-break = 小分
column-rating = 等级分
member-away = { $name }（休战）
member-offline = { $name }（离线）
member-removed = （已移除）
member-record = { $won } 胜 { $drawn } 和 { $lost } 负
manage = { $name }的详情
remove-member = 移除
ask-remove = 移除{ $name }？
    .detail = 其积分、等级分和正在进行的对局都将失去。
settle = 裁定
ask-settle = 裁定此局
    .detail = 对局将立即以你选择的结果结束。
settle-x = { $name }（X）获胜
settle-o = { $name }（O）获胜
room-more = 更多
projector = 投影
export-standings = 导出排名 CSV
export-room-games = 全部对局
lock-room = 拒绝新成员
move-host = 在另一台设备上主持
new-tournament = 新比赛
about-tournament = { new-tournament }
    .detail = 所有人的积分清零。成员和等级分保留。
begin-tournament = 开始

pairing = { $x } – { $o }
progress-going = { $count ->
    [0] 一个局面，轮到 { $side }
   *[other] { $count } 步，轮到 { $side }
}
progress-won = { $count ->
    [0] 一个局面，{ $name }获胜
   *[other] { $count } 步，{ $name }获胜
}
progress-drawn = { $count ->
    [0] 一个局面，和棋
   *[other] { $count } 步，和棋
}
page-range = 第 { $first }–{ $last } 项，共 { $count } 项
previous-page = 上一页
next-page = 下一页
far-back = 向前多页
far-on = 向后多页
no-games = 你下过或打开过的每一局都保存在这里，无论是否下完。
standing = 对{ $level }电脑
    .detail = { $won } 胜 { $drawn } 和 { $lost } 负
games-caption = 对局
game-row = { $players }
    .detail = { $progress } · { $title }
owner-friend = 与好友
owner-opened = 导入
owner-practice = 练习
owner-analysis = 分析
minutes-ago = { $count ->
    [0] 刚刚
   *[other] { $count } 分钟前
}
hours-ago = { $count } 小时前
days-ago = { $count } 天前
export-game = 导出
export-all = 全部导出
delete-game = 删除
ask-delete = 删除此局？
    .detail = { $players } 将被永久删除，并从你的战绩、等级分和练习中去除。
confirm-delete = 删除
leave-game = 离开此局？
    .detail = 对局尚未结束。它会连同比分保留在“{ your-games }”中。
start-anyway = 仍然开始
game-is-kept = 之前的对局已保存在“{ your-games }”中。
game-is-copied = 这是一盘新对局。已结束的那局仍在“{ your-games }”中。
game-has-gone-on = 此局后来有了变化。这是它现在的样子。
game-was-deleted = 该对局已被删除。
pick-game = 选择一局
    .detail = 如果这些都是你下的，也可以全部加入“{ your-games }”和你的战绩。
add-all = 全部加为我的对局
too-many-games = 文件中有 { $count } 局，而一次最多只能添加 { $limit } 局。

backup-caption = 备份
    .detail = 一个文件包含你的对局及其等级分和待练错着，还有课程、习题等级分和设置，可用于本设备或其他设备。
back-up = 备份
storage-at-risk = 空间不足或一周未访问时，此浏览器可能会删除你的对局。
back-up-now = 下载备份
restore = 恢复
ask-restore = 恢复此备份？
    .detail = 其中有 { $games } 盘对局和 { $lessons } 节已完成的课程。它们和习题等级分会并入你的记录，其中的设置会替换你的设置。
confirm-restore = 恢复
games-restored = 已恢复 { $count } 局，其中新增 { $new } 局。
backup-damaged = 备份已损坏或不完整，未恢复任何内容。{ $cause }
backup-version = 备份的版本是 { $version }，而此 Ninefold 读取的是版本 { $known }。请更新 Ninefold 后再恢复。

share-game = 链接包含整盘对局。要与好友对弈，请把双方都设为“{ role-human }”，落子后发送链接。对方再用自己的链接回复。
share-board = 任何人都能通过链接看到你棋盘上的内容。
link = 链接
link-base = 页面地址
copy-link = 复制链接
link-copied = 链接已复制到剪贴板。
position-copied = 局面已复制到剪贴板。
not-copied = 浏览器不允许此页面复制文本。
link-unreadable = 无法读取链接。{ $cause }
link-leads-nowhere = 此链接没有指向任何对局、课程或习题。
no-such-lesson = 此链接指向的课程不存在。
no-such-puzzle = 此链接指向的习题不存在。
drop-a-file = 将对局文件拖到此处打开
file-path = 文件路径
file-open = 打开
file-save = 保存
replace-title = 替换文件？
replace-warning = { $file } 已存在，其全部内容将被替换。
replace = 替换
cannot-open = 无法打开 { $file }。{ $cause }
file-empty = 无法打开 { $file }：文件是空的。
saved-as = 已保存为 { $file }。
game-note = 注意：{ $note }
another-game = 其中的对局与文件名不符。
in-the-way = 已存储的 { $file } 既无法读取也无法移动，因此保持原样。{ $cause }
still-in-the-way = 损坏的 { $file } 妨碍了保存。
storage-blocked = 浏览器禁止此页面存储数据。
storage-incomplete = 浏览器暂时不允许此页面读取你较早的对局。页面会继续尝试。
storage-full = 浏览器的存储空间已满。
set-aside = 无法读取自动存档，已将其另存为 { $file }。{ $cause }
not-stored = 自动保存无法工作。{ $cause } Ninefold 会继续尝试。你可以接着下，并保存对局或生成链接。

close-notice = 关闭消息
text-too-long = 文本过长：上限为 { $limit } KiB。
engine-refused = 引擎已停止：没有可搜索的着法。
engine-restarted = 引擎出错：{ $detail }。已重新启动。
engine-paused = 引擎出错：{ $detail }。对局已暂停。
engine-failed = 引擎出错：{ $detail }。局面或界面改变之前不会重试。
worker-not-started = 其工作线程未能启动
engine-not-downloaded = 下载失败，请检查网络并刷新页面
no-display = 没有可用于打开窗口的显示器，但可以在终端用 `ninefold` 命令玩这两种游戏。
no-window = 无法打开窗口（{ $detail }），但可以在终端用 `ninefold` 命令玩这两种游戏。
json-cut-short = 内容不完整。
json-damaged = 第 { $line } 行第 { $column } 列已损坏。
json-unknown = 第 { $line } 行第 { $column } 列有此版本的 Ninefold 无法读取的内容。

problem-game-over = 对局已结束。
problem-out-of-turn = 现在轮到 { $side }。
problem-square-taken = { $square } 号格已有棋子。
problem-square-of-board-taken = { $board } 号棋盘的 { $square } 号格已有棋子。
problem-wrong-board = 不能下在 { $board } 号棋盘：只能下在 { $target } 号棋盘。
problem-board-full = { $board } 号棋盘已满。
problem-board-won = { $board } 号棋盘已被赢下。
problem-name-empty = 名字不能为空。
problem-name-too-long = 名字最多 { $limit } 个字符，而不是 { $count } 个。
problem-name-control = 名字不能包含控制字符 { $text }。
problem-other = 系统报告：{ $detail }。

problem-at-line = 第 { $line } 行：{ $cause }
problem-at-ply = 第 { $ply } 步：{ $cause }
problem-at-line-and-ply = 第 { $line } 行，第 { $ply } 步：{ $cause }
problem-illegal-move = { $text } 不合规则。{ $cause }
problem-in-game = 第 { $number } 局：{ $cause }
problem-damaged-game = 无法读取第 { $number } 局。{ $cause }
problem-other-moves = { $cause }着法也可以写成 C/NW、5-1、d6、ea 或 x36。
problem-other-positions = { $cause }局面可以是 Ninefold 的格式、九行网格加目标棋盘、终端里的棋盘，或 uttt.ai、uttt.org、ultimattt 的格式。
problem-read-as-codingame = { $cause }文本是按 CodinGame 的行和列读取的。

problem-empty = 内容为空。
problem-no-moves = 没有着法。
problem-no-square = { $text } 不是格子：应为 1 到 25。
problem-no-move = { $notation ->
    [ninefold] { $text } 不是着法：应为两位数字，先棋盘后格子，各为 0 到 8。
    [codingame] { $text } 不是着法：应为两位数字，先行后列，各为 0 到 8。
    [one-based] { $text } 不是着法：应为两位数字，先棋盘后格子，各为 1 到 9。
    [index] { $text } 不是着法：应为 9 × 棋盘 + 格子，即 0 到 80。
   *[other] { $text } 不是“{ $notation }”记法中的着法。
}
problem-off-the-board = { $axis ->
    [board] { $text } 在棋盘之外：没有 { $digit } 号棋盘，只有 { $first } 到 { $last }。
    [square] { $text } 在棋盘之外：没有 { $digit } 号格，只有 { $first } 到 { $last }。
    [row] { $text } 在棋盘之外：没有第 { $digit } 行，只有 { $first } 到 { $last }。
   *[column] { $text } 在棋盘之外：没有第 { $digit } 列，只有 { $first } 到 { $last }。
}
problem-title-or-moves = { $text } 可能是标题，也可能含有着法：请在标题前加 #，或只保留着法。
problem-move-or-number = { $text } 可能是着法，也可能是少了句点的回合号：请给这一回合编号。
problem-after-semicolon = 分号之后的 { $text } 可能是评注，也可能是着法：请把它放进花括号，或删去分号。
problem-open-pairs = 这些数对可能是棋盘和格子，也可能是行和列：请选择记法。
problem-no-pairs = 数对只能是棋盘和格子，或行和列。
problem-numbered-lines = 各行以 1、2 等开头，可能是行号，也可能是着法：请删去行号，或给回合号加上句点。
problem-empty-cell = 空单元格可能是漏掉的着法，也可能没有含义：请填写或删除。
problem-unnumbered = { $text } 没有编号，而之前的每一步都有：可能漏了一步应着，或漏了编号。
problem-out-of-step = 回合号 { $text } 对不上：接下来应是 { $side } 的第 { $due } 步。可能漏了或重复了一步，或编号有误。
problem-unclosed = { $text } 缺少右括号 { $bracket }。
problem-closes-nothing = 括号 { $text } 没有对应的左括号。
problem-open-variation = 有一个变着缺少右括号。
problem-partly-in-brackets = 只有部分着法在方括号中：评注应放在花括号里。
problem-neither-tag-nor-moves = { $text } 既不是标签，也不是着法列表。
problem-unknown-sign = 无法识别符号 { $text }。
problem-sign-without-move = 评价符号前面没有着法。
problem-after-result = { $text } 出现在结果之后。
problem-result-in-variation = 变着中不能有结果。
problem-second-result = 此局有两个结果。
problem-wrong-result = 结果“{ $text }”与对局不符。如果着法无误，请改为“{ $expected }”。
problem-missing-tag = 保存的对局缺少 { $tag } 标签。
problem-second-tag = { $tag } 标签出现了两次：每种标签只能有一个。
problem-unquoted-tag = { $tag } 标签的值必须加引号。
problem-unknown-word = 此处无法识别 { $text }。应为以下之一：{ $expected }。
problem-no-count = { $text } 不是局数。
problem-other-start = 这些着法有自己的起始局面，与给定的局面不同。
problem-wrong-game = 这是另一种游戏：{ $game }。
problem-notation-of-ultimate = 该记法只适用于终极井字棋。
problem-json-object = 无法读取 JSON 对象：请只提供其中的着法、局面或链接。
problem-several-games = 应只有一局，但文本中有 { $count } 局。
problem-too-many-games = 对局太多：上限为 { $limit } 局。
problem-too-deep = 变着嵌套太深：上限为 { $limit } 层。
problem-newer-version = 这是由更新的 Ninefold 生成的，格式版本为 { $text }，而此版本最高只能读取 { $newest }。请更新 Ninefold 后再打开。
problem-no-version = { $text } 不是格式版本：应为 1 到 { $newest }。
problem-link-cut-short = 链接不完整：完整的链接以 &v=1 或 &v=2 结尾。
problem-link-damaged = 链接在 { $text } 处损坏。
problem-link-too-long = 链接过长：上限为 { $limit } KiB。
problem-link-without-start = 链接有目标棋盘，却没有起始局面。
problem-link-without-game = 链接中没有对局：请从它的页面复制着法。
problem-link-to-learning = 此链接指向课程或习题 { $text }，而不是对局：请在浏览器中打开。

problem-mark-count = 棋子数不对：X 有 { $x } 枚，O 有 { $o } 枚，而 X 应与 O 相同或多一枚。
problem-wrong-mover = 文本说轮到 { $other }，但按棋子数应轮到 { $side }。
problem-both-win = 双方都连成了获胜的线。
problem-moved-after-win = { $side } 已获胜，但按棋子数，{ $other } 之后又落了子。
problem-two-lines = { $side } 有两条获胜的线，却无法由同一步完成。
problem-both-have-lines = 双方都在 { $board } 号棋盘上连成了线。
problem-unknown-owner = 双方都在 { $board } 号棋盘上连成了线，而文本没有说明它归谁。
problem-line-without-owner = { $side } 在 { $board } 号棋盘上连成了线，但该棋盘没有归属。
problem-owner-without-line = { $board } 号棋盘归 { $side }，但其上没有该方的连线。
problem-played-after-winning = { $side } 赢下 { $board } 号棋盘后又在那里落了子。
problem-not-tied = { $board } 号棋盘被标为和棋，但仍有可能被赢下。
problem-target-at-start = 目标不能是 { $board } 号棋盘：第一步是自由落子。
problem-target-closed = { $state ->
    [full] 不能在目标 { $board } 号棋盘落子：它已满。
   *[won] 不能在目标 { $board } 号棋盘落子：它已被赢下。
}
problem-no-target = 目标应为 { $first } 到 { $last } 号棋盘，或用 - 表示自由落子，而不是 { $text }。
problem-two-targets = 大棋盘上有不止一个目标。
problem-unknown-mark = { $text } 不是棋子：应为 x、o 或句点。
problem-part-length = { $text } 的字符数不对：应为 { $expected }，而不是 { $count }。
problem-row-count = 行数不对：应为 { $expected }，而不是 { $count }。
problem-board-count = 棋盘数不对：应为 9 个并用 / 分隔，而不是 { $count } 个。
problem-field-count = 字段数不对：应有棋盘、归属、目标和可选的规则，但实际有 { $count } 个。
problem-no-row = { $text } 不是网格的一行：应有 9 个格子。
problem-boards-or-rows = 九行九列可能是九个棋盘，也可能是网格的九行。如果是行，请在棋盘之间加分隔符，并在末尾写上目标：0 到 8，或用 - 表示自由落子。
problem-drawing-incomplete = 图中必须有 9 个完整的棋盘，且各出现一次。
problem-ultimattt-fields = ultimattt 的局面有三部分：行棋方;大棋盘;小棋盘。
problem-state-length = uttt.ai 状态的位数不对：应为 { $expected }，而不是 { $count }。
problem-state-digit = uttt.ai 状态的 { $square } 号格应为 0、1 或 2，而不是 { $digit }。
problem-state-disagrees = uttt.ai 状态给出的结果或行棋方是 { $given }，但按格子推算应为 { $expected }。

problem-skipped-title = 已跳过标题行“{ $text }”。
problem-only-the-link = 只读取了链接，没有读取它前后的文字。
problem-kept-as-remark = 第 { $line } 行：{ $text } 被保留为评注，没有当作着法读取。
problem-last-is-number = 最后一个词 { $text } 被当作回合号。
problem-numbers-played = 各回合看起来有编号，但 1、2 等被当作了着法：回合号后面应有句点。
problem-maybe-one-based = 着法是按从 0 开始读取的，但其中没有 0。如果中心是 55，请选择“{ notation-one-based }”记法。
problem-maybe-standard = 按原始规则此局尚未结束，但按标准规则，最后一步已结束对局。
problem-other-rules = 文本指明的规则是“{ $named }”，但实际按“{ $rules }”规则读取。
problem-carried-rules = 它没有指明规则，因此沿用另一局的规则：{ $rules }。
problem-legal-in-both = 这些着法在两种游戏中都合规，已按{ $game }读取。
problem-read-as-resigned = 着法在终局之前就停止了，因此 { $text } 被视为 { $side } 认输。
problem-more-notes = 另有 { $count } 条说明未显示。

problem-cannot-read = 无法读取 { $file }。{ $cause }
problem-cannot-save = 无法保存 { $file }。{ $cause }
problem-no-file = 文件不存在。
problem-no-folder = 它所在的文件夹不存在。
problem-folder = 这是文件夹，不是文件。
problem-not-a-file = 该路径不是普通文件。
problem-read-only = 文件是只读的。
problem-no-permission = 系统不允许此操作。
problem-disk-full = 磁盘已满。
problem-locked = 另一个程序已将它的文件夹锁定一分钟。
problem-too-large = 文件过大：上限为 { $limit } MiB。
problem-not-text = 它不是文本，或使用了其他编码：请另存为 UTF-8。
problem-not-readable-again = 其中的对局将无法再次读取。
problem-bare-lists = 其中只有着法列表，规则和记法只能靠猜。请先转换，或选择其他文件。

server-refused = 服务器已拒绝：{ $detail }。
refused-invalid = 服务器无法理解此请求。请刷新页面。
refused-bad-name = 名字不能包含换行或改变文字顺序的字符。
refused-forbidden = 这台设备在此没有座位。
refused-not-host = 只有房主可以这样做。
refused-unknown-host = 服务器不响应此地址。请用 --host 加上此名称启动它。
refused-not-found = 服务器上没有此内容。
refused-no-game = 该对局不存在。
refused-no-room = 该房间不存在。
refused-no-member = 该成员不存在。
refused-no-code = 代码不存在、已被使用或已过期。
refused-seat-taken = 两个座位都有人了。
refused-name-taken = 房间里已有人使用这个名字。
refused-room-full = 房间已满。
refused-room-locked = 房主已锁定此房间。
refused-wrong-ply = 对局已有新的进展，所以这步棋没有生效。
refused-illegal = 这步棋不合规则。
refused-game-over = 对局已结束。
refused-not-now = 现在不能这样做。
refused-out-of-turn = 还没轮到你。
refused-no-offer = 没有需要回应的提议。
refused-no-move = 没有可悔的棋。
refused-not-gone = 对手离开的时间还不够长。
refused-too-late-to-abort = 只有好友之间的对局可以取消，且须在双方都落子之前。
refused-games-going-on = 还有对局没有结束。
refused-no-round = 无法开始新一轮：棋手不足两人，或所有轮次已下完。
refused-limit = 来自此地址的请求过多。请稍后再试。
refused-too-many-games = 此地址未结束的对局过多。
refused-too-many-watchers = 观战人数已达上限。
refused-server-full = 服务器已满。请稍后再试。

page-description = 边玩边学终极井字棋和四子棋。
page-needs-script = 此页面需要 JavaScript。
page-new-version = Ninefold 有新版本了。
page-reload = 刷新
page-later = 稍后
page-stopped = Ninefold 已停止运行。{ $cause }
page-not-started = Ninefold 无法启动：{ $cause }。
page-file-missing = { $file } 缺失或已损坏
page-needs-host = Ninefold 无法从文件启动。请把它的文件夹放到网页服务器上，或运行 ninefold-server。
page-too-new = Ninefold 无法启动：{ $cause }。它需要支持 WebAssembly SIMD 的浏览器。

review = 复盘
close-review = 关闭复盘
review-progress = 正在逐步分析：{ $share }
review-takes-no-move = 这是复盘：要落子，请选择重下某一步。
summary = 总结
next-mistake = 下一个错着
try-from-here = 从这里试下
show-why = 错在哪里
graph = 预期得分曲线
graph-point = 第 { $ply } 步：X { $x }，O { $o }

forced-win-played = X 走出了必胜法
    .detail = 在原始规则下 X 必胜，所以 O 怎么下都无法挽回。标准规则下双方均势。
clean-game = 一盘干净的棋
    .detail = 没有发现 { $side } 的错着。
no-key-mistake = 没有大错
    .detail = { $side } 只有一些小失误。
key-mistakes = { $side } 有 { $count } 步关键错着
    .detail = 这几步影响最大。
key-worst = 最差的一步
key-other = 关键错着 { $number }，共 { $count } 步
key-good = 一步好棋
key-played = 第 { $ply } 步（共 { $count } 步），下在标出的格子（{ $square }）。
key-moves = 关键着法
key-mistake = 错着 { $number }
key-good-move = 好棋
next-key-move = 下一个
all-moves = 全部着法
review-done = 完成
whose-moves = 显示哪一方的着法
tallies = 准确率与失误
tally = { $name }：{ $accuracy }
    .detail = { $faults }
faults = 缓着 { $inaccuracies } 步，错着 { $mistakes } 步，败着 { $blunders } 步
fault-signs = ?! 缓着 · ? 错着 · ?? 败着

before-first-move = 第一步之前
    .detail = 选择一步棋，或曲线上的一个点。
move-dictated = 这一步别无选择，不作评价
move-best = 下得好：引擎也推荐这一步
move-sound = 这一步几乎没有损失
fault = { $judgement ->
    [inaccuracy] 缓着
    [mistake] 错着
   *[blunder] 败着
}
fault-shown = { $judgement ->
    [inaccuracy] 缓着
    [mistake] 错着
   *[blunder] 败着
}
better-move = 绿色格子（{ $square }）更好
better-worth = 那样下，{ $side } 的形势是：{ $score }。
practise-it = 练一练
move-worth = { $side } 方：{ $score }。
move-cost = { $side } 方：从“{ $best }”变为“{ $score }”。
line-allowed = 它带来的后果
line-better = 更好的变化

retry = 重下
end-retry = 结束重下
retry-to-move = 重下：轮到 { $side }
retry-played = 重下
    .detail = { $side } 已落子。
find-better = 找出更好的一步
    .detail = 实战下的是红色格子（{ $square }）。
show-better = 更好的一步
play-better = 这一步更好
    .detail = 请下在绿色格子（{ $square }）。
retry-wrong = 不是这一步
retry-best = 对：这是最佳着法
retry-good = 对：这与最佳着法相差无几
retry-is-one-move = 重下只下一步。
retry-same-move = 这还是实战的那一步

progress = 进步
game-rated = 此局计等级分，除非你使用提示、评分、分析或悔棋。
game-unrated = 你使用了辅助，此局不计等级分。
rating-after-game = 等级分 { $rating }（{ $change }）
    .detail = 查看你的进步
no-rating = 还没有等级分
    .detail = 与电脑下完一局即可获得。
rating-provisional = 你的等级分：约 { $rating }
    .detail = 仅根据 { $count } 局得出，还会有较大变化。
rating-settled = 你的等级分：{ $rating }
    .detail = 根据与电脑下的 { $count } 局得出。
rating-graph = 你的等级分曲线，从 { $from } 到 { $to }
rating-point = { $count ->
    [0] 起始：{ $rating }
   *[other] 第 { $count } 局后：{ $rating }
}
level-rated = { $level } { $rating }
about-rating = 每种游戏和规则各有等级分。它来自你与电脑下完、且未使用提示、评分、分析或悔棋的对局。自摆的局面和不公平的摆法不计入，原始规则下的“{ role-max }”难度也不计入。
suggested-level = 挑战{ $level }电脑
    .detail = 目前适合你的难度 · { $title }
suggested-lesson = 你的下一课
    .detail = { $title }

your-mistakes = 你的错着
about-practice = 复盘自己的对局后，其中的关键错着会收录在这里。每一题会以越来越长的间隔重现，直到你连续五次答对。
practice-due = 练习你的错着
    .detail = 你的对局中有 { $count } 个局面该复习了。
nothing-due = 现在没有要练的
    .detail = { $days ->
        [1] 下一题将在一天之内重现。
       *[other] 下一题将在 { $days } 天后重现。
    }
practice-tally = 待掌握：{ $open }。已掌握：{ $mastered }。
recurring-mistakes = 常犯的错误
recurring-mistake = { $kind }：{ $total } 次中有 { $count } 次
practice-title = { $left ->
    [0] 练习：最后一题
   *[other] 练习：还有 { $left } 题
}
end-practice = 结束练习
practice-posed = 你曾在这里下错
    .detail = 这次请找出一步好棋。
mistake-comes-back = { $days ->
    [1] 这个局面将在明天再次出现，供你练习。
   *[other] 这个局面将在 { $days } 天后再次出现，供你练习。
}
mistake-mastered = 你已掌握这个局面。

reason-sentences = { $text }{ $next }
place-of-board = { $board ->
    [0] 左上
    [1] 正上
    [2] 右上
    [3] 正左
    [4] 中心
    [5] 正右
    [6] 左下
    [7] 正下
   *[8] 右下
}
place-of-line = { $line ->
    [top] 上排
    [across] 中排
    [bottom] 下排
    [left] 左列
    [down] 中列
    [right] 右列
    [falling] 左上起的对角线
   *[rising] 右上起的对角线
}
place-of-square = 第 { $row } 行第 { $column } 列

reason-sent = 这一步把 { $side } 送到高亮的棋盘（{ $place }），{ $side } 就能赢下它。
reason-free-move = 这一格指向已关闭的棋盘，所以 { $side } 可以自由落子。
reason-line = 数字标出了此后的最佳下法。
reason-replies = 数字标出了引擎预计的后续着法。
reason-missed = 本来有更好的下法。
reason-missed-line = 绿色格的着法更好：数字标出了它的后续。
reason-win = { $moves ->
    [1] { $side } 下一步就能获胜。
   *[other] 此后 { $side } 最多 { $moves } 步即可必胜。
}
reason-win-line = { $moves ->
    [1] { $side } 随即以高亮的棋盘连线（{ $place }）获胜。
   *[other] 此后 { $side } 最多 { $moves } 步即可必胜，目标是高亮的棋盘连线（{ $place }）。
}
reason-win-count = { $moves ->
    [1] { $side } 随即结束对局，凭棋盘更多获胜。
   *[other] 此后 { $side } 最多 { $moves } 步即可必胜，凭终局时棋盘更多。
}
reason-cornered = { $other } 的安全格会用尽，最后无论下在哪里，{ $side } 都能连成这条线。
reason-win-shown = 数字标出了下法。
reason-win-outlined = 数字标出了关键的几步。
reason-win-begun = 数字标出了开头几步。

suggested-board = 绿色格的着法赢下高亮的棋盘（{ $place }）。
suggested-denial = 绿色格的着法使 { $other } 再也无法赢下高亮的棋盘（{ $place }）。
suggested-zugzwang = 绿色格的着法把 { $other } 送到高亮的棋盘（{ $place }），那里的每一格都会让 { $side } 赢得对局。
suggested-squeeze = 绿色格的着法把 { $other } 送到高亮的棋盘（{ $place }），那里的每一格都会送给 { $side } 一个棋盘或一次自由落子。
suggested-trap = 绿色格的着法把 { $other } 困在高亮的棋盘（{ $place }）：{ $side } 可以困住对方 { $turns } 个回合，同时在别处占格。
suggested-waste = 绿色格的着法把 { $other } 送到已被赢下的高亮棋盘（{ $place }），让对方白下一子。
suggested-block = 绿色格的着法挡住了 { $other } 在高亮棋盘（{ $place }）上的二连。
suggested-two = 绿色格的着法在高亮的棋盘（{ $place }）上形成二连。
suggested-four = 绿色格的着法（{ $place }）连成四子。
suggested-block-four = 绿色格的着法占住了 { $other } 能连成四子的格子。
suggested-fork = 绿色格的着法形成双杀。
suggested-run = 绿色格的着法发起一连串 { $other } 必须应对的威胁，最后形成双杀。
suggested-block-fork = 绿色格的着法占住了 { $other } 能同时造出两个威胁的格子。

numbered-board = { $side } 下在标有 { $number } 的格子，赢下高亮的棋盘（{ $place }）。
numbered-denial = { $side } 下在标有 { $number } 的格子，使 { $other } 再也无法赢下高亮的棋盘（{ $place }）。
numbered-zugzwang = { $side } 下在标有 { $number } 的格子，把 { $other } 送到高亮的棋盘（{ $place }），那里的每一格都会让 { $side } 赢得对局。
numbered-squeeze = { $side } 下在标有 { $number } 的格子，把 { $other } 送到高亮的棋盘（{ $place }），那里的每一格都会送给 { $side } 一个棋盘或一次自由落子。
numbered-trap = { $side } 下在标有 { $number } 的格子，把 { $other } 困在高亮的棋盘（{ $place }）：可以困住对方 { $turns } 个回合，同时在别处占格。
numbered-waste = { $side } 下在标有 { $number } 的格子，把 { $other } 送到已被赢下的高亮棋盘（{ $place }），让对方白下一子。
numbered-block = { $side } 下在标有 { $number } 的格子，挡住 { $other } 在高亮棋盘（{ $place }）上的二连。
numbered-two = { $side } 下在标有 { $number } 的格子，在高亮的棋盘（{ $place }）上形成二连。
numbered-four = 这一步没有应对威胁：{ $side } 会在高亮的格子（{ $place }）连成四子。
numbered-fork = { $side } 下在标有 { $number } 的格子，形成双杀。

stake-game = 这就完成了高亮的棋盘连线（{ $place }），赢得对局。
stake-line = 这样，高亮连线（{ $place }）的三个棋盘中，{ $side } 已占两个。
stake-no-line = { $other } 本来需要它来完成高亮的棋盘连线（{ $place }）。
stake-two = { $other } 一时挡不住，所以再把 { $side } 送到那里就会丢掉这个棋盘。
stake-block = { $other } 不再威胁赢下它，{ $side } 又可以放心地把 { $other } 送到那里。
stake-fork = 这样，两个高亮格子（{ $one }；{ $two }）都能连成四子，{ $other } 无法同时挡住。

merit-no-board = 绿色格的着法很安全：其他着法至少有一半会让 { $side } 赢下一个棋盘。
merit-no-trap = 绿色格的着法很安全：其他着法至少有一半会让 { $side } 设下陷阱。
merit-no-win = 绿色格的着法避免了速败：其他着法至少有一半会让 { $side } 获胜。
merit-no-free-move = 绿色格的着法不让 { $side } 自由落子，而其他着法至少有一半会。

mistake-kind = { $kind ->
    [misses-win] 错失胜机
    [gives-board] 送掉棋盘
    [gives-free-move] 让对手自由落子
    [loses-board] 几步之后丢掉棋盘
    [misses-board] 错失棋盘
    [allows-squeeze] 用光了安全格
    [misses-squeeze] 没有耗尽对手的安全格
    [allows-two] 让对手形成二连
    [misses-two] 错失二连
    [allows-block] 让威胁被挡住
    [misses-block] 没有挡住威胁
    [allows-trap] 落入陷阱
    [misses-trap] 错失设陷阱的机会
    [allows-wasted-move] 被送到已赢下的棋盘
    [misses-wasted-move] 没有把对手送到已赢下的棋盘
    [leaves-threat] 漏看连四的威胁
    [allows-fork] 让对手形成双杀
    [misses-fork] 错失双杀
   *[allows-win] 让对手形成必胜
}

analyse = 分析
analysis = 分析
game-analysis = 对局分析
close-analysis = 关闭分析
best-line = { $score }
variations = 变着
analysis-shows = 分析显示的内容
best-lines = 最佳变化
openings = 开局
openings-source = 来自引擎自我对弈的 { $games } 盘棋。
column-move = 着法
column-games = 盘数
column-results = X、和棋、O
column-score = 得分
opening-games = { $games } 盘
opening-score = 得分 { $score } ± { $margin }
too-few = 太少，难判断
openings-legend = 这些棋不是人下的。得分是 { $side } 所得分数的比例，和棋算一半，± 是其 95% 置信区间。对称等价的着法合为一行。
past-the-table = 这个局面已超出引擎自我对弈的开局表。
openings-loading = 正在加载开局。
openings-missing = 无法加载开局
    .detail = 请检查网络。
forced-tree = { $side ->
        [X] 在原始规则下 X 必胜，所以无需统计对局。这些着法遵循必胜法。
       *[O] 在原始规则下 X 必胜，所以无需统计对局。这些着法都会输。
    }
forced-line = { $score }
off-the-tree = 这个局面不在 X 的必胜法之中。
left-the-table = 对局在第 { $ply } 步离开了已知变化
    .detail = { $side } { $square } 不在引擎自我对弈的开局之中。
table-ends = 已知变化到第 { $ply } 步结束
    .detail = 引擎自我对弈的开局到这里结束。
left-the-tree = 对局在第 { $ply } 步离开了已知变化
    .detail = { $side } { $square } 不在 X 的必胜法之中。
play-on = 从这里下
play-against = 与电脑对弈
begin-playing = 开始
draw-arrows = 画箭头
stop-drawing = 停止绘制
clear-arrows = 清除箭头
arrow-start = 画一个箭头
    .detail = 选择起点格。用鼠标时，随时可以按住右键拖动。
arrow-end = 画一个箭头
    .detail = 选择终点，或再选同一格来标记它。重画一次即可删除。
promote = 设为主线
delete-move = 删除
comment-on-game = 对局评注
comment-on-move = 本步评注
set-up = 摆棋
set-up-title = 摆放局面
set-up-close = 退出摆棋
set-up-done = 完成
set-up-clear = 清空
set-up-reset = 重来
board-owner = 谁赢下了 { $board } 号棋盘？
set-up-valid = 轮到 { $side }
    .detail = 点一下格子放 X，再点放 O，再点则清除。
set-up-invalid = 还不是有效的局面
    .detail = { $cause }
target = 要落子的棋盘
target-any = 任意

paste-title = 导入局面或对局
paste-text = 要读取的文本
paste-hint = 保存的对局、链接、局面或着法列表
paste-several = 这是 { $count } 局中的第一局。
paste-too-long = 粘贴的文本超过 { $limit } MiB，不可能是对局。
read-as = 读作：{ $game }
read-as-notation = 读作：{ $game }；{ $notation }
automatic = 自动
notation = 记法
notation-ninefold = 棋盘、格子
notation-codingame = 行、列
notation-one-based = 从 1 到 9
notation-index = 序号
against-computer = 与电脑接着下
load = 载入

help-title = 玩法
help-page = 页面
help-sending = 你的格子决定对手去哪
    .detail = 它指明对手必须在哪个棋盘落子。
help-boards = 三子连线赢下棋盘
    .detail = 它从此归你。无人连线的棋盘不归任何一方。
help-line = 三个棋盘连线即获胜
    .detail = 横、竖、斜均可。
help-full-board = 被送到已满的棋盘时，可在其他任一棋盘落子。
help-deal = 预先摆子
    .detail = 开局时已摆好几枚棋子，X 和 O 一样多。
help-turns = 轮流落子
    .detail = X 先行，可下在任一空格。
help-four = 四子连线即获胜
    .detail = 横、竖或斜连续四子。否则为和棋。
help-keys = 按键
keys =
    方向键或格子编号 | 移到某一格
    Enter 或空格 | 落子，或按下控件
    Tab、Shift+Tab | 在控件之间切换
    Ctrl+Z、Ctrl+Y | 悔棋、重做
    H、A | 提示、显示评分
    Page Up、Page Down、Home、End | 浏览着法
    左、右 | 同上，用于复盘或已结束的对局
    P、S | 暂停计时或电脑之间的对局、单步
    R、V、E | 再来一局、复盘、分析棋盘
    D | 在分析棋盘上画箭头
    M | 复盘时跳到下一个错着
    C | 在课程或习题中继续
    N、Ctrl+O、Ctrl+S、L | 新对局、打开、保存、链接
    Ctrl+C、Ctrl+V | 复制局面、粘贴
    T、Ctrl+加号、Ctrl+减号 | 浅色或深色、放大、缩小
    F1、Esc | 本页、关闭

daily-puzzle = 每日一题
    .detail = { $state ->
        [solved] 已解出
        [tried] 已尝试
       *[new] 所有人同一题
    }
suited-puzzle = 适合你的习题
    .detail = { $record }
puzzle-record = { $streak ->
    [0] 等级分 { $rating }。共 { $count } 题，已解出 { $solved } 题。
    [1] 等级分 { $rating }。共 { $count } 题，已解出 { $solved } 题。
   *[other] 等级分 { $rating }。共 { $count } 题，已解出 { $solved } 题，连对 { $streak } 题。
}
by-theme = 按主题
    .detail = 一次练一种思路。
puzzle-streak = 连对挑战
    .detail = { $best ->
        [0] 题目越来越难，直到第一次出错。
       *[other] 题目越来越难，直到第一次出错。你的纪录是 { $best } 题。
    }
streak-title = 连对 { $length } 题，难度 { $grade }
streak-record = { $best ->
    [0] 错一次，挑战就结束。
   *[other] 你的最佳纪录是连对 { $best } 题。
}
streak-over = 挑战结束，你连对了 { $length } 题。
new-streak = 重新挑战
puzzles-loading = 正在加载习题。
puzzles-missing = 无法加载习题
    .detail = 请检查网络，或刷新页面。
puzzle-title = 第 { $number } 题，难度 { $grade }
puzzle-task-win = { $moves ->
        [1] { $side } 先，一步获胜
       *[other] { $side } 先，{ $moves } 步获胜
    }
    .detail = 第一步只有一种下法能赢。
puzzle-task-draw = { $side } 先，守成和棋
    .detail = 除了一步，其他着法都会输。
puzzle-going = 继续
puzzle-solved = 已解出
puzzle-revealed = 答案
solved-flawless = 一步都没错。
solved-late = 只有第一次尝试计入等级分。
revealed-win = 从高亮的格子开始。
revealed-draw = 只有高亮的格子能守和。
move-holds = 这是唯一能守和的一步。
move-solves = 已解出。
move-keeps-win = { $moves ->
    [1] 正确。现在结束对局吧。
   *[other] 正确。再下 { $moves } 步即可获胜。
}
move-loses = 这一步会输。
move-draws = 这一步只能和棋。
move-draws-shown = 这一步只能和棋。数字标出了 { $side } 如何开始防守。
move-unproved = 无法证明这一步的结果。请换一步试试。
being-checked = 正在检验你的着法。
try-again-first = 请先选择“{ try-again }”。
puzzle-over = 这道题已结束。
solution = 答案
try-again = 再试一次
next-puzzle = 下一题
leave-puzzles = 退出习题
puzzle-themes = { $count ->
   *[other] 主题：{ $themes }
}
puzzle-theme-defence = 防守
    .detail = 找出唯一能守和的一步。
puzzle-theme-free-move = 自由落子
    .detail = 你可以在任一开放的棋盘落子。请选对棋盘。
puzzle-theme-no-safe-square = 没有安全格
    .detail = 把对手送到每一格都会输的棋盘。
puzzle-theme-sacrifice = 弃子
    .detail = 送给对手一个棋盘。
puzzle-theme-bait = 别上钩
    .detail = 你可以立刻赢下一个棋盘，但不该那样做。
puzzle-theme-block = 封堵
    .detail = 占住对手能连成一线的格子。
puzzle-theme-two-threats = 双重威胁
    .detail = 同时在两处威胁获胜。
puzzle-theme-forcing-moves = 连续先手
    .detail = 每一步都只给对手留一种应法。
puzzle-theme-quiet-move = 冷着
    .detail = 制胜的一步暂时没有任何威胁。
puzzle-theme-wasted-move = 废棋
    .detail = 把对手送到已被赢下的棋盘。
puzzle-theme-win-in-one = 一步胜
    .detail = 一步结束对局。
puzzle-theme-short-win = 短杀
    .detail = 两三步获胜。
puzzle-theme-long-win = 长杀
    .detail = 四步或更多步获胜。

chapter-rules = 终极井字棋：规则
chapter-standard = 终极井字棋：标准规则的策略
chapter-original = 终极井字棋：原始规则的策略
done-lesson = 已完成。{ $summary }
step-of = 第 { $step } 步，共 { $steps } 步
wrong-move = 不是这一格
wrong-loses-game = 数字标出了 { $side } 随后如何赢得对局。
wrong-loses-board = 那样 { $side } 会下在标记 2 处，赢下{ $place }棋盘。
wrong-gives-free-move = 那一格指向已关闭的棋盘，{ $side } 就可以自由落子。
wrong-sends = 那一格会把 { $side } 送到{ $place }棋盘。
show-me = 看答案
step-done = 正确
step-over = 这一步已完成。
last-step-done = 正确，本课完成
next-lesson = 下一课
play-a-game = 下一盘棋
on-to-puzzles = 去做习题
leave-lesson = 退出课程

lesson-sending = 你的落子决定对手的棋盘
    .detail = 终极井字棋之所以独特，全在这条规则。
lesson-sending-1 = 终极井字棋有九个小棋盘，排列方式与每个棋盘的九个格子相同。你执 X，第一步可以下在任何位置。
    .task = 下在高亮的格子：中心棋盘的右上格。
    .right = 看箭头：你下的右上格把 O 送到了右上棋盘，O 只能在那里应着。
    .wrong = 找到正中间的棋盘，下在它的右上角。
lesson-sending-2 = 这条规则同样约束你。O 下了左下格，所以你必须下在箭头所指的左下棋盘。
    .task = 把 O 送到右下方高亮的棋盘。
    .right = 你下的右下格把 O 送到了右下棋盘。它的应着又把你送到正上棋盘。
    .wrong = 要把 O 送到右下棋盘，就下在你所在棋盘的右下格。
lesson-sending-3 = 每个棋盘都有一格指向它自己。箭头把你带到了正上棋盘。
    .task = 让 O 也在这个棋盘落子。
    .right = 正上棋盘的正上格把 O 留在了这里。每下一步，你既为自己选了格子，也为 O 选了棋盘。
    .wrong = 要把 O 留在正上棋盘，就下在它的正上格。

lesson-winning = 赢下棋盘，赢得对局
    .detail = 三子连线赢下棋盘，三个棋盘连线赢得对局。
lesson-winning-1 = 横、竖或斜连成三子，就赢下一个小棋盘。你在左上棋盘有两枚高亮的棋子，而 O 刚把你送到那里。
    .task = 赢下这个棋盘。
    .right = 左上棋盘从此归你了。
    .wrong = 补齐这个棋盘的上排。
lesson-winning-2 = 九个棋盘组成一盘大井字棋，赢下连成一线的三个棋盘即获胜。高亮的对角线上，你已有两个棋盘。
    .task = 赢得对局。
    .right = 左上、中心和右下棋盘连成了对角线。你赢了。
    .wrong = 你需要右下棋盘。补齐它的左列。

lesson-free-moves = 自由落子
    .detail = 被送到已满的棋盘时，可以下在任何位置。
lesson-free-moves-1 = 高亮的中心棋盘已满且无人连线，不归任何一方。O 把你送到那里，却没有空位，所以你可以自由落子：下在任一棋盘。
    .task = 利用自由落子赢下一个棋盘。
    .right = 自由落子可以兑现你的任何一个二连。
    .wrong = 你在右上棋盘有二连。
lesson-free-moves-2 = 自由落子对 O 同样有利，它在左下方高亮的棋盘上有二连。箭头标出了你的三个格子各通向哪里。
    .task = 找出不让 O 到那个棋盘的一格。
    .right = O 只能下在右下棋盘。另外两格，一格直通它的二连，一格会让它自由落子。
    .wrong = 避开左下棋盘，也要避开已满的中心棋盘。

lesson-rule-sets = 三套规则
    .detail = 原始、标准和 CodinGame 规则有何不同。
lesson-rule-sets-1 = O 赢下了左上方高亮的棋盘，又把你送到那里。按原始规则，只要还有空位，就必须在已赢下的棋盘落子，但它的归属不变。
    .task = 在那里落子，把 O 送到中心棋盘。
    .right = 你的棋子在已赢下的棋盘上毫无收获，但它的位置仍然决定了 O 的棋盘。
    .wrong = 中心格通向中心棋盘。
lesson-rule-sets-2 = 这是标准规则下的同一局面。高亮的棋盘已被赢下，因此关闭了，被送到那里就可以自由落子。
    .task = 赢下一个棋盘。
    .right = 在标准规则下，每多一个被赢下的棋盘，就多一种会让对手自由落子的格子。这套规则双方均势。
    .wrong = 你可以在任一开放的棋盘落子，而你在右上棋盘有二连。
lesson-rule-sets-3 = 这里谁也无法让棋盘连线，按其他规则是和棋。CodinGame 规则与标准规则相同，但此时要比棋盘数。双方各有四个。
    .task = 赢得对局。
    .right = 按 CodinGame 规则，棋盘五比四即获胜。
    .wrong = 谁拿下右下方高亮的棋盘，谁就获胜。补齐它的上排。

lesson-safe-squares = 先看再送
    .detail = 对手有二连的棋盘，不能随便送过去。
lesson-safe-squares-1 = 落子之前，先看这一格通向哪个棋盘。箭头指向四个角上的棋盘。如果 O 在那里有二连，就会赢下它。
    .task = 找出唯一不会送掉棋盘的格子。
    .right = 四个棋盘中，只有右下棋盘没有 O 可以补齐的连线。
    .wrong = 找一找 O 没有二连的那个角上的棋盘。
lesson-safe-squares-2 = O 的两枚高亮棋子在正左棋盘上形成二连，所以每个棋盘的正左格对你都不安全。不过现在轮到你在那里落子。
    .task = 挡住这条线。
    .right = O 无法再一步赢下这个棋盘，你又可以把它送到这里了。
    .wrong = O 仍然只差右上格就能连成一线。
lesson-safe-squares-3 = 反过来也一样。你的每个二连都会夺走 O 的一种格子，直到它没有安全格可下。
    .task = 在中心棋盘上与高亮的棋子形成二连，并让第三格空着。
    .right = 现在 O 只要把你送到中心棋盘，就会丢掉它。
    .wrong = O 挡住了你的上排和对角线。左列还空着。

lesson-lines = 有用的棋盘
    .detail = 棋盘的价值，取决于经过它的连线。
lesson-lines-1 = 你可以自由落子，能赢下右上或正下这两个高亮棋盘之一。你占有左上棋盘，O 占有中心和右下棋盘。
    .task = 赢下能成为你连线一部分的棋盘。
    .right = 高亮的上排你只差一个棋盘了。经过正下棋盘的两条线都已被 O 挡住。
    .wrong = 经过正下棋盘的两条线上都有 O 的棋盘。请赢下右上棋盘。
lesson-lines-2 = 现在 O 占有上排的两个棋盘。你又可以自由落子，能赢下右上或左下这两个高亮棋盘之一。
    .task = 赢下 O 需要的那一个。
    .right = 右上棋盘归你了，高亮的上排对 O 已经没用。
    .wrong = O 只差右上棋盘就能连线。先把它拿下。
lesson-lines-3 = 这次 O 占有高亮上排的两个棋盘，在第三个上还有二连。你有两个格子都能赢下中心棋盘。
    .task = 赢下中心棋盘，同时别输掉对局。
    .right = 同一个棋盘，用安全的格子来赢。没有哪个棋盘值得你把 O 送到它需要的地方。
    .wrong = 用一个既不通向右上棋盘、也不通向已关闭棋盘的格子来连线。

lesson-no-safe-square = 没有安全格
    .detail = 多数对局是靠让对手只剩坏棋而获胜的。
lesson-no-safe-square-1 = 你占有高亮对角线上的两个棋盘，在第三个上还有二连。所以 O 不能把你送到这三个中的任何一个：已关闭的会让你自由落子。
    .task = 把 O 送到空格全都通向这条对角线的棋盘。
    .right = 右上棋盘只剩那条对角线上的三个格子，O 只能从中选一个。
    .wrong = O 在那里会有安全格。找一个快下满的棋盘。
lesson-no-safe-square-2 = 箭头把你送到已关闭的中心棋盘。你可以自由落子。
    .task = 赢得对局。
    .right = 到了残局，要数一数双方各剩多少安全格。
    .wrong = 补齐右下方高亮棋盘的上排。

lesson-key-boards = 哪些棋盘最重要
    .detail = 所在的活线越多，棋盘就越好。
lesson-key-boards-1 = 在每个高亮棋盘（中心、角、边）上，双方都有二连。你可以自由落子，请好好选择。数一数经过每个棋盘的连线。
    .task = 赢下所在连线最多的棋盘。
    .right = 中心在四条线上，角在三条，边在两条。高亮的中列你现在只差一个棋盘。
    .wrong = 数一数经过每个棋盘的横线、竖线和对角线。只有一个棋盘四条都有。
lesson-key-boards-2 = 同时位于你已起步的两条线上的棋盘，价值翻倍。你占有正左和正下棋盘，每个高亮格子都能赢下一个角。
    .task = 赢下能让两条线各有两个棋盘的那个角。
    .right = 左列和下排都只差一个棋盘。如数字所示，O 只能破坏其中一条。
    .wrong = 哪个角既与正左棋盘同线，又与正下棋盘同线？
lesson-key-boards-3 = 如果经过一个棋盘的每条线上都有双方的棋盘，它就是死棋盘。你能赢下右下棋盘，但它已是死的。而 O 快要连成高亮的左列了。
    .task = 下出真正要紧的一步。
    .right = 在 O 需要的棋盘上挡一手，胜过一整个死棋盘。这一步救了全局。
    .wrong = O 在正左棋盘有二连。挡住它。

lesson-sacrifice = 弃掉一个棋盘
    .detail = 丢掉无关紧要的棋盘，换取好处。
lesson-sacrifice-1 = 有时每一步都会送掉棋盘：O 下在任一高亮格子都能赢下一个。这时要想想，哪个棋盘 O 无法用来连线。
    .task = 把对 O 没用的棋盘送给它。
    .right = O 赢下了正上棋盘，但经过它的两条线都被你挡住了。而且它让你自由落子，你下在标记 1 处即可获胜。
    .wrong = 右边两个开放的棋盘 O 都能用来连线。把它送到正上棋盘。
lesson-sacrifice-2 = 你也可以故意送出棋盘。高亮的对角线你只差中心棋盘，而你在那里有二连。想想 O 接着会把你送到哪里。
    .task = 送给 O 一个棋盘，逼它放你进入中心。
    .right = O 赢下了正左棋盘，却只能把你送到中心，你下在标记 1 处即获胜。它的另一格会让你自由落子。
    .wrong = 找一个每个空格都通向中心或已关闭棋盘的棋盘。
lesson-sacrifice-3 = O 也会这一招。你能赢下左下棋盘，但先看看箭头：O 只差中心棋盘，而且在那里有二连。
    .task = 找出唯一不会输的一步。
    .right = 你没有上钩，把 O 挡在了中心之外。先看一格通向哪里，再看它能赢下什么。
    .wrong = 不能让 O 到中心棋盘，也不能让它自由落子。哪一格能把它留在你所在的棋盘？

lesson-counting = 数安全格
    .detail = 谁先用完安全格，谁就输。
lesson-counting-1 = 高亮的那一列 O 只差右上棋盘，而且在那里有二连。所以只有通向其他开放棋盘的格子才安全。
    .task = 找出你唯一的安全格。
    .right = 五个格子中，一个通向右上棋盘，三个通向已关闭的棋盘。只有一个是安全的。
    .wrong = 逐个检查你的格子，排除通向右上棋盘或已关闭棋盘的那些。
lesson-counting-2 = 现在是你只差右上棋盘。所以 O 只能不断把你送到三个高亮的棋盘：正上、正右和右下。
    .task = 把 O 送到它安全格最少的高亮棋盘。
    .right = 右下棋盘只有一个安全格，O 已被迫用掉了它。
    .wrong = O 在正上棋盘有三个安全格，在正右棋盘有两个。数一数第三个棋盘的。
lesson-counting-3 = 每个安全格只能用一次。看看右下方高亮棋盘上剩下的两个格子。
    .task = 让 O 没有安全格可下。
    .right = 一格通向你需要的棋盘，另一格让你自由落子。O 可以在标记 1 处赢下一个棋盘，但你在标记 2 处赢得对局。
    .wrong = 把 O 送回右下棋盘。

lesson-closing = 关闭棋盘
    .detail = 每关闭一个棋盘，都会把一些安全格变成自由落子。
lesson-closing-1 = 棋盘一被赢下就立即关闭。左下棋盘的两个高亮格子都能赢下它，但其中一个指向它自己。O 正等着连成高亮的中列。
    .task = 赢下棋盘，且不让 O 自由落子。
    .right = 你赢下了棋盘，还决定了 O 的去处。另一格会把 O 送到刚刚关闭的棋盘。
    .wrong = 用通向右下棋盘的那一格赢下棋盘。
lesson-closing-2 = 高亮的那一排你只差正左棋盘。O 在右下棋盘有一个安全格：箭头显示它通向开放的正上棋盘。
    .task = 夺走 O 的这个安全格。
    .right = 正上棋盘是死棋盘，但关闭它就能获胜。如数字所示，原本安全的那一格现在会让你自由落子。
    .wrong = 只有正上棋盘开放时，那一格才安全。赢下这个棋盘。
lesson-closing-3 = 关闭棋盘也会耗掉你自己的安全格。O 只差右下棋盘。只要正上棋盘还开放，中心棋盘上带箭头的那一格就是安全的。
    .task = 找出唯一不会输的一步。
    .right = 你让棋盘保持开放，保住了安全格。如果赢下它，O 就能把你留在中心，让你无处可下。
    .wrong = 让正上棋盘保持开放，把 O 送到另一个开放的棋盘。

lesson-two-threats = 双重威胁
    .detail = 一个获胜威胁躲得开，两个就很难了。
lesson-two-threats-1 = 右下棋盘的高亮格子能让你获胜，所以 O 不让你过去。但正上棋盘也能完成一条连线：高亮的上排。
    .task = 再造一个 O 无法应对的威胁。
    .right = O 最后的安全格通向正上棋盘。如数字所示，现在那样下也会输。
    .wrong = 在正上棋盘形成二连，并把 O 送到一个哪个威胁都挡不了的开放棋盘。
lesson-two-threats-2 = 一步棋可以同时造出两个威胁。高亮的格子能赢下左上和正下棋盘，但这两个棋盘还都不能完成连线。
    .task = 把两者都变成获胜的威胁。
    .right = 右下棋盘让两者都有了价值。如果 O 在标记 1 处挡住一个，你就在标记 2 处用另一个获胜。
    .wrong = 哪个棋盘与这两个都同线？赢下它。
lesson-two-threats-3 = 两个威胁也可以在同一个棋盘上。高亮的上排你需要右上棋盘，两个高亮格子都能赢下它。看看对手挡住后会把你送到哪里。
    .task = 把 O 送到它无好棋可下的棋盘。
    .right = O 只能挡住一格，又无法把你送到别的开放棋盘。它挡在标记 1 处，你就自由落子，在标记 2 处获胜。
    .wrong = 这一次，偏要把 O 送到你需要的那个棋盘。

lesson-holding = 守住和棋
    .detail = 赢不了时，就破坏对手的最后一条线。
lesson-holding-1 = 你的每条线上都有 O 的棋盘，所以要争取和棋。找出 O 还能完成的连线。这次自由落子，每个高亮格子都能赢下一个棋盘。
    .task = 让 O 无线可连。
    .right = 高亮的左列是 O 的最后一条线。现在谁也无法连线，对局成和。
    .wrong = O 占有左上和左下棋盘。拿下它们中间的那个。
lesson-holding-2 = 破坏一个棋盘，不一定要赢下它。高亮的中排是 O 的最后一条线，而在正左棋盘上，O 只剩一种连成三子的方法。
    .task = 让 O 赢不了那个棋盘。
    .right = O 再也赢不下这个棋盘，也就无线可连了。即使自由落子也无济于事。
    .wrong = 挡住 O 已有两子的那条对角线。
lesson-holding-3 = O 的最后一条线是高亮的中列，需要正上棋盘。你在那里有二连，但必须抢先到达。
    .task = 逼 O 让你自由落子。
    .right = O 剩下的每一格都通向已关闭的棋盘。现在你在标记 1 处拿下正上棋盘，和棋就保住了。
    .wrong = 把 O 留在左下棋盘，它在那里的格子全都通向已关闭的棋盘。

lesson-wasted-moves = 废棋
    .detail = 在原始规则下，已赢下的棋盘会让对手白下一步。
lesson-wasted-moves-1 = 在原始规则下，被送到已赢下的棋盘仍须在那里落子。这枚棋子什么也赢不到。
    .task = 让 O 白下一步。
    .right = 箭头把 O 送到了已被赢下的中心棋盘。你在开放的棋盘上多了一子，O 却一无所获。
    .wrong = O 在那里落子是有用的。哪个棋盘已经被赢下了？
lesson-wasted-moves-2 = O 也能这样对你：它把你送到了它已赢下的左下棋盘。你的棋子白下了，但选哪一格仍然重要。
    .task = 回敬 O，让它也白下一步。
    .right = 棋盘归谁并不重要。任何已赢下的棋盘都会让人白下一步。
    .wrong = 把 O 送到高亮的中心或左下棋盘。它们都已被赢下。

lesson-trap = 陷阱
    .detail = 在原始规则下，你可以把对手困在一个棋盘上。
lesson-trap-1 = 在原始规则下，可以一次又一次把对手送到同一个棋盘。陷阱从指向自己棋盘的那一格开始。
    .task = 下在高亮的格子：中心棋盘的中心格。
    .right = O 只能下在中心棋盘，而它的中心格已被占。所以如箭头所示，它只能把你送到别的棋盘。
    .wrong = 下在最中间的那一格。
lesson-trap-2 = 你在左上棋盘，它的中心格是空的。O 无论选哪个棋盘，中心格都是空的。
    .task = 把 O 送回高亮的中心棋盘。
    .right = 你占了第二个棋盘的中心格，而 O 还在中心棋盘。
    .wrong = 中心格通向中心棋盘。
lesson-trap-3 = O 的高亮棋子在中心棋盘形成了二连。通常你不会让它去那里，但一个棋盘的代价很小。
    .task = 照样把 O 送回去。
    .right = O 赢下了中心棋盘。但在原始规则下，它并不能因此脱身。
    .wrong = 那样 O 就脱身了。继续下中心格。
lesson-trap-4 = 高亮的中心棋盘已被赢下，但还有五个空格。你可以逼 O 把它们全部填满。
    .task = 把 O 留在陷阱里。
    .right = O 一步接一步地白下，你则收下一个个高亮的中心格。按标准规则，O 本可以自由落子。
    .wrong = 那样 O 就脱身了。继续下中心格。

lesson-forced-win = X 的必胜法
    .detail = 陷阱必胜，这正是标准规则的由来。
lesson-forced-win-1 = 你把 O 困在陷阱里，直到它填满中心棋盘。它带箭头的最后一格决定了下一个陷阱：右下棋盘和对面的左上棋盘。
    .task = 下在右下格。
    .right = 从现在起，无论被送到哪里都下右下格。如果它已被占，就下左上格。
    .wrong = 下在与 O 最后一格相同的位置：右下格。
lesson-forced-win-2 = 你占有左上棋盘的中心格。两个高亮的角格能在这里连成对角线，另外六个棋盘也一样。
    .task = 把 O 送回右下棋盘。
    .right = 你在左上棋盘有了二连。O 把你送到已满的中心棋盘，你可以自由落子。
    .wrong = 下在右下格。
lesson-forced-win-3 = 把这次自由落子下在左上方高亮的棋盘。方法不变：下右下格，如果已被占就下左上格。
    .task = 在那个棋盘上照此下。
    .right = 左上棋盘归你了，O 现在被困在那里。
    .wrong = 左上棋盘的右下格已被占，所以下它的左上格。
lesson-forced-win-4 = 现在 O 只能在两个高亮的角棋盘落子，而你在一个个棋盘上连成同样的对角线。已经证明，X 这样下最多 22 步获胜。
    .task = 继续下。
    .right = 最强电脑执 X 就是这样获胜的，无法防守。想要均势的对局，请选择标准规则。
    .wrong = 这里的右下格是空的，下在那里。

lesson-escape = 逃出陷阱
    .detail = 如何抢先设下小陷阱，以及如何脱身。
lesson-escape-1 = 你执 O，采用原始规则。X 把你送到了右上棋盘。高亮的格子指向这个棋盘自己，谁占了它，谁就能设陷阱。
    .task = 抢先占住它。
    .right = 现在 X 必须下在右上棋盘，你可以指望用各棋盘的右上格把它送回来。
    .wrong = 下在右上格，把 X 留在右上棋盘。
lesson-escape-2 = 现在换边：你执 X，O 想把你困在高亮的右上棋盘。要把你送回来，它需要你送它去的那个棋盘的右上格。
    .task = 把 O 送到它无法把你送回来的地方。
    .right = 正上棋盘的高亮格子已被占，O 只好放你走。只有这样的格子还空着，陷阱才能维持。
    .wrong = O 会在那里下右上格，你就又回来了。找一个右上格已被占的棋盘。

lesson-four = 四子棋
    .detail = 5×5 棋盘上的规则。
lesson-four-1 = 你可以下在任一空格，连续四子成一线即获胜。开局时已摆好几枚棋子。
    .task = 你执 X。连成四子。
    .right = 四子连线即获胜。棋盘下满而无人连线则为和棋。
    .wrong = 你占有第二行中间三个高亮的格子。在任一端再加一子。
lesson-four-2 = 竖线和斜线也算。不经过中心的四条短斜线同样算，它们很容易被忽视。
    .task = 连成四子。
    .right = 四个高亮的格子连成一条短斜线。
    .wrong = 从最上一行起，顺着你的棋子往右下看。
lesson-four-3 = 一条线上已有三子而第四格空着，就是威胁。除非你能立即获胜，否则必须挡住。
    .task = 阻止 O 获胜。
    .right = O 的高亮棋子再也连不成四子了。每步之前都要找威胁：先看自己的，再看 O 的。
    .wrong = O 在第二列有三子。挡住它的上端。

lesson-forks = 双杀
    .detail = 同时有两个威胁就能赢，因为对手只能挡一个。
lesson-forks-1 = 单个威胁一挡就没了。一步造出两个威胁叫双杀，必胜。最简单的是两端都空着的三连。
    .task = 下出双杀。
    .right = 你同时威胁中间一行高亮的两端，O 只能挡住一端。
    .wrong = 在中间一行高亮的两子旁加上第三子，并让两端都空着。
lesson-forks-2 = O 挡住了你高亮三连的一端。另一端还空着。
    .task = 赢得对局。
    .right = 所以，空线中间的两子才如此危险。
    .wrong = 在右端补齐中间一行。
lesson-forks-3 = 双杀也可以用两条线。找一个空格，让两段四格线在此相交，每段都有你的两枚高亮棋子而没有 O 的棋子。
    .task = 下出双杀。
    .right = 你同时威胁最上一行和第四列。O 挡住了那一行，你下在标记 1 处即获胜。
    .wrong = 那样最多只有一个威胁。最上一行与第四列在哪里相交？
lesson-forks-4 = 双杀必须提前一步阻止。O 在第二行有两枚高亮的棋子，两侧都有空位。
    .task = 阻止双杀。
    .right = 那一行有了你的棋子，O 在那里就只能造出一个威胁。
    .wrong = O 会在第二行形成两端都空着的三连。在那一行下一子。

lesson-threats = 连续威胁
    .detail = 每个威胁都逼对手应一手，还能为双杀添上所需的棋子。
lesson-threats-1 = 你执 O，还没有双杀。但 X 必须应对威胁，所以造威胁就像连下两步。选一个对另一条线也有帮助的威胁。
    .task = 造一个威胁，为第四行的双杀做准备。
    .right = X 只能挡住斜线。现在你在第四行有了两枚高亮的棋子。
    .wrong = 你有两枚高亮棋子在右上起的对角线上。在它与第四行的交点加上第三子。
lesson-threats-2 = X 来不及防守第四行，你在那里占有两个高亮的格子。
    .task = 下出双杀。
    .right = 你同时威胁这一行高亮的两端。
    .wrong = 填上你两枚棋子之间的空格。
lesson-threats-3 = X 挡住了你高亮三连的一端。它始终别无选择。
    .task = 赢得对局。
    .right = 造威胁之前，先看对手会挡在哪里。那一子可能让对手也造出威胁。
    .wrong = 在右端补齐第四行。
