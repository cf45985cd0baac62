export const id = 7557;
export const ids = [5630,7557];
export const modules = {

/***/ 45861:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_watch)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/loopfile/load.ts
var load = __webpack_require__(38386);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/loopfile/cron.ts
var cron = __webpack_require__(65630);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(56261);
// EXTERNAL MODULE: ./src/queue/sleep-until.ts
var sleep_until = __webpack_require__(45141);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/chokidar/esm/index.js + 2 modules
var esm = __webpack_require__(9518);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/files/globs.ts
var files_globs = __webpack_require__(79676);
;// CONCATENATED MODULE: ./src/queue/watch/files.ts




/** Saving a file, or switching branches, is a burst of events. */
const QUIET_MS = 300;
const NEVER_WATCHED = /(^|\/)(\.git|node_modules)(\/|$)/;
/** Waits for a matching file to be added, changed or removed, and gives its path. */
async function fileChange(globs, { cwd, own, since, signal }) {
    const [matches, mayLeadToMatch] = [(0,files_globs/* matching */.wC)(globs, ''), leadsTo(globs)];
    const ignored = (absolute) => {
        const path = (0,external_node_path_.relative)(cwd, absolute);
        return own.includes(absolute) || NEVER_WATCHED.test(path) || !mayLeadToMatch(path);
    };
    const watcher = (0,esm/* watch */.wB)(cwd, {
        ignored,
        alwaysStat: true,
        followSymlinks: false,
        ignorePermissionErrors: true,
    });
    let timer;
    try {
        return await new Promise((resolve, reject) => {
            const onEvent = (absolute, stats) => {
                const path = (0,external_node_path_.relative)(cwd, absolute);
                // The first scan reports every file, which catches a change made while it was starting.
                if (!matches(path) || (stats && stats.ctimeMs <= since))
                    return;
                clearTimeout(timer);
                timer = setTimeout(resolve, QUIET_MS, path);
            };
            watcher.on('add', onEvent).on('change', onEvent).on('unlink', onEvent).on('error', reject);
            signal.addEventListener('abort', reject);
        });
    }
    finally {
        clearTimeout(timer);
        await watcher.close();
    }
}
/** Whether a path lies on the way to a glob's fixed folder, or inside it. The rest needs no watcher. */
function leadsTo(globs) {
    const included = (0,files_globs/* inclusions */.MW)(globs);
    const bases = included.map((glob) => external_node_path_.posix.join('/', picomatch_default().scan(glob, { unescape: true }).base, '/'));
    return (path) => {
        const folder = external_node_path_.posix.join('/', path, '/');
        return (included.length === 0 ||
            bases.some((base) => base.startsWith(folder) || folder.startsWith(base)));
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/run/store/find.ts
var find = __webpack_require__(22752);
;// CONCATENATED MODULE: ./src/queue/watch/verified.ts




const POLL_MS = 500;
/** Waits until a run of the named loop in this directory is verified, and gives its id. */
async function verifiedRun(name, { cwd, stateDir, since, ownRunId, signal }) {
    const sizesRead = new Map();
    for (;;) {
        for (const run of (0,find/* listRuns */.v)(stateDir, cwd)) {
            const { mtimeMs = 0, size = 0 } = (0,external_node_fs_.statSync)(run.ledgerFile, { throwIfNoEntry: false }) ?? {};
            if (mtimeMs < since || size === sizesRead.get(run.runId) || run.runId === ownRunId)
                continue;
            sizesRead.set(run.runId, size);
            if (isVerified(run, name))
                return run.runId;
        }
        await (0,promises_.setTimeout)(POLL_MS, undefined, { signal });
    }
}
function isVerified({ ledgerFile }, name) {
    const { records, broken } = (0,ledger/* readLedger */.SC)(ledgerFile);
    const [first, last] = [records[0], records.at(-1)];
    return (!broken &&
        first?.type === 'run-started' &&
        first.loop.name === name &&
        last?.type === 'run-ended' &&
        last.ending.status === 'verified');
}

;// CONCATENATED MODULE: ./src/queue/watch/triggers.ts







function residentTriggers({ name, triggers }) {
    const resident = triggers.filter((trigger) => trigger.kind !== 'manual' && trigger.kind !== 'pull_request');
    if (resident.length > 0)
        return resident;
    throw new refusal/* Refusal */.P('no-triggers', `${name} has ${triggers.length === 0 ? 'no triggers' : 'only manual and pull_request triggers'}, so there is nothing to watch. Add cron, interval, file_change or verified under \`triggers\`, or use \`loopseal run\`.`);
}
function describeTrigger(trigger) {
    switch (trigger.kind) {
        case 'cron':
            return `cron "${trigger.expression}" (UTC)`;
        case 'interval':
            return `an interval of ${(0,format/* duration */.p0)(trigger.seconds * time/* SECOND_MS */._L)}`;
        case 'file_change':
            return `a change to ${trigger.globs.join(', ')}`;
        case 'verified':
            return `${trigger.loop} being verified`;
    }
}
/**
 * Waits for the first trigger and says what happened, or nothing once the watcher is stopped.
 * Whatever came due during the last run counts once, except for files: those were the run's own.
 */
async function nextFiring(triggers, last, context) {
    if (context.signal.aborted)
        return undefined;
    const others = new AbortController();
    const stop = () => others.abort();
    context.signal.addEventListener('abort', stop);
    const waits = triggers.map((trigger) => waitFor(trigger, last, { ...context, signal: others.signal }));
    try {
        return await Promise.race(waits);
    }
    catch (error) {
        if (others.signal.aborted)
            return undefined;
        throw error;
    }
    finally {
        context.signal.removeEventListener('abort', stop);
        stop();
        await Promise.allSettled(waits);
    }
}
async function waitFor(trigger, last, { cwd, stateDir, logs, signal }) {
    switch (trigger.kind) {
        case 'cron':
            await (0,sleep_until/* sleepUntil */.K)((0,cron.nextCronTime)(trigger.expression, last.startedAt), signal);
            return describeTrigger(trigger);
        case 'interval':
            await (0,sleep_until/* sleepUntil */.K)(last.endedAt + trigger.seconds * time/* SECOND_MS */._L, signal);
            return describeTrigger(trigger);
        case 'file_change': {
            const watch = { cwd, own: [stateDir, ...logs], since: last.endedAt, signal };
            return `a change to ${await fileChange(trigger.globs, watch)}`;
        }
        case 'verified': {
            const watch = { cwd, stateDir, since: last.startedAt, ownRunId: last.runId, signal };
            return `${describeTrigger(trigger)} in run ${await verifiedRun(trigger.loop, watch)}`;
        }
    }
}

// EXTERNAL MODULE: ./src/run/start.ts
var start = __webpack_require__(91001);
// EXTERNAL MODULE: ./src/cli/flags/loop.ts
var flags_loop = __webpack_require__(65738);
// EXTERNAL MODULE: ./src/cli/flags/parsers.ts
var parsers = __webpack_require__(91466);
// EXTERNAL MODULE: ./src/cli/flags/run.ts
var run = __webpack_require__(55227);
// EXTERNAL MODULE: ./src/cli/hosting/ending.ts + 1 modules
var ending = __webpack_require__(64334);
// EXTERNAL MODULE: ./src/cli/hosting/host-run.ts
var host_run = __webpack_require__(3337);
// EXTERNAL MODULE: ./src/cli/loops.ts
var loops = __webpack_require__(45213);
// EXTERNAL MODULE: ./src/cli/output/capped.ts
var capped = __webpack_require__(30097);
// EXTERNAL MODULE: ./src/cli/redirects.ts + 1 modules
var redirects = __webpack_require__(18602);
// EXTERNAL MODULE: ./src/cli/signals.ts
var signals = __webpack_require__(43563);
;// CONCATENATED MODULE: ./src/cli/commands/watch.ts
















const MAX_LISTED = 100;
const LOCK_RETRY_MS = time/* SECOND_MS */._L;
const watch = {
    define(command) {
        command
            .addArgument((0,flags_loop/* loopfileArgument */.Ii)())
            .addOption((0,run/* yesOption */.jB)())
            .option('--max-runs <count>', 'stop after this many runs', (0,parsers/* wholeNumber */.rD)(1));
        (0,flags_loop/* defineInputs */.pf)(command);
    },
    async run([path], flags, invocation) {
        const { cwd, stateDir, progress } = invocation;
        const source = { cwd, path, inputs: (0,flags_loop/* readInputs */.Ko)(flags) };
        const { loop } = await (0,loops/* loadWithWarnings */.u)(source, invocation);
        const triggers = residentTriggers(loop);
        const runs = [];
        await (0,signals/* withInterrupts */.$)(async (signal) => {
            const lookout = { cwd, stateDir, logs: (0,redirects/* redirectedOutput */.R)(), signal };
            let last = { startedAt: Date.now(), endedAt: Date.now() };
            while (!signal.aborted && runs.length < (flags.maxRuns ?? Infinity)) {
                progress(`Watching for ${triggers.map(describeTrigger).join(', or ')}.`);
                const trigger = await nextFiring(triggers, last, lookout);
                if (trigger === undefined)
                    return;
                progress(`Starting ${loop.name} on ${trigger}.`);
                const startedAt = Date.now();
                const ending = await runOnce(source, flags, invocation, signal);
                runs.push({ trigger, ...ending });
                // A file's time is finer than a millisecond, so the run's last write may lie within this one.
                last = { runId: ending.runId, startedAt, endedAt: Date.now() + 1 };
            }
        });
        const { items, counts } = (0,capped/* lastOf */.g)(runs, MAX_LISTED);
        const verified = runs.filter(({ status }) => status === 'verified').length;
        return {
            json: { runs: items, ...counts },
            text: `Stopped after ${(0,format/* plural */.LS)(runs.length, 'run')}, ${verified} verified.`,
        };
    },
};
/** Reads the loopfile anew, waits its turn in the workspace, and reports a failure without throwing. */
async function runOnce(source, { yes }, invocation, signal) {
    const { cwd, stateDir, progress } = invocation;
    // Nobody is at the terminal, and a prompt would stop the watch.
    const unattended = { ...invocation, interactive: false };
    for (;;) {
        try {
            const { loop } = await (0,load/* loadLoop */.tt)(source);
            const { view } = await (0,host_run/* hostRun */.C)(unattended, { yes }, (host) => (0,start/* startRun */.A)({ loop, cwd, stateDir, omit: (0,redirects/* redirectedOutput */.R)() }, { ...host, signal }));
            progress((0,ending/* runText */.l)(view, invocation));
            return { runId: view.runId, status: view.status, cause: view.cause };
        }
        catch (error) {
            const { code, message } = (0,system/* asRefusal */.Zd)(error);
            if (code !== 'locked' || signal.aborted) {
                progress(message);
                return { status: 'error', cause: code };
            }
            await (0,promises_.setTimeout)(LOCK_RETRY_MS);
        }
    }
}
/* harmony default export */ const commands_watch = (watch);


/***/ }),

/***/ 65738:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ii: () => (/* binding */ loopfileArgument),
/* harmony export */   Ko: () => (/* binding */ readInputs),
/* harmony export */   SP: () => (/* binding */ readGoal),
/* harmony export */   lP: () => (/* binding */ goalOption),
/* harmony export */   pf: () => (/* binding */ defineInputs),
/* harmony export */   xk: () => (/* binding */ baseOption)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78710);
/* harmony import */ var _values_records_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48276);
/* harmony import */ var _parsers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91466);
// The arguments and flags that say which loop is meant, and with what goal and inputs.





const loopfileArgument = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Argument */ .ef('[file]', 'the loopfile; by default loopseal.yaml');
const goalOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--goal <text>', "replace the loopfile's goal; - reads it from stdin");
const baseOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--base <ref>', 'count the change from where HEAD left this branch or commit');
async function readGoal(flag) {
    if (flag !== '-')
        return flag;
    const { text } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 38321, 23));
    return text(process.stdin);
}
function defineInputs(command) {
    return command
        .option('--input <name=value>', "a value for one of the loop's inputs; may be repeated", _parsers_js__WEBPACK_IMPORTED_MODULE_3__/* .repeated */ .ZD)
        .option('--input-json <object>', 'values for the inputs, as JSON');
}
/** `--input` wins over `--input-json`. */
function readInputs({ input = [], inputJson = '{}' }) {
    const pairs = input.map((pair) => {
        const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
        if (name === undefined) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('usage', `--input ${pair} has no value. Write it as --input name=value.`);
        }
        return [name, value];
    });
    return { ...parseObject(inputJson), ...Object.fromEntries(pairs) };
}
function parseObject(json) {
    const refusal = (problem) => new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('usage', `--input-json ${problem}. Write it as --input-json '{"name": "value"}'.`);
    let value;
    try {
        value = JSON.parse(json);
    }
    catch (error) {
        throw refusal(`is not JSON (${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_2__/* .errorMessage */ .gJ)(error)})`);
    }
    if (!(0,_values_records_js__WEBPACK_IMPORTED_MODULE_4__/* .isRecord */ .u)(value))
        throw refusal('is not an object');
    return value;
}


/***/ }),

/***/ 91466:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JT: () => (/* binding */ ageInMs),
/* harmony export */   JX: () => (/* binding */ portNumber),
/* harmony export */   Ly: () => (/* binding */ positiveNumber),
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56261);
// Turn a flag's text into its value. Commander puts the flag's name in front of each complaint.


const HIGHEST_PORT = 65_535;
function wholeNumber(least) {
    return (value) => {
        const number = Number(value);
        if (/^\d+$/.test(value) && Number.isSafeInteger(number) && number >= least)
            return number;
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a whole number, ${least} or more.`);
    };
}
function positiveNumber(value) {
    if (Number.isFinite(Number(value)) && Number(value) > 0)
        return Number(value);
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Give a number above 0, such as 2.5.');
}
function portNumber(value) {
    if (/^\d+$/.test(value) && Number(value) <= HIGHEST_PORT)
        return Number(value);
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a port up to ${HIGHEST_PORT}, or 0 for any free one.`);
}
/** `7d` or `12h`. A bare number is days. */
function ageInMs(value) {
    const [, count, unit] = /^(\d+)([dh])?$/.exec(value) ?? [];
    if (count === undefined)
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Give days or hours, such as 7d or 12h.');
    return Number(count) * (unit === 'h' ? _values_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR_MS */ .iQ : _values_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO);
}
/** For a flag that may be given many times. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}


/***/ }),

/***/ 55227:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ maxWavesOption),
/* harmony export */   Pz: () => (/* binding */ runArgument),
/* harmony export */   gq: () => (/* binding */ runIdOption),
/* harmony export */   jB: () => (/* binding */ yesOption),
/* harmony export */   pC: () => (/* binding */ limitOption)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _parsers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91466);
// The arguments and flags that the commands which start or read a run have in common.


const runArgument = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Argument */ .ef('[run]', 'a run id; by default the latest run here');
const yesOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('-y, --yes', 'approve every gate');
const runIdOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--run-id <id>', 'name the new run');
const maxWavesOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--max-waves <count>', 'pause after this many waves').argParser((0,_parsers_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1));
const limitOption = () => new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--limit <count>', 'show only the last entries').argParser((0,_parsers_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeNumber */ .rD)(1));


/***/ }),

/***/ 3337:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ hostRun)
/* harmony export */ });
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43563);
/* harmony import */ var _terminal_open_screen_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91164);
/* harmony import */ var _terminal_prompts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16308);
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15871);




/** Lends a run the terminal, the signals and, with `ui`, a page. */
function hostRun(invocation, flags, drive) {
    return (0,_terminal_open_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .withScreen */ .F)(invocation, (screen) => (0,_signals_js__WEBPACK_IMPORTED_MODULE_3__/* .withInterrupts */ .$)(async (signal) => {
        const host = terminalHost(invocation, screen, flags, signal);
        if (!flags.ui)
            return drive(host);
        const { withPage } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8343), __webpack_require__.e(9547), __webpack_require__.e(2440), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(2533), __webpack_require__.e(2065), __webpack_require__.e(1644), __webpack_require__.e(1916)]).then(__webpack_require__.bind(__webpack_require__, 1644));
        return withPage({ ...invocation, progress: screen.print }, host, drive);
    }));
}
function terminalHost(invocation, screen, flags, signal) {
    const { env, verbosity, interactive } = invocation;
    const onActivity = (node, { kind, text }) => {
        screen.onLine?.(node, text);
        const shownFrom = kind === 'tool' ? 1 : 2;
        if (verbosity >= shownFrom)
            screen.print(`${node} | ${text}`);
    };
    return {
        env,
        signal,
        maxWaves: flags.maxWaves,
        answerGate: (0,_gates_js__WEBPACK_IMPORTED_MODULE_2__/* .gateAnswerer */ .V)(invocation, screen, flags),
        confirm: interactive ? (text) => (0,_terminal_prompts_js__WEBPACK_IMPORTED_MODULE_1__/* .askForPermission */ .Y)({ screen, text, signal }) : undefined,
        onEvent: (event, run) => screen.onEvent(event, run.view),
        onActivity: verbosity > 0 || screen.onLine ? onActivity : undefined,
    };
}


/***/ }),

/***/ 45213:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ loadWithWarnings),
/* harmony export */   y: () => (/* binding */ planReply)
/* harmony export */ });
/* harmony import */ var _loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55595);
/* harmony import */ var _loopfile_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38386);
/* harmony import */ var _loopfile_plan_analyse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76483);
/* harmony import */ var _loopfile_plan_render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68304);




/** Loads a loop that is about to be run or planned, and shows its design warnings. */
async function loadWithWarnings(options, { progress }) {
    const loaded = await (0,_loopfile_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadLoop */ .tt)(options);
    for (const warning of loaded.warnings)
        progress((0,_loopfile_document_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatWarning */ .W3)(warning));
    return loaded;
}
function planReply({ loop, path, warnings }) {
    const plan = (0,_loopfile_plan_analyse_js__WEBPACK_IMPORTED_MODULE_2__/* .planOf */ .X)(loop);
    return { json: { file: path, ...plan, warnings }, text: (0,_loopfile_plan_render_js__WEBPACK_IMPORTED_MODULE_3__/* .renderPlan */ .E)(plan) };
}


/***/ }),

/***/ 30097:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ omissionNote),
/* harmony export */   g: () => (/* binding */ lastOf)
/* harmony export */ });
/** The last `limit` items, and how many that leaves out. */
function lastOf(all, limit = Infinity) {
    const items = all.slice(Math.max(0, all.length - limit));
    return {
        items,
        counts: { total: all.length, shown: items.length, omitted: all.length - items.length },
    };
}
function omissionNote({ total, shown, omitted }) {
    return omitted > 0
        ? [`The last ${shown} of ${total}; ${omitted} omitted. Raise --limit to see more.`]
        : [];
}


/***/ }),

/***/ 18602:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ redirectedOutput)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/process/pipeline.ts

/**
 * The files that the rest of a shell pipeline has open for writing, such as the log of `| tee log`.
 * Only Linux's /proc can tell, so elsewhere there are none.
 */
function filesWrittenDownstream() {
    const self = String(process.pid);
    const stages = new Set([self]);
    for (const stage of stages)
        readersOf(stage).forEach((reader) => stages.add(reader));
    stages.delete(self);
    return [...stages].flatMap(filesWrittenBy);
}
/** The processes whose stdin is this one's stdout or stderr. */
function readersOf(pid) {
    const pipes = ['1', '2']
        .flatMap((fd) => targetOf(pid, fd))
        .filter((to) => to.startsWith('pipe:'));
    if (pipes.length === 0)
        return [];
    return (0,external_node_fs_.readdirSync)('/proc').filter((other) => targetOf(other, '0').some((target) => pipes.includes(target)));
}
function filesWrittenBy(pid) {
    // The mode of a link in /proc/<pid>/fd says how its file was opened.
    const isWritten = (fd) => ((0,external_node_fs_.lstatSync)(`/proc/${pid}/fd/${fd}`).mode & external_node_fs_.constants.S_IWUSR) !== 0;
    return whatIsVisible(() => (0,external_node_fs_.readdirSync)(`/proc/${pid}/fd`).filter(isWritten))
        .flatMap((fd) => targetOf(pid, fd))
        .filter((target) => target.startsWith('/'));
}
const targetOf = (pid, fd) => whatIsVisible(() => [(0,external_node_fs_.readlinkSync)(`/proc/${pid}/fd/${fd}`)]);
/** A process may have ended, or be another user's. */
function whatIsVisible(look) {
    try {
        return look();
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./src/cli/redirects.ts


/**
 * The files that stdout and stderr end up in. With `2> run.log` or `| tee run.log` in the workspace,
 * the log is no part of the work.
 */
function redirectedOutput() {
    return [...[1, 2].flatMap(fileBehind), ...filesWrittenDownstream()];
}
function fileBehind(descriptor) {
    const stat = (0,external_node_fs_.fstatSync)(descriptor);
    const isNamedFile = stat.isFile() && stat.nlink > 0;
    return isNamedFile ? [(0,external_node_fs_.realpathSync)(`/dev/fd/${descriptor}`)] : [];
}


/***/ }),

/***/ 92019:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isInside)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** By name alone: links are not followed. A folder is inside itself. */
function isInside(folder, path) {
    const route = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(folder, path);
    return route.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(route);
}


/***/ }),

/***/ 65630:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nextCronTime: () => (/* binding */ nextCronTime)
/* harmony export */ });
/* harmony import */ var croner__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55814);
// Importing this module loads croner. Import it lazily, for loops that have a schedule.

/** As GitHub reads a schedule: in UTC, and with `20/15` for every 15 from 20 on. */
const OPTIONS = { utcOffset: 0, sloppyRanges: true };
/** Infinity for a time that never comes. Throws on an invalid expression. */
function nextCronTime(expression, after) {
    return new croner__WEBPACK_IMPORTED_MODULE_0__/* .Cron */ .l4(expression.trim(), OPTIONS).nextRun(new Date(after))?.getTime() ?? Infinity;
}


/***/ }),

/***/ 65728:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dj: () => (/* binding */ withDownstream),
/* harmony export */   Sq: () => (/* binding */ withUpstream),
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   u_: () => (/* binding */ gateAfter)
/* harmony export */ });
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57327);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73826);


const graphs = new WeakMap();
/** @param nodes In dependency order. */
function graphOf(nodes) {
    const graph = graphs.get(nodes) ?? analyse(nodes);
    graphs.set(nodes, graph);
    return graph;
}
function placeOf(graph, id) {
    const place = graph.get(id);
    if (!place)
        throw new Error(`The graph has no node ${id}`);
    return place;
}
/** The given nodes and all that come after them. */
function withDownstream(graph, ids) {
    const found = new Set(ids);
    for (const id of found)
        graph.get(id)?.followers.forEach((follower) => found.add(follower));
    return found;
}
/** The given nodes and all that come before them. */
function withUpstream(graph, ids) {
    const found = new Set(ids);
    for (const id of found)
        graph.get(id)?.node.after.forEach((earlier) => found.add(earlier));
    return found;
}
/** The gate that approves a planner's graph: the first that follows it, with no work between. */
function gateAfter(graph, plannerId) {
    const later = withDownstream(graph, [plannerId]);
    const executors = [...later].filter((id) => placeOf(graph, id).node.role === 'executor');
    const afterWork = withDownstream(graph, executors);
    return [...graph.values()].find(({ node, follows }) => node.role === 'gate' && follows.includes(plannerId) && !afterWork.has(node.id))?.node.id;
}
function analyse(nodes) {
    const graph = link(nodes);
    const regions = regionsOf(graph, nodes);
    for (const place of graph.values()) {
        const { node } = place;
        if (node.role === 'synthesizer')
            place.writes = regions.beforeCheck.has(node.id);
        if ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node))
            Object.assign(place, classifyCheck(graph, place, regions));
    }
    return graph;
}
/** Gives each node what follows from the edges before it. */
function link(nodes) {
    const graph = new Map();
    for (const node of nodes) {
        const before = node.after.map((id) => placeOf(graph, id));
        for (const place of before)
            place.followers.push(node.id);
        graph.set(node.id, {
            node,
            wave: Math.max(-1, ...before.map((place) => place.wave)) + 1,
            followers: [],
            follows: throughChecks(graph, node.after),
            concerns: [],
            checksPlan: false,
            final: false,
            writes: node.role === 'executor',
        });
    }
    return graph;
}
/** Each of `ids`, or in place of a check, what that follows. */
function throughChecks(graph, ids) {
    const places = ids.map((id) => placeOf(graph, id));
    return (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)(places.flatMap(({ node, follows }) => ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node) ? follows : node.id)));
}
function regionsOf(graph, nodes) {
    const executors = nodes.filter(({ role }) => role === 'executor').map(({ id }) => id);
    const checks = nodes.filter(_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne).map(({ id }) => id);
    const beforeWork = withUpstream(graph, executors);
    const authors = new Map();
    for (const { id, role, after } of nodes) {
        const isAuthor = role === 'executor' || role === 'planner';
        authors.set(id, isAuthor ? [id] : (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .A)(after.flatMap((other) => authors.get(other) ?? [])));
    }
    return {
        beforeWork,
        afterWork: withDownstream(graph, executors),
        beforeCheck: withUpstream(graph, checks),
        lastExecutors: executors.filter((id) => !placeOf(graph, id).followers.some((next) => beforeWork.has(next))),
        authors,
    };
}
function classifyCheck(graph, { node, follows }, { beforeWork, afterWork, lastExecutors, authors }) {
    const isPlanner = (id) => placeOf(graph, id).node.role === 'planner';
    const precedesWork = beforeWork.has(node.id);
    const followsWork = afterWork.has(node.id);
    const named = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node) ? node.of : [];
    const subjects = named.length > 0 ? throughChecks(graph, named) : (authors.get(node.id) ?? []);
    // A plan may rest on earlier work, such as a survey, and still come before the work it plans.
    const precedesPlannedWork = !followsWork || (precedesWork && follows.every(isPlanner));
    // A tester beside the work has nothing to say about the plan that it happens to follow.
    const mayJudgePlan = node.role !== 'tester' || precedesWork;
    const checksPlan = precedesPlannedWork && mayJudgePlan && subjects.some(isPlanner);
    const final = !precedesWork && !(checksPlan && (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node));
    const isBesideWork = final && !checksPlan && !followsWork;
    return { checksPlan, final, concerns: isBesideWork ? lastExecutors : subjects };
}


/***/ }),

/***/ 96624:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ inputText),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   LO: () => (/* binding */ inputVariable),
/* harmony export */   Qf: () => (/* binding */ placeholdersIn),
/* harmony export */   e8: () => (/* binding */ fillNode),
/* harmony export */   m_: () => (/* binding */ placeholderValues)
/* harmony export */ });
const PLACEHOLDER = /\{\{\s*inputs\.([\w-]+)\s*\}\}/g;
function placeholdersIn(text = '') {
    return [...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}
/** An input's value as a prompt or a command gets it. */
const inputText = (value) => typeof value === 'string' ? value : JSON.stringify(value);
/** The variable in which commands get an input. */
const inputVariable = (name) => `LOOPSEAL_INPUT_${name.toUpperCase().replaceAll('-', '_')}`;
/** What each placeholder stands for. An optional input that has no value is blank. */
function placeholderValues({ inputs, inputValues, }) {
    const optional = Object.keys(inputs).filter((name) => inputs[name]?.required === false);
    return { ...Object.fromEntries(optional.map((name) => [name, ''])), ...inputValues };
}
/** One pass, so a value that looks like a placeholder stays text. */
function fill(text, values) {
    return text.replace(PLACEHOLDER, (placeholder, name) => Object.hasOwn(values, name) ? inputText(values[name]) : placeholder);
}
function fillNode(node, values) {
    if (node.role === 'tester')
        return node;
    const filled = { ...node, prompt: node.prompt && fill(node.prompt, values) };
    if (filled.role === 'judge')
        filled.rubric &&= fill(filled.rubric, values);
    return filled;
}


/***/ }),

/***/ 73826:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H4: () => (/* binding */ callsAgent),
/* harmony export */   ne: () => (/* binding */ isCheck),
/* harmony export */   qn: () => (/* binding */ isReviewer)
/* harmony export */ });
const callsAgent = (node) => 'agent' in node;
function isReviewer(node) {
    return node.role === 'critic' || node.role === 'judge';
}
function isCheck(node) {
    return isReviewer(node) || node.role === 'gate' || node.role === 'tester';
}


/***/ }),

/***/ 76483:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ planOf)
/* harmony export */ });
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65728);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73826);


const rounded = (value) => Math.round(value * 100) / 100;
function planOf(loop) {
    const graph = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .graphOf */ .cQ)(loop.nodes);
    const waves = [];
    for (const { node, wave } of graph.values())
        (waves[wave] ??= []).push(node.id);
    return {
        name: loop.name,
        goal: loop.goal,
        nodes: loop.nodes.map((node) => plannedNode(node, graph)),
        waves,
        criticalPath: criticalPath(graph, waves),
        parallelFraction: rounded(1 - waves.length / graph.size),
        speedupCeiling: rounded(graph.size / waves.length),
        concurrency: loop.concurrency,
        agents: Object.values(loop.agents).map(({ name, adapter, model }) => {
            const served = loop.nodes.filter((node) => (0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .callsAgent */ .H4)(node) && node.agent === name);
            return { name, adapter, model, nodes: served.map(({ id }) => id) };
        }),
        budget: loop.rails,
        policy: loop.policy,
        takeTurns: takeTurns(loop.nodes, graph),
        generators: loop.nodes.flatMap((node) => node.role === 'planner' && node.generatesGraph ? node.id : []),
    };
}
function plannedNode(node, graph) {
    const { id, role, after } = node;
    const run = role === 'tester' ? (node.run ?? `scan: ${String(node.scan)}`) : undefined;
    const agent = (0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .callsAgent */ .H4)(node) ? node.agent : undefined;
    return { id, role, after, agent, run, final: (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id).final };
}
function criticalPath(graph, waves) {
    const path = [];
    let id = waves.at(-1)?.[0];
    while (id !== undefined) {
        path.push(id);
        const { node, wave } = (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id);
        id = node.after.find((earlier) => (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, earlier).wave === wave - 1);
    }
    return path.reverse();
}
/** An executor takes turns unless every other one is before it or after it. */
function takeTurns(nodes, graph) {
    const sharing = nodes.flatMap((node) => node.role === 'executor' && !node.isolated ? node.id : []);
    // Sets of executors as bits, so that a chain of thousands is not walked once for each.
    const bits = new Map(sharing.map((id, index) => [id, 1n << BigInt(index)]));
    const reach = (ids, next) => {
        const reached = new Map();
        for (const id of ids) {
            const own = bits.get(id) ?? 0n;
            reached.set(id, next(id).reduce((set, other) => set | (reached.get(other) ?? 0n), own));
        }
        return reached;
    };
    const ids = [...graph.keys()];
    const before = reach(ids, (id) => (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id).node.after);
    const after = reach(ids.toReversed(), (id) => (0,_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(graph, id).followers);
    const everyone = (1n << BigInt(sharing.length)) - 1n;
    return sharing.filter((id) => ((before.get(id) ?? 0n) | (after.get(id) ?? 0n)) !== everyone);
}


/***/ }),

/***/ 68304:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ renderPlan)
/* harmony export */ });
/* harmony import */ var _text_columns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38528);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);



function renderPlan(plan) {
    const title = `${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(plan.name)}: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(plan.goal, 160)}`;
    const blocks = [[title], (0,_text_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .aligned */ .b)(waveRows(plan)), (0,_text_columns_js__WEBPACK_IMPORTED_MODULE_1__/* .aligned */ .b)(factRows(plan)), notes(plan)];
    return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
function waveRows({ waves, nodes }) {
    const details = new Map(nodes.map(({ id, role, agent, run }) => [id, [role, (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(agent ?? run ?? '', 60)]]));
    return waves.flatMap((ids, wave) => ids.map((id, index) => [index === 0 ? `Wave ${wave + 1}` : '', id, ...(details.get(id) ?? [])]));
}
function factRows(plan) {
    const finals = plan.nodes.filter(({ final }) => final).map(({ id }) => id);
    const checks = plan.generators.length > 0 ? 'the final checks' : (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(finals);
    const ceiling = `${plan.speedupCeiling}×, with each node as one step (concurrency ${plan.concurrency})`;
    return [
        ['Critical path', plan.criticalPath.join(' → ')],
        ['Parallel fraction', `${Math.round(plan.parallelFraction * 100)}%`],
        ['Speed-up ceiling', ceiling],
        ...plan.agents.map(({ name, adapter, model }, index) => [
            index === 0 ? 'Agents' : '',
            `${name}: ${adapter}${model ? `, ${model}` : ''}`,
        ]),
        ['Budget', budget(plan.budget)],
        ['To pass', `${passMark(plan.policy)} of ${checks}`],
    ];
}
function budget({ maxCostUsd, maxIterations, maxWallMinutes, maxTokens }) {
    const limits = [(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(maxCostUsd), (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxIterations, 'iteration')];
    if (maxWallMinutes)
        limits.push((0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxWallMinutes, 'minute'));
    if (maxTokens)
        limits.push((0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxTokens, 'token'));
    return limits.join(', ');
}
function passMark(policy) {
    if (policy.kind === 'all-pass')
        return 'all';
    if (policy.kind === 'quorum')
        return `at least ${policy.count}`;
    return `${Math.round(policy.share * 100)}% of the weight`;
}
function notes({ takeTurns, generators }) {
    const turns = `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(takeTurns)} share the workspace and will take turns. With \`isolated: true\` they run side by side.`;
    return [
        ...(takeTurns.length > 0 ? [turns] : []),
        ...generators.map((id) => `${id} will propose more nodes, which run once its gate is approved.`),
    ];
}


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

/***/ 64848:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ which)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Where `command` is on the environment's PATH. */
function which(command, env, cwd = '.') {
    const folders = command.includes('/') ? [''] : (env.PATH ?? '').split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter);
    return folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder, command)).find(isExecutable);
}
function isExecutable(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isFile();
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 45141:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ sleepUntil)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** Timers stand still while a laptop sleeps, so the clock is read again this often. */
const MAX_SLEEP_MS = 30_000;
async function sleepUntil(time, signal) {
    while (Date.now() < time) {
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(time - Date.now(), MAX_SLEEP_MS), undefined, { signal });
    }
}


/***/ }),

/***/ 72738:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mz: () => (/* binding */ preflight),
/* harmony export */   T9: () => (/* binding */ checkTesters),
/* harmony export */   XY: () => (/* binding */ agentsInUse),
/* harmony export */   vB: () => (/* binding */ checkAgents)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _agents_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36758);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);
/* harmony import */ var _loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(65328);
/* harmony import */ var _loopfile_node_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73826);
/* harmony import */ var _process_run_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25820);
/* harmony import */ var _testers_missing_command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4984);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23377);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56261);
/* harmony import */ var _environments_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(12923);











const STEP_TIMEOUT_MS = 10 * _values_time_js__WEBPACK_IMPORTED_MODULE_7__/* .MINUTE_MS */ .kg;
/** Refuses, before anything is spent, a run that is certain to fail or is not meant to start yet. */
async function preflight(loop, cwd, env) {
    await checkAgents(loop, cwd, env);
    checkTesters(loop, cwd, env);
    if (loop.ledger !== undefined)
        (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .readWholeLedger */ .Ny)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cwd, loop.ledger));
    await checkSteps(loop, cwd, env);
}
async function checkAgents(loop, cwd, env) {
    const environments = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .environmentsFor */ .SL)(loop, env);
    for (const agent of agentsInUse(loop)) {
        // Throws for a variable that is not set.
        environments.for(agent.env);
        const problem = await (0,_agents_index_js__WEBPACK_IMPORTED_MODULE_1__/* .checkAgent */ .wn)(agent, environments, cwd);
        if (problem !== undefined)
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('agent-unavailable', problem);
    }
}
function agentsInUse(loop) {
    const names = new Set(loop.nodes.filter(_loopfile_node_js__WEBPACK_IMPORTED_MODULE_9__/* .callsAgent */ .H4).map(({ agent }) => agent));
    // A Set visits what is added while it is walked, so whole chains are followed.
    for (const name of names) {
        const { fallback = name, toolsets = [] } = (0,_loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__/* .agentOf */ .j)(loop, name);
        names.add(fallback);
        for (const toolset of toolsets)
            if (toolset.kind === 'agent')
                names.add(toolset.agent);
    }
    return [...names].map((name) => (0,_loopfile_loop_js__WEBPACK_IMPORTED_MODULE_10__/* .agentOf */ .j)(loop, name));
}
function checkTesters(loop, cwd, env) {
    const environments = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .environmentsFor */ .SL)(loop, env);
    // Throws for a variable that is not set.
    environments.for(loop.setup?.env);
    for (const node of loop.nodes) {
        if (node.role !== 'tester' || node.run === undefined)
            continue;
        const missing = (0,_testers_missing_command_js__WEBPACK_IMPORTED_MODULE_5__/* .missingCommand */ .c)(node.run, environments.for(node.env), cwd);
        if (missing === undefined)
            continue;
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('tester-not-found', `The tester ${node.id} runs \`${missing}\`, which was not found on PATH. Install it, or correct the tester's \`run\`.`);
    }
}
async function checkSteps(loop, cwd, job) {
    const env = (0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .commandEnv */ .zz)(loop, job);
    const open = [];
    for (const step of loop.preflight) {
        if ('done' in step) {
            if (!step.done)
                open.push(`- ${step.step}: do it, then set \`done: true\`.`);
            continue;
        }
        const { ending, output } = await (0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R3)({
            ...(0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .inShell */ .wp)(step.run),
            cwd,
            env,
            timeoutMs: STEP_TIMEOUT_MS,
        });
        if ((0,_process_run_process_js__WEBPACK_IMPORTED_MODULE_4__/* .exitedCleanly */ .Cr)(ending))
            continue;
        const said = (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)((0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_6__/* .truncate */ .xv)((0,_environments_js__WEBPACK_IMPORTED_MODULE_8__/* .redactorFor */ .sD)(loop, job)(output), 300, 0), 300);
        open.push(`- ${step.step}: \`${step.run}\` has to pass. ${said}`.trim());
    }
    if (open.length > 0) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('preflight', ['The run cannot start until these preflight steps are done:', ...open].join('\n'));
    }
}


/***/ }),

/***/ 91001:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ startRun),
/* harmony export */   i: () => (/* binding */ describeStart)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _engine_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61599);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34969);
/* harmony import */ var _finish_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76181);
/* harmony import */ var _hold_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93904);
/* harmony import */ var _preflight_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72738);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1573);
/* harmony import */ var _store_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30444);
/* harmony import */ var _store_locks_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(90231);











/** Starts a run and drives it to an ending. What stops it from starting is thrown, and leaves no run. */
async function startRun(request, host) {
    const { loop, cwd, omit } = request;
    const folder = _store_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .RunFolder */ .E8.of(request.stateDir, cwd, request.runId ?? (0,_store_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .newRunId */ .F$)());
    await (0,_preflight_js__WEBPACK_IMPORTED_MODULE_7__/* .preflight */ .Mz)(loop, cwd, host.env);
    return withNewLedger(folder, host.ledgerKey, (ledger) => (0,_hold_js__WEBPACK_IMPORTED_MODULE_6__/* .holdWorkspace */ .V)({ folder, loop, cwd, env: host.env, omit }, async (workspace) => {
        const prepared = await request.prepare?.(workspace, folder);
        const start = { ...(await describeStart(request, workspace, folder.runId)), ...prepared };
        const run = new _run_js__WEBPACK_IMPORTED_MODULE_8__/* .Run */ .K((0,_engine_state_js__WEBPACK_IMPORTED_MODULE_1__/* .initialState */ .ue)(start), ledger, { folder, workspace, host });
        run.record({ type: 'run-started', ...start });
        return (0,_finish_js__WEBPACK_IMPORTED_MODULE_5__/* .runToEnd */ .c)(run);
    }));
}
/** Holds a run's id for the length of `use`, and frees it again if nothing was recorded. */
async function withNewLedger(folder, key, use) {
    const release = (0,_store_locks_js__WEBPACK_IMPORTED_MODULE_10__/* .lockRun */ .x)(folder);
    let ledger;
    try {
        ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .Ledger */ .Oc(folder.ledgerFile, key);
        if (ledger.records.length > 0) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('run-exists', `There is already a run "${folder.runId}". Go on with \`loopseal resume ${folder.runId}\`, or choose another id.`);
        }
        // A run that was killed before its first event may have left half of one.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder.gitDir, { recursive: true, force: true });
        return await use(ledger);
    }
    finally {
        release();
        if (ledger?.records.length === 0)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder.dir, { recursive: true, force: true });
    }
}
async function describeStart(request, workspace, runId) {
    const { loop, base, goal, title, earlierFindings } = request;
    const { repository, cwd, prefix } = workspace;
    const baseTree = await workspace.snapshot();
    let changeBase = baseTree;
    if (base !== undefined)
        changeBase = await (0,_workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .forkPointTree */ .to)(repository, base);
    else if ((0,_engine_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isReview */ .zN)(loop) && !(0,_engine_state_js__WEBPACK_IMPORTED_MODULE_1__/* .plansItself */ .OW)(loop))
        changeBase = await workspace.headTree();
    return { runId, loop, baseTree, changeBase, cwd, prefix, goal, title, earlierFindings };
}


/***/ }),

/***/ 22752:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lc: () => (/* binding */ findRun),
/* harmony export */   XL: () => (/* binding */ foldersIn),
/* harmony export */   v: () => (/* binding */ listRuns)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98488);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30444);





/** The runs of one working directory, or else of all, with the most recently active first. */
function listRuns(stateDir, cwd) {
    const groups = cwd === undefined ? foldersIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateDir, 'runs')) : [(0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .runsDir */ .AM)(stateDir, cwd)];
    return groups
        .flatMap(foldersIn)
        .map((dir) => new _folder_js__WEBPACK_IMPORTED_MODULE_3__/* .RunFolder */ .E8(dir))
        .filter(({ runId }) => (0,_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .isRunId */ .Pk)(runId))
        .flatMap((folder) => {
        const ledger = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder.ledgerFile, { throwIfNoEntry: false });
        // An empty ledger is a run that was killed before it began, unless it has been emptied since.
        return ledger && (ledger.size > 0 || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder.blobs.dir))
            ? { folder, active: ledger.mtimeMs }
            : [];
    })
        .sort((a, b) => b.active - a.active)
        .map(({ folder }) => folder);
}
/** The run with that id, wherever it ran, or else the latest run here. */
function findRun(stateDir, cwd, runId) {
    const here = listRuns(stateDir, cwd);
    const named = (folder) => folder.runId === runId;
    const found = runId === undefined ? here[0] : (here.find(named) ?? listRuns(stateDir).find(named));
    if (found)
        return found;
    const problem = runId === undefined ? `There is no run for ${cwd}` : `There is no run "${runId}"`;
    const ids = here.map((folder) => folder.runId);
    const next = ids.length > 0 ? `The runs here are ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .shortList */ .pg)(ids, 5)}.` : 'Start one with `loopseal run`.';
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unknown-run', `${problem} in ${stateDir}. ${next}`);
}
function foldersIn(dir) {
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir, { withFileTypes: true }) : [];
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name));
}


/***/ }),

/***/ 4984:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ missingAfter),
/* harmony export */   c: () => (/* binding */ missingCommand)
/* harmony export */ });
/* harmony import */ var _process_which_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64848);

const SHELL_WORDS = new Set(`alias bg break builtin case cd chdir command continue declare do echo eval exec exit export false
   fc fg for function getopts hash if jobs kill let local popd printf pushd pwd read readonly return
   select set shift shopt source test time times trap true type typeset ulimit umask unalias unset
   until wait while`.split(/\s+/));
/** A bare word that is neither an assignment nor the name of a new function. */
const FIRST_WORD = /^\s*([A-Za-z][\w.+-]*)(?:[\s;&]|$)(?!\s*\()/;
/** The program that a line of shell starts with, if it is certainly not on PATH. */
function missingCommand(run, env, cwd) {
    const [, name] = FIRST_WORD.exec(run) ?? [];
    // With `||` the script has its own answer to a missing program.
    if (!name || SHELL_WORDS.has(name) || !env.PATH || run.includes('||'))
        return undefined;
    return (0,_process_which_js__WEBPACK_IMPORTED_MODULE_0__/* .which */ .K)(name, env, cwd) ? undefined : name;
}
const COMMAND_NOT_FOUND = 127;
/** What `python -m` prints. Any other module may be one that the agent is asked to write. */
const PYTHON_TOOL_MISSING = /^\S*python[\d.]*: No module named (pytest|nose2|tox|nox|coverage|mypy|pyright|ruff|flake8|pylint|black)$/m;
/** What a failed command lacked, if it could not even begin its work. */
function missingAfter({ ending, output, reports }) {
    if (ending.kind !== 'exited')
        return undefined;
    if (reports.length === 0 && PYTHON_TOOL_MISSING.test(output))
        return 'tool';
    return ending.code === COMMAND_NOT_FOUND ? 'command' : undefined;
}


/***/ }),

/***/ 38528:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ aligned)
/* harmony export */ });
/** Lines whose cells line up in columns. The last cell of a row is never padded. */
function aligned(rows) {
    const widths = (rows[0] ?? []).map((_, column) => rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0));
    const line = (row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
    return rows.map((row) => line(row).trimEnd());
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

/***/ 57327:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ unique),
/* harmony export */   X: () => (/* binding */ sumOf)
/* harmony export */ });
function sumOf(items, amount) {
    return items.reduce((sum, item) => sum + amount(item), 0);
}
function unique(items) {
    return [...new Set(items)];
}


/***/ }),

/***/ 48276:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tryParseJson),
/* harmony export */   u: () => (/* binding */ isRecord)
/* harmony export */ });
function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** For text that may be anything: what is not JSON holds nothing. */
function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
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
