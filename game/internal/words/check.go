package words

// The Check tab.
var (
	Check       = Text{"Check", "检查"}
	CheckTitle  = Text{"Check your output", "检查程序的输出"}
	CheckText   = Text{"Your program's output", "程序的输出"}
	CheckPrompt = Text{"Paste what your program printed, or drop a file here.", "把程序的输出粘贴到这里，或把文件拖进来。"}
	OpenFile    = Text{"Open file", "打开文件"}
	Paste       = Text{"Paste", "粘贴"}
	Example     = Text{"Example", "示例"}
	CheckAbout  = Text{
		"Lists of numbers, digit strings, pairs, chess squares and drawn grids can all be read. Nothing leaves your device.",
		"数字列表、数字串、坐标对、棋格名称和画出的棋盘都能读取。内容不会离开你的设备。",
	}
	TextTooLarge = Text{"The limit here is {1} MiB. The command queens check takes more.", "这里的上限是 {1} MiB。更大的文件请用命令 queens check。"}
	NotOpened    = Text{"That could not be opened: {1}. Try dropping the file here, or press Ctrl+V.", "无法打开：{1}。可以把文件拖进来，或按 Ctrl+V。"}
	Checking     = Text{"Checking", "正在检查"}
	CheckAgain   = Text{"Check again", "重新检查"}

	CountFrom    = Text{"Numbers count from", "编号起点"}
	Auto         = Text{"Auto", "自动"}
	Zero         = Text{"0", "0"}
	One          = Text{"1", "1"}
	BoardSize    = Text{"Board size", "棋盘大小"}
	BadBoardSize = Text{"The size must be a whole number, from 1 up.", "棋盘大小应为正整数。"}
	RequireAll   = Text{"Require every solution", "要求列出全部的解"}
)

// A verdict.
var (
	AllCorrect  = Text{"All correct", "全部正确"}
	HasFaults   = Text{"There are faults", "发现错误"}
	NotRead     = Text{"This could not be read", "无法读取"}
	ValidBoards = Text{"{1} of {2} {2:board is a solution|boards are solutions}.", "{2} 个棋盘中有 {1} 个是解。"}
	Repeats     = Text{"{1} {1:repeats|repeat} an earlier one.", "{1} 个与前面的重复。"}
	Unreadables = Text{"{1} {1:line|lines} could not be read.", "{1} 行无法读取。"}
	NoneMissing = Text{"None is missing.", "没有遗漏。"}
	SomeMissing = Text{"{1} of the {2} {1:is|are} missing.", "全部 {2} 个解中缺少 {1} 个。"}
	NotCounted  = Text{"Missing solutions were not looked for.", "没有检查是否有遗漏的解。"}
	Uncountable = Text{"There are too many solutions to tell whether all are here.", "解太多，无法判断是否列全。"}
	InOrder     = Text{"They are in lexicographic order.", "顺序符合字典序。"}
	NotInOrder  = Text{"They are not in lexicographic order, which is no fault.", "顺序不是字典序，但这不算错。"}

	TotalRight    = Text{"The total on line {1}, {2}, is right.", "文本第 {1} 行的总数 {2} 正确。"}
	TotalFamilies = Text{"The total on line {1}, {2}, is the number of families.", "文本第 {1} 行的总数 {2} 是族的个数。"}
	TotalUnjudged = Text{"The total on line {1}, {2}, was not checked.", "文本第 {1} 行的总数 {2} 未经核对。"}
	TotalWrong    = Text{"The total on line {1} is {2}, but should be {3}.", "文本第 {1} 行的总数是 {2}，应为 {3}。"}

	LikelyBug = Text{"A likely cause", "可能的原因"}
	BugDown   = Text{
		"Every conflict is on a diagonal that runs down to the right. Does the program compare row − column?",
		"所有冲突都在从左上到右下的斜线上。程序比较过“行 − 列”吗？",
	}
	BugUp = Text{
		"Every conflict is on a diagonal that runs down to the left. Does the program compare row + column?",
		"所有冲突都在从右上到左下的斜线上。程序比较过“行 + 列”吗？",
	}
	BugFamilies = Text{
		"There is just one solution of each family. Rotations and mirror images count as solutions too.",
		"每族只列出了一个解。旋转和镜像得到的也算不同的解。",
	}
	BugSameBoard = Text{
		"Every board is the same. Does the program keep the board itself, where it should keep a copy?",
		"所有棋盘都一样。程序是不是保存了棋盘的引用，而没有复制一份？",
	}
)

// How a text was read.
var (
	ReadAs        = Text{"Read as {1}, size {2}.", "按{1}读取，棋盘大小为 {2}。"}
	ReadFile      = Text{"From {1}, in {2}.", "来自 {1}，编码为 {2}。"}
	ReadBase      = Text{"Numbers count from {1}.", "编号从 {1} 开始。"}
	ReadByRow     = Text{"A list gives each row's column.", "列表给出每行的列号。"}
	PassedOver    = Text{"{1} {1:line was|lines were} passed over.", "跳过了 {1} 行。"}
	AsLists       = Text{"lists of numbers", "数字列表"}
	AsDigits      = Text{"digit strings", "数字串"}
	AsPairs       = Text{"pairs of numbers", "坐标对"}
	AsSquareNames = Text{"names of squares", "格子名称"}
	AsChess       = Text{"chess squares", "国际象棋坐标"}
	AsFEN         = Text{"FEN", " FEN "}
	AsGrids       = Text{`grids with "{1}" for a queen`, "以“{1}”表示皇后的棋盘图"}
)

// Findings.
var (
	LineTag         = Text{"Line {1}", "行号 {1}"}
	MissingTag      = Text{"Missing", "缺少"}
	FoundPairs      = Text{"{1} conflicts.", "{1} 处冲突。"}
	FoundCount      = Text{"It has {1} {1:queen|queens}, not {2}.", "有 {1} 个皇后，应为 {2} 个。"}
	FoundRepeat     = Text{"The same board as on line {1}.", "与文本第 {1} 行的棋盘相同。"}
	FoundSize       = Text{"Its size is {1}, not {2}.", "棋盘大小是 {1}，而不是 {2}。"}
	FoundOrder      = Text{"The first board that is out of order.", "从这个棋盘起不符合字典序。"}
	FoundCorrect    = Text{"A solution.", "是一个解。"}
	TooLargeToShow  = Text{"A board of size {1} is too large to draw here.", "大小为 {1} 的棋盘太大，这里画不下。"}
	Unlisted        = Text{"{1} more {1:is|are} not listed. The command queens check lists them.", "另有 {1} 项未列出。命令 queens check 可以列出它们。"}
	EarlierFindings = Text{"Earlier findings", "上一页"}
	LaterFindings   = Text{"Later findings", "下一页"}
	FindingsRange   = Text{"{1} to {2} of {3}", "{1} 至 {2}，共 {3} 项"}
	NextFinding     = Text{"Next finding", "下一项"}
	PreviousFinding = Text{"Previous finding", "上一项"}

	FaultNoBoards  = Text{"Nothing in it looks like a board.", "其中没有像棋盘的内容。"}
	FaultCutShort  = Text{"The board is cut short.", "棋盘不完整。"}
	FaultOffBoard  = Text{"A board of size {2} has no row or column {1}.", "大小为 {2} 的棋盘没有编号为 {1} 的行或列。"}
	FaultLength    = Text{"It has {1} {1:entry|entries}, not {2}.", "有 {1} 项，应为 {2} 项。"}
	FaultGarbled   = Text{"It starts as a board, but is not one.", "开头像棋盘，但后面的内容无法识别。"}
	FaultNeedBase  = Text{`It could count from 0 or from 1. Choose under "Numbers count from".`, "编号可能从 0 开始，也可能从 1 开始。请在“编号起点”中选择。"}
	FaultNeedSize  = Text{`The size is needed. Enter it under "Board size".`, "无法确定大小。请填写“棋盘大小”。"}
	FaultTooLarge  = Text{"The board is past the limit of {2} queens.", "棋盘超过了 {2} 个皇后的上限。"}
	FaultHeight    = Text{"The grid has {1} {1:row|rows} and {2} {2:column|columns}.", "棋盘图有 {1} 行 {2} 列。"}
	FaultAmbiguous = Text{"It can be read in two ways.", "有两种不同的读法。"}
	FaultRepeated  = Text{"It names a square twice.", "同一个格子出现了两次。"}
	FaultTooMany   = Text{"The text is past the limit of {2} boards or parts of boards.", "文本超过了 {2} 个棋盘或棋盘片段的上限。"}
	FaultEncoding  = Text{"It is not text in UTF-8, UTF-16 or GBK.", "这不是 UTF-8、UTF-16 或 GBK 编码的文本。"}
)
