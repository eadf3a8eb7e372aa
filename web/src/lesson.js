// The entry point of lesson.html: chooses its language, and grades its exercise.

const chinese = /^zh/i.test(new URLSearchParams(location.search).get("lang") ?? navigator.language);

/** @type {(english: string, translation: string) => string} */
const say = (english, translation) => (chinese ? translation : english);

/**
 * @param {QueensState} state
 * @returns {[kind: string, text: string]}
 */
function grade({ size, queens, conflicts, solved, hintsUsed, finishUsed }) {
  if (solved && finishUsed) {
    return [
      "helped",
      say(
        "The solver finished it. Can you say why each queen is where it is?",
        "这是求解器完成的。你能说出每个皇后为什么在那里吗？",
      ),
    ];
  }
  if (solved && hintsUsed > 0) return ["helped", say("Correct, with some help.", "正确，不过用了提示。")];
  if (solved) return ["solved", say("Correct, and with no help. Well done!", "正确，而且没有用提示。很好！")];
  if (conflicts.length > 0) return ["", say("Not yet: some queens attack each other.", "还不对：有皇后互相攻击。")];
  const left = size - queens.length;
  return ["", say(`Not finished: ${left} more to place.`, `还没完成：还要放 ${left} 个。`)];
}

document.documentElement.lang = say("en", "zh-Hans");
document.title = say("Eight queens", "八皇后问题");

addEventListener("DOMContentLoaded", () => {
  for (const board of document.querySelectorAll("queens-board")) board.lang = say("en", "zh");

  const exercise = /** @type {QueensBoardElement} */ (document.getElementById("exercise"));
  const verdict = /** @type {HTMLElement} */ (document.getElementById("grade"));
  const show = () => {
    [verdict.className, verdict.textContent] = grade(exercise.state);
  };
  exercise.addEventListener("queens-change", show);
  exercise.addEventListener("queens-ready", show);
  show();
});
