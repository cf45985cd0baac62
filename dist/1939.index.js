export const id = 1939;
export const ids = [1939];
export const modules = {

/***/ 70795:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_logs)
});

// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/queue/local/find-run.ts
var find_run = __webpack_require__(24016);
// EXTERNAL MODULE: ./src/run/store/find.ts
var find = __webpack_require__(22752);
// EXTERNAL MODULE: ./src/run/store/follow.ts
var follow = __webpack_require__(30642);
// EXTERNAL MODULE: ./src/run/store/read.ts + 3 modules
var read = __webpack_require__(70582);
// EXTERNAL MODULE: ./src/cli/flags/run.ts
var run = __webpack_require__(55227);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
;// CONCATENATED MODULE: ./src/cli/logs/entries.ts


const MAX_NODES_NAMED = 20;
function logEntries(turns, query) {
    const { node } = query;
    return turns
        .flatMap((turn) => (turn.kind === 'node' ? nodeEntry(turn, query) : guardEntries(turn)))
        .filter((entry) => node === undefined || isNamedBy(node, entry.node));
}
const isNamedBy = (name, id) => id === name || id.startsWith(`${name}@`);
function refuseUnknownNode(name, { runId, nodes, turns }) {
    const ids = nodes.map(({ id }) => id);
    const logged = turns.flatMap((turn) => [turn, ...turn.verdicts]).map(({ node }) => node);
    if ([...ids, ...logged].some((id) => isNamedBy(name, id)))
        return;
    throw new refusal/* Refusal */.P('unknown-node', `The run ${runId} has no node "${name}". Its nodes are ${(0,format/* shortList */.pg)(ids, MAX_NODES_NAMED)}.`);
}
function nodeEntry(turn, { blobs, withPrompts }) {
    const { node, iteration, status, result, calls } = turn;
    return {
        node,
        iteration,
        status,
        evidence: result?.evidence ?? calls.at(-1)?.message ?? '',
        output: result?.output ? blobs.get(result.output) : '',
        prompts: withPrompts ? calls.map(({ prompt }) => blobs.get(prompt)) : undefined,
    };
}
function guardEntries({ iteration, verdicts }) {
    return verdicts.map(({ node, status, evidence }) => ({
        node,
        iteration,
        status,
        evidence,
        output: '',
    }));
}
function entryText({ node, iteration, status, evidence, output, prompts = [], }) {
    return [
        `── ${node}, iteration ${iteration}: ${status}`,
        ...prompts.map((prompt) => `${prompt}── reply`),
        output.trimEnd() || evidence,
    ].join('\n');
}

// EXTERNAL MODULE: ./src/text/plain.ts
var plain = __webpack_require__(60287);
// EXTERNAL MODULE: ./src/cli/output/capped.ts
var capped = __webpack_require__(30097);
;// CONCATENATED MODULE: ./src/cli/logs/follow.ts



/** Prints each turn once, when it has ended. `limit` applies to those that had ended already. */
function entryPrinter(query, limit) {
    const printed = new Set();
    let backlogLimit = limit;
    return ({ turns }) => {
        const fresh = [...turns.entries()].filter(([index, { status }]) => status !== 'running' && !printed.has(index));
        for (const [index] of fresh)
            printed.add(index);
        const entries = logEntries(fresh.map(([, turn]) => turn), query);
        const { items, counts } = (0,capped/* lastOf */.g)(entries, backlogLimit);
        backlogLimit = undefined;
        for (const text of [...(0,capped/* omissionNote */.a)(counts), ...items.map(entryText)]) {
            process.stdout.write(`${(0,plain/* plainText */.w)(text)}\n\n`);
        }
    };
}

// EXTERNAL MODULE: ./src/cli/signals.ts
var signals = __webpack_require__(43563);
;// CONCATENATED MODULE: ./src/cli/commands/logs.ts










const logs = {
    define(command) {
        command
            .addArgument((0,run/* runArgument */.Pz)())
            .argument('[node]', 'show only this node, or this panel')
            .addOption((0,run/* limitOption */.pC)())
            .option('--prompts', 'also show what each agent was sent')
            .option('-f, --follow', 'show each entry as it ends, until the run stops');
    },
    async run(args, { limit, prompts, follow }, invocation) {
        const { folder, node } = runAndNode(args, invocation);
        const current = (0,read/* readView */.Ml)(folder);
        if (node !== undefined)
            refuseUnknownNode(node, current);
        const query = { blobs: folder.blobs, node, withPrompts: prompts };
        if (follow && !invocation.json) {
            const { status, reason } = await untilStopped(folder, entryPrinter(query, limit));
            return { json: undefined, text: `── ${status}. ${reason}` };
        }
        const { runId, turns } = follow ? await untilStopped(folder, () => undefined) : current;
        const { items, counts } = (0,capped/* lastOf */.g)(logEntries(turns, query), limit);
        return {
            json: { runId, ...counts, entries: items },
            text: [...(0,capped/* omissionNote */.a)(counts), ...items.map(entryText)].join('\n\n'),
        };
    },
};
function untilStopped(folder, onChange) {
    return (0,signals/* withInterrupts */.$)((signal) => (0,follow/* followRun */.R)(folder, signal, onChange));
}
/** A lone argument is a node of the latest run, unless a run here has that name. */
function runAndNode([first, second], { stateDir, cwd }) {
    const isRunHere = (0,find/* listRuns */.v)(stateDir, cwd).some(({ runId }) => runId === first);
    if (first !== undefined && second === undefined && !isRunHere) {
        const latest = latestRunWithNode(first, stateDir, cwd);
        if (latest)
            return { folder: latest, node: first };
    }
    return { folder: (0,find_run/* findRunHere */.R)(stateDir, cwd, first), node: second };
}
function latestRunWithNode(name, stateDir, cwd) {
    try {
        const latest = (0,find_run/* findRunHere */.R)(stateDir, cwd);
        return (0,read/* readView */.Ml)(latest).nodes.some(({ id }) => isNamedBy(name, id)) ? latest : undefined;
    }
    catch (error) {
        // With no readable run here, the name may still be that of a run elsewhere.
        if (error instanceof refusal/* Refusal */.P)
            return undefined;
        throw error;
    }
}
/* harmony default export */ const commands_logs = (logs);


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

/***/ 71091:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/** A reader, or a run that resumes after a kill, finds the old content or the new, never a part. */
function replaceFile(file, content, options) {
    const draft = `${file}.new`;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content, options);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
}


/***/ }),

/***/ 60820:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Li: () => (/* binding */ describeBreak),
/* harmony export */   UM: () => (/* binding */ readChain),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   xE: () => (/* binding */ EMPTY_HEAD)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _values_records_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48276);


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
        if (at === expected.count && entry.hash !== expected.hash) {
            return { ...chain, broken: { kind: 'altered', line: at } };
        }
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
    const entry = (0,_values_records_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParseJson */ .B)(line);
    if (typeof entry?.hash !== 'string')
        return 'unreadable';
    if (entry.format > LEDGER_FORMAT)
        return 'newer-format';
    const end = trailer(entry.hash);
    if (!line.endsWith(end) || digest(line.slice(0, -end.length), key) !== entry.hash) {
        return 'altered';
    }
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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/* harmony import */ var _files_replace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71091);
/* harmony import */ var _chain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60820);





const headFile = (ledgerFile) => `${ledgerFile.replace(/\.jsonl$/, '')}.head`;
/** Reads a ledger, broken or not. It is safe while another process appends. */
function readLedger(file, key) {
    // The head is written last, so it is read first.
    const expected = readHead(headFile(file));
    return (0,_chain_js__WEBPACK_IMPORTED_MODULE_4__/* .readChain */ .UM)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '', expected, key);
}
/** Reads a ledger that must be whole. */
function readWholeLedger(file, key) {
    const chain = readLedger(file, key);
    if (!chain.broken)
        return chain;
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('ledger-damaged', `The ledger ${file} is damaged: ${(0,_chain_js__WEBPACK_IMPORTED_MODULE_4__/* .describeBreak */ .Li)(chain.broken)}. Restore it from a copy, or start a new run; your files are as they were.`);
}
function readHead(file) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return _chain_js__WEBPACK_IMPORTED_MODULE_4__/* .EMPTY_HEAD */ .xE;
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
        const chain = readWholeLedger(file, key);
        this.records = chain.records;
        this.head = chain.head;
        this.length = chain.length;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(file, '');
    }
    /** Returns once the record is on disk. */
    append(record) {
        const { line, head } = (0,_chain_js__WEBPACK_IMPORTED_MODULE_4__/* .link */ .nf)(this.head, record, this.key);
        // Drops a line that a crash or a full disk left torn.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(this.file, this.length);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(this.file, line, { flush: true });
        this.records.push(record);
        this.head = head;
        this.length += Buffer.byteLength(line);
        (0,_files_replace_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f)(headFile(this.file), `${JSON.stringify(head)}\n`);
    }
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

/***/ 24016:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ findRunHere)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _run_store_find_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22752);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85271);



/**
 * The run with that id, or else the latest run here. A queue's items count as here, although each
 * runs in a checkout of its own.
 */
function findRunHere(stateDir, cwd, runId) {
    const latest = runId === undefined ? latestRunHere(stateDir, cwd) : undefined;
    return latest ?? (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .findRun */ .Lc)(stateDir, cwd, runId);
}
function latestRunHere(stateDir, cwd) {
    const items = _folder_js__WEBPACK_IMPORTED_MODULE_2__/* .QueueFolder */ .cZ.of(stateDir, cwd).items();
    return [...(0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_1__/* .listRuns */ .v)(stateDir, cwd), ...items.flatMap((item) => (0,_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .runOf */ .ng)(item.read()) ?? [])]
        .map((run) => ({ run, activeAt: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(run.ledgerFile).mtimeMs }))
        .sort((a, b) => b.activeAt - a.activeAt)[0]?.run;
}


/***/ }),

/***/ 85271:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cZ: () => (/* binding */ QueueFolder),
/* harmony export */   ng: () => (/* binding */ runOf),
/* harmony export */   ye: () => (/* binding */ queuesDir),
/* harmony export */   yv: () => (/* binding */ queueItemAt)
/* harmony export */ });
/* unused harmony export ItemFolder */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _files_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49823);
/* harmony import */ var _files_replace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71091);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82420);
/* harmony import */ var _run_store_find_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22752);
/* harmony import */ var _run_store_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30444);







const queuesDir = (stateDir) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(stateDir, 'queues');
/** The queue state of one working directory. Queue files there share it, as they share branches. */
class QueueFolder {
    dir;
    lockDir;
    recordFile;
    constructor(dir) {
        this.dir = dir;
        this.lockDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'lock');
        this.recordFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'queue.json');
    }
    static of(stateDir, cwd) {
        return new QueueFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(queuesDir(stateDir), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,_run_store_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .runsDir */ .AM)(stateDir, cwd))));
    }
    static all(stateDir) {
        return (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersIn */ .XL)(queuesDir(stateDir)).map((dir) => new QueueFolder(dir));
    }
    item(id) {
        return new ItemFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, 'items', id));
    }
    items() {
        return (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersIn */ .XL)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, 'items')).map((dir) => new ItemFolder(dir));
    }
    read() {
        return (0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readStored */ .C)(this.recordFile);
    }
    write(record) {
        (0,_files_replace_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f)(this.recordFile, JSON.stringify(record));
    }
}
/** An item's record, and beside it a checkout that is named for its run. */
class ItemFolder {
    dir;
    recordFile;
    constructor(dir) {
        this.dir = dir;
        this.recordFile = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, 'item.json');
    }
    read() {
        return (0,_files_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readStored */ .C)(this.recordFile);
    }
    write(record) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.dir, { recursive: true });
        (0,_files_replace_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .f)(this.recordFile, JSON.stringify(record));
    }
    checkoutFor(runId) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.dir, runId);
    }
    checkouts() {
        return (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_5__/* .foldersIn */ .XL)(this.dir);
    }
    /** Nothing is lost: a run's snapshots are in its own folder. */
    removeCheckouts() {
        for (const dir of this.checkouts())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dir, { recursive: true, force: true });
    }
}
/** The item's run, if it began and is still kept. */
function runOf(record) {
    const folder = record?.runDir === undefined ? undefined : new _run_store_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .RunFolder */ .E8(record.runDir);
    return folder && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .headFile */ .HH)(folder.ledgerFile)) ? folder : undefined;
}
/** The queue and item that a run belongs to, going by where it works. */
function queueItemAt(stateDir, cwd) {
    const root = queuesDir((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(stateDir));
    // Below the root, a checkout is at <queue>/items/<id>/<run>.
    const [name, , id] = cwd.startsWith(`${root}/`) ? cwd.slice(root.length + 1).split('/') : [];
    if (!name || !id)
        return undefined;
    const queue = new QueueFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, name));
    return { queue, item: queue.item(id) };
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

/***/ 30642:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
