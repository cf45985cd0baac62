export const id = 1664;
export const ids = [1664];
export const modules = {

/***/ 45450:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fo: () => (/* binding */ isFile),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   zh: () => (/* binding */ writeOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
// Paths that were typed on the command line, and so may lead anywhere.




const isFolder = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory();
/** A pipe counts, as in `--diff <(git diff)`. */
const isFile = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && !isFolder(path);
/** Writes a file that a command was asked for, with the folders that lead to it. */
function writeOutput(file, text) {
    if (isFolder(file)) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('usage', `${file} is a folder. Give the name of a file to write.`);
    }
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
    }
    catch (error) {
        if ((0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorCode */ .CA)(error) !== 'EEXIST' && (0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorCode */ .CA)(error) !== 'ENOTDIR')
            throw error;
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('usage', `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)} is not a folder. Write the file somewhere else.`);
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
}


/***/ }),

/***/ 63230:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cd: () => (/* binding */ sealLine),
/* harmony export */   Cm: () => (/* binding */ chainLine),
/* harmony export */   YH: () => (/* binding */ keyAdvice),
/* harmony export */   _L: () => (/* binding */ checkSeal)
/* harmony export */ });
/* harmony import */ var _files_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97099);
/* harmony import */ var _run_store_verdict_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34822);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98488);



async function checkSeal({ tree, loop, cwd, prefix }, workspace) {
    // A folder of downloads is not worth a snapshot.
    if (!workspace.repository && workspace.cwd !== cwd)
        return { holds: false };
    const checkout = await workspace.snapshot();
    if (!(await workspace.has(tree)))
        return { checkout, holds: false };
    const ledgerFiles = (0,_run_store_verdict_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictLedgerFiles */ .w)(loop).map((file) => (0,_files_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .fromRoot */ .t)(file, prefix));
    const changed = (await workspace.changes(tree, checkout))
        .map(({ path }) => path)
        .filter((path) => !ledgerFiles.includes(path));
    return { checkout, holds: changed.length === 0, changed };
}
/** @param forgeable It came from elsewhere, and no key vouches for it. */
function chainLine({ problem, entries, head }, forgeable = false) {
    if (problem)
        return { holds: false, text: `The hash chain is broken: ${problem.message}.` };
    const length = (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(entries, 'entry', 'entries');
    const caveat = forgeable ? ' It has no key, so compare that hash with the one on GitHub.' : '';
    return { holds: true, text: `The hash chain is whole: ${length}, ending in ${head}.${caveat}` };
}
/** With the wrong key, or a key too many, a chain breaks at its very first line. */
function keyAdvice({ problem }, env) {
    if (problem?.kind !== 'altered' || problem.line > 1)
        return '';
    return env.LOOPSEAL_LEDGER_KEY
        ? ' LOOPSEAL_LEDGER_KEY is set. A run that was started from the command line has no key: unset it to read one.'
        : ' A keyed ledger needs its key in LOOPSEAL_LEDGER_KEY.';
}
function sealLine(tree, { holds, checkout, changed }) {
    const sealed = `The sealed tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(tree)}`;
    if (holds)
        return { holds, text: `${sealed} matches the files in the checkout.` };
    if (checkout === undefined) {
        return { holds, text: `${sealed} was not compared, since this folder is no git checkout.` };
    }
    const how = changed ? `differs in ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortList */ .pg)(changed)}` : `has tree ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .BC)(checkout)}`;
    return { holds, text: `${sealed} does not match the checkout, which ${how}.` };
}


/***/ }),

/***/ 97099:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ fromCwd),
/* harmony export */   t: () => (/* binding */ fromRoot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// Trees name a file from the repository's root, and loopfiles from the working directory. `prefix` is
// that directory below the root: empty, or ending in a slash.

/** A path from the root, as seen from the working directory. */
const fromCwd = (path, prefix) => path.startsWith(prefix) ? path.slice(prefix.length) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${prefix}`, `/${path}`);
/** A path from the working directory, as seen from the root. */
const fromRoot = (path, prefix) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, path);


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

/***/ 34822:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ appendVerdicts),
/* harmony export */   w: () => (/* binding */ verdictLedgerFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78710);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82420);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23377);




/** The files that no tree includes, relative to the working directory. */
const verdictLedgerFiles = ({ ledger }) => ledger === undefined ? [] : [ledger, (0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .headFile */ .HH)(ledger)];
function appendVerdicts(run, ending) {
    const { loop, start, tree, iterationsRun } = run.state;
    if (loop.ledger === undefined)
        return;
    const verdicts = run
        .view()
        .turns.flatMap(({ iteration, verdicts: given }) => given.map((verdict) => ({ iteration, ...verdict })));
    const outcome = {
        iteration: iterationsRun,
        node: '(run)',
        status: ending.status,
        evidence: ending.reason,
        tree,
    };
    try {
        const ledger = new _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .Ledger */ .Oc((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(run.workspace.cwd, loop.ledger));
        const known = new Set(ledger.records
            .filter(({ runId }) => runId === start.runId)
            .map(({ index, node, status }) => `${index} ${node} ${status}`));
        [...verdicts, outcome].forEach(({ iteration, node, status, evidence, tree: seen }, index) => {
            if (known.has(`${index} ${node} ${status}`))
                return;
            ledger.append({
                runId: start.runId,
                loop: loop.name,
                index,
                iteration,
                node,
                status,
                evidence: (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(run.redact(evidence), 500),
                tree: seen,
            });
        });
    }
    catch (error) {
        run.record({
            type: 'notice',
            text: `The verdicts were not added to ${loop.ledger}. ${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_1__/* .asRefusal */ .Zd)(error).message}`,
        });
    }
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
