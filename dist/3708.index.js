export const id = 3708;
export const ids = [3708];
export const modules = {

/***/ 69280:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ failureEnding)
/* harmony export */ });
/* harmony import */ var _engine_endings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40246);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78710);
/* harmony import */ var _github_api_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89961);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58592);




/** Whatever was thrown, as a step's ending. A step has no --debug, so a bug's trace is logged. */
function failureEnding(error) {
    const { code, message } = (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_1__/* .asRefusal */ .Zd)(error);
    if (code !== 'internal')
        return _engine_endings_js__WEBPACK_IMPORTED_MODULE_0__/* .endings */ .V.error(code, message);
    if ((0,_github_api_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(error) !== undefined) {
        return _engine_endings_js__WEBPACK_IMPORTED_MODULE_0__/* .endings */ .V.error('github-api', `A request to GitHub failed (${(0,_github_api_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .describeFailure */ .Ic)(error)}). Check the job's \`permissions\`, then run it again.`);
    }
    _log_js__WEBPACK_IMPORTED_MODULE_3__/* .log */ .R.say(error instanceof Error ? (error.stack ?? '') : '');
    return _engine_endings_js__WEBPACK_IMPORTED_MODULE_0__/* .endings */ .V.error(code, `Unexpected error: ${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_1__/* .errorMessage */ .gJ)(error)}. Please report it, with the stack trace from the log.`);
}


/***/ }),

/***/ 81729:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QR: () => (/* binding */ numberInput),
/* harmony export */   _Z: () => (/* binding */ textInput),
/* harmony export */   aY: () => (/* binding */ invalidInput),
/* harmony export */   ij: () => (/* binding */ choiceInput),
/* harmony export */   tc: () => (/* binding */ flagInput)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _text_nearest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60613);



const invalidInput = (name, value, fix) => new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('invalid-input', `The input \`${name}\` is "${value}". ${fix}`);
/** An input that is empty, as an unset secret or variable makes it, is undefined. */
const textInput = (name) => (0,_actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4)(name) || undefined;
function flagInput(name, fallback = false) {
    return choiceInput(name, fallback ? ['true', 'false'] : ['false', 'true']) === 'true';
}
/** @param choices The default comes first. */
function choiceInput(name, choices) {
    const value = textInput(name) ?? choices[0];
    const choice = choices.find((it) => it === value.toLowerCase());
    if (choice)
        return choice;
    const guess = (0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .p)(value, choices);
    const hint = guess ? `Did you mean ${guess}? ` : '';
    throw invalidInput(name, value, `${hint}Use one of: ${choices.join(', ')}.`);
}
function numberInput(name, { whole = false } = {}) {
    const value = textInput(name);
    if (value === undefined)
        return undefined;
    const number = Number(value);
    if (number > 0 && (whole ? Number.isInteger(number) : Number.isFinite(number)))
        return number;
    throw invalidInput(name, value, `Give a ${whole ? 'whole ' : ''}number above 0.`);
}


/***/ }),

/***/ 58592:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ log),
/* harmony export */   d: () => (/* binding */ annotateFindings)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _github_checks_annotations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55007);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60287);



/** The first colon of `::command::`, which may follow spaces. A name such as `std::io` is none. */
const COMMAND_COLON = /(?<![\w>]):(?=[\p{Cf}\p{M}]*:)/gu;
/** The first hash of the older `##[command]`, which counts anywhere in a line. */
const COMMAND_HASH = /#(?=[\p{Cf}\p{M}]*#[\p{Cf}\p{M}]*\[)/gu;
const COLON_LOOKALIKE = '∶';
/** The runner overlooks invisible characters within a command, so both patterns allow for them. */
function defuse(text) {
    return (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .plainText */ .w)(text).replace(COMMAND_COLON, COLON_LOOKALIKE).replace(COMMAND_HASH, '# ');
}
/** The job's log. No text that goes through it can issue a workflow command. */
const log = {
    say: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(defuse(text)),
    warn: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e(defuse(text)),
    error: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3(defuse(text)),
    open: (title) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .startGroup */ .Oh(defuse(title)),
    close: () => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .endGroup */ .N4(),
};
/** What the runner accepts of each level in one step. */
const MAX_ANNOTATIONS = 10;
/** Annotates through the log, which needs no token. */
function annotateFindings(findings) {
    const { shown } = (0,_github_checks_annotations_js__WEBPACK_IMPORTED_MODULE_1__/* .annotationsOf */ .I)(findings);
    const commands = { failure: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3, warning: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e, notice: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm };
    for (const [level, command] of Object.entries(commands)) {
        const matching = shown.filter(({ annotation_level }) => annotation_level === level);
        for (const { path, start_line, title, message } of matching.slice(0, MAX_ANNOTATIONS)) {
            command(defuse(message), { file: defuse(path), startLine: start_line, title: defuse(title) });
        }
    }
}


/***/ }),

/***/ 3708:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/transfer/request.ts
var request = __webpack_require__(91190);
// EXTERNAL MODULE: ./src/process/run-process.ts
var run_process = __webpack_require__(25820);
// EXTERNAL MODULE: ./src/text/markdown.ts
var markdown = __webpack_require__(86590);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(56261);
// EXTERNAL MODULE: ./src/action/failure.ts
var failure = __webpack_require__(69280);
// EXTERNAL MODULE: ./src/action/inputs.ts
var inputs = __webpack_require__(81729);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/table.ts
/** Only the command that was asked for is loaded. */
const COMMANDS = {
    run: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(5700), __webpack_require__.e(757), __webpack_require__.e(9632)]).then(__webpack_require__.bind(__webpack_require__, 79632)),
    check: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(8343), __webpack_require__.e(2932), __webpack_require__.e(2440), __webpack_require__.e(5191), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(5700), __webpack_require__.e(489), __webpack_require__.e(8886), __webpack_require__.e(3378), __webpack_require__.e(757), __webpack_require__.e(9025), __webpack_require__.e(6687), __webpack_require__.e(2247), __webpack_require__.e(1168), __webpack_require__.e(6283), __webpack_require__.e(3831)]).then(__webpack_require__.bind(__webpack_require__, 24309)),
    validate: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(5700), __webpack_require__.e(757), __webpack_require__.e(3267)]).then(__webpack_require__.bind(__webpack_require__, 93267)),
    scan: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(2830), __webpack_require__.e(7387), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(5700), __webpack_require__.e(489), __webpack_require__.e(4558), __webpack_require__.e(2607), __webpack_require__.e(757), __webpack_require__.e(6458), __webpack_require__.e(6532)]).then(__webpack_require__.bind(__webpack_require__, 66532)),
    respond: () => Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(2932), __webpack_require__.e(4816)]).then(__webpack_require__.bind(__webpack_require__, 54816)),
    publish: () => Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(2932), __webpack_require__.e(9331), __webpack_require__.e(9025), __webpack_require__.e(2247), __webpack_require__.e(5082)]).then(__webpack_require__.bind(__webpack_require__, 62604)),
    'queue-plan': () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8343), __webpack_require__.e(2932), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(5700), __webpack_require__.e(757), __webpack_require__.e(4282), __webpack_require__.e(2260), __webpack_require__.e(9485)]).then(__webpack_require__.bind(__webpack_require__, 66120)),
    queue: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(8343), __webpack_require__.e(2932), __webpack_require__.e(2440), __webpack_require__.e(5191), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(5700), __webpack_require__.e(489), __webpack_require__.e(8886), __webpack_require__.e(3378), __webpack_require__.e(757), __webpack_require__.e(9025), __webpack_require__.e(6687), __webpack_require__.e(1168), __webpack_require__.e(4282), __webpack_require__.e(2260), __webpack_require__.e(9232)]).then(__webpack_require__.bind(__webpack_require__, 49232)),
    triage: () => Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(2932), __webpack_require__.e(9277)]).then(__webpack_require__.bind(__webpack_require__, 49277)),
};

;// CONCATENATED MODULE: ./src/action/main.ts














/** Leaves time to save before a hosted runner's six hours are up. */
const DEFAULT_TIME_LIMIT_MINUTES = 340;
const MAX_ERROR_BYTES = 20_000;
/** Runs the main or the post step, and gives its exit code. */
async function runAction() {
    if (process.env[request/* TRANSFER_VARIABLE */.nm]) {
        await (await __webpack_require__.e(/* import() */ 5545).then(__webpack_require__.bind(__webpack_require__, 75545))).serveTransfer();
        return 0;
    }
    const isPost = core/* getState */.Gu('started') !== '';
    if (!isPost)
        core/* saveState */.LZ('started', 'true');
    let failOn = 'unverified';
    let result;
    try {
        failOn = (0,inputs/* choiceInput */.ij)('fail-on', ['unverified', 'error', 'never']);
        result = await (isPost ? postStep() : mainStep());
    }
    catch (error) {
        result = failureResult(error);
    }
    if (!result)
        return 0;
    await writeOutputs(result);
    const fails = failsStep(result, failOn);
    logEnding(result, fails);
    return fails ? 1 : 0;
}
async function mainStep() {
    const names = Object.keys(COMMANDS);
    const { default: command } = await COMMANDS[(0,inputs/* choiceInput */.ij)('command', names)]();
    return command(describeStep());
}
async function postStep() {
    return (await Promise.all(/* import() */[__webpack_require__.e(8343), __webpack_require__.e(2932), __webpack_require__.e(2440), __webpack_require__.e(9331), __webpack_require__.e(5700), __webpack_require__.e(9025), __webpack_require__.e(6687), __webpack_require__.e(2247), __webpack_require__.e(1168), __webpack_require__.e(540)]).then(__webpack_require__.bind(__webpack_require__, 27718))).afterJob((0,context/* readContext */.y)(process.env));
}
function describeStep() {
    const cwd = (0,external_node_path_.resolve)(process.env.GITHUB_WORKSPACE ?? '', (0,inputs/* textInput */._Z)('working-directory') ?? '');
    if (!(0,external_node_fs_.statSync)(cwd, { throwIfNoEntry: false })?.isDirectory()) {
        throw new refusal/* Refusal */.P('invalid-input', `The working directory ${cwd} does not exist. Check out the repository first, or correct \`working-directory\`.`);
    }
    const stopper = new AbortController();
    const minutes = (0,inputs/* numberInput */.QR)('time-limit-minutes') ?? DEFAULT_TIME_LIMIT_MINUTES;
    setTimeout(() => stopper.abort('time-limit'), Math.min(minutes * time/* MINUTE_MS */.kg, run_process/* MAX_TIMER_MS */._o)).unref();
    // The runner follows SIGINT with SIGTERM and then a kill. Until then, there is work to save.
    for (const name of ['SIGINT', 'SIGTERM'])
        process.on(name, () => stopper.abort('cancelled'));
    return { context: (0,context/* readContext */.y)(process.env), cwd, signal: stopper.signal };
}
function failureResult(error) {
    const ending = (0,failure/* failureEnding */.c)(error);
    return {
        ending,
        summary: (0,markdown/* paragraphs */.qN)('### ⚠️ loopseal could not do its job', (0,markdown/* codeBlock */.DV)(ending.reason, MAX_ERROR_BYTES)),
        outputs: { result: JSON.stringify({ ...(0,system/* asRefusal */.Zd)(error).details, ...ending }) },
    };
}
async function writeOutputs({ ending, summary, outputs }) {
    const all = {
        status: ending.status,
        cause: ending.cause,
        result: JSON.stringify(ending),
        ...outputs,
    };
    for (const [name, value] of Object.entries(all)) {
        core/* setOutput */.uH(name, value);
    }
    if (summary && process.env.GITHUB_STEP_SUMMARY)
        await core/* summary */.z.addRaw(summary, true).write();
}
const isError = ({ ending, problem }) => ending.status === 'error' || problem !== undefined;
function isSuccess(result) {
    const { ending, succeeds = false } = result;
    return !isError(result) && (succeeds || ['verified', 'done'].includes(ending.status));
}
function failsStep(result, failOn) {
    if (failOn === 'never')
        return false;
    return failOn === 'error' ? isError(result) : !isSuccess(result);
}
function logEnding(result, fails) {
    const text = result.problem ?? result.ending.reason;
    if (fails)
        log/* log */.R.error(text);
    else if (isSuccess(result))
        log/* log */.R.say(text);
    else
        log/* log */.R.warn(text);
}


/***/ }),

/***/ 64040:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ ADVICE)
/* harmony export */ });
/** The next step after each ending, for someone at a terminal. It is the last sentence of a reason. */
const ADVICE = {
    verified: 'Review the change and keep it.',
    parked: 'Resume with --approve, or with --reject and your feedback.',
    maxIterations: 'Resume with a higher --max-iterations to go on.',
    maxCost: 'Resume with a higher --max-cost-usd to go on.',
    maxTokens: 'Resume with a higher --max-tokens to go on.',
    maxWall: 'Resume with a higher --max-wall-minutes to go on.',
    stalled: 'Sharpen the goal, or resume with a higher --replan-limit to try another approach.',
    blocked: 'Remove the obstacle, then resume.',
    guard: 'If the goal needs that change, allow it in the loopfile and start a new run.',
    changedOutside: 'They were left as they are: undo the change and resume, or start a new run.',
    treeMoved: 'Resume to check them as they are now.',
    rejected: 'Change the goal or the files, and start a new run.',
    planRejected: 'Clarify the goal or give the planner more rounds, and start a new run.',
    policyOutOfReach: 'Add a check, or lower the policy.',
    checksFailed: 'Fix that, then run again.',
    maxWaves: 'Resume to go on.',
    interrupted: 'Its work and spend are kept: resume to go on.',
    limited: 'Resume later, or give the agent a fallback.',
    credentialsExpired: 'Renew them, then resume.',
};


/***/ }),

/***/ 40246:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ endings),
/* harmony export */   e: () => (/* binding */ whatHappened)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64040);



const halted = (cause, reason) => ({ status: 'halted', cause, reason });
const paused = (cause, reason) => ({ status: 'paused', cause, reason });
const gist = (text) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, 200).replace(/[.:]$/, '');
const gists = (failures) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(failures.map(({ from, text }) => `${from}: ${gist(text.split('\n', 1).join())}`), 3);
const endings = {
    verified: (tree) => ({
        status: 'verified',
        cause: 'checks-passed',
        reason: `The checks passed on tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(tree)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.verified}`,
    }),
    parked: (gates) => ({
        status: 'parked',
        cause: 'gate',
        reason: `Waiting for a person at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(gates)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.parked}`,
    }),
    maxIterations: ({ maxIterations }, failures) => halted('max-iterations', `Still failing after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxIterations, 'iteration')}: ${gists(failures)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxIterations}`),
    maxCost: ({ maxCostUsd }, spentUsd, node) => halted('max-cost', `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(spentUsd)} of the ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(maxCostUsd)} budget is spent, and the rest does not cover ${node}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxCost}`),
    maxTokens: ({ maxTokens = 0 }, tokens) => halted('max-tokens', `${tokens} tokens are used, of ${maxTokens}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxTokens}`),
    maxWall: ({ maxWallMinutes = 0 }) => halted('max-wall-time', `The working time of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxWallMinutes, 'minute')} is used up. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxWall}`),
    stalled: (times, failures) => halted('stalled', `The same failure came ${times} times in a row (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.stalled}`),
    blocked: (node, why) => halted('blocked', `${node} is blocked: ${gist(why)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.blocked}`),
    guard: (node, failures) => halted('guard', `${node} broke a guard twice in a row (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.guard}`),
    changedOutside: (failures) => halted('guard', `Files changed outside the run, and a guard objects (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.changedOutside}`),
    treeMoved: (paths) => halted('tree-changed', `Files changed after the checks had seen them: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(paths)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.treeMoved}`),
    rejected: (gate, by) => halted('rejected', `${by} rejected the work at ${gate}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.rejected}`),
    planRejected: (failures) => halted('plan-rejected', `No acceptable plan came out of the planning rounds (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.planRejected}`),
    policyOutOfReach: () => halted('policy', `The final checks could not meet the verdict policy even if all passed. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.policyOutOfReach}`),
    checksFailed: (failures) => halted('checks-failed', `Did not pass (${gists(failures)}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.checksFailed}`),
    maxWaves: (waves) => paused('max-waves', `Paused after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(waves, 'wave')}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.maxWaves}`),
    interrupted: (cause) => paused(cause, `The run was stopped (${cause}). ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.interrupted}`),
    limited: (agent, message, quota) => paused(quota ? 'quota' : 'rate-limit', `The provider is limiting ${agent}: ${gist(message)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.limited}`),
    credentialsExpired: (agent, message) => paused('credentials', `The credentials of ${agent} stopped working: ${gist(message)}. ${_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h.credentialsExpired}`),
    error: (cause, reason) => ({ status: 'error', cause, reason }),
};
/** A reason without its advice, for a host whose users have other means than flags. */
function whatHappened({ reason }) {
    const advice = Object.values(_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .ADVICE */ .h).find((sentence) => reason.endsWith(` ${sentence}`));
    return advice ? reason.slice(0, -advice.length).trimEnd() : reason;
}


/***/ }),

/***/ 49823:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readStored),
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** A file that a person or another program wrote, less its byte-order mark. */
const readText = (file) => new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
/** A JSON file that loopseal wrote itself, or `undefined` while there is none. */
const readStored = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : undefined;


/***/ }),

/***/ 89961:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ writeOnce),
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   Ic: () => (/* binding */ describeFailure),
/* harmony export */   Mm: () => (/* binding */ describesOutage),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   dg: () => (/* binding */ isTransient)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74995);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78710);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);



/** The HTTP status of a failed request. Octokit reports a network error as 500. */
function statusOf(error) {
    return error?.status;
}
/** The token may not do this. GitHub answers 404 where it will not say that something exists. */
function isDenied(error) {
    return [403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test((0,_errors_system_js__WEBPACK_IMPORTED_MODULE_0__/* .errorMessage */ .gJ)(error));
}
function isTransient(error) {
    const status = statusOf(error) ?? 0;
    return status >= 500 || status === 429;
}
/** How git, and `describeFailure`, word an outage. */
const OUTAGE = /(error:|HTTP) (429|5\d\d)|RPC failed|could not resolve|failed to connect|timed out|connection reset/i;
const describesOutage = (message) => OUTAGE.test(message);
const DOCUMENTATION_LINK = / - https:\S+$/;
function describeFailure(error) {
    const message = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_errors_system_js__WEBPACK_IMPORTED_MODULE_0__/* .errorMessage */ .gJ)(error).replace(DOCUMENTATION_LINK, ''), 400);
    const status = statusOf(error);
    return status === undefined ? message : `HTTP ${status}: ${message}`;
}
/** Turns off Octokit's own retries for one request. */
const ONCE = { request: { retries: 0 } };
/**
 * Makes a request that must not take effect twice. GitHub can fail after it has done the work, so
 * before each further try, `findResult` looks for the result of the last one.
 */
function writeOnce(write, findResult) {
    const attempt = async (number) => {
        if (number === 1)
            return write(ONCE);
        return (await findResult(ONCE).catch(() => undefined)) ?? write(ONCE);
    };
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay)(attempt, { retries: 3, shouldRetry: ({ error }) => isTransient(error) });
}


/***/ }),

/***/ 55007:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ annotationsOf)
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);


/** What one request can carry. */
const MAX_ANNOTATIONS = 50;
const MAX_TITLE_LENGTH = 255;
const MAX_MESSAGE_BYTES = 4000;
const SEVERITIES = ['high', 'medium', 'low'];
const LEVELS = { high: 'failure', medium: 'warning', low: 'notice' };
/** One annotation for each distinct finding that names a file, the most severe first. */
function annotationsOf(findings) {
    const distinct = new Map();
    const sorted = SEVERITIES.flatMap((level) => findings.filter((it) => it.severity === level));
    for (const { node, severity, path, line = 1, title, message } of sorted) {
        const key = JSON.stringify([path, line, title, message]);
        if (!path || distinct.has(key))
            continue;
        distinct.set(key, {
            path,
            start_line: Math.max(1, line),
            end_line: Math.max(1, line),
            annotation_level: LEVELS[severity],
            title: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(title ? `${node}: ${title}` : node), MAX_TITLE_LENGTH),
            message: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(message), MAX_MESSAGE_BYTES) || 'Failed',
        });
    }
    const shown = [...distinct.values()].slice(0, MAX_ANNOTATIONS);
    return { shown, omitted: distinct.size - shown.length };
}


/***/ }),

/***/ 19556:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ branchOf),
/* harmony export */   y: () => (/* binding */ readContext)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49823);



function readContext(env) {
    const repository = env.GITHUB_REPOSITORY ?? '';
    const [owner = '', repo = ''] = repository.split('/');
    const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
    const runId = Number(env.GITHUB_RUN_ID ?? 0);
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    return {
        env,
        owner,
        repo,
        serverUrl,
        apiUrl: env.GITHUB_API_URL ?? 'https://api.github.com',
        event: env.GITHUB_EVENT_NAME ?? '',
        payload,
        ref: env.GITHUB_REF ?? '',
        ...commitsOf(payload, env.GITHUB_SHA ?? ''),
        pull: pullRequestOf(payload, env),
        fromFork: isFromFork(payload, repository),
        byDependabot: env.GITHUB_ACTOR === 'dependabot[bot]',
        runId,
        attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
        runUrl: `${serverUrl}/${repository}/actions/runs/${runId}`,
        tempDir: env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),
    };
}
function readPayload(path) {
    return path && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? JSON.parse((0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .y)(path)) : {};
}
function commitsOf(payload, sha) {
    const { head, base } = payload.pull_request ?? {};
    return { sha, headSha: head?.sha ?? sha, baseSha: base?.sha ?? payload.merge_group?.base_sha };
}
function pullRequestOf(payload, env) {
    const { number = payload.number, title = '', head } = payload.pull_request ?? {};
    if (number === undefined)
        return undefined;
    return { number, title, branch: head?.ref ?? env.GITHUB_HEAD_REF ?? '' };
}
/** The name decides where there is one, since this repository may itself be a fork. */
function isFromFork(payload, repository) {
    const head = payload.pull_request?.head;
    const source = head ? head.repo : payload.workflow_run?.head_repository;
    if (source?.full_name)
        return source.full_name.toLowerCase() !== repository.toLowerCase();
    return source === null || source?.fork === true;
}
/** The branch whose tip the event is about, unless that is a tag, a fork's or the merge queue's. */
function branchOf({ pull, ref, event, fromFork }) {
    if (fromFork || event === 'merge_group')
        return undefined;
    return pull?.branch ?? /^refs\/heads\/(.+)/.exec(ref)?.[1];
}


/***/ }),

/***/ 91190:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dd: () => (/* binding */ RESULT_PREFIX),
/* harmony export */   S5: () => (/* binding */ CHECKPOINT_FILE),
/* harmony export */   nm: () => (/* binding */ TRANSFER_VARIABLE)
/* harmony export */ });
/** Set for the child process that talks to the cache and artifact services. */
const TRANSFER_VARIABLE = 'INPUT_LOOPSEAL_TRANSFER';
/** Opens the line on which that child gives its result, among the toolkit's own output. */
const RESULT_PREFIX = 'loopseal-transferred: ';
/** The one path in every cache entry. The cache hashes it literally, so it may never change. */
const CHECKPOINT_FILE = 'loopseal-checkpoint.gz';


/***/ }),

/***/ 58696:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ BoundedOutput)
/* harmony export */ });
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);

/** Keeps the beginning and the end of a stream of any length, in fixed memory. */
class BoundedOutput {
    head;
    ring;
    headLength = 0;
    ringWritten = 0;
    constructor(maxBytes) {
        this.head = Buffer.allocUnsafe(maxBytes >> 2);
        this.ring = Buffer.allocUnsafe(maxBytes - this.head.length);
    }
    push(chunk) {
        let offset = chunk.copy(this.head, this.headLength);
        this.headLength += offset;
        while (offset < chunk.length) {
            const copied = chunk.copy(this.ring, this.ringWritten % this.ring.length, offset);
            this.ringWritten += copied;
            offset += copied;
        }
    }
    get omittedBytes() {
        return Math.max(0, this.ringWritten - this.ring.length);
    }
    toString() {
        const head = this.head.subarray(0, this.headLength);
        if (this.omittedBytes === 0) {
            return Buffer.concat([head, this.ring.subarray(0, this.ringWritten)]).toString();
        }
        const oldest = this.ringWritten % this.ring.length;
        const tail = Buffer.concat([this.ring.subarray(oldest), this.ring.subarray(0, oldest)]);
        // The cuts fall between words, because half of a secret could not be recognised and redacted.
        const before = head.toString().replace(/(?<=\s)\S{0,512}$/, '');
        const after = tail.toString().replace(/^\S{0,512}(?=\s)/, '');
        return before + (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .omission */ .qy)(this.omittedBytes) + after;
    }
}


/***/ }),

/***/ 26353:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wj: () => (/* binding */ endRegisteredGroups),
/* harmony export */   fM: () => (/* binding */ registerGroup),
/* harmony export */   i8: () => (/* binding */ signalGroup)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72203);



function signalGroup(leader, signal) {
    try {
        process.kill(-leader, signal);
    }
    catch {
        // The group has ended already.
    }
}
/** Notes a process group on disk, so that it can be ended even if this process is killed. */
function registerGroup(registry, leader) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(registry, `${leader}-${(0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .startMark */ .O)(leader) ?? ''}`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(registry, { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, '');
    return () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
}
/** Ends the groups that a killed process left running. */
function endRegisteredGroups(registry) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(registry, { recursive: true });
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(registry)) {
        const [pid, mark] = name.split('-');
        const leader = Number(pid);
        // A group outlives its leader, and its id is not reused while it has members.
        const current = (0,_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .startMark */ .O)(leader);
        if (leader > 1 && (current === undefined || current === mark))
            signalGroup(leader, 'SIGKILL');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(registry, name), { force: true });
    }
}


/***/ }),

/***/ 72203:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ startMark)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


/**
 * When a live process started, in a form that only serves for comparing: a pid alone may have been
 * reused. Undefined once the process has ended, even if nobody has reaped it.
 */
function startMark(pid) {
    const [state, mark] = process.platform === 'linux' ? fromProc(pid) : fromPs(pid);
    return state && !state.startsWith('Z') ? mark : undefined;
}
function fromProc(pid) {
    try {
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'utf8');
        // The command's name may hold spaces, so fields are counted from the bracket that closes it.
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return [fields[0], fields[19]];
    }
    catch {
        return [];
    }
}
function fromPs(pid) {
    const { stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('/bin/ps', ['-o', 'state=,lstart=', '-p', String(pid)], {
        encoding: 'utf8',
        env: { LC_ALL: 'C', TZ: 'UTC' },
    });
    const [state, ...started] = stdout.trim().split(/\W+/);
    return [state, started.join('')];
}


/***/ }),

/***/ 18626:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ LineSplitter)
/* harmony export */ });
const NEWLINE = 0x0a;
/** Turns chunks into lines. A line longer than `maxBytes` arrives in pieces, so memory is bounded. */
class LineSplitter {
    onLine;
    maxBytes;
    pending = [];
    pendingBytes = 0;
    constructor(onLine, maxBytes) {
        this.onLine = onLine;
        this.maxBytes = maxBytes;
    }
    push(chunk) {
        const end = chunk.lastIndexOf(NEWLINE);
        if (end >= 0) {
            this.pending.push(chunk.subarray(0, end));
            this.emit();
        }
        this.pending.push(chunk.subarray(end + 1));
        this.pendingBytes += chunk.length - end - 1;
        if (this.pendingBytes >= this.maxBytes)
            this.emit();
    }
    end() {
        if (this.pendingBytes > 0)
            this.emit();
    }
    emit() {
        const text = Buffer.concat(this.pending).toString();
        this.pending = [];
        this.pendingBytes = 0;
        for (const line of text.split('\n')) {
            this.onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
        }
    }
}


/***/ }),

/***/ 25820:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cr: () => (/* binding */ exitedCleanly),
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   _o: () => (/* binding */ MAX_TIMER_MS),
/* harmony export */   wp: () => (/* binding */ inShell)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78710);
/* harmony import */ var _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58696);
/* harmony import */ var _groups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26353);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18626);






const KEEP_BYTES = 1024 * 1024;
/** Between SIGTERM and SIGKILL. The Actions runner allows a cancelled step 7.5 seconds in all. */
const GRACE_MS = 2000;
/** How long to wait for a pipe that is held by a process outside the group. */
const DRAIN_MS = 1000;
/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
/** Runs a command in its own process group, which never outlives the call. */
async function runProcess(request) {
    const keepBytes = request.keepBytes ?? KEEP_BYTES;
    const kept = { stdout: new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes), stderr: new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes) };
    const output = new _bounded_output_js__WEBPACK_IMPORTED_MODULE_3__/* .BoundedOutput */ .l(keepBytes);
    const splitters = [];
    const ending = await supervise(request, (child) => {
        for (const stream of ['stdout', 'stderr']) {
            const { onLine } = request;
            const lines = onLine && new _lines_js__WEBPACK_IMPORTED_MODULE_5__/* .LineSplitter */ .g((line) => onLine(line, stream), keepBytes);
            if (lines)
                splitters.push(lines);
            child[stream].on('data', (chunk) => {
                kept[stream].push(chunk);
                output.push(chunk);
                lines?.push(chunk);
            });
        }
        // A child is free to exit without reading its input.
        child.stdin.on('error', () => undefined).end(request.stdin);
    });
    for (const lines of splitters)
        lines.end();
    return {
        ending,
        stdout: kept.stdout.toString(),
        stderr: kept.stderr.toString(),
        output: output.toString(),
        omittedBytes: output.omittedBytes,
    };
}
const exitedCleanly = (ending) => ending.kind === 'exited' && ending.code === 0;
/** The `command` and `args` that run a line of shell. */
function inShell(script) {
    return { command: '/bin/sh', args: ['-c', script] };
}
async function supervise(request, attach) {
    const { command, args, cwd, env, signal, registry } = request;
    if (signal?.aborted)
        return { kind: 'aborted' };
    let child;
    try {
        child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, args, { cwd, env, detached: true });
        if (child.pid === undefined)
            await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'spawn');
    }
    catch (error) {
        return { kind: 'not-started', code: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error), message: (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error) };
    }
    const leader = Number(child.pid);
    const timers = [];
    let forced;
    const stop = (ending) => {
        forced ??= ending;
        (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGTERM');
        timers.push(setTimeout(() => (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGKILL'), GRACE_MS));
    };
    const abort = () => stop({ kind: 'aborted' });
    const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close');
    let unregister;
    try {
        if (registry)
            unregister = (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .registerGroup */ .fM)(registry, leader);
        attach(child);
        signal?.addEventListener('abort', abort);
        const timeoutMs = Math.min(request.timeoutMs, MAX_TIMER_MS);
        timers.push(setTimeout(() => stop({ kind: 'timed-out' }), timeoutMs));
        const [code, killedBy] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'exit'));
        return (forced ?? (code === null ? { kind: 'killed', signal: killedBy } : { kind: 'exited', code }));
    }
    finally {
        timers.forEach(clearTimeout);
        signal?.removeEventListener('abort', abort);
        (0,_groups_js__WEBPACK_IMPORTED_MODULE_4__/* .signalGroup */ .i8)(leader, 'SIGKILL');
        const drain = setTimeout(() => {
            child.stdout.destroy();
            child.stderr.destroy();
        }, DRAIN_MS);
        await closed;
        clearTimeout(drain);
        unregister?.();
    }
}


/***/ }),

/***/ 98488:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   dR: () => (/* binding */ usd),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   pg: () => (/* binding */ shortList)
/* harmony export */ });
function usd(amount) {
    return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}
function duration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)}ms`;
    if (ms < 60_000)
        return `${(ms / 1000).toFixed(1)}s`;
    const minutes = Math.floor(ms / 60_000);
    if (minutes < 60)
        return `${minutes}m ${Math.floor(ms / 1000) % 60}s`;
    return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function plural(count, noun, nouns = `${noun}s`) {
    return `${count} ${count === 1 ? noun : nouns}`;
}
/** `a, b, c and 4 more`, on one line even if a file's name has a line break in it. */
function shortList(items, max = 8) {
    const shown = items.slice(0, max).join(', ').replaceAll('\n', '\\n');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
const shortHash = (hash) => hash.slice(0, 12);


/***/ }),

/***/ 86590:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);
// Puts untrusted text into GitHub-flavoured Markdown so that it stays text.


/** Invisible. GitHub finds mentions and references after rendering, where no escape is left. */
const WORD_JOINER = '\u2060';
const ENTITIES = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '`': '&#96;' };
/** One line that mentions nobody, links nowhere and formats nothing but its own `code spans`. */
function inline(text, maxLength = 300) {
    return (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text), maxLength)
        .split(/((?<!`)`[^`|]+`(?!`))/)
        .map((part, index) => (index % 2 === 1 ? part : escape(part)))
        .join('');
}
function escape(text) {
    return text
        .replace(/[\\*[\]|~]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|\$(?!\d)/gi, '\\$&')
        .replace(/^[#+=-]|(?<=^\d+)[.)](?= |$)/, '\\$&')
        .replace(/@|#(?=\d)|\bGH-(?=\d)/gi, `$&${WORD_JOINER}`)
        .replace(/[<>&`]/g, (character) => ENTITIES[character] ?? '');
}
/** A name or a path as a code span, which is also safe in a table's cell. */
function code(text) {
    const line = (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text), 200).replaceAll('`', 'ˋ').replaceAll('|', '∣');
    return `\`${line || ' '}\``;
}
/** A fenced block of about `maxBytes` at most, which the text cannot close. */
function codeBlock(text, maxBytes, language = 'text') {
    // GitHub's parser stops counting a fence at 255 backticks, so long runs are broken up.
    const broken = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(text).replace(/`{20}(?=`)/g, `$&${WORD_JOINER}`);
    const body = (0,_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)(broken.trimEnd(), maxBytes);
    const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${body}\n${fence}`;
}
/** @param title Trusted HTML. */
function folded(title, body) {
    return `<details>\n<summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function table(header, rows) {
    const lines = [header, header.map(() => '---'), ...rows];
    return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
/** A list of the first `max` items, which says how many more there are. */
function bullets(items, max = 20) {
    const more = items.length > max ? [`… and ${items.length - max} more`] : [];
    return [...items.slice(0, max), ...more].map((item) => `- ${item}`).join('\n');
}
const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');


/***/ }),

/***/ 60613:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** The candidate that `word` is probably a misspelling of. */
function nearest(word, candidates) {
    if (candidates.length === 0)
        return undefined;
    const best = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word, candidates);
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word, best) <= Math.max(2, word.length / 3) ? best : undefined;
}


/***/ }),

/***/ 23377:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   qy: () => (/* binding */ omission),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
const encoder = new TextEncoder();
const decoder = new TextDecoder();
const isContinuation = (byte) => ((byte ?? 0) & 0xc0) === 0x80;
const omission = (bytes) => `\n[… ${bytes} bytes left out …]\n`;
/**
 * Cuts the middle out of `text`, so that it fits `maxBytes` of UTF-8 together with the note that
 * says how much is missing. `headShare` is the part of the room that goes to the beginning.
 */
function truncate(text, maxBytes, headShare = 0.5) {
    const bytes = encoder.encode(text);
    if (bytes.length <= maxBytes)
        return text;
    const room = Math.max(0, maxBytes - encoder.encode(omission(bytes.length)).length);
    let headEnd = Math.floor(room * headShare);
    let tailStart = bytes.length - (room - headEnd);
    while (isContinuation(bytes[headEnd]))
        headEnd--;
    while (isContinuation(bytes[tailStart]))
        tailStart++;
    const [head, tail] = [bytes.subarray(0, headEnd), bytes.subarray(tailStart)];
    return decoder.decode(head) + omission(tailStart - headEnd) + decoder.decode(tail);
}
/** The text on one line of at most `maxLength` characters. */
function oneLine(text, maxLength = 200) {
    const line = text.replace(/\s+/g, ' ').trim();
    if (line.length <= maxLength)
        return line;
    return `${line.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}


/***/ }),

/***/ 56261:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _L: () => (/* binding */ SECOND_MS),
/* harmony export */   iQ: () => (/* binding */ HOUR_MS),
/* harmony export */   kg: () => (/* binding */ MINUTE_MS),
/* harmony export */   sO: () => (/* binding */ DAY_MS)
/* harmony export */ });
const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;


/***/ })

};
