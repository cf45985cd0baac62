export const id = 6424;
export const ids = [6424];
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

/***/ 26424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _run_store_audit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95136);
/* harmony import */ var _run_store_find_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22752);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82420);
/* harmony import */ var _report_event_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24692);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98488);
/* harmony import */ var _capped_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35869);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95377);










const ledger = {
    define(command) {
        command
            .argument('[run]', 'a run id; by default the latest run here')
            .option('--verify', 'check the hash chain, and name its first break')
            .option('--file <path>', "read this ledger, such as a committed one, instead of a run's")
            .option('--limit <count>', 'show only the last entries', (0,_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .wholeNumber */ .rD)(1));
    },
    run([runId], { verify, limit, file }, { stateDir, cwd, env }) {
        const key = env.LOOPSEAL_LEDGER_KEY;
        if (file !== undefined) {
            if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, file), { throwIfNoEntry: false })?.isFile())
                throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('no-ledger', `There is no ledger at ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, file)}. Check the path.`);
            return verify
                ? verdict((0,_run_store_audit_js__WEBPACK_IMPORTED_MODULE_3__/* .auditLedger */ .bV)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, file), key))
                : list((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, file), key, limit);
        }
        const folder = (0,_run_store_find_js__WEBPACK_IMPORTED_MODULE_4__/* .findRun */ .Lc)(stateDir, cwd, runId);
        return verify ? verdict((0,_run_store_audit_js__WEBPACK_IMPORTED_MODULE_3__/* .auditRun */ .Xj)(folder, key)) : list(folder.ledgerFile, key, limit);
    },
};
function verdict(audit) {
    const { file, entries, head, problem } = audit;
    const text = problem
        ? `${file} is broken: ${problem.message}.`
        : `${file} is whole: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_8__/* .plural */ .LS)(entries, 'entry', 'entries')}, ending in ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_8__/* .shortHash */ .BC)(head)}.`;
    return { json: { ok: !problem, ...audit }, text, exitCode: problem ? 2 : 0 };
}
function list(file, key, limit) {
    const { items, counts } = (0,_capped_js__WEBPACK_IMPORTED_MODULE_9__/* .lastOf */ .g)((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_5__/* .readWholeLedger */ .Ny)(file, key).records, limit);
    const lines = items.map((record, index) => `${String(counts.omitted + index + 1).padStart(4)}  ${describe(record)}`);
    return {
        json: { file, ...counts, entries: items },
        text: [...(0,_capped_js__WEBPACK_IMPORTED_MODULE_9__/* .omissionNote */ .a)(counts), ...lines].join('\n'),
    };
}
function describe(record) {
    if ('type' in record)
        return `${record.at}  ${record.type}  ${(0,_report_event_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .eventLines */ .C)(record).join('; ')}`.trimEnd();
    return `${record.runId}  ${record.node}: ${record.status} on ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_8__/* .shortHash */ .BC)(record.tree)}. ${record.evidence}`;
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (ledger);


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

/***/ 95136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OR: () => (/* binding */ blobsOf),
/* harmony export */   Xj: () => (/* binding */ auditRun),
/* harmony export */   bV: () => (/* binding */ auditLedger)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _ledger_chain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60820);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82420);




const auditLedger = (file, key) => auditChain(file, (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .readLedger */ .SC)(file, key));
/** Checks a run's chain, the outputs that it names, and the ledger that its loop commits. */
function auditRun(folder, key) {
    const chain = (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .readLedger */ .SC)(folder.ledgerFile, key);
    const audit = auditChain(folder.ledgerFile, chain);
    if (audit.problem)
        return audit;
    const line = chain.records.findIndex((event) => blobsOf(event).some((ref) => folder.blobs.find(ref) === undefined)) + 1;
    if (line > 0)
        return {
            ...audit,
            problem: {
                kind: 'blob',
                line,
                message: `an output that line ${line} names is missing or altered`,
            },
        };
    const [start] = chain.records;
    const committed = start?.type === 'run-started' && start.loop.ledger !== undefined
        ? auditLedger((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(start.cwd, start.loop.ledger))
        : undefined;
    return committed?.problem ? committed : audit;
}
function auditChain(file, { head, broken }) {
    const audit = { file, entries: head.count, head: head.hash };
    if (broken)
        return { ...audit, problem: { ...broken, message: (0,_ledger_chain_js__WEBPACK_IMPORTED_MODULE_2__/* .describeBreak */ .Li)(broken) } };
    if (head.count === 0 || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .headFile */ .HH)(file)))
        return audit;
    return {
        ...audit,
        problem: {
            kind: 'no-head',
            line: head.count + 1,
            message: `${(0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .headFile */ .HH)(file)} is missing, so entries after line ${head.count} may have been lost`,
        },
    };
}
function blobsOf(event) {
    return namedBlobs(event).filter((ref) => ref !== undefined);
}
function namedBlobs(event) {
    switch (event.type) {
        case 'call-started':
            return [event.prompt];
        case 'call-finished':
            return [event.reply?.blob];
        case 'node-finished':
            return [event.result.output, event.result.notes, event.result.report];
        case 'baseline-taken':
        case 'inspected':
            return [event.baseline];
        default:
            return [];
    }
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

/***/ 30444:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E8: () => (/* binding */ RunFolder),
  Pk: () => (/* binding */ isRunId),
  F$: () => (/* binding */ newRunId),
  AM: () => (/* binding */ runsDir)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/text/digest.ts
var digest = __webpack_require__(20011);
;// CONCATENATED MODULE: ./src/ledger/blobs.ts




class Blobs {
    dir;
    constructor(dir) {
        this.dir = dir;
    }
    put(text) {
        const ref = (0,digest/* sha256 */.s)(text);
        const file = (0,external_node_path_.join)(this.dir, ref);
        if ((0,external_node_fs_.existsSync)(file))
            return ref;
        (0,external_node_fs_.mkdirSync)(this.dir, { recursive: true });
        (0,external_node_fs_.writeFileSync)(`${file}.new`, text, { flush: true });
        (0,external_node_fs_.renameSync)(`${file}.new`, file);
        return ref;
    }
    get(ref) {
        const text = this.find(ref);
        if (text !== undefined)
            return text;
        throw new refusal/* Refusal */.P('ledger-damaged', `The stored output ${(0,external_node_path_.join)(this.dir, ref)} is missing or altered. Restore it from a copy, or start a new run.`);
    }
    /** Undefined when the blob is missing or no longer matches its name. */
    find(ref) {
        const file = (0,external_node_path_.join)(this.dir, ref);
        const text = /^[0-9a-f]{64}$/.test(ref) && (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : undefined;
        return text !== undefined && (0,digest/* sha256 */.s)(text) === ref ? text : undefined;
    }
}

;// CONCATENATED MODULE: ./src/run/store/folder.ts





/** All that is kept of one run. The ledger, the blobs and the git objects are enough to resume it. */
class RunFolder {
    dir;
    runId;
    ledgerFile;
    blobs;
    gitDir;
    logFile;
    lockDir;
    checkoutsDir;
    deathMark;
    /** Shared by the runs of a working directory, so that each ends what a killed one left running. */
    processRegistry;
    constructor(dir) {
        this.dir = dir;
        this.runId = (0,external_node_path_.basename)(dir);
        this.ledgerFile = (0,external_node_path_.join)(dir, 'ledger.jsonl');
        this.blobs = new Blobs((0,external_node_path_.join)(dir, 'blobs'));
        this.gitDir = (0,external_node_path_.join)(dir, 'git');
        this.logFile = (0,external_node_path_.join)(dir, 'run.log');
        this.lockDir = (0,external_node_path_.join)(dir, 'lock');
        this.checkoutsDir = (0,external_node_path_.join)(dir, 'checkouts');
        this.deathMark = (0,external_node_path_.join)(dir, 'died');
        this.processRegistry = (0,external_node_path_.join)((0,external_node_path_.dirname)(dir), '.processes');
    }
    static of(stateDir, cwd, runId) {
        if (!isRunId(runId)) {
            throw new refusal/* Refusal */.P('bad-run-id', `"${runId}" cannot be a run id. Use up to 100 letters, digits, dots, dashes and underscores, starting with a letter or digit.`);
        }
        return new RunFolder((0,external_node_path_.join)(runsDir(stateDir, cwd), runId));
    }
    get stateDir() {
        return (0,external_node_path_.join)(this.dir, '../../..');
    }
    scratchDir(node) {
        return (0,external_node_path_.join)(this.dir, 'scratch', (0,digest/* fingerprint */.R)(node));
    }
    checkoutDir(node) {
        return (0,external_node_path_.join)(this.checkoutsDir, (0,digest/* fingerprint */.R)(node));
    }
}
const isRunId = (name) => /^[a-z\d][\w.-]{0,99}$/i.test(name);
/** Where the runs of one working directory are kept. */
function runsDir(stateDir, cwd) {
    const real = (0,external_node_fs_.realpathSync)(cwd);
    return (0,external_node_path_.join)(stateDir, 'runs', `${(0,external_node_path_.basename)(real).replace(/\W+/g, '-').slice(0, 40)}-${(0,digest/* fingerprint */.R)(real).slice(0, 10)}`);
}
/** Sorts by time, and is short enough to type. */
function newRunId() {
    const time = new Date()
        .toISOString()
        .replace(/[-:]|\..*/g, '')
        .replace('T', '-');
    return `${time}-${crypto.randomUUID().slice(0, 4)}`;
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
