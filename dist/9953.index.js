export const id = 9953;
export const ids = [9953];
export const modules = {

/***/ 26424:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "default": () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82420);
/* harmony import */ var _queue_local_find_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24016);
/* harmony import */ var _report_event_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24692);
/* harmony import */ var _run_store_audit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95136);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(98488);
/* harmony import */ var _flags_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55227);
/* harmony import */ var _output_capped_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(30097);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45450);
/* harmony import */ var _report_audit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63230);











const ledger = {
    define(command) {
        command
            .addArgument((0,_flags_run_js__WEBPACK_IMPORTED_MODULE_6__/* .runArgument */ .Pz)())
            .option('--verify', 'check the hash chain, and name its first break')
            .option('--file <path>', "read this ledger, such as a committed one, instead of a run's")
            .addOption((0,_flags_run_js__WEBPACK_IMPORTED_MODULE_6__/* .limitOption */ .pC)());
    },
    run([runId], { verify, file, limit }, { cwd, env, stateDir }) {
        const key = env.LOOPSEAL_LEDGER_KEY;
        if (file === undefined) {
            const folder = (0,_queue_local_find_run_js__WEBPACK_IMPORTED_MODULE_3__/* .findRunHere */ .R)(stateDir, cwd, runId);
            return verify
                ? auditReply((0,_run_store_audit_js__WEBPACK_IMPORTED_MODULE_5__/* .auditRun */ .Xj)(folder, key), env)
                : listReply(folder.ledgerFile, key, limit);
        }
        if (runId !== undefined)
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('usage', 'Give a run id or --file, not both.');
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, file);
        if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isFile */ .fo)(path)) {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('no-ledger', `There is no ledger at ${path}. Check the path.`);
        }
        return verify ? auditReply((0,_run_store_audit_js__WEBPACK_IMPORTED_MODULE_5__/* .auditLedger */ .bV)(path, key), env) : listReply(path, key, limit);
    },
};
function auditReply(audit, env) {
    const { file, entries, head, problem } = audit;
    const text = problem
        ? `${file} is broken: ${problem.message}.${(0,_report_audit_js__WEBPACK_IMPORTED_MODULE_8__/* .keyAdvice */ .YH)(audit, env)}`
        : `${file} is whole: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(entries, 'entry', 'entries')}, ending in ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_9__/* .shortHash */ .BC)(head)}.`;
    return { json: { ok: !problem, ...audit }, text, exitCode: problem ? 2 : 0 };
}
function listReply(file, key, limit) {
    const { items, counts } = (0,_output_capped_js__WEBPACK_IMPORTED_MODULE_10__/* .lastOf */ .g)((0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .readWholeLedger */ .Ny)(file, key).records, limit);
    const lines = items.map((entry, index) => `${String(counts.omitted + index + 1).padStart(4)}  ${entryText(entry)}`);
    return {
        json: { file, ...counts, entries: items },
        text: [...(0,_output_capped_js__WEBPACK_IMPORTED_MODULE_10__/* .omissionNote */ .a)(counts), ...lines].join('\n'),
    };
}
function entryText(entry) {
    if ('type' in entry) {
        return `${entry.at}  ${entry.type}  ${(0,_report_event_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .eventLines */ .C)(entry).join('; ')}`.trimEnd();
    }
    return `${entry.runId}  ${entry.node}: ${entry.status} on ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_9__/* .shortHash */ .BC)(entry.tree)}. ${entry.evidence}`;
}
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (ledger);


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

/***/ 43568:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ dollarsOf)
/* harmony export */ });
const dollarsOf = (spend) => spend.costUsd + spend.estimatedCostUsd;


/***/ }),

/***/ 59605:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ jobKey)
/* harmony export */ });
const jobKey = (job) => ('node' in job ? job.node : `(${job.kind})`);


/***/ }),

/***/ 24692:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ eventLines)
/* harmony export */ });
/* harmony import */ var _engine_call_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43568);
/* harmony import */ var _engine_events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59605);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60287);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23377);
/* harmony import */ var _values_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57327);






const MAX_LINE_LENGTH = 300;
const LINES = {
    'run-started': ({ loop, runId }) => [`${loop.name}: run ${runId}`],
    'run-resumed': ({ restored, undone, unrecordedUsd }) => [
        restored ? 'resumed from a checkpoint' : 'resumed',
        ...(unrecordedUsd ? [`charged ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(unrecordedUsd)} that the checkpoint lacked`] : []),
        ...undoneLines(undone),
    ],
    'run-ended': ({ ending }) => [`${ending.status} (${ending.cause})`],
    'iteration-started': ({ iteration, replan }) => [
        `iteration ${iteration}${replan ? ', with a new approach' : ''}`,
    ],
    'job-started': ({ job }) => (job.kind === 'node' ? [`${job.node}: started`] : []),
    'job-parked': ({ job }) => [`${(0,_engine_events_js__WEBPACK_IMPORTED_MODULE_3__/* .jobKey */ .t)(job)}: parked`],
    'job-dropped': ({ job, crowded }) => {
        if (job.kind !== 'node')
            return [];
        return [`${job.node}: ${crowded ? 'will run again, alone' : 'stopped'}`];
    },
    'call-started': () => [],
    'call-finished': callLines,
    spent: () => [],
    'gate-asked': ({ request }) => [`${request.node}: asks "${request.question}"`],
    'node-finished': ({ node, result }) => [
        `${node}: ${result.status}${result.reused ? ' (reused)' : ''}. ${result.evidence}`,
    ],
    'baseline-taken': () => [],
    merged: ({ node, conflict }) => [`${node}: ${conflict ?? 'merged'}`],
    inspected: ({ verdicts, undone }) => [...verdicts.map(verdictLine), ...undoneLines(undone)],
    synced: ({ undone }) => undoneLines(undone),
    sealed: ({ verdicts }) => verdicts.map(verdictLine),
    'plan-returned': ({ feedback }) => [
        `the plan goes back to ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(feedback.map(({ node }) => node))}`,
    ],
    'graph-joined': ({ planner }) => [`the graph from ${planner} has joined the run`],
    notice: ({ text }) => [text],
};
/** What an event means to a person: usually one line, and none for bookkeeping. */
function eventLines(event) {
    return linesOf(event.type, event).map((line) => (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .w)(line), MAX_LINE_LENGTH));
}
/** The type parameter lets the compiler see that the event suits its entry. */
function linesOf(type, event) {
    return LINES[type](event);
}
function callLines({ node, ending, message, spend }) {
    const cost = (0,_values_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sumOf */ .X)(spend, _engine_call_js__WEBPACK_IMPORTED_MODULE_5__/* .dollarsOf */ .B);
    if (ending === 'replied' && cost === 0)
        return [];
    const facts = [ending, cost > 0 ? (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .usd */ .dR)(cost) : undefined, message];
    return [`${node}: call ${facts.filter(Boolean).join(', ')}`];
}
function verdictLine({ node, status, evidence }) {
    return `${node}: ${status}. ${asSentences(evidence)}`;
}
/** On one line, the items of a list need full stops in place of their dashes. */
function asSentences(text) {
    return text.replace(/^- /gm, '').replace(/(?<![\s.:;!?])\n/g, '.\n');
}
function undoneLines(undone) {
    if (!undone)
        return [];
    const { paths, tree } = undone;
    return [`put back ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(paths, 5)}; snapshot ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(tree)} keeps what was there`];
}


/***/ }),

/***/ 95136:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    if (line > 0) {
        const message = `an output that line ${line} names is missing or altered`;
        return { ...audit, problem: { kind: 'blob', line, message } };
    }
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

/***/ 30444:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {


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
// EXTERNAL MODULE: ./src/files/replace.ts
var replace = __webpack_require__(71091);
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
        (0,replace/* replaceFile */.f)(file, text, { flush: true });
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


/***/ })

};
