export const id = 3093;
export const ids = [3093];
export const modules = {

/***/ 83093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/errors/system.ts
var system = __webpack_require__(78710);
// EXTERNAL MODULE: ./src/text/plain.ts
var plain = __webpack_require__(60287);
// EXTERNAL MODULE: ./src/generated/package.ts
var generated_package = __webpack_require__(55037);
;// CONCATENATED MODULE: ./src/cli/table.ts
function entry(load, summary, ...aliases) {
    return { summary, aliases, load };
}
// prettier-ignore
const COMMANDS = {
    demo: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3600), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(8240), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(7012), __webpack_require__.e(4332), __webpack_require__.e(6463)]).then(__webpack_require__.bind(__webpack_require__, 20206)), 'watch a loop catch a cheat and fix a bug; needs no key'),
    init: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9547), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(2533), __webpack_require__.e(6349), __webpack_require__.e(503), __webpack_require__.e(4726)]).then(__webpack_require__.bind(__webpack_require__, 54726)), 'write a loopfile and a workflow for this project', 'new'),
    templates: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9547), __webpack_require__.e(2533), __webpack_require__.e(4129)]).then(__webpack_require__.bind(__webpack_require__, 93186)), 'list the loops to start from, or print one'),
    doctor: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(503), __webpack_require__.e(7385)]).then(__webpack_require__.bind(__webpack_require__, 32580)), 'say what is installed, what is missing and how to fix it', 'providers'),
    workflow: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9547), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(2533), __webpack_require__.e(6349), __webpack_require__.e(7943)]).then(__webpack_require__.bind(__webpack_require__, 37943)), 'write the GitHub workflow for a loopfile', 'schedule'),
    permissions: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9547), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(2533), __webpack_require__.e(6349), __webpack_require__.e(6835)]).then(__webpack_require__.bind(__webpack_require__, 86835)), 'show what a loop needs from GitHub, and what its agents may do'),
    validate: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(4321)]).then(__webpack_require__.bind(__webpack_require__, 12575)), 'check a loopfile for errors and design warnings', 'lint'),
    plan: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(233)]).then(__webpack_require__.bind(__webpack_require__, 31754)), "show a loop's waves, critical path, agents and budget"),
    convert: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(8593)]).then(__webpack_require__.bind(__webpack_require__, 57574)), 'turn a YAML loopfile into Markdown, or back'),
    run: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(7015)]).then(__webpack_require__.bind(__webpack_require__, 57948)), 'run a loop until its checks pass or a rail stops it'),
    resume: entry(() => Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(9331), __webpack_require__.e(8240), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(7012), __webpack_require__.e(8934), __webpack_require__.e(4332), __webpack_require__.e(546)]).then(__webpack_require__.bind(__webpack_require__, 24426)), 'go on with a run: answer a gate, or raise a rail'),
    check: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(6888), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(8240), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(7095)]).then(__webpack_require__.bind(__webpack_require__, 92345)), 'run the testers once, and say whether the last seal holds', 'gate'),
    replay: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(1219), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(8240), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(7012), __webpack_require__.e(4332), __webpack_require__.e(8589)]).then(__webpack_require__.bind(__webpack_require__, 20428)), 'run an edited loopfile again, paying only for what changed'),
    explain: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(4507), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(8240), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(7012), __webpack_require__.e(260)]).then(__webpack_require__.bind(__webpack_require__, 56331)), 'print what a node would be sent'),
    proposals: entry(() => Promise.all(/* import() */[__webpack_require__.e(9331), __webpack_require__.e(7411), __webpack_require__.e(1526)]).then(__webpack_require__.bind(__webpack_require__, 11526)), 'list loopfile changes that agents or past runs suggest'),
    queue: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(2126), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(8240), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(7012), __webpack_require__.e(8934), __webpack_require__.e(4954), __webpack_require__.e(9269)]).then(__webpack_require__.bind(__webpack_require__, 77250)), 'work through a list of goals, each to a branch of its own'),
    watch: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(5814), __webpack_require__.e(6626), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(8240), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(7012), __webpack_require__.e(4332), __webpack_require__.e(8380)]).then(__webpack_require__.bind(__webpack_require__, 45861)), 'stay resident, and run a loop on its triggers'),
    status: entry(() => Promise.all(/* import() */[__webpack_require__.e(9331), __webpack_require__.e(8786)]).then(__webpack_require__.bind(__webpack_require__, 46171)), 'show how a run stands'),
    logs: entry(() => Promise.all(/* import() */[__webpack_require__.e(9331), __webpack_require__.e(3387)]).then(__webpack_require__.bind(__webpack_require__, 73722)), "show what a run's nodes said"),
    report: entry(() => Promise.all(/* import() */[__webpack_require__.e(2440), __webpack_require__.e(9331), __webpack_require__.e(9145), __webpack_require__.e(4338), __webpack_require__.e(6853)]).then(__webpack_require__.bind(__webpack_require__, 75387)), 'write a run as one page, or audit a downloaded artifact'),
    ui: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(8343), __webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(2440), __webpack_require__.e(9745), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(9331), __webpack_require__.e(8240), __webpack_require__.e(9145), __webpack_require__.e(3151), __webpack_require__.e(7012), __webpack_require__.e(2533), __webpack_require__.e(8934), __webpack_require__.e(2175), __webpack_require__.e(5506)]).then(__webpack_require__.bind(__webpack_require__, 35787)), 'follow runs, answer gates and edit the loopfile in a browser', 'web'),
    ledger: entry(() => __webpack_require__.e(/* import() */ 6424).then(__webpack_require__.bind(__webpack_require__, 26424)), "list or verify a run's hash chain"),
    spend: entry(() => Promise.all(/* import() */[__webpack_require__.e(9331), __webpack_require__.e(7539)]).then(__webpack_require__.bind(__webpack_require__, 45321)), 'add up what runs cost, by loop, agent, model and day'),
    prune: entry(() => Promise.all(/* import() */[__webpack_require__.e(9331), __webpack_require__.e(2457)]).then(__webpack_require__.bind(__webpack_require__, 41559)), 'remove old runs and leftover checkouts'),
    skills: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9331), __webpack_require__.e(7411), __webpack_require__.e(5800)]).then(__webpack_require__.bind(__webpack_require__, 5800)), 'list, find, add, promote and score skills'),
    scan: entry(() => Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(2830), __webpack_require__.e(7387), __webpack_require__.e(6216), __webpack_require__.e(9840), __webpack_require__.e(6365), __webpack_require__.e(1854)]).then(__webpack_require__.bind(__webpack_require__, 2010)), 'check a change for broken imports, leaked keys and more'),
    hooks: entry(() => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9547), __webpack_require__.e(8570), __webpack_require__.e(8386), __webpack_require__.e(8119)]).then(__webpack_require__.bind(__webpack_require__, 85492)), 'make Claude Code keep working until the checks pass'),
    refs: entry(() => Promise.all(/* import() */[__webpack_require__.e(6216), __webpack_require__.e(7067)]).then(__webpack_require__.bind(__webpack_require__, 18080)), 'show where a name is used'),
    mcp: entry(() => __webpack_require__.e(/* import() */ 6613).then(__webpack_require__.bind(__webpack_require__, 66613)), 'serve loopseal to an agent over MCP, on stdio'),
    surface: entry(() => __webpack_require__.e(/* import() */ 8521).then(__webpack_require__.bind(__webpack_require__, 68521)), 'list every command and flag'),
};

;// CONCATENATED MODULE: ./src/cli/program.ts



/** Every command by name and summary. Each declares its own flags once it is loaded. */
function createProgram() {
    const program = new esm/* Command */.uB('loopseal')
        .description('Runs coding agents in a loop until real checks pass.')
        .version(generated_package/* VERSION */.xv)
        .option('--json', 'print one JSON document on one line')
        .option('-v, --verbose', 'show tool calls; twice, stream text too', (_, count) => (count ?? 0) + 1)
        .option('--debug', 'show stack traces')
        .option('--state-dir <folder>', 'where runs are kept (or LOOPSEAL_STATE_DIR)')
        .helpCommand(true)
        .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
        .configureOutput({ outputError: () => undefined })
        .exitOverride();
    for (const [name, { summary, aliases }] of Object.entries(COMMANDS)) {
        program.command(name).description(summary).aliases(aliases);
    }
    return program;
}
/** With the arguments and flags of every command. */
async function wholeProgram() {
    const program = createProgram();
    for (const command of program.commands) {
        (await COMMANDS[command.name()]?.load())?.default.define(command);
    }
    return program;
}

;// CONCATENATED MODULE: ./src/cli/main.ts






async function runCli(argv) {
    // A reader that has gone away, as `head` does, must not end a paid run.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
    const json = argv.includes('--json');
    try {
        const reply = await dispatch(argv);
        const text = json && reply.json !== undefined
            ? JSON.stringify(reply.json)
            : (0,plain/* plainText */.w)(reply.text).trimEnd();
        if (text)
            process.stdout.write(`${text}\n`);
        return reply.exitCode ?? 0;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7 && error.exitCode === 0)
            return 0;
        const { code, message, details } = error instanceof esm/* CommanderError */.b7 ? usageError(error) : (0,system/* asRefusal */.Zd)(error);
        if (json)
            process.stdout.write(`${JSON.stringify({ status: 'error', cause: code, reason: message, ...details })}\n`);
        process.stderr.write(`${(0,plain/* plainText */.w)(message)}\n`);
        if (argv.includes('--debug'))
            console.error(error);
        return 1;
    }
}
async function dispatch(argv) {
    const program = createProgram();
    let reply = { json: undefined, text: '' };
    const mentioned = (command) => [command.name(), ...command.aliases()].some((name) => argv.includes(name));
    for (const command of program.commands.filter(mentioned)) {
        const loaded = await COMMANDS[command.name()]?.load();
        if (!loaded)
            continue;
        loaded.default.define(command);
        command.action(async () => {
            reply = await invoke(loaded.default, command, program.opts());
        });
    }
    await program.parseAsync(argv, { from: 'user' });
    return reply;
}
async function invoke(implementation, command, common) {
    const { resolveStateDir } = await __webpack_require__.e(/* import() */ 6954).then(__webpack_require__.bind(__webpack_require__, 16954));
    return implementation.run(command.args, command.opts(), {
        cwd: process.cwd(),
        env: process.env,
        stateDir: resolveStateDir(common.stateDir, process.env),
        json: common.json ?? false,
        verbosity: common.verbose ?? 0,
        interactive: process.stdin.isTTY && process.stderr.isTTY,
        progress: (line) => process.stderr.write(`${(0,plain/* plainText */.w)(line)}\n`),
        wholeProgram: wholeProgram,
    });
}
function usageError({ code, message }) {
    const problem = code === 'commander.help' ? 'No command was given.' : message.replace(/^error: /, '');
    return new refusal/* Refusal */.P('usage', `${problem}\nRun \`loopseal --help\` to see the commands and flags.`);
}


/***/ }),

/***/ 15299:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Refusal)
/* harmony export */ });
/**
 * The job cannot be done, for a reason that the user can fix. It travels to the entry point, which
 * shows the message without a stack trace and exits 1. Anything else that is thrown is a bug.
 */
class Refusal extends Error {
    code;
    details;
    constructor(
    /** Stable and kebab-case: it becomes `cause` in JSON output. */
    code, 
    /** Names the cause, then the next step. */
    message, 
    /** Extra fields for JSON output. */
    details = {}) {
        super(message);
        this.code = code;
        this.details = details;
    }
}


/***/ }),

/***/ 78710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ errorCode),
/* harmony export */   Zd: () => (/* binding */ asRefusal),
/* harmony export */   gJ: () => (/* binding */ errorMessage)
/* harmony export */ });
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15299);

const DISK_FULL = ['disk-full', 'The disk is full', 'Free some space'];
const NO_ACCESS = [
    'no-access',
    'Access was denied',
    'Fix its permissions or choose another folder',
];
const KNOWN = {
    ENOSPC: DISK_FULL,
    EDQUOT: DISK_FULL,
    EFBIG: DISK_FULL,
    EACCES: NO_ACCESS,
    EPERM: NO_ACCESS,
    EROFS: NO_ACCESS,
};
/** The `code` of a Node system error, such as ENOENT. */
function errorCode(error) {
    const code = error?.code;
    return typeof code === 'string' ? code : undefined;
}
function errorMessage(error) {
    const message = error?.message;
    return typeof message === 'string' ? message : String(error);
}
/** Whatever was thrown, in the form that users see. */
function asRefusal(error) {
    if (error instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P)
        return error;
    const known = KNOWN[errorCode(error) ?? ''];
    if (known) {
        const [code, cause, fix] = known;
        return new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P(code, `${cause} (${errorMessage(error)}). ${fix}, then try again.`);
    }
    return new _refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P('internal', `Unexpected error: ${errorMessage(error)}. Run again with --debug and report the stack trace.`);
}


/***/ }),

/***/ 55037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ REPOSITORY),
/* harmony export */   Q$: () => (/* binding */ assetPath),
/* harmony export */   Rw: () => (/* binding */ BUNDLE_DIR),
/* harmony export */   xv: () => (/* binding */ VERSION)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);


const VERSION = "0.1.0";
const REPOSITORY = undefined;
/** dist/ once bundled, since every chunk lies beside index.js. */
const BUNDLE_DIR = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url));
/** A file that a script in scripts/generate/ put in src/generated/assets/. */
const assetPath = (name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(BUNDLE_DIR, 'assets', name);


/***/ }),

/***/ 60287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ plainText)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

/** Drops what could steer a terminal or reorder a line: escapes, controls and bidi overrides. */
function plainText(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');
}


/***/ })

};
