export const id = 398;
export const ids = [398];
export const modules = {

/***/ 64334:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ runReply),
  l: () => (/* binding */ runText)
});

// EXTERNAL MODULE: ./src/ledger/state-dir.ts
var state_dir = __webpack_require__(16954);
// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
// EXTERNAL MODULE: ./src/report/closing.ts
var closing = __webpack_require__(4949);
// EXTERNAL MODULE: ./src/report/next-steps.ts
var next_steps = __webpack_require__(35587);
// EXTERNAL MODULE: ./src/report/product.ts
var report_product = __webpack_require__(81357);
;// CONCATENATED MODULE: ./src/report/terminal/ending.ts








const PRODUCT_BYTES = 32 * 1024;
const MAX_SNAPSHOTS = 3;
const MAX_PATHS = 8;
/**
 * What a terminal is left showing: the loop's result, what was put back, the verdict, and last
 * what to type. `flags` are those that any later command needs to find this run.
 */
function endingText(view, flags = []) {
    const product = (0,report_product/* productOf */.$)(view);
    const steps = [...(0,next_steps/* nextSteps */.Zn)(view), { purpose: 'See it all', command: 'loopseal ui' }];
    const width = Math.max(...steps.map(({ purpose }) => purpose.length)) + 1;
    const commands = steps.map(({ purpose, command }) => `  ${`${purpose}:`.padEnd(width)} ${command} ${(0,shell_quote.quote)(flags)}`.trimEnd());
    const blocks = [
        product && (0,truncate/* truncate */.xv)(product, PRODUCT_BYTES),
        recovery(view),
        (0,closing/* closingText */.$)(view),
        commands.join('\n'),
    ];
    return blocks.filter(Boolean).join('\n\n');
}
/** How to get back what the run undid. The snapshots are in the git directory beside its ledger. */
function recovery({ turns, journal }) {
    const snapshots = new Map(turns.flatMap(({ undone }) => (undone ? [[undone.tree, undone.paths]] : [])));
    if (snapshots.size === 0)
        return '';
    const git = `git --git-dir ${(0,shell_quote.quote)([(0,external_node_path_.join)((0,external_node_path_.dirname)(journal), 'git')])} --work-tree .`;
    const commands = [...snapshots]
        .slice(-MAX_SNAPSHOTS)
        .map(([tree, paths]) => `  ${git} restore -s ${(0,format/* shortHash */.BC)(tree)} -- ${pathspecs(paths)}`);
    const names = (0,format/* shortList */.pg)((0,lists/* unique */.A)([...snapshots.values()].flat()), MAX_PATHS);
    const older = snapshots.size > MAX_SNAPSHOTS ? ['  `loopseal ledger` names the earlier snapshots.'] : [];
    return [
        `The run put back ${names}. To have those edits again, run this in the repository's root:`,
        ...commands,
        ...older,
    ].join('\n');
}
function pathspecs(paths) {
    const literal = (path) => (/[*?[\\]|^:/.test(path) ? `:(literal)${path}` : path);
    const more = paths.length > MAX_PATHS ? ` # and ${paths.length - MAX_PATHS} more` : '';
    return (0,shell_quote.quote)(paths.slice(0, MAX_PATHS).map(literal)) + more;
}

;// CONCATENATED MODULE: ./src/cli/hosting/ending.ts



/** The reply of a command that drove a run. An error's reason goes to stderr too, as any error's does. */
function runReply(view, invocation) {
    if (view.status === 'error')
        invocation.progress(view.reason);
    return { json: (0,summary/* summaryOf */.Y)(view), text: runText(view, invocation), exitCode: exitCodeOf(view) };
}
/** How a run stands, with next commands that work as typed even after `--state-dir`. */
function runText(view, { stateDir, env }) {
    const isDefault = stateDir === (0,state_dir/* resolveStateDir */.J)(undefined, env);
    return endingText(view, isDefault ? [] : ['--state-dir', stateDir]);
}
function exitCodeOf({ status }) {
    if (status === 'verified')
        return 0;
    return status === 'error' ? 1 : 2;
}


/***/ }),

/***/ 15871:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ requestText),
/* harmony export */   V: () => (/* binding */ gateAnswerer)
/* harmony export */ });
/* harmony import */ var _run_gates_answer_box_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74594);
/* harmony import */ var _terminal_prompts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16308);
/* harmony import */ var _user_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24088);



/** Answers from the flags, or else from the terminal or another process, or else nothing. */
function gateAnswerer({ env, interactive }, screen, { yes, answers, ui }) {
    return async (request, { signal, timed, run }) => {
        const given = answers?.get(request.id);
        if (given)
            return given;
        if (yes)
            return { approved: true, by: (0,_user_js__WEBPACK_IMPORTED_MODULE_2__/* .blanketApprover */ .j)(env) };
        const fromAnotherProcess = () => (0,_run_gates_answer_box_js__WEBPACK_IMPORTED_MODULE_0__/* .awaitAnswer */ .r)(run.folder, request.id, signal);
        const text = requestText(request);
        if (interactive) {
            const fromTerminal = (0,_terminal_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .askForAnswer */ .B)({ screen, text, signal }, (0,_user_js__WEBPACK_IMPORTED_MODULE_2__/* .localUser */ .t)(env));
            return Promise.race([fromAnotherProcess(), fromTerminal]);
        }
        screen.print(text);
        return timed || ui ? fromAnotherProcess() : undefined;
    };
}
function requestText({ node, question, shown }) {
    return [
        ...shown.map(({ title, text }) => `── ${title}\n${text.trimEnd()}`),
        `── ${node}: ${question}`,
    ].join('\n\n');
}


/***/ }),

/***/ 24088:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ blanketApprover),
/* harmony export */   t: () => (/* binding */ localUser)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

/** Who the ledger names as having answered a gate. */
function localUser(env) {
    try {
        return env.USER ?? env.LOGNAME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().username;
    }
    catch {
        // A container may run as an id that has no account.
        return 'unknown user';
    }
}
/** `--yes` approves what nobody was shown, and the ledger says so. */
const blanketApprover = (env) => `${localUser(env)} (--yes)`;


/***/ }),

/***/ 43563:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ withInterrupts)
/* harmony export */ });
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Turns the signals that would end this process into an abort, so that `work` can wind down. */
async function withInterrupts(work) {
    const controller = new AbortController();
    const abort = () => controller.abort('cancelled');
    for (const name of SIGNALS)
        process.on(name, abort);
    try {
        return await work(controller.signal);
    }
    finally {
        for (const name of SIGNALS)
            process.off(name, abort);
    }
}


/***/ }),

/***/ 91164:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ withScreen)
/* harmony export */ });
/* harmony import */ var _report_event_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24692);

async function withScreen(invocation, use) {
    const screen = await openScreen(invocation);
    try {
        return await use(screen);
    }
    finally {
        screen.close();
    }
}
async function openScreen({ env, progress }) {
    if (process.stderr.isTTY && env.TERM !== 'dumb') {
        const { LiveScreen } = await Promise.all(/* import() */[__webpack_require__.e(9371), __webpack_require__.e(4685)]).then(__webpack_require__.bind(__webpack_require__, 64685));
        return new LiveScreen(process.stderr, { colour: !env.NO_COLOR });
    }
    return {
        print: progress,
        onEvent: (event) => (0,_report_event_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .eventLines */ .C)(event).forEach((line) => progress(line)),
        lend: (prompt) => prompt(),
        close: () => undefined,
    };
}


/***/ }),

/***/ 16308:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ askForAnswer),
/* harmony export */   Y: () => (/* binding */ askForPermission)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70370);
/* harmony import */ var _output_streams_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37219);
// The questions that a run puts to the person at the terminal.


/** There is one terminal, and nodes may come to their questions together. */
const oneAtATime = (0,p_limit__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(1);
function ask({ screen, text, signal }, prompt) {
    return oneAtATime(() => screen.lend(async () => {
        const prompts = await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170));
        if (signal.aborted)
            return undefined;
        (0,_output_streams_js__WEBPACK_IMPORTED_MODULE_0__/* .printProgress */ .z0)(text);
        return prompt(prompts);
    }));
}
/** No answer parks the gate. */
function askForAnswer(question, by) {
    const terminal = { signal: question.signal, output: process.stderr };
    return ask(question, async ({ isCancel, select, text }) => {
        const choice = await select({
            ...terminal,
            message: 'Your answer',
            // The first is what a stray Enter picks, so it must not approve.
            options: [
                { value: 'park', label: 'Decide later' },
                { value: 'approve', label: 'Approve' },
                { value: 'reject', label: 'Reject' },
            ],
        });
        if (choice === 'approve')
            return { approved: true, by };
        if (choice !== 'reject')
            return undefined;
        const feedback = await text({
            ...terminal,
            message: 'What should change? Leave it empty to halt the run.',
        });
        return isCancel(feedback) ? undefined : { approved: false, by, feedback };
    });
}
/** Whether an agent may use a tool. Only a yes allows it. */
async function askForPermission(question) {
    const terminal = { signal: question.signal, output: process.stderr };
    const answer = await ask(question, ({ confirm }) => confirm({ ...terminal, message: 'Allow it?', initialValue: false }));
    return answer === true;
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

/***/ 4949:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ closingText),
/* harmony export */   p: () => (/* binding */ evidenceLines)
/* harmony export */ });
/* harmony import */ var _engine_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61173);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);



const FAILURE_BYTES = 800;
/** How a run stands, in plain text: the verdict, its evidence, its gaps and what to do next. */
function closingText(view) {
    const estimated = view.estimatedCostUsd > 0 ? ` + ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(view.estimatedCostUsd)} estimated` : '';
    const facts = [
        (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(view.iterations, 'iteration'),
        `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(view.costUsd)}${estimated}`,
        (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(view.workedMs),
    ];
    return [
        `${view.name}: ${view.status}${view.rehearsal ? ' (a rehearsal with a mock agent)' : ''} · ${facts.join(' · ')}`,
        ...evidenceLines(view),
        ...spendLines(view),
        ...(view.filesChanged.length > 0 ? [`Changed: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(view.filesChanged)}`] : []),
        view.reason,
        `Run ${view.runId}`,
    ].join('\n');
}
function spendLines({ spend }) {
    const shares = spend.map(({ agent, model, costUsd, estimatedCostUsd }) => {
        const amount = `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(costUsd + estimatedCostUsd)}${estimatedCostUsd > 0 ? ' estimated' : ''}`;
        return `${agent}${model ? ` (${model})` : ''} ${amount}`;
    });
    return shares.length > 1 ? [`Spent: ${shares.join(', ')}`] : [];
}
function evidenceLines({ verdicts, gaps }) {
    const evidenceOf = (verdict) => verdict.status === 'pass'
        ? (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(verdict.evidence)
        : (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_engine_result_js__WEBPACK_IMPORTED_MODULE_0__/* .feedbackOf */ .o)(verdict.node, verdict).text, FAILURE_BYTES, 1)
            .trimEnd()
            .replaceAll('\n', '\n        ');
    return [
        ...verdicts.map((verdict) => `  ${verdict.status.padEnd(5)} ${verdict.node}: ${evidenceOf(verdict)}`),
        ...gaps.map(({ node, gap }) => `  gap   ${node}: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(gap, 400)}`),
    ];
}


/***/ }),

/***/ 35587:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Se: () => (/* binding */ awaitsAnswer),
/* harmony export */   XP: () => (/* binding */ suggestedRails),
/* harmony export */   Zn: () => (/* binding */ nextSteps)
/* harmony export */ });
/* unused harmony exports RAISABLE, RAISABLE_RAILS, canResume */
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43568);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56261);


/** The rails that a resume can raise, each with its flag and the cause of the halt at it. */
const RAISABLE = {
    maxIterations: { flag: '--max-iterations', cause: 'max-iterations', label: 'Iterations' },
    maxCostUsd: { flag: '--max-cost-usd', cause: 'max-cost', label: 'Budget in dollars' },
    maxWallMinutes: { flag: '--max-wall-minutes', cause: 'max-wall-time', label: 'Working minutes' },
    maxTokens: { flag: '--max-tokens', cause: 'max-tokens', label: 'Tokens' },
    replanLimit: { flag: '--replan-limit', cause: 'stalled', label: 'Re-plans' },
};
const RAISABLE_RAILS = Object.keys(RAISABLE);
/** After these, a resume would only halt again. */
const NEEDS_A_NEW_RUN = ['guard', 'rejected', 'plan-rejected', 'policy', 'checks-failed'];
/** Half as much again of the rail that halted the run, and of any other that is used up too. */
function suggestedRails(view) {
    const { rails } = view.loop;
    const used = {
        maxIterations: view.iterations,
        maxCostUsd: (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_1__/* .dollarsOf */ .B)(view),
        maxWallMinutes: view.workedMs / _values_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE_MS */ .kg,
        maxTokens: view.tokens,
        replanLimit: 0,
    };
    const halting = RAISABLE_RAILS.find((rail) => RAISABLE[rail].cause === view.cause);
    if (!halting)
        return {};
    const isUsedUp = (rail) => used[rail] > 0 && used[rail] >= (rails[rail] ?? Infinity);
    const toRaise = RAISABLE_RAILS.filter((rail) => rail === halting || isUsedUp(rail));
    return Object.fromEntries(toRaise.map((rail) => [rail, raisedByHalf(rail, Math.max(rails[rail] ?? 0, used[rail]))]));
}
/** Rounded up to a cent or a whole unit. A rail of zero becomes one. */
function raisedByHalf(rail, value) {
    if (value === 0)
        return 1;
    const steps = rail === 'maxCostUsd' ? 100 : 1;
    return Math.ceil(value * 1.5 * steps) / steps;
}
const canResume = ({ status, cause }) => status !== 'verified' && status !== 'running' && !NEEDS_A_NEW_RUN.includes(cause);
const awaitsAnswer = ({ status, gates }) => gates.length > 0 && (status === 'parked' || status === 'running');
/** The commands that move a run on. A verified run needs none. */
function nextSteps(view) {
    const resume = `loopseal resume ${view.runId}`;
    if (awaitsAnswer(view)) {
        return [
            { purpose: 'Approve', command: `${resume} --approve` },
            { purpose: 'Send it back', command: `${resume} --reject "what should change"` },
        ];
    }
    if (!canResume(view))
        return [];
    const raised = suggestedRails(view);
    const flags = RAISABLE_RAILS.flatMap((rail) => raised[rail] === undefined ? [] : `${RAISABLE[rail].flag} ${raised[rail]}`);
    return [{ purpose: 'Go on', command: [resume, ...flags].join(' ') }];
}


/***/ }),

/***/ 81357:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ productOf)
/* harmony export */ });
/** The loop's final text where that is what it was run for, as with a review or a report. */
function productOf({ nodes, output, status, baseTree, tree }) {
    const roles = new Set(nodes.map(({ role }) => role));
    const textIsTheResult = !roles.has('executor') ||
        roles.has('synthesizer') ||
        (status === 'verified' && tree === baseTree);
    const hasEnded = status === 'verified' || status === 'halted';
    return textIsTheResult && hasEnded && output ? output : undefined;
}


/***/ }),

/***/ 74594:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ postAnswer),
/* harmony export */   r: () => (/* binding */ awaitAnswer)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49823);
/* harmony import */ var _files_replace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71091);





const POLL_MS = 200;
const answerFile = (folder, requestId) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.dir, `answer-${requestId}.json`);
/** Answers a gate at which another process is waiting. */
function postAnswer(folder, requestId, answer) {
    (0,_files_replace_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFile */ .f)(answerFile(folder, requestId), JSON.stringify(answer));
}
/** Waits for `postAnswer`. One that was posted before the question was asked does not count. */
async function awaitAnswer(folder, requestId, signal) {
    const file = answerFile(folder, requestId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    while (!signal.aborted && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS);
    return (0,_files_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readStored */ .C)(file);
}


/***/ })

};
