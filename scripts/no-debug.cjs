// Takes the place of the `debug` package in the bundles. It is slow to load, and with DEBUG set in the environment
// simple-git would print git's input and output, unescaped.
function createLogger(namespace) {
  return Object.assign(() => undefined, { namespace, enabled: false, extend: createLogger });
}

module.exports = Object.assign(createLogger, { formatters: {} });
