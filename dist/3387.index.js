export const id = 3387;
export const ids = [3387];
export const modules = {

/***/ 35869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 73722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);
/* harmony import */ var _run_store_find_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22752);
/* harmony import */ var _run_store_follow_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30642);
/* harmony import */ var _run_store_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70582);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60287);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98488);
/* harmony import */ var _capped_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35869);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95377);
/* harmony import */ var _signals_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43563);









const logs = {
    define(command) {
        command
            .argument('[run]', 'a run id; by default the latest run here')
            .argument('[node]', 'show only this node, or this panel')
            .option('--limit <count>', 'show only the last entries', (0,_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .wholeNumber */ .rD)(1))
            .option('--prompts', 'also show what each agent was sent')
            .option('-f, --follow', 'show each entry as it ends, until the run stops');
    },
    async run(args, { limit, prompts, follow }, invocation) {
        const { folder, node } = locate(args, invocation);
        const entriesIn = (turns) => turns
            .flatMap((turn) => entriesOf(turn, folder, prompts))
            .filter((entry) => belongsTo(node, entry.node));
        let view = (0,_run_store_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readView */ .Ml)(folder);
        refuseUnknown(node, view);
        const streams = follow && !invocation.json;
        if (follow) {
            const print = streams ? printer(entriesIn, limit) : () => undefined;
            view = await (0,_signals_js__WEBPACK_IMPORTED_MODULE_6__/* .withInterrupts */ .$)((signal) => (0,_run_store_follow_js__WEBPACK_IMPORTED_MODULE_2__/* .followRun */ .R)(folder, signal, print));
        }
        const { items, counts } = (0,_capped_js__WEBPACK_IMPORTED_MODULE_7__/* .lastOf */ .g)(entriesIn(view.turns), limit);
        return {
            json: { runId: view.runId, ...counts, entries: items },
            text: streams
                ? `── ${view.status}. ${view.reason}`
                : [...(0,_capped_js__WEBPACK_IMPORTED_MODULE_7__/* .omissionNote */ .a)(counts), ...items.map(show)].join('\n\n'),
        };
    },
};
const belongsTo = (node, id) => node === undefined || id === node || id.startsWith(`${node}@`);
function refuseUnknown(node, { runId, nodes, turns }) {
    const ids = nodes.map(({ id }) => id);
    const others = turns.flatMap((turn) => [turn, ...turn.verdicts]).map((named) => named.node);
    if ([...ids, ...others].some((id) => belongsTo(node, id)))
        return;
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('unknown-node', `The run ${runId} has no node "${node ?? ''}". Its nodes are ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_8__/* .shortList */ .pg)(ids, 20)}.`);
}
/** Prints each turn once, when it has ended. `limit` applies to those that had ended already. */
function printer(entriesIn, limit) {
    const printed = new Set();
    let backlog = limit;
    return ({ turns }) => {
        const ended = turns.filter(({ status }, id) => status !== 'running' && !printed.has(id) && printed.add(id));
        const { items, counts } = (0,_capped_js__WEBPACK_IMPORTED_MODULE_7__/* .lastOf */ .g)(entriesIn(ended), backlog);
        backlog = undefined;
        for (const text of [...(0,_capped_js__WEBPACK_IMPORTED_MODULE_7__/* .omissionNote */ .a)(counts), ...items.map(show)])
            process.stdout.write(`${(0,_text_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plainText */ .w)(text)}\n\n`);
    };
}
/** A lone argument is a node of the latest run, if that run has such a node and no run has that name. */
function locate([first, second], { stateDir, cwd }) {
    const runs = (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .listRuns */ .v)(stateDir, cwd);
    const [latest] = runs;
    const mayBeNode = latest &&
        first !== undefined &&
        second === undefined &&
        !runs.some(({ runId }) => runId === first);
    if (mayBeNode && (0,_run_store_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readView */ .Ml)(latest).nodes.some(({ id }) => belongsTo(first, id)))
        return { folder: latest, node: first };
    return { folder: (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .findRun */ .Lc)(stateDir, cwd, first), node: second };
}
function entriesOf(turn, { blobs }, withPrompts = false) {
    const { node, iteration, status, result, calls } = turn;
    if (turn.kind !== 'node')
        return turn.verdicts.map((verdict) => ({
            node: verdict.node,
            iteration,
            status: verdict.status,
            evidence: verdict.evidence,
            output: '',
        }));
    const output = result?.output ? blobs.get(result.output) : '';
    const prompts = withPrompts ? calls.map(({ prompt }) => blobs.get(prompt)) : undefined;
    return [
        {
            node,
            iteration,
            status,
            evidence: result?.evidence ?? calls.at(-1)?.message ?? '',
            output,
            prompts,
        },
    ];
}
function show({ node, iteration, status, evidence, output, prompts = [] }) {
    return [
        `── ${node}, iteration ${iteration}: ${status}`,
        ...prompts.map((prompt) => `${prompt}── reply`),
        output.trimEnd() || evidence,
    ].join('\n');
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (logs);


/***/ }),

/***/ 95377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ly: () => (/* binding */ positiveNumber),
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);

/** A parser for commander that accepts whole numbers from `least` up. */
function wholeNumber(least) {
    return (value) => {
        if (/^\d+$/.test(value) && Number(value) >= least)
            return Number(value);
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`Give a whole number, ${least} or more.`);
    };
}
function positiveNumber(value) {
    if (Number.isFinite(Number(value)) && Number(value) > 0)
        return Number(value);
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('Give a number above 0, such as 2.5.');
}
/** A parser for a flag that may be given many times. */
function repeated(value, earlier = []) {
    return [...earlier, value];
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

/***/ 10258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Af: () => (/* binding */ canOverlap),
/* harmony export */   GC: () => (/* binding */ workspaceHasRoomFor),
/* harmony export */   YK: () => (/* binding */ accessOf)
/* harmony export */ });
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61599);

function accessOf(state, job) {
    if (job.kind !== 'node')
        return 'exclusive';
    const { node, writes } = (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .placeIn */ .VV)(state, job.node);
    if (node.role === 'gate' || (node.role === 'executor' && node.isolated))
        return 'none';
    return writes ? 'exclusive' : 'shared';
}
function canOverlap(a, b) {
    return a === 'none' || b === 'none' || (a === 'shared' && b === 'shared');
}
function workspaceHasRoomFor(state, job) {
    const wanted = accessOf(state, job);
    return [...state.running.values()].every((running) => canOverlap(wanted, accessOf(state, running.job)));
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

/***/ 40246:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ endings)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98488);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23377);


const halted = (cause, reason) => ({ status: 'halted', cause, reason });
const paused = (cause, reason) => ({ status: 'paused', cause, reason });
const gist = (text) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text, 200).replace(/[.:]$/, '');
const gists = (failures) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(failures.map(({ from, text }) => `${from}: ${gist(text.split('\n', 1).join())}`), 3);
const endings = {
    verified: (tree) => ({
        status: 'verified',
        cause: 'checks-passed',
        reason: `The checks passed on tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortHash */ .BC)(tree)}. Review the change and keep it.`,
    }),
    parked: (gates) => ({
        status: 'parked',
        cause: 'gate',
        reason: `Waiting for a person at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(gates)}. Resume with --approve, or with --reject and your feedback.`,
    }),
    maxIterations: ({ maxIterations }, failures) => halted('max-iterations', `Still failing after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(maxIterations, 'iteration')}: ${gists(failures)}. Resume with a higher --max-iterations to go on.`),
    maxCost: ({ maxCostUsd }, spentUsd, node) => halted('max-cost', `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(spentUsd)} of the ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .usd */ .dR)(maxCostUsd)} budget is spent, and the rest does not cover ${node}. Resume with a higher --max-cost-usd to go on.`),
    maxTokens: ({ maxTokens = 0 }, tokens) => halted('max-tokens', `${tokens} tokens are used, of ${maxTokens}. Resume with a higher --max-tokens to go on.`),
    maxWall: ({ maxWallMinutes = 0 }) => halted('max-wall-time', `The working time of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(maxWallMinutes, 'minute')} is used up. Resume with a higher --max-wall-minutes to go on.`),
    stalled: (times, failures) => halted('stalled', `The same failure came ${times} times in a row (${gists(failures)}). Sharpen the goal, or resume with a higher --replan-limit to try another approach.`),
    blocked: (node, why) => halted('blocked', `${node} is blocked: ${gist(why)}. Remove the obstacle, then resume.`),
    guard: (node, failures) => halted('guard', `${node} broke a guard twice in a row (${gists(failures)}). If the goal needs that change, allow it in the loopfile and start a new run.`),
    changedOutside: (failures) => halted('guard', `Files changed outside the run, and a guard objects (${gists(failures)}). They were left as they are: undo the change and resume, or start a new run.`),
    treeMoved: (paths) => halted('tree-changed', `Files changed after the checks had seen them: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .shortList */ .pg)(paths)}. Resume to check them as they are now.`),
    rejected: (gate, by) => halted('rejected', `${by} rejected the work at ${gate}. Change the goal or the files, and start a new run.`),
    planRejected: (failures) => halted('plan-rejected', `No acceptable plan came out of the planning rounds (${gists(failures)}). Clarify the goal or give the planner more rounds, and start a new run.`),
    policyOutOfReach: () => halted('policy', 'The final checks could not meet the verdict policy even if all passed. Add a check, or lower the policy.'),
    checksFailed: (failures) => halted('checks-failed', `Did not pass (${gists(failures)}). Fix that, then run again.`),
    maxWaves: (waves) => paused('max-waves', `Paused after ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(waves, 'wave')}. Resume to go on.`),
    interrupted: (cause) => paused(cause, `The run was stopped (${cause}). Its work and spend are kept: resume to go on.`),
    limited: (agent, message, quota) => paused(quota ? 'quota' : 'rate-limit', `The provider is limiting ${agent}: ${gist(message)}. Resume later, or give the agent a fallback.`),
    credentialsExpired: (agent, message) => paused('credentials', `The credentials of ${agent} stopped working: ${gist(message)}. Renew them, then resume.`),
    error: (cause, reason) => ({ status: 'error', cause, reason }),
};


/***/ }),

/***/ 59605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ jobKey)
/* harmony export */ });
const jobKey = (job) => ('node' in job ? job.node : `(${job.kind})`);


/***/ }),

/***/ 61599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OW: () => (/* binding */ plansItself),
/* harmony export */   VV: () => (/* binding */ placeIn),
/* harmony export */   ue: () => (/* binding */ initialState),
/* harmony export */   zN: () => (/* binding */ isReview)
/* harmony export */ });
/* harmony import */ var _loopfile_graph_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65728);

const isReview = (loop) => !loop.nodes.some(({ role }) => role === 'executor');
const plansItself = (loop) => loop.nodes.some((node) => node.role === 'planner' && node.generatesGraph);
const placeIn = ({ loop }, id) => (0,_loopfile_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)((0,_loopfile_graph_js__WEBPACK_IMPORTED_MODULE_0__/* .graphOf */ .cQ)(loop.nodes), id);
function initialState(start) {
    const { loop, baseTree } = start;
    return {
        start,
        loop,
        raisedRails: {},
        beforeJoin: new Map(),
        tree: baseTree,
        files: 'current',
        iteration: loop.precheck && !isReview(loop) && !plansItself(loop) ? 0 : 1,
        iterationsRun: 0,
        attempts: [],
        replans: 0,
        replannedAt: 0,
        rounds: new Map(),
        results: new Map(),
        latest: new Map(),
        feedback: new Map(),
        running: new Map(),
        interrupted: new Map(),
        replies: new Map(),
        takeTurns: false,
        asking: new Map(),
        parked: new Set(),
        rejections: new Map(),
        guardTree: baseTree,
        guardVerdicts: [],
        vetoes: new Map(),
        strikes: new Map(),
        spent: { costUsd: 0, estimatedCostUsd: 0, tokens: 0 },
        dearestCall: new Map(),
        answered: new Set(),
        workedMs: 0,
        session: { restored: false, waves: 0 },
    };
}


/***/ }),

/***/ 60820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Li: () => (/* binding */ describeBreak),
/* harmony export */   UM: () => (/* binding */ readChain),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   xE: () => (/* binding */ EMPTY_HEAD)
/* harmony export */ });
/* unused harmony export LEDGER_FORMAT */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** Raise it only together with a migration: every release opens the ledgers of those before it. */
const LEDGER_FORMAT = 1;
const EMPTY_HEAD = { count: 0, hash: '' };
/** A line's hash covers the exact text before it, so no canonical form of JSON is needed. */
const trailer = (hash) => `,"hash":"${hash}"}`;
function digest(body, key) {
    return (key ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha256', key) : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')).update(body).digest('hex');
}
/** The line that adds `record` to a chain. With a key, only its holders can write such a line. */
function link(head, record, key) {
    const seq = head.count + 1;
    const body = JSON.stringify({ format: LEDGER_FORMAT, seq, prev: head.hash, record }).slice(0, -1);
    const hash = digest(body, key);
    return { line: `${body}${trailer(hash)}\n`, head: { count: seq, hash } };
}
/**
 * Reads a chain up to its first break. A last line without its newline was torn by a crash, and is
 * no break unless `expected` says that it had been written whole.
 */
function readChain(text, expected = EMPTY_HEAD, key) {
    const chain = { records: [], head: EMPTY_HEAD, length: 0 };
    const lines = text.split('\n');
    const unfinished = lines.pop();
    for (const line of lines) {
        const entry = readEntry(line.trimEnd(), chain.head, key);
        const at = chain.head.count + 1;
        if (typeof entry === 'string')
            return { ...chain, broken: { kind: entry, line: at } };
        if (at === expected.count && entry.hash !== expected.hash)
            return { ...chain, broken: { kind: 'altered', line: at } };
        chain.records.push(entry.record);
        chain.head = { count: at, hash: entry.hash };
        chain.length += Buffer.byteLength(line) + 1;
    }
    if (chain.head.count >= expected.count)
        return chain;
    return {
        ...chain,
        broken: { kind: unfinished ? 'unreadable' : 'lost-tail', line: chain.head.count + 1 },
    };
}
function readEntry(line, head, key) {
    let entry;
    try {
        entry = JSON.parse(line);
    }
    catch {
        return 'unreadable';
    }
    if (typeof entry?.hash !== 'string')
        return 'unreadable';
    if (entry.format > LEDGER_FORMAT)
        return 'newer-format';
    const end = trailer(entry.hash);
    if (!line.endsWith(end) || digest(line.slice(0, -end.length), key) !== entry.hash)
        return 'altered';
    return entry.seq === head.count + 1 && entry.prev === head.hash ? entry : 'out-of-order';
}
function describeBreak({ kind, line }) {
    return {
        unreadable: `line ${line} is not a ledger entry`,
        altered: `line ${line} does not match its hash, so it was altered or written with another key`,
        'out-of-order': `line ${line} does not follow the one before it, so entries were removed or moved`,
        'newer-format': `line ${line} was written by a newer loopseal, which is needed to read it`,
        'lost-tail': `the entries from line ${line} on are missing`,
    }[kind];
}


/***/ }),

/***/ 82420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ headFile),
/* harmony export */   Ny: () => (/* binding */ readWholeLedger),
/* harmony export */   Oc: () => (/* binding */ Ledger),
/* harmony export */   SC: () => (/* binding */ readLedger)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60820);




const headFile = (ledgerFile) => `${ledgerFile.replace(/\.jsonl$/, '')}.head`;
/** Reads a ledger, broken or not. It is safe while another process appends. */
function readLedger(file, key) {
    // The head is written last, so it is read first.
    const expected = readHead(headFile(file));
    return (0,_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .readChain */ .UM)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '', expected, key);
}
/** Reads a ledger that must be whole. */
function readWholeLedger(file, key) {
    const chain = readLedger(file, key);
    if (!chain.broken)
        return chain;
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('ledger-damaged', `The ledger ${file} is damaged: ${(0,_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .describeBreak */ .Li)(chain.broken)}. Restore it from a copy, or start a new run; your files are as they were.`);
}
function readHead(file) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return _chain_js__WEBPACK_IMPORTED_MODULE_3__/* .EMPTY_HEAD */ .xE;
    const [, count, hash] = /^\{"count":(\d+),"hash":"(\w+)"\}\s*$/.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) ?? [];
    if (hash)
        return { count: Number(count), hash };
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('ledger-damaged', `${file} is damaged, so a lost end of its ledger would go unnoticed. Restore it from a copy, or delete it to accept the ledger as it is.`);
}
/** An append-only hash chain in a JSON Lines file. The caller makes sure that it is the only writer. */
class Ledger {
    file;
    key;
    records;
    head;
    length;
    constructor(file, key) {
        this.file = file;
        this.key = key;
        ({
            records: this.records,
            head: this.head,
            length: this.length,
        } = readWholeLedger(file, key));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, '');
    }
    /** Returns once the record is on disk. */
    append(record) {
        const { line, head } = (0,_chain_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)(this.head, record, this.key);
        // Drops a line that a crash or a full disk left torn.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(this.file, this.length);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(this.file, line, { flush: true });
        this.records.push(record);
        this.head = head;
        this.length += Buffer.byteLength(line);
        const draft = `${headFile(this.file)}.new`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, `${JSON.stringify(head)}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, headFile(this.file));
    }
}


/***/ }),

/***/ 65728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dj: () => (/* binding */ withDownstream),
/* harmony export */   Sq: () => (/* binding */ withUpstream),
/* harmony export */   cQ: () => (/* binding */ graphOf),
/* harmony export */   u_: () => (/* binding */ gateAfter)
/* harmony export */ });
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
const unique = (ids) => [...new Set(ids)];
function analyse(nodes) {
    const graph = new Map();
    /** Each of `ids`, or in place of a check, what that follows. */
    const throughChecks = (ids) => unique(ids.flatMap((id) => ((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(placeOf(graph, id).node) ? placeOf(graph, id).follows : id)));
    /** For each node, the nearest executors and planners at or before it. */
    const authors = new Map();
    for (const node of nodes) {
        const before = node.after.map((id) => placeOf(graph, id));
        for (const place of before)
            place.followers.push(node.id);
        const isAuthor = node.role === 'executor' || node.role === 'planner';
        authors.set(node.id, isAuthor ? [node.id] : unique(node.after.flatMap((id) => authors.get(id) ?? [])));
        graph.set(node.id, {
            node,
            wave: Math.max(-1, ...before.map((place) => place.wave)) + 1,
            followers: [],
            follows: throughChecks(node.after),
            concerns: [],
            checksPlan: false,
            final: false,
            writes: node.role === 'executor',
        });
    }
    const executors = nodes.filter((node) => node.role === 'executor').map((node) => node.id);
    const beforeWork = withUpstream(graph, executors);
    const afterWork = withDownstream(graph, executors);
    const beforeCheck = withUpstream(graph, nodes.filter(_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne).map((node) => node.id));
    const lastExecutors = executors.filter((id) => !placeOf(graph, id).followers.some((next) => beforeWork.has(next)));
    const isPlanner = (id) => placeOf(graph, id).node.role === 'planner';
    for (const place of graph.values()) {
        const { node } = place;
        if (node.role === 'synthesizer')
            place.writes = beforeCheck.has(node.id);
        if (!(0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheck */ .ne)(node))
            continue;
        const subjects = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node) && node.of.length > 0
            ? throughChecks(node.of)
            : (authors.get(node.id) ?? []);
        // A plan may rest on earlier work, such as a survey, and still come before the work it plans.
        const beforePlannedWork = !afterWork.has(node.id) || (beforeWork.has(node.id) && place.follows.every(isPlanner));
        const onPlan = beforePlannedWork && subjects.some(isPlanner);
        // A tester beside the work has nothing to say about the plan that it happens to follow.
        place.checksPlan = onPlan && (node.role !== 'tester' || beforeWork.has(node.id));
        place.final = !beforeWork.has(node.id) && !(place.checksPlan && (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .isReviewer */ .qn)(node));
        const besideWork = place.final && !place.checksPlan && !afterWork.has(node.id);
        place.concerns = besideWork ? lastExecutors : subjects;
    }
    return graph;
}


/***/ }),

/***/ 73826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 72203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 22752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
    const next = here.length > 0
        ? `The runs here are ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .shortList */ .pg)(here.map((folder) => folder.runId), 5)}.`
        : 'Start one with `loopseal run`.';
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('unknown-run', `${problem} in ${stateDir}. ${next}`);
}
function foldersIn(dir) {
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir, { withFileTypes: true }) : [];
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, name));
}


/***/ }),

/***/ 30642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ versionOf),
/* harmony export */   R: () => (/* binding */ followRun)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70582);



const POLL_MS = 200;
/** Changes whenever the run's view would, and costs no read of its ledger. */
const versionOf = (folder) => `${(0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .isLive */ .DG)(folder) ? 'live' : 'idle'}-${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(folder.ledgerFile).size}`;
/** Follows a run that another process holds, until it stops or `signal` ends the wait. */
async function followRun(folder, signal, onChange) {
    for (let seen = 0;;) {
        const version = versionOf(folder);
        const live = (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .isLive */ .DG)(folder);
        const events = (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readEvents */ .wj)(folder);
        const view = (0,_read_js__WEBPACK_IMPORTED_MODULE_2__/* .viewIn */ .zc)(folder, events, live);
        onChange(view, events.slice(seen));
        seen = events.length;
        if (!live || signal.aborted)
            return view;
        await changeFrom(version, folder, signal);
    }
}
async function changeFrom(version, folder, signal) {
    while (!signal.aborted && versionOf(folder) === version)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(POLL_MS);
}


/***/ }),

/***/ 20011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ fingerprint),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex');
}
/** A short, stable name for some plain data. */
function fingerprint(...parts) {
    return sha256(JSON.stringify(parts)).slice(0, 20);
}


/***/ }),

/***/ 98488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/** `a, b, c and 4 more` */
function shortList(items, max = 8) {
    const shown = items.slice(0, max).join(', ');
    return items.length > max ? `${shown} and ${items.length - max} more` : shown;
}
const shortHash = (hash) => hash.slice(0, 12);


/***/ }),

/***/ 23377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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


/***/ })

};
