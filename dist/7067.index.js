export const id = 7067;
export const ids = [7067,6452];
export const modules = {

/***/ 18080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ refs)
});

// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/scan/refs/find-refs.ts
var find_refs = __webpack_require__(76452);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/truncate.ts
var truncate = __webpack_require__(23377);
;// CONCATENATED MODULE: ./src/scan/refs/refs-text.ts



const NO_MATCH = 'No match is evidence, not permission to delete: a name can be built at run time, or be used from another repository.';
/** As grep prints them: a colon after the number of a matching line, a dash after that of context. */
function groupLines({ path, symbol, matches }) {
    const rows = new Map();
    for (const { line, before, after } of matches) {
        before.forEach((text, at) => rows.set(line - before.length + at, `- ${text}`));
        after.forEach((text, at) => rows.set(line + 1 + at, `- ${text}`));
    }
    for (const { line, text } of matches)
        rows.set(line, `: ${text}`);
    const sorted = [...rows].sort(([a], [b]) => a - b);
    return [
        `  ${(0,truncate/* oneLine */.TN)(symbol ? `${path}, in ${symbol}` : path, 1000)}`,
        ...sorted.map(([line, text]) => `${String(line).padStart(8)}${text}`.trimEnd()),
    ];
}
function refsText(refs) {
    const sections = find_refs/* KINDS */.G.filter((kind) => refs[kind].total > 0).flatMap((kind) => {
        const { total, omitted, groups } = refs[kind];
        const more = omitted > 0 ? [`  … and ${omitted} more; raise --limit to see them`] : [];
        return [`In ${kind} (${total})`, ...groups.flatMap(groupLines), ...more, ''];
    });
    const totals = find_refs/* KINDS */.G.map((kind) => `${refs[kind].total} in ${kind}`).join(', ');
    return [
        ...sections,
        `"${refs.text}" is on ${(0,format/* plural */.LS)(refs.total, 'line')}: ${totals}.`,
        refs.searched,
        ...refs.incomplete.map(({ path = '', reason }) => `Incomplete: ${path} holds the text, but ${reason}.`),
        ...(refs.total === 0 ? [NO_MATCH] : []),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/workspace/temporary.ts
var temporary = __webpack_require__(50426);
// EXTERNAL MODULE: ./src/cli/flags.ts
var flags = __webpack_require__(95377);
;// CONCATENATED MODULE: ./src/cli/commands/refs.ts





const refsCommand = {
    define(command) {
        command
            .argument('<text>', 'a name, or any text on one line')
            .option('--substring', 'match inside longer names too', false)
            .option('-C, --context <lines>', 'lines to show on each side', (0,flags/* wholeNumber */.rD)(0), 1)
            .option('--limit <count>', 'matches to show for source, tests and documents each', (0,flags/* wholeNumber */.rD)(1), 30);
    },
    async run([text = ''], options, invocation) {
        if (text.trim() === '' || /[\r\n]/.test(text)) {
            throw new refusal/* Refusal */.P('usage', 'Give the text to look for, on one line: loopseal refs parseOrder');
        }
        const refs = await (0,temporary/* withWorkspace */.A)(invocation, (workspace) => (0,find_refs.findRefs)(workspace, { ...options, text }));
        return { json: refs, text: refsText(refs), exitCode: refs.incomplete.length > 0 ? 2 : 0 };
    },
};
/* harmony default export */ const refs = (refsCommand);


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

/***/ 76452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ KINDS),
/* harmony export */   findRefs: () => (/* binding */ findRefs)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98488);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90396);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84341);
/* harmony import */ var _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36216);
/* harmony import */ var _tree_unreadable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14839);





const KINDS = ['source', 'tests', 'documents'];
const MAX_LINE_LENGTH = 200;
const kindOf = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isDocument */ .wz)(path) ? 'documents' : (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isTest */ .Nu)(path) ? 'tests' : 'source';
function toPattern({ text, substring }) {
    const word = '[\\p{L}\\p{N}_]';
    const edge = (pattern) => !substring && new RegExp(pattern, 'u').test(text);
    const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return new RegExp(`${edge(`^${word}`) ? `(?<!${word})` : ''}${literal}${edge(`${word}$`) ? `(?!${word})` : ''}`, 'u');
}
/** The part of a long line that starts a little before `at`. */
function clip(line, at = 0) {
    const start = line.length > MAX_LINE_LENGTH ? Math.max(0, at - MAX_LINE_LENGTH / 4) : 0;
    const end = start + MAX_LINE_LENGTH;
    return `${start > 0 ? '…' : ''}${line.slice(start, end)}${end < line.length ? '…' : ''}`;
}
function matchesIn(text, pattern, context) {
    const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
    const around = (from, to) => lines.slice(Math.max(0, from), to).map((line) => clip(line));
    return lines.flatMap((line, row) => {
        const at = line.search(pattern);
        if (at < 0)
            return [];
        return {
            line: row + 1,
            text: clip(line, at),
            before: around(row - context, row),
            after: around(row + 1, row + 1 + context),
        };
    });
}
async function findRefs(workspace, query) {
    const tree = await _tree_file_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .FileTree */ .h.open(workspace.git, await workspace.snapshot());
    const pattern = toPattern(query);
    const incomplete = [];
    const candidates = await tree.search([query.text], { wholeWords: false });
    const hits = await (0,_tree_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .visitFiles */ .Hy)(candidates, incomplete, async (path) => matchesIn(await tree.text(path), pattern, query.context).map((match) => ({ path, match })));
    async function section(kind) {
        const all = hits.filter(({ path }) => kindOf(path) === kind);
        const shown = await Promise.all(all
            .slice(0, query.limit)
            .map(async (hit) => ({ ...hit, symbol: await tree.symbolAt(hit.path, hit.match.line) })));
        const groups = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(shown, ({ path, symbol }) => `${path}\0${symbol}`)].map(([key, group]) => {
            const [path = '', symbol = ''] = key.split('\0');
            return { path, symbol, matches: group.map(({ match }) => match) };
        });
        return { total: all.length, shown: shown.length, omitted: all.length - shown.length, groups };
    }
    const [source, tests, documents] = await Promise.all([
        section('source'),
        section('tests'),
        section('documents'),
    ]);
    const shown = source.shown + tests.shown + documents.shown;
    const how = query.substring ? 'anywhere in a line' : 'as a whole word';
    const searched = `Searched ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(tree.paths.length, 'file')} for this exact text, ${how}. Binary files, submodules and what git ignores were not searched.`;
    return {
        text: query.text,
        total: hits.length,
        shown,
        omitted: hits.length - shown,
        source,
        tests,
        documents,
        searched,
        incomplete,
    };
}


/***/ }),

/***/ 14839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ visitReadable),
/* harmony export */   Hy: () => (/* binding */ visitFiles),
/* harmony export */   IO: () => (/* binding */ Unreadable)
/* harmony export */ });
/** A file that is needed cannot be read. Whatever needed it is incomplete. */
class Unreadable extends Error {
    path;
    reason;
    constructor(path, reason) {
        super(`${path} ${reason}`);
        this.path = path;
        this.reason = reason;
    }
}
/** Bounds how much text is held at once. */
const BATCH_SIZE = 256;
/** What `visit` finds in each file. One that cannot be read goes to `omissions` and stops nothing. */
async function visitFiles(paths, omissions, visit) {
    const found = [];
    const note = (error) => {
        if (!(error instanceof Unreadable))
            throw error;
        const { path, reason } = error;
        if (!omissions.some((known) => known.path === path))
            omissions.push({ path, reason });
        return [];
    };
    for (let at = 0; at < paths.length; at += BATCH_SIZE) {
        const batch = paths.slice(at, at + BATCH_SIZE);
        found.push(...(await Promise.all(batch.map((path) => visit(path).catch(note)))));
    }
    return found.flat();
}
/** For files that only add context: one that cannot be read is passed over. */
const visitReadable = (paths, visit) => visitFiles(paths, [], visit);


/***/ }),

/***/ 83077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
/* unused harmony export LANGUAGES */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const EXTENSIONS = {
    javascript: ['.js', '.jsx', '.mjs', '.cjs'],
    typescript: ['.ts', '.mts', '.cts'],
    tsx: ['.tsx'],
    python: ['.py', '.pyi'],
    go: ['.go'],
    java: ['.java'],
    rust: ['.rs'],
    ruby: ['.rb'],
};
const LANGUAGES = Object.keys(EXTENSIONS);
function languageOf(path) {
    const extension = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path);
    return LANGUAGES.find((language) => EXTENSIONS[language].includes(extension));
}


/***/ }),

/***/ 62512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ withTree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _generated_package_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55037);




let runtime;
const parsers = new Map();
async function loadRuntime() {
    // Loaded as a file of its own, since ncc builds it into a bundle that crashes.
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)('web-tree-sitter.mjs')).href;
    const loaded = (await import(/* webpackIgnore: true */ url));
    await loaded.Parser.init({ wasmBinary: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)('web-tree-sitter.wasm')) });
    return loaded;
}
async function loadParser(language) {
    const loaded = await (runtime ??= loadRuntime());
    const grammar = (0,node_zlib__WEBPACK_IMPORTED_MODULE_2__.gunzipSync)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,_generated_package_js__WEBPACK_IMPORTED_MODULE_3__/* .assetPath */ .Q$)(`tree-sitter-${language}.wasm.gz`)));
    return new loaded.Parser().setLanguage(await loaded.Language.load(grammar));
}
/**
 * Parses `text` and returns what `read` makes of it. The tree lives in WebAssembly memory and is
 * freed when `read` returns, so `read` must be synchronous and return plain data, never a node.
 */
async function withTree(language, text, read) {
    const parser = parsers.get(language) ?? loadParser(language);
    parsers.set(language, parser);
    const tree = (await parser).parse(text);
    if (!tree)
        throw new Error(`The ${language} parser returned no tree`);
    try {
        return read(tree.rootNode);
    }
    finally {
        tree.delete();
    }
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


/***/ }),

/***/ 95093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ SUBMODULE_MODE),
/* harmony export */   GN: () => (/* binding */ SYMLINK_MODE),
/* harmony export */   pS: () => (/* binding */ parseChanges)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3133);

const SYMLINK_MODE = '120000';
const SUBMODULE_MODE = '160000';
/** Reads the fields of `git diff-tree -r -z --raw`. */
function parseChanges(fields) {
    const changes = [];
    for (let at = 0; at < fields.length; at += 2) {
        const [header = '', rawPath = ''] = fields.slice(at, at + 2);
        const [oldMode = '', newMode = '', oldOid = '', newOid = '', status] = header
            .slice(1)
            .split(' ');
        changes.push({
            kind: status === 'A' ? 'added' : status === 'D' ? 'deleted' : 'modified',
            path: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldToText */ .lq)(rawPath),
            rawPath,
            before: { mode: oldMode, oid: oldOid },
            after: { mode: newMode, oid: newOid },
        });
    }
    return changes;
}


/***/ }),

/***/ 3133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ textToField),
/* harmony export */   KY: () => (/* binding */ joinFields),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   lq: () => (/* binding */ fieldToText),
/* harmony export */   tv: () => (/* binding */ gitFailure)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23377);





const TIMEOUT_MS = 15 * 60_000;
/** Runs git in one place with one environment. */
class Git {
    cwd;
    env;
    constructor(cwd, env) {
        this.cwd = cwd;
        this.env = env;
    }
    with(env, cwd = this.cwd) {
        return new Git(cwd, { ...this.env, ...env });
    }
    async text(args, options) {
        return (await this.run(args, options)).stdout.toString().replace(/\n$/, '');
    }
    /** The fields of `-z` output, one character for each byte, since a path need not be UTF-8. */
    async fields(args, options) {
        return (await this.run(args, options)).stdout.toString('latin1').split('\0').slice(0, -1);
    }
    async run(args, { input, env, allow = [], maxBytes = Infinity } = {}) {
        // Detached, so that Ctrl-C lets a snapshot finish.
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, {
            cwd: this.cwd,
            env: { ...this.env, ...env, LC_ALL: 'C' },
            detached: true,
        });
        const deadline = setTimeout(() => child.kill(), TIMEOUT_MS);
        const chunks = [];
        let [size, stderr] = [0, ''];
        child.stdout.on('data', (chunk) => {
            if (size < maxBytes)
                chunks.push(chunk);
            size += chunk.length;
        });
        child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
        child.stdin.on('error', () => undefined).end(input);
        const [code] = (await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close')
            .catch((error) => {
            throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-missing', `Could not start git in ${this.cwd} (${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}). Check that the folder exists, and that git 2.38 or later is on PATH.`);
        })
            .finally(() => clearTimeout(deadline)));
        if (code === null || (code !== 0 && !allow.includes(code)))
            throw gitFailure(args, stderr);
        const stdout = Buffer.concat(chunks, Math.min(size, maxBytes));
        return { code, stdout, stderr, omittedBytes: size - stdout.length };
    }
}
function gitFailure(args, stderr) {
    const problem = `git ${args[0] ?? ''} failed: ${(0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(stderr, 600)}`;
    return /No space left|Disk quota|File too large/.test(stderr)
        ? new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('disk-full', `The disk is full (${problem}). Free some space, then try again.`)
        : new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('git-failed', `${problem}. Fix that in the repository, then try again.`);
}
/** The input for a `-z --stdin` command, from what `fields` returned. */
const joinFields = (fields) => Buffer.from(fields.map((field) => `${field}\0`).join(''), 'latin1');
const fieldToText = (field) => Buffer.from(field, 'latin1').toString();
const textToField = (text) => Buffer.from(text).toString('latin1');


/***/ }),

/***/ 40905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ writeGitDir),
/* harmony export */   Yh: () => (/* binding */ privateGit),
/* harmony export */   fM: () => (/* binding */ createPrivateGitDir)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34969);




/** The settings that decide which blob a file becomes, and which files count. */
const INHERITED = '^(core\\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|excludesfile)$|filter\\.)';
/** Never part of the work, even where nobody has told git so. Tracked files still count. */
const ALWAYS_IGNORED = ['node_modules/', '__pycache__/', '.pytest_cache/'];
/** An agent's .gitattributes cannot hide a diff from a reviewer or paper over a conflict. */
const ATTRIBUTES = '* !diff !merge';
/** Git as it runs in a private directory: deaf to every configuration that an agent could edit. */
function privateGit(gitDir, root, env) {
    const identity = { NAME: 'loopseal', EMAIL: 'loopseal@localhost', DATE: '@1000000000 +0000' };
    const signatures = ['AUTHOR', 'COMMITTER'].flatMap((role) => Object.entries(identity).map(([key, value]) => [`GIT_${role}_${key}`, value]));
    return new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(root, {
        ...(0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .gitEnvironment */ ._K)(env),
        ...Object.fromEntries(signatures),
        GIT_DIR: gitDir,
        GIT_WORK_TREE: root,
        GIT_CONFIG_GLOBAL: '/dev/null',
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_ATTR_NOSYSTEM: '1',
        GIT_LITERAL_PATHSPECS: '1',
    });
}
/** An empty git directory, written by hand because `git init` costs a process and copies hooks. */
function writeGitDir(gitDir, objectFormat, config = []) {
    for (const folder of ['objects/info', 'objects/pack', 'refs', 'info'])
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, folder), { recursive: true });
    const format = [
        '[core]',
        'repositoryformatversion = 1',
        '[extensions]',
        `objectformat = ${objectFormat}`,
    ];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'config'), lines([...format, ...config]));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'HEAD'), 'ref: refs/heads/main\n');
}
/** Makes a git directory that borrows the repository's objects, and freezes its settings. */
async function createPrivateGitDir(gitDir, repository, env) {
    const settings = repository ? await inheritedSettings(repository) : new Map();
    const home = env.HOME ?? '';
    const userExcludes = settings.get('core.excludesfile')?.replace(/^~/, home) ??
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(env.XDG_CONFIG_HOME ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, '.config'), 'git/ignore');
    for (const key of ['core.excludesfile', 'core.attributesfile', 'core.hookspath'])
        settings.set(key, '/dev/null');
    settings.set('core.quotepath', 'false').set('core.safecrlf', 'false');
    if (repository)
        settings.set('lfs.storage', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonDir, 'lfs'));
    writeGitDir(gitDir, repository?.objectFormat ?? 'sha1', [...settings].flatMap(configLines));
    const own = (path) => repository ? readIfPresent((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository.commonDir, path)) : '';
    const excludes = [
        ...ALWAYS_IGNORED,
        readIfPresent((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository?.root ?? '', userExcludes)),
        own('info/exclude'),
    ];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'info/exclude'), lines(excludes));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'info/attributes'), lines([own('info/attributes'), ATTRIBUTES]));
    if (!repository)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'objects/info/alternates'), lines([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonDir, 'objects')]));
    copyIndex(repository.gitDir, gitDir);
}
/** The copy is a warm stat cache. It keeps its date, by which git tells which entries to distrust. */
function copyIndex(from, to) {
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(from).filter((file) => /^(index|sharedindex\.\w+)$/.test(file))) {
        const { atime, mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, name));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, name));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, name), atime, Math.floor(mtimeMs / 1000));
    }
}
async function inheritedSettings(repository) {
    const listing = await repository.git.text(['config', '-z', '--get-regexp', INHERITED], {
        allow: [1],
    });
    const entries = listing
        .split('\0')
        .filter(Boolean)
        .map((entry) => entry.split('\n'));
    return new Map(entries.map(([key = '', value = 'true']) => [key, value]));
}
function configLines([key, value]) {
    const [section = '', ...rest] = key.split('.');
    const name = rest.pop() ?? '';
    const subsection = rest.length > 0 ? ` ${JSON.stringify(rest.join('.'))}` : '';
    return [`[${section}${subsection}]`, `${name} = ${JSON.stringify(value)}`];
}
const lines = (items) => `${items.join('\n')}\n`;
const readIfPresent = (file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '';


/***/ }),

/***/ 34969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   _K: () => (/* binding */ gitEnvironment),
/* harmony export */   g7: () => (/* binding */ treeOf),
/* harmony export */   to: () => (/* binding */ forkPointTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15299);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3133);



/** Git's view of the environment: no credential, and none of the GIT_DIR that a hook would pass on. */
function gitEnvironment(env) {
    const needed = /^(PATH|HOME|TMPDIR|XDG_CONFIG_HOME|GIT_EXEC_PATH|GIT_CEILING_DIRECTORIES|GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))$/;
    return Object.fromEntries(Object.entries(env).filter(([name]) => needed.test(name)));
}
/** The repository that tracks `cwd`. A folder that a repository ignores is not part of it. */
async function findRepository(cwd, env) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd), gitEnvironment(env));
    const args = [
        'rev-parse',
        '--path-format=absolute',
        '--show-toplevel',
        '--show-prefix',
        '--git-dir',
        '--git-common-dir',
        '--show-object-format',
    ];
    const { code, stdout, stderr } = await git.run(args, { allow: [128] });
    if (code !== 0) {
        if (stderr.includes('not a git repository'))
            return undefined;
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitFailure */ .tv)(args, stderr);
    }
    const [root = '', prefix = '', gitDir = '', commonDir = '', objectFormat = ''] = stdout
        .toString()
        .split('\n');
    if (prefix && (await git.run(['check-ignore', '-q', git.cwd], { allow: [1] })).code === 0)
        return undefined;
    return { git: git.with({}, root), root, prefix, gitDir, commonDir, objectFormat };
}
/** The tree of a commit, or undefined if there is no such commit. */
async function treeOf(repository, revision) {
    const args = ['rev-parse', '--verify', '-q', '--end-of-options', `${revision}^{tree}`];
    return (await repository.git.text(args, { allow: [1] })) || undefined;
}
/** The tree at which HEAD left `base`, so that later work on `base` is not part of the change. */
async function forkPointTree(repository, base) {
    const tree = repository && (await treeOf(repository, base));
    if (!repository || !tree) {
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P('unknown-base', `There is no commit "${base}" here to compare with. Name a branch, a tag or a commit, and fetch it first if the clone is shallow.`);
    }
    const fork = await repository.git.text(['merge-base', '--end-of-options', base, 'HEAD'], {
        allow: [1, 128],
    });
    return (fork ? await treeOf(repository, fork) : undefined) ?? tree;
}


/***/ }),

/***/ 50426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8568);




/** Opens a workspace for one command that keeps no snapshots. */
async function withWorkspace(options, use) {
    const gitDir = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'loopseal-'));
    try {
        return await use(await _workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .Workspace */ .a.open({ ...options, gitDir }));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(gitDir, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 65628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ Trees)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _text_truncate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23377);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95093);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3133);






/** Reads and builds git trees in a private git directory. Nothing here touches a working tree. */
class Trees {
    git;
    gitDir;
    constructor(git, gitDir) {
        this.git = git;
        this.gitDir = gitDir;
    }
    async changes(from, to) {
        if (from === to)
            return [];
        return (0,_change_js__WEBPACK_IMPORTED_MODULE_4__/* .parseChanges */ .pS)(await this.git.fields(['diff-tree', '-r', '-z', '--raw', '--no-renames', from, to]));
    }
    /** A unified diff, for reading. */
    async diff(from, to, { maxBytes, paths = [] } = {}) {
        if (from === to)
            return '';
        const args = ['diff-tree', '-r', '-p', '-M', from, to, '--', ...paths];
        const { stdout, omittedBytes } = await this.git.run(args, { maxBytes });
        return stdout.toString() + (omittedBytes > 0 ? (0,_text_truncate_js__WEBPACK_IMPORTED_MODULE_3__/* .omission */ .qy)(omittedBytes) : '');
    }
    /** A patch for `git apply`, binary files included. */
    async patch(from, to) {
        return (await this.git.run(['diff-tree', '-r', '-p', '--binary', '--full-index', from, to]))
            .stdout;
    }
    /** A file's content, or undefined if the tree has no such file. */
    async read(tree, path) {
        const { code, stdout } = await this.git.run(['cat-file', 'blob', `${tree}:${path}`], {
            allow: [128],
        });
        return code === 0 ? stdout : undefined;
    }
    async list(tree) {
        return (await this.git.text(['ls-tree', '-r', '-z', '--name-only', tree]))
            .split('\0')
            .slice(0, -1);
    }
    async has(tree) {
        return ((await this.git.run(['cat-file', '-e', `${tree}^{tree}`], { allow: [1, 128] })).code === 0);
    }
    emptyTree() {
        return this.git.text(['mktree']);
    }
    /** `tree` with each of these files as it was before its change. */
    revert(tree, changes) {
        return this.edit(tree, changes.map(({ rawPath, before }) => [rawPath, before]));
    }
    /** `tree` with each of these files as it is after its change. */
    apply(tree, changes) {
        return this.edit(tree, changes.map(({ rawPath, after }) => [rawPath, after]));
    }
    without(tree, paths) {
        return this.edit(tree, paths.map((path) => [(0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .textToField */ .$Z)(path), { mode: '0', oid: tree }]));
    }
    /** Merges what `ours` and `theirs` each did to `base`. */
    async merge(base, ours, theirs) {
        if (theirs === base || theirs === ours)
            return { tree: ours };
        if (ours === base)
            return { tree: theirs };
        const parent = await this.commit(base);
        const sides = await Promise.all([this.commit(ours, parent), this.commit(theirs, parent)]);
        const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ...sides];
        const { code, stdout } = await this.git.run(args, { allow: [1] });
        const [tree = '', ...paths] = stdout.toString('latin1').split('\0').filter(Boolean);
        return code === 0 ? { tree } : { conflicts: paths.map(_git_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldToText */ .lq) };
    }
    /** The objects of `trees` that `known` lacks, so its size follows the change. */
    async pack(trees, known) {
        const input = `${[...trees, `^${known}`].join('\n')}\n`;
        return (await this.git.run(['pack-objects', '--revs', '--stdout', '-q'], { input })).stdout;
    }
    async unpack(pack) {
        await this.git.run(['index-pack', '--stdin', '--strict'], { input: pack });
    }
    /** Makes another private git directory's trees readable here, for as long as it exists. */
    borrow(gitDir) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.gitDir, 'objects/info/alternates'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, 'objects')}\n`);
    }
    commit(tree, parent) {
        return this.git.text([
            'commit-tree',
            '-m',
            'Snapshot',
            ...(parent ? ['-p', parent] : []),
            tree,
        ]);
    }
    /** An entry with mode 0 removes its path. */
    async edit(tree, entries) {
        if (entries.length === 0)
            return tree;
        const index = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.gitDir, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
        const git = this.git.with({ GIT_INDEX_FILE: index });
        const input = (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .joinFields */ .KY)(entries.map(([path, { mode, oid }]) => `${mode} ${oid}\t${path}`));
        try {
            await git.run(['read-tree', tree]);
            await git.run(['update-index', '-z', '--index-info'], { input });
            return await git.text(['write-tree']);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(index, { force: true });
        }
    }
}


/***/ }),

/***/ 18597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ WorkTree)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70370);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95093);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3133);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65628);






const ADD = ['add', '--all', '--verbose'];
const ADD_ATTEMPTS = 5;
/** A folder of files, with its own index in a private git directory. */
class WorkTree extends _trees_js__WEBPACK_IMPORTED_MODULE_4__/* .Trees */ .Y {
    prefix;
    root;
    /** Where agents and commands run. */
    cwd;
    /** Git takes no turns on an index: it fails. */
    inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A)(1);
    latest;
    /** @param prefix The working directory below the root: empty, or ending in a slash. */
    constructor(git, gitDir, prefix) {
        super(git, gitDir);
        this.prefix = prefix;
        this.root = git.cwd;
        this.cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.root, prefix, '.').replace(/(?<=.)\/$/, '');
    }
    /** Stores the files that git would not ignore, and names their tree. */
    snapshot() {
        return this.inTurn(() => this.takeSnapshot());
    }
    /** Makes the files match `tree`. Returns a snapshot of what they were, so that nothing is lost. */
    checkout(tree) {
        return this.inTurn(async () => {
            const before = await this.takeSnapshot();
            this.latest = undefined;
            if (before !== tree)
                await this.git.run(['read-tree', '--reset', '-u', tree]);
            return before;
        });
    }
    /** The paths that snapshots leave out. A folder that is ignored whole ends in a slash. */
    async ignored() {
        const paths = await this.git.fields([
            'ls-files',
            '-z',
            '--others',
            '--ignored',
            '--exclude-standard',
            '--directory',
        ]);
        // Git also lists a folder that merely holds nothing else, just before the ignored files in it.
        return paths
            .filter((path, at) => !(path.endsWith('/') && paths[at + 1]?.startsWith(path)))
            .map(_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldToText */ .lq);
    }
    async takeSnapshot() {
        const entered = new Set();
        let changed = false;
        for (let attempt = 1;; attempt++) {
            const { code, stdout, stderr } = await this.git.run(ADD, { allow: [128], maxBytes: 1 });
            changed ||= stdout.length > 0;
            const nested = [
                ...stderr.matchAll(/embedded git repository: (.+)|'(.+)\/' does not have a commit/g),
            ].map((match) => match[1] ?? match[2] ?? '');
            if (code === 0 && nested.length === 0)
                break;
            const isStuck = nested.length === 0
                ? attempt >= ADD_ATTEMPTS
                : nested.every((folder) => entered.has(folder));
            if (isStuck)
                throw (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitFailure */ .tv)(ADD, stderr);
            nested.forEach((folder) => entered.add(folder));
            // Any other failure may be a file that a running tester removed while git was reading.
            if (nested.length === 0)
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(50 * attempt);
            else
                await this.enterRepositories(nested);
            this.latest = undefined;
        }
        if (changed || !this.latest)
            this.latest = await this.git.text(['write-tree']);
        return this.latest;
    }
    /**
     * Git does not look inside a repository that somebody made in a subfolder, unless the index
     * already has an entry there. The next `add` drops the placeholder and takes the real files.
     */
    async enterRepositories(folders) {
        const oid = await this.emptyTree();
        const entries = folders.map((folder) => `${_change_js__WEBPACK_IMPORTED_MODULE_2__/* .SUBMODULE_MODE */ .Fe} ${oid}\t${(0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .textToField */ .$Z)(folder)}/.loopseal-placeholder`);
        await this.git.run(['update-index', '-z', '--index-info'], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .joinFields */ .KY)(entries) });
    }
}


/***/ }),

/***/ 8568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ Workspace),
/* harmony export */   n: () => (/* binding */ excludePattern)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _text_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20011);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95093);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3133);
/* harmony import */ var _private_git_dir_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40905);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34969);
/* harmony import */ var _work_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18597);









/** The user's files. Their repository, if they have one, is read and never written. */
class Workspace extends _work_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .WorkTree */ .W {
    repository;
    options;
    opening = { ignored: [], submodules: [] };
    constructor(repository, options) {
        const root = repository?.root ?? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(options.cwd);
        super((0,_private_git_dir_js__WEBPACK_IMPORTED_MODULE_6__/* .privateGit */ .Yh)(options.gitDir, root, options.env), options.gitDir, repository?.prefix ?? '');
        this.repository = repository;
        this.options = options;
    }
    /** The caller must be the only user of `gitDir`. */
    static async open(options) {
        const workspace = new Workspace(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .findRepository */ .W1)(options.cwd, options.env), options);
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(options.gitDir, 'opening.json');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(options.gitDir, 'index.lock'), { force: true });
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, JSON.stringify(await workspace.prepare()));
        workspace.opening = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
        await workspace.omit(options.omit ?? []);
        return workspace;
    }
    async snapshot() {
        this.requireRepository();
        return super.snapshot();
    }
    /** Snapshots borrow the repository's objects, so they are incomplete without it. */
    requireRepository() {
        const { borrowed } = this.opening;
        if (borrowed === undefined || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(borrowed))
            return;
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('repository-missing', `The repository's objects at ${borrowed} are gone. Your files are untouched: put .git back, from a new clone if need be.`);
    }
    /** Where uncommitted work begins: the tree of HEAD, or the empty tree if there is no commit. */
    async headTree() {
        return (this.repository && (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .treeOf */ .g7)(this.repository, 'HEAD'))) ?? this.emptyTree();
    }
    /** As `ignored` listed them before any agent ran. */
    get ignoredAtStart() {
        return this.opening.ignored;
    }
    /**
     * The submodules whose files have changed. A tree holds only a submodule's commit, so such a
     * change can be neither sealed nor delivered.
     */
    async changedSubmodules({ restore }) {
        const changed = [];
        for (const { path, tree } of this.opening.submodules) {
            const submodule = await this.openSubmodule(path);
            const found = await (restore ? submodule.checkout(tree) : submodule.snapshot());
            const inner = await submodule.changedSubmodules({ restore });
            if (found !== tree || inner.length > 0)
                changed.push(path);
        }
        return changed;
    }
    async prepare() {
        await (0,_private_git_dir_js__WEBPACK_IMPORTED_MODULE_6__/* .createPrivateGitDir */ .fM)(this.gitDir, this.repository, this.options.env);
        const [listing, ignored] = await Promise.all([
            this.git.fields(['ls-files', '-v', '--stage', '-z']),
            this.ignored(),
        ]);
        // What is ignored now stays ignored, or an edit to .gitignore could put a user's .env in a diff.
        this.exclude(ignored);
        const pathOf = (entry) => entry.slice(entry.indexOf('\t') + 1);
        const isPresent = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldToText */ .lq)(path)));
        const unwatched = listing
            .filter((entry) => /^[a-zS]/.test(entry))
            .map(pathOf)
            .filter(isPresent);
        await this.flag('--no-assume-unchanged', unwatched);
        await this.flag('--no-skip-worktree', unwatched);
        const links = listing
            .filter((entry) => entry.startsWith(_change_js__WEBPACK_IMPORTED_MODULE_4__/* .SUBMODULE_MODE */ .Fe, 2))
            .map(pathOf)
            .filter(isPresent);
        const borrowed = this.repository && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.repository.commonDir, 'objects');
        return { borrowed, ignored, submodules: await this.pinSubmodules(links) };
    }
    async omit(files) {
        const paths = files
            .map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(this.root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.cwd, file)))
            .filter((path) => !path.startsWith('../'));
        if (paths.length === 0)
            return;
        this.exclude(paths);
        await this.flag('--skip-worktree', await this.git.fields(['ls-files', '-z', '--', ...paths]));
    }
    exclude(paths) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.gitDir, 'info/exclude'), paths.map(excludePattern).join(''));
    }
    async pinSubmodules(links) {
        await this.flag('--add', links);
        await this.flag('--assume-unchanged', links);
        const paths = links
            .map(_git_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldToText */ .lq)
            .filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path, '.git')));
        return Promise.all(paths.map(async (path) => ({
            path,
            tree: await (await this.openSubmodule(path)).snapshot(),
        })));
    }
    openSubmodule(path) {
        const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.gitDir, 'submodules', (0,_text_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprint */ .R)(path));
        return Workspace.open({ cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path), gitDir, env: this.options.env });
    }
    async flag(flag, paths) {
        if (paths.length > 0)
            await this.git.run(['update-index', flag, '-z', '--stdin'], { input: (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .joinFields */ .KY)(paths) });
    }
}
/** A line of gitignore that matches one path. A newline cannot be written there, so `?` stands in. */
function excludePattern(path) {
    return `/${path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n]/g, '?')}\n`;
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
