export const id = 3619;
export const ids = [3619];
export const modules = {

/***/ 26591:
/***/ (function (__unused_webpack_module, exports, __webpack_require__) {



exports.quote = __webpack_require__(5335);
exports.parse = __webpack_require__(42696);


/***/ }),

/***/ 42696:
/***/ (function (module) {



/**
 * @import {
 * 	ControlOperator,
 * 	Env,
 * 	GlobPattern,
 * 	ParseEntry,
 * } from './parse' */

// '<(' and '>(' are process substitution operators and
// can be parsed the same as control operator
var CONTROL = /** @type {const} */ ('(?:') + /** @type {const} */ ([
	'\\|\\|',
	'\\&(?:\\&|>>?)', // `&&`, `&>`, and `&>>`
	';;\\&?', // `;;` and `;;&`
	'[;|]\\&', // `;&` and `|&`
	'\\<\\(',
	'\\<\\<\\<',
	'\\<\\<-',
	'\\<\\<(?!\\()', // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
	'>>',
	'>[&|(]', // `>&`, `>|`, and `>(`
	'<[&>]', // `<&` and `<>`
	'[&;()|<>]'
]).join(/** @type {const} */ ('|')) + /** @type {const} */ (')');
var controlRE = new RegExp('^' + CONTROL + '$');
var META = /** @type {const} */ ('|&;()<> \\t');
var SINGLE_QUOTE = /** @type {const} */ ('\'([^\']*?)\'');
// bash ANSI-C quoting, `$'...'`: a backslash escapes the next character, including `'`
var ANSI_C_BODY = '(?:\\\\[\\s\\S]|[^\\\\\'])*?';
var ANSI_C_QUOTE = '\\$\'' + ANSI_C_BODY + '\'';
var ansiCAt = new RegExp('\\$\'' + ANSI_C_BODY + '(?:(\')|\\\\?$)', 'g');
var ANSI_C_LETTERS = 'abeEfnrtv';
var ANSI_C_CHARS = '\x07\b\x1B\x1B\f\n\r\t\v';
var hash = /^#$/;

var SQ = /** @type {const} */ ("'");
var DQ = /** @type {const} */ ('"');
var DS = /** @type {const} */ ('$');

var TOKEN = '';
var mult = /** @type {const} */ (0x100000000); // Math.pow(16, 8);
for (var i = 0; i < 4; i++) {
	TOKEN += (mult * Math.random()).toString(16);
}
var startsWithToken = new RegExp('^' + TOKEN);

/**
 * @param {string} s
 * @param {RegExp} r
 */
function matchAll(s, r) {
	var origIndex = r.lastIndex;

	var matches = [];
	var matchObj;

	while ((matchObj = r.exec(s))) {
		matches[matches.length] = matchObj;
		if (r.lastIndex === matchObj.index) {
			r.lastIndex += 1;
		}
	}

	r.lastIndex = origIndex;

	return matches;
}

/**
 * @param {Env} env
 * @param {string} pre
 * @param {string} key
 */
function getVar(env, pre, key) {
	var r = typeof env === 'function' ? env(key) : env[key];
	if (typeof r === 'undefined' && key != '') {
		r = '';
	} else if (typeof r === 'undefined') {
		r = '$';
	}

	if (typeof r === 'object') {
		return pre + TOKEN + JSON.stringify(r) + TOKEN;
	}
	return pre + r;
}

var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;

/**
 * @param {string} m
 * @param {string} escape
 */
function expandAnsiCEscape(m, escape) {
	var kind = escape.charAt(0);
	if (kind === 'c') {
		var ctrl = escape.charAt(1);
		return ctrl === '?' ? '\x7F' : String.fromCharCode(ctrl.charCodeAt(0) & 0x1F);
	}
	if (kind === 'x' || kind === 'u' || kind === 'U') {
		var cp = parseInt(escape.slice(1), 16);
		if (cp > 0x10FFFF) {
			return m;
		}
		return String.fromCharCode.apply(null, cp > 0xFFFF ? [0xD7C0 + (cp >> 10), 0xDC00 + (cp & 0x3FF)] : [cp]);
	}
	if (kind >= '0' && kind <= '7') {
		return String.fromCharCode(parseInt(escape, 8) & 0xFF);
	}
	var letter = ANSI_C_LETTERS.indexOf(escape);
	return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
}

/** @param {string} body */
function expandAnsiC(body) {
	return body.replace(ansiCEscape, expandAnsiCEscape).split('\0')[0]; // like bash, a NUL ends the string
}

/**
 * @param {string} s
 * @param {number} i
 */
function closesAnsiC(s, i) {
	ansiCAt.lastIndex = i;
	return !!(/** @type {RegExpExecArray} */ (ansiCAt.exec(s)))[1];
}

/**
 * @param {string} string
 * @param {Env} [env]
 * @param {{ escape?: string, splitUnquoted?: boolean | string }} [opts]
 * @returns {ParseEntry[]}
 */
function parseInternal(string, env, opts) {
	if (!opts) {
		opts = {};
	}
	var BS = opts.escape || '\\';
	var ifs = opts.splitUnquoted === true ? ' \t\n' : (typeof opts.splitUnquoted === 'string' ? opts.splitUnquoted : '');
	var BAREWORD = '(\\' + BS + '[\'"$\\' + BS + META + ']|\\$\\$|\\$(?!' + ANSI_C_QUOTE.slice(2) + ')|[^\\s\'"$' + META + '])+';
	var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';

	var chunker = new RegExp([
		'(' + CONTROL + ')', // control chars
		'(' + ANSI_C_QUOTE + '|' + BAREWORD + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE + ')+'
	].join('|'), 'g');

	var matches = matchAll(string, chunker);

	if (matches.length === 0) {
		return [];
	}
	if (!env) {
		env = {};
	}

	var commented = false;

	return matches.map(function (match) {
		var s = match[0];
		if (!s || commented) {
			return void undefined;
		}
		if (controlRE.test(s)) {
			return /** @type {ControlOperator} */ ({ op: s });
		}

		// Hand-written scanner/parser for Bash quoting rules:
		//
		// 1. inside single quotes, all characters are printed literally.
		// 2. inside double quotes, all characters are printed literally
		//    except variables prefixed by '$' and backslashes followed by
		//    either a double quote or another backslash.
		// 3. outside of any quotes, backslashes are treated as escape
		//    characters and not printed (unless they are themselves escaped)
		// 4. quote context can switch mid-token if there is no whitespace
		//     between the two quote contexts (e.g. all'one'"token" parses as
		//     "allonetoken")
		/** @type {string | boolean} */
		var quote = false;
		var esc = false;
		var out = '';
		/** @type {string[]} */
		var words = [];
		var sawQuote = false;
		/** @type {number | null} */
		var pendingNw = null;
		var isGlob = false;
		/** @type {number} */
		var i;

		function parseEnvVar() {
			i += 1;
			/** @type {number | RegExpMatchArray | null} */
			var varend;
			/** @type {string} */
			var varname;
			var char = s.charAt(i);

			if (char === '{') {
				i += 1;
				if (s.charAt(i) === '}') {
					throw new Error('Bad substitution: ' + s.slice(i - 2, i + 1));
				}
				// match braces by depth so a nested `${` keeps its inner `}` from ending the outer substitution
				var depth = 1;
				varend = i;
				while (depth > 0 && varend < s.length) {
					if (s.charAt(varend) === '{' && s.charAt(varend - 1) === '$') {
						depth += 1;
					} else if (s.charAt(varend) === '}') {
						depth -= 1;
					}
					varend += 1;
				}
				if (depth !== 0) {
					throw new Error('Bad substitution: ' + s.slice(i));
				}
				varend -= 1;
				varname = s.slice(i, varend);
				i = varend;
			} else if ((/[*@#?$!-]/).test(char)) {
				varname = char;
			} else {
				var slicedFromI = s.slice(i);
				varend = slicedFromI.match(/[^\w\d_]/);
				if (!varend) {
					varname = slicedFromI;
					i = s.length;
				} else {
					varname = slicedFromI.slice(0, varend.index);
					i += /** @type {number} */ (varend.index) - 1;
				}
			}
			return getVar(/** @type {NonNullable<typeof env>} */ (env), '', varname);
		}

		function flushRun() {
			if (pendingNw === null) {
				return;
			}
			if (pendingNw === 0) {
				if (out !== '') {
					words[words.length] = out;
					out = '';
				}
			} else {
				words[words.length] = out;
				out = '';
				for (var fe = 1; fe < pendingNw; fe += 1) {
					words[words.length] = '';
				}
			}
			pendingNw = null;
		}

		for (i = 0; i < s.length; i++) {
			var c = s.charAt(i);
			if (ifs && c !== DS) {
				flushRun();
			}
			isGlob = isGlob || (!quote && (c === '*' || c === '?'));
			if (esc) {
				out += c;
				esc = false;
			} else if (quote) {
				if (c === quote) {
					quote = false;
				} else if (quote == SQ) {
					out += c;
				} else { // Double quote
					if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS) {
							out += c;
						} else {
							out += BS + c;
						}
					} else if (c === DS) {
						out += parseEnvVar();
					} else {
						out += c;
					}
				}
			} else if (c === DQ || c === SQ) {
				quote = c;
				sawQuote = true;
			} else if (controlRE.test(c)) {
				return /** @type {ControlOperator} */ ({ op: s });
			} else if (hash.test(c)) {
				commented = true;
				var commentObj = { comment: string.slice(match.index + i + 1) };
				if (out.length) {
					return /** @type {const} */ ([out, commentObj]);
				}
				return /** @type {const} */ ([commentObj]);
			} else if (c === BS) {
				esc = true;
			} else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
				flushRun();
				sawQuote = true;
				out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
				i = ansiCAt.lastIndex - 1;
			} else if (c === DS) {
				var value = parseEnvVar();
				if (!ifs) {
					out += value;
				} else {
					for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) {
							pendingNw = vc === ' ' || vc === '\t' || vc === '\n' ? 0 : 1;
						} else if (vc !== ' ' && vc !== '\t' && vc !== '\n') {
							pendingNw += 1;
						}
					}
				}
			} else {
				out += c;
			}
		}

		if (isGlob) {
			return /** @type {GlobPattern} */ ({ op: 'glob', pattern: out });
		}

		if (ifs) {
			if (pendingNw !== null && pendingNw > 0) {
				words[words.length] = out;
				out = '';
				for (var te = 1; te < pendingNw; te += 1) {
					words[words.length] = '';
				}
			}
			if (out !== '' || (sawQuote && words.length === 0)) {
				words[words.length] = out;
			}
			return words;
		}

		return out;
	}).reduce(function (prev, arg) { // finalize parsed arguments
		if (typeof arg === 'undefined') {
			return prev;
		}
		/** @type {ParseEntry[]} */ ([]).concat(arg).forEach(function (entry) {
			prev[prev.length] = entry;
		});
		return prev;
	}, /** @type {ParseEntry[]} */ ([]));
}

/** @type {typeof import('./parse')} */
module.exports = function parse(s, env, opts) {
	var mapped = parseInternal(s, env, opts);
	if (typeof env !== 'function') {
		return mapped;
	}
	return mapped.reduce(function (acc, s) {
		if (typeof s === 'object') {
			acc[acc.length] = s;
			return acc;
		}
		var xs = s.split(RegExp('(' + TOKEN + '.*?' + TOKEN + ')', 'g'));
		if (xs.length === 1) {
			acc[acc.length] = xs[0];
			return acc;
		}
		xs.filter(Boolean).forEach(function (x) {
			acc[acc.length] = startsWithToken.test(x)
				? JSON.parse(x.split(TOKEN)[1])
				: x;
		});
		return acc;
	}, /** @type {ParseEntry[]} */ ([]));
};


/***/ }),

/***/ 5335:
/***/ (function (module) {



/** @import { ControlOperator } from './parse' */

/** @type {ControlOperator['op'][]} */
var OPS = /** @type {const} */ ([
	'||',
	'&&',
	';;&',
	';;',
	';&',
	'|&',
	'<(',
	'>(',
	'<<<',
	'<<-',
	'<<',
	'>>',
	'>&',
	'>|',
	'&>>',
	'&>',
	'<&',
	'<>',
	'&',
	';',
	'(',
	')',
	'|',
	'<',
	'>'
]);
var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;

/** @type {typeof import('./quote')} */
module.exports = function quote(xs) {
	var sawComment = false;
	return xs.map(function (s) {
		if (sawComment && typeof s === 'string' && LINE_TERMINATORS.test(s)) {
			throw new TypeError('a token after a `comment` must not contain line terminators');
		}
		if (s === '') {
			return /** @type {const} */ ('\'\'');
		}
		if (s && typeof s === 'object') {
			if ('op' in s && s.op === 'glob') {
				if (typeof s.pattern !== 'string') {
					throw new TypeError('glob token requires a string `pattern`');
				}
				if (LINE_TERMINATORS.test(s.pattern)) {
					throw new TypeError('glob `pattern` must not contain line terminators');
				}
				if (s.pattern === '') {
					return /** @type {const} */ ('\'\'');
				}
				return s.pattern.replace(GLOB_SHELL_SPECIAL, '\\$&');
			}
			if ('op' in s && typeof s.op === 'string') {
				if (OPS.indexOf(s.op) < 0) {
					throw new TypeError('invalid `op` value: ' + JSON.stringify(s.op));
				}
				return s.op.replace(/[\s\S]/g, '\\$&');
			}
			if ('comment' in s && typeof s.comment === 'string') {
				if (LINE_TERMINATORS.test(s.comment)) {
					throw new TypeError('`comment` must not contain line terminators');
				}
				sawComment = true;
				return '#' + s.comment;
			}
			throw new TypeError('unrecognized object token shape');
		}
		if ((/'/).test(s) && (/!/).test(s)) {
			return "'" + s.replace(/'/g, "'\"'\"'") + "'";
		}
		if ((/["\s\\]/).test(s) && !(/'/).test(s)) {
			return "'" + s + "'";
		}
		if ((/["'\s]/).test(s)) {
			return '"' + s.replace(/(["\\$`])/g, '\\$1') + '"';
		}
		return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, '$1\\$2');
	}).join(' ');
};


/***/ }),

/***/ 23619:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": () => (/* binding */ commands_workflow)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/generated/package.ts
var generated_package = __webpack_require__(55037);
// EXTERNAL MODULE: ./src/loopfile/load.ts
var load = __webpack_require__(38386);
// EXTERNAL MODULE: ./src/scaffold/files.ts
var scaffold_files = __webpack_require__(48485);
// EXTERNAL MODULE: ./src/scaffold/destination.ts
var scaffold_destination = __webpack_require__(20538);
// EXTERNAL MODULE: ./src/scaffold/section.ts
var section = __webpack_require__(52777);
// EXTERNAL MODULE: ./src/scaffold/workflow/advice.ts
var advice = __webpack_require__(93572);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
// EXTERNAL MODULE: ./src/errors/refusal.ts
var refusal = __webpack_require__(15299);
// EXTERNAL MODULE: ./src/values/lists.ts
var lists = __webpack_require__(57327);
// EXTERNAL MODULE: ./src/scaffold/workflow/triggers/schedule.ts
var schedule = __webpack_require__(24961);
;// CONCATENATED MODULE: ./src/scaffold/workflow/triggers/crontab.ts






/** Vixie cron, as Debian has it, refuses a whole crontab for one longer command. */
const MAX_COMMAND_BYTES = 998;
/** A line of a crontab for each of the loop's schedules. */
function crontabLines(loop, { cwd, path, argv }) {
    const schedules = (0,schedule/* schedulesOf */.w)(loop, 'crontab');
    if (schedules.length === 0) {
        throw new refusal/* Refusal */.P('no-schedule', `${loop.name} has no schedule. Give it one, such as \`triggers: [{ cron: '17 2 * * *' }]\`.`);
    }
    // To cron, a bare % ends the command.
    const command = `cd ${(0,shell_quote.quote)([cwd])} && PATH=${(0,shell_quote.quote)([usefulFolders(path)])} ${(0,shell_quote.quote)(argv)}`.replaceAll('%', '\\%');
    if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
        throw new refusal/* Refusal */.P('unschedulable', `With this PATH the command is over the ${MAX_COMMAND_BYTES} bytes that cron takes. Run this again with only the folders that the loop needs on PATH.`);
    }
    return schedules.map((schedule) => `${schedule} ${command}`);
}
/** A shell's PATH gathers repeats and folders that are gone. */
function usefulFolders(path) {
    return (0,lists/* unique */.A)(path.split(external_node_path_.delimiter))
        .filter((folder) => (0,external_node_fs_.existsSync)(folder))
        .join(external_node_path_.delimiter);
}

// EXTERNAL MODULE: ./src/scaffold/workflow/generate.ts + 5 modules
var generate = __webpack_require__(32585);
// EXTERNAL MODULE: ./src/scaffold/workflow/needs.ts
var needs = __webpack_require__(67775);
// EXTERNAL MODULE: ./src/cli/flags/loop.ts
var loop = __webpack_require__(65738);
// EXTERNAL MODULE: ./src/cli/flags/workflow.ts
var workflow = __webpack_require__(21233);
;// CONCATENATED MODULE: ./src/cli/commands/workflow.ts













const workflow_workflow = {
    define(command) {
        (0,workflow/* defineWorkflowFlags */.U)(command.addArgument((0,loop/* loopfileArgument */.Ii)()))
            .option('--steps', 'one step for each wave; the last runs to the end')
            .option('--no-steps', 'go back to one step')
            .option('--queue', 'work through the queue file, in place of one run')
            .option('--no-queue', 'go back to one run')
            .option('--check', 'write nothing, and exit 2 if the files are out of date')
            .addOption(new esm/* Option */.c$('--print', 'print the workflow, and write nothing').conflicts('check'))
            .addOption(new esm/* Option */.c$('--crontab', "print lines for this machine's crontab instead").conflicts('check'))
            .option('--force', 'overwrite a workflow that has been edited');
    },
    async run([path], typed, invocation) {
        const { cwd, env } = invocation;
        const loaded = await (0,load/* loadLoop */.tt)({ cwd, path, allowMissingInputs: true });
        const destination = await (0,scaffold_destination/* destinationOf */.M)(cwd, env);
        const flags = await (0,generate/* withRecordedFlags */.OK)(destination, loaded.path, typed);
        if (typed.crontab)
            return crontabReply(loaded, flags, invocation);
        const generated = (0,generate/* generateWorkflows */.YT)(loaded, destination, flags);
        if (typed.check)
            return driftReply(generated, destination);
        const texts = generated.workflows.map(({ content }) => content);
        if (typed.print)
            return { json: { workflows: texts }, text: texts.join('---\n') };
        (0,scaffold_destination/* refuseWideFolder */.K)(destination, env);
        (0,scaffold_files/* writeFiles */.h)((0,generate/* filesOf */.R8)(generated), destination.cwd, typed.force);
        const files = (0,advice/* shownPaths */.U)(generated, destination);
        const next = (0,advice/* gitHubSteps */.V)(loaded.loop, generated, destination);
        return {
            json: { status: 'written', files, secrets: (0,needs/* secretsOf */.Fj)(loaded.loop), next },
            text: [`Wrote ${files.join(', ')}`, ...(0,section/* section */.u)('To run it on GitHub:', next)].join('\n'),
        };
    },
};
function driftReply(generated, destination) {
    const { workflows, action } = generated;
    const stale = (0,advice/* shownPaths */.U)({
        ...generated,
        workflows: workflows.filter(scaffold_files/* differsOnDisk */.O),
        action: action.filter(scaffold_files/* differsOnDisk */.O),
    }, destination);
    if (stale.length === 0) {
        return {
            json: { status: 'current', stale },
            text: `Up to date: ${(0,advice/* shownPaths */.U)(generated, destination).join(', ')}`,
        };
    }
    return {
        json: { status: 'stale', stale },
        text: `Missing, edited or out of date: ${stale.join(', ')}\nRun this again without --check to write, or with --print to compare.`,
        exitCode: 2,
    };
}
function crontabReply({ loop, path }, { queue }, { cwd, env, progress }) {
    const argv = [
        process.execPath,
        (0,external_node_path_.join)(generated_package/* BUNDLE_DIR */.Rw, 'index.js'),
        ...(queue ? ['queue'] : ['run', path]),
    ];
    const lines = crontabLines(loop, { cwd, path: env.PATH ?? '', argv });
    progress("Add this with `crontab -e`. Cron keeps the machine's time, not UTC, and does not see your shell's keys: set them in the crontab, or log the agents in.");
    return { json: { crontab: lines }, text: lines.join('\n') };
}
/* harmony default export */ const commands_workflow = (workflow_workflow);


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

/***/ 48485:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ differsOnDisk),
/* harmony export */   h: () => (/* binding */ writeFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _loopfile_document_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66501);
/* harmony import */ var _loopfile_read_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79777);





function contentOf(path) {
    const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    if (!stat)
        return undefined;
    if (!stat.isDirectory())
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('exists', `${path} is a folder, and a file has to go there. Move it away.`);
}
/** Line endings do not count: git may have changed them. */
function differsOnDisk({ path, content }) {
    const existing = contentOf(path);
    if (existing === undefined || content === undefined)
        return existing !== content;
    return typeof content === 'string'
        ? (0,_loopfile_document_text_js__WEBPACK_IMPORTED_MODULE_3__/* .cleanText */ .X5)(existing.toString()) !== content
        : !existing.equals(content);
}
/** Writes all of the files, or none if one of the user's is in the way. */
function writeFiles(files, cwd, force = false) {
    const changed = files.filter(differsOnDisk);
    const inTheWay = changed.filter(({ path, isOurs }) => {
        const existing = contentOf(path);
        return existing !== undefined && !force && !isOurs?.((0,_loopfile_document_text_js__WEBPACK_IMPORTED_MODULE_3__/* .cleanText */ .X5)(existing.toString()));
    });
    if (inTheWay.length > 0) {
        const names = inTheWay.map(({ path }) => (0,_loopfile_read_file_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .Iw)(cwd, path)).join(' and ');
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('exists', `Nothing was written, as it would overwrite your ${names}. Pass --force to allow that.`);
    }
    for (const { path, content } of changed) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        if (content === undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path);
        else
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, content);
    }
}


/***/ }),

/***/ 93572:
/***/ (function (__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ shownPaths),
/* harmony export */   V: () => (/* binding */ gitHubSteps)
/* harmony export */ });
/* harmony import */ var _loopfile_read_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79777);
/* harmony import */ var _action_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29574);
/* harmony import */ var _design_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65786);
/* harmony import */ var _needs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67775);




const PINNED_TO_COMMIT = /@[\da-f]{40}$/;
/** What the user sees of the files: each workflow, and the action as one folder. */
function shownPaths({ workflows, action }, { cwd, root }) {
    return [
        ...workflows.map(({ path }) => (0,_loopfile_read_file_js__WEBPACK_IMPORTED_MODULE_0__/* .pathFrom */ .Iw)(cwd, path)),
        ...(action.length > 0 ? [`${(0,_loopfile_read_file_js__WEBPACK_IMPORTED_MODULE_0__/* .pathFrom */ .Iw)(cwd, `${root}/${_action_source_js__WEBPACK_IMPORTED_MODULE_1__/* .VENDOR_DIR */ .t9}`)}/`] : []),
    ];
}
/** What is left to do before the workflow works. */
function gitHubSteps(loop, { design, uses }, { inRepository }) {
    const steps = [
        ...(0,_needs_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsOf */ .Fj)(loop).map((name) => `Add the secret ${name}: gh secret set ${name}`),
        `Optional, so that nobody can forge a checkpoint: openssl rand -hex 32 | gh secret set ${_needs_js__WEBPACK_IMPORTED_MODULE_3__/* .LEDGER_KEY */ .i8}`,
    ];
    if (!design || (0,_design_js__WEBPACK_IMPORTED_MODULE_2__/* .deliveriesOf */ .K)(design).includes('pull-request')) {
        steps.push('Allow GitHub Actions to create pull requests, in Settings → Actions → General.');
    }
    if (uses !== undefined && !PINNED_TO_COMMIT.test(uses)) {
        steps.push(`${uses} can be moved. To pin it, pass --uses with a commit's hash.`);
    }
    if (!inRepository)
        steps.push('Make this folder a repository: git init');
    const why = uses ? '' : ', from which pull requests take the action';
    steps.push(`Commit the new files to the default branch${why}.`);
    if (design?.grants.respond && design.events.others) {
        steps.push('Gates are answered in comments on a pull request. On any other event, a run parks at its first gate.');
    }
    return steps;
}


/***/ })

};
