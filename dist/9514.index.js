export const id = 9514;
export const ids = [9514];
export const modules = {

/***/ 29514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   contextWindow: () => (/* binding */ contextWindow),
/* harmony export */   listPrice: () => (/* binding */ listPrice)
/* harmony export */ });
/* harmony import */ var _pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82294);
// The table is a megabyte, so this module is only ever loaded with import(). It is never updated
// over the network.

/** Where not even the host is known, the dearest model of these sets the price. */
const MAJOR_HOSTS = ['anthropic', 'openai', 'google'];
/** The list price in dollars. An unknown model costs as much as its host's dearest. */
function listPrice(usage, host) {
    const { cacheReadTokens = 0, cacheWriteTokens = 0, requests = 1 } = usage;
    const average = {
        input_tokens: Math.max(usage.inputTokens, cacheReadTokens + cacheWriteTokens) / requests,
        output_tokens: usage.outputTokens / requests,
        cache_read_tokens: Math.floor(cacheReadTokens / requests),
        cache_write_tokens: Math.floor(cacheWriteTokens / requests),
    };
    const known = lookUp(average, usage.model ?? '', host);
    return (known?.total_price ?? dearest(average, host)) * requests;
}
function contextWindow(model, host) {
    return lookUp({}, model, host)?.model.context_window;
}
function lookUp(tokens, model, providerId) {
    const bare = model.slice(model.lastIndexOf('/') + 1);
    return ((0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .calcPrice */ .jh)(tokens, model, { providerId }) ??
        (0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .calcPrice */ .jh)(tokens, bare, { providerId }) ??
        (0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .calcPrice */ .jh)(tokens, bare));
}
/**
 * Agents run on models that cache prompts. Counting the retired and the "pro" models too would put
 * every new model at ten times any rate that it could have.
 */
function dearest(tokens, host) {
    const hosts = host && (0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .findProvider */ .lh)({ providerId: host }) ? [host] : MAJOR_HOSTS;
    const prices = hosts.flatMap((providerId) => ((0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .findProvider */ .lh)({ providerId })?.models ?? []).flatMap(({ id }) => (0,_pydantic_genai_prices__WEBPACK_IMPORTED_MODULE_0__/* .calcPrice */ .jh)(tokens, id, { providerId }) ?? []));
    const current = prices.filter((one) => one.model.context_window && one.model_price.cache_read_mtok);
    return Math.max(...(current.length > 0 ? current : prices).map((one) => one.total_price));
}


/***/ })

};
