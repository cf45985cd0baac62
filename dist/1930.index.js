export const id = 1930;
export const ids = [1930];
export const modules = {

/***/ 51930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _modelcontextprotocol_sdk_client_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53018);
/* harmony import */ var _modelcontextprotocol_sdk_client_stdio_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27661);
/* harmony import */ var ai__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55542);
/* harmony import */ var _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15299);
/* harmony import */ var _errors_system_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78710);
/* harmony import */ var _generated_package_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55037);
/* harmony import */ var _process_bounded_output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58696);
/* harmony import */ var _ending_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52315);








const CALL_TIMEOUT_MS = 300_000;
/** Starts an MCP server on stdio, and offers its tools as `<server>_<tool>`. */
async function connect(server, { environments, cwd, signal }, onClose) {
    const { name, command, args } = server;
    const env = environments.for(server.env);
    const transport = new _modelcontextprotocol_sdk_client_stdio_js__WEBPACK_IMPORTED_MODULE_1__/* .StdioClientTransport */ .oQ({ command, args, cwd, env, stderr: 'pipe' });
    const log = new _process_bounded_output_js__WEBPACK_IMPORTED_MODULE_5__/* .BoundedOutput */ .l(4096);
    transport.stderr?.on('data', (chunk) => log.push(chunk));
    const client = new _modelcontextprotocol_sdk_client_index_js__WEBPACK_IMPORTED_MODULE_0__/* .Client */ .K({ name: 'loopseal', version: _generated_package_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .xv });
    onClose(() => client.close());
    try {
        await client.connect(transport, { signal });
        const tools = [];
        let cursor;
        do {
            const page = await client.listTools({ cursor }, { signal });
            tools.push(...page.tools);
            cursor = page.nextCursor;
        } while (cursor);
        return tools.map((tool) => remoteTool(client, name, tool));
    }
    catch (error) {
        const said = `${(0,_errors_system_js__WEBPACK_IMPORTED_MODULE_3__/* .errorMessage */ .gJ)(error)}. ${(0,_ending_js__WEBPACK_IMPORTED_MODULE_6__/* .lastWords */ .aN)(log.toString())}`.trim();
        throw new _errors_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P('mcp-server', `The MCP server "${name}" did not start: ${said}\nCheck its command and args.`);
    }
}
function remoteTool(client, server, tool) {
    return {
        name: `${server}_${tool.name}`,
        description: tool.description ?? tool.name,
        input: (0,ai__WEBPACK_IMPORTED_MODULE_7__/* .jsonSchema */ .Og)(tool.inputSchema),
        once: true,
        concerns: () => (tool.annotations?.readOnlyHint ? [] : ['a tool that may change things']),
        async run(input, { signal }) {
            const request = { name: tool.name, arguments: input };
            const options = { signal, timeout: CALL_TIMEOUT_MS };
            const result = (await client.callTool(request, undefined, options));
            const parts = result.content.map((part) => part.type === 'text' ? part.text : `[${part.type} left out]`);
            const text = parts.join('\n') || JSON.stringify(result.structuredContent ?? {});
            if (result.isError)
                throw new Error(text);
            return text;
        },
    };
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


/***/ })

};
