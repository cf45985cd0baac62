export const id = 4332;
export const ids = [4332];
export const modules = {

/***/ 62126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H1: () => (/* binding */ showRequest),
/* harmony export */   U0: () => (/* binding */ confirmAtTerminal),
/* harmony export */   VF: () => (/* binding */ gateAnswerer),
/* harmony export */   tL: () => (/* binding */ localUser)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70370);
/* harmony import */ var _run_answer_box_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51543);



/** There is one terminal, and gates may be reached together. */
const oneAtATime = (0,p_limit__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(1);
const prompting = (screen, prompt) => oneAtATime(() => screen.lend(prompt));
const localUser = ({ env }) => env.USER ?? env.LOGNAME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_0__.userInfo)().username;
/** Answers from the flags, or else from the terminal or another process, or else nothing. */
function gateAnswerer(invocation, screen, { yes, answers, ui }) {
    return async (request, { signal, timed, run }) => {
        const given = answers?.get(request.id) ??
            (yes ? { approved: true, by: `${localUser(invocation)} (--yes)` } : undefined);
        if (given)
            return given;
        const posted = () => (0,_run_answer_box_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitAnswer */ .r)(run.folder, request.id, signal);
        if (invocation.interactive)
            return Promise.race([
                posted(),
                prompting(screen, () => askAtTerminal(invocation, request, signal)),
            ]);
        screen.print(showRequest(request));
        return timed || ui ? posted() : undefined;
    };
}
function showRequest({ node, question, shown }) {
    return [
        ...shown.map(({ title, text }) => `── ${title}\n${text.trimEnd()}`),
        `── ${node}: ${question}`,
    ].join('\n\n');
}
async function askAtTerminal(invocation, request, signal) {
    if (signal.aborted)
        return undefined;
    const { isCancel, select, text } = await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170));
    const by = localUser(invocation);
    const terminal = { signal, output: process.stderr };
    invocation.progress(showRequest(request));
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
}
function confirmAtTerminal(invocation, screen, question) {
    return prompting(screen, async () => {
        const { confirm } = await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170));
        invocation.progress(question);
        return ((await confirm({ message: 'Allow it?', initialValue: false, output: process.stderr })) ===
            true);
    });
}


/***/ }),

/***/ 14332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hostRun: () => (/* binding */ hostRun)
/* harmony export */ });
/* harmony import */ var _report_closing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4949);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57994);
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62126);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43563);
/* harmony import */ var _terminal_open_screen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91164);
/* harmony import */ var _terminal_parting_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56357);






/** Lends the terminal to a run, and turns its ending into a reply. */
async function hostRun(invocation, flags, go) {
    const { view } = await (0,_terminal_open_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .withScreen */ .F)(invocation, async (screen) => {
        const host = terminalHost(invocation, screen, flags);
        const interruptibly = (lent) => (0,_signals_js__WEBPACK_IMPORTED_MODULE_4__/* .withInterrupts */ .$)((signal) => go({ ...lent, signal }));
        if (!flags.ui)
            return interruptibly(host);
        const { withPage } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8343), __webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(2440), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(8240), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(7012), __webpack_require__.e(2533), __webpack_require__.e(8934), __webpack_require__.e(2175), __webpack_require__.e(1916)]).then(__webpack_require__.bind(__webpack_require__, 82175));
        return withPage({ ...invocation, progress: screen.print }, host, interruptibly);
    });
    if (view.status === 'error')
        invocation.progress(view.reason);
    return {
        json: (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .summaryOf */ .Y)(view),
        text: flags.throwaway ? (0,_report_closing_js__WEBPACK_IMPORTED_MODULE_0__/* .closingText */ .$)(view) : (0,_terminal_parting_js__WEBPACK_IMPORTED_MODULE_3__/* .partingText */ .H)(view, invocation),
        exitCode: view.status === 'verified' ? 0 : view.status === 'error' ? 1 : 2,
    };
}
function terminalHost(invocation, screen, flags) {
    const { env, verbosity, interactive } = invocation;
    const onActivity = (node, { kind, text }) => {
        screen.onLine?.(node, text);
        if (verbosity > (kind === 'tool' ? 0 : 1))
            screen.print(`${node} | ${text}`);
    };
    return {
        env,
        maxWaves: flags.maxWaves,
        answerGate: (0,_gates_js__WEBPACK_IMPORTED_MODULE_1__/* .gateAnswerer */ .VF)(invocation, screen, flags),
        confirm: interactive
            ? (question) => (0,_gates_js__WEBPACK_IMPORTED_MODULE_1__/* .confirmAtTerminal */ .U0)(invocation, screen, question)
            : undefined,
        onEvent: (event, run) => screen.onEvent(event, run.view),
        onActivity: verbosity > 0 || screen.onLine ? onActivity : undefined,
    };
}


/***/ }),

/***/ 43563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 56357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ partingText)
});

// EXTERNAL MODULE: ./src/ledger/state-dir.ts
var state_dir = __webpack_require__(16954);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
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
    const names = (0,format/* shortList */.pg)([...new Set([...snapshots.values()].flat())], MAX_PATHS);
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

;// CONCATENATED MODULE: ./src/cli/terminal/parting.ts


/** A run's ending, with commands that work as typed even after `--state-dir`. */
function partingText(view, { stateDir, env }) {
    const isUsual = stateDir === (0,state_dir.resolveStateDir)(undefined, env);
    return endingText(view, isUsual ? [] : ['--state-dir', stateDir]);
}


/***/ }),

/***/ 43568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ dollarsOf),
/* harmony export */   P: () => (/* binding */ reservationSpend)
/* harmony export */ });
const dollarsOf = (spend) => spend.costUsd + spend.estimatedCostUsd;
/** The charge for a call that may have reached a model but reported nothing. */
function reservationSpend({ agent, reservationUsd }) {
    return { agent, costUsd: 0, estimatedCostUsd: reservationUsd, inputTokens: 0, outputTokens: 0 };
}


/***/ }),

/***/ 59605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ jobKey)
/* harmony export */ });
const jobKey = (job) => ('node' in job ? job.node : `(${job.kind})`);


/***/ }),

/***/ 61173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ feedbackOf)
/* harmony export */ });
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6559);


const FEEDBACK_BYTES = 6000;
function feedbackOf(from, { evidence, findings }) {
    const isSaid = ({ title, message }) => evidence.includes(title ?? message);
    const unsaid = findings.filter((finding) => !isSaid(finding)).map(_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .describeFinding */ .jb);
    return { from, text: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .truncate */ .xv)([evidence, ...unsaid].join('\n'), FEEDBACK_BYTES, 0.7) };
}


/***/ }),

/***/ 6559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bF: () => (/* binding */ passed),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   jb: () => (/* binding */ describeFinding),
/* harmony export */   sb: () => (/* binding */ errored)
/* harmony export */ });
const passed = (evidence, gaps = []) => ({
    status: 'pass',
    evidence,
    gaps,
    findings: [],
});
const failed = (evidence, findings = []) => ({
    status: 'fail',
    evidence,
    gaps: [],
    findings,
});
const errored = (evidence) => ({
    status: 'error',
    evidence,
    gaps: [],
    findings: [],
});
function describeFinding({ severity, path, line, message }) {
    const place = path === undefined ? '' : `${path}${line === undefined ? '' : `:${line}`} `;
    return `[${severity}] ${place}${message}`;
}


/***/ }),

/***/ 16954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resolveStateDir: () => (/* binding */ resolveStateDir)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var env_paths__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3551);


/** Where runs are kept: the flag, the variable, or else the platform's place for state. */
function resolveStateDir(flag, env) {
    const paths = (0,env_paths__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)('loopseal', { suffix: '' });
    // On Linux, `log` is the XDG state directory.
    const platformDefault = process.platform === 'linux' ? paths.log : paths.data;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)([flag, env.LOOPSEAL_STATE_DIR].find(Boolean) ?? platformDefault);
}


/***/ }),

/***/ 4949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ closingText),
/* harmony export */   p: () => (/* binding */ evidenceLines)
/* harmony export */ });
/* harmony import */ var _engine_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61173);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93098);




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
function spendLines({ turns }) {
    const shares = (0,_spend_js__WEBPACK_IMPORTED_MODULE_3__/* .spendByAgent */ .f)(turns).map(({ agent, model, costUsd, estimatedCostUsd }) => {
        const amount = `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(costUsd + estimatedCostUsd)}${estimatedCostUsd > 0 ? ' estimated' : ''}`;
        return `${agent}${model ? ` (${model})` : ''} ${amount}`;
    });
    return shares.length > 1 ? [`Spent: ${shares.join(', ')}`] : [];
}
function evidenceLines({ verdicts, gaps }) {
    const said = (verdict) => verdict.status === 'pass'
        ? (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(verdict.evidence)
        : (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .truncate */ .xv)((0,_engine_result_js__WEBPACK_IMPORTED_MODULE_0__/* .feedbackOf */ .X)(verdict.node, verdict).text, FAILURE_BYTES, 1)
            .trimEnd()
            .replaceAll('\n', '\n        ');
    return [
        ...verdicts.map((verdict) => `  ${verdict.status.padEnd(5)} ${verdict.node}: ${said(verdict)}`),
        ...gaps.map(({ node, gap }) => `  gap   ${node}: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(gap, 400)}`),
    ];
}


/***/ }),

/***/ 24692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ eventLines)
/* harmony export */ });
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43568);
/* harmony import */ var _engine_events_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59605);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98488);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);





/** What an event means to a person: usually one line, and none for bookkeeping. */
function eventLines(event) {
    return describe(event).map((line) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(line), 300));
}
function describe(event) {
    switch (event.type) {
        case 'run-started':
            return [`${event.loop.name}: run ${event.runId}`];
        case 'run-resumed':
            return [event.restored ? 'resumed from a checkpoint' : 'resumed', ...putBack(event.undone)];
        case 'job-started':
            return event.job.kind === 'node' ? [`${event.job.node}: started`] : [];
        case 'call-finished': {
            const cost = event.spend.reduce((sum, part) => sum + (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_2__/* .dollarsOf */ .B)(part), 0);
            const note = [event.ending, cost > 0 && (0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .usd */ .dR)(cost), event.message].filter(Boolean).join(', ');
            return event.ending === 'replied' && cost === 0 ? [] : [`${event.node}: call ${note}`];
        }
        case 'gate-asked':
            return [`${event.request.node}: asks "${event.request.question}"`];
        case 'node-finished':
            return [
                `${event.node}: ${event.result.status}${event.result.reused ? ' (reused)' : ''}. ${event.result.evidence}`,
            ];
        case 'merged':
            return [`${event.node}: ${event.conflict ?? 'merged'}`];
        case 'inspected':
        case 'sealed':
            return [
                ...event.verdicts.map(({ node, status, evidence }) => `${node}: ${status}. ${evidence}`),
                ...('undone' in event ? putBack(event.undone) : []),
            ];
        case 'synced':
            return putBack(event.undone);
        case 'job-parked':
            return [`${(0,_engine_events_js__WEBPACK_IMPORTED_MODULE_4__/* .jobKey */ .t)(event.job)}: parked`];
        case 'job-dropped':
            return event.job.kind === 'node'
                ? [`${event.job.node}: ${event.crowded ? 'will run again, alone' : 'stopped'}`]
                : [];
        case 'plan-returned':
            return [`the plan goes back to ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortList */ .pg)(event.feedback.map(({ node }) => node))}`];
        case 'iteration-started':
            return [`iteration ${event.iteration}${event.replan ? ', with a new approach' : ''}`];
        case 'graph-joined':
            return [`the graph from ${event.planner} has joined the run`];
        case 'notice':
            return [event.text];
        case 'run-ended':
            return [`${event.ending.status} (${event.ending.cause})`];
        case 'call-started':
        case 'spent':
        case 'baseline-taken':
            return [];
    }
}
function putBack(undone) {
    return undone
        ? [
            `put back ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortList */ .pg)(undone.paths, 5)}; snapshot ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .BC)(undone.tree)} keeps what was there`,
        ]
        : [];
}


/***/ }),

/***/ 35587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XP: () => (/* binding */ suggestedRails),
/* harmony export */   Zn: () => (/* binding */ nextSteps)
/* harmony export */ });
/* unused harmony exports RAISABLE, RAISABLE_RAILS, canResume, awaitsAnswer */
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43568);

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
        maxCostUsd: (0,_engine_call_js__WEBPACK_IMPORTED_MODULE_0__/* .dollarsOf */ .B)(view),
        maxWallMinutes: view.workedMs / 60_000,
        maxTokens: view.tokens,
        replanLimit: 0,
    };
    const halting = RAISABLE_RAILS.find((rail) => RAISABLE[rail].cause === view.cause);
    const isSpent = (rail) => used[rail] > 0 && used[rail] >= (rails[rail] ?? Infinity);
    const raised = (rail) => {
        const perUnit = rail === 'maxCostUsd' ? 100 : 1;
        return Math.ceil(Math.max(rails[rail] ?? 0, used[rail]) * 1.5 * perUnit) / perUnit || 1;
    };
    const wanting = RAISABLE_RAILS.filter((rail) => halting && (rail === halting || isSpent(rail)));
    return Object.fromEntries(wanting.map((rail) => [rail, raised(rail)]));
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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ productOf)
/* harmony export */ });
/** The loop's final text where that is what it was run for, as with a review or a report. */
function productOf({ nodes, output, status, baseTree, tree }) {
    const roles = new Set(nodes.map(({ role }) => role));
    const wordsAreTheWork = !roles.has('executor') ||
        roles.has('synthesizer') ||
        (status === 'verified' && tree === baseTree);
    const hasEnded = status === 'verified' || status === 'halted';
    return wordsAreTheWork && hasEnded && output ? output : undefined;
}


/***/ }),

/***/ 93098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ rounded),
/* harmony export */   f: () => (/* binding */ spendByAgent)
/* harmony export */ });
/** Without the noise that sums of floats pick up. */
const rounded = (usd) => Number(usd.toFixed(9));
/** In the order in which they first spent. */
function spendByAgent(turns) {
    const totals = new Map();
    for (const { agent, model, ...spend } of turns.flatMap((turn) => turn.spend)) {
        const key = JSON.stringify([agent, model]);
        const before = totals.get(key);
        totals.set(key, {
            agent,
            model,
            costUsd: rounded((before?.costUsd ?? 0) + spend.costUsd),
            estimatedCostUsd: rounded((before?.estimatedCostUsd ?? 0) + spend.estimatedCostUsd),
            tokens: (before?.tokens ?? 0) + spend.inputTokens + spend.outputTokens,
        });
    }
    return [...totals.values()];
}


/***/ }),

/***/ 57994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ summaryOf)
/* harmony export */ });
/* harmony import */ var _spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93098);

function summaryOf(view) {
    return {
        runId: view.runId,
        name: view.name,
        status: view.status,
        cause: view.cause,
        reason: view.reason,
        rehearsal: view.rehearsal,
        iterations: view.iterations,
        replans: view.replans,
        costUsd: view.costUsd,
        estimatedCostUsd: view.estimatedCostUsd,
        tokens: view.tokens,
        spend: (0,_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .spendByAgent */ .f)(view.turns),
        baseTree: view.baseTree,
        tree: view.tree,
        filesChanged: view.filesChanged,
        verdicts: view.verdicts.map(({ node, status, evidence, tree, score, findings }) => ({
            node,
            status,
            evidence,
            tree,
            score,
            findings,
        })),
        gaps: view.gaps,
        gates: view.gates.map(({ node, question }) => ({ node, question })),
        output: view.output,
        journal: view.journal,
    };
}


/***/ }),

/***/ 51543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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



const POLL_MS = 200;
const answerFile = (folder, requestId) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder.dir, `answer-${requestId}.json`);
/** Answers a gate at which another process is waiting. */
function postAnswer(folder, requestId, answer) {
    const file = answerFile(folder, requestId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${file}.new`, JSON.stringify(answer));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(`${file}.new`, file);
}
/** Waits for `postAnswer`. One that was posted before the question was asked does not count. */
async function awaitAnswer(folder, requestId, signal) {
    const file = answerFile(folder, requestId);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
    while (!signal.aborted && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : undefined;
}


/***/ })

};
